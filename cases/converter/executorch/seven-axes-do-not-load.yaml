title: A view and permute with seven axes is delegated, and the program does not load
notes: >-
  XNNPACK has at most six axes, and the partitioner does not check. Cutting a video into patches or windows takes seven
  or eight.
tags: [unreported]
model:
  torch: |
    def forward(x):
        return x.view(1, 2, 1, 2, 1, 2, 1).permute(0, 2, 4, 6, 5, 3, 1).flatten()
inputs:
  x: [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0]
expect:
  "0": [0.0, 4.0, 2.0, 6.0, 1.0, 5.0, 3.0, 7.0]
backends:
  - executorch: {delegate: xnnpack}
bugs:
  - first_seen: 1.4.0
    fixed: 1.6.0
    symptom:
      kind: error
      stage: load
      message: 'Failed to define tensor \d+ with code: xnn_status_unsupported_parameter'
