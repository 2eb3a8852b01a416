"""Generated inputs that exercise a model, and outputs that show that they did not."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from harness.case import dtypes
from harness.case.tensors import Fill, materialize
from harness.case.types import Call, Case
from harness.models.kinds import kind_of
from harness.text import listed
from harness.wire.values import dtype_name

_DRAWS, _MOST_SIZES = 4, 8
_LARGEST_COUNT, _LAST_POSITION = 2**40, 2**15
_NATURAL_RANGES = [(0, 1), (0, 255)]
"""Of probabilities, and of pixels."""
_OTHER_RANGES = [*_NATURAL_RANGES, (-1000, 1000)]


def _is_drawn(value: Any) -> bool:
    return isinstance(value, Fill) and value.fill in ("normal", "uniform")


def is_generated(case: Case) -> bool:
    return any(map(_is_drawn, case.calls[0].inputs.values()))


def more_calls(case: Case) -> tuple[list[Call], list[Call]]:
    """Calls with new numbers and sizes; and unusual ones, in other ranges or tiny. Dynamic sizes stay as they are."""
    first, corners = case.calls[0], () if case.dims else case.corners
    if (len(case.calls) > 1 and not case.dims) or not any(isinstance(value, Fill) for value in first.inputs.values()):
        return [], []
    again = case.calls * (max(_DRAWS // len(case.calls) - 1 - len(case.spares), 1) if is_generated(case) else 1)
    usual = [_redrawn(call, number) for number, call in enumerate([*again, *case.spares], 1)]
    wide = [_redrawn(_moved(first, bounds), len(usual) + 1) for bounds in _NATURAL_RANGES if _has_free(first)]
    large = _enlarged(case)
    silent = {name: replace(value, fill=0) for name, value in first.inputs.items() if _is_free(value)}
    left = {
        name: _padded(fill)[..., ::-1].copy()
        for name, fill in first.inputs.items()
        if _is_mask(fill) and len(fill.shape) == 2
    }
    wide += [replace(first, inputs=first.inputs | changed) for changed in (silent, large, left) if changed]
    # A backend may keep what it worked out for a size of 1, and use it for the next call.
    return usual, [*wide, *corners, *[replace(first)] * bool(corners)]


def _is_free_integer(value: Any) -> bool:
    """With so many elements that it holds data, and no sizes."""
    is_open = _is_drawn(value) and not value.range and math.prod(value.shape) > _MOST_SIZES
    return is_open and dtypes.is_integer(value.dtype)


def _enlarged(case: Case) -> dict[str, Fill]:
    """Integers as large as counts of bytes or audio samples. A position is only as large as a long text has."""
    free = {name: value for name, value in case.calls[0].inputs.items() if _is_free_integer(value)}
    angles, large = kind_of(case.model).angle_inputs(case) if free else [], {}
    for name, fill in free.items():
        most = _LAST_POSITION if name in angles or "position" in name.lower() else _LARGEST_COUNT
        large[name] = replace(fill, fill="uniform", range=(0, min(dtypes.integer_range(fill.dtype)[1] // 2, most)))
    return large


def is_doubtful(call: Call, first: Call) -> bool:
    """Whether it has an empty input, all zeros or large integers, on which a specification may be silent."""
    pairs = [(value, first.inputs[name]) for name, value in call.inputs.items()]
    is_extreme = any((_is_free_integer(old) and new.range) or (_is_free(old) and new.fill == 0) for new, old in pairs)
    return is_extreme or any(0 in shape for shape in shapes_of(call))


def has_no_items(case: Case, call: Call) -> bool:
    empty = [name for name, shape in zip(call.inputs, shapes_of(call), strict=True) if shape[:1] == (0,)]
    return any(kind.counts_things for name, kind in case.model.signature.inputs.items() if name in empty)


def shapes_of(call: Call) -> list[tuple[int, ...]]:
    return [tuple(getattr(value, "shape", ())) for value in call.inputs.values()]


def _redrawn(call: Call, number: int) -> Call:
    """In every other call, the last row of a mask of ones is padded at its end."""
    fresh = dict[str, Any]()
    for name, fill in call.inputs.items():
        if _is_drawn(fill):
            fresh[name] = replace(fill, seed=fill.seed + number * len(call.inputs))
        elif number % 2 and _is_mask(fill):
            fresh[name] = _padded(fill)
    return replace(call, inputs=call.inputs | fresh)


def _is_mask(value: Any) -> bool:
    return isinstance(value, Fill) and value.fill == 1 and all(value.shape) and value.shape[-1:] > (1,)


def _padded(ones: Fill) -> Any:
    mask = materialize(ones)
    (mask[-1] if mask.ndim > 1 else mask)[..., -max(ones.shape[-1] // 4, 1) :] = 0
    return mask


def in_other_ranges(case: Case) -> Iterator[Case]:
    """The case with its generated floats drawn from each of some ranges. One that its operator needs stays."""
    for bounds in _OTHER_RANGES if _has_free(case.calls[0]) else ():
        calls, spares, corners = (
            tuple(_moved(c, bounds) for c in each) for each in (case.calls, case.spares, case.corners)
        )
        yield replace(case, calls=calls, spares=spares, corners=corners)


def _is_free(value: Any) -> bool:
    return isinstance(value, Fill) and value.fill == "normal" and not value.range


def _has_free(call: Call) -> bool:
    return any(map(_is_free, call.inputs.values()))


def _moved(call: Call, bounds: tuple[int, int]) -> Call:
    moved = {name: replace(v, fill="uniform", range=bounds) for name, v in call.inputs.items() if _is_free(v)}
    return replace(call, inputs=call.inputs | moved)


def blank_outputs(case: Case, outputs: Sequence[dict[str, Any] | None]) -> dict[str, str]:
    """The outputs that would be the same whatever the nodes before them did, each with what it holds.

    A constant integer beside other outputs is taken for a size. With the user's own inputs, a constant is an answer.
    """
    calls, blank, floats = [each for each in outputs if each], {}, set()
    for name in calls[0] if calls else ():
        values = [each.get(name) for each in calls]
        if all(isinstance(value, np.ndarray) and value.dtype != object for value in values):
            flat = np.concatenate([dtypes.widen(np.asarray(value)).reshape(-1) for value in values])
            floats |= {name} if dtypes.is_inexact(dtype_name(np.asarray(values[0]))) else set()
            if not flat.size or not np.isfinite(flat).any():
                blank[name] = "NaN or infinite throughout" if flat.size else "empty"
            elif is_generated(case) and flat.size > 1 and (flat == flat[0]).all():
                blank[name] = f"{flat[0]:g} throughout"
        elif all(value is None for value in values):
            blank[name] = "None"
    if calls and len(blank) == len(calls[0]):
        return blank
    return {name: holds for name, holds in blank.items() if name in floats}


def why_nothing_shows(blank: dict[str, str]) -> str:
    if set(blank.values()) == {"None"}:
        return "the model returns None, so there is nothing to compare; return what it computes or changes"
    said = listed([f"{name!r} is {holds}" for name, holds in list(blank.items())[:3]], "and")
    return f"on these inputs {said}, which could hide a fault; give inputs that the model was made for, with --input"
