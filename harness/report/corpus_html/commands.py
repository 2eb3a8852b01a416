"""The command that shows a bug, quoted for a shell."""

import os
import shlex
from pathlib import Path

from harness.case.discover import corpus_folder
from harness.case.types import Bug, Case
from harness.execute.commands import path_word, target_flags


def command(case: Case, bug: Bug | None = None, red: str | None = None) -> str:
    """`red` is a release that is known to show the bug. With none, the last before the fix is the best guess."""
    words = ["repro", "run", *_naming(case), "-v"]
    if bug:
        words += target_flags(case, case.target(bug.target))
        words += ["--device", "cuda"] * (bug.device == "cuda")
        if red is not None:
            words += ["--with", f"{bug.package}=={red}"]
        elif bug.fixed:
            words += ["--with", f"{bug.package}<{bug.fixed}"]
    return shlex.join(words)


def _naming(case: Case) -> list[str]:
    """A page is read on other machines, so it holds an absolute path only where nothing else would find the case."""
    path = Path(os.path.abspath(case.path))
    if path.is_relative_to(Path.cwd()):
        path = path.relative_to(Path.cwd())
    elif path.is_relative_to(corpus_folder()):
        return ["--corpus", "-k", f"{case.id} and {path.name}"]  # an id alone may begin another
    else:
        path = case.path
    return [path_word(path)]
