"""Importing a backend, and telling a missing one from a broken one."""

from __future__ import annotations

import functools
import importlib
import importlib.util
import sys
import traceback
from dataclasses import dataclass
from typing import Any

from harness.catalog import BACKENDS, distributions

# For these, `__version__` is right even in a source build with no metadata. For others it is missing or wrong.
_SELF_REPORTING = {
    "onnx": ("onnx",),
    "onnxruntime": ("onnxruntime",),
    "torch": ("torch",),
    "tensorrt-rtx": ("tensorrt_rtx",),
    "tensorrt": ("tensorrt",),
}


@dataclass(frozen=True)
class Loaded:
    module: Any = None
    missing: str | None = None
    broken: str | None = None


_loaded: dict[str, Loaded] = {}


def load(name: str, warm: bool = False) -> Loaded:
    if name not in _loaded:
        _loaded[name] = _import(name, warm)
    return _loaded[name]


def _import(name: str, warm: bool) -> Loaded:
    backend = BACKENDS[name]
    try:
        for either in (*backend.modules, "numpy"):
            if not any(importlib.util.find_spec(module) for module in either.split("|")):
                return Loaded(missing=either.split("|")[-1])
        module = importlib.import_module(backend.module)
    except Exception:
        return Loaded(broken=traceback.format_exc(limit=-2).strip())
    if warm:
        for package in backend.packages:
            version_of(package)
        try:
            getattr(module, "warm", lambda: None)()
        except Exception:  # warming only saves time: what is really broken fails again in the job
            traceback.print_exc()
    return Loaded(module)


@functools.cache
def version_of(package: str) -> str | None:
    for module in _SELF_REPORTING.get(package, ()):
        if version := getattr(sys.modules.get(module), "__version__", None):
            return str(version)
    from importlib import metadata

    for name in distributions(package):
        try:
            return metadata.version(name)
        except metadata.PackageNotFoundError:
            continue
    version = getattr(sys.modules.get(package.replace("-", "_")), "__version__", None)
    return str(version) if version else None
