"""Listing a distribution's releases, in the places that it would be installed from. Only pip can list them."""

import functools
import re
import sys

from packaging.version import Version

from harness import children
from harness.backend_kit.description import normalized
from harness.environments import sources
from harness.environments.installer import NotAsked
from harness.environments.uv_settings import Index

_PASSED_OVER = re.compile(
    r"(?:Skipping link: (?!yanked)|Link requires a different Python)"
    r".*?/(?:[A-Za-z][\w.]*-)+(\d+(?:\.\d+)*)(?:-|%2B|\+|\.tar|\.zip)[^/\s]* \(from"
)


def releases(distribution: str, python: str) -> tuple[str, ...]:
    """The final releases that have a wheel for this platform and Python, oldest first."""
    return _listing(distribution, python)[0]


def passed_over(distribution: str, python: str) -> tuple[str, ...]:
    """The final releases that have other files than such a wheel, and are not yanked."""
    return _listing(distribution, python)[1]


@functools.cache
def _listing(distribution: str, python: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    configured = sources.configured()
    indexes = configured.indexes_for(normalized(distribution))
    if configured.no_index or not indexes:
        raise _cannot(distribution, f"{'uv' if configured.is_from_uv else 'pip'} is set to use no index")
    if configured.strategy == "first-index":
        indexes = [next((index for index in indexes[:-1] if _has(index, distribution, python)), indexes[-1])]
    said = _ask(
        distribution, python, indexes, [] if normalized(distribution) in configured.own_indexes else configured.links
    )
    if "Fetched page" not in said and not _names_a_file(said, distribution, indexes):
        raise _cannot(distribution, "no index has it")
    listed = re.search(r"Available versions: (.*)", said)
    if not listed and "No matching distribution" not in said:
        raise _cannot(distribution, said.strip().splitlines()[-1])
    versions = {Version(text.partition("+")[0]) for text in listed[1].split(", ")} if listed else set()
    others = set(map(Version, _PASSED_OVER.findall(said))) - versions
    return tuple(map(str, sorted(versions))), tuple(map(str, sorted(others)))


def _has(index: Index, distribution: str, python: str) -> bool:
    """uv stops at the first index that knows the name, even if none of its files fits."""
    said = _ask(distribution, python, [index], [])
    return _names_a_file(said, distribution, [index]) if index.get("format") == "flat" else "Fetched page" in said


def _names_a_file(said: str, distribution: str, indexes: list[Index]) -> bool:
    """A flat index is one page or folder for every name."""
    name = normalized(distribution).replace("-", "[-_.]")
    return any(index.get("format") == "flat" for index in indexes) and bool(re.search(rf"(?i)/{name}-\d", said))


def _ask(distribution: str, python: str, indexes: list[Index], links: list[str]) -> str:
    # Only at this level does pip tell of an index that it passed over. It then lists what the others have.
    words = ["index", "versions", "-vv", "--only-binary=:all:", f"--python-version={python}", distribution]
    environ = sources.for_pip(sources.configured(), normalized(distribution), indexes, links)
    done = children.run([sys.executable, "-m", "pip", *words], environ)
    said = done.stdout + done.stderr
    absent = "|".join(str(code) for index in indexes for code in (404, *index.get("ignore-error-codes", ())))
    if missed := re.search(rf"Could not fetch URL (?!file:)\S+ (?!(?:{absent}) ).*|Skipping page .*", said):
        raise _cannot(distribution, missed[0].removesuffix(" - skipping"))
    return said


def _cannot(distribution: str, cause: str) -> NotAsked:
    return NotAsked(f"cannot list the releases of {distribution}: {sources.configured().hide(cause)[:300]}")
