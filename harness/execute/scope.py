"""The settings that a target runs with: those that its backends ship with, and what a verdict then covers."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from harness import catalog
from harness.backend_kit.cores import cores
from harness.case.types import Model, Step, Target
from harness.errors import HarnessError
from harness.models.kinds import kind_of


@dataclass(frozen=True)
class Scope:
    threads: int | None
    """None on a GPU, and for a plugin that has no `threads` option."""
    precision: str | None
    """The dtype that it computed in, where that is not the model's own."""


def scope_of(target: Target, device: str = "cpu") -> Scope:
    """`device` is the trial's. After a transform that ends a chain, an oracle runs the model on one thread."""
    last, threads = target.steps[-1], None
    if last.backend.gives:
        threads = 1
    elif device == "cpu" and ("threads" in last.backend.options or last.backend in catalog.shipped()):
        threads = last.options.get("threads", 1) or cores()  # 0 leaves it to the library
    lowered = (step.backend.precision(step.options) for step in target.steps if step.backend.precision)
    return Scope(threads, next(filter(None, lowered), None))


def as_shipped(target: Target) -> Target:
    """With the options that make each step run as it would for a user of this machine. Its own come first."""
    added = [_shipped_options(step) for step in target.steps]
    steps = tuple(Step(step.name, step.options | more) for step, more in zip(target.steps, added, strict=True))
    return replace(target, steps=steps, unasked=tuple((at, name) for at, more in enumerate(added) for name in more))


def in_full_precision(target: Target) -> Target | None:
    """For a target that computes in 16-bit floats only because it ships so on this processor: the same without that."""
    if scope_of(target).precision not in ("float16", "bfloat16"):
        return None
    return next((other for other in map(target.without, target.unasked) if not scope_of(other).precision), None)


def coarse_rounding(target: Target, model: Model) -> tuple[str, Mapping[str, Any]] | None:
    """What `Backend.rounds_like` says of this model, for the step that runs it."""
    last = target.steps[-1]
    return last.backend.rounds_like(last.options, kind_of(model).ops(model)) if last.backend.rounds_like else None


def without_coarse_rounding(target: Target, model: Model) -> Target | None:
    """For a target in full precision that still rounds this model coarsely by design: the same without that."""
    *before, last = target.steps
    coarse = None if scope_of(target).precision else coarse_rounding(target, model)
    return replace(target, steps=(*before, Step(last.name, {**last.options, **coarse[1]}))) if coarse else None


def _shipped_options(step: Step) -> dict[str, object]:
    if not step.backend.as_shipped:
        return {}
    try:
        shipped = dict(step.backend.as_shipped(step.options))
    except Exception as error:  # a plugin's
        raise HarnessError(f"{step.name}: as_shipped failed: {type(error).__name__}: {error}") from error
    if unknown := [name for name in shipped if name not in step.backend.options and not step.backend.open_options]:
        raise HarnessError(f"{step.name}: as_shipped gives {unknown[0]!r}, which is not one of its options")
    return {name: value for name, value in shipped.items() if name not in step.options}
