"""Edits that keep an ONNX case's nodes: fewer outputs, other sizes, rounder values and shorter names."""

import itertools
import math
import string
from collections.abc import Iterable, Iterator
from dataclasses import replace
from random import Random
from typing import Any

import numpy as np
import onnx

from harness.case.types import Case
from harness.models.graphs import rounder_values, smaller_shapes
from harness.models.onnx import protos, scopes
from harness.models.onnx.editor import Editor


def with_fewer_outputs(case: Case) -> Iterator[Case]:
    count = len(case.model.signature.outputs)
    for place in range(count) if count > 1 else ():
        editor = Editor(case)
        del editor.graph.output[place]
        yield editor.as_case(case.calls[0].expect or {})


def _data_and_shapes(editor: Editor) -> tuple[dict[str, Any], dict[str, Any]]:
    """Short int64 constants are taken for shapes, axes and indices. The other constants and the inputs are data."""
    constants = editor.constants(nested=True)
    shapes = {name: array for name, array in constants.items() if array.dtype == np.int64 and array.size <= 16}
    tensors = (constants | editor.inputs).items()
    return {name: value for name, value in tensors if name not in shapes and isinstance(value, np.ndarray)}, shapes


def _with_values(editor: Editor, old: dict[str, Any], new: dict[str, Any]) -> Case:
    edited = editor.copy()
    for name, array in new.items():
        if array is not old.get(name):
            edited.set_value(name, array)
    return edited.as_case()


def with_smaller_shapes(case: Case) -> Iterator[Case]:
    editor = Editor(case)
    data, shapes = _data_and_shapes(editor)
    for graph in protos.every_graph(editor.proto):
        del graph.value_info[:]
    for dim in _fixed_dims(editor.graph.output):
        dim.Clear()
    for cut, sizes in smaller_shapes({name: array for name, array in data.items() if name not in case.axes}):
        resized = editor.copy()
        for inner in protos.every_graph(resized.proto)[1:]:
            for dim in _fixed_dims([*inner.input, *inner.output]):
                dim.dim_value = sizes.get(dim.dim_value, dim.dim_value)
        yield _with_values(resized, data, cut)
        for old, new in sizes.items():  # try again with the new size in the constants that may be shapes
            if found := {name: np.where(array == old, new, array) for name, array in shapes.items() if old in array}:
                yield _with_values(resized, data, cut | found)


def with_larger_shapes(case: Case, random: Random, factor: int, most: int) -> Case | None:
    """With some axes longer: all of one size, or the inputs' first or last ones. The result may be invalid.

    The new elements are drawn from the range of the old. None if a tensor would have over `most` elements.
    """
    editor = Editor(case)
    data, shapes = _data_and_shapes(editor)
    inputs = {name: array for name, array in data.items() if name in editor.inputs and array.ndim and array.size}
    if not inputs:
        return None
    size = random.choice(random.choice(list(inputs.values())).shape)
    of_that_size = [(name, axis) for name, array in data.items() for axis, n in enumerate(array.shape) if n == size]
    places = random.choice([(0,), (-1,), (-2, -1), None, None])
    axes = [(name, at) for name in inputs for at in places if inputs[name].ndim >= -at] if places else of_that_size
    sizes = {name: list(data[name].shape) for name, _ in axes}
    for name, axis in axes:
        sizes[name][axis] *= factor
    if not all(data[name].size and math.prod(shape) <= most for name, shape in sizes.items()):
        return None
    numbers = np.random.default_rng(random.getrandbits(32))
    larger = {name: _drawn_like(data[name], shape, numbers) for name, shape in sizes.items()}
    if not places and size > 1:
        larger |= {name: np.where(each == size, size * factor, each) for name, each in shapes.items() if size in each}
    del editor.graph.value_info[:]
    for dim in _fixed_dims(editor.graph.output):
        dim.Clear()
    return _with_values(editor, data, larger)


def _drawn_like(array: Any, shape: list[int], numbers: np.random.Generator) -> Any:
    if array.dtype.kind == "f" and (usual := array[np.abs(array) < 1e4]).size:
        return numbers.uniform(float(usual.min()), float(usual.max()), shape).astype(array.dtype)
    return numbers.choice(array.ravel(), shape)


def _fixed_dims(values: Iterable[onnx.ValueInfoProto]) -> Iterator[Any]:
    return (dim for value in values for dim in value.type.tensor_type.shape.dim if dim.HasField("dim_value"))


def with_output_shapes(case: Case) -> Case:
    """Declare the output sizes that `with_smaller_shapes` cleared, unless an input is symbolic."""
    editor, expect = Editor(case), case.calls[0].expect
    if expect and editor.is_static:
        editor.clear_types()
        editor.declare_outputs(expect)
    return editor.as_case(expect)


def with_rounder_values(case: Case) -> Iterator[Case]:
    editor = Editor(case)
    data, _ = _data_and_shapes(editor)
    return (_with_values(editor, data, rounded) for rounded in rounder_values(data))


def tidied(case: Case) -> Iterator[Case]:
    """The same model with short names and without metadata. The candidates that remove most come first."""
    has_uncalled = bool(scopes.uncalled(protos.outline_of(case.model)))
    for keep_uncalled, (keep_types, rename) in itertools.product(
        [False, True][: 1 + has_uncalled], [(False, True), (True, True), (True, False)]
    ):
        editor = Editor(case)
        scopes.drop_functions(editor.proto, () if keep_uncalled else scopes.uncalled(editor.proto))
        editor.proto = _without_metadata(editor.proto)
        for graph in () if keep_types else protos.every_graph(editor.proto):
            del graph.value_info[:]
        for function in editor.proto.functions if rename else ():
            scopes.rename(function, _short_names(function))
        editor.rename(names := _short_names(editor.graph) if rename else {})
        editor.case = replace(case, axes={names.get(name, name): axes for name, axes in case.axes.items()})
        yield editor.as_case({names.get(name, name): value for name, value in (case.calls[0].expect or {}).items()})


def _without_metadata(old: onnx.ModelProto) -> onnx.ModelProto:
    domains = {*protos.STANDARD, *(each.domain for each in [*protos.every_node(old), *old.functions])}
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


def _short_names(scope: scopes.Scope) -> dict[str, str]:
    graphs = [scope, *(inner for node in protos.all_nodes(scope) for inner in protos.subgraphs(node))]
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
