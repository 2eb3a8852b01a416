"""Telling a model that has changed from a backend that is wrong, where no digest can."""

import shlex

from harness.case.types import Case
from harness.execute.executor import Executor
from harness.execute.replies import Skip
from harness.judge.failure import find_failures
from harness.models.kinds import kind_of


def may_drift(case: Case) -> bool:
    """Of a case as it loads. A module's checkpoint is in no digest, and an inline `expect` has none."""
    model = case.model
    is_live_code = bool(model.source_file or model.module)
    return is_live_code if case.needs_golden else bool(case.oracles and (model.home or model.module))


def drift_note(executor: Executor, case: Case) -> str:
    """For a ready case that has failed: what to do, if the oracles that gave its golden now give another answer."""
    asked = [step for step in kind_of(case.model).oracles if step.name in case.oracles]
    try:
        runs = [executor.run(case, step.with_files_of(case.targets), None, case.timeout).seen for step in asked]
    except Skip:
        return ""
    if not runs or not all(any(failure.outputs for failure in find_failures(case, seen)) for seen in runs):
        return ""
    return (
        f"{asked[0].name} gave the golden, and no longer gives it: the model has changed, or something that it loads, "
        f"such as a checkpoint or a library.\nIf that was meant: repro record {shlex.quote(str(case.path))} --force"
    )
