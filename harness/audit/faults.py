"""Finding every fault of a wrong ONNX model, and naming the known ones.

The smallest part that fails is cut out, with true values fed in around it, and so is each repeat of it. That goes on
until the rest is right, or three parts are unexplained. The places that match a known bug are searched first. A part
counts only if the model is wrong with it alone left in, and if its wrong values reach an output.

A part that no bug explains is tried again with its shape arithmetic simplified and its needless nodes bridged, as
`reduce` does it. One that raises is also tried without its last nodes, which may only raise on the wrong answer of the
first.

To name a bug inside an `If`, a `Loop`, a `Scan` or a function, the body is lifted out. The node that holds the body
then counts as explained, so a second bug inside it shows only when the whole model is tried with the remedies.
"""

import contextlib
import time
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace

import numpy as np

from harness.audit.findings import Diagnosis, Fault
from harness.judge.compare import compare_value
from harness.judge.symptoms import loosened
from harness.known.bugs import Known, refusal_in
from harness.known.identify import Identity
from harness.known.operators import Operators, operators_of
from harness.known.patterns import Match, matches, overlap
from harness.models.onnx.graph import OnnxGraph
from harness.shrink.failing import FailingTarget
from harness.shrink.parts import NOT_CHECKED, Part, PartFinder, Unfinished
from harness.shrink.search import OutOfTime, Search

_MOST_UNKNOWN = 3
_SAME = 0.9


