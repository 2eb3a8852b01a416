"""torch.distributed.rpc, with real ranks on loopback."""

from harness.backend_kit.families import torch_backend

BACKEND = torch_backend(takes=["rpc"], options={"world_size": range(1, 17)}, open_options=True, timeout=120)
