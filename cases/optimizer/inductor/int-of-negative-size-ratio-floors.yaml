title: int() of a negative ratio of dynamic sizes is guarded as a floor division
tags: [dynamic-shape, unreported]
notes: >-
  ShapeEnv.simplify in torch/fx/experimental/symbolic_shapes.py rewrites a truncated quotient as a floor division
  whatever its sign. The guard from size 2 then holds for size 3, where int(-0.75) is 0.
model:
  torch: |
    def forward(x):
        whole_steps = int((x.shape[0] - 6) / 4)
        return -x if whole_steps < 0 else x
calls:
  - inputs: {x: [1.0, 2.0]}
    expect: {"0": [-1.0, -2.0]}
  - inputs: {x: [1.0, 2.0, 3.0]}
    expect: {"0": [1.0, 2.0, 3.0]}
backends:
  - inductor: {backend: eager, dynamic: true}
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, call: 2, got: {"0": [-1.0, -2.0, -3.0]}}
