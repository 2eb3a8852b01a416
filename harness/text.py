"""Text from a case or a backend, made safe to show."""

import json
import re
from collections.abc import Iterable

_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
# Control characters, those that reorder text, and what XML or UTF-8 cannot hold.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def decode(data: bytes, errors: str = "strict") -> str:
    """UTF-8 or UTF-16, with or without a mark, as editors save them."""
    return data.decode(json.detect_encoding(data), errors)


def printable(text: str) -> str:
    """Control characters other than newline and tab are spelled out, as in `\\x1b`."""
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text)


def without_colour(text: str) -> str:
    return _COLOUR.sub("", text)


def without_paths(text: str) -> str:
    """With only the last part of each absolute path, which belongs to whichever machine built or ran a release."""
    return re.sub(r"(?:(?<![\w.:/])|(?<= -[IL]))/(?:[\w.+@-]+/)+", "", text)


def listed(words: Iterable[str], last: str) -> str:
    """As in `a, b or c`."""
    *others, final = words
    return f"{', '.join(others)} {last} {final}" if others else final


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
