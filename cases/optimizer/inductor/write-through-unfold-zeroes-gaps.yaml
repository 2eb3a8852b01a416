title: A write through an unfold view zeroes the elements that no window covers
source: https://github.com/pytorch/pytorch/issues/198102
model:
  torch: |
    def forward(x):
        y = x + 1
        y.unfold(0, 2, 3).mul_(10)
        return y
inputs:
  x: [1.0, 2.0, 3.0, 4.0, 5.0]
expect:
  "0": [20.0, 30.0, 4.0, 50.0, 60.0]
backends:
  - inductor: {backend: aot_eager}
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"0": [20.0, 30.0, 0.0, 50.0, 60.0]}}
