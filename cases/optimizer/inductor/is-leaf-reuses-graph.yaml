title: A graph that branched on is_leaf is used again for a tensor that is not a leaf
tags: [unreported]
notes: >-
  Dynamo folds is_leaf to a constant, and the guard on a tensor (torch/_dynamo/guards.py) does not check it.
model:
  torch: |
    def forward(x):
        return x + 1 if x.is_leaf else x - 1

    def drive(model, x):
        model(x.requires_grad_())
        return model(x * 10)
inputs:
  x: [1.0, 2.0]
expect:
  "0": [9.0, 19.0]
backends:
  - inductor: {backend: eager}
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"0": [11.0, 21.0]}}
