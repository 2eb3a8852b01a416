"""Flags that take a number. They are read as a case's numbers are."""

from argparse import ArgumentTypeError
from collections.abc import Callable
from typing import Any

from harness.errors import Invalid
from harness.format import readers
from harness.format.document import Node


def _flag(reader: readers.Reader) -> Callable[[str], Any]:
    def read(text: str) -> Any:
        try:
            return reader.read(Node(text, 0))
        except Invalid as error:
            raise ArgumentTypeError(str(error)) from None

    return read


def count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError("expected a number, 1 or more")
    return int(text)


amount = _flag(readers.ALLOWANCE)
"""0 or more."""
seconds = _flag(readers.SECONDS)
