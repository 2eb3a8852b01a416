title: A graph that was compiled for two lists is used again when both are the same list
source: https://github.com/pytorch/pytorch/issues/93722
notes: >-
  The report is closed, and the fault still shows for lists.
model:
  torch: |
    def forward(x, written, read):
        written.append(x * 10)
        return x + sum(read)

    def drive(model, x):
        model(x, [], [])
        shared = []
        return model(x, shared, shared)
inputs:
  x: [1.0, 2.0]
expect:
  "0": [11.0, 22.0]
backends:
  - inductor: {backend: eager}
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"0": [1.0, 2.0]}}
