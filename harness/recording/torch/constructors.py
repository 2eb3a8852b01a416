"""The arguments that each of a script's modules was built with."""

from __future__ import annotations

import contextlib
import inspect
import sys
from collections.abc import Iterator
from types import FrameType
from typing import Any

import torch

MARK = "_repro_built"
"""An attribute, so that a copy of the module has it too."""


class Constructors:
    def __init__(self) -> None:
        self._seen: list[tuple[Any, dict[str, Any]]] = []
        self._real = real = torch.nn.Module.__init__

        def __init__(module: Any, *args: Any, **kwargs: Any) -> None:
            real(module, *args, **kwargs)
            self._note(module, sys._getframe(1))

        self._noting = torch.nn.Module.__init__ = __init__

    @contextlib.contextmanager
    def paused(self) -> Iterator[None]:
        """A compiler would trace what is noted."""
        torch.nn.Module.__init__ = self._real
        try:
            yield
        finally:
            torch.nn.Module.__init__ = self._noting

    def _note(self, module: Any, frame: FrameType | None) -> None:
        code, values = None, {}
        while frame and frame.f_code.co_name == "__init__":
            if frame.f_locals.get(next(iter(frame.f_code.co_varnames), "")) is not module:
                break
            code, values, frame = frame.f_code, dict(frame.f_locals), frame.f_back
        vars(module)[MARK] = len(self._seen)
        self._seen.append((code, values))

    def arguments(self, module: Any) -> tuple[list[Any], dict[str, Any]] | None:
        """Without those that equal their defaults. None if the module was not seen being built."""
        if vars(module).get(MARK, len(self._seen)) >= len(self._seen):
            return None
        code, values = self._seen[vars(module)[MARK]]
        if code is None:
            return [], {}
        inits = (inspect.unwrap(vars(each)["__init__"]) for each in type(module).__mro__ if "__init__" in vars(each))
        init = next((each for each in inits if getattr(each, "__code__", None) is code), None)
        if init is None:
            return None
        parameters = list(inspect.signature(init).parameters.values())[1:]
        has_more = any(each.kind is each.VAR_POSITIONAL and values[each.name] for each in parameters)
        args, kwargs = [], {}
        for each in parameters:
            value = values[each.name]
            if each.kind is each.VAR_POSITIONAL:
                args += value
            elif each.kind is each.VAR_KEYWORD:
                kwargs.update(value)
            elif each.kind is not each.KEYWORD_ONLY and (has_more or each.default is each.empty):
                args.append(value)
            elif value is not each.default and not (type(value) in (int, float, str) and value == each.default):
                kwargs[each.name] = value
        return args, kwargs
