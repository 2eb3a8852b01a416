"""Reading a case's calls: its inputs and expectations, once for each size of its `dims`."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from harness.case import limits
from harness.case.tensors import Fill, Symbolic
from harness.case.types import Call, Declared, Model
from harness.errors import Invalid, unknown
from harness.format.document import Node
from harness.format.keys import CALL_KEYS
from harness.format.readers import Fields
from harness.format.tensor_reader import Sizes, default_input, parts_of, read_tensor
from harness.models.kinds import kind_of
from harness.wire.values import dtype_name, leaves

Dims = dict[str, tuple[int, int, int]]


class Misfit(Invalid):
    """An input that the graph does not take."""


def read_calls(case: Fields, model: Model, folder: Path) -> tuple[tuple[Call, ...], int, Symbolic]:
    """A case's `calls`, `example` and `axes`."""
    dims: Dims = case.get("dims", {})
    for name, (low, usual, high) in dims.items():
        if not low <= usual <= high:
            raise Invalid(case["dims"].at(name), f"the sizes of {name!r} must be in order: [min, opt, max]")
    choices = [{name: sizes[pick] for name, sizes in dims.items()} for pick in range(3)]
    if "calls" in case:
        for key in set(CALL_KEYS) & set(case):
            raise Invalid(case.at(key), f"beside `calls`, {key!r} belongs inside each call")
        if not case["calls"]:
            raise Invalid(case.at("calls"), "`calls` is empty, so nothing would be judged")
        written, example = [(fields, Sizes(choices[1], fixed=False)) for fields in case["calls"]], 0
    else:
        distinct = [choice for index, choice in enumerate(choices) if choice not in choices[:index]]
        written = [(case, Sizes(choice)) for choice in distinct]
        # An exporter takes a size of 0 or 1 for a constant.
        example = distinct.index(choices[1] if all(size > 1 for size in choices[1].values()) else choices[2])
    calls = tuple(_read_call(fields, model, sizes, folder) for fields, sizes in written)
    if not fits_the_limit(calls):
        raise Invalid(
            case.at("inputs"), f"more than the limit of {limits.GENERATED_BYTES >> 30} GiB of generated tensors"
        )
    axes = _symbolic_axes([fields for fields, _ in written], calls, model, dims)
    for name in dims:
        if not any(name in by_axis.values() for by_axis in axes.values()):
            raise Invalid(case["dims"].at(name), f"no input has the size {name!r} in its shape")
    return calls, example, axes


def fits_the_limit(calls: Sequence[Call]) -> bool:
    """On generated tensors. An empty one can still have a size that numpy refuses."""
    parts = (part for call in calls for part in (call.inputs, call.expect or {}, call.inputs_after))
    fills = [leaf for part in parts for leaf in leaves(part).values() if isinstance(leaf, Fill)]
    sizes = [sum(fill.nbytes for fill in fills), *(size for fill in fills for size in fill.shape)]
    return max(sizes) <= limits.GENERATED_BYTES and all(len(fill.shape) <= limits.TENSOR_RANK for fill in fills)


def generated_bytes(value: Any) -> int:
    return sum(leaf.nbytes for leaf in leaves({"": value}).values() if isinstance(leaf, Fill))


def _read_call(fields: Fields, model: Model, sizes: Sizes, folder: Path) -> Call:
    if "raises" in fields and {"expect", "inputs_after"} & set(fields):
        raise Invalid(fields.at("raises"), "a call that `raises` has no `expect` or `inputs_after`")
    if "expect" in fields and not fields["expect"]:
        raise Invalid(fields.at("expect"), "`expect` is empty; leave it out to use a recorded golden")
    declared = model.signature.inputs | model.signature.overridable
    given: dict[str, Node] = fields.get("inputs", {})
    inputs = {}
    for name, node in given.items():
        if not kind_of(model).is_code and name not in declared:
            raise Misfit(node.key_line, unknown("input", name, declared))
        inputs[name] = read_tensor(node, name, declared.get(name, Declared()), sizes, folder)
        if name in declared and "raises" not in fields:
            _hold_to_graph(node, name, inputs[name], declared[name], sizes)
    for name, kind in model.signature.inputs.items():
        if name not in inputs:
            inputs[name] = default_input(name, kind, sizes, fields.at("inputs"))
    expect = None
    if "expect" in fields:
        outputs = model.signature.outputs
        expect = {
            name: _read_expected(node, name, outputs.get(name, Declared()), sizes, folder)
            for name, node in fields["expect"].items()
        }
    after = {}
    for name, node in fields.get("inputs_after", {}).items():
        if name not in inputs:
            raise Invalid(node.key_line, unknown("input", name, inputs))
        after[name] = _read_expected(node, name, like(inputs[name]), sizes, folder)
    return Call(inputs, expect, fields.get("raises"), after)


