title: The maximum over the channels of an image aborts the lowering
notes: >-
  This is the spatial attention of CBAM. The partitioner takes every max of a 4-D tensor whose indices are unused, and
  the visitor handles only axes 2 and 3. By the export guide, what a delegate does not support falls back to the
  runtime's kernels, and those get it right.
tags: [unreported]
model:
  torch: |
    def forward(x):
        return x.max(dim=1, keepdim=True).values
inputs:
  x: [[[[0.0, 1.0], [2.0, 3.0]], [[4.0, 5.0], [6.0, 7.0]]]]
expect:
  "0": [[[[4.0, 5.0], [6.0, 7.0]]]]
backends:
  - executorch: {delegate: xnnpack}
bugs:
  - first_seen: 1.4.0
    symptom:
      kind: error
      stage: convert
      message: amax.default only supports dim == 2 or dim == 3
