"""Where the results of `run` and `report` go: the console, and the report files."""

import importlib
import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from harness.console import Console
from harness.errors import UsageError, unknown
from harness.files import write_atomically
from harness.judge import status
from harness.judge.costs import Ratio
from harness.judge.result import Result
from harness.report import history_text, terminal
from harness.report.baseline import compare, read_baseline
from harness.report.claim import RENDERED, ReportFile, claim
from harness.report.explain import explain
from harness.report.history import History
from harness.report.run import Run, name_of
from harness.report.summary import Summary
from harness.results import RunReport


class Outputs:
    def __init__(
        self,
        console: Console,
        reports: Mapping[str, str | os.PathLike[str]],
        baseline: Sequence[Path],
        inputs: Sequence[Path],
        verbose: bool,
    ) -> None:
        for name in reports.keys() - {"json", *RENDERED}:
            raise UsageError(unknown("report", name, ["json", *RENDERED]))
        self.console, self._verbose = console, verbose
        self._paths = {name: Path(path) for name, path in reports.items()}
        files = [ReportFile(f"--{n}", path, "results" if n == "json" else n) for n, path in self._paths.items()]
        claim(files, [*inputs, *baseline])
        self.json, self._baseline = self._paths.pop("json", None), read_baseline(baseline)

    def summarize(self, run: Run, history: History | None = None) -> Summary:
        return Summary(run, compare(self._baseline, run) if self._baseline else None, history)

    def write(self, summary: Summary) -> None:
        """Each format is a module of `harness.report`, which is imported only when it is asked for."""
        for name, path in self._paths.items():
            write_atomically(path, importlib.import_module(f"harness.report.{name}").render(summary))

    def show(self, result: Result, listed: bool = False) -> None:
        heading = f"{result.outcome:<9} {name_of(result)}"
        heading += "".join(f", {kind} {Ratio(**each)}" for kind, each in result.costs.items() if each)
        if result.fails:
            details = "\n".join(filter(None, [result.title, explain(result)]))
            self.console.say_under(heading, result.outcome, details + "\n")
        elif self._verbose and result.outcome != "passed":
            self.console.say_under(heading, result.outcome, explain(result))
        elif self._verbose or listed:
            self.console.say(heading, result.outcome)

    def close(self, summary: Summary, ending: str = "") -> RunReport:
        results = summary.run.results
        lines = ["", *terminal.closing_lines(results)]
        if summary.history:
            lines += ["", *history_text.terminal_lines(history_text.tell(summary.history))]
        if summary.comparison or summary.history:
            lines += ["", *(summary.change_lines() if summary.comparison else ()), summary.headline, ""]
        lines += summary.problems
        lines += ["nothing was judged"] if summary.status == status.NOTHING_JUDGED else []
        self.console.say("\n".join([*lines, terminal.tally(results) + ending]))
        return RunReport(results, summary.run.complete, summary.problems, exit_status=summary.status)
