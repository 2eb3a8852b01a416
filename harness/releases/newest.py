"""A bug that no release fixes, where the newest release fails on the case in another way."""

from dataclasses import replace

from harness.case import golden
from harness.case.types import Case, Target
from harness.errors import HarnessError
from harness.execute.rounding import Rounding
from harness.execute.trials import run_trial
from harness.format import edit, extend
from harness.format.load import load_case
from harness.judge.failure import Failure
from harness.judge.outcomes import owners
from harness.judge.releases import oldest_red
from harness.judge.symptoms import symptom_of
from harness.models.kinds import kind_of
from harness.releases.bisecting import bisect_releases
from harness.releases.probe import Prober
from harness.releases.prove import gets_past_it, release_before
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
    last = prober.probe(case, bug, bug.last_seen)
    symptom = symptom_of(newest.failure, kind_of(case.model).inner_names(case.model))
    old = last.trial and last.trial.failure
    is_reworded = bool(old and symptom.kind == "error" and _outline(old) == _outline(newest.failure))
    other = replace(bug_of(newest), requires=bug.requires)
    if any(each.lacks for each in other.symptoms):  # it would fit any failure of its kind
        return False
    said = newest.trial.summary.splitlines()[0]
    try:
        if is_reworded:
            edit.set_symptoms(case, index, {0: [bug.symptoms[0], symptom]})
        else:
            extend.add_bugs(case, [other])
    except HarnessError as error:
        say(f"the newest release fails in another way: {said}\n{error}")
        return False
    if is_reworded:
        say(f"the newest release fails alike, in other words, which are added: {symptom.message}")
        _bisect(prober, case, index, since)
        return True
    say(f"the newest release fails in another way, which is added as a bug with no report of its own: {said}")
    if newest.failure.refusal:
        say("it says that it lacks a feature, which may be how upstream has dealt with the first bug")
    case = _bisect(prober, case, len(case.bugs), bug.last_seen)
    start = oldest_red(case.bugs[-1])
    if start and gets_past_it(case, case.bugs[index], last, prober.probe(case, case.bugs[index], start)):
        edit.set_range(case, index, {**bug.range, "fixed": start})
    return True


def _bisect(prober: Prober, stale: Case, index: int, since: str | None) -> Case:
    """Writes the bug's range, and returns the case as it then is."""
    case = golden.ready(load_case(stale.location))
    for found in bisect_releases(prober, case, case.bugs[index], prober.executor.console, since=since).ranges[:1]:
        edit.set_range(case, index, found)
    return golden.ready(load_case(case.location))


def _failing_on_the_newest(prober: Prober, case: Case, index: int) -> FailingTarget | None:
    """None if the case knows the failure, if it is no fault of the backend, or if the model's meaning changed."""
    bug, kind = case.bugs[index], kind_of(case.model)
    target, version = case.target(bug.target), release_before(case, bug, None)
    seen = prober.probe(case, bug, version) if version else None
    if not (seen and seen.pins and seen.trial and seen.trial.ran):
        return None
    faults = Rounding(prober.executor, case).removed_from(seen.trial, target).failures
    if all(each.from_harness or owners(case, target, seen.trial, each) for each in faults):
        return None
    if kind.defined_by and not run_trial(prober.executor, case, Target.of(kind.runner), seen.pins).passed:
        prober.executor.console.say(f"with {bug.package} {version}, {kind.defined_by} does not pass the case either")
        return None
    return first_failing(prober.executor, case, [(target, seen.pins, seen.trial)])


def _outline(failure: Failure) -> tuple[object, ...]:
    exception = failure.text.partition(":")[0]
    return failure.kind, failure.position, failure.stage, failure.call, exception, bool(failure.refusal)
