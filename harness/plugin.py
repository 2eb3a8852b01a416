"""Cases as pytest items, for a project that has opted in through `pytest_repro`."""

import contextlib
import dataclasses
import fnmatch
import os
from collections.abc import Callable, Generator, Iterable, Iterator
from pathlib import Path
from typing import Any

import pytest

from harness import catalog
from harness.case.discover import claim_id, corpus_folder, ids_under, is_case_file, locate
from harness.case.keywords import compile_keywords
from harness.case.types import Case, Location, Target
from harness.errors import HarnessError, UsageError
from harness.execute import options, reach, runner
from harness.execute.executor import Executor
from harness.format.load import load_case
from harness.judge import status
from harness.judge.result import Result
from harness.report import terminal
from harness.report.baseline import compare, read_baseline
from harness.report.claim import ReportFile, claim
from harness.report.explain import explain
from harness.report.result_file import ResultWriter
from harness.report.run import Run, key_of
from harness.report.scope import Scope, scope_of
from harness.report.summary import Summary
from harness.text import printable


def _absolute(path: str | Path) -> Path:
    return Path(os.path.abspath(path))


def _keywords(config: pytest.Config) -> tuple[str, Callable[[list[str]], bool]]:
    try:
        return config.option.keyword, compile_keywords(config.option.keyword)
    except UsageError:  # pytest reports it
        return "", compile_keywords("")


