title: Clamping integers to a float that comes from a dynamic size truncates the result
tags: [dynamic-shape, unreported]
notes: >-
  The decomposition of clamp promotes by its tensors and plain numbers (type_casts in torch/_decomp/decompositions.py),
  and passes over a SymFloat.
model:
  torch: |
    def forward(x):
        return x.clamp(max=x.shape[0] / 2)
inputs:
  x: [0, 1, 2, 3, 4]
expect:
  "0": [0.0, 1.0, 2.0, 2.5, 2.5]
backends:
  - inductor: {dynamic: true}
bugs:
  - first_seen: 2.13.0
    symptom: {kind: dtype, got: {"0": {dtype: int64, data: [0, 1, 2, 2, 2]}}}
