"""The cache of pinned environments."""

import contextlib
import csv
import datetime
import fcntl
import hashlib
import json
import math
import os
import platform
import re
import shutil
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO, Any

from packaging.requirements import Requirement
from packaging.version import Version

from harness import children
from harness.backend_kit.recipes import Recipe
from harness.environments import installer, proven, sources
from harness.environments.downloads import Allowance
from harness.environments.installer import InstallError, NotAsked, Wheel
from harness.files import cache_folder

_RECORD = "repro-environment.json"
_UNPACKED = 2.5  # times a wheel's size, as for torch
_ANNOUNCED_BYTES, _LIGHT_BYTES = 100e6, 500e6


@dataclass(frozen=True)
class Environment:
    folder: Path
    asked: list[str]
    pins: list[str]
    """Everything installed, exactly."""
    python: str
    caveat: str | None = None

    @property
    def executable(self) -> Path:
        return self.folder / "bin" / "python"

    @property
    def last_used(self) -> float:
        return (self.folder / _RECORD).stat().st_mtime


def _root() -> Path:
    return cache_folder() / "envs"


def _read(folder: Path) -> Environment | None:
    try:
        found = Environment(folder, **json.loads((folder / _RECORD).read_bytes()))
    except (OSError, ValueError, TypeError):
        return None
    return found if found.executable.exists() else None


@contextlib.contextmanager
def _locked(name: str, wait: bool = True) -> Iterator[None]:
    _root().mkdir(parents=True, exist_ok=True)
    with (_root() / f"{name}.lock").open("a") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
        yield


def _damage(environment: Environment) -> str | None:
    """A file that its wheels brought, and that is now missing or has another size."""
    records = list(environment.folder.glob("lib/*/site-packages/*.dist-info/RECORD"))
    if len(records) < len(environment.pins):
        return "a package is missing"
    sizes: dict[str, set[int]] = {}  # two wheels may bring one file
    for record in records:
        with record.open(encoding="utf-8", errors="replace", newline="") as file:
            for row in csv.reader(file):
                if len(row) == 3 and row[2].isdecimal() and not row[0].startswith("..") and row[0][-4:] != ".pyc":
                    sizes.setdefault(row[0], set()).add(int(row[2]))
    packages = str(records[0].parent.parent)
    for name, stated in sizes.items():
        try:
            if os.stat(f"{packages}/{name}").st_size not in stated:
                return f"{name} has changed"
        except OSError:
            return f"{name} is missing"
    return None


def obtain(
    recipe: Recipe,
    progress: Callable[[str], None],
    allowance: Allowance,
    light: bool = False,
    make_room: Callable[[int], None] | None = None,
) -> tuple[Environment, IO[Any]]:
    """The environment, and a file to keep open while it is in use, so that it is not pruned.

    `light`: one that is not here yet is refused if it is a large download. `make_room` is told the bytes that an
    install will take, and uv then keeps no second copy of them.
    """
    identity = [sorted(recipe.requirements.values()), recipe.without_dependencies, recipe.python]
    identity += [installer.HOST_PYTHON, platform.machine(), *sorted(recipe.constraints)]
    identity += sorted(digest for _, digest in recipe.files.values())
    identity += sources.configured().identity
    digest = hashlib.sha256(json.dumps(identity).encode()).hexdigest()[:12]
    name = re.sub(r"[^\w.]+", "-", _asked(recipe)[0])[:60] + "-" + digest
    folder = _root() / name
    try:
        with _locked(name), children.until(lambda: allowance.closed):
            environment = _read(folder)
            for afresh in (False, True):
                if environment and not (damage := _damage(environment)):
                    break
                if environment:
                    progress(f"the environment {name} is damaged: {damage}")
                environment = _build(recipe, folder, progress, allowance, light, afresh or bool(make_room), make_room)
            assert environment
            in_use = (folder / _RECORD).open()
            fcntl.flock(in_use, fcntl.LOCK_SH)
            os.utime(folder / _RECORD)
    except (InstallError, OSError, children.Stopped) as error:
        raise (NotAsked if isinstance(error, NotAsked | OSError | children.Stopped) else InstallError)(
            f"cannot install {' '.join(_asked(recipe))}: {error}"
        ) from error
    return environment, in_use


def _asked(recipe: Recipe) -> list[str]:
    files = {name: path.name for name, (path, _) in recipe.files.items()}
    return [
        files.get(Requirement(recipe.requirements[package]).name, package + recipe.specifier(package))
        for package in recipe.asked
    ]


def _build(
    recipe: Recipe,
    folder: Path,
    progress: Callable[[str], None],
    allowance: Allowance,
    light: bool,
    afresh: bool,
    make_room: Callable[[int], None] | None,
) -> Environment:
    python, wheels = _resolve(recipe)
    size = sum(wheel.size for wheel in wheels)
    if light and size > _LIGHT_BYTES:
        raise InstallError(f"it is a download of up to {size / 1e6:,.0f} MB")
    download = f", a download of up to {size / 1e6:,.0f} MB" if size > _ANNOUNCED_BYTES else ""
    progress(f"installing {' '.join(_asked(recipe))} for Python {python}{download}")
    allowance.take(wheels)
    if make_room:
        make_room(int(size * _UNPACKED))
    _remove(folder.name)
    # Built aside and renamed, so that an interrupted install is never used.
    partial = Path(tempfile.mkdtemp(prefix=f"{folder.name}.partial-", dir=folder.parent))
    try:
        pins = sorted(wheel.pin for wheel in installer.create(partial, python, wheels, recipe, afresh))
        record = {"asked": _asked(recipe), "pins": pins, "python": python, "caveat": recipe.caveat}
        (partial / _RECORD).write_text(json.dumps(record))
        partial.rename(folder)
    finally:
        shutil.rmtree(partial, ignore_errors=True)
    return Environment(folder, _asked(recipe), pins, python, recipe.caveat)


