"""The case format, version 1: the one definition behind the loader and the JSON Schema."""

import re
from typing import Any

from packaging.requirements import InvalidRequirement, Requirement
from packaging.version import InvalidVersion, Version

from harness import platforms
from harness.case import dtypes, patterns
from harness.case.types import KINDS, STAGES
from harness.format import targets
from harness.format.document import parse_number
from harness.format.readers import (
    SECONDS,
    TEXT,
    TOLERANCE,
    Key,
    Reader,
    choice,
    later,
    list_of,
    map_of,
    number,
    one_or_more,
    record,
    scalar,
)
from harness.models import kinds
from harness.text import listed
from harness.urls import without_tokens

VERSION = 1
_PACKAGE = r"[A-Za-z0-9]([A-Za-z0-9._-]*[A-Za-z0-9])?"
# An installer takes a name with one of these endings for a file.
_ARCHIVE = re.compile(r"\.(whl|zip|tar|gz|tgz|bz2|tbz|xz|txz|zst|lz|tlz|lzma|egg|txt|toml)$", re.IGNORECASE)


def requirement(text: str) -> str:
    """A package name and versions, never an installer option, a path or a URL."""
    try:
        parsed = Requirement(text)
    except InvalidRequirement:
        parsed = None
    plain = re.fullmatch(_PACKAGE + r"[ A-Za-z0-9.,*+!<>=~]*", text.strip()) and "===" not in text
    if parsed is None or not plain or _ARCHIVE.search(parsed.name) or _ARCHIVE.search(text.strip()):
        raise ValueError(f"{without_tokens(text)!r} is not a package name with an optional version, such as 'numpy<2'")
    return f"{parsed.name}{parsed.specifier}"


def _version(text: str) -> str | None:
    try:
        return str(Version(text))
    except InvalidVersion:
        return None


def _package(text: str) -> str | None:
    return text if re.fullmatch(_PACKAGE, text) and not _ARCHIVE.search(text) else None


def _size(text: str) -> int | str | None:
    size = parse_number(text)
    if size is None:
        return text
    return size if isinstance(size, int) and size >= 0 else None


def _title(text: str) -> str | None:
    return text.strip() if "\n" not in text.strip() and text.strip() else None


_STRING = {"type": "string"}
_RELEASE = scalar("a version such as 1.20.1", _version, {"type": ["string", "number"]})
_REGEX = scalar("a regex", patterns.validate, _STRING)
_RATIO = number("a ratio above 1, such as 1.5", 1.001)
_SOURCES = one_or_more(TEXT)

_PLATFORMS = (*platforms.SYSTEMS, *platforms.PROCESSORS)
_PLATFORM = Reader(
    lambda node: platforms.ALIASES.get(TEXT.read(node).lower()) or choice("platform", _PLATFORMS).read(node),
    {"enum": [*_PLATFORMS, *platforms.ALIASES]},
)

TENSOR = record(
    {
        "dtype": Key(scalar("a dtype", dtypes.canonical, {**_STRING, "examples": list(dtypes.NAMES)}), "Element type."),
        "shape": Key(list_of(scalar("a size", _size, {"type": ["integer", "string"]})), "Numbers, or names in `dims`."),
        "data": Key(later({}), "The elements, flat or nested."),
        "fill": Key(later({"type": ["string", "number", "boolean"]}), "normal, uniform, arange or a number."),
        "seed": Key(number("a seed from 0 to 2**32-1", 0, 2**32 - 1, whole=True), "For a random fill."),
        "range": Key(list_of(later({"type": ["number", "string"]}), 2), "The lowest and highest value of a fill."),
        "file": Key(TEXT, "A .npy or .pb file, relative to the case."),
        "value": Key(later({}), "A plain Python value in place of a tensor."),
        "sequence": Key(list_of(later({})), "A list of tensors, which is an ONNX sequence too."),
        "tuple": Key(list_of(later({})), "A tuple of tensors."),
        "dict": Key(map_of(later({})), "A dict of tensors."),
    },
    nullable=["value"],
)
_TENSORS = map_of(later({"$ref": "#/$defs/tensor"}))

_CALL = {
    "inputs": Key(_TENSORS, "Name to tensor. An ONNX input that is left out is generated."),
    "expect": Key(_TENSORS, "Output name to tensor. Left out, the recorded golden is used."),
    "raises": Key(_REGEX, "In place of `expect`: a regex for an exception or its causes."),
    "inputs_after": Key(_TENSORS, "What the named inputs must hold after the call."),
}
CALL_KEYS = tuple(_CALL)

_SYMPTOM = record(
    {
        "kind": Key(choice("kind", KINDS), f"One of: {', '.join(KINDS)}.", required=True),
        "stage": Key(choice("stage", STAGES), "Where it fails."),
        "output": Key(TEXT, "The output that is wrong."),
        "message": Key(_REGEX, "A regex, searched in the exception, the error log or a crash's output."),
        "call": Key(number("a call's number, from 1", 1, whole=True), "The call that fails, from 1."),
        "got": Key(
            later({"anyOf": [{"const": "varies"}, _TENSORS.schema]}),
            "The wrong answer: output name to tensor, or to {shape} or {dtype} alone. Or `varies`.",
        ),
        "where": Key(_TENSORS, "Beside `got: varies`: output name to a mask of the elements that may be wrong."),
        "library": Key(TEXT, "The native library in which it crashes."),
        "times": Key(_RATIO, "Of a cost: about this ratio. One that is over twice as high is another bug."),
    }
)

