title: The positional dim of a remote torch.mean is taken as its keyword-only dtype
source: https://github.com/pytorch/pytorch/pull/62981
notes: >-
  Dimension 0 is read as the code of uint8. The source is the likely fix: it changes the argument matching
  that RPC shares with torch.ops, and does not mention RPC.
model:
  rpc: |
    import torch
    from torch.distributed import rpc

    def main(x):
        return rpc.rpc_sync("worker1", torch.mean, args=(x, 0))
inputs:
  x: [[1.0, 2.0], [3.0, 6.0]]
expect:
  "0": [2.0, 4.0]
backends: [torch-rpc]
bugs:
  - last_seen: 1.9.1
    fixed: 1.10.0
    python: "3.9"
    requires: [numpy<2]
    symptom:
      kind: error
      stage: run
      message: Can only calculate the mean of floating types\. Got Byte
