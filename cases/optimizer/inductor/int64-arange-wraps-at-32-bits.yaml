title: An int64 arange times a constant wraps at 32 bits
source: https://github.com/pytorch/pytorch/issues/175966
notes: >-
  The source shows the same wrapping in Triton code, on a GPU. No report for the C++ backend was found. The offsets
  within one vector wrap, so the answer depends on its width. The first is with AVX-512, the second with AVX2.
tags: [unreported]
model:
  torch: |
    import torch

    def forward(x):
        return torch.arange(0, 6, dtype=torch.int64) * 1_500_000_000 + x
inputs:
  x: [0, 0, 0, 0, 0, 0]
expect:
  "0": [0, 1500000000, 3000000000, 4500000000, 6000000000, 7500000000]
cpu_only: the model makes a tensor there
backends: [inductor]
bugs:
  - first_seen: 2.13.0
    symptom:
      - {kind: value, got: {"0": [0, 1500000000, -1294967296, 205032704, 1705032704, -1089934592]}}
      - {kind: value, got: {"0": [0, 1500000000, -1294967296, 205032704, 1705032704, 3205032704]}}
