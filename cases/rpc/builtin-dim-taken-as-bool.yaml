title: The dim of a remote torch.var is taken as its unbiased flag, so every axis is reduced
notes: >-
  No public report was found. The first overload that the arguments convert to wins, and a number converts
  to bool. torch.std goes wrong in the same way, and on torch 2.5.1 and 2.16.0 a remote torch.tensor(0.1) is True.
tags: [unreported]
model:
  rpc: |
    import torch
    from torch.distributed import rpc

    def main(x):
        return rpc.rpc_sync("worker1", torch.var, args=(x, 1))
inputs:
  x: [[1.0, 3.0], [2.0, 6.0]]
expect:
  "0": [2.0, 8.0]
backends: [torch-rpc]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: shape, stage: run, got: {"0": {dtype: float32, shape: [], data: [4.6666665]}}}
