"""From samples of two sides' costs to a ratio, its interval, and whether that is beyond a limit.

A sample is one process, since two processes of one release can differ by more than the calls inside either. The
estimate is the median of the ratios of all pairs (Hodges and Lehmann), and its interval follows from the
Mann-Whitney test. Neither assumes a distribution, and one process that was disturbed moves neither far.
"""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

FEWEST_SAMPLES = 5
"""Of each side. With fewer, not even the extremes give an interval of 99%."""
COUNTED = 1.5
"""The ratio from which a cost is a bug."""
FLOORS = {"time": 20e-6, "load": 0.02, "memory": 32 * 2**20, "size": 4096}
"""In seconds and bytes. A cost below its floor counts as the floor: there the harness's own share would decide."""
_Z = statistics.NormalDist().inv_cdf(0.995)
_WORDS = {"time": "as slow", "load": "as slow to load", "memory": "as much memory", "size": "as large"}


@dataclass(frozen=True)
class Ratio:
    """Of a cost to the base's, with its 99% interval."""

    ratio: float
    low: float
    high: float

    def against(self, limit: float, slack: float = 1) -> Literal["over", "within", "unsure"]:
        """With `slack`, it is also within if its estimate is, and that many times the limit is ruled out."""
        if self.low > limit:
            return "over"
        return "within" if self.ratio <= limit and self.high <= limit * slack else "unsure"

    def __str__(self) -> str:
        return f"{self.ratio:.2f}" + (f" ({self.low:.2f} to {self.high:.2f})" if self.low < self.high else "")


def ratio_of(kind: str, base: Sequence[float], other: Sequence[float]) -> Ratio:
    """A size is exact, and needs one sample. The others need `FEWEST_SAMPLES`."""
    floor, pairs = FLOORS[kind], len(base) * len(other)
    ratios = sorted(max(new, floor) / max(old, floor) for old in base for new in other)
    spread = math.sqrt(pairs * (len(base) + len(other) + 1) / 12)
    outside = max(int(pairs / 2 - _Z * spread - 0.5), 0)
    return Ratio(statistics.median(ratios), ratios[outside], ratios[-1 - outside])


def describe(kind: str, ratio: Ratio) -> str:
    return f"{ratio} times {_WORDS[kind]}"


def halfway(ratio: float) -> float:
    """The limit that tells best between no change and this ratio."""
    return math.sqrt(ratio)
