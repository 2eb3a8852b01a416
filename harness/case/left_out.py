"""Going on without a case that cannot be used, for a command that reads many cases in order to do something else."""

import contextlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from harness.case.types import Location
from harness.errors import HarnessError


@dataclass(frozen=True)
class LeftOut:
    say: Callable[[str], None] | None = None
    """With nobody to tell, no case is left out, and its error is raised."""
    causes: dict[str, str] = field(default_factory=dict)
    """By the case's id."""

    @contextlib.contextmanager
    def on_failure(self, location: Location) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # an onnx that is older than a case may raise anything
            if not self.say:
                raise
            if location.id not in self.causes:
                self.causes[location.id] = str(error) if isinstance(error, HarnessError) else repr(error)
                self.say(f"left out: {location.id}: {self.causes[location.id]}")
