"""repro blame"""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from harness.cli import shared
from harness.cli.failing import add_failing_case, failing_target
from harness.judge import status
from harness.report import terminal
from harness.shrink.blame import blame


def configure(parser: ArgumentParser) -> None:
    add_failing_case(parser)
    shared.add_json(parser)


def execute(arguments: Namespace) -> int:
    with shared.executor(arguments) as executor:
        failing = failing_target(executor, shared.one_case(arguments), arguments)
        found = blame(failing)
    if len(failing.target.steps) > 1:
        terminal.say(f"the guilty step is {found.step}")
    terminal.say(found.explanation)
    shared.write_json(arguments, asdict(found))
    return status.OK
