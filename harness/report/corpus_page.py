"""The corpus page of the docs: counts by backend, kind and proof status."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from harness.case.types import KINDS, NOT_A_BUG, Bug, Case
from harness.text import counted, listed

BUILT = "proven by a build"
_STATUSES = ("proven", BUILT, "open", "stale", "missing")
_SUBJECTS = ("dynamic-shape", "quantization")


@dataclass(frozen=True)
class _Counted:
    case: Case
    bug: Bug
    status: str


def _table(heading: str, bugs: Sequence[_Counted], group: Callable[[_Counted], str], order: Sequence[str] = ()) -> str:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for each in bugs:
        counts[group(each)][each.status] += 1
    statuses = [status for status in _STATUSES if any(each.status == status for each in bugs)]
    rows = [(name, counts[name]) for name in order or sorted(counts) if name in counts]
    rows.append(("**all**", Counter(each.status for each in bugs)))
    lines = [[heading, *statuses, "all"], ["---", *["--:"] * (len(statuses) + 1)]]
    lines += [[name, *(str(row[status]) for status in statuses), str(row.total())] for name, row in rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def is_counted(case: Case) -> bool:
    """A case is one bug however many entries it has: a backport or a changed symptom is not a new bug."""
    return bool(case.bugs) and not {"variant", NOT_A_BUG} & set(case.tags)


def weakest(statuses: Sequence[str]) -> str:
    return max(statuses, key=_STATUSES.index)


def headline(cases: Sequence[Case]) -> str:
    bugs, guards = sum(map(is_counted, cases)), sum(not case.bugs for case in cases)
    others = sum(bool(case.bugs) and NOT_A_BUG in case.tags for case in cases)
    variants = len(cases) - bugs - guards - others
    parts = [counted(bugs, "distinct bug"), f"{counted(variants, 'second form')} of those", counted(guards, "guard")]
    parts += [f"{others:,} tagged {NOT_A_BUG}"] if others else []
    return f"{counted(len(cases), 'case')}: {listed(parts, 'and')}."


def corpus_page(cases: Sequence[tuple[Case, list[str]]]) -> str:
    """Each case comes with the proof status of each of its bugs."""
    bugs = [_Counted(case, case.bugs[0], weakest(statuses)) for case, statuses in cases if is_counted(case)]
    unreported = sum("unreported" in each.case.tags for each in bugs)
    sections = [
        "# The corpus",
        "Made by `repro list --summary`; a test fails when this page is out of date.",
        f"{headline([case for case, _ in cases])}\n"
        "[What counts as a bug](what-counts.md) has the rules.\n"
        f"No upstream report was found for {unreported} of the bugs; `repro list -k unreported` lists them.\n"
        "A case counts once, under its first entry's backend and kind and its weakest proof.\n"
        "[Proofs](proofs.md) defines *proven* and *open*. A proof *by a build* has a green engine that no GPU has run.",
        "## By backend",
        _table("backend", bugs, lambda each: "+".join(each.case.target(each.bug.target).names)),
        "## By kind of symptom",
        _table("kind", bugs, lambda each: each.bug.symptoms[0].kind, KINDS),
        "## By subject",
        "\n".join(f"- {sum(tag in each.case.tags for each in bugs)} tagged `{tag}`" for tag in _SUBJECTS),
    ]
    return "\n\n".join(sections) + "\n"
