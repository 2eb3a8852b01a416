title: An error relayed by an async_execution function never reaches the caller
source: https://github.com/pytorch/pytorch/pull/63406
notes: The source is the likely fix, not a confirmed one.
model:
  rpc: |
    from torch.distributed import rpc

    def fail():
        raise ValueError("boom")

    @rpc.functions.async_execution
    def relay():
        return rpc.rpc_async("worker1", fail)

    def main():
        return rpc.rpc_sync("worker1", relay, timeout=5.0)
raises: boom
backends: [torch-rpc]
bugs:
  - introduced: 1.9.0
    fixed: 1.10.0
    python: "3.9"
    requires: [numpy<2]
    symptom:
      kind: error
      stage: run
      message: RPC ran for more than set timeout
