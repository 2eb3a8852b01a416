"""Looking for a fault behind rounding that a model amplifies.

A quantizer or a comparison turns the last bits of a float into a whole step. After many of them, correct backends
differ by so much that a fault could hide in it. So the model is compared again with the oracle's values fed in on both
sides of each such node, where nothing can build up.
"""

from dataclasses import replace

from harness.case.types import Step
from harness.errors import HarnessError
from harness.execute import oracles
from harness.execute.rounding import Rounding
from harness.models.kinds import kind_of
from harness.models.onnx.graph import OnnxGraph, showing
from harness.shrink.failing import FailingTarget, as_failing


class Undecided(HarnessError):
    """Why rounding may hide a fault."""


def past_rounding(failing: FailingTarget, oracle: Step | None, rounding: Rounding) -> FailingTarget | None:
    """For a target whose failures are all rounding: how it fails once that cannot build up. None if it does not."""
    kind = kind_of(failing.case.model)
    if not (edges := kind.step_edges(failing.case)):
        if any(map(rounding.may_hide_a_fault, failing.trial.failures)):
            raise Undecided(
                f"on these inputs the model's own rounding is large enough to hide a fault; give others, with --input"
                f"\n{failing.trial.summary}"
            )
        return None
    inner = [name for name in edges if name not in failing.case.model.signature.inputs]
    for index in dict.fromkeys(each.call or 0 for each in failing.trial.failures):
        case = replace(failing.case, calls=(failing.case.calls[index],), example=0)
        run = oracles.ask(failing.executor, showing(case, inner), oracle or kind.runner)
        severed = OnnxGraph(case, run.outputs[0] or {}).severed(inner) if run.outputs else None
        trial = failing.run_past_rounding(severed) if severed else None
        if not (severed and trial and trial.ran and all(each.outputs for each in trial.failures)):
            why = trial.summary if trial else run.refusal or ""
            raise Undecided(f"the model amplifies rounding, and could not be compared without that\n{why}".strip())
        if trial.failures:
            return as_failing(failing.executor, severed, failing.target, failing.pins, trial)
    return None