def _resolve(recipe: Recipe) -> tuple[str, list[Wheel]]:
    """The first Python that has the wheels, with dependencies from the release's own time."""
    others = sorted(installer.PYTHONS, key=lambda version: not installer.has_python(version))
    pythons, errors = [*([recipe.python] if recipe.python else []), installer.HOST_PYTHON, *others], []
    for python in dict.fromkeys(pythons):
        try:
            asked = installer.resolve([recipe.requirements[name] for name in recipe.asked], python, recipe, "--no-deps")
            bare = [wheel for wheel in asked if wheel.name in recipe.without_dependencies]
            return python, bare + _resolve_at(recipe, python, asked)
        except InstallError as error:
            errors.append(error)
    tried = f"no Python from {installer.PYTHONS[-1]} to {installer.PYTHONS[0]} will do; for {pythons[0]}: {errors[0]}"
    raise next((error for error in errors if isinstance(error, NotAsked)), InstallError(tried))


def _resolve_at(recipe: Recipe, python: str, asked: list[Wheel]) -> list[Wheel]:
    bare = recipe.without_dependencies
    requirements = [text for text in recipe.requirements.values() if Requirement(text).name not in bare]
    known = [wheel.uploaded for wheel in asked if wheel.uploaded]
    if len(known) == len(asked):
        cutoff = max(known) + datetime.timedelta(days=2)
        exact = [Requirement(text).name for text in [*requirements, *recipe.constraints] if "==" in text]
        flags = [f"--exclude-newer={cutoff.isoformat()}", *(f"--exclude-newer-package={name}=false" for name in exact)]
        with contextlib.suppress(InstallError):  # something pinned beside it may need newer dependencies
            return installer.resolve(requirements, python, recipe, *flags)
    newest = installer.resolve(requirements, python, recipe)
    if all(wheel.uploaded for wheel in newest) or any(wheel.name in recipe.files for wheel in asked):
        return newest
    return _as_proven(recipe, python, requirements, asked, newest)


def _as_proven(
    recipe: Recipe, python: str, requirements: list[str], asked: list[Wheel], wheels: list[Wheel]
) -> list[Wheel]:
    """Without upload times: no dependency is newer than in the stored proofs, as far as the index allows."""
    versions = {wheel.name: Version(Version(wheel.version).public) for wheel in asked}
    limits: dict[str, Version] = {}
    for package in recipe.asked:
        if version := versions.get(Requirement(recipe.requirements[package]).name):
            for name, worked in proven.dependencies(package, version).items():
                limits[name] = min(worked, limits.get(name, worked))
    chosen = {*versions, *(Requirement(text).name for text in [*requirements, *recipe.constraints] if "==" in text)}
    limits = {name: limit for name, limit in limits.items() if name not in chosen}

    def within(*more: str) -> bool:
        nonlocal recipe, wheels
        narrower = replace(recipe, constraints=(*recipe.constraints, *more))
        with contextlib.suppress(InstallError):
            recipe, wheels = narrower, installer.resolve(requirements, python, narrower)
        return recipe is narrower

    if limits and not within(*(f"{name}<={limit}" for name, limit in limits.items())):
        # A mirror may lack some old releases. numpy goes first, since compiled packages are bound to its major version.
        for name in sorted(limits.keys() & {wheel.name for wheel in wheels}, key=lambda name: (name != "numpy", name)):
            if not within(f"{name}<={limits[name]}"):
                within(f"{name}<{limits[name].major + 1}")
    return wheels


def _remove(name: str) -> None:
    (_root() / name / _RECORD).unlink(missing_ok=True)
    for folder in [_root() / name, *_root().glob(f"{name}.partial-*")]:
        shutil.rmtree(folder, ignore_errors=True)


def installed() -> list[Environment]:
    folders = sorted(_root().iterdir()) if _root().is_dir() else []
    return [found for folder in folders if ".partial-" not in folder.name and (found := _read(folder))]


def file_sizes(environment: Environment) -> dict[int, int]:
    """In bytes, by inode, since environments share files."""
    files = (f"{parent}/{name}" for parent, _, names in os.walk(environment.folder) for name in names)
    return {status.st_ino: status.st_size for status in map(os.lstat, files)}


def shrink_to(most: int) -> list[Environment]:
    """Remove the least lately used until the rest take at most that many bytes. Those in use stay."""
    removed: list[Environment] = []
    for last_used in sorted(each.last_used for each in installed()):
        sizes = {inode: size for each in installed() for inode, size in file_sizes(each).items()}
        if sum(sizes.values()) <= most:
            break
        removed += prune(math.nextafter(last_used, math.inf))
    return removed


def prune(unused_since: float) -> list[Environment]:
    """Remove environments last used before then, and interrupted installs. Those in use stay."""
    removed = []
    for name in sorted(lock.stem for lock in _root().glob("*.lock")):
        with contextlib.suppress(BlockingIOError), _locked(name, wait=False):
            environment = _read(_root() / name)
            if environment is None:
                _remove(name)
            elif environment.last_used < unused_since:
                with (environment.folder / _RECORD).open() as record:
                    fcntl.flock(record, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    _remove(name)
                removed.append(environment)
    return removed
