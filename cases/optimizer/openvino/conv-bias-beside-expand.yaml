title: Every channel of a quantized Conv's result gets the first bias, if the model also computes a shape
notes: >-
  Met by DeiT after onnxruntime's `quantize_static`. The Conv is its patch embedding, and the Expand repeats its class
  token. ShuffleNet meets it with a Reshape to a computed shape. No report was found.
tags: [architecture, dynamic-shape, quantization, unreported]
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (float[n,1,1,1] x) => (int8[n,2,1,1] y, float[n,1,1] tokens)
    <float[2,1,1,1] w = {1, 1}, float[2] bias = {10, 30}, float one = {1}, int8 zero = {0},
     int64[1] first = {0}, int64[2] ones = {1, 1}, float[1,1,1] token = {5}> {
      c = Conv <kernel_shape = [1, 1]> (x, w, bias)
      y = QuantizeLinear (c, one, zero)
      shape = Shape (x)
      batch = Gather (shape, first)
      sizes = Concat <axis = 0> (batch, ones)
      tokens = Expand (token, sizes)
    }
inputs:
  x: {shape: [1, 1, 1, 1], data: [1]}
expect:
  y: {shape: [1, 2, 1, 1], data: [11, 31]}
  tokens: {shape: [1, 1, 1], data: [5]}
backends: [openvino]
bugs:
  - introduced: 2025.4.0
    symptom: {kind: value, got: {y: {dtype: int8, shape: [1, 2, 1, 1], data: [11, 11]}}}
