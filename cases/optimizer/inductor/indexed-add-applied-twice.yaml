title: With dynamic shapes, t[i] += t[i] is applied twice for a repeated index
source: https://github.com/pytorch/pytorch/issues/138908
tags: [dynamic-shape]
model:
  torch: |
    def forward(index, table):
        rows = index + 4
        table[rows] += table[rows]
        return table
inputs:
  index: [[-4, -4]]
  table: [[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]
expect:
  "0": [[2.0, 4.0, 6.0], [4.0, 5.0, 6.0]]
inputs_after:
  table: [[2.0, 4.0, 6.0], [4.0, 5.0, 6.0]]
backends:
  - inductor: {dynamic: true}
bugs:
  - last_seen: 2.5.1
    fixed: 2.12.1
    symptom: {kind: value, got: {"0": [4, 8, 12, 4, 5, 6], table: [4, 8, 12, 4, 5, 6]}}
