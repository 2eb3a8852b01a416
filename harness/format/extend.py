"""Adding `bugs` or a tag to a case file, leaving its comments, layout and encoding as they are."""

import re
import textwrap
from collections.abc import Callable, Sequence
from typing import Any

import yaml

from harness.case.digests import model_digest
from harness.case.types import Bug, Case
from harness.errors import HarnessError
from harness.files import write_atomically
from harness.format.edit import decoded
from harness.format.load import load_text
from harness.format.write import Files, Flow, as_yaml, bug_as_data

_NO_WRAP = 10**6


def add_bugs(case: Case, bugs: Sequence[Bug]) -> None:
    """After those that the case has. It must be ready."""
    files = Files(case.location)
    data = [bug_as_data(bug, case, files) for bug in bugs]

    def change(text: str, root: yaml.MappingNode) -> str:
        if (given := _value_of(root, "bugs")) is None:
            return _with_key(text, root, root.end_mark.index, "bugs", data)
        start, end, spelled = given.start_mark, given.end_mark.index, _on_one_line(data)
        if not case.bugs:
            return text[: start.index] + spelled + text[end:]
        if not isinstance(given, yaml.SequenceNode):
            raise HarnessError("`bugs` is no list")
        if given.flow_style:
            at = given.value[-1].end_mark.index
            return f"{text[:at]}, {spelled[1:-1]}{text[at:]}"
        at = end - given.end_mark.column * (end < len(text))
        return _with_lines(text, at, textwrap.indent(textwrap.dedent(as_yaml(data)), " " * start.column))

    def is_right(before: Case, after: Case) -> bool:
        return len(before.bugs) == len(case.bugs) == len(after.bugs) - len(bugs)

    files.store()
    _edit(case, {"bugs": data}, change, is_right)


def add_tag(case: Case, tag: str) -> None:
    def change(text: str, root: yaml.MappingNode) -> str:
        tags = _value_of(root, "tags")
        if tags is None:
            title = _value_of(root, "title").end_mark
            rest = re.match(r".*\n?" if title.column else "", text[title.index :])
            return _with_key(text, root, title.index + (rest.end() if rest else 0), "tags", [tag])
        start, end = tags.start_mark.index, tags.end_mark.index
        if not (isinstance(tags, yaml.SequenceNode) and tags.value):
            return text[:start] + _on_one_line([*case.tags, tag]) + text[end:]
        last = tags.value[-1]
        if tags.flow_style:
            return f"{text[: last.end_mark.index]}, {tag}{text[last.end_mark.index :]}"
        return f"{text[:start]}- {tag}{_newline(text)}{' ' * tags.start_mark.column}{text[start:]}"

    _edit(case, {"tags": [tag]}, change, lambda before, after: sorted(after.tags) == sorted([*before.tags, tag]))


def _edit(
    case: Case, new: Any, change: Callable[[str, yaml.MappingNode], str], is_right: Callable[[Case, Case], bool]
) -> None:
    """The file is read again, since its author may be at work on it."""
    try:
        text, encode = decoded(case.path.read_bytes())
        before = load_text(text, case.location)
        root: Any = yaml.compose(text, yaml.SafeLoader)
        after = load_text(text := change(text, root), case.location)
        right = model_digest(after) == model_digest(before) and is_right(before, after)
    except (HarnessError, yaml.YAMLError):
        right = False
    if not right:
        raise HarnessError(f"cannot edit {case.path} safely; add this yourself:\n{as_yaml(new)}")
    write_atomically(case.path, encode(text))


def _value_of(root: yaml.MappingNode, name: str) -> Any:
    return next((value for key, value in root.value if key.value == name), None)


def _newline(text: str) -> str:
    return "\r\n" if "\r\n" in text else "\n"


def _on_one_line(items: list[Any]) -> str:
    return as_yaml(Flow(items=items), _NO_WRAP).strip().removeprefix("{items: ").removesuffix("}")


def _with_key(text: str, root: yaml.MappingNode, at: int, name: str, items: list[Any]) -> str:
    """`at` is the start of a line, or the end of the text. In a case that is in braces, the key comes last."""
    if root.flow_style:
        at = root.value[-1][1].end_mark.index
        return f"{text[:at]}, {name}: {_on_one_line(items)}{text[at:]}"
    return _with_lines(text, at, textwrap.indent(as_yaml({name: items}), " " * root.start_mark.column))


def _with_lines(text: str, at: int, lines: str) -> str:
    return text[:at] + ("\n" * (text[at - 1] != "\n") + lines).replace("\n", _newline(text)) + text[at:]
