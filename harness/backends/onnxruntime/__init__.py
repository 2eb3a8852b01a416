"""onnxruntime. With optimizations off it is an oracle too."""

from __future__ import annotations

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from harness.api import Backend
from harness.backend_kit.cores import on_every_core

LEVELS = {
    "none": "ORT_DISABLE_ALL",
    "basic": "ORT_ENABLE_BASIC",
    "extended": "ORT_ENABLE_EXTENDED",
    "all": "ORT_ENABLE_ALL",
}
PROVIDERS = {"cpu": "CPUExecutionProvider", "cuda": "CUDAExecutionProvider", "tensorrt": "TensorrtExecutionProvider"}
_ON_NVIDIA = (PROVIDERS["cuda"], PROVIDERS["tensorrt"], "NvTensorRTRTXExecutionProvider")


def _provider(text: str) -> str:
    """Which providers exist depends on the release, so the worker checks the name."""
    word = text.strip()
    for short, full in PROVIDERS.items():
        if word.lower() in (short, full.lower()):
            return short
    if not re.fullmatch(r"\w+ExecutionProvider", word):
        short_names = ", ".join(PROVIDERS)
        raise ValueError(f"unknown provider {text!r}; expected {short_names} or a name like XnnpackExecutionProvider")
    return word


def provider_of(options: Mapping[str, Any], device: str = "cpu") -> str:
    name = str(options.get("provider", device))
    return PROVIDERS.get(name, name)


def needs_gpu(provider: str) -> bool:
    return provider in _ON_NVIDIA


BACKEND = Backend(
    takes=["onnx"],
    packages=["onnxruntime"],
    also_called={"ort": "onnxruntime"},
    imports=["onnxruntime"],
    options={
        "level": tuple(LEVELS),
        "disable": list,
        "profile": bool,
        "reload": ("onnx", "ort"),
        "provider": _provider,
        "provider_options": dict,
        "custom_ops": Path,
        "threads": int,
        "config": dict,
    },
    as_shipped=on_every_core,
    shows_ops=True,
    route_options=["level", "provider", "provider_options"],
    gpu="asked",
    on_cpu=lambda options: not needs_gpu(provider_of(options, "cuda")),
    on_gpu=lambda options: needs_gpu(provider_of(options)),
    environ={"ORT_DISABLE_TELEMETRY": "1"},  # 1.32 starts a telemetry thread at import
    needs_seeding=False,
    aliases={"onnxruntime-gpu": "onnxruntime"},
    self_reporting=["onnxruntime"],
    stateless=True,
    extra="onnxruntime",
)
