"""The hunt's loop: try variants, follow up the failures, and write what is new.

A seed must give the same findings with any number of jobs. So each target's results are read in the order of their
variants, and what a follow-up teaches is used only `lag` variants later.
"""

import math
import time
from collections import Counter, deque
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from harness.case.discover import locate
from harness.environments.pins import Pins
from harness.execute.executor import Executor
from harness.format.load import load_case
from harness.hunt.examine import Examined, examine
from harness.hunt.folder import Folder, HuntState
from harness.hunt.follow import Reduced, SetAside, follow, known_bug_in, where_to_reduce
from harness.hunt.seeds import Plan, SeedPool
from harness.judge.symptoms import symptom_of
from harness.known.bugs import Known
from harness.known.operators import families_of
from harness.models.kinds import KINDS, kind_of
from harness.releases.probe import Prober
from harness.text import listed

_SAVE_SECONDS = 10
_WARM_PARENTS = 16
# These models are tiny. Python models keep their backend's own limit, since a compile can take a minute.
_SECONDS_FOR_A_GRAPH = 10


@dataclass
class TargetHunt:
    """The hunt of one target, with one kind of model."""

    pool: SeedPool
    state: HuntState = field(default_factory=HuntState)
    shard: tuple[int, int] = (1, 1)
    lag: int = 1024
    tries: deque[Future[tuple[Examined, Pins | None]]] = field(default_factory=deque)
    """For the places from `state.place` on."""
    follow_ups: deque[Future[Reduced]] = field(default_factory=deque)
    """For the first places of `state.pending`."""
    outcomes: Counter[str] = field(default_factory=Counter)
    followed: Counter[str] = field(default_factory=Counter)
    """How the follow-ups ended."""
    seconds: float = 0

    def plan(self, place: int) -> Plan:
        return self.pool.plan(place * self.shard[1] + self.shard[0] - 1)


