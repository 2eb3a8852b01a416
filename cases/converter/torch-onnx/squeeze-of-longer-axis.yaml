title: squeeze of an axis that is longer than one gives an invalid Squeeze
notes: >-
  PyTorch leaves such an axis alone, so models use it on inputs with or without a channel axis. onnxscript's tests skip
  such an axis, but the export neither warns nor fails.
tags: [unreported]
model:
  torch: |
    def forward(x):
        return x.squeeze(1) * 2
inputs:
  x: [[1.0, 2.0, 3.0]]
expect:
  "0": [[2.0, 4.0, 6.0]]
backends: [torch-onnx]
bugs:
  - package: onnxscript
    first_seen: 0.7.2
    symptom:
      kind: invalid-model
      stage: check
      message: 'must be 1 instead of 3'
