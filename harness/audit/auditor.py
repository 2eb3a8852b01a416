"""From a model to its audit.

The whole model decides whether the target is wrong. If it is, `faults` finds the nodes and names the known bugs.
Only where the oracles leave a doubt does that search have a say in the verdict, and it then has no time limit.

A bug applies if it is in the target's backends and the release has it or may have it. With no `introduced`, every
release before the fix may. So the case of each `possible` hit is run too, and the hit is left out if that passes.

A Python model's error is a hit if it has the bug's message, and one of the operators that the bug's case calls. Failing
that, one fault is cut out of a torch model's graph, or the model that it exports to ONNX is searched.
"""

import functools
import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from harness.audit import remedies
from harness.audit.exported import as_exported
from harness.audit.faults import FaultFinder
from harness.audit.findings import Audit, Diagnosis, Fault, Hit
from harness.audit.whole import Whole
from harness.case.types import Case, Step, Tolerance
from harness.environments.pins import Pins
from harness.errors import HarnessError
from harness.execute import oracles
from harness.execute.executor import Executor
from harness.execute.rounding import Rounding
from harness.execute.trials import run_trial
from harness.judge.compare import compare_value
from harness.judge.failure import Failure
from harness.judge.outcomes import Trial
from harness.known.bugs import Known, applicable, refusal_in
from harness.known.checks import passes_with_the_bug
from harness.known.identify import Identity, identify, identify_whole
from harness.known.operators import Operators, operators_of
from harness.known.patterns import matches
from harness.known.torch_parts import identify_part, plain, uses_in
from harness.models.kinds import kind_of
from harness.models.onnx.inner_edges import has_open_order
from harness.models.torch.places import nodes_in
from harness.releases.probe import Prober
from harness.shrink.failing import FailingTarget, as_failing
from harness.shrink.search import Search
from harness.shrink.torch_case import smallest_part

# Cases call these to make their data or to use a result, so they say nothing about the bug.
_SCAFFOLDING = {"tensor", "zeros", "ones", "randn", "rand", "clone", "matmul"}
_NOT_FOUND = "could not find the nodes that cause the failure"
_ONLY_ONE = "the rest of a torch model is not searched, so it may have another fault too"
_SEVERAL_CALLS = f"{_NOT_FOUND}: it needs several calls on one model"
_ALSO_SEVERAL_CALLS = "the model also fails in a way that one call alone does not show"
_NO_INNER_VALUES = f"{_NOT_FOUND}: no oracle gives the model's inner values"


