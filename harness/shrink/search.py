"""The search for a smaller model that still fails. `reduce`, `audit` and `hunt` all use it.

A candidate counts if it fails with the symptom of `Search.failing`, against a golden from one oracle. Nodes are removed
by delta debugging, and each edge that is cut is fed its true value. Candidates may share a worker process, so the
caller runs the final model again in a new one.

Cutting a model can bring out a second bug, which has no share in the whole model's wrong answer. To notice that, the
smallest part's wrong values are put back into the rest of the model, which the oracle runs. If the outputs come no
nearer to the whole model's wrong answer, the search starts again, and asks the same of every cut. This cannot be done
for an answer that varies from run to run. Where two bugs both have a share, the search may end on either.
"""

import copy
import functools
import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

import numpy as np

from harness.case.types import Call, Case, Declared, Step
from harness.execute import oracles
from harness.judge.answers import distance
from harness.judge.failure import Failure
from harness.minimize import minimize
from harness.models.graphs import Reducible
from harness.models.kinds import kind_of
from harness.shrink.costly import holding_to
from harness.shrink.failing import FailingTarget
from harness.shrink.symptoms import exact_symptoms

_SLOWDOWN = 3  # how much longer than the whole model a rewritten one may take
_PAST_THE_TIMEOUT = 1.5  # or the search would end on a model that only just misses it, and may meet it when run again


class OutOfTime(Exception):
    pass


