title: An RRef to a scripted Optional result fails an assertion when passed back to its owner
notes: >-
  The owner types its RRef by the future that holds the result (`assignOwnerRRef`), and the caller by the function's
  schema. No public report was found.
tags: [unreported]
model:
  rpc: |
    from typing import Optional

    from torch import Tensor
    from torch.distributed import rpc
    from torch.jit._script import script  # torch 2.16 has no torch.jit.script

    @script
    def length(x: Tensor) -> Optional[int]:
        return x.size(0)

    def local_value(rref):
        return rref.local_value()

    def main(x):
        rref = rpc.remote("worker1", length, args=(x,))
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
      message: 'OwnerRRef type is int, expected type is Optional\[int\]'
