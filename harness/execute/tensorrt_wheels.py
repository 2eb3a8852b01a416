"""Installing tensorrt-rtx from wheels alone.

The index has it only as a source package, which holds no more than a name for the two wheels that make it up. A pinned
environment never runs a `setup.py`, so it gets those wheels, and the name is written here.
"""

import importlib.metadata
from collections.abc import Iterable
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

NAME = "tensorrt-rtx"
BINDINGS = "tensorrt-rtx-cu13-bindings"
_PARTS = (BINDINGS, "tensorrt-rtx-cu13-libs")


def as_wheels(requirements: Iterable[str]) -> list[str]:
    return [
        f"{name}{parsed.specifier}"
        for parsed in map(Requirement, requirements)
        for name in (_PARTS if canonicalize_name(parsed.name) == NAME else [parsed.name])
    ]


def _installed(environment: Path) -> dict[str, importlib.metadata.Distribution]:
    found = importlib.metadata.distributions(path=list(map(str, environment.glob("lib/*/site-packages"))))
    return {canonicalize_name(distribution.name): distribution for distribution in found}


def still_needed(environment: Path) -> list[str]:
    """The wheels for an installed package's dependency on tensorrt-rtx, which the resolver was told to leave out."""
    installed = _installed(environment)
    if BINDINGS in installed:
        return []
    needs = (Requirement(text) for distribution in installed.values() for text in distribution.requires or [])
    return as_wheels(
        f"{NAME}{need.specifier}"
        for need in needs
        if canonicalize_name(need.name) == NAME and (not need.marker or need.marker.evaluate({"extra": ""}))
    )


def write_name(environment: Path) -> None:
    if bindings := _installed(environment).get(BINDINGS):
        packages = Path(str(bindings.locate_file("")))
        module, metadata = packages / "tensorrt_rtx", packages / f"tensorrt_rtx-{bindings.version}.dist-info"
        module.mkdir()
        metadata.mkdir()
        (module / "__init__.py").write_text(
            "".join(f"from tensorrt_rtx_bindings import {n}\n" for n in ("*", "__version__"))
        )
        (metadata / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {NAME}\nVersion: {bindings.version}\n")
