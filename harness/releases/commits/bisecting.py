"""repro bisect --git"""

from dataclasses import replace
from pathlib import Path

from harness.case import golden
from harness.case.types import Case
from harness.execute import reach
from harness.execute.executor import Executor
from harness.judge import status
from harness.releases.bisecting import AS_OUTCOME, bug_index
from harness.releases.commits.bisect import bisect_commits, ends_of
from harness.releases.commits.repository import Repository
from harness.releases.probe import Sighting
from harness.results import CommitReport
from harness.text import counted


def bisect_git(
    executor: Executor, case: Case, index: int | None, git: Path, good: str | None, bad: str | None, build: str | None
) -> CommitReport:
    bug, console = case.bugs[bug_index(executor, case, index)], executor.console
    repository = Repository.at(git.expanduser())
    ends, colours = ends_of(repository, bug, good, bad), dict[str, str]()
    if not (good and bad):
        console.say(f"from the case's range: --good {ends.good} --bad {ends.bad}")

    def show(seen: Sighting) -> None:
        colours[seen.version] = seen.colour
        console.say(f"{seen.colour:<8}{repository.describe(seen.version)}", AS_OUTCOME[seen.colour])
        if seen.colour == "unknown":
            first, *rest = seen.seen.splitlines()
            console.say("\n".join(f"    {line[:200]}" for line in [first, *rest[-1:]]))

    reach.refuse_unused(executor.settings, [(replace(case, bugs=(bug,)), [case.target(bug.target)])], console.note)
    command = "pip install ." if build is None else build
    change = bisect_commits(executor, golden.ready(case), bug, repository, ends, command, show)
    commit = change.commits[0] if len(change.commits) == 1 else None
    report = CommitReport(commit, change.commits, "fixed" if change.is_fix else "introduced", bug.package, colours)
    what = "the fixing commit" if change.is_fix else "the first bad commit"
    if commit:
        console.say(f"{what} is {repository.describe(commit)}")
        return report
    console.say(f"{what} is one of {counted(len(change.commits), 'commit')}, since some could not be judged:")
    console.say("\n".join(f"    {repository.describe(each)}" for each in change.commits))
    return replace(report, exit_status=status.FAILED)
