"""OpenVINO's ONNX and PyTorch frontends, and its CPU plugin."""

from __future__ import annotations

import contextlib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from harness import platforms
from harness.api import Backend
from harness.backend_kit.cores import THREADS, cores

PRECISION = "INFERENCE_PRECISION_HINT"
GROUP_SIZE = "DYNAMIC_QUANTIZATION_GROUP_SIZE"
THREAD_COUNT = "INFERENCE_NUM_THREADS"
_LOWER = {"bf16": "bfloat16", "f16": "float16"}
_TOLERANCES = {"bf16": {"float32": (1.6e-2, 1e-3)}, "f16": {"float32": (2e-3, 1e-3)}}  # those dtypes' own
_CPUINFO = Path("/proc/cpuinfo")


def config_of(options: Mapping[str, Any]) -> dict[str, str]:
    threads = {THREAD_COUNT: str(options["threads"])} if "threads" in options else {}
    return {PRECISION: options.get("precision", "f32"), **threads, **options.get("config", {})}


def _native_precision() -> str:
    """The CPU plugin's own rule. Asking the plugin would take a worker; a job checks that it complied."""
    features = ["asimdhp"] if platforms.here() == "macos-aarch64" else []
    with contextlib.suppress(OSError):
        features = _CPUINFO.read_text().split()
    return "bf16" if "avx512_bf16" in features else "f16" if "asimdhp" in features else "f32"


def _as_shipped(options: Mapping[str, Any]) -> dict[str, Any]:
    config = options.get("config", {})
    is_exact = config.get("EXECUTION_MODE_HINT") == "ACCURACY"
    precision, threads = config.get(PRECISION, "f32" if is_exact else _native_precision()), config.get(THREAD_COUNT, "")
    lowered = {"precision": precision} if precision in _LOWER else {}
    count = int(threads) if threads.isdecimal() and int(threads) else cores()
    return {**lowered, "threads": min(count, THREADS[-1])}  # even 1, so that it is called as users call it


def _rounds_like(options: Mapping[str, Any], ops: Sequence[str]) -> tuple[str, dict[str, Any]] | None:
    """Before a product with compressed weights it rounds the other operand to int8, in groups of 32."""
    config = options.get("config", {})
    is_off = config.get(GROUP_SIZE) == "0" or config.get("EXECUTION_MODE_HINT") == "ACCURACY"
    only_weights = "DequantizeLinear" in ops and "QuantizeLinear" not in ops and ("MatMul" in ops or "Gemm" in ops)
    may_round = ("MatMulNBits" in ops or only_weights) and not is_off
    return ("bfloat16", {"config": {**config, GROUP_SIZE: "0"}}) if may_round else None


BACKEND = Backend(
    takes=["onnx", "torch"],
    packages=["openvino"],
    imports=["openvino"],
    options={"config": dict, "trace": bool, "threads": THREADS, "precision": ("f32", *_LOWER)},
    as_shipped=_as_shipped,
    precision=lambda options: _LOWER.get(config_of(options)[PRECISION]),
    rounds_like=_rounds_like,
    skips_steps=True,
    tolerances=lambda options: _TOLERANCES.get(options.get("precision", "f32"), {}),
    shows_ops=True,
    route_options=["trace"],
    witness=True,
    needs_for={"torch": ["torch"]},
    stateless=True,
    extra="openvino",
)
