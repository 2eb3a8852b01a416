title: A one-sided STFT has its frames counted from the number of bins, not the frame length
source: https://github.com/onnx/onnx/pull/4920
notes: >-
  The fault of stft-symbolic-batch-is-zero is in the batch size; here it is in the number of frames.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[1,4,1] x) => (float[?,?,?,?] y) <int64 step = {1}, int64 length = {4}> {
      y = STFT <onesided = 1> (x, step, "", length)
    }
inputs:
  x: [1, 0, 0, 0]
expect:
  y: {shape: [1, 1, 3, 2], data: [1, 0, 1, 0, 1, 0]}
backends: [onnx-infer]
bugs:
  - first_seen: 1.13.0
    fixed: 1.14.0
    symptom: {kind: shape, stage: analyse, got: {y: {shape: [1, 2, 3, 2]}}}
