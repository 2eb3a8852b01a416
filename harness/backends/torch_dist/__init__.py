"""torch.distributed: collectives, DDP, FSDP and DTensor, on real ranks."""

from harness.api import Backend

BACKEND = Backend(
    takes=["dist"],
    packages=["torch"],
    also_called={"torch.distributed": "torch-dist"},
    imports=["torch"],
    timeout=120,
    gpu="asked",
    companions=["setuptools"],  # old torch imports it without declaring it
    self_reporting=["torch"],
    extra="torch",
)
