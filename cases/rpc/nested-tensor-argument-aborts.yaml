title: A nested tensor as the argument of a remote call aborts the caller
notes: >-
  No public report was found. The exception from serializing it is not caught.
tags: [unreported]
model:
  rpc: |
    import torch
    from torch.distributed import rpc

    def count(rows):
        return len(rows.unbind())

    def main(x):
        try:
            rpc.rpc_sync("worker1", count, args=(torch.nested.nested_tensor([x, x[:1]]),))
        except RuntimeError:
            pass  # a refusal is right too
        return x
inputs:
  x: [1.0, 2.0]
expect:
  "0": [1.0, 2.0]
backends: [torch-rpc]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: crash, stage: run, message: NestedTensorImpl doesn't support sizes}
