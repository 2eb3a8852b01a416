"""A throwaway environment that borrows the packages of others, less one, and never writes to them."""

import csv
import json
import os
import shlex
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

from harness import children
from harness.backend_kit.description import normalized
from harness.environments import installer
from harness.errors import HarnessError

_SITES = "import json, site; print(json.dumps([site.USER_SITE] * bool(site.ENABLE_USER_SITE) + site.getsitepackages()))"
_TOOLS = ("pip", "build", "setuptools", "wheel")


def ask(python: Path | str, source: str, *words: str) -> Any:
    """What a script prints last, as JSON. Neither the working folder nor PYTHONPATH is on its path, as in a worker."""
    command = [python, "-E", "-c", f"import sys; del sys.path[0]\n{source}", *words]
    done = children.run(command)
    if done.returncode:
        raise HarnessError(f"{python} failed: {done.stderr.strip()[-500:]}")
    return json.loads(done.stdout.splitlines()[-1])


class Overlay:
    """The hidden distributions are absent, not shadowed: an installer or an import would else fall back on them."""

    def __init__(self, folder: Path, pythons: Sequence[str], hidden: Collection[str]) -> None:
        self.folder, self.borrowed = folder / "venv", folder / "borrowed"
        self.python, self.commands = self.folder / "bin" / "python", folder / "bin"
        self.hidden_modules: set[str] = set()
        self._base, self._lines = pythons[0], list[str]()
        sites = dict.fromkeys(Path(site).resolve() for python in pythons for site in ask(python, _SITES))
        for number, site in enumerate(filter(Path.is_dir, sites)):
            view, files = self.borrowed / str(number), _files_of(site, hidden)
            self.hidden_modules |= {file.parts[0] for file in files if file.parts[1:] == ("__init__.py",)}
            _link(site, view, files)
            self._lines += [str(view), *_path_lines(view)]
        self._write_commands()

    def add_tools(self) -> None:
        """Those that a build command takes for granted, where none was borrowed."""
        missing = [name for name in _TOOLS if not any(self.borrowed.glob(f"*/{name}/__init__.py"))]
        if missing:
            installer.install_into(self.borrowed / "tools", self._base, missing)
            self._lines.append(str(self.borrowed / "tools"))

    def create(self) -> None:
        installer.new_venv(self.folder, self._base)
        self.add_path("~borrowed", self._lines)  # the name sorts last, so what a build installs comes first

    def add_path(self, name: str, lines: Sequence[str]) -> None:
        [site] = self.folder.glob("lib/*/site-packages")
        (site / f"{name}.pth").write_text("".join(f"{line}\n" for line in lines))

    def activated(self, environ: dict[str, str]) -> dict[str, str]:
        """Without the variables that would send an install elsewhere, or hold the package at a release."""
        elsewhere = {"PYTHONPATH", "PYTHONHOME", "PIP_TARGET", "PIP_PREFIX", "PIP_ROOT", "PIP_PYTHON"}
        elsewhere |= {"UV_SYSTEM_PYTHON", "UV_CONSTRAINT", "UV_PROJECT_ENVIRONMENT"}
        path = os.pathsep.join([str(self.python.parent), str(self.commands), environ.get("PATH", os.defpath)])
        own = {"VIRTUAL_ENV": str(self.folder), "UV_PYTHON": str(self.python), "PATH": path}
        own |= {"PIP_USER": "0", "PIP_CONSTRAINT": os.devnull}
        return {key: value for key, value in environ.items() if key not in elsewhere} | own

    def _write_commands(self) -> None:
        """Otherwise `pip` would be the user's own, and install there."""
        from uv import find_uv_bin

        self.commands.mkdir()
        (self.commands / "uv").symlink_to(find_uv_bin())
        pips = dict.fromkeys(
            ["pip", "pip3", *(f"pip{version}" for version in (*installer.PYTHONS, installer.HOST_PYTHON))], "pip"
        )
        for name, module in (pips | {"pyproject-build": "build"}).items():
            (self.commands / name).write_text(f'#!/bin/sh\nexec {shlex.quote(str(self.python))} -m {module} "$@"\n')
            (self.commands / name).chmod(0o755)


def _files_of(site: Path, distributions: Collection[str]) -> set[Path]:
    files: set[Path] = set()
    for metadata in site.glob("*-info"):
        if normalized(metadata.stem.partition("-")[0]) in distributions:
            files.add(Path(metadata.name))
            if (metadata / "RECORD").is_file():
                with (metadata / "RECORD").open(encoding="utf-8", errors="replace", newline="") as record:
                    files |= {Path(row[0]) for row in csv.reader(record) if row}
    return files


def _link(source: Path, view: Path, hidden: set[Path]) -> None:
    """Link all but the `hidden` files. A folder that they share with others, as a namespace is, is entered."""
    shared = {file.parts[0] for file in hidden if file.parts[1:]}
    for entry in source.iterdir():
        if Path(entry.name) in hidden or entry.name == "__pycache__":
            continue
        if entry.name in shared and entry.is_dir():
            _link(entry, view / entry.name, {Path(*file.parts[1:]) for file in hidden if file.parts[0] == entry.name})
        else:
            view.mkdir(parents=True, exist_ok=True)
            (view / entry.name).symlink_to(entry)


def _path_lines(view: Path) -> list[str]:
    """Python reads `.pth` files only in its own folders, and editable installs live by them."""
    lines = (line.strip() for file in sorted(view.glob("*.pth")) for line in file.read_text().splitlines())
    return [line if line.startswith("import") else str(view / line) for line in lines if line and line[0] != "#"]
