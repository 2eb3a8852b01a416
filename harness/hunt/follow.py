"""From a variant on which the target is wrong, to a small case and its cause."""

import contextlib
from collections.abc import Sequence
from dataclasses import dataclass, replace

from harness.case.types import Bug, Case, Target
from harness.environments.pins import Pins, name_of
from harness.errors import HarnessError
from harness.execute.executor import Executor
from harness.execute.trials import run_trial
from harness.hunt.causes import UNKNOWN, Cause, Known, blamed, cause_of
from harness.hunt.examine import Examined, examine
from harness.hunt.variation.spaces import SPACES
from harness.judge.failure import Failure
from harness.judge.outcomes import Trial
from harness.judge.releases import release, standing
from harness.judge.symptoms import fits, loosened
from harness.models.kinds import kind_of
from harness.releases.bisect import bisect
from harness.releases.probe import Prober
from harness.shrink.blame import Blame
from harness.shrink.failing import FailingTarget, find_failing
from harness.shrink.reducer import NoSingleFault, reduce
from harness.shrink.symptoms import bug_of

_REDUCTION_SECONDS = 30


@dataclass(frozen=True)
class Finding:
    failing: FailingTarget
    """Reduced, and run alone."""
    oracles: dict[str, str]
    guilty: Blame
    bug: Bug
    cause: Cause
    known: str | None
    """The case that has this bug already."""


class SetAside(HarnessError):
    """Why a failure is no finding, in a few words that are counted."""


@dataclass(frozen=True)
class _Strict(FailingTarget):
    """A reduction could leave the valid models, or end in rounding. To this one, such a candidate cannot be judged."""

    def run(self, case: Case | None = None, target: Target | None = None) -> Trial:
        trial = super().run(case, target)
        if case and not target and self.shows(trial) and examine(self.executor, case, self.pins).outcome != "wrong":
            return Trial(error="it is no finding")
        return trial


@dataclass(frozen=True)
class _AnyFailure(_Strict):
    def failure_in(self, trial: Trial) -> Failure | None:
        return trial.failure if trial.ran else None


def where_to_reduce(
    executor: Executor, parent: Case, within: Sequence[Case], examined: Examined, installs: bool
) -> Pins | None:
    """None if the failure is a known bug's. Where the parent's fix leaves this variant broken, the fixed release.

    Any of the parent's symptoms counts. Of the cases `within` the variant, only an error's message says enough.
    """
    assert examined.case and examined.trial and examined.trial.failure
    failure, versions, target = examined.trial.failure, examined.trial.versions, examined.case.targets[0]
    pins = executor.settings.pins
    others = [case for case in within if case is not parent] if failure.kind == "error" else []
    for case, bug in ((each, bug) for each in [parent, *others] for bug in each.bugs):
        symptoms = [each for each in loosened(bug.symptoms) if case is parent or each.message]
        is_here = bug.package in versions and standing(bug, versions[bug.package]) != "outside"
        is_like = is_here and any(fits(symptom, failure, case.tolerance) for symptom in symptoms)
        if is_like and failure.step in case.target(bug.target).names:
            if not (installs and bug.fixed and _is_pinned(pins, target, bug.package)):
                return None
            later = pins.beside(bug, target, bug.fixed)
            there = run_trial(executor, examined.case, target, later).failure
            if not (there and there.kind == failure.kind):
                return None
            if case is parent:
                return later
    return pins


def _is_pinned(pins: Pins, target: Target, package: str) -> bool:
    return any(name_of(pin, target) == package for pin in pins.asked) and not pins.wheels


def follow(executor: Executor, case: Case, known: Known, prober: Prober | None, pins: Pins | None = None) -> Finding:
    """The executor may share processes. With a prober, later releases than a pinned one are searched for a fix.

    `pins` are those to reduce on, if not the executor's.
    """
    screen, alone, targets = executor.screening(), executor.alone(), list(case.targets)
    fixed: str | None = UNKNOWN
    try:
        examined = examine(alone, _smallest(find_failing(screen, case, targets, pins)))
        if examined.outcome != "wrong" or not examined.case:
            raise SetAside("did not show again")
        failing = find_failing(alone, examined.case, targets)
        guilty = blamed(replace(failing, executor=screen))
        if _may_be_a_refusal(failing, guilty):
            raise SetAside("may be a missing feature")
        bug = bug_of(failing)
        if prober and bug.last_seen and _is_pinned(failing.pins, failing.target, bug.package):
            bug = _with_its_fix(prober, failing, bug)
            fixed = bug.fixed or (bug.last_seen and UNKNOWN)
    except SetAside:
        raise
    except HarnessError as error:
        raise SetAside("rounding" if isinstance(error, NoSingleFault) else "did not show again") from error
    cause = cause_of(failing, guilty, fixed)
    return Finding(failing, examined.oracles, guilty, bug, cause, known.like(cause, failing))


def _smallest(failing: FailingTarget) -> Case:
    def again(case: Case) -> FailingTarget:
        return find_failing(failing.executor, case, [failing.target], failing.pins)

    case = _reduced(_Strict(**vars(failing)))
    # A wrong shape, say, makes a later node raise. The part that is wrong in any way is then where the bug is.
    if _size(case) > 1 and _size(part := _reduced(_AnyFailure(**vars(again(case))))) < _size(case):
        case = part
    plain = _plainest(again(case))
    return case if plain is case else _reduced(_Strict(**vars(again(plain))))


def _size(case: Case) -> int:
    return sum(op != "Constant" for op in kind_of(case.model).ops(case.model))


def _reduced(failing: FailingTarget) -> Case:
    # Python may have no graph to cut, or need several calls.
    with contextlib.suppress(HarnessError) if kind_of(failing.case.model).is_code else contextlib.nullcontext():
        return reduce(failing, _REDUCTION_SECONDS, progress=lambda _: None).case
    return failing.case


def _plainest(failing: FailingTarget) -> Case:
    """Without the traits that the bug does not need, so that those which are left say what it does need."""
    case = failing.case
    while failing.failure.kind != "timeout":
        tried = (examine(failing.executor, each, failing.pins) for each in SPACES[case.model.kind].plainer(case))
        found = next((e.case for e in tried if e.outcome == "wrong" and e.trial and failing.shows(e.trial)), None)
        if found is None:
            break
        case = found
    return case


def _may_be_a_refusal(failing: FailingTarget, guilty: Blame) -> bool:
    """An error on one operator is how a backend says that it lacks something, whatever its words.

    It is a bug where the backend can run the model without a pass, or can run each of the model's parts.
    """
    is_rewrite = guilty.cures or failing.step.backend.gives == failing.case.model.kind
    return failing.failure.kind == "error" and not is_rewrite and _size(failing.case) < 2


def _with_its_fix(prober: Prober, failing: FailingTarget, bug: Bug) -> Bug:
    case = replace(failing.case, bugs=(bug,))
    history = bisect(prober, case, bug, since=str(release(bug.last_seen or "")))
    found = history.ranges[0] if history.ranges else {"last_seen": bug.last_seen, "fixed": None}
    return replace(bug, last_seen=found["last_seen"], fixed=found["fixed"])
