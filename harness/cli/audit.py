"""repro audit"""

import shlex
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from harness.audit import text
from harness.audit.auditor import BUDGET_SECONDS, Auditor
from harness.case.left_out import LeftOut
from harness.cli import new, numbers, shared
from harness.errors import UsageError
from harness.format.targets import parse_target
from harness.judge import status
from harness.known import bugs as known
from harness.models.kinds import first_kind
from harness.report import terminal
from harness.text import counted

_STATUSES = {"right": status.OK, "rounding": status.OK, "wrong": status.FAILED, "unjudged": status.NOTHING_JUDGED}
_COLOURS = {"right": "passed", "rounding": "known", "wrong": "failed", "unjudged": "built"}


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("model", type=Path, metavar="MODEL", help=new.MODEL_HELP)
    new.add_model_flags(parser, writes_a_case=False)
    shared.add_environment(parser)
    _add_own_flags(parser)


def _add_own_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--all", action="store_true", help="list every possible hit, and all the nodes of each")
    add("--cases", type=Path, action="append", default=[], metavar="PATH", help="your own bugs, beside the corpus's")
    add("--no-install", action="store_true", help="do not install a bug's fixing release to try the model on it")
    add("--budget", type=numbers.amount, default=BUDGET_SECONDS, metavar="SECONDS", help="for placing a failure")
    shared.add_isolate(parser, "the parts that are tried")
    shared.add_json(parser)


def execute(arguments: Namespace) -> int:
    if len(arguments.on) > 1:
        raise UsageError("audit takes one --on")
    target, oracle = parse_target(arguments.on[0]), shared.oracle(arguments)
    with shared.executor(arguments) as executor:
        for step in [oracle] if oracle else first_kind(target.steps[0].backend).oracles:
            executor.prepare(step)  # they import while the corpus is read
        left_out = LeftOut(terminal.note)
        bugs, pins = known.corpus(arguments.cases, left_out), executor.settings.pins
        auditor = Auditor(executor, bugs, pins, oracle, arguments.budget, not arguments.no_install, terminal.status)
        audit = auditor.audit(new.drafts_of(executor, arguments))
    triage = _triage_command()
    terminal.say(text.as_text(audit, str(arguments.model), triage, arguments.all), _COLOURS[audit.verdict])
    if left_out.causes:
        cases = counted(len(left_out.causes), "case")
        terminal.say(f"not checked: {cases} of the corpus that cannot be used here: {', '.join(left_out.causes)}")
    shared.write_json(arguments, text.as_json(audit, triage) | {"left_out": left_out.causes})
    return _STATUSES[audit.verdict]


def _triage_command() -> str:
    """With every flag that the two commands share, as it was typed."""
    own = ArgumentParser(add_help=False, allow_abbrev=False)
    _add_own_flags(own)
    return shlex.join(["repro", "triage", *own.parse_known_args(sys.argv[2:])[1], "-o", "triage"])
