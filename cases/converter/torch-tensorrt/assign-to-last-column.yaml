title: Assigning to column -1 becomes a scatter into the empty slice from -1 to 0
tags: [unreported]
notes: >-
  The fault is in the decomposition of select_scatter; that of assign-to-open-ended-slice is in the converter of
  slice_scatter. No upstream report was found.
model:
  torch: |
    def forward(x, v):
        y = x.clone()
        y[:, -1] = v
        return y
inputs:
  x: {dtype: float32, shape: [2, 3], fill: arange}
  v: {dtype: float32, shape: [2], fill: arange}
backends: [torch-tensorrt]
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: error
      stage: convert
      message: '\(1,0\)  and requested shape \(2,1\)|upper bound and lower bound inconsistent'
