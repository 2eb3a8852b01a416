title: DequantizeLinear of a scalar is refused for an axis that it does not use
source: https://github.com/apache/tvm/pull/20126
notes: >-
  The fix was made for an int8 BiRefNeXt.
tags: [architecture, quantization]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (int8 x) => (float y) <float scale = {0.5}, int8 zero = {1}> {
      y = DequantizeLinear (x, scale, zero)
    }
inputs:
  x: 7
expect:
  y: 3
backends: [tvm]
bugs:
  - fixed: 0.27.0
    symptom: {kind: error, stage: convert, message: 'axis param is out of range'}