def _read_expected(node: Node, name: str, declared: Declared, sizes: Sizes, folder: Path) -> Any:
    value = read_tensor(node, name, declared, sizes, folder)
    if isinstance(value, Fill) and "fill" not in node.value:  # only an input may be left to chance
        raise Invalid(node, f"{name!r} has no values; give its `data`")
    return value


def like(value: Any) -> Declared:
    if not hasattr(value, "shape"):
        return Declared()
    return Declared(value.dtype if isinstance(value.dtype, str) else dtype_name(value), tuple(value.shape))


def _hold_to_graph(node: Node, name: str, value: Any, declared: Declared, sizes: Sizes) -> None:
    """An input that the graph forbids would be red for the wrong reason."""
    actual = like(value)
    if actual.shape is None:
        return
    if misfit := declared.misfit(actual.dtype, actual.shape):
        raise Misfit(node, f"the graph declares {name!r} {misfit}")
    pairs = zip(declared.shape or (), actual.shape, strict=False)
    sizes.seen.update({want: got for want, got in pairs if isinstance(want, str) and isinstance(got, int)})


def _symbolic_axes(written: list[Fields], calls: tuple[Call, ...], model: Model, dims: Dims) -> Symbolic:
    if not dims:
        return {}
    axes: Symbolic = {}
    for fields, call in zip(written, calls, strict=True):
        nodes = dict(_by_path(fields.get("inputs", {})))
        for name in leaves(call.inputs):
            spelled: list[Any] = list(model.signature.inputs.get(name, Declared()).shape or ())
            node = nodes.get(name)
            shape = node.value.get("shape") if node and isinstance(node.value, dict) else None
            for sizes in (spelled, shape.plain() or [] if shape else []):
                axes.setdefault(name, {}).update({axis: size for axis, size in enumerate(sizes) if size in dims})
    _match_varying_axes([leaves(call.inputs) for call in calls], dims, axes)
    for fields, call in zip(written, calls, strict=True):
        for name, value in leaves(call.inputs).items():
            for axis, size in enumerate(getattr(value, "shape", ())):
                dim = axes[name].get(axis)
                if dim and not dims[dim][0] <= size <= dims[dim][2] and call.raises is None:
                    raise Invalid(fields.at("inputs"), f"{name!r} has {dim} = {size}, outside its range in `dims`")
    return {name: by_axis for name, by_axis in axes.items() if by_axis}


def _by_path(nodes: dict[str, Node], prefix: str = "") -> Iterator[tuple[str, Node]]:
    for name, node in nodes.items():
        yield prefix + name, node
        yield from _by_path(parts_of(node), f"{prefix}{name}.")


def _match_varying_axes(calls: list[dict[str, Any]], dims: Dims, axes: Symbolic) -> None:
    """Beside `calls`, shapes are often numbers: an axis that varies follows the dim whose range holds it."""
    courses: dict[tuple[str, int], tuple[int, ...]] = {}
    for name in calls[0]:
        shapes = [getattr(call.get(name), "shape", ()) for call in calls]
        courses |= {(name, axis): sizes for axis, sizes in enumerate(zip(*shapes, strict=False))}
    taken = {axes[name][axis]: sizes for (name, axis), sizes in courses.items() if axis in axes[name]}
    for (name, axis), sizes in courses.items():
        if axis not in axes[name] and len(set(sizes)) > 1:
            for dim, (low, _, high) in dims.items():
                if low <= min(sizes) and max(sizes) <= high and taken.setdefault(dim, sizes) == sizes:
                    axes[name][axis] = dim
                    break
