"""A comparison as text, as Markdown for a pull request, and as a page."""

import textwrap
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path

from harness import __version__, platforms
from harness.case.types import COSTS
from harness.files import write_atomically
from harness.judge.costs import Ratio
from harness.report.claim import ReportFile
from harness.report.terminal import table
from harness.results import CompareReport, CompareRow, Layer, OutputChange
from harness.text import counted, listed, without_colour

_OUTPUTS_SHOWN, _LAYERS_SHOWN, _NODES_SHOWN = 5, 5, 4
_MEANING = "Costs are ratios to the base, each with its 99% interval."


def is_unjudged(row: CompareRow) -> bool:
    """A cost that was measured and stays undecided is only noise."""
    return any(kind == "outputs" or not getattr(row, kind) for kind in row.undecided)


def headline(rows: Sequence[CompareRow]) -> str:
    worse, unsure = ([kind for row in rows for kind in getattr(row, key)] for key in ("worse", "undecided"))
    if worse:
        count = sum(bool(row.worse) for row in rows)
        return f"Worse: {listed(dict.fromkeys(worse), 'and')}" + f", in {count} of {len(rows)} rows" * (len(rows) > 1)
    if any(map(is_unjudged, rows)):
        return "Undecided: " + listed(dict.fromkeys(unsure), "and")
    return "No worse" + (f", but undecided on {listed(dict.fromkeys(unsure), 'and')}" if unsure else "")


def _name(row: CompareRow) -> str:
    return f"{row.model} -> {row.to}" if row.to else row.model


def _outputs(row: CompareRow) -> str:
    cosines = [each.cosine for each in row.outputs.values() if each.cosine is not None]
    if row.change == "moved" and cosines and not any(each.broken for each in row.outputs.values()):
        return f"moved (cosine {min(cosines):.4f})"
    return row.change


def _cost(row: CompareRow, kind: str) -> str:
    ratio = getattr(row, kind)
    return "too small" if kind != "size" and ratio == Ratio(1, 1, 1) else str(ratio or "")


def _table(rows: Sequence[CompareRow]) -> list[list[str]]:
    kinds = [kind for kind in COSTS if any(getattr(row, kind) for row in rows)]
    body = [
        [
            *(_name(row), row.target, _outputs(row)),
            *(_cost(row, kind) for kind in kinds),
            ", ".join([*row.worse, *(f"{kind}?" for kind in row.undecided)]) or "-",
        ]
        for row in rows
    ]
    return [["model", "on", "outputs", *kinds, "worse"], *body]


def _measures(change: OutputChange) -> str:
    forms = {"max_abs": ".3g", "cosine": ".6f", "snr_db": ".1f", "top1": ".3f", "top5": ".3f"}
    values = {name: getattr(change, name) for name in forms}
    return ", ".join(f"{name} {value:{forms[name]}}" for name, value in values.items() if value is not None)


def _bugs(row: CompareRow) -> Iterator[str]:
    for verb, bugs in (("fix", row.fixes), ("bring", row.brings)):
        for bug in bugs:
            said = {"fix": "fixes", "bring": "brings"}[verb] if bug.status == "confirmed" else f"may {verb}"
            nodes = ", ".join(bug.nodes[:_NODES_SHOWN]) + ", ..." * (len(bug.nodes) > _NODES_SHOWN)
            yield f"{said} {bug.case}: {bug.title}" + f" (at {nodes})" * bool(nodes)


def _details(row: CompareRow) -> list[str]:
    moved = {name: change for name, change in row.outputs.items() if row.change == "moved" and not change.broken}
    worst = sorted(moved, key=lambda name: (moved[name].snr_db or 0, moved[name].top1 or 0))
    lines = [f"{name}: {_measures(moved[name])}" for name in worst[:_OUTPUTS_SHOWN]]
    lines += [f"and {counted(len(worst) - _OUTPUTS_SHOWN, 'more output')}"] * (len(worst) > _OUTPUTS_SHOWN)
    return [*lines, *_bugs(row), *map(without_colour, row.notes)]


