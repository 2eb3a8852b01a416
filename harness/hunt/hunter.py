"""Running a hunt: trying variants, following up the failures, and writing what is new."""

import math
import time
from collections import Counter, deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any

from harness.environments.pins import Pins
from harness.execute.executor import Executor
from harness.hunt.causes import Cause, Known, effect_of, families_of, words_of
from harness.hunt.examine import Examined, examine
from harness.hunt.folder import Folder
from harness.hunt.follow import Finding, SetAside, follow, where_to_reduce
from harness.hunt.ground import Ground, Plan
from harness.hunt.trail import ROUND, Trail, arms_of
from harness.models.kinds import KINDS
from harness.releases.probe import Prober
from harness.text import listed

Tried = tuple[Examined, Pins | None]
"""The pins are there if the failure may be new, and say where to reduce it."""

_TURN_SECONDS = 3
_SAVE_SECONDS = 10
_WARM_PARENTS = 16
# These models are tiny. Python ones keep their backend's own limit, since a compile can take a minute.
_SECONDS_FOR_A_GRAPH = 10


@dataclass
class Chase:
    """One ground in this run."""

    ground: Ground
    trail: Trail
    shard: tuple[int, int]
    following: deque[tuple[int, Future[Finding | None]]] = field(default_factory=deque)
    outcomes: Counter[str] = field(default_factory=Counter)
    """Of the variants of this run."""
    endings: Counter[str] = field(default_factory=Counter)
    """Of its follow-ups."""
    seconds: float = 0

    def plan(self, place: int) -> Plan:
        return self.ground.plan(place * self.shard[1] + self.shard[0] - 1)


