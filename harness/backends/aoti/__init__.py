"""AOTInductor."""

from harness.api import Backend

BACKEND = Backend(
    takes=["torch"],
    packages=["torch"],
    also_called={"aotinductor": "aoti"},
    imports=["torch"],
    open_options=True,
    timeout=900,
    gpu="asked",
    companions=["setuptools"],  # old torch imports it without declaring it
    self_reporting=["torch"],
    extra="torch",
)
