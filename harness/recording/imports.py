"""Acting on a module when the script imports it, so that the script's own order of imports and settings holds."""

from __future__ import annotations

import contextlib
import importlib.util
import sys
from collections.abc import Iterator
from typing import Any, Callable

Around = Callable[[], "contextlib.AbstractContextManager[Any]"]


class Imports:
    """An entry of `sys.meta_path`."""

    def __init__(self) -> None:
        self._waiting: dict[str, list[Around]] = {}
        self._finding: set[str] = set()

    def around(self, name: str, context: Around) -> None:
        if sys.modules.get(name):
            with context():
                return
        self._waiting.setdefault(name, []).append(context)

    def after(self, name: str, action: Callable[[Any], None]) -> None:
        @contextlib.contextmanager
        def context() -> Iterator[None]:
            yield
            action(sys.modules[name])

        self.around(name, context)

    def find_spec(self, name: str, *_: Any) -> Any:
        if name not in self._waiting or name in self._finding:
            return None
        self._finding.add(name)
        try:
            spec: Any = importlib.util.find_spec(name)
        finally:
            self._finding.remove(name)
        if spec and spec.loader:
            spec.loader = _Loader(spec.loader, lambda: self._waiting.pop(name, []))
        return spec


class _Loader:
    def __init__(self, real: Any, contexts: Callable[[], list[Around]]) -> None:
        self._real, self._contexts = real, contexts

    def __getattr__(self, name: str) -> Any:
        return getattr(self._real, name)

    def exec_module(self, module: Any) -> None:
        module.__loader__ = module.__spec__.loader = self._real
        with contextlib.ExitStack() as stack:
            for context in reversed(self._contexts()):  # so that they end in the order in which they were asked for
                stack.enter_context(context())
            self._real.exec_module(module)
