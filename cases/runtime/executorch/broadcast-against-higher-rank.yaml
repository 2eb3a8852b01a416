title: Multiplying a matrix by a tensor of shape [1, 1, n] fails in the optimized kernel
source: https://github.com/pytorch/executorch/pull/21052
notes: >-
  The fast path resizes the output to the shape of the matrix, which has one axis too few.
model:
  torch: |
    def forward(x, y):
        return x * y
inputs:
  x: [[0.0, 1.0, 2.0], [3.0, 4.0, 5.0]]
  y: [[[1.0, 10.0, 100.0]]]
expect:
  "0": [[[0.0, 10.0, 200.0], [3.0, 40.0, 500.0]]]
backends: [executorch]
bugs:
  - first_seen: 1.4.0
    fixed: 1.5.0
    symptom:
      kind: error
      stage: run
      message: Attempted to change the tensor rank which is immutable
