"""Resolving and installing with uv: wheels only, from the user's own sources."""

import datetime
import json
import os
import re
import shutil
import sys
import tempfile
import tomllib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from packaging.requirements import Requirement

from harness import children
from harness.backend_kit.description import normalized
from harness.backend_kit.recipes import Recipe
from harness.environments import sources
from harness.errors import HarnessError
from harness.files import digest_of

HOST_PYTHON = f"{sys.version_info.major}.{sys.version_info.minor}"
PYTHONS = ("3.13", "3.12", "3.11", "3.10", "3.9", "3.8")
"""Those that are tried for a release which has no wheels for the host's."""
# uv passes over an index that refuses it, and then finds "no version" of a release that pip has listed.
_UNREACHABLE = re.compile(
    r"Failed to (fetch|download)|could not be queried|error sending request|index lookups were|there is no version of"
)


class InstallError(HarnessError):
    pass


class NotAsked(InstallError):
    """The index could not be read, or a download was declined. That says nothing of the release."""


@dataclass(frozen=True)
class Wheel:
    name: str
    version: str
    size: int
    uploaded: datetime.datetime | None
    url: str | None = field(default=None, repr=False)
    """Where another package requires it from, in place of an index."""

    @property
    def pin(self) -> str:
        return f"{self.name}=={self.version}"


def _uv(*arguments: str, wanted: Sequence[str] = (), **variables: str) -> str:
    """No URL is on the command line, where other users could read it."""
    try:
        from uv import find_uv_bin
    except ImportError:  # in a checkout that was never installed
        raise NotAsked("installing a release needs uv, and an index to ask: pip install uv") from None

    configured = sources.configured()
    config, environ = sources.for_uv(configured)
    with tempfile.TemporaryFile() as file, tempfile.TemporaryDirectory(prefix="repro-") as folder:
        file.write(_toml(config).encode())
        file.seek(0)
        command = [find_uv_bin(), f"--config-file=/dev/fd/{file.fileno()}", "--color=never", "--quiet", *arguments]
        if wanted:
            command += [_requirements_file(wanted, configured, Path(folder))]
        done = children.run(command, environ | variables, "\n".join(wanted), pass_fds=[file.fileno()])
    if done.returncode:
        said = [
            line.strip() for line in done.stderr.splitlines() if line.strip() and not line.lower().startswith("warn")
        ]
        cause = " ".join(said[-12:])
        raise (NotAsked if _UNREACHABLE.search(cause) else InstallError)(configured.hide(cause))
    return done.stdout


def _requirements_file(wanted: Sequence[str], configured: sources.Sources, folder: Path) -> str:
    """Standard input, unless a package is tied to an index, which uv understands only in a project."""
    names = {normalized(each.name) for each in map(Requirement, wanted) if not each.url}
    if not (tied := {name: index for name, index in configured.own_indexes.items() if name in names}):
        return "-"
    tool = {"index": configured.indexes, "sources": {name: {"index": index["name"]} for name, index in tied.items()}}
    project = {"name": "repro-environment", "version": "0", "dependencies": list(wanted)}
    (folder / "pyproject.toml").write_text(_toml({"project": project, "tool": {"uv": tool}}), encoding="utf-8")
    return str(folder / "pyproject.toml")


def _toml(table: dict[str, Any]) -> str:
    def spelled(value: Any) -> str:
        if isinstance(value, dict):
            return "{" + ", ".join(f"{spelled(key)} = {spelled(each)}" for key, each in value.items()) + "}"
        return (
            f"[{', '.join(map(spelled, value))}]" if isinstance(value, list) else json.dumps(value, ensure_ascii=False)
        )

    return "".join(f"{key} = {spelled(value)}\n" for key, value in table.items())


