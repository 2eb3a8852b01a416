"""How a script reaches what it calls: as a part of a compiled module, or through `torch.vmap` or the like."""

from __future__ import annotations

import functools
import operator
from typing import Any, NamedTuple

import torch

from harness.recording.intercepted import Intercepted
from harness.recording.torch.lifting import Lifter
from harness.recording.torch.values import attribute

_GIVING_A_FUNCTION = ("vmap", "grad", "grad_and_value", "jacrev", "jacfwd", "hessian", "functionalize")


class Through(NamedTuple):
    """Each layer is a transform, with its arguments after the function. The innermost comes first."""

    layers: tuple[tuple[Any, tuple[Any, ...], dict[str, Any]], ...] = ()
    last: Any = None
    """One that takes the function together with the call's own arguments, as `jvp` does."""
    part: str = ""
    """The path of a submodule or a method that is called in the model's place."""

    def part_of(self, model: Any) -> Any:
        return operator.attrgetter(self.part)(model) if self.part else model

    def applied(self, function: Any) -> Any:
        function = self.part_of(function)
        for transform, args, kwargs in self.layers:
            function = transform(function, *args, **kwargs)
        return functools.partial(self.last, function) if self.last else function

    def spelled(self, lifter: Lifter, function: str, arguments: list[str]) -> str:
        function = attribute(function, self.part)
        for transform, args, kwargs in self.layers:
            own = [*map(lifter.spell, args), *(f"{key}={lifter.spell(each)}" for key, each in kwargs.items())]
            function = _called(transform, [function, *own])
        return _called(self.last, [function, *arguments]) if self.last else f"{function}({', '.join(arguments)})"


DIRECTLY = Through()


def _called(transform: Any, arguments: list[str]) -> str:
    return f"torch.func.{transform.__name__}({', '.join(arguments)})"


def is_inside_a_transform() -> bool:
    return bool(getattr(torch._C, "_are_functorch_transforms_active", bool)())


def watch_transforms(recorder: Any) -> None:
    """Inside a transform a tensor has no values of its own, so the call is recorded from outside it."""
    made: dict[int, tuple[Any, Any, Through]] = {}

    def source_of(call: Intercepted) -> Any:
        function: Any = call.args[0] if call.args else None
        if id(function) in made:
            return made[id(function)][1:]
        handed = recorder.origin(function.forward if hasattr(function, "_orig_mod") else function)
        return (handed, DIRECTLY) if getattr(handed, "gives", None) == "live" else None

    def transform(call: Intercepted) -> Any:
        handed, inner = source_of(call)
        through = Through((*inner.layers, (call.function, call.args[1:], call.kwargs)))
        handler = functools.partial(handed.called, through=through)
        function = recorder.intercept(call.proceed(), handler, eager=through.applied(handed.model.eager))
        made[id(function)] = function, handed, through
        return function

    def jvp(call: Intercepted) -> Any:
        handed, inner = source_of(call)
        return handed.called(call, 1, inner._replace(last=call.function))

    recorder.wrap("torch:vmap", *(f"torch.func:{name}" for name in _GIVING_A_FUNCTION), when=source_of)(transform)
    recorder.wrap("torch.func:jvp", when=source_of)(jvp)
