"""Lets a Torch-TensorRT from before 2.11 run on TensorRT-RTX and a newer torch, with a GPU or without one.

Only questions about the packaging are answered. Nothing of TensorRT itself is replaced.
"""

from __future__ import annotations

import contextlib
import functools
import importlib.metadata
import importlib.util
import inspect
import os
import sys
from typing import Any
from unittest import mock

import torch


def without_cpp_runtime() -> contextlib.AbstractContextManager[Any]:
    """Imported inside this, Torch-TensorRT runs its engines from Python."""
    is_file = os.path.isfile
    return mock.patch("os.path.isfile", lambda path: "libtorchtrt" not in str(path) and is_file(path))


def importing() -> contextlib.AbstractContextManager[Any]:
    """Such a release asks for plain TensorRT. Its C++ runtime links against that, and against the torch of its time."""
    try:
        release = tuple(map(int, importlib.metadata.version("torch-tensorrt").split(".")[:2]))
    except importlib.metadata.PackageNotFoundError:  # it is torch-tensorrt-rtx
        return contextlib.nullcontext()
    if importlib.util.find_spec("tensorrt"):
        return contextlib.nullcontext()
    os.environ["USE_TRT_RTX"] = "true"  # enough from 2.9 on
    rtx: Any = importlib.import_module("tensorrt_rtx")
    if release < (2, 9):
        rtx.tensorrt = rtx.tensorrt_rtx
        sys.modules["tensorrt"] = rtx
        program = torch.export.ExportedProgram
        if "check_guards" in inspect.signature(program.module).parameters:  # `compile()` trips on the node for them
            program.module = functools.partialmethod(program.module, check_guards=False)
    version = importlib.metadata.version
    mock.patch(
        "importlib.metadata.version", lambda name: version("tensorrt-rtx" if name == "tensorrt" else name)
    ).start()
    return without_cpp_runtime()
