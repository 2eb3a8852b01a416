"""Lets Torch-TensorRT import and compile with no GPU.

Only questions about the device are answered. Nothing of TensorRT itself is replaced.
"""

from __future__ import annotations

import contextlib
import importlib
import operator
from collections.abc import Iterator
from typing import Any, Callable
from unittest import mock

import torch

from harness.backends.torch_tensorrt.engines import Engine
from harness.backends.torch_tensorrt.old_releases import without_cpp_runtime


@contextlib.contextmanager
def importing() -> Iterator[None]:
    torch.cuda.current_device = lambda: 0
    torch.cuda.get_device_capability = lambda *_: (8, 9)
    if not hasattr(torch._C, "_CudaDeviceProperties"):
        torch._C._CudaDeviceProperties = type("_CudaDeviceProperties", (), {})
    with without_cpp_runtime():  # it links against the driver
        yield


@contextlib.contextmanager
def compiling(build: Callable[[Any, list[Any], Any], Engine]) -> Iterator[None]:
    """Lets `compile()` lower and partition. `build` makes each part's engine."""
    compiler = importlib.import_module("torch_tensorrt.dynamo._compiler")
    answers: dict[str, Any] = {
        "convert_module": lambda module, inputs, settings, **_: build(module, inputs, settings),
        "to_torch_device": lambda _: torch.device("cpu"),
    }
    with mock.patch.multiple(compiler, **answers), mock.patch("torch.cuda.mem_get_info", lambda: (1, 1)):
        yield


def output_types(compiled: Any) -> list[tuple[str, list[int]]]:
    """As its engine says, for an output of one, and otherwise as the exported graph does."""

    def type_of(node: Any, module: Any) -> tuple[str, list[int]]:
        source, place = node.args if node.target is operator.getitem else (node, 0)
        part = module.get_submodule(source.target) if source.op == "call_module" else None
        if isinstance(part, Engine):
            return part.outputs[int(place)]
        if isinstance(part, torch.fx.GraphModule):
            return type_of(_results(part)[place], part)
        value = node.meta["val"]
        return str(value.dtype).replace("torch.", ""), [size if isinstance(size, int) else -1 for size in value.shape]

    return [type_of(node, compiled) for node in _results(compiled)]


def _results(module: Any) -> list[Any]:
    return list(torch.utils._pytree.tree_leaves(list(module.graph.nodes)[-1].args))
