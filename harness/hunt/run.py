"""Looking for new bugs near the known ones."""

import contextlib
import math
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from harness.case import golden
from harness.case.discover import corpus_folder, discover
from harness.case.keywords import compile_keywords
from harness.case.left_out import LeftOut
from harness.case.selection import Selection
from harness.case.types import Case, Target
from harness.errors import HarnessError, exit_status_of
from harness.execute import options, reach
from harness.execute.executor import Executor
from harness.execute.trials import run_trial
from harness.format.load import load_case
from harness.hunt.examine import VALID
from harness.hunt.folder import Folder, HuntState
from harness.hunt.hunter import Hunter, TargetHunt
from harness.hunt.seeds import SeedPool, is_parent
from harness.judge import status
from harness.known.bugs import Known
from harness.models.kinds import KINDS
from harness.releases.control import control_case
from harness.report import terminal
from harness.text import counted

BUDGET_SECONDS = 300
MEMORY_MB = 4000
"""The limit to give a hunt's executor, since a variant may ask for any amount."""


@dataclass(frozen=True)
class Counts:
    variants: int
    valid: int
    outcomes: Counter[str]
    followed: Counter[str]
    """How the failures that were followed up ended: `new`, `known`, `found before`, or why they were set aside."""

    @staticmethod
    def of(hunts: Sequence[TargetHunt]) -> "Counts":
        outcomes = sum((each.outcomes for each in hunts), Counter[str]())
        followed = sum((each.followed for each in hunts), Counter[str]())
        return Counts(outcomes.total(), sum(outcomes[name] for name in VALID), outcomes, followed)

    @property
    def tally(self) -> str:
        return f"{counted(self.variants, 'variant')}, {self.valid:,} valid, {counted(self.followed['new'], 'new bug')}"


@dataclass(frozen=True)
class TargetCounts(Counts):
    target: str
    kind: str


@dataclass(frozen=True)
class Hunt(Counts):
    found: list[dict[str, Any]]
    """Each has `case`, `script`, `report`, `title`, `kind`, `cures`, `fixed`, `target`, `from` and `variant`."""
    seconds: float
    seed: int
    known: Counter[str]
    """For each known case, how many failures were its bug."""
    left_out: dict[str, str]
    """The cases that could not be read, each with the reason."""
    targets: list[TargetCounts]
    complete: bool
    """False if the hunt was interrupted."""
    exit_status: int

    def as_json(self) -> dict[str, Any]:
        return vars(self) | {"targets": list(map(vars, self.targets))}

    def __str__(self) -> str:
        rows = [["target", "variants", "valid", "refused", "wrong", "followed up", "known", "new"]]
        for each in self.targets:
            cells = [each.variants, each.valid, each.outcomes["refused"], each.outcomes["wrong"], each.followed.total()]
            cells += [each.followed["known"] + each.followed["found before"], each.followed["new"]]
            rows.append([f"{each.target} ({each.kind})", *(f"{number:,}" for number in cells)])
        stopped = "" if self.complete else "stopped after "
        advice = "\nRead each case against the specification before you file it." if self.found else ""
        return f"{terminal.table(rows)}\n{stopped}{self.tally}, in {self.seconds:.0f} s{advice}"


