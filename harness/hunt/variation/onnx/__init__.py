"""Variants of an ONNX case."""

import functools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import Any

import numpy as np

from harness.case.types import Case
from harness.hunt.variation.onnx import node_changes, operators, specification, tensor_changes, wrappers
from harness.hunt.variation.onnx.join import join
from harness.hunt.variation.onnx.sketch import Sketch, attribute, set_attribute
from harness.hunt.variation.space import Space, Variant
from harness.hunt.variation.tensors import MOST_ELEMENTS
from harness.models.onnx import lifting, protos
from harness.models.onnx.drafts import Draft
from harness.models.onnx.edits import uses_of, value_info

_CHANGES: dict[str, tuple[Callable[[Sketch, Random], str | None], float]] = {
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
    "attribute": (node_changes.attributes, 3),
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
    model = case.model
    size = model.path.stat().st_size if model.path else len(model.data or b"")
    if size > _MOST_BYTES or model.weight_files:
        return False
    return any(each.domain in ("", "ai.onnx") for each in protos.proto_of(model).opset_import)


def _vary(case: Case, changes: Sequence[str], random: Random, others: Sequence[Case]) -> Variant | None:
    sketch, done = Sketch(case, random.randrange(len(case.calls))), []
    for name in sorted(changes, key=lambda name: name != "join"):  # first, while the golden still gives the shapes
        change = functools.partial(join, others=others) if name == "join" else _CHANGES[name][0]
        done.append(change(sketch, random))
    return Variant(_without_the_unused(sketch), tuple(filter(None, done))) if any(done) else None


def _without_the_unused(sketch: Sketch) -> Case:
    graph = sketch.graph
    used = {name for node in graph.node for name in uses_of(node)} | {value.name for value in graph.output}
    for name in {each.name for each in [*graph.input, *graph.initializer]} - used:
        sketch.remove(name)
    return sketch.as_case()


def _declared(case: Case, outputs: dict[str, Any]) -> Case | None:
    """Sizes are left open where an input's are."""
    proto = protos.proto_of(case.model)
    shapes = [each.shape or () for each in case.model.signature.inputs.values()]
    is_static = all(isinstance(size, int) for shape in shapes for size in shape)
    for output in (each for each in proto.graph.output if not each.HasField("type")):
        value = outputs[output.name]
        if not isinstance(value, np.ndarray) or value.size > 4 * MOST_ELEMENTS:
            return None
        output.CopyFrom(value_info(output.name, value, None if is_static else [None] * value.ndim))
    return replace(case, model=protos.onnx_model(proto))


def _with_branches_taken(case: Case) -> Case:
    """An If of the main graph whose condition is an input or a constant gives way to its branch."""
    draft, flags = Draft(case), Sketch(case).tensors()
    for body in draft.bodies():
        flag = flags.get(body.holder.input[0]) if body.op == "If" and not body.parent else None
        if flag is not None and attribute(body.holder, "then_branch" if flag.all() else "else_branch") == body.scope:
            lifting.lift(draft, body, sweeps=False)
            return _with_branches_taken(replace(case, model=protos.onnx_model(draft.proto)))
    return case


def _plainer(case: Case) -> list[Case]:
    return [_without_the_unused(sketch) for sketch in _plainer_sketches(case)]


def _plainer_sketches(case: Case) -> Iterator[Sketch]:
    whole = Sketch(case)
    if any(not dim.HasField("dim_value") for name in whole.fed() for dim in whole.dims(name)):
        static = Sketch(case)
        for name, array in whole.fed().items():
            static.remove(name)
            static.add_input(array, name)
        yield static
    data = [array for name, array in whole.tensors().items() if name not in whole.parameters()]
    for dtype in sorted({array.dtype.name for array in data} - {"float32", "bool"}):
        tensor_changes.retype(floats := Sketch(case), np.dtype(dtype), np.dtype(np.float32))
        yield floats
    for place, node in enumerate(whole.nodes):
        for each in node.attribute:
            without = Sketch(case)
            set_attribute(without.nodes[place], each.name, None)
            yield without
    for place, node in enumerate(whole.graph.node):  # a node in the middle, which a cut cannot take out
        if len(whole.graph.node) > 1 and len(node.output) == 1 and node.input:
            yield _bypassed(Sketch(case), place)


def _bypassed(sketch: Sketch, place: int) -> Sketch:
    node = sketch.graph.node.pop(place)
    for other in sketch.graph.node:
        other.input[:] = [node.input[0] if name == node.output[0] else name for name in other.input]
    for output in sketch.graph.output:
        output.name = node.input[0] if output.name == node.output[0] else output.name
    return sketch


SPACE = Space(
    {name: weight for name, (_, weight) in _CHANGES.items()} | {"join": 1.5},
    _can_vary,
    _vary,
    _declared,
    specification.left_open,
    specification.step,
    operators.family,
    _plainer,
    _with_branches_taken,
    operators.GLUE,
)
