"""The Python API. Each command of `repro` is a call of one method here, with its flags as keywords.

A method imports what it needs when it is called, so that no command waits for the imports of another.
"""

from __future__ import annotations

import functools
import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypedDict, TypeVar, Unpack, overload

from harness import results
from harness.console import Console
from harness.errors import UsageError

if TYPE_CHECKING:
    from harness.case.left_out import LeftOut
    from harness.case.types import Case
    from harness.execute.chosen import Chosen
    from harness.execute.executor import Executor
    from harness.importing.request import ModelRequest
    from harness.known.bugs import Known
    from harness.shrink.failing import FailingTarget

File = str | os.PathLike[str]
Files = File | Sequence[File]
Words = str | Sequence[str]
Inputs = Mapping[str, Any] | Sequence[Mapping[str, Any]] | Sequence[str] | None
"""Arrays or tensors by name, or a list of such dicts, one for each call. Or a list of what `--input` takes."""
_R = TypeVar("_R", bound=results.Report)
BUDGET_SECONDS = 180


class ModelOptions(TypedDict, total=False):
    dim: Mapping[str, int | Sequence[int]]
    atol: float
    rtol: float
    timeout: float
    oracle: str
    expect: object
    """A file or a list of what `--expect` takes. Or an array or tensor, or several in a list or by name."""
    runner: str
    train: bool
    world_size: int
    title: str
    source: str


class AuditOptions(ModelOptions, total=False):
    cases: Files
    budget: float
    install: bool
    all: bool


class CompareOptions(ModelOptions, total=False):
    min_cosine: float
    min_snr: float
    min_top1: float
    min_top5: float


class CaseOptions(TypedDict, total=False):
    corpus: bool
    keywords: str
    backends: Sequence[str]
    shard: str | None


