"""A known case, made more like another graph. If it then passes, its bug needs what that graph lacks."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

from harness.case import dtypes
from harness.case.types import Call, Case
from harness.known.likeness import (
    is_swapped,
    other_constants,
    other_dtypes,
    other_exponent,
    other_switches,
    other_values,
)
from harness.known.operators import SPECIAL_VALUES, Operator
from harness.known.patterns import Match
from harness.models.onnx import protos
from harness.models.onnx.edits import refill, value_info
from harness.wire.values import value_dtype

_Pairs = list[tuple[Operator, Operator]]
Variation = tuple[str, Case]
"""What the case lost, in words, and the case without it. It has no golden, and may be invalid."""


def variations(case: Case, match: Match) -> Iterator[Variation]:
    """Each has one trait of the matched graph."""
    for vary in (_attributes, _operand_order, _exponents, _dtypes, _values, _constants, _opset):
        yield from vary(case, list(match.pairs.items()))


def _attributes(case: Case, pairs: _Pairs) -> Iterator[Variation]:
    switches = {known: other_switches(known, found) for known, found in pairs}
    for name in dict.fromkeys(name for changes in switches.values() for name in changes):
        proto = protos.proto_of(case.model)
        for known, value in ((known, changes[name]) for known, changes in switches.items() if name in changes):
            node = proto.graph.node[known.tops[0]]
            refill(node.attribute, (each for each in node.attribute if each.name != name))
            node.attribute.extend([] if value is None else [helper.make_attribute(name, value)])
        yield f"another {name}", _with(case, proto, {})


def _operand_order(case: Case, pairs: _Pairs) -> Iterator[Variation]:
    if swapped := [known for known, found in pairs if is_swapped(known, found)]:
        proto = protos.proto_of(case.model)
        for node in (proto.graph.node[known.tops[0]] for known in swapped):
            refill(node.input, list(node.input)[::-1])
        yield "the operands in the other order", _with(case, proto, {})


def _exponents(case: Case, pairs: _Pairs) -> Iterator[Variation]:
    if exponents := {known.uses[1]: value for known, found in pairs if (value := other_exponent(known, found))}:
        proto = protos.proto_of(case.model)
        for tensor in (each for each in proto.graph.initializer if each.name in exponents):
            array = np.full_like(numpy_helper.to_array(tensor), exponents[tensor.name][0])
            tensor.CopyFrom(numpy_helper.from_array(array, tensor.name))
        yield "another exponent", _with(case, proto, {})


def _dtypes(case: Case, pairs: _Pairs) -> Iterator[Variation]:
    if retyped := {known.uses[n]: both for known, found in pairs for n, both in other_dtypes(known, found).items()}:
        yield next(iter(retyped.values()))[0], _retyped(case, {edge: new for edge, (_, new) in retyped.items()})


def _values(case: Case, pairs: _Pairs) -> Iterator[Variation]:
    for edge, special in dict.fromkeys(each for pair in pairs for each in other_values(*pair)):
        calls = [Call(call.inputs | {edge: _without(special, call.inputs[edge])}) for call in case.calls]
        yield special, replace(case, calls=tuple(calls))


def _constants(case: Case, pairs: _Pairs) -> Iterator[Variation]:
    for edge in dict.fromkeys(edge for pair in pairs for edge in other_constants(*pair)):
        if edge in case.model.signature.inputs:
            yield "an input where this has a constant", _as_constant(case, edge)
        elif edge not in case.model.signature.overridable:
            yield from (("a constant where this has an input", each) for each in _as_input(case, edge))


def _opset(case: Case, pairs: _Pairs) -> Iterator[Variation]:
    versions = [(known.version, found.version) for known, found in pairs if known.version and found.version]
    if any(own != other for own, other in versions):
        proto = protos.proto_of(case.model)
        for opset in (each for each in proto.opset_import if not each.domain):
            opset.version = max(other for _, other in versions)
        yield "another opset", _with(case, proto, {})


def _as_constant(case: Case, edge: str) -> Case:
    proto, inputs = protos.proto_of(case.model), dict(case.calls[case.example].inputs)
    refill(proto.graph.input, (each for each in proto.graph.input if each.name != edge))
    proto.graph.initializer.append(numpy_helper.from_array(inputs.pop(edge), edge))
    return _with(replace(case, calls=(Call(inputs),), example=0, dims={}, axes={}), proto, {})


def _as_input(case: Case, edge: str) -> Iterator[Case]:
    """Nothing, if a Constant node makes it."""
    proto = protos.proto_of(case.model)
    for array in [numpy_helper.to_array(each) for each in proto.graph.initializer if each.name == edge]:
        refill(proto.graph.initializer, (each for each in proto.graph.initializer if each.name != edge))
        proto.graph.input.append(value_info(edge, array))
        yield _with(replace(case, calls=tuple(Call(call.inputs | {edge: array}) for call in case.calls)), proto, {})


def _without(special: str, array: Any) -> Any:
    ordinary = (np.arange(array.size) % 3 + 1).reshape(array.shape).astype(array.dtype)
    return np.where(SPECIAL_VALUES[special](dtypes.widen(array).astype(np.float64)), ordinary, array)


def _retyped(case: Case, edges: dict[str, str]) -> Case:
    proto, types = protos.proto_of(case.model), {edge: value_dtype(name) for edge, name in edges.items()}
    for value in (each for each in proto.graph.input if each.name in types):
        value.type.tensor_type.elem_type = helper.np_dtype_to_tensor_dtype(np.dtype(types[value.name]))
    for tensor in (each for each in proto.graph.initializer if each.name in types):
        tensor.CopyFrom(numpy_helper.from_array(_cast(numpy_helper.to_array(tensor), types[tensor.name]), tensor.name))
    return _with(case, proto, types)


def _cast(value: Any, dtype: Any) -> Any:
    if dtype is None or object in (value.dtype, dtype):
        return value
    with np.errstate(all="ignore"):
        return dtypes.widen(value).real.astype(dtype)


def _with(case: Case, proto: onnx.ModelProto, types: dict[str, Any]) -> Case:
    """The outputs' types are left to be inferred."""
    del proto.graph.value_info[:]
    for value in proto.graph.output:
        value.ClearField("type")
    calls = [
        Call({name: _cast(value, types[name]) if name in types else value for name, value in call.inputs.items()})
        for call in case.calls
    ]
    return replace(case, model=protos.onnx_model(proto), calls=tuple(calls))


def with_output_types(case: Case) -> Case:
    """Once a variation has its golden."""
    proto = protos.proto_of(case.model)
    for value in proto.graph.output:
        if not value.HasField("type") and isinstance(array := (case.calls[0].expect or {}).get(value.name), np.ndarray):
            value.CopyFrom(value_info(value.name, array, [None] * array.ndim))
    return replace(case, model=protos.onnx_model(proto))
