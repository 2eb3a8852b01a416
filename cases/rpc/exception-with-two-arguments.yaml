title: A remote exception whose constructor takes two arguments is replaced by a TypeError
source: https://github.com/pytorch/pytorch/pull/87224
notes: The fix keeps the original message, in a RuntimeError, and not the original type.
model:
  rpc: |
    from torch.distributed import rpc

    class OverBudget(Exception):
        def __init__(self, used, limit):
            super().__init__(f"used {used} of {limit}")

    def spend():
        raise OverBudget(7, 5)

    def main():
        return rpc.rpc_sync("worker1", spend)
raises: used 7 of 5
backends: [torch-rpc]
bugs:
  - last_seen: 1.10.0
    fixed: 2.5.1
    python: "3.9"
    requires: [numpy<2]
    symptom:
      kind: error
      stage: run
      message: "missing 1 required positional argument: 'limit'"
