"""What a triage has found so far, which it writes as a case if it is stopped."""

import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from harness.case.types import Case, Step
from harness.errors import HarnessError
from harness.execute import commands
from harness.execute.executor import Settings
from harness.export.files import paths_for
from harness.format.write import write_case
from harness.releases.prove import Verdict, store
from harness.shrink.reducer import Reduction
from harness.text import counted


@dataclass
class SoFar:
    settings: Settings
    folder: Path | None
    """None if the result is to stay in memory. A temporary folder then keeps it."""
    name: str
    force: bool
    inputs: Sequence[Path]
    oracle: Step | None
    bisect: bool
    since: str | None
    best: Reduction | None = None
    """The smallest case that was seen to fail."""
    is_reduced: bool = False
    is_writing: bool = False
    written: Case | None = None
    verdicts: dict[int, Verdict] | None = None
    """Once only the script and the report are left to do."""

    def searched(self, best: Reduction) -> None:
        self.best = best

    def reduced(self, best: Reduction) -> None:
        self.best, self.is_reduced = best, True

    def write(self, folder: Path) -> Case:
        assert self.best
        force, self.is_writing = self.force or self.is_writing, True  # what a stopped write left is its own
        path = paths_for(folder, self.name)[0]
        self.written = write_case(self.best.case, path, self.best.versions, force, inputs=self.inputs)
        return self.written

    def keep(self) -> str:
        """Returns how to go on. Nothing is run, since the process may have only seconds left."""
        if not self.best:
            return "nothing was found yet, so nothing was written"
        folder = self.folder or Path(tempfile.mkdtemp(prefix="repro-triage-"))
        path, script, report = paths_for(folder, self.name)
        try:
            if not self.written:
                store(self.write(folder), self.verdicts or {})
        except HarnessError as error:
            return f"what was found could not be kept: {error}"
        case = self.best.case

        def command(name: str, on: Path, *flags: object) -> str:
            return "\n    " + commands.on_case(name, on, case, self.settings, *map(str, flags))

        oracle = ["--oracle", self.oracle.name] if self.oracle else []
        flags = commands.triage_flags(None, self.bisect, self.since)
        last = path if self.is_reduced else path.with_stem(f"{path.stem}-small")
        steps = [] if self.is_reduced else [command("reduce", path, "-o", commands.path_word(last), *oracle)]
        steps += [command("triage", last, *flags)] if self.verdicts is None else []
        steps += [command("export", last, "-o", script, "--markdown", report, *["--force"] * self.force)]
        size = f", at {counted(self.best.nodes_after, 'node')}" if self.best.nodes_after else ""
        return f"kept the case so far in {path}{size}; to go on:{''.join(steps)}"
