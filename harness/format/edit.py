"""Changing a bug's keys in a case file, leaving its comments, layout and encoding as they are."""

import codecs
import json
import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import yaml

from harness.case.digests import proof_digest
from harness.case.types import Bug, Case, Range, Symptom
from harness.errors import HarnessError
from harness.files import write_atomically
from harness.format.load import load_text
from harness.format.write import Files, Flow, as_yaml

_RANGE_KEYS = ("introduced", "first_seen", "last_seen", "fixed")
_WIDTH = 104


def set_range(case: Case, index: int, releases: Range) -> None:
    write_atomically(case.path, with_range(case.path.read_bytes(), case, index, releases))


def with_range(data: bytes, case: Case, index: int, releases: Range) -> bytes:
    """The case's file, with these keys of one bug's range set or, for None, removed."""

    def change(text: str) -> str:
        for key in reversed(_RANGE_KEYS):
            if key in releases and releases[key] != getattr(case.bugs[index], key):
                text = _set_key(text, _bug_node(text, index), key, releases[key])
        return text

    wanted: Any = releases
    spelled = ", ".join(f"{key}: {value}" for key, value in releases.items() if value)
    return _edited(data, case, index, change, lambda bug: bug == replace(_plain(case.bugs[index]), **wanted), spelled)


def set_symptoms(case: Case, index: int, replacements: dict[int, list[Symptom]]) -> None:
    """Put others in the place of some of a bug's symptoms. The case must be ready."""
    files = Files(case.location)
    data = {place: [files.symptom(each, case) for each in new] for place, new in replacements.items()}

    def change(text: str) -> str:
        for place in sorted(data, reverse=True):
            text = _replace_symptom(text, _bug_node(text, index), place, data[place])
        return text

    symptoms = [new for place, old in enumerate(case.bugs[index].symptoms) for new in replacements.get(place, [old])]
    wanted = _plain(replace(case.bugs[index], symptoms=tuple(symptoms)))
    files.store()
    spelled = "\n" + as_yaml([each for new in data.values() for each in new])
    write_atomically(case.path, _edited(case.path.read_bytes(), case, index, change, wanted.__eq__, spelled))


def _plain(bug: Bug) -> Bug:
    """One that can be compared."""
    return replace(bug, line=0, symptoms=tuple(replace(each, got=None) for each in bug.symptoms))


def _edited(
    data: bytes, case: Case, index: int, change: Callable[[str], str], is_right: Callable[[Bug], bool], spelled: str
) -> bytes:
    text, encode = decoded(data)
    try:
        before = load_text(text, case.location)
        text = change(text)
        after = load_text(text, case.location)
        others = [
            [proof_digest(each, bug) for bug in each.bugs if bug is not each.bugs[index]] for each in (before, after)
        ]
        now, loaded = (
            (_plain(bug), [each.lacks for each in bug.symptoms]) for bug in (before.bugs[index], case.bugs[index])
        )
        right = others[0] == others[1] and now == loaded and is_right(_plain(after.bugs[index]))
    except (HarnessError, yaml.YAMLError, StopIteration, IndexError):
        right = False
    if not right:  # it was edited meanwhile, or an anchor or a merge key shares the text with something else
        raise HarnessError(
            f"{case.path}:{case.bugs[index].line}: cannot edit this bug safely; write it yourself: {spelled}"
        )
    return encode(text)


def decoded(data: bytes) -> tuple[str, Callable[[str], bytes]]:
    """A file's text, and the function that saves a text in the same way."""
    encoding = json.detect_encoding(data)
    if encoding == "utf-16":  # keep its byte order, and its mark as text
        encoding = "utf-16-le" if data.startswith(codecs.BOM_UTF16_LE) else "utf-16-be"
    text = data.decode(encoding)
    mark = "\ufeff" * text.startswith("\ufeff")
    return text.removeprefix(mark), lambda changed: (mark + changed).encode(encoding)


