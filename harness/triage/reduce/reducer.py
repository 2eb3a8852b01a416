"""The reduction itself: nodes, then shapes, values and names."""

import contextlib
import math
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from harness.case import models
from harness.case.types import Case, Step
from harness.errors import HarnessError, UsageError
from harness.execute.trials import EAGER
from harness.triage.minimize import minimize
from harness.triage.reduce import onnx_edits, rounding, torch_graph
from harness.triage.reduce.graphs import Reducible
from harness.triage.reduce.judge import Judge, OutOfTime
from harness.triage.reduce.onnx_graph import OnnxGraph
from harness.triage.subject import Subject

_ROUNDING_SECONDS = 60


class NoSingleFault(HarnessError):
    """The mismatch is rounding that the model amplifies. The message is the evidence."""


@dataclass
class Reduction:
    case: Case
    """The best so far, with its golden."""
    nodes_before: int = 0
    nodes_after: int = 0
    trials: int = 0
    oracle: Step = EAGER
    versions: dict[str, str] = field(default_factory=dict)
    stopped: str | None = None
    """Why it ended before it was done."""


def reduce(
    subject: Subject, budget: float | None = None, oracle: Step | None = None, progress: Callable[[str], None] = print
) -> Reduction:
    if subject.case.model.kind == "rpc":
        raise UsageError("an rpc model is a program, not a graph, and cannot be reduced")
    judge = Judge(subject, time.monotonic() + (math.inf if budget is None else budget), progress)
    case = _failing_call(subject)
    values = judge.choose_oracle(case, oracle)
    whole: Reducible = OnnxGraph(case, values) if case.model.kind == "onnx" else _exported(subject, case)
    count = len(whole.graph.nodes)
    best = Reduction(case, count, count, oracle=judge.oracle, versions=judge.versions)
    reducer = _Reducer(judge, best)
    try:
        if isinstance(whole, OnnxGraph):
            reducer.reduce_onnx(whole)
        else:
            reducer.reduce_torch(whole)
    except OutOfTime:
        best.stopped = "the time budget ran out"
    except KeyboardInterrupt:
        best.stopped = "it was interrupted"
    best.trials = judge.trials
    return best


def _failing_call(subject: Subject) -> Case:
    case = subject.case
    for index in dict.fromkeys([case.example, *range(len(case.calls))]):
        single = replace(case, calls=(case.calls[index],), example=0)
        if len(case.calls) == 1 or subject.shows(subject.run(single)):
            return single
    raise HarnessError("the failure needs several calls on one model, and only a single call can be reduced")


def _exported(subject: Subject, case: Case) -> torch_graph.TorchGraph:
    run = subject.executor.run(case, EAGER, None, EAGER.backend.timeout, "exported_graph")
    if run.seen.stopped:
        raise HarnessError(
            f"the model cannot be exported and run, so it has no graph to reduce\n{run.seen.stopped.message}"
        )
    return torch_graph.TorchGraph(case, run.told["answer"])