@dataclass(frozen=True)
class Auditor:
    executor: Executor
    bugs: Sequence[Known]
    pins: Pins = field(default_factory=Pins)
    oracle: Step | None = None
    budget: float = math.inf
    installs: bool = True
    """Whether a bug's fixing release may be installed aside, and tried."""
    progress: Callable[[str], None] = lambda _: None

    def diagnose(self, whole: Whole) -> Audit:
        """The verdict, and what is confirmed."""
        case, trial, target = whole.case, whole.trial, whole.case.targets[0]
        bugs = applicable(self.bugs, case.model.kind, target, trial)
        audit = Audit("unjudged", whole, bugs)
        if not trial.ran:
            return replace(audit, reason=trial.summary)
        if not trial.failures:
            reason = whole.doubt or (f"the engine was built, and not run: {trial.built}" if trial.built else None)
            return (
                replace(audit, reason=reason)
                if reason
                else replace(audit, verdict="rounding" if whole.rounded else "right")
            )
        if refusal := refusal_in(trial, bugs):
            return replace(audit, reason=refusal if whole.has_golden else whole.doubt)
        if excuse := self._no_evidence(audit):
            return replace(audit, reason=excuse)
        if distrust := Prober(self.executor).control(case, target, self.pins):
            return replace(audit, reason=distrust)
        failing = as_failing(self.executor, case, target, self.pins, trial)
        if kind_of(case.model).is_code:
            return self._diagnose_code(audit, failing)
        if all(each.from_harness for each in trial.failures):  # any part without the asserted operator would fail too
            return self._judged(audit, self._by_message(failing, bugs, f"{_NOT_FOUND}: only the whole model has it"))
        if not whole.has_golden:
            single = replace(failing, case=replace(case, calls=(case.calls[failing.call_index],), example=0))
            return self._judged(audit, self._by_message(single, bugs, _NO_INNER_VALUES))
        return self._judged(audit, self._diagnose_graph(audit, failing))

    def _no_evidence(self, audit: Audit) -> str | None:
        """Why these failures say nothing against the target."""
        case, trial = audit.whole.case, audit.whole.trial
        if any(each.kind == "crash" and each.from_harness for each in trial.failures):
            return f"{trial.summary.splitlines()[0]}; give it more with --memory MB"
        if _is_late(trial):
            operators = operators_of(case) if case.model.kind == "onnx" else Operators([])
            is_known = any(known.hangs and matches(known.pattern, operators) for known in audit.applicable)
            return None if is_known else _more_time(trial)
        if all(each.outputs for each in trial.failures) and (random := kind_of(case.model).random_ops(case.model)):
            return f"its {random[0]} draws other numbers on each backend; make those numbers an input of the model"
        if case.model.kind == "onnx" and all(map(_is_reordered, trial.failures)) and has_open_order(case):
            return "the outputs have the right elements in another order, which a TopK with sorted=0 leaves open"
        rounding = Rounding(self.executor.alone(), case)
        if all(rounding.cannot_tell(each, case.targets[0]) for each in trial.failures):
            return (
                f"{trial.summary}\nThat may be rounding, and the model could not be run in float64 to tell; "
                "say how near is right with --atol and --rtol, or give it more --memory or --timeout"
            )
        return None

    def _is_certain(self, whole: Whole) -> bool:
        """Whether the whole model is evidence enough, whatever a search for the nodes finds."""
        if not whole.has_golden or whole.dispute or _is_late(whole.trial):
            return False
        is_trusted = self.oracle or not whole.oracle or kind_of(whole.case.model).defined_by or whole.agreeing[1:]
        return bool(is_trusted) or not all(each.outputs for each in whole.trial.failures)

    def _diagnose_code(self, audit: Audit, failing: FailingTarget) -> Audit:
        own = self._judged(audit, self._by_message(failing, audit.applicable, _NOT_FOUND))
        if own.verdict != "wrong" or own.hits or failing.case.model.kind != "torch":
            return own
        exported = as_exported(failing)
        if exported and (later := replace(self, oracle=None).diagnose(exported)).verdict == "wrong":
            return replace(later, whole=audit.whole, applicable=[*audit.applicable, *later.applicable])
        if not (part := smallest_part(failing, deadline := time.monotonic() + self.budget, self.progress)):
            return own
        self.progress("comparing it with known bugs")
        fault = Fault(
            part, identify_part(part, audit.applicable, deadline), places=[nodes_in(part.case.model.text or "")]
        )
        return replace(self._judged(audit, Diagnosis([fault], _ONLY_ONE)), verdict="wrong", reason=None)

    def _diagnose_graph(self, audit: Audit, failing: FailingTarget) -> Diagnosis:
        if not (single := failing.with_one_call(failing.call_index)):
            return self._diagnose_calls(audit, failing)
        return self._diagnose_call(audit, single)

    def _diagnose_calls(self, audit: Audit, failing: FailingTarget) -> Diagnosis:
        """A call that fails after an earlier one may, by itself, fail in another way and by another bug."""
        if (identity := identify_whole(failing, audit.applicable, self.installs)).known:
            return Diagnosis([Fault(failing, identity)], _SEVERAL_CALLS)
        alone = replace(failing.case, calls=(failing.case.calls[failing.call_index],), example=0)
        if not ((trial := failing.run_past_rounding(alone)).ran and trial.failures):
            return Diagnosis([], _SEVERAL_CALLS)
        found = self._diagnose_call(audit, as_failing(self.executor, alone, failing.target, self.pins, trial))
        return replace(found, unfinished=found.unfinished or _ALSO_SEVERAL_CALLS)

    def _diagnose_call(self, audit: Audit, single: FailingTarget) -> Diagnosis:
        try:
            truth = oracles.true_values(self.executor.alone(), single.case, audit.whole.oracle)
        except HarnessError:
            return self._by_message(single, audit.applicable, _NO_INNER_VALUES)
        single = as_failing(self.executor, single.case, single.target, self.pins, single.trial)
        operators = operators_of(single.case)
        places = {known: matches(known.pattern, operators) for known in audit.applicable}
        name = functools.partial(identify, bugs=audit.applicable, installs=self.installs, places=places)
        deadline = time.monotonic() + self.budget if self._is_certain(audit.whole) else math.inf
        found = FaultFinder(Search(single, truth, deadline, self.progress), operators, places, name).diagnose()
        known = found.faults[0].identity.known if self.installs and len(found.faults) == 1 else None
        # Once it is cut out, a part can fail by another bug than the one that it meets in the model.
        if known and (reason := passes_with_the_bug(single, known)):
            return replace(found, faults=[replace(found.faults[0], identity=Identity(ruled_out={known: reason}))])
        return found

    def _by_message(self, failing: FailingTarget, bugs: list[Known], why: str) -> Diagnosis:
        """For a model that cannot be cut up, only a bug with the same error message is considered."""
        alike = [known for known in bugs if any(map(known.is_quoted_in, failing.trial.failures))]
        is_code = kind_of(failing.case.model).is_code
        if alike and is_code:  # "tuple index out of range" is the message of many bugs
            own = _called(failing.case) | self._exported(failing.case)
            alike = [known for known in alike if own & _called(known.case) or self._has_all_of(known, own)]
        installs = self.installs and not is_code  # a release of torch is too large to fetch unasked
        return Diagnosis([Fault(failing, identify(failing, alike, installs))], unfinished=why)

    def _has_all_of(self, known: Known, operators: set[str]) -> bool:
        """A library may reach the case's aten operators under other names."""
        needed = self._exported(known.ready) - _SCAFFOLDING
        return bool(needed) and needed <= operators

    def _exported(self, case: Case) -> set[str]:
        """The aten operators of a torch model, which include those that its libraries call."""
        uses = uses_in(self.executor, case, with_plain=True) if case.model.kind == "torch" else []
        return {plain(each.operator) for each in uses}

    def _judged(self, audit: Audit, found: Diagnosis) -> Audit:
        hits: dict[Known, Hit] = {}
        unexplained = []
        for fault in found.faults:
            if known := fault.identity.known:
                hit = hits.setdefault(known, Hit(known, [], part=fault.part, evidence=fault.identity.evidence))
                hit.places.extend(fault.places or [fault.identity.nodes])
            else:
                unexplained.append(replace(fault, doubt=self._doubt(audit.whole, fault.part)))
        reason = None if hits or self._is_certain(audit.whole) else _left_in_doubt(audit.whole, unexplained)
        audit = replace(audit, verdict="unjudged" if reason else "wrong", reason=reason, unexplained=unexplained)
        return replace(audit, hits=list(hits.values()), unfinished=found.unfinished)

    def _doubt(self, whole: Whole, part: FailingTarget) -> str | None:
        """Why a failure that no bug explains may not be the target's fault."""
        if not whole.has_golden:
            return None if part.failure.kind == "crash" else whole.doubt
        if refusal := refusal_in(part.trial, []):
            return refusal
        if not whole.oracle or self.oracle or not part.failure.outputs:
            return None
        defender = oracles.defender(self.executor, part.case, part.failure, whole.oracle)
        return _disagreement(whole, defender.name) if defender else None

    def with_possible(self, audit: Audit) -> Audit:
        """Add the bugs whose pattern is in an ONNX model, and that no run confirmed."""
        if not audit.applicable or kind_of(audit.whole.case.model).is_code:
            return audit
        operators, confirmed = operators_of(audit.whole.case), {hit.known.case.id for hit in audit.hits}
        possible = {}
        for known in (each for each in audit.applicable if each.case.id not in confirmed):
            if (found := matches(known.pattern, operators)) and not self._is_absent(known, audit):
                best = [match for match in found if not match.differences] or found
                possible[known.case.id] = Hit(known, [m.nodes for m in best], best[0].likeness, best[0].differences)
        ranked = sorted(possible.values(), key=lambda hit: (bool(hit.needs), -hit.likeness, hit.known.case.id))
        return replace(audit, hits=[*audit.hits, *ranked])

    def _is_absent(self, known: Known, audit: Audit) -> bool:
        """Whether the bug's own case passes here: the release is older than the bug, or other options are needed."""
        if known.hangs or known.bug.varies:
            return False
        self.progress(f"trying {known.case.id}")
        trial = run_trial(self.executor.screening(), known.ready, audit.whole.case.targets[0], self.pins)
        return trial.passed and not trial.built

    def with_remedies(self, audit: Audit) -> Audit:
        whole, confirmed = audit.whole, [hit for hit in audit.hits if hit.part]
        if not confirmed or any(hit.part and kind_of(hit.part.case.model).is_code for hit in confirmed):
            return audit
        self.progress("looking for a workaround")
        failing = as_failing(self.executor, whole.case, whole.case.targets[0], self.pins, whole.trial)
        hits = [replace(h, workaround=remedies.workaround_for(h.part, failing)) if h.part else h for h in audit.hits]
        cured = [(hit.part, hit.workaround) for hit in hits if hit.part and hit.workaround]
        tried = [
            remedies.with_workarounds(failing, cured) if len(cured) == len(confirmed) else None,
            remedies.with_upgrade(failing, [hit.known for hit in confirmed]) if self.installs else None,
        ]
        return replace(
            audit, hits=hits, remedies=[each for each in tried if each and whole.has_golden and not whole.outer]
        )


