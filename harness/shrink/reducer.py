"""From a failing target to the smallest case that fails in the same way.

An ONNX model loses nodes first, then bodies and shape arithmetic (see `rewriting`), and then outputs, sizes, digits and
long names. For a failure that needs an earlier call, see `several_calls`. For a torch model, see `torch_case`.
"""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from harness.case.types import ANSWER_KINDS, Case, Step
from harness.environments.pins import Pins
from harness.errors import HarnessError, Terminated, UsageError
from harness.execute import oracles
from harness.execute.rounding import Rounding
from harness.judge.outcomes import Trial
from harness.models.kinds import kind_of
from harness.models.onnx import edits, protos
from harness.models.onnx.graph import OnnxGraph
from harness.shrink.failing import FailingTarget
from harness.shrink.past_rounding import Undecided, past_rounding
from harness.shrink.rewriting import Rewriter
from harness.shrink.search import OutOfTime, Search
from harness.shrink.several_calls import reduce_calls
from harness.shrink.torch_case import reduce_torch


class NoSingleFault(HarnessError):
    """The mismatch is only rounding. The message is the evidence."""

    def __init__(self, rounded: Trial, doubt: str | None = None) -> None:
        beyond = f"A fault is not ruled out: {doubt}" if doubt else "No fault was found behind it"
        super().__init__(
            f"no single fault: the difference is only rounding\n- {rounded.summary.splitlines()[0]}\n"
            f"- That is as near to a float64 run as a correct implementation gets.\n- {beyond.splitlines()[0]}."
        )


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
    unreduced: str | None = None
    """Why the model is left as it was."""


Keep = Callable[[Reduction], None] | None
"""It is given the result of each search, even of one that is interrupted. With it, Ctrl-C ends the whole reduction."""


def reduce(
    failing: FailingTarget,
    budget: float | None = None,
    oracle: Step | None = None,
    progress: Callable[[str], None] = print,
    keep: Keep = None,
) -> Reduction:
    """If the search ends on rounding, it is repeated, and must then hold on to a larger error at each step."""
    if reason := kind_of(failing.case.model).why_irreducible(failing.case.model):
        raise UsageError(reason)
    calls = dict.fromkeys([failing.call_index, *range(len(failing.case.calls))])
    is_torch = failing.case.model.kind == "torch"  # it may keep several calls
    single = failing if is_torch else next(filter(None, map(failing.with_one_call, calls)), failing)
    single = replace(single, executor=single.executor.alone(), case=replace(single.case, targets=(single.target,)))
    deadline = time.monotonic() + (math.inf if budget is None else budget)
    best = _searched(single, oracle, deadline, progress, keep)
    if single.failure.kind in ANSWER_KINDS and single.run_past_rounding(best.case).passed:
        return _searched(_beyond_rounding(single, oracle), oracle, deadline, progress, keep, is_strict=True)
    return best


def _beyond_rounding(failing: FailingTarget, oracle: Step | None) -> FailingTarget:
    rounding = Rounding(failing.executor, failing.case)
    if rounding.removed_from(failing.trial, failing.target).failures:
        return failing
    oracle = oracle or next(oracles.giving_the_golden(failing.executor, failing.case), None)
    try:
        fault = past_rounding(failing, oracle, rounding)
    except Undecided as reason:
        raise NoSingleFault(failing.trial, str(reason)) from None
    if fault is None:
        raise NoSingleFault(failing.trial)
    return fault


def _searched(
    failing: FailingTarget,
    oracle: Step | None,
    deadline: float,
    progress: Callable[[str], None],
    keep: Keep,
    is_strict: bool = False,
) -> Reduction:
    """If a result from shared processes does not hold in a new one, the search is repeated without sharing."""
    executor, case = failing.executor, failing.case
    if case.model.kind == "onnx":  # the values are those of the first call, so it must have some
        case = replace(case, calls=tuple(sorted(case.calls, key=lambda call: bool(call.raises))))
    truth = oracles.true_values(executor, case, oracle)
    best = _run(Search(failing, truth, deadline, progress, is_strict=is_strict), keep)
    if not executor.settings.shared or best.case is failing.case or _holds_alone(failing, best.case, truth.oracle):
        return best
    executor.distrust_shared()
    if best.stopped:
        return replace(best, case=failing.case, nodes_after=best.nodes_before)
    return _run(Search(failing, truth, deadline, progress, shares=False, is_strict=is_strict), keep)


def _holds_alone(failing: FailingTarget, case: Case, oracle: Step) -> bool:
    has_its_golden = not case.calls[0].expect or any(oracles.giving_the_golden(failing.executor, case, [oracle]))
    return has_its_golden and failing.shows(failing.run(case))


def _run(search: Search, keep: Keep) -> Reduction:
    stopped, versions = None, {search.truth.oracle.name: search.truth.version}
    try:
        {"onnx": _reduce_onnx, "torch": reduce_torch}[search.best.model.kind](search)
    except OutOfTime:
        stopped = "the time budget ran out"
    except KeyboardInterrupt as stop:
        if keep or not search.nodes_before or isinstance(stop, Terminated):
            raise
        stopped = "it was interrupted"
    finally:
        best = Reduction(
            search.best, search.nodes_before, search.nodes, search.trials, versions, stopped, search.unreduced
        )
        if keep:
            keep(best)
    return best


def _reduce_onnx(search: Search) -> None:
    if len(search.best.calls) > 1:
        reduce_calls(search)
        return
    failing, installed = search.failing, replace(search.failing, pins=Pins())
    may_idle = failing.pins.asked and failing.step.backend.gives and not failing.failure.outputs
    if may_idle and installed.has_work_in(search.best):
        search.is_sound = installed.has_work_in
    whole = OnnxGraph(search.best, search.truth.values)
    search.begin(whole)
    rewriter = Rewriter(search, whole.graph.values)
    search.remove_nodes_and_keep_the_answer(whole)
    rewriter.lift()
    rewriter.simplify()
    search.repeat(edits.with_fewer_outputs)
    if not search.failure.ratio:  # a cost needs tensors that are large enough to measure, and like the user's
        _shrink_tensors(search)
    search.first(edits.tidied(search.best))
    search.nodes = protos.node_count(search.best.model)


def _shrink_tensors(search: Search) -> None:
    unshrunk = search.best
    if search.repeat(edits.with_smaller_shapes, must_be_valid=True):
        search.first([edits.with_output_shapes(search.best)], must_be_valid=True)
    search.first(edits.with_rounder_values(search.best), must_be_valid=True)
    if search.is_disputed(search.best) and not search.is_disputed(unshrunk):
        search.best = unshrunk  # shrinking reached a corner where the oracle itself may be wrong
