title: Passing back the RRef of a failed builtin op hides its error behind an assertion
notes: The bug of optional-rref-back-to-owner, which explains it. No public report was found.
tags: [unreported, variant]
model:
  rpc: |
    import contextlib

    import torch
    from torch.distributed import rpc

    def local_value(rref):
        return rref.local_value()

    def main(a, b):
        rref = rpc.remote("worker1", torch.add, args=(a, b))
        with contextlib.suppress(RuntimeError):
            rref.to_here()  # the op must have failed before the RRef comes back
        return rpc.rpc_sync("worker1", local_value, args=(rref,))
inputs:
  a: [1.0, 2.0]
  b: [1.0, 2.0, 3.0]
raises: 'The size of tensor a \(2\) must match the size of tensor b \(3\)'
backends: [torch-rpc]
bugs:
  - introduced: 1.10.0
    python: "3.9"
    requires: [numpy<2]
    symptom:
      kind: error
      stage: run
      message: Expect OwnerRRef to be a sub-type of TensorType, but got NoneType
