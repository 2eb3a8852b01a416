"""What a hunt asks of a kind of model that it can vary."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from harness.case.types import Case


@dataclass(frozen=True)
class Variant:
    """A case of the corpus after one or more random changes."""

    case: Case
    """With no expectations."""
    changes: tuple[str, ...]
    """What was done, in words."""


@dataclass(frozen=True)
class Space:
    changes: Mapping[str, float]
    """Each kind of change, and its weight in the random draw."""
    can_vary: Callable[[Case], bool]
    vary: Callable[[Case, Sequence[str], Random, Sequence[Case]], Variant | None]
    """None if no change applies. The last argument holds the cases that it may be joined to."""
    declared: Callable[[Case, dict[str, Any]], Case | None]
    """The variant with its output types declared from these values. None if they are too large or not tensors."""
    left_open: Callable[[Case, dict[str, Any]], str | None]
    """Why the specification defines no answer, if so. It is given the values from `Kind.exposing_everything`."""
    step: Callable[[Case, dict[str, Any]], float]
    """How much two right answers may differ because of a quantizer in the model, given the same values."""
    plainer: Callable[[Case], Iterable[Case]]
    """The case with each unusual trait taken away in turn, and with no expectations."""
    laid_open: Callable[[Case], Case] = field(default=lambda case: case)
    """The same computation with branches inlined, so that `left_open` and `step` see the values inside them."""
