"""One case as the data of its row and its panel."""

import json
from pathlib import Path
from typing import Any

from harness.case import golden, proofs
from harness.case.types import Bug, Call, Case, Symptom, Target
from harness.errors import HarnessError
from harness.judge.releases import release
from harness.models.kinds import kind_of
from harness.report.bundle import source
from harness.report.corpus_html import commands, tensors
from harness.report.strip import strip
from harness.text import without_paths

_MODEL_SHOWN, _CALLS_SHOWN = 20_000, 6


def entry(case: Case, statuses: list[str]) -> dict[str, Any]:
    """`statuses` has the proof status of each bug."""
    stored: list[proofs.Proof | None] = [None] * len(case.bugs)
    problem = ""
    try:
        case = golden.with_golden(case)
        stored = proofs.current(case)
    except HarnessError as error:
        problem = without_paths(str(error))
    urls = dict.fromkeys([*case.sources, *(url for bug in case.bugs for url in bug.sources)])
    targets = [case.target(bug.target) for bug in case.bugs] or case.targets
    return {
        "id": case.id,
        "title": case.title,
        "notes": case.notes,
        "tags": list(dict.fromkeys(case.tags)),
        "problem": problem,
        "sources": list(map(source, urls)),
        "backends": sorted({name for target in targets for name in target.names}),
        "targets": list(dict.fromkeys(map(_target, targets))),
        "operators": sorted(set(kind_of(case.model).operators(case.model))),
        "model": _model(case),
        "calls": list(map(_call, case.calls[:_CALLS_SHOWN])),
        "callCount": len(case.calls),
        "bugs": [_bug(case, *each) for each in zip(case.bugs, statuses, stored, strict=True)],
        "command": "" if case.bugs else commands.command(case),
    }


def _target(target: Target) -> str:
    def plain(value: Any) -> str:
        return value.name if isinstance(value, Path) else str(value)

    steps = (
        f"{step.name} {json.dumps(step.options, default=plain, ensure_ascii=False)}" if step.options else step.name
        for step in target.steps
    )
    return " -> ".join(steps)


def _model(case: Case) -> str:
    model = case.model
    text = kind_of(model).as_text(model) or (f"In the file {model.path.name}" if model.path else "")
    text = "\n".join([text, *(f"# {name}\n{sibling}" for name, sibling in model.siblings.items())]).rstrip()
    return text if len(text) <= _MODEL_SHOWN else text[:_MODEL_SHOWN] + "\n…"


def _right(call: Call) -> dict[str, Any]:
    return call.inputs_after | (call.expect or {})


def _call(call: Call) -> dict[str, Any]:
    after = {f"{name}, after the call": value for name, value in call.inputs_after.items()}
    expected = tensors.values((call.expect or {}) | after)
    return {"inputs": tensors.values(call.inputs), "expected": expected, "raises": call.raises}


def _bug(case: Case, bug: Bug, status: str, proof: proofs.Proof | None) -> dict[str, Any]:
    ran = {colour: proof and proof[colour] for colour in ("red", "green")}
    return {
        "package": bug.package,
        "backends": case.target(bug.target).names,
        # In PEP 440's normal form, which is all that the page can compare.
        **{key: version and str(release(version)) for key, version in (bug.range | ran).items()},
        "varies": bug.varies,
        "only": [*bug.platforms, *(["a GPU"] if bug.device == "cuda" else [])],
        "symptoms": [_symptom(case, bug, symptom) for symptom in bug.symptoms],
        "strip": strip(bug.range | ran),
        "status": status,
        "proof": proof and _proof(proof),
        "command": commands.command(case, bug, ran["red"] or bug.last_seen or bug.introduced),
        "commandFor": commands.awaiting_release(case, bug),
    }


def _symptom(case: Case, bug: Bug, symptom: Symptom) -> dict[str, Any]:
    shown = {key: getattr(symptom, key) for key in ("kind", "stage", "output", "message", "library", "call")}
    if symptom.got:
        tolerance = case.tolerance.on(case.target(bug.target))
        numbers = [symptom.call] if symptom.call else range(1, min(len(case.calls), _CALLS_SHOWN) + 1)
        found = {number: tensors.answers(symptom, _right(case.calls[number - 1]), tolerance) for number in numbers}
        # With no call named, it is the answer to the first that it can be compared with and differs from.
        number = max(found, key=lambda number: any("wrong" in got for _, got in found[number]))
        shown |= {"answers": found[number], "varies": symptom.got.varies, "call": number}
    return {key: value for key, value in shown.items() if value}


def _proof(proof: proofs.Proof) -> dict[str, Any]:
    """Its file may have been edited, so each part is made text."""
    runs = [
        {"colour": colour, "version": proof[colour]}
        | {key: str(proof["runs"][colour].get(key, "")) for key in ("observed", "device", "python", "pins", "caveat")}
        for colour in ("red", "green")
        if proof[colour]
    ]
    return {"runs": runs} | {key: str(proof.get(key) or "") for key in ("witness", "caveat", "platform")}
