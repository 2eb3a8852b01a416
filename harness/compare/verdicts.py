"""Which side the oracles take, and the known bugs that one side has and the other has not.

Most comparisons need neither, so the audit's modules are imported when they are first used.
"""

from __future__ import annotations

import functools
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from harness.case.types import Case, Step, Target
from harness.compare import outputs
from harness.compare.sides import Contender, Ran
from harness.execute.executor import Executor
from harness.models.kinds import kind_of
from harness.results import ComparedBug

if TYPE_CHECKING:
    from harness.audit.findings import Audit
    from harness.audit.whole import Subject
    from harness.known.bugs import Known

_SEARCH_SECONDS = 60


@dataclass
class Referee:
    """For one model. Nothing is asked of the oracles or read of the corpus until it is needed."""

    executor: Executor
    case: Case
    oracle: Step | None
    corpus: Callable[[bool], list[Known]]
    """The bugs in costs, or all the others."""
    installs: bool
    everything: bool

    def __post_init__(self) -> None:
        self._audits: dict[str, Audit] = {}

    @functools.cached_property
    def _subject(self) -> Subject:
        from harness.audit.whole import Subject
        from harness.importing import golden_search

        alone = self.executor.alone()
        runs = golden_search.answers(alone, self.case, self.oracle) if self.case.needs_golden else []
        return Subject(alone, self.case, runs, self.oracle)

    def audit(self, side: Contender) -> Audit:
        from harness.audit.auditor import Auditor

        if side.given not in self._audits:
            (status := self.executor.console.status)(f"asking the oracles about {side.given}")
            whole = self._subject.on(side.target, side.pins)
            bugs = self.corpus(False) if whole.trial.failures or self.everything else []
            auditor = Auditor(self.executor, bugs, side.pins, self.oracle, _SEARCH_SECONDS, self.installs, status)
            found = auditor.diagnose(whole)
            self._audits[side.given] = auditor.with_possible(found) if self.everything else found
        return self._audits[side.given]

    def doubt(self, base: Ran, other: Ran) -> str | None:
        """Why the two audits do not settle which of the outputs that were compared is right."""
        audits = [self.audit(each.contender) for each in (base, other)]
        is_cleared = audits[1].verdict in ("right", "rounding") and other.has_outputs
        if is_cleared and self._differ(other, audits[1].whole.trial.answers, other.trial.answers):
            return "this side gave other outputs when it was run again, so the oracles' verdict does not hold for these"
        definer = kind_of(self.case.model).defined_by
        if definer and not self.oracle and self.case.needs_golden and any(each.verdict == "wrong" for each in audits):
            old, new = map(self._on_the_definer, (base, other))
            if old.has_outputs and new.has_outputs and self._differ(old, old.trial.answers, new.trial.answers):
                return f"{definer} itself differs between the two sides, so it cannot say which is right"
        return None

    def _on_the_definer(self, ran: Ran) -> Ran:
        """With that side's releases."""
        target = Target.of(kind_of(self.case.model).oracles[0])
        if ran.side.target.names == target.names:
            return ran
        return replace(ran.contender, target=target).run(ran.side.executor, ran.side.case)

    def _differ(self, ran: Ran, one: outputs.Answers, other: outputs.Answers) -> bool:
        tolerance, calls = self.case.tolerance.on(ran.side.target), min(len(one), len(other))
        return any(outputs.has_moved(each, tolerance) for each in outputs.paired(one[:calls], other[:calls]).values())

    def cost_bugs(self, costly: Ran, cheap: Ran, kinds: Collection[str]) -> list[ComparedBug]:
        """The known regressions in those costs that only `costly` has, and whose operators the model has."""
        if not kinds or kind_of(self.case.model).is_code or costly.versions.keys() != cheap.versions.keys():
            return []
        from harness.known import costs

        bugs = costs.between(self.corpus(True), costly.side.target, cheap.trial, costly.trial)
        places = costs.places_in(costly.side.case, bugs, kinds)
        return [ComparedBug(known.case.id, known.case.title, "possible", nodes) for known, nodes in places.items()]


def only_in(one: Audit, other: Audit) -> list[ComparedBug]:
    """A bug that showed on one side, and is only possible on the other, counts."""
    shared = {(hit.known.case.id, status) for hit in other.hits for status in (hit.status, "possible")}
    hits = (hit for hit in one.hits if (hit.known.case.id, hit.status) not in shared)
    return [ComparedBug(hit.known.case.id, hit.known.case.title, hit.status, hit.nodes) for hit in hits]


def is_worse(base: Audit, other: Audit) -> bool | None:
    """For outputs that moved. None if the oracles cannot tell."""
    if other.verdict in ("right", "rounding"):
        return False
    if other.verdict == "wrong" and base.verdict != "wrong":
        return True
    return any(each.status == "confirmed" for each in only_in(other, base)) or None


def in_words(base: Audit, other: Audit) -> str:
    is_right = [each.verdict in ("right", "rounding") for each in (base, other)]
    if all(is_right):
        return "the oracles find both sides right, up to rounding"
    if reason := next((each.reason for each in (other, base) if each.verdict == "unjudged"), None):
        verdicts = f"the base is {base.verdict} and this side {other.verdict}"
        return f"by the oracles, {verdicts}: {reason.splitlines()[0]}"
    if not any(is_right):
        return "the oracles find both sides wrong"
    return (
        "the oracles find the base right and this side wrong"
        if is_right[0]
        else ("the oracles find the base wrong and this side right")
    )
