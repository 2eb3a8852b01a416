"""What a backend's `install.py` works with."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Callable

if TYPE_CHECKING:
    from pathlib import Path


@dataclass(frozen=True)
class Recipe:
    """What a pinned environment holds."""

    requirements: Mapping[str, str]
    """Package to the requirement that installs it, such as `numpy` to `numpy<2`."""
    asked: tuple[str, ...]
    """The packages under test. The others are taken from the time of their release."""
    python: str | None = None
    constraints: tuple[str, ...] = ()
    """Pins that hold if something needs their package, and install nothing themselves."""
    without_dependencies: tuple[str, ...] = ()
    """Distributions that are installed bare."""
    left_out: tuple[str, ...] = ()
    """Distributions that are never installed, whatever depends on them."""
    finish: Callable[[Path, Callable[[list[str]], None]], None] | None = None
    """Called last, with the environment's folder and a function that installs more requirements, bare."""
    caveat: str | None = None
    """What a proof made in this environment must say of it."""

    device: str = "cpu"
    """Where the step will run."""
    files: Mapping[str, tuple[Path, str]] = field(default_factory=dict)
    """Distribution to the local wheel that it comes from, and that file's SHA-256. The harness sets it last."""

    def specifier(self, package: str) -> str:
        return re.sub(r"^[\w.-]+(\[.*?\])?", "", self.requirements[package])

    def version(self, package: str) -> str | None:
        """The release that the package is pinned to, if it is pinned to one."""
        found = re.search(r"==([^,*]+)(,|$)", self.requirements.get(package, ""))
        return found[1] if found else None

    def with_defaults(self, requirements: Mapping[str, str]) -> Recipe:
        """Add requirements for the packages that have none yet."""
        return replace(self, requirements={**requirements, **self.requirements})

    def renamed(self, package: str, distribution: str) -> Recipe:
        """Install the same releases of the package from another distribution."""
        return replace(self, requirements={**self.requirements, package: distribution + self.specifier(package)})
