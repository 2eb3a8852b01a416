title: An int8 batched matmul returns int64
source: https://github.com/pytorch/pytorch/issues/191308
model:
  torch: |
    def forward(a, b):
        return a @ b
inputs:
  a: {dtype: int8, data: [[[0, 1, 2]]]}
  b: {dtype: int8, data: [[[0, 1], [2, 3], [4, 5]]]}
expect:
  "0": {dtype: int8, data: [[[10, 13]]]}
cpu_only: CUDA has no bmm for int8
backends: [inductor]
bugs:
  - first_seen: 2.13.0
    fixed: 2.15.0
    symptom: {kind: dtype, got: {"0": {dtype: int64, shape: [1, 1, 2], data: [10, 13]}}}
