"""Holding a trial to its case's `cost`."""

from collections.abc import Callable
from dataclasses import replace

from harness.case.types import Bug, Case, Cost, Target
from harness.environments.pins import Pins, exact_version, host_version, name_of
from harness.errors import HarnessError, UsageError
from harness.execute.costs import MOST_ROUNDS, Side, measure
from harness.execute.executor import Settings
from harness.format.keys import requirement
from harness.judge.compare import compare_outputs
from harness.judge.costs import Ratio, describe
from harness.judge.failure import Failure
from harness.judge.outcomes import Trial
from harness.judge.releases import release
from harness.models.kinds import kind_of

_SEARCH_ROUNDS = 15
"""A search tries many models, and loses little if it passes over one that is hard to decide."""
Run = Callable[[Side], Trial]


def cost_against(settings: Settings, target: Target, than: str, limits: dict[str, float]) -> Cost:
    """From `--than`."""
    packages = list(dict.fromkeys(step.backend.package for step in target.steps))
    if "=" not in than and len(packages) > 1:
        raise UsageError(f"--than {than}: say whose release that is, as in --than {packages[0]}=={than}")
    try:
        pin = requirement(than if "=" in than else f"{packages[0]}=={than}")
    except ValueError:
        pin = packages[0]
    package, base = name_of(pin, target), exact_version(pin)
    if not base:
        raise UsageError(f"--than {than}: expected a release, such as 1.20.1 or {packages[0]}==1.20.1")
    pinned = (exact_version(each) for each in settings.pins.asked if name_of(each, target) == package)
    tested = next(pinned, None if settings.python else host_version(target.distributions(package)))
    if tested and release(str(tested)) <= base and not settings.pins.wheels:
        raise UsageError(f"--than {than} is not before {package} {tested}, which is under test; choose one with --with")
    return Cost(package, str(base), limits)


def base_pins(case: Case, target: Target, pins: Pins) -> Pins:
    """For the release that the case's costs are ratios to. Pins on other packages hold on both sides."""
    assert case.cost
    own = next((bug for bug in case.bugs if bug.is_cost), Bug((), target.label, case.cost.package))
    return pins.beside(own, target, case.cost.than)


def with_costs(side: Side, trial: Trial, run: Run) -> Trial:
    """`trial` is how the side did on its outputs."""
    assert side.case.cost
    if not trial.without_answers.passed:
        return trial
    try:
        return _measured(side, side.case.cost, trial, run)
    except HarnessError as reason:
        return replace(trial, failures=(), error=str(reason))


def _measured(side: Side, cost: Cost, trial: Trial, run: Run) -> Trial:
    case, target, than = side.case, side.target, f"{cost.package} {cost.than}"
    base = Side(side.executor.on_releases(), case, target, base_pins(case, target, side.pins))
    pinned = [at for at, step in enumerate(target.steps) if base.pins.at(step, target, case.model).asked]
    if not pinned:
        raise HarnessError(f"`cost` is about {cost.package}, which no step of {target.label} uses")
    before = run(base)
    if before.error and target not in case.targets:  # `blame` turns off passes that the older release may lack
        own = next(each for each in case.targets if each.names == target.names)
        before = run(base := replace(base, target=own))
    if not before.without_answers.passed:
        raise HarnessError(f"there is no cost to compare with, since {than} fails: {before.without_answers.summary}")
    ratios = measure(base, side, cost.limits, rounds=MOST_ROUNDS if side.executor.confirms else _SEARCH_ROUNDS)
    pairs = zip(before.answers, trial.answers, strict=False)
    has_same_weights = not (kind_of(case.model).is_code and case.needs_golden)
    moved = has_same_weights and any(compare_outputs(old, new, case.tolerance) for old, new in pairs)
    remark = "\nthe outputs differ between the two as well, so this may be the price of a fix" * moved

    def said(kind: str, ratio: Ratio) -> str:
        return f"{describe(kind, ratio)} as on {than}, where the limit is {cost.limits[kind]:.3g}"

    failures, doubts = list(trial.failures), []
    for kind, limit in cost.limits.items():
        if (ratio := ratios.get(kind)) is None:
            doubts.append(f"`{kind}` cannot be measured here: {trial.built or 'the target has none'}")
        elif ratio.against(limit) == "unsure":
            doubts.append(f"cannot tell whether the cost is over its limit: {said(kind, ratio)}")
        elif ratio.against(limit) == "over":
            message = said(kind, ratio) + remark
            failures.append(Failure(kind, target.names[pinned[0]], None, message, position=pinned[0], ratio=ratio))
    return replace(trial, failures=tuple(failures), costs=ratios, unsure="; ".join(doubts))
