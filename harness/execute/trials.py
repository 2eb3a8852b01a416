"""Running a target: each step of its chain, then whatever it takes to place a failure."""

from dataclasses import dataclass, field, replace

from harness.case import patterns
from harness.case.types import Call, Case, Step, Target
from harness.environments.pins import Pins
from harness.errors import HarnessError
from harness.execute.costs import Side
from harness.execute.executor import Executor, refuse_if_broken
from harness.execute.lossy import Loss, loss_of
from harness.execute.made import Made, after, rename_outputs
from harness.execute.priced import with_costs
from harness.execute.replies import Skip, StepRun
from harness.judge.claims import contradictions
from harness.judge.failure import Failure, find_failures, network_gap, outputs_of, summarize
from harness.judge.outcomes import Trial
from harness.models.kinds import kind_of
from harness.wire.events import Artifact, Returned


@dataclass
class _Chain:
    executor: Executor
    case: Case
    target: Target
    pins: Pins
    trial: Trial = field(default_factory=Trial)
    """Where and how the steps have run so far."""
    failures: list[Failure] = field(default_factory=list)
    logs: list[str] = field(default_factory=list)
    spent: float = 0
    loss: Loss | None = None
    shared: bool = False
    """Some answer came from a shared process."""

    def run(self) -> None:
        for step in self.target.steps:  # or an earlier step's failure would hide it
            refuse_if_broken(step)
        self._run_steps(made := [Made("", -1, self.case)])
        # A runtime gives the right shape all the same, but its users size their buffers by the declared one.
        for each in () if self.failures else made[1:]:
            if (message := each.misdeclared()) and not made[0].misdeclared():
                self.failures += each.blamed_for([Failure("invalid-model", each.by, "check", message, message)])
                return

    def _run_steps(self, made: list[Made]) -> None:
        """Each failure is kept as it is found, since a later step may end in an exception."""
        for position, step in enumerate(self.target.steps):
            pins = self.pins.at(step, self.target, made[-1].case.model)
            run = self._step(made[-1], step, pins)
            self.trial = replace(self.trial, platform=run.platform)
            if not step.backend.gives:
                gap = network_gap(self.case, run.seen) if run.seen.computed and run.why_not_run else None
                self.trial = replace(self.trial, device=run.device, built=run.why_not_run)
                self.trial = replace(self.trial, compared=gap == "", gap=gap or "")
            is_last = run.seen.stopped or not step.backend.gives
            found = find_failures(self.case, run.seen) if is_last else run.seen.unmet
            if run.seen.stopped and run.seen.stopped not in found:
                found += self._unless_told_apart(run.seen.stopped, made[-1], step, pins)
            found = [replace(failure, position=position) for failure in found]
            self.failures += [failure for failure in found if failure.from_harness]
            if is_last:
                placed = self._place([failure for failure in found if not failure.from_harness], made)
                self.failures += self._unless_broken(placed, made, step)
                return
            assert run.made
            if contradicted := self._contradicted(made[-1], step, run.made):  # all that follows would fail by them
                self.failures += [replace(failure, position=position) for failure in contradicted]
                return
            self._allow_for_steps(made[-1], run.made)
            made.append(after(made[-1], step, run.made))
            self.trial = replace(self.trial, fed=tuple(made[-1].case.calls[0].inputs))
        self.failures += self._judge_model(made)

    def _allow_for_steps(self, given: Made, artifact: Artifact) -> None:
        tolerance = self.case.tolerance
        if artifact.steps and tolerance.atol is None and tolerance.rtol is None:
            self.loss = loss_of(self.executor, given.case, artifact, given.output_names)
            self.case = replace(self.case, tolerance=replace(tolerance, outputs=self.loss.atols))
            self.trial = replace(self.trial, allowed=self.loss.largest)

    def _contradicted(self, given: Made, step: Step, artifact: Artifact) -> list[Failure]:
        """Hold the types that a step inferred against a run of the model that it was given."""
        if not artifact.claims:
            return []
        kind, outputs = kind_of(given.case.model), given.case.model.signature.outputs
        has_golden = given.output_names is None  # of its outputs, which no oracle then has a say in
        inner = [
            name
            for name in artifact.claims
            if not (has_golden and name in outputs) and name not in given.case.calls[0].inputs
        ]
        shown = kind.showing(given.case, inner) if inner else None
        runs = [self._job(shown, oracle.with_files_of([self.target]), None).seen for oracle in kind.oracles if shown]
        failures = []
        for index, call in enumerate(given.case.calls):
            answers = [seen.calls[index] for seen in runs if not seen.stopped]
            values = [answer.outputs for answer in answers if isinstance(answer, Returned)]
            if inner and not values and not call.raises:
                raise HarnessError(f"cannot judge what {step.name} inferred: no oracle can run the model")
            truths = [each | (call.expect or {} if has_golden else {}) for each in values or [{}]]
            failures += contradictions(step.name, artifact.claims, call.inputs, truths, index)
        return failures

    def _unless_told_apart(self, refusal: Failure, made: Made, step: Step, pins: Pins) -> list[Failure]:
        """An exception before any call satisfies `raises` only if a model with a typo in it would not."""
        kind = kind_of(made.case.model)
        for text in kind.mistyped:
            other = replace(made.case, model=kind.from_text(text), calls=(Call({}),), example=0, dims={}, axes={})
            said = self._job(other, step, pins).seen.stopped
            if said and any(patterns.search(call.raises or "", said.text) for call in self.case.calls):
                advice = "the model never ran, and `raises` would accept any that fails to load; name the cause in it"
                return [replace(refusal, message=f"{refusal.message}\n{advice}")]
        return []

    def _job(
        self, case: Case, step: Step, pins: Pins | None, timeout: float | None = None, task: str | None = None
    ) -> StepRun:
        run = self.executor.run(case, step, pins, timeout, task)
        self.shared |= run.shared
        return run

    def _step(self, made: Made, step: Step, pins: Pins | None, task: str | None = None) -> StepRun:
        timeout = max(self.case.timeout - self.spent, 1e-3) if self.case.timeout and pins is not None else None
        run = self._job(made.case, step, pins, timeout, task)
        self.spent += run.seconds
        known = self.trial.versions
        self.trial = replace(self.trial, versions=known | run.versions if pins and pins.asked else run.versions | known)
        if run.log:
            self.logs.append(run.log)
        if made.output_names is not None and run.seen.named:
            rename_outputs(run, made)
        if run.seen.calls and not self.trial.answers:  # only the last step makes calls, and oracles come after it
            pairs = zip(run.seen.calls, self.case.calls, strict=False)
            answers = (outputs_of(r, run.seen, c.expect or {}) if isinstance(r, Returned) else {} for r, c in pairs)
            self.trial = replace(self.trial, answers=tuple(answers))
        return run

    def _check(self, made: Made) -> Failure | None:
        checker = kind_of(made.case.model).checker
        return self._step(made, checker, None, "check").seen.stopped if checker and not made.is_inferred else None

    def _ask(self, made: Made, oracle: Step) -> list[Failure]:
        return find_failures(self.case, self._step(made, oracle.with_files_of([self.target]), None).seen)

    def _examine(self, made: Made) -> list[Failure]:
        """Hold a model to its kind's checker, and to the golden on its kind's runner."""
        if invalid := self._check(made):
            return made.blamed_for([invalid])
        return made.blamed_for(
            [replace(each, stage="run") for each in self._ask(made, kind_of(made.case.model).runner)]
        )

    def _judge_model(self, made: list[Made]) -> list[Failure]:
        failures, kind = self._examine(made[-1]), kind_of(made[-1].case.model)
        failure = summarize(failures)
        if failure is None:
            return []
        if self.loss and failure.outputs:  # on some processors the runner's own 8-bit sums saturate
            on_runner, self.trial = self.trial, replace(self.trial, answers=())
            if not self.loss.judged(self._ask(made[-1], kind.oracles[0])):
                return []
            self.trial = on_runner
        if self.case.model.kind == kind.name:
            # Only what the untransformed model survives can be the transform's doing.
            is_invalid = failure.kind == "invalid-model"
            if control := self._check(made[0]) if is_invalid else summarize(self._ask(made[0], kind.runner)):
                judge = kind.checker_title if is_invalid else kind.runner_title
                raise HarnessError(f"cannot judge: the untransformed model fails too, on {judge}\n{control.message}")
        elif failure.outputs:
            for other in kind.oracles:
                if other != kind.runner and not self._ask(made[-1], other):
                    right_and_wrong = f"right on {other.name} and wrong on {kind.runner.name}"
                    raise HarnessError(f"cannot judge: the exported model is {right_and_wrong}\n{failure.message}")
        return self._place(self._blame(failures, made[-1]), made[:-1])

    def _place(self, failures: list[Failure], made: list[Made]) -> list[Failure]:
        """Name the first step whose model was already wrong, where that can be told."""
        keeps_kind = any(each.case.model.kind == self.case.model.kind for each in made[1:])
        try:
            if not failures or (keeps_kind and self._examine(made[0])):
                return failures
            return next((self._blame(failures, each) for each in made[1:] if self._was_wrong(each)), failures)
        except Skip:
            return failures

    def _was_wrong(self, made: Made) -> bool:
        """The runner has bugs of its own, so its wrong answer counts only if no oracle gives the golden.

        So does a kernel that it lacks for an export. Another error counts, as the oracles take some invalid models.
        """
        found = self._examine(made)
        is_export = made.position == 0 and made.case.model.kind != self.case.model.kind
        may_be_its_own = all(each.outputs or (is_export and each.refusal) for each in found)
        return bool(found) and not (may_be_its_own and self._is_right(made))

    def _blame(self, failures: list[Failure], made: Made) -> list[Failure]:
        """An exporter has broken nothing if its model is right, and only needs an operator that a runtime lacks."""
        is_export = made.case.model.kind != self.case.model.kind
        may_lack = is_export and any(failure.refusal for failure in failures)
        return made.blamed_for(failures) if may_lack and self._is_right(made) else made.broke(failures)

    def _is_right(self, made: Made) -> bool:
        """The model is valid, and some oracle gives the golden with it."""
        return not self._check(made) and any(not self._ask(made, each) for each in kind_of(made.case.model).oracles)

    def _unless_broken(self, failures: list[Failure], made: list[Made], step: Step) -> list[Failure]:
        """For a refusal that the oracles could not place, as of a model that only this step runs."""
        if len(made) == 1 or not any(each.refusal for each in failures):
            return failures
        given, last = made[0], made[-1]
        if given.case.model.kind != last.case.model.kind:
            return failures
        if self._job(given.case, step, self.pins.at(step, self.target, given.case.model)).mishaps:
            return failures
        try:
            return failures if self._runs_somewhere(last) else last.broke(failures)
        except Skip:
            return last.broke(failures)

    def _runs_somewhere(self, made: Made) -> bool:
        """A lossy step's model may miss the golden, and still be one that a runtime could take."""
        answers = (self._ask(made, oracle) for oracle in kind_of(made.case.model).oracles)
        return any(all(failure.outputs for failure in failures) for failures in answers)


