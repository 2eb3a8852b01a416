"""A bug report in Markdown, ready to paste upstream."""

import platform
import re

import numpy as np

from harness import platforms
from harness.case import dtypes
from harness.judge.releases import describe_range, seen_on
from harness.models.kinds import kind_of
from harness.shrink.blame import Blame
from harness.shrink.failing import FailingTarget
from harness.text import printable, without_colour, without_paths
from harness.wire.values import dtype_name

_SCRIPT_SHOWN = 40_000  # an issue on GitHub holds 65,536 characters
_ELEMENTS_SHOWN = 4096
_COMPUTED = "the converter's network, computed on the CPU. Neither its engine nor the script below has run on a GPU."


def _inline(text: str) -> str:
    return re.sub(
        r"([!-/:-@\[-`{-~])",
        lambda mark: mark[0] if mark[0] in ",.;:'\"/-+%" else f"\\{mark[0]}",
        printable(" ".join(text.split())),
    )


def _block(text: str, language: str = "text") -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall(r"`+", text))])
    return f"{fence}{language}\n{printable(text).rstrip()}\n{fence}"


def _values(values: dict[str, object]) -> str:
    def spelled(value: object) -> str:
        if not isinstance(value, np.ndarray):
            return repr(value)
        if value.size > _ELEMENTS_SHOWN:
            return f"{dtype_name(value)}{list(value.shape)}"
        shown = value if value.dtype.kind == "f" and value.dtype.isbuiltin == 1 else dtypes.widen(value)
        return f"{dtype_name(value)}{list(value.shape)} {np.array2string(shown, separator=', ', threshold=64)}"

    return "\n".join(f"{name} = {spelled(value)}" for name, value in values.items()) or "(none)"


def report_for(failing: FailingTarget, blame: Blame | None, script: str | None) -> str:
    case, failure, bug = failing.case, failing.failure, failing.bug
    options = "; ".join(f"{step.name} {step.options}" for step in failing.target.steps if step.options)
    facts = {
        "Seen on": ", ".join(f"{name} {version}" for name, version in failing.trial.versions.items()),
        "Platform": f"{platform.system()} {platform.machine()}, {failing.trial.device}",
        "Run with": failing.target.label + (f" ({options})" if options else ""),
        "Releases": describe_range(seen_on(bug, failing.trial.versions.get(bug.package))) if bug else "not bisected",
        "Cause": blame.explanation if blame else "",
        "Reduced from": ", ".join(kind_of(case.model).users_lines(case.model)),
        "Evidence": _COMPUTED if failure.needs_engine and failing.trial.built else "",
        "Related": " ".join(bug.sources if bug else case.sources),
    }
    name = case.model.path.name if case.model.path else "the model"
    model = case.model.text or name + ", which the script holds" * bool(script)
    index = failing.call_index
    call, which = case.calls[index], f" (call {index + 1} of {len(case.calls)})" if len(case.calls) > 1 else ""
    expected = f"an exception that matches {call.raises}" if call.raises else _values(call.expect or {})
    actual = without_paths(
        without_colour(f"{failure.kind} at the {failure.stage or 'unknown'} stage\n{failure.message}")
    )
    if case.cost and failure.ratio:
        facts["Platform"] += f", {platforms.processor()}"
        expected, actual = f"the {failure.kind} of {case.cost.package} {case.cost.than}", failure.message
    sections = [
        f"# {_inline(case.title)}",
        *([_inline(case.notes)] if case.notes else []),
        "\n".join(f"- **{name}:** {_inline(value)}" for name, value in facts.items() if value),
        "## Model\n\n" + _block(model, "python" if kind_of(case.model).is_code else "text"),
        f"## Inputs{which}\n\n" + _block(_values(call.inputs)),
        "## Expected\n\n" + _block(expected),
        "## Actual\n\n" + _block(actual),
    ]
    if script and len(script) < _SCRIPT_SHOWN:
        sections.append("## To reproduce\n\n" + _block(script, "python"))
    return "\n\n".join(sections) + "\n"
