"""Accounting for a wrong ONNX model: cut out one smallest failing part after another, until the rest is right."""

import contextlib
import copy
import functools
import time
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from harness.audit import bodies
from harness.case.types import ANSWER_KINDS, Call, Case, Step
from harness.execute import oracles
from harness.execute.trials import run_trial
from harness.judge.compare import compare_value
from harness.judge.failure import Failure
from harness.known.bugs import Known, refusal_in
from harness.known.identify import Identity
from harness.known.operators import Operators
from harness.known.patterns import Match, matches
from harness.minimize import minimize
from harness.models.onnx import rounding
from harness.models.onnx.graph import OnnxGraph
from harness.models.search import OutOfTime
from harness.shrink.failing import FailingTarget
from harness.shrink.holding import holding
from harness.text import counted

_MOST_UNKNOWN = 3
_SAME = 0.9
_NOT_CHECKED = "a part of the model could not be run by itself, so it was not checked"


@dataclass(frozen=True)
class Fault:
    part: FailingTarget
    identity: Identity
    tops: tuple[int, ...] = ()
    """Its nodes in the main graph. None are given where the model could not be cut."""
    repeats: tuple[Match, ...] = ()
    """Other places with the same nodes, as in each layer of a model, which fail in the same way."""


@dataclass(frozen=True)
class Account:
    faults: list[Fault] = field(default_factory=list)
    """Each makes the model wrong by itself."""
    rounding: list[FailingTarget] = field(default_factory=list)
    """Parts that differ only as much as an oracle does when the last bits of their floats change."""
    unfinished: str | None = None
    """Why something else may be wrong too."""


class _Unfinished(Exception):
    pass


