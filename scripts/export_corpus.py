"""Export a script for each bug of the corpus, run it red and green, and measure it.

python scripts/export_corpus.py [--reports] [--keep DIR] [PATH ...]
"""

import argparse
import statistics
import sys
from pathlib import Path

from harness.case import golden
from harness.case.discover import discover
from harness.case.types import Bug, Case
from harness.environments.pins import Pins
from harness.errors import HarnessError
from harness.execute.executor import Executor
from harness.export.report import report_for
from harness.export.script import MOST_LINES, lines_beyond_model
from harness.export.verify import verified_script
from harness.files import write_atomically
from harness.format.load import load_case
from harness.releases.prove import red_release
from harness.shrink.blame import blame
from harness.shrink.failing import DoesNotFail, FailingTarget, find_failing


def where_it_fails(executor: Executor, case: Case, bug: Bug) -> FailingTarget:
    targets = [case.target(bug.target)]
    try:
        if (found := find_failing(executor, case, targets)).bug == bug:
            return found
    except DoesNotFail:
        pass
    return find_failing(executor, case, targets, Pins.of(bug, red_release(case, bug)))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("paths", nargs="*", type=Path, default=[Path("cases")])
    parser.add_argument("--reports", action="store_true", help="renew the reports in fixtures/ too")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="write the scripts here")
    arguments = parser.parse_args()
    lengths, faults = [], 0
    with Executor() as executor:
        for location in discover(arguments.paths):
            report = Path(f"{location.fixture_stem}.report.md")
            case = golden.ready(load_case(location))
            for index, bug in enumerate(case.bugs):
                try:
                    failing = where_it_fails(executor, case, bug)
                    script, said = verified_script(failing)
                    if arguments.keep:
                        write_atomically(arguments.keep / f"{case.id}.{index}.py", script)
                    if arguments.reports and index == 0 and report.exists():
                        write_atomically(report, report_for(failing, blame(failing), script))
                except HarnessError as error:
                    faults += 1
                    print(f"FAILED {case.id} bug {index}: {error}", flush=True)
                    continue
                lengths.append(lines_beyond_model(script, case))
                faults += lengths[-1] > MOST_LINES or "not run" in said
                print(f"{lengths[-1]:>3} {case.id} bug {index}: {said}", flush=True)
    if lengths:
        print(f"{len(lengths)} scripts; beyond the model, median {statistics.median(lengths):g}, most {max(lengths)}")
    return 1 if faults or not lengths else 0


if __name__ == "__main__":
    sys.exit(main())