def hunt(
    executor: Executor,
    on: Sequence[str],
    output: Path,
    *,
    paths: Sequence[Path] = (),
    keywords: str = "",
    budget: float | None = None,
    variants: int | None = None,
    seed: int = 0,
    shard: str | None = None,
    jobs: int = 1,
    bisect: bool = True,
    allow_code: bool = True,
    say: Callable[[str], None] = lambda _: None,
    progress: Callable[[str], None] = lambda _: None,
) -> Hunt:
    """The arguments are the flags of `repro hunt`. `say` gets each line to keep, and `progress` the running count."""
    started, chosen = time.monotonic(), options.selection((), on, shard, allow_code)
    if budget is None:
        budget = BUDGET_SECONDS if variants is None else math.inf
    left_out = LeftOut(executor.progress)
    cases = list(_loaded(paths or [corpus_folder()], allow_code, left_out))
    parents = list(_parents(cases, keywords, left_out))
    pools = [pool for target in chosen.on.values() for pool in SeedPool.all_for(target, parents, seed)]
    reach.refuse_unused(executor.settings, [(pool.parents[0], [pool.target]) for pool in pools], executor.progress)

    def on_found(entry: dict[str, Any]) -> None:
        fixed = f"; fixed in {entry['fixed']}" if entry["fixed"] else ""
        say(f"found     {entry['case']}\n" + terminal.indent(f"{entry['title']}{fixed}\nfrom {entry['from']}"))

    def on_progress() -> None:
        progress(f"[{time.monotonic() - started:.0f} s] {Counts.of(hunts).tally}")

    with contextlib.closing(Folder(output)) as folder:
        hunts = list(_target_hunts(executor, folder, pools, chosen.shard or (1, 1), say))
        cases += _loaded([output, corpus_folder()] if paths else [output], allow_code, left_out)
        bugs = [Known(case, bug, left_out) for case in cases for bug in case.bugs]
        installs = bisect and bool(executor.settings.pins.asked) and not executor.settings.pins.wheels
        hunter, stop = Hunter(executor, folder, bugs, hunts, jobs, installs, on_progress, on_found), None
        try:
            hunter.run(budget - (time.monotonic() - started), math.inf if variants is None else variants)
        except KeyboardInterrupt as interrupt:
            stop = exit_status_of(interrupt)
    total = Counts.of(hunts)
    return Hunt(
        **vars(total),
        found=hunter.found,
        seconds=round(time.monotonic() - started, 1),
        seed=seed,
        known=hunter.known,
        left_out=left_out.causes,
        targets=[TargetCounts(**vars(Counts.of([h])), target=h.pool.target.label, kind=h.pool.kind) for h in hunts],
        complete=stop is None,
        exit_status=stop
        or (status.OK if total.outcomes["right"] or total.outcomes["wrong"] else status.NOTHING_JUDGED),
    )


def _loaded(paths: Sequence[Path], allow_code: bool, left_out: LeftOut) -> Iterator[Case]:
    for location in discover(paths):
        with left_out.on_failure(location):
            try:
                yield load_case(location, allow_code)
            except HarnessError as error:
                if "--no-code" not in str(error):  # the user asked to leave those out
                    raise


def _parents(cases: Sequence[Case], keywords: str, left_out: LeftOut) -> Iterator[Case]:
    matches = compile_keywords(keywords)
    for case in cases:
        with left_out.on_failure(case.location):
            if Selection().matching(case, matches) and is_parent(ready := golden.ready(case)):
                yield ready


def _target_hunts(
    executor: Executor, folder: Folder, pools: Sequence[SeedPool], shard: tuple[int, int], say: Callable[[str], None]
) -> Iterator[TargetHunt]:
    """Each target and oracle first runs a trivial model. If it fails that, it would fail every variant."""
    for pool in pools:
        kind, name = KINDS[pool.kind], f"{pool.target.label}, {pool.kind} models"
        control = control_case(kind, pool.target)
        trials = [run_trial(executor.alone(), control, control.targets[0])]
        trials += [run_trial(executor.alone(), control, Target.of(step), None) for step in kind.oracles]
        if broken := next((trial for trial in trials if not trial.passed), None):
            if pool is next(each for each in pools if each.target is pool.target):
                raise HarnessError(f"{name}: the control model does not pass: {broken.summary}")
            executor.progress(f"left out: {name}: {broken.summary}")
            continue
        versions = ", ".join(f"{name} {version}" for name, version in trials[0].versions.items())
        key = f"{pool.target.steps} on {versions}, seed {pool.seed}, shard {shard}, cases {pool.digest}"
        state = folder.states.setdefault(key, HuntState())
        start = "going on where it stopped" if state.place else f"seed {pool.seed}"
        say(f"{name} ({versions}): varying {counted(len(pool.parents), 'case')}, {start}")
        yield TargetHunt(pool, state, shard)
