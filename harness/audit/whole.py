"""Running the whole model against the oracles, which decides whether it is wrong."""

import functools
from collections.abc import Iterable
from dataclasses import dataclass, replace

from harness.case import golden
from harness.case.types import Case, Step, Target
from harness.environments.pins import Pins
from harness.execute import oracles
from harness.execute.executor import Executor
from harness.execute.oracles import OracleRun
from harness.execute.rounding import Rounding
from harness.execute.scope import in_full_precision, scope_of, without_coarse_rounding
from harness.execute.trials import run_trial
from harness.importing import golden_search
from harness.importing.draws import has_no_items, is_generated, shapes_of, why_nothing_shows
from harness.judge.compare import compare_outputs
from harness.judge.failure import Failure
from harness.judge.outcomes import Trial
from harness.models.onnx import inner_edges
from harness.models.onnx.graph import showing
from harness.shrink.failing import as_failing
from harness.shrink.past_rounding import Undecided, past_rounding

_SMALL_MODEL = 2**24
_EDGES_CONFIRMED = 3
_GIVE_SIZES = "give inputs that the model was made for, with --input or --dim"


@dataclass(frozen=True)
class Whole:
    case: Case
    """With one target, and the golden that decided."""
    trial: Trial
    """Without the failures that are only rounding."""
    oracle: Step | None = None
    """The oracle that gave the golden. None if the golden came with the model, or there is none."""
    agreeing: tuple[OracleRun, ...] = ()
    doubt: str | None = None
    """Why a pass, or an error, is no verdict."""
    dispute: str | None = None
    """How the oracles disagree: by more than rounding, or on whether the model takes these inputs."""
    is_rejected: bool = False
    """An oracle raises on the sizes that were chosen for the inputs."""
    rounded: Trial | None = None
    """With the failures that are only rounding, if there are any."""
    usual: int | None = None
    """Where calls were generated: how many of them, from the first on, have inputs in the usual range."""
    refused: tuple[int, ...] = ()
    """The calls with tiny inputs on which the target raised. They count neither way."""
    inner: int = 0
    """How many values inside the model were compared too."""
    outer: "Whole | None" = None
    """The model as it was given, if its outputs do not prove the fault. `case` is then a changed one that does."""
    in_full: "Whole | None" = None
    """Where the target ships with 16-bit floats: the run in the model's own precision, which passed too."""
    passed_in: str | None = None
    """That 16-bit type, if the fault shows only without it. `case` then has the target in full precision."""

    @property
    def has_golden(self) -> bool:
        return all(call.expect or call.raises for call in self.case.calls)


