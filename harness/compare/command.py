"""repro compare"""

import itertools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from harness.case.types import COSTS
from harness.compare.row import Pair, Question
from harness.compare.sides import Contender, first_that_runs, in_another_form, refuse_unused
from harness.compare.verdicts import Referee
from harness.errors import UsageError, unknown
from harness.execute.executor import Executor
from harness.importing.request import ModelRequest
from harness.judge import status
from harness.report import comparison
from harness.results import CompareReport

if TYPE_CHECKING:
    from harness.known.bugs import Known

LIMITS = {"time": 1.1, "load": 1.5, "memory": 1.2, "size": 1.1}
BUDGET_SECONDS = 30


def limits_of(given: Mapping[str, float]) -> dict[str, float]:
    for kind, limit in given.items():
        if kind not in COSTS:
            raise UsageError(f"--limit: {unknown('cost', kind, COSTS)}")
        if not limit >= 1:
            raise UsageError(f"--limit {kind}={limit}: expected a ratio to the base, 1 or more")
    return LIMITS | dict(given)


def compare(
    executor: Executor,
    requests: Sequence[ModelRequest],
    others: Sequence[ModelRequest],
    corpus: Callable[[bool], list["Known"]],
    question: Question,
) -> CompareReport:
    """`others` are the models of `--to`."""
    if not requests or len(requests[0].on) < (1 if others else 2):
        raise UsageError("compare needs a model and two --on, of which the first is the base; or one --on and --to")
    if others and len(others) != len(requests):
        raise UsageError("give one --to for each model, in the same order")
    if others and "expect" in requests[0].options:
        raise UsageError("--to is held to the first model's outputs, so nothing would use --expect")
    contenders = [Contender.of(text, executor.settings.pins) for text in requests[0].on]
    for each in (each for each in contenders if not each.pins.asked):
        executor.prepare(each.target.steps[0], each.target)  # it imports while the model is read
    requests = [replace(request, on=[each.on for each in contenders]) for request in requests]
    drafts = [request.drafts(executor) for request in requests]
    firsts = [next(each) for each in drafts]  # a bad model is refused before any is run
    refuse_unused(executor.settings, contenders, firsts)
    if question.layers and any(case.model.kind != "onnx" for case in firsts):
        raise UsageError("--layers needs an ONNX model; export this one, and compare the file")
    rows = []
    for request, to, first, rest in itertools.zip_longest(requests, others, firsts, drafts):
        executor.console.status(f"{request.label} on {contenders[0].given}")
        case, base = first_that_runs(executor.alone(), itertools.chain([first], rest), contenders[0])
        referee = Referee(executor, case, request.oracle, corpus, question.installs, question.everything)
        form = in_another_form(executor, base.side.case, to.model, to.label) if to else base.side.case
        for contender in contenders[0 if to else 1 :]:
            executor.console.status(f"{(to or request).label} on {contender.given}")
            other = contender.run(executor.alone(), form)
            rows.append(Pair(request, to, base, other, referee, question).row())
    is_unjudged = any(map(comparison.is_unjudged, rows))
    code = status.FAILED if any(row.worse for row in rows) else status.NOTHING_JUDGED if is_unjudged else status.OK
    executor.console.say(comparison.as_text(rows))
    return CompareReport(rows, dict(question.limits), exit_status=code)
