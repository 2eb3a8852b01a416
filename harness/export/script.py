"""One short script that shows a bug with no harness: imports, the model, literal inputs, the call, one assertion."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from harness.backend_kit.literals import literal
from harness.backend_kit.scripts import Lines, Script
from harness.case.types import Case, Step
from harness.errors import HarnessError
from harness.export import costs
from harness.export.assertion import assertion, output_of, wrong_of
from harness.export.frame import frame
from harness.models.kind import ModelLines
from harness.models.kinds import KINDS, kind_of
from harness.shrink.costly import without_stored_tensors
from harness.shrink.failing import FailingTarget

MOST_LINES = 30
"""Beyond the model. A script that would have more loses its blank lines, and has its imports joined."""
_WIDTH = 120
_ONLY_GRAPH_INPUTS = "inputs = {value.name: inputs[value.name] for value in model.graph.input if value.name in inputs}"
_IMPLIED = (
    "base64",
    "copy",
    "io",
    "os",
    "re",
    "resource",
    "signal",
    "subprocess",
    "sys",
    "tempfile",
    "time",
    "timeit",
    "zlib",
)


def script_for(failing: FailingTarget, model: ModelLines | None = None) -> str:
    """`model` is in place of the usual lines for it."""
    failing = failing if failing.failure.ratio else _with_fewest_calls(failing)
    names = kind_of(failing.case.model).parameters(failing.case, failing.executor.task)
    failing = replace(failing, case=_with_inputs_in_order(failing.case, names))
    steps = steps_of(failing)
    kinds = [failing.case.model.kind, *(step.backend.gives or "" for step in steps)]
    parts = [_lines_of(step, given, failing, names) for step, given in zip(steps, kinds, strict=False)]
    if failing.failure.from_harness and not parts[-1].unmet:
        raise HarnessError(
            f"only the harness can see this failure, so no script can show it: {failing.failure.message}"
        )
    model = model or kind_of(failing.case.model).script_model(failing.case, parts[0].needs_module)
    roomy = _write(failing, model, parts, compact=False)
    is_short = failing.failure.ratio or lines_beyond_model(roomy, failing.case) <= MOST_LINES
    return roomy if is_short else _write(failing, model, parts, compact=True)


def lines_beyond_model(script: str, case: Case) -> int:
    text = kind_of(case.model).as_text(case.model) or ""
    return len(script.splitlines()) - len(text.strip("\n").splitlines())


def steps_of(failing: FailingTarget) -> list[Step]:
    """The target's, and if its last is a transform whose model must run to show the bug, the oracle that runs it."""
    steps, failure = list(failing.target.steps), failing.failure
    gives = steps[-1].backend.gives
    others = {symptom.kind for symptom in failing.symptoms} - {failure.kind, "invalid-model"}
    if gives and (failure.stage == "run" or failure.kind == "time" or (others and not failure.outputs)):
        steps.append(KINDS[gives].runner.with_files_of([failing.target]))
    return steps


def _with_fewest_calls(failing: FailingTarget) -> FailingTarget:
    case = failing.case
    last = failing.call_index
    for kept in ([last], [case.example, last]) if len(case.calls) > 1 else ():
        if (fewer := failing.with_calls(kept)) and fewer.failure.kind == failing.failure.kind:
            return fewer
    return failing


