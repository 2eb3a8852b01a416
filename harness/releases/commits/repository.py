"""Reading a git repository. Nothing here writes to it."""

import os
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

from packaging.version import Version

from harness import children
from harness.errors import HarnessError, UsageError
from harness.urls import without_tokens

# A git hook or `rebase --exec` sets these, and they would lead every command back to the user's checkout.
_LOCATING = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY", "GIT_PREFIX")


def environ() -> dict[str, str]:
    return {key: value for key, value in os.environ.items() if key not in _LOCATING}


def git(folder: Path, *words: str) -> str:
    command: list[str | Path] = ["git", "-C", folder, *words]
    try:
        if words[0] in ("clone", "checkout"):  # they may run for long, and start filters that download
            done = children.run(command, environ())
        else:
            done = subprocess.run(command, capture_output=True, text=True, errors="replace", env=environ())
    except OSError as error:
        raise HarnessError(f"cannot run git: {error.strerror}") from error
    if done.returncode:
        raise HarnessError(f"git {words[0]}: {without_tokens(done.stderr).strip() or 'it found nothing'}")
    return done.stdout.strip()


@dataclass(frozen=True)
class Repository:
    folder: Path
    """Its git directory."""

    @staticmethod
    def at(path: Path) -> "Repository":
        try:
            return Repository(Path(git(path, "rev-parse", "--absolute-git-dir")))
        except HarnessError as error:
            raise UsageError(f"--git {path}: expected the folder of a clone ({error})") from error

    def commit(self, revision: str) -> str:
        try:
            return git(self.folder, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}")
        except HarnessError as error:
            raise UsageError(f"the repository has no commit {revision!r}") from error

    def describe(self, commit: str) -> str:
        return f"{commit[:10]} {git(self.folder, 'log', '-1', '--no-show-signature', '--format=%s', commit)}"

    def parents(self, commit: str) -> list[str]:
        return git(self.folder, "rev-parse", f"{commit}^@").split()

    def fork(self, one: str, other: str) -> str | None:
        """The newest commit that both descend from."""
        try:
            return git(self.folder, "merge-base", one, other)
        except HarnessError:
            return None

    def after(self, old: str, new: str) -> list[str]:
        """What `new` has and `old` lacks, oldest first."""
        return git(self.folder, "rev-list", "--topo-order", "--reverse", new, f"^{old}").split()

    def line(self, old: str, new: str) -> list[str]:
        """One line of descent from `new` back to its ancestor `old`, by first parents where those lead there."""
        listed = git(self.folder, "rev-list", "--parents", "--ancestry-path", new, f"^{old}")
        parents = {commit: rest for commit, *rest in map(str.split, listed.splitlines())}
        line = [new]
        while line[-1] != old:
            line.append(next(each for each in parents[line[-1]] if each in parents or each == old))
        return line

    def releases(self, package: str) -> dict[Version, str]:
        """The tags that name a release, as `1.2.0`, `v1.2.0` and `PACKAGE-1.2.0` do."""
        pattern = re.compile(rf"(?:(?:{re.escape(package)}|release|rel)[-_/])?v?(\d+(?:\.\d+)+)")
        tags = git(self.folder, "for-each-ref", "--format=%(refname:strip=2)", "refs/tags").split()
        return {Version(found[1]): tag for tag in tags if (found := pattern.fullmatch(tag))}

    def check_out(self, commit: str, folder: Path) -> None:
        """Into a clone that borrows the objects. A worktree would be recorded in the repository."""
        git(folder.parent, "clone", "--quiet", "--shared", "--no-checkout", "--", str(self.folder), str(folder))
        git(folder, "checkout", "--quiet", "--detach", commit)
