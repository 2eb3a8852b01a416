"""Refusing a `--with` or a `--python` that would reach no step, since the run would then test something else."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from harness.case.types import Case, Target
from harness.environments.pins import Pins, name_of
from harness.errors import UsageError
from harness.execute.executor import Settings
from harness.text import listed

Work = Iterable[tuple[Case, Iterable[Target]]]


def refuse_unused(settings: Settings, work: Work, say: Callable[[str], None], on_releases: bool = False) -> None:
    """`work` is that of all the shards. `on_releases`: each bug's own package is pinned, as in a proof."""
    if not (settings.pins.asked or (settings.python and on_releases)):
        return
    unused, pinned, is_in_python, is_empty = set(settings.pins.asked), dict[str, None](), False, True
    for case, target, pins in _runs(settings.pins, work, on_releases):
        is_empty = False
        for step in target.steps:
            own = pins.at(step, target, case.model)
            if own.asked and (not on_releases or pins.asked[0] in own.asked):  # the others go only with the bug's
                unused -= set(own.asked)
                pinned[step.name] = None
            else:
                is_in_python = True
        if on_releases:  # there it says where to look first
            for wheel in (each for each in settings.pins.wheels if name_of(each.pin, target) in pins.bug_packages):
                advice = "to try that build, use `repro run`"
                raise UsageError(f"--with {wheel.given}: this command runs the releases of {wheel.name}; {advice}")
            unused -= {pin for pin in unused if name_of(pin, target) in pins.bug_packages}
        if not unused and not settings.python and not (on_releases and settings.pins.wheels):
            return
    if is_empty:
        return  # the command says that nothing was judged
    if unused:
        given = dict(zip(settings.pins.asked, settings.pins.as_given, strict=True))[min(unused)]
        raise UsageError(f"--with {given}: no selected step uses that package, so nothing would test it")
    if settings.python and not is_in_python:
        raise UsageError("--python: every selected step runs in a pinned environment, so none would use it")
    if settings.python and pinned:
        say(f"{listed(pinned, 'and')} will run in a pinned environment, and only the other steps in --python")


def used_by(settings: Settings, case: Case, targets: Iterable[Target]) -> tuple[list[str], str | None]:
    """The `--with` and the `--python` that reach a step of these targets."""
    runs = _runs(settings.pins, [(case, targets)], on_releases=False)
    steps = [pins.at(step, target, case.model).asked for _, target, pins in runs for step in target.steps]
    given = zip(settings.pins.asked, settings.pins.as_given, strict=True)
    used = [text for pin, text in given if any(pin in asked for asked in steps)]
    return used, None if all(steps) else settings.python


def _runs(pins: Pins, work: Work, on_releases: bool) -> Iterator[tuple[Case, Target, Pins]]:
    for case, targets in work:
        for target in targets:
            bugs = case.bugs_of(target)
            for own in (Pins.of(bug, "0") for bug in bugs) if on_releases else ():
                yield case, target, replace(own, asked=own.asked + pins.asked)
            if not on_releases:
                yield case, target, pins.with_needs_of(bugs, target)
