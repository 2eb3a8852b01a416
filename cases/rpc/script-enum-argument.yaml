title: An Enum argument of a remote TorchScript function fails with bad_function_call
notes: >-
  A missing feature: RPC cannot rebuild a user-defined TorchScript type in an argument, and an instance of a scripted
  class fails with the same message. No public report was found.
tags: [unreported, not-a-bug]
model:
  rpc: |
    import enum

    from torch import Tensor
    from torch.distributed import rpc
    from torch.jit._script import script  # torch 2.16 has no torch.jit.script

    class Sign(enum.Enum):
        KEEP = 1
        FLIP = 2

    @script
    def apply_sign(x: Tensor, sign: Sign) -> Tensor:
        return -x if sign == Sign.FLIP else x

    def main(x):
        return rpc.rpc_sync("worker1", apply_sign, args=(x, Sign.FLIP))
inputs:
  x: [1.0, 2.0]
expect:
  "0": [-1.0, -2.0]
backends: [torch-rpc]
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: error
      stage: run
      message: bad_function_call
