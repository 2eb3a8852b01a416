"""Reducing a torch case: its calls, then its exported graph or else its source, and then its inputs.

The graph can be cut anywhere, so it comes first. A failure may not survive export: it may lie in the tracer, or need
what a `drive` does around the model. The source's statements are reduced then.

Each run of the target may be a compile of many seconds, and a run in eager PyTorch costs little. So every candidate is
tested for rounding as it is found.
"""

import contextlib
import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from harness.case.types import ANSWER_KINDS, Case
from harness.errors import HarnessError
from harness.execute import oracles
from harness.execute.rounding import Rounding
from harness.models.kinds import kind_of
from harness.models.python import EAGER
from harness.models.torch import inputs
from harness.shrink.failing import FailingTarget
from harness.shrink.search import OutOfTime, Search
from harness.shrink.torch_nodes import reduce_graph
from harness.shrink.torch_source import reduce_source

_MOST_MISSES = 3


def reduce_torch(search: Search) -> None:
    model = search.best.model
    if not _begin(search):
        return
    if not reduce_graph(search):
        why = reduce_source(search, lambda case: int(_rehearsed(search, case).get("operators", 0)))
        if search.best.model is model:
            search.unreduced = f"no exported graph shows the failure, and {why}"
    if len(search.best.calls) > 2:
        search.remove_calls(inputs.with_calls)
    _polish(search, inputs.with_smaller_shapes)
    _polish(search, inputs.with_rounder_values)


def smallest_part(
    failing: FailingTarget, deadline: float, progress: Callable[[str], None] = lambda _: None
) -> FailingTarget | None:
    """Of the model's graph, on the true inputs. None if no graph shows the failure, or the time runs out."""
    if time.monotonic() >= deadline or kind_of(failing.case.model).why_irreducible(failing.case.model):
        return None
    failing = replace(failing, executor=failing.executor.alone(), case=replace(failing.case, targets=(failing.target,)))
    with contextlib.suppress(OutOfTime, HarnessError):
        search = Search(failing, oracles.true_values(failing.executor, failing.case, None), deadline, progress)
        if _begin(search) and reduce_graph(search):
            trial = replace(failing.trial, failures=(search.failure,))
            return replace(failing, case=search.best, trial=trial, failure=search.failure)
    return None


def _begin(search: Search) -> bool:
    """Says what a candidate must hold to, and drops calls. False if the model is to stay as it is."""
    failing = search.failing
    if not Rounding(failing.executor, failing.case).removed_from(failing.trial, failing.target).failures:
        return False
    whole = _rehearsed(search, search.best)
    search.nodes = search.nodes_before = whole.get("operators", 0)
    if failing.failure.from_harness and "max_graphs" not in failing.step.options:
        search.unreduced = "a model with fewer operators could miss `has_ops` or fall back for no fault of the backend"
        return False

    def is_sound(case: Case) -> bool:
        if any(call.raises or call.inputs_after for call in case.calls) and not search.oracle_passes(case):
            return False
        # A cut may bare a random operator or unset memory, on which any two backends differ.
        is_answer = failing.failure.kind in ANSWER_KINDS
        return not (is_answer and whole.get("is_steady")) or bool(_rehearsed(search, case).get("is_steady"))

    search.is_strict, search.is_sound = True, is_sound
    _drop_calls(search)
    return True


def _rehearsed(search: Search, case: Case) -> dict[str, Any]:
    try:
        return dict(search.failing.executor.task(case, EAGER, "rehearse"))
    except HarnessError:
        return {}


def _drop_calls(search: Search) -> None:
    """Only the likeliest few are tried while the model is large. The example goes first, as in a case file."""
    case, failed, wrong = search.best, search.failing.call_index, search.failure.outputs
    afters = ({name: value for name, value in call.inputs_after.items() if name in wrong} for call in case.calls)
    calls = tuple(replace(call, inputs_after=after) for call, after in zip(case.calls, afters, strict=True))
    case = search.best = replace(case, calls=calls)
    everything = tuple(range(len(calls)))
    choices = [(failed,), (case.example, failed), (case.example, *range(failed + 1)), (case.example, *everything)]
    orders = dict.fromkeys(tuple(dict.fromkeys(each)) for each in choices)
    search.first(inputs.with_calls(case, order) for order in orders if order != everything or case.example)


def _polish(search: Search, edits: Callable[[Case], Iterable[Case]]) -> None:
    """Take edits of the inputs until the target has passed a few of them."""
    misses, is_changed = 0, True
    while is_changed:
        is_changed = False
        for candidate in edits(search.best):
            search.check_time()
            run = oracles.ask(search.failing.executor, candidate, search.truth.oracle)
            if run.refusal:
                continue
            if is_changed := search.first([oracles.with_answer(candidate, run)]):
                break
            if (misses := misses + 1) == _MOST_MISSES:
                return
