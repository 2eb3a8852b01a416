title: The Q/DQ pair inserted after a Transpose gets the wrong axis when the DQ counts its axis from the end
source: https://github.com/microsoft/onnxruntime/pull/21793
tags: [quantization]
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (int8[2,3] x) => (float[3,2] y) <float[3] s = {1,2,4}, int8[3] z = {0,0,0}> {
      d = DequantizeLinear <axis = -1> (x, s, z)
      t = Transpose <perm = [1,0]> (d)
      y = Neg (t)
    }
inputs:
  x: [1, 2, 3, 4, 5, 6]
expect:
  y: [-1, -4, -4, -10, -12, -24]
backends: [onnxruntime]
bugs:
  - introduced: 1.17.0
    fixed: 1.20.0
    symptom:
      kind: error
      stage: run
      message: 'scale must be 1D tensor with size 2'