@dataclass
class Hunter:
    executor: Executor
    folder: Folder
    known: Known
    chases: Sequence[Chase]
    jobs: int
    bisects: bool
    show_progress: Callable[[], None]
    show_found: Callable[[dict[str, Any]], None]
    found: list[dict[str, Any]] = field(default_factory=list)
    met: Counter[str] = field(default_factory=Counter)
    """The cases that failures were taken for."""
    _causes: list[Cause] = field(default_factory=list)
    _deadline: float = 0

    def hunt(self, seconds: float, variants: float) -> None:
        """Until the time is up, or each target has had so many variants. Follow-ups that have begun are finished."""
        self._deadline, saved = time.monotonic() + seconds, -math.inf
        self._pool, self._prober = ThreadPoolExecutor(self.jobs), Prober(self.executor.screening())
        self.executor.keep_warm(_WARM_PARENTS)
        try:
            for chase in self.chases:
                for place in chase.trail.pending:
                    self._begin_following(chase, place)
            while time.monotonic() < self._deadline:
                if not (waiting := [chase for chase in self.chases if chase.outcomes.total() < variants]):
                    break
                self._turn(min(waiting, key=_time_had), variants)
                if time.monotonic() > saved + _SAVE_SECONDS:
                    self.folder.save()
                    saved = time.monotonic()
            for chase in self.chases:
                self._settle(chase, chase.trail.place)
        finally:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self.folder.save()

    def _turn(self, chase: Chase, variants: float) -> None:
        """A few seconds of one round."""
        trail = chase.trail
        self._settle(chase, trail.horizon)
        if trail.pending and trail.pending[0] < trail.horizon:  # the time is up
            return
        plans = [chase.plan(place) for place in range(trail.place, trail.place - trail.place % ROUND + ROUND)]
        pace = (chase.outcomes.total() + 1) / (chase.seconds + 1)
        room = min(max(pace * _TURN_SECONDS, 2) * self.jobs, variants - chase.outcomes.total())
        tries: list[tuple[Plan, Future[Tried | None] | None]] = []
        for plan, is_chosen in zip(plans, trail.chosen(plans), strict=True):
            if room > 0:
                tries.append((plan, self._submit(chase, self._try, plan) if is_chosen else None))
                room -= is_chosen
        for other in self.chases:  # while those run
            self._settle(other, 0)
        for plan, future in tries:
            if future:
                if (tried := future.result()) is None:
                    return
                self._note(chase, plan, *tried)
                self.show_progress()
            trail.advance()

    def _submit(self, chase: Chase, work: Callable[[Ground, Plan], Any], plan: Plan) -> Future[Any]:
        """Its result is None if the time was up before it began."""

        def timed() -> Any:
            start = time.monotonic()
            try:
                return work(chase.ground, plan) if start < self._deadline else None
            finally:
                chase.seconds += time.monotonic() - start

        return self._pool.submit(timed)

    def _executor(self, ground: Ground) -> Executor:
        return self.executor if KINDS[ground.kind].is_code else self.executor.impatient(_SECONDS_FOR_A_GRAPH)

    def _try(self, ground: Ground, plan: Plan) -> Tried:
        variant, screen = ground.variant(plan), self._executor(ground).screening()
        examined = examine(screen, variant.case) if variant else Examined("unchanged")
        if not (examined.outcome == "wrong" and examined.case):
            return examined, None
        return examined, where_to_reduce(screen, plan.parent, ground.within(examined.case), examined, self.bisects)

    def _follow(self, ground: Ground, plan: Plan) -> Finding:
        examined, pins = self._try(ground, plan)
        if not (examined.case and pins):
            raise SetAside("did not show again")
        return follow(self._executor(ground), examined.case, self.known, self._prober if self.bisects else None, pins)

    def _note(self, chase: Chase, plan: Plan, examined: Examined, pins: Pins | None) -> None:
        if examined.outcome == "unchanged":
            return
        trail, case, failure = chase.trail, examined.case, examined.trial and examined.trial.failure
        is_fresh = False
        if pins and case and failure:
            looks = effect_of(failure), words_of(case, failure), families_of(case), plan.parent.id
            if is_fresh := trail.is_worth_following(*looks):
                trail.pending.append(trail.place)
                self._begin_following(chase, trail.place)
        chase.outcomes[examined.outcome] += 1
        trail.note(plan, is_wasted=examined.outcome != "right" and not is_fresh)

    def _begin_following(self, chase: Chase, place: int) -> None:
        chase.following.append((place, self._submit(chase, self._follow, chase.plan(place))))

    def _settle(self, chase: Chase, horizon: int) -> None:
        """Take the follow-ups that have ended, in their order, and wait for those before the horizon."""
        while chase.following and (chase.following[0][0] < horizon or chase.following[0][1].done()):
            place, future = chase.following[0]
            try:
                if (finding := future.result()) is None:
                    return
                ending = self._keep(chase, place, finding)
                arms = arms_of(chase.plan(place)) if ending == "new" else []
                cause = {"effect": finding.cause.effect, "families": sorted(finding.cause.families)}
                chase.trail.followed.append({"place": place, "arms": arms, **cause})
            except SetAside as reason:
                ending = str(reason)
            chase.endings[ending] += 1
            chase.trail.pending.remove(place)
            chase.following.popleft()
            self.show_progress()

    def _keep(self, chase: Chase, place: int, finding: Finding) -> str:
        if finding.known:
            self.met[finding.known] += 1
            return "known"
        if any(map(finding.cause.is_like, self._causes)):
            return "found before"
        plan, ground = chase.plan(place), chase.ground
        variant = ground.variant(plan)
        assert variant
        notes = f"Hunted from {plan.parent.id}, with {listed(variant.changes, 'and')}; then reduced."
        entry = self.folder.write(self.executor.alone(), finding, notes)
        entry |= {"target": ground.target.label, "from": plan.parent.id, "variant": plan.number}
        self._causes.append(finding.cause)
        self.found.append(entry)
        self.show_found(entry)
        return "new"


def _time_had(chase: Chase) -> float:
    """A target that has given more bugs gets more of the time, but not all of it."""
    return chase.seconds / math.sqrt(chase.endings["new"] + 1)
