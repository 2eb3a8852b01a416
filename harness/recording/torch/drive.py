"""From a script's calls to a case's: plain inputs where those say all, and otherwise a `drive`."""

from __future__ import annotations

import re
from typing import Any, NamedTuple

from harness.backend_kit.literals import literal
from harness.recording.torch.calls import Call
from harness.recording.torch.definitions import renamed
from harness.recording.torch.model import PARAMETER

_WIDTH = 110
_QUOTED = 60
_TELLING_WORDS = 5
_PARTICULARS = re.compile(r"(?i) ['(\[]*(?:torch\.|c10::|(?:b?float|double|half|long|u?int|bool|complex)\d*\b|\d)")


class Written(NamedTuple):
    drive: str | None
    calls: list[dict[str, Any]]


def plainly(calls: list[Call]) -> Written:
    return Written(None, [_as_data(call.by_name or {}, [call], with_gradients=False) for call in calls])


def driven(calls: list[Call]) -> Written:
    """One call of the case for each of the script's if they are alike, and otherwise one that makes them all."""
    texts = {
        _drive(list(call.arguments.inputs), call.fresh_start() + call.statements(), call.shown()) for call in calls
    }
    if len(texts) == 1 and not any(call.is_overwritten() for call in calls):
        return Written(texts.pop(), [_as_data(call.arguments.inputs, [call], with_gradients=True) for call in calls])
    inputs, lines, shown = {}, [], {}
    for number, call in enumerate(calls, 1):
        own = call.arguments.names - {"torch", "model", "compiled"}
        names = {name: f"{name}{'_' * name[-1].isdigit()}{number}" for name in own}
        inputs.update({names[name]: value for name, value in call.arguments.inputs.items()})
        lines += renamed("\n".join(call.statements()), names).split("\n")
        shown.update({renamed(label, names): renamed(source, names) for label, source in call.shown().items()})
    return Written(_drive(list(inputs), lines, shown), [_as_data(inputs, calls, with_gradients=False)])


def _drive(parameters: list[str], lines: list[str], shown: dict[str, str]) -> str:
    items = [f"{literal(_label(label))}: {source}" for label, source in shown.items()]
    result = [f"return {shown['out']}" if list(shown) == ["out"] else f"return {{{', '.join(items)}}}"]
    if len(result[0]) > _WIDTH and len(items) > 1:
        result = ["return {", *(f"    {item}," for item in items), "}"]
    if result == ["return out"] and lines[-1].lstrip().startswith("out = "):
        lines, result = lines[:-1], [lines[-1].replace("out = ", "return ", 1)]
    shared = list(dict.fromkeys(line for line in lines if line.startswith("global ")))
    body = [*shared, *(line for line in lines if line not in shared), *result]
    return "\n    ".join([f"def drive({', '.join([PARAMETER, *parameters])}):", *body])


def _label(source: str) -> str:
    return re.sub(r'getattr\(|, "|"\)|[^\w. ]+', lambda found: "." * (found[0] in (', "', "[", '["')), source).replace(
        PARAMETER, "model"
    )


def pattern_for(message: str) -> str:
    """A compiler that makes the same check spells dtypes and shapes its own way, so the words before those do."""
    opening = _PARTICULARS.split(message)[0]
    quoted = opening if len(opening.split()) >= _TELLING_WORDS else message
    return re.sub(r"[][\\.^$*+?{}()|]", r"\\\g<0>", quoted[:_QUOTED].strip())


def _as_data(inputs: dict[str, Any], calls: list[Call], with_gradients: bool) -> dict[str, Any]:
    """Where eager PyTorch raises and the backend did not, the error is the right answer."""
    raised = next((call.eager.raised for call in calls if call.eager.raised and not call.is_example), None)
    is_sure = raised and (calls[0].model.is_checked or not calls[0].model.lost)
    return {
        "inputs": inputs,
        "raises": pattern_for(raised) if raised and is_sure else None,
        "answers": [each for call in calls for each in call.seen(with_gradients)],
    }
