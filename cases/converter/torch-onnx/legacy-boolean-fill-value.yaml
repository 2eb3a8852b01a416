title: The TorchScript-based exporter fails an internal assertion on a boolean fill value
source: https://github.com/pytorch/pytorch/issues/150986
notes: >-
  The tracer records the value as a bool, and then finds no overload of the operator that takes one. In the report,
  OpenVLA meets this through torch.full.
tags: [architecture]
model:
  torch: |
    def forward(keep, padding):
        return keep.masked_fill(padding, False)
inputs:
  keep: [true, true]
  padding: [false, true]
expect:
  "0": [true, false]
backends:
  - torch-onnx: {dynamo: false, opset_version: 17}
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: error
      stage: export
      message: 'We don''t have an op for aten::masked_fill'
