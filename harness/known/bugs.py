"""The corpus's bugs, and which of them a release may have."""

import functools
import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path

from harness.case import golden, proofs
from harness.case.discover import corpus_folder, discover
from harness.case.left_out import LeftOut
from harness.case.types import ANSWER_KINDS, Bug, Case, Symptom, Target
from harness.format.load import load_case
from harness.judge.failure import Failure
from harness.judge.outcomes import Trial, bugs_for
from harness.judge.releases import as_seen, standing
from harness.judge.symptoms import fits, loosened
from harness.known.operators import Operator, Operators, families_of, operators_of
from harness.known.patterns import pattern_of
from harness.models.kinds import kind_of
from harness.text import without_paths

# The parts of a regex that are no text: an escape, a class, a count, or the start of a special group.
_SYNTAX = r"\\.|\[(?:\\.|[^\]])*\]|\{[\d,]+\}|\(\?[a-zA-Z]*"
_SAYS_NOTHING = r"SIG|[A-Za-z]+( \\S\*)?$"
_NUMBERS = r"\d++(?:,\d++)*+(?![*+?{])"
_PHRASE = re.compile(rf"{_SYNTAX}|([A-Za-z][A-Za-z ]{{20,}}[A-Za-z])")


@dataclass(frozen=True, eq=False)
class Known:
    case: Case
    bug: Bug
    left_out: LeftOut = field(default_factory=LeftOut)

    @functools.cached_property
    def is_usable(self) -> bool:
        """Its golden and its tensors are read only once the bug applies to a release."""
        with self.left_out.on_failure(self.case.location):
            _ = self.ready, self.pattern
            return True
        return False

    @functools.cached_property
    def ready(self) -> Case:
        return golden.ready(self.case)

    @functools.cached_property
    def operators(self) -> Operators:
        """Empty for a Python model."""
        return Operators([]) if kind_of(self.case.model).is_code else operators_of(golden.with_tensors(self.case))

    @functools.cached_property
    def pattern(self) -> list[Operator]:
        return pattern_of(self.operators)

    @functools.cached_property
    def families(self) -> frozenset[str]:
        return families_of(self.case)

    @functools.cached_property
    def symptoms(self) -> list[Symptom]:
        """As another model would show them: without the case's answers, and with other names and numbers.

        A graph's message may come at another stage, as when a node's inputs are constants in only one of the two.
        """
        names = "|".join(map(re.escape, filter(None, kind_of(self.case.model).inner_names(self.case.model))))
        parts = re.compile(rf"({_SYNTAX})|({_NUMBERS})|(?<![A-Za-z0-9_])(?:{names or '(?!)'})(?![A-Za-z0-9*+?{{])")

        def freed(message: str) -> str:
            return parts.sub(lambda found: found[1] or (r"[\d,]+" if found[2] else r"\S*"), message)

        own = loosened(self.bug.symptoms)
        is_graph = not kind_of(self.case.model).is_code
        own = tuple(replace(each, stage=None) if is_graph and each.message in self.messages else each for each in own)
        return [replace(s, message=freed(s.message)) if s.message and is_graph else s for s in own]

    @functools.cached_property
    def seen(self) -> Bug:
        """With what its proof saw."""
        return as_seen(self.case, proofs.sound(self.ready)).bugs[self.case.bugs.index(self.bug)]

    @property
    def last_failing(self) -> str | None:
        """The newest release that is known to have the bug."""
        reds = (proof["red"] for proof in proofs.read(self.case) if proof["green"] == self.bug.fixed)
        return self.bug.last_seen or next(reds, None)

    @property
    def messages(self) -> list[str]:
        """The patterns for its error messages. A word or a signal's name does not count: any failure may have it."""
        patterns = filter(None, (each.message for each in self.bug.symptoms))
        return [each for each in patterns if not re.match(_SAYS_NOTHING, each)]

    @property
    def target(self) -> Target:
        return self.case.target(self.bug.target)

    @property
    def is_wrong_answer(self) -> bool:
        return any(symptom.kind in ANSWER_KINDS for symptom in self.bug.symptoms)

    @property
    def crashes(self) -> bool:
        return any(symptom.kind == "crash" for symptom in self.bug.symptoms)

    @property
    def hangs(self) -> bool:
        return any(symptom.kind == "timeout" for symptom in self.bug.symptoms)

    def fits(self, failure: Failure) -> bool:
        """Whether another model's failure has this bug's symptom, its answers aside."""
        return failure.step in self.target.names and any(fits(s, failure, self.case.tolerance) for s in self.symptoms)

    def is_worded_like(self, failure: Failure) -> bool:
        """Whether the failure has this bug's error message, or at least its longest phrase."""
        phrases = [max(_PHRASE.findall(message), key=len, default="") for message in self.messages]
        return bool(phrases) and (self.fits(failure) or any(each and each in failure.text for each in phrases))

    def is_quoted_in(self, failure: Failure) -> bool:
        """Whether the failure has this bug's error message, with the very names that it quotes."""
        worded = [replace(each, stage=None) for each in loosened(self.bug.symptoms) if each.message in self.messages]
        return self.fits(failure) and any(fits(symptom, failure, self.case.tolerance) for symptom in worded)


def corpus(folders: Iterable[Path] = (), left_out: LeftOut | None = None, costs: bool = False) -> list[Known]:
    """The shipped bugs, and those of the cases in these folders. An invalid case of the user's own is an error.

    `costs` gives the regressions in time, memory and size, in place of all the others.
    """
    bugs: list[Known] = []
    for location in discover([corpus_folder(), *folders]):
        own = left_out if left_out and location.path.is_relative_to(corpus_folder()) else LeftOut()
        with own.on_failure(location):
            case = load_case(location)
            bugs += [Known(case, bug, own) for bug in case.bugs if bug.is_cost == costs]
    return bugs


def applicable(bugs: Iterable[Known], kind: str, target: Target, trial: Trial) -> list[Known]:
    """The bugs of this kind of model and of the target's backends, which the trial's release has or may have."""
    return [
        known
        for known in bugs
        if known.case.model.kind == kind
        and set(known.target.names) <= set(target.names)
        and known.bug.device in ("cpu", trial.device)
        and known.bug in bugs_for(known.case, known.target, trial)
        and known.bug.package in trial.versions
        and standing(known.bug, trial.versions[known.bug.package]) != "outside"
        and known.is_usable
    ]


def refusal_in(trial: Trial, bugs: Collection[Known]) -> str | None:
    """The backend's message, if the trial fails only for a missing feature and not by one of these bugs."""
    failures = trial.failures
    if not all(each.refusal and not any(known.fits(each) for known in bugs) for each in failures):
        return None
    return f"{failures[0].step} does not support it: {without_paths(failures[0].message)}" if failures else None
