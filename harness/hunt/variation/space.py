"""What a hunt asks of a kind of model that it can vary."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from harness.case.types import Case


@dataclass(frozen=True)
class Variant:
    case: Case
    """With no expectations."""
    changes: tuple[str, ...]
    """What was done, in words."""


@dataclass(frozen=True)
class Space:
    changes: Mapping[str, float]
    """Each kind of change, and how often it is drawn before anything is known of what pays."""
    can_vary: Callable[[Case], bool]
    vary: Callable[[Case, Sequence[str], Random, Sequence[Case]], Variant | None]
    """None if no change applies. The last argument holds the cases that it may be joined to."""
    declared: Callable[[Case, dict[str, Any]], Case | None]
    """A variant, with what its model must say of these outputs. None if it cannot say it."""
    left_open: Callable[[Case, dict[str, Any]], str | None]
    """Why no answer is the right one, given the true values of `Kind.exposing_everything`."""
    step: Callable[[Case, dict[str, Any]], float]
    """How far a quantizer in the model lets right answers lie apart, given the same values."""
    family: Callable[[str], str | None]
    """One name for operators that backends implement together. None for one that only passes a value on."""
    plainer: Callable[[Case], Sequence[Case]]
    """The case with each unusual trait taken away in turn, and with no expectations."""
    laid_open: Callable[[Case], Case] = field(default=lambda case: case)
    """The same computation, in the form that shows `left_open` and `step` most of it."""
    glue: frozenset[str] = frozenset()
    """Families that many rewrites need around the operator that they act on."""
