"""repro tighten"""

import shlex
from collections import Counter
from collections.abc import Iterator

from harness.case import golden
from harness.case.types import Bug, Case
from harness.environments.pins import Pins
from harness.errors import HarnessError
from harness.execute import commands
from harness.execute.chosen import Chosen
from harness.execute.executor import Executor
from harness.execute.trials import run_trial
from harness.format import edit
from harness.format.load import load_case
from harness.judge import status
from harness.judge.outcomes import Trial, is_red
from harness.judge.releases import standing
from harness.releases.probe import Prober
from harness.releases.prove import red_release
from harness.results import Report
from harness.shrink.symptoms import repeated, tightened

VARIES = "the answer changes from run to run, so it is `got: varies` with `where`; say why in `notes`"


def tighten(executor: Executor, chosen: Chosen) -> Report:
    console, prober, counts = executor.console, Prober(executor), Counter[str]()
    chosen.refuse_unused(executor.settings)
    for case, targets in chosen:
        for index, bug in enumerate(case.bugs):
            if case.target(bug.target) in targets and any(symptom.lacks for symptom in bug.symptoms):
                console.status(f"tightening {case.id}")
                try:  # loaded again, since the bug before it may have changed the file
                    word, colour, said = "tightened", "passed", tighten_bug(prober, load_case(case.location), index)
                except HarnessError as error:
                    word, colour, said = "draft", "failed", str(error)
                counts[word] += 1
                console.say_under(f"{word:<9} {case.id} [{bug.target}]", colour, said)
    console.say(", ".join(f"{count} {word}" for word, count in counts.items()) or "no symptom is a draft")
    if counts["tightened"]:
        paths = [*map(commands.path_word, chosen.paths), *["--corpus"] * chosen.corpus]
        paths += ["--device", "cuda"] if executor.settings.device == "cuda" else []
        console.say(f"now prove them: {shlex.join(['repro', 'prove', '--missing', *paths])}")
    return Report(exit_status=status.of_cases(chosen.invalid, counts["draft"]))


def tighten_bug(prober: Prober, case: Case, index: int, at_both_ends: bool = True) -> str:
    """Writes to the case, and returns what it saw. Without `at_both_ends`, only the release at hand is run."""
    case = golden.ready(case)
    bug, said, releases = case.bugs[index], [], []
    target = case.target(bug.target)
    for pins, trial, seen in _sightings(prober, case, bug, at_both_ends):
        said.append(seen)
        if pins and trial and is_red(trial, case, bug):
            releases.append([trial, *([] if bug.is_cost else repeated(prober.executor, case, target, pins))])
    found = tightened(case, bug, releases)
    if found:
        edit.set_symptoms(case, index, found)
    written = [each for new in found.values() for each in new]
    said += [f"message: {each.message}" for each in written if each.message]
    said += [f"times: {each.times}" for each in written if each.times]
    if any(each.got and each.got.varies for each in written):
        said.append(VARIES)
    if left := [each for place, each in enumerate(bug.symptoms) if each.lacks and place not in found]:
        advice = (
            f"write its `{left[0].lacks}` yourself, or for a release that does, add --with '{bug.package}==VERSION'"
        )
        raise HarnessError("\n".join([*said, f"no run showed its `{left[0].kind}` symptom in a steady form; {advice}"]))
    return "\n".join(said)


def _sightings(
    prober: Prober, case: Case, bug: Bug, at_both_ends: bool
) -> Iterator[tuple[Pins | None, Trial | None, str]]:
    """The release at hand if it is in the bug's range, then both ends of that range: the answer may differ."""
    target, done = case.target(bug.target), set()
    pins = prober.executor.settings.pins.with_needs_of([bug], target)
    trial = run_trial(prober.executor, case, target, pins)
    version = trial.versions.get(bug.package)
    if version and standing(bug, version) != "outside":
        done.add(version.partition("+")[0])
        yield pins, trial, _line(bug, version, trial.summary)
    try:
        ends = [bug.introduced, red_release(case, bug, newest=True)] if at_both_ends else []
    except HarnessError as error:
        yield None, None, str(error)
        return
    for end in dict.fromkeys(end for end in ends if end and end not in done):
        try:
            seen = prober.probe(case, bug, end)
        except HarnessError as error:  # what the other releases showed is still worth writing
            yield None, None, _line(bug, end, str(error))
            continue
        yield seen.pins, seen.trial if seen.colour == "red" else None, _line(bug, end, seen.seen)


def _line(bug: Bug, version: str, seen: str) -> str:
    return f"{bug.package} {version}: {seen.splitlines()[0][:200]}"
