title: A scale of higher rank is fused into MatMulInteger, which loses the leading dimension
tags: [hunted, quantization, unreported]
notes: >-
  Hunted from optimizer/rewrites/integer-matmul-scaled. The fusion does not look at the shape of the scales; in
  matmulinteger-scale-double it is their type that it ignores. With more scales than columns, the process dies. No report
  was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (uint8[1,2] x, float s) => (float[1,1,1] y) <uint8[2,1] w = {3,4}, float[1,1,1] t = {0.5}> {
      p = MatMulInteger (x, w)
      c = Cast <to = 1> (p)
      both = Mul (s, t)
      y = Mul (c, both)
    }
inputs:
  x: [1, 2]
  s: 4
expect:
  y: [22]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    symptom: {kind: shape, got: {y: {dtype: float32, shape: [1, 1], data: [22]}}}