class Session:
    """Keeps workers warm from one call to the next. Close it, or use it in a `with`. It is for one thread."""

    def __init__(
        self,
        pins: Words = (),
        *,
        python: File | None = None,
        device: str | None = None,
        memory: int | None = None,
        jobs_per_gpu: int = 2,
        max_download: int | None = None,
        isolate: bool = False,
        no_code: bool = False,
        echo: bool = False,
    ) -> None:
        """`pins` are those of `--with`. With `echo`, it prints as it goes, as the command does."""
        self._settings = _each(pins), os.fspath(python) if python else None, device, memory, jobs_per_gpu, max_download
        self._isolate, self._allow_code = isolate, not no_code
        self._said: list[str] = []
        self._corpora: dict[tuple[bool, tuple[Path, ...]], tuple[list[Known], LeftOut]] = {}
        self._shown = Console()
        if echo:
            from harness.report import terminal

            self._shown = Console(terminal.say, terminal.note, terminal.status)
        self._console = replace(self._shown, say=self._say)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if executor := vars(self).pop("_executor", None):
            executor.close()

    @overload
    def audit(
        self, model: list[Any], inputs: Inputs = None, *, on: Words = (), **options: Unpack[AuditOptions]
    ) -> results.AuditsReport: ...

    @overload
    def audit(
        self, model: Any, inputs: Inputs = None, *, on: str, **options: Unpack[AuditOptions]
    ) -> results.AuditReport: ...

    @overload
    def audit(self, model: Any, inputs: Inputs = None, *, on: Words = (), **options: Unpack[AuditOptions]) -> Any: ...

    def audit(self, model: Any, inputs: Inputs = None, *, on: Words = (), **options: Unpack[AuditOptions]) -> Any:
        """Whether the model is right on a target, and which known bugs touch it.

        With a list of models or several targets, the result has `audits`, one for each pair. So it does for a
        script, which takes no `on`, if that hands over several things.
        """
        from harness.audit.command import audit, summed_up
        from harness.importing.scripts import expanded

        corpus = functools.partial(self._corpus, *_paths(options.pop("cases", ())))
        rest = _budget(options.pop("budget", BUDGET_SECONDS)), options.pop("install", True), options.pop("all", False)
        requests = [
            self._request(each, inputs, on, options) for each in (model if isinstance(model, list) else [model])
        ]
        if corpus.args:  # a mistake in the user's own cases is an error, whatever the verdict
            corpus()

        def work() -> results.Report:
            requests[:] = [each for request in requests for each in expanded(self._alone, request)]
            reports = audit(self._executor, requests, corpus, *rest)
            return (
                summed_up(reports, requests, self._console.say)
                if isinstance(model, list) or reports[1:]
                else reports[0]
            )

        return self._told(work)

    def compare(
        self,
        model: Any,
        inputs: Inputs = None,
        *,
        on: Words,
        to: Any = None,
        limit: Mapping[str, float] | None = None,
        layers: bool = False,
        budget: float | None = None,
        install: bool = True,
        all: bool = False,
        markdown: File | None = None,
        html: File | None = None,
        **options: Unpack[CompareOptions],
    ) -> results.CompareReport:
        """What changes for a model, or a list of them, from the first of `on` to each other one.

        With `to`, another form of each model, it is that form that runs on each of `on`.
        """
        from harness.compare import command, row, thresholds
        from harness.report import claim, comparison

        given: Any = dict(options)
        least = thresholds.of({key: given.pop(key, None) for key in thresholds.KEYWORDS})
        seconds = command.BUDGET_SECONDS if budget is None else _budget(budget)
        question = row.Question(command.limits_of(dict(limit or {})), least, seconds, layers, install, all)
        requests, others = (
            [self._request(one, inputs, on, given) for one in (each if isinstance(each, list) else [each])]
            for each in (model, [] if to is None else to)
        )
        files = comparison.files_for({"markdown": _path(markdown), "html": _path(html)})
        claim.claim(files, [file for request in (*requests, *others) for file in request.files])
        report = self._told(
            lambda: command.compare(self._executor, requests, others, lambda c: self._corpus(costs=c)[0], question)
        )
        comparison.write(report, files)
        return report

    def triage(
        self,
        model: Any,
        inputs: Inputs = None,
        *,
        on: Words = (),
        output: File | None = None,
        name: str | None = None,
        force: bool = False,
        budget: float = BUDGET_SECONDS,
        bisect: bool = True,
        since: str | None = None,
        than: str | None = None,
        **options: Unpack[ModelOptions],
    ) -> results.TriageReport:
        """Reduce, blame, bisect and prove a failing model. Give `output`, or call `write` on the result.

        With `than`, a release, it follows what is slower or larger than there, if the outputs are right.

        A case file, with no `on` and no `output`, is finished where it lies.
        """
        from harness.case.discover import is_case_file
        from harness.triage import triage

        if isinstance(model, str | os.PathLike) and is_case_file(Path(model).name):
            others = {"on": on or None, "input": inputs, "output": output, "name": name, "than": than}
            return self._finish(
                model, {**others, **options, "oracle": None}, options.get("oracle"), force, bisect, since
            )
        request = self._request(model, inputs, on, options)
        rest = _path(output), name or request.name, force, _budget(budget), bisect, since, than
        return self._told(lambda: triage(self._alone, request, *rest))

    def new(
        self,
        model: Any = None,
        inputs: Inputs = None,
        *,
        on: Words = (),
        output: File,
        force: bool = False,
        follow: bool = False,
        **options: Unpack[ModelOptions],
    ) -> results.Report:
        """Write a case that holds the model to its golden, or with no model, a template."""
        from harness.importing.new import new

        request = self._request(model, inputs, on, options)
        return self._told(lambda: new(self._alone.with_pins_on(request.oracle), request, Path(output), force, follow))

    def run(
        self,
        paths: Files = (),
        *,
        on: Words = (),
        jobs: int = 1,
        suite: str | None = None,
        require: Words = (),
        repeat: int = 1,
        shuffle: int | None = None,
        costs: bool = False,
        verbose: bool = False,
        baseline: Files = (),
        reports: Mapping[str, File] | None = None,
        **options: Unpack[CaseOptions],
    ) -> results.RunReport:
        """`reports` has a file for any of `json`, `junit`, `markdown` and `html`."""
        from harness.runs.outputs import Outputs
        from harness.runs.run import RunOptions, run

        outputs = Outputs(self._console, reports or {}, _paths(baseline), _paths(paths), verbose)
        chosen, plan = self._chosen(paths, options, on), RunOptions(jobs, suite, _each(require), repeat, shuffle)
        executor = self._executor if costs else self._executor.without_costs()
        return self._told(lambda: run(executor, chosen, plan, outputs))

    def report(
        self,
        files: Files,
        *,
        history: bool = False,
        verbose: bool = False,
        baseline: Files = (),
        reports: Mapping[str, File] | None = None,
    ) -> results.RunReport:
        """Merge result files, and render them as `run` does."""
        from harness.runs.merge import report
        from harness.runs.outputs import Outputs

        outputs = Outputs(self._console, reports or {}, _paths(baseline), _paths(files), verbose)
        return self._told(lambda: report(_paths(files), history, outputs))

    def reduce(
        self,
        case: File,
        *,
        output: File,
        force: bool = False,
        budget: float | None = None,
        oracle: str | None = None,
        on: Words = (),
        backends: Words = (),
    ) -> results.ReduceReport:
        from harness.execute.options import oracle_step
        from harness.triage import reduce_case

        given, rest = self._case(case), (Path(output), force, budget and _budget(budget), oracle_step(oracle))
        return self._told(lambda: reduce_case(self._executor, given, self._failing(given, on, backends), *rest))

    def blame(self, case: File, *, on: Words = (), backends: Words = ()) -> results.BlameReport:
        from harness.triage import blame_case

        return self._told(lambda: blame_case(self._failing(self._case(case), on, backends)()))

    def export(
        self,
        case: File,
        *,
        output: File | None = None,
        markdown: File | None = None,
        test_data: File | None = None,
        force: bool = False,
        on: Words = (),
        backends: Words = (),
    ) -> results.Report:
        from harness.export.command import export

        given, paths = self._case(case), (_path(output), _path(markdown), _path(test_data))
        return self._told(lambda: export(given, self._failing(given, on, backends, or_known_bug=True), *paths, force))

    def record(self, case: File, *, oracle: str | None = None, force: bool = False) -> results.Report:
        """`case` may be a folder, for each case in it whose golden is missing or stale."""
        from harness.execute.options import oracle_step
        from harness.upkeep.record import record

        executor = self._alone.with_pins_on(step := oracle_step(oracle))
        return self._told(lambda: record(executor, Path(case), step, force, self._allow_code))

    def tighten(self, paths: Files = (), **options: Unpack[CaseOptions]) -> results.Report:
        from harness.releases.tighten import tighten

        return self._told(lambda: tighten(self._alone, self._chosen(paths, options)))

    def prove(
        self,
        paths: Files = (),
        *,
        missing: bool = False,
        write: bool = True,
        disk_budget: int | None = None,
        shard_by: str = "id",
        **options: Unpack[CaseOptions],
    ) -> results.ProveReport:
        from harness.releases.proving import prove_cases

        chosen = self._chosen(paths, options)
        return self._told(lambda: prove_cases(self._alone.within(disk_budget), chosen, missing, write, shard_by))

    def bisect(
        self, case: File, *, bug: int | None = None, all: bool = False, since: str | None = None, write: bool = False
    ) -> results.BisectReport:
        from harness.releases.bisecting import bisect_case

        return self._told(lambda: bisect_case(self._alone, self._case(case), bug, all, since, write))

    def bisect_commits(
        self,
        case: File,
        git: File,
        *,
        bug: int | None = None,
        good: str | None = None,
        bad: str | None = None,
        build: str | None = None,
    ) -> results.CommitReport:
        """`repro bisect --git`"""
        from harness.releases.commits.bisecting import bisect_git

        return self._told(lambda: bisect_git(self._alone, self._case(case), bug, Path(git), good, bad, build))

    def accept(self, files: Files, *, dry_run: bool = False) -> results.AcceptReport:
        from harness.releases.accepting import accept_results

        return self._told(lambda: accept_results(self._alone, _paths(files), dry_run, self._allow_code))

    def hunt(
        self,
        paths: Files = (),
        *,
        on: Words,
        output: File,
        keywords: str = "",
        budget: float | None = None,
        variants: int | None = None,
        seed: int = 0,
        shard: str | None = None,
        jobs: int = 1,
        bisect: bool = True,
        than: str | None = None,
    ) -> results.HuntReport:
        """With `than`, a release, it looks for what is slower than there, in place of wrong answers."""
        from harness.hunt.run import hunt

        rest = keywords, budget, variants, seed, shard, jobs, bisect, self._allow_code, than
        return self._told(lambda: hunt(self._executor, _each(on), Path(output), _paths(paths), *rest))

    def check(self, paths: Files = (), *, strict: bool = False, **options: Unpack[CaseOptions]) -> results.CheckReport:
        from harness.upkeep.check import check

        return self._told(lambda: check(self._chosen(paths, options), strict))

    def list_cases(
        self,
        paths: Files = (),
        *,
        verbose: bool = False,
        summary: bool = False,
        html: File | None = None,
        **options: Unpack[CaseOptions],
    ) -> results.ListReport:
        """`repro list`"""
        from harness.upkeep.listing import list_cases

        return self._told(lambda: list_cases(self._chosen(paths, options), verbose, summary, _path(html)))

    def doctor(self, *, backends: Words = ()) -> results.DoctorReport:
        from harness.upkeep.doctor import doctor

        return self._told(lambda: doctor(self._alone, _each(backends)))

    def envs(self, *, prune: bool = False, older_than: float | None = None) -> results.Report:
        from harness.upkeep.envs import envs

        return self._told(lambda: envs(self._console, prune, older_than))

    def schema(self) -> results.Report:
        import json

        from harness.format.keys import json_schema

        self._shown.say(text := json.dumps(json_schema(), indent=1))
        return results.Report(text=text)

    def _say(self, text: str = "", outcome: str | None = None) -> None:
        self._said.append(text)
        self._shown.say(text, outcome)

    def _told(self, work: Callable[[], _R]) -> _R:
        """The report, with all that was said while it was made."""
        self._said.clear()
        return replace(work(), text="\n".join(self._said))

    @functools.cached_property
    def _executor(self) -> Executor:
        from harness import catalog
        from harness.execute import options
        from harness.execute.executor import Executor

        for line in catalog.refusals():
            self._console.note(line)
        return Executor(replace(options.settings(*self._settings), shared=not self._isolate), self._console)

    @property
    def _alone(self) -> Executor:
        return self._executor.alone()

    def _finish(
        self, path: File, others: Mapping[str, Any], oracle: str | None, force: bool, bisect: bool, since: str | None
    ) -> results.TriageReport:
        from harness.execute.options import oracle_step
        from harness.upkeep.finish import finish

        for key in (key for key, value in others.items() if value is not None):
            advice = "for a smaller copy, use `repro reduce`" if key == "output" else "write that in the case"
            raise UsageError(
                f"--{key.replace('_', '-')} goes with a model; a case is finished where it lies, so {advice}"
            )
        case = self._case(path)
        return self._told(lambda: finish(self._alone, case, oracle_step(oracle), force, bisect, since))

    def _request(self, model: Any, inputs: Inputs, on: Words, options: ModelOptions) -> ModelRequest:
        from harness.importing.request import ModelRequest

        for key in options.keys() - ModelOptions.__annotations__.keys():
            raise TypeError(f"unexpected keyword argument {key!r}")
        if not self._allow_code:
            raise UsageError(
                "a script is code, which --no-code refuses"
                if not on
                else "no_code guards stored cases; a model that you name needs a session without it"
            )
        given = {key: value for key, value in options.items() if value is not None}
        named = Path(model) if isinstance(model, str | os.PathLike) else model
        return ModelRequest(named, () if inputs is None else inputs, _each(on), given)

    def _corpus(self, *folders: Path, costs: bool = False) -> tuple[list[Known], LeftOut]:
        """The shipped cases are read once. A user's own may have changed since the last call."""
        from harness.case.left_out import LeftOut
        from harness.known.bugs import corpus

        if folders or (costs, folders) not in self._corpora:
            left_out = LeftOut(self._console.note)
            self._corpora[costs, folders] = corpus(folders, left_out, costs), left_out
        return self._corpora[costs, folders]

    def _chosen(self, paths: Files, options: CaseOptions, on: Words = ()) -> Chosen:
        from harness.execute.chosen import Chosen

        options["backends"] = _each(options.get("backends", ()))
        return Chosen(self._console, self._allow_code, _paths(paths), on=_each(on), **options)

    def _case(self, path: File) -> Case:
        from harness.format.load import load_file

        return load_file(Path(path), self._allow_code)

    def _failing(
        self, case: Case, on: Words, backends: Words, or_known_bug: bool = False
    ) -> Callable[[], FailingTarget]:
        from harness.execute.options import selection
        from harness.releases.failing import failing_target

        chosen = selection(_each(backends), _each(on), allow_code=self._allow_code)
        return functools.partial(failing_target, self._alone, case, chosen, or_known_bug)


def _each(given: Any) -> list[Any]:
    return [given] if isinstance(given, str | os.PathLike) else list(given)


def _paths(given: Files) -> list[Path]:
    return list(map(Path, _each(given)))


def _path(given: File | None) -> Path | None:
    return None if given is None else Path(given)


def _budget(seconds: float) -> float:
    if not seconds >= 0:
        raise UsageError(f"budget: expected a number of seconds, 0 or more, not {seconds}")
    return seconds
