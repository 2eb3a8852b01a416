title: F.max_pool2d with its default stride raises IndexError in the partitioner
source: https://github.com/pytorch/executorch/pull/21489
notes: >-
  It reads the stride from the arguments of the node, where a default is left out.
model:
  torch: |
    import torch.nn.functional as F

    def forward(x):
        return F.max_pool2d(x, 2)
inputs:
  x: [[[[0.0, 1.0, 2.0, 3.0], [4.0, 5.0, 6.0, 7.0]]]]
expect:
  "0": [[[[5.0, 7.0]]]]
backends:
  - executorch: {delegate: xnnpack}
bugs:
  - first_seen: 1.4.0
    fixed: 1.5.0
    symptom:
      kind: error
      stage: convert
      message: 'IndexError: tuple index out of range'
