"""The files of `polygraphy run --save-inputs` and `--save-outputs`, read without Polygraphy and without unpickling."""

import base64
import io
import json
import re
import zipfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from harness.errors import UsageError
from harness.importing.torch_save import read_saved_tensor
from harness.text import decode

Values = dict[str, Any]

_HEAD_BYTES = 4096
_ITERATIONS = "[0-9]" * 10 + ".json"
_USUAL_NAMES = re.compile("input|output|feed|result", re.IGNORECASE)
_OTHER_SUFFIXES = (".py", ".md", ".log", ".txt", ".sh", ".yaml", ".yml")
_JSON_START = re.compile(r"(\s|(#|//).*\n|/\*[\s\S]*?\*/)*+([\[{]|$)")
_MARKS = re.compile(r'"(polygraphy_class|lst)"\s*:|"(array|tensor)"\s*:\s*"')
_RESULTS = re.compile(r'\s*\{\s*("\w+"\s*:\s*"\w+"\s*,\s*)?"lst"\s*:\s*\[')
_FEED = re.compile(r'[\s\[]*\{\s*"([^"\\]|\\.)*"\s*:[\s\[]*\{[^\]}]*"(array|tensor)"\s*:\s*"')
_MALFORMED = (ValueError, LookupError, TypeError, AttributeError, EOFError, MemoryError, zipfile.BadZipFile)


@dataclass(frozen=True)
class Runner:
    name: str
    iterations: list[Values]


def role_of(path: Path) -> str | None:
    """`inputs` or `outputs`, by how it starts: it may have any name, and one cut short must not be missed."""
    text = _head(_first_file(path))
    return "outputs" if _RESULTS.match(text) else "inputs" if _FEED.match(text) else None


def refuse_damaged(folder: Path) -> None:
    """A file that was meant as saved inputs or outputs must not be passed over, or other inputs would be judged."""
    for path in sorted(folder.iterdir()):
        file = _first_file(path)
        is_named_so = bool(_USUAL_NAMES.search(path.name)) and file.suffix.lower() not in _OTHER_SUFFIXES
        head, is_json = _head(file), file.suffix.lower() == ".json"
        is_gone = not file.exists() and (is_json or is_named_so)  # a link to data that was never fetched
        if path.name.startswith(".") or not (file.is_file() or is_gone) or role_of(path):
            continue
        is_ours = path.is_dir() or bool(_JSON_START.match(head) and _MARKS.search(head))
        try:
            if is_ours or is_json or is_gone or (is_named_so and _JSON_START.match(head)):
                [(_, content)] = _documents(file)
                if is_ours or (is_named_so and not content):
                    raise UsageError(f"{file} does not hold inputs or outputs as Polygraphy saves them")
        except UsageError as error:
            advice = "Save it again. If it is not Polygraphy's, name the model's file in place of its folder"
            raise UsageError(f"{error}\n{advice}") from error


def _first_file(path: Path) -> Path:
    return min(path.glob(_ITERATIONS), default=path) if path.is_dir() else path


def _head(file: Path) -> str:
    if not file.is_file():
        return ""
    try:
        with file.open("rb") as opened:
            head = opened.read(_HEAD_BYTES)
    except OSError as error:
        raise UsageError(f"cannot read {file}: {error.strerror}") from error
    return decode(head, "replace")


def read_feeds(path: Path) -> list[Values]:
    """The inputs of each iteration."""
    if role_of(path) == "outputs":
        raise UsageError(f"{path} holds Polygraphy's outputs, not its inputs; give it as --expect")
    found = []
    for file, data in _documents(path):
        try:
            found += [_values(feed) for feed in ([data] if isinstance(data, dict) else data)]
        except _MALFORMED as error:
            raise UsageError(f"{file} does not hold inputs saved by Polygraphy ({error!r})") from error
    if not found:
        raise UsageError(f"{path} holds no inputs")
    return found


def read_results(path: Path) -> list[Runner]:
    by_name: dict[str, list[Values]] = {}
    for file, data in _documents(path):
        try:
            for name, iterations in data["lst"]:
                by_name.setdefault(str(name), []).extend(_values(each["outputs"]) for each in iterations)
        except _MALFORMED as error:
            raise UsageError(f"{file} does not hold outputs saved by Polygraphy ({error!r})") from error
    if not by_name:
        raise UsageError(f"{path} holds no outputs")
    return [Runner(name, iterations) for name, iterations in by_name.items()]


def _documents(path: Path) -> list[tuple[Path, Any]]:
    """A name with no extension makes Polygraphy write a folder, with a file for each iteration."""
    documents = []
    for file in sorted(path.glob("*.json")) if path.is_dir() else [path]:
        try:
            documents.append((file, json.loads(file.read_bytes())))
        except OSError as error:
            raise UsageError(f"cannot read {file}: {error.strerror}") from error
        except json.JSONDecodeError as error:
            raise UsageError(f"{file}:{error.lineno}: not valid JSON: {error.msg}") from error
        except (UnicodeDecodeError, RecursionError) as error:
            raise UsageError(f"{file} is not JSON: {error}") from error
    return documents


def _values(entries: Values) -> Values:
    return {name: _value(entry) for name, entry in entries.items()}


def _value(entry: Any) -> Any:
    if isinstance(entry, list):  # an ONNX sequence
        return list(map(_value, entry))
    if "values" in entry:
        return _value(entry["values"])
    if "tensor" in entry:
        return read_saved_tensor(base64.b64decode(entry["tensor"], validate=True))
    loaded = np.load(io.BytesIO(base64.b64decode(entry["array"], validate=True)), allow_pickle=False)
    array = loaded if isinstance(loaded, np.ndarray) else loaded[loaded.files[0]]
    return array.astype(str).astype(object) if array.dtype.kind in "US" else array
