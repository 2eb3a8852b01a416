"""repro record"""

from argparse import ArgumentParser, Namespace

from harness.case import golden
from harness.case.targets import parse_backend
from harness.case.types import Case
from harness.cli import shared
from harness.errors import HarnessError, UsageError
from harness.execute import oracles
from harness.execute.executor import Executor
from harness.files import write_atomically
from harness.judge import status
from harness.report import terminal


def configure(parser: ArgumentParser) -> None:
    shared.add_one_case(parser)
    add_oracle(parser)
    parser.add_argument("--force", action="store_true", help="replace a golden that is not stale")


def add_oracle(parser: ArgumentParser) -> None:
    parser.add_argument("--oracle", metavar="BACKEND", help="take the golden from this backend alone")


def execute(arguments: Namespace) -> int:
    case = shared.one_case(arguments)
    if not case.needs_golden:
        raise UsageError(f"{case.path} says what it expects; remove its `expect` to record a golden instead")
    with Executor() as executor:
        made = golden.encode(record(executor, case, arguments.oracle))
    path = case.location.golden
    try:
        stored = golden.encode(golden.read_for(case))
    except golden.NewerGolden:
        raise
    except HarnessError:
        stored = None  # missing, stale or damaged: renewing it is what was asked
    if stored == made:
        terminal.say(f"{path} is unchanged")
    elif stored and not arguments.force:
        raise HarnessError(
            f"{path} is not stale, and the new golden differs; find out why, then pass --force to replace it"
        )
    else:
        write_atomically(path, made)
        terminal.say(f"wrote {path}")
    return status.OK


def record(executor: Executor, case: Case, oracle: str | None) -> golden.Golden:
    steps = [oracles.oracle_named(parse_backend(oracle))] if oracle else oracles.oracles_for(case)
    ready = golden.with_tensors(case)
    answers = [oracles.ask(executor, ready, step) for step in steps]
    settled = oracles.settle(case, answers, chosen=oracle is not None)
    for answer in answers:
        if answer.refusal:
            terminal.say(f"{answer.oracle} cannot run it: {answer.refusal.splitlines()[0]}")
    names = " and ".join(f"{answer.oracle} {answer.version}" for answer in settled)
    terminal.say(f"golden from {names}" + (", which agree" if len(settled) > 1 else ""))
    return oracles.golden_from(case, settled)
