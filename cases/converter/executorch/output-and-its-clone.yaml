title: Returning a tensor and its clone aborts the lowering
notes: >-
  The delegate removes the clone, and then finds one node as two of its outputs. The message blames an input that is
  passed through, which the model does not have.
tags: [unreported]
model:
  torch: |
    def forward(x):
        y = x + 1
        return y, y.clone()
inputs:
  x: [1.0, 2.0]
expect:
  "0": [2.0, 3.0]
  "1": [2.0, 3.0]
backends:
  - executorch: {delegate: xnnpack}
bugs:
  - first_seen: 1.4.0
    symptom:
      kind: error
      stage: convert
      message: is already in the inputs. This is likely due to pass through arguments
