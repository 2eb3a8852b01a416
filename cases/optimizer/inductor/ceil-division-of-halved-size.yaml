title: The ceiling division -(a // -2) of a halved dynamic size is merged into one wrong division
tags: [dynamic-shape, unreported]
notes: >-
  FloorDiv.eval in torch/utils/_sympy/functions.py turns (a // b) // c into a // (b * c), which holds only for a
  positive c. The guard from size 6 then holds for size 5.
model:
  torch: |
    def forward(x):
        pairs = x.shape[0] // 2
        blocks = -(pairs // -2)
        return -x if blocks == 2 else x
calls:
  - inputs: {x: [1.0, 2.0, 3.0, 4.0, 5.0, 6.0]}
    expect: {"0": [-1.0, -2.0, -3.0, -4.0, -5.0, -6.0]}
  - inputs: {x: [1.0, 2.0, 3.0, 4.0, 5.0]}
    expect: {"0": [1.0, 2.0, 3.0, 4.0, 5.0]}
backends:
  - inductor: {backend: eager, dynamic: true}
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, call: 2, got: {"0": [-1.0, -2.0, -3.0, -4.0, -5.0]}}
