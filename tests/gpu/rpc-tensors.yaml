title: A tensor stays on its device across an RPC, in both directions
notes: Under --device cuda the input is a CUDA tensor, which only a device map lets through.
model:
  rpc: |
    from torch.distributed import rpc

    def double(x):
        return x * 2, x.device.type

    def main(x):
        y, there = rpc.rpc_sync("worker1", double, args=(x,))
        return y, there == y.device.type == x.device.type
inputs:
  x: [1.0, 2.0]
expect:
  0: [2.0, 4.0]
  1: true
backends: [torch-rpc]
