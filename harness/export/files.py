"""Writing a failure to files: the case, its proof, a script and a report for upstream."""

import contextlib
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from harness.case import golden
from harness.case.types import Case
from harness.errors import HarnessError
from harness.export.report import report_for
from harness.export.verify import verified_script
from harness.files import refuse_to_overwrite, write_atomically
from harness.format.write import write_case
from harness.releases.prove import Verdict, store
from harness.shrink.blame import Blame
from harness.shrink.failing import FailingTarget

_SCRIPT_MB = 25  # making one takes several times the model's size in memory, and nobody would attach it


def paths_for(folder: Path, name: str) -> list[Path]:
    """Of the case, the script and the report."""
    return [folder / f"{name}{end}" for end in (".yaml", "_repro.py", ".md")]


@dataclass(frozen=True)
class Repro:
    name: str
    report: str
    case: Case | None = None
    oracles: dict[str, str] = field(default_factory=dict)
    script: str | None = None
    verdicts: dict[int, Verdict] = field(default_factory=dict)
    inputs: Sequence[Path] = ()
    """Never replaced."""

    def write(self, folder: Path, force: bool = False) -> list[Path]:
        paths = paths_for(folder, self.name)
        refuse_to_overwrite(*paths, force=force, inputs=self.inputs)
        written = self.case and write_case(self.case, paths[0], self.oracles, force, inputs=self.inputs)
        if written:
            store(written, self.verdicts)
        return self.write_beside(folder, written)

    def write_beside(self, folder: Path, written: Case | None) -> list[Path]:
        """All but the case and its proof, which are there already."""
        case_path, script_path, report_path = paths_for(folder, self.name)
        if self.script:
            write_atomically(script_path, self.script)
        elif written:  # one that is there is of the case that this one has replaced
            script_path.unlink(missing_ok=True)
        write_atomically(report_path, self.report)
        return [*([case_path] if written else []), *([script_path] if self.script else []), report_path]


@contextlib.contextmanager
def as_read_back(case: Case, oracles: dict[str, str], name: str = "case") -> Iterator[Case]:
    """The case as it loads from a file, which is how it must be seen to fail."""
    with tempfile.TemporaryDirectory(prefix="repro-") as folder:
        yield write_case(case, Path(folder, f"{name}.yaml"), oracles)


def script_and_report(failing: FailingTarget, written: Case, guilty: Blame | None) -> tuple[str | None, str, str]:
    """For a case with one bug. The script is None unless it was seen to show the bug; the last item says which."""
    failing, script = replace(failing, case=golden.ready(written), bug=written.bugs[0]), None
    try:
        if written.model.size > _SCRIPT_MB * 10**6:
            raise HarnessError(f"it would hold a model of over {_SCRIPT_MB} MB; `repro export` writes one even so")
        script, said = verified_script(failing)
    except HarnessError as error:
        said = f"no script: {error}"
    return script, report_for(failing, guilty, script), said
