title: The clone of a slice is removed, and as_strided then counts from the start of the whole tensor
source: https://github.com/pytorch/pytorch/issues/197489
notes: >-
  remove_noop_ops overlooks that the clone has another storage offset. The report reads the offset in a custom op. In
  two-clones-share-storage the same pass loses track of which storages are outputs.
model:
  torch: |
    def forward(x):
        return x[2:].clone().as_strided((2,), (1,), 0) * 2
inputs:
  x: [0.0, 1.0, 2.0, 3.0, 4.0, 5.0]
expect:
  "0": [4.0, 6.0]
backends: [inductor]
bugs:
  - first_seen: 2.13.0
    fixed: 2.16.0
    symptom: {kind: value, got: {"0": [0.0, 2.0]}}
