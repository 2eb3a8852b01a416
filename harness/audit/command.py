"""repro audit"""

import itertools
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from harness.audit import text
from harness.audit.auditor import Auditor
from harness.audit.covered import covered
from harness.audit.scripts import for_the_script
from harness.audit.whole import Subject
from harness.case.left_out import LeftOut
from harness.errors import UsageError
from harness.execute.executor import Executor
from harness.importing.request import ModelRequest
from harness.judge import status
from harness.known.bugs import Known
from harness.models.kinds import first_kind
from harness.report.terminal import table
from harness.results import AuditHit, AuditReport, AuditsReport
from harness.text import counted

_STATUSES = {"right": status.OK, "rounding": status.OK, "wrong": status.FAILED, "unjudged": status.NOTHING_JUDGED}
_COLOURS = {"right": "passed", "rounding": "known", "wrong": "failed", "unjudged": "built"}
_NOTE_WIDTH = 70


def audit(
    executor: Executor,
    requests: Sequence[ModelRequest],
    read_corpus: Callable[[], tuple[list[Known], LeftOut]],
    budget: float,
    install: bool,
    everything: bool,
) -> list[AuditReport]:
    """One for each model and target. The corpus is read only if a model fails, or for `everything`."""
    if not requests or not requests[0].on:
        raise UsageError("audit needs a model, and a backend to run it on")
    console, pins, oracle, first = executor.console, executor.settings.pins, requests[0].oracle, requests[0].targets[0]
    for step in [oracle] if oracle else first_kind(first.steps[0].backend).oracles:
        executor.prepare(step)  # they import while the model is read
    drafts = [request.drafts(executor) for request in requests]
    drafts = [itertools.chain([next(each)], each) for each in drafts]  # a bad model is refused before any is run
    reports, total = list[AuditReport](), sum(len(request.on) for request in requests)
    for request, own in zip(requests, drafts, strict=True):
        console.status(f"asking the oracles about {request.label}")
        subject = Subject.of(executor, own, oracle)
        for on, target in zip(request.on, subject.case.targets, strict=True):
            console.status(f"{len(reports) + 1} of {total}: {request.label} on {on}")
            whole = subject.on(target, pins)
            bugs, left_out = read_corpus() if whole.trial.failures or everything else ([], LeftOut())
            auditor = Auditor(executor, bugs, pins, oracle, budget, install, console.status)
            found = auditor.diagnose(whole)
            found = for_the_script(found, request.captured) if request.captured else found
            found = auditor.with_remedies(auditor.with_possible(found) if everything else found)
            triage, scope = replace(request, on=[on]).triage_command(whole.case, executor.settings), covered(whole)
            said = text.as_text(found, scope, request.label, triage, everything)
            said += "".join(f"\n{note}" for note in request.captured.notes) if request.captured else ""
            if left_out.causes:
                cases = counted(len(left_out.causes), "case")
                said += f"\nnot checked: {cases} of the corpus that cannot be used here: {', '.join(left_out.causes)}"
            console.say(said + "\n" * (total > 1), _COLOURS[found.verdict])
            keys: dict[str, Any] = text.as_json(found, triage) | {"model": request.label, "scope": scope, "text": said}
            keys["hits"] = [AuditHit(**hit) for hit in keys["hits"]]
            reports.append(AuditReport(**keys, left_out=left_out.causes, exit_status=_STATUSES[found.verdict]))
    return reports


def summed_up(reports: list[AuditReport], requests: Sequence[ModelRequest], say: Callable[[str], None]) -> AuditsReport:
    targets = [on for request in requests for on in request.on]
    rows = [[each.model, on, each.verdict, _note(each)] for each, on in zip(reports, targets, strict=True)]
    say(table([["model", "on", "verdict", "why"], *rows], left=4))
    worst = next((word for word in ("wrong", "unjudged") if any(each.verdict == word for each in reports)), "right")
    return AuditsReport(reports, exit_status=_STATUSES[worst])


def _note(report: AuditReport) -> str:
    if confirmed := [hit.case for hit in report.hits if hit.status == "confirmed"]:
        return ", ".join(confirmed)
    if report.verdict in ("right", "rounding"):
        return f"largest error {report.scope.largest_error or 0:.2g}"
    line = (report.reason or report.failure or "").partition("\n")[0]
    return line if len(line) <= _NOTE_WIDTH else line[: _NOTE_WIDTH - 3] + "..."
