title: Q and DQ are dropped around a linear Resize, whose integer kernel truncates instead of rounding
source:
  - https://github.com/microsoft/onnxruntime/issues/21319
  - https://github.com/microsoft/onnxruntime/pull/28414
tags: [quantization]
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (uint8[1,1,1,4] x) => (uint8[1,1,1,8] y) <float s = {0.5}, uint8 z = {0}, float[4] k = {1,1,1,2}> {
      d = DequantizeLinear (x, s, z)
      t = Resize <mode = "linear"> (d, "", k)
      y = QuantizeLinear (t, s, z)
    }
inputs:
  x: [0, 3, 10, 17]
expect:
  y: [0, 1, 2, 5, 8, 12, 15, 17]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.27.0
    symptom: {kind: value, got: {y: {dtype: uint8, shape: [1, 1, 1, 8], data: [0, 0, 2, 4, 8, 11, 15, 17]}}}
