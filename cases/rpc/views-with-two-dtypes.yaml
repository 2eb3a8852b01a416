title: Two views of one storage with different dtypes both arrive with the dtype of the first
notes: >-
  No public report was found. Given a complex tensor and its
  view_as_real, the callee of torch 2.16.0 aborts instead.
tags: [unreported]
model:
  rpc: |
    import torch
    from torch.distributed import rpc

    def copy_both(values, bits):
        return {"values": values.clone(), "bits": bits.clone()}

    def main(x):
        return rpc.rpc_sync("worker1", copy_both, args=(x, x.view(torch.int32)))
inputs:
  x: [1.0, 2.0]
expect:
  values: [1.0, 2.0]
  bits: {dtype: int32, data: [1065353216, 1073741824]}
backends: [torch-rpc]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: dtype, stage: run, got: {bits: {dtype: float32, shape: [2], data: [1, 2]}}}
