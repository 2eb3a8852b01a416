title: A DFT of a real signal with no batch axis gains an axis
source: https://github.com/microsoft/onnxruntime/pull/27028
notes: >-
  Hunted from runtime/opencv/dft-20-default-axis. The source is the likely fix: it stops reading a rank-2 input as a
  batch of real signals.
tags: [hunted]
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 20]>
    g (float[1,1] x) => (float[1,2] y) {
      y = DFT (x)
    }
inputs:
  x: [0.5]
expect:
  y: [0.5, 0]
backends: [onnxruntime]
bugs:
  - first_seen: 1.17.0
    fixed: 1.27.0
    symptom: {kind: shape, got: {y: {dtype: float32, shape: [1, 1, 2], data: [0.5, 0]}}}
