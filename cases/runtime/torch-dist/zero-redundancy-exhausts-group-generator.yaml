title: ZeroRedundancyOptimizer trains nothing of a group whose parameters come from a generator
notes: >-
  No public report was found. The check of the arguments in torch/distributed/optim/zero_redundancy_optimizer.py uses
  the generator up.
tags: [unreported]
model:
  dist: |
    import torch
    from torch import nn
    from torch.distributed.optim import ZeroRedundancyOptimizer

    def main(x):
        layer = nn.ParameterList([x[0].clone(), x[1].clone()])
        optimizer = ZeroRedundancyOptimizer([{"params": layer.parameters()}], torch.optim.SGD, lr=1.0)
        sum(layer).sum().backward()
        optimizer.step()
        return torch.stack(list(layer)).detach()

    def reference(rank, x):
        return x - 1
inputs:
  x: [[1.0, 2.0], [10.0, 20.0]]
expect:
  "0": [[0.0, 1.0], [9.0, 19.0]]
  "1": [[0.0, 1.0], [9.0, 19.0]]
backends: [torch-dist]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"0": [[1.0, 2.0], [10.0, 20.0]], "1": [[1.0, 2.0], [10.0, 20.0]]}}
