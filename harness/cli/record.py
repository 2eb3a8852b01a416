"""repro record"""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from harness.case import golden
from harness.case.discover import discover
from harness.case.types import Case
from harness.cli import shared
from harness.errors import HarnessError, UsageError
from harness.execute import options, oracles
from harness.execute.executor import Executor
from harness.files import write_atomically
from harness.format.load import load_case
from harness.format.unexpect import without_expect
from harness.importing import golden_search
from harness.judge import status
from harness.judge.compare import compare_outputs
from harness.report import terminal


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("case", type=Path, metavar="PATH", help="a case, or a folder for each that lacks a good golden")
    shared.add_no_code(parser)
    shared.add_oracle(parser)
    parser.add_argument("--python", metavar="EXE", help="run a Python model in this interpreter")
    parser.add_argument("--force", action="store_true", help="replace a golden that is not stale")


def execute(arguments: Namespace) -> int:
    with Executor(options.settings(python=arguments.python)) as executor:
        if arguments.case.is_dir():
            return _record_folder(executor, arguments)
        case = shared.one_case(arguments)
        if case.needs_golden:
            _record(executor, case, arguments, [])
            return status.OK
        if not (case.oracles and arguments.force):
            how = "pass --force" if case.oracles else "remove its `expect`"
            raise UsageError(f"{case.path} says what it expects; {how} to record a golden instead")
        before, planned = [call.expect for call in golden.with_tensors(case).calls], without_expect(case)
        _record(executor, planned.case, arguments, before)
    write_atomically(case.path, planned.again().data)
    terminal.say(f"took `expect` out of {case.path}")
    return status.OK


def _record_folder(executor: Executor, arguments: Namespace) -> int:
    """One case that cannot be recorded never stops the others."""
    if arguments.force:
        raise UsageError("--force replaces a golden that is not stale, and so takes one case, not a folder")
    locations, code, due = discover([arguments.case]), status.OK, 0
    if not locations:
        raise UsageError(f"{arguments.case} holds no cases")
    for location in locations:
        try:
            case = load_case(location, not arguments.no_code)
            if case.needs_golden and _fitting(case) is None:
                due += 1
                terminal.say(f"{case.path}:")
                _record(executor, case, arguments, [])
        except HarnessError as error:
            terminal.note(str(error))
            code = max(code, status.INVALID if isinstance(error, UsageError) else status.FAILED)
    if not due and code == status.OK:
        terminal.say(f"no golden under {arguments.case} is missing or stale")
    return code


def _fitting(case: Case) -> golden.Golden | None:
    """None if it is missing, stale or damaged: renewing it is then what was asked."""
    try:
        return golden.read_for(case)
    except golden.NewerGolden:
        raise
    except HarnessError:
        return None


def _record(executor: Executor, case: Case, arguments: Namespace, before: oracles.Outputs) -> None:
    _, answers = golden_search.first_runnable(executor, [case], shared.oracle(arguments))
    settled = oracles.settle(case, answers, chosen=arguments.oracle is not None)
    golden_search.announce(answers, settled, terminal.say)
    new, old, path = oracles.golden_from(case, settled), _fitting(case), case.location.golden
    if old:  # it may hold weights that no seed decides, which are never used
        weights = {name: old.weights[name] for name in new.weights if name in old.weights}
        if golden.encode(replace(old, weights=weights, parts=new.parts)) == golden.encode(new):
            terminal.say(f"{path} is unchanged")
            return
        if not arguments.force:
            raise HarnessError(
                f"{path} is not stale, and the new golden differs; find out why, then pass --force to replace it"
            )
    _say_what_moves(case, new, before)
    write_atomically(path, golden.encode(new))
    terminal.say(f"wrote {path}")


def _say_what_moves(case: Case, new: golden.Golden, before: oracles.Outputs) -> None:
    """A golden is no text, so a review of the commit cannot show this."""
    try:
        old = golden.read(case.location.golden)
        before = before or old.outputs
        if old.origin:
            terminal.say(f"it replaces the outputs of {old.origin}")
    except HarnessError:
        pass
    if len(before) == len(new.outputs):
        pairs = zip(before, new.outputs, strict=True)
        moved = [each for was, now in pairs for each in compare_outputs(was or {}, now or {}, case.tolerance)]
        if moved:
            terminal.say(f"against the old golden, {moved[0].message.splitlines()[0]}")
        else:
            terminal.say("the outputs are the old golden's, within the tolerance")
