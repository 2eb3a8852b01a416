title: The TorchScript-based exporter's unfold over axis -1 gives the windows transposed
notes: >-
  It stacks the windows along the axis as given, which counts from the end of the result where it is negative. This is the
  usual way to cut audio into frames. With as many windows as each is long, the shape is right and the values are not.
tags: [unreported]
model:
  torch: |
    def forward(wave):
        return wave.unfold(-1, 2, 2)
inputs:
  wave: [[0.0, 1.0, 2.0, 3.0]]
expect:
  "0": [[[0.0, 1.0], [2.0, 3.0]]]
backends:
  - torch-onnx: {dynamo: false, opset_version: 17}
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"0": [0, 2, 1, 3]}}
