title: The C++ for a float16 forward-mode Jacobian of a product and sums declares one accumulator twice
source: https://github.com/pytorch/pytorch/issues/194706
notes: The golden is from the product rule, in integers that float16 holds exactly.
model:
  torch: |
    import torch

    def chain(x):
        return ((x.prod() + x) @ (x.sum() + x) @ (x.sum() + x)).sum()

    def forward(x):
        return torch.func.jacfwd(chain)(x)
inputs:
  x: {dtype: float16, data: [[1, -1, 1], [-1, 2, 1], [1, -1, -1]]}
expect:
  "0": {dtype: float16, data: [[1729, 162, 1705], [128, 1332, 1690], [1727, 160, 119]]}
backends: [inductor]
bugs:
  - first_seen: 2.13.0
    fixed: 2.16.0
    symptom: {kind: error, message: 'conflicting declaration .auto at_Half_tmp_acc\d+_vec'}
