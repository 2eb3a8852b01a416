"""IREE's ONNX importer, its compiler for the CPU, and its runtime."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import Any

from harness.api import Backend
from harness.backend_kit.cores import THREADS, on_every_core

_DEMOTES = "iree-input-demote-f64-to-f32"
_FLAGS = {
    "iree-llvmcpu-target-cpu": "generic",
    _DEMOTES: "false",  # some releases do so unasked
    "mlir-disable-threading": "true",
}


def flags_of(options: Mapping[str, Any], dtypes: Collection[str | None]) -> list[str]:
    """`dtypes` are those of the inputs and outputs. A module that demotes would neither take nor give float64."""
    keeps = options.get("keep_float64", True) or "float64" in dtypes or "complex128" in dtypes
    usual = {name: value for name, value in _FLAGS.items() if keeps or name != _DEMOTES}
    asked = {name.lstrip("-"): value for name, value in options.get("flags", {}).items()}
    return [f"--{name}={value}" for name, value in {**usual, **asked}.items()]


def driver_of(options: Mapping[str, Any]) -> tuple[str, list[str]]:
    """The runtime's driver, and its flags."""
    threads = options.get("threads", 1)
    return ("local-task", [f"--task_topology_group_count={threads}"]) if threads > 1 else ("local-sync", [])


BACKEND = Backend(
    takes=["onnx"],
    packages=["iree-base-compiler", "iree-base-runtime"],
    imports=["iree.compiler", "iree.runtime", "onnx"],
    options={"flags": dict, "threads": THREADS, "keep_float64": bool},
    as_shipped=lambda options: {"keep_float64": False, **on_every_core(options)},
    route_options=["flags", "threads"],
    needs_seeding=False,
    stateless=True,
    companions=["onnx"],
    to_install=["iree-base-compiler", "iree-base-runtime", "onnx"],
    extra="iree",
)
