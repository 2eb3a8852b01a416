"""repro export"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from harness.cli import shared
from harness.cli.failing import add_failing_case, failing_target
from harness.errors import UsageError
from harness.export.report import report_for
from harness.export.script import script_for
from harness.export.verify import verify
from harness.files import is_same_file, refuse_to_overwrite, write_atomically
from harness.judge import status
from harness.models.kinds import kind_of
from harness.report import terminal
from harness.shrink.blame import blame
from harness.shrink.failing import FailingTarget


def configure(parser: ArgumentParser) -> None:
    add_failing_case(parser)
    shared.add_output(parser, "SCRIPT", required=False)
    parser.add_argument("--markdown", type=Path, metavar="FILE", help="write a report to paste upstream")
    parser.add_argument("--test-data", type=Path, metavar="DIR", help="write model.onnx and test_data_set_N folders")


def execute(arguments: Namespace) -> int:
    script_path, report_path = arguments.output, arguments.markdown
    if script_path and script_path.suffix.lower() == ".md" and not report_path:
        script_path, report_path = None, script_path
    if not (script_path or report_path or arguments.test_data):
        raise UsageError("say what to write: -o SCRIPT, --markdown FILE or --test-data DIR")
    if script_path and report_path and is_same_file(script_path, report_path):
        raise UsageError(f"-o and --markdown both name {script_path}")
    case = shared.one_case(arguments)
    refuse_to_overwrite(*filter(None, [script_path, report_path]), force=arguments.force, inputs=case.files)
    files: dict[Path, str | bytes] = {}
    with shared.executor(arguments) as executor:
        failing = failing_target(executor, case, arguments, or_known_bug=True)
        if arguments.test_data:
            test_data = kind_of(failing.case.model).test_data(failing.case)
            files |= {arguments.test_data / name: data for name, data in test_data.items()}
        script = checked_script(failing) if script_path or report_path else ""
        if script_path:
            files[script_path] = script
        if report_path:
            files[report_path] = report_for(failing, blame(failing), script)
    refuse_to_overwrite(*files, force=arguments.force, inputs=case.files)
    for path, content in files.items():
        write_atomically(path, content)
        terminal.say(f"wrote {path}")
    return status.OK


def checked_script(failing: FailingTarget) -> str:
    script = script_for(failing)
    terminal.say(verify(failing, script))
    return script