@dataclass
class _Reducer:
    judge: Judge
    best: Reduction

    def reduce_torch(self, whole: Reducible) -> None:
        everything = whole.part(list(range(len(whole.graph.nodes))))
        rewritten = everything and self.judge.attempt(everything)
        if not rewritten:
            raise HarnessError("the exported graph, written back as Python, does not show the failure")
        self.best.case = rewritten
        self._remove_nodes(whole)
        self._repeat(torch_graph.with_smaller_shapes)
        self._repeat(torch_graph.with_rounder_values)

    def reduce_onnx(self, whole: OnnxGraph) -> None:
        with contextlib.suppress(OutOfTime):  # what was reached must still not be mere rounding
            self._remove_nodes(whole)
        if self._is_rounding(whole.graph.values):
            self.judge.deadline += _ROUNDING_SECONDS
            self._look_past_rounding(whole)
        self.judge.check_time()
        self._repeat(onnx_edits.with_fewer_outputs)
        unshrunk = self.best.case
        if self._repeat(onnx_edits.with_smaller_shapes, must_be_valid=True):
            self._first([onnx_edits.with_output_shapes(self.best.case)], must_be_valid=True)
        self._first(onnx_edits.with_rounder_values(self.best.case))
        if self.judge.is_disputed(self.best.case) and not self.judge.is_disputed(unshrunk):
            self.best.case = unshrunk  # shrinking reached a corner where the oracle itself may be wrong
        self._first(onnx_edits.tidied(self.best.case))

    def _remove_nodes(self, whole: Reducible) -> None:
        answers: dict[tuple[int, ...], bool] = {}

        def holds(chosen: list[int]) -> bool:
            kept = tuple(whole.graph.closed(set(chosen)))
            if kept not in answers:
                part = whole.part(list(kept))
                shown = part and self.judge.attempt(part)
                answers[kept] = shown is not None
                if shown:
                    self.best.case, self.best.nodes_after = shown, len(kept)
                self.judge.progress(f"{self.best.nodes_after} nodes after {self.judge.trials} trials")
            return answers[kept]

        graph, kept = whole.graph, list(range(len(whole.graph.nodes)))
        while kept:
            kept = minimize(kept, holds)
            # A branch may be unable to go node by node, since what is left of it trips the target in another way.
            cones = sorted((graph.cone(kept, edge) for edge in graph.edges(kept)[1]), key=len)
            kept = next((cone for cone in cones if len(cone) < len(kept) and holds(cone)), [])

    def _first(self, candidates: Iterator[Case] | list[Case], must_be_valid: bool = False) -> bool:
        for candidate in candidates:
            self.judge.progress(f"{self.best.nodes_after} nodes, shrinking, after {self.judge.trials} trials")
            if shown := self.judge.attempt(candidate, must_be_valid):
                self.best.case = shown
                return True
        return False

    def _repeat(self, edits: Callable[[Case], Iterator[Case]], must_be_valid: bool = False) -> bool:
        changed = False
        while self._first(edits(self.best.case), must_be_valid):
            changed = True
        return changed

    def _is_rounding(self, values: dict[str, Any]) -> bool:
        case, failure = self.best.case, self.judge.failure
        noisy = rounding.disturbed(case, values) if failure.kind == "value" else None
        return noisy is not None and rounding.explains(case, failure, self.judge.ask(noisy).outputs)

    def _look_past_rounding(self, whole: OnnxGraph) -> None:
        """A real fault may still hide elsewhere in the model: look where rounding cannot build up."""
        ops = ", ".join(node.op_type for node in models.proto_of(self.best.case.model).graph.node)
        oracle = self.judge.oracle.name
        evidence = [
            f"- The smallest part that differs is {ops}: {self.judge.failure.message.splitlines()[0]}. "
            f"{oracle}'s own answer moves as much when its floats are disturbed by "
            f"{rounding.ULPS} units in the last place."
        ]
        amplified, data = rounding.amplifier_edges(whole), rounding.data_edges(whole)
        for edges, what in [
            (amplified, f"With true values fed in at the {len(amplified)} edges around nodes that quantize or round"),
            (data, f"With true values fed in at all {len(data)} edges that hold data and not shapes"),
        ]:
            self.best.case, self.best.nodes_after = whole.case, len(whole.graph.nodes)
            severed = whole.severed(edges)
            trial = self.judge.subject.run(severed) if severed else None
            if severed is None or trial is None or not (trial.passed or self.judge.subject.shows(trial)):
                evidence.append(f"- {what}, the model could not be compared, so that is not ruled out.")
            elif trial.failure is None:
                evidence.append(f"- {what}, every output matches {oracle}.")
            elif self._find_fault(OnnxGraph(severed, whole.graph.values), trial.failure.outputs):
                return
            else:
                count = len(trial.failure.outputs)
                evidence.append(f"- {what}, every output matches {oracle} but {count}, which such noise explains too.")
        raise NoSingleFault(
            "\n".join(["no single fault: the difference is rounding that the model amplifies", *evidence])
        )

    def _find_fault(self, severed: OnnxGraph, failing: tuple[str, ...]) -> bool:
        graph = severed.graph
        for output in failing:
            kept = graph.cone(range(len(graph.nodes)), output)
            part = severed.part(kept)
            if part and (shown := self.judge.attempt(part)):
                before = self.best.case, self.best.nodes_after
                self.best.case, self.best.nodes_after = shown, len(kept)
                self._remove_nodes(OnnxGraph(shown, graph.values))
                if not self._is_rounding(graph.values):
                    return True
                self.best.case, self.best.nodes_after = before
        return False
