"""The first step of the commands that start from a failing case."""

from harness.case import golden
from harness.case.selection import Selection
from harness.case.types import Case
from harness.environments.pins import Pins
from harness.errors import UsageError
from harness.execute import reach
from harness.execute.executor import Executor
from harness.releases.prove import red_release
from harness.shrink.failing import DoesNotFail, FailingTarget, find_failing


def failing_target(executor: Executor, case: Case, selection: Selection, or_known_bug: bool) -> FailingTarget:
    """`or_known_bug`: a case that passes here is taken on a release that its bug names."""
    case = golden.ready(case)
    if not (targets := selection.targets(case)):
        raise UsageError(f"{case.path} has no target that uses {' or '.join(selection.backends)}")
    reach.refuse_unused(executor.settings, [(case, targets)], executor.console.note)
    try:
        return announced(find_failing(executor, case, targets))
    except DoesNotFail:
        bugs = [bug for target in targets for bug in case.bugs_of(target)]
        if not or_known_bug or not bugs:
            raise
    pins = Pins.of(bugs[0], red_release(case, bugs[0]))
    return announced(find_failing(executor, case, [case.target(bugs[0].target)], pins))


def announced(found: FailingTarget) -> FailingTarget:
    version = f"{found.package} {found.trial.versions.get(found.package, '')}"
    found.executor.console.say(f"it fails with {version}: {found.trial.summary.splitlines()[0][:200]}")
    return found
