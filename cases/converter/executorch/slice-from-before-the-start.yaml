title: A slice whose negative start lies before the first element aborts the serialization
notes: >-
  PyTorch clamps the start to 0, as when a window is longer than the sequence so far. The visitor adds the size once,
  and flatc refuses the negative offset.
tags: [unreported]
model:
  torch: |
    def forward(x):
        return x[:, -4:-1]
inputs:
  x: [[0.0, 1.0, 2.0], [3.0, 4.0, 5.0]]
expect:
  "0": [[0.0, 1.0], [3.0, 4.0]]
backends:
  - executorch: {delegate: xnnpack}
bugs:
  - first_seen: 1.4.0
    symptom:
      kind: error
      stage: convert
      message: 'CalledProcessError: Command .*flatc'
