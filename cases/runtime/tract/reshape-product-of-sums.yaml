title: A Reshape from 2n^2 + n - 1 elements to n + 1 rows of 2n - 1 is refused as a mismatch of volume
notes: >-
  Met by VITS, in a published Piper voice, where attention turns relative positions into absolute ones. The volumes are
  compared without multiplying out a product of two sums. In symbolic-product-commuted and symbolic-product-regrouped only
  the order of the factors differed, and reshape-minus-one-beside-sum-of-sizes is a fault of the division that finds a -1.
  No report was found.
tags: [architecture, dynamic-shape, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 15]>
    g (float[n,n] x) => (float[?,?] y) <int64[1] flat = {-1}, int64[1] one = {1}> {
      n = Shape <end = 1> (x)
      rows = Add (n, one)
      fewer = Sub (n, one)
      columns = Add (n, fewer)
      line = Reshape (x, flat)
      tail = ConstantOfShape <value = float[1] {0}> (fewer)
      all = Concat <axis = 0> (line, line, tail)
      shape = Concat <axis = 0> (rows, columns)
      y = Reshape (all, shape)
    }
inputs:
  x: {shape: [2, 2], data: [1, 2, 3, 4]}
expect:
  y: {shape: [3, 3], data: [1, 2, 3, 4, 1, 2, 3, 4, 0]}
backends: [tract]
bugs:
  - first_seen: 0.23.0
    symptom:
      kind: error
      stage: analyse
      message: 'Reshape volume mismatch: input \[Add\(\[Sym\(\S*\), Val\(\-[\d, ]*\), MulInt\([\d, ]*, Mul\(\[Sym\(\S*\),
        Sym\(\S*\)\]\)\)\]\)\] \(vol=\S*\+\-[\d, ]*\+[\d, ]*'
