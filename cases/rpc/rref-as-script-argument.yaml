title: A TorchScript function accepts the RRef of a builtin op as a typed argument
notes: The RRef goes back to its owner, so the type that the owner holds must fit the parameter's annotation.
model:
  rpc: |
    import torch
    from torch import Tensor
    from torch.distributed import rpc
    from torch.distributed.rpc import RRef
    from torch.jit._script import script  # torch 2.16 has no torch.jit.script

    @script
    def scale(tensor: RRef[Tensor], factor: RRef[int]) -> Tensor:
        return tensor.to_here() * factor.to_here()

    def main(x, worker):
        tensor = rpc.remote(worker, torch.add, args=(x, 1))
        factor = rpc.remote(worker, torch.numel, args=(x,))
        tensor.to_here()  # the owner must have the values before the RRefs come back
        factor.to_here()
        return rpc.rpc_sync(worker, scale, args=(tensor, factor))
calls:
  - inputs: {x: [1.0, 2.0], worker: {value: worker1}}
    expect: {"0": [4.0, 6.0]}
  - inputs: {x: [1.0, 2.0], worker: {value: worker0}}
    expect: {"0": [4.0, 6.0]}
backends: [torch-rpc]
