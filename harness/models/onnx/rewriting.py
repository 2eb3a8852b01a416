"""The reductions that rewrite a model, where removing nodes from its graph gets no further."""

import functools
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import onnx

from harness.case.types import Case
from harness.judge.failure import Failure
from harness.minimize import minimize
from harness.models.onnx import bodies, lifting, protos, rounding
from harness.models.onnx.drafts import Body, Draft
from harness.models.onnx.edits import as_case, copy_of, refill, value_info
from harness.models.onnx.graph import OnnxGraph
from harness.models.onnx.sizes import Arithmetic, stretched
from harness.models.search import Search

_MOST_ROUNDS = 1024


class _Saved(NamedTuple):
    case: Case
    nodes: int
    failure: Failure
    values: dict[str, Any]


@dataclass
class Rewriter:
    """Each edit is made on a new draft, so a body is known by its place among them. An edit may move or remove it."""

    search: Search
    values: dict[str, Any]
    """The oracle's, for the edges of `search.best`."""

    def remove_nodes(self) -> None:
        self.search.remove_nodes_and_keep_the_answer(OnnxGraph(self.search.best, self.values), self.is_rounding)

    def is_rounding(self) -> bool:
        case, judge = self.search.best, self.search.judge
        noisy = rounding.disturbed(case, self.values) if judge.failure.kind == "value" else None
        return noisy is not None and rounding.explains(case, judge.failure, judge.true_outputs(noisy))

    def lift(self) -> None:
        """Take bodies out of their holders while the bug survives it. Inlining may add nodes on the way to fewer."""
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
        """Work inside bodies and on shape arithmetic, until neither gains."""
        while self._shrink_bodies() | self._rewrite_sizes():
            before = self._saved()
            try:
                self.remove_nodes()
                self.lift()
            finally:
                if self.search.best is not before.case and self.is_rounding():
                    self._restore(before)

    def _bodies(self) -> list[Body]:
        return Draft(self.search.best).bodies()

    def _edited(self, index: int, edit: Callable[[Draft, Body], Any], case: Case | None = None) -> Draft | None:
        draft = Draft(case or self.search.best)
        found = draft.bodies()
        return None if index >= len(found) or edit(draft, found[index]) is False else draft

    def _lift_one(self, index: int) -> bool:
        draft = Draft(self.search.best)
        body = next(iter(draft.bodies()[index:]), None)
        if body is None or body.parent or not lifting.can_lift(draft, body):
            return False
        if body.op == "If" and self.search.judge.failure.outputs and not self._is_taken(body):
            return False
        if self._take(self._edited(index, lifting.lift), is_lift=True):
            return True
        return body.op in ("Loop", "Scan") and self._lift_a_later_round(index)

    def _is_taken(self, branch: Body) -> bool:
        chosen = OnnxGraph(self.search.best, self.values).value(branch.holder.input[0])
        name = "then_branch" if np.all(chosen) else "else_branch"
        return any(each.name == name and each.g is branch.scope for each in branch.holder.attribute)

    def _lift_a_later_round(self, index: int) -> bool:
        """Find the first round that fails. If that cannot stand alone, the loop at least ends there."""
        whole, body = OnnxGraph(self.search.best, self.values), self._bodies()[index]
        given = {name: whole.value(name) for name in body.holder.input if name}
        most = lifting.most_rounds(body, given)

        def shortened(rounds: int) -> Draft | None:
            return self._edited(index, lambda draft, body: lifting.shorten(draft, body, rounds, given), whole.case)

        too_few, enough, limit = 0, 1, min(_MOST_ROUNDS, _MOST_ROUNDS if most is None else most)
        while enough < limit and not self._take(shortened(enough), is_lift=True):
            too_few, enough = enough, min(2 * enough, limit)
        if self.search.best is whole.case and limit != most:
            return False
        while enough - too_few > 1:
            middle = (too_few + enough) // 2
            too_few, enough = (too_few, middle) if self._take(shortened(middle), is_lift=True) else (middle, enough)
        if not too_few or not (earlier := self._evaluated(shortened(too_few))):
            return False
        states = [earlier[1].get(name) for name in body.holder.output[: len(body.states)]]

        def resume(draft: Draft, body: Body) -> None:
            for place, value in zip(body.states, states, strict=True):
                body.holder.input[place] = draft.input(value)
            lifting.lift(draft, body, too_few)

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
            for drop, edges in [(bodies.drop_output, body.holder.output), (bodies.drop_scanned, body.holder.input)]:
                for place in reversed(range(len(edges))):
                    self._take(self._edited(index, functools.partial(drop, place=place)))

    def _values_inside(self, case: Case, index: int) -> dict[str, Any]:
        """In a loop's first round and a function's first call. A branch that is not taken may have none to give."""
        draft = Draft(case)
        body = draft.bodies()[index]
        names = bodies.bring_to_light(draft, body)
        found = self._evaluated(draft) if names else None
        if names and found:
            return {name: found[1][outer] for name, outer in names.items() if outer in found[1]}
        found_bodies = Draft(case).bodies()
        body = found_bodies[index]
        if body.op != "If":
            return {}
        above = next((place for place, each in enumerate(found_bodies) if each is body.parent), None)
        outside = self.values if above is None else self._values_inside(case, above)
        return outside | {
            inner: outside.get(outer) for inner, outer in zip(body.results, body.holder.output, strict=False)
        }

    def _rewrite_sizes(self) -> bool:
        start, tried = self.search.best, set()

        def one() -> bool:
            for key, edit in Arithmetic(OnnxGraph(self.search.best, self.values)).edits():
                if key not in tried:
                    tried.add(key)
                    self.search.judge.check_time()
                    edit(draft := Draft(self.search.best))
                    if self._take(draft):
                        return True
            return False

        while one():
            pass
        return self.search.best is not start

    def _take(self, draft: Draft | None, is_lift: bool = False) -> bool:
        """Make it the best if it still fails. Unless it is a lift, which changes no value, it must be simpler too.

        A rewrite can also reach a corner where the oracle is wrong, or where the difference is only rounding.
        """
        search, before = self.search, self._saved()
        if draft is None:
            return False
        draft.close()
        if not is_lift and _weight(draft.proto) >= _weight(protos.outline_of(search.best.model)):
            return False
        search.progress(f"{search.nodes} nodes, rewriting, after {search.judge.trials} trials")
        found = self._evaluated(draft)
        if not found or not (shown := search.judge.attempt(found[0], must_be_valid=True)):
            return False
        search.best, search.nodes, self.values = shown, _weight(draft.proto)[0], found[1]
        is_sound = False
        try:
            is_sound = not self._is_new(search.judge.is_disputed, before.case) and (
                is_lift or not (self._is_new(self._is_tied_to_one_size, before.case) or self.is_rounding())
            )
        finally:
            if not is_sound:
                self._restore(before)
        return is_sound

    def _is_new(self, has_flaw: Callable[[Case], bool], before: Case) -> bool:
        return has_flaw(self.search.best) and not has_flaw(before)

    def _is_tied_to_one_size(self, case: Case) -> bool:
        """It declares sizes that it cannot take. A backend may reject that in the bug's words, and be right."""
        other = stretched(case)
        return other is not None and self.search.judge.values_of(other) is None

    def _evaluated(self, draft: Draft | None) -> tuple[Case, dict[str, Any]] | None:
        """The draft as a case, with its golden and with types that agree with it, and the value of every edge."""
        if draft is None:
            return None
        self.search.judge.check_time()
        draft.close()
        graph, asked = draft.proto.graph, copy_of(draft.proto)
        edges = [*(value.name for value in graph.output), *(name for node in graph.node for name in node.output)]
        refill(asked.graph.output, (onnx.ValueInfoProto(name=name) for name in dict.fromkeys(edges) if name))
        del asked.graph.value_info[:]
        values = self.search.judge.values_of(as_case(draft.case, asked, draft.inputs, None, draft.held))
        if values is None:
            return None
        inputs = protos.signature_of(draft.proto).inputs.values()
        is_static = all(isinstance(size, int) for kind in inputs for size in kind.shape or ())
        refill(graph.value_info, (each for each in graph.value_info if _fits(each, values.get(each.name))))
        for output in graph.output:
            if not _fits(output, value := values[output.name]):
                output.CopyFrom(value_info(output.name, value, None if is_static else [None] * value.ndim))
        expect = {output.name: values[output.name] for output in graph.output}
        return as_case(draft.case, draft.proto, draft.inputs, expect, draft.held), values | draft.inputs

    def _saved(self) -> _Saved:
        return _Saved(self.search.best, self.search.nodes, self.search.judge.failure, self.values)

    def _restore(self, saved: _Saved) -> None:
        self.search.best, self.search.nodes, self.search.judge.failure, self.values = saved


def _lift_everywhere(draft: Draft, body: Body) -> bool:
    """A function only goes once its last call has."""
    calls = [each for each in draft.bodies() if each.scope is body.scope]
    if not all(lifting.can_lift(draft, each) for each in calls):
        return False
    for each in reversed(calls):
        lifting.lift(draft, each)
    return True


def _weight(proto: onnx.ModelProto) -> tuple[int, ...]:
    """Its nodes, and to choose between as many: those that do something, their edges, and sizes of inner edges."""
    nodes, inputs = list(protos.every_node(proto)), {value.name for value in proto.graph.input}
    return (
        len(nodes),
        sum(node.op_type != "Identity" for node in nodes),
        sum(len(node.input) + len(node.output) for node in nodes),
        sum(node.op_type == "Shape" and node.input[0] not in inputs for node in nodes),
    )


def _fits(declared: onnx.ValueInfoProto, value: Any) -> bool:
    if not isinstance(value, np.ndarray):
        return True
    true = protos.declared(value_info("", value).type)
    return protos.declared(declared.type).misfit(true.dtype, value.shape) is None and declared.HasField("type")
