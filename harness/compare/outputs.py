"""How far the outputs moved."""

import re
from collections.abc import Sequence
from typing import Any

import numpy as np

from harness.case import dtypes
from harness.case.types import Tolerance
from harness.judge.compare import compare_outputs
from harness.results import OutputChange
from harness.wire.values import dtype_name, leaves

Answers = Sequence[dict[str, Any]]
Pairs = list[tuple[Any, Any]]
"""Of one output: the base's array and the other side's, for each call. In place of the second, why there is none."""
_SCORES = re.compile("logit|score|prob", re.IGNORECASE)
_MOST_SNR = 320.0
"""Of float64, and so what identical outputs have."""


def under_the_same_names(base: Answers, other: Answers) -> Answers:
    """Outputs that were all renamed are taken in order."""
    if len(base[0]) != len(other[0]) or base[0].keys() & other[0].keys():
        return other
    return [dict(zip(old, new.values(), strict=False)) for old, new in zip(base, other, strict=True)]


def paired(base: Answers, other: Answers) -> dict[str, Pairs]:
    """Each of the base's outputs, with the nested ones opened."""
    found: dict[str, Pairs] = {}
    for olds, news in zip(base, other, strict=True):
        for name, old in olds.items():
            opened = _opened(name, old, news[name]) if name in news else {name: (old, "is missing")}
            for path, pair in opened.items():
                found.setdefault(path, []).append(pair)
    return found


def _opened(name: str, old: Any, new: Any) -> dict[str, tuple[Any, Any]]:
    olds, news = leaves({name: old}), leaves({name: new})
    if olds.keys() != news.keys():
        return {name: (old, "has another length, or other keys")}
    if _is_table(old):
        olds, news = ({name: [[row[key] for key in old[0]] for row in rows]} for rows in (old, new))
    return {path: (np.asarray(olds[path]), np.asarray(news[path])) for path in olds}


def _is_table(value: Any) -> bool:
    """As ZipMap gives: for each sample, a map from each class to its probability."""
    rows = value if isinstance(value, list) else []
    is_even = bool(rows) and all(isinstance(row, dict) and row.keys() == rows[0].keys() for row in rows)
    return is_even and all(np.ndim(each) == 0 for row in rows for each in row.values())


def has_moved(pairs: Pairs, tolerance: Tolerance) -> bool:
    return any(isinstance(new, str) or compare_outputs({"": old}, {"": new}, tolerance) for old, new in pairs)


def changes(outputs: dict[str, Pairs], wants_scores: bool) -> dict[str, OutputChange]:
    """Over all calls. `wants_scores`: if no output looks like scores, every float output is taken for them."""
    scores = {name for name, pairs in outputs.items() if getattr(pairs[0][0], "ndim", 0) <= 2 or _SCORES.search(name)}
    return {name: _change(pairs, name in scores or (wants_scores and not scores)) for name, pairs in outputs.items()}


def _sort(array: Any) -> str:
    return "text" if array.dtype.kind in "OU" else "float" if dtypes.is_inexact(dtype_name(array)) else "integer"


def _change(pairs: Pairs, is_scores: bool) -> OutputChange:
    for old, new in pairs:
        if isinstance(new, str):
            return OutputChange(broken=new)
        if new.shape != old.shape:
            return OutputChange(broken=f"has shape {list(new.shape)}, not {list(old.shape)}")
        if _sort(old) != _sort(new):
            return OutputChange(broken=f"has dtype {dtype_name(new)}, not {dtype_name(old)}")
    if not (pairs := [pair for pair in pairs if pair[0].size]):
        return OutputChange(0.0)
    if (sort := _sort(pairs[0][0])) != "float":
        largest = None if sort == "text" else max(np.abs(real(a) - real(b)).max() for a, b in pairs)
        return OutputChange(largest and float(largest), top1=_mean([old == new for old, new in pairs]))
    classes = min(old.shape[-1] if old.ndim else 1 for old, _ in pairs) if is_scores else 0
    numbers, ranks = [], []
    for old, new in ((real(old), real(new)) for old, new in pairs):
        is_usual = np.isfinite(old) & np.isfinite(new)
        if not np.array_equal(old[~is_usual], new[~is_usual], equal_nan=True):
            return OutputChange(broken="has NaN or an infinity in other places")
        numbers.append((_rows(finite(old)), _rows(finite(new))))
        if classes > 1:
            ranks.append(_rank_of_the_best(old, new))
    has_ranks = any(each.size for each in ranks)
    scale = max(np.abs(each).max() for pair in numbers for each in pair) or 1  # or the squares could overflow
    return OutputChange(
        max_abs=float(max(np.abs(new - old).max() for old, new in numbers)),
        cosine=_mean([_cosines(old / scale, new / scale) for old, new in numbers]),
        snr_db=min(snr(old, new) for old, new in numbers),
        top1=_mean([each < 1 for each in ranks]) if has_ranks else None,
        top5=_mean([each < 5 for each in ranks]) if has_ranks and classes > 5 else None,
    )


def snr(old: Any, new: Any) -> float:
    """In decibels, of finite numbers."""
    scale = max(np.abs(old).max(), np.abs(new).max()) or 1
    signal, noise = np.square(old / scale).sum(), np.square(new / scale - old / scale).sum()
    with np.errstate(divide="ignore"):
        return float(np.clip(10 * np.log10(signal / noise), -_MOST_SNR, _MOST_SNR)) if noise else _MOST_SNR


def real(array: Any) -> Any:
    wide = dtypes.widen(array)
    return np.stack([wide.real, wide.imag], -1) if wide.dtype.kind == "c" else wide.astype(np.float64)


def finite(array: Any) -> Any:
    return np.where(np.isfinite(array), array, 0)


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
    has_best = ~np.isnan(old).any(-1)
    old, new = old[has_best], new[has_best]
    best = old.argmax(-1)[..., None]
    score = np.take_along_axis(new, best, -1)
    return ((new > score) | ((new == score) & (np.arange(new.shape[-1]) < best))).sum(-1)


def _mean(arrays: list[Any]) -> float:
    return float(np.concatenate([np.ravel(each) for each in arrays]).mean())
