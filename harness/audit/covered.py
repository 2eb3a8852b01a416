"""What a verdict rests on: the runs that were made, and how near the target came."""

from collections import defaultdict
from typing import Any

import numpy as np

from harness.audit.whole import Whole
from harness.backend_kit.rounding import gaps_of
from harness.case import dtypes
from harness.execute.scope import scope_of
from harness.models.kinds import kind_of
from harness.results import AuditScope
from harness.text import counted
from harness.wire.values import dtype_name, leaves


def covered(whole: Whole) -> AuditScope:
    given = whole.outer or whole
    case, settings = given.case, scope_of(given.case.targets[0], given.trial.device)
    sizes = defaultdict[str, set[int]](set)
    calls = [call for index, call in enumerate(case.calls) if index not in given.refused]
    for call in calls:
        for name, value in leaves(call.inputs).items():
            declared = getattr(case.model.signature.inputs.get(name), "shape", None) or ()
            symbols = {axis: size for axis, size in enumerate(declared) if not isinstance(size, int)}
            for axis, symbol in (symbols | case.axes.get(name, {})).items():
                sizes[symbol or f"{name}[{axis}]"].update(getattr(value, "shape", ())[axis : axis + 1])
    tensors = [each for part in (case.calls[0].inputs, case.calls[0].expect or {}) for each in leaves(part).values()]
    floats = {name for each in tensors if isinstance(each, np.ndarray) and dtypes.is_inexact(name := dtype_name(each))}
    return AuditScope(
        calls=len(calls),
        sizes={symbol: sorted(values) for symbol, values in sizes.items()},
        threads=settings.threads,
        precision=settings.precision or ", ".join(sorted(floats)) or None,
        gradients=kind_of(case.model).takes_gradients(case.model),
        inner_values=given.inner,
        largest_error=_largest_error(given),
    )


def _largest_error(whole: Whole) -> float | None:
    """In the calls that fail or are of the usual range, and the outputs whose shape is right."""
    errors, failing = [], {each.call for each in whole.trial.failures}
    for index, (call, answer) in enumerate(zip(whole.case.calls, whole.trial.answers, strict=False)):
        if whole.usual is not None and index >= whole.usual and index not in failing:
            continue
        gaps = (gaps_of(answer.get(name), golden) for name, golden in (call.expect or {}).items())
        errors += [float(each.max(initial=0)) for each in gaps if each is not None]
    return max(errors, default=None)


def in_words(scope: AuditScope) -> str:
    sizes = [f"{symbol} = {', '.join(map(str, values))}" for symbol, values in scope.sizes.items()]
    parts = [
        counted(scope.calls, "call"),
        *([*sizes[:4], f"{len(sizes) - 4} more sizes"] if len(sizes) > 5 else sizes or ["fixed sizes"]),
        scope.threads and counted(scope.threads, "thread"),
        scope.precision,
        "with gradients" if scope.gradients else "no gradients",
        scope.inner_values and f"{counted(scope.inner_values, 'value')} inside the model",
    ]
    return "; ".join(part for part in parts if part)


def described(inputs: dict[str, Any], ranges: bool = True) -> str:
    """The first few inputs of a generated call, by their shapes and ranges."""

    def span(array: Any) -> str:
        numbers = dtypes.widen(array).real
        return f" from {numbers.min():.3g} to {numbers.max():.3g}" if ranges and array.size else ""

    arrays = {name: each for name, each in inputs.items() if isinstance(each, np.ndarray) and each.dtype != object}
    return (
        ", ".join(f"{name}{list(each.shape)}{span(each)}" for name, each in list(arrays.items())[:3]) or "other inputs"
    )