@dataclass
class Accountant:
    failing: FailingTarget
    """The whole model, with one call."""
    oracle: Step
    values: dict[str, Any]
    """The oracle's, for every edge."""
    operators: Operators
    places: Mapping[Known, list[Match]]
    """Where to look first."""
    identify: Callable[[FailingTarget], Identity]
    deadline: float
    progress: Callable[[str], None]

    def __post_init__(self) -> None:
        self._uncut = self._whole = OnnxGraph(self.failing.case, self.values)
        self._left = set(range(len(self._whole.graph.nodes)))
        self._untried, self._trials = [known for known, found in self.places.items() if found], 0

    def account(self) -> Account:
        faults: list[Fault] = []
        noise: list[FailingTarget] = []
        # Rounding builds up along a model, so once it shows, true values are fed in ever more places.
        severings, unfinished = [rounding.amplifier_edges, rounding.data_edges], None
        rest: FailingTarget | None = self.failing
        try:
            while rest:
                if refusal := refusal_in(rest.trial, self.places):
                    raise _Unfinished(f"the rest of the model was not checked, since {refusal.splitlines()[0]}")
                if sum(not fault.identity.known for fault in faults) == _MOST_UNKNOWN:
                    raise _Unfinished("the rest of the model is wrong too, and was not searched")
                tops, part, is_noise = self._smallest(rest)
                noise += [part] * is_noise
                if not is_noise:
                    faults.append(self._cut(self._fault(part, tops)))
                elif severings:
                    self._sever(severings.pop(0)(self._uncut))
                else:
                    self._left -= self._with_dependants(tops)
                rest = self._failing(self._left)
        except _Unfinished as reason:
            unfinished = str(reason)
        except OutOfTime:
            unfinished = "the time budget ran out before all of the failure was placed"
        if self.failing.failure.outputs and any(not fault.part.failure.outputs for fault in faults):
            # The whole model ran to its end, so only the cut made these stop.
            faults = [fault for fault in faults if fault.part.failure.outputs]
            unfinished = unfinished or _NOT_CHECKED
        is_alone = len(faults) == 1 and not (noise or unfinished)  # with it the model is wrong, and without it right
        return Account([fault for fault in faults if self._is_guilty(fault, is_alone)], noise, unfinished)

    def _fault(self, part: FailingTarget, tops: tuple[int, ...]) -> Fault:
        """Half of a bug's pattern may fail by another bug, or by another pass, than all of it does."""
        if alone := bodies.lifted(part, self.oracle, self._whole.graph.values, self.deadline):
            return Fault(part, bodies.identify_inside(part, alone, self.identify), tops)
        identity = self.identify(part)
        for known in list(identity.ruled_out)[:1]:
            places = [each for each in self.places[known] if each.tops.intersection(tops) and each.tops - set(tops)]
            nodes = tuple(sorted({*tops, *self._around(places[:1])})) if places else ()
            if (wider := self._shown(nodes)) and (other := self.identify(wider)).known is known and other.evidence:
                return Fault(wider, other, tuple(sorted({*tops, *places[0].tops})))
        wider = self._shown({*identity.wider.tops, *tops}) if identity.wider else None
        return Fault(wider or part, identity, tops)

    def _shown(self, nodes: Collection[int]) -> FailingTarget | None:
        with contextlib.suppress(_Unfinished):
            return self._failing(nodes)
        return None

    def _cut(self, fault: Fault) -> Fault:
        self._left -= self._with_dependants(fault.tops)
        return replace(fault, repeats=tuple(self._cut_repeats(fault.part, fault.tops)))

    def _cut_repeats(self, part: FailingTarget, first: tuple[int, ...]) -> Iterator[Match]:
        """That spares a search and a run of the whole model for each."""
        pattern = [operator for operator in self.operators.all if operator.tops[0] in first and not operator.is_nested]
        for match in matches(pattern, self.operators):
            tops = match.tops
            is_same = match.likeness >= _SAME and not match.differences and not any(o.is_nested for o in match.found)
            if is_same and tops <= self._left and time.monotonic() < self.deadline:
                again = self._part(tops)
                if again and part.shows(part.run(again)):
                    self._left -= self._with_dependants(tops)
                    yield match

    def _sever(self, edges: list[str]) -> None:
        if (severed := self._uncut.severed(edges)) is None:
            raise _Unfinished("the model amplifies rounding, and could not be compared without it")
        self._whole = OnnxGraph(severed, self.values)

    def _part(self, nodes: Collection[int]) -> Case | None:
        return self._whole.part(self._whole.graph.closed(nodes))

    def _failing(self, nodes: Collection[int]) -> FailingTarget | None:
        """None if those nodes are right."""
        if not nodes:
            return None
        part = self._part(nodes)
        trial = self.failing.run(part) if part else None
        if not (part and trial and trial.ran):
            raise _Unfinished(_NOT_CHECKED)
        return (
            None
            if trial.passed
            else holding(self.failing.executor, part, self.failing.target, self.failing.pins, trial)
        )

    def _smallest(self, rest: FailingTarget) -> tuple[tuple[int, ...], FailingTarget, bool]:
        """Its nodes, the part, and whether that is only rounding."""
        for known in sorted(self._untried, key=lambda known: self._promise(known, rest), reverse=True):
            if self._promise(known, rest)[0]:
                places = [match for match in self.places[known] if match.tops <= self._left]
                starts = [places[:1], places] if len(places) > 1 else [places]
                found = next(filter(None, (self._shrunk(self._around(each), known.fits) for each in starts)), None)
                if found and not self._is_rounding(found[1]):
                    return *found, False
                self._untried.remove(known)

        def is_alike(failure: Failure) -> bool:
            return rest.shows(replace(rest.trial, failures=(failure,)))

        left = sorted(self._left)
        cones = [self._whole.graph.cone(left, edge) for edge in rest.failure.outputs[:1]]
        found = next(filter(None, (self._shrunk(start, is_alike) for start in [*cones, left])), None)
        if not found:
            raise _Unfinished("the failure does not come back when the model is cut, or not every time")
        return *found, self._is_rounding(found[1])

    def _promise(self, known: Known, rest: FailingTarget) -> tuple[int, float]:
        """A wrong answer inside a model can end as any symptom."""
        fits = any(map(known.fits, rest.trial.failures))
        return 2 if fits else int(known.is_wrong_answer), self.places[known][0].likeness

    def _around(self, places: list[Match]) -> list[int]:
        """The matched nodes and their neighbours, since a rewrite may need any node before or after it."""
        nodes = self._whole.graph.nodes
        own = {top for match in places for top in match.tops} & self._left
        used, made = ({edge for top in own for edge in getattr(nodes[top], end)} for end in ("uses", "makes"))
        near = {top for top in self._left if used.intersection(nodes[top].makes) or made.intersection(nodes[top].uses)}
        return sorted(own | near)

    def _shrunk(
        self, start: list[int], counts: Callable[[Failure], bool]
    ) -> tuple[tuple[int, ...], FailingTarget] | None:
        failing, screen = self.failing, self.failing.executor.screening()

        @functools.cache
        def holds(nodes: tuple[int, ...]) -> bool:
            if time.monotonic() > self.deadline:
                raise OutOfTime
            self._trials += 1
            self.progress(f"placing the failure: {counted(len(nodes), 'node')}, trial {self._trials}")
            part = self._part(nodes)
            return part is not None and any(map(counts, run_trial(screen, part, failing.target, failing.pins).failures))

        if not start or not holds(tuple(start)):
            return None
        kept = self._whole.graph.closed(minimize(start, lambda nodes: holds(tuple(nodes))))
        part = self._failing(kept)  # in a process of its own
        if not part or not any(map(counts, part.trial.failures)):
            failing.executor.distrust_shared()
            return None
        return tuple(kept), part

    def _is_rounding(self, part: FailingTarget) -> bool:
        noisy = rounding.disturbed(part.case, self._whole.graph.values) if part.failure.kind == "value" else None
        return noisy is not None and rounding.explains(part.case, part.failure, self._ask(noisy).outputs)

    def _ask(self, case: Case) -> oracles.OracleRun:
        return oracles.ask(self.failing.executor, case, self.oracle)

    def _with_dependants(self, tops: Collection[int]) -> set[int]:
        """What cannot be fed in as a tensor would bring its maker back."""
        graph, gone, lost = self._whole.graph, set(tops), set[str]()
        for index, node in enumerate(graph.nodes):
            if index in gone or lost.intersection(node.uses):
                gone.add(index)
                lost.update(edge for edge in node.makes if not isinstance(graph.values.get(edge), np.ndarray))
        return gone

    def _is_guilty(self, fault: Fault, is_alone: bool) -> bool:
        """A part can fail only because it was cut out, or be wrong where the rest of the model does not look."""
        is_answer = fault.part.failure.kind in ANSWER_KINDS
        if is_answer and not fault.repeats and not any(self._changed_outputs(fault.part.failure)):
            return False
        tops = {*fault.tops, *(top for match in fault.repeats for top in match.tops)}
        try:
            return is_alone or self._failing(self._left | self._with_dependants(tops)) is not None
        except _Unfinished:
            return True

    def _changed_outputs(self, failure: Failure) -> Iterator[bool]:
        """With a part's wrong values put in, and the rest run by the oracle."""
        graph, tolerance = self._uncut.graph, self.failing.case.tolerance.on(self.failing.target)
        wrong = {name: failure.answer.get(name) for name in failure.outputs}
        yield any(name in graph.outputs or not isinstance(value, np.ndarray) for name, value in wrong.items())
        spliced, later = copy.copy(self._uncut), graph.after(wrong)
        spliced.graph = replace(graph, values=graph.values | wrong)
        rest = spliced.part(graph.closed(later)) if later else None
        answer = self._ask(replace(rest, calls=(Call(rest.calls[0].inputs),))) if rest else None
        yield bool(later) and (answer is None or answer.refusal is not None)
        for name, value in ((answer.outputs[0] or {}) if answer else {}).items():
            yield name in graph.outputs and bool(compare_value(name, graph.values[name], value, tolerance))
