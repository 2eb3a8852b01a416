"""Finding the smallest failing parts of an ONNX model, one after another. Rounding does not count as a failure."""

import contextlib
from collections.abc import Collection
from dataclasses import dataclass, replace

import numpy as np

from harness.case.types import ANSWER_KINDS, Case, Step, Symptom
from harness.judge.outcomes import Trial
from harness.models.onnx.graph import OnnxGraph
from harness.shrink.failing import FailingTarget, as_failing
from harness.shrink.rewriting import Rewriter
from harness.shrink.search import OutOfTime, Search

NOT_CHECKED = "a part of the model could not be run by itself, so it was not checked"


class Unfinished(Exception):
    """Why some of the model could not be checked."""


def is_right(trial: Trial) -> bool:
    """For a part of a model, in which a transform may find nothing to do. A runtime that falls back shows nothing."""
    return trial.ran and all(each.is_not_done and Step(each.step).backend.gives for each in trial.failures)


@dataclass(frozen=True)
class Part:
    failing: FailingTarget
    tops: tuple[int, ...]
    """The indices of its nodes in the main graph."""
    lifted: FailingTarget | None
    """The nodes at fault as a graph of their own, where it fails too: out of a subgraph or function, or simplified."""


class PartFinder:
    def __init__(self, search: Search, whole: OnnxGraph) -> None:
        self.search, self.whole = search, whole
        self.left = set(range(len(whole.graph.nodes)))
        self._rewriter = Rewriter(search, whole.graph.values)

    def next_fault(self, rest: FailingTarget) -> Part:
        """`rest` is the failure of the nodes that are left."""
        left = sorted(self.left)
        for start in [*(self.whole.graph.cone(left, edge) for edge in rest.failure.outputs[:1]), left]:
            if part := self.shrink(start):
                return part
        raise Unfinished("the failure does not come back when the model is cut, or not every time")

    def shrink(self, start: list[int]) -> Part | None:
        """The smallest part of these nodes that shows the search's symptom, if they show it."""
        search, closed = self.search, self.whole.graph.closed(start)
        if not start or not search.take_part(self.whole, closed):
            return None
        kept = search.remove_nodes(self.whole, start) or closed
        part, unlifted = self.run(kept), search.best
        if not part and not search.is_strict:  # it may have ended on rounding
            search.is_strict = True
            return self.shrink(start)
        if not (part and search.failing.shows(part.trial)):
            search.failing.executor.distrust_shared()
            return None
        self._rewriter = Rewriter(search, self.whole.graph.values)
        self._rewriter.lift()
        return Part(part, tuple(kept), self._rewritten(part, unlifted))

    def simplified(self, part: Part) -> Part | None:
        """The part that was found last, without the nodes that only deal in sizes or that can be bridged."""
        before, nodes = self.search.best, self.search.nodes
        with contextlib.suppress(OutOfTime):
            self._rewriter.simplify()
        smaller = self._rewritten(part.failing, before) if self.search.nodes < nodes else None
        return replace(part, lifted=smaller) if smaller else None

    def wrong_before(self, part: Part) -> Part | None:
        """Where the part raises: its first nodes that give a wrong answer, on which a later one may have raised."""
        if part.failing.failure.outputs:
            return None
        self.search.failing = replace(part.failing, symptoms=tuple(map(Symptom, ANSWER_KINDS)))
        return next(filter(None, (self.shrink(list(part.tops[:end])) for end in range(1, len(part.tops)))), None)

    def _rewritten(self, part: FailingTarget, before: Case) -> FailingTarget | None:
        best = self.search.best
        if best is not before and part.shows(trial := part.run_past_rounding(best)):
            return as_failing(part.executor, best, part.target, part.pins, trial)
        return None

    def run(self, nodes: Collection[int]) -> FailingTarget | None:
        """How these nodes fail, confirmed in a process of their own. None if they are right."""
        if not nodes:
            return None
        failing, case = self.search.failing, self.whole.part(self.whole.graph.closed(nodes))
        if not (case and (trial := failing.run_past_rounding(case)).ran):
            raise Unfinished(NOT_CHECKED)
        if is_right(trial):
            return None
        if all(each.is_not_done for each in trial.failures):
            raise Unfinished(NOT_CHECKED)
        return as_failing(failing.executor, case, failing.target, failing.pins, trial)

    def remove(self, tops: Collection[int]) -> None:
        self.left -= self.with_dependants(tops)

    def with_dependants(self, tops: Collection[int]) -> set[int]:
        """These nodes, and those that cannot run without them because they read a value that is no tensor."""
        graph, gone, lost = self.whole.graph, set(tops), set[str]()
        for index, node in enumerate(graph.nodes):
            if index in gone or lost.intersection(node.uses):
                gone.add(index)
                lost.update(edge for edge in node.makes if not isinstance(graph.values.get(edge), np.ndarray))
        return gone
