title: The rotary fusion sizes its cache by the largest position, and the fused node needs one row for each token
notes: >-
  No report was found. Packed sequences and padding repeat positions. In fused-rotary-positions-shared-by-batch the
  cache fits, and the positions do not.
tags: [transformer, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (float[1,1,3,2] x, int64[1,3] positions) => (float[1,1,3,2] y)
      <int64[1] zero = {0}, int64[1] one = {1}, int64[1] two = {2}, int64[1] three = {3},
       float[1,1,1] frequencies = {1}> {
      rows = Unsqueeze (positions, one)  places = Cast <to = 1> (rows)  products = MatMul (frequencies, places)
      angles = Transpose <perm = [0, 2, 1]> (products)  both = Concat <axis = -1> (angles, angles)
      cos = Cos (both)  cos4 = Unsqueeze (cos, one)  sin = Sin (both)  sin4 = Unsqueeze (sin, one)
      first = Slice (x, zero, one, three, one)  second = Slice (x, one, two, three, one)
      minus = Neg (second)  turned = Concat <axis = -1> (minus, first)
      a = Mul (x, cos4)  b = Mul (turned, sin4)  y = Add (a, b)
    }
inputs:
  x: [1, 0, 1, 0, 0, 1]
  positions: [0, 0, 1]
expect:
  y: [1, 0, 1, 0, -0.841471, 0.540302]
backends:
  - onnxscript: {for_ort: true}
bugs:
  - first_seen: 0.7.2
    symptom:
      kind: error
      stage: run
      message: Updating cos_cache and sin_cache in RotaryEmbedding is not currently supported
