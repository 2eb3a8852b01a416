title: Pushing a Transpose through a blocked DequantizeLinear leaves the scale untransposed
notes: No report was found.
tags: [quantization, unreported]
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 21]>
    g (int8[4,2] x) => (float[4,2] y) <float[2,2] s = {1,2,4,8}> {
      t = Transpose <perm = [1,0]> (x)
      d = DequantizeLinear <axis = 1, block_size = 2> (t, s)
      y = Transpose <perm = [1,0]> (d)
    }
inputs:
  x: [1, 1, 1, 1, 1, 1, 1, 1]
expect:
  y: [1, 4, 1, 4, 2, 8, 2, 8]
backends: [onnxruntime]
bugs:
  - introduced: 1.19.0
    symptom: {kind: value, got: {y: [1, 2, 1, 2, 4, 8, 4, 8]}}
