"""Running the whole model against the oracles, which alone decides whether it is wrong."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from harness.case import golden
from harness.case.types import Case, Step
from harness.environments.pins import Pins
from harness.execute import oracles
from harness.execute.executor import Executor
from harness.execute.oracles import OracleRun
from harness.execute.trials import run_trial
from harness.format.calls import fits_the_limit
from harness.importing import golden_search
from harness.importing.draws import DRAWS, redrawn, why_nothing_shows
from harness.judge.outcomes import Trial


@dataclass(frozen=True)
class Whole:
    case: Case
    """With the golden that decided."""
    trial: Trial
    oracle: Step | None = None
    """The oracle that gave the golden. None if the golden came with the model, or there is none."""
    agreeing: tuple[OracleRun, ...] = ()
    doubt: str | None = None
    """Why a pass, or an error, is no verdict."""
    matched: str | None = None
    """If the oracles disagree: the other one, whose answer the target gives."""

    @property
    def has_golden(self) -> bool:
        return all(call.expect or call.raises for call in self.case.calls)


def run_whole(executor: Executor, drafts: Iterable[Case], chosen: Step | None, pins: Pins) -> Whole:
    """If the oracles disagree, the golden is an answer that the target does not give. Small parts then decide."""
    case, runs = golden_search.first_runnable(executor, map(_with_more_draws, drafts), chosen)
    blank = golden_search.blank_in(case, runs)
    case, target = golden.with_tensors(case), case.targets[0]
    if not runs:
        return Whole(case, run_trial(executor, case, target, pins))
    ranked, doubt = oracles.ranked(case, runs), oracles.doubt(case, runs, chosen is not None)
    if not ranked:
        case = replace(case, calls=tuple(replace(call, expect={}) for call in case.calls))
        trial = run_trial(executor, case, target, pins)
        failures = tuple(failure for failure in trial.failures if not failure.outputs)
        return Whole(case, replace(trial, failures=failures), doubt=doubt)
    best, *others = ranked
    dissenting = [run for run in others if oracles.disagreement(case, best, run)]
    for run in [best, *dissenting]:
        judged = oracles.with_answer(case, run)
        trial = run_trial(executor, judged, target, pins)
        if not trial.passed or trial.built:
            break
    if blank and trial.passed:
        doubt = doubt or why_nothing_shows(blank)
    agreeing, matched = (run,) if dissenting else tuple(ranked), None if run is best else best.oracle
    return Whole(judged, trial, chosen or oracles.oracle_named(run.oracle), agreeing, doubt, matched)


def _with_more_draws(case: Case) -> Case:
    """As many random inputs as triage tries, as calls on one build."""
    draws = [case]
    while case.needs_golden and len(draws) < DRAWS:
        fresh = redrawn(draws[-1])
        if fresh is draws[-1] or not fits_the_limit(case.calls * (len(draws) + 1)):
            break
        draws.append(fresh)
    return replace(case, calls=tuple(call for draw in draws for call in draw.calls))
