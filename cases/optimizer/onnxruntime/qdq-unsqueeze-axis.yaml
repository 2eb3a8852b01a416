title: The Q/DQ pair inserted after an Unsqueeze keeps the per-channel axis from before it
source: https://github.com/microsoft/onnxruntime/pull/21793
tags: [quantization]
notes: >-
  The source mends two faults: this axis was never updated, and that of qdq-transpose-negative-axis was normalized with
  the wrong rank.
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (float[1,3,1,2] x, int8[3] w) => (float[1,3,1,2] y) <float[3] s = {1,2,4}, int8[3] z = {0,0,0}> {
      t = Transpose <perm = [0,2,3,1]> (x)
      d = DequantizeLinear <axis = 0> (w, s, z)
      m = Mul (t, d)
      y = Transpose <perm = [0,3,1,2]> (m)
    }
inputs:
  x: [1, 2, 3, 4, 5, 6]
  w: [1, 1, 1]
expect:
  y: [1, 2, 6, 8, 20, 24]
backends: [onnxruntime]
bugs:
  - introduced: 1.17.0
    fixed: 1.20.0
    symptom:
      kind: error
      stage: run
      message: 'scale must be 1D tensor with size 1'
