title: Compiling crashes if a Concat is quantized with a zero point, scaled and quantized again
notes: >-
  Met by DenseNet and InceptionNeXt with static sizes after onnxruntime's `quantize_static`. In DenseNet a
  BatchNormalization stands in the place of the Mul. With a zero point of 0, without the last QuantizeLinear, or with
  LP_TRANSFORMS_MODE off, the answer is right. qdq-concat-conv-whole-numbers needs a Conv and int8, and shows with a zero
  point of 0. No report was found.
tags: [architecture, quantization, unreported]
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (float[1,1] a, float[1,1] b) => (uint8[1,2] y) <float one = {1}, float two = {2}, uint8 zero = {100}> {
      both = Concat <axis = 1> (a, b)
      q = QuantizeLinear (both, one, zero)
      d = DequantizeLinear (q, one, zero)
      doubled = Mul (d, two)
      y = QuantizeLinear (doubled, one, zero)
    }
inputs:
  a: [1]
  b: [2]
expect:
  y: [102, 104]
backends: [openvino]
bugs:
  - first_seen: 2023.0.0
    symptom:
      kind: crash
      stage: build
      message: SIGSEGV
      library: libopenvino
