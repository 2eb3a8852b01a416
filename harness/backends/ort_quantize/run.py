"""onnxruntime's quantizer. Static quantization calibrates on the case's own calls."""

from __future__ import annotations

import functools
import inspect
import re
from collections.abc import Iterator
from typing import Any

import onnx
from onnxruntime import quantization

from harness.api import Artifact, CannotJudge, Job, NotDone
from harness.backend_kit import onnx_models
from harness.backend_kit.names import in_binary, refuse_unknown
from harness.backends.ort_quantize import ENUMS, nbits

_QUANTIZED = re.compile(r"Quantize|Dequantize|Integer|NBits|^Q[A-Z]")


class _Reader(quantization.CalibrationDataReader):  # type: ignore[misc]
    def __init__(self, calls: list[dict[str, Any]]) -> None:
        self._left = iter(calls)

    def get_next(self) -> dict[str, Any] | None:
        return next(self._left, None)


def _keywords(job: Job, model: Any, function: Any, given: dict[str, Any]) -> dict[str, Any]:
    options = dict(given)
    refuse_unknown(function.__name__, options, list(inspect.signature(function).parameters))
    for name in set(ENUMS) & set(options):
        members = getattr(quantization, ENUMS[name]).__members__
        refuse_unknown(name, [str(options[name])], members)
        options[name] = members[options[name]]
    for name in {"nodes_to_quantize", "nodes_to_include", "nodes_to_exclude"} & set(options):
        refuse_unknown(name, options[name] or (), [node.name for graph in _graphs(model.graph) for node in graph.node])
    ops = options.get("op_types_to_quantize") or ()
    refuse_unknown("op_types_to_quantize", ops, (), lambda op: onnx_models.is_op(job, op))
    is_read = in_binary(quantization, "*.py", end=b'"')
    refuse_unknown("extra_options", options.get("extra_options") or (), (), lambda key: is_read(f'"{key}'))
    return options


def _quantized_nodes(model: Any) -> int:
    return sum(bool(_QUANTIZED.search(op)) for op in onnx_models.op_types(model.SerializeToString()))


def transform(job: Job) -> Artifact:
    model, options = job.onnx_model(), dict(job.options)
    mode = options.pop("mode", "dynamic")
    onnx.save(model, "given.onnx")  # it writes files beside its input
    if mode == "nbits":
        _quantize_weights(job, model, options)
    else:
        function = getattr(quantization, f"quantize_{mode}", None)
        if function is None:
            raise CannotJudge("this release of onnxruntime has no such quantizer")
        keywords = _keywords(job, model, function, options)
        job.stage("convert")
        function("given.onnx", "quantized.onnx", *[_Reader(job.calls)] * (mode == "static"), **keywords)
    quantized = onnx.load("quantized.onnx")
    if _quantized_nodes(quantized) <= _quantized_nodes(model):
        raise NotDone("the quantizer quantized nothing")
    if mode == "nbits":
        steps = nbits.steps(node for graph in _graphs(quantized.graph) for node in graph.node)
    else:
        clips = options.get("calibrate_method", "MinMax") != "MinMax"
        steps = _steps(quantized, halves=bool(options.get("reduce_range")), clips=clips)
    return Artifact("onnx", quantized.SerializeToString(), steps=steps)


def _quantize_weights(job: Job, model: Any, options: dict[str, Any]) -> None:
    module, kind = nbits.quantizer()
    checked = functools.partial(_keywords, job, model)
    keywords = checked(kind, options)
    if "algo_config" in keywords:
        keywords["algo_config"] = nbits.config(module, keywords["algo_config"], checked, _Reader(job.calls))
    for name, usual in (("block_size", 128), ("is_symmetric", False)):  # the first releases have no defaults
        keywords.setdefault(name, usual)
    job.stage("convert")
    quantizer = kind(onnx.load("given.onnx"), **keywords)
    quantizer.process()
    quantizer.model.save_model_to_file("quantized.onnx")


def _steps(model: Any, halves: bool, clips: bool) -> dict[str, dict[str, Any]]:
    """The quantizer names a scale and a zero point after their tensor. A bias, in int32, loses next to nothing."""
    steps = {}
    for graph in _graphs(model.graph):
        constants = {each.name: each for each in graph.initializer}
        for name in [*constants, *(name for node in graph.node for name in node.output)]:
            tensor, zero = name[: -len("_scale")], constants.get(name[: -len("_scale")] + "_zero_point")
            kind = onnx.TensorProto.DataType.Name(zero.data_type) if zero else "UINT8"
            if name.endswith("_scale") and kind != "INT32" and (zero or name not in constants):
                bits = 4 if "FLOAT8" in kind else int(kind.partition("INT")[2])
                step: dict[str, Any] = {"levels": 2 ** (bits - halves) - 2}
                steps[tensor] = step
                if zero:
                    scale, point = (onnx.numpy_helper.to_array(each).astype(float) for each in (constants[name], zero))
                    low, step["scale"] = -(2 ** (bits - 1)) * kind.startswith("INT"), float(scale.max(initial=0))
                    if clips and scale.size == 1:
                        step["limits"] = [((level - point) * scale).item() for level in (low, low + 2**bits - 1)]
    return steps


def _graphs(graph: Any) -> Iterator[Any]:
    yield graph
    for node in graph.node:
        yield from (inner for each in node.attribute if each.HasField("g") for inner in _graphs(each.g))
