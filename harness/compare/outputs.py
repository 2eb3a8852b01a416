"""How far the outputs moved, and whether that misses a threshold."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from harness.case import dtypes
from harness.errors import UsageError
from harness.results import OutputChange
from harness.wire.values import dtype_name, leaves

Answers = Sequence[dict[str, Any]]
THRESHOLDS = {"min_cosine": "cosine", "min_snr": "snr_db", "min_top1": "top1", "min_top5": "top5"}
"""Each keyword, and the measure that it bounds."""
LEAST_SNR, LEAST_LABELS = 17.0, 0.9
"""For a lossy pair with no threshold. 17 dB is the noise at a cosine of 0.99, and also sees a wrong scale."""
_SCORES = re.compile("logit|score|prob", re.IGNORECASE)
_MOST_SNR = 320.0
"""Of float64, and so what identical outputs have."""


def thresholds_of(given: Mapping[str, float | None]) -> dict[str, float]:
    found = {key: value for key in THRESHOLDS if (value := given.get(key)) is not None}
    for key, value in found.items():
        if not (math.isfinite(value) if key == "min_snr" else 0 <= value <= 1):
            expected = "a number of decibels" if key == "min_snr" else "a number from 0 to 1"
            raise UsageError(f"--{key.replace('_', '-')}: expected {expected}, not {value}")
    return {THRESHOLDS[key]: value for key, value in found.items()}


def under_the_same_names(base: Answers, other: Answers) -> Answers:
    """Outputs that were all renamed are taken in order."""
    if len(base[0]) != len(other[0]) or base[0].keys() & other[0].keys():
        return other
    return [dict(zip(old, new.values(), strict=False)) for old, new in zip(base, other, strict=True)]


def changes(base: Answers, other: Answers, wants_scores: bool) -> dict[str, OutputChange]:
    """Over all calls. `wants_scores`: if no output looks like scores, every float output is taken for them."""
    olds, news = ([_arrays(each) for each in answers] for answers in (base, other))
    names = dict.fromkeys(name for call in olds for name in call)
    pairs = {n: [(old[n], new.get(n)) for old, new in zip(olds, news, strict=True) if n in old] for n in names}
    scores = {name for name in names if pairs[name][0][0].ndim <= 2 or _SCORES.search(name)}
    return {name: _change(pairs[name], name in scores or (wants_scores and not scores)) for name in names}


def _arrays(outputs: dict[str, Any]) -> dict[str, Any]:
    return {name: np.asarray(value) for name, value in leaves(outputs).items()}


def _is_float(array: Any) -> bool:
    return array.dtype.kind not in "OU" and dtypes.is_inexact(dtype_name(array))


def _change(pairs: list[tuple[Any, Any]], is_scores: bool) -> OutputChange:
    for old, new in pairs:
        if new is None or new.shape != old.shape:
            return OutputChange(
                broken="is missing" if new is None else f"has shape {list(new.shape)}, not {list(old.shape)}"
            )
        if _is_float(old) != _is_float(new):
            return OutputChange(broken=f"has dtype {new.dtype}, not {old.dtype}")
    if not (pairs := [pair for pair in pairs if pair[0].size]):
        return OutputChange(0.0)
    if not _is_float(pairs[0][0]):
        largest = None if pairs[0][0].dtype.kind in "OU" else max(np.abs(_real(a) - _real(b)).max() for a, b in pairs)
        return OutputChange(largest and float(largest), top1=_mean([old == new for old, new in pairs]))
    finite = []
    for old, new in ((_real(old), _real(new)) for old, new in pairs):
        is_usual = np.isfinite(old) & np.isfinite(new)
        if not np.array_equal(old[~is_usual], new[~is_usual], equal_nan=True):
            return OutputChange(broken="has NaN or an infinity in other places")
        finite.append((_rows(np.where(is_usual, old, 0)), _rows(np.where(is_usual, new, 0))))
    classes = min(old.shape[-1] if old.ndim else 1 for old, _ in pairs) if is_scores else 0
    ranks = [_rank_of_the_best(_real(old), _real(new)) for old, new in pairs] if classes > 1 else []
    scale = max(np.abs(each).max() for pair in finite for each in pair) or 1  # or the squares could overflow
    signal, noise = (
        sum(np.square(x / scale).sum() for x in xs) for xs in ([a for a, _ in finite], [b - a for a, b in finite])
    )
    with np.errstate(divide="ignore"):
        snr = np.clip(10 * np.log10(signal / noise), -_MOST_SNR, _MOST_SNR) if noise else _MOST_SNR
    return OutputChange(
        max_abs=float(max(np.abs(new - old).max() for old, new in finite)),
        cosine=_mean([_cosines(old / scale, new / scale) for old, new in finite]),
        snr_db=float(snr),
        top1=_mean([each < 1 for each in ranks]) if ranks else None,
        top5=_mean([each < 5 for each in ranks]) if classes > 5 else None,
    )


def _real(array: Any) -> Any:
    wide = dtypes.widen(array)
    return np.stack([wide.real, wide.imag], -1) if wide.dtype.kind == "c" else wide.astype(np.float64)


def _rows(array: Any) -> Any:
    """A token's or a class's vector is the last axis. An image counts whole, and so do single numbers."""
    if array.ndim > 3:
        return array.reshape(len(array), -1)
    return array.reshape(-1, array.shape[-1]) if array.ndim and array.shape[-1] > 1 else array.reshape(1, -1)


def _cosines(old: Any, new: Any) -> Any:
    lengths = np.linalg.norm(old, axis=1) * np.linalg.norm(new, axis=1)
    cosines = np.divide((old * new).sum(1), lengths, out=np.zeros(len(old)), where=lengths > 0)
    return np.where((old == new).all(1), 1, np.clip(cosines, -1, 1))


def _rank_of_the_best(old: Any, new: Any) -> Any:
    """Where the base's best class comes in the other's order, from 0. Of equal scores the first wins, as in argmax."""
    best = old.argmax(-1)[..., None]
    score = np.take_along_axis(new, best, -1)
    return ((new > score) | ((new == score) & (np.arange(new.shape[-1]) < best))).sum(-1)


def _mean(arrays: list[Any]) -> float:
    return float(np.concatenate([np.ravel(each) for each in arrays]).mean())


def misses(outputs: Mapping[str, OutputChange], thresholds: Mapping[str, float]) -> Iterator[str]:
    """With no thresholds, each output is held to the default for a lossy pair."""
    for name, change in outputs.items():
        default = {"top1": LEAST_LABELS} if change.snr_db is None else {"snr_db": LEAST_SNR}
        has_own = any(getattr(change, measure) is not None for measure in thresholds)
        for measure, least in (thresholds if has_own else default).items():
            if (value := getattr(change, measure)) is not None and value < least:
                yield f"{name!r} has {measure} {value:.6g}, below {'' if has_own else 'the default of '}{least:g}"
