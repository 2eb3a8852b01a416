"""Finding case files, and naming them and their fixtures."""

import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from harness.case.types import Location
from harness.errors import UsageError

SUFFIXES = (".yaml", ".yml")


def corpus_folder() -> Path:
    """The cases shipped in the wheel, or in a checkout those beside the package."""
    package = Path(__file__).parent.parent
    shipped = package / "corpus" / "cases"
    return shipped if shipped.is_dir() else package.parent / "cases"


def is_case_file(name: str) -> bool:
    return name.lower().endswith(SUFFIXES) and not name.startswith(".")


def locate(path: Path, given: Path | None = None) -> Location:
    """`given` is the folder named on the command line, if the file was found under one."""
    full = Path(os.path.abspath(path))
    parts = (*full.parts[:-1], full.stem)
    if "cases" in parts[:-1]:
        root = max(index for index, part in enumerate(parts[:-1]) if part == "cases")
        return Location("/".join(parts[root + 1 :]), path, Path(*parts[:root], "fixtures", *parts[root + 1 :]))
    depth = len(Path(os.path.abspath(given)).parts) if given else len(parts) - 1
    return Location("/".join(parts[depth:]), path, Path(*parts))


def ids_under(path: Path, root: Path | None = None) -> str:
    """A case file's id, or how the ids in a folder begin."""
    if not os.path.isdir(path):
        return locate(path, root).id
    return locate(path / "x.yaml", root or path).id.removesuffix("x")


def discover(paths: Iterable[Path]) -> list[Location]:
    found: list[Location] = []
    by_id: dict[str, Location] = {}
    for given in paths:
        if not given.exists():
            raise UsageError(f"{given} does not exist")
        located = [locate(path, given) for path in _walk(given)] if given.is_dir() else [locate(given)]
        found += filter(None, (claim_id(location, by_id) for location in located))
    return found


def claim_id(location: Location, by_id: dict[str, Location]) -> Location | None:
    """None for a file that was met before. Another file with its id is marked, since they would share fixtures."""
    first = by_id.setdefault(location.id, location)
    if first is location:
        return location
    return None if first.path.resolve() == location.path.resolve() else replace(location, clash=first.path)


def _walk(folder: Path) -> list[Path]:
    def refuse(error: OSError) -> None:
        raise UsageError(f"cannot read {error.filename}: {error.strerror}")

    files, seen = [], set()
    for parent, folders, names in os.walk(folder, onerror=refuse, followlinks=True):
        real = os.path.realpath(parent)
        folders[:] = [] if real in seen else sorted(name for name in folders if not name.startswith("."))
        if real not in seen:
            files += [Path(parent, name) for name in sorted(names) if is_case_file(name)]
        seen.add(real)
    return files
