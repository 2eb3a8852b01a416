"""Torch-TensorRT in a user's script. Its engines need a GPU, so the script is given the model itself in their place."""

from __future__ import annotations

import contextlib
import dataclasses
import sys
from collections.abc import Iterator
from typing import Any

from harness.api import Intercepted, Recorder
from harness.wire.values import leaves, map_leaves

_NOT_OF_THE_NETWORK = ("device", "debug", "timing_cache_path", "use_python_runtime", "engine_cache_dir", "dryrun")
_RENAMED = {"truncate_long_and_double": "truncate_double"}
_AS_A_BACKEND = ("tensorrt", "torch_tensorrt")


@contextlib.contextmanager
def _importing() -> Iterator[None]:
    from harness.backends.torch_tensorrt import old_releases, without_gpu

    with old_releases.importing(), without_gpu.importing():
        yield


def watch(recorder: Recorder) -> None:
    recorder.imports.around("torch_tensorrt", _importing)

    def standing_in(model: Any, settings: dict[str, Any]) -> tuple[Any, Any]:
        handed = recorder.torch(model).taken_by("torch-tensorrt", _options(settings), "graph")
        handed.is_stand_in = True
        if any("32" not in str(each) for each in settings.get("enabled_precisions", ())):
            handed.lose("`enabled_precisions`: the network has the model's own types")
        if settings.get("ir") in ("ts", "torchscript"):
            handed.lose("the TorchScript frontend")
        stand_in = sys.modules["torch"].nn.Module()
        stand_in.forward = handed.follow(lambda *args, **kwargs: handed.model.eager(*args, **kwargs))
        return handed, stand_in

    @recorder.wrap("torch_tensorrt:compile", "torch_tensorrt.dynamo:compile")
    def compile_(call: Intercepted) -> Any:
        given = call.given
        handed, stand_in = standing_in(call.first, call.options())
        inputs = given.get("arg_inputs") or given.get("inputs")
        if inputs is not None:
            _take_inputs(
                handed, inputs if isinstance(inputs, (list, tuple)) else [inputs], given.get("kwarg_inputs") or {}
            )
        handed.save()
        return stand_in

    @recorder.wrap("torch:compile", when=lambda call: call.args and call.kwargs.get("backend") in _AS_A_BACKEND)
    def as_a_backend(call: Intercepted) -> Any:
        handed, stand_in = standing_in(call.first, call.kwargs.get("options") or {})
        handed.lose("torch.compile's own tracing: the case exports the model")
        return stand_in


def _options(settings: dict[str, Any]) -> dict[str, Any]:
    """The real `compile()` partitions, unless all must be converted."""
    known = {field.name for field in dataclasses.fields(sys.modules["torch_tensorrt"].dynamo.CompilationSettings)}
    known -= {*_NOT_OF_THE_NETWORK, "enabled_precisions"}
    options = {_RENAMED.get(name, name): value for name, value in settings.items() if _RENAMED.get(name, name) in known}
    if left := options.pop("torch_executed_ops", None):
        options["torch_executed_ops"] = [op if isinstance(op, str) else f"torch.ops.{op}" for op in left]
    return options if options.get("require_full_compilation") else {**options, "partition": True}


def _take_inputs(handed: Any, args: Any, kwargs: dict[str, Any]) -> None:
    """An `Input` gives a range of sizes, and no values."""
    torch, named = sys.modules["torch"], handed.model.named(args, kwargs)[0]
    dims: dict[str, tuple[int, int, int]] = {}
    axes: dict[str, dict[int, str]] = {}
    specs = {path: each for path, each in leaves(named).items() if hasattr(each, "shape_mode")}
    for path, spec in specs.items():
        ranges = (
            zip(*(spec.shape[f"{end}_shape"] for end in ("min", "opt", "max"))) if isinstance(spec.shape, dict) else ()
        )
        for axis, sizes in enumerate(ranges):
            if sizes[0] < sizes[2]:
                name = next((name for name, other in dims.items() if other == sizes), f"n{len(dims) or ''}")
                dims[name], axes.setdefault(path, {})[axis] = sizes, name

    def example(path: str, value: Any) -> Any:
        if path not in specs:
            return value
        shape = list(value.shape["opt_shape"] if isinstance(value.shape, dict) else value.shape)
        for axis, name in axes.get(path, {}).items():  # an exporter takes a size of 0 or 1 for a constant
            shape[axis] = shape[axis] if shape[axis] > 1 else dims[name][2]
        dtype = value.dtype.to(torch.dtype, use_default=True)
        return torch.randn(shape).to(dtype) if dtype.is_floating_point else torch.randint(2, shape).to(dtype)

    if specs or not handed.calls:
        values = [map_leaves(example, value, name) for name, value in named.items()]
        is_exported = bool(handed.calls)
        if dims or not is_exported:
            handed.example(values[: len(args)], dict(zip(kwargs, values[len(args) :])))
        handed.fixed_sizes = (dims, axes) if dims else None
