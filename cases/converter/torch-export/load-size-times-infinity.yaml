title: A saved program does not load if it multiplies a dynamic size by infinity
notes: >-
  The expression is saved, and parsing it back raises. That is in torch/_export/serde/serialize.py.
tags: [dynamic-shape, unreported]
model:
  torch: |
    import math


    def forward(x):
        return x.clamp(max=x.shape[0] * math.inf)
dims: {n: [3, 3, 4]}
calls:
  - inputs: {x: [1.0, 4.0, 7.0]}
    expect: {"0": [1.0, 4.0, 7.0]}
  - inputs: {x: [1.0, 4.0, 7.0, 3.0]}
    expect: {"0": [1.0, 4.0, 7.0, 3.0]}
backends: [torch-export]
bugs:
  - first_seen: 2.13.0
    fixed: 2.15.0
    symptom:
      kind: error
      stage: convert
      message: 'cannot convert float infinity to integer'
