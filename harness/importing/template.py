"""A commented case to start from, which passes as it is."""

import re
import textwrap
from dataclasses import replace
from pathlib import Path

import yaml

from harness.case.types import Step, Target, Tolerance
from harness.format.write import as_yaml, target_as_data, tolerance_as_data
from harness.models.kinds import first_kind

_BUGS = """\
# A case that passes is a guard. For one that fails, `repro triage` on this file adds the bug, its releases and a proof.
"""


def template(targets: list[Target], path: Path, tolerance: Tolerance, timeout: float | None) -> str:
    kind = first_kind(targets[0].steps[0].backend)
    as_data = [target_as_data(_with_needed_options(target), path, dict) for target in targets]
    backends = yaml.safe_dump(as_data, default_flow_style=True, width=999)
    head = "title: Say in one line what goes wrong\n# source: the URL of the report or the fix\n"
    model = kind.template
    # A backend that would have nothing to do in the usual model has its own, which doubles `x` too.
    if own := next(filter(None, (step.backend.control_models.get(kind.name) for step in targets[0].steps)), None):
        model = re.sub(r"(?<=: \|\n)(?:(?:    .*)?\n)+", lambda _: textwrap.indent(own, "    "), model, count=1)
    stated = {"tolerance": tolerance_as_data(tolerance), "timeout": timeout}
    model += "".join(as_yaml({key: value}) for key, value in stated.items() if value)
    return f"{head}{model}backends: {backends}{_BUGS}"


def _with_needed_options(target: Target) -> Target:
    steps = (Step(step.name, dict(step.backend.control_options) | step.options) for step in target.steps)
    return replace(target, steps=tuple(steps))
