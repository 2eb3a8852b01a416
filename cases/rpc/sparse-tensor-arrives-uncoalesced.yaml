title: A coalesced sparse tensor arrives marked as uncoalesced, so the callee cannot read its values
notes: No public report was found. torch 1.9.1 cannot send sparse tensors at all, and aborts.
tags: [unreported]
model:
  rpc: |
    from torch.distributed import rpc

    def stored_values(sparse):
        return sparse.values()

    def main(x):
        return rpc.rpc_sync("worker1", stored_values, args=(x.to_sparse().coalesce(),))
inputs:
  x: [0.0, 2.0, 0.0, 5.0]
expect:
  "0": [2.0, 5.0]
backends: [torch-rpc]
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: error
      stage: run
      message: Cannot get values on an uncoalesced tensor
