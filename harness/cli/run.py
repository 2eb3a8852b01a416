"""repro run"""

import os
import random
import time
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from itertools import islice

from harness.case.load import load_case
from harness.case.targets import parse_backend
from harness.case.types import Case, Location
from harness.cli import shared
from harness.errors import HarnessError
from harness.execute import gpus, runner
from harness.execute.executor import Executor
from harness.judge import status
from harness.judge.result import Result
from harness.report import terminal
from harness.report.result_file import ResultWriter

_LISTED_UP_TO = 20


def _job_count(text: str) -> int:
    if text == "auto":
        return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    if not text.isdecimal():
        raise ArgumentTypeError("expected a number or 'auto'")
    return max(int(text), 1)


def configure(parser: ArgumentParser) -> None:
    shared.add_case_paths(parser)
    add = parser.add_argument
    add("-n", type=_job_count, default=1, metavar="N", help="cases at once, or 'auto'")
    add("--on", action="append", default=[], metavar="TARGET", help="in place of each case's own: a, a+b, or YAML")
    add("--require", action="append", default=[], metavar="BACKEND", help="fail unless it ran in full")
    add("--shuffle", type=int, metavar="SEED", help="run the cases in a random order")
    add("-v", "--verbose", action="store_true", help="explain every result")
    shared.add_environment(parser)
    shared.add_json(parser)


def execute(arguments: Namespace) -> int:
    started = time.monotonic()
    chosen = shared.Chosen(arguments)
    required = list(map(parse_backend, arguments.require))
    with shared.executor(arguments) as executor:
        sources = _sources(arguments, chosen)
        writer = ResultWriter(arguments.json, chosen.selection.shard) if arguments.json else None
        results: list[Result] = []

        def receive(result: Result) -> None:
            results.append(result)
            if writer:
                writer.add(result)
            terminal.show_result(result, arguments.verbose, listed=len(sources) <= _LISTED_UP_TO)

        if arguments.device == "cuda" and required and not gpus.probe()[0]:
            problems = [f"--device cuda is required to run {', '.join(required)}, but {gpus.probe()[1]}"]
        else:
            _run_all(executor, sources, chosen, arguments, receive)
            problems = status.unmet_requirements(results, required, arguments.device)
    if writer:
        writer.close(complete=True, problems=problems)
    code = status.exit_status(results, problems)
    closing = [*terminal.closing_lines(results), *problems]
    closing += ["nothing was judged"] if code == status.NOTHING_JUDGED else []
    terminal.say("\n".join(["", *closing, f"{terminal.tally(results)} in {time.monotonic() - started:.1f} s"]))
    return code


def _sources(arguments: Namespace, chosen: shared.Chosen) -> list[Location | Case]:
    sources: list[Location | Case] = [each for each in shared.locations(arguments) if chosen.selection.holds(each.id)]
    if arguments.shuffle is not None:
        random.Random(arguments.shuffle).shuffle(sources)
    return sources


def _run_all(
    executor: Executor,
    sources: Sequence[Location | Case],
    chosen: shared.Chosen,
    arguments: Namespace,
    receive: Callable[[Result], None],
) -> None:
    """A case is loaded only when its turn comes, so memory does not grow with the number of cases."""

    def run_case(source: Location | Case) -> list[Result]:
        try:
            case = source if isinstance(source, Case) else load_case(source, not arguments.no_code)
        except HarnessError as error:
            assert isinstance(source, Location)
            return [runner.invalid_result(source, error)]
        return [runner.run_target(executor, case, target, chosen.selection) for target in chosen.targets(case)]

    waiting, done, failing = iter(sources), 0, 0
    pool = ThreadPoolExecutor(arguments.n)
    try:
        running = {pool.submit(run_case, source): source.id for source in islice(waiting, arguments.n + 1)}
        while running:
            finished, _ = wait(running, timeout=1, return_when=FIRST_COMPLETED)
            for future in [future for future in running if future in finished]:
                del running[future]
                done += 1
                for result in future.result():
                    failing += result.fails
                    receive(result)
            running |= {pool.submit(run_case, source): source.id for source in islice(waiting, len(finished))}
            if running:
                terminal.status(f"[{done}/{len(sources)}, {failing} failing] {next(iter(running.values()))}")
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
