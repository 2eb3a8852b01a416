"""An exporter's `dynamic_shapes`, as a case's `dims` where those can say it, and otherwise as source."""

from __future__ import annotations

from typing import Any, NamedTuple

import torch

from harness.backend_kit.literals import Source, literal
from harness.recording.torch.values import items_of

_UNBOUNDED = 2**62


class Sizes(NamedTuple):
    dims: dict[str, tuple[int, int, int]]
    axes: dict[str, dict[int, str]]


def resolved(shapes: Any, model: Any, args: Any, kwargs: dict[str, Any]) -> Any:
    """A `ShapesCollection` or the like, as the plain containers that it stands for."""
    return shapes.dynamic_shapes(model, args, kwargs) if hasattr(shapes, "dynamic_shapes") else shapes


def as_dims(shapes: Any, named: dict[str, Any]) -> Sizes | None:
    """None unless every size is a named one with both of its bounds."""
    found = Sizes({}, {})

    def visit(spec: Any, value: Any, path: str) -> bool:
        if spec is None:
            return True
        if not isinstance(value, torch.Tensor):
            parts = dict(items_of(value))
            keys = list(parts) if isinstance(spec, (list, tuple)) else None
            pairs = [(keys[key] if keys else key, item) for key, item in items_of(spec)]
            return bool(pairs) and all(visit(item, parts[key], f"{path}.{key}".lstrip(".")) for key, item in pairs)
        for axis, dim in items_of(spec):
            if dim is None or type(dim) is int or _hint(dim) == "STATIC":
                continue
            if _hint(dim) or isinstance(dim, str) or hasattr(dim, "root") or not _is_bound(dim.max):
                return False
            found.dims.setdefault(dim.__name__, (int(dim.min), value.shape[axis], int(dim.max)))
            found.axes.setdefault(path, {})[axis % value.dim()] = dim.__name__
        return True

    try:
        is_plain = visit(shapes, named, "")
    except (KeyError, IndexError, AttributeError, ZeroDivisionError):  # the exporter will say what is wrong with it
        return None
    return found if is_plain and all(low <= usual <= high for low, usual, high in found.dims.values()) else None


def as_source(shapes: Any) -> str:
    made: dict[str, str] = {}

    def spell(value: Any) -> Any:
        if type(value) in (list, tuple, dict):
            parts = {key: spell(item) for key, item in items_of(value)}
            return parts if isinstance(value, dict) else type(value)(parts.values())
        if value is None or isinstance(value, (int, str)):
            return value
        if hint := _hint(value):
            return Source(f"torch.export.Dim.{hint}{f'({_bounds(value)[2:]})' * bool(_bounds(value))}")
        if hasattr(value, "root"):
            start, root = int(value.fn(0)), spell(value.root)
            factor = int(value.fn(1)) - start
            return Source(f"{f'{factor} * ' * (factor != 1)}{root}{f' + {start}' * bool(start)}".replace("+ -", "- "))
        made[f"dim_{value.__name__}"] = f"torch.export.Dim({literal(value.__name__)}{_bounds(value)})"
        return Source(f"dim_{value.__name__}")

    source = literal(spell(shapes))
    return "\n".join([*(f"{name} = {dim}" for name, dim in made.items()), f"export_shapes = {source}"])


def _hint(dim: Any) -> str | None:
    """AUTO, DYNAMIC or STATIC."""
    return getattr(getattr(dim, "type", dim), "name", None)


def _is_bound(size: Any) -> bool:
    return size is not None and bool(size < _UNBOUNDED)


def _bounds(dim: Any) -> str:
    low, high = getattr(dim, "min", None), getattr(dim, "max", None)
    return (f", min={low}" if low else "") + (f", max={high}" if _is_bound(high) else "")
