title: An RRef that reaches its owner before its value exists ends up with that value and a Tensor type
source: https://github.com/pytorch/pytorch/pull/57854
notes: >-
  Such an owner RRef is made with the plain type Tensor, and must accept a result whose type is refined.
  The callee waits on a future that is set only once the RRef has arrived, so the order does not depend on timing.
model:
  rpc: |
    import torch
    from torch import Tensor
    from torch.distributed import rpc
    from torch.futures import Future
    from torch.jit._script import script  # torch 2.16 has no torch.jit.script

    gate = Future()

    @torch.jit.ignore
    def wait_for_gate(x: Tensor) -> Tensor:
        gate.wait()
        return x

    @script
    def slow_increment(x: Tensor) -> Tensor:
        return wait_for_gate(x) + 1

    def receive(rref):
        early_type = rref_type(rref, exact=True)
        gate.set_result(None)
        return early_type, rref.local_value()

    def main(x):
        rref = rpc.remote("worker1", slow_increment, args=(x,))
        confirmed = rref.confirmed_by_owner()
        early_type, on_owner = rpc.rpc_sync("worker1", receive, args=(rref,))
        return {
            "confirmed_when_sent": confirmed,
            "type_before_value": early_type,
            "on_owner": on_owner,
            "on_user": rref.to_here(),
            "user_type": rref_type(rref),
            "owner_type": owner_type(rref),
        }
inputs:
  x: [1.0, 2.0]
expect:
  confirmed_when_sent: {value: false}
  type_before_value: Tensor
  on_owner: [2.0, 3.0]
  on_user: [2.0, 3.0]
  user_type: Tensor
  owner_type: Tensor
backends: [torch-rpc]
