"""Where `triage` starts: a user's model or script, failing as an audit sees it fail."""

import contextlib
from dataclasses import replace

from harness.audit.whole import Subject
from harness.case import golden
from harness.case.types import COSTS, Cost
from harness.errors import HarnessError, UsageError
from harness.execute.executor import Executor
from harness.execute.priced import cost_against
from harness.execute.trials import run_trial
from harness.export.so_far import SoFar
from harness.importing import golden_search
from harness.importing.request import ModelRequest
from harness.importing.scripts import expanded
from harness.judge.outcomes import Trial
from harness.shrink.failing import DoesNotFail, FailingTarget, first_failing
from harness.shrink.reducer import NoSingleFault, Reduction
from harness.text import listed

_LEAST_RATIO = 1.05
"""That is followed. One slow operator adds little to a large model."""


def failing_model(executor: Executor, request: ModelRequest, so_far: SoFar) -> FailingTarget:
    say, pins = executor.console.say, executor.settings.pins
    subject = Subject.of(executor, request.drafts(executor), request.oracle)
    whole = subject.on(subject.case.targets[0], pins)
    if not whole.has_golden:
        raise HarnessError(whole.doubt)
    if whole.agreeing:
        if whole.dispute or (whole.doubt and whole.trial.failures):
            say(
                "the oracles disagree on the whole model"
                if whole.dispute
                else "no independent oracle can run the model"
            )
        golden_search.announce(subject.runs, list(whole.agreeing), say)
    if whole.rounded and whole.trial.passed:
        raise NoSingleFault(whole.rounded, whole.doubt)
    if whole.trial.passed and whole.doubt:
        raise HarnessError(whole.doubt)
    if whole.passed_in:
        say(f"it passes in {whole.passed_in}, as it ships here, and fails in the model's own precision")
    if whole.outer:
        say("the outputs do not prove it, but a value inside the model is wrong")
    failing = first_failing(executor, whole.case, [(whole.case.targets[0], pins, whole.trial)])
    so_far.best = Reduction(failing.case, versions={run.oracle: run.version for run in whole.agreeing})
    return (whole.usual and failing.with_one_call(failing.call_index)) or failing  # without our own other calls


def cost_to_follow(executor: Executor, request: ModelRequest, than: str) -> Cost:
    """From `--than`, before any work."""
    if not request.on:
        raise UsageError("--than needs a model and --on; a script's own timing cannot be followed")
    target = request.one_target("triage")
    kinds = [kind for kind in COSTS if kind != "size" or target.steps[0].backend.gives]
    return cost_against(executor.settings, target, than, dict.fromkeys(kinds, _LEAST_RATIO))


def wrong_or_costly(executor: Executor, request: ModelRequest, so_far: SoFar, cost: Cost) -> FailingTarget:
    """A wrong answer comes first. Of several costs, the one that rose most is followed."""
    try:
        failing = failing_model(executor, request, so_far)
    except UsageError:
        raise
    except HarnessError:  # it is right, or no oracle can tell; a cost needs none
        pass
    else:
        executor.console.say("the model is wrong, which is followed in place of its cost")
        return failing
    drafted, _ = golden_search.first_runnable(executor, request.drafts(executor), request.oracle)
    [target], pins = drafted.targets, executor.settings.pins
    case = replace(drafted, calls=(replace(drafted.calls[drafted.example], expect=None),), example=0, cost=cost)
    trial = run_trial(executor, case := golden.with_tensors(case), target, pins)
    if not trial.ran:
        raise HarnessError(trial.summary)
    if not (over := [each for each in trial.failures if each.ratio]):
        ratios = listed([f"{kind} {ratio}" for kind, ratio in trial.costs.items()], "and")
        raise DoesNotFail(
            f"nothing costs more than on {cost.package} {cost.than} beyond doubt: {ratios or trial.summary}"
        )
    worst = max(over, key=lambda each: each.ratio.low if each.ratio else 0)
    case = replace(case, cost=replace(cost, limits={worst.kind: _LEAST_RATIO}))
    so_far.best = Reduction(case)
    return first_failing(executor, case, [(target, pins, replace(trial, failures=(worst,), unsure=""))])


def failing_in_script(executor: Executor, script: ModelRequest, so_far: SoFar) -> FailingTarget:
    """The first thing that it hands over which fails, in its simpler form if that fails in the same way."""
    reasons, rounded = [], None
    for request in expanded(executor, script):
        captured = request.captured
        assert captured
        try:
            failing = failing_model(executor, request, so_far)
            if doubt := captured.against_failing(failing.trial):
                raise HarnessError(doubt)
        except HarnessError as error:
            rounded = rounded or (error if isinstance(error, NoSingleFault) else None)
            doubt = captured.against_passing(Trial()) if isinstance(error, DoesNotFail) else None
            reasons.append(f"{request.label}: {doubt or error}")
            continue
        for line in captured.remarks:
            executor.console.say(line)
        with contextlib.suppress(HarnessError):
            if captured.simple:
                simple = failing_model(
                    executor, replace(request, captured=replace(captured, form=captured.simple)), so_far
                )
                return simple if failing.shows(simple.trial) else failing
        return failing
    raise rounded or HarnessError("\n".join(reasons))
