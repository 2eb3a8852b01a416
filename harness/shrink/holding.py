"""The symptom that an audit holds on to while it cuts a model."""

from harness.case.types import ANSWER_KINDS, Case, Symptom, Target
from harness.environments.pins import Pins
from harness.execute.executor import Executor
from harness.judge.failure import summarize
from harness.judge.outcomes import Trial
from harness.judge.symptoms import symptom_of
from harness.models.kinds import kind_of
from harness.shrink.failing import FailingTarget


def holding(executor: Executor, case: Case, target: Target, pins: Pins, trial: Trial) -> FailingTarget:
    """The trial must have failed. One wrong answer stands for any, since a wrong shape ends as wrong values."""
    failure = summarize(trial.failures)
    assert failure
    if failure.kind in ANSWER_KINDS:
        symptoms = tuple(map(Symptom, ANSWER_KINDS))
    else:
        symptoms = (symptom_of(failure, kind_of(case.model).inner_names(case.model)),)
    return FailingTarget(executor, case, target, pins, trial, failure, symptoms, None)
