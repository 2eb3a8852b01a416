"""What a script does with a compiled call's outputs: a backward pass, a change in place, or a look at their strides."""

from __future__ import annotations

import contextlib
import functools
import inspect
import re
import sys
from collections.abc import Iterator
from typing import Any, Callable

import torch

from harness.backend_kit.literals import Source, literal
from harness.recording.torch import modes
from harness.recording.torch.arguments import Arguments
from harness.recording.torch.lifting import Lifter
from harness.recording.torch.values import PLAIN, CannotLift, is_ordinary, library_name, storage_of, tensors_in

_LONGEST = 400
"""Characters of an expression. Past that, the gradient that reaches the outputs is recorded in place of its cause."""
_LOOKS = (
    "stride",
    "is_contiguous",
    "storage_offset",
    "requires_grad",
    "is_leaf",
    "_is_view",
    "is_conj",
    "is_inference",
    "is_pinned",
    "is_coalesced",
    "dim_order",
    "_version",
)
_DRAWS = re.compile("rand|dropout|bernoulli|normal$|multinomial|empty")
_IN_PLACE = re.compile(r"[a-z]\w*[^_]_|__i(add|sub|mul|truediv|floordiv|mod|pow|and|or|xor)__|__setitem__")
_is_compiling = getattr(getattr(torch, "compiler", None), "is_compiling", bool)
_Mode: Any = getattr(torch.overrides, "TorchFunctionMode", object)


class Aftermath:
    """Of one call. A tensor that comes from its outputs is known by the expression that gives it."""

    def __init__(self, owner: Any, lifter: Lifter, arguments: Arguments, out: Any, weights: dict[int, str]) -> None:
        self.owner, self._lifter, self._arguments, self._weights = owner, lifter, arguments, weights
        self.outputs = {source: each for source, each in tensors_in(out, "out") if is_ordinary(each)}
        self.lines: list[str] = []
        self.shown: dict[str, str] = {}
        self.has_backward = False
        self.after_backward: Callable[[], None] = lambda: None
        self.watches_inputs = False
        """Whether a change of an input in place counts too."""
        self.arrived: dict[str, Any] = {}
        """The gradients that reached the outputs."""
        own = {source: each for source, each in self.outputs.items() if not arguments.name_of(each)}
        self._sources = {id(each): (source, each) for source, each in own.items()}
        self._operands: list[Any] = []
        self._storages = set(map(storage_of, self.outputs.values()))
        for source, each in own.items():
            if each.requires_grad:
                each.register_hook(functools.partial(self._arrive, source))

    def _arrive(self, source: str, gradient: Any) -> None:
        if source not in self.arrived and gradient is not None and not self.has_backward:
            self.arrived[source] = self._arguments.add_input("gradient", gradient)
            self.owner.save()

    def statements(self) -> list[str]:
        if self.has_backward or not self.arrived:
            return self.lines
        pairs = (literal(list(map(Source, each))) for each in (self.arrived, self.arrived.values()))
        return [*self.lines, f"torch.autograd.backward({', '.join(pairs)})"]

    def follows(self, tensors: list[Any], name: str) -> bool:
        is_changed = self.watches_inputs and _IN_PLACE.fullmatch(name) and self._arguments.name_of(tensors[0])
        return bool(is_changed) or any(id(each) in self._sources for each in tensors)

    def before(self, function: Any, name: str, args: Any, kwargs: Any, is_direct: bool) -> str | None:
        """The expression for the result, if it is to be followed. `is_direct`: the script itself makes the call."""
        if name in ("backward", "grad") and function.__name__ != "__get__":
            return self._backward(function, name, args, kwargs)
        source = self._call(function, name, args, kwargs)
        if _IN_PLACE.fullmatch(name) and isinstance(args[0], torch.Tensor):
            if storage_of(args[0]) in self._storages or self._arguments.name_of(args[0]):
                self.add(source if torch.is_grad_enabled() else f"with torch.no_grad(): {source}")
                return None
            self._sources.pop(id(args[0]), None)
        elif name in _LOOKS and is_direct and self._spell(args[0]) in self.outputs:
            self.shown[source] = source
            self.owner.save()
        return None if _DRAWS.search(name) or len(source) > _LONGEST else source

    def after(self, source: str, result: Any) -> None:
        for path, each in tensors_in(result, source):
            if not self._arguments.name_of(each):
                self._sources.setdefault(id(each), (path, each))

    def failed(self, source: str) -> bool:
        """An operation on the outputs alone that raises is part of the case."""
        if "\0" not in source:
            self.add(source)
        return "\0" not in source

    def add(self, statement: str) -> None:
        """Its operands become inputs."""

        def named(found: Any) -> str:
            operand = self._operands[int(found[1])]
            if not isinstance(operand, str):
                operand = self._operands[int(found[1])] = self._arguments.add_input("other", operand)
            return operand

        self.lines.append(re.sub("\0(\\d+)\0", named, statement))

    def _backward(self, function: Any, name: str, args: Any, kwargs: Any) -> str | None:
        kwargs = {key: value for key, value in kwargs.items() if value is not None and value is not False}
        kwargs = {key: value for key, value in kwargs.items() if key != "only_inputs"}
        if name == "backward":
            kwargs.pop("inputs", None)
            self.add(self._call(function, name, args, kwargs))
            self.has_backward = True
            return None
        wanted = [each for _, each in tensors_in(args[1], "")]
        if any("\0" in self._spell(each) for each in wanted):  # a leaf from before the call
            wanted, kwargs = list(map(Source, self._arguments.leaves)), {**kwargs, "allow_unused": True}
        result = self._arguments.new_name("gradients")
        self.add(f"{result} = {self._call(function, name, [args[0], wanted, *args[2:]], kwargs)}")
        self.shown[result], self.has_backward = result, True
        return result

    def _call(self, function: Any, name: str, args: Any, kwargs: Any) -> str:
        if inspect.isfunction(function):  # it passes on its defaults too
            usual = {key: each.default for key, each in inspect.signature(function).parameters.items()}
            kwargs = {k: v for k, v in kwargs.items() if not (isinstance(v, PLAIN) and v == usual.get(k, ...))}
        if function.__name__ == "__get__":
            return f"{self._spell(args[0])}.{name}"
        if name == "__getitem__":
            return f"{self._spell(args[0])}[{self._spell(args[1])}]"
        if getattr(torch.Tensor, name, None) is function or "Tensor" in getattr(function, "__qualname__", ""):
            return self._lifter.call(f"{self._spell(args[0])}.{name}", args[1:], kwargs, self._spell)
        if not (found := library_name(function)):
            raise CannotLift(name)
        return self._lifter.call(found[1], args, kwargs, self._spell)

    def _spell(self, value: Any) -> str:
        if type(value) in (list, tuple):
            return literal(type(value)(Source(self._spell(each)) for each in value))
        if not isinstance(value, torch.Tensor):
            return self._lifter.spell(value)
        known = self._sources[id(value)][0] if id(value) in self._sources else self._arguments.name_of(value)
        if known or id(value) in self._weights:
            return known or self._weights[id(value)]
        if not is_ordinary(value):
            raise CannotLift(type(value).__name__)
        self._operands.append(value)
        return f"\0{len(self._operands) - 1}\0"