@dataclass
class Hunter:
    executor: Executor
    folder: Folder
    bugs: Sequence[Known]
    hunts: Sequence[TargetHunt]
    jobs: int
    installs: bool
    """Whether later releases may be installed, to look for a fix."""
    on_progress: Callable[[], None]
    on_found: Callable[[dict[str, Any]], None]
    found: list[dict[str, Any]] = field(default_factory=list)
    known: Counter[str] = field(default_factory=Counter)
    """For each known case, how many failures were its bug."""
    _new_bugs: list[Known] = field(default_factory=list)

    def run(self, seconds: float, variants: float) -> None:
        """Until the time is up, or each target has had so many variants. Work that has begun is finished."""
        deadline, saved, running = time.monotonic() + seconds, -math.inf, set[Future[Any]]()
        self._threads, self._prober = ThreadPoolExecutor(self.jobs), Prober(self.executor.screening())
        self.executor.keep_warm(_WARM_PARENTS)
        try:
            while True:
                while len(running) < self.jobs and time.monotonic() < deadline and (job := self._start(variants)):
                    running.add(job)
                if not running:
                    return
                running = wait(running, return_when=FIRST_COMPLETED).not_done
                for hunt in self.hunts:
                    self._read_results(hunt)
                self.on_progress()
                if time.monotonic() > saved + _SAVE_SECONDS:
                    self.folder.save()
                    saved = time.monotonic()
        finally:
            self._threads.shutdown(wait=False)
            self.folder.save()

    def _start(self, variants: float) -> Future[Any] | None:
        """The next job. A target that has given more bugs gets more of the time, but not all of it."""
        for hunt in sorted(self.hunts, key=lambda each: each.seconds / math.sqrt(each.followed["new"] + 1)):
            if waiting := hunt.state.pending[len(hunt.follow_ups) :]:
                hunt.follow_ups.append(self._threads.submit(_timed, self._follow, hunt, waiting[0]))
                return hunt.follow_ups[-1]
            if len(hunt.tries) < min(variants - hunt.outcomes.total(), hunt.lag):
                hunt.tries.append(self._threads.submit(_timed, self._try, hunt, hunt.state.place + len(hunt.tries)))
                return hunt.tries[-1]
        return None

    def _executor(self, pool: SeedPool) -> Executor:
        return self.executor if KINDS[pool.kind].is_code else self.executor.impatient(_SECONDS_FOR_A_GRAPH)

    def _try(self, pool: SeedPool, plan: Plan) -> tuple[Examined, Pins | None]:
        """If the variant fails and its bug may be new, the pins say where to reduce it."""
        variant, screen = pool.variant(plan), self._executor(pool).screening()
        examined = examine(screen, variant.case) if variant else Examined("unchanged")
        if examined.outcome != "wrong":
            return examined, None
        return examined, where_to_reduce(screen, examined, self.bugs, self.installs)

    def _follow(self, pool: SeedPool, plan: Plan) -> Reduced:
        examined, pins = self._try(pool, plan)
        if not (examined.case and pins):
            raise SetAside("did not show again")
        return follow(self._executor(pool), examined.case, self.bugs, self._prober if self.installs else None, pins)

    def _read_results(self, hunt: TargetHunt) -> None:
        state = hunt.state
        while hunt.follow_ups and hunt.follow_ups[0].done():
            try:
                ending = self._keep(hunt, state.pending[0], hunt.follow_ups.popleft().result())
            except SetAside as reason:
                ending = str(reason)
            hunt.followed[ending] += 1
            del state.pending[0]
        while hunt.tries and hunt.tries[0].done() and all(place >= state.place - hunt.lag for place in state.pending):
            self._count(hunt, *hunt.tries.popleft().result())
            state.place += 1

    def _count(self, hunt: TargetHunt, examined: Examined, pins: Pins | None) -> None:
        """One bug fails many variants, so of the failures that look alike, ever fewer are followed up."""
        state, case, failure = hunt.state, examined.case, examined.trial and examined.trial.failure
        if examined.outcome != "unchanged":
            hunt.outcomes[examined.outcome] += 1
        if not (pins and case and failure):
            return
        message, families = symptom_of(failure, kind_of(case.model).inner_names(case.model)).message, families_of(case)
        has_message = message and not message.startswith("SIG")
        earlier = [each for each in state.followed if each["place"] < state.place - hunt.lag]
        graphs = [each["families"] for each in earlier if each["effect"] == failure.kind and each["families"]]
        graph = min(filter(families.issuperset, graphs), key=len, default=[case.id])
        look = f"{failure.kind} {message if has_message else ' '.join(graph)}"
        count = state.failures[look] = state.failures.get(look, 0) + 1
        if count.bit_count() == 1 if has_message else math.isqrt(count) ** 2 == count:
            state.pending.append(state.place)

    def _keep(self, hunt: TargetHunt, place: int, reduced: Reduced) -> str:
        """Write the case if its bug is new. Returns how the follow-up ended."""
        failing, plan = reduced.failing, hunt.plan(place)
        families = sorted(families_of(failing.case))
        hunt.state.followed.append({"place": place, "effect": failing.failure.kind, "families": families})
        if reduced.known:
            self.known[reduced.known.case.id] += 1
            return "known"
        if known_bug_in(failing, self._new_bugs, self.installs):
            return "found before"
        variant = hunt.pool.variant(plan)
        assert variant
        notes = f"Hunted from {plan.parent.id}, with {listed(variant.changes, 'and')}; then reduced."
        entry = self.folder.write(self.executor.alone(), reduced, notes)
        entry |= {"target": hunt.pool.target.label, "from": plan.parent.id, "variant": plan.number}
        written = load_case(locate(Path(entry["case"])))
        self._new_bugs.append(Known(written, written.bugs[0]))
        self.found.append(entry)
        self.on_found(entry)
        return "new"


def _timed(work: Callable[[SeedPool, Plan], Any], hunt: TargetHunt, place: int) -> Any:
    start = time.monotonic()
    try:
        return work(hunt.pool, hunt.plan(place))
    finally:
        hunt.seconds += time.monotonic() - start
