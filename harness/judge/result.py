"""The record of one target of one case, as every report and result file holds it."""

from dataclasses import dataclass, field
from typing import Any

# Outcome to whether it fails the run, in the order in which they need attention.
OUTCOMES = {
    "regressed": True,
    "failed": True,
    "flaky": True,
    "error": True,
    "fixed": True,
    "known": False,
    "built": False,
    "unsupported": False,
    "skipped": False,
    "passed": False,
}
NOT_JUDGED = ("skipped", "unsupported", "error")


@dataclass(frozen=True, slots=True)
class Result:
    case: str
    target: str
    outcome: str
    versions: dict[str, str] = field(default_factory=dict)
    seconds: float = 0.0
    failure: dict[str, Any] | None = None
    """kind, step, stage and message."""
    note: str = ""
    """Why it has this outcome and what to do, beyond the failure itself."""
    backends: list[str] = field(default_factory=list)
    device: str = "cpu"
    """Where it really ran."""
    invalid: bool = False
    """The case file did not load."""
    title: str = ""
    path: str = ""
    sources: list[str] = field(default_factory=list)
    model: str = ""
    bugs: list[dict[str, Any]] = field(default_factory=list)
    """package and the keys of its range; and from a stored proof, its status, red and green."""
    picture: dict[str, Any] | None = None
    """For a value mismatch: output, shape, and rows of digits from 0 (no element of the cell differs) to 9 (all)."""
    log: str = ""
    rerun: str = ""
    repeats: dict[str, int] = field(default_factory=dict)
    """Under `--repeat`: how many of its runs had each outcome."""
    costs: dict[str, dict[str, float]] = field(default_factory=dict)
    """For each limit of the case's `cost`: the ratio, low and high, or nothing if it was not measured."""

    @property
    def fails(self) -> bool:
        return OUTCOMES[self.outcome]

    @property
    def counts(self) -> str:
        return ", ".join(f"{count} {outcome}" for outcome, count in self.repeats.items())

    @property
    def label(self) -> str:
        """Its outcome, with the counts of a flaky one."""
        return f"flaky ({self.counts})" if self.outcome == "flaky" else self.outcome
