title: A Reshape that is moved through a GELU is applied to its scalar constants too
source: https://github.com/sonos/tract/commit/a27b3662a
notes: >-
  Met by BERT, GPT-2, ViT, BART and thirteen more with fixed sizes, where a linear layer is a Gemm between two Reshapes.
tags: [architecture]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[4,2] x) => (float[4,2] y)
    <int64[3] split = {2, 2, 2}, int64[2] flat = {4, 2}, float one = {1}, float half = {0.5}, float root = {1.4142135}> {
      t = Reshape (x, split)
      u = Div (t, root)
      e = Erf (u)
      p = Add (e, one)
      q = Mul (t, p)
      h = Mul (q, half)
      y = Reshape (h, flat)
    }
inputs:
  x: {shape: [4, 2], data: [-2, 1, 4, 0, 3, -1, 2, -2]}
backends: [tract]
bugs:
  - introduced: 0.21.8
    fixed: 0.22.1
    symptom:
      kind: error
      stage: declutter
      message: Incompatible reshape for shape \[[\d, ]*\] and Reshape\([\d, ]*, \[[\d, ]*\], \[[\d, ]*\]\)
