"""tract, one stage at a time, so that a failure says which.

Tensors go through the C API. The Python wrappers label every output float32 before 0.23, and turn a scalar input into
shape [1] up to 0.23.7.
"""

from __future__ import annotations

import ctypes
import importlib
import inspect
import json
import math
from typing import Any

import numpy as np
import tract

from harness.api import CannotJudge, Job, Runner, Unsupported
from harness.backend_kit.names import in_binary
from harness.wire.values import Array, by_place, dtype_name

# TDim is tract's own type for sizes, which no model asks for.
UNSUPPORTED = (
    r"(?i)unimplemented|not (yet )?implemented|unsupported|not supported|does not support(?! TDim)|only supports?"
    r"|Unknown DatumType|shape input is variable|Assumes known dimension on working axes|square of symbols"
)

_api: Any = tract if hasattr(tract, "lib") else importlib.import_module("tract.bindings")
_Tensor = getattr(tract, "Tensor", None) or tract.Value
_create, _inspect = next(
    (getattr(_api.lib, create), getattr(_api.lib, inspect))
    for create, inspect in [
        ("tract_tensor_from_bytes", "tract_tensor_as_bytes"),  # from 0.23
        ("tract_value_from_bytes", "tract_value_as_bytes"),  # from 0.20.18
        ("tract_value_create", "tract_value_inspect"),
    ]
    if hasattr(_api.lib, create)
)
_CODES = {
    "bool": 0x01,
    **{f"uint{8 * size}": 0x10 + size for size in (1, 2, 4, 8)},
    **{f"int{8 * size}": 0x20 + size for size in (1, 2, 4, 8)},
    **{f"float{8 * size}": 0x30 + size for size in (2, 4, 8)},
}
_NAMES = {code: name for name, code in _CODES.items()}


def build(job: Job) -> Runner:
    job.refuse_overrides()
    loader = tract.onnx()
    model = (loader.load if hasattr(loader, "load") else loader.model_for_path)(job.model_path())
    for index, fact in enumerate(job.options.get("input_facts", [])):
        model.set_input_fact(index, fact)
    if job.options.get("clear_output_facts"):
        for index in range(model.output_count()):
            model.set_output_fact(index, None)
    runnable, ops = _optimize(job, model)
    if ops is not None:
        job.check_ops(ops, in_binary(tract, "*.[sd][oy]*", end=b""))  # Rust does not end its strings

    def call(inputs: dict[str, Any]) -> Any:
        # By position: tract names an output after its node, not after the graph's output.
        outputs = runnable.run([_to_tract(inputs[name]) for name in job.input_names])
        return by_place(job.output_names, map(_from_tract, outputs))

    return call


def _optimize(job: Job, model: Any) -> tuple[Any, list[str] | None]:
    until = job.options.get("until")
    if until and not hasattr(model, "into_typed"):
        raise CannotJudge("this release of tract cannot run a model that it has not optimized")
    if not hasattr(model, "analyse"):  # 0.19.0 does everything in one call
        job.stage(None)
        return model.into_optimized().into_runnable(), None
    job.stage("analyse")
    model.analyse()
    job.stage("declutter")
    if hasattr(model, "into_model"):  # from 0.23: it types and declutters, and into_runnable optimizes
        model = model.into_model()
        job.stage("optimize")
        runnable = model.into_runnable()
        return runnable, _ops(job, runnable)
    model = model.into_typed()
    if until != "typed":
        model.declutter()
    job.stage("optimize")
    if not until:
        model.optimize()
    ops = _ops(job, model)
    return model.into_runnable(), ops


def _ops(job: Job, model: Any) -> list[str] | None:
    if not job.wants_ops:
        return None
    nothing = [None] * len(inspect.signature(model.profile_json).parameters)  # inputs, and in 0.22 initial states
    return [node["op_name"] for node in json.loads(model.profile_json(*nothing))["nodes"]]


def _to_tract(array: Array) -> Any:
    if not isinstance(array, np.ndarray) or dtype_name(array) not in _CODES:
        kind = dtype_name(array) if isinstance(array, np.ndarray) else type(array).__name__
        raise Unsupported(f"tract's API takes no {kind} input")
    pointer, shape = ctypes.c_void_p(), (ctypes.c_size_t * array.ndim)(*array.shape)
    flat = np.ascontiguousarray(array)
    data = ctypes.c_void_p(flat.ctypes.data)
    _api.check(_create(_CODES[dtype_name(array)], ctypes.c_size_t(array.ndim), shape, data, ctypes.byref(pointer)))
    return _Tensor(pointer)


def _from_tract(tensor: Any) -> Array:
    code, rank, data = ctypes.c_uint32(), ctypes.c_size_t(), ctypes.c_void_p()
    sizes = ctypes.POINTER(ctypes.c_size_t)()
    _api.check(_inspect(tensor.ptr, *map(ctypes.byref, (code, rank, sizes, data))))
    if code.value not in _NAMES:
        raise Unsupported(f"tract's API gives no output of type {code.value:#x}")
    shape, dtype = [sizes[axis] for axis in range(rank.value)], np.dtype(_NAMES[code.value])
    size = math.prod(shape) * dtype.itemsize
    return np.frombuffer(ctypes.string_at(data, size) if size else b"", dtype).reshape(shape)
