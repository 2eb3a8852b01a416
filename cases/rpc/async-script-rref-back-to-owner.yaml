title: An RRef from an async TorchScript function fails an assertion when passed back to its owner
notes: The bug of optional-rref-back-to-owner, which explains it. No public report was found.
tags: [unreported, variant]
model:
  rpc: |
    import torch
    from torch import Tensor
    from torch.distributed import rpc
    from torch.futures import Future
    from torch.jit._script import script  # torch 2.16 has no torch.jit.script

    @script
    def length(x: Tensor) -> int:
        return x.size(0)

    @rpc.functions.async_execution
    @script
    def forked_length(x: Tensor) -> Future[int]:
        return torch.jit._fork(length, x)

    def local_value(rref):
        return rref.local_value()

    def main(x):
        rref = rpc.remote("worker1", forked_length, args=(x,))
        rref.to_here()  # the owner must have the value before the RRef comes back
        return rpc.rpc_sync("worker1", local_value, args=(rref,))
inputs:
  x: [1.0, 2.0]
expect:
  "0": 2
backends: [torch-rpc]
bugs:
  - introduced: 1.10.0
    python: "3.9"
    requires: [numpy<2]
    symptom:
      kind: error
      stage: run
      message: 'OwnerRRef type is int, expected type is Future\[int\]'
