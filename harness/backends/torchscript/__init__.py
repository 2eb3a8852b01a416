"""TorchScript."""

from harness.api import Backend
from harness.backend_kit.cores import THREADS, on_torch_threads

BACKEND = Backend(
    takes=["torch"],
    packages=["torch"],
    also_called={"torch.jit": "torchscript"},
    imports=["torch"],
    options={"threads": THREADS},
    as_shipped=on_torch_threads,
    open_options=True,
    shows_ops=True,
    timeout=300,
    gpu="asked",
    companions=["setuptools"],  # old torch imports it without declaring it
    self_reporting=["torch"],
    extra="torch",
)
