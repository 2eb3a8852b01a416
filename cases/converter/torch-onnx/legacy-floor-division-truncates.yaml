title: The TorchScript-based exporter rounds // towards zero
source: https://github.com/pytorch/pytorch/issues/78442
notes: >-
  It keeps what floor_divide did before PyTorch 1.13. Relative positions are negative half of the time. The report is
  closed, but the code is unchanged.
model:
  torch: |
    def forward(offsets):
        return offsets // 2
inputs:
  offsets: [-3, -1, 3]
expect:
  "0": [-2, -1, 1]
backends:
  - torch-onnx: {dynamo: false, opset_version: 17}
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"0": [-1, 0, 1]}}
