title: DDP with a static graph does not average the gradients of a module that returns a dataclass
source: https://github.com/pytorch/pytorch/pull/93125
model:
  dist: |
    import dataclasses

    import torch
    import torch.distributed as dist
    from torch import nn
    from torch.nn.parallel import DistributedDataParallel

    @dataclasses.dataclass
    class Output:
        y: torch.Tensor

    class Net(nn.Linear):
        def forward(self, x):
            return Output(super().forward(x))

    def main(x):
        net = Net(2, 1, bias=False, device=x.device)
        ddp = DistributedDataParallel(net, static_graph=True)
        ddp(x[dist.get_rank()]).y.sum().backward()
        return net.weight.grad

    def reference(rank, x):
        return x.mean(0, keepdim=True)
inputs:
  x: [[1.0, 2.0], [10.0, 20.0]]
expect:
  "0": [[5.5, 11.0]]
  "1": [[5.5, 11.0]]
backends: [torch-dist]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"0": [[1.0, 2.0]], "1": [[10.0, 20.0]]}}
