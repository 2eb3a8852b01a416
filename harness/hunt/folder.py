"""A hunt's folder: the cases that it found, and the file from which it goes on."""

import fcntl
import itertools
import json
import os
import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from harness.case import golden
from harness.case.types import Case
from harness.errors import UsageError
from harness.execute.executor import Executor
from harness.export.files import Repro, as_read_back, script_and_report
from harness.files import write_atomically
from harness.hunt.follow import Reduced, SetAside, blamed
from harness.judge.outcomes import is_red
from harness.models.kinds import kind_of
from harness.shrink.describe import title_for

STATE = "hunt.json"
_FORMAT = 1
_OPS_IN_A_NAME = 3
_HANG_SECONDS = 30


@dataclass
class HuntState:
    """How far the hunt of one target has come. A variant's place is its index within the shard."""

    place: int = 0
    """Of the next variant."""
    failures: dict[str, int] = field(default_factory=dict)
    """How many looked alike before they were reduced."""
    pending: list[int] = field(default_factory=list)
    """The places of the failures that are still to be followed up."""
    followed: list[dict[str, Any]] = field(default_factory=list)
    """For each that was: its `place`, the kind of failure as `effect`, and the reduced graph's operator `families`."""


class Folder:
    def __init__(self, path: Path) -> None:
        self.path, self._state = path, path / STATE
        try:
            path.mkdir(parents=True, exist_ok=True)
            self._lock = os.open(path, os.O_RDONLY)
            fcntl.flock(self._lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise UsageError(f"another hunt is writing to {path}; give each shard a folder of its own") from None
        except OSError as error:
            raise UsageError(f"-o {path}: {error.strerror}") from error
        try:
            empty = {"format": _FORMAT, "trails": {}}
            stored: Any = json.loads(self._state.read_bytes()) if self._state.exists() else empty
            if stored["format"] > _FORMAT:
                raise UsageError(f"{self._state} has format {stored['format']}; it needs a newer repro-harness")
            self.states = {key: HuntState() for key in stored["trails"]}
            for key, state in self.states.items():
                vars(state).update(stored["trails"][key])  # with any keys of an earlier release, which `save` keeps
        except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
            raise UsageError(f"{self._state} is not a hunt's state ({error}); move it away to start anew") from error

    def close(self) -> None:
        os.close(self._lock)

    def save(self) -> None:
        trails = {key: vars(state) for key, state in self.states.items()}
        write_atomically(self._state, json.dumps({"format": _FORMAT, "trails": trails}) + "\n")

    def write(self, executor: Executor, finding: Reduced, notes: str) -> dict[str, Any]:
        """The case, its script and its report. What is written has been run from a file, in a process of its own."""
        failing, bug = replace(finding.failing, executor=executor), finding.bug
        guilty = finding.guilty if finding.guilty.cures else blamed(failing, hasty=False)
        title, timeout = title_for(failing, guilty), _HANG_SECONDS if failing.failure.kind == "timeout" else None
        case = replace(failing.case, title=title, notes=notes, tags=("hunted",), bugs=(bug,), timeout=timeout)
        case = replace(case, calls=finding.calls or case.calls)
        name = self._free_name(case, failing.failure.kind)
        with as_read_back(case, finding.oracles, name) as written:
            read = golden.ready(written)
            if not is_red(failing.run(read, read.targets[0]), read, read.bugs[0]):
                raise SetAside("did not show from its file")
            script, report, _ = script_and_report(failing, written, guilty)
        files = list(map(str, Repro(name, report, case, finding.oracles, script).write(self.path)))
        paths = {"case": files[0], "script": files[1] if script else None, "report": files[-1]}
        return paths | {"title": title, "kind": failing.failure.kind, "cures": guilty.cures, "fixed": bug.fixed}

    def _free_name(self, case: Case, kind: str) -> str:
        ops = list(dict.fromkeys(kind_of(case.model).ops(case.model)))[:_OPS_IN_A_NAME] or [case.id.rpartition("/")[2]]
        name = re.sub(r"[^a-z0-9]+", "-", " ".join([case.targets[0].label, *ops, kind]).lower())[:100]
        taken = {file.name.partition(".")[0].removesuffix("_repro") for file in self.path.iterdir()}
        names = itertools.chain([name], (f"{name}-{number}" for number in itertools.count(2)))
        return next(each for each in names if each not in taken)
