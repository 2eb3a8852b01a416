"""The corpus page of the docs: counts by backend, kind and proof status."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from harness.case.types import KINDS, NOT_A_BUG, Case
from harness.text import counted, listed

BUILT = "proven by a build"
_STATUSES = ("proven", BUILT, "open", "stale", "missing")
_SUBJECTS = ("dynamic-shape", "quantization", "transformer", "architecture")


def _table(heading: str, bugs: Sequence[tuple[str, str]], order: Sequence[str] = ()) -> str:
    """Each bug is given as its row and its status."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for name, status in bugs:
        counts[name][status] += 1
    total = Counter(status for _, status in bugs)
    statuses = [status for status in _STATUSES if total[status]]
    rows = [(name, counts[name]) for name in order or sorted(counts) if name in counts]
    rows.append(("**all**", total))
    lines = [[heading, *statuses, "all"], ["---", *["--:"] * (len(statuses) + 1)]]
    lines += [[name, *(str(row[status]) for status in statuses), str(row.total())] for name, row in rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def is_counted(case: Case) -> bool:
    """A case is one bug however many entries it has: a backport or a changed symptom is not a new bug."""
    return bool(case.bugs) and not {"variant", NOT_A_BUG} & set(case.tags)


def is_cost(case: Case) -> bool:
    """A regression in time, memory or size, which is counted apart from the other bugs."""
    return bool(case.bugs) and all(bug.is_cost for bug in case.bugs)


def is_confirmed(case: Case) -> bool:
    """Upstream has a report of it, or has released a fix."""
    is_reported = "unreported" not in case.tags and (case.sources or any(bug.sources for bug in case.bugs))
    return bool(is_reported) or any(bug.fixed for bug in case.bugs)


def weakest(statuses: Sequence[str]) -> str:
    return max(statuses, key=_STATUSES.index)


def headline(cases: Sequence[Case]) -> str:
    costs, guards = sum(is_counted(case) and is_cost(case) for case in cases), sum(not case.bugs for case in cases)
    bugs = sum(map(is_counted, cases)) - costs
    others = sum(bool(case.bugs) and NOT_A_BUG in case.tags for case in cases)
    variants = len(cases) - bugs - costs - guards - others
    parts = [counted(bugs, "distinct bug"), *([counted(costs, "cost regression")] if costs else [])]
    parts += [f"{counted(variants, 'second form')} of those", counted(guards, "guard")]
    parts += [f"{others:,} tagged {NOT_A_BUG}"] if others else []
    confirmed = sum(is_counted(case) and not is_cost(case) and is_confirmed(case) for case in cases)
    return (
        f"{counted(len(cases), 'case')}: {listed(parts, 'and')}. Of the bugs, upstream has confirmed {confirmed:,} "
        f"by a report or a fix, which leaves {bugs - confirmed:,} on our word alone."
    )


def _backend(case: Case) -> str:
    return "+".join(case.target(case.bugs[0].target).names)


def corpus_page(cases: Sequence[tuple[Case, list[str]]]) -> str:
    """Each case comes with the proof status of each of its bugs."""
    both = [(case, weakest(statuses)) for case, statuses in cases if is_counted(case)]
    bugs, costs = ([each for each in both if is_cost(each[0]) == wanted] for wanted in (False, True))
    unreported = sum("unreported" in case.tags for case, _ in bugs)
    sections = [
        "# The corpus",
        "A snapshot from `repro list --summary`. That command also counts the cases that were added since.",
        f"{headline([case for case, _ in cases])}\n"
        "[What counts as a bug](what-counts.md) has the rules.\n"
        f"No upstream report was found for {unreported} of the bugs; `repro list -k unreported` lists them.\n"
        "A case counts once, under its first entry's backend and kind and its weakest proof.\n"
        "[Proofs](proofs.md) defines *proven* and *open*. A proof *by a build* has a green engine that no GPU has run.",
        "## By backend",
        _table("backend", [(_backend(case), status) for case, status in bugs]),
        "## By kind of symptom",
        _table("kind", [(case.bugs[0].symptoms[0].kind, status) for case, status in bugs], KINDS),
        "## By subject",
        "\n".join(f"- {sum(tag in case.tags for case, _ in bugs)} tagged `{tag}`" for tag in _SUBJECTS),
    ]
    if costs:
        sections += ["## Cost regressions", "[Slower, or larger](costs.md), than an earlier release."]
        sections.append(_table("backend", [(_backend(case), status) for case, status in costs]))
    return "\n\n".join(sections) + "\n"
