title: DDP with a static graph fails an internal assertion if its first backward pass is under no_sync
source: https://github.com/pytorch/pytorch/pull/187732
notes: Each rank adds its row twice, and the two ranks are averaged, so the gradient is the sum of the rows.
model:
  dist: |
    import torch
    import torch.distributed as dist

    def main(x):
        layer = torch.nn.Linear(2, 1, bias=False, device=x.device)
        ddp = torch.nn.parallel.DistributedDataParallel(layer, static_graph=True)
        row = x[dist.get_rank()]
        with ddp.no_sync():
            ddp(row).sum().backward()
        ddp(row).sum().backward()
        return layer.weight.grad

    def reference(rank, x):
        return x.sum(0, keepdim=True)
inputs:
  x: [[1.0, 2.0], [10.0, 20.0]]
expect:
  "0": [[11.0, 22.0]]
  "1": [[11.0, 22.0]]
backends: [torch-dist]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: error, message: expect_autograd_hooks_ INTERNAL ASSERT FAILED}
