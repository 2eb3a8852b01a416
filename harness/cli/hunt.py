"""repro hunt"""

import contextlib
import math
import time
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from harness.case import golden
from harness.case.discover import corpus_folder, discover
from harness.case.keywords import compile_keywords
from harness.case.left_out import LeftOut
from harness.case.selection import Selection
from harness.case.types import Case, Location, Target
from harness.cli import numbers, shared
from harness.errors import HarnessError, exit_status_of
from harness.execute import options, reach
from harness.execute.executor import Executor
from harness.execute.trials import run_trial
from harness.format.load import load_case
from harness.hunt.causes import Known
from harness.hunt.examine import VALID
from harness.hunt.folder import STATE, Folder
from harness.hunt.ground import Ground, is_parent
from harness.hunt.hunter import Chase, Hunter
from harness.hunt.trail import Trail
from harness.judge import status
from harness.models.kinds import KINDS
from harness.releases.control import control_case
from harness.report import terminal
from harness.text import counted

_BUDGET_SECONDS = 300
_MEMORY_MB = 4000


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="*", type=Path, metavar="PATH", help="the cases to vary (default: the corpus)")
    add(
        "--on", action="append", required=True, metavar="TARGET", help="a backend, or a chain like a+b; may be repeated"
    )
    add("-o", "--output", type=Path, required=True, metavar="DIR", help="where to write, and to go on from")
    add("-k", default="", metavar="EXPR", help="vary only the cases that match by id, target or tag, as in pytest")
    add(
        "--budget",
        type=numbers.seconds,
        metavar="SECONDS",
        help=f"(default: {_BUDGET_SECONDS}, or none with --variants)",
    )
    add("--variants", type=numbers.count, metavar="N", help="stop after so many for each target")
    add("--seed", type=int, default=0, metavar="N", help="the same seed gives the same variants (default: 0)")
    add("--shard", metavar="I/N", help="only this part of the variants, counted from 1")
    add("--no-bisect", action="store_true", help="with --with: install no later release to look for a fix")
    shared.add_jobs(parser, "variants")
    shared.add_no_code(parser)
    shared.add_isolate(parser, "the variants")
    shared.add_environment(parser)
    shared.add_json(parser)
    parser.set_defaults(memory=_MEMORY_MB)


def other_files(arguments: Namespace) -> list[Path]:
    return [arguments.output / STATE]


def execute(arguments: Namespace) -> int:
    started, variants = time.monotonic(), math.inf if arguments.variants is None else arguments.variants
    budget = arguments.budget if arguments.budget is not None else _BUDGET_SECONDS if variants == math.inf else math.inf
    chosen = options.selection((), arguments.on, arguments.shard, not arguments.no_code)
    left_out = LeftOut(terminal.note)
    cases = list(_loaded(discover(arguments.paths or [corpus_folder()]), arguments, left_out))
    own, matches = Selection(), compile_keywords(arguments.k)
    parents = list(_parents([case for case in cases if own.matching(case, matches)], left_out))
    grounds = [each for on in chosen.on.values() for each in Ground.all_for(on, parents, arguments.seed)]
    others = [arguments.output, *([corpus_folder()] if arguments.paths else [])]
    with shared.executor(arguments) as executor, contextlib.closing(Folder(arguments.output)) as folder:
        reach.refuse_unused(executor.settings, [(each.parents[0], [each.target]) for each in grounds], terminal.note)
        chases = list(_chases(executor, folder, grounds, chosen.shard or (1, 1)))
        known = Known(executor.screening(), [*cases, *_loaded(discover(others), arguments, left_out)])

        def show_progress() -> None:
            terminal.status(f"[{time.monotonic() - started:.0f} s] {_tally(chases)}")

        hunter = Hunter(executor, folder, known, chases, arguments.n, not arguments.no_bisect, show_progress, _show)
        stop = None
        try:
            hunter.hunt(budget - (time.monotonic() - started), variants)
        except KeyboardInterrupt as interrupt:
            stop = exit_status_of(interrupt)
    seconds = time.monotonic() - started
    _show_closing(chases, seconds, arguments.output, stop is not None)
    total = _counts(chases) | {"found": hunter.found, "seconds": round(seconds, 1), "seed": arguments.seed}
    each = [{"target": c.ground.target.label, "kind": c.ground.kind, **_counts([c])} for c in chases]
    total["left_out"] = left_out.causes
    shared.write_json(arguments, total | {"known": hunter.met, "targets": each, "complete": stop is None})
    is_judged = any(chase.outcomes["right"] or chase.outcomes["wrong"] for chase in chases)
    return stop or (status.OK if is_judged else status.NOTHING_JUDGED)


