title: Attention with a softmax over the queries is fused as if it were over the keys
source: https://github.com/pytorch/pytorch/pull/195383
notes: >-
  The stored pattern takes any constant in the place of the axis. The pull request was opened for a permuted key, which
  is the same fault, and names the softmax axis among the constants that go unchecked.
tags: [transformer]
model:
  torch: |
    def forward(q, k, v):
        return (q @ k.transpose(-2, -1)).div(2.0).softmax(dim=-2) @ v
inputs:
  q: [[[[1.0, 0.0], [1.0, 0.0]]]]
  k: [[[[0.0, 0.0], [200.0, 0.0]]]]
  v: [[[[2.0, 4.0], [6.0, 8.0]]]]
expect:
  "0": [[[[4.0, 6.0], [4.0, 6.0]]]]
backends: [inductor]
bugs:
  - first_seen: 2.13.0
    fixed: 2.15.0
    symptom: {kind: value, got: {"0": [[[[6.0, 8.0], [6.0, 8.0]]]]}}
