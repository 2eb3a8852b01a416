title: sqrt(n) % 1 == 0 is true for every dynamic size
tags: [dynamic-shape, unreported]
notes: >-
  A remainder of floats gets the symbolic functions and the value range of an integer one (torch/utils/_sympy), so a
  remainder by 1 is bounded by 0 and 0. The remainder itself is computed rightly, and no C++ is printed, as it is in
  symbolic-float-modulo-in-cpp.
model:
  torch: |
    import math

    def forward(x):
        is_square = math.sqrt(x.shape[0]) % 1 == 0
        return -x if is_square else x + 1
inputs:
  x: [1.0, 2.0, 3.0]
expect:
  "0": [2.0, 3.0, 4.0]
backends:
  - inductor: {backend: eager, dynamic: true}
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"0": [-1.0, -2.0, -3.0]}}
