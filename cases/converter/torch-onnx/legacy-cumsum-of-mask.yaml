title: The TorchScript-based exporter gives a boolean mask to CumSum, which is invalid
source:
  - https://github.com/pytorch/pytorch/issues/82870
  - https://github.com/baudm/parseq/issues/66
notes: >-
  PyTorch promotes the mask to int64. Position ids are computed this way, and in the second report PARSeq's padding mask
  is.
tags: [architecture]
model:
  torch: |
    def forward(ids):
        return (ids != 0).cumsum(-1)
inputs:
  ids: [[0, 5, 7]]
expect:
  "0": [[0, 1, 2]]
backends:
  - torch-onnx: {dynamo: false, opset_version: 17}
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: invalid-model
      stage: check
      message: 'op_type:CumSum.*unsupported type: tensor\(bool\)'
