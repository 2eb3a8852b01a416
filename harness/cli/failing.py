"""The flags and the first step of the commands that start from a failing case."""

from argparse import ArgumentParser, Namespace

from harness.case import golden
from harness.case.types import Case
from harness.cli import shared
from harness.environments.pins import Pins
from harness.errors import UsageError
from harness.execute import options
from harness.execute.executor import Executor
from harness.releases.prove import red_release
from harness.report import terminal
from harness.shrink.failing import DoesNotFail, FailingTarget, find_failing


def add_failing_case(parser: ArgumentParser) -> None:
    shared.add_one_case(parser)
    parser.add_argument("-b", "--backend", action="append", default=[], help="the target that uses this backend")
    parser.add_argument("--on", action="append", default=[], metavar="TARGET", help="in place of the case's own")
    shared.add_environment(parser)


def failing_target(executor: Executor, case: Case, arguments: Namespace, or_known_bug: bool = False) -> FailingTarget:
    """`or_known_bug`: a case that passes here is taken on a release that its bug names."""
    case = golden.ready(case)
    targets = options.selection(arguments.backend, arguments.on, allow_code=not arguments.no_code).targets(case)
    if not targets:
        raise UsageError(f"{case.path} has no target that uses {' or '.join(arguments.backend)}")
    shared.refuse_unused(executor, case, targets)
    try:
        return announced(find_failing(executor, case, targets))
    except DoesNotFail:
        bugs = [bug for target in targets for bug in case.bugs_of(target)]
        if not or_known_bug or not bugs:
            raise
    pins = Pins.of(bugs[0], red_release(case, bugs[0]))
    return announced(find_failing(executor, case, [case.target(bugs[0].target)], pins))


def announced(found: FailingTarget) -> FailingTarget:
    version = f"{found.package} {found.trial.versions.get(found.package, '')}"
    terminal.say(f"it fails with {version}: {found.trial.summary.splitlines()[0][:200]}")
    return found
