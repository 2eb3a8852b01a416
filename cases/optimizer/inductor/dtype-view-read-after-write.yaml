title: A read through a dtype view is moved after a write to its base
source: https://github.com/pytorch/pytorch/issues/198101
notes: Each expected element is 2**32 + 3 * x + 1.
model:
  torch: |
    import torch

    def forward(x):
        halves = x.view(torch.int32) * 3
        halves.add_(1)
        x[:, 1:3] = 9
        return halves.view(torch.int64)
inputs:
  x: [[0, 1, 2, 3], [4, 5, 6, 7]]
expect:
  "0":
    - [4294967297, 4294967300, 4294967303, 4294967306]
    - [4294967309, 4294967312, 4294967315, 4294967318]
inputs_after:
  x: [[0, 9, 9, 3], [4, 9, 9, 7]]
backends: [inductor]
bugs:
  - first_seen: 2.13.0
    fixed: 2.16.0
    symptom: {kind: value, got: {"0": [4294967297, 4294967324, 4294967324, 4294967306, 4294967309, 4294967324, 4294967324,
              4294967318]}}
