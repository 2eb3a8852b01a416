"""AOTInductor."""

from harness.backend_kit.cores import THREADS, on_torch_threads
from harness.backend_kit.families import torch_backend

BACKEND = torch_backend(
    also_called={"aotinductor": "aoti"},
    open_options=True,
    timeout=900,
    options={"threads": THREADS, "strict": bool},
    as_shipped=on_torch_threads,
)
