"""Running an exported script before it is written: where the bug shows, and where it does not."""

import contextlib
import os
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from harness import children
from harness.case.types import Step
from harness.environments.cache import Environment
from harness.environments.pins import Pins, host_version, name_of
from harness.errors import HarnessError
from harness.execute.priced import base_pins
from harness.execute.starting import NO_GPU
from harness.execute.trials import run_trial
from harness.export.frame import PASSED
from harness.export.script import script_for, steps_of
from harness.models.kinds import KINDS, kind_of
from harness.shrink.failing import FailingTarget

_SHOWS, _CANNOT_RUN = 1, 125


class _DoesNotShow(HarnessError):
    pass


def verified_script(failing: FailingTarget) -> tuple[str, str]:
    """The script, and what was run. Where a release cannot parse the model's text, it is given the bytes."""
    try:
        return (script := script_for(failing)), verify(failing, script)
    except _DoesNotShow as error:
        if "ParseError" not in str(error) or not (data := kind_of(failing.case.model).script_data(failing.case)):
            raise
    return (script := script_for(failing, data)), verify(failing, script)


def verify(failing: FailingTarget, script: str) -> str:
    """Say what was run. Raises if the script misses the bug, or claims it where the case passes."""
    if failing.failure.needs_engine and failing.executor.settings.device != "cuda":
        return "the script was not run: it shows the bug by running the engine, which needs a GPU and --device cuda"
    if failing.failure.ratio:
        return _verify_cost(failing, script)
    for environment in _environments(failing, failing.pins):
        status, said = _run(failing, environment, script)
        if status == _SHOWS:
            break
    if status == _CANNOT_RUN:
        return "the script was not run: no one environment here has every package that it needs"
    if status != _SHOWS:
        raise _DoesNotShow(f"the script does not show the bug, so it was not written\n{said[-1500:]}")
    report = "the script was run, and shows the bug"
    if green := _green(failing):
        pins, release = green
        status, said = _run(failing, next(_environments(failing, pins)), script)
        if status == _SHOWS:
            raise HarnessError(f"the script fails with {release} too, so it was not written\n{said[-1500:]}")
        if status != _CANNOT_RUN:
            report += f"; with {release} it " + ("passes" if said.endswith(PASSED) else "fails in another way")
    return report


def _verify_cost(failing: FailingTarget, script: str) -> str:
    base = next(_environments(failing, base_pins(failing.case, failing.target, failing.pins)))
    assert base
    status, said = _run(failing, next(_environments(failing, failing.pins)), script, base.executable)
    if status != _SHOWS:
        raise HarnessError(f"the script does not show the cost, so it was not written\n{said[-1500:]}")
    return f"the script was run, and shows the cost: {said.splitlines()[-1]}"


def _green(failing: FailingTarget) -> tuple[Pins, str] | None:
    """Where the case passes: the installed release, or else the fixed one unless that is a large download."""
    bug, executor, target = failing.bug, failing.executor, failing.target
    candidates = [Pins()] if failing.pins.asked else []
    candidates += [Pins.of(bug, bug.fixed)] if bug and bug.fixed else []
    for pins in candidates:
        with contextlib.suppress(HarnessError):
            for step in target.steps:
                executor.environment(step, pins.at(step, target, failing.case.model), light=True)
            trial = run_trial(executor, failing.case, target, pins)
            if trial.passed:
                return pins, f"{failing.package} {trial.versions.get(failing.package, '')}"
    return None


def _run(failing: FailingTarget, environment: Environment | None, script: str, *words: Path) -> tuple[int, str]:
    python = environment.executable if environment else failing.executor.settings.python or sys.executable
    environ = os.environ | ({} if failing.failure.needs_engine else NO_GPU)
    environ |= {"PYTHONPATH": "", "PYTHONDONTWRITEBYTECODE": ""} if environment else {}
    with tempfile.TemporaryDirectory(prefix="repro-") as folder:
        path = Path(folder, "script.py")
        path.write_text(script, encoding="utf-8")
        done = children.run([python, path, *words], environ)
    if done.returncode == _SHOWS and "Error" in done.stderr:  # Python's own status, for a script that does not compile
        raise HarnessError(f"the script is not valid, so it was not written\n{done.stderr[-1500:]}")
    return done.returncode, done.stdout


def _environments(failing: FailingTarget, pins: Pins) -> Iterator[Environment | None]:
    """The harness gives each step its own environment, and a script has one: the pinned step's, with the rest added."""
    target, kind = failing.target, kind_of(failing.case.model)
    for step in target.steps:
        own = pins.at(step, target, failing.case.model)
        if pinned := failing.executor.environment(step, own):
            had = {name_of(pin, target) for pin in pinned.pins}
            needed = [other.backend.package for other in steps_of(failing) if other != step]
            needed += [name for name in kind.packages if name not in had]
            yield _with(failing, step, own, pinned, needed)
            gives = target.steps[-1].backend.gives
            if gives and (checker := KINDS[gives].checker):  # the host's has judged, and an older one finds less
                yield _with(failing, step, own, pinned, [*needed, checker.backend.package], exactly=True)
            return
    yield None


def _with(
    failing: FailingTarget, step: Step, pins: Pins, pinned: Environment, names: list[str], exactly: bool = False
) -> Environment:
    """Each package at the host's release if it fits, and moving as little as may be of what is there."""
    target = failing.target
    names = [name for name in names if name not in (name_of(pin, target) for pin in pins.asked)]
    exact = [f"{name}=={version}" if (version := host_version([name])) else name for name in names]
    others = [pin for pin in pinned.pins if name_of(pin, target) not in names]
    numpy = [pin for pin in others if name_of(pin, target) == "numpy"]  # a release is built against its own
    for added, kept in [(exact, others), (exact, numpy), (exact, []) if exactly else (names, others)] if names else ():
        with contextlib.suppress(HarnessError):
            wider = replace(pins, requires=(*added, *pins.requires), constraints=(*pins.constraints, *kept))
            return failing.executor.environment(step, wider) or pinned
    return pinned
