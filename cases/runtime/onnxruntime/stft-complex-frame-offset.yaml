title: STFT of a complex signal starts each frame at twice its offset
source: https://github.com/microsoft/onnxruntime/pull/28961
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[1,4,2] x) => (float[1,?,?,2] y) <int64 s = {2}, float[2] w = {1,2}> {
      y = STFT <onesided = 0> (x, s, w)
    }
inputs:
  x: [1, 2, 3, 4, 5, 6, 7, 8]
expect:
  y: {shape: [1, 2, 2, 2], data: [7, 10, -5, -6, 19, 22, -9, -10]}
backends: [onnxruntime]
bugs:
  - fixed: 1.31.0
    symptom: {kind: value}
