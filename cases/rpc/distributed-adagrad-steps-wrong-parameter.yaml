title: DistributedOptimizer with Adagrad applies a gradient to an earlier parameter that has none
notes: >-
  No public report was found. torch/distributed/optim/functional_adagrad.py pairs all the parameters with only the
  gradients that exist. torch 2.16.0 fails on the unequal lengths instead. A `dist` model that starts RPC itself,
  since the oracle of `rpc` models has no distributed autograd.
tags: [unreported]
model:
  dist: |
    import os

    import torch
    import torch.distributed as dist
    import torch.distributed.autograd as dist_autograd
    from torch.distributed import rpc
    from torch.distributed.optim import DistributedOptimizer

    def leaf(row):
        return row.clone().requires_grad_()

    def drive_from_rank_0(x):
        unused, used = (rpc.remote("worker1", leaf, args=(row,)) for row in x)
        optimizer = DistributedOptimizer(torch.optim.Adagrad, [unused, used], lr=1.0)
        with dist_autograd.context() as context:
            dist_autograd.backward(context, [used.to_here().sum()])
            optimizer.step(context)
        return torch.stack([unused.to_here(), used.to_here()]).detach()

    def main(x):
        rank = dist.get_rank()
        os.environ["TP_SOCKET_IFNAME"] = os.environ["GLOO_SOCKET_IFNAME"]  # loopback, in an exported script too
        options = rpc.TensorPipeRpcBackendOptions(init_method=f"file://{os.getcwd()}/workers", _transports=["uv"])
        rpc.init_rpc(f"worker{rank}", rank=rank, world_size=2, rpc_backend_options=options)
        try:
            return drive_from_rank_0(x) if rank == 0 else x
        finally:
            rpc.shutdown()

    def reference(rank, x):
        if rank == 1:
            return x
        unused, used = (leaf(row) for row in x)
        optimizer = torch.optim.Adagrad([unused, used], lr=1.0)
        used.sum().backward()
        optimizer.step()
        return torch.stack([unused, used]).detach()
inputs:
  x: [[1.0, 2.0], [10.0, 20.0]]
expect:
  "0": [[1.0, 2.0], [9.0, 19.0]]
  "1": [[1.0, 2.0], [10.0, 20.0]]
cpu_only: the workers have no device map
backends: [torch-dist]
bugs:
  - first_seen: 2.13.0
    symptom:
      - {kind: value, got: {"0": [[0.0, 1.0], [10.0, 20.0]]}}
      - {kind: error, stage: run, message: '(?s)_single_tensor_adagrad.*argument 2 is shorter than argument 1'}
