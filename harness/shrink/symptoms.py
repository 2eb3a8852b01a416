"""Making a loose symptom exact: with the bug's message, or with its wrong answer and whether that varies."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from harness import platforms
from harness.case.types import ANSWER_KINDS, Bug, Case, Declared, Got, Symptom, Target, Tolerance
from harness.environments.installer import HOST_PYTHON
from harness.environments.pins import Pins, name_of
from harness.execute.executor import Executor
from harness.execute.trials import run_trial
from harness.judge import answers
from harness.judge.failure import Failure
from harness.judge.outcomes import Trial
from harness.judge.releases import release
from harness.judge.symptoms import fits, shows, symptom_of
from harness.shrink.failing import FailingTarget

# glibc then fills new memory with a byte's complement, so an answer that is read from unset memory changes.
_SCRAMBLED = [{"MALLOC_PERTURB_": str(byte), "GLIBC_TUNABLES": "glibc.malloc.tcache_count=0"} for byte in (170, 60)]


def repeated(executor: Executor, case: Case, target: Target, pins: Pins) -> list[Trial]:
    """More runs, each in a new worker and with other bytes in unset memory."""
    return [run_trial(executor.with_environ(environ), case, target, pins) for environ in _SCRAMBLED]


def tightened(case: Case, bug: Bug, releases: Sequence[Sequence[Trial]]) -> dict[int, list[Symptom]]:
    """The exact symptoms that replace each loose one that showed, by its index. `releases` has each one's trials."""
    tolerance, found = case.tolerance.on(case.target(bug.target)), dict[int, list[Symptom]]()
    for place, draft in enumerate(bug.symptoms):
        alone, known = replace(bug, symptoms=(draft,)), list[Symptom]()
        for trials in releases if draft.lacks else ():
            runs = [[failure for failure in trial.failures if shows(case, alone, failure)] for trial in trials]
            for call in sorted({failure.call or 0 for run in runs for failure in run}):
                own = [[failure for failure in run if (failure.call or 0) == call] for run in runs]
                new = [each for run in own for each in run if not any(fits(s, each, tolerance) for s in known)]
                if draft.lacks == "message":
                    known += _messages(draft, new)
                elif draft.lacks == "times":
                    worst = max((each.ratio.ratio for each in new if each.ratio), default=None)
                    known = [replace(draft, times=max(float(f"{worst:.2g}"), 1.1))] if worst else known
                elif new:
                    start = replace(draft, output=None, call=call + 1 if len(case.calls) > 1 else None)
                    gots = _answers([run for run in own if run], tolerance, varies=draft.got is not None)
                    known += [replace(start, got=got) for got in gots]
        if known:
            found[place] = known
    return found


def _messages(draft: Symptom, failures: list[Failure]) -> list[Symptom]:
    worded = dict.fromkeys(replace(draft, message=symptom_of(failure).message) for failure in failures)
    return [symptom for symptom in worded if not symptom.lacks]


def _answers(runs: list[list[Failure]], tolerance: Tolerance, varies: bool) -> Iterator[Got]:
    """The failures are of one kind and one call. `varies`: the case says so, and a few runs cannot refute that."""
    steady: dict[str, Any] = {}
    masks: dict[str, Any] = {}
    for name in dict.fromkeys(failure.outputs[0] for run in runs for failure in run):
        own = [each for run in runs for each in run if each.outputs == (name,)]
        golden, seen = own[0].golden[name], [run[0].answer.get(name) for run in runs]
        wrong = [answers.wrong_elements(each, tolerance) for each in own]
        is_steady = all(answers.is_same(seen[0], other, golden, tolerance) for other in seen)
        if all(mask is not None for mask in wrong) and (varies or not is_steady):
            masks[name] = np.any(wrong, axis=0)
        elif is_steady and not (varies and answers.type_of(seen[0]).dtype):
            steady[name] = seen[0]
        elif shared := _shared_type([answers.type_of(each.answer.get(name)) for each in own]):
            steady[name] = shared
    yield from [Got(steady)] if steady else []
    yield from [Got(masks, varies=True)] if masks else []


def _shared_type(types: list[Declared]) -> Declared | None:
    """The dtype and shape that all have, with `any` for a size that varies."""
    shapes = [each.shape for each in types if each.shape is not None and each.dtype == types[0].dtype]
    if len(shapes) < len(types) or len(set(map(len, shapes))) > 1:
        return None
    return Declared(
        types[0].dtype, tuple(each[0] if len(set(each)) == 1 else "any" for each in zip(*shapes, strict=True))
    )


def exact_symptoms(failing: FailingTarget) -> tuple[Symptom, ...]:
    """The failing target's symptoms, with the message or the wrong answer that its own model gives."""
    case, kinds = failing.case, dict.fromkeys(failure.kind for failure in failing.trial.failures)
    loose = [symptom for symptom in failing.symptoms if not symptom.lacks or symptom.kind in kinds]
    trials = [failing.trial]
    if failing.failure.kind in ANSWER_KINDS:
        loose += [Symptom(kind) for kind in kinds if kind in ANSWER_KINDS and all(each.kind != kind for each in loose)]
        trials += repeated(failing.executor, case, failing.target, failing.pins)
    bug = Bug(tuple(loose), failing.target.label, failing.package)
    found = tightened(replace(case, targets=(failing.target,)), bug, [trials])
    return tuple(new for place, old in enumerate(loose) for new in found.get(place, [old]))


def bug_of(failing: FailingTarget) -> Bug:
    """The entry for a failure that its case does not know, as far as this one release tells."""
    package, target = failing.package, failing.target
    requires = tuple(pin for pin in failing.pins.asked if name_of(pin, target) != package)
    seen = failing.trial.versions.get(package)
    bug = Bug(exact_symptoms(failing), target.label, package, last_seen=seen and str(release(seen)), requires=requires)
    processor = platforms.processor() if bug.is_cost and failing.failure.kind != "size" else None
    bug = replace(bug, python=_other_python(failing))
    return replace(bug, device=failing.trial.device, processor=processor, sources=failing.case.sources)


def _other_python(failing: FailingTarget) -> str | None:
    """That of a pinned release which has no wheel for this one. A bisection then takes in the releases of its time."""
    executor, step, case = failing.executor, failing.step, failing.case
    device = executor.place(step, Pins(), bool(case.cpu_only))[1]
    found = executor.environment(step, failing.pins.at(step, failing.target, case.model), device=device)
    return found.python if found and found.python != HOST_PYTHON else None
