"""repro check"""

import shlex
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from harness import catalog
from harness.case import golden, proofs
from harness.case.tensors import materialize
from harness.case.types import Bug, Case
from harness.environments.releases import unreal_release
from harness.errors import CaseError, HarnessError
from harness.execute.chosen import Chosen
from harness.judge import status
from harness.judge.compare import accepts_zeros
from harness.judge.symptoms import why_a_draft
from harness.results import CheckMessage, CheckReport
from harness.text import counted


def check(chosen: Chosen, strict: bool) -> CheckReport:
    console, cases, messages = chosen.console, 0, []
    chosen.console = replace(console, note=console.say)  # an invalid case is one of its findings
    for refusal in catalog.refusals():
        console.note(refusal)
    for case, _ in chosen:
        cases += 1
        for level, line, message in findings(case, strict):
            messages.append(CheckMessage(str(case.path), line, level, message))
            console.say(f"{case.path}:{line}: {'' if level == 'error' else f'{level}: '}{message}")
    for error in chosen.invalid:
        where = (str(error.path), error.line, error.cause) if isinstance(error, CaseError) else ("", 1, str(error))
        messages.append(CheckMessage(where[0], where[1], "error", where[2]))
    levels, checked = Counter(each.level for each in messages), cases + len(chosen.invalid)
    errors, warnings = counted(levels["error"], "error"), counted(levels["warning"], "warning")
    console.say(f"{counted(checked, 'case')} checked: {errors}, {warnings}")
    code = status.of_cases(chosen.invalid, levels["error"] or (strict and levels["warning"]), cases)
    return CheckReport(checked, messages, exit_status=code)


def findings(case: Case, strict: bool, of_proofs: bool = True) -> Iterator[tuple[str, int, str]]:
    """Each has a level: error, warning, or note, which fails nothing."""
    path = shlex.quote(str(case.path))
    for broken in dict.fromkeys(step.backend.broken for target in case.targets for step in target.steps):
        if broken:
            yield "error", 1, broken
    for bug in case.bugs:
        if draft := next((symptom for symptom in bug.symptoms if symptom.lacks), None):
            advice = f"a run that meets it fails; finish it: repro triage {path}"
            level = "warning" if draft.lacks == "message" else "note"
            yield level, bug.line, f"this symptom {why_a_draft(draft)}, so {advice}"
    outputs = case.model.signature.outputs
    if outputs and any(call.expect and set(call.expect) != set(outputs) for call in case.calls):
        yield (
            "warning",
            1,
            f"`expect` does not name exactly the graph's outputs ({', '.join(outputs)}), so it will fail",
        )
    try:
        case = golden.with_golden(case)
        statuses = proofs.statuses(case) if of_proofs else []
        yield from _vacuous_outputs(case)
    except HarnessError as error:
        yield "error", 1, str(error)
        return
    for bug, state in zip(case.bugs, statuses, strict=of_proofs):
        # `prove` alone is enough for a bug that has its range and its exact symptom.
        is_ready = (bug.introduced or bug.fixed or state == "stale") and not any(each.lacks for each in bug.symptoms)
        command = f"repro {'prove' if is_ready else 'triage'} {path}"
        if state == "stale":
            yield "error", bug.line, f"this bug's proof is stale: the case has changed; renew it: {command}"
        elif state == "missing":
            yield "warning", bug.line, f"this bug's proof is missing; make it: {command}"
        if strict and state in ("stale", "missing"):  # a proof has held the range against the releases
            yield from _unreal_release(case, bug)


def _vacuous_outputs(case: Case) -> Iterator[tuple[str, int, str]]:
    tolerances = [case.tolerance.on(target) for target in case.targets]
    expected = (pair for call in case.calls for pair in [*(call.expect or {}).items(), *call.inputs_after.items()])
    hidden = (name for name, value in expected if any(accepts_zeros(materialize(value), each) for each in tolerances))
    for name in dict.fromkeys(hidden):
        advice = "use larger values, or a smaller `tolerance: {atol: ...}`"
        yield (
            "warning",
            1,
            f"all of the golden for {name!r} is within the tolerance of 0, so zeros would pass; {advice}",
        )


def _unreal_release(case: Case, bug: Bug) -> Iterator[tuple[str, int, str]]:
    try:
        if unreal := unreal_release(bug, case.target(bug.target)):
            yield "error", bug.line, unreal
    except HarnessError as error:
        yield "note", bug.line, f"its range was not checked: {error}"
