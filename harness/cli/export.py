"""repro export"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from harness.case import models
from harness.case.data_sets import data_set_files
from harness.case.types import Case
from harness.cli import shared
from harness.errors import UsageError
from harness.files import refuse_to_overwrite, write_atomically
from harness.judge import status
from harness.report import terminal
from harness.triage.blame import blame
from harness.triage.export.report import report_for
from harness.triage.export.script import script_for, verify
from harness.triage.subject import Subject


def configure(parser: ArgumentParser) -> None:
    shared.add_failing_case(parser)
    shared.add_output(parser, "SCRIPT", required=False)
    parser.add_argument("--markdown", type=Path, metavar="FILE", help="write a report to paste upstream")
    parser.add_argument("--test-data", type=Path, metavar="DIR", help="write model.onnx and test_data_set_N folders")


def execute(arguments: Namespace) -> int:
    script_path, report_path = arguments.output, arguments.markdown
    if script_path and script_path.suffix.lower() == ".md" and not report_path:
        script_path, report_path = None, script_path
    if not (script_path or report_path or arguments.test_data):
        raise UsageError("say what to write: -o SCRIPT, --markdown FILE or --test-data DIR")
    refuse_to_overwrite(*filter(None, [script_path, report_path]), force=arguments.force)
    files: dict[Path, str | bytes] = {}
    with shared.executor(arguments) as executor:
        subject = shared.subject(executor, arguments, or_known_bug=True)
        if arguments.test_data:
            files |= _test_data(subject.case, arguments.test_data)
        script = checked_script(subject) if script_path or report_path else ""
        if script_path:
            files[script_path] = script
        if report_path:
            files[report_path] = report_for(subject, blame(subject), script)
    refuse_to_overwrite(*files, force=arguments.force)
    for path, content in files.items():
        write_atomically(path, content)
        terminal.say(f"wrote {path}")
    return status.OK


def checked_script(subject: Subject) -> str:
    script = script_for(subject)
    not_run = verify(subject, script)
    terminal.say(f"the script was not run: {not_run}" if not_run else "the script was run, and shows the bug")
    return script


def _test_data(case: Case, folder: Path) -> dict[Path, bytes]:
    if case.model.kind != "onnx":
        raise UsageError("--test-data needs an ONNX model")
    calls = [(call.inputs, call.expect or {}) for call in case.calls]
    return {folder / name: data for name, data in data_set_files(models.proto_of(case.model), calls).items()}
