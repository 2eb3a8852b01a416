"""IREE's ONNX importer, its compiler for the CPU, and its runtime."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from harness.api import Backend

_FLAGS = {
    "iree-llvmcpu-target-cpu": "generic",
    "iree-input-demote-f64-to-f32": "false",  # some releases do so unasked
    "mlir-disable-threading": "true",
}


def flags_of(options: Mapping[str, Any]) -> list[str]:
    asked = {name.lstrip("-"): value for name, value in options.get("flags", {}).items()}
    return [f"--{name}={value}" for name, value in {**_FLAGS, **asked}.items()]


BACKEND = Backend(
    takes=["onnx"],
    packages=["iree-base-compiler", "iree-base-runtime"],
    imports=["iree.compiler", "iree.runtime", "onnx"],
    options={"flags": dict},
    route_options=["flags"],
    needs_seeding=False,
    stateless=True,
    companions=["onnx"],
    to_install=["iree-base-compiler", "iree-base-runtime", "onnx"],
    extra="iree",
)
