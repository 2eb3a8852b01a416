"""torch.compile with Inductor."""

from harness.backend_kit.cores import THREADS, on_torch_threads
from harness.backend_kit.families import torch_backend

BACKEND = torch_backend(
    also_called={"torch.compile": "inductor", "torchinductor": "inductor"},
    options={"backend": str, "max_graphs": int, "may_stay_eager": bool, "threads": THREADS},
    as_shipped=lambda options: {"fullgraph": False, **on_torch_threads(options)},
    dynamic_options={"dynamic": True},
    open_options=True,
    route_options=["backend"],
    timeout=900,
)