def _layers(row: CompareRow) -> Iterator[tuple[str, list[Layer]]]:
    for kind, share in row.explained.items():
        what = "error at the outputs" if kind == "error" else "share of the base's time"
        together = "" if share is None else f"; all of them give {share:.0%} of the change"
        if layers := [layer for layer in row.layers if layer.kind == kind]:
            yield f"layers, by the {what} that each adds{together}", layers


def _layer_table(layers: Sequence[Layer]) -> list[list[str]]:
    cells = [[layer.node, layer.op, f"{100 * layer.adds:.3g}%"] for layer in layers[:_LAYERS_SHOWN]]
    return [["node", "op", "adds"], *cells]


def _scope(rows: Sequence[CompareRow]) -> list[str]:
    timed = {row.model: row for row in rows if row.timed_on}
    return [
        f"{model}: outputs of {counted(row.calls, 'call')}, timed on "
        + textwrap.shorten(", ".join(f"{name}{shape}" for name, shape in row.timed_on.items()), 120, placeholder=" ...")
        for model, row in timed.items()
    ]


def as_text(rows: Sequence[CompareRow]) -> str:
    cells = _table(rows)
    blocks = [f"base: {rows[0].base}\n{table(cells, left=len(cells[0]))}"]
    for row in rows:
        lines = _details(row)
        for title, layers in _layers(row):
            lines += [f"{title}:", textwrap.indent(table(_layer_table(layers), left=2), "  ")]
        if lines:
            blocks.append(f"{_name(row)} on {row.target}\n" + textwrap.indent("\n".join(lines), "    "))
    return "\n\n".join([*blocks, "\n".join([*_scope(rows), headline(rows)])])


def as_markdown(report: CompareReport) -> str:
    from harness.report import markdown

    rows, inline = report.rows, markdown.inline
    blocks = [f"## {'❌' if report.exit_status else '✅'} {headline(rows)}"]
    blocks += [f"Against {inline(rows[0].base)}. {_MEANING}", markdown.table(_table(rows), last=":--", text=3)]
    for row in rows:
        own = [markdown.bullets(list(map(inline, _details(row))))]
        for title, layers in _layers(row):
            own += [f"{inline(title).capitalize()}:", markdown.table(_layer_table(layers), text=2)]
        blocks += [f"### {inline(f'{_name(row)} on {row.target}')}", *own] if any(own) else []
    blocks += [markdown.bullets(list(map(inline, _scope(rows)))), f"Measured on {inline(platforms.processor())}."]
    return "\n\n".join(filter(None, blocks)) + "\n"


def as_page(report: CompareReport) -> str:
    from harness.report.bundle import bundle

    rows = [
        asdict(row)
        | {
            "name": _name(row),
            "summary": _outputs(row),
            "outputs": [(name, change.broken or _measures(change)) for name, change in row.outputs.items()],
            "details": [*_bugs(row), *map(without_colour, row.notes)],
            "layers": [(title, list(map(asdict, layers))) for title, layers in _layers(row)],
        }
        for row in report.rows
    ]
    about = [*_scope(report.rows), platforms.processor(), f"repro-harness {__version__}"]
    data = {"status": report.exit_status, "rows": rows, "limits": report.limits, "about": about, "meaning": _MEANING}
    return bundle("compare", ["charts"], headline(report.rows), data)


_RENDERERS: dict[str, Callable[[CompareReport], str]] = {"markdown": as_markdown, "html": as_page}


def files_for(paths: Mapping[str, Path | None]) -> list[ReportFile]:
    return [ReportFile(f"--{name}", path, f"compare {name}") for name, path in paths.items() if path]


def write(report: CompareReport, files: Sequence[ReportFile]) -> None:
    for file in files:
        write_atomically(file.path, _RENDERERS[file.flag.removeprefix("--")](report))
