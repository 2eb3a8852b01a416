"""From a model to its audit."""

import contextlib
import functools
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace

from harness.audit import python_names, remedies
from harness.audit.faults import Account, Accountant, Fault
from harness.audit.findings import Audit, Hit, Unexplained, Verdict
from harness.audit.whole import Whole, run_whole
from harness.case.types import Case, Step
from harness.environments.pins import Pins
from harness.errors import HarnessError
from harness.execute import oracles
from harness.execute.executor import Executor
from harness.execute.trials import run_trial
from harness.judge.outcomes import is_red
from harness.known.bugs import Known, applicable, refusal_in
from harness.known.identify import Identity, identify
from harness.known.operators import operators_of
from harness.known.patterns import matches
from harness.models.kinds import kind_of
from harness.releases.probe import Prober
from harness.shrink.failing import FailingTarget
from harness.shrink.holding import holding
from harness.shrink.judge import Judge

BUDGET_SECONDS = 180


@dataclass(frozen=True)
class Auditor:
    executor: Executor
    bugs: Sequence[Known]
    pins: Pins = field(default_factory=Pins)
    oracle: Step | None = None
    budget: float = BUDGET_SECONDS
    installs: bool = True
    """Whether a bug's fixing release may be installed aside, and tried."""
    progress: Callable[[str], None] = lambda _: None

    def audit(self, drafts: Iterable[Case]) -> Audit:
        return self.with_remedies(self.with_possible(self.diagnose(drafts)))

    def diagnose(self, drafts: Iterable[Case]) -> Audit:
        """The verdict, and what is confirmed. The drafts are those of `repro new`, with one target."""
        whole = run_whole(self.executor.alone(), drafts, self.oracle, self.pins)
        case, trial, target = whole.case, whole.trial, whole.case.targets[0]
        bugs = applicable(self.bugs, case.model.kind, target, trial)
        audit = Audit("unjudged", whole, bugs)
        if not trial.ran:
            return replace(audit, reason=trial.summary)
        if not trial.failures:
            reason = whole.doubt or (f"the engine was built, and not run: {trial.built}" if trial.built else None)
            return replace(audit, verdict="unjudged" if reason else "right", reason=reason)
        if refusal := refusal_in(trial, bugs):
            return replace(audit, reason=refusal if whole.has_golden else whole.doubt)
        if distrust := Prober(self.executor).control(case, target, self.pins):
            return replace(audit, reason=distrust)
        failing = holding(self.executor, case, target, self.pins, trial)
        account = self._account_for_python if kind_of(case.model).is_code else self._account_for_graph
        return self._judged(audit, account(audit, failing))

    def _account_for_graph(self, audit: Audit, failing: FailingTarget) -> Account:
        """For the first call that has a fault. Mere rounding in one says nothing of the next."""
        account, deadline = Account(), time.monotonic() + self.budget
        calls = [failing.call_index, *(each.call for each in failing.trial.failures if each.call is not None)]
        for call in dict.fromkeys(calls):
            found = self._account_for_call(audit, failing, call, deadline)
            if found.faults or found.unfinished or not found.rounding:
                return found
            account = Account(rounding=account.rounding + found.rounding)
        return account

    def _account_for_call(self, audit: Audit, failing: FailingTarget, call: int, deadline: float) -> Account:
        name = functools.partial(identify, bugs=audit.applicable, installs=self.installs)
        single = replace(failing.case, calls=(failing.case.calls[call],), example=0)
        trial = failing.run(single) if len(failing.case.calls) > 1 else failing.trial
        trial = trial if audit.whole.has_golden else failing.trial
        if not failing.shows(trial):
            return Account(unfinished="the failure needs several calls on one model, so it was not placed")
        failing, judge = holding(self.executor, single, failing.target, self.pins, trial), Judge(failing, 0)
        values = None
        with contextlib.suppress(HarnessError):
            values = judge.choose_oracle(single, audit.whole.oracle) if audit.whole.has_golden else None
        if values is not None:
            operators = operators_of(single)
            places = {known: matches(known.pattern, operators) for known in audit.applicable}
            name = functools.partial(name, places=places)
            return Accountant(failing, judge.oracle, values, operators, places, name, deadline, self.progress).account()
        reason = "no oracle gives the model's inner values, so the failure was not placed"
        worded = [known for known in audit.applicable if any(map(known.is_quoted_in, trial.failures))]
        return Account([Fault(failing, name(failing, bugs=worded))], unfinished=reason)

    def _account_for_python(self, audit: Audit, failing: FailingTarget) -> Account:
        """Names alone cannot tie a wrong value to a bug, so only an error's own words confirm one."""
        quoted = [known for known in audit.applicable if any(map(known.is_quoted_in, failing.trial.failures))]
        own = self._operator_names(audit.whole.case) if quoted else {}
        for known in quoted:
            nodes = [place for name in python_names.called(known.case.model) for place in own.get(name, ())]
            trial = run_trial(self.executor, known.ready, known.target, self.pins) if nodes else None
            if trial and is_red(trial, known.ready, known.bug):
                fault = Fault(failing, Identity(known, nodes, ("the same message",)))
                return Account([fault], unfinished="a Python model is not searched past its first failure")
        return Account([Fault(failing, Identity())])

    def _operator_names(self, case: Case) -> dict[str, list[str]]:
        aten = python_names.exported(self.executor, case) if case.model.kind == "torch" else None
        return (aten or {}) | python_names.called(case.model)

    def _judged(self, audit: Audit, account: Account) -> Audit:
        hits: dict[Known, Hit] = {}
        for fault in account.faults:
            if known := fault.identity.known:
                hit = hits.get(known) or Hit(known, [], part=fault.part, evidence=fault.identity.evidence)
                hits[known] = replace(
                    hit, places=[*hit.places, fault.identity.nodes, *(each.nodes for each in fault.repeats)]
                )
        unexplained = [self._unexplained(audit.whole, fault) for fault in account.faults if not fault.identity.known]
        verdict: Verdict = "wrong"
        reason = None
        if not hits and unexplained and all(each.doubt for each in unexplained):
            verdict, reason = "unjudged", unexplained[0].doubt
        elif account.rounding and not account.faults:
            reason = account.unfinished or audit.whole.doubt
            verdict = "unjudged" if reason else "rounding"
        elif not account.faults and audit.whole.matched:
            verdict, reason = "unjudged", _disagreement(audit.whole, audit.whole.matched)
        rounding = [operators_of(part.case).names for part in account.rounding]
        audit = replace(audit, verdict=verdict, reason=reason, hits=list(hits.values()), unexplained=unexplained)
        return replace(audit, rounding=rounding, unfinished=account.unfinished)

    def _unexplained(self, whole: Whole, fault: Fault) -> Unexplained:
        part = fault.part
        places = [operators_of(part.case).names, *(each.nodes for each in fault.repeats)] if fault.tops else []
        return Unexplained(part, places, fault.identity.ruled_out, self._doubt(whole, part))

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
        case, confirmed = audit.whole.case, {hit.known.case.id for hit in audit.hits}
        if not audit.applicable:
            return audit
        if kind_of(case.model).is_code:
            found, unmatched = self._possible_in_python(audit)
        else:
            found, unmatched = self._possible_in_graph(audit), None
        once = {hit.known.case.id: hit for hit in found if hit.known.case.id not in confirmed}
        ranked = sorted(once.values(), key=lambda hit: (bool(hit.needs), -hit.likeness, hit.known.case.id))
        return replace(audit, hits=[*audit.hits, *ranked], unmatched=unmatched)

    def _possible_in_graph(self, audit: Audit) -> list[Hit]:
        hits, operators = [], operators_of(audit.whole.case)
        for known in audit.applicable:
            found = matches(known.pattern, operators)
            if found and not self._is_absent(known, audit):
                best = [match for match in found if not match.differences] or found
                hits.append(Hit(known, [match.nodes for match in best], best[0].likeness, best[0].differences))
        return hits

    def _is_absent(self, known: Known, audit: Audit) -> bool:
        """Its own case passes here: the release is older than the bug, or the bug needs other options."""
        if any(symptom.kind == "timeout" for symptom in known.bug.symptoms) or known.bug.varies:
            return False
        self.progress(f"trying {known.case.id}")
        trial = run_trial(self.executor.screening(), known.ready, audit.whole.case.targets[0], self.pins)
        return trial.passed and not trial.built

    def _possible_in_python(self, audit: Audit) -> tuple[list[Hit], str]:
        own = self._operator_names(audit.whole.case)
        wanted = {known: python_names.called(known.case.model) for known in audit.applicable}
        hits = [
            Hit(known, [[own[name][0] for name in names]], len(names) / (len(names) + 1))
            for known, names in wanted.items()
            if names and set(names) <= set(own)
        ]
        unmatched = "A Python model is matched by its operators' names alone, and only an error's words confirm a bug."
        nameless = sum(not names for names in wanted.values())
        return hits, unmatched + f" Not matched, since their cases name no operator: {nameless}." * bool(nameless)

    def with_remedies(self, audit: Audit) -> Audit:
        whole, confirmed = audit.whole, [hit for hit in audit.hits if hit.part]
        if not confirmed or kind_of(whole.case.model).is_code:
            return audit
        self.progress("looking for a workaround")
        failing = holding(self.executor, whole.case, whole.case.targets[0], self.pins, whole.trial)
        hits = [replace(hit, workaround=remedies.workaround_for(hit.part) if hit.part else None) for hit in audit.hits]
        cured = [(hit.part, hit.workaround) for hit in hits if hit.part and hit.workaround]
        tried = [
            remedies.with_workarounds(failing, cured) if len(cured) == len(confirmed) else None,
            remedies.with_upgrade(failing, [hit.known for hit in confirmed]) if self.installs else None,
        ]
        return replace(audit, hits=hits, remedies=[each for each in tried if each and whole.has_golden])


def _disagreement(whole: Whole, siding: str) -> str:
    advice = oracles.how_to_choose(whole.agreeing[0].oracle, siding)
    return f"the oracles disagree, and the target gives {siding}'s answer\n{advice}"
