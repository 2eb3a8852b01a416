"""Running a target: each step of its chain, then whatever it takes to place a failure."""

from dataclasses import dataclass, field, replace
from typing import Any

import onnx

from harness.case import models
from harness.case.types import Case, Step, Target
from harness.errors import HarnessError
from harness.execute.executor import Executor, Skip, StepRun
from harness.execute.pins import Pins
from harness.judge.failure import Failure, Returned, find_failure
from harness.judge.outcomes import Trial

UNOPTIMIZED = Step("onnxruntime", {"level": "none"})
REFERENCE = Step("onnx-reference")
EAGER = Step("torch-eager")
_MISMATCHES = ("outputs", "dtype", "shape", "value")


@dataclass(frozen=True)
class _Made:
    """The case as a transform left it."""

    by: str
    case: Case
    output_names: list[str] | None = None
    """The case's names for the graph's outputs, where the model came from Python."""


@dataclass
class _Chain:
    executor: Executor
    case: Case
    target: Target
    pins: Pins
    versions: dict[str, str] = field(default_factory=dict)
    logs: list[str] = field(default_factory=list)
    device: str = "cpu"
    built: bool = False
    spent: float = 0

    def run(self) -> Failure | None:
        made = [_Made("", self.case)]
        for step in self.target.steps:
            run = self._step(made[-1], step, self.pins)
            if not step.backend.transforms:
                self.device, self.built = run.device, run.seen.built is not None
                failure = find_failure(self.case, run.seen)
                return self._place(failure, made) if failure and not failure.from_harness else failure
            if run.seen.stopped:
                failure = find_failure(self.case, run.seen)
                return failure and (failure if failure.from_harness else self._place(failure, made))
            made.append(_after(made[-1], step, run))
        return self._judge_model(made)

    def _step(self, made: _Made, step: Step, pins: Pins | None, task: str | None = None) -> StepRun:
        timeout = step.backend.timeout
        if self.case.timeout and pins is not None:
            timeout = max(self.case.timeout - self.spent, 1e-3)
        run = self.executor.run(made.case, step, pins, timeout, task)
        self.spent += run.told.get("seconds", 0)
        found = run.told["versions"]
        is_pinned = pins is not None and pins.apply_to(step.backend)
        self.versions = self.versions | found if is_pinned else found | self.versions
        if run.log:
            self.logs.append(run.log)
        if made.output_names is not None:
            _rename_outputs(run, made)
        return run

    def _examine(self, made: _Made) -> Failure | None:
        """Hold an ONNX model to the checker, and to the golden on onnxruntime with optimizations off."""
        if invalid := self._step(made, REFERENCE, None, "check").seen.stopped:
            return replace(invalid, step=made.by)
        failure = find_failure(self.case, self._step(made, UNOPTIMIZED, None).seen)
        return failure and replace(failure, step=made.by, stage="run")

    def _judge_model(self, made: list[_Made]) -> Failure | None:
        failure = self._examine(made[-1])
        if failure is None:
            return None
        if self.case.model.kind == "onnx":
            # Only what the untransformed model survives can be the transform's doing.
            if failure.kind == "invalid-model":
                control = self._step(made[0], REFERENCE, None, "check").seen.stopped
            else:
                control = find_failure(self.case, self._step(made[0], UNOPTIMIZED, None).seen)
            if control:
                judge = "ONNX's checker" if failure.kind == "invalid-model" else "onnxruntime with optimizations off"
                raise HarnessError(f"cannot judge: the untransformed model fails too, on {judge}\n{control.message}")
        elif failure.kind in _MISMATCHES and not find_failure(self.case, self._step(made[-1], REFERENCE, None).seen):
            raise HarnessError(
                "cannot judge: the exported model is right on onnx-reference and wrong on onnxruntime\n"
                + failure.message
            )
        return self._place(failure, made[:-1])

    def _place(self, failure: Failure, made: list[_Made]) -> Failure:
        """Name the first step whose model was already wrong, where that can be told."""
        try:
            if len(made) == 1 or (self.case.model.kind == "onnx" and self._examine(made[0])):
                return failure
            return next((replace(failure, step=each.by) for each in made[1:] if self._examine(each)), failure)
        except Skip:
            return failure


def _after(before: _Made, step: Step, run: StepRun) -> _Made:
    model = models.onnx_model(onnx.load_model_from_string(run.told["model"]))
    accepted = model.signature.inputs | model.signature.overridable
    # A transform may drop an unused input. One that it adds or renames is not fed, and the runner says so.
    old_names = {new: old for new in accepted if (old := run.told.get("inputs", {}).get(new, new))}

    def renamed(values: dict[str, Any]) -> dict[str, Any]:
        return {new: values[old] for new, old in old_names.items() if old in values}

    calls = tuple(replace(call, inputs=renamed(call.inputs)) for call in before.case.calls)
    case = replace(before.case, model=model, calls=calls, axes=renamed(before.case.axes))
    return _Made(step.name, case, run.told.get("outputs", before.output_names))


def _rename_outputs(run: StepRun, made: _Made) -> None:
    assert made.output_names is not None
    known, graph = made.output_names, made.case.model.signature.outputs
    names = {name: known[index] if index < len(known) else str(index) for index, name in enumerate(graph)}

    def renamed(values: dict[str, Any]) -> dict[str, Any]:
        return {names.get(name, name): value for name, value in values.items()}

    seen = run.seen
    seen.calls = [replace(c, outputs=renamed(c.outputs)) if isinstance(c, Returned) else c for c in seen.calls]
    seen.built = seen.built and renamed(seen.built)


def run_trial(executor: Executor, case: Case, target: Target, pins: Pins | None = None) -> Trial:
    """The case must be ready (`harness.case.golden.ready`). `pins` replaces those of the executor's settings."""
    if case.model.kind not in target.steps[0].backend.takes:
        message = f"{target.steps[0].name} cannot take a model of kind {case.model.kind!r}"
        return Trial(Failure("error", target.steps[0].name, "load", message, from_harness=True, unsupported=True))
    chain = _Chain(executor, case, target, pins or executor.settings.pins.with_needs_of(case.bugs_of(target)))
    failure = skipped = error = None
    try:
        failure = chain.run()
    except Skip as reason:
        skipped = str(reason)
    except HarnessError as reason:
        error = str(reason)
    if chain.built and not failure and any(call.raises for call in case.calls):
        skipped = "the engine was built, but only a GPU can show whether the call raises"
    return Trial(failure, chain.built, skipped, error, chain.versions, chain.device, "\n".join(chain.logs))
