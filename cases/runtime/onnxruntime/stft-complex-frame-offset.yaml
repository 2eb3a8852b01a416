title: STFT of a complex signal starts each frame at twice its offset
source: https://github.com/microsoft/onnxruntime/pull/28961
notes: The answer varies, since the second frame is read from past the end of the signal.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[1,4,2] x) => (float[1,?,?,2] y) <int64 s = {2}, int64 n = {2}> {
      y = STFT <onesided = 0> (x, s, , n)
    }
inputs:
  x: [1, 2, 3, 4, 5, 6, 7, 8]
expect:
  y: {shape: [1, 2, 2, 2], data: [4, 6, -2, -2, 12, 14, -2, -2]}
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.28.0
    symptom: {kind: value, got: varies, where: {y: [0, 0, 0, 0, 1, 1, 1, 1]}}
