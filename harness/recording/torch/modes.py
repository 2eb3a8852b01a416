"""The torch function modes that a call stands in."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator, Sequence
from typing import Any, Callable

import torch


def stack() -> list[Any]:
    """From the outermost on."""
    return list(getattr(torch.overrides, "_get_current_function_mode_stack", list)())


def is_a_device(mode: Any) -> bool:
    return type(mode).__name__ == "DeviceContext"


def restack(modes: Sequence[Any]) -> None:
    for _ in stack():
        torch.overrides._pop_mode()
    for each in modes:
        torch.overrides._push_mode(each)


@contextlib.contextmanager
def inside(modes: Sequence[Any]) -> Iterator[None]:
    """Without their `__enter__`, which the script has called already."""
    restack([*stack(), *modes])
    try:
        yield
    finally:
        restack([each for each in stack() if not any(each is mode for mode in modes)])


@contextlib.contextmanager
def set_aside(is_chosen: Callable[[Any], bool]) -> Iterator[list[Any]]:
    """So that they do not change the tensors that are recorded. Gives the chosen modes."""
    chosen = list(filter(is_chosen, stack()))
    restack([each for each in stack() if not is_chosen(each)])
    try:
        yield chosen
    finally:
        restack([*stack(), *chosen])
