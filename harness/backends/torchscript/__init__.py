"""TorchScript."""

from harness.api import Backend

BACKEND = Backend(
    takes=["torch"],
    packages=["torch"],
    also_called={"torch.jit": "torchscript"},
    imports=["torch"],
    open_options=True,
    shows_ops=True,
    timeout=300,
    gpu="asked",
    companions=["setuptools"],  # old torch imports it without declaring it
    self_reporting=["torch"],
    extra="torch",
)