class FaultFinder:
    def __init__(
        self,
        search: Search,
        operators: Operators,
        places: Mapping[Known, list[Match]],
        identify: Callable[[FailingTarget], Identity],
    ) -> None:
        """`places`: where the pattern of each bug of this release is in the model."""
        self.search, self.operators, self.places, self.identify = search, operators, places, identify
        self.parts = PartFinder(search, OnnxGraph(search.best, search.truth.values))
        self._untried = [known for known, found in places.items() if found]

    def diagnose(self) -> Diagnosis:
        whole, parts, unfinished = self.search.failing, self.parts, None
        faults: list[Fault] = []
        rest: FailingTarget | None = whole
        try:
            while rest:
                if refusal := refusal_in(rest.trial, self.places):
                    raise Unfinished(f"the rest of the model was not checked, since {refusal.splitlines()[0]}")
                if sum(not fault.identity.known for fault in faults) == _MOST_UNKNOWN:
                    raise Unfinished("the rest of the model is wrong too, and was not searched")
                fault = self._named(part := self._next_part(rest))
                for smaller in (parts.simplified, parts.wrong_before):
                    if not fault.identity.known and (other := smaller(part)):
                        fault = named if (named := self._named(other)).identity.known else fault
                faults.append(self._cut_out(fault))
                rest = parts.run(parts.left)
        except Unfinished as reason:
            unfinished = str(reason)
        except OutOfTime:
            unfinished = "the time budget ran out before all the nodes that cause the failure were found"
        if whole.failure.outputs and any(not fault.part.failure.outputs for fault in faults):
            # The whole model ran to its end, so these parts raise or crash only because they were cut out.
            faults = [fault for fault in faults if fault.part.failure.outputs]
            unfinished = unfinished or NOT_CHECKED
        is_only = len(faults) == 1 and not unfinished  # the model is right without it
        faults = [fault for fault in faults if self._reaches_an_output(fault)]
        return Diagnosis([each for each in faults if is_only or self._fails_in_place(each)], unfinished)

    def _next_part(self, rest: FailingTarget) -> Part:
        def has_symptom(known: Known) -> bool:
            return any(map(known.fits, rest.trial.failures))

        # A wrong value inside a model can end as any symptom, and so can a wrong read of memory.
        likely = [known for known in self._untried if has_symptom(known) or known.is_wrong_answer or known.crashes]
        for known in sorted(likely, key=lambda each: (has_symptom(each), self.places[each][0].likeness), reverse=True):
            self.search.failing = replace(rest, symptoms=loosened(known.bug.symptoms))
            places = [match for match in self.places[known] if match.tops <= self.parts.left]
            starts = [places[:1], places] if len(places) > 1 else [places]
            part = next(filter(None, (self.parts.shrink(self._with_neighbours(each)) for each in starts)), None)
            if part:
                return part
            self._untried.remove(known)
        self.search.failing = rest
        return self.parts.next_fault(rest)

    def _with_neighbours(self, places: list[Match]) -> list[int]:
        """An optimizer's rewrite may need any node before or after the matched ones."""
        nodes, left = self.parts.whole.graph.nodes, self.parts.left
        own = {top for match in places for top in match.tops} & left
        used = {edge for top in own for edge in nodes[top].uses}
        made = {edge for top in own for edge in nodes[top].makes}
        near = {top for top in left if used.intersection(nodes[top].makes) or made.intersection(nodes[top].uses)}
        return sorted(own | near)

    def _named(self, part: Part) -> Fault:
        failing, tops = part.failing, part.tops
        identity = self.identify(part.lifted or failing)
        if part.lifted:  # its nodes are reported under the names that they have in the model
            own = [each for each in operators_of(part.lifted.case).all if each.names[0] in identity.nodes]
            there = overlap(own, operators_of(failing.case, only_taken=bool(failing.failure.outputs)))
            return Fault(failing, replace(identity, nodes=there.nodes) if there else identity, tops)
        # Half of a bug's pattern may fail by another bug, or in another pass, than all of it does.
        for known in list(identity.ruled_out)[:1]:
            places = [each for each in self.places[known] if each.tops.intersection(tops) and each.tops - set(tops)]
            wider = self._failure_of({*tops, *self._with_neighbours(places[:1])}) if places else None
            if wider and (other := self.identify(wider)).known is known and other.evidence:
                return Fault(wider, other, (*tops, *places[0].tops))
        wider = self._failure_of({*identity.wider.tops, *tops}) if identity.wider else None
        return Fault(wider or failing, identity, tops)

    def _failure_of(self, nodes: Collection[int]) -> FailingTarget | None:
        with contextlib.suppress(Unfinished):
            return self.parts.run(nodes)
        return None

    def _cut_out(self, fault: Fault) -> Fault:
        """With its repeats, as in each layer of a model. That saves a search and a run of the whole model for each."""
        parts, tops = self.parts, list(fault.tops)
        places = [fault.identity.nodes if fault.identity.known else operators_of(fault.part.case).names]
        parts.remove(tops)
        pattern = [operator for operator in self.operators.all if operator.tops[0] in tops and not operator.is_nested]
        for match in matches(pattern, self.operators):
            is_same = match.likeness >= _SAME and not match.differences and not any(o.is_nested for o in match.found)
            if is_same and match.tops <= parts.left and time.monotonic() < self.search.deadline:
                again = self._failure_of(match.tops)
                if again and fault.part.shows(again.trial):
                    parts.remove(match.tops)
                    tops += match.tops
                    places.append(match.nodes)
        return replace(fault, tops=tuple(tops), places=places)

    def _reaches_an_output(self, fault: Fault) -> bool:
        """A part may be wrong where the rest of the model does not look. Repeats are not tested, as they add up."""
        failure, graph = fault.part.failure, self.parts.whole.graph
        wrong = {name: failure.answer.get(name) for name in failure.outputs}
        is_tensors = all(isinstance(value, np.ndarray) for value in wrong.values())
        if len(fault.places) > 1 or not wrong or not is_tensors or wrong.keys() & graph.outputs:
            return True
        reached = self.search.splice(self.parts.whole, wrong)
        tolerance = fault.part.case.tolerance.on(fault.part.target)
        return reached is None or any(
            compare_value(name, graph.values[name], reached[name], tolerance) for name in reached.keys() & graph.outputs
        )

    def _fails_in_place(self, fault: Fault) -> bool:
        """A part may fail only because it was cut out, so it is put back among the nodes that are right."""
        with contextlib.suppress(Unfinished):
            return self.parts.run(self.parts.left | self.parts.with_dependants(fault.tops)) is not None
        return True
