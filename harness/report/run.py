"""A run as reports see it: its results, what it was asked to cover, and whether it got through."""

import datetime
import platform
from dataclasses import dataclass, field

from harness.judge.result import NOT_JUDGED, Result
from harness.report.scope import Scope


@dataclass
class Run:
    results: list[Result] = field(default_factory=list)
    scopes: list[Scope] = field(default_factory=lambda: [Scope()])
    """Several, after a merge."""
    complete: bool = False
    problems: list[str] = field(default_factory=list)
    """What fails the run apart from its results."""
    left_out: list[tuple[str, str]] = field(default_factory=list)
    """Cases and targets that `-k` passed over because of their tags, which a result does not hold."""
    started: str = field(default_factory=lambda: datetime.datetime.now(datetime.UTC).isoformat(timespec="seconds"))
    platform: str = field(default_factory=lambda: f"{platform.system()} {platform.machine()}")
    files: list[str] = field(default_factory=list)
    """Those that it was read from."""

    @property
    def when(self) -> str:
        return self.started.replace("T", " ").replace("+00:00", " UTC")


def key_of(result: Result) -> tuple[str, str]:
    return result.case, result.target


def name_of(result: Result) -> str:
    return result.case if result.invalid else f"{result.case} [{result.target}]"


def backend_of(result: Result) -> str:
    return "+".join(result.backends) or "(invalid case)"


def ran_on_gpu(result: Result) -> bool:
    return result.device == "cuda" and result.outcome not in NOT_JUDGED
