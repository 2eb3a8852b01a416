"""Our operators: those that onnx's evaluator lacks, gets wrong, is slow at, or computes in float32 only."""

from __future__ import annotations

from typing import Any, Callable

import numpy as np
import onnx

from harness.backends.onnx_reference.operators import (  # noqa: F401  # they register themselves
    activations,
    attention,
    blocks,
    control,
    indexing,
    normalization,
    products,
    quantized,
    recurrent,
    sampling,
    windows,
)
from harness.backends.onnx_reference.operators.registry import OPERATORS, shipped, signature_of


def implementation(
    node: onnx.NodeProto, domain: str, opsets: dict[str, int], subgraph: Callable[[onnx.GraphProto], Any]
) -> Callable[[list[Any], dict[str, Any]], Any]:
    """Ours, if it takes every input and attribute that the node has. Otherwise onnx's, if there is one."""
    ours, name = OPERATORS.get((domain, node.op_type)), f"{domain}.{node.op_type}".lstrip(".")
    if ours is None or domain not in opsets:
        theirs = shipped(node, opsets)
        return lambda inputs, _: theirs(inputs)
    signature, inputs, outputs = signature_of(ours), _count(node.input), _count(node.output)
    keywords = {each.name: subgraph(each.g) if each.HasField("g") else _value(each) for each in node.attribute}
    context = {"opset": opsets[domain], "outputs": outputs, "scope": None}
    keywords = {**{key: value for key, value in context.items() if key in signature.parameters}, **keywords}
    try:
        signature.bind(*range(inputs), **keywords)
    except TypeError as error:
        if not onnx.defs.has(node.op_type, domain):
            raise NotImplementedError(f"this use of {name} is not implemented: {error}") from None
        theirs = shipped(node, opsets)
        return lambda inputs, _: theirs(inputs)

    def run(operands: list[Any], scope: dict[str, Any]) -> Any:
        try:
            made = ours(*operands[:inputs], **({**keywords, "scope": scope} if "scope" in keywords else keywords))
        except NotImplementedError as error:
            raise NotImplementedError(f"{name}: {error}") from None
        if made is NotImplemented:
            return shipped(node, opsets)(operands)
        made = made if isinstance(made, tuple) else (made,)
        if outputs > len(made) or any(edge and value is NotImplemented for edge, value in zip(node.output, made)):
            raise NotImplementedError(f"{name}: one of the node's optional outputs is not implemented")
        return [np.asarray(value) if isinstance(value, np.generic) else value for value in made]

    return run


def _count(names: Any) -> int:
    """Without the omitted ones at the end."""
    return max((index + 1 for index, name in enumerate(names) if name), default=0)


def _value(attribute: onnx.AttributeProto) -> Any:
    if attribute.type == attribute.STRINGS:
        return [each.decode() for each in attribute.strings]
    return attribute.s.decode() if attribute.type == attribute.STRING else onnx.helper.get_attribute_value(attribute)
