"""torch.export."""

from harness.backend_kit.cores import THREADS, on_torch_threads
from harness.backend_kit.families import torch_backend

BACKEND = torch_backend(
    open_options=True,
    shows_ops=True,
    route_options=["strict"],
    gpu="never",
    options={"threads": THREADS, "reload": bool, "decompose": ("core", "functional"), "unflatten": bool},
    as_shipped=on_torch_threads,
)
