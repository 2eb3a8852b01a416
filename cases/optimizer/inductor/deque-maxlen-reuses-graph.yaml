title: A graph is used again for a deque with another maxlen
tags: [unreported]
notes: >-
  The fix adds a guard on maxlen to wrap_listlike in torch/_dynamo/variables/builder.py; only a subclass had one.
  The guards that shadowed-submodule-reuses-graph and swapped-method-code-reuses-graph lack are on other objects.
model:
  torch: |
    from collections import deque

    def forward(x, window):
        window.append(x)
        return sum(window)

    def drive(model, x):
        model(x, deque([x * 10, x * 100], maxlen=3))
        return model(x, deque([x * 10, x * 100], maxlen=2))
inputs:
  x: [1.0, 2.0]
expect:
  "0": [101.0, 202.0]
backends:
  - inductor: {backend: eager}
bugs:
  - first_seen: 2.13.0
    fixed: 2.16.0
    symptom: {kind: value, got: {"0": [111.0, 222.0]}}
