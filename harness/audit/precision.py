"""Whether a target misses the tolerance by no more than a correct implementation does, by a run in float64.

The reference evaluator runs the model in its own precision and in float64. The difference is what rounding costs on
these inputs. A target whose own error is of that size is as good as the reference. The mean and the worst element
must both be, or a fault at two border elements would be lost.

The golden must be as good too. Otherwise the reference itself may be wrong, in both precisions and as the target is.
"""

from dataclasses import replace
from typing import Any

import numpy as np

from harness.case import dtypes
from harness.case.types import Case
from harness.errors import HarnessError
from harness.execute import oracles
from harness.execute.executor import Executor
from harness.judge.outcomes import Trial
from harness.models.onnx import REFERENCE
from harness.wire.values import dtype_name

MARGIN = 4
"""Another order of summing costs up to a few times as much."""
_MOST = {"float32": 3e-4, "float16": 3e-2}
"""Half of the digits. Past that, a quantizer has amplified the rounding, and a fault could hide in it."""


def is_only_rounding(executor: Executor, case: Case, trial: Trial) -> bool:
    failures = trial.failures
    is_judge = REFERENCE.name not in case.targets[0].names
    if not (case.model.kind == "onnx" and is_judge and all(each.kind == "value" for each in failures)):
        return False
    failing = sorted({each.call or 0 for each in failures})
    asked = replace(case, calls=tuple(replace(case.calls[index], expect=None) for index in failing), example=0)
    try:
        exact = executor.task(asked, REFERENCE, "in_float64")
    except HarnessError:
        return False
    usual = oracles.ask(executor, asked, REFERENCE).outputs
    return bool(usual) and all(
        _is_as_good(values.get(name), (usual[place] or {}).get(name), exact[place].get(name))
        for each in failures
        for place, name in [(failing.index(each.call or 0), each.outputs[0])]
        for values in (each.answer, each.golden)
    )


def _is_as_good(actual: Any, usual: Any, exact: Any) -> bool:
    arrays = actual, usual, exact
    if not all(isinstance(each, np.ndarray) and each.shape == actual.shape for each in arrays):
        return False
    most, (actual, usual, exact) = _MOST.get(dtype_name(actual)), (dtypes.widen(each).reshape(-1) for each in arrays)
    finite = np.isfinite(exact) if most else np.zeros(0, bool)
    if not (most and finite.any() and np.array_equal(actual[~finite], exact[~finite], equal_nan=True)):
        return False
    own, fair, size = (np.abs(each[finite] - exact[finite]) for each in (actual, usual, np.zeros_like(exact)))
    is_small = (own <= most * np.maximum(size, np.median(size))).all()  # a few huge elements excuse no others
    return bool(is_small and _mean(own) <= MARGIN * _mean(fair) < np.inf and own.max() <= MARGIN * fair.max())


def _mean(errors: Any) -> float:
    return float(np.sqrt(np.square(errors).mean()))
