"""The one symptom matcher, behind known bugs, proof, bisection, blame and reduction."""

import re
from collections.abc import Sequence
from dataclasses import replace

from harness.case import patterns
from harness.case.types import ANSWER_KINDS, KINDS, Bug, Case, Symptom, Tolerance
from harness.judge import answers
from harness.judge.failure import Failure

_SHORTEST_QUOTE = 12
_DERIVED_LENGTH = 100
_OF_A_FAKE_TENSOR = re.compile(r"""(?m)with fake tensors: (?s:.*?)\): got \w+\(['"](.*?)(\\n|['"]\)$|$)""")
_FAR_WORSE = 2  # than a cost's `times`


def fits(symptom: Symptom, failure: Failure, tolerance: Tolerance) -> bool:
    """`failure` is a single one, not a summary."""
    if symptom.stage and failure.stage and symptom.stage != failure.stage:
        return False
    if symptom.call and symptom.call - 1 != failure.call:
        return False
    if symptom.output is not None and failure.outputs != (symptom.output,):
        return False
    if symptom.library and failure.library not in (None, symptom.library):
        return False
    if symptom.times and failure.ratio and failure.ratio.low > _FAR_WORSE * symptom.times:
        return False
    if symptom.got and not symptom.got.varies:  # its kind is the first that applies to the outputs that it names
        is_covered = failure.kind in ANSWER_KINDS and KINDS.index(symptom.kind) <= KINDS.index(failure.kind)
    else:
        is_covered = symptom.kind == failure.kind
    if not is_covered or (symptom.got and not answers.is_known(symptom, failure, tolerance)):
        return False
    return not failure.from_harness if symptom.message is None else patterns.search(symptom.message, failure.text)


def shows(case: Case, bug: Bug, failure: Failure) -> bool:
    """Whether the failure is this bug's: its symptom, and in a chain, at a step that uses its package."""
    target = case.target(bug.target)
    owners = [step.name for step in target.steps if bug.package in step.backend.packages]
    tolerance = case.tolerance.on(target)
    return (not owners or failure.step in owners) and any(fits(each, failure, tolerance) for each in bug.symptoms)


def why_a_draft(symptom: Symptom) -> str:
    key = f"`{symptom.lacks}`" + (" of its own" if symptom.message else "")
    return f"has no {key} and would fit any {symptom.kind} failure"


def loosened(symptoms: Sequence[Symptom]) -> tuple[Symptom, ...]:
    """Without what belongs to one model: its outputs, calls, answers and ratios."""
    return tuple(dict.fromkeys(replace(symptom, output=None, call=None, got=None, times=None) for symptom in symptoms))


def shows_by_build(symptom: Symptom) -> bool:
    """Whether an engine that builds, with the right output types, is evidence that the symptom is gone."""
    may_be_rejected = symptom.stage == "check" or (symptom.kind == "error" and symptom.stage is None)
    may_need_values = symptom.kind == "value" or may_be_rejected
    may_need_sizes = symptom.kind == "shape" and symptom.stage != "build"  # one that is known only at run time
    return shows_in_a_network(symptom) and not (may_need_values or may_need_sizes)


def shows_in_a_network(symptom: Symptom) -> bool:
    """The same of an engine whose network also gives the golden on the CPU."""
    return symptom.kind != "no-error" and symptom.stage != "run"


def quotable_lines(source: str | None) -> list[str]:
    """Longest first. A short line, such as `else:`, could be part of any message."""
    lines = dict.fromkeys(line.strip() for line in (source or "").splitlines())
    return sorted((line for line in lines if len(line) >= _SHORTEST_QUOTE), key=len, reverse=True)


def without_source(text: str, source: str | None) -> str:
    """Tracebacks and compilers' errors quote the case, and a regex must not find itself there."""
    lines = {line.strip() for line in (source or "").splitlines()} - {""}
    for line in quotable_lines(source):
        text = text.replace(line, "").replace(repr(line)[1:-1], "")
    return "\n".join(line for line in text.split("\n") if line.strip() not in lines)


def symptom_of(failure: Failure, names: Sequence[str] = ()) -> Symptom:
    """A symptom for a failure that no bug describes yet. `names` are the model's own, which reduction may change."""
    if failure.kind not in ("error", "invalid-model", "crash"):
        return Symptom(failure.kind, failure.stage if failure.kind == "timeout" else None)
    lines = [line.strip() for line in failure.text.splitlines() if line.strip()]
    if failure.kind == "crash":
        panic = [lines[index + 1] for index, line in enumerate(lines[:-1]) if "panicked at" in line]
        signal = re.search(r"SIG[A-Z]+", lines[0]) if lines else None
        line = panic[0] if panic else signal[0] if signal else "".join(lines[:1])
    else:
        line = _root_cause(lines)
    return Symptom(failure.kind, failure.stage, message=_generalize(line, names) or None, library=failure.library)


def _root_cause(lines: list[str]) -> str:
    if logged := [line for line in lines if line.startswith("logged: ")]:
        return logged[0].removeprefix("logged: ")
    if inner := _OF_A_FAKE_TENSOR.search("\n".join(lines)):
        return inner[1]  # Dynamo's own first line is the same for any error of any operator
    starts = [index for index, line in enumerate(lines) if index == 0 or line.startswith("caused by ")]
    last = lines[starts[-1] :] if starts else [""]
    if "Caused by:" in last[:-1]:  # Rust lists causes from the outside in
        numbered = [line for line in last if re.match(r"\d+: ", line)]
        return re.sub(r"^\d+: ", "", numbered[-1] if numbered else last[last.index("Caused by:") + 1])
    has_headings = any(re.search(r"(Exception from|failed at) \S+:\d+:$", line) for line in last)
    said = [line for line in last if not (has_headings and re.search(r":$|^Node \S+ of type \w+$", line))] or last
    line = said[0].removeprefix("caused by ")
    # Exception classes, source paths and C++ signatures change between releases.
    line = re.split(r"\.cpp:\d+: error: \(.*?\) ", line)[-1]
    line = re.split(r"Status Message: |\.(?:cc|cpp|h):\d+ (?:.*?\)(?: const)?(?: \[with .*?\])? )?", line)[-1]
    return re.sub(r"^(\w+: )?(\[ONNXRuntimeError\] : \d+ : \w+ : )?", "", line) or line or said[0]


def _generalize(line: str, names: Sequence[str]) -> str:
    """A regex for the line in which numbers, paths and the model's names are free."""
    own, parts, length = set(names), [], 0
    for token in re.findall(r"\d+(?:, ?\d+)*|[\w/][\w./-]*[\w/]|.", line):
        if length > _DERIVED_LENGTH:
            break
        length += len(token)
        if token in own or "/" in token[:-1] or re.search(r"_token_\d+|_\d+$|0x[0-9a-f]{8}", token):
            part = r"\S*"
        elif token[0].isdigit() and not re.search(r"[A-Za-z]", token):
            part = r"[\d, ]*"
        else:
            part = token if token == " " else re.escape(token)
        parts.append(part)
    return re.sub(r"(\\S\*)+", r"\\S*", "".join(parts)).strip()
