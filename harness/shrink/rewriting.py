"""The reductions that rewrite a model, where removing nodes from its graph gets no further.

A body is first lifted out: the branch of an `If`, the first failing iteration of a `Loop` or `Scan`, or a function.
If the bug needs the body where it is, the body loses nodes, inputs and outputs there, at any depth. A node that only
stands between two that are needed is bridged.

A rewritten model must pass ONNX's checker, if the original did. A model that ran with other symbolic sizes is never
rewritten into one that does not. A rewrite is also dropped if the oracles now disagree.
"""

import functools
import itertools
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import onnx

from harness.case.types import Case
from harness.judge.failure import Failure
from harness.minimize import minimize
from harness.models.onnx import bodies, lifting, protos
from harness.models.onnx.editor import Editor
from harness.models.onnx.graph import OnnxGraph
from harness.models.onnx.scopes import Body, bodies_of, made_by, outputs_of, redirect, remove_where, set_outputs
from harness.models.onnx.sizes import Arithmetic, Edit, stretched
from harness.shrink.search import Search

_MOST_ITERATIONS = 1024


class _Saved(NamedTuple):
    case: Case
    nodes: int
    failure: Failure
    values: dict[str, Any]


@dataclass
class Rewriter:
    """Each edit works on a new copy of the model, so a body is known by its index in `bodies_of`."""

    search: Search
    values: dict[str, Any]
    """The oracle's values for the edges of `search.best`."""

    def remove_nodes(self) -> None:
        self.search.remove_nodes_and_keep_the_answer(OnnxGraph(self.search.best, self.values))

    def lift(self) -> None:
        """Lift bodies while the model still fails. That may add nodes at first, so the smallest model is restored."""
        smallest = self._saved()
        try:
            while any(map(self._lift_one, range(sum(body.parent is None for body in self._bodies())))):
                self.remove_nodes()
                if self.search.nodes <= smallest.nodes:
                    smallest = self._saved()
        finally:
            if self.search.nodes > smallest.nodes:
                self._restore(smallest)

    def simplify(self) -> None:
        """Work inside bodies, on shape arithmetic and on nodes that can be bridged, until nothing gets simpler."""
        while self._shrink_bodies() | self._take_any(_size_edits) | self._take_any(_bridges):
            self.remove_nodes()
            self.lift()

    def _bodies(self) -> list[Body]:
        return bodies_of(protos.outline_of(self.search.best.model))

    def _edited(self, index: int, edit: Callable[[Editor, Body], Any], case: Case | None = None) -> Editor | None:
        editor = Editor(case or self.search.best)
        found = bodies_of(editor.proto)
        return None if index >= len(found) or edit(editor, found[index]) is False else editor

    def _lift_one(self, index: int) -> bool:
        editor = Editor(self.search.best)
        body = next(iter(bodies_of(editor.proto)[index:]), None)
        if body is None or body.parent or not lifting.can_lift(editor, body):
            return False
        if body.op == "If" and self.search.failure.outputs:  # a wrong value comes from the branch that runs
            condition = OnnxGraph(self.search.best, self.values).value(body.owner.input[0])
            if not body.is_taken(condition):
                return False
        if self._take(self._edited(index, lifting.lift), is_lift=True):
            return True
        return body.op in ("Loop", "Scan") and self._lift_a_later_iteration(index)

    def _lift_a_later_iteration(self, index: int) -> bool:
        """Find the first iteration that fails, and lift it. If it does not fail alone, the loop at least ends there."""
        whole, body = OnnxGraph(self.search.best, self.values), self._bodies()[index]
        given = {name: whole.value(name) for name in body.owner.input if name}
        most = lifting.most_iterations(body, given)

        def shortened(iterations: int) -> Editor | None:
            return self._edited(
                index, lambda editor, body: lifting.shorten(editor, body, iterations, given), whole.case
            )

        too_few, enough, limit = 0, 1, _MOST_ITERATIONS if most is None else min(most, _MOST_ITERATIONS)
        while enough < limit and not self._take(shortened(enough), is_lift=True):
            too_few, enough = enough, min(2 * enough, limit)
        if self.search.best is whole.case and limit != most:
            return False
        while enough - too_few > 1:
            middle = (too_few + enough) // 2
            too_few, enough = (too_few, middle) if self._take(shortened(middle), is_lift=True) else (middle, enough)
        if not too_few or not (earlier := self._evaluated(shortened(too_few))):
            return False
        states = [earlier[1].get(name) for name in body.owner.output[: len(body.states)]]

        def resume(editor: Editor, body: Body) -> None:
            for place, value in zip(body.states, states, strict=True):
                body.owner.input[place] = editor.add_input(value)
            lifting.lift(editor, body, too_few)

        can_be_fed = len(states) == len(body.states) and all(isinstance(value, np.ndarray) for value in states)
        return can_be_fed and self._take(self._edited(index, resume, whole.case), is_lift=True)

    def _shrink_bodies(self) -> bool:
        start, index = self.search.best, 0
        while index < len(found := self._bodies()):
            is_first_call = all(other.scope is not found[index].scope for other in found[:index])
            if found[index].parent and self._take(self._edited(index, _lift_everywhere)):
                continue
            if is_first_call:
                self._drop_outputs(index)
                for exact in (False, True):
                    if self._remove_inner_nodes(index, exact):
                        self._drop_outputs(index)
            index += 1
        return self.search.best is not start

    def _remove_inner_nodes(self, index: int, exact: bool) -> bool:
        start = self.search.best
        ops = [node.op_type for body in self._bodies()[index : index + 1] for node in body.scope.node]
        if ops in ([], ["Identity"]) or (exact and len(ops) == 1):
            return False
        values = self._values_inside(start, index)

        @functools.cache
        def holds(kept: frozenset[int]) -> bool:
            cut = functools.partial(bodies.remove_nodes, kept=kept, values=values, exact=exact)
            return self._take(self._edited(index, cut, start))

        if exact or not holds(frozenset()):
            minimize(range(len(ops)), lambda kept: holds(frozenset(kept)))
        return self.search.best is not start

    def _drop_outputs(self, index: int) -> None:
        for body in self._bodies()[index : index + 1]:
            for drop, edges in [(bodies.drop_output, body.owner.output), (bodies.drop_scanned, body.owner.input)]:
                for place in reversed(range(len(edges))):
                    self._take(self._edited(index, functools.partial(drop, place=place)))

    def _values_inside(self, case: Case, index: int) -> dict[str, Any]:
        """The values in a loop's first iteration or a function's first call. An untaken branch may fail to run."""
        editor = Editor(case)
        names = bodies.expose_edges(editor, bodies_of(editor.proto)[index])
        found = self._evaluated(editor) if names else None
        if names and found:
            return {name: found[1][outer] for name, outer in names.items() if outer in found[1]}
        found_bodies = bodies_of(protos.outline_of(case.model))
        body = found_bodies[index]
        if body.op != "If":
            return {}
        above = next((place for place, each in enumerate(found_bodies) if each is body.parent), None)
        outside = self.values if above is None else self._values_inside(case, above)
        return outside | {
            inner: outside.get(outer) for inner, outer in zip(body.results, body.owner.output, strict=False)
        }

    def _take_any(self, edits: Callable[[OnnxGraph], Iterable[tuple[Any, Edit]]]) -> bool:
        """`edits` gives each with a key that identifies it."""
        start, tried = self.search.best, set()

        def one() -> bool:
            for key, edit in edits(OnnxGraph(self.search.best, self.values)):
                if key not in tried:
                    tried.add(key)
                    self.search.check_time()
                    edit(editor := Editor(self.search.best))
                    if self._take(editor):
                        return True
            return False

        while one():
            pass
        return self.search.best is not start

    def _take(self, editor: Editor | None, is_lift: bool = False) -> bool:
        """Make the edited model the best if it still fails. It must be simpler too, unless the edit is a lift.

        The edit is undone if the oracles now disagree.
        """
        search, before = self.search, self._saved()
        if editor is None:
            return False
        bodies.prune(editor)
        if not is_lift and _complexity(editor.proto) >= _complexity(protos.outline_of(search.best.model)):
            return False
        search.progress(f"{search.nodes} nodes, rewriting, after {search.trials} trials")
        found = self._evaluated(editor)
        if not found or not (shown := search.attempt(found[0], must_be_valid=True)):
            return False
        search.best, search.nodes, self.values = shown, _complexity(editor.proto)[0], found[1]
        is_sound = False
        try:
            is_sound = not self._is_new(search.is_disputed, before.case) and (
                is_lift or not self._is_new(self._is_tied_to_one_size, before.case)
            )
        finally:
            if not is_sound:
                self._restore(before)
        return is_sound

    def _is_new(self, has_flaw: Callable[[Case], bool], before: Case) -> bool:
        return has_flaw(self.search.best) and not has_flaw(before)

    def _is_tied_to_one_size(self, case: Case) -> bool:
        """Whether it has symbolic sizes but runs with only one. A backend may reject that with the bug's message."""
        other = stretched(case)
        return other is not None and self.search.values_of(other) is None

    def _evaluated(self, editor: Editor | None) -> tuple[Case, dict[str, Any]] | None:
        """The edited case, with a golden and with types that match the golden; and the value of every edge."""
        if editor is None:
            return None
        self.search.check_time()
        bodies.prune(editor)
        graph, asked = editor.graph, editor.copy()
        asked.clear_types()
        set_outputs(asked.graph, [*outputs_of(graph), *made_by(graph.node)])
        values = self.search.values_of(asked.as_case())
        if values is None:
            return None
        arrays = {name: value for name, value in values.items() if isinstance(value, np.ndarray)}
        remove_where(graph.value_info, lambda each: each.name in arrays and not protos.fits(each, arrays[each.name]))
        editor.declare_outputs(values)
        return editor.as_case(values), values | editor.inputs

    def _saved(self) -> _Saved:
        return _Saved(self.search.best, self.search.nodes, self.search.failure, self.values)

    def _restore(self, saved: _Saved) -> None:
        self.search.best, self.search.nodes, self.search.failure, self.values = saved


