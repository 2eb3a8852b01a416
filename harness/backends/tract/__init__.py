"""tract."""

from harness.api import Backend

BACKEND = Backend(
    takes=["onnx"],
    packages=["tract"],
    imports=["tract"],
    options={"input_facts": list, "clear_output_facts": bool, "until": ("typed", "declutter")},
    shows_ops=True,
    witness=True,
    environ={"RUST_BACKTRACE": "0"},
    needs_seeding=False,
    wheels_for=["linux-x86_64", "macos-aarch64", "macos-x86_64"],
    stateless=True,
    extra="tract",
)