def _write(failing: FailingTarget, model: ModelLines, parts: list[Lines], compact: bool) -> str:
    case, steps = failing.case, steps_of(failing)
    body = [
        [line for line in model.lines if line or not compact],
        (_measuring if failing.failure.ratio else _work)(failing, steps, parts, compact),
    ]
    text = "\n".join(line for group in body for line in group)
    own = "\n".join(line for group in body for line in group if "\n" not in line)
    for name in sorted(model.reserved):
        if re.search(rf"(?m)^({name}(, \w+)? =|def {name}\()", own):
            raise HarnessError(f"the model has a global named {name!r}, which the script needs; rename it")
    imports = ["import numpy as np"] * bool(re.search(r"\bnp\.", text)) + model.imports
    imports = list(dict.fromkeys([*imports, *(line for part in parts for line in part.imports)]))
    future = [line for line in imports if line.startswith("from __future__")]
    imports = [line for line in imports if line not in future]
    if all(line.startswith(("import ", "from ")) for line in imports):  # so nothing is used before the model's own
        imports = [line for line in imports if line not in model.lines[0].split("\n")]
    environ = {name: value for step in steps for name, value in step.backend.environ.items()}
    environ |= {name: value for part in parts for name, value in part.environ.items()}
    writes_files = model.writes_files or any(part.writes_files for part in parts)
    opening = costs.frame(failing, environ) if failing.failure.ratio else frame(failing, text, environ, writes_files)
    everything = "\n".join([*opening, *imports, text])
    standard = [name for name in _IMPLIED if re.search(rf"(?<![\w.]){name}\.", everything)]
    head = [_docstring(case.title), *future, f"import {', '.join(standard)}"]
    groups = [head, opening, _joined(imports) if compact else imports, *body]
    return ("\n" if compact else "\n\n").join("\n".join(group) for group in groups if group) + "\n"


def _with_inputs_in_order(case: Case, names: list[str]) -> Case:
    """As the model lists them, for the backends that take them by position."""
    ordered = ({name: call.inputs[name] for name in names if name in call.inputs} | call.inputs for call in case.calls)
    return replace(case, calls=tuple(replace(c, inputs=each) for c, each in zip(case.calls, ordered, strict=True)))


def _lines_of(step: Step, given: str, failing: FailingTarget, names: list[str]) -> Lines:
    write = step.backend.hook("script", "lines")
    if write is None:
        raise HarnessError(f"{step.name} has no script.py, so no script can call it")
    case, kind = failing.case, kind_of(failing.case.model)
    call = case.calls[failing.call_index]
    shapes = {name: declared.shape for name, declared in case.model.signature.inputs.items()}
    script = Script(
        step.own_options,
        failing.trial.versions,
        [each.inputs for each in case.calls],
        case.example,
        expected=list((call.expect or {}).values()),
        wrong=wrong_of(output_of(call, failing.failure), failing.failure),
        dims=case.dims,
        axes=case.axes,
        free=[
            *case.axes,
            *(name for name, shape in shapes.items() if not all(isinstance(n, int) for n in shape or ())),
        ],
        source=(case.model.text or "") if kind.is_code else "",
        kind=given,
        settings=case.model.settings,
        in_order=all(list(each.inputs) == names[: len(each.inputs)] for each in case.calls),
        needs_engine=failing.failure.needs_engine,
    )
    lines: Lines = write(script)
    return lines


