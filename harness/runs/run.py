"""repro run"""

import random
import time
from collections import Counter, deque
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from dataclasses import dataclass

from harness import catalog
from harness.case.discover import ids_under
from harness.case.types import Case, Location
from harness.errors import HarnessError, UsageError
from harness.execute import gpus, options, runner
from harness.execute.chosen import Chosen
from harness.execute.executor import Executor, Settings
from harness.format.load import load_case
from harness.judge import status
from harness.judge.result import Result
from harness.report.result_file import ResultWriter
from harness.report.run import Run
from harness.report.scope import Scope, scope_of
from harness.results import RunReport
from harness.runs.outputs import Outputs
from harness.text import counted

SUITES = {"onnx-node": "onnx", "architectures": "torch"}
"""The kind of each one's models."""
_LISTED_UP_TO = 20
_SHOWN_EVERY = 0.05
"""Seconds. Waking for each result would cost a tenth of a short job."""


@dataclass(frozen=True)
class RunOptions:
    jobs: int
    suite: str | None
    require: Sequence[str]
    repeat: int
    shuffle: int | None


def run(executor: Executor, chosen: Chosen, plan: RunOptions, outputs: Outputs) -> RunReport:
    started, device, required = time.monotonic(), executor.settings.device, options.required(plan.require)
    if plan.jobs < 1 or plan.repeat < 1 or plan.suite not in (None, *SUITES):
        raise UsageError(f"-n and --repeat must be 1 or more, and --suite one of: {', '.join(SUITES)}")
    if plan.suite:
        kind = SUITES[plan.suite]
        example = next(each.name for each in catalog.backends() if each.can_take(kind) and not each.gives)
        if not (first := next(iter(chosen.selection.on.values()), None)):
            raise UsageError(f"--suite {plan.suite} has no targets of its own; give one, as in --on {example}")
        if not any(target.steps[0].backend.can_take(kind) for target in chosen.selection.on.values()):
            problem = f"--suite {plan.suite} has {kind} models, which {first.names[0]} cannot take"
            raise UsageError(f"{problem}; give a target that can, as in --on {example}")
        executor.prepare(first.steps[0], first, plan.jobs)  # they import the backend while the suite loads
    sources, scope = _sources(chosen, plan, executor.settings)
    run, omitted = Run(scopes=[scope]), list[str]()
    writer = ResultWriter(outputs.json, run) if outputs.json else None

    def receive(result: Result) -> None:
        run.results.append(result)
        if writer:
            writer.add(result)
        outputs.show(result, listed=len(sources) <= _LISTED_UP_TO)

    try:
        if device == "cuda" and required and not gpus.probe()[0]:
            run.problems = [f"--device cuda is required to run {', '.join(required)}, but {gpus.probe()[1]}"]
        else:
            _run_all(executor, sources, chosen, plan, receive, run.left_out, omitted)
            run.problems = status.unmet_requirements(run.results, required, device)
        run.complete = True
    finally:  # a run that is stopped still reports how far it got
        summary = outputs.summarize(run)
        if writer:
            writer.close(run, **summary.json_extras)
        outputs.write(summary)
    if 0 < len(omitted) < len(run.results):  # such a run is easily taken for a whole one
        counts = [f"{count} {name}" for name, count in sorted(Counter(omitted).items())]
        executor.console.say(f"\n-k left out {counted(len(omitted), 'target')}: {', '.join(counts)}")
    return outputs.close(summary, f" in {time.monotonic() - started:.1f} s")


def _sources(chosen: Chosen, plan: RunOptions, settings: Settings) -> tuple[list[Location | Case], Scope]:
    found: list[Location | Case] = []
    ids: list[str] = []
    if chosen.paths or chosen.corpus or not plan.suite:
        found += chosen.locations()
        ids += [""] if chosen.corpus or not chosen.paths else map(ids_under, chosen.paths)
    if plan.suite:
        cases = _suite_cases(plan)
        found += cases
        ids += ["".join(case.id.rpartition("/")[:2]) for case in cases]
    chosen.refuse_unused(settings, more=[each for each in found if isinstance(each, Case)])
    sources = [each for each in found if chosen.selection.holds(each.id)]
    if plan.shuffle is not None:
        random.Random(plan.shuffle).shuffle(sources)
    return sources, scope_of(ids, chosen.keywords, chosen.selection)


def _suite_cases(plan: RunOptions) -> list[Case]:
    if plan.suite == "architectures":
        from harness.suites.architectures import architecture_cases

        return architecture_cases()
    from harness.suites.node_suite import node_cases

    return node_cases(plan.jobs)


def _run_all(
    executor: Executor,
    sources: Sequence[Location | Case],
    chosen: Chosen,
    plan: RunOptions,
    receive: Callable[[Result], None],
    left_out: list[tuple[str, str]],
    omitted: list[str],
) -> None:
    """A case is loaded only when its turn comes, so memory does not grow with the number of cases."""

    def run_case(source: Location | Case) -> list[Result]:
        try:
            case = source if isinstance(source, Case) else load_case(source, chosen.allow_code)
        except HarnessError as error:
            assert isinstance(source, Location)
            return [runner.invalid_result(source, error, chosen.allow_code)]
        targets = chosen.targets(case)
        others = [each for each in chosen.selection.targets(case) if each not in targets]
        omitted.extend("+".join(each.names) for each in others)
        left_out.extend((case.id, each.label) for each in others if case.tags)
        return runner.run_targets(executor, case, targets, chosen.selection, plan.repeat)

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
    pool = ThreadPoolExecutor(plan.jobs)
    try:
        threads = {pool.submit(work) for _ in range(min(plan.jobs, len(sources)))}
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
                executor.console.status(f"[{done} of {len(sources)} cases read, {failing} failing] {first}")
    finally:
        waiting.clear()
        pool.shutdown(wait=False)
