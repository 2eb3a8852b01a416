"""torch.compile with Inductor."""

from harness.api import Backend

BACKEND = Backend(
    takes=["torch"],
    packages=["torch"],
    also_called={"torch.compile": "inductor", "torchinductor": "inductor"},
    imports=["torch"],
    options={"backend": str, "max_graphs": int},
    open_options=True,
    route_options=["backend"],
    timeout=900,
    gpu="asked",
    companions=["setuptools"],  # old torch imports it without declaring it
    self_reporting=["torch"],
    extra="torch",
)
