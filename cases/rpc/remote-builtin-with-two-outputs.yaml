title: rpc.remote of a builtin op with two outputs never resolves
notes: No public report was found. The caller gets neither the result nor an error until its own timeout.
tags: [unreported]
model:
  rpc: |
    import torch
    from torch.distributed import rpc

    def main(x):
        values, indices = rpc.remote("worker1", torch.sort, args=(x,)).to_here(timeout=4.0)
        return {"values": values, "indices": indices}
inputs:
  x: [3.0, 1.0, 2.0]
expect:
  values: [1.0, 2.0, 3.0]
  indices: [1, 2, 0]
backends: [torch-rpc]
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: error
      stage: run
      message: RPC ran for more than set timeout
