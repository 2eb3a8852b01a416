"""From a variant on which the target is wrong, to a small case and its cause."""

import contextlib
from dataclasses import dataclass, replace

from harness.case.types import Bug, Case, Target
from harness.errors import HarnessError
from harness.execute.executor import Executor
from harness.judge.outcomes import Trial
from harness.judge.releases import release
from harness.models.kinds import kind_of
from harness.triage.bisect import bisect
from harness.triage.blame import Blame
from harness.triage.failing import FailingTarget, find_failing
from harness.triage.hunt.causes import UNKNOWN, Cause, Known, blamed, cause_of
from harness.triage.hunt.examine import examine
from harness.triage.probe import Prober
from harness.triage.reduce.reducer import reduce
from harness.triage.tighten import bug_of
from harness.variation.spaces import SPACES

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
        if case and not target and self.shows(trial) and examine(self.executor, case).outcome != "wrong":
            return Trial(error="it is no finding")
        return trial


def follow(executor: Executor, case: Case, known: Known, prober: Prober | None) -> Finding:
    """The executor may share processes. With a prober, later releases than a pinned one are searched for a fix."""
    fixed: str | None
    screen, alone = executor.screening(), executor.alone()
    try:
        small = _smallest(find_failing(screen, case, list(case.targets)))
        examined = examine(alone, small)
        if examined.outcome != "wrong" or not examined.case:
            raise SetAside("did not show again")
        failing = find_failing(alone, examined.case, list(case.targets))
        guilty = blamed(replace(failing, executor=screen))
        if _may_be_a_refusal(failing, guilty):
            raise SetAside("may be a missing feature")
        bug, fixed = bug_of(failing), UNKNOWN
        if prober and failing.pins.asked and bug.last_seen:
            bug = _with_its_fix(prober, failing, bug)
            fixed = bug.fixed
    except SetAside:
        raise
    except HarnessError as error:
        raise SetAside("rounding" if "rounding" in str(error) else "did not show again") from error
    cause = cause_of(failing, guilty, fixed)
    return Finding(failing, examined.oracles, guilty, bug, cause, known.like(cause, failing))


def _smallest(failing: FailingTarget) -> Case:
    case = _reduced(failing)
    plain = _plainest(replace(failing, case=case))
    return case if plain is case else _reduced(find_failing(failing.executor, plain, [failing.target]))


def _reduced(failing: FailingTarget) -> Case:
    model = failing.case.model
    kind = kind_of(model)
    # Python may have no graph to cut, or need several calls.
    with contextlib.suppress(HarnessError) if kind.is_code else contextlib.nullcontext():
        return reduce(_Strict(**vars(failing)), _REDUCTION_SECONDS, progress=lambda _: None).case
    return failing.case


def _plainest(failing: FailingTarget) -> Case:
    """Without the traits that the bug does not need, so that those which are left say what it does need."""
    case = failing.case
    while failing.failure.kind != "timeout":
        tried = (examine(failing.executor, each) for each in SPACES[case.model.kind].plainer(case))
        found = next((e.case for e in tried if e.outcome == "wrong" and e.trial and failing.shows(e.trial)), None)
        if found is None:
            break
        case = found
    return case


def _may_be_a_refusal(failing: FailingTarget, guilty: Blame) -> bool:
    """An error on one operator is how a backend says that it lacks something, whatever its words.

    It is a bug where the backend can run the model without a pass, or can run each of the model's parts.
    """
    failure, model = failing.failure, failing.case.model
    is_rewrite = guilty.cures or failing.step.backend.gives == model.kind
    ops = [op for op in kind_of(model).ops(model) if op != "Constant"]
    return failure.kind == "error" and not is_rewrite and len(ops) < 2


def _with_its_fix(prober: Prober, failing: FailingTarget, bug: Bug) -> Bug:
    case = replace(failing.case, bugs=(bug,))
    history = bisect(prober, case, bug, since=str(release(bug.last_seen or "")))
    found = history.ranges[0] if history.ranges else {"last_seen": bug.last_seen, "fixed": None}
    return replace(bug, last_seen=found["last_seen"], fixed=found["fixed"])
