"""ExecuTorch, with its own kernels or the XNNPACK delegate."""

from harness.backend_kit.cores import THREADS, on_every_core
from harness.backend_kit.families import torch_backend

BACKEND = torch_backend(
    packages=["executorch", "torch"],
    imports=["executorch", "torch"],
    options={
        "delegate": ("xnnpack", "none"),
        "to_edge": bool,
        "init_buffers": bool,
        "strict": bool,
        "threads": THREADS,
    },
    open_options=True,
    route_options=["delegate", "to_edge"],
    shows_ops=True,
    gpu="never",
    as_shipped=on_every_core,
    extra="executorch",
)