class Cases:
    def __init__(self, config: pytest.Config) -> None:
        given = config.option
        self.corpus = [corpus_folder()] * given.repro_corpus
        self.roots = list(map(_absolute, [*config.getini("repro_roots"), *given.repro_root, *self.corpus]))
        self.allow_code = not given.repro_no_code
        self.repeat = 1 if given.repro_repeat is None else given.repro_repeat
        self.others_ran = False
        self.by_id: dict[str, Location] = {}
        self.is_worker = hasattr(config, "workerinput")
        writes = given.repro_json and not self.is_worker and not given.collectonly and not given.help
        self.other_shards: list[Location] = []
        self.refusal: str | None = None
        self.summary: Summary | None = None
        try:
            baselines = list(map(Path, given.repro_baseline))
            claim([ReportFile("--repro-json", Path(given.repro_json), "results")] if writes else [], baselines)
            self.baseline = read_baseline(baselines)
            self.failed_before = {key_of(r) for r in (self.baseline.results if self.baseline else ()) if r.fails}
            self.selection = options.selection(given.repro_backend, given.repro_on, given.repro_shard, self.allow_code)
            if self.repeat < 1:
                raise UsageError("--repro-repeat must be 1 or more")
            self.required = options.required(given.repro_require)
            limits = given.repro_memory, given.repro_jobs_per_gpu, given.repro_max_download
            settings = options.settings(given.repro_with, given.repro_python, given.repro_device, *limits)
            for root in self.roots:
                if not root.is_dir():
                    raise UsageError(f"{root} is named as a root of cases, and is not a folder")
            self._collect_roots(config)
            self.run = Run(scopes=[self._scope(config)])
            self.writer = ResultWriter(Path(given.repro_json), self.run) if writes else None
        except HarnessError as error:
            raise pytest.UsageError(str(error)) from error
        config.add_cleanup((executor := Executor(settings)).close)
        self.executor = executor if given.repro_costs else executor.without_costs()

    def _collect_roots(self, config: pytest.Config) -> None:
        """With no path on the command line, a root is collected even if `testpaths` leaves it out."""
        named = {config.ArgsSource.TESTPATHS: self.roots, config.ArgsSource.ARGS: []}
        for root in map(_absolute, named.get(config.args_source, config.option.repro_root)):
            if not any(root.is_relative_to(_absolute(given)) for given in config.args):
                config.args.append(str(root))
        # Always by name: it may lie below the project in a virtual environment, which pytest does not enter.
        config.args += [str(root) for root in map(_absolute, self.corpus) if root not in map(_absolute, config.args)]

    def _scope(self, config: pytest.Config) -> Scope:
        paths = [_absolute(given.partition("::")[0]) for given in config.args]
        ids = [ids_under(path, root) for path in paths if (root := self._root_of(path))]
        ids += [ids_under(root) for root in self.roots if any(map(root.is_relative_to, paths))]
        return scope_of(ids, _keywords(config)[0], self.selection)

    def _root_of(self, path: Path) -> Path | None:
        return next((root for root in self.roots if path.is_relative_to(root)), None)

    @pytest.hookimpl(tryfirst=True)
    def pytest_ignore_collect(self, collection_path: Path, config: pytest.Config) -> bool | None:
        """As in `repro run`, no folder under a root is left out for its name. `--ignore` still holds."""
        if not self._root_of(collection_path) or collection_path.name.startswith(".") or not collection_path.is_dir():
            return None
        globs = [str(_absolute(pattern)) for pattern in config.getoption("ignore_glob") or []]
        is_ignored = collection_path in map(_absolute, config.getoption("ignore") or [])
        if is_ignored or any(fnmatch.fnmatch(str(collection_path), pattern) for pattern in globs):
            return None
        names, is_venv = config.getini("norecursedirs"), (collection_path / "pyvenv.cfg").exists()
        by_name = any(fnmatch.fnmatch(collection_path.name, pattern) for pattern in [*names, "__pycache__"])
        return False if by_name or is_venv else None

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(self, collector: pytest.Collector) -> Generator[None, Any, Any]:
        """pytest passes over a link whose target is gone, and that is a case that cannot be read."""
        report = yield
        if isinstance(collector, pytest.Directory) and report.passed and self._root_of(collector.path):
            gone = (path for path in sorted(collector.path.iterdir()) if not os.path.exists(path))
            report.result += filter(None, (self.pytest_collect_file(path, collector) for path in gone))
        return report

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
        root = self._root_of(file_path)
        if root is None or not is_case_file(file_path.name):
            return None
        return CaseFile.from_parent(parent, path=file_path, cases=self, root=root)

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, config: pytest.Config, items: list[pytest.Item]) -> None:
        def work() -> Iterator[tuple[Case, list[Target]]]:
            yield from ((item.work[1], [item.work[2]]) for item in items if isinstance(item, CaseItem) and item.work)
            matches = _keywords(config)[1]
            for location in self.other_shards:
                with contextlib.suppress(HarnessError):  # its own shard reports it
                    case = load_case(location, self.allow_code)
                    yield case, self.selection.matching(case, matches)

        try:
            reach.refuse_unused(self.executor.settings, work(), terminal.note)
        except UsageError as error:
            if not self.is_worker:
                raise pytest.UsageError(str(error)) from error
            self.refusal = str(error)  # xdist has no way to hear of it

    def pytest_runtest_setup(self, item: pytest.Item) -> None:
        if self.refusal and isinstance(item, CaseItem):
            pytest.fail(self.refusal, pytrace=False)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, item: pytest.Item) -> Generator[None, Any, Any]:
        # The outcome is set here and not raised, which spares pytest a traceback that says nothing.
        report = yield
        if isinstance(item, CaseItem) and report.when == "call" and (result := item.result):
            report.repro_result = dataclasses.asdict(result)  # plain data, so that it crosses xdist
            reason = printable(result.note or (result.failure or {}).get("message", "")).partition("\n")[0]
            if result.fails and self._is_no_news(result):
                report.outcome, report.wasxfail = "skipped", f"{result.label}, as in the baseline"
                report.longrepr = str(item.path), 1, report.wasxfail
            elif result.fails:
                report.outcome, report.longrepr = "failed", f"{result.outcome}: {explain(result)}"
            elif result.outcome != "passed":
                report.outcome, report.longrepr = "skipped", (str(item.path), 1, f"{result.outcome}: {reason}")
                if result.outcome == "known":
                    report.wasxfail = reason
        return report

    def _is_no_news(self, result: Result) -> bool:
        if self.baseline is None or result.invalid or key_of(result) not in self.failed_before:
            return False
        return not any(change.fails and change.after for change in compare(self.baseline, Run([result])).changes)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if self.is_worker:
            return
        if hasattr(report, "repro_result"):
            self.run.results.append(Result(**report.repro_result))
            if self.writer:
                self.writer.add(self.run.results[-1])
        elif not is_case_file(Path(report.fspath).name):
            self.others_ran |= report.when == "call" and not report.skipped
        elif report.failed:  # its xdist worker died, say
            self.run.problems.append(f"{report.nodeid} failed without a result")

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed:
            self.run.problems.append(f"pytest could not collect {report.nodeid or 'the tests'}")

    @pytest.hookimpl(tryfirst=True)
    def pytest_report_teststatus(self, report: pytest.TestReport) -> tuple[str, str, str] | None:
        outcome = getattr(report, "repro_result", {}).get("outcome")
        if outcome == "flaky" and report.failed:
            return "failed", "F", "FLAKY"
        return (outcome, outcome[0], outcome.upper()) if outcome in ("built", "unsupported") else None

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self.is_worker or session.config.option.collectonly:
            return
        codes, run = pytest.ExitCode, self.run
        run.problems += status.unmet_requirements(run.results, self.required, self.executor.settings.device)
        finished = session.exitstatus in (codes.OK, codes.TESTS_FAILED, codes.NO_TESTS_COLLECTED)
        run.complete = finished and not session.shouldfail
        self.summary = Summary(run, compare(self.baseline, run) if self.baseline else None)
        if self.writer:
            self.writer.close(run, **self.summary.json_extras)
        is_worse = self.summary.comparison and any(change.fails for change in self.summary.comparison.changes)
        if (run.problems or is_worse) and session.exitstatus in (codes.OK, codes.NO_TESTS_COLLECTED):
            session.exitstatus = codes.TESTS_FAILED
        elif run.results and not self.others_ran and status.exit_status(run.results) == status.NOTHING_JUDGED:
            run.problems.append("nothing was judged")
            session.exitstatus = session.exitstatus or codes.NO_TESTS_COLLECTED

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        changes = self.summary.change_lines() if self.summary and self.summary.comparison else []
        if lines := terminal.closing_lines(self.run.results) + changes + self.run.problems + catalog.refusals():
            terminalreporter.section("cases")
            terminalreporter.line(printable("\n".join(lines)))


