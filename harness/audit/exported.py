"""The ONNX model that a chain's first step exports. It can be cut into parts, and so can show a later step's bug."""

from dataclasses import replace

from harness.audit.whole import Subject, Whole
from harness.case.types import Call, Target
from harness.execute.made import Made, after
from harness.importing import golden_search
from harness.models.kinds import KINDS
from harness.shrink.failing import FailingTarget


def as_exported(failing: FailingTarget) -> Whole | None:
    """That model on the later steps, beside ONNX's own oracles. None if the export is wrong too."""
    (first, *later), executor, case = failing.target.steps, failing.executor.alone(), failing.case
    is_not_exported = (failing.failure.position, failing.failure.stage) == (0, "convert")
    if not later or first.backend.gives != "onnx" or is_not_exported:
        return None
    if not any(failing.run_past_rounding(target=Target.of(first, each)).passed for each in KINDS["onnx"].oracles):
        return None
    if not (artifact := executor.run(case, first, failing.pins.at(first, failing.target, case.model)).made):
        return None
    unasked = tuple((at - 1, name) for at, name in failing.target.unasked if at)
    target, made = replace(Target.of(*later), unasked=unasked), after(Made("", -1, case), first, artifact).case
    if not (calls := tuple(Call(call.inputs) for call in made.calls if not call.raises)):
        return None
    made = replace(made, calls=calls, example=0, targets=(target,), weights={}, oracles=())
    whole = Subject(executor, made, golden_search.answers(executor, made, None), None).on(target, failing.pins)
    return None if whole.outer else whole  # a fault that does not reach the outputs explains nothing
