"""From a variant on which the target is wrong, to a small case and the known bug that it is, if any."""

import contextlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from harness.case.types import Bug, Call, Case, Target
from harness.console import Console
from harness.environments.pins import Pins, name_of
from harness.errors import HarnessError
from harness.execute.executor import Executor
from harness.execute.trials import run_trial
from harness.hunt.examine import Examined, examine
from harness.hunt.variation.spaces import SPACES
from harness.judge.failure import Failure
from harness.judge.outcomes import Trial
from harness.judge.releases import release
from harness.known.bugs import Known, applicable
from harness.known.identify import identify
from harness.known.operators import families_of
from harness.models.kinds import kind_of
from harness.releases.bisecting import bisect_releases
from harness.releases.probe import Prober
from harness.shrink.blame import Blame, blame
from harness.shrink.failing import FailingTarget, find_failing
from harness.shrink.reducer import NoSingleFault, reduce
from harness.shrink.symptoms import bug_of

_REDUCTION_SECONDS = 30


@dataclass(frozen=True)
class Reduced:
    failing: FailingTarget
    """The smallest model that fails, run in a process of its own."""
    oracles: dict[str, str]
    guilty: Blame
    bug: Bug
    known: Known | None
    calls: tuple[Call, ...] = ()
    """To write in place of the failing case's own, which hold generated tensors in full."""


class SetAside(HarnessError):
    """Why a failure is not reported. The hunt counts these reasons, so each is a few fixed words."""


@dataclass(frozen=True)
class _Strict(FailingTarget):
    """Keeps a reduction from ending in an invalid model, or in one that differs only by rounding."""

    def run(self, case: Case | None = None, target: Target | None = None) -> Trial:
        trial = super().run(case, target)
        if case and not target and self.shows(trial) and examine(self.executor, case, self.pins).outcome != "wrong":
            return Trial(error="the model is invalid, or differs only by rounding")
        return trial


@dataclass(frozen=True)
class _AnyFailure(_Strict):
    """Lets a reduction end in any failure, and not only in the one that it started from."""

    def failure_in(self, trial: Trial) -> Failure | None:
        return trial.failure if trial.ran else None


def where_to_reduce(executor: Executor, examined: Examined, bugs: Sequence[Known], installs: bool) -> Pins | None:
    """None if the failure is not worth reducing, because a known bug almost surely causes it.

    That is so if it has the symptom of the variant's parent, or the message of a case whose operators it has. If the
    parent's fix leaves the variant broken, it is reduced on the fixed release, or it would shrink back to the parent.
    """
    case, trial, pins = examined.case, examined.trial, executor.settings.pins
    assert case and trial and trial.failure
    target, failure, families = case.targets[0], trial.failure, families_of(case)
    for known in sorted(applicable(bugs, case.model.kind, target, trial), key=lambda each: each.case.id != case.id):
        is_parent = known.case.id == case.id
        if known.fits(failure) if is_parent else known.is_quoted_in(failure) and set() < known.families <= families:
            if not (installs and known.bug.fixed):
                return None
            later = pins.beside(known.bug, target, known.bug.fixed)
            there = run_trial(executor, case, target, later).failure
            if not (there and there.kind == failure.kind):
                return None
            if is_parent:
                return later
    return pins


def follow(executor: Executor, case: Case, bugs: Sequence[Known], prober: Prober | None, pins: Pins) -> Reduced:
    """The case is reduced with `pins`. With a prober, later releases than the pinned one are searched for a fix."""
    screen, alone, targets = executor.screening(), executor.alone(), list(case.targets)
    try:
        examined = examine(alone, _smallest(find_failing(screen, case, targets, pins)))
        if examined.outcome != "wrong" or not examined.case:
            raise SetAside("did not show again")
        failing = find_failing(alone, examined.case, targets)
        guilty = blamed(replace(failing, executor=screen))
        if _may_be_a_refusal(failing, guilty):
            raise SetAside("may be a missing feature")
        bug, known = bug_of(failing), known_bug_in(failing, bugs, installs=prober is not None)
        is_pinned = any(name_of(pin, failing.target) == bug.package for pin in failing.pins.asked)
        if prober and is_pinned and bug.last_seen and not known:
            bug = _with_its_fix(prober, failing, bug)
    except SetAside:
        raise
    except HarnessError as error:
        raise SetAside("rounding" if isinstance(error, NoSingleFault) else "did not show again") from error
    return Reduced(failing, examined.oracles, guilty, bug, known)


def known_bug_in(failing: FailingTarget, bugs: Sequence[Known], installs: bool) -> Known | None:
    in_this_release = applicable(bugs, failing.case.model.kind, failing.target, failing.trial)
    return identify(replace(failing, executor=failing.executor.screening()), in_this_release, installs).known


def blamed(failing: FailingTarget, hasty: bool = True) -> Blame:
    """A hang is not blamed, since it would have to be waited for once for each pass."""
    reason = "no pass was looked for"
    try:
        if failing.failure.kind != "timeout":
            return blame(failing, hasty)
    except HarnessError as error:
        reason = str(error)
    return Blame(failing.step.name, failing.failure.stage, reason)


def _smallest(failing: FailingTarget) -> Case:
    def again(case: Case) -> FailingTarget:
        return find_failing(failing.executor, case, [failing.target], failing.pins)

    case = _reduced(_Strict(**vars(failing)))
    # A wrong shape can make a later node raise. A smaller part that fails in another way is then nearer to the bug.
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
    """Remove each attribute, dtype and symbolic size that the failure does not need."""
    case = failing.case
    while failing.failure.kind != "timeout":
        tried = (examine(failing.executor, each, failing.pins) for each in SPACES[case.model.kind].plainer(case))
        found = next((e.case for e in tried if e.outcome == "wrong" and e.trial and failing.shows(e.trial)), None)
        if found is None:
            break
        case = found
    return case


def _may_be_a_refusal(failing: FailingTarget, guilty: Blame) -> bool:
    """An error on a single operator is how a backend says that it lacks a feature, unless a rewrite causes it."""
    is_rewrite = guilty.cures or failing.step.backend.gives == failing.case.model.kind
    return failing.failure.kind == "error" and not is_rewrite and _size(failing.case) < 2


def _with_its_fix(prober: Prober, failing: FailingTarget, bug: Bug) -> Bug:
    case = replace(failing.case, bugs=(bug,))
    history = bisect_releases(prober, case, bug, Console(), since=str(release(bug.last_seen or "")))
    found: dict[str, Any] = history.ranges[0] if history.ranges else {}
    return replace(bug, **found)