class Search:
    def __init__(
        self,
        failing: FailingTarget,
        truth: oracles.TrueValues,
        deadline: float,
        progress: Callable[[str], None],
        shares: bool = True,
        is_strict: bool = False,
    ) -> None:
        """The failing case has one target. `shares`: candidates may share a process."""
        self.failing, self.truth, self.deadline, self.progress = failing, truth, deadline, progress
        self._executor = failing.executor.screening() if shares else failing.executor
        self.is_strict = is_strict
        """Each candidate is tested for rounding. That costs more runs, so a search does without at first."""
        self.best, self.failure = failing.case, failing.failure
        """The smallest case so far, with its golden, and how it fails."""
        self.nodes = self.nodes_before = self.trials = 0
        self.is_sound: Callable[[Case], bool] = lambda _: True
        """A last test of each candidate that shows the symptom."""
        self.unreduced: str | None = None
        """Why the model is left as it was."""

    def begin(self, whole: Reducible) -> None:
        self.nodes_before = self.nodes = whole.size(self.best, list(range(len(whole.graph.nodes))))

    def remove_nodes_and_keep_the_answer(self, whole: Reducible) -> list[int]:
        """The first search checks only its result for a share in the answer, since each check costs an oracle's run."""
        start, everything = (self.best, self.nodes, self.failure), list(range(len(whole.graph.nodes)))
        answer, true = _wrong_edges(whole, everything, self.failure), whole.graph.values

        def has_a_share(kept: list[int]) -> bool:
            # Nearer, and not equal: one bug can strike in many layers, and a part holds only one of them.
            reached = self.splice(whole, _wrong_edges(whole, kept, self.failure))
            return reached is None or any(
                distance(reached[name], answer[name]) < distance(true[name], answer[name])
                for name in answer.keys() & reached.keys()
            )

        kept = self.remove_nodes(whole, everything)
        if answer and kept and not (has_a_share(kept) or self._answer_varies()):
            self.best, self.nodes, self.failure = start
            kept = self.remove_nodes(whole, everything, has_a_share)
        return kept

    def remove_nodes(
        self, whole: Reducible, start: list[int], counts: Callable[[list[int]], bool] = lambda _: True
    ) -> list[int]:
        """`start` is known to fail. Returns the nodes that are left, or none if no smaller part fails."""
        graph, left = whole.graph, list[int]()

        @functools.cache
        def fails(kept: tuple[int, ...]) -> bool:
            nonlocal left
            if is_taken := self.take_part(whole, list(kept), counts):
                left = list(kept)
            return is_taken

        def holds(chosen: list[int]) -> bool:
            return fails(tuple(graph.closed(set(chosen))))

        while start:
            kept = minimize(start, holds)
            # A branch may be unable to go node by node, since what is left of it fails in another way.
            cones = sorted((graph.cone(kept, edge) for edge in graph.edges(kept)[1]), key=len)
            start = next((cone for cone in cones if len(cone) < len(kept) and holds(cone)), [])
        return left

    def remove_calls(self, with_calls: Callable[[Case, Iterable[int]], Case]) -> None:
        """`with_calls` gives a case with only the calls at these places."""
        start = self.best
        holds = functools.cache(lambda kept: self.first([with_calls(start, kept)]))
        minimize(range(len(start.calls)), lambda kept: holds(tuple(kept)))

    def take_part(
        self, whole: Reducible, kept: list[int], counts: Callable[[list[int]], bool] = lambda _: True
    ) -> bool:
        """Make these nodes the best case, if they still fail."""
        part, before = whole.part(kept), self.failure
        shown = self.attempt(part) if part else None
        if shown and counts(kept):
            self.best, self.nodes = shown, whole.size(shown, kept)
        else:
            self.failure, shown = before, None
        self.progress(f"{self.nodes} nodes after {self.trials} trials")
        return shown is not None

    def first(self, candidates: Iterable[Case], must_be_valid: bool = False) -> bool:
        """Take the first candidate that still fails, if one does."""
        for candidate in candidates:
            self.progress(f"{self.nodes} nodes, shrinking, after {self.trials} trials")
            if shown := self.attempt(candidate, must_be_valid):
                self.best = shown
                return True
        return False

    def repeat(self, edits: Callable[[Case], Iterable[Case]], must_be_valid: bool = False) -> bool:
        changed = False
        while self.first(edits(self.best), must_be_valid):
            changed = True
        return changed

    def attempt(self, case: Case, must_be_valid: bool = False) -> Case | None:
        """The candidate with its golden, if it shows the symptom."""
        self.check_time()
        self.trials += 1
        if case.needs_golden:
            run = oracles.ask(self._executor, case, self.truth.oracle)
            if run.refusal:
                return None
            case = oracles.with_answer(case, run)
        failing, tried = replace(self.failing, executor=self._executor), holding_to(case, self.failure)
        if self.failure.kind == "timeout":
            tried = replace(tried, timeout=_PAST_THE_TIMEOUT * (case.timeout or failing.step.backend.timeout))
        failure = failing.failure_in(failing.run_past_rounding(tried) if self.is_strict else failing.run(tried))
        if failure is None:
            return None
        if failure.kind == "no-error" and not self.oracle_passes(case):  # or any model at all would show it
            return None
        if must_be_valid and not self._is_valid(case) and self._original_is_valid:
            return None
        if must_be_valid and not self._can_be_judged(case) and self._can_be_judged(self.best):
            return None
        if not self.is_sound(case):
            return None
        self.failure = failure
        return case

    def check_time(self) -> None:
        if time.monotonic() > self.deadline:
            raise OutOfTime

    def true_outputs(self, case: Case) -> oracles.Outputs:
        return oracles.ask(self.failing.executor, case, self.truth.oracle).outputs

    def values_of(self, case: Case) -> dict[str, Any] | None:
        """The oracle's outputs for a rewritten model, which may have a loop that no longer ends."""
        asked = replace(case, calls=(Call(case.calls[0].inputs),))
        run = oracles.ask(self._executor, asked, self.truth.oracle, _SLOWDOWN * (self.truth.seconds + 1))
        return None if run.refusal else run.outputs[0]

    def splice(self, whole: Reducible, wrong: dict[str, Any]) -> dict[str, Any] | None:
        """These wrong edges, and the outputs that the oracle computes from them. None if it cannot."""
        graph, later = whole.graph, whole.graph.after(wrong)
        if not any(name in graph.outputs for index in later for name in graph.nodes[index].makes):
            return wrong
        spliced, kept = copy.copy(whole), graph.closed(later)
        spliced.graph = replace(graph, values=graph.values | wrong)
        rest = spliced.part(kept)
        outputs = self.true_outputs(replace(rest, calls=(Call(rest.calls[0].inputs),))) if rest else []
        return wrong | whole.by_edge(kept, outputs[0]) if outputs and outputs[0] else None

    def is_disputed(self, case: Case) -> bool:
        """Whether a second oracle contradicts the golden against which the target is wrong."""
        others = oracles.differing_from(self.failing.target, kind_of(case.model).oracles)
        giver = self.truth.oracle.name
        return bool(self.failure.outputs and oracles.dispute(self.failing.executor, case, giver, others))

    def _answer_varies(self) -> bool:
        gots = [symptom.got for symptom in exact_symptoms(self.failing) if symptom.got]
        return any(got.varies or any(isinstance(each, Declared) for each in got.outputs.values()) for got in gots)

    def oracle_passes(self, case: Case, other: Step | None = None) -> bool:
        oracle = (other or self.truth.oracle).with_files_of([self.failing.target])
        return self.failing.run(case, replace(self.failing.target, steps=(oracle,))).passed

    def _can_be_judged(self, case: Case) -> bool:
        """What a transform makes can only be judged if its runner is right about the original."""
        kind = kind_of(case.model)
        return self.failing.target.steps[-1].backend.gives != kind.name or self.oracle_passes(case, kind.runner)

    def _is_valid(self, case: Case) -> bool:
        checker = kind_of(case.model).checker
        return not (checker and self._executor.run(case, checker, None, task="check").seen.stopped)

    @functools.cached_property
    def _original_is_valid(self) -> bool:
        return self._is_valid(self.failing.case)


def _wrong_edges(whole: Reducible, kept: list[int], failure: Failure) -> dict[str, Any]:
    wrong = {name: failure.answer.get(name) for name in failure.outputs}
    return whole.by_edge(kept, {name: value for name, value in wrong.items() if isinstance(value, np.ndarray)})
