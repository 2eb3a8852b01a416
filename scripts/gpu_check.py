"""The work of scripts/gpu-check."""

import argparse
import contextlib
import dataclasses
import itertools
import os
import platform
import queue
import signal
import threading
import time
from collections import Counter, defaultdict, deque
from pathlib import Path
from typing import Any

from harness.backend_kit import cuda_driver
from harness.case.discover import ids_under
from harness.case.selection import Selection
from harness.case.types import Case, Target
from harness.cli import flags
from harness.console import Console
from harness.errors import HarnessError, UsageError
from harness.execute import gpus
from harness.execute.chosen import Chosen
from harness.execute.executor import Executor, Settings
from harness.execute.runner import run_target
from harness.files import write_atomically
from harness.judge import status
from harness.judge.result import Result
from harness.report import result_file, terminal
from harness.report.claim import ReportFile, claim
from harness.report.run import Run, name_of, ran_on_gpu
from harness.report.scope import scope_of

ROOT = Path(__file__).resolve().parent.parent
Work = tuple[Case, Target]
Pair = tuple[Result, Result | None]
"""With the GPU, and on the CPU unless the first was skipped."""
_SAVED_EVERY = 10
"""Seconds. A machine that is taken away early still leaves a file."""


def _parser() -> argparse.ArgumentParser:
    summary = "Run the cases in tests/gpu and cases/ on the GPU and on the CPU, and write the differences."
    parser = argparse.ArgumentParser(prog="gpu-check", description=summary, allow_abbrev=False)
    flags.cases(parser)
    flags.jobs(parser, "cases")
    parser.set_defaults(jobs="auto", keywords="", backends=[])
    add = parser.add_argument
    default = ROOT / "reports/gpu-check.json"
    add("--json", type=Path, default=default, metavar="FILE", help="the result file (default: reports/gpu-check.json)")
    add("--budget", type=flags.amount, default=480, metavar="SECONDS", help="stop after this long (default: 480)")
    add("--with", dest="pins", action="append", help=argparse.SUPPRESS)
    return parser


def main(started: float) -> int:
    arguments = _parser().parse_intermixed_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        if arguments.pins:
            raise UsageError("it installs nothing, so it takes no --with; use: repro run --device cuda --with ...")
        if not gpus.probe()[0]:
            raise HarnessError(f"this needs a GPU, and {gpus.probe()[1]}")
        return _check(arguments, started)
    except HarnessError as error:
        terminal.note(f"gpu-check: {error}")
        return status.INVALID if isinstance(error, UsageError) else status.FAILED


def _check(arguments: argparse.Namespace, started: float) -> int:
    arguments.paths = arguments.paths or [ROOT / "tests/gpu", ROOT / "cases"]
    claim([ReportFile("--json", arguments.json, "results")], arguments.paths)
    selected = arguments.paths, arguments.corpus, arguments.keywords, arguments.backends, arguments.shard
    chosen = Chosen(Console(note=terminal.note), not arguments.no_code, *selected)
    work = _in_turns([(case, target) for case, targets in chosen for target in targets if _can_move(case, target)])
    run = Run(scopes=[scope_of(list(map(ids_under, arguments.paths)), arguments.keywords, chosen.selection)])
    pairs: list[Pair] = []

    def save() -> dict[str, Any]:
        run.results, run.complete = [on_gpu for on_gpu, _ in pairs], len(pairs) == len(work)
        more = _findings(pairs, work)
        write_atomically(arguments.json, result_file.render(run, **more))
        return more

    save()  # a path that cannot be written is told now
    terminal.say(f"{len(work)} targets, {arguments.jobs} at a time, for at most {arguments.budget:g} s")
    with Executor(Settings(device="cuda", jobs_per_gpu=arguments.jobs)) as gpu, Executor(Settings(device="cpu")) as cpu:
        finished, waiting, saved = queue.SimpleQueue[Pair](), deque(work), started
        for _ in range(arguments.jobs):  # daemons, so that no job can hold up the end
            threading.Thread(target=_run_pairs, args=(gpu, cpu, waiting, finished), daemon=True).start()
        with contextlib.suppress(KeyboardInterrupt, queue.Empty):
            while len(pairs) < len(work):
                pairs.append(finished.get(timeout=max(started + arguments.budget - time.monotonic(), 0)))
                if _differs(pairs[-1]):
                    terminal.say(_describe(pairs[-1]), "failed")
                if time.monotonic() > saved + _SAVED_EVERY:
                    save()
                    saved = time.monotonic()
        waiting.clear()
        found = save()
    _summarize(run.results, found, arguments.json)
    if chosen.invalid:
        return status.INVALID
    if any(each["gpu"]["fails"] for each in found["differences"]):
        return status.FAILED
    return status.OK if any(map(ran_on_gpu, run.results)) else status.NOTHING_JUDGED


