"""repro reduce"""

import tempfile
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from harness.case import golden
from harness.case.types import Case, Step
from harness.cli import numbers, shared
from harness.cli.failing import add_failing_case, failing_target
from harness.errors import HarnessError
from harness.files import refuse_to_overwrite
from harness.format.write import write_case
from harness.judge import status
from harness.models.kinds import kind_of
from harness.report import terminal
from harness.shrink.failing import FailingTarget
from harness.shrink.reducer import Reduction, reduce
from harness.shrink.symptoms import exact_symptoms
from harness.text import counted


def configure(parser: ArgumentParser) -> None:
    add_failing_case(parser)
    shared.add_output(parser, "CASE")
    add_budget(parser, None)
    shared.add_oracle(parser)
    shared.add_isolate(parser, "the candidates")
    shared.add_json(parser)


def add_budget(parser: ArgumentParser, default: float | None) -> None:
    parser.add_argument(
        "--budget", type=numbers.amount, default=default, metavar="SECONDS", help="then keep the smallest so far"
    )


def execute(arguments: Namespace) -> int:
    path = shared.case_output(arguments)
    refuse_to_overwrite(path, force=arguments.force, inputs=[arguments.case])
    given = shared.one_case(arguments)
    with shared.executor(arguments) as executor:
        first, *others = kind_of(given.model).oracles
        executor.prepare(first)  # it imports while the target does
        failing = failing_target(executor.alone(), given, arguments)
        for oracle in others:  # and these during the search
            executor.prepare(oracle)
        case, best = reduced(failing, arguments.budget, shared.oracle(arguments))
    write_case(case, path, best.versions, arguments.force)
    shared.write_json(arguments, summary(best))
    terminal.say(f"wrote {path}; next: {shared.next_command('blame', path, case, arguments)}")
    return status.OK


def summary(best: Reduction) -> dict[str, object]:
    return {key: getattr(best, key) for key in ("nodes_before", "nodes_after", "trials", "stopped")}


def reduced(failing: FailingTarget, budget: float | None, oracle: Step | None) -> tuple[Case, Reduction]:
    """The reduced case, which has been seen to fail as it reads back from a file."""
    best = reduce(failing, budget, oracle, terminal.status)
    case = replace(best.case, targets=(failing.target,), bugs=())
    with tempfile.TemporaryDirectory(prefix="repro-") as folder:
        written = golden.ready(write_case(case, Path(folder, "case.yaml"), best.versions))
        again = failing.run(written)
        if not (failure := failing.failure_in(again)):
            raise HarnessError(
                f"the reduced case does not fail when it is run again, so it was not written: {again.summary}"
            )
        if failing.bug:
            symptoms = exact_symptoms(replace(failing, case=written, trial=again, failure=failure))
            case = replace(case, bugs=(replace(failing.bug, symptoms=symptoms),))
    ops = kind_of(case.model).ops(case.model)
    listed = f" ({', '.join(ops)})" if 0 < len(ops) <= 12 else ""
    terminal.say(
        f"reduced {counted(best.nodes_before, 'node')} to {best.nodes_after}{listed} in {counted(best.trials, 'trial')}"
    )
    if best.stopped:
        terminal.say(f"{best.stopped}, so this is the smallest so far; reduce it again to go on")
    return case, best