def _size_edits(whole: OnnxGraph) -> Iterator[tuple[Any, Edit]]:
    return Arithmetic(whole).edits()


def _bridges(whole: OnnxGraph) -> Iterator[tuple[Any, Edit]]:
    """Join a node's neighbours directly, if it keeps the shape and dtype. To cut it out would also part those two."""
    graph = whole.graph
    made = {edge for node in graph.nodes for edge in node.makes}
    for node in graph.nodes:
        for old, new in itertools.product(node.makes, filter(made.__contains__, node.uses)):
            if old not in graph.outputs and bodies.is_alike(graph.values.get(old), graph.values.get(new)):
                yield (old, new), functools.partial(_bridge, old=old, new=new)


def _bridge(editor: Editor, old: str, new: str) -> None:
    redirect(editor.graph, {old: new})


def _lift_everywhere(editor: Editor, body: Body) -> bool:
    """A function is removed only when every call of it has been lifted."""
    calls = [each for each in bodies_of(editor.proto) if each.scope is body.scope]
    if not all(lifting.can_lift(editor, each) for each in calls):
        return False
    for each in reversed(calls):
        lifting.lift(editor, each)
    return True


def _complexity(proto: onnx.ModelProto) -> tuple[int, ...]:
    """The node count. Ties are broken by nodes other than Identity, then edges, then Shape nodes on inner edges."""
    nodes, inputs = list(protos.every_node(proto)), {value.name for value in proto.graph.input}
    return (
        len(nodes),
        sum(node.op_type != "Identity" for node in nodes),
        sum(len(node.input) + len(node.output) for node in nodes),
        sum(node.op_type == "Shape" and node.input[0] not in inputs for node in nodes),
    )
