title: Pinning a symbolic input to a number clashes with symbolic value_info left in the graph
source: https://github.com/sonos/tract/issues/1819
tags: [dynamic-shape, not-a-bug]
notes: >-
  A stated limit: tract holds a model to its value_info, and documents `with_ignore_value_info` as the way round.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[N,3] x) => (float[N,3] y)
    <float[N,3] pos>
    {
      pos = Relu(x)
      y = Neg(pos)
    }
inputs:
  x: {shape: [2, 3], data: [-2.75, -1, 0.75, 2.5, -1.5, 0.25]}
expect:
  y: {shape: [2, 3], data: [-0.0, -0.0, -0.75, -2.5, -0.0, -0.25]}
backends:
  - tract: {clear_output_facts: true, input_facts: ['2,3,f32']}
bugs:
  - introduced: 0.20.5
    symptom:
      kind: error
      stage: analyse
      message: 'Impossible to unify Val\(2\) with Sym\(N\)'
