"""Looking for new bugs near the known ones."""

import contextlib
import math
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from harness.case import golden
from harness.case.discover import corpus_folder, discover
from harness.case.keywords import compile_keywords
from harness.case.left_out import LeftOut
from harness.case.selection import Selection
from harness.case.types import Case, Target
from harness.errors import HarnessError, UsageError, exit_status_of
from harness.execute import options, reach
from harness.execute.executor import Executor
from harness.execute.priced import cost_against
from harness.execute.trials import run_trial
from harness.format.load import load_case
from harness.hunt.costs import CostHunter
from harness.hunt.examine import VALID
from harness.hunt.folder import Folder, HuntState
from harness.hunt.hunter import Hunter, TargetHunt
from harness.hunt.seeds import SeedPool, is_parent
from harness.judge import status
from harness.known.bugs import Known
from harness.models.kinds import KINDS
from harness.releases.control import control_case
from harness.report import terminal
from harness.results import HuntReport
from harness.text import counted

BUDGET_SECONDS = 300
MEMORY_MB = 4000
"""The default limit, since a variant may ask for any amount."""


def hunt(
    executor: Executor,
    on: Sequence[str],
    output: Path,
    paths: Sequence[Path],
    keywords: str,
    budget: float | None,
    variants: int | None,
    seed: int,
    shard: str | None,
    jobs: int,
    bisect: bool,
    allow_code: bool,
    than: str | None,
) -> HuntReport:
    started, chosen, console = time.monotonic(), options.selection((), on, shard, allow_code), executor.console
    if any(limit is not None and not limit > 0 for limit in (budget, variants)):
        raise UsageError("--budget and --variants must be more than 0")
    if not executor.settings.memory_mb:
        executor = executor.with_memory(MEMORY_MB)
    if budget is None:
        budget = BUDGET_SECONDS if variants is None else math.inf
    left_out = LeftOut(executor.console.note)
    cases = list(_loaded(paths or [corpus_folder()], allow_code, left_out))
    parents = list(_parents(cases, keywords, left_out))
    pools = [pool for target in chosen.on.values() for pool in SeedPool.all_for(target, parents, seed)]
    if than is not None:
        pools = [pool for pool in pools if pool.kind == "onnx"]
        for target in chosen.on.values():
            cost_against(executor.settings, target, than, {})
            if all(pool.target is not target for pool in pools):
                raise UsageError(f"--than scales up ONNX models, and {target.label} takes none")
    reach.refuse_unused(executor.settings, [(pool.parents[0], [pool.target]) for pool in pools], executor.console.note)

    def on_found(entry: dict[str, Any]) -> None:
        fixed = f"; fixed in {entry['fixed']}" if entry["fixed"] else ""
        console.say_under(f"found     {entry['case']}", "failed", f"{entry['title']}{fixed}\nfrom {entry['from']}")

    def on_progress() -> None:
        console.status(f"[{time.monotonic() - started:.0f} s] {_tally(_counts(hunts))}")

    with contextlib.closing(Folder(output)) as folder:
        hunts = list(_target_hunts(executor, folder, pools, chosen.shard or (1, 1), than))
        cases += _loaded([output, corpus_folder()] if paths else [output], allow_code, left_out)
        bugs = [Known(case, bug, left_out) for case in cases for bug in case.bugs if bug.is_cost == bool(than)]
        installs = bisect and bool(executor.settings.pins.asked) and not executor.settings.pins.wheels
        hunter: Hunter | CostHunter = (
            Hunter(executor, folder, bugs, hunts, jobs, installs, on_progress, on_found)
            if than is None
            else CostHunter(executor, folder, bugs, hunts, than, on_progress, on_found)
        )
        stop = None
        try:
            hunter.run(budget - (time.monotonic() - started), math.inf if variants is None else variants)
        except KeyboardInterrupt as interrupt:
            stop = exit_status_of(interrupt)
    seconds, total = round(time.monotonic() - started, 1), _counts(hunts)
    targets = [{"target": each.pool.target.label, "kind": each.pool.kind, **_counts([each])} for each in hunts]
    console.say(f"\n{_table(targets)}\n{'stopped after ' if stop else ''}{_tally(total)}, in {seconds:.0f} s")
    if hunter.found and than is None:
        console.say("Read each case against the specification before you file it.")
    console.say(f"The same command goes on from here, and keeps what {output} holds.")
    code = stop or status.of_cases(False, False, total["outcomes"]["right"] or total["outcomes"]["wrong"])
    total |= {"found": hunter.found, "seconds": seconds, "seed": seed, "known": hunter.known}
    return HuntReport(**total, left_out=left_out.causes, targets=targets, complete=not stop, exit_status=code)


def _counts(hunts: Sequence[TargetHunt]) -> dict[str, Any]:
    outcomes = sum((each.outcomes for each in hunts), Counter[str]())
    followed = sum((each.followed for each in hunts), Counter[str]())
    valid = sum(outcomes[name] for name in VALID)
    return {"variants": outcomes.total(), "valid": valid, "outcomes": outcomes, "followed": followed}


def _tally(counts: dict[str, Any]) -> str:
    new = counted(counts["followed"]["new"], "new bug")
    return f"{counted(counts['variants'], 'variant')}, {counts['valid']:,} valid, {new}"


def _table(targets: Sequence[dict[str, Any]]) -> str:
    rows = [["target", "variants", "valid", "refused", "wrong", "followed up", "known", "new"]]
    for each in targets:
        outcomes, followed = each["outcomes"], each["followed"]
        cells = [each["variants"], each["valid"], outcomes["refused"], outcomes["wrong"], followed.total()]
        cells += [followed["known"] + followed["found before"], followed["new"]]
        rows.append([f"{each['target']} ({each['kind']})", *(f"{number:,}" for number in cells)])
    return terminal.table(rows)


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
    executor: Executor, folder: Folder, pools: Sequence[SeedPool], shard: tuple[int, int], than: str | None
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
            executor.console.note(f"left out: {name}: {broken.summary}")
            continue
        versions = ", ".join(f"{name} {version}" for name, version in trials[0].versions.items())
        key = f"{pool.target.steps} on {versions}, seed {pool.seed}, shard {shard}, cases {pool.digest}"
        state = folder.states.setdefault(key + f", than {than}" * bool(than), HuntState())
        start = "going on where it stopped" if state.place else f"seed {pool.seed}"
        executor.console.say(f"{name} ({versions}): varying {counted(len(pool.parents), 'case')}, {start}")
        yield TargetHunt(pool, state, shard)
