title: A negative number to the power of a dynamic size is negative for an even size too
source:
  - https://github.com/pytorch/pytorch/issues/197894
  - https://github.com/pytorch/pytorch/pull/198053
notes: >-
  FX prints the power without brackets around its base.
tags: [dynamic-shape]
model:
  torch: |
    def forward(x):
        return x + (-3) ** x.shape[0]
dims: {n: [3, 3, 4]}
calls:
  - inputs: {x: [1.0, 4.0, 7.0]}
    expect: {"0": [-26.0, -23.0, -20.0]}
  - inputs: {x: [1.0, 4.0, 7.0, 3.0]}
    expect: {"0": [82.0, 85.0, 88.0, 84.0]}
backends: [torch-export]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, call: 2, got: {"0": [-80, -77, -74, -78]}}
