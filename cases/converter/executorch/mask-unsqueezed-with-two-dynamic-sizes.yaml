title: Unsqueezing a mask with a dynamic batch and a dynamic length aborts the lowering
notes: >-
  This is the masked pooling of sentence encoders. The partitioner takes an unsqueeze that the delegate cannot
  serialize, where the runtime's own kernel would do.
tags: [dynamic-shape, unreported]
model:
  torch: |
    def forward(hidden, mask):
        return (hidden * mask.unsqueeze(-1)).sum(1)
dims: {b: [1, 2, 3], t: [2, 3, 4]}
inputs:
  hidden: {dtype: float32, shape: [b, t, 2], fill: arange}
  mask: {dtype: float32, shape: [b, t], fill: arange}
backends:
  - executorch: {delegate: xnnpack}
bugs:
  - first_seen: 1.4.0
    fixed: 1.6.0
    symptom:
      kind: error
      stage: convert
      message: XNNPACK reshape only supports 1 dynamic dimension
