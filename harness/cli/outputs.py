"""The report flags that `run` and `report` share."""

import importlib
from argparse import ArgumentParser, Namespace
from pathlib import Path

from harness.cli import shared
from harness.files import write_atomically
from harness.judge import status
from harness.report import history_text, terminal
from harness.report.baseline import compare, read_baseline
from harness.report.history import History
from harness.report.run import Run
from harness.report.summary import Summary

# Each is a module of harness.report with `render(summary)`, imported only when it is asked for.
_FORMATS = {
    "junit": "JUnit XML",
    "junit_strict": "JUnit XML that a strict schema accepts",
    "markdown": "a Markdown summary",
    "html": "a self-contained HTML page",
}


def configure(parser: ArgumentParser) -> None:
    shared.add_report(parser, "--json", "results", "write a result file")
    for name, what in _FORMATS.items():
        shared.add_report(parser, f"--{name.replace('_', '-')}", name, f"write {what}")
    gate = "an earlier result file (repeat for shards): fail only on what newly fails or is no longer run"
    parser.add_argument("--baseline", type=Path, action="append", default=[], metavar="FILE", help=gate)


class Outputs:
    def __init__(self, arguments: Namespace) -> None:
        self._paths: dict[str, Path] = {name: path for name in _FORMATS if (path := getattr(arguments, name))}
        self._baseline = read_baseline(arguments.baseline)

    def summarize(self, run: Run, history: History | None = None) -> Summary:
        return Summary(run, compare(self._baseline, run) if self._baseline else None, history)

    def write(self, summary: Summary) -> None:
        for name, path in self._paths.items():
            write_atomically(path, importlib.import_module(f"harness.report.{name}").render(summary))


def show_closing(summary: Summary, ending: str = "") -> None:
    results = summary.run.results
    lines = ["", *terminal.closing_lines(results)]
    if summary.history:
        lines += ["", *history_text.terminal_lines(history_text.tell(summary.history))]
    if summary.comparison or summary.history:
        lines += ["", *(summary.change_lines() if summary.comparison else ()), summary.headline, ""]
    lines += summary.problems
    lines += ["nothing was judged"] if summary.status == status.NOTHING_JUDGED else []
    terminal.say("\n".join([*lines, terminal.tally(results) + ending]))