def resolve(requirements: Sequence[str], python: str, recipe: Recipe, *flags: str) -> list[Wheel]:
    """Within what the recipe constrains and leaves out."""
    arguments = ["pip", "compile", "--format=pylock.toml", "--only-binary=:all:", f"--python-version={python}"]
    with tempfile.TemporaryDirectory(prefix="repro-") as folder:
        for flag, lines in [("excludes", recipe.left_out), ("constraints", _located(recipe.constraints, recipe))]:
            Path(folder, f"{flag}.txt").write_text("\n".join(lines))
            arguments.append(f"--{flag}={folder}/{flag}.txt")
        arguments += [f"--refresh-package={name}" for name in recipe.files]  # uv remembers a file by its name
        lock = _uv(*arguments, f"--python={sys.executable}", *flags, wanted=_located(requirements, recipe))
    packages = tomllib.loads(lock).get("packages", [])
    direct = {normalized(Requirement(text).name) for text in requirements}
    # uv ties only a direct requirement to its index.
    if tied := {package["name"] for package in packages} & sources.configured().own_indexes.keys() - direct:
        return resolve([*requirements, *sorted(tied)], python, recipe, *flags)
    wheels = []
    for package in packages:
        files = package.get("wheels", [])
        dates = [file["upload-time"] for file in files if "upload-time" in file]
        size = max((file.get("size", 0) for file in files), default=0)
        url = package.get("archive", {}).get("url")
        wheels.append(Wheel(package["name"], package["version"], size, max(dates, default=None), url))
    return wheels


def _located(requirements: Iterable[str], recipe: Recipe) -> list[str]:
    names = {text: normalized(Requirement(text).name) for text in requirements}
    return [f"{n} @ {recipe.files[n][0].as_uri()}" if n in recipe.files else text for text, n in names.items()]


def create(folder: Path, python: str, wheels: list[Wheel], recipe: Recipe, afresh: bool) -> list[Wheel]:
    """Returns all that was installed. `afresh`: without uv's cache, whose files an environment shares."""
    installed: list[Wheel] = []

    def install(more: list[Wheel]) -> None:
        flags = f"--python={folder / 'bin' / 'python'}", "--no-deps", "--only-binary=:all:"
        fetched = [wheel for wheel in more if wheel.name not in recipe.files]
        if wanted := [f"{wheel.name} @ {wheel.url}" if wheel.url else wheel.pin for wheel in fetched]:
            # That metadata would keep such a URL, token and all.
            _uv("pip", "install", *flags, *["--no-cache"] * afresh, "-r", wanted=wanted, UV_NO_INSTALLER_METADATA="1")
        for wheel in (wheel for wheel in more if wheel.name in recipe.files):
            path, digest = recipe.files[wheel.name]
            _uv("pip", "install", *flags, "--no-cache", "--", *_located([wheel.pin], recipe))
            if digest_of(path) != digest:
                raise NotAsked("the file has changed since this command began")
        installed.extend(more)

    new_venv(folder, _find_python(python))
    install(wheels)
    if recipe.finish:
        recipe.finish(folder, lambda requirements: install(resolve(requirements, python, recipe, "--no-deps")))
    return installed


def new_venv(folder: Path, python: str) -> None:
    _uv("venv", "--no-project", "--relocatable", f"--python={python}", str(folder))


def install_into(folder: Path, python: str, names: Sequence[str]) -> None:
    """A plain folder, and not the environment of that interpreter."""
    _uv("pip", "install", f"--python={python}", f"--target={folder}", "--only-binary=:all:", "-r", wanted=names)


def _find_python(version: str) -> str:
    """A path, or else the version itself, which uv then looks for and may download."""
    if version == HOST_PYTHON:
        return sys.executable
    pyenv = Path(os.environ.get("PYENV_ROOT") or Path.home() / ".pyenv", "versions")  # uv sees only the active one
    found = sorted([*pyenv.glob(f"{version}/bin/python"), *pyenv.glob(f"{version}.*/bin/python")])
    return str(found[-1]) if found else version


def has_python(version: str) -> bool:
    return _find_python(version) != version or shutil.which(f"python{version}") is not None
