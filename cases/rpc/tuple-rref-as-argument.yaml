title: An RRef to a scripted Tuple result cannot be passed as an argument
notes: >-
  No public report was found. The RRef's type name arrives as garbage, so the failure varies: the
  same program has given a parse error in the RRef's receiver, UnicodeDecodeError, MemoryError and a segfault.
tags: [unreported]
model:
  rpc: |
    from typing import Tuple

    from torch import Tensor
    from torch.distributed import rpc
    from torch.jit._script import script  # torch 2.16 has no torch.jit.script

    @script
    def pair(x: Tensor) -> Tuple[Tensor, int]:
        return x, 3

    def local_value(rref):
        return rref.local_value()

    def main(x):
        rref = rpc.remote("worker1", pair, args=(x,))
        rref.to_here()  # the owner must have the value before the RRef comes back
        return rpc.rpc_sync("worker1", local_value, args=(rref,))
inputs:
  x: [1.0, 2.0]
expect:
  "0": [1.0, 2.0]
  "1": 3
backends: [torch-rpc]
bugs:
  - first_seen: 2.13.0
    symptom:
      - {kind: error, stage: run, message: '_py_rref_receiver|UnicodeDecodeError|MemoryError|basic_string'}
      - {kind: crash, stage: run, message: SIGSEGV}
