"""The report flags that `run` and `report` share."""

import importlib
import os
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from harness.errors import UsageError
from harness.files import write_atomically
from harness.judge import status
from harness.report import history_text, terminal
from harness.report.baseline import compare, read_baseline
from harness.report.history import History
from harness.report.result_file import is_stream, render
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
    parser.add_argument("--json", type=Path, metavar="FILE", help="write a result file")
    for name, what in _FORMATS.items():
        parser.add_argument(f"--{name.replace('_', '-')}", type=Path, metavar="FILE", help=f"write {what}")
    gate = "an earlier result file (repeat for shards): fail only on what newly fails or is no longer run"
    parser.add_argument("--baseline", type=Path, action="append", default=[], metavar="FILE", help=gate)


class Outputs:
    def __init__(self, arguments: Namespace, inputs: Sequence[Path] = ()) -> None:
        self._paths: dict[str, Path] = {name: path for name in _FORMATS if (path := getattr(arguments, name))}
        results = [*inputs, *arguments.baseline, *filter(None, [arguments.json])]
        taken = set(map(os.path.realpath, results))
        for name, path in self._paths.items():
            if os.path.realpath(path) in taken and not is_stream(path):
                raise UsageError(
                    f"--{name.replace('_', '-')} {path} would overwrite a file that this command also uses"
                )
            taken.add(os.path.realpath(path))
        is_read = arguments.json and os.path.realpath(arguments.json) in map(os.path.realpath, results[:-1])
        self._claim(None if is_read else arguments.json)
        self._baseline = read_baseline(arguments.baseline)

    def summarize(self, run: Run, history: History | None = None) -> Summary:
        return Summary(run, compare(self._baseline, run) if self._baseline else None, history)

    def _claim(self, results: Path | None) -> None:
        """Mark each report as incomplete, so that a command that stops early leaves no earlier green one behind."""
        self._write(Summary(Run()), {name: path for name, path in self._paths.items() if not is_stream(path)})
        if results and results.is_file():
            write_atomically(results, render(Run()))

    def write(self, summary: Summary) -> None:
        self._write(summary, self._paths)

    @staticmethod
    def _write(summary: Summary, paths: dict[str, Path]) -> None:
        for name, path in paths.items():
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
