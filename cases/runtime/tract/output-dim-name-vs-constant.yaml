title: A named output dimension is not accepted for a size that is really constant
source: https://github.com/sonos/tract/issues/1225
tags: [dynamic-shape, not-a-bug]
notes: >-
  A stated limit: tract holds a model to its declared output shapes, and documents `with_ignore_output_shapes` as the
  way round. From 0.20.19 its Python package ignores them.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[N,3] x) => (float[N,width] y)
    <float[3] bias = {1.0, 2.0, 3.0}>
    {
      y = Add(x, bias)
    }
inputs:
  x: {shape: [2, 3], data: [-2.75, -1, 0.75, 2.5, -1.5, 0.25]}
expect:
  y: {shape: [2, 3], data: [-1.75, 1, 3.75, 3.5, 0.5, 3.25]}
backends: [tract]
bugs:
  - first_seen: 0.19.0
    fixed: 0.20.19
    symptom:
      kind: error
      stage: analyse
      message: 'Impossible to unify Sym\(width\) with Val\(3\)'
