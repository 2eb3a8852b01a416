"""TorchScript."""

from harness.backend_kit.cores import THREADS, on_torch_threads
from harness.backend_kit.families import torch_backend

BACKEND = torch_backend(
    also_called={"torch.jit": "torchscript"},
    open_options=True,
    shows_ops=True,
    options={"threads": THREADS, "trace": bool, "freeze": ("plain", "for_inference"), "reload": bool},
    as_shipped=on_torch_threads,
)
