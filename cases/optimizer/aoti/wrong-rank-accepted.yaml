title: A package that was exported for a vector takes a matrix, and answers with a vector
source: https://github.com/pytorch/pytorch/issues/141115
notes: >-
  A stated limit: the matrix is outside what was exported, and inputs are checked only under AOTI_RUNTIME_CHECK_INPUTS.
  The golden is eager PyTorch's. A release that refuses the matrix is right too, and the call must then say `raises`.
tags: [not-a-bug]
model:
  torch: |
    def forward(x):
        return x + 10
calls:
  - {inputs: {x: [1.0, 2.0]}, expect: {"0": [11.0, 12.0]}}
  - {inputs: {x: [[1.0, 2.0], [3.0, 4.0]]}, expect: {"0": [[11.0, 12.0], [13.0, 14.0]]}}
backends: [aoti]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: shape, call: 2, got: {"0": {dtype: float32, shape: [2], data: [11, 12]}}}
