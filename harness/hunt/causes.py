"""Telling one bug from another by its cause: the release that fixes it, the guilty pass, and the reduced graph."""

import contextlib
import re
import threading
from collections.abc import Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher

from harness.case import golden, patterns
from harness.case.types import ANSWER_KINDS, Bug, Case, Target
from harness.errors import HarnessError
from harness.execute.executor import Executor
from harness.hunt.variation.spaces import SPACES
from harness.judge.failure import Failure
from harness.judge.releases import release, standing
from harness.judge.symptoms import symptom_of
from harness.models.kinds import kind_of
from harness.shrink.blame import Blame, blame
from harness.shrink.failing import FailingTarget, find_failing

UNKNOWN = "unknown"
"""In place of a fixing release, where no other release was run."""
_ALIKE = 0.85  # a message may hold a name or a type that its pattern did not leave open


@dataclass(frozen=True)
class Cause:
    package: str
    step: str
    fixed: str | None
    passes: frozenset[str]
    families: frozenset[str]
    """Of the operators in the reduced graph."""
    effect: str
    words: str | None
    """A pattern for what the backend said, where that tells one fault from another."""
    said: str

    def may_be(self, package: str, fixed: str | None) -> bool:
        if package != self.package:
            return False
        return UNKNOWN in (fixed, self.fixed) or (fixed and release(fixed)) == (self.fixed and release(self.fixed))

    def is_like(self, other: "Cause") -> bool:
        """In doubt two bugs count as one: a new bug that is passed by costs less than a count that is padded."""
        if self.step != other.step or not self.may_be(other.package, other.fixed):
            return False
        if self.passes and other.passes:
            return bool(self.passes & other.passes) and (self._says_the_same(other) or self._is_one_rule(other))
        if self.passes or other.passes:
            return self._says_the_same(other) and bool(self.families & other.families)
        if self._says_the_same(other) or self.families == other.families:
            return True
        is_part = any(a and a <= b for a, b in [(self.families, other.families), (other.families, self.families)])
        return is_part and self.effect == other.effect and not (self.words and other.words)

    def _is_one_rule(self, other: "Cause") -> bool:
        """A pass such as constant folding has a rule for each operator, and each rule can have bugs of its own."""
        own, others = _core(self.families), _core(other.families)
        has_one_fix = bool(self.fixed) and UNKNOWN not in (self.fixed, other.fixed)
        if self.words and other.words:
            return has_one_fix and own == others
        is_one_effect = (self.effect == "error") == (other.effect == "error")
        return own == others or ((has_one_fix or is_one_effect) and bool(own & others))

    def _says_the_same(self, other: "Cause") -> bool:
        if self.words and other.words and SequenceMatcher(None, self.words, other.words, False).ratio() > _ALIKE:
            return True
        return any(a.words and patterns.search(a.words, b.said) for a, b in [(self, other), (other, self)])


def _core(families: frozenset[str]) -> frozenset[str]:
    return families - frozenset[str]().union(*(space.glue for space in SPACES.values())) or families


def families_of(case: Case) -> frozenset[str]:
    space = SPACES.get(case.model.kind)
    ops = kind_of(case.model).ops(case.model)
    # Python that was not reduced has no graph to compare, and stands for itself.
    return frozenset(filter(None, map(space.family, ops))) if space and ops else frozenset([case.id])


def effect_of(failure: Failure) -> str:
    return "answer" if failure.kind in ANSWER_KINDS else failure.kind


def words_of(case: Case, failure: Failure) -> str | None:
    if failure.kind == "dtype":
        return re.escape(failure.message.splitlines()[0].rpartition("' ")[2])
    message = symptom_of(failure, kind_of(case.model).inner_names(case.model)).message
    return None if re.fullmatch(r"(SIG\w+)?", message or "") else message


def cause_of(failing: FailingTarget, guilty: Blame, fixed: str | None) -> Cause:
    case, failure = failing.case, failing.failure
    passes = frozenset(name for cure in guilty.cures for name in cure)
    shown = effect_of(failure), words_of(case, failure), failure.text or failure.message
    return Cause(failing.package, failing.step.name, fixed, passes, families_of(case), *shown)


class Known:
    """The bugs that have a case. The cause of one is found by running it, when a finding first may be that bug."""

    def __init__(self, executor: Executor, cases: Sequence[Case]) -> None:
        self._executor, self._bugs = executor, [(case, bug) for case in cases for bug in case.bugs]
        self._causes: dict[tuple[int, str], Cause | None] = {}
        self._families: dict[int, frozenset[str]] = {}
        self._locks = [threading.Lock() for _ in self._bugs]

    def like(self, cause: Cause, failing: FailingTarget) -> str | None:
        """The id of a case that has this cause on the release under test."""
        version = failing.trial.versions.get(cause.package)
        due = [
            (index, case, bug)
            for index, (case, bug) in enumerate(self._bugs)
            if cause.may_be(bug.package, bug.fixed) and version and standing(bug, version) != "outside"
        ]
        for index, case, bug in (each for each in due if self._is_near(*each, cause)):
            with self._locks[index]:
                if (index, cause.package) not in self._causes:
                    self._causes[index, cause.package] = self._cause(case, bug, case.target(bug.target))
            if (known := self._causes[index, cause.package]) and known.is_like(cause):
                return case.id
        return None

    def _is_near(self, index: int, case: Case, bug: Bug, cause: Cause) -> bool:
        """What `Cause.is_like` needs at the least, as far as the case's file tells."""
        if index not in self._families:
            self._families[index] = families_of(case)
        has_its_words = any(each.message and patterns.search(each.message, cause.said) for each in bug.symptoms)
        return cause.step in case.target(bug.target).names and bool(
            self._families[index] & cause.families or has_its_words
        )

    def _cause(self, case: Case, bug: Bug, target: Target) -> Cause | None:
        """None if it does not show here. A hang is not waited for."""
        with contextlib.suppress(HarnessError):
            if all(symptom.kind == "timeout" for symptom in bug.symptoms):
                step = target.names[0]
                return Cause(bug.package, step, bug.fixed, frozenset(), families_of(case), "timeout", None, "")
            failing = find_failing(self._executor, golden.ready(case), [target])
            return replace(cause_of(failing, blamed(failing), bug.fixed), package=bug.package)
        return None


def blamed(failing: FailingTarget, hasty: bool = True) -> Blame:
    """A hang would have to be waited for once for each pass."""
    reason = "no pass was looked for"
    try:
        if failing.failure.kind != "timeout":
            return blame(failing, hasty)
    except HarnessError as error:
        reason = str(error)
    return Blame(failing.step.name, failing.failure.stage, reason)
