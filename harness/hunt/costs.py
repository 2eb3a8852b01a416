"""The hunt for what a release made slower: variants are scaled up, and timed beside an earlier release."""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random
from typing import Any

from harness.case import golden
from harness.case.discover import locate
from harness.case.types import Call, Case, Cost
from harness.errors import HarnessError
from harness.execute import oracles
from harness.execute.costs import Side, seconds_in_turns
from harness.execute.executor import Executor
from harness.execute.priced import base_pins, cost_against
from harness.execute.trials import run_trial
from harness.format.load import load_case
from harness.hunt.folder import Folder
from harness.hunt.follow import Reduced, SetAside, blamed
from harness.hunt.hunter import TargetHunt
from harness.hunt.seeds import Plan
from harness.judge.costs import COUNTED, FLOORS
from harness.known import costs
from harness.known.bugs import Known
from harness.models.kinds import kind_of
from harness.models.onnx import edits
from harness.releases.control import control_case
from harness.shrink import costly
from harness.shrink.failing import find_failing
from harness.shrink.reducer import reduce
from harness.shrink.symptoms import bug_of
from harness.text import listed

_ELEMENTS, _GROWTH, _TRIES = 2**16, 16, 10
_SECONDS_FOR_A_JOB, _REDUCTION_SECONDS = 10, 60


@dataclass
class CostHunter:
    """One variant at a time, since two measurements would disturb each other."""

    executor: Executor
    folder: Folder
    bugs: Sequence[Known]
    hunts: Sequence[TargetHunt]
    than: str
    on_progress: Callable[[], None]
    on_found: Callable[[dict[str, Any]], None]
    found: list[dict[str, Any]] = field(default_factory=list)
    known: Counter[str] = field(default_factory=Counter)

    def run(self, seconds: float, variants: float) -> None:
        deadline, self._new_bugs = time.monotonic() + seconds, list[Known]()
        self._screen = self.executor.impatient(_SECONDS_FOR_A_JOB).screening()
        prepared = [(hunt, *self._between_the_releases(hunt)) for hunt in self.hunts]
        try:
            while time.monotonic() < deadline and (due := [p for p in prepared if p[0].outcomes.total() < variants]):
                hunt, cost, bugs = min(due, key=lambda each: each[0].outcomes.total())
                hunt.outcomes[self._try(hunt, hunt.plan(hunt.state.place), cost, bugs)] += 1
                hunt.state.place += 1
                self.on_progress()
        finally:
            self.folder.save()

    def _between_the_releases(self, hunt: TargetHunt) -> tuple[Cost, list[Known]]:
        target, settings = hunt.pool.target, self.executor.settings
        cost = cost_against(settings, target, self.than, {"time": COUNTED})
        control = control_case(kind_of(hunt.pool.parents[0].model), target)
        old, new = (
            run_trial(self.executor.alone(), control, target, pins)
            for pins in (base_pins(replace(control, cost=cost), target, settings.pins), settings.pins)
        )
        if not old.passed:
            raise HarnessError(f"--than {self.than}: the control model does not pass there: {old.summary}")
        return cost, costs.between(self.bugs, target, old, new)

    def _try(self, hunt: TargetHunt, plan: Plan, cost: Cost, bugs: list[Known]) -> str:
        """Every other one is a case of the corpus as it is, and only larger."""
        target, pins = hunt.pool.target, self.executor.settings.pins
        variant = hunt.pool.variant(plan) if plan.number % 2 else None
        model, calls = (variant.case.model, variant.case.calls) if variant else (plan.parent.model, plan.parent.calls)
        small = Case(plan.parent.location, "", model, (Call(calls[0].inputs),), (target,))
        if not (case := self._scaled_up(small, Random(f"{hunt.pool.seed} {plan.number} sizes"))):
            return "invalid"
        case = replace(case, cost=cost)
        sides = [Side(self._screen, case, target, each) for each in (base_pins(case, target, pins), pins)]
        try:
            for rounds in (1, 3):
                old, new = map(min, seconds_in_turns(sides, rounds, shares=rounds == 1))
                if new < COUNTED * max(old, FLOORS["time"]):
                    return "right"
        except HarnessError:
            return "refused"
        if known := next(iter(costs.places_in(case, bugs, ["time"])), None):
            self.known[known.case.id] += 1
            ending = "known"
        elif costs.places_in(case, [each for each in self._new_bugs if each.target.names == target.names], ["time"]):
            ending = "found before"
        else:
            changes = listed([*(variant.changes if variant else ()), "larger tensors"], "and")
            ending = self._follow(case, plan, f"Hunted from {plan.parent.id}, with {changes}; then reduced.")
        hunt.followed[ending] += 1
        return "right" if ending == "did not show again" else "wrong"

    def _scaled_up(self, case: Case, random: Random) -> Case | None:
        """Some axes grow at a time. A step is kept if the model is still valid, and the oracle still runs it."""
        kind = kind_of(case.model)
        assert kind.checker
        for _ in range(_TRIES):
            if not (larger := edits.with_larger_shapes(case, random, _GROWTH, 16 * _ELEMENTS)):
                continue
            try:
                if (run := oracles.ask(self._screen, larger, kind.runner)).refusal:
                    continue
                larger = edits.with_output_shapes(oracles.with_answer(larger, run))
                if self._screen.run(larger, kind.checker, None, task="check").mishaps:
                    continue
            except HarnessError:
                continue
            case = replace(larger, calls=(Call(larger.calls[0].inputs),))
            if max(getattr(value, "size", 0) for value in case.calls[0].inputs.values()) >= _ELEMENTS:
                return case
        return None

    def _follow(self, case: Case, plan: Plan, notes: str) -> str:
        alone, targets = self.executor.alone(), list(case.targets)
        try:
            failing = find_failing(alone.impatient(_SECONDS_FOR_A_JOB), case, targets)
            best = reduce(failing, _REDUCTION_SECONDS, progress=lambda _: None)
            small = costly.without_stored_tensors(failing, best.case)
            failing = find_failing(alone, golden.with_tensors(small), targets)
            if not failing.failure.ratio:
                raise SetAside("did not show again")
            reduced = Reduced(failing, {}, blamed(failing), bug_of(failing), None, calls=small.calls)
            entry = self.folder.write(alone, reduced, notes)
        except HarnessError:
            return "did not show again"
        entry |= {"target": targets[0].label, "from": plan.parent.id, "variant": plan.number}
        written = load_case(locate(Path(entry["case"])))
        self._new_bugs.append(Known(written, written.bugs[0]))
        self.found.append(entry)
        self.on_found(entry)
        return "new"
