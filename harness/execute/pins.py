"""From what was pinned to what a step's environment must hold."""

import importlib.metadata
from collections.abc import Iterable
from dataclasses import dataclass, replace

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

from harness.case.types import Bug
from harness.catalog import BACKENDS, Backend, distributions, package_name
from harness.execute import installer
from harness.judge.releases import release

_FIRST_RTX = Version("2.11")  # of torch-tensorrt-rtx
# What older torch-tensorrt is paired with. Its own TensorRT has no wheels on the index and needs a GPU to build.
_OLD_TORCH_TENSORRT = ("torch==2.13.0", "packaging", "dllist", "psutil")
# tensorrt-rtx 1.5 removed calls that torch-tensorrt makes before 2.13, whose requirements do not say so.
_FIRST_FOR_NEW_RTX, _OLD_RTX = Version("2.13"), "tensorrt-rtx==1.4.0.76"


@dataclass(frozen=True)
class Pins:
    asked: tuple[str, ...] = ()
    """The releases under test. A step that uses one of these packages runs in a pinned environment."""
    requires: tuple[str, ...] = ()
    """What goes with them."""
    python: str | None = None
    """Preferred, where the release has wheels for it."""

    def apply_to(self, backend: Backend) -> bool:
        named = set(map(name_of, self.asked))
        of_any_backend = named & {package for other in BACKENDS.values() for package in other.packages}
        return bool(named & set(backend.packages) if of_any_backend else named)

    def with_needs_of(self, bugs: Iterable[Bug]) -> "Pins":
        """Add what the case says that a pinned release needs."""
        pins = self
        for bug in bugs:
            version = next((exact_version(text) for text in self.asked if name_of(text) == bug.package), None)
            if version and not (bug.fixed and version > release(bug.fixed)):
                pins = replace(pins, requires=pins.requires + bug.requires, python=pins.python or bug.python)
        return pins

    @staticmethod
    def of(bug: Bug, version: str) -> "Pins":
        return Pins((f"{bug.package}=={version}",), bug.requires, bug.python)


@dataclass(frozen=True)
class Recipe:
    asked: tuple[str, ...]
    requirements: tuple[str, ...]
    python: str | None = None
    without_dependencies: tuple[str, ...] = ()
    caveat: str | None = None


def name_of(requirement: str) -> str:
    return package_name(Requirement(requirement).name)


def exact_version(requirement: str) -> Version | None:
    exact = [item.version for item in Requirement(requirement).specifier if item.operator == "=="]
    return release(exact[0]) if exact and "*" not in exact[0] else None


def host_version(package: str) -> str | None:
    for name in distributions(package):
        try:
            return str(release(importlib.metadata.version(name)))
        except importlib.metadata.PackageNotFoundError:
            continue
    return None


def recipe_for(backend: Backend, pins: Pins) -> Recipe:
    foreign = {package for other in BACKENDS.values() for package in other.packages} - set(backend.packages)
    asked = [text for text in pins.asked if name_of(text) not in foreign - set(backend.companions) - {"torch"}]
    if "torch" not in backend.modules:
        asked = [text for text in asked if name_of(text) != "torch"]
    # What is not under test stays as it is on the host, so that only the pin differs.
    own = host_version(backend.package)
    wanted = [*asked, *pins.requires, f"{backend.package}=={own}" if own else backend.package]
    by_name: dict[str, str] = {}
    for text in wanted:
        by_name.setdefault(name_of(text), _canonical(text))
    bare: tuple[str, ...] = ()
    caveat = None
    if "torch-tensorrt" in by_name:
        version = exact_version(by_name["torch-tensorrt"])
        specifier = str(Requirement(by_name["torch-tensorrt"]).specifier)
        is_old = version is not None and version < _FIRST_RTX
        by_name["torch-tensorrt"] = ("torch-tensorrt" if is_old else "torch-tensorrt-rtx") + specifier
        if version is not None and version < _FIRST_FOR_NEW_RTX:
            by_name.setdefault("tensorrt-rtx", _OLD_RTX)
        if is_old:
            by_name = {name_of(text): text for text in _OLD_TORCH_TENSORRT} | by_name
            pairing = f"{by_name['torch']} and {by_name['tensorrt-rtx']}"
            bare, caveat = ("torch-tensorrt",), f"run with {pairing}, a pairing that NVIDIA does not support"
    # Old torch imports setuptools without declaring it.
    for name in (*backend.companions, "numpy", *(["setuptools"] if "torch" in backend.modules else [])):
        by_name.setdefault(name, name)
    under_test = tuple(dict.fromkeys(by_name[name_of(text)] for text in asked))
    return Recipe(under_test, tuple(by_name.values()), pins.python, bare, caveat)


def _canonical(text: str) -> str:
    parsed = Requirement(text)
    return f"{canonicalize_name(parsed.name)}{parsed.specifier}"


def releases_of(package: str, python: str | None = None) -> list[str]:
    """Every release that can be pinned, oldest first."""
    pythons = dict.fromkeys([installer.HOST_PYTHON, python or "3.11"])
    names = distributions(package) if package == "torch-tensorrt" else [package]
    found = {
        version
        for name in names
        for each in pythons
        for version in installer.releases(name, each)
        if package != "torch-tensorrt" or (Version(version) >= _FIRST_RTX) == name.endswith("-rtx")
    }
    return sorted(found, key=Version)
