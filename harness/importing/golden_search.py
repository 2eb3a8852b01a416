"""Getting a golden for a user's model, on which the oracles may not agree."""

from collections.abc import Callable, Iterable

from harness.case import golden
from harness.case.types import Case, Step
from harness.errors import HarnessError
from harness.execute import oracles
from harness.execute.executor import Executor
from harness.execute.oracles import OracleRun
from harness.importing.draws import DRAWS, blank_outputs, in_other_ranges, redrawn
from harness.models.kinds import kind_of
from harness.shrink.failing import DoesNotFail, FailingTarget, find_failing

Say = Callable[[str], None]


def first_runnable(executor: Executor, drafts: Iterable[Case], oracle: Step | None) -> tuple[Case, list[OracleRun]]:
    """The first draft that an oracle can run, or else the first one, with what each oracle said of it.

    If its outputs show nothing, its inputs are drawn from another range, where that helps.
    """

    def asked(case: Case) -> tuple[Case, list[OracleRun]]:
        ready, steps = golden.with_tensors(case), [oracle] if oracle else kind_of(case.model).oracles
        return case, [oracles.ask(executor, ready, step) for step in steps] if case.needs_golden else []

    first = None
    for case, runs in map(asked, drafts):
        first = first or (case, runs)
        if not runs or oracles.ranked(case, runs):
            others = map(asked, in_other_ranges(case) if blank_in(case, runs) else ())
            return next((each for each in others if _is_better(*each, than=runs)), (case, runs))
    assert first
    return first


def _is_better(case: Case, runs: list[OracleRun], than: list[OracleRun]) -> bool:
    """A range that an oracle refuses, or on which they differ, may lie outside what the model's operators define."""
    answered = oracles.ranked(case, runs)
    is_defined = len(answered) >= len(oracles.ranked(case, than)) and not oracles.disagreement(case, *answered)
    return is_defined and not blank_in(case, runs)


def blank_in(case: Case, runs: list[OracleRun]) -> dict[str, str]:
    return next((blank_outputs(case, run.outputs) for run in oracles.ranked(case, runs)), {})


def announce(runs: list[OracleRun], trusted: list[OracleRun], say: Say) -> dict[str, str]:
    """Say where the golden comes from, and return those oracles' versions."""
    for run in runs:
        if run.refusal:
            say(f"{run.oracle} cannot run it: {run.refusal.splitlines()[0][:200]}")
    names = " and ".join(f"{run.oracle} {run.version}" for run in trusted)
    say(f"golden from {names}" + (", which agree" if len(trusted) > 1 else ""))
    return {run.oracle: run.version for run in trusted}


def failing_draft(executor: Executor, drafts: Iterable[Case], oracle: Step | None, say: Say) -> FailingTarget:
    """The model with a golden, failing. Random inputs on which it passes are drawn again a few times."""
    case, runs = first_runnable(executor, drafts, oracle)
    draws_left = DRAWS if case.needs_golden and redrawn(case) is not case else 1
    while True:
        judged = oracles.with_answer(case, _provisional(case, runs, oracle is not None, say)) if runs else case
        try:
            return find_failing(executor, golden.with_tensors(judged), list(case.targets))
        except DoesNotFail:
            draws_left -= 1
            if not draws_left:
                if runs and (doubt := oracles.doubt(case, runs, oracle is not None)):
                    raise HarnessError(doubt) from None
                raise
        say("it passes on these random inputs; drawing others")
        case, runs = first_runnable(executor, [redrawn(case)], oracle)


def _provisional(case: Case, runs: list[OracleRun], chosen: bool, say: Say) -> OracleRun:
    """The outputs to reduce against. They need not be fit to store, since `confirm` checks the reduced model."""
    try:
        trusted = oracles.settle(case, runs, chosen)
    except HarnessError:
        if not (ranked := oracles.ranked(case, runs)):
            raise
        trusted = ranked[:1]
        say("the oracles disagree on the whole model" if ranked[1:] else "no independent oracle can run the model")
    announce(runs, trusted, say)
    return trusted[0]


def confirm(executor: Executor, case: Case, oracle: str) -> None:
    """Refuse a reduced case if an independent oracle contradicts its golden, which `oracle` gave."""
    others = oracles.independent_of(case.targets[0], kind_of(case.model).oracles)
    if dispute := oracles.dispute(executor, case, oracle, others):
        raise HarnessError(dispute)
