"""Values as small grids of text, with the elements marked in which a wrong answer differs."""

import math
from typing import Any

import numpy as np

from harness.case import dtypes
from harness.case.tensors import Fill, TensorFile, materialize
from harness.case.types import Declared, Symptom, Tolerance
from harness.judge.answers import in_full
from harness.judge.compare import differing
from harness.wire.values import Array, dtype_name, leaves

Shown = dict[str, Any]
"""A `name` and a `type`, and perhaps `rows` of text, the places in them that are `wrong`, and a `note`."""

_ROWS, _COLUMNS, _CHARACTERS, _VALUES = 8, 12, 200, 24
_ELEMENTS_READ = 2**20


def values(named: dict[str, Any]) -> list[Shown]:
    found = list(_opened(named).items())
    shown = [_shown(name, _read(value)) for name, value in found[:_VALUES]]
    return shown + [{"name": "…", "type": f"{len(found) - _VALUES:,} more"}] * (len(found) > _VALUES)


def answers(symptom: Symptom, right: dict[str, Any], tolerance: Tolerance) -> list[tuple[Shown | None, Shown]]:
    """Expected and got, for each output in a symptom's `got`. An inferred inner value has nothing expected."""
    assert symptom.got
    pairs, right = [], _opened(right)
    for name, stated in list(_opened(symptom.got.outputs).items())[:_VALUES]:
        expected, got = _read(right.get(name)), _read(stated)
        wrong = None
        if symptom.got.varies:
            is_mask = isinstance(expected, np.ndarray) and isinstance(got, np.ndarray) and got.size == expected.size
            wrong = got.reshape(-1) if is_mask else None
            unset = _shown(name, expected, wrong, hide=True) if is_mask else {"name": name, "type": "varies"}
            pairs.append((_shown(name, expected, wrong) if name in right else None, unset))
            continue
        got = in_full(got, expected, symptom.kind)
        if isinstance(got, np.ndarray) and isinstance(expected, np.ndarray) and _type(got) == _type(expected):
            wrong = differing(expected, got, tolerance)
        elif isinstance(got, Declared) and hasattr(expected, "shape"):  # what it leaves out is right
            got = Declared(got.dtype or _dtype(expected), expected.shape if got.shape is None else got.shape)
        is_mistyped = {"mistyped": True} if name in right and _type(got) != _type(expected) else {}
        shown = _shown(name, expected, wrong) | is_mistyped if name in right else None
        pairs.append((shown, _shown(name, got, wrong) | is_mistyped))
    return pairs


def _opened(named: dict[str, Any]) -> dict[str, Any]:
    """A list or a dict is opened if it holds a tensor, and otherwise is one plain value."""
    found: dict[str, Any] = {}
    for name, value in named.items():
        parts = leaves({name: value})
        found |= parts if any(hasattr(part, "shape") for part in parts.values()) else {name: value}
    return found


def _read(value: Any) -> Any:
    is_small = isinstance(value, Fill | TensorFile) and math.prod(value.shape) <= _ELEMENTS_READ
    return materialize(value) if is_small else value


def _dtype(value: Any) -> str:
    return dtype_name(value) if isinstance(value, np.ndarray) else value.dtype or ""


def _type(value: Any) -> str:
    if not hasattr(value, "shape"):
        return type(value).__name__
    return _dtype(value) + ("" if value.shape is None else f"[{', '.join(map(str, value.shape))}]")


def _shown(name: str, value: Any, wrong: Array | None = None, hide: bool = False) -> Shown:
    shown: Shown = {"name": name, "type": _type(value)}
    if isinstance(value, Fill | TensorFile):
        return shown | {"note": f"fill: {value.fill}" if isinstance(value, Fill) else f"in {value.path.name}"}
    if isinstance(value, np.ndarray):
        return shown | _grid(value, wrong, hide) if value.size else shown
    return shown if isinstance(value, Declared) else shown | {"rows": [[_cut(repr(value))]]}


def _grid(array: Array, wrong: Array | None, hide: bool) -> Shown:
    """The last axis runs across. Of a large tensor, the part that has the first wrong element."""
    table = array.reshape(-1, array.shape[-1] if array.ndim else 1)
    mask = np.zeros(table.shape, bool) if wrong is None else wrong.reshape(table.shape)
    first = np.unravel_index(mask.argmax(), mask.shape)
    top, left = (int(at) // size * size for at, size in zip(first, (_ROWS, _COLUMNS), strict=True))
    window = np.s_[top : top + _ROWS, left : left + _COLUMNS]
    rows = [[_element(item, dtype_name(array)) for item in row] for row in table[window]]
    places = np.argwhere(mask[window]).tolist()
    for row, column in places if hide else ():
        rows[row][column] = "?"
    grid: Shown = {"rows": rows, "wrong": places} if places else {"rows": rows}
    if table[window].size < array.size:
        start = [int(at) for at in np.unravel_index(top * table.shape[1] + left, array.shape)]
        differ = f"; {int(mask.sum()):,} {'may ' * hide}differ in all" if places else ""
        grid["note"] = f"{table[window].size} of {array.size:,} elements, from {start}{differ}"
    return grid


def _element(item: Any, dtype: str) -> str:
    return _cut(repr(item)) if dtype == "string" else str(dtypes.plain(item, dtype))


def _cut(text: str) -> str:
    return text if len(text) <= _CHARACTERS else text[:_CHARACTERS] + "…"
