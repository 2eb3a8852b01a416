title: An f-string with a format spec fails on a dynamic size
source: https://github.com/pytorch/pytorch/issues/197093
tags: [dynamic-shape]
model:
  torch: |
    def forward(x):
        return x * len(f"{x.shape[0]:04d}")
inputs:
  x: [1.0, 2.0, 3.0]
expect:
  "0": [4.0, 8.0, 12.0]
backends:
  - inductor: {backend: eager, dynamic: true}
bugs:
  - first_seen: 2.13.0
    symptom: {kind: error, stage: run, message: 'Unknown format code .d. for object of type .str.'}