def _loaded(locations: Sequence[Location], arguments: Namespace, left_out: LeftOut) -> Iterator[Case]:
    for location in locations:
        with left_out.on_failure(location):
            try:
                yield load_case(location, not arguments.no_code)
            except HarnessError as error:
                if "--no-code" not in str(error):  # those were asked to be left out
                    raise


def _parents(cases: Sequence[Case], left_out: LeftOut) -> Iterator[Case]:
    for case in cases:
        with left_out.on_failure(case.location):
            if is_parent(ready := golden.ready(case)):
                yield ready


def _chases(executor: Executor, folder: Folder, grounds: Sequence[Ground], shard: tuple[int, int]) -> Iterator[Chase]:
    """A target that fails on a trivial model would fail on every variant."""
    for ground in grounds:
        for oracle in KINDS[ground.kind].oracles:
            executor.prepare(oracle)
        control = control_case(KINDS[ground.kind], ground.target)
        trials = [run_trial(executor.alone(), control, control.targets[0])]
        trials += [run_trial(executor.alone(), control, Target.of(step), None) for step in KINDS[ground.kind].oracles]
        name = f"{ground.target.label}, {ground.kind} models"
        if broken := next((trial for trial in trials if not trial.passed), None):
            if ground is next(each for each in grounds if each.target is ground.target):
                raise HarnessError(f"{name}: the control model does not pass: {broken.summary}")
            terminal.note(f"left out: {name}: {broken.summary}")
            continue
        versions = ", ".join(f"{name} {version}" for name, version in trials[0].versions.items())
        key = f"{ground.target.steps} on {versions}, seed {ground.seed}, shard {shard}, cases {ground.digest}"
        trail = folder.trails.setdefault(key, Trail())
        start = "going on where it stopped" if trail.place else f"seed {ground.seed}"
        terminal.say(f"{name} ({versions}): varying {counted(len(ground.parents), 'case')}, {start}")
        yield Chase(ground, trail, shard)


def _counts(chases: Sequence[Chase]) -> dict[str, Any]:
    outcomes = sum((chase.outcomes for chase in chases), Counter[str]())
    endings = sum((chase.endings for chase in chases), Counter[str]())
    valid = sum(outcomes[name] for name in VALID)
    return {"variants": outcomes.total(), "valid": valid, "outcomes": dict(outcomes), "followed": dict(endings)}


def _tally(chases: Sequence[Chase]) -> str:
    counts = _counts(chases)
    new = counted(counts["followed"].get("new", 0), "new bug")
    return f"{counted(counts['variants'], 'variant')}, {counts['valid']:,} valid, {new}"


def _show(entry: dict[str, Any]) -> None:
    terminal.say(f"found     {entry['case']}", "failed")
    fixed = f"; fixed in {entry['fixed']}" if entry["fixed"] else ""
    terminal.say(terminal.indent(f"{entry['title']}{fixed}\nfrom {entry['from']}"))


def _show_closing(chases: Sequence[Chase], seconds: float, output: Path, was_stopped: bool) -> None:
    rows: list[list[Any]] = [["target", "variants", "valid", "refused", "wrong", "followed up", "known", "new"]]
    for chase in chases:
        counts, endings = _counts([chase]), chase.endings
        cells = [counts["variants"], counts["valid"], chase.outcomes["refused"], chase.outcomes["wrong"]]
        cells += [endings.total(), endings["known"] + endings["found before"], endings["new"]]
        rows.append([f"{chase.ground.target.label} ({chase.ground.kind})", *(f"{number:,}" for number in cells)])
    terminal.say(f"\n{terminal.table(rows)}\n{'stopped after ' * was_stopped}{_tally(chases)}, in {seconds:.0f} s")
    read = "Read each case against the specification before you file it. " * any(c.endings["new"] for c in chases)
    terminal.say(f"{read}The same command goes on from here, and keeps what {output} holds.")
