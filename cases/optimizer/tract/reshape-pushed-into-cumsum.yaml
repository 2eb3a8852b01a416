title: Flattening the result of a CumSum is pushed into its loop, whose slices have another shape
notes: >-
  Met by M2M100 with fixed sizes, which looks up its positions with `cumsum(mask).view(-1)`.
tags: [architecture, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (bool[2,2] x) => (float[4] y) <int32 axis = {1}, int64 first = {1}, int64[1] flat = {-1}> {
      mask = Cast <to = 6> (x)
      sums = CumSum (mask, axis)
      masked = Mul (sums, mask)
      wide = Cast <to = 7> (masked)
      positions = Add (wide, first)
      row = Reshape (positions, flat)
      y = Cast <to = 1> (row)
    }
inputs:
  x: {shape: [2, 2], data: [true, true, true, false]}
backends: [tract]
bugs:
  - first_seen: 0.23.0
    fixed: 0.23.9
    symptom:
      kind: error
      stage: declutter
      message: Incompatible reshape for shape \[Val\([\d, ]*\), Val\([\d, ]*\)\] and Reshape\([\d, ]*, \[[\d, ]*\], \[[\d,
        ]*\]\)
