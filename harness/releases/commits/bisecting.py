"""repro bisect --git: each commit is built, and then judged as a release is."""

import contextlib
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from packaging.version import Version

from harness.case import golden
from harness.case.types import Bug, Case, Step
from harness.console import Console
from harness.environments.installer import InstallError
from harness.environments.overlay import Overlay
from harness.environments.pins import Pins, name_of
from harness.errors import HarnessError, UsageError
from harness.execute import reach
from harness.execute.executor import Executor
from harness.execute.replies import Skip
from harness.execute.starting import Interpreter
from harness.execute.trials import run_trial
from harness.judge import status
from harness.releases.bisecting import AS_OUTCOME, bug_index
from harness.releases.commits.build import Builder, NotBuilt
from harness.releases.commits.narrow import Change, find_change
from harness.releases.commits.repository import Repository
from harness.releases.probe import Prober, Sighting, colour_of
from harness.releases.prove import red_release
from harness.results import CommitReport
from harness.text import counted


@dataclass(frozen=True)
class Ends:
    good: str
    bad: str
    release: str | None = None
    """The one that `bad` is the tag of, where it was taken from the case."""


def bisect_git(
    executor: Executor, case: Case, index: int | None, git: Path, good: str | None, bad: str | None, build: str | None
) -> CommitReport:
    bug, console = case.bugs[bug_index(executor, case, index)], executor.console
    repository = Repository.at(git.expanduser())
    ends = _ends_of(repository, bug, good, bad)
    if not (good and bad):
        console.say(f"from the case's range: --good {ends.good} --bad {ends.bad}")
    reach.refuse_unused(executor.settings, [(replace(case, bugs=(bug,)), [case.target(bug.target)])], console.note)
    command = "pip install ." if build is None else build
    change, colours = _search(executor, golden.ready(case), bug, repository, ends, command)
    commit = change.commits[0] if len(change.commits) == 1 else None
    report = CommitReport(commit, change.commits, "fixed" if change.is_fix else "introduced", bug.package, colours)
    what = "the fixing commit" if change.is_fix else "the first bad commit"
    if commit:
        console.say(f"{what} is {repository.describe(commit)}")
        return report
    console.say(f"{what} is one of {counted(len(change.commits), 'commit')}, since some could not be judged:")
    console.say("\n".join(f"    {repository.describe(each)}" for each in change.commits))
    return replace(report, exit_status=status.FAILED)


def _ends_of(repository: Repository, bug: Bug, good: str | None, bad: str | None) -> Ends:
    """What is not given is the tag of the release that the bug's proof uses."""
    if good and bad:
        return Ends(good, bad)
    tags = repository.releases(bug.package)

    def before(version: str | None) -> str | None:
        earlier = [each for each in tags if version and each < Version(version)]
        return str(max(earlier)) if earlier else None

    def tag(flag: str, version: str | None) -> str:
        if version and Version(version) in tags:
            return tags[Version(version)]
        cause = f"the repository has no tag for {version}" if version else "the bug's range and the tags do not tell"
        raise UsageError(f"give {flag} REV: {cause}")

    green = bug.fixed or before(bug.introduced)
    red = (bug.last_seen or before(bug.fixed)) if bug.fixed else (bug.introduced or bug.last_seen)
    return Ends(good or tag("--good", green), bad or tag("--bad", red), None if bad else red)


def _search(
    executor: Executor, case: Case, bug: Bug, repository: Repository, ends: Ends, command: str
) -> tuple[Change, dict[str, str]]:
    """With the colour of each commit that was built. The case must be ready."""
    good, bad = repository.commit(ends.good), repository.commit(ends.bad)
    if good == bad:
        raise UsageError("--good and --bad are the same commit")
    if not repository.fork(good, bad):
        raise UsageError("--good and --bad have no commit in common; if the clone is shallow, fetch its history")
    seen: dict[str, Sighting] = {}
    with _judge(executor, case, bug, repository, command, _beside(executor, case, bug, ends)) as judge:

        def colour(commit: str) -> str:
            if commit not in seen:
                _show(executor.console, repository, seen.setdefault(commit, judge(commit)))
            return seen[commit].colour

        for flag, commit, wanted in [(f"--bad {ends.bad}", bad, "red"), (f"--good {ends.good}", good, "green")]:
            if colour(commit) == "unknown":
                raise HarnessError(f"{flag} cannot be judged: {seen[commit].seen}")
            if colour(commit) != wanted:
                found = "does not show the bug" if wanted == "red" else "shows the bug too"
                raise HarnessError(f"{flag} {found}; check the ends, and that --build builds the folder it is run in")
        return find_change(repository, good, bad, colour), {commit: each.colour for commit, each in seen.items()}


