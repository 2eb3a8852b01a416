title: DequantizeLinear writes its scale's type although output_dtype names another, and fails on its own output
source: [https://github.com/microsoft/onnxruntime/issues/32719, https://github.com/microsoft/onnxruntime/pull/32728]
tags: [quantization]
model:
  onnx: |
    <ir_version: 11, opset_import: ["" : 23]>
    g (uint8[2] x) => (float16[2] y) <float s = {1}> {
      y = DequantizeLinear <output_dtype = 10> (x, s)
    }
inputs:
  x: [1, 2]
expect:
  y: [1, 2]
backends: [onnxruntime]
bugs:
  - fixed: 1.31.0
    symptom: {kind: error, stage: run, message: 'DequantizeLinear.*Tensor type mismatch'}