def _can_move(case: Case, target: Target) -> bool:
    step = target.steps[-1]
    stays = step.backend.gpu == "never" or (step.backend.on_cpu and step.backend.on_cpu(step.options))
    return not (case.cpu_only or stays)


def _in_turns(work: list[Work]) -> list[Work]:
    """One target of each backend in turn, so that a run which is cut short has met them all."""
    by_backend = defaultdict[str, list[Work]](list)
    for each in work:
        by_backend[each[1].names[-1]].append(each)
    return [each for turn in itertools.zip_longest(*by_backend.values()) for each in turn if each]


def _run_pairs(gpu: Executor, cpu: Executor, waiting: deque[Work], finished: queue.SimpleQueue[Pair]) -> None:
    with contextlib.suppress(IndexError):
        while True:
            case, target = waiting.popleft()
            first = run_target(gpu, case, target, Selection())
            finished.put((first, None if first.outcome == "skipped" else run_target(cpu, case, target, Selection())))


def _verdict(result: Result) -> dict[str, Any]:
    return {"outcome": result.outcome, "fails": result.fails, "failure": result.failure, "note": result.note}


def _differs(pair: Pair) -> bool:
    """Where the CPU has no verdict, as for an engine that is only built, a pass on the GPU is what was expected."""
    on_gpu, on_cpu = pair
    if on_cpu is None or (on_gpu.outcome == "passed" and on_cpu.outcome in ("built", "skipped")):
        return False
    first, second = ((each.outcome, each.failure and each.failure["kind"]) for each in (on_gpu, on_cpu))
    return first != second


def _describe(pair: Pair) -> str:
    on_gpu, on_cpu = pair
    assert on_cpu
    why = on_gpu.failure["message"] if on_gpu.failure else on_gpu.note
    said = f"{name_of(on_gpu)}: {on_gpu.outcome} on the GPU, {on_cpu.outcome} on the CPU"
    return "\n    ".join([said, *(line[:200] for line in why.splitlines()[:2])])


def _findings(pairs: list[Pair], work: list[Work]) -> dict[str, Any]:
    """What the file holds beside the results with the GPU."""
    done = {(on_gpu.case, on_gpu.target) for on_gpu, _ in pairs}
    return {
        "machine": {
            "gpus": len(gpus.probe()[0]),
            "capability": "{}.{}".format(*cuda_driver.capability()),
            "cores": os.cpu_count(),
            "python": platform.python_version(),
        },
        "differences": [
            {"case": on_gpu.case, "target": on_gpu.target, "gpu": _verdict(on_gpu), "cpu": _verdict(on_cpu)}
            for on_gpu, on_cpu in pairs
            if on_cpu and _differs((on_gpu, on_cpu))
        ],
        "not_reached": [[case.id, target.label] for case, target in work if (case.id, target.label) not in done],
        "cpu_results": [dataclasses.asdict(on_cpu) for _, on_cpu in pairs if on_cpu],
    }


def _summarize(results: list[Result], found: dict[str, Any], path: Path) -> None:
    skips = Counter(result.note.splitlines()[0] for result in results if result.outcome == "skipped")
    for note, count in skips.most_common():
        terminal.say(f"{count} skipped: {note}", "skipped")
    terminal.say(f"{sum(map(ran_on_gpu, results))} ran on the GPU, and {len(found['differences'])} differ from the CPU")
    if left := len(found["not_reached"]):
        terminal.say(f"{left} were not reached; --shard I/N splits the work over several runs")
    terminal.say(f"wrote {path}")
