"""How an operator is written: as a function whose arguments are its inputs, and whose keywords are its attributes.

It may also take `opset`, the version of its domain, `outputs`, how many the node has, and `scope`, the values that its
subgraphs can read. It returns NotImplemented to leave a node to onnx's own operator.
"""

from __future__ import annotations

import functools
import inspect
from collections.abc import Sequence
from typing import Any, Callable, TypeVar

import numpy as np
import onnx
from onnx.reference import ReferenceEvaluator

from harness.backend_kit.onnx_outlines import array_of, is_marked
from harness.wire.values import dtype_name, map_arrays

MICROSOFT = "com.microsoft"
HALVES = ("float16", "bfloat16")
OPERATORS: dict[tuple[str, str], Callable[..., Any]] = {}

signature_of = functools.lru_cache(256)(inspect.signature)
_Function = TypeVar("_Function", bound=Callable[..., Any])


def operator(name: str, domain: str = "", in_float32: bool = True) -> Callable[[_Function], _Function]:
    """`in_float32`: half precision is computed in float32 and rounded once. numpy's own is slow, and overflows."""

    def register(function: _Function) -> _Function:
        @functools.wraps(function)
        def rounding_once(*inputs: Any, **attributes: Any) -> Any:
            first = next((x for x in inputs if x is not None and "float" in dtype_name(x)), None)
            outputs = function(*converted(inputs, HALVES, np.float32), **attributes)
            if first is None or dtype_name(first) not in HALVES:
                return outputs
            return converted(outputs, ["float32"], first.dtype)

        OPERATORS[domain, name] = rounding_once if in_float32 else function
        return function

    return register


def converted(value: Any, names: Sequence[str], dtype: Any) -> Any:
    """With each array of one of the named dtypes converted."""
    if isinstance(value, np.generic):
        value = np.asarray(value)
    return map_arrays(lambda array: array.astype(dtype) if dtype_name(array) in names else array, value)


def refuse(**features: Any) -> None:
    """Each keyword names an input or attribute, and is true if the node uses it in a way that is not implemented."""
    if used := [name for name, is_used in features.items() if is_used]:
        raise NotImplementedError(f"this use of {used[0]} is not implemented")


def shipped(node: onnx.NodeProto, opsets: dict[str, int]) -> Callable[[Sequence[Any]], Any]:
    """The node as onnx computes it."""
    names = list(node.input)
    # An older onnx expands an operator's function only in a graph that declares some input.
    graph = onnx.GraphProto(node=[node], input=[onnx.ValueInfoProto(name=" ")])
    graph.node[0].domain = "" if node.domain == "ai.onnx" else node.domain
    for attribute in graph.node[0].attribute:
        if is_marked(attribute.t):
            attribute.t.CopyFrom(onnx.numpy_helper.from_array(array_of(attribute.t)))
    evaluator, outputs = ReferenceEvaluator(graph, opsets), list(node.output)
    return lambda inputs: evaluator.run(outputs, dict(zip(names, inputs)))


def standard(op: str, opset: int, *inputs: Any, **attributes: Any) -> Any:
    """The first output of onnx's own operator."""
    names = ["" if value is None else str(index) for index, value in enumerate(inputs)]
    return shipped(onnx.helper.make_node(op, names, ["y"], **attributes), {"": opset})(inputs)[0]


def call(function: Callable[..., Any], *inputs: Any, **attributes: Any) -> Any:
    """For an operator that passes on attributes which it has not looked at."""
    try:
        signature_of(function).bind(*inputs, **attributes)
    except TypeError as error:
        raise NotImplementedError(f"this use is not implemented: {error}") from None
    return function(*inputs, **attributes)
