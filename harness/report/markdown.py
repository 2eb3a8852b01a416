"""A Markdown summary for a CI job's page."""

import html
import re
from collections import Counter
from collections.abc import Iterable, Sequence

from harness.judge.result import OUTCOMES, Result
from harness.report.baseline import releases
from harness.report.explain import explain
from harness.report.history_text import Told, tell
from harness.report.run import name_of
from harness.report.summary import Item, Summary
from harness.report.terminal import tally
from harness.text import counted, printable

# GitHub drops a summary of over 1 MiB.
_LISTED, _EXPLAINED, _LINE, _BLOCK = 50, 10, 300, 3000
# Markup, and what makes a link, a mention or an emoji out of plain text.
_SPECIAL = re.compile(r"[\\`*\[\]|~$@#{}]|(?<![^\W_])_|_(?![^\W_])|:(?=\S)|(?<=www)\.", re.IGNORECASE)


def render(summary: Summary) -> str:
    results = summary.run.results
    blocks = [f"## {'❌' if summary.status else '✅'} {summary.headline}", f"{tally(results)}. {summary.gpu}."]
    blocks.append(_bullets([f"**Problem:** {_inline(problem)}" for problem in summary.problems]))
    if summary.comparison:
        blocks += [f"**Baseline:** {_inline(summary.comparison.name)}", _bullets(list(map(_inline, summary.remarks)))]
    for section in summary.sections:
        entries = [_entry(item, section.fails and index < _EXPLAINED) for index, item in enumerate(section.items)]
        blocks += [f"### {section.title.capitalize()} ({len(entries):,})", _bullets(entries)]
    if summary.history:
        blocks += _history(tell(summary.history))
    if results:
        blocks += ["### Backends", _table(results)]
    reasons = Counter(result.note for result in results if result.outcome == "skipped")
    blocks.append(_bullets([f"**{count:,} skipped:** {_inline(reason)}" for reason, count in reasons.items()]))
    if versions := releases(results):
        blocks.append("Run with " + ", ".join(_inline(f"{name} {version}") for name, version in versions.items()) + ".")
    return "\n\n".join(filter(None, blocks)) + "\n"


def _inline(text: str) -> str:
    line = printable(text).replace("\n", " ").replace(" -> ", " → ")
    line = line if len(line) <= _LINE else line[:_LINE] + "…"
    return html.escape(_SPECIAL.sub(r"\\\g<0>", line), quote=False)


def _bullets(entries: Sequence[str]) -> str:
    rest = [f"and {len(entries) - _LISTED:,} more"] if len(entries) > _LISTED else []
    return "\n".join(f"- {entry}" for entry in [*entries[:_LISTED], *rest])


def _entry(item: Item, explained: bool) -> str:
    result = item.result
    entry = f"**{_inline(item.label)}** {_inline(name_of(result))}" + (
        f": {_inline(result.title)}" * bool(result.title)
    )
    if explained and not item.gone and (text := explain(result)):
        text = text if len(text) <= _BLOCK else f"{text[: _BLOCK // 2]}\n...\n{text[-_BLOCK // 2 :]}"
        # On one line and with no `<`, so that nothing in it can end the block or the list.
        entry += "\n  <pre>" + html.escape(text, quote=False).replace("\n", "&#10;") + "</pre>"
    return entry


def _history(told: Told) -> list[str]:
    rows = [_row(told.nights[0]), _row([":--", *["--:"] * (len(told.nights[0]) - 2), ":--"])]
    rows += [_row(map(_inline, night.values())) for night in told.nights[-_LISTED:]]
    blocks = [f"### History ({counted(len(told.nights), 'night')})", "\n".join(rows)]
    blocks.append(_bullets(list(map(_inline, told.caveats))))
    for title, entries in told.lists.items():
        lines = [f"{_inline(name_of(result))}: {_inline(text)}" for result, text in entries]
        blocks += [
            f"#### {title.capitalize()} ({len(lines):,})",
            _bullets(lines) or f"{told.if_empty(title).capitalize()}.",
        ]
    return blocks


def _table(results: Sequence[Result]) -> str:
    groups: dict[str, list[Result]] = {}
    for result in results:
        groups.setdefault("+".join(result.backends) or "(invalid case)", []).append(result)
    seen = {result.outcome for result in results}
    outcomes = [outcome for outcome in OUTCOMES if outcome in seen]
    rows = [_row(["backend", *outcomes]), _row([":--", *["--:"] * len(outcomes)])]
    for backend, own in sorted(groups.items()):
        counts = Counter(result.outcome for result in own)
        rows.append(_row([_inline(backend), *(f"{counts[name]:,}" if counts[name] else "" for name in outcomes)]))
    return "\n".join(rows)


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"
