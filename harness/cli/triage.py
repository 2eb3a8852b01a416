"""repro triage"""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from harness.case import golden
from harness.case.types import Case
from harness.cli import bisect as bisect_command
from harness.cli import export, new, prove, reduce, shared
from harness.cli.failing import announced
from harness.environments.pins import Pins
from harness.errors import HarnessError, UsageError
from harness.execute.executor import Executor
from harness.execute.trials import run_trial
from harness.export.report import report_for
from harness.files import refuse_to_overwrite, write_atomically
from harness.format import edit
from harness.format.load import load_case
from harness.format.write import write_case
from harness.importing import golden_search
from harness.importing.named import short_name
from harness.judge import status
from harness.judge.symptoms import symptom_of
from harness.models.kinds import kind_of
from harness.releases.bisect import bisect
from harness.releases.probe import Prober
from harness.report import terminal
from harness.shrink.blame import blame
from harness.shrink.describe import title_for
from harness.shrink.failing import FailingTarget, find_failing
from harness.shrink.reducer import NoSingleFault, Reduction
from harness.shrink.symptoms import bug_of

_BUDGET_SECONDS = 180
_SCRIPT_MB = 25  # making one takes several times the model's size in memory, and nobody would attach it


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("model", type=Path, metavar="MODEL", help=new.MODEL_HELP)
    new.add_model_flags(parser)
    shared.add_output(parser, "DIR")
    parser.add_argument("--name", help="of the files written (default: the model's)")
    reduce.add_budget(parser, _BUDGET_SECONDS)
    bisect_command.add_since(parser)
    parser.add_argument("--no-bisect", action="store_true", help="install no other release, and so prove nothing")
    shared.add_environment(parser)
    shared.add_isolate(parser, "the reduction's candidates")
    shared.add_json(parser)


def other_files(arguments: Namespace) -> list[Path]:
    name = arguments.name or short_name(arguments.model)
    return [arguments.output / f"{name}{end}" for end in (".yaml", "_repro.py", ".md")]


def execute(arguments: Namespace) -> int:
    if len(arguments.on) > 1:
        raise UsageError("triage takes one --on")
    case_path, script_path, report_path = other_files(arguments)
    refuse_to_overwrite(case_path, script_path, report_path, force=arguments.force, inputs=[arguments.model])
    with shared.executor(arguments) as sharing:
        executor = sharing.alone()  # the reduction takes a view of its own
        try:
            failing, best = _reduce(executor, arguments)
        except NoSingleFault as evidence:
            terminal.say(str(evidence))
            write_atomically(report_path, f"{evidence}\n")
            shared.write_json(arguments, {"case": None, "evidence": str(evidence)})
            terminal.say(f"wrote {report_path}, and no case")
            return status.OK
        guilty = blame(failing)
        terminal.say(guilty.explanation)
        case = replace(failing.case, title=arguments.title or title_for(failing, guilty), bugs=(bug_of(failing),))
        written = write_case(case, case_path, best.versions, arguments.force)  # now, since bisection can take long
        prober, summary = Prober(executor), {"case": str(case_path), **reduce.summary(best), **asdict(guilty)}
        if not arguments.no_bisect:
            if found := _bisect(prober, case, arguments):
                edit.set_range(written, 0, found)  # its author may be at work on the file already
            written, summary = load_case(written.location), summary | found
        verdicts = {} if arguments.no_bisect else prove.prove_case(prober, written, [0], write=True)
        failing, script = replace(failing, case=golden.ready(written), bug=written.bugs[0]), None
        try:
            if written.model.size > _SCRIPT_MB * 10**6:
                raise HarnessError(f"it would hold a model of over {_SCRIPT_MB} MB; `repro export` writes one even so")
            script = export.checked_script(failing)
            write_atomically(script_path, script)
        except HarnessError as error:
            terminal.say(f"no script: {error}")
        write_atomically(report_path, report_for(failing, guilty, script))
    proof = verdicts[0].status if verdicts else None
    shared.write_json(arguments, summary | {"status": proof})
    terminal.say("wrote " + ", ".join(map(str, [case_path, *([script_path] if script else []), report_path])))
    return status.FAILED if proof == "unproven" else status.OK


def _reduce(executor: Executor, arguments: Namespace) -> tuple[FailingTarget, Reduction]:
    oracle = shared.oracle(arguments)
    whole = announced(golden_search.failing_draft(executor, new.drafts_of(executor, arguments), oracle, terminal.say))
    if reason := kind_of(whole.case.model).why_irreducible(whole.case.model):
        terminal.say(reason)
        return whole, Reduction(whole.case)
    small, best = reduce.reduced(whole, arguments.budget, oracle)
    if not oracle:
        golden_search.confirm(executor, small, next(iter(best.versions)))
    # The symptom is taken again from the small model, whose names its message may hold.
    return find_failing(executor, _expecting_an_error(whole, small), [whole.target]), best


def _expecting_an_error(failing: FailingTarget, case: Case) -> Case:
    """Where the installed release raises in place of a pinned one's crash, raising is the fix."""
    if failing.failure.kind != "crash" or not failing.pins.asked:
        return case
    installed = run_trial(failing.executor, case, failing.target, Pins()).failure
    if not installed or installed.kind != "error" or installed.internal or installed.from_harness:
        return case
    raises = symptom_of(installed).message
    terminal.say(f"the installed release raises an error there, so the case expects that: {raises}")
    return replace(case, calls=tuple(replace(call, expect=None, raises=raises) for call in case.calls))


def _bisect(prober: Prober, case: Case, arguments: Namespace) -> dict[str, Any]:
    bug = case.bugs[0]
    history = bisect(prober, case, bug, show=bisect_command.show_sighting, since=arguments.since)
    bisect_command.show_history(bug.package, history)
    return history.ranges[0] if history.ranges else {}