def comments_in(text: str, start: int, end: int) -> list[str]:
    """Those of a part of a YAML text. A `#` inside a scalar starts none."""
    scalars = [token for token in yaml.scan(text, yaml.SafeLoader) if isinstance(token, yaml.ScalarToken)]
    inside = [(each.start_mark.index, each.end_mark.index) for each in scalars if start <= each.start_mark.index < end]
    gaps = zip([start, *(last for _, last in inside)], [*(first for first, _ in inside), end], strict=True)
    return [found.rstrip() for low, high in gaps for found in re.findall("#.*", text[low:high])]


def _replace_symptom(text: str, bug: yaml.MappingNode, place: int, new: list[dict[str, Any]]) -> str:
    key, given = next(pair for pair in bug.value if pair[0].value == "symptom")
    is_listed = isinstance(given, yaml.SequenceNode)
    old = given.value[place] if is_listed else given
    start, end = old.start_mark.index, (old if old.flow_style else old.value[-1][1]).end_mark.index
    newline = "\r\n" if "\r\n" in text else "\n"
    in_flow = given.flow_style if is_listed else bug.flow_style
    column = given.start_mark.column if is_listed and not in_flow else key.start_mark.column + 2
    gap = newline + " " * column
    # Each is a mapping in braces, so its later lines only have to stand further in.
    items = [as_yaml(Flow(each), _WIDTH - column).strip().replace("\n", gap + "  ") for each in new]
    comments = "".join(found + gap + "  " for found in comments_in(text, start, end))
    if in_flow:
        joined = ", ".join(items) if is_listed or len(new) == 1 else f"[{', '.join(items)}]"
    elif is_listed or len(new) == 1:
        joined = f"{gap}- ".join(items)
    else:
        ahead = text[:start].rstrip()
        return ahead + "".join(f"{gap}- {comments * (not at)}{item}" for at, item in enumerate(items)) + text[end:]
    return text[:start] + comments + joined + text[end:]


def _bug_node(text: str, index: int) -> yaml.MappingNode:
    root: Any = yaml.compose(text, yaml.SafeLoader)
    bugs = next(value for key, value in root.value if key.value == "bugs")
    node: yaml.MappingNode = bugs.value[index] if isinstance(bugs, yaml.SequenceNode) else bugs
    return node


def _set_key(text: str, mapping: yaml.MappingNode, name: str, value: str | None) -> str:
    # Another YAML reader would take 1.20 for a number.
    spelled = json.dumps(value) if value and re.fullmatch(r"\d+(\.\d+)?", value) else value
    pairs = mapping.value
    place = next((index for index, (key, _) in enumerate(pairs) if key.value == name), None)
    if place is None and spelled is None:
        return text
    if mapping.flow_style and text[mapping.start_mark.index] != "{":  # `[symptom: ...]` has no room for a second key
        start, end = mapping.start_mark.index, pairs[0][1].end_mark.index
        return f"{text[:start]}{{{name}: {spelled}, {text[start:end]}}}{text[end:]}"
    if place is None:
        earlier = _RANGE_KEYS[: _RANGE_KEYS.index(name)]
        before = next((key for key, _ in pairs if key.value not in (*earlier, "target", "package")), pairs[-1][0])
        newline = "\r\n" if "\r\n" in text else "\n"
        gap = ", " if mapping.flow_style else newline + " " * before.start_mark.column
        return f"{text[: before.start_mark.index]}{name}: {spelled}{gap}{text[before.start_mark.index :]}"
    key, old = pairs[place]
    start, end = key.start_mark.index, old.end_mark.index
    if spelled is not None:
        gap = "" if old.value else " "
        return text[: old.start_mark.index] + gap + spelled + text[end:]
    if mapping.flow_style:
        return text[:start] + re.sub(r"^\s*,\s*", "", text[end:])
    line_start = start - key.start_mark.column
    rest = re.match(r"[ \t]*(\r?\n|$)", text[end:])
    if rest and not text[line_start:start].strip():
        return text[:line_start] + text[end + rest.end() :]
    return text[:start] + text[end:].lstrip()  # the line keeps its dash or its comment
