"""Small edits to ONNX models, and cases made from them."""

import itertools
import string
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

from harness.case.types import Call, Case
from harness.models.graphs import rounder_values, smaller_shapes
from harness.models.onnx import protos, scopes, weights
from harness.models.onnx.protos import all_nodes


def copy_of(proto: onnx.ModelProto) -> onnx.ModelProto:
    copy = onnx.ModelProto()
    copy.CopyFrom(proto)
    return copy


def refill(field: Any, items: Any) -> None:
    items = list(items)
    del field[:]
    field.extend(items)


def uses_of(node: onnx.NodeProto) -> list[str]:
    """Its inputs, and what its subgraphs read from outside."""
    names = [name for name in node.input if name]
    for graph in protos.subgraphs(node):
        own = {value.name for value in [*graph.input, *graph.initializer]} | {o for n in graph.node for o in n.output}
        inner = [name for each in graph.node for name in uses_of(each)] + [value.name for value in graph.output]
        names += [name for name in inner if name not in own]
    return names


def value_info(name: str, array: Any, shape: Any = None) -> onnx.ValueInfoProto:
    code = onnx.TensorProto.STRING if array.dtype == object else helper.np_dtype_to_tensor_dtype(array.dtype)
    return helper.make_tensor_value_info(name, code, array.shape if shape is None else shape)


def as_case(
    like: Case,
    proto: onnx.ModelProto,
    inputs: dict[str, Any],
    expect: dict[str, Any] | None = None,
    held: Mapping[str, Any] | None = None,
) -> Case:
    """`held` are the arrays that `weights.tensor_of` was given."""
    raises, model = like.calls[0].raises, protos.onnx_model(proto, held, bool(like.model.weight_files))
    call = Call(inputs, None if raises else expect, raises)
    axes = {name: by_axis for name, by_axis in like.axes.items() if name in inputs}
    dims = {name: sizes for name, sizes in like.dims.items() if any(name in each.values() for each in axes.values())}
    return replace(like, model=model, calls=(call,), example=0, dims=dims, axes=axes)


def with_output_shapes(case: Case) -> Case:
    """Declare the sizes that the golden shows, where an edit left them open and no input is symbolic."""
    proto, call = protos.outline_of(case.model), case.calls[0]
    static = all(isinstance(size, int) for kind in case.model.signature.inputs.values() for size in kind.shape or ())
    for output in proto.graph.output:
        value = (call.expect or {}).get(output.name)
        if static and isinstance(value, np.ndarray) and output.type.HasField("tensor_type"):
            output.CopyFrom(value_info(output.name, value))
    return as_case(case, proto, call.inputs, call.expect)


def _constants(proto: onnx.ModelProto) -> list[onnx.TensorProto]:
    """Less those whose name stands for another in another branch."""
    tensors = [tensor for graph in protos.every_graph(proto) for tensor in graph.initializer]
    counts = Counter(tensor.name for tensor in tensors)
    return [tensor for tensor in tensors if counts[tensor.name] == 1]


def _data(case: Case, proto: onnx.ModelProto) -> dict[str, Any]:
    """The inputs and constants, less short int64 vectors, which are shapes, axes and indices."""
    constants = {tensor.name: weights.array_of(tensor) for tensor in _constants(proto)}
    tensors = {name: array for name, array in constants.items() if array.dtype != np.int64 or array.size > 16}
    return tensors | {name: value for name, value in case.calls[0].inputs.items() if isinstance(value, np.ndarray)}


def _with_data(
    case: Case, proto: onnx.ModelProto, old: dict[str, Any], new: dict[str, Any], sizes: dict[int, int]
) -> Case:
    """`sizes` are changed in the constants that spell a shape."""
    edited, inputs = copy_of(proto), case.calls[0].inputs
    for constant in _constants(edited):
        if new.get(constant.name) is not old.get(constant.name):
            constant.CopyFrom(weights.tensor_of(new[constant.name], constant.name))
        elif sizes and constant.name not in old:
            spelled = weights.array_of(constant)
            resized = np.array([sizes.get(int(size), size) for size in spelled.flat], spelled.dtype)
            constant.CopyFrom(numpy_helper.from_array(resized.reshape(spelled.shape), constant.name))
    for value in edited.graph.input:
        for dim, size in zip(value.type.tensor_type.shape.dim, np.shape(new.get(value.name, 0)), strict=False):
            if dim.HasField("dim_value"):
                dim.dim_value = size
    return as_case(case, edited, {name: new.get(name, value) for name, value in inputs.items()}, None, new)


