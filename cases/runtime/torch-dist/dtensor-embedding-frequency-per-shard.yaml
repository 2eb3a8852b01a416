title: scale_grad_by_freq counts an index within each shard of the batch, and not in the whole batch
notes: >-
  No public report was found. The backward rule in torch/distributed/tensor/_ops/_embedding_ops.py does not look at
  the flag.
tags: [unreported]
model:
  dist: |
    import torch
    import torch.nn.functional as F
    from torch.distributed.device_mesh import init_device_mesh
    from torch.distributed.tensor import Replicate, Shard, distribute_tensor

    def compute(weight, index):
        y = F.embedding(index, weight.requires_grad_(), scale_grad_by_freq=True)
        return torch.autograd.grad(y.sum(), weight)[0]

    def main(weight, index):
        mesh = init_device_mesh(weight.device.type, (2,))
        weight = distribute_tensor(weight, mesh, [Replicate()])
        index = distribute_tensor(index, mesh, [Shard(0)])
        return compute(weight, index).full_tensor()

    def reference(rank, weight, index):
        return compute(weight.clone(), index.clone())
inputs:
  weight: [[1.0, 2.0], [10.0, 20.0]]
  index: [0, 0, 0, 1]
expect:
  "0": [[1.0, 1.0], [1.0, 1.0]]
  "1": [[1.0, 1.0], [1.0, 1.0]]
backends: [torch-dist]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"0": [[2.0, 2.0], [1.0, 1.0]], "1": [[2.0, 2.0], [1.0, 1.0]]}}
