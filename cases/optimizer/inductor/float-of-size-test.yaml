title: float() of a test of a dynamic size fails an assertion in the value ranges
source: https://github.com/pytorch/pytorch/issues/197810
tags: [dynamic-shape]
model:
  torch: |
    def forward(x):
        ragged = float(x.shape[0] % 3 > 0)
        return x + 1 if ragged > 0.5 else x - 1
inputs:
  x: [1.0, 2.0, 3.0, 4.0]
expect:
  "0": [2.0, 3.0, 4.0, 5.0]
backends:
  - inductor: {backend: eager, dynamic: true}
bugs:
  - first_seen: 2.13.0
    symptom: {kind: error, stage: run, message: 'ToFloat\(False\)'}
