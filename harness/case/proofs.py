"""Stored proofs: one JSON file for each case, with an entry for each bug."""

import json
from typing import Any

from harness.case.digests import proof_digest
from harness.case.types import Case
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
    return [by_digest.get(proof_digest(case, bug)) if by_digest else None for bug in case.bugs]


def statuses(case: Case) -> list[str]:
    """For each bug: proven, open, stale or missing."""
    stored = {proof["bug"] for proof in read(case)}
    return [
        proof["status"] if proof else "stale" if index in stored else "missing"
        for index, proof in enumerate(current(case))
    ]


def write(case: Case, proofs: list[Proof]) -> None:
    write_atomically(case.location.proof, json.dumps({"format": FORMAT, "proofs": proofs}, indent=1) + "\n")
