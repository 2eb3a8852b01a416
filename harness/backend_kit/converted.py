"""What a converter's `build` returns if its network can be computed on the CPU."""

from __future__ import annotations

from typing import Any, Callable, NamedTuple

from harness.backend_kit.base_job import Runner
from harness.wire.events import Built, Computed


class Converted(NamedTuple):
    engine: Runner | Built
    """What `build` would return otherwise."""
    network: Callable[[dict[str, Any]], Computed]
    """Computes one call. Nothing that it raises is held against the backend."""
    builder: str
    """What makes an engine of the network, and is named if the network is right and the engine is not."""
