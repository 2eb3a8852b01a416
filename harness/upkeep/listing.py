"""repro list"""

from pathlib import Path

from harness.case import golden, proofs
from harness.case.types import Case
from harness.errors import HarnessError
from harness.execute.chosen import Chosen
from harness.files import write_atomically
from harness.judge import status
from harness.report.claim import ReportFile, claim
from harness.report.corpus_page import BUILT, corpus_page
from harness.report.terminal import table
from harness.results import CaseEntry, ListReport
from harness.text import counted


def list_cases(chosen: Chosen, verbose: bool, summary: bool, html: Path | None) -> ListReport:
    claim([ReportFile("--html", html, "corpus page")] if html else [], chosen.paths)
    cases, console = list(chosen), chosen.console
    entries = [CaseEntry(case.id, case.title, [each.label for each in own], _proofs(case)) for case, own in cases]
    if summary:
        console.say(corpus_page([(case, _sorts(case)) for case, _ in cases]).removesuffix("\n"))
    elif html:
        from harness.report.corpus_html.page import render

        write_atomically(html, render([(case, _sorts(case)) for case, _ in cases], len(chosen.invalid)))
        console.note(f"wrote {html}: {counted(len(cases), 'case')}")
    else:
        rows = [[each.case, ", ".join(each.targets), ", ".join(each.proofs) or "guard", each.title] for each in entries]
        columns = 4 if verbose else 3
        console.say(table([row[:columns] for row in [["case", "targets", "proof", "title"], *rows]], columns))
        console.say(f"{counted(len(entries), 'case')}, {counted(sum(len(each.proofs) for each in entries), 'bug')}")
    return ListReport(entries, exit_status=status.of_cases(chosen.invalid, False))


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
