"""A Markdown summary for a CI job's page."""

import html
import re
from collections import Counter
from collections.abc import Sequence

from harness.judge.result import OUTCOMES, Result
from harness.report.baseline import releases
from harness.report.explain import explain
from harness.report.history_text import Told, tell
from harness.report.run import key_of, name_of
from harness.report.summary import FAILING_LISTS, Summary
from harness.report.terminal import outcome_rows, tally
from harness.text import counted, printable

# GitHub drops a summary of over 1 MiB.
_LISTED, _EXPLAINED, _LINE, _BLOCK = 50, 10, 300, 3000
# Markup, and what makes a link, a mention or an emoji out of plain text.
_SPECIAL = re.compile(r"[\\`*\[\]|~$@#{}]|(?<![^\W_])_|_(?![^\W_])|:(?=\S)|(?<=www)\.", re.IGNORECASE)


def render(summary: Summary) -> str:
    results = summary.run.results
    blocks = [f"## {'❌' if summary.status else '✅'} {summary.headline}", f"{tally(results)}. {summary.gpu}."]
    blocks.append(bullets([f"**Problem:** {inline(problem)}" for problem in summary.problems]))
    if summary.comparison:
        blocks += [f"**Baseline:** {inline(summary.comparison.name)}", bullets(list(map(inline, summary.remarks)))]
    present = set(map(key_of, results))  # a list may hold a result of the baseline's
    for title, items in summary.lists.items():
        explained = _EXPLAINED if title in FAILING_LISTS else 0
        entries = [_entry(r, label, at < explained and key_of(r) in present) for at, (r, label) in enumerate(items)]
        blocks += [f"### {title.capitalize()} ({len(entries):,})", bullets(entries)]
    if summary.history:
        blocks += _history(tell(summary.history))
    if results:
        blocks += ["### Backends", table(outcome_rows(results, OUTCOMES, ""))]
    reasons = Counter(result.note for result in results if result.outcome == "skipped")
    blocks.append(bullets([f"**{count:,} skipped:** {inline(reason)}" for reason, count in reasons.items()]))
    if versions := releases(results):
        blocks.append("Run with " + ", ".join(inline(f"{name} {version}") for name, version in versions.items()) + ".")
    return "\n\n".join(filter(None, blocks)) + "\n"


def inline(text: str) -> str:
    line = printable(text).replace("\n", " ").replace(" -> ", " → ")
    line = line if len(line) <= _LINE else line[:_LINE] + "…"
    return html.escape(_SPECIAL.sub(r"\\\g<0>", line), quote=False)


def bullets(entries: Sequence[str]) -> str:
    rest = [f"and {len(entries) - _LISTED:,} more"] if len(entries) > _LISTED else []
    return "\n".join(f"- {entry}" for entry in [*entries[:_LISTED], *rest])


def _entry(result: Result, label: str, explained: bool) -> str:
    entry = f"**{inline(label)}** {inline(name_of(result))}" + f": {inline(result.title)}" * bool(result.title)
    if explained and (text := explain(result)):
        text = text if len(text) <= _BLOCK else f"{text[: _BLOCK // 2]}\n...\n{text[-_BLOCK // 2 :]}"
        # On one line and with no `<`, so that nothing in it can end the block or the list.
        entry += "\n  <pre>" + html.escape(text, quote=False).replace("\n", "&#10;") + "</pre>"
    return entry


def _history(told: Told) -> list[str]:
    rows = [list(told.nights[0]), *(list(night.values()) for night in told.nights[-_LISTED:])]
    blocks = [f"### History ({counted(len(told.nights), 'night')})", table(rows, last=":--")]
    blocks.append(bullets(list(map(inline, told.caveats))))
    for title, entries in told.lists.items():
        lines = [f"{inline(name_of(result))}: {inline(text)}" for result, text in entries]
        blocks += [
            f"#### {title.capitalize()} ({len(lines):,})",
            bullets(lines) or f"{told.if_empty(title).capitalize()}.",
        ]
    return blocks


def table(rows: list[list[str]], last: str = "--:", text: int = 1) -> str:
    """The first row is the heading. The first `text` columns are aligned left, and `last` aligns the last one."""
    heading, *body = ([inline(cell) for cell in row] for row in rows)
    rule = [*[":--"] * text, *["--:"] * (len(heading) - text - 1), last]
    return "\n".join(f"| {' | '.join(row)} |" for row in [heading, rule, *body])
