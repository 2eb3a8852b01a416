"""Deciding whether a candidate still shows the symptom, against a golden of its own."""

import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from harness.case.types import Case, Step
from harness.errors import HarnessError
from harness.execute import oracles
from harness.execute.oracles import Answer
from harness.execute.trials import REFERENCE
from harness.judge.compare import compare_outputs
from harness.judge.failure import Failure
from harness.triage.reduce.onnx_graph import exposing_everything
from harness.triage.subject import Subject

_SPARE_ORACLES = (Step("openvino"), Step("tract"))


class OutOfTime(Exception):
    pass


class Judge:
    def __init__(self, subject: Subject, deadline: float, progress: Callable[[str], None]) -> None:
        self.subject, self.deadline, self.progress = subject, deadline, progress
        self.trials = 0
        self.failure: Failure = subject.failure
        """Of the last candidate that showed the symptom."""
        self.oracle = REFERENCE
        self.versions: dict[str, str] = {}
        self._was_valid: bool | None = None

    def choose_oracle(self, case: Case, chosen: Step | None) -> dict[str, Any]:
        """Take the first oracle that is right about the whole model, and return its value for every edge."""
        is_onnx, expect, refusals = case.model.kind == "onnx", case.calls[0].expect or {}, []
        asked = exposing_everything(case) if is_onnx else replace(case, calls=(replace(case.calls[0], expect=None),))
        for oracle in [chosen] if chosen else self.independent([*oracles.oracles_for(case), *_SPARE_ORACLES]):
            self.oracle = oracle
            answer = self.ask(asked)
            values = answer.outputs[0] or {} if answer.outputs else {}
            wrong = compare_outputs(expect, {name: values[name] for name in expect if name in values}, case.tolerance)
            if answer.refusal is None and not wrong:
                self.versions = {oracle.name: answer.version}
                return values
            refusals.append(f"{oracle.name}: {answer.refusal or wrong[0].message}")
        raise HarnessError(
            "\n".join(["no independent oracle gives this case's golden, so none can give a part's", *refusals])
        )

    def independent(self, steps: list[Step]) -> list[Step]:
        """onnxruntime with optimizations off may judge itself with them on; nothing may judge itself as it is."""
        target = self.subject.target
        kept = [step for step in steps if step.name not in target.names or (step.options and step not in target.steps)]
        return [step for step in kept if self.subject.case.model.kind in step.backend.takes]

    def ask(self, case: Case, oracle: Step | None = None) -> Answer:
        return oracles.ask(self.subject.executor, case, oracle or self.oracle)

    def is_disputed(self, case: Case) -> bool:
        """Whether a second oracle contradicts the golden against which the target is wrong."""
        if not self.failure.outputs:
            return False
        own = Answer(self.oracle.name, outputs=[case.calls[0].expect])
        asked = replace(case, calls=(replace(case.calls[0], expect=None),))
        others = [self.ask(asked, step) for step in self.independent(oracles.oracles_for(case)) if step != self.oracle]
        return any(other.refusal is None and oracles.disagreement(case, own, other) for other in others)

    def check_time(self) -> None:
        if time.monotonic() > self.deadline:
            raise OutOfTime

    def attempt(self, case: Case, must_be_valid: bool = False) -> Case | None:
        """The candidate with its golden, if it shows the symptom."""
        self.check_time()
        self.trials += 1
        if case.needs_golden:
            answer = self.ask(case)
            if answer.refusal:
                return None
            case = replace(oracles.with_answer(case, answer), weights=case.weights)
        trial = self.subject.run(case)
        if trial.failure is None or not self.subject.shows(trial):
            return None
        if trial.failure.kind == "no-error" and not self._oracle_raises(case):  # or any model at all would show it
            return None
        if must_be_valid and not self._is_valid(case) and self._original_is_valid():
            return None
        self.failure = trial.failure
        return case

    def _oracle_raises(self, case: Case) -> bool:
        return self.subject.run(case, replace(self.subject.target, steps=(self.oracle,))).passed

    def _is_valid(self, case: Case) -> bool:
        if case.model.kind != "onnx":
            return True
        return not self.subject.executor.run(case, REFERENCE, None, REFERENCE.backend.timeout, "check").seen.stopped

    def _original_is_valid(self) -> bool:
        if self._was_valid is None:
            self._was_valid = self._is_valid(self.subject.case)
        return self._was_valid
