title: Constant folding turns an int8 weight into a float32 one, four times as large
source:
  - https://github.com/microsoft/onnxscript/pull/2713
  - https://github.com/microsoft/onnxscript/pull/2527
notes: >-
  The limit on inputs that are folded rose from 512 elements to 8,192, so that biases would fold. Smaller weights were
  folded before that too. The fix, which objects to the lost quantization and not to the size, never folds
  DequantizeLinear.
tags: [quantization]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 19]>
    g (float[1,1024] x) => (float[1,8] y)
      <int8[8] row = {-4, -3, -2, -1, 1, 2, 3, 4}, int64[2] q_shape = {1024, 8}, float scale = {0.01}> {
      q = Expand (row, q_shape)
      w = DequantizeLinear (q, scale)
      y = MatMul (x, w)
    }
inputs:
  x: {fill: normal}
cost: {than: 0.4.0, size: 1.5}
backends: [onnxscript]
bugs:
  - introduced: 0.5.0
    fixed: 0.5.7
    symptom: {kind: size, times: 3.9}
