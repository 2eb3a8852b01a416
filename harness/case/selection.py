"""Choosing cases and targets. A report does without numpy, so this module imports none."""

from __future__ import annotations

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness.case.types import Case, Target


@dataclass(frozen=True)
class Selection:
    backends: tuple[str, ...] = ()
    on: dict[str, Target] = field(default_factory=dict)
    """Targets in place of the case's own, each under the text that named it."""
    shard: tuple[int, int] | None = None

    def holds(self, case_id: str) -> bool:
        if self.shard is None:
            return True
        index, count = self.shard
        return int.from_bytes(hashlib.sha256(case_id.encode(errors="replace")).digest()[:8]) % count == index - 1

    def targets(self, case: Case) -> list[Target]:
        """A target given by `--on` that the case has too is the case's own, and keeps its bugs."""
        chosen = [_own_or_foreign(case, target) for target in self.on.values()] or case.targets
        return [target for target in chosen if not self.backends or set(self.backends) & set(target.names)]

    def matching(self, case: Case, matches: Callable[[list[str]], bool]) -> list[Target]:
        """Those of its targets that `-k` chooses."""
        return [
            target for target in self.targets(case) if matches([case.id, case.path.name, *case.keywords, target.label])
        ]


def _own_or_foreign(case: Case, target: Target) -> Target:
    return next((own for own in case.targets if own.steps == target.steps), target)
