"""Noticing that a failure comes from a change in the model, where the golden's digest does not cover that change."""

import shlex

from harness.case.types import Case
from harness.execute import oracles
from harness.execute.executor import Executor
from harness.models.kinds import kind_of


def may_drift(case: Case) -> bool:
    """A module's checkpoint is in no digest, and an inline `expect` has no digest. `case` is as it was loaded."""
    model = case.model
    is_live_code = bool(model.source_file or model.module)
    return is_live_code if case.needs_golden else bool(case.oracles and (model.home or model.module))


def drift_note(executor: Executor, case: Case) -> str:
    """For a ready case that has failed: what to do, if the oracles that gave its golden now give another answer."""
    asked = [step for step in kind_of(case.model).oracles if step.name in case.oracles]
    if not asked or not all(oracles.dispute(executor, case, "the golden", [step]) for step in asked):
        return ""
    return (
        f"{asked[0].name} gave the golden, and no longer gives it: the model has changed, or something that it loads, "
        f"such as a checkpoint or a library.\nIf that was meant: repro record {shlex.quote(str(case.path))} --force"
    )
