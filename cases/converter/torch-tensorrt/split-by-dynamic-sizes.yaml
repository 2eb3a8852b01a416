title: split with sizes from a dynamic dimension passes the validator and fails in the converter
source:
  - https://github.com/pytorch/TensorRT/issues/4606
  - https://github.com/pytorch/TensorRT/pull/4633
tags: [dynamic-shape]
notes: The fix leaves such a split to PyTorch, so the case goes through the partitioner.
model:
  torch: |
    def forward(x, y):
        return (y + 1).split([x.shape[0], 20 - x.shape[0]])
dims:
  k: [5, 6, 8]
inputs:
  x: {dtype: float32, shape: [k, 4], fill: arange}
  y: {dtype: float32, shape: [20], fill: arange}
backends:
  - torch-tensorrt: {partition: true}
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: error
      stage: convert
      message: '(?s)operand type\(s\) for \+: ''int'' and .*split_with_sizes'
