title: batch_norm with no running statistics does not normalize
tags: [unreported]
notes: >-
  This is BatchNorm with track_running_stats=False, in evaluation too. The converter that pull request 3758 added takes
  a mean of 0 and a variance of 1 in place of those of the batch. The source of 2.15.0 mends it, but that release is not
  published for TensorRT-RTX. No upstream report was found.
model:
  torch: |
    import torch.nn.functional as F

    def forward(x):
        return F.batch_norm(x, None, None, training=True)
inputs:
  x: [[1.0], [5.0]]
expect:
  "0": [[-0.9999987], [0.9999988]]
backends: [torch-tensorrt]
bugs:
  - introduced: 2.9.0
    symptom: {kind: value, got: {"0": [0.999995, 4.999975]}}
