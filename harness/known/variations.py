"""A known case, made more like another graph. If it then passes, its bug needs what that graph lacks."""

import functools
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from harness.case import dtypes
from harness.case.types import Call, Case
from harness.known.likeness import (
    is_swapped,
    other_constants,
    other_dtypes,
    other_exponent,
    other_switches,
    other_values,
    widening_constants,
)
from harness.known.operators import SPECIAL_VALUES
from harness.known.patterns import Match
from harness.models.onnx.editor import Editor
from harness.models.onnx.scopes import set_attribute
from harness.wire.values import value_dtype


def variations(case: Case, match: Match, keeps_types: bool = False) -> Iterator[tuple[str, *tuple[Case, ...]]]:
    """The case with one trait of the matched graph at a time, and what the case lost by that, in words.

    Some traits can be lost in several ways. A variation has no golden, and may be invalid.
    It loses the case's declared types, unless `keeps_types`.
    """
    pairs, edited = list(match.pairs.items()), functools.partial(_edited, keeps_types=keeps_types)
    switches = [(known.tops[0], other_switches(known, found)) for known, found in pairs]
    for name in dict.fromkeys(name for _, changes in switches for name in changes):
        values = {place: changes[name] for place, changes in switches if name in changes}
        yield f"another {name}", edited(case, _set_attributes, name, values)
    if swapped := [known.tops[0] for known, found in pairs if is_swapped(known, found)]:
        yield "the operands in the other order", edited(case, _swap_operands, swapped)
    if exponents := {known.uses[1]: value[0] for known, found in pairs if (value := other_exponent(known, found))}:
        yield "another exponent", edited(case, _change_tensors, np.full_like, exponents)
    if wide := {edge: () for pair in pairs for edge in widening_constants(*pair)}:
        yield "a constant with more axes than its operand", edited(case, _change_tensors, np.reshape, wide)
    retyped = {known.uses[n]: both for known, found in pairs for n, both in other_dtypes(known, found).items()}
    if retyped and not any("string" in both for both in retyped.values()):
        types = {edge: new for edge, (_, new) in retyped.items()}
        yield next(iter(retyped.values()))[0], edited(case, _change_tensors, _cast, types)
    for edge, special in dict.fromkeys(each for pair in pairs for each in other_values(*pair)):
        ways = (_without, _just_without) if special in ("a zero", "a negative value") else (_without,)
        yield special, *(edited(case, _change_tensors, way, {edge: special}) for way in ways)
    for edge in dict.fromkeys(edge for pair in pairs for edge in other_constants(*pair)):
        if edge in case.model.signature.inputs:
            one_call = replace(case, calls=(case.calls[case.example],), example=0, dims={}, axes={})
            yield "an input where this has a constant", edited(one_call, Editor.toggle_constant, edge)
        elif edge not in case.model.signature.overridable and edge in Editor(case).constants():
            yield "a constant where this has an input", edited(case, Editor.toggle_constant, edge)
    versions = [(known.version, found.version) for known, found in pairs if known.version and found.version]
    if any(own != other for own, other in versions):
        yield "another opset", edited(case, Editor.set_opset, max(other for _, other in versions))


def unvaried(case: Case) -> Case:
    """With only the declarations gone, as they are from a variation."""
    return _edited(case, lambda _: None)


def with_output_types(case: Case) -> Case:
    """Declare a variation's outputs, once it has its golden."""
    editor = Editor(case)
    editor.declare_outputs(case.calls[0].expect or {}, with_sizes=False)
    return replace(case, model=editor.as_model())


def _edited(case: Case, edit: Callable[..., None], *arguments: Any, keeps_types: bool = False) -> Case:
    """The edit is made once for each call, since it may change the call's inputs."""
    editors = [Editor(case, call) for call in range(len(case.calls))]
    for editor in editors:
        if not keeps_types:
            editor.clear_types()
        edit(editor, *arguments)
    return replace(case, model=editors[0].as_model(), calls=tuple(Call(editor.inputs) for editor in editors))


def _set_attributes(editor: Editor, name: str, values: dict[int, Any]) -> None:
    for place, value in values.items():
        set_attribute(editor.graph.node[place], name, value)


def _swap_operands(editor: Editor, places: list[int]) -> None:
    for place in places:
        editor.graph.node[place].input.reverse()


def _change_tensors(editor: Editor, change: Callable[[Any, Any], Any], arguments: dict[str, Any]) -> None:
    for name, value in (editor.constants() | editor.inputs).items():
        if name in arguments:
            editor.set_value(name, change(value, arguments[name]))


def _without(array: Any, special: str) -> Any:
    ordinary = (np.arange(array.size) % 3 + 1).reshape(array.shape).astype(array.dtype)
    return np.where(SPECIAL_VALUES[special](dtypes.widen(array).astype(np.float64)), ordinary, array)


def _just_without(array: Any, special: str) -> Any:
    """The bug may need small values or ties, which ordinary numbers would take away too."""
    numbers = dtypes.widen(array).astype(np.float64)
    sizes, is_plain = np.abs(numbers[numbers != 0]), array.dtype.kind == "f" and np.isfinite(numbers).all()
    if not (is_plain and sizes.size):
        return _without(array, special)
    moved = np.where(numbers == 0, sizes.min() / 2, numbers) if special == "a zero" else numbers - numbers.min()
    return moved.astype(array.dtype)


def _cast(value: Any, dtype: str) -> Any:
    with np.errstate(all="ignore"):
        return dtypes.widen(value).real.astype(value_dtype(dtype))
