"""Variants of an ONNX case."""

import functools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import Any

import numpy as np

from harness.case.types import Case
from harness.hunt.variation.onnx import node_changes, specification, tensor_changes, wrappers
from harness.hunt.variation.onnx.join import join
from harness.hunt.variation.onnx.queries import data_of, input_dims, nodes_of, start_editing, tensors_of
from harness.hunt.variation.space import Space, Variant
from harness.hunt.variation.tensors import MOST_ELEMENTS
from harness.models.onnx import lifting, scopes
from harness.models.onnx.editor import Editor

_CHANGES: dict[str, tuple[Callable[[Editor, Random], str | None], float]] = {
    "symbolic": (tensor_changes.symbolic, 2),
    "constant": (tensor_changes.constant_or_input, 2),
    "value": (tensor_changes.value, 3),
    "data": (tensor_changes.data, 1.5),
    "dtype": (tensor_changes.dtype, 2),
    "size": (tensor_changes.size, 2),
    "rank": (tensor_changes.rank, 2),
    "sibling": (node_changes.sibling, 3),
    "opset": (node_changes.opset, 1),
    "swap": (node_changes.swap, 1),
    "attribute": (node_changes.change_attribute, 3),
    "insert": (node_changes.insert, 3),
    "expose": (node_changes.expose, 0.7),
    "quantize": (wrappers.quantize, 2.5),
    "transpose": (wrappers.transpose, 1.5),
    "cast": (wrappers.cast, 1),
    "twin": (wrappers.twin, 1),
    "nest": (wrappers.nest, 1),
}
_MOST_BYTES = 64_000


def _can_vary(case: Case) -> bool:
    return case.model.size <= _MOST_BYTES and not case.model.weight_files and Editor(case).opset > 0


def _vary(case: Case, changes: Sequence[str], random: Random, others: Sequence[Case]) -> Variant | None:
    editor, done = start_editing(case, random.randrange(len(case.calls))), []
    for name in sorted(changes, key=lambda name: name != "join"):  # first, while the golden still gives the shapes
        change = functools.partial(join, others=others) if name == "join" else _CHANGES[name][0]
        done.append(change(editor, random))
    return Variant(_finished(editor), tuple(filter(None, done))) if any(done) else None


def _finished(editor: Editor) -> Case:
    editor.remove_unused()
    return editor.as_case()


def _declared(case: Case, outputs: dict[str, Any]) -> Case | None:
    editor = Editor(case)
    values = [outputs[each.name] for each in editor.graph.output if not each.HasField("type")]
    if not all(isinstance(value, np.ndarray) and value.size <= 4 * MOST_ELEMENTS for value in values):
        return None
    editor.declare_outputs(outputs)
    return replace(case, model=editor.as_model())


def _with_branches_taken(case: Case) -> Case:
    """Replace each If of the main graph with the branch that runs, if its condition is an input or a constant."""
    editor = Editor(case)
    tensors = tensors_of(editor)
    for body in scopes.bodies_of(editor.proto):
        condition = tensors.get(body.owner.input[0]) if body.op == "If" and not body.parent else None
        if condition is not None and body.is_taken(condition):
            lifting.lift(editor, body, keep_dead_nodes=True)
            return _with_branches_taken(replace(case, model=editor.as_model()))
    return case


def _plainer(case: Case) -> Iterator[Case]:
    whole = start_editing(case)
    if any(not dim.HasField("dim_value") for dim, _ in input_dims(whole)):
        tensor_changes.make_static(editor := whole.copy())
        yield _finished(editor)
    for dtype in sorted({array.dtype.name for array in data_of(whole).values()} - {"float32", "bool"}):
        tensor_changes.retype(editor := whole.copy(), np.dtype(dtype), np.dtype(np.float32))
        yield _finished(editor)
    for place, node in enumerate(nodes_of(whole)):
        for each in node.attribute:
            scopes.set_attribute(nodes_of(editor := whole.copy())[place], each.name, None)
            yield _finished(editor)
    for place, node in enumerate(whole.graph.node):  # bypass a node, which the reducer cannot do in the middle
        if len(whole.graph.node) > 1 and len(node.output) == 1 and node.input:
            editor = whole.copy()
            del editor.graph.node[place]
            editor.rename({node.output[0]: node.input[0]})
            yield _finished(editor)


SPACE = Space(
    {name: weight for name, (_, weight) in _CHANGES.items()} | {"join": 1.5},
    _can_vary,
    _vary,
    _declared,
    specification.left_open,
    specification.step,
    _plainer,
    _with_branches_taken,
)
