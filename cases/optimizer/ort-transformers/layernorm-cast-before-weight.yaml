title: A float32 layer norm with a Cast before its float16 weight is fused to a node of mixed types
notes: >-
  No report was found. The fusion matches that Cast and drops it.
tags: [transformer, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[1,1,2] x) => (float16[1,1,2] y)
      <float two = {2}, float eps = {1e-06}, float16[2] gamma = {15360, 16384}, float16[2] beta = {0, 0}> {
      mean = ReduceMean <axes = [-1]> (x)
      centred = Sub (x, mean)
      squares = Pow (centred, two)
      variance = ReduceMean <axes = [-1]> (squares)
      shifted = Add (variance, eps)
      root = Sqrt (shifted)
      unit = Div (centred, root)
      half = Cast <to = 10> (unit)
      scaled = Mul (half, gamma)
      y = Add (scaled, beta)
    }
inputs:
  x: [1, 3]
expect:
  y: [-1, 2]
backends:
  - ort-transformers: {opt_level: 0}
bugs:
  - first_seen: 1.20.0
    symptom:
      kind: invalid-model
      stage: check
      message: '\[ShapeInferenceError\] \(op_type:LayerNormalization, node name: \S*\): Scale has inconsistent type'
