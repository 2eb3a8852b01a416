"""One thing that a script handed to a backend, and how far a run of its case speaks for the script."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np

from harness.case import dtypes
from harness.case.discover import locate
from harness.case.tensors import Symbolic
from harness.case.types import Call, Case, Model, Target
from harness.environments.pins import Pins
from harness.execute.executor import Executor
from harness.execute.scope import as_shipped
from harness.execute.trials import run_trial
from harness.judge.outcomes import Trial
from harness.models.kind import Given
from harness.models.kinds import kind_of
from harness.models.python import EAGER
from harness.text import listed
from harness.wire.values import leaves


@dataclass(frozen=True)
class Form:
    model: Model
    calls: tuple[Call, ...]
    """Empty for an ONNX model that the script never ran."""
    dims: dict[str, tuple[int, int, int]] = field(default_factory=dict)
    axes: Symbolic = field(default_factory=dict)
    weights: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Captured:
    form: Form
    target: Target
    lines: tuple[int, ...]
    """Where the script handed it over, and then each call that led there."""
    simple: Form | None = None
    """Easier to read and to reduce, and less like the script: without gradients, or with new random tensors."""
    answers: tuple[list[Any], ...] = ()
    """For each call, the arrays that the backend gave the script."""
    failure: str | None = None
    """How the backend failed in the script, even if the script caught that."""
    script_failure: str | None = None
    is_far: bool = False
    """In the script, a compiled call's answer was far from eager PyTorch's."""
    has_run: bool = False
    """The script called what the backend made."""
    is_translated: bool = False
    """The model is in another language than the script's, so the backend may fail on it for another reason."""
    draws: bool = False
    """The model draws random numbers, and the target has a generator of its own."""
    lost: tuple[str, ...] = ()
    lacks_an_option: bool = False
    """An option is among what is lost."""
    notes: tuple[str, ...] = ()
    names_the_cpu: bool = False

    @property
    def remarks(self) -> list[str]:
        return [*self.notes, *([f"the case lacks {listed(self.lost, 'and')}"] if self.lost else [])]

    def case(self) -> Case:
        form, place = self.form, locate(Path("model"))
        case = Case(place, "", form.model, form.calls, (as_shipped(self.target),), weights=form.weights)
        cpu_only = "its source names the CPU where the script named CUDA" if self.names_the_cpu else None
        return replace(case, dims=form.dims, axes=form.axes, cpu_only=cpu_only)

    def drafts(self, executor: Executor, sizes: dict[str, int]) -> Iterator[Case]:
        case, kind = self.case(), kind_of(self.form.model)
        given = Given([call.inputs for call in case.calls] or [{}], (), sizes)
        return (
            iter([_with_errors_confirmed(executor, case)])
            if kind.is_code
            else kind.draft_calls(case, given, executor.task)
        )

    def against_passing(self, trial: Trial) -> str | None:
        """Why a run that passed does not clear the script."""
        if self.failure:
            return f"the case passes, but in the script the backend failed: {self.failure}"
        if self.script_failure:
            return f"the case passes, but the script failed: {self.script_failure}\n{_ADVICE}"
        if doubt := self.against_the_translation(trial):
            return doubt
        if not self.is_translated and (other := self._other_answer(trial)):
            return f"the case passes, but {other}"
        if misfit := self._misdeclared(trial):
            return f"the case passes, but {misfit}, so the script may expect another answer than the oracles give"
        if self.is_far:
            return "the case passes, but in the script a compiled call was far from eager PyTorch's answer"
        return f"the case passes, but it lacks {listed(self.lost, 'and')}" if self.lost else None

    def _misdeclared(self, trial: Trial) -> str | None:
        answers = trial.answers if self.form.model.kind == "onnx" else ()
        found = next(filter(None, map(self.form.model.signature.misshapen, answers)), None)
        return f"the graph declares {found[0]!r} {found[1]}" if found else None

    def _other_answer(self, trial: Trial) -> str | None:
        allowed = max(trial.allowed.values(), default=0) if trial.allowed else 0
        for number, (seen, answer) in enumerate(zip(self.answers, trial.answers, strict=False), 1):
            own = [each for each in leaves(answer).values() if isinstance(each, np.ndarray) and each.dtype != object]
            arrays = (each for each in seen if isinstance(each, np.ndarray))
            if not all(any(_is_near(theirs, ours, allowed) for ours in own) for theirs in arrays):
                return f"in call {number} the backend gave the script another answer"
        return None

    def against_the_translation(self, trial: Trial) -> str | None:
        """A translated model speaks for the script only if the backend fails on both, or gives one answer for both."""
        if not self.is_translated or (self.failure and trial.failures):
            return None
        is_compared = any(self.answers) and any(trial.answers)
        other = self._other_answer(trial) if is_compared else "the backend's answers for the two could not be compared"
        return other and f"the model {'fails' if trial.failures else 'passes'} once it is written as ONNX, but {other}"

    def against_failing(self, trial: Trial) -> str | None:
        """Why the failures of a run may be the case's own, and not the script's."""
        if self.draws and all(each.kind == "value" for each in trial.failures):
            return "the model draws random numbers, which differ on each backend; call .eval(), or make them an input"
        if doubt := self.against_the_translation(trial):
            return doubt
        is_error = all(each.kind == "error" and not each.from_harness for each in trial.failures)
        went_as_far = self.has_run or (self.lacks_an_option and all(each.stage != "run" for each in trial.failures))
        if is_error and not self.failure and went_as_far:
            lacks = f"; the case lacks {listed(self.lost, 'and')}" if self.lost else ""
            return f"the case raises, and the script's own call did not{lacks}\n{trial.summary}"
        return None


def places_of(found: Sequence[Captured]) -> list[str]:
    """A name for each: its line, the caller's too where a function serves several, and a number in a loop."""
    places = []
    for each in found:
        alike = [other.lines for other in found if other.lines[0] == each.lines[0]]
        callers = [str(line) for at, line in enumerate(each.lines) if any(o[at : at + 1] != (line,) for o in alike)]
        places.append(" from line ".join([str(each.lines[0]), *callers]))
    return [f"{p} #{places[: at + 1].count(p)}" if places.count(p) > 1 else p for at, p in enumerate(places)]


def _with_errors_confirmed(executor: Executor, case: Case) -> Case:
    """No oracle is asked about a call that `raises`, so eager PyTorch must be seen to raise in the case too."""
    raising = replace(case, calls=tuple(call for call in case.calls if call.raises))
    if not raising.calls or run_trial(executor, raising, Target.of(EAGER), Pins()).passed:
        return case
    return replace(case, calls=tuple(replace(call, raises=None) for call in case.calls))


_ADVICE = "If it holds the outputs to a tighter tolerance, give that with --atol and --rtol."


def _is_near(theirs: Any, ours: Any, allowed: float) -> bool:
    """Two runs of one backend may differ in their threads, and so in rounding."""
    if (theirs.dtype, theirs.shape) != (ours.dtype, ours.shape):
        return False
    one, other = (dtypes.widen(each) * 1.0 for each in (theirs, ours))
    share = 0 if theirs.dtype.kind in "biu" else 1e-4 if theirs.dtype.itemsize > 2 else 1e-2
    largest = np.max(np.abs(other), initial=0, where=np.isfinite(other))
    return bool(np.allclose(one, other, rtol=0, atol=share * largest + allowed, equal_nan=True))
