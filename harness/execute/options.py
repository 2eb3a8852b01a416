"""From the words of a command line, `repro`'s or pytest's, to settings."""

import os
import re
import shutil
from collections.abc import Sequence

from harness.case.format import requirement
from harness.case.targets import parse_backend, parse_target
from harness.errors import UsageError
from harness.execute.executor import Settings
from harness.execute.pins import Pins, name_of
from harness.execute.runner import Selection


def settings(
    pins: Sequence[str] = (),
    python: str | None = None,
    device: str | None = None,
    memory: int | None = None,
    jobs_per_gpu: int = 2,
) -> Settings:
    try:
        asked = tuple(dict.fromkeys(map(requirement, pins)))
    except ValueError as error:
        raise UsageError(f"--with: {error}") from error
    if len(set(map(name_of, asked))) < len(asked):
        raise UsageError("--with names one package twice")
    found = python and shutil.which(python)
    if python and not found:
        raise UsageError(f"--python: {python} is not an executable")
    if jobs_per_gpu < 1 or (memory is not None and memory < 1):
        raise UsageError("--memory and --jobs-per-gpu must be 1 or more")
    # Not resolved: a virtual environment's python is a link out of it.
    return Settings(Pins(asked), os.path.abspath(found) if found else None, device, memory, jobs_per_gpu)


def selection(backends: Sequence[str] = (), on: Sequence[str] = (), shard: str | None = None) -> Selection:
    part = None
    if shard is not None:
        found = re.fullmatch(r"(\d+)/(\d+)", shard)
        if not found or not 1 <= int(found[1]) <= int(found[2]):
            raise UsageError(f"--shard {shard}: expected I/N, with I from 1 to N")
        part = int(found[1]), int(found[2])
    targets = {text: parse_target(text) for text in on}
    if len({target.label for target in targets.values()}) < len(targets):
        raise UsageError("--on: two targets have one label; give one a `label` option")
    return Selection(tuple(map(parse_backend, backends)), targets, part)
