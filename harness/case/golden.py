"""Recorded goldens: a zip of one JSON manifest and raw little-endian tensors. Any dtype, and no pickle."""

import io
import json
import shlex
import zipfile
import zlib
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from harness.case.digests import model_digest, part_digests
from harness.case.tensors import Fill, materialize
from harness.case.types import Call, Case
from harness.errors import HarnessError
from harness.text import listed
from harness.wire.values import pack, unpack, value_dtype

FORMAT = 1
_MANIFEST = "golden.json"
_OPTIONAL = ("parts", "origin")
_CHANGES_SHOWN = 5


class NewerGolden(HarnessError):
    """A later release wrote it, so this one must not replace it."""


@dataclass(frozen=True)
class Golden:
    digest: str
    oracles: dict[str, str]
    """Each oracle that gave this answer, and its version."""
    outputs: list[dict[str, Any] | None]
    """One for each call; None where the case itself says what to expect."""
    inputs: list[dict[str, Any]]
    """The generated inputs of each call."""
    weights: dict[str, Any] = field(default_factory=dict)
    parts: dict[str, str] = field(default_factory=dict)
    """A digest of each of the model's files, and of the inputs."""
    origin: str = ""
    """In place of `oracles`: the user's file that held the outputs."""


def made_for(case: Case, oracles: dict[str, str], outputs: list[Any], weights: dict[str, Any]) -> Golden:
    """`case` is as it was loaded, with its tensors still to be generated."""
    return Golden(model_digest(case), oracles, outputs, generated_inputs(case), weights, part_digests(case))


def encode(golden: Golden) -> bytes:
    blobs: list[Any] = []
    manifest = {"format": FORMAT, "digest": golden.digest, "oracles": golden.oracles}
    manifest |= {name: pack(getattr(golden, name), blobs) for name in ("outputs", "inputs", "weights")}
    manifest |= {name: getattr(golden, name) for name in _OPTIONAL if getattr(golden, name)}
    members = {_MANIFEST: json.dumps(manifest).encode()} | {f"{index}.bin": blob for index, blob in enumerate(blobs)}
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in members.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)  # dated 1980: the same bytes each time
    return buffer.getvalue()


def read(path: Path) -> Golden:
    try:
        with zipfile.ZipFile(path) as archive:
            manifest = json.loads(archive.read(_MANIFEST))
            if manifest["format"] > FORMAT:
                raise NewerGolden(f"the golden {path} has format {manifest['format']}; it needs a newer repro-harness")
            blobs = [archive.read(f"{index}.bin") for index in range(len(archive.namelist()) - 1)]
        parts = {name: unpack(manifest[name], blobs, value_dtype) for name in ("outputs", "inputs", "weights")}
        parts |= {name: manifest[name] for name in _OPTIONAL if name in manifest}
        return Golden(manifest["digest"], manifest["oracles"], **parts)
    except (
        OSError,
        EOFError,
        LookupError,
        ValueError,
        TypeError,
        RuntimeError,
        zipfile.BadZipFile,
        zlib.error,
    ) as error:
        raise HarnessError(f"the golden {path} is damaged ({error})") from error


def read_for(case: Case) -> Golden:
    """The case's golden, refused if it is missing, damaged or stale."""
    path, command = case.location.golden, f"repro record {shlex.quote(str(case.path))}"
    if not path.exists():
        raise HarnessError(f"the case has no `expect` and no golden; record one: {command}")
    try:
        golden = read(path)
    except NewerGolden:
        raise
    except HarnessError as error:
        raise HarnessError(f"{error}; restore it, or record it again: {command}") from error
    if golden.digest != model_digest(case):
        raise HarnessError(f"the golden {path} is stale: {_changes(golden, case)}; renew it: {command}")
    pairs = zip(case.calls, golden.outputs, strict=True)
    if any(call.expect is None and call.raises is None and not outputs for call, outputs in pairs):
        raise HarnessError(f"the golden {path} is stale: it lacks a call that has no `expect`; renew it: {command}")
    return golden


def _changes(golden: Golden, case: Case) -> str:
    now = part_digests(case) if golden.parts else {}
    changed = [name for name in now | golden.parts if now.get(name) != golden.parts.get(name)] if now else []
    if not changed:
        return "the model, inputs or dims have changed"
    others = len(changed) - _CHANGES_SHOWN
    shown = [*changed[:_CHANGES_SHOWN], f"{others} more"] if others > 0 else changed
    return f"{listed(shown, 'and')} {'has' if len(changed) == 1 else 'have'} changed"


def with_tensors(case: Case) -> Case:
    """The case with every tensor generated or read."""
    calls = [
        Call(materialize(c.inputs), materialize(c.expect), c.raises, materialize(c.inputs_after)) for c in case.calls
    ]
    return replace(case, calls=tuple(calls))


def with_golden(case: Case) -> Case:
    """The case with its recorded outputs, inputs and weights in place, where it has no `expect` of its own."""
    if not case.needs_golden or case.has_live_golden:
        return case
    golden = read_for(case)
    calls = [
        replace(call, inputs=call.inputs | inputs, expect=call.expect or (None if call.raises else outputs))
        for call, inputs, outputs in zip(case.calls, golden.inputs, golden.outputs, strict=True)
    ]
    return replace(case, calls=tuple(calls), weights=golden.weights, oracles=tuple(golden.oracles))


def ready(case: Case) -> Case:
    """The case as it is run and judged."""
    return with_tensors(with_golden(case))


def generated_inputs(case: Case) -> list[dict[str, Any]]:
    return [{name: materialize(v) for name, v in call.inputs.items() if isinstance(v, Fill)} for call in case.calls]
