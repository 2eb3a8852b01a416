"""`repro audit` and `repro triage` on the public bug reports in reports/, each an unedited script."""

import argparse
import importlib.metadata
import json
import tempfile
from collections import Counter
from pathlib import Path

from harness import HarnessError, Session

REPORTS = Path(__file__).parent / "reports"


def outcome_of(session: Session, script: Path, source: str, command: str, budget: float) -> tuple[str, str]:
    """Of several things that a script hands over, the worst counts."""
    if command == "audit":
        found = session.audit(script, install=False, budget=budget)
        audits = getattr(found, "audits", [found])
        worst = min(audits, key=lambda each: ["wrong", "unjudged", "rounding", "right"].index(each.verdict))
        return worst.verdict, worst.reason or worst.failure or ""
    # So that a bisection of torch installs only the later releases.
    since = importlib.metadata.version("torch").partition("+")[0] if "/pytorch/pytorch/" in source else None
    with tempfile.TemporaryDirectory() as folder:
        written = session.triage(script, output=folder, budget=budget, since=since)
    return written.status or "no case", written.text[-300:]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", choices=["audit", "triage"])
    parser.add_argument("which", choices=sorted(each.name for each in REPORTS.iterdir()), help="the set of scripts")
    parser.add_argument("-k", action="append", default=[], metavar="TEXT", help="only scripts with this in their name")
    parser.add_argument("--budget", type=float, default=180, help="as in the two commands")
    parser.add_argument("--max-download", type=int, metavar="MB", help="for each script; a release of torch is 3 GB")
    given, counts = parser.parse_args(), Counter[str]()
    for report in json.loads((REPORTS / given.which / "manifest.json").read_text()):
        if given.k and not any(word in report["name"] for word in given.k):
            continue
        with Session(report["with"] or (), max_download=given.max_download) as session:
            script = REPORTS / given.which / f"{report['name']}.py"
            try:
                outcome, said = outcome_of(session, script, report["source"], given.command, given.budget)
            except HarnessError as error:
                outcome, said = "error", str(error)
        counts[outcome] += 1
        print(f"{report['name']}: {outcome} {said[:400]!r}", flush=True)
    print(f"\n{dict(counts.most_common())}")


if __name__ == "__main__":
    main()
