"""torch.compile with Inductor."""

from harness.api import Backend
from harness.backend_kit.cores import THREADS, on_torch_threads

BACKEND = Backend(
    takes=["torch"],
    packages=["torch"],
    also_called={"torch.compile": "inductor", "torchinductor": "inductor"},
    imports=["torch"],
    options={"backend": str, "max_graphs": int, "threads": THREADS},
    as_shipped=lambda options: {"fullgraph": False, **on_torch_threads(options)},
    open_options=True,
    route_options=["backend"],
    timeout=900,
    gpu="asked",
    companions=["setuptools"],  # old torch imports it without declaring it
    self_reporting=["torch"],
    extra="torch",
)
