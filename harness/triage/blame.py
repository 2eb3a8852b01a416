"""Naming what is guilty of a failure: passes, a stage, or a step of a chain."""

import functools
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from harness.case.types import Step
from harness.errors import HarnessError
from harness.judge.outcomes import Trial
from harness.triage.minimize import minimize
from harness.triage.subject import Subject

_MOST_CURES = 16
_MOST_BISECTOR_TRIALS = 80


@dataclass(frozen=True)
class Blame:
    step: str
    stage: str | None
    explanation: str
    cures: list[list[str]] = field(default_factory=list)
    """Each is a minimal set of passes without which the case passes."""


def minimal_cures(passes: Sequence[str], cures: Callable[[frozenset[str]], bool]) -> list[list[str]]:
    cures = functools.cache(cures)
    # Singles first: disabling everything can fail for a reason of its own.
    found = [frozenset([name]) for name in passes if cures(frozenset([name]))]
    pending, tried = [frozenset(passes).difference(*found)], set()
    while pending and len(found) < _MOST_CURES:
        allowed = pending.pop()
        if allowed in tried:
            continue
        tried.add(allowed)
        cure = next((known for known in found if known <= allowed), None)
        if cure is None and allowed and cures(allowed):
            cure = frozenset(minimize(sorted(allowed), lambda names: cures(frozenset(names))))
            found.append(cure)
        pending += [allowed - {name} for name in cure or ()]  # any other cure lacks one of these
    return sorted(sorted(cure) for cure in found)


def blame(subject: Subject) -> Blame:
    step = next(step for step in subject.target.steps if step.name == subject.failure.step)
    if step.name == "tract":
        return _tract_stage(subject, step)
    if step.name == "inductor":
        return _inductor(subject, step)
    if step.name not in _DISABLING:
        return Blame(
            step.name, subject.failure.stage, f"no pass is blamed: {step.name} has none that can be turned off"
        )
    listed = _task(subject, step, "passes")
    names = [name for group in listed.values() for name in group] if isinstance(listed, dict) else listed
    names = [name for name in names if name != "graph_fusion"]  # onnxslim's switch for all of its fusion patterns

    def cures(disabled: frozenset[str]) -> bool:
        return _run_with(subject, step, **_DISABLING[step.name](step.options, listed, disabled)).passed

    found = minimal_cures(names, cures)
    if found and not subject.shows(subject.run()):
        raise HarnessError("the failure does not show every time, so a pass that seems to cure it proves nothing")
    if found:
        explanation = "it passes without " + ", or without ".join(" and ".join(cure) for cure in found)
    elif step.name == "onnxruntime" and _run_with(subject, step, level="none").passed:
        explanation = (
            "no named pass is guilty, but it passes with `level: none`: the rewrite cannot be turned off alone"
        )
    else:
        explanation = f"no pass is guilty, of the {len(names)} that this release can turn off"
    return Blame(step.name, subject.failure.stage, explanation, found)


_DISABLING: dict[str, Callable[[dict[str, Any], Any, frozenset[str]], dict[str, Any]]] = {
    "onnxruntime": lambda options, _, off: {"disable": [*options.get("disable", []), *sorted(off)]},
    "onnxoptimizer": lambda _, listed, off: {"passes": [name for name in listed if name not in off]},
    "onnxslim": lambda options, listed, off: {
        option: [*(options.get(option) or []), *(name for name in names if name in off)]
        for option, names in listed.items()
    },
}


def _task(subject: Subject, step: Step, task: str, **options: Any) -> Any:
    run = subject.executor.run(subject.case, step, subject.pins, step.backend.timeout, task, **options)
    if run.seen.stopped:
        raise HarnessError(f"{step.name} could not be asked for its {task}: {run.seen.stopped.message}")
    return run.told["answer"]


def _run_with(subject: Subject, step: Step, **options: Any) -> Trial:
    # With a pass turned off its op is not there, so has_ops would fail every cure.
    kept = step.options if subject.failure.from_harness else {k: v for k, v in step.options.items() if "_ops" not in k}
    steps = tuple(Step(step.name, kept | options) if each is step else each for each in subject.target.steps)
    return subject.run(target=replace(subject.target, steps=steps))


def _tract_stage(subject: Subject, step: Step) -> Blame:
    stage = subject.failure.stage
    if stage != "run":
        return Blame(step.name, stage, f"it fails at tract's {stage or 'unnamed'} stage, before the model runs")
    for until, guilty in [("declutter", "optimize"), ("typed", "declutter")]:
        trial = _run_with(subject, step, until=until)
        if trial.passed:
            return Blame(step.name, guilty, f"it passes without tract's {guilty} stage", [[guilty]])
        if not trial.ran:
            return Blame(step.name, stage, "no pass is blamed: it shows at the run, and this tract always optimizes")
    return Blame(step.name, stage, "no pass is guilty: it fails without the declutter and optimize stages too")


def _inductor(subject: Subject, step: Step) -> Blame:
    with tempfile.TemporaryDirectory(prefix="repro-") as state:
        good = None
        for _ in range(_MOST_BISECTOR_TRIALS):
            found = _task(subject, step, "bisect", bisector_state=state, good=good)
            if found is not None:
                break
            good = _run_with(subject, step, bisector_state=state).passed
    stage = subject.failure.stage
    if not found:
        return Blame(step.name, stage, "no pass is blamed: PyTorch's bisector reached no finding")
    if not found["subsystem"]:
        return Blame(
            step.name, stage, f"no pass is guilty: PyTorch's bisector finds it in {found['backend']}, and no further"
        )
    detail = f" ({found['debug_info']})" if found["debug_info"] else ""
    explanation = f"PyTorch's bisector finds it in {found['backend']}, {found['subsystem']}{detail}"
    return Blame(step.name, stage, explanation, [[found["subsystem"]]])
