"""PyTorch with no compiler: the oracle for Python models."""

from harness.api import Backend
from harness.backend_kit.cores import THREADS, on_torch_threads

BACKEND = Backend(
    takes=["torch", "rpc", "dist"],
    packages=["torch"],
    also_called={"pytorch": "torch", "libtorch": "torch"},
    imports=["torch"],
    options={"threads": THREADS},
    as_shipped=on_torch_threads,
    timeout=300,
    gpu="asked",
    companions=["setuptools"],  # old torch imports it without declaring it
    self_reporting=["torch"],
    extra="torch",
)
