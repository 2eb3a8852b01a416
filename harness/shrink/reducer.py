"""From a failing target to the smallest case that fails in the same way."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from harness.case.types import Case, Step
from harness.errors import HarnessError, Terminated, UsageError
from harness.models.kinds import kind_of
from harness.models.search import OutOfTime, Search
from harness.shrink.failing import FailingTarget
from harness.shrink.judge import Judge


@dataclass(frozen=True)
class Reduction:
    case: Case
    """With its golden."""
    nodes_before: int = 0
    nodes_after: int = 0
    trials: int = 0
    versions: dict[str, str] = field(default_factory=dict)
    """The oracle that gave the golden, and its version."""
    stopped: str | None = None
    """Why it ended before it was done."""


def reduce(
    failing: FailingTarget,
    budget: float | None = None,
    oracle: Step | None = None,
    progress: Callable[[str], None] = print,
) -> Reduction:
    """Where the executor shares processes the search does, and its result is confirmed alone."""
    if reason := kind_of(failing.case.model).why_irreducible(failing.case.model):
        raise UsageError(reason)
    failing = _with_one_call(failing)
    deadline = time.monotonic() + (math.inf if budget is None else budget)
    judge = Judge(failing, deadline, screens=True)
    best = _search(judge, oracle, progress)
    if not failing.executor.settings.shared or best.case is failing.case or judge.holds_alone(best.case):
        return best
    failing.executor.distrust_shared()
    if best.stopped:
        return replace(best, case=failing.case, nodes_after=best.nodes_before)
    return _search(Judge(failing, deadline), oracle, progress)


def _search(judge: Judge, oracle: Step | None, progress: Callable[[str], None]) -> Reduction:
    search, stopped = Search(judge, judge.failing.case, progress), None
    values = judge.choose_oracle(search.best, oracle)
    try:
        judge.kind.reduce(search, values)
    except OutOfTime:
        stopped = "the time budget ran out"
    except KeyboardInterrupt as stop:
        if search.nodes_before is None or isinstance(stop, Terminated):
            raise
        stopped = "it was interrupted"
    return Reduction(search.best, search.nodes_before or 0, search.nodes, judge.trials, judge.versions, stopped)


def _with_one_call(failing: FailingTarget) -> FailingTarget:
    case = failing.case
    if len(case.calls) == 1:
        return failing
    for index in dict.fromkeys([failing.call_index, *range(len(case.calls))]):
        single = replace(case, calls=(case.calls[index],), example=0)
        trial = failing.run(single)
        if failure := failing.failure_in(trial):
            return replace(failing, case=single, trial=trial, failure=failure)
    raise HarnessError("the failure needs several calls on one model, and only a single call can be reduced")
