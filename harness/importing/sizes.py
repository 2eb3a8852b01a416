"""Dynamic sizes for a draft, from `--input 'x=float32[b,n]'` and `--dim`."""

import shlex
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from harness.case.tensors import Symbolic
from harness.case.types import Case, Step, Target
from harness.errors import UsageError, unknown
from harness.format.calls import Dims, like
from harness.importing.given import Generated
from harness.models.kind import Given, Task
from harness.models.kinds import kind_of
from harness.text import listed

_LEADING_SIZE, _USUAL_SIZE = 2, 8


def with_calls(case: Case, given: Given, dim: Mapping[str, Any], task: Task) -> Iterator[Case]:
    """The case with its calls, and then with other sizes, in case no oracle can run those.

    `dim` has a size for each name, or its min, opt and max. With dynamic sizes there is a call at each of the three.
    """
    kind, named = kind_of(case.model), {n: v for n, v in given.inputs[0].items() if isinstance(v, Generated)}
    stated = {name: _stated(name, value) for name, value in dim.items()}
    axes = _axes(case, named, stated)
    usual = {name: _USUAL_SIZE if axis else _LEADING_SIZE for each in axes.values() for axis, name in each.items()}
    for name in stated.keys() - usual.keys() if kind.is_code else ():
        advice = f"no input has the size {name!r}; name it in a shape, as in --input 'x=float32[{name},3]'"
        raise UsageError("--dim: " + (unknown("size", name, usual) if usual else advice))
    fixed = {name: sizes[0] for name, sizes in stated.items() if name not in usual}
    if not usual:
        yield from kind.draft_calls(case, replace(given, sizes=fixed), task)
        return
    if given.data_sets or len(given.inputs) > 1:
        raise UsageError(f"{next(iter(usual))!r} is a dynamic size, which does not go with saved calls")
    for name in axes.keys() & given.inputs[0].keys():
        shape = named[name].shape if name in named else ()
        for size in (size for axis, size in axes[name].items() if size not in shape[axis : axis + 1]):
            raise UsageError(f"--input: {name!r} has the dynamic size {size} too, and is given with a fixed one")
    symbols = _symbols(case, axes)

    def drafts_at(sizes: dict[str, int]) -> Iterator[Case]:
        inputs = given.inputs[0] | {name: each.at(sizes) for name, each in named.items()}
        own = fixed | {symbol: sizes[name] for symbol, name in symbols.items()}
        return kind.draft_calls(case, Given([inputs], (), own), task)

    targets = tuple(map(_told, case.targets))
    for dims in _ranges({name: stated.get(name, (size,)) for name, size in usual.items()}):
        for drafts in zip(*map(drafts_at, _choices(dims)), strict=False):
            calls = tuple(draft.calls[0] for draft in drafts)
            yield replace(drafts[0], calls=calls, spares=(), dims=dims, axes=axes, targets=targets)


def _stated(name: str, value: Any) -> tuple[int, ...]:
    sizes = tuple(value) if isinstance(value, list | tuple) else (value,)
    if not all(isinstance(size, int) and size >= 0 for size in sizes):
        raise UsageError("--dim: a size is a whole number, 0 or more")
    if len(sizes) not in (1, 3) or list(sizes) != sorted(sizes):
        raise UsageError(f"--dim {name}: give one size, or its min, opt and max in order, as in {name}=2,16,64")
    return sizes


def _axes(case: Case, named: dict[str, Generated], stated: dict[str, tuple[int, ...]]) -> Symbolic:
    """Those that `--input` names, and in a graph, all that share a symbol with one of them or with a range."""
    axes = {name: {a: size for a, size in enumerate(v.shape) if isinstance(size, str)} for name, v in named.items()}
    symbols = {name: name for name, sizes in stated.items() if len(sizes) > 1} | _symbols(case, axes)
    for name, declared in case.model.signature.inputs.items():
        for axis, size in enumerate(declared.shape or ()):
            own = axes.get(name, {}).get(axis)
            if own and isinstance(size, int):
                raise UsageError(f"--input: the graph fixes axis {axis} of {name!r} at {size}, so it cannot be {own}")
            if isinstance(size, str) and size in symbols:
                axes.setdefault(name, {})[axis] = own or symbols[size]
    return axes