class Tape(_Mode):  # type: ignore[misc]
    """It is in place only between calls of a backend, so that no compiler sees it."""

    def __init__(self, recorder: Any) -> None:
        super().__init__()
        self._recorder = recorder
        self.followed: list[Aftermath] = []

    @contextlib.contextmanager
    def paused(self) -> Iterator[None]:
        modes.restack([each for each in modes.stack() if each is not self])
        try:
            yield
        finally:
            # At the bottom, where no `with` of the script pops it. A default device must be lower.
            if self.followed and _Mode is not object:
                modes.restack(sorted([self, *modes.stack()], key=lambda each: not modes.is_a_device(each)))

    def __torch_function__(self, function: Any, _: Any, args: Any = (), kwargs: Any = None) -> Any:
        if _is_compiling():  # as under torch.cond, which compiles by itself
            return function(*args, **(kwargs or {}))
        return self._follow(function, args, kwargs or {}, sys._getframe(1).f_code.co_filename in self._recorder.files)

    def _follow(self, function: Any, args: Any, kwargs: dict[str, Any], is_direct: bool) -> Any:
        name = getattr(function, "__name__", "")
        name = getattr(function.__self__, "__name__", "") if name == "__get__" else name
        tensors = [each for _, each in tensors_in([args, kwargs], "")]
        lengths = {each: len(each.lines) for each in self.followed if tensors and each.follows(tensors, name)}
        sources = {}
        for each in lengths:
            with contextlib.suppress(Exception):  # what has no source is not followed
                sources[each] = each.before(function, name, args, kwargs, is_direct)
        with contextlib.ExitStack() as stack:
            for owner in {each.owner for each, length in lengths.items() if len(each.lines) > length}:
                stack.enter_context(owner.watching())
            result = self._made(function, args, kwargs, sources if is_direct else {}, name)
            for each in lengths if name == "backward" else ():
                each.after_backward()
        if name in ("equal", "allclose", "isclose") and is_direct and lengths and not torch.as_tensor(result).all():
            self._recorder.note_mismatch()
        for each, source in sources.items():
            if source:
                each.after(source, result)
        return result

    def _made(self, function: Any, args: Any, kwargs: Any, sources: dict[Aftermath, str | None], name: str) -> Any:
        waiting = [each for each in self.followed if not each.arrived] if name in ("backward", "grad") else []
        was_busy, self._recorder.is_busy = self._recorder.is_busy, True  # a backward pass may compile
        try:
            return function(*args, **kwargs)
        except Exception:
            failed = [each for each, source in sources.items() if source and each.failed(source)]
            for owner in {each.owner for each in [*failed, *(each for each in waiting if each.arrived)]}:
                with owner.watching():
                    raise
            raise
        finally:
            self._recorder.is_busy = was_busy
