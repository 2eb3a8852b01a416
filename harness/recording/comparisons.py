"""Seeing that a script has found a difference, although it only prints that."""

from __future__ import annotations

import ast
import contextlib
import re
import sys
from collections.abc import Iterator
from typing import Any

import numpy as np

from harness.recording.intercepted import Intercepted
from harness.recording.recorder import Recorder

_CHECKS = ("allclose", "array_equal", "almost_equal", "array_almost_equal", "equal")
_COMPARING = ("allclose", "isclose", "equal", "eq")
_COMPLAINT = r"(?i)(?<!no )(?<!not )\b(mismatch|wrong|incorrect|fail(s|ed)?|bug|differ(s|ent)|reproduced)\b"


def watch_comparisons(recorder: Recorder) -> None:
    names = ["numpy:allclose", "numpy:isclose", "numpy:array_equal", "torch.testing:assert_close"]

    @recorder.wrap(*names, *(f"numpy.testing:assert_{name}" for name in _CHECKS), when=bool)
    def compare(call: Intercepted) -> Any:
        try:
            return call.proceed()
        finally:
            if call.error or not (call.result is None or np.all(call.result)):
                recorder.note_mismatch()

    sys.stdout = output = _Output(sys.stdout, recorder)
    recorder.while_busy.append(output.paused)


class _Output:
    """An operator such as `==` cannot be intercepted. What the script prints of its result can."""

    def __init__(self, stream: Any, recorder: Recorder) -> None:
        self._stream, self._recorder = stream, recorder
        self._signs = {name: _signs_by_line(ast.parse(text)) for name, text in recorder.files.items()}

    def write(self, text: str) -> Any:
        frame = sys._getframe(1)
        if any(re.search(sign, text) for sign in self._signs.get(frame.f_code.co_filename, {}).get(frame.f_lineno, ())):
            self._recorder.note_mismatch()
        return self._stream.write(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def paused(self) -> Any:
        """So that a compiler does not trace `write`."""
        return contextlib.redirect_stdout(self._stream) if sys.stdout is self else contextlib.nullcontext()


def _signs_by_line(tree: ast.AST) -> dict[int, set[str]]:
    """For each line of a `print`: patterns of the output that tells of a difference."""
    assigned: dict[str, set[str]] = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
            assigned.setdefault(node.targets[0].id, set()).update(_signs(node.value, {}))
    ifs = [each for each in ast.walk(tree) if isinstance(each, ast.If) and "__main__" not in ast.dump(each.test)]
    conditional = {inner for each in ifs for inner in ast.walk(each)}
    found: dict[int, set[str]] = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) == "print":
            signs = {*_signs(node, assigned), *[_COMPLAINT] * (node in conditional)}
            for line in range(node.lineno, (node.end_lineno or node.lineno) + 1):
                found.setdefault(line, set()).update(signs)
    return found


def _signs(expression: ast.AST, assigned: dict[str, set[str]]) -> Iterator[str]:
    for node in ast.walk(expression):
        if isinstance(node, ast.Eq) or (isinstance(node, ast.Attribute) and node.attr in _COMPARING):
            yield r"\bFalse\b"
        elif isinstance(node, ast.NotEq):
            yield r"\bTrue\b"
        elif isinstance(node, ast.IfExp) and re.search(_COMPLAINT, ast.dump(node)):
            yield _COMPLAINT
        elif isinstance(node, ast.Name):
            yield from assigned.get(node.id, ())
