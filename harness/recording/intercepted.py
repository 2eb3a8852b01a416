"""One call that a script makes of a library."""

from __future__ import annotations

import functools
import inspect
from types import FrameType
from typing import Any


class Intercepted:
    def __init__(self, function: Any, args: tuple[Any, ...], kwargs: dict[str, Any], frame: FrameType) -> None:
        """`frame` is the nearest of the script's own."""
        self.function, self.args, self.kwargs, self.frame = function, args, kwargs, frame
        self.has_run = False
        self.result: Any = None
        self.error: BaseException | None = None

    @functools.cached_property
    def given(self) -> dict[str, Any]:
        """The arguments by their parameters' names, without those left to their defaults."""
        signature = inspect.signature(self.function)
        given: dict[str, Any] = {}
        for name, value in signature.bind(*self.args, **self.kwargs).arguments.items():
            given.update(value if signature.parameters[name].kind is inspect.Parameter.VAR_KEYWORD else {name: value})
        return given

    @property
    def first(self) -> Any:
        return self.args[0] if self.args else next(iter(self.given.values()), None)

    def options(self, *left_out: str) -> dict[str, Any]:
        """The arguments after the first, without those that are None."""
        rest = list(self.given.items())[1:]
        return {name: value for name, value in rest if name not in left_out and value is not None}

    def proceed(self) -> Any:
        """Make the call, as the script wrote it."""
        self.has_run = True
        try:
            self.result = self.function(*self.args, **self.kwargs)
        except BaseException as error:
            self.error = error
            raise
        return self.result
