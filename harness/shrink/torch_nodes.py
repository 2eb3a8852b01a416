"""Removing nodes from a torch model's exported graph, in few compiles and mostly small ones.

For a wrong answer, the graph is compiled once with every value and gradient as an output. The search starts at the
first wrong one that leads to a wrong output, and adds its neighbours until the part fails. For an error, it starts at a
node that the message names. Both are only guesses: more outputs can stop a fusion, and so hide its bug. The whole graph
is searched then.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable

from harness.case.types import ANSWER_KINDS, Case, Step
from harness.errors import HarnessError
from harness.execute import oracles
from harness.execute.executor import Executor
from harness.minimize import minimize
from harness.models.graphs import Graph
from harness.models.python import EAGER
from harness.models.torch.graph import EXTRAS, TorchGraph
from harness.shrink.search import Search

_FEW_NODES = 4
_NAMED_NODES = 2


def reduce_graph(search: Search) -> bool:
    """False if the model has no graph that shows the failure."""
    if not (whole := _exported(search)):
        return False
    before, cutter = search.nodes_before, _Cutter(search, whole)
    search.begin(whole)
    if not cutter.cut():
        search.nodes = search.nodes_before = before
        return False
    for extra in EXTRAS:
        plainer = whole.without(extra)
        if (part := plainer.part(cutter.kept)) and part.model.text != search.best.model.text and search.first([part]):
            whole = plainer
    return True


def _exported(search: Search) -> TorchGraph | None:
    case, failing = search.best, search.failing
    # A part has sizes of its own, and could violate a constraint on those for a good reason.
    if any(call.raises for call in case.calls) or "onstraints violated" in failing.failure.text:
        return None
    search.check_time()
    try:
        return graph_of(failing.executor, case, any(step.options.get("dynamic") for step in failing.target.steps))
    except HarnessError:
        return None


def graph_of(executor: Executor, case: Case, is_dynamic: bool = False) -> TorchGraph:
    return TorchGraph(case, executor.task(case, Step(EAGER.name, {"dynamic": is_dynamic}), "exported_graph"))


class _Cutter:
    def __init__(self, search: Search, whole: TorchGraph) -> None:
        self.search, self.whole, self.graph = search, whole, whole.graph
        self.kept = list(range(len(whole.graph.nodes)))
        self._tried: dict[tuple[int, ...], bool] = {}

    def cut(self) -> bool:
        is_answer, is_large = self.search.failure.kind in ANSWER_KINDS, len(self.kept) > _FEW_NODES
        if is_answer and is_large and self._cut_at_the_first_wrong_value():
            return True
        if not self.holds(self.kept):
            return False
        if is_answer:
            self.kept = self.search.remove_nodes_and_keep_the_answer(self.whole) or self.kept
        elif not (is_large and any(self._grow_back_from(node, _FEW_NODES) for node in self._named())):
            self._halve()
            self.kept = self.search.remove_nodes(self.whole, self.kept) or self.kept
        return True

    def holds(self, chosen: Iterable[int]) -> bool:
        kept = tuple(self.graph.closed(set(chosen)))
        if kept not in self._tried:
            self._tried[kept] = self.search.take_part(self.whole, list(kept))
            self.kept = list(kept) if self._tried[kept] else self.kept
        return self._tried[kept]

    def _cut_at_the_first_wrong_value(self) -> bool:
        values, gradients = self._wrong_edges()
        if (first := _first_wrong(self.graph, values)) is not None:
            return self._grow_back_from(first, len(self.kept))
        if not gradients:
            return False
        # The backward pass runs from the end, and an edge gets its gradient from the nodes that read it.
        made = {node.makes[0]: index for index, node in enumerate(self.graph.nodes)}
        readers = [
            (made.get(edge, -1), index, edge) for index, node in enumerate(self.graph.nodes) for edge in node.uses
        ]
        edge = max(each for each in readers if each[2] in gradients)[2]
        order = _nearest(self.graph, [index for _, index, used in readers if used == edge], both_ways=True)
        if size := _enough(order, self.holds):
            minimize(order[:size], self.holds)
        return bool(size)

    def _wrong_edges(self) -> tuple[set[str], set[str]]:
        """Those with a wrong value, and those with a wrong gradient."""
        search, failing = self.search, self.search.failing
        search.check_time()
        search.progress(f"{search.nodes} nodes, looking for the first wrong value")
        if not (probe := self.whole.probe()):
            return set(), set()
        search.trials += 1
        run = oracles.ask(failing.executor, probe.case, search.truth.oracle)
        case = None if run.refusal else oracles.with_answer(probe.case, run)
        failure = failing.failure_in(failing.run_past_rounding(case, failing.target)) if case else None
        wrong = failure.outputs if failure else ()
        values, gradients = ({each[name] for name in wrong if name in each} for each in (probe.values, probe.gradients))
        return values, gradients

    def _grow_back_from(self, last: int, most: int) -> bool:
        """Only parts in which every node leads to `last` are tried."""
        edge, order = self.graph.nodes[last].makes[0], _nearest(self.graph, [last])[:most]

        def holds(chosen: list[int]) -> bool:
            return self.holds(self.graph.cone(self.graph.closed({last, *chosen}), edge))

        if (size := _enough(order, holds)) > 1:
            minimize(order[1:size], holds)
        return bool(size)

    def _named(self) -> list[int]:
        """Nodes that the error quotes, or whose operator it names. A rare operator is likelier to be meant."""
        said = f"{self.search.failure.message}\n{self.search.failure.text}"
        codes = {index: self.whole.code(index) for index in self.kept}
        ops = {index: op for index in self.kept if (op := self.whole.operator(index))}
        counts = Counter(ops.values())
        named = [index for index, op in ops.items() if len(op) > 2 and re.search(rf"(?<![a-z]){op}(?![a-z])", said)]
        return sorted(named, key=lambda index: (codes[index] not in said, counts[ops[index]]))[:_NAMED_NODES]

    def _halve(self) -> None:
        """Keep the first, the last or the middle half, for as long as one fails. So the compiles get smaller."""
        while (count := len(kept := self.kept)) > _FEW_NODES:
            starts = (0, count // 2, count // 4)
            if not any(self.holds(kept[start : start + (count + 1) // 2]) for start in starts) or self.kept == kept:
                return


def _enough(order: list[int], holds: Callable[[list[int]], bool]) -> int:
    """How many of the first nodes fail together, trying 1, 2, 4 and so on. 0 if all of them do not."""
    sizes = [*(2**power for power in range((len(order) - 1).bit_length())), len(order)]
    return next((size for size in sizes if holds(order[:size])), 0)


def _first_wrong(graph: Graph, wrong: set[str]) -> int | None:
    """The earliest node from which wrong values lead to an output. Another wrong value has no share in the failure."""
    first, reached = None, set(graph.edges(list(range(len(graph.nodes))))[1])
    for index, node in reversed(list(enumerate(graph.nodes))):
        [edge] = node.makes
        if edge in reached and (edge in wrong or edge not in graph.values):
            first = index if edge in wrong else first
            reached.update(node.uses)
    return first


def _nearest(graph: Graph, start: list[int], both_ways: bool = False) -> list[int]:
    """These nodes, and then those that lead to them, the nearest first. `both_ways`: also those that follow."""
    made = {node.makes[0]: index for index, node in enumerate(graph.nodes)}
    near = [[made[edge] for edge in node.uses if edge in made] for node in graph.nodes]
    for index, node in enumerate(graph.nodes if both_ways else ()):
        for edge in set(node.uses) & made.keys():
            near[made[edge]].append(index)
    order, seen = list(dict.fromkeys(start)), set(start)
    for index in order:
        order += [each for each in dict.fromkeys(near[index]) if each not in seen]
        seen.update(near[index])
    return order