class Subject:
    """A model with its calls, and what the oracles make of them. All of its targets share that work."""

    def __init__(
        self, executor: Executor, case: Case, runs: list[OracleRun], chosen: Step | None, usual: int | None = None
    ) -> None:
        self._executor, self.runs, self._chosen, self._usual = executor, runs, chosen, usual
        self._blank, self._is_generated = golden_search.blank_in(case, runs), is_generated(case)
        self.case = golden.with_tensors(case)
        self._rounding = Rounding(executor, self.case)

    @staticmethod
    def of(executor: Executor, drafts: Iterable[Case], chosen: Step | None) -> "Subject":
        """The drafts are those of `repro new`."""
        case, runs, usual = golden_search.exercised(executor := executor.alone(), drafts, chosen)
        return Subject(executor, case, runs, chosen, usual)

    def on(self, target: Target, pins: Pins) -> Whole:
        """A fault can hide in the rounding of 16-bit floats, so a processor that has them must not clear it."""
        whole = self._on(target, pins)
        if not whole.trial.passed or whole.trial.built:
            return whole
        full = in_full_precision(target)
        if not (full := without_coarse_rounding(full or target, self.case.model) or full):
            return whole
        again = self._on(full, pins)
        if not again.trial.passed:
            return replace(again, passed_in=scope_of(target).precision or "a lower precision")
        return replace(whole, in_full=again, doubt=whole.doubt or again.doubt)

    def _on(self, target: Target, pins: Pins) -> Whole:
        whole = self._compared(target, pins)
        if not whole.trial.passed or whole.trial.built or whole.doubt:
            return whole
        try:
            whole = self._past_rounding(whole, pins)
        except Undecided as reason:
            whole = replace(whole, doubt=str(reason))
        whole = self._inside(whole, pins) if whole.trial.passed else whole
        if self._blank and whole.trial.passed:
            return replace(whole, doubt=whole.doubt or why_nothing_shows(self._blank))
        return whole

    def _compared(self, target: Target, pins: Pins) -> Whole:
        """If the oracles disagree, the golden is an answer that the target does not give. Small parts then decide."""
        case = replace(self.case, targets=(target,))
        if not self.runs:
            return self._run(case, pins)
        ranked, doubt = oracles.ranked(case, self.runs), oracles.doubt(case, self.runs, self._chosen is not None)
        if not ranked:
            case = replace(case, calls=tuple(replace(call, expect={}) for call in case.calls))
            trial = run_trial(self._executor, case, target, pins)
            failures = tuple(failure for failure in trial.failures if not failure.outputs)
            return Whole(case, replace(trial, failures=failures), doubt=doubt)
        dispute = (
            oracles.disagreement(case, *ranked) if any(self._differ(ranked[0], run) for run in ranked[1:]) else None
        )
        for best in oracles.in_a_dispute(case, ranked) if dispute else ranked[:1]:
            whole = self._run(oracles.with_answer(case, best), pins)
            if not whole.trial.passed or whole.trial.built:
                break
        ranked = [best] if dispute else ranked
        if rejecting := next((each for each in self.runs if each.rejects_inputs and case.spares), None):
            whole = replace(whole, is_rejected=True)
            dispute = f"{rejecting.oracle} rejects the generated inputs: {rejecting.refusal}\n{_GIVE_SIZES}"
        oracle = self._chosen or oracles.oracle_named(best.oracle)
        return replace(whole, oracle=oracle, agreeing=tuple(ranked), doubt=doubt, dispute=dispute)

    def _run(self, case: Case, pins: Pins) -> Whole:
        """The unusual calls count only for faults: large numbers round more, and a target may refuse a tiny input.

        In a narrower precision than the model's they are left out, since they would overflow or spoil a calibration.
        """
        [target] = case.targets
        case = replace(case, calls=case.calls[: self._usual]) if scope_of(target).precision else case
        seen = run_trial(self._executor, case, target, pins)
        usual = self._usual or len(case.calls)
        tiny = [n for n, call in enumerate(case.calls) if n >= usual and shapes_of(call) != shapes_of(case.calls[0])]
        tiny = [index for index in tiny if not has_no_items(case, case.calls[index])]  # an image may have no boxes
        refused = {each.call for each in seen.failures if each.kind == "error" and each.call in tiny}
        seen = replace(seen, failures=tuple(each for each in seen.failures if each.call not in refused))
        trial = self._rounding.removed_from(seen, target)
        rounded = replace(seen, failures=tuple(each for each in seen.failures if (each.call or 0) < usual))
        whole = Whole(case, trial, usual=self._usual, refused=tuple(index for index in tiny if index in refused))
        return replace(whole, rounded=rounded) if trial.passed and rounded.failures else whole

    def _differ(self, one: OracleRun, other: OracleRun) -> bool:
        for call, (first, second) in enumerate(zip(one.outputs, other.outputs, strict=True)):
            for name in (each.output for each in compare_outputs(first or {}, second or {}, self.case.tolerance)):
                if not self._rounding.excuses(call, name, [(first or {}).get(name), (second or {}).get(name)]):
                    return True
        return False

    def _past_rounding(self, whole: Whole, pins: Pins) -> Whole:
        if not whole.rounded:
            return whole
        failing = as_failing(self._executor, whole.case, whole.case.targets[0], pins, whole.rounded)
        if not (fault := past_rounding(failing, whole.oracle, self._rounding)):
            return whole
        return Whole(fault.case, fault.trial, whole.oracle, whole.agreeing[:1], outer=whole)

    def _inside(self, whole: Whole, pins: Pins) -> Whole:
        """Compare the values whose faults the outputs could hide.

        To make a value an output can itself upset an optimizer. So one that is wrong must also be wrong in the model
        that ends there.
        """
        if not (exposed := self._exposed):
            return whole
        target = whole.case.targets[0]
        found = exposed._compared(target, pins)
        wrong = {each.outputs[0]: each.call or 0 for each in reversed(found.trial.failures) if _is_value(each)}
        for edge in [name for name in self._hidden if name in wrong][:_EDGES_CONFIRMED]:
            ended = self._asked(inner_edges.ending_at(found.case, edge, wrong[edge]), None)
            again = ended and ended._compared(target, pins)
            if again and any(map(_is_value, again.trial.failures)) and not again.doubt:
                return replace(again, outer=whole)
        return replace(whole, inner=len(self._hidden)) if found.trial.passed and not found.doubt else whole

    @functools.cached_property
    def _hidden(self) -> list[str]:
        if not self.runs or self.case.model.kind != "onnx":
            return []
        return inner_edges.hidden_edges(self.case, self._is_generated or self.case.model.size < _SMALL_MODEL)

    @functools.cached_property
    def _exposed(self) -> "Subject | None":
        return self._asked(showing(self.case, self._hidden), self._usual) if self._hidden else None

    def _asked(self, case: Case, usual: int | None) -> "Subject | None":
        runs = golden_search.answers(self._executor, case, self._chosen)
        if not (answered := oracles.ranked(case, runs)):
            return None
        case = inner_edges.with_declared_outputs(case, answered[0].outputs[0] or {})
        return Subject(self._executor, case, runs, self._chosen, usual)


def _is_value(failure: Failure) -> bool:
    """Inside a model a backend may choose another dtype, or leave a size of 1 to be broadcast later."""
    return failure.kind == "value"
