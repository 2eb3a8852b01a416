"""The search for a smaller model that still fails. Each kind of model says what to try, and a judge runs it."""

import copy
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any, Protocol

import numpy as np

from harness.case.types import Call, Case, Step
from harness.errors import HarnessError
from harness.judge.answers import distance
from harness.judge.failure import Failure
from harness.judge.outcomes import Trial
from harness.minimize import minimize
from harness.models.graphs import Reducible


class OutOfTime(Exception):
    pass


class NoSingleFault(HarnessError):
    """The mismatch is rounding that the model amplifies. The message is the evidence."""


class Judge(Protocol):
    """`harness.shrink.judge` implements and explains it."""

    oracle: Step
    failure: Failure
    trials: int
    deadline: float

    def check_time(self) -> None: ...
    def attempt(self, case: Case, must_be_valid: bool = False) -> Case | None: ...
    def run(self, case: Case) -> Trial: ...
    def shows(self, trial: Trial) -> bool: ...
    def true_outputs(self, case: Case) -> list[dict[str, Any] | None]: ...
    def values_of(self, case: Case) -> dict[str, Any] | None: ...
    def varies(self) -> bool: ...
    def is_disputed(self, case: Case) -> bool: ...
    def task(self, case: Case, oracle: Step, name: str) -> Any: ...


@dataclass
class Search:
    judge: Judge
    best: Case
    """The smallest so far, with its golden."""
    progress: Callable[[str], None]
    nodes_before: int | None = None
    nodes: int = 0

    def begin(self, whole: Reducible) -> None:
        self.nodes_before = self.nodes = whole.size(self.best, list(range(len(whole.graph.nodes))))

    def remove_nodes_and_keep_the_answer(self, whole: Reducible, is_noise: Callable[[], bool] = lambda: False) -> None:
        """A cut can show a second bug, which has no share in the model's wrong answer. Then the search starts again.

        Asking that of every cut would cost an oracle's run of the rest of the model, so the first search does not.
        """
        start, everything = (self.best, self.nodes, self.judge.failure), list(range(len(whole.graph.nodes)))
        wrong = _wrong_edges(whole, everything, self.judge.failure)

        def has_a_share(kept: list[int]) -> bool:
            return _leads_towards(wrong, whole, _wrong_edges(whole, kept, self.judge.failure), self.judge)

        kept = self.remove_nodes(whole)
        if wrong and kept != everything and not (has_a_share(kept) or is_noise() or self.judge.varies()):
            self.best, self.nodes, self.judge.failure = start
            self.remove_nodes(whole, has_a_share)

    def remove_nodes(self, whole: Reducible, counts: Callable[[list[int]], bool] = lambda _: True) -> list[int]:
        """Returns those that are left."""
        answers: dict[tuple[int, ...], bool] = {}
        left = list(range(len(whole.graph.nodes)))

        def holds(chosen: list[int]) -> bool:
            nonlocal left
            kept = tuple(whole.graph.closed(set(chosen)))
            if kept not in answers:
                part, before = whole.part(list(kept)), self.judge.failure
                shown = part and self.judge.attempt(part)
                answers[kept] = shown is not None and counts(list(kept))
                if shown and answers[kept]:
                    self.best, self.nodes, left = shown, whole.size(shown, list(kept)), list(kept)
                else:
                    self.judge.failure = before
                self.progress(f"{self.nodes} nodes after {self.judge.trials} trials")
            return answers[kept]

        graph, kept = whole.graph, left
        while kept:
            kept = minimize(kept, holds)
            # A branch may be unable to go node by node, since what is left of it trips the target in another way.
            cones = sorted((graph.cone(kept, edge) for edge in graph.edges(kept)[1]), key=len)
            kept = next((cone for cone in cones if len(cone) < len(kept) and holds(cone)), [])
        return left

    def first(self, candidates: Iterable[Case], must_be_valid: bool = False) -> bool:
        """Take the first candidate that still fails, if one does."""
        for candidate in candidates:
            self.progress(f"{self.nodes} nodes, shrinking, after {self.judge.trials} trials")
            if shown := self.judge.attempt(candidate, must_be_valid):
                self.best = shown
                return True
        return False

    def repeat(self, edits: Callable[[Case], Iterable[Case]], must_be_valid: bool = False) -> bool:
        changed = False
        while self.first(edits(self.best), must_be_valid):
            changed = True
        return changed


def _wrong_edges(whole: Reducible, kept: list[int], failure: Failure) -> dict[str, Any]:
    wrong = {name: failure.answer.get(name) for name in failure.outputs}
    return whole.by_edge(kept, {name: value for name, value in wrong.items() if isinstance(value, np.ndarray)})


def _leads_towards(answer: dict[str, Any], whole: Reducible, wrong: dict[str, Any], judge: Judge) -> bool:
    """Whether the model, with a part's wrong values put in and all else right, comes nearer to its wrong answer.

    Nearer, and not equal: one bug can strike in many layers, and a part holds one of them.
    """
    spliced, later = copy.copy(whole), whole.graph.after(wrong)
    spliced.graph = replace(whole.graph, values=whole.graph.values | wrong)
    reached = dict(wrong)
    if any(name in answer for index in later for name in whole.graph.nodes[index].makes):
        rest = spliced.part(later)
        outputs = judge.true_outputs(replace(rest, calls=(Call(rest.calls[0].inputs),))) if rest else []
        if not (outputs and outputs[0]):
            return True  # it cannot be told
        reached |= whole.by_edge(later, outputs[0])
    true = whole.graph.values
    return any(distance(reached[n], answer[n]) < distance(true[n], answer[n]) for n in answer if n in reached)
