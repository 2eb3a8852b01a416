"""Reading targets: a backend, a backend with options, or a chain of them."""

from itertools import pairwise
from typing import Any

from harness.case import document, limits
from harness.case.document import Invalid, Node
from harness.case.shapes import BOOL, TEXT, Shape, children, choice, number, one_or_more
from harness.case.types import Step, Target
from harness.catalog import BACKENDS, Backend
from harness.errors import UsageError, unknown

_NAME = choice("backend", list(BACKENDS))
WORLD_SIZE = number(f"a number of ranks from 1 to {limits.WORLD_SIZE}", 1, limits.WORLD_SIZE, whole=True)
_WORDS = one_or_more(TEXT)
_OPTION_SHAPES = {
    bool: BOOL,
    int: number("a whole number", 0, whole=True),
    list: Shape(lambda node: list(_WORDS.read(node)), _WORDS.schema),
    dict: Shape(lambda node: {key: TEXT.read(item) for key, item in children(node).items()}, {"type": "object"}),
}


def _options(backend: Backend) -> dict[str, Shape]:
    shapes = {
        name: choice(name, kind) if isinstance(kind, tuple) else _OPTION_SHAPES[kind]
        for name, kind in backend.options.items()
    }
    return {"label": TEXT, **shapes, **({"world_size": WORLD_SIZE} if "world_size" in shapes else {})}


def _read_step(node: Node) -> Step:
    if not isinstance(node.value, dict):
        step = Step(_NAME.read(node))
    elif len(node.value) != 1:
        raise Invalid(node, "expected one backend with its options; indent the options, or list the backends")
    else:
        [(name, given)] = node.value.items()
        step = Step(_NAME.read(Node(name, node.line)))
        shapes = _options(step.backend)
        for key, value in ({} if given.is_null else children(given)).items():
            if key in shapes:
                step.options[key] = shapes[key].read(value)
            elif step.backend.open_options and key not in ("has_ops", "lacks_ops"):
                step.options[key] = value.plain()
            else:
                raise Invalid(value.key_line, unknown(f"{step.name} option", key, shapes))
    if step.name == "onnx-version" and "opset" not in step.options:
        raise Invalid(node, "onnx-version needs the option `opset`, as in {onnx-version: {opset: 18}}")
    return step


def _read_target(node: Node) -> Target:
    nodes = node.value if isinstance(node.value, list) else [node]
    if node.is_scalar and "+" in node.value:
        nodes = [Node(name, node.line) for name in node.value.split("+")]
    if not nodes:
        raise Invalid(node, "a chain needs at least one backend")
    steps = [_read_step(item) for item in nodes]
    for first, second in pairwise(steps):
        if not first.backend.transforms:
            raise Invalid(node, f"{first.name} runs a model, so nothing can follow it in a chain")
        if "onnx" not in second.backend.takes:
            raise Invalid(node, f"{second.name} cannot take the ONNX model that {first.name} gives")
    labels = [step.options.pop("label") for step in steps if "label" in step.options]
    return Target(labels[-1], tuple(steps)) if labels else Target.of(*steps)


def parse_target(text: str) -> Target:
    """A target on the command line: `a`, `a+b`, or YAML as in a case."""
    try:
        return _read_target(document.parse(text))
    except Invalid as error:
        raise UsageError(f"the target {text!r}: {error}") from error


def parse_backend(text: str) -> str:
    try:
        return str(_NAME.read(Node(text, 1)))
    except Invalid as error:
        raise UsageError(str(error)) from error


def _step_schema(backend: Backend) -> dict[str, Any]:
    properties = {name: shape.schema for name, shape in _options(backend).items()}
    return {"type": ["object", "null"], "properties": properties, "additionalProperties": backend.open_options}


STEP_SCHEMA = {
    "anyOf": [
        _NAME.schema,
        {
            "type": "object",
            "properties": {name: _step_schema(backend) for name, backend in BACKENDS.items()},
            "additionalProperties": False,
            "minProperties": 1,
            "maxProperties": 1,
        },
    ]
}
_STEP = {"$ref": "#/$defs/step"}
TARGETS = one_or_more(Shape(_read_target, {"anyOf": [_STEP, {"type": "array", "items": _STEP, "minItems": 1}]}))
