title: FSDP with mixed precision fails an assertion on a parameter that only the last microbatch uses
source: https://github.com/pytorch/pytorch/issues/196996
model:
  dist: |
    import torch
    import torch.distributed as dist
    from torch import nn
    from torch.distributed.device_mesh import init_device_mesh
    from torch.distributed.fsdp import MixedPrecisionPolicy, fully_shard

    class Net(nn.Module):
        def __init__(self, x):
            super().__init__()
            self.a, self.b = nn.Parameter(torch.ones_like(x)), nn.Parameter(torch.ones_like(x))

        def forward(self, x, both):
            return (self.a * x + self.b * x if both else self.a * x).sum()

    def main(x):
        row = x[dist.get_rank()]
        policy = MixedPrecisionPolicy(param_dtype=torch.bfloat16, reduce_dtype=torch.float32)
        net = fully_shard(Net(row), mesh=init_device_mesh(x.device.type, (2,)), mp_policy=policy)
        net.set_requires_gradient_sync(False)
        net(row, both=False).backward()
        net.set_requires_gradient_sync(True)
        net(row, both=True).backward()
        return torch.stack([net.a.grad.full_tensor(), net.b.grad.full_tensor()])

    def reference(rank, x):
        return torch.stack([2 * x.mean(0), x.mean(0)])
inputs:
  x: [[1.0, 2.0], [10.0, 20.0]]
expect:
  "0": [[11.0, 22.0], [5.5, 11.0]]
  "1": [[11.0, 22.0], [5.5, 11.0]]
backends: [torch-dist]
bugs:
  - first_seen: 2.13.0
    fixed: 2.15.0
    symptom: {kind: error, stage: run, message: 'FSDP reduce-scatter expects uniform gradient dtype'}
