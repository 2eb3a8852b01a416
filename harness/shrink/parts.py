"""Finding the smallest failing parts of an ONNX model, one after another, and looking past those that only round.

Rounding builds up along a model, and may hide a real fault. So once a smallest part turns out to be rounding, the
model is compared again with true values fed in around every node that quantizes or rounds, and then at every edge that
holds data. Each output that still differs is shrunk and tested in its turn.
"""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

import numpy as np

from harness.models.onnx import rounding
from harness.models.onnx.graph import OnnxGraph
from harness.shrink.failing import FailingTarget, as_failing
from harness.shrink.rewriting import Rewriter
from harness.shrink.search import Search

NOT_CHECKED = "a part of the model could not be run by itself, so it was not checked"


class Unfinished(Exception):
    """Why some of the model could not be checked."""


@dataclass(frozen=True)
class Part:
    failing: FailingTarget
    tops: tuple[int, ...]
    """The indices of its nodes in the main graph."""
    lifted: FailingTarget | None
    """The nodes at fault as a graph of their own, if they are in a subgraph or a function and fail outside it too."""
    values: dict[str, Any]
    """The oracle's values for the edges of the search's best case."""
    is_rounding: bool


class PartFinder:
    def __init__(self, search: Search, whole: OnnxGraph) -> None:
        self.search, self.original = search, whole
        self.whole = whole
        """The original, or the same nodes with true values fed in between them."""
        self.left = set(range(len(whole.graph.nodes)))
        self.rounding: list[FailingTarget] = []
        self._where_to_feed = [rounding.amplifier_edges, rounding.data_edges]

    def next_fault(self, rest: FailingTarget | None) -> Part | None:
        """`rest` is the failure of the nodes that are left. None if all of it is rounding."""
        while rest:
            left, noise = sorted(self.left), list[Part]()
            wrong = rest.failure.outputs[:1] if self.whole is self.original else rest.failure.outputs
            for start in [*(self.whole.graph.cone(left, edge) for edge in wrong), left]:
                if not (noise and start is left) and (part := self.shrink(start)):
                    if not part.is_rounding:
                        return part
                    noise.append(part)
            if not noise:
                raise Unfinished("the failure does not come back when the model is cut, or not every time")
            rest = self.look_past(noise)
        return None

    def look_past(self, noise: Collection[Part] = ()) -> FailingTarget | None:
        """How the rest fails once rounding cannot build up as far, or at last without the parts that round."""
        self.rounding += [part.failing for part in noise]
        if not self._where_to_feed:
            self.remove([top for part in noise for top in part.tops])
        elif severed := self.original.severed(self._where_to_feed.pop(0)(self.original)):
            self.whole = OnnxGraph(severed, self.original.graph.values)
        else:
            raise Unfinished("the model amplifies rounding, and could not be compared without it")
        rest = self.run(self.left)
        if rest and not self.search.failing.shows(rest.trial):
            raise Unfinished(NOT_CHECKED)
        return rest

    def shrink(self, start: list[int]) -> Part | None:
        """The smallest part of these nodes that shows the search's symptom, if they show it."""
        search, closed = self.search, self.whole.graph.closed(start)
        if not start or not search.take_part(self.whole, closed):
            return None
        kept = search.remove_nodes(self.whole, start) or closed
        part, unlifted = self.run(kept), search.best
        if not (part and search.failing.shows(part.trial)):
            search.failing.executor.distrust_shared()
            return None
        rewriter, lifted = Rewriter(search, self.whole.graph.values), None
        rewriter.lift()
        if search.best is not unlifted and part.shows(trial := part.run(search.best)):
            lifted = as_failing(part.executor, search.best, part.target, part.pins, trial)
        return Part(part, tuple(kept), lifted, rewriter.values, rewriter.is_rounding())

    def run(self, nodes: Collection[int]) -> FailingTarget | None:
        """How these nodes fail, confirmed in a process of their own. None if they are right."""
        if not nodes:
            return None
        failing, case = self.search.failing, self.whole.part(self.whole.graph.closed(nodes))
        if not (case and (trial := failing.run(case)).ran):
            raise Unfinished(NOT_CHECKED)
        return None if trial.passed else as_failing(failing.executor, case, failing.target, failing.pins, trial)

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
