title: QLinearAveragePool counts its padding, though `count_include_pad` is 0
notes: >-
  Met by PoolFormer after onnxruntime's `quantize_static` to the QOperator format. avgpool-count-include-pad-ignored was in
  the classic engine's importer of the float operator, and is fixed. No report was found.
tags: [architecture, quantization, unreported]
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19, "com.microsoft" : 1]>
    g (uint8[1,1,1,2] x) => (uint8[1,1,1,3] y) <float one = {1}, uint8 zero = {0}> {
      y = com.microsoft.QLinearAveragePool <kernel_shape = [1, 2], pads = [0, 1, 0, 1], count_include_pad = 0> (x, one, zero, one, zero)
    }
inputs:
  x: [40, 80]
expect:
  y: [40, 60, 80]
backends: [opencv]
bugs:
  - introduced: 5.0.0.93
    symptom: {kind: value, got: {y: {dtype: uint8, shape: [1, 1, 1, 3], data: [20, 60, 40]}}}
