"""repro list"""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from harness.case import golden, proofs
from harness.case.types import Case
from harness.cli import shared
from harness.errors import HarnessError
from harness.files import write_atomically
from harness.judge import status
from harness.report import terminal
from harness.report.corpus_page import BUILT, corpus_page
from harness.text import counted


def configure(parser: ArgumentParser) -> None:
    shared.add_case_paths(parser)
    parser.add_argument("-v", "--verbose", action="store_true", help="show titles too")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--summary", action="store_true", help="counts by backend, kind and proof, as Markdown")
    shared.add_report(form, "--html", "corpus page", "write a self-contained page to search the cases in")
    shared.add_json(parser)


def execute(arguments: Namespace) -> int:
    chosen = shared.Chosen(arguments)
    cases = list(chosen)
    entries: list[dict[str, Any]] = [
        {"case": case.id, "title": case.title, "targets": [target.label for target in targets], "proofs": _proofs(case)}
        for case, targets in cases
    ]
    rows = [[e["case"], ", ".join(e["targets"]), ", ".join(e["proofs"]) or "guard", e["title"]] for e in entries]
    columns = 4 if arguments.verbose else 3
    if arguments.summary:
        print(corpus_page([(case, _sorts(case)) for case, _ in cases]), end="")
    elif arguments.html:
        _write_page(arguments, [case for case, _ in cases], chosen.invalid)
    else:
        terminal.say(terminal.table([row[:columns] for row in [["case", "targets", "proof", "title"], *rows]], columns))
        terminal.say(f"{counted(len(entries), 'case')}, {counted(sum(len(e['proofs']) for e in entries), 'bug')}")
    shared.write_json(arguments, {"cases": entries})
    return status.INVALID if chosen.invalid else status.OK


def _sorts(case: Case) -> list[str]:
    """The same, with a proof that rests on a build alone told apart."""
    statuses = _proofs(case)
    stored = proofs.current(golden.with_golden(case)) if "proven" in statuses else [None] * len(statuses)
    return [
        BUILT if proof and proofs.rests_on_a_build(proof) else word
        for word, proof in zip(statuses, stored, strict=True)
    ]


def _proofs(case: Case) -> list[str]:
    try:
        return proofs.statuses(golden.with_golden(case)) if case.bugs else []
    except HarnessError:
        return ["stale" if case.location.proof.exists() else "missing"] * len(case.bugs)


def _write_page(arguments: Namespace, cases: list[Case], invalid: int) -> None:
    from harness.report.corpus_html.page import render

    path: Path = arguments.html
    write_atomically(path, render([(case, _sorts(case)) for case in cases], invalid))
    terminal.note(f"wrote {path}: {counted(len(cases), 'case')}")
