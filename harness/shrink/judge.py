"""Deciding whether a candidate still shows the symptom, against a golden of its own."""

import time
from dataclasses import replace
from typing import Any

from harness.case.types import Call, Case, Declared, Step
from harness.errors import HarnessError
from harness.execute import oracles
from harness.execute.oracles import OracleRun
from harness.judge.compare import compare_outputs
from harness.judge.failure import Failure
from harness.judge.outcomes import Trial
from harness.models.kinds import kind_of
from harness.models.search import OutOfTime
from harness.shrink.failing import FailingTarget
from harness.shrink.symptoms import exact_symptoms

_PATIENCE = 3


class Judge:
    def __init__(self, failing: FailingTarget, deadline: float, screens: bool = False) -> None:
        """`screens`: `attempt` may take a shared process's word. Every other question has a process to itself."""
        self.failing = replace(failing, executor=failing.executor.alone())
        self._screen = replace(failing, executor=failing.executor.screening()) if screens else self.failing
        self.deadline, self.kind = deadline, kind_of(failing.case.model)
        self.trials = 0
        self.failure: Failure = failing.failure
        """Of the last candidate that showed the symptom."""
        self.oracle = self.kind.oracles[0]
        self.versions: dict[str, str] = {}
        self._was_valid: bool | None = None
        self._whole_seconds = 0.0

    def choose_oracle(self, case: Case, chosen: Step | None) -> dict[str, Any]:
        """Take the first oracle that is right about the whole model, and return its value for every edge."""
        asked, expect, refusals = self.kind.exposing_everything(case), case.calls[0].expect or {}, []
        for oracle in (
            [chosen] if chosen else oracles.differing_from(self.failing.target, oracles.oracles_and_witnesses(case))
        ):
            self.oracle = oracle
            started = time.monotonic()
            answer = self.ask(asked)
            self._whole_seconds = time.monotonic() - started
            values = answer.outputs[0] or {} if answer.outputs else {}
            wrong = compare_outputs(expect, {name: values[name] for name in expect if name in values}, case.tolerance)
            if answer.refusal is None and not wrong:
                self.versions = {oracle.name: answer.version}
                return values
            refusals.append(f"{oracle.name}: {answer.refusal or wrong[0].message}")
        raise HarnessError(
            "\n".join(["no independent oracle gives this case's golden, so none can give a part's", *refusals])
        )

    def ask(self, case: Case, oracle: Step | None = None) -> OracleRun:
        return oracles.ask(self.failing.executor, replace(case, targets=(self.failing.target,)), oracle or self.oracle)

    def true_outputs(self, case: Case) -> oracles.Outputs:
        return self.ask(case).outputs

    def values_of(self, case: Case) -> dict[str, Any] | None:
        """The oracle's outputs for a rewritten model, which may have a loop that no longer ends."""
        asked = replace(case, calls=(Call(case.calls[0].inputs),), targets=(self.failing.target,))
        answer = oracles.ask(self._screen.executor, asked, self.oracle, _PATIENCE * self._whole_seconds + _PATIENCE)
        return None if answer.refusal else answer.outputs[0]

    def task(self, case: Case, oracle: Step, name: str) -> Any:
        return self.failing.executor.task(case, oracle, name)

    def run(self, case: Case) -> Trial:
        """The candidate on the target that fails."""
        return self.failing.run(case)

    def shows(self, trial: Trial) -> bool:
        return self.failing.shows(trial)

    def varies(self) -> bool:
        """Whether the whole model's wrong answer changes from run to run."""
        gots = [symptom.got for symptom in exact_symptoms(self.failing) if symptom.got]
        return any(got.varies or any(isinstance(each, Declared) for each in got.outputs.values()) for got in gots)

    def is_disputed(self, case: Case) -> bool:
        """Whether a second oracle contradicts the golden against which the target is wrong."""
        if not self.failure.outputs:
            return False
        others = oracles.differing_from(self.failing.target, self.kind.oracles)
        case = replace(case, targets=(self.failing.target,))
        return bool(oracles.dispute(self.failing.executor, case, self.oracle.name, others))

    def check_time(self) -> None:
        if time.monotonic() > self.deadline:
            raise OutOfTime

    def attempt(self, case: Case, must_be_valid: bool = False) -> Case | None:
        """The candidate with its golden, if it shows the symptom."""
        self.check_time()
        self.trials += 1
        if case.needs_golden:
            answer = oracles.ask(self._screen.executor, replace(case, targets=(self.failing.target,)), self.oracle)
            if answer.refusal:
                return None
            case = replace(oracles.with_answer(case, answer), weights=case.weights)
        failure = self.failing.failure_in(self._screen.run(case))
        if failure is None:
            return None
        if failure.kind == "no-error" and not self._oracle_raises(case):  # or any model at all would show it
            return None
        if must_be_valid and not self._is_valid(case) and self._original_is_valid():
            return None
        self.failure = failure
        return case

    def holds_alone(self, case: Case) -> bool:
        """Whether a candidate's golden and its symptom both come back in processes of their own."""
        case = replace(case, targets=(self.failing.target,))
        if case.calls[0].expect and not any(oracles.giving_the_golden(self.failing.executor, case, [self.oracle])):
            return False
        return self.shows(self.run(case))

    def _oracle_raises(self, case: Case) -> bool:
        oracle = self.oracle.with_files_of([self.failing.target])
        return self.failing.run(case, replace(self.failing.target, steps=(oracle,))).passed

    def _is_valid(self, case: Case) -> bool:
        checker = self.kind.checker
        return not (checker and self._screen.executor.run(case, checker, None, task="check").seen.stopped)

    def _original_is_valid(self) -> bool:
        if self._was_valid is None:
            self._was_valid = self._is_valid(self.failing.case)
        return self._was_valid
