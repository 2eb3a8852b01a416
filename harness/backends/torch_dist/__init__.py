"""torch.distributed: collectives, DDP, FSDP and DTensor, on real ranks."""

from harness.backend_kit.families import torch_backend

BACKEND = torch_backend(takes=["dist"], also_called={"torch.distributed": "torch-dist"}, timeout=120)
