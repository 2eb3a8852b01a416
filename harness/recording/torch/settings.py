"""The settings of torch that a script has changed."""

from __future__ import annotations

import contextlib
import functools
import importlib.util
import os
import re
import sys
from collections.abc import Collection
from typing import Any
from unittest import mock

import torch

from harness.recording.torch import modes

_CONFIGS = ("_dynamo.config", "_functorch.config", "_export.config", "compiler.config", "fx.experimental._config")
_SWITCHES = {
    "torch.set_default_dtype({})": "get_default_dtype",
    "torch.set_float32_matmul_precision({})": "get_float32_matmul_precision",
    "torch.use_deterministic_algorithms({})": "are_deterministic_algorithms_enabled",
    "torch.set_anomaly_enabled({})": "is_anomaly_enabled",
    "torch._C._set_mkldnn_enabled({})": "_C._get_mkldnn_enabled",
    "torch.backends.cuda.enable_flash_sdp({})": "_C._get_flash_sdp_enabled",
    "torch.backends.cuda.enable_math_sdp({})": "_C._get_math_sdp_enabled",
    "torch.backends.mha.set_fastpath_enabled({})": "backends.mha.get_fastpath_enabled",
    "torch.jit.enable_onednn_fusion({})": "jit.onednn_fusion_enabled",
    "torch._C._jit_override_can_fuse_on_cpu({})": "_C._jit_can_fuse_on_cpu",
    "torch._C._jit_set_texpr_fuser_enabled({})": "_C._jit_texpr_fuser_enabled",
}
_ONLY_TALK = re.compile(r"(?i)log|debug|verbose|trace\.|cache_dir|visible_devices|telemetry|num_threads|repro_|warn")


class Settings:
    """Each is known by the statement that sets it, with `{}` for its value."""

    def __init__(self, recorder: Any, environ: dict[str, str]) -> None:
        self._recorder, self._environ = recorder, environ
        self._usual = _switches()
        self._configs = {**{f"torch.{name}": () for name in _CONFIGS}, **recorder.configs}
        for name in self._configs:
            recorder.imports.after(name, functools.partial(self._note_usual, name))

    def _note_usual(self, name: str, module: Any) -> None:
        if self.variables():  # the module reads them, so its usual values are those of a copy that does not
            with contextlib.suppress(Exception), mock.patch.dict(os.environ, self._environ, clear=True):
                spec: Any = importlib.util.spec_from_file_location(f"{name}_as_usual", module.__file__)
                other = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
                spec.loader.exec_module(other)
                module = other
        self._usual.update(_config(name, module, self._configs[name]))

    def variables(self) -> dict[str, str]:
        """Of the environment, which the script has set."""
        text = "".join(self._recorder.files.values())
        own = {name: value for name, value in os.environ.items() if self._environ.get(name) != value and name in text}
        return {name: value for name, value in own.items() if not _ONLY_TALK.search(name)}

    def changed(self, since: dict[str, Any] | None = None) -> dict[str, Any]:
        """What differs from the usual, or from those changes."""
        now, before = _switches(), {**self._usual, **(since or {})}
        for name, left_out in self._configs.items():
            now.update(_config(name, sys.modules[name], left_out) if name in sys.modules else {})
        return {key: value for key, value in now.items() if key in before and _differ(before[key], value)}


def _differ(before: Any, now: Any) -> bool:
    """An object that was copied, and has no equality of its own, is taken to be the same."""
    is_comparable = (
        isinstance(now, torch.dtype) or callable(now) or any("__eq__" in vars(each) for each in type(now).__mro__[:-1])
    )
    return bool(before != now) and (is_comparable or type(before) is not type(now))


def _switches() -> dict[str, Any]:
    found = {}
    for statement, getter in _SWITCHES.items():
        with contextlib.suppress(AttributeError):
            found[statement] = functools.reduce(getattr, getter.split("."), torch)()
    return found


def _config(name: str, module: Any, left_out: Collection[str]) -> dict[str, Any]:
    values = module.get_config_copy() if hasattr(module, "get_config_copy") else getattr(module, "_config", {})
    kept = (key for key in values if key not in left_out and key[0] != "_" and not _ONLY_TALK.search(key))
    return {f"{name}.{key} = {{}}": values[key] for key in kept}


def autocast_dtype() -> Any:
    if not hasattr(torch, "get_autocast_dtype"):
        return torch.get_autocast_cpu_dtype() if torch.is_autocast_cpu_enabled() else None
    return torch.get_autocast_dtype("cpu") if torch.is_autocast_enabled("cpu") else None


def contexts() -> list[str]:
    """Those that a call stands in, as the items of a `with`."""
    found = ["torch.inference_mode()"] if torch.is_inference_mode_enabled() else []
    found += [] if found or torch.is_grad_enabled() else ["torch.no_grad()"]
    return found + ([f'torch.autocast("cpu", dtype={dtype})'] if (dtype := autocast_dtype()) else [])


def for_the_process() -> dict[str, Any]:
    """The same as settings, for an exporter, which no `with` of a case can reach."""
    found: dict[str, Any] = {} if torch.is_grad_enabled() else {"torch.set_grad_enabled({})": False}
    dtype = autocast_dtype()
    return {**found, 'torch.autocast("cpu", dtype={}).__enter__()': dtype} if dtype else found


def out_of_reach() -> list[str]:
    """What a call stands in, and a case cannot hold."""
    engine = sys.modules.get("torch._dynamo.compiled_autograd")
    found = {
        "a dispatch mode": getattr(torch._C, "_len_torch_dispatch_stack", int)(),
        "a torch function mode": not all(map(modes.is_a_device, modes.stack())),
        "compiled autograd": getattr(engine, "compiled_autograd_enabled", False),
        "a process group": torch.distributed.is_available() and torch.distributed.is_initialized(),
    }
    return [f"{what} around the call" for what, is_on in found.items() if is_on]
