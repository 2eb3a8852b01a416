title: index_add with a 0-d index fails an assertion in the lowering of index_put
tags: [unreported]
notes: Since 2.15.0, index_add in torch/_inductor/decomposition.py gives such an index one dimension.
model:
  torch: |
    def forward(x, i, s):
        return x.index_add(0, i, s)
inputs:
  x: [[0.0, 1.0], [2.0, 3.0], [4.0, 5.0]]
  i: 1
  s: [[0.0, 1.0]]
expect:
  "0": [[0.0, 1.0], [2.0, 4.0], [4.0, 5.0]]
backends: [inductor]
bugs:
  - first_seen: 2.13.0
    fixed: 2.15.0
    symptom: {kind: error, stage: build, message: 'AssertionError[^\n]*\s+target: aten\.index_put'}
