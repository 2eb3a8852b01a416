"""Prove the cases whose file, golden, proof or model file has changed since this branch left a commit."""

import os
import subprocess
import sys
from pathlib import Path

from harness import cli
from harness.case.discover import discover
from harness.judge import status


def git(*arguments: str) -> list[str]:
    done = subprocess.run(["git", *arguments], stdout=subprocess.PIPE)
    if done.returncode:
        sys.exit(f"git {' '.join(arguments)} failed; give the commit to compare with, and fetch its history")
    return list(filter(None, os.fsdecode(done.stdout).split("\0")))


def changed_cases(base: str) -> list[str]:
    names = git("diff", "-z", "--name-only", "--no-renames", "--relative", "--merge-base", base, "--")
    names += git("ls-files", "-z", "--others", "--exclude-standard")
    changed = {Path(name).absolute() for name in names if name.startswith(("cases/", "fixtures/"))}
    return [
        str(case.path)
        for case in discover([Path("cases")])
        if changed & {case.path.absolute(), case.golden, case.proof}
        or any(os.fsencode(path.name) in case.path.read_bytes() for path in changed if path.suffix != ".yaml")
    ]


def main(base: str, *flags: str) -> int:
    cases = changed_cases(base)
    if not cases:
        print(f"no case has changed since {base}")
        return status.OK
    code = cli.main(["prove", "--no-write", *flags, *cases])
    return status.OK if code == status.NOTHING_JUDGED else code  # a guard has no bug to prove


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
