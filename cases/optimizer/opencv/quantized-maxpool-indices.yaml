title: A MaxPool with indices fails an assertion when it follows a QuantizeLinear
tags: [hunted, quantization, unreported]
notes: >-
  Hunted from optimizer/onnxruntime/qlinearconv-bias-scale, joined to runtime/onnxruntime/maxpool-index-of-lowest. On
  a uint8 input of the model it is right. No report was found.
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (float[1,1,1,2] x) => (int64[1,1,1,1] y) <float scale = {1}, uint8 zero = {0}> {
      quantized = QuantizeLinear (x, scale, zero)
      largest, y = MaxPool <kernel_shape = [1, 2]> (quantized)
    }
inputs:
  x: [30, 32]
expect:
  y: [1]
backends: [opencv]
bugs:
  - symptom: {kind: error, stage: run, message: 'outShapes\.size\(\) == outTypes\.size\(\)'}
