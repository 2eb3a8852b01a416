title: The NamedTuple result of a remote TorchScript function arrives as a plain tuple
notes: >-
  A missing feature: TorchScript's serialization has no place for a tuple's field names. No public report was found. A
  local call of the same scripted function keeps the field names.
tags: [unreported, not-a-bug]
model:
  rpc: |
    from typing import NamedTuple

    from torch import Tensor
    from torch.distributed import rpc
    from torch.jit._script import script  # torch 2.16 has no torch.jit.script

    class Bounds(NamedTuple):
        low: Tensor
        high: Tensor

    @script
    def bounds(x: Tensor) -> Bounds:
        return Bounds(x - 1, x + 1)

    def main(x):
        return rpc.rpc_sync("worker1", bounds, args=(x,)).high
inputs:
  x: [1.0, 2.0]
expect:
  "0": [2.0, 3.0]
backends: [torch-rpc]
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: error
      stage: run
      message: "'tuple' object has no attribute 'high'"
