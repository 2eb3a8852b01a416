"""What a backend's `blame.py` works with."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Callable, Protocol


@dataclass(frozen=True)
class Finding:
    explanation: str
    cures: list[list[str]] = field(default_factory=list)
    """Each is a minimal set of passes without which the case passes."""
    stage: str | None = None
    """The guilty stage, if it is not the one at which the failure shows."""
    workaround: Mapping[str, Any] = field(default_factory=dict)
    """Options with which the case passes, if a user could run with them."""


class Experiment(Protocol):
    """A failing step, which can be run again with other options."""

    @property
    def options(self) -> Mapping[str, Any]: ...

    @property
    def stage(self) -> str | None:
        """Where the failure shows."""

    def ask(self, task: str, **options: Any) -> Any:
        """Call the function `task(job)` of the backend's `run.py`, on the release that fails."""

    def passes(self, **options: Any) -> bool | None:
        """Whether the case passes with these options added. None: it could not be run that way."""

    def cures(self, names: Sequence[str], without: Callable[[frozenset[str]], dict[str, Any]]) -> Finding:
        """Find every minimal set of `names` to leave out. `without` gives the options that leave some out."""
