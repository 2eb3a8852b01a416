"""The building blocks of the format. Each one both reads a YAML node and gives its JSON Schema."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from harness.errors import Invalid, unknown
from harness.format.document import Node, parse_number


@dataclass(frozen=True)
class Reader:
    read: Callable[[Node], Any]
    schema: dict[str, Any]


@dataclass(frozen=True)
class Key:
    reader: Reader
    meaning: str
    required: bool = False


class Fields(dict[str, Any]):
    """A mapping as read, which still knows where it and its keys stand."""

    node: Node

    def at(self, key: str) -> int:
        child: Node | None = self.node.value.get(key)
        return (child.key_line or child.line) if child else self.node.line


def describe(node: Node) -> str:
    if node.is_scalar:
        return "nothing" if node.is_null else repr(node.value[:40])
    return "a list" if isinstance(node.value, list) else "a mapping"


def scalar(what: str, convert: Callable[[str], Any], schema: dict[str, Any]) -> Reader:
    """`convert` returns None for text that is not `what`, or raises ValueError with a better reason."""

    def read(node: Node) -> Any:
        try:
            value = convert(node.value) if node.is_scalar and not node.is_null else None
        except ValueError as error:
            raise Invalid(node, str(error)) from error
        if value is None:
            raise Invalid(node, f"expected {what}, found {describe(node)}")
        return value

    return Reader(read, schema)


def number(what: str, low: float, high: float = math.inf, whole: bool = False) -> Reader:
    def convert(text: str) -> float | None:
        value = parse_number(text)
        if value is None or not low <= value <= high or abs(value) > 1e300 or (whole and value != int(value)):
            return None
        return int(value) if whole else float(value)

    # An editor that follows YAML 1.1 reads 1e-3 as text.
    return scalar(what, convert, {"type": "integer" if whole else ["number", "string"], "minimum": low})


def choice(what: str, values: Sequence[str]) -> Reader:
    def convert(text: str) -> str:
        if text in values:
            return text
        for value in values:
            if _plain(value) == _plain(text):
                return value
        raise ValueError(unknown(what, text, values))

    return scalar(f"a {what}", convert, {"enum": list(values)})


def _plain(word: str) -> str:
    return word.strip().lower().replace("_", "-")


_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
TEXT = scalar("text", str, {"type": ["string", "number"]})
BOOL = scalar("true or false", lambda text: _TRUTH.get(text.lower()), {"type": "boolean"})


def later(schema: dict[str, Any]) -> Reader:
    """A node that can be read only once other keys are known."""
    return Reader(lambda node: node, schema)


def one_or_more(item: Reader) -> Reader:
    def read(node: Node) -> tuple[Any, ...]:
        return tuple(map(item.read, node.value if isinstance(node.value, list) else [node]))

    return Reader(read, {"anyOf": [item.schema, {"type": "array", "items": item.schema}]})


def list_of(item: Reader, length: int | None = None) -> Reader:
    def read(node: Node) -> tuple[Any, ...]:
        if not isinstance(node.value, list):
            raise Invalid(node, f"expected a list, found {describe(node)}")
        if length is not None and len(node.value) != length:
            raise Invalid(node, f"expected {length} items, found {len(node.value)}")
        return tuple(map(item.read, node.value))

    bounds = {} if length is None else {"minItems": length, "maxItems": length}
    return Reader(read, {"type": "array", "items": item.schema, **bounds})


def children(node: Node) -> dict[str, Node]:
    if not isinstance(node.value, dict):
        raise Invalid(node, f"expected a mapping of keys to values, found {describe(node)}")
    return node.value


def map_of(item: Reader) -> Reader:
    def read(node: Node) -> Fields:
        fields = Fields({name: item.read(child) for name, child in children(node).items()})
        fields.node = node
        return fields

    return Reader(read, {"type": "object", "additionalProperties": item.schema})


def record(keys: dict[str, Key], nullable: Sequence[str] = ()) -> Reader:
    """A key with nothing after it counts as left out, unless it is `nullable`."""

    def read(node: Node) -> Fields:
        fields = Fields()
        fields.node = node
        for name, child in children(node).items():
            if name not in keys:
                raise Invalid(fields.at(name), unknown("key", name, keys))
            if not child.is_null or name in nullable:
                fields[name] = keys[name].reader.read(child)
        for name, key in keys.items():
            if key.required and name not in fields:
                raise Invalid(fields.at(name), f"{name!r} is missing. {key.meaning}")
        return fields

    schema = {
        "type": "object",
        "properties": {name: {"description": key.meaning, **key.reader.schema} for name, key in keys.items()},
        "required": [name for name, key in keys.items() if key.required],
        "additionalProperties": False,
    }
    return Reader(read, schema)


ALLOWANCE = number("a finite number, 0 or more", 0)
SECONDS = number("a positive number of seconds", 1e-3)
TOLERANCE = record(
    {
        "rtol": Key(ALLOWANCE, "Relative tolerance."),
        "atol": Key(ALLOWANCE, "Absolute tolerance."),
        "signed_zero": Key(BOOL, "Whether -0.0 differs from 0.0."),
    }
)
