"""Stored proofs: one JSON file for each case, with an entry for each bug."""

import json
import shlex
from typing import Any

from packaging.version import InvalidVersion, Version

from harness.case.digests import proof_digest
from harness.case.types import Bug, Case
from harness.errors import HarnessError
from harness.files import write_atomically

FORMAT = 1
Proof = dict[str, Any]


class NewerProof(HarnessError):
    """A later release wrote it, so this one must not replace it."""


def read(case: Case) -> list[Proof]:
    path = case.location.proof
    try:
        stored = json.loads(path.read_bytes())
        if stored["format"] > FORMAT:
            raise NewerProof(f"the proof {path} has format {stored['format']}; it needs a newer repro-harness")
        return [
            {key: proof[key] for key in ("bug", "digest", "status", "red", "green")} | proof
            for proof in stored["proofs"]
        ]
    except FileNotFoundError:
        return []
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise HarnessError(f"the proof {path} is damaged ({error!r})") from error


def current(case: Case) -> list[Proof | None]:
    """For each bug, its stored proof if that still fits the case. The case's golden must be in place."""
    by_digest = {proof["digest"]: proof for proof in read(case)}
    found = [by_digest.get(proof_digest(case, bug)) if by_digest else None for bug in case.bugs]
    for bug, proof in zip(case.bugs, found, strict=True):
        if proof and (cause := _contradiction(bug, proof)):
            command = f"repro prove {shlex.quote(str(case.path))}"
            raise HarnessError(f"the proof {case.location.proof} does not fit its case: {cause}; renew it: {command}")
    return found


def sound(case: Case) -> list[Proof | None]:
    """The same, for a command that works without proofs. `repro check` reports one that is damaged."""
    try:
        return current(case) if case.bugs else []
    except HarnessError:
        return [None] * len(case.bugs)


def statuses(case: Case) -> list[str]:
    """For each bug: proven, open, stale or missing."""
    stored = {proof["bug"] for proof in read(case)}
    return [
        proof["status"] if proof else "stale" if index in stored else "missing"
        for index, proof in enumerate(current(case))
    ]


def _contradiction(bug: Bug, proof: Proof) -> str | None:
    """A digest covers the case, and not what the proof says of it."""
    red, green, status = proof["red"], proof["green"], proof["status"]
    if (proof.get("target"), proof.get("package")) != (bug.target, bug.package):
        return f"it is about {proof.get('package')} on {proof.get('target')}"
    if status != ("proven" if green else "open") or (status == "open" and (bug.fixed or not proof.get("witness"))):
        return f"it does not hold what the status {status!r} needs"
    try:
        first, last, fixed = (text and Version(text) for text in (bug.introduced, bug.last_seen, bug.fixed))
        if (first and Version(red) < first) or (fixed and (Version(red) >= fixed or (last and Version(red) != last))):
            return f"its red release, {red}, is not the one that the bug's range asks for"
        if green and not (Version(green) == fixed if fixed else first and Version(green) < first == Version(red)):
            return f"its green release, {green}, is not the one that the bug's range asks for"
        for colour in ("red", "green") if green else ("red",):
            pins = (pin.partition("==") for pin in proof["runs"][colour]["pins"].split())
            ran = [Version(version).public for name, _, version in pins if name.startswith(bug.package)]
            if Version(proof[colour]) not in map(Version, ran):
                return f"its {colour} run did not use {bug.package} {proof[colour]}"
    except (InvalidVersion, LookupError, TypeError, AttributeError) as error:
        return f"it is damaged ({error!r})"
    return None


def ran_on_gpu(proof: Proof) -> bool:
    return any(run.get("device") == "cuda" for run in proof["runs"].values())


def rests_on_a_build(proof: Proof) -> bool:
    """Its green engine was never run."""
    return str(proof["runs"].get("green", {}).get("observed")).startswith("built")


def write(case: Case, proofs: list[Proof]) -> None:
    write_atomically(case.location.proof, json.dumps({"format": FORMAT, "proofs": proofs}, indent=1) + "\n")