def _show(console: Console, repository: Repository, seen: Sighting) -> None:
    """The sighting has its commit as its `version`."""
    console.say(f"{seen.colour:<8}{repository.describe(seen.version)}", AS_OUTCOME[seen.colour])
    if seen.colour == "unknown":
        first, *rest = seen.seen.splitlines()
        console.say("\n".join(f"    {line[:200]}" for line in [first, *rest[-1:]]))


def _beside(executor: Executor, case: Case, bug: Bug, ends: Ends) -> Pins:
    """The pins whose environment gives every commit its dependencies."""
    target = case.target(bug.target)
    pins = executor.settings.pins.with_needs_of([bug], target)
    is_chosen = executor.settings.python or any(name_of(pin, target) == bug.package for pin in pins.asked)
    if is_chosen or not (ends.release or bug.requires or bug.python):
        return pins
    try:
        released = pins.beside(bug, target, ends.release or red_release(case, bug, newest=True))
        for step in target.steps:
            executor.place(step, released.at(step, target, case.model), bool(case.cpu_only))
    except (HarnessError, Skip) as error:  # a tag need not have been published
        executor.console.note(f"the commits get the dependencies that are installed here: {error}")
        return pins
    return released


@contextlib.contextmanager
def _judge(
    executor: Executor, case: Case, bug: Bug, repository: Repository, command: str, pins: Pins
) -> Iterator[Callable[[str], Sighting]]:
    target = case.target(bug.target)
    steps = [step for step in target.steps if Pins.of(bug, "0").at(step, target, case.model).asked]
    if not steps:
        raise HarnessError(f"no step of {target.label} uses {bug.package}")
    try:
        bases = [executor.place(step, pins.at(step, target, case.model), bool(case.cpu_only))[0] for step in steps]
    except Skip as reason:
        raise HarnessError(str(reason)) from reason
    with tempfile.TemporaryDirectory(prefix="repro-bisect-") as made:
        folder, names = Path(made).resolve(), target.distributions(bug.package)
        overlay = Overlay(folder, [base.path for base in bases], names)
        try:
            overlay.add_tools()
        except InstallError as error:  # the command may need none of them
            executor.console.note(f"some of pip, build, setuptools and wheel are missing for --build: {error}")
        builder = Builder(repository, command, overlay, folder / "checkout", names)

        def judge(commit: str) -> Sighting:
            try:
                builder.build(commit)
            except NotBuilt as error:
                return Sighting(commit, "unknown", str(error))
            with _OnBuild(executor, overlay.python, steps) as on_build:
                if distrust := Prober(on_build).control(case, target, pins):
                    return Sighting(commit, "unknown", distrust)
                trial = run_trial(on_build, case, target, pins)
            return Sighting(commit, colour_of(trial, case, bug), trial.summary, trial)

        yield judge


class _OnBuild(Executor):
    """Runs some steps in a build. It is new for each commit, since a worker keeps what it has imported."""

    def __init__(self, usual: Executor, python: Path, steps: list[Step]) -> None:
        super().__init__(usual.settings, usual.console)
        self._usual, self._python, self._names = usual, str(python), {step.name for step in steps}

    def on_releases(self) -> Executor:
        return self._usual

    def place(self, step: Step, pins: Pins | None, cpu_only: bool = False) -> tuple[Interpreter, str]:
        if pins is None or step.name not in self._names:  # oracles and checkers stay on the host
            return super().place(step, pins, cpu_only)
        return Interpreter(self._python, pinned=True), super().place(step, Pins(), cpu_only)[1]
