"""What makes a wrong model right: options, or another release. Each is tried on the whole model."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from harness.backend_kit.scripts import Script
from harness.case.types import Step, Target
from harness.errors import HarnessError
from harness.judge.outcomes import Trial
from harness.judge.releases import release
from harness.known.bugs import Known
from harness.shrink.blame import Cure, first_cure
from harness.shrink.failing import FailingTarget, as_failing


@dataclass(frozen=True)
class Workaround:
    left_out: str
    """The passes that it turns off."""
    target: Target
    code: list[str]
    """The lines of the backend's own API that it changes."""


@dataclass(frozen=True)
class Remedy:
    """Options or a release that may fix all the confirmed bugs together."""

    trial: Trial
    """How the whole model fares with it."""
    target: Target | None = None
    pin: str | None = None


def workaround_for(part: FailingTarget, whole: FailingTarget) -> Workaround | None:
    cure = _cure(part)
    if cure is None:
        return None
    plain = (target.without(*target.unasked) for target in (part.target, cure.target))  # as the user's own code is
    before, after = (_lines(part, target.steps[part.failure.position]) for target in plain)
    return Workaround(cure.left_out, _within(whole.target, cure.target), [line for line in after if line not in before])


def _within(whole: Target, last: Target) -> Target:
    """A part of an exported model goes through only the last steps of the whole model's target."""
    return replace(whole, steps=(*whole.steps[: -len(last.steps)], *last.steps))


def _cure(part: FailingTarget) -> Cure | None:
    with suppress(HarnessError):
        return None if part.failure.kind == "timeout" else first_cure(part)  # every trial would hang
    return None


def _lines(part: FailingTarget, step: Step) -> Sequence[str]:
    write = step.backend.hook("script", "lines")
    return write(Script(step.own_options, part.trial.versions, [])).build if write else ()


def with_workarounds(whole: FailingTarget, cured: Sequence[tuple[FailingTarget, Workaround]]) -> Remedy:
    target = cured[0][1].target
    for part, _ in cured[1:]:
        own = replace(part.target, steps=target.steps[-len(part.target.steps) :])
        trial = part.run(target=own)
        if trial.failures and (cure := _cure(as_failing(part.executor, part.case, own, part.pins, trial))):
            target = _within(target, cure.target)
    return Remedy(whole.run_past_rounding(target=target), target=target)


def with_upgrade(whole: FailingTarget, bugs: Sequence[Known]) -> Remedy | None:
    """On the first release that has all their fixes, if there is one."""
    if not all(known.bug.fixed for known in bugs) or len({known.bug.package for known in bugs}) != 1:
        return None
    bug = max((known.bug for known in bugs), key=lambda bug: release(bug.fixed or ""))
    pins = whole.pins.beside(bug, whole.target, bug.fixed or "")
    return Remedy(replace(whole, pins=pins).run_past_rounding(), pin=pins.asked[0])
