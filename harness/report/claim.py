"""Claiming the files that a command will write its reports to, before it does any work.

A mistyped command, such as `repro run --json cases/*.yaml`, must lose no file. A command that stops early must leave
no earlier verdict behind. So an existing file is taken only if it is an earlier report of the same kind, and is then
marked as incomplete at once.
"""

import importlib
import json
import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from harness.case.discover import is_case_file
from harness.errors import HarnessError, UsageError
from harness.files import is_same_file, is_stream, write_atomically

_HEAD_BYTES = 4096
_JSON = r'\{\s*"format":\s*\d+,\s*(%s|"complete":\s*false\s*\})'
_PAGE = r"(?s)<!doctype html>.*<title>%s[^<]* · repro-harness</title>"
_COMPARED = "(Worse: |Undecided: |No worse)"
# How a file of each kind starts, in every release so far. The JSON of a command has that command's name.
_STARTS = {
    "results": _JSON % '"harness":',
    "junit": r'(?s)<\?xml.*<testsuite name="repro-harness"',
    "markdown": "## [❌✅] (Failed: |Nothing )",
    "html": _PAGE % "(Failed: |Nothing )",
    "corpus page": _PAGE % "A corpus of ",
    "accept": _JSON % '"changed":',
    "audit": _JSON % '"(verdict|audits)":',
    "bisect": _JSON % '"(introduced|commit)":',
    "blame": _JSON % '"step":',
    "check": _JSON % '"checked":',
    "compare": _JSON % '"rows":',
    "compare markdown": f"## [❌✅] {_COMPARED}",
    "compare html": _PAGE % _COMPARED,
    "doctor": _JSON % '"backends":',
    "hunt": _JSON % '"variants":',
    "list": _JSON % '"cases":',
    "prove": _JSON % r'"proofs":\s*\[\s*(\]|\{\s*"case":)',  # a stored proof has "bug" there
    "reduce": _JSON % '"nodes_before":',
    "triage": _JSON % '"case":',
}
RENDERED = ("junit", "markdown", "html")


@dataclass(frozen=True)
class ReportFile:
    flag: str
    path: Path
    kind: str


def claim(reports: Sequence[ReportFile], used: Iterable[Path] = ()) -> None:
    """`used` are the other files that the command reads or writes. One refusal keeps no other old report alive."""
    taken, refusals = list(used), []
    for report in (each for each in reports if not is_stream(each.path)):
        try:
            if cause := _why_not(report, taken):
                raise HarnessError(cause)
            _withdraw(report)
        except (HarnessError, OSError) as error:
            refusals.append(f"{report.flag} {report.path}: {getattr(error, 'strerror', error)}")
        taken.append(report.path)
    if refusals:
        raise UsageError("\n".join(refusals))


def is_report(path: Path, kind: str) -> bool:
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        return bool(re.match(_STARTS[kind], file.read(_HEAD_BYTES)))


def write_json(path: Path, content: dict[str, Any]) -> None:
    write_atomically(path, json.dumps({"format": 1, **content}, indent=1) + "\n")


def _why_not(report: ReportFile, taken: Sequence[Path]) -> str | None:
    path, advice = report.path, f"{report.flag} takes the name of the file to write"
    if any(is_same_file(path, other) for other in taken):
        return "it would overwrite a file that this command also uses"
    if is_case_file(path.name):
        return f"that names a case file; {advice}"
    if path.is_dir():
        return f"that is a folder; {advice}"
    if path.exists() and path.stat().st_size and not is_report(path, report.kind):
        return f"it exists, and is not an earlier report of this kind, so it was left as it is; {advice}"
    folder = next(each for each in path.resolve().parents if each.exists())
    return None if folder.is_dir() and os.access(folder, os.W_OK) else f"cannot write in {folder}"


def _withdraw(report: ReportFile) -> None:
    """A run's reports are written even where there were none, so that CI shows one that was killed."""
    if report.kind in RENDERED:
        from harness.report.run import Run
        from harness.report.summary import Summary

        write_atomically(report.path, importlib.import_module(f"harness.report.{report.kind}").render(Summary(Run())))
    elif report.kind == "results" and report.path.exists():
        from harness.report.result_file import render
        from harness.report.run import Run

        write_atomically(report.path, render(Run()))
    elif report.kind.startswith("compare ") and report.path.exists():
        write_atomically(report.path, "")
    elif report.kind not in ("corpus page", "compare markdown", "compare html") and report.path.exists():
        write_json(report.path, {"complete": False})