class CaseFile(pytest.File):
    def __init__(self, *, cases: Cases, root: Path, **rest: Any) -> None:
        super().__init__(**rest)
        self.cases, self.root = cases, root

    def collect(self) -> Iterable[pytest.Item]:
        shown = self.path.relative_to(Path.cwd()) if self.path.is_relative_to(Path.cwd()) else self.path
        location = locate(shown, self.root)
        location = claim_id(location, self.cases.by_id) or location  # pytest may collect a file twice
        if not self.cases.selection.holds(location.id):
            self.cases.other_shards.append(location)
            return
        self.extra_keyword_matches.add(location.id)
        try:
            case = load_case(location, self.cases.allow_code)
        except HarnessError as error:  # an item that fails, since a collection error would stop the other cases
            result = runner.invalid_result(location, error, self.cases.allow_code)
            yield CaseItem.from_parent(self, name="invalid", result=result)
            return
        self.extra_keyword_matches.update(case.keywords)
        for target in self.cases.selection.targets(case):
            yield CaseItem.from_parent(self, name=printable(target.label), work=(self.cases, case, target))


class CaseItem(pytest.Item):
    def __init__(self, *, work: tuple[Cases, Case, Target] | None = None, result: Result | None = None, **rest: Any):
        super().__init__(**rest)
        self.work, self.result = work, result

    def runtest(self) -> None:
        if self.work:
            cases, case, target = self.work
            self.result = runner.run_target(cases.executor, case, target, cases.selection, cases.repeat)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, f"{self.path.stem} [{self.name}]"
