title: DDP's per-tensor quantization hook misreads the result of gloo's all-gather
notes: >-
  No public report was found. In 2.15.0, torch/distributed/algorithms/ddp_comm_hooks/quantization_hooks.py reads its
  own output list, and not the value of the future. The inputs quantize exactly.
tags: [unreported]
model:
  dist: |
    import torch.distributed as dist
    from torch import nn
    from torch.distributed.algorithms.ddp_comm_hooks import quantization_hooks
    from torch.nn.parallel import DistributedDataParallel

    def main(x):
        layer = nn.Linear(2, 1, bias=False, device=x.device)
        ddp = DistributedDataParallel(layer)
        ddp.register_comm_hook(None, quantization_hooks.quantization_pertensor_hook)
        ddp(x[dist.get_rank()]).sum().backward()
        return layer.weight.grad

    def reference(rank, x):
        return x.mean(0, keepdim=True)
inputs:
  x: [[0.0, 255.0], [510.0, 0.0]]
expect:
  "0": [[255.0, 127.5]]
  "1": [[255.0, 127.5]]
backends: [torch-dist]
bugs:
  - first_seen: 2.13.0
    fixed: 2.15.0
    symptom: {kind: error, stage: run, message: '(?s)invalid index of a 0-dim tensor.*quantize_and_allgather'}
