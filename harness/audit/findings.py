"""What an audit finds."""

from dataclasses import dataclass, field
from typing import Literal

from harness.audit.remedies import Remedy, Workaround
from harness.audit.whole import Whole
from harness.known.bugs import Known
from harness.known.identify import Identity
from harness.shrink.failing import FailingTarget

Verdict = Literal["right", "rounding", "wrong", "unjudged"]


@dataclass(frozen=True)
class Hit:
    known: Known
    places: list[list[str]]
    """The names of the nodes at each place in the model."""
    likeness: float = 1
    needs: list[str] = field(default_factory=list)
    """The dtypes and attributes of the case that those nodes do not have."""
    part: FailingTarget | None = None
    """For a confirmed hit: its first place, cut out and failing."""
    evidence: tuple[str, ...] = ()
    workaround: Workaround | None = None

    @property
    def status(self) -> str:
        return "confirmed" if self.part else "possible"

    @property
    def nodes(self) -> list[str]:
        return list(dict.fromkeys(name for place in self.places for name in place))


@dataclass(frozen=True)
class Fault:
    part: FailingTarget
    """Cut out of the model, or the whole model if that could not be done."""
    identity: Identity
    tops: tuple[int, ...] = ()
    """The indices of its nodes in the main graph."""
    places: list[list[str]] = field(default_factory=list)
    """The names of its nodes, and then of each repeat that fails in the same way."""
    doubt: str | None = None
    """Why it may not be the target's fault."""

    @property
    def nodes(self) -> list[str]:
        return [name for place in self.places for name in place]


@dataclass(frozen=True)
class Diagnosis:
    faults: list[Fault] = field(default_factory=list)
    """Each makes the model wrong by itself."""
    unfinished: str | None = None


@dataclass(frozen=True)
class Audit:
    verdict: Verdict
    whole: Whole
    applicable: list[Known]
    reason: str | None = None
    """Why it is unjudged."""
    hits: list[Hit] = field(default_factory=list)
    unexplained: list[Fault] = field(default_factory=list)
    unfinished: str | None = None
    """Why something else may be wrong too."""
    remedies: list[Remedy] = field(default_factory=list)

    @property
    def confirmed(self) -> list[Hit]:
        return [hit for hit in self.hits if hit.part]

    @property
    def is_explained(self) -> bool:
        """Whether known bugs explain all that is wrong. If their workarounds fall short, there is another fault."""
        is_hiding = any(each.trial.failures for each in self.remedies if each.target)
        return bool(self.confirmed) and not (self.unexplained or self.unfinished or is_hiding)
