"""The cases, with what the page needs to count, filter and explain them."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from harness import __version__, catalog
from harness.case.types import Case
from harness.report.bundle import bundle
from harness.report.corpus_html import words
from harness.report.corpus_html.entries import entry
from harness.report.corpus_page import headline, is_cost, is_counted, weakest
from harness.text import counted


def render(cases: Sequence[tuple[Case, list[str]]], invalid: int = 0) -> str:
    """Each case comes with the proof status of each of its bugs. `invalid` others did not load."""
    entries = [
        entry(case, statuses)
        | {"counted": is_counted(case) and not is_cost(case), "status": weakest(statuses) if statuses else words.GUARD}
        for case, statuses in cases
    ]
    tags = sorted({tag for case, _ in cases for tag in case.tags})
    data = {
        "headline": headline([case for case, _ in cases]),
        "about": f"repro-harness {__version__}",
        "invalid": invalid,
        "proofs": _explained(words.PROOFS),
        "symptoms": _explained(words.SYMPTOMS),
        "standings": _explained(words.STANDINGS),
        "tags": _explained({tag: ("unknown", words.TAGS.get(tag, "")) for tag in tags}),
        "names": _names([case for case, _ in cases]),
        "cases": sorted(entries, key=lambda each: (not each["counted"], each["id"])),
    }
    title = f"A corpus of {counted(sum(bool(each['counted']) for each in entries), 'bug')}"
    return bundle("corpus", ["releases", "query", "tensors", "case", "rows", "answer", "header"], title, data)


def _explained(table: dict[str, tuple[str, str]]) -> list[dict[str, str]]:
    return [{"value": value, "tone": tone, "meaning": meaning} for value, (tone, meaning) in table.items()]


def _names(cases: Sequence[Case]) -> list[dict[str, Any]]:
    """What a reader may write before a version: a package, or a backend for its bugs alone, by any of its names."""
    backends = {step.name: step.backend for case in cases for target in case.targets for step in target.steps}
    recorded = {bug.package for case in cases for bug in case.bugs}
    sharing = Counter(each.package for each in backends.values())
    meant: dict[str, dict[str, Any]] = {
        name: {"name": name, "package": each.package, "backend": sharing[each.package] > 1 and name}
        for name, each in backends.items()
    }
    for name in sorted(recorded.union(*(each.packages for each in backends.values()))):
        others = (other for each in backends.values() if name in each.either for other in each.either)
        stand_in = next((other for other in others if other in recorded - {name}), None)
        meant[name] = {"name": name, "package": name, "standIn": stand_in}
    for each in catalog.backends():
        for other, name in {**each.aliases, **each.also_called}.items():
            if name in meant:
                meant.setdefault(other, meant[name])
    return [{"written": written} | each for written, each in meant.items()]
