"""repro run"""

import random
import time
from argparse import ArgumentParser, Namespace
from collections import Counter, deque
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait

from harness.case.types import Case, Location
from harness.cli import numbers, outputs, shared
from harness.errors import HarnessError, UsageError
from harness.execute import gpus, options, runner
from harness.execute.executor import Executor, Settings
from harness.format.load import load_case
from harness.judge import status
from harness.judge.result import Result
from harness.report import terminal
from harness.report.result_file import ResultWriter
from harness.report.run import Run, Scope
from harness.report.scope import ids_under, scope_of
from harness.text import counted

_LISTED_UP_TO = 20
_SHOWN_EVERY = 0.05
"""Seconds. Waking for each result would cost a tenth of a short job."""


def configure(parser: ArgumentParser) -> None:
    shared.add_case_paths(parser)
    add = parser.add_argument
    shared.add_jobs(parser, "cases")
    add("--on", action="append", default=[], metavar="TARGET", help="in place of each case's own: a, a+b, or YAML")
    add("--suite", choices=["onnx-node"], help="ONNX's own operator tests, in place of cases/; needs --on")
    add(
        "--require",
        action="append",
        default=[],
        metavar="BACKEND",
        help="fail unless it ran in full; `all`: fail if anything is skipped that has a wheel here",
    )
    add(
        "--repeat",
        type=numbers.count,
        default=1,
        metavar="N",
        help="run each target N times; differing outcomes are flaky",
    )
    shared.add_isolate(parser, "a suite's tests")
    add("--shuffle", type=int, metavar="SEED", help="run the cases in a random order")
    add("-v", "--verbose", action="store_true", help="explain every result")
    shared.add_environment(parser)
    outputs.configure(parser)


def execute(arguments: Namespace) -> int:
    started = time.monotonic()
    reports = outputs.Outputs(arguments)
    if arguments.suite and not arguments.on:
        raise UsageError(f"--suite {arguments.suite} has no targets of its own; give one, as in --on onnxruntime")
    chosen = shared.Chosen(arguments)
    required = options.required(arguments.require)
    with shared.executor(arguments) as executor:
        if arguments.suite:
            first = next(iter(chosen.selection.on.values()))
            executor.prepare(first.steps[0], first, arguments.n)  # they import the backend while the suite loads
        sources, scope = _sources(arguments, chosen, executor.settings)
        run = Run(scopes=[scope])
        omitted: list[str] = []
        writer = ResultWriter(arguments.json, run) if arguments.json else None

        def receive(result: Result) -> None:
            run.results.append(result)
            if writer:
                writer.add(result)
            terminal.show_result(result, arguments.verbose, listed=len(sources) <= _LISTED_UP_TO)

        try:
            if arguments.device == "cuda" and required and not gpus.probe()[0]:
                run.problems = [f"--device cuda is required to run {', '.join(required)}, but {gpus.probe()[1]}"]
            else:
                _run_all(executor, sources, chosen, arguments, receive, run.left_out, omitted)
                run.problems = status.unmet_requirements(run.results, required, arguments.device)
            run.complete = True
        finally:  # a run that is stopped still reports how far it got
            summary = reports.summarize(run)
            if writer:
                writer.close(run, **summary.json_extras)
            reports.write(summary)
    if 0 < len(omitted) < len(run.results):  # such a run is easily taken for a whole one
        counts = [f"{count} {name}" for name, count in sorted(Counter(omitted).items())]
        terminal.say(f"\n-k left out {counted(len(omitted), 'target')}: {', '.join(counts)}")
    outputs.show_closing(summary, f" in {time.monotonic() - started:.1f} s")
    return summary.status


def _sources(arguments: Namespace, chosen: shared.Chosen, settings: Settings) -> tuple[list[Location | Case], Scope]:
    found: list[Location | Case] = []
    ids: list[str] = []
    if arguments.paths or arguments.corpus or not arguments.suite:
        found += shared.locations(arguments)
        ids += [""] if arguments.corpus or not arguments.paths else map(ids_under, arguments.paths)
    if arguments.suite:
        from harness.suites.node_suite import node_cases

        cases = node_cases(arguments.n)
        found += cases
        ids += ["".join(case.id.rpartition("/")[:2]) for case in cases]
    chosen.refuse_unused(settings, more=[each for each in found if isinstance(each, Case)])
    sources = [each for each in found if chosen.selection.holds(each.id)]
    if arguments.shuffle is not None:
        random.Random(arguments.shuffle).shuffle(sources)
    return sources, scope_of(ids, arguments.k, chosen.selection)


def _run_all(
    executor: Executor,
    sources: Sequence[Location | Case],
    chosen: shared.Chosen,
    arguments: Namespace,
    receive: Callable[[Result], None],
    left_out: list[tuple[str, str]],
    omitted: list[str],
) -> None:
    """A case is loaded only when its turn comes, so memory does not grow with the number of cases."""

    def run_case(source: Location | Case) -> list[Result]:
        try:
            case = source if isinstance(source, Case) else load_case(source, not arguments.no_code)
        except HarnessError as error:
            assert isinstance(source, Location)
            return [runner.invalid_result(source, error, not arguments.no_code)]
        targets = chosen.targets(case)
        others = [each for each in chosen.selection.targets(case) if each not in targets]
        omitted.extend("+".join(each.names) for each in others)
        left_out.extend((case.id, each.label) for each in others if case.tags)
        return [runner.run_target(executor, case, target, chosen.selection, arguments.repeat) for target in targets]

    waiting, finished = deque(enumerate(sources)), deque[list[Result]]()
    running: dict[int, str] = {}

    def work() -> None:
        while True:
            try:
                number, source = waiting.popleft()
            except IndexError:
                return
            running[number] = source.id
            finished.append(run_case(source))
            del running[number]

    done, failing = 0, 0
    pool = ThreadPoolExecutor(arguments.n)
    try:
        threads = {pool.submit(work) for _ in range(min(arguments.n, len(sources)))}
        while threads:
            ended, threads = wait(threads, _SHOWN_EVERY, FIRST_EXCEPTION)
            while finished:
                done += 1
                for result in finished.popleft():
                    failing += result.fails
                    receive(result)
            for thread in ended:
                thread.result()
            if first := next(iter(running.copy().values()), None):
                terminal.status(f"[{done}/{len(sources)}, {failing} failing] {first}")
    finally:
        waiting.clear()
        pool.shutdown(wait=False)
