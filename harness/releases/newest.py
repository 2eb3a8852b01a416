"""A bug that no release fixes, where the newest release fails on the case in another way."""

from dataclasses import replace

from harness.case import golden
from harness.case.types import Case, Target
from harness.execute.trials import run_trial
from harness.format import edit, extend
from harness.format.load import load_case
from harness.judge.failure import Failure
from harness.judge.outcomes import owners
from harness.judge.symptoms import symptom_of
from harness.models.kinds import kind_of
from harness.releases.bisecting import bisect_releases
from harness.releases.probe import Prober
from harness.releases.prove import release_before
from harness.shrink.failing import FailingTarget, first_failing
from harness.shrink.symptoms import bug_of


def follow_to_the_newest(prober: Prober, written: Case, index: int, since: str | None) -> bool:
    """Write that failure to the case, or it would fail every run on the newest release. Returns whether there is one.

    The same exception at the same stage is the same bug in other words. Anything else is a bug of its own.
    """
    case, say = golden.ready(written), prober.executor.console.say
    bug = case.bugs[index]
    if not bug.last_seen or bug.fixed or bug.is_cost or not (newest := _failing_on_the_newest(prober, case, index)):
        return False
    last = prober.probe(case, bug, bug.last_seen).trial
    symptom = symptom_of(newest.failure, kind_of(case.model).inner_names(case.model))
    if last and last.failure and symptom.kind == "error" and _outline(last.failure) == _outline(newest.failure):
        say(f"the newest release fails alike, in other words, which are added: {symptom.message}")
        edit.set_symptoms(case, index, {0: [bug.symptoms[0], symptom]})
    else:
        say(f"the newest release fails in another way, which is added as a bug: {newest.trial.summary.splitlines()[0]}")
        extend.add_bugs(case, [replace(bug_of(newest), requires=bug.requires)])
        index, since = len(case.bugs), bug.last_seen
    case = golden.ready(load_case(case.location))
    for found in bisect_releases(prober, case, case.bugs[index], prober.executor.console, since=since).ranges[:1]:
        edit.set_range(case, index, found)
    return True


def _failing_on_the_newest(prober: Prober, case: Case, index: int) -> FailingTarget | None:
    """None if the case knows the failure, or if that release has changed what the model means."""
    bug, kind = case.bugs[index], kind_of(case.model)
    target, version = case.target(bug.target), release_before(case, bug, None)
    seen = prober.probe(case, bug, version) if version else None
    if not (seen and seen.pins and seen.trial and seen.trial.ran):
        return None
    if all(owners(case, target, seen.trial, failure) for failure in seen.trial.failures):
        return None
    if kind.defined_by and not run_trial(prober.executor, case, Target.of(kind.runner), seen.pins).passed:
        prober.executor.console.say(f"with {bug.package} {version}, {kind.defined_by} does not pass the case either")
        return None
    return first_failing(prober.executor, case, [(target, seen.pins, seen.trial)])


def _outline(failure: Failure) -> tuple[object, ...]:
    exception = failure.text.partition(":")[0]
    return failure.kind, failure.position, failure.stage, failure.call, exception, bool(failure.refusal)
