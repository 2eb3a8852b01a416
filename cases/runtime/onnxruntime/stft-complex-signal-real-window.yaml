title: STFT of a complex signal reads its real window as complex numbers
notes: The answer varies, since the second half of the window is then read from past its end.
tags: [unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[1,2,2] x) => (float[1,?,?,2] y) <int64 s = {2}, float[2] w = {1,2}> {
      y = STFT <onesided = 0> (x, s, w)
    }
inputs:
  x: [1, 2, 3, 4]
expect:
  y: {shape: [1, 1, 2, 2], data: [7, 10, -5, -6]}
backends: [onnxruntime]
bugs:
  - first_seen: 1.18.0
    fixed: 1.31.0
    symptom: {kind: value, got: varies, where: {y: [1, 1, 1, 1]}}
