"""Importing a backend, and telling a missing one from a broken one."""

from __future__ import annotations

import functools
import importlib
import importlib.util
import os
import sys
import traceback
import types
from typing import Any

from harness.wire.events import Broken, Missing
from harness.wire.requests import Launch


class Loader:
    """Does each piece of work once, so that what a parent has done, its forks need not."""

    def __init__(self, launch: Launch) -> None:
        self.launch = launch
        self._versions: dict[str, str | None] = {}

    @functools.cached_property
    def module(self) -> types.ModuleType | Missing | Broken:
        """The backend's `run` module, or why there is none."""
        try:
            for either in (*self.launch.imports, "numpy"):
                if not any(map(_is_installed, either.split("|"))):
                    return Missing(either.split("|")[-1])
            mount(self.launch.home, self.launch.folder)
            return importlib.import_module(f"{self.launch.home}.run")
        except (Exception, SystemExit):
            return Broken(traceback.format_exc(limit=-2).strip())

    def versions(self, others: list[str]) -> dict[str, str]:
        for package in (*self.launch.packages, *others):
            if package not in self._versions:
                self._versions[package] = self._version_of(package)
        loaded = next((name for name in self.launch.either if name.replace("-", "_") in sys.modules), None)
        unused = set(self.launch.either) - {loaded}
        return {package: version for package, version in self._versions.items() if version and package not in unused}

    def _version_of(self, package: str) -> str | None:
        stated: Any = getattr(sys.modules.get(package.replace("-", "_")), "__version__", None)
        if not (stated and package in self.launch.self_reporting):
            from importlib import metadata

            for name in self.launch.packages.get(package, [package]):
                try:
                    return metadata.version(name)
                except metadata.PackageNotFoundError:
                    continue
        return str(stated) if stated else None


def _is_installed(module: str) -> bool:
    parent = module.rpartition(".")[0]
    return module in sys.modules or ((not parent or _is_installed(parent)) and bool(importlib.util.find_spec(module)))


def mount(home: str, folder: str) -> None:
    """Import the host's copy of a backend's package, and nothing that is installed beside it."""
    parts = home.split(".")
    for parent in (".".join(parts[:end]) for end in range(1, len(parts))):
        if _is_installed(parent):
            importlib.import_module(parent)
        else:
            sys.modules[parent] = types.ModuleType(parent)
            sys.modules[parent].__path__ = []
    spec = importlib.util.spec_from_file_location(home, os.path.join(folder, "__init__.py"))
    assert spec is not None and spec.loader is not None
    sys.modules[home] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules[home])