def _is_reordered(failure: Failure) -> bool:
    if failure.kind != "value":
        return False
    pair = [each.get(failure.outputs[0]) for each in (failure.golden, failure.answer)]
    tensors = [np.sort(each, axis=None) for each in pair if isinstance(each, np.ndarray)]
    return len(tensors) == 2 and not compare_value("", tensors[0], tensors[1], Tolerance())


def _is_late(trial: Trial) -> bool:
    return all(each.kind == "timeout" for each in trial.failures)


def _more_time(trial: Trial) -> str:
    return f"{trial.summary.splitlines()[0]}\nIt may hang, or only be slow here; give it more with --timeout SECONDS"


def _left_in_doubt(whole: Whole, unexplained: list[Fault]) -> str | None:
    if _is_late(whole.trial):
        return _more_time(whole.trial)
    if not unexplained or whole.is_rejected:
        return whole.dispute
    return unexplained[0].doubt if all(each.doubt for each in unexplained) else None


def _called(case: Case) -> set[str]:
    return set(map(plain, kind_of(case.model).operators(case.model))) - _SCAFFOLDING


def _disagreement(whole: Whole, siding: str) -> str:
    advice = oracles.how_to_choose(whole.agreeing[0].oracle, siding)
    return f"the oracles disagree, and the target gives {siding}'s answer\n{advice}"