def run_trial(executor: Executor, case: Case, target: Target, pins: Pins | None = None) -> Trial:
    """The case must be ready (`harness.case.golden.ready`). `pins` replaces those of the executor's settings."""
    if not target.steps[0].backend.can_take(case.model.kind):
        message = f"{target.steps[0].name} cannot take a model of kind {case.model.kind!r}"
        return Trial((Failure("error", target.steps[0].name, "load", message, from_harness=True, refusal=message),))
    pins = pins or executor.settings.pins.with_needs_of(case.bugs_of(target), target)
    tolerance = case.tolerance.on(target)
    case = case if tolerance is case.tolerance else replace(case, tolerance=tolerance)
    chain = _Chain(executor, case, target, pins)
    trial = _trial_of(chain)
    is_refused = trial.failures and all(failure.is_refusal_at_load for failure in trial.failures)
    if chain.shared and executor.confirms and not (trial.passed or is_refused):
        there, trial = trial, _trial_of(_Chain(executor.alone(), case, target, pins))
        if trial.summary != there.summary:
            executor.distrust_shared()
    if executor.measures_costs and case.has_cost_on(target):
        return with_costs(Side(executor, case, target, pins), trial, _outputs_on)
    return trial


def _outputs_on(side: Side) -> Trial:
    return _trial_of(_Chain(side.executor, side.case, side.target, side.pins))


def _trial_of(chain: _Chain) -> Trial:
    skipped = error = None
    try:
        chain.run()
        chain.failures = chain.loss.judged(chain.failures) if chain.loss else chain.failures
    except Skip as reason:
        skipped = str(reason)
    except HarnessError as reason:
        error = str(reason)
    if chain.trial.built and any(call.raises for call in chain.case.calls):
        skipped = "the engine was built, but only a GPU can show whether the call raises"
    failures, log = tuple(chain.failures if error is None else ()), "\n".join(chain.logs)
    return replace(chain.trial, failures=failures, skipped=None if failures else skipped, error=error, log=log)
