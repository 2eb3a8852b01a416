"""The nodes that add the most error or time.

Both models are cut at every edge that they share, and each piece is given the true values of its inputs. Cutting stops
fusions, so the pieces are held against the whole at the end.
"""

import math
import statistics
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from harness.case import dtypes
from harness.case.types import Case
from harness.compare.outputs import under_the_same_names
from harness.compare.sides import Ran
from harness.errors import HarnessError
from harness.execute import oracles
from harness.execute.costs import seconds_in_turns
from harness.models.kinds import kind_of
from harness.models.onnx.editor import Editor
from harness.models.onnx.graph import OnnxGraph, exposing_everything
from harness.models.onnx.layers import likeness_key, with_errors, with_rounded_edges
from harness.results import Layer
from harness.wire.values import dtype_name

_FOLLOWED, _MOST_BYTES = 64, 2**29
"""So many of the largest errors are followed to the outputs."""
_TIMED_AGAIN, _ROUNDS = 6, 3
_MOST_SIZES = 8


@dataclass(frozen=True)
class Ranking:
    layers: list[Layer]
    explained: float | None
    """The share of the whole model's change that these layers give together."""


class Pieces:
    def __init__(self, base: Ran, other: Ran, call: int) -> None:
        self._sides, self._call = (base, other), call
        cases = [Editor(each.side.case, call).as_case() for each in self._sides]
        is_same = base.side.case.model is other.side.case.model
        cases = cases if is_same else list(map(with_rounded_edges, cases))
        self._true = self._values(exposing_everything(cases[0]))[0]
        own = self._true if is_same else self._values(exposing_everything(cases[1]))[0]
        self._base = OnnxGraph(cases[0], self._true)
        self.nodes = len(self._base.graph.nodes)
        self._edges = [name for name in self._true if name in self._base.variable and self._is_shared(name, own)]
        fed = {name: self._true[name].astype(own[name].dtype, copy=False) for name in self._edges}
        self._wholes = self._base, self._base if is_same else OnnxGraph(cases[1], own | fed)
        self._makers = {name: at for at, node in enumerate(self._base.graph.nodes) for name in node.makes}
        self._edges = [name for name in self._edges if name in self._makers and name in self._wholes[1].variable]
        if not self._edges:
            raise HarnessError("the two models have no edge of the same name and shape")

    def _values(self, case: Case) -> list[dict[str, Any]]:
        executor, runs = self._sides[0].side.executor, []
        for oracle in reversed(kind_of(case.model).oracles):
            runs.append(run := oracles.ask(executor, case, oracle))
            if run.refusal is None:
                return [each or {} for each in run.outputs]
        raise HarnessError(f"no oracle gives the model's inner values: {runs[0].refusal}")

    def _is_shared(self, name: str, own: dict[str, Any]) -> bool:
        """A few integers are taken for sizes, which many backends must know before the model runs."""
        old, new = self._true[name], own.get(name)
        if not (isinstance(old, np.ndarray) and isinstance(new, np.ndarray)) or old.dtype.kind in "Oc":
            return False
        is_float = all(dtypes.is_inexact(dtype_name(each)) for each in (old, new))
        is_data = is_float or old.size > _MOST_SIZES or name in self._base.graph.outputs
        return old.shape == new.shape and is_data and (is_float or old.dtype == new.dtype)

    def _layer(self, kind: str, edge: str, adds: float) -> Layer:
        node = self._base.proto.graph.node[place := self._makers[edge]]
        return Layer(node.name or edge, node.op_type, place, kind, adds)

    def by_error(self) -> Ranking:
        """A layer's own error is put into the base model, to see how much of it reaches the outputs."""
        olds, news = (self._severed(ran, whole) for ran, whole in zip(self._sides, self._wholes, strict=True))
        own = {name: _error([olds[name]], [news[name]]) for name in self._edges if name in olds and name in news}
        order = [name for name in sorted(own, key=own.__getitem__, reverse=True) if own[name]]
        errors, room = {}, _MOST_BYTES
        for name in [name for name in order if np.shape(olds[name]) == np.shape(news[name])][:_FOLLOWED]:
            if (room := room - 4 * olds[name].size) >= 0:
                errors[name] = np.asarray(_difference(olds[name], news[name]), np.float32)
        added = with_errors(self._base.case, self._true, errors) if errors else None
        try:
            plain, together, *each = self._values(added) if added else ({}, {})
        except HarnessError:  # such as an index that the error has put out of range
            plain, together, each = {}, {}, []
        if not each:
            return Ranking([self._layer("error", name, _bounded(own[name])) for name in order], None if order else 0)
        reached = {name: _error(plain.values(), one.values()) for name, one in zip(errors, each, strict=True)}
        reached |= {name: own[name] for name in order if math.isinf(own[name])}
        base, other = ([ran.trial.answers[self._call]] for ran in self._sides)
        whole = _error(base[0].values(), map(under_the_same_names(base, other)[0].get, base[0]))
        layers = [self._layer("error", name, _bounded(error)) for name, error in reached.items() if error]
        share = _bounded(_error(plain.values(), together.values())) / _bounded(whole) if whole else None
        return Ranking(sorted(layers, key=lambda layer: -layer.adds), share)

    def _severed(self, ran: Ran, whole: OnnxGraph) -> dict[str, Any]:
        case = whole.severed(dict.fromkeys(self._edges))
        again = case and ran.contender.run(ran.side.executor, case)
        if not (again and again.has_outputs):
            cause = again.trial.summary.splitlines()[0] if again else "an output has no known type"
            raise HarnessError(f"{ran.label} does not run the model with its edges exposed: {cause}")
        return again.trial.answers[0]

    def by_time(self, progress: Callable[[str], None]) -> Ranking:
        """Each kind of piece is timed once, and the few that add the most several times more."""
        groups: dict[object, list[str]] = {}
        pieces = {name: [self._piece(whole, name) for whole in self._wholes] for name in self._edges}
        for name in {self._makers[name]: name for name in self._edges}.values():
            groups.setdefault(tuple(map(likeness_key, self._wholes, pieces[name])), []).append(name)
        kinds, added = {names[0]: names for names in groups.values()}, dict[str, float]()

        def time(name: str, rounds: int) -> None:
            parts = [whole.part(kept) for whole, kept in zip(self._wholes, pieces[name], strict=True)]
            try:
                old, new = self._seconds(parts, rounds)
                added[name] = new - old
            except HarnessError:  # it then is missing from what is explained
                added.pop(name, None)

        for done, name in enumerate(kinds):
            progress(f"timing layer {done + 1} of {len(kinds)}")
            time(name, 1)
        again: set[str] = set()
        while top := set(sorted(added, key=lambda n: -abs(added[n]) * len(kinds[n]))[:_TIMED_AGAIN]) - again:
            for name in top:
                time(name, _ROUNDS)
            again |= top
        old, new = self._seconds([whole.case for whole in self._wholes], _ROUNDS)
        layers = [self._layer("time", name, added[first] / old) for first in added for name in kinds[first]]
        share = sum(layer.adds for layer in layers) * old / (new - old) if new > old else None
        return Ranking(sorted(layers, key=lambda layer: -layer.adds), share)

    def _piece(self, whole: OnnxGraph, edge: str) -> list[int]:
        """The nodes that make the edge from the shared edges before it."""
        kept, needed, cut = [], {edge}, set(self._edges)
        for index in reversed(range(len(whole.graph.nodes))):
            if needed.intersection((node := whole.graph.nodes[index]).makes):
                kept.append(index)
                needed.update(name for name in node.uses if name not in cut)
        return kept[::-1]

    def _seconds(self, cases: list[Case | None], rounds: int) -> tuple[float, float]:
        if not all(cases):
            raise HarnessError("the piece cannot be cut out")
        sides = [replace(ran.side, case=case) for ran, case in zip(self._sides, cases, strict=True) if case]
        old, new = map(statistics.median, seconds_in_turns(sides, rounds, shares=rounds == 1))
        return old, new


def _difference(old: Any, new: Any) -> Any:
    old, new = (dtypes.widen(each).astype(np.float64) for each in (old, new))
    with np.errstate(invalid="ignore"):
        return np.where((old == new) | (np.isnan(old) & np.isnan(new)), 0, new - old)


def _error(olds: Iterable[Any], news: Iterable[Any]) -> float:
    """The root of the mean square, as a share of the base's own, for the output in which that is largest."""
    found = [0.0]
    for old, new in zip(olds, news, strict=True):
        if not isinstance(old, np.ndarray) or old.dtype.kind in "Oc":
            continue
        if not isinstance(new, np.ndarray) or new.shape != old.shape:
            return math.inf
        with np.errstate(over="ignore"):
            noise, size = np.linalg.norm(_difference(old, new)), dtypes.widen(old).astype(np.float64)
            found.append(
                float(noise / (np.linalg.norm(size[np.isfinite(size)]) or 1)) if np.isfinite(noise) else math.inf
            )
    return max(found)


def _bounded(error: float) -> float:
    """JSON has no infinity."""
    return min(error, 1e30)