def _work(failing: FailingTarget, steps: list[Step], parts: list[Lines], compact: bool) -> list[str]:
    """From the inputs to the assertion."""
    case, failure, last = failing.case, failing.failure, failing.call_index
    kinds = [kind_of(case.model), *(KINDS[step.backend.gives] for step in steps if step.backend.gives)]
    runs = not steps[-1].backend.gives
    build = [line for part in parts[: -1 if runs else None] for line in part.build]
    is_checked = not runs and parts[-1].check is None and not failure.from_harness
    if len(kinds) > 1 and (is_checked or any(symptom.kind == "invalid-model" for symptom in failing.symptoms)):
        build += filter(None, [kinds[-1].checker_line])
    if runs:
        build += parts[-1].build
    call = [line for part in parts for line in part.call] if runs and parts[-1].call else []
    if call and not kinds[0].is_code and failing.trial.fed not in (None, tuple(case.calls[0].inputs)):
        call.insert(0, _ONLY_GRAPH_INPUTS)

    def inputs(index: int) -> list[str]:
        return _assignment(case.calls[index].inputs, kinds[0].spell, compact)

    first = case.example if any("inputs" in line for line in build) else 0 if call else None
    calls: list[str] = []
    for index, each in enumerate(case.calls[: last + 1] if call else ()):
        calls += [] if index == first == 0 else inputs(index)
        if each.raises and failure.call is None:  # building may raise it too
            calls, build = [*calls, *_expecting(each.raises, build + call)], []
        else:
            calls += _expecting(each.raises, call) if each.raises else call
    if failure.from_harness:
        calls += parts[-1].unmet
    elif parts[-1].check is not None:
        calls += parts[-1].check
    elif runs:
        order = None if kinds[-1].is_code else _output_order(failing)
        tolerance = case.tolerance.on(failing.target)
        atol = next(
            (failing.trial.allowed[name] for name in failure.outputs[:1] if name in failing.trial.allowed), None
        )
        tolerance = replace(tolerance, atol=atol or tolerance.atol)
        calls += assertion(case.calls[last], failure, order, tolerance, "numpy" in case.model.imports)
    timeout = case.timeout or max(step.backend.timeout for step in steps)
    module = '__import__("signal")' if re.search(r"(?m)^(def )?signal\b", case.model.text or "") else "signal"
    alarm, around = f"{module}.alarm({max(round(timeout), 1)})  # in case it hangs", parts[-1].around
    # A process that `around` forks does not inherit an alarm.
    work = [alarm, *build, *calls] if len(around) == 1 else [*build, *_inside(around, [alarm, *calls])]
    return [*(() if first is None else inputs(first)), *work]


def _measuring(failing: FailingTarget, steps: list[Step], parts: list[Lines], compact: bool) -> list[str]:
    """From the inputs to the line that prints the cost."""
    case, kind = failing.case, kind_of(failing.case.model)
    inputs = [each.inputs for each in case.calls]
    call = [line for part in parts for line in part.call] if not steps[-1].backend.gives and parts[-1].call else []
    if call and not kind.is_code and failing.trial.fed not in (None, tuple(inputs[0])):
        call.insert(0, _ONLY_GRAPH_INPUTS)
    if len(inputs) > 1 or len(parts[-1].around) > 1:
        raise HarnessError("only the cost of a single call, in a single process, can be written as a script")
    spelled = costs.inputs_line(without_stored_tensors(failing, case).calls[0].inputs, kind)
    return [spelled, *costs.measuring(failing.failure.kind, [line for part in parts for line in part.build], call)]


def _inside(around: Sequence[str], lines: list[str]) -> list[str]:
    at = [line.strip() for line in around].index("...")
    return [*around[:at], *(around[at].replace("...", line) for line in lines), *around[at + 1 :]]


def _output_order(failing: FailingTarget) -> list[str]:
    case, returned = failing.case, failing.failure.returned
    places = case.model.signature.places
    if len(set(places)) < len(places) and set(places) == set(returned or places):  # one is listed twice
        return list(places)
    return list(returned or case.model.signature.outputs or case.calls[failing.call_index].expect or ())


def _expecting(raises: str, lines: list[str]) -> list[str]:
    return [f"with np.testing.assert_raises_regex(Exception, {literal(raises)}):", *(f"    {line}" for line in lines)]


def _assignment(inputs: dict[str, Any], spell: Callable[[Any], str], compact: bool) -> list[str]:
    line = f"inputs = {spell(inputs)}"
    if compact or len(line) <= _WIDTH or len(inputs) < 2:
        return [line]
    return ["inputs = {", *(f"    {literal(name)}: {spell(value)}," for name, value in inputs.items()), "}"]


def _joined(imports: list[str]) -> list[str]:
    joined: list[str] = []
    for line in imports:
        if joined and all(re.fullmatch(r"import [\w., ]+", each) for each in (line, joined[-1])):
            joined[-1] += line.replace("import", ",", 1)
        else:
            joined.append(line)
    return joined


def _docstring(title: str) -> str:
    return f'"""{title}"""' if title.isprintable() and not re.search(r'["\\]', title) else repr(title)
