"""Run a package's cases on the newest patch of each of its last minor releases: `recent_releases.py tract 3`."""

import sys

from packaging.version import Version

from harness import catalog, cli
from harness.environments.installer import HOST_PYTHON
from harness.environments.listing import releases
from harness.judge import status


def last_minors(versions: tuple[str, ...], count: int) -> list[str]:
    """The versions are given oldest first."""
    return list({Version(version).release[:2]: version for version in versions}.values())[-count:]


def main(package: str, count: str, *flags: str) -> int:
    backends = [f"--backend={backend.name}" for backend in catalog.shipped() if backend.packages[0] == package]
    versions, unclean = last_minors(releases(package, HOST_PYTHON), int(count)), []
    if not backends or len(versions) < int(count):
        sys.exit(f"{package} is no backend's package, or has fewer than {count} minor releases")
    for version in versions:
        print(f"\n== {package} {version}", flush=True)
        if cli.main(["run", *backends, "--with", f"{package}=={version}", *flags]) != status.OK:
            unclean.append(version)
    print(f"\n{package}: not clean on {', '.join(unclean)}" if unclean else f"\n{package}: clean on every release")
    return status.FAILED if unclean else status.OK


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
