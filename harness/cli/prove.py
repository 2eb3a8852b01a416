"""repro prove"""

import contextlib
import itertools
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from harness.case import golden, patterns, proofs
from harness.case.types import Bug, Case, Target
from harness.cli import numbers, shared
from harness.errors import HarnessError
from harness.judge import status
from harness.releases.probe import Prober, why_not_here
from harness.releases.prove import Verdict, prove, red_release, store
from harness.report import terminal


def configure(parser: ArgumentParser) -> None:
    shared.add_case_paths(parser)
    parser.add_argument("--missing", action="store_true", help="only bugs whose stored proof is missing or stale")
    parser.add_argument("--no-write", action="store_true", help="do not store the proofs")
    budget = "keep the pinned environments within this, by taking bugs release by release and removing old ones"
    parser.add_argument("--disk-budget", type=numbers.count, metavar="MB", help=budget)
    by = "what decides a case's shard: its id, or the release that it is red on, so that shards install less"
    parser.add_argument("--shard-by", choices=["id", "release"], default="id", help=by)
    shared.add_environment(parser)
    shared.add_json(parser)


def execute(arguments: Namespace) -> int:
    chosen = shared.Chosen(arguments)
    entries: list[dict[str, Any]] = []
    counts = Counter[str]()
    with shared.executor(arguments, arguments.disk_budget) as executor:
        chosen.refuse_unused(executor.settings, on_releases=True)
        prober = Prober(executor)
        for group in _groups(chosen, arguments):
            work = [(case, _wanted(case, targets, arguments, counts)) for case, targets in group]
            if arguments.disk_budget:  # the red and the green release may not fit side by side
                _run_the_red_ones(prober, work)
            for case, indices in work:
                verdicts = prove_case(prober, case, indices, not arguments.no_write)
                entries += [_entry(case, index, verdict) for index, verdict in verdicts.items()]
    shared.write_json(arguments, {"proofs": entries})
    counts.update(entry["status"] for entry in entries)
    terminal.say(", ".join(f"{count} {name}" for name, count in sorted(counts.items())) or "no bugs to prove")
    if chosen.invalid:
        return status.INVALID
    return status.FAILED if counts["unproven"] else status.OK if set(counts) - {"skipped"} else status.NOTHING_JUDGED


def _groups(chosen: shared.Chosen, arguments: Namespace) -> Iterator[list[tuple[Case, list[Target]]]]:
    if arguments.shard_by == "id" and not arguments.disk_budget:
        yield from ([pair] for pair in chosen)
        return
    shard = chosen.selection
    if arguments.shard_by == "release":
        chosen.selection = replace(shard, shard=None)
    ordered = sorted(chosen, key=lambda pair: _release_of(pair[0]))
    for release, group in itertools.groupby(ordered, key=lambda pair: _release_of(pair[0])):
        if arguments.shard_by == "id" or shard.holds(" ".join(release)):
            yield list(group)


def _wanted(case: Case, targets: list[Target], arguments: Namespace, counts: Counter[str]) -> list[int]:
    shown, wanted = _already_shown(case, arguments.device) if arguments.missing else set(), []
    for index, bug in enumerate(case.bugs):
        if case.target(bug.target) not in targets:
            continue
        if index in shown:
            counts["already stored"] += 1
        elif reason := why_not_here(case, bug, arguments.device):
            terminal.say(f"skipped   {case.id} [{bug.target}]: {reason}", "skipped")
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


def prove_case(prober: Prober, case: Case, indices: list[int], write: bool) -> dict[int, Verdict]:
    verdicts = {}
    for index in indices:
        terminal.status(f"proving {case.id}")
        try:
            verdicts[index] = prove(prober, golden.ready(case), case.bugs[index])
        except HarnessError as error:
            verdicts[index] = Verdict("unproven", reason=str(error))
        _show(case, case.bugs[index], verdicts[index])
    if write and any(verdict.status != "unproven" for verdict in verdicts.values()):
        store(case, verdicts)
    return verdicts


def _show(case: Case, bug: Bug, verdict: Verdict) -> None:
    colour = {"proven": "passed", "open": "known"}.get(verdict.status, "failed")
    terminal.say(f"{verdict.status:<9} {case.id} [{bug.target}]", colour)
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
    terminal.say(terminal.indent("\n".join(filter(None, [*lines, verdict.caveat, verdict.reason]))))


def _entry(case: Case, index: int, verdict: Verdict) -> dict[str, Any]:
    return {
        "case": case.id,
        "target": case.bugs[index].target,
        "bug": index,
        "status": verdict.status,
        "red": verdict.red and verdict.red.version,
        "green": verdict.green and verdict.green.version,
        "witness": verdict.witness,
        "caveat": verdict.caveat,
        "reason": verdict.reason or None,
    }
