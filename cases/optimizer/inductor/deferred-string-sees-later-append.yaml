title: An f-string of a list of dynamic sizes shows an item that is appended afterwards
tags: [dynamic-shape, unreported]
notes: >-
  Dynamo formats such a string only after the graph has run (StringFormatVariable in torch/_dynamo/variables/misc.py),
  from the list as it is by then.
model:
  torch: |
    def forward(x):
        sizes = [x.shape[0]]
        before = f"{sizes}"
        sizes.append(1)
        return x.view(sizes) * 2, before
inputs:
  x: [1.0, 2.0]
expect:
  "0": [[2.0], [4.0]]
  "1": {value: "[2]"}
backends:
  - inductor: {backend: eager, dynamic: true}
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"1": {value: "[2, 1]"}}}
