title: The TorchScript-based exporter's unfold over axis -1 swaps the count of windows and their length
notes: The bug of converter/torch-onnx/legacy-unfold-last-axis-is-transposed, as most models meet it.
tags: [unreported, variant]
model:
  torch: |
    def forward(wave):
        return wave.unfold(-1, 2, 1)
inputs:
  wave: [[1.0, 2.0, 3.0, 4.0]]
expect:
  "0": [[[1.0, 2.0], [2.0, 3.0], [3.0, 4.0]]]
backends:
  - torch-onnx: {dynamo: false, opset_version: 17}
bugs:
  - first_seen: 2.13.0
    symptom: {kind: shape, got: {"0": {dtype: float32, shape: [1, 2, 3], data: [1, 2, 3, 2, 3, 4]}}}
