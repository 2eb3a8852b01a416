"""What the methods of `Session` return. The fields are the keys of each command's `--json`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import asdict, dataclass, field, fields, is_dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

if TYPE_CHECKING:
    from harness.judge.costs import Ratio
    from harness.judge.result import Result


@dataclass(frozen=True, kw_only=True)
class Report:
    exit_status: int = field(default=0, repr=False)
    text: str = field(default="", repr=False)
    """What the command prints."""

    def __str__(self) -> str:
        return self.text

    def as_json(self) -> dict[str, Any]:
        def plain(value: Any) -> Any:
            if isinstance(value, list):
                return list(map(plain, value))
            if isinstance(value, Report):
                return value.as_json()
            return asdict(value) if is_dataclass(value) and not isinstance(value, type) else value

        return {each.name: plain(getattr(self, each.name)) for each in fields(self) if each.repr}


@dataclass(frozen=True)
class RunReport(Report):
    results: list[Result]
    complete: bool
    problems: list[str]


@dataclass(frozen=True)
class AuditHit:
    case: str
    status: Literal["confirmed", "possible"]
    nodes: list[str]
    title: str
    package: str
    introduced: str | None
    first_seen: str | None
    fixed: str | None
    sources: list[str]
    evidence: list[str]
    needs: list[str]
    workaround: dict[str, str] | None


@dataclass(frozen=True)
class AuditScope:
    calls: int
    sizes: dict[str, list[int]]
    threads: int | None
    precision: str | None
    gradients: bool
    inner_values: int
    largest_error: float | None


@dataclass(frozen=True)
class AuditReport(Report):
    verdict: Literal["right", "rounding", "wrong", "unjudged"]
    reason: str | None
    model: str
    scope: AuditScope
    target: str
    versions: dict[str, str]
    oracles: dict[str, str]
    failure: str | None
    explained: bool
    hits: list[AuditHit]
    unexplained: list[dict[str, Any]]
    unfinished: str | None
    remedies: list[dict[str, Any]]
    triage: str | None
    left_out: dict[str, str]


@dataclass(frozen=True)
class AuditsReport(Report):
    """Of several models or several targets."""

    audits: list[AuditReport]


@dataclass(frozen=True)
class OutputChange:
    max_abs: float | None = None
    cosine: float | None = None
    snr_db: float | None = None
    top1: float | None = None
    """Of scores, how often the best class is the base's. Of integers and strings, the share that is equal."""
    top5: float | None = None
    broken: str | None = None
    """Why the two cannot be set side by side."""


@dataclass(frozen=True)
class ComparedBug:
    case: str
    title: str
    status: str
    """confirmed, or possible."""
    nodes: list[str]


@dataclass(frozen=True)
class Layer:
    node: str
    op: str
    place: int
    """In the base model's nodes, from 0."""
    kind: str
    """error, or time."""
    adds: float
    """As a share of the size of the base's outputs, or of the base's time."""


@dataclass(frozen=True, kw_only=True)
class CompareRow:
    model: str
    to: str | None
    base: str
    target: str
    versions: dict[str, dict[str, str]]
    change: Literal["same", "moved", "fails", "runs", "not run"]
    """`runs`: the base does not."""
    outputs: dict[str, OutputChange] = field(default_factory=dict)
    time: Ratio | None = None
    load: Ratio | None = None
    memory: Ratio | None = None
    size: Ratio | None = None
    worse: list[str]
    undecided: list[str]
    oracles: dict[str, str] | None = None
    """The audit's verdict on `base` and on `target`, where one was needed."""
    fixes: list[ComparedBug]
    brings: list[ComparedBug]
    layers: list[Layer]
    explained: dict[str, float | None]
    nodes: int | None = None
    calls: int
    timed_on: dict[str, list[int]] = field(default_factory=dict)
    notes: list[str]


@dataclass(frozen=True)
class CompareReport(Report):
    rows: list[CompareRow]
    limits: dict[str, float]


@dataclass(frozen=True)
class ReduceReport(Report):
    nodes_before: int
    nodes_after: int
    trials: int
    stopped: str | None
    unreduced: str | None
    lines: list[str]


@dataclass(frozen=True)
class BlameReport(Report):
    step: str
    stage: str | None
    explanation: str
    cures: list[list[str]]


@dataclass(frozen=True)
class TriageReport(Report):
    case: str | None = None
    """The file, where `output` was given."""
    evidence: str | None = None
    """In place of a case, where the difference is only rounding."""
    nodes_before: int = 0
    nodes_after: int = 0
    trials: int = 0
    stopped: str | None = None
    unreduced: str | None = None
    lines: list[str] = field(default_factory=list)
    step: str | None = None
    stage: str | None = None
    explanation: str | None = None
    cures: list[list[str]] = field(default_factory=list)
    introduced: str | None = None
    first_seen: str | None = None
    last_seen: str | None = None
    fixed: str | None = None
    status: str | None = None
    """Of its proof."""
    writer: Callable[[Path, bool], list[Path]] = field(repr=False, kw_only=True)

    def write(self, folder: str | Path, force: bool = False) -> list[Path]:
        """The case with its proof, a script and a report for upstream. Returns their paths."""
        return self.writer(Path(folder), force)


@dataclass(frozen=True)
class BisectReport(Report):
    introduced: str | None
    first_seen: str | None
    last_seen: str | None
    fixed: str | None
    package: str
    releases: dict[str, str]
    left_out: list[str]


@dataclass(frozen=True)
class CommitReport(Report):
    commit: str | None
    candidates: list[str]
    change: Literal["fixed", "introduced"]
    package: str
    commits: dict[str, str]


@dataclass(frozen=True)
class ProofEntry:
    case: str
    target: str
    bug: int
    status: str
    red: str | None
    green: str | None
    witness: str | None
    caveat: str | None
    reason: str | None


@dataclass(frozen=True)
class ProveReport(Report):
    proofs: list[ProofEntry]


@dataclass(frozen=True)
class AcceptReport(Report):
    changed: list[dict[str, Any]]
    left: list[dict[str, str]]
    dry_run: bool
    complete: bool


@dataclass(frozen=True)
class HuntReport(Report):
    variants: int
    valid: int
    outcomes: dict[str, int]
    followed: dict[str, int]
    found: list[dict[str, Any]]
    seconds: float
    seed: int
    known: dict[str, int]
    left_out: dict[str, str]
    targets: list[dict[str, Any]]
    complete: bool


@dataclass(frozen=True)
class CaseEntry:
    case: str
    title: str
    targets: list[str]
    proofs: list[str]


@dataclass(frozen=True)
class ListReport(Report):
    cases: list[CaseEntry]


@dataclass(frozen=True)
class CheckMessage:
    path: str
    line: int
    level: str
    """error, warning, or note, which fails nothing."""
    message: str


@dataclass(frozen=True)
class CheckReport(Report):
    checked: int
    messages: list[CheckMessage]


@dataclass(frozen=True)
class BackendEntry:
    name: str
    state: Literal["works", "builds", "missing", "broken"]
    versions: dict[str, str]
    detail: str


@dataclass(frozen=True)
class DoctorReport(Report):
    backends: list[BackendEntry]
    gpus: list[str]
