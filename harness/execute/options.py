"""From the words of a command line, `repro`'s or pytest's, to settings."""

import os
import re
import shutil
from collections.abc import Sequence
from typing import Any

from harness import catalog
from harness.case.selection import Selection
from harness.case.types import Step
from harness.environments.local import names_a_wheel, read_wheel
from harness.environments.pins import Pins, name_of
from harness.errors import Invalid, UsageError
from harness.execute.executor import Settings
from harness.execute.oracles import oracle_named
from harness.format.document import Node
from harness.format.keys import requirement
from harness.format.readers import Reader
from harness.format.targets import parse_backend, parse_target
from harness.judge.status import EVERY


def settings(
    pins: Sequence[str] = (),
    python: str | None = None,
    device: str | None = None,
    memory: int | None = None,
    jobs_per_gpu: int = 2,
    max_download: int | None = None,
) -> Settings:
    wheels = {text: read_wheel(text) for text in pins if names_a_wheel(text)}
    try:
        asked = (
            *dict.fromkeys(requirement(text) for text in pins if text not in wheels),
            *(w.pin for w in wheels.values()),
        )
    except ValueError as error:
        raise UsageError(f"--with: {error}, nor a local .whl file") from error
    if len(asked) > 1 and any(len({name_of(text, each) for text in asked}) < len(asked) for each in catalog.shipped()):
        raise UsageError("--with names one package twice")
    found = python and shutil.which(python)
    if python and not found:
        raise UsageError(f"--python: {python} is not an executable")
    if device not in (None, "cpu", "cuda"):
        raise UsageError(f"--device: expected cpu or cuda, not {device!r}")
    if jobs_per_gpu < 1 or (memory is not None and memory < 1):
        raise UsageError("--memory and --jobs-per-gpu must be 1 or more")
    if max_download is not None and max_download < 0:
        raise UsageError("--max-download must be 0 or more")
    pinned = Pins(asked, wheels=tuple(wheels.values()))
    # Not resolved: a virtual environment's python is a link out of it.
    return Settings(pinned, os.path.abspath(found) if found else None, device, memory, jobs_per_gpu, max_download)


def selection(
    backends: Sequence[str] = (), on: Sequence[str] = (), shard: str | None = None, allow_code: bool = True
) -> Selection:
    part = None
    if shard is not None:
        found = re.fullmatch(r"(\d+)/(\d+)", shard)
        if not found or not 1 <= int(found[1]) <= int(found[2]):
            raise UsageError(f"--shard {shard}: expected I/N, with I from 1 to N")
        part = int(found[1]), int(found[2])
    targets = {text: parse_target(text) for text in on}
    if len({target.label for target in targets.values()}) < len(targets):
        raise UsageError("--on: two targets have one label; give one a `label` option")
    for target in targets.values():
        if not allow_code and (named := next((step for step in target.steps if step.files), None)):
            raise UsageError(f"--on: {named.name} loads a file, which --no-code refuses")
    return Selection(tuple(map(parse_backend, backends)), targets, part)


def required(names: Sequence[str]) -> list[str]:
    return [EVERY if name == EVERY and name not in catalog.names() else parse_backend(name) for name in names]


def oracle_step(name: str | None) -> Step | None:
    return oracle_named(parse_backend(name)) if name else None


def number_of(flag: str, given: object, reader: Reader) -> Any:
    """As a case's own number is read."""
    try:
        return None if given is None else reader.read(Node(str(given), 0))
    except Invalid as error:
        raise UsageError(f"--{flag}: {error}") from None
