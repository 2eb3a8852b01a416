"""How far an output may move: by the user's thresholds, or by the defaults for a lossy pair."""

import math
from collections.abc import Iterable, Iterator, Mapping

import numpy as np

from harness.compare.outputs import Pairs, finite, real, snr
from harness.errors import UsageError
from harness.results import OutputChange

KEYWORDS = {"min_cosine": "cosine", "min_snr": "snr_db", "min_top1": "top1", "min_top5": "top5"}
"""Each keyword, and the measure that it bounds."""
_FOR_FLOATS, _FOR_LABELS = {"snr_db": 17.0, "top5": 0.5}, {"top1": 0.9}
"""17 dB is the noise at a cosine of 0.99, and also sees a wrong scale."""
_SMALLER, _MATTERS, _LOST_SNR = 50, 0.5, 6
"""Channels 50 times below the largest could be lost within 17 dB. They matter if one reaches 0.5, as a score does."""
_LONG_CHANNEL = 64
"""With so many elements, one small channel is enough."""


def of(given: Mapping[str, float | None]) -> dict[str, float]:
    found = {key: value for key in KEYWORDS if (value := given.get(key)) is not None}
    for key, value in found.items():
        if not (math.isfinite(value) if key == "min_snr" else 0 <= value <= 1):
            expected = "a number of decibels" if key == "min_snr" else "a number from 0 to 1"
            raise UsageError(f"--{key.replace('_', '-')}: expected {expected}, not {value}")
    return {KEYWORDS[key]: value for key, value in found.items()}


def cover(measures: Iterable[str], change: OutputChange) -> bool:
    return any(getattr(change, measure) is not None for measure in measures)


def missed(name: str, change: OutputChange, thresholds: Mapping[str, float], whose: str = "") -> Iterator[str]:
    for measure, least in thresholds.items():
        if (value := getattr(change, measure)) is not None and value < least:
            yield f"{name!r} has {measure} {value:.6g}, below {whose}{least:g}"


def missed_by_default(name: str, change: OutputChange, pairs: Pairs) -> Iterator[str]:
    """For an output that is not broken."""
    pairs = [pair for pair in pairs if pair[0].size]
    yield from missed(name, change, _FOR_LABELS if change.snr_db is None else _FOR_FLOATS, "the default of ")
    if any(_is_flat(new) and not _is_flat(old) for old, new in pairs) and all(_is_flat(new) for _, new in pairs):
        yield f"{name!r} has one value throughout, and the base's has not"
    elif change.snr_db is not None and (worst := min(_snrs_of_small_channels(pairs), default=math.inf)) < _LOST_SNR:
        yield f"{name!r} has lost its small channels, with snr_db {worst:.3g}; they may share a scale with large ones"


def _is_flat(array: np.ndarray) -> bool:
    return bool((array == array.flat[0]).all())


def _snrs_of_small_channels(pairs: Pairs) -> Iterator[float]:
    """Such as a detector's scores beside its boxes in pixels, or logits beside a masked one."""
    for old, new in ((finite(real(old)), finite(real(new))) for old, new in pairs):
        sizes = np.abs(old)
        for axis in range(old.ndim):
            peaks = sizes.max(tuple(each for each in range(old.ndim) if each != axis))
            is_small = peaks * _SMALLER < peaks.max()
            are_many = is_small.mean() >= 0.5 or old.size >= _LONG_CHANNEL * len(peaks)
            if are_many and peaks[is_small].max(initial=0) >= _MATTERS:
                yield snr(old.compress(is_small, axis), new.compress(is_small, axis))
