title: A quantized AveragePool with dilations of 1 is fused to an op that has no such attribute
source: https://github.com/microsoft/onnxruntime/issues/26528
tags: [quantization]
notes: The fault is an attribute that the fusion copies; that of qdq-avgpool-ceil-divisor is in the fused kernel.
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (int8[1,1,4] x) => (int8[1,1,3] y) <float s = {0.5}, int8 z = {0}> {
      d = DequantizeLinear (x, s, z)
      t = AveragePool <kernel_shape = [2], dilations = [1]> (d)
      y = QuantizeLinear (t, s, z)
    }
inputs:
  x: [2, 6, 12, 24]
expect:
  y: [4, 9, 18]
backends: [onnxruntime]
bugs:
  - introduced: 1.16.0
    symptom:
      kind: error
      stage: build
      message: 'Unrecognized attribute: dilations for operator QLinearAveragePool'