def _symbols(case: Case, axes: Symbolic) -> dict[str, str]:
    """The graph's own names for the dynamic sizes, each with the user's."""
    shapes = {name: declared.shape or () for name, declared in case.model.signature.inputs.items()}
    found: dict[str, str] = {}
    for name, shape in shapes.items():
        for axis, symbol in enumerate(shape):
            if isinstance(symbol, str) and (own := axes.get(name, {}).get(axis)):
                is_another = own != symbol and any(own in each for each in shapes.values())
                if is_another or found.setdefault(symbol, own) != own:
                    raise UsageError(
                        f"--input: axis {axis} of {name!r} is the graph's {symbol!r}, so it cannot be {own}"
                    )
    return found


def _ranges(stated: dict[str, tuple[int, ...]]) -> Iterator[Dims]:
    """Odd sizes around a single one bring out the most. A model may take only multiples, or none larger or smaller."""

    def around(size: int) -> list[tuple[int, int, int]]:
        # An exporter takes a size of 0 or 1 for a constant.
        half, odd, twice = (min(size, max(size // 2, 2)), min(size, max(size // 2 | 1, 2)), max(2 * size, 2))
        smaller = (half, size, size if half < size else twice)
        return [(odd, size, twice + 1), (half, size, twice), smaller, (size, size, twice)]

    columns: list[Any] = [around(*sizes) if len(sizes) == 1 else [sizes] * 4 for sizes in stated.values()]
    return (dict(zip(stated, row, strict=True)) for row in dict.fromkeys(zip(*columns, strict=True)))


def _choices(dims: Dims) -> list[dict[str, int]]:
    """The sizes of each call. The first is an exporter's example."""
    low, usual, high = zip(*dims.values(), strict=True)
    ordered = dict.fromkeys([usual if min(usual) > 1 else high, low, usual, high])
    return [dict(zip(dims, sizes, strict=True)) for sizes in ordered]


def _told(target: Target) -> Target:
    steps = (Step(step.name, dict(step.backend.dynamic_options) | step.options) for step in target.steps)
    return replace(target, steps=tuple(steps))


def about_sizes(case: Case) -> str | None:
    """For a new case: the sizes that it runs at, where it could run at others."""
    if case.dims:
        each = (f"{name} = {', '.join(map(str, dict.fromkeys(sizes)))}" for name, sizes in case.dims.items())
        return f"it runs at the dynamic sizes {listed(each, 'and')}"
    tensors: dict[str, Any] = {name: value for name, value in case.calls[0].inputs.items() if like(value).shape}
    named = {name: _with_names(case, name, value.shape) for name, value in tensors.items()}
    free = [name for name, shape in named.items() if shape != tensors[name].shape]
    if not free or any(like(call.inputs.get(name)) != like(tensors[name]) for call in case.calls for name in free):
        return None
    fixed = [f"{name}{list(tensors[name].shape)}" for name in free]
    shown = listed(fixed if len(fixed) <= 4 else [*fixed[:3], f"{len(fixed) - 3} more"], "and")
    flag = shlex.quote(f"{free[0]}={like(tensors[free[0]]).dtype}[{','.join(map(str, named[free[0]]))}]")
    return f"its sizes are fixed, at {shown}; for dynamic ones, name them, as in --input {flag}"


def _with_names(case: Case, name: str, shape: tuple[int, ...]) -> tuple[Any, ...]:
    """An input's shape, with a name for each size that the graph leaves open, or else for the first."""
    declared = case.model.signature.inputs.get(name)
    if not declared or declared.shape is None:
        return shape if name in case.model.signature.overridable else ("n", *shape[1:])
    return tuple(
        size if isinstance(size, int) or (size or "").isidentifier() else f"n{axis}"
        for axis, size in enumerate(declared.shape)
    )
