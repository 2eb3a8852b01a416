title: Q and DQ are dropped around MaxPool although a negative scale reverses the order
source: https://github.com/microsoft/onnxruntime/pull/21182
tags: [quantization]
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (int8[1,1,4] x) => (int8[1,1,3] y) <float s = {-0.5}, int8 z = {0}> {
      d = DequantizeLinear (x, s, z)
      t = MaxPool <kernel_shape = [2]> (d)
      y = QuantizeLinear (t, s, z)
    }
inputs:
  x: [1, 4, 2, 3]
expect:
  y: [1, 2, 2]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.19.0
    symptom: {kind: value, got: {y: {dtype: int8, shape: [1, 1, 3], data: [4, 4, 3]}}}
