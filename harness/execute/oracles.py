"""Asking independent backends what a model should give."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from harness import catalog
from harness.case import golden
from harness.case.types import Case, Step
from harness.errors import HarnessError
from harness.execute.executor import Executor
from harness.execute.replies import Skip
from harness.judge.compare import compare_outputs
from harness.judge.failure import Failure, outputs_of
from harness.models.kinds import KINDS, kind_of
from harness.wire.values import Opaque

Outputs = list[dict[str, Any] | None]


@dataclass(frozen=True)
class Answer:
    oracle: str
    version: str = ""
    outputs: Outputs = field(default_factory=list)
    """One for each call that has no expectation of its own."""
    weights: dict[str, Any] = field(default_factory=dict)
    refusal: str | None = None


def witnesses_for(case: Case) -> Iterator[Step]:
    """The oracles of its kind, then the other backends that may confirm a golden."""
    yield from kind_of(case.model).oracles
    yield from (Step(each.name) for each in catalog.backends() if each.witness and case.model.kind == each.takes[0])


def oracle_named(name: str) -> Step:
    return next((step for kind in KINDS.values() for step in kind.oracles if step.name == name), Step(name))


def ask(executor: Executor, case: Case, oracle: Step, timeout: float | None = None) -> Answer:
    """The case's tensors must be ready."""
    if oracle.backend.gives or not oracle.backend.can_take(case.model.kind):
        return Answer(oracle.name, refusal=f"it does not run {case.model.kind} models")
    try:
        # A model that needs longer needs it here too, but a short limit is meant for a target that hangs.
        timeout = timeout or max(case.timeout or 0, oracle.backend.timeout)
        run = executor.run(case, oracle.with_files_of(case.targets), None, timeout)
    except (Skip, HarnessError) as reason:
        return Answer(oracle.name, refusal=str(reason))
    if run.seen.stopped or run.seen.built is not None:
        return Answer(oracle.name, refusal=run.seen.stopped.message if run.seen.stopped else "it needs a GPU")
    outputs: Outputs = []
    for call, result in zip(case.calls, run.seen.calls, strict=True):
        if call.expect is not None or call.raises is not None:
            outputs.append(None)
        elif isinstance(result, Failure):
            return Answer(oracle.name, refusal=result.message)
        else:
            outputs.append(outputs_of(result, run.seen, {}))
            for name, value in outputs_of(result, run.seen, {}).items():
                if isinstance(value, Opaque):
                    return Answer(oracle.name, refusal=f"the output {name!r} is not a tensor or a plain value: {value}")
    return Answer(oracle.name, run.versions.get(oracle.backend.package, ""), outputs, run.weights)


def disagreement(case: Case, first: Answer, second: Answer) -> str | None:
    for one, other in zip(first.outputs, second.outputs, strict=True):
        if found := compare_outputs(one or {}, other or {}, case.tolerance):
            return f"expected is {first.oracle}'s answer, and actual is {second.oracle}'s\n{found[0].message}"
    return None


def settle(case: Case, answers: Sequence[Answer], chosen: bool = False) -> list[Answer]:
    """The answers that a golden may rest on, an independent one first. `chosen`: the user picked the oracle."""
    given = [answer for answer in answers if answer.refusal is None]
    if not given:
        raise HarnessError("no oracle can run the model" + "".join(f"\n{a.oracle}: {a.refusal}" for a in answers))
    for other in given[1:]:
        if difference := disagreement(case, given[0], other):
            raise HarnessError(
                f"the oracles disagree: {difference}\n"
                "Check the operator's specification, then pick one: "
                f"--oracle {given[0].oracle} or --oracle {other.oracle}"
            )
    under_test = {name for target in case.targets for name in target.names} - {kind_of(case.model).oracles[0].name}
    if not chosen and all(answer.oracle in under_test for answer in given):
        refusals = "".join(f"\n{answer.oracle}: {answer.refusal}" for answer in answers if answer.refusal)
        raise HarnessError(
            f"only {given[0].oracle} can run the model, and it is under test{refusals}\n"
            f"Write `expect` yourself, or if you have checked its answer, pass --oracle {given[0].oracle}"
        )
    return sorted(given, key=lambda answer: answer.oracle in under_test)


def golden_from(case: Case, answers: Sequence[Answer]) -> golden.Golden:
    """`case` is as it was loaded, with its tensors still to be generated."""
    versions = {answer.oracle: answer.version for answer in answers}
    first = answers[0]
    return golden.made_for(case, versions, first.outputs, first.weights)


def with_answer(case: Case, answer: Answer) -> Case:
    pairs = zip(case.calls, answer.outputs, strict=True)
    calls = tuple(replace(call, expect=call.expect or outputs) for call, outputs in pairs)
    return replace(case, calls=calls, weights=answer.weights)
