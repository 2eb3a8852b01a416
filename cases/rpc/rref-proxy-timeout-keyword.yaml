title: A method called through an RRef proxy cannot be given a keyword argument named timeout
notes: No public report was found. The keyword collides with a parameter of the proxy's own helper.
tags: [unreported]
model:
  rpc: |
    import queue

    from torch.distributed import rpc

    def main(x):
        mailbox = rpc.remote("worker1", queue.Queue)
        mailbox.rpc_sync().put(x)
        return mailbox.rpc_sync().get(timeout=1.0)
inputs:
  x: [1.0, 2.0]
expect:
  "0": [1.0, 2.0]
backends: [torch-rpc]
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: error
      stage: run
      message: _invoke_rpc\(\) got multiple values for argument 'timeout'