_BUG = record(
    {
        "symptom": Key(one_or_more(_SYMPTOM), "It says how the bug shows, such as {kind: value}.", required=True),
        "target": Key(TEXT, "A target's label; required where the case has several."),
        "package": Key(scalar("a package name", _package, _STRING), "The distribution whose releases are meant."),
        "introduced": Key(_RELEASE, "The first release with this symptom."),
        "fixed": Key(_RELEASE, "The first release after it without. Left out, the bug is open."),
        "first_seen": Key(_RELEASE, "The oldest release seen red, where `introduced` is not known."),
        "last_seen": Key(_RELEASE, "The newest release seen red, where it is not the one just before `fixed`."),
        "python": Key(
            scalar(
                "a Python such as 3.9",
                lambda text: text if re.fullmatch(r"3\.\d+(\.\d+)?", text) else None,
                TEXT.schema,
            ),
            "The Python that its old releases need.",
        ),
        "requires": Key(one_or_more(scalar("a requirement", requirement, _STRING)), "What its releases need."),
        "varies": Key(TEXT, "Why it shows on some hardware only; it may then pass too."),
        "processor": Key(TEXT, "Where its cost was seen; on another processor it may pass too."),
        "device": Key(choice("device", ("cpu", "cuda")), "Where it shows; on the other device it may pass too."),
        "platforms": Key(one_or_more(_PLATFORM), "The processors or systems that it holds on, if not all."),
        "source": Key(_SOURCES, "Its report, where that differs from the case's."),
    }
)

_COST = record(
    {
        "than": Key(_RELEASE, "It names the release that the costs are ratios to.", required=True),
        "package": Key(scalar("a package name", _package, _STRING), "Whose release that is, if not the backend's."),
        "time": Key(_RATIO, "How many times as long the calls may take."),
        "load": Key(_RATIO, "The same for loading, compiling or transforming the model."),
        "memory": Key(_RATIO, "The same for the peak of memory."),
        "size": Key(_RATIO, "The same for the size of the model that a transform gives."),
    }
)

MODEL_KEYS = (*kinds.KINDS, "file", "module")
_MODEL = record(
    {
        **{kind.name: Key(later(_STRING), kind.meaning) for kind in kinds.KINDS.values()},
        "file": Key(later(_STRING), f"An {listed(kinds.SUFFIXES, 'or')} file, relative to the case."),
        "module": Key(later(_STRING), "A torch model by its module and name, such as shop.net:Net."),
        "root": Key(TEXT, "Beside `module`: the folder that it is imported from, relative to the case."),
        **{key: Key(targets.reader_of(key, values), meaning) for key, (meaning, values) in kinds.SETTINGS.items()},
    }
)

_STEP = {"$ref": "#/$defs/step"}
_TARGETS = one_or_more(later({"anyOf": [_STEP, {"type": "array", "items": _STEP, "minItems": 1}]}))

CASE = record(
    {
        "format": Key(number("a format version", 1, whole=True), "The version of this format, 1 by default."),
        "title": Key(
            scalar("one line of text", _title, _STRING), "It says in one line what goes wrong.", required=True
        ),
        "source": Key(_SOURCES, "The URL of the report or fix, or a list of them."),
        "notes": Key(TEXT, "What the other keys do not say."),
        "tags": Key(one_or_more(TEXT), "Words for `-k` to match."),
        "model": Key(_MODEL, f"It holds one of {listed(MODEL_KEYS, 'and')}.", required=True),
        "dims": Key(map_of(list_of(number("a size", 0, 2**62, whole=True), 3)), "Symbolic sizes: [min, opt, max]."),
        **_CALL,
        "oracles": Key(one_or_more(TEXT), "The backends whose answer `expect` is, if it is not a person's."),
        "calls": Key(list_of(record(_CALL)), "Several calls, made in order on one built model."),
        "tolerance": Key(TOLERANCE, "For floating-point outputs. Defaults depend on the dtype."),
        "cost": Key(_COST, "How much slower or larger than on an earlier release it may be."),
        "backends": Key(later(_TARGETS.schema), "It lists the targets; each is one test.", required=True),
        "bugs": Key(one_or_more(_BUG), "What is known to be wrong. A case with none is a guard."),
        "cpu_only": Key(TEXT, "Why its golden does not hold on a GPU. It then stays on the CPU."),
        "timeout": Key(SECONDS, "Seconds for one target."),
    }
)


def json_schema() -> dict[str, Any]:
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"repro-harness case, format {VERSION}",
        **CASE.schema,
        "$defs": {
            "tensor": {"anyOf": [TENSOR.schema, {"type": ["array", "number", "string", "boolean"]}]},
            "step": targets.step_schema(),
        },
    }
