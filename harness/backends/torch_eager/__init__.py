"""PyTorch with no compiler: the oracle for Python models."""

from harness.api import Backend

BACKEND = Backend(
    takes=["torch", "rpc", "dist"],
    packages=["torch"],
    also_called={"pytorch": "torch", "libtorch": "torch"},
    imports=["torch"],
    timeout=300,
    gpu="asked",
    companions=["setuptools"],  # old torch imports it without declaring it
    self_reporting=["torch"],
    extra="torch",
)
