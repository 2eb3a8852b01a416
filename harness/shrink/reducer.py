"""From a failing target to the smallest case that fails in the same way.

An ONNX model loses nodes first, then bodies and shape arithmetic (see `rewriting`), and then outputs, sizes, digits and
long names. A torch model is exported and written back as Python, and loses nodes, sizes and digits.
"""

import contextlib
import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from harness.case.types import Case, Step
from harness.errors import HarnessError, Terminated, UsageError
from harness.execute import oracles
from harness.models.kinds import kind_of
from harness.models.onnx import edits, protos
from harness.models.onnx.graph import OnnxGraph
from harness.models.python import EAGER
from harness.models.torch import graph as torch_graph
from harness.shrink.failing import FailingTarget
from harness.shrink.parts import PartFinder, Unfinished
from harness.shrink.rewriting import Rewriter
from harness.shrink.search import OutOfTime, Search

_ROUNDING_SECONDS = 60


class NoSingleFault(HarnessError):
    """The mismatch is rounding that the model amplifies. The message is the evidence."""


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
    """If a result from shared processes does not hold in a new one, the search is repeated without sharing."""
    if reason := kind_of(failing.case.model).why_irreducible(failing.case.model):
        raise UsageError(reason)
    calls = dict.fromkeys([failing.call_index, *range(len(failing.case.calls))])
    if not (single := next(filter(None, map(failing.with_one_call, calls)), None)):
        raise HarnessError("the failure needs several calls on one model, and only a single call can be reduced")
    single = replace(single, executor=single.executor.alone(), case=replace(single.case, targets=(single.target,)))
    deadline = time.monotonic() + (math.inf if budget is None else budget)
    truth = oracles.true_values(single.executor, single.case, oracle)
    best = _run(Search(single, truth, deadline, progress))
    if not single.executor.settings.shared or best.case is single.case or _holds_alone(single, best.case, truth.oracle):
        return best
    single.executor.distrust_shared()
    if best.stopped:
        return replace(best, case=single.case, nodes_after=best.nodes_before)
    return _run(Search(single, truth, deadline, progress, shares=False))


def _holds_alone(failing: FailingTarget, case: Case, oracle: Step) -> bool:
    has_its_golden = not case.calls[0].expect or any(oracles.giving_the_golden(failing.executor, case, [oracle]))
    return has_its_golden and failing.shows(failing.run(case))


def _run(search: Search) -> Reduction:
    stopped, versions = None, {search.truth.oracle.name: search.truth.version}
    try:
        {"onnx": _reduce_onnx, "torch": _reduce_torch}[search.best.model.kind](search)
    except OutOfTime:
        stopped = "the time budget ran out"
    except KeyboardInterrupt as stop:
        if not search.nodes_before or isinstance(stop, Terminated):
            raise
        stopped = "it was interrupted"
    return Reduction(search.best, search.nodes_before, search.nodes, search.trials, versions, stopped)


def _reduce_torch(search: Search) -> None:
    try:
        whole = torch_graph.TorchGraph(search.best, search.failing.executor.task(search.best, EAGER, "exported_graph"))
    except HarnessError as error:
        raise HarnessError(f"the model cannot be exported and run, so it has no graph to reduce\n{error}") from error
    search.begin(whole)
    if not search.take_part(whole, list(range(len(whole.graph.nodes)))):
        raise HarnessError("the exported graph, written back as Python, does not show the failure")
    search.remove_nodes_and_keep_the_answer(whole)
    search.repeat(torch_graph.with_smaller_shapes)
    search.repeat(torch_graph.with_rounder_values)


def _reduce_onnx(search: Search) -> None:
    whole = OnnxGraph(search.best, search.truth.values)
    search.begin(whole)
    rewriter = Rewriter(search, whole.graph.values)
    with contextlib.suppress(OutOfTime):  # the best so far must still be tested for rounding
        search.remove_nodes_and_keep_the_answer(whole, rewriter.is_rounding)
        rewriter.lift()
    if rewriter.is_rounding():
        search.deadline += _ROUNDING_SECONDS
        rewriter = _look_past_rounding(search, whole)
    search.check_time()
    rewriter.simplify()
    search.repeat(edits.with_fewer_outputs)
    unshrunk = search.best
    if search.repeat(edits.with_smaller_shapes, must_be_valid=True):
        search.first([edits.with_output_shapes(search.best)], must_be_valid=True)
    search.first(edits.with_rounder_values(search.best))
    if search.is_disputed(search.best) and not search.is_disputed(unshrunk):
        search.best = unshrunk  # shrinking reached a corner where the oracle itself may be wrong
    search.first(edits.tidied(search.best))
    search.nodes = protos.node_count(search.best.model)


def _look_past_rounding(search: Search, whole: OnnxGraph) -> Rewriter:
    ops, oracle = ", ".join(kind_of(whole.case.model).ops(search.best.model)), search.truth.oracle.name
    evidence = (
        "no single fault: the difference is rounding that the model amplifies\n"
        f"- The smallest part that differs is {ops}: {search.failure.message.splitlines()[0]}. {oracle}'s own answer "
        f"moves as much when its floats are disturbed in their last bits.\n"
    )
    finder = PartFinder(search, whole)
    try:
        if part := finder.next_fault(finder.look_past()):
            return Rewriter(search, part.values)
    except Unfinished as reason:
        raise NoSingleFault(f"{evidence}- A fault elsewhere is not ruled out: {reason}.") from None
    except (OutOfTime, KeyboardInterrupt):  # the part in hand may be rounding too
        search.best, search.nodes = whole.case, search.nodes_before
        raise
    matches = f"every output matches {oracle}" + (", or differs by the same noise" if finder.rounding else "")
    raise NoSingleFault(f"{evidence}- With true values fed in where rounding builds up, {matches}.")
