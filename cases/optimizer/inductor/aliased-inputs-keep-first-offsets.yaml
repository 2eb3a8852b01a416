title: Overlapping inputs, one of them written to, are read at the offsets of the first call
source: https://github.com/pytorch/pytorch/pull/184481
notes: >-
  AOTAutograd rebuilds both inputs from their shared base, at the storage offsets that it traced, and nothing guards
  those. In overlapping-inputs-reuse-graph the first call has no aliases, so no base is shared.
model:
  torch: |
    def forward(head, window):
        head.add_(10)
        return window * 2

    def drive(model, x):
        first = x.clone()
        model(first[:3], first[1:4])
        return model(x[:3], x[2:5])
inputs:
  x: [1.0, 2.0, 3.0, 4.0, 5.0]
expect:
  "0": [26.0, 8.0, 10.0]
backends:
  - inductor: {backend: aot_eager}
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"0": [24.0, 26.0, 8.0]}}
