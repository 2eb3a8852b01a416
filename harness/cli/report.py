"""repro report"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from harness.cli import outputs
from harness.files import write_atomically
from harness.report import result_file, terminal
from harness.report.history import History
from harness.report.merge import merge, repeats
from harness.report.nights import read_nights


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="what `repro run --json` wrote")
    nights = "the files are several nights': report on the last, and say since when each result fails and which flip"
    parser.add_argument("--history", action="store_true", help=nights)
    parser.add_argument("-v", "--verbose", action="store_true", help="explain every result")
    outputs.configure(parser)


def execute(arguments: Namespace) -> int:
    reports = outputs.Outputs(arguments)
    if not arguments.history:
        summary = reports.summarize(merge(arguments.files))
    else:
        nights = read_nights(arguments.files)
        summary = reports.summarize(nights[-1].run, History(nights))
    if arguments.json:
        write_atomically(arguments.json, result_file.render(summary.run, **summary.json_extras))
    reports.write(summary)
    for result in summary.run.results:
        terminal.show_result(result, arguments.verbose, listed=False)
    outputs.show_closing(summary)
    if not arguments.history and len(arguments.files) > 1 and any(repeats(summary.run)):
        terminal.note("if these files are from several nights, add --history")
    return summary.status
