"""Reducing an ONNX model: nodes, then bodies and shape arithmetic, then outputs, shapes, values and names."""

import contextlib
from typing import Any

from harness.models.onnx import edits, protos, rounding
from harness.models.onnx.graph import OnnxGraph
from harness.models.onnx.rewriting import Rewriter
from harness.models.search import NoSingleFault, OutOfTime, Search

_ROUNDING_SECONDS = 60


def reduce(search: Search, values: dict[str, Any]) -> None:
    whole = OnnxGraph(search.best, values)
    search.begin(whole)
    rewriter = Rewriter(search, whole.graph.values)
    with contextlib.suppress(OutOfTime):  # what was reached must still not be mere rounding
        search.remove_nodes_and_keep_the_answer(whole, rewriter.is_rounding)
        rewriter.lift()
    if rewriter.is_rounding():
        search.judge.deadline += _ROUNDING_SECONDS
        rewriter = _look_past_rounding(search, whole)
    search.judge.check_time()
    rewriter.simplify()
    search.repeat(edits.with_fewer_outputs)
    unshrunk = search.best
    if search.repeat(edits.with_smaller_shapes, must_be_valid=True):
        search.first([edits.with_output_shapes(search.best)], must_be_valid=True)
    search.first(edits.with_rounder_values(search.best))
    if search.judge.is_disputed(search.best) and not search.judge.is_disputed(unshrunk):
        search.best = unshrunk  # shrinking reached a corner where the oracle itself may be wrong
    search.first(edits.tidied(search.best))
    search.nodes = protos.node_count(search.best.model)


def _look_past_rounding(search: Search, whole: OnnxGraph) -> Rewriter:
    """A real fault may still hide elsewhere in the model: look where rounding cannot build up."""
    ops = ", ".join(node.op_type for node in protos.outline_of(search.best.model).graph.node)
    oracle = search.judge.oracle.name
    evidence = [
        f"- The smallest part that differs is {ops}: {search.judge.failure.message.splitlines()[0]}. "
        f"{oracle}'s own answer moves as much when its floats are disturbed by "
        f"{rounding.ULPS} units in the last place."
    ]
    amplified, data = rounding.amplifier_edges(whole), rounding.data_edges(whole)
    for edges, what in [
        (amplified, f"With true values fed in at the {len(amplified)} edges around nodes that quantize or round"),
        (data, f"With true values fed in at all {len(data)} edges that hold data and not shapes"),
    ]:
        search.best, search.nodes = whole.case, protos.node_count(whole.case.model)
        severed = whole.severed(edges)
        trial = search.judge.run(severed) if severed else None
        if severed is None or trial is None or not (trial.passed or search.judge.shows(trial)):
            evidence.append(f"- {what}, the model could not be compared, so that is not ruled out.")
        elif trial.failure is None:
            evidence.append(f"- {what}, every output matches {oracle}.")
        elif found := _find_fault(search, OnnxGraph(severed, whole.graph.values), trial.failure.outputs):
            return found
        else:
            count = len(trial.failure.outputs)
            evidence.append(f"- {what}, every output matches {oracle} but {count}, which such noise explains too.")
    raise NoSingleFault("\n".join(["no single fault: the difference is rounding that the model amplifies", *evidence]))


def _find_fault(search: Search, severed: OnnxGraph, wrong: tuple[str, ...]) -> Rewriter | None:
    graph = severed.graph
    for output in wrong:
        kept = graph.cone(range(len(graph.nodes)), output)
        part = severed.part(kept)
        if part and (shown := search.judge.attempt(part)):
            before = search.best, search.nodes
            search.best, search.nodes = shown, severed.size(shown, kept)
            search.remove_nodes(OnnxGraph(shown, graph.values))
            rewriter = Rewriter(search, graph.values)
            rewriter.lift()
            if not rewriter.is_rounding():
                return rewriter
            search.best, search.nodes = before
    return None
