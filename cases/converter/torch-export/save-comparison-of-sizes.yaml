title: Saving a program that returns a comparison of a dynamic size trips an assertion
source: https://github.com/pytorch/pytorch/pull/187391
notes: >-
  The format has a field for a symbolic bool, and the code for a program's signature does not use it.
tags: [dynamic-shape]
model:
  torch: |
    def forward(x):
        return x + 1, x.shape[0] > 3
dims: {n: [3, 3, 4]}
calls:
  - inputs: {x: [1.0, 4.0, 7.0]}
    expect: {"0": [2.0, 5.0, 8.0], "1": false}
  - inputs: {x: [1.0, 4.0, 7.0, 3.0]}
    expect: {"0": [2.0, 5.0, 8.0, 4.0], "1": true}
backends: [torch-export]
bugs:
  - first_seen: 2.13.0
    fixed: 2.16.0
    symptom:
      kind: error
      stage: convert
      message: '^(AssertionError: )?TODO$'
