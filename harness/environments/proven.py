"""Which dependencies a release has worked with, according to the corpus's stored proofs."""

import contextlib
import functools
import json
from collections import Counter, defaultdict

from packaging.version import Version

from harness.case.discover import corpus_folder


def dependencies(package: str, version: Version) -> dict[str, Version]:
    """Those of this release, or else of the nearest before it, or else of the first after it."""
    by_release = _runs().get(package)
    if not by_release:
        return {}
    nearest = max((each for each in by_release if each <= version), default=min(by_release))
    counts = Counter(pin for pins in by_release[nearest] for pin in pins.items())
    return dict(pin for pin, _ in reversed(counts.most_common()))  # a few cases ask for unusual versions


@functools.cache
def _runs() -> dict[str, dict[Version, list[dict[str, Version]]]]:
    found: dict[str, dict[Version, list[dict[str, Version]]]] = defaultdict(lambda: defaultdict(list))
    for path in sorted((corpus_folder().parent / "fixtures").rglob("*.proof.json")):
        with contextlib.suppress(OSError, ValueError, LookupError, TypeError, AttributeError):  # `repro check` tells
            for proof in json.loads(path.read_bytes())["proofs"]:
                for colour, run in proof["runs"].items():
                    pins = (pin.partition("==") for pin in run["pins"].split())
                    release, ran = Version(proof[colour]), {name: Version(Version(v).public) for name, _, v in pins}
                    found[proof["package"]][release].append(ran)
    return found
