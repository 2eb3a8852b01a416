title: For a size that depends on data, the partitioner picks an opt shape above the max shape
source: https://github.com/pytorch/TensorRT/issues/4610
tags: [dynamic-shape]
model:
  torch: |
    import torch

    def forward(x):
        places = x.nonzero()
        torch._check(places.shape[0] >= 3)
        torch._check(places.shape[0] <= 4)
        return places + 1
inputs:
  x: [2.0, 0.0, 2.0, 2.0]
expect:
  "0": [[1], [3], [4]]
backends:
  - torch-tensorrt: {partition: true, torch_executed_ops: [torch.ops.aten.nonzero.default]}
bugs:
  - first_seen: 2.13.0
    symptom: {kind: error, stage: build, message: 'nonzero, please ensure.* MIN<=OPT<=MAX'}
