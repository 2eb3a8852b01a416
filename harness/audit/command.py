"""repro audit"""

from collections.abc import Callable
from typing import Any

from harness.audit import text
from harness.audit.auditor import Auditor
from harness.case.left_out import LeftOut
from harness.execute.executor import Executor
from harness.importing.request import ModelRequest
from harness.judge import status
from harness.known.bugs import Known
from harness.models.kinds import first_kind
from harness.results import AuditHit, AuditReport
from harness.text import counted

_STATUSES = {"right": status.OK, "rounding": status.OK, "wrong": status.FAILED, "unjudged": status.NOTHING_JUDGED}
_COLOURS = {"right": "passed", "rounding": "known", "wrong": "failed", "unjudged": "built"}


def audit(
    executor: Executor,
    request: ModelRequest,
    read_corpus: Callable[[], tuple[list[Known], LeftOut]],
    budget: float,
    install: bool,
    everything: bool,
) -> AuditReport:
    target, oracle, console = request.one_target("audit"), request.oracle, executor.console
    for step in [oracle] if oracle else first_kind(target.steps[0].backend).oracles:
        executor.prepare(step)  # they import while the corpus is read
    bugs, left_out = read_corpus()
    auditor = Auditor(executor, bugs, executor.settings.pins, oracle, budget, install, console.status)
    found = auditor.audit(request.drafts(executor))
    triage = request.triage_command(found.whole.case, executor.settings)
    name = str(request.model) if request.files else request.name
    console.say(text.as_text(found, name, triage, everything), _COLOURS[found.verdict])
    if left_out.causes:
        cases = counted(len(left_out.causes), "case")
        console.say(f"not checked: {cases} of the corpus that cannot be used here: {', '.join(left_out.causes)}")
    keys: dict[str, Any] = text.as_json(found, triage)
    keys["hits"] = [AuditHit(**hit) for hit in keys["hits"]]
    return AuditReport(**keys, left_out=left_out.causes, exit_status=_STATUSES[found.verdict])
