"""Reading targets: a backend, a backend with options, or a chain of them."""

import functools
import json
import math
import os
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from typing import Any

from harness import catalog
from harness.case.types import OPS_OPTIONS, Step, Target
from harness.errors import Invalid, UsageError, unknown
from harness.format import document
from harness.format.document import Node
from harness.format.readers import BOOL, TEXT, TOLERANCE, Reader, children, choice, number, one_or_more, scalar

_WORDS = one_or_more(TEXT)
_READERS = {
    bool: BOOL,
    int: number("a whole number", 0, whole=True),
    float: scalar("a number", lambda text: _float(document.parse_number(text)), {"type": ["number", "string"]}),
    str: TEXT,
    list: Reader(lambda node: list(_WORDS.read(node)), _WORDS.schema),
    dict: Reader(lambda node: {key: TEXT.read(item) for key, item in children(node).items()}, {"type": "object"}),
    Path: scalar("a file", Path, {"type": "string"}),
}
_OPS = dict.fromkeys(OPS_OPTIONS, list)


def _float(value: float | None) -> float | None:
    return None if value is None or abs(value) > 1e300 or math.isnan(value) else float(value)


def _converted(convert: Callable[[str], Any], text: str) -> Any:
    """A fault in a plugin's function is its own case's error, and never stops the others."""
    try:
        value = convert(text)
        json.dumps(value)  # it enters a digest, and crosses to a worker
    except ValueError:
        raise
    except Exception as error:
        raise ValueError(f"the backend cannot read {text!r}: {type(error).__name__}: {error}") from error
    return value


@functools.cache
def _name() -> Reader:
    return choice("backend", catalog.names())


def reader_of(name: str, kind: Any) -> Reader:
    """For a backend's option or a model's setting, by the type that its description gives."""
    if isinstance(kind, tuple):
        return choice(name, kind)
    if isinstance(kind, range):
        return number(f"a {name} from {kind[0]} to {kind[-1]}", kind[0], kind[-1], whole=True)
    return _READERS.get(kind) or scalar(f"a {name}", functools.partial(_converted, kind), TEXT.schema)


@functools.cache
def _options(backend: catalog.Entry) -> dict[str, Reader]:
    kinds = {"label": str, **backend.options, **(_OPS if backend.shows_ops else {})}
    tolerance = Reader(lambda node: dict(TOLERANCE.read(node)), TOLERANCE.schema)
    return {"tolerance": tolerance} | {name: reader_of(name, kind) for name, kind in kinds.items()}


def _read_step(node: Node, folder: Path) -> Step:
    if not isinstance(node.value, dict):
        step = Step(_name().read(node))
    elif len(node.value) != 1:
        raise Invalid(node, "expected one backend with its options; indent the options, or list the backends")
    else:
        [(name, given)] = node.value.items()
        step = Step(_name().read(Node(name, node.line)))
        readers = _options(step.backend)
        for key, value in ({} if given.is_null else children(given)).items():
            if key in readers:
                step.options[key] = readers[key].read(value)
            elif step.backend.open_options and key not in _OPS:
                step.options[key] = value.plain()
            else:
                raise Invalid(value.key_line, unknown(f"{step.name} option", key, readers))
        for key, file in step.files.items():
            if not os.path.isfile(folder / file):
                raise Invalid(given.value[key], f"{folder / file} does not exist")
            step.options[key] = (folder / file).absolute()
    for key in step.backend.required_options:
        if key not in step.options:
            raise Invalid(node, f"{step.name} needs the option `{key}`, as in {{{step.name}: {{{key}: ...}}}}")
    return step


def _read_target(node: Node, folder: Path) -> Target:
    nodes = node.value if isinstance(node.value, list) else [node]
    if node.is_scalar and "+" in node.value:
        nodes = [Node(name, node.line) for name in node.value.split("+")]
    if not nodes:
        raise Invalid(node, "a chain needs at least one backend")
    steps = [_read_step(item, folder) for item in nodes]
    for first, second in pairwise(steps):
        if first.backend.broken:
            continue
        if not first.backend.gives:
            raise Invalid(node, f"{first.name} runs a model, so nothing can follow it in a chain")
        if not second.backend.can_take(first.backend.gives):
            raise Invalid(node, f"{second.name} cannot take the {first.backend.gives} model that {first.name} gives")
    labels = [step.options.pop("label") for step in steps if "label" in step.options]
    return Target(labels[-1], tuple(steps)) if labels else Target.of(*steps)


def read_targets(node: Node, folder: Path) -> tuple[Target, ...]:
    """A file that an option names is relative to `folder`."""
    return tuple(_read_target(item, folder) for item in (node.value if isinstance(node.value, list) else [node]))


def parse_target(text: str) -> Target:
    """A target on the command line: `a`, `a+b`, or YAML as in a case."""
    try:
        return _read_target(document.parse(text), Path())
    except Invalid as error:
        raise UsageError(f"the target {text!r}: {error}") from error


def parse_backend(text: str) -> str:
    try:
        return str(_name().read(Node(text, 1)))
    except Invalid as error:
        raise UsageError(str(error)) from error


def refuse_code(target: Target, line: int) -> None:
    """A file can be a library to load, and a library's own options can name a plugin to load or a file to write."""
    for step in target.steps:
        for key in step.files:
            raise Invalid(line, f"{step.name} loads the file that {key!r} names, which --no-code refuses")
        for key in step.options:
            if not step.backend.broken and (key not in _options(step.backend) or step.backend.options.get(key) is dict):
                raise Invalid(line, f"{step.name} hands {key!r} to the library, which --no-code refuses")


def step_schema() -> dict[str, Any]:
    def options(backend: catalog.Entry) -> dict[str, Any]:
        properties = {name: reader.schema for name, reader in _options(backend).items()}
        return {"type": ["object", "null"], "properties": properties, "additionalProperties": backend.open_options}

    with_options = {
        "type": "object",
        "properties": {backend.name: options(backend) for backend in catalog.backends()},
        "additionalProperties": False,
        "minProperties": 1,
        "maxProperties": 1,
    }
    return {"anyOf": [_name().schema, with_options]}
