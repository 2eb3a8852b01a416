"""Variants of a torch case: other dtypes, sizes, dynamic axes, strides and data. Its source is not edited."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random
from typing import Any

import numpy as np

from harness.case import dtypes
from harness.case.types import Call, Case
from harness.hunt.variation.space import Space, Variant
from harness.hunt.variation.tensors import MOST_ELEMENTS, SIZES, converted, drawn, is_numeric, resized
from harness.models import sources
from harness.models.kinds import kind_of

Changed = tuple[Case, str] | None

_DTYPES = ("float32", "float64", "float16", "int64", "int32", "int8", "uint8", "bool")
_UNREPEATABLE = re.compile(r"rand|dropout|empty|multinomial|bernoulli|as_strided", re.IGNORECASE)
_LAYOUTS = {
    "with its outer axes swapped": "{0}.transpose(0, -1).contiguous().transpose(0, -1)",
    "with gaps": "{0}.repeat_interleave(2, -1)[..., ::2]",
    "at an offset": "{0}.repeat(2, *[1] * ({0}.dim() - 1))[len({0}) :]",
}


def _tensors(case: Case) -> dict[str, Any]:
    return {name: value for name, value in case.calls[0].inputs.items() if is_numeric(value)}


def _with(case: Case, change: Callable[[str, Any], Any]) -> Case:
    calls = [{n: change(n, v) if is_numeric(v) else v for n, v in call.inputs.items()} for call in case.calls]
    return replace(case, calls=tuple(map(Call, calls)))


def _retyped(case: Case, old: Any, new: str) -> Case:
    return _with(case, lambda _, value: converted(value, new) if value.dtype == old else value)


def _dtype(case: Case, random: Random) -> Changed:
    old = random.choice(list(_tensors(case).values())).dtype
    new = random.choice([name for name in _DTYPES if name != old])
    return _retyped(case, old, new), f"{old} made {new}"


def _data(case: Case, random: Random) -> Changed:
    def redrawn(_: str, value: Any) -> Any:  # an int64 is often an index
        return value if value.dtype == np.int64 else drawn(value.shape, value.dtype, random)

    return _with(case, redrawn), "other data"


def _sized(case: Case, random: Random, sizes: Sequence[int]) -> tuple[Case, int, int] | None:
    """The case with one size changed in every input, the old size and the new."""
    lengths = [length for value in _tensors(case).values() for length in value.shape]
    if not lengths:
        return None
    old = random.choice(lengths)
    new = random.choice([size for size in sizes if size != old])
    other = _with(case, lambda _, value: resized(value, tuple(new if n == old else n for n in value.shape), random))
    return (other, old, new) if all(value.size <= MOST_ELEMENTS for value in _tensors(other).values()) else None


def _size(case: Case, random: Random) -> Changed:
    found = _sized(case, random, SIZES)
    return found and (found[0], f"a size of {found[1]} made {found[2]}")


def _dynamic(case: Case, random: Random) -> Changed:
    """An exporter takes a size of 0 or 1 for a constant."""
    found = _sized(case, random, [size for size in SIZES if size > 1])
    if not found or found[1] < 2:
        return None
    other, old, new = found
    axes = {name: {i: "n" for i, n in enumerate(value.shape) if n == old} for name, value in _tensors(case).items()}
    dims = {"n": (min(old, new), old, max(old, new))}
    both = replace(case, calls=case.calls + other.calls, dims=dims, axes={n: each for n, each in axes.items() if each})
    return both, f"a size of {old} made dynamic"


def _strides(case: Case, random: Random) -> Changed:
    """A tensor always reaches the worker contiguous, so an added `drive` function gives it other strides."""
    kind, names = kind_of(case.model), list(case.calls[0].inputs)
    choices = [name for name, value in _tensors(case).items() if value.ndim and value.size > 1]
    is_driven = bool(sources.parameters(case.model.text or "", "drive"))
    if not choices or is_driven or names != kind.input_names(case.model)[: len(names)]:
        return None
    name, layout = random.choice(choices), random.choice(list(_LAYOUTS))
    listed = ", ".join(names)
    drive = f"def drive(model, {listed}):\n    {name} = {_LAYOUTS[layout].format(name)}\n    return model({listed})\n"
    model = kind.from_text(f"{(case.model.text or '').rstrip()}\n\n{drive}")
    return replace(case, model=replace(model, settings=case.model.settings)), f"an input laid out {layout}"


# In the order in which they are applied.
_CHANGES = {"dtype": _dtype, "size": _size, "data": _data, "dynamic": _dynamic, "strides": _strides}


def _can_vary(case: Case) -> bool:
    text = case.model.text
    return bool(text and _tensors(case)) and not case.model.source_file and not _UNREPEATABLE.search(text or "")


def _vary(case: Case, changes: Sequence[str], random: Random, _: Sequence[Case]) -> Variant | None:
    case, done = replace(case, calls=(Call(case.calls[case.example].inputs),), example=0, dims={}, axes={}), []
    for name, change in _CHANGES.items():
        if name in changes and (changed := change(case, random)):
            case = changed[0]
            done.append(changed[1])
    return Variant(case, tuple(done)) if done else None


def _left_open(case: Case, values: dict[str, Any]) -> str | None:
    """Only the inputs and outputs are seen. A compiler may reorder arithmetic, and so move an infinity or a NaN."""
    arrays = [value for call in case.calls for value in [*call.inputs.values(), *values.values()] if is_numeric(value)]
    is_finite = all(np.isfinite(dtypes.widen(array)).all() for array in arrays)
    return None if is_finite else "it meets an infinity or a NaN"


def _plainer(case: Case) -> list[Case]:
    found = sorted({value.dtype.name for value in _tensors(case).values()} - {"float32", "int64"})
    static = [replace(case, calls=(Call(case.calls[0].inputs),), dims={}, axes={})] if case.dims else []
    return [*static, *(_retyped(case, np.dtype(name), "float32") for name in found)]


SPACE = Space(
    dict.fromkeys(_CHANGES, 1.0),
    _can_vary,
    _vary,
    declared=lambda case, _: case,
    left_open=_left_open,
    step=lambda *_: 0,
    plainer=_plainer,
)
