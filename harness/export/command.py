"""repro export"""

from collections.abc import Callable
from pathlib import Path

from harness.case.types import Case
from harness.errors import UsageError
from harness.export.report import report_for
from harness.export.verify import verified_script
from harness.files import is_same_file, refuse_to_overwrite, write_atomically
from harness.models.kinds import kind_of
from harness.results import Report
from harness.shrink.blame import blame
from harness.shrink.failing import FailingTarget


def export(
    case: Case,
    find: Callable[[], FailingTarget],
    output: Path | None,
    markdown: Path | None,
    test_data: Path | None,
    force: bool,
) -> Report:
    """`find` runs the case, which is done only once the paths are known to be free."""
    if not (output or markdown or test_data):
        raise UsageError("say what to write: -o SCRIPT, --markdown FILE or --test-data DIR")
    if output and output.suffix.lower() == ".md":
        raise UsageError(f"-o {output}: that writes a script; for a report, use --markdown {output}")
    if output and markdown and is_same_file(output, markdown):
        raise UsageError(f"-o and --markdown both name {output}")
    refuse_to_overwrite(*filter(None, [output, markdown]), force=force, inputs=case.files)
    failing, files = find(), dict[Path, str | bytes]()
    say = failing.executor.console.say
    if test_data:
        files |= {test_data / name: data for name, data in kind_of(case.model).test_data(failing.case).items()}
    if output or markdown:
        script, said = verified_script(failing)
        say(said)
        files |= {output: script} if output else {}
        files |= {markdown: report_for(failing, blame(failing), script)} if markdown else {}
    refuse_to_overwrite(*files, force=force, inputs=case.files)
    for path, content in files.items():
        write_atomically(path, content)
        say(f"wrote {path}")
    return Report()
