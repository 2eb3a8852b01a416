"""Getting a golden for a user's model, on which the oracles may not agree."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from harness.case import golden
from harness.case.tensors import Fill
from harness.case.types import Case, Step
from harness.errors import HarnessError
from harness.execute import oracles
from harness.execute.executor import Executor
from harness.execute.oracles import Answer
from harness.models.kinds import kind_of
from harness.shrink.failing import DoesNotFail, FailingTarget, find_failing

DRAWS = 4
Say = Callable[[str], None]


def first_runnable(executor: Executor, drafts: Iterable[Case], oracle: Step | None) -> tuple[Case, list[Answer]]:
    """The first draft that an oracle can run, or else the first one, with what each oracle said of it."""
    tried = []
    for case in drafts:
        ready, steps = golden.with_tensors(case), [oracle] if oracle else kind_of(case.model).oracles
        tried.append((case, [oracles.ask(executor, ready, step) for step in steps] if case.needs_golden else []))
        if not case.needs_golden or any(answer.refusal is None for answer in tried[-1][1]):
            return tried[-1]
    return tried[0]


def announce(answers: list[Answer], settled: list[Answer], say: Say) -> dict[str, str]:
    for answer in answers:
        if answer.refusal:
            say(f"{answer.oracle} cannot run it: {answer.refusal.splitlines()[0][:200]}")
    names = " and ".join(f"{answer.oracle} {answer.version}" for answer in settled)
    say(f"golden from {names}" + (", which agree" if len(settled) > 1 else ""))
    return {answer.oracle: answer.version for answer in settled}


def failing_draft(executor: Executor, drafts: Iterable[Case], oracle: Step | None, say: Say) -> FailingTarget:
    """The model with a golden, failing. Random inputs on which it passes are drawn again a few times."""
    case, answers = first_runnable(executor, drafts, oracle)
    draws_left = DRAWS if case.needs_golden and reseeded(case) is not case else 1
    while True:
        judged = oracles.with_answer(case, _provisional(case, answers, oracle is not None, say)) if answers else case
        try:
            return find_failing(executor, golden.with_tensors(judged), list(case.targets))
        except DoesNotFail:
            draws_left -= 1
            if not draws_left:
                raise
        say("it passes on these random inputs; drawing others")
        case, answers = first_runnable(executor, [reseeded(case)], oracle)


def reseeded(case: Case) -> Case:
    inputs = case.calls[0].inputs
    drawn = {name: v for name, v in inputs.items() if isinstance(v, Fill) and v.fill in ("normal", "uniform")}
    fresh = {name: replace(fill, seed=fill.seed + len(inputs)) for name, fill in drawn.items()}
    return (
        replace(case, calls=tuple(replace(call, inputs=call.inputs | fresh) for call in case.calls)) if fresh else case
    )


def _provisional(case: Case, answers: list[Answer], chosen: bool, say: Say) -> Answer:
    """An answer to reduce against. Where oracles disagree on a large model, they are asked again of the small one."""
    under_test = {name for target in case.targets for name in target.names}
    given = [answer for answer in answers if answer.refusal is None]
    try:
        settled = oracles.settle(case, answers, chosen)
    except HarnessError:
        if not given:
            raise
        # onnxruntime is right more often than onnx-reference, unless it is the one under test.
        settled = [min(reversed(given), key=lambda answer: answer.oracle in under_test)]
        say("the oracles disagree on the whole model" if len(given) > 1 else "no independent oracle can run the model")
    announce(answers, settled, say)
    return settled[0]


def confirm(executor: Executor, case: Case, oracle: str) -> None:
    """Refuse a small case whose golden another oracle, not under test, contradicts."""
    under_test = {name for target in case.targets for name in target.names}
    own = Answer(oracle, outputs=[call.expect for call in case.calls])
    asked = replace(case, calls=tuple(replace(call, expect=None) for call in case.calls))
    for step in kind_of(case.model).oracles:
        if step.name not in (oracle, *under_test):
            other = oracles.ask(executor, asked, step)
            oracles.settle(case, [own, other], chosen=True)
