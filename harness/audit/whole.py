"""Running the whole model against the oracles, which alone decides whether it is wrong."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from harness.case import golden
from harness.case.types import Case, Step
from harness.environments.pins import Pins
from harness.execute import oracles
from harness.execute.executor import Executor
from harness.execute.oracles import Answer
from harness.execute.trials import run_trial
from harness.format.calls import fits_the_limit
from harness.importing import golden_search
from harness.judge.outcomes import Trial
from harness.models.kinds import kind_of


@dataclass(frozen=True)
class Whole:
    case: Case
    """With the golden that decided."""
    trial: Trial
    oracle: Step | None = None
    """Whose golden that is. None where it came with the model, or there is none."""
    agreeing: tuple[Answer, ...] = ()
    doubt: str | None = None
    """Why a pass, or an error, is no verdict."""
    matched: str | None = None
    """Another oracle, whose answer the target gives."""

    @property
    def has_golden(self) -> bool:
        return all(call.expect or call.raises for call in self.case.calls)


def run_whole(executor: Executor, drafts: Iterable[Case], chosen: Step | None, pins: Pins) -> Whole:
    """Where the oracles disagree, the golden is one that the target does not give. Who is wrong shows later."""
    case, answers = golden_search.first_runnable(executor, map(_with_more_draws, drafts), chosen)
    case, target, kind = golden.with_tensors(case), case.targets[0], kind_of(case.model)
    given = [answer for answer in answers if answer.refusal is None]
    refusals = "".join(f"\n{each.oracle}: {each.refusal.splitlines()[0][:200]}" for each in answers if each.refusal)
    if not answers:
        return Whole(case, run_trial(executor, case, target, pins))
    if not given:
        case = replace(case, calls=tuple(replace(call, expect={}) for call in case.calls))
        trial = run_trial(executor, case, target, pins)
        failures = tuple(failure for failure in trial.failures if not failure.outputs)
        return Whole(case, replace(trial, failures=failures), doubt=f"no oracle can run the model{refusals}")
    given.reverse()  # as triage prefers them: the last, unless it is under test
    given.sort(key=lambda answer: answer.oracle in target.names)
    doubt = None
    if not (chosen or kind.defined_by) and all(answer.oracle in target.names for answer in given):
        name = given[0].oracle
        doubt = f"only {name} can run the model, and it is under test{refusals}\nTo trust it, pass --oracle {name}"
    agreeing = [answer for answer in given if not oracles.disagreement(case, given[0], answer)]
    for answer in [given[0], *(each for each in given if not any(each is other for other in agreeing))]:
        judged = oracles.with_answer(case, answer)
        trial = run_trial(executor, judged, target, pins)
        if not trial.passed or trial.built:
            break
    behind, matched = (tuple(agreeing), None) if answer is given[0] else ((answer,), given[0].oracle)
    return Whole(judged, trial, chosen or oracles.oracle_named(answer.oracle), behind, doubt, matched)


def _with_more_draws(case: Case) -> Case:
    """As many random inputs as triage tries, as calls on one build."""
    draws = [case]
    while case.needs_golden and len(draws) < golden_search.DRAWS:
        fresh = golden_search.reseeded(draws[-1])
        if fresh is draws[-1] or not fits_the_limit(case.calls * (len(draws) + 1)):
            break
        draws.append(fresh)
    return replace(case, calls=tuple(call for draw in draws for call in draw.calls))
