title: The fused quantized softmax returns no tensor at all for a batch of 0 rows
notes: >-
  No report was found. qlinearsoftmax-single-class and qlinearsoftmax-negative-scale compute wrong values; here the
  kernel returns before it makes its output. matmul-add-empty-batch is a fault of a Reshape that another fusion inserts.
tags: [quantization, unreported]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (uint8[n,2] x) => (uint8[n,2] y) <float s = {1}, uint8 z = {0}, float fine = {0.00390625}> {
      d = DequantizeLinear (x, s, z)
      t = Softmax (d)
      y = QuantizeLinear (t, fine, z)
    }
inputs:
  x: {shape: [0, 2], data: []}
expect:
  y: {shape: [0, 2], data: []}
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.32.0
    symptom: {kind: dtype, got: {y: {value: null}}}
