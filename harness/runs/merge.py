"""repro report"""

from pathlib import Path

from harness.files import write_atomically
from harness.report import result_file
from harness.report.history import History
from harness.report.merge import merge, repeats
from harness.report.nights import read_nights
from harness.results import RunReport
from harness.runs.outputs import Outputs


def report(files: list[Path], history: bool, outputs: Outputs) -> RunReport:
    if history:
        nights = read_nights(files)
        summary = outputs.summarize(nights[-1].run, History(nights))
    else:
        summary = outputs.summarize(merge(files))
    if outputs.json:
        write_atomically(outputs.json, result_file.render(summary.run, **summary.json_extras))
    outputs.write(summary)
    for result in summary.run.results:
        outputs.show(result)
    closing = outputs.close(summary)
    if not history and len(files) > 1 and any(repeats(summary.run)):
        outputs.console.note("if these files are from several nights, add --history")
    return closing
