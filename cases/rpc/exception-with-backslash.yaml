title: A remote exception with a backslash in its message is replaced by a UnicodeDecodeError
notes: >-
  No public report was found. The caller decodes the message as Python escapes, which also garbles any
  text outside ASCII.
tags: [unreported]
model:
  rpc: |
    from torch.distributed import rpc

    def load(path):
        raise ValueError(f"no checkpoint in {path}")

    def main():
        return rpc.rpc_sync("worker1", load, args=(r"runs\unet",))
raises: 'no checkpoint in runs\\unet'
backends: [torch-rpc]
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: error
      stage: run
      message: "'unicodeescape' codec can't decode"
