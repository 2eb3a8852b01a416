"""What a backend may raise, and what is told of an exception."""

from __future__ import annotations

import os
import re
import sys
import traceback

MESSAGE_LIMIT = 100_000
_INTERNAL = re.compile(r"INTERNAL ASSERT FAILED|panicked at|Assertion [`'].*' failed|Assertion `.*` failed")


class CannotJudge(Exception):
    """The case or the environment is at fault, not the backend."""


class NoDevice(Exception):
    """The device that was asked for is not here."""


class NotDone(Exception):
    """The engine, provider or rewrite that was asked for did not do the work."""


class Unsupported(Exception):
    """The backend has no way to take this model or value."""


class InvalidModel(Exception):
    """ONNX's checker rejects the model."""


def _chain(error: BaseException) -> list[BaseException]:
    chain: list[BaseException] = []
    link: BaseException | None = error
    while link is not None and link not in chain:
        chain.append(link)
        link = link.__cause__ or (None if link.__suppress_context__ else link.__context__)
    return chain


def message_of(error: BaseException) -> str:
    return "\ncaused by ".join(f"{type(link).__name__}: {str(link)[:MESSAGE_LIMIT]}" for link in _chain(error))


def is_internal(error: BaseException) -> bool:
    """Whether it is an assertion inside the backend, and not one of the case's own."""
    return bool(_INTERNAL.search(message_of(error))) or any(map(_is_backend_assertion, _chain(error)))


def _is_backend_assertion(error: BaseException) -> bool:
    if not isinstance(error, AssertionError):
        return False
    frames = traceback.extract_tb(error.__traceback__)
    siblings = getattr(sys.modules.get("repro_case"), "__siblings__", ())
    return not frames or not (
        os.path.basename(frames[-1].filename) == "repro_case.py" or frames[-1].filename in siblings
    )
