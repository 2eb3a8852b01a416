"""PyTorch with no compiler: the oracle for Python models."""

from harness.backend_kit.cores import THREADS, on_torch_threads
from harness.backend_kit.families import torch_backend

BACKEND = torch_backend(
    takes=["torch", "rpc", "dist"],
    also_called={"pytorch": "torch", "libtorch": "torch"},
    options={"threads": THREADS},
    as_shipped=on_torch_threads,
)
