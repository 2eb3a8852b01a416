"""TorchScript."""

from harness.backend_kit.families import torch_backend

BACKEND = torch_backend(also_called={"torch.jit": "torchscript"}, open_options=True, shows_ops=True)
