"""What an audit finds."""

from dataclasses import dataclass, field
from typing import Literal

from harness.audit.remedies import Remedy, Workaround
from harness.audit.whole import Whole
from harness.known.bugs import Known
from harness.shrink.failing import FailingTarget

Verdict = Literal["right", "rounding", "wrong", "unjudged"]


@dataclass(frozen=True)
class Hit:
    known: Known
    places: list[list[str]]
    """The nodes of each."""
    likeness: float = 1
    needs: list[str] = field(default_factory=list)
    """The dtypes and attributes of the case that those nodes do not have."""
    part: FailingTarget | None = None
    """For a confirmed one: its first place, cut out and failing."""
    evidence: tuple[str, ...] = ()
    workaround: Workaround | None = None

    @property
    def status(self) -> str:
        return "confirmed" if self.part else "possible"

    @property
    def nodes(self) -> list[str]:
        return list(dict.fromkeys(name for place in self.places for name in place))


@dataclass(frozen=True)
class Unexplained:
    part: FailingTarget
    places: list[list[str]]
    """Empty where the failure was not placed."""
    ruled_out: dict[Known, str]
    doubt: str | None
    """Why it may not be the target's fault."""

    @property
    def nodes(self) -> list[str]:
        return [name for place in self.places for name in place]


@dataclass(frozen=True)
class Audit:
    verdict: Verdict
    whole: Whole
    applicable: list[Known]
    reason: str | None = None
    """Why it is unjudged."""
    hits: list[Hit] = field(default_factory=list)
    unexplained: list[Unexplained] = field(default_factory=list)
    rounding: list[list[str]] = field(default_factory=list)
    """The nodes of each part that amplifies rounding."""
    unfinished: str | None = None
    """Why something else may be wrong too."""
    unmatched: str | None = None
    """What the matching leaves out."""
    remedies: list[Remedy] = field(default_factory=list)

    @property
    def confirmed(self) -> list[Hit]:
        return [hit for hit in self.hits if hit.part]

    @property
    def is_explained(self) -> bool:
        """Known bugs account for all that is wrong. If their workarounds fall short, more hides behind them."""
        is_hiding = any(each.trial.failures for each in self.remedies if each.target) and not self.rounding
        return bool(self.confirmed) and not (self.unexplained or self.unfinished or is_hiding)
