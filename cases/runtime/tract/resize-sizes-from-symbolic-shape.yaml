title: A Resize whose sizes come from a symbolic shape builds, and then cannot resolve the symbol
notes: >-
  Met by DeepLabV3, LRASPP, SegFormer, UPerNet, DINOv2 and YOLOS with dynamic sizes: it is how `interpolate(x,
  size=...)` is exported. resize-symbolic-batch is about scales.
tags: [architecture, dynamic-shape, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[N,1,2] x) => (float[N,1,4] y) <int64[2] rest = {1, 4}> {
      n = Shape <end = 1> (x)
      sizes = Concat <axis = 0> (n, rest)
      y = Resize <mode = "nearest", coordinate_transformation_mode = "asymmetric", nearest_mode = "floor"> (x, "", "", sizes)
    }
inputs:
  x: {shape: [2, 1, 2], data: [-2, 1, 4, 0]}
backends: [tract]
bugs:
  - introduced: 0.23.5
    symptom:
      kind: error
      stage: run
      message: 'Undetermined symbol in expression: \S*'