def with_smaller_shapes(case: Case) -> Iterator[Case]:
    proto = protos.outline_of(case.model)
    tensors = _data(case, proto)
    spelled = {int(n) for t in _constants(proto) if t.name not in tensors for n in weights.array_of(t).flat}
    for graph in protos.every_graph(proto):
        del graph.value_info[:]
    for dim in _sizes_in(proto.graph.output):
        dim.Clear()
    for cut, sizes in smaller_shapes({name: array for name, array in tensors.items() if name not in case.axes}):
        resized = copy_of(proto)
        for inner in protos.every_graph(resized)[1:]:
            for dim in _sizes_in([*inner.input, *inner.output]):
                dim.dim_value = sizes.get(dim.dim_value, dim.dim_value)
        yield _with_data(case, resized, tensors, tensors | cut, {})
        if spelled & set(sizes):
            yield _with_data(case, resized, tensors, tensors | cut, sizes)


def _sizes_in(values: Iterable[onnx.ValueInfoProto]) -> Iterator[Any]:
    return (dim for value in values for dim in value.type.tensor_type.shape.dim if dim.HasField("dim_value"))


def with_rounder_values(case: Case) -> Iterator[Case]:
    proto = protos.outline_of(case.model)
    tensors = _data(case, proto)
    for rounded in rounder_values(tensors):
        yield _with_data(case, proto, tensors, rounded, {})


def with_fewer_outputs(case: Case) -> Iterator[Case]:
    call = case.calls[0]
    for name in case.model.signature.outputs if len(case.model.signature.outputs) > 1 else ():
        proto = protos.outline_of(case.model)
        refill(proto.graph.output, (value for value in proto.graph.output if value.name != name))
        expect = {other: value for other, value in (call.expect or {}).items() if other != name}
        yield as_case(case, proto, call.inputs, expect)


def _without_clutter(case: Case, keep_uncalled: bool) -> onnx.ModelProto:
    old = protos.outline_of(case.model)
    scopes.drop_functions(old, () if keep_uncalled else scopes.uncalled(old))
    domains = {"", "ai.onnx", *(each.domain for each in [*protos.every_node(old), *old.functions])}
    opsets = [opset for opset in old.opset_import if opset.domain in domains]
    proto = onnx.ModelProto(ir_version=old.ir_version, opset_import=opsets, graph=old.graph, functions=old.functions)
    for number, graph in enumerate(protos.every_graph(proto)):
        graph.name = f"g{number or ''}"
    items: list[Any] = [*protos.every_graph(proto), *proto.functions, *protos.every_node(proto)]
    for item in items:
        item.ClearField("doc_string")
        item.ClearField("metadata_props")
    for node in protos.every_node(proto):
        node.ClearField("name")
    return proto


def tidied(case: Case) -> Iterator[Case]:
    """The same model with short names and nothing that it does not need, boldest first."""
    call, has_uncalled = case.calls[0], bool(scopes.uncalled(protos.outline_of(case.model)))
    for keep_uncalled, (keep_types, rename) in itertools.product(
        [False, True][: 1 + has_uncalled], [(False, True), (True, True), (True, False)]
    ):
        proto, names = _without_clutter(case, keep_uncalled), {}
        for graph in () if keep_types else protos.every_graph(proto):
            del graph.value_info[:]
        for scope in [*proto.functions, proto.graph] if rename else ():
            scopes.rename(scope, names := _short_names(scope))
        inputs, expect, axes = (
            {names.get(name, name): value for name, value in values.items()}
            for values in (call.inputs, call.expect or {}, case.axes)
        )
        yield as_case(replace(case, axes=axes), proto, inputs, expect)


def _short_names(scope: scopes.Scope) -> dict[str, str]:
    graphs = [scope, *(inner for node in all_nodes(scope) for inner in protos.subgraphs(node))]
    constants = [tensor.name for graph in graphs for tensor in getattr(graph, "initializer", ())]
    groups = {
        "x": [name for name in scopes.inputs_of(scope) if name not in constants],
        "y": scopes.outputs_of(scope),
        "k": constants,
        "": list(scopes.defined_in(scope)),
    }
    names: dict[str, str] = {}
    for prefix, group in groups.items():
        numbered = (f"{prefix or 't'}{number}" for number in itertools.count(1))
        first = [prefix] if prefix and len(group) == 1 else [] if prefix else list(string.ascii_lowercase[:10])
        fresh = itertools.chain(first, numbered)
        names |= {name: next(fresh) for name in dict.fromkeys(group) if name not in names}
    return names
