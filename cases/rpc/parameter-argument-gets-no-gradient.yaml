title: An nn.Parameter passed to a remote function gets no gradient from it
source: https://github.com/pytorch/pytorch/issues/86525
notes: >-
  A plain tensor in its place gets the right gradient. A `dist` model that starts RPC itself, since the oracle of
  `rpc` models has no distributed autograd.
model:
  dist: |
    import os

    import torch.distributed as dist
    import torch.distributed.autograd as dist_autograd
    from torch import nn
    from torch.distributed import rpc

    def triple(y):
        return 3 * y

    def drive_from_rank_0(x):
        weight = nn.Parameter(x)
        with dist_autograd.context() as context:
            y = rpc.rpc_sync("worker1", triple, args=(weight,))
            dist_autograd.backward(context, [(y + weight).sum()])
            return dist_autograd.get_gradients(context)[weight]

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
        weight = nn.Parameter(x)
        (triple(weight) + weight).sum().backward()
        return weight.grad
inputs:
  x: [1.0, 2.0]
expect:
  "0": [4.0, 4.0]
  "1": [1.0, 2.0]
cpu_only: the workers have no device map
backends: [torch-dist]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"0": [1.0, 1.0]}}
