"""Finding a bug's wrong answer, and whether it is the same every time."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from harness.case.types import ANSWER_KINDS, Bug, Case, Got, Symptom, Target, Tolerance
from harness.environments.pins import Pins, name_of
from harness.execute.executor import Executor
from harness.execute.trials import run_trial
from harness.judge import answers
from harness.judge.failure import Failure
from harness.judge.outcomes import Trial
from harness.judge.releases import release
from harness.judge.symptoms import fits, shows
from harness.triage.failing import FailingTarget

# glibc then fills new memory with a byte's complement, so an answer that is read from unset memory changes.
_SCRAMBLED = [{"MALLOC_PERTURB_": str(byte), "GLIBC_TUNABLES": "glibc.malloc.tcache_count=0"} for byte in (170, 60)]


def repeated(executor: Executor, case: Case, target: Target, pins: Pins) -> list[Trial]:
    """More runs, each in a new worker and with other bytes in unset memory."""
    return [run_trial(executor.with_environ(environ), case, target, pins) for environ in _SCRAMBLED]


def tightened(case: Case, bug: Bug, releases: Sequence[Sequence[Trial]]) -> dict[int, list[Symptom]]:
    """For the place of each bare symptom that shows, the symptoms that say its answers. Each release has its runs."""
    tolerance, found = case.tolerance.on(case.target(bug.target)), dict[int, list[Symptom]]()
    for place, bare in enumerate(bug.symptoms):
        alone = replace(bug, symptoms=(bare,))
        for trials in releases if bare.is_bare else ():
            runs = [[failure for failure in trial.failures if shows(case, alone, failure)] for trial in trials]
            for call in sorted({failure.call or 0 for run in runs for failure in run}):
                own = [[failure for failure in run if failure.call == call] for run in runs]
                known = found.setdefault(place, [])
                if not all(any(fits(s, failure, tolerance) for s in known) for run in own for failure in run):
                    start = replace(bare, output=None, call=call + 1 if len(case.calls) > 1 else None)
                    known += [replace(start, got=got) for got in _answers([run for run in own if run], tolerance)]
    return found


def _answers(runs: list[list[Failure]], tolerance: Tolerance) -> Iterator[Got]:
    """The failures are of one kind and one call."""
    steady: dict[str, Any] = {}
    masks: dict[str, Any] = {}
    for name in dict.fromkeys(failure.outputs[0] for run in runs for failure in run):
        golden, seen = runs[0][0].golden[name], [run[0].answer.get(name) for run in runs]
        wrong = [answers.wrong_elements(each, tolerance) for run in runs for each in run if each.outputs == (name,)]
        kind = answers.type_of(seen[0])
        if all(answers.is_same(seen[0], other, golden, tolerance) for other in seen):
            steady[name] = seen[0]
        elif all(mask is not None for mask in wrong):
            masks[name] = np.any(wrong, axis=0)
        elif kind.dtype and all(answers.type_of(other) == kind for other in seen):
            steady[name] = kind
        else:
            yield Got({}, varies=True)
            return
    yield from [Got(steady)] if steady else []
    yield from [Got(masks, varies=True)] if masks else []


def exact_symptoms(failing: FailingTarget) -> tuple[Symptom, ...]:
    """Those of a failing target, with the answers of its own model in place of each bare one."""
    case, kinds = failing.case, dict.fromkeys(failure.kind for failure in failing.trial.failures)
    loose = [symptom for symptom in failing.symptoms if not symptom.is_bare or symptom.kind in kinds]
    if failing.failure.kind not in ANSWER_KINDS:
        return tuple(loose)
    loose += [Symptom(kind) for kind in kinds if kind in ANSWER_KINDS and all(each.kind != kind for each in loose)]
    bug = Bug(tuple(loose), failing.target.label, failing.package)
    trials = [failing.trial, *repeated(failing.executor, case, failing.target, failing.pins)]
    found = tightened(replace(case, targets=(failing.target,)), bug, [trials])
    return tuple(new for place, old in enumerate(loose) for new in found.get(place, [old]))


def bug_of(failing: FailingTarget) -> Bug:
    """The entry for a failure that its case does not know, as far as this one release tells."""
    package, target = failing.package, failing.target
    requires = tuple(pin for pin in failing.pins.asked if name_of(pin, target) != package)
    seen = failing.trial.versions.get(package)
    bug = Bug(exact_symptoms(failing), target.label, package, last_seen=seen and str(release(seen)), requires=requires)
    return replace(bug, device=failing.trial.device, sources=failing.case.sources)
