"""repro prove"""

import contextlib
import itertools
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from harness.case import golden, patterns, proofs
from harness.case.types import Bug, Case, Target
from harness.console import Console
from harness.errors import HarnessError
from harness.execute.chosen import Chosen
from harness.execute.executor import Executor
from harness.judge import status
from harness.releases.probe import Prober, why_not_here
from harness.releases.prove import Verdict, prove, red_release, store
from harness.results import ProofEntry, ProveReport


def prove_cases(executor: Executor, chosen: Chosen, missing: bool, write: bool, shard_by: str) -> ProveReport:
    prober, entries, counts = Prober(executor), list[ProofEntry](), Counter[str]()
    chosen.refuse_unused(executor.settings, on_releases=True)
    for group in _groups(chosen, shard_by, bool(executor.settings.disk_mb)):
        work = [(case, _wanted(executor, case, targets, missing, counts)) for case, targets in group]
        if executor.settings.disk_mb:  # the red and the green release may not fit side by side
            _run_the_red_ones(prober, work)
        for case, indices in work:
            verdicts = prove_case(prober, case, indices)
            if write:
                store(case, verdicts)
            entries += [_entry(case, index, verdict) for index, verdict in verdicts.items()]
    counts.update(entry.status for entry in entries)
    executor.console.say(", ".join(f"{count} {name}" for name, count in sorted(counts.items())) or "no bugs to prove")
    return ProveReport(
        entries, exit_status=status.of_cases(chosen.invalid, counts["unproven"], set(counts) - {"skipped"})
    )


def _groups(chosen: Chosen, shard_by: str, by_release: bool) -> Iterator[list[tuple[Case, list[Target]]]]:
    if shard_by == "id" and not by_release:
        yield from ([pair] for pair in chosen)
        return
    shard = chosen.selection
    if shard_by == "release":
        chosen.selection = replace(shard, shard=None)
    ordered = sorted(chosen, key=lambda pair: _release_of(pair[0]))
    for release, group in itertools.groupby(ordered, key=lambda pair: _release_of(pair[0])):
        if shard_by == "id" or shard.holds(" ".join(release)):
            yield list(group)


def _wanted(executor: Executor, case: Case, targets: list[Target], missing: bool, counts: Counter[str]) -> list[int]:
    shown, wanted = _already_shown(case, executor.settings.device) if missing else set(), []
    for index, bug in enumerate(case.bugs):
        if case.target(bug.target) not in targets:
            continue
        if index in shown:
            counts["already stored"] += 1
        elif reason := why_not_here(case, bug, executor.settings.device):
            executor.console.say(f"skipped   {case.id} [{bug.target}]: {reason}", "skipped")
            counts["skipped"] += 1
        else:
            wanted.append(index)
    return wanted


def _run_the_red_ones(prober: Prober, work: list[tuple[Case, list[int]]]) -> None:
    for case, indices in work:
        if indices:
            bug = case.bugs[indices[0]]
            with contextlib.suppress(HarnessError):  # its proof meets the same, and says so
                prober.look_ahead(golden.ready(case), bug, red_release(case, bug))


def _release_of(case: Case) -> tuple[str, str, str]:
    """Cases that agree in this are proven in the same environments, as far as their first bugs go."""
    bug = next(iter(case.bugs), None)
    return (bug.package, bug.last_seen or "", bug.fixed or bug.introduced or "") if bug else ("", "", "")


def _already_shown(case: Case, device: str | None) -> set[int]:
    """With `--device cuda`, a proof that rests on a build alone is still to be made."""
    try:
        found = proofs.current(golden.with_golden(case))
    except HarnessError:
        return set()
    return {
        index
        for index, proof in enumerate(found)
        if proof and not (device == "cuda" and proofs.rests_on_a_build(proof))
    }


def prove_case(prober: Prober, case: Case, indices: list[int]) -> dict[int, Verdict]:
    verdicts = {}
    for index in indices:
        prober.executor.console.status(f"proving {case.id}")
        verdicts[index] = prove(prober, case, case.bugs[index])
        _show(prober.executor.console, case, case.bugs[index], verdicts[index])
    return verdicts


def _show(console: Console, case: Case, bug: Bug, verdict: Verdict) -> None:
    colour = {"proven": "passed", "open": "known", "skipped": "skipped"}.get(verdict.status, "failed")
    lines, sightings = [], [seen for seen in (verdict.red, verdict.green) if seen]
    for seen in sightings:
        said = seen.seen.splitlines()
        messages = [symptom.message for symptom in bug.symptoms if symptom.message]
        cause = next((line for line in said if any(patterns.search(message, line) for message in messages)), said[0])
        shown = dict.fromkeys([said[0], cause.strip()])
        lines.append(f"{seen.colour:<5} {bug.package} {seen.version}: " + "\n      ".join(line[:240] for line in shown))
    lines += dict.fromkeys(
        seen.environment.caveat for seen in sightings if seen.environment and seen.environment.caveat
    )
    lines += [f"{verdict.witness} matches the golden"] if verdict.witness else []
    details = "\n".join(filter(None, [*lines, verdict.caveat, verdict.reason]))
    console.say_under(f"{verdict.status:<9} {case.id} [{bug.target}]", colour, details)


def _entry(case: Case, index: int, verdict: Verdict) -> ProofEntry:
    red, green = (seen.version if seen else None for seen in (verdict.red, verdict.green))
    rest = verdict.witness, verdict.caveat, verdict.reason or None
    return ProofEntry(case.id, case.bugs[index].target, index, verdict.status, red, green, *rest)
