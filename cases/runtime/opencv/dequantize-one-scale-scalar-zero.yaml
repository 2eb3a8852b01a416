title: DequantizeLinear refuses a scale of one element beside a scalar zero point
notes: >-
  Unspecified: the specification asks for a scale and a zero point of one shape, so OpenCV may refuse these. SegFormer
  and wav2vec2 meet it after onnxruntime's `quantize_static`, which writes the bias of a LayerNormalization so.
tags: [architecture, not-a-bug, quantization, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[2] x) => (float[2] y) <int32[2] b = {4, 8}, float[1] scale = {0.5}, int32 zero = {0}> {
      bias = DequantizeLinear (b, scale, zero)
      y = Add (x, bias)
    }
inputs:
  x: {shape: [2], data: [-2, 1]}
backends: [opencv]
bugs:
  - first_seen: 5.0.0.93
    fixed: 5.1.0.95
    symptom:
      kind: error
      stage: load
      message: zpshape == scshape in function 'dequantizeLinear'
