title: argmax of a pointwise op on a transposed tensor counts in memory order
source:
  - https://github.com/pytorch/pytorch/issues/197739
  - https://github.com/pytorch/pytorch/pull/195063
notes: >-
  The lowering of argmax has a logical index, but decides from strides that are not yet final whether to use it. The
  pooling of max-pool-indices-transposed has a lowering of its own, which has no such index, and a fix of its own.
model:
  torch: |
    def forward(x):
        return (x.t() + 1).argmax()
inputs:
  x: [[0.0, 1.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0]]
expect:
  "0": 3
backends: [inductor]
bugs:
  - first_seen: 2.13.0
    fixed: 2.15.0
    symptom: {kind: value, got: {"0": 1}}
