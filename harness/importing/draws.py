"""Generated inputs that exercise a model, and outputs that show that they did not."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from harness.case import dtypes
from harness.case.tensors import Fill, materialize
from harness.case.types import Case
from harness.text import listed
from harness.wire.values import dtype_name

DRAWS = 4
_OTHER_RANGES = [(0, 1), (0, 255), (-1000, 1000)]
"""Of probabilities, of pixels, and of nearly anything."""


def _is_drawn(value: Any) -> bool:
    return isinstance(value, Fill) and value.fill in ("normal", "uniform")


def redrawn(case: Case) -> Case:
    """With other random inputs, and with padding in a mask of ones. The same case if nothing is generated."""
    inputs, fresh = case.calls[0].inputs, dict[str, Any]()
    for name, fill in inputs.items():
        if _is_drawn(fill):
            fresh[name] = replace(fill, seed=fill.seed + len(inputs))
        elif isinstance(fill, Fill) and fill.fill == 1 and all(fill.shape) and fill.shape[-1:] > (1,):
            mask = fresh[name] = materialize(fill)
            (mask[-1] if mask.ndim > 1 else mask)[..., -max(fill.shape[-1] // 4, 1) :] = 0
    return replace(case, calls=tuple(replace(c, inputs=c.inputs | fresh) for c in case.calls)) if fresh else case


def in_other_ranges(case: Case) -> Iterator[Case]:
    """The case with its generated floats drawn from each of some ranges. One that its operator needs stays."""

    def is_free(value: Any) -> bool:
        return isinstance(value, Fill) and value.fill == "normal" and not value.range

    def moved(inputs: dict[str, Any], bounds: tuple[int, int]) -> dict[str, Any]:
        return {name: replace(v, fill="uniform", range=bounds) if is_free(v) else v for name, v in inputs.items()}

    for bounds in _OTHER_RANGES if any(map(is_free, case.calls[0].inputs.values())) else ():
        yield replace(case, calls=tuple(replace(call, inputs=moved(call.inputs, bounds)) for call in case.calls))


def blank_outputs(case: Case, outputs: Sequence[dict[str, Any] | None]) -> dict[str, str]:
    """The outputs that would be the same whatever the nodes before them did, each with what it holds.

    A constant integer beside other outputs is taken for a size. With the user's own inputs, a constant is an answer.
    """
    is_generated = any(map(_is_drawn, case.calls[0].inputs.values()))
    calls, blank, floats = [each for each in outputs if each], {}, set()
    for name in calls[0] if calls else ():
        values = [each.get(name) for each in calls]
        if all(isinstance(value, np.ndarray) and value.dtype != object for value in values):
            flat = np.concatenate([dtypes.widen(np.asarray(value)).reshape(-1) for value in values])
            floats |= {name} if dtypes.is_inexact(dtype_name(np.asarray(values[0]))) else set()
            if not flat.size or not np.isfinite(flat).any():
                blank[name] = "NaN or infinite throughout" if flat.size else "empty"
            elif is_generated and flat.size > 1 and (flat == flat[0]).all():
                blank[name] = f"{flat[0]:g} throughout"
    if calls and len(blank) == len(calls[0]):
        return blank
    return {name: holds for name, holds in blank.items() if is_generated and name in floats}


def why_nothing_shows(blank: dict[str, str]) -> str:
    said = listed([f"{name!r} is {holds}" for name, holds in list(blank.items())[:3]], "and")
    return f"on these inputs {said}, which could hide a fault; give inputs that the model was made for, with --input"
