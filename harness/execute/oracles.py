"""Whom to trust about a model's right outputs. Every command takes these rules from here.

Each kind of model has oracles: the mended reference evaluator and unoptimized onnxruntime for ONNX, and eager
PyTorch for Python. A few other backends are witnesses, which may confirm a golden and never give one.

- A backend cannot clear itself. If only the backend under test runs the model, a pass means nothing (`doubt`).
  Eager PyTorch is exempt, since it defines what a Python model means.
- A backend can convict itself: unoptimized onnxruntime may show that its optimizer is wrong (`differing_from`).
- No oracle is always right. A golden is stored only if all that run the model agree (`settle`). A search starts from
  the likeliest one (`ranked`), and asks the others again about the small model that it ends on.
- Where they disagree, matching one of them clears no target (`in_a_dispute`).
- If an oracle gives the target's answer, the target is wrong only if a witness gives the golden (`defender`).
- A bug that nobody has checked needs two backends that agree (`corroborated`, `find_witness`).
- `--oracle` overrules all of this, since the user has checked that backend's answer.
"""

import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from harness import catalog
from harness.case import golden
from harness.case.types import Case, Step, Target
from harness.environments.pins import Pins
from harness.errors import HarnessError
from harness.execute.executor import Executor
from harness.execute.replies import Skip
from harness.execute.rounding import Rounding
from harness.execute.trials import run_trial
from harness.judge.answers import is_same
from harness.judge.compare import compare_outputs
from harness.judge.failure import Failure, outputs_of
from harness.models.kinds import KINDS, kind_of
from harness.wire.values import Opaque

Outputs = list[dict[str, Any] | None]
_EIGHT_BIT_PRODUCTS = {
    "MatMulInteger",
    "MatMulIntegerToFloat",
    "DynamicQuantizeMatMul",
    "QLinearMatMul",
    "QLinearConv",
    "QGemm",
}


@dataclass(frozen=True)
class OracleRun:
    oracle: str
    version: str = ""
    outputs: Outputs = field(default_factory=list)
    """One for each call, and None for a call that has an expectation of its own."""
    weights: dict[str, Any] = field(default_factory=dict)
    refusal: str | None = None
    """Why it gave no outputs."""
    refused: tuple[int, ...] = ()
    """The calls that this is about."""
    rejects_inputs: bool = False
    """It loaded the model and has its operators, but raised in a call."""


@dataclass(frozen=True)
class TrueValues:
    """What the oracle that a search relies on computes for every edge of the model."""

    oracle: Step
    version: str
    values: dict[str, Any]
    seconds: float


def oracle_named(name: str) -> Step:
    return next((step for kind in KINDS.values() for step in kind.oracles if step.name == name), Step(name))


def oracles_and_witnesses(case: Case) -> list[Step]:
    witnesses = [Step(each.name) for each in catalog.backends() if each.witness and case.model.kind == each.takes[0]]
    return [*kind_of(case.model).oracles, *witnesses]


def independent_of(target: Target, steps: Iterable[Step]) -> list[Step]:
    return [step for step in steps if step.name not in target.names]


def differing_from(target: Target, steps: Iterable[Step]) -> list[Step]:
    """The independent ones, and the target's own backend where it runs unoptimized and the target does not.

    The mended reference is not among them when the shipped one is the target, since the two share most operators.
    """
    asked = target.without(*target.unasked).steps
    plain = [kind.runner for kind in KINDS.values() if kind.runner.options]
    return [
        step
        for step in steps
        if step.name not in target.names or (step in plain and step.with_files_of([target]) not in asked)
    ]


def ask(executor: Executor, case: Case, oracle: Step, timeout: float | None = None) -> OracleRun:
    """The case's tensors must be ready."""

    def refusing(why: str, calls: Iterable[int] = range(len(case.calls))) -> OracleRun:
        return OracleRun(oracle.name, refusal=why, refused=tuple(calls))

    if oracle.backend.gives or not oracle.backend.can_take(case.model.kind):
        return refusing(f"it does not run {case.model.kind} models")
    try:
        # A long timeout in the case is for a slow model, and applies. A short one is for a target that hangs.
        timeout = timeout or max(case.timeout or 0, oracle.backend.timeout)
        run = executor.run(case, oracle.with_files_of(case.targets), None, timeout)
    except (Skip, HarnessError) as reason:
        return refusing(str(reason))
    if run.seen.stopped:
        return refusing(run.seen.stopped.message, [min(len(run.seen.calls), len(case.calls) - 1)])
    if run.seen.built is not None:
        return refusing("it needs a GPU")
    outputs: Outputs = []
    for call, result in zip(case.calls, run.seen.calls, strict=True):
        if call.expect is not None or call.raises is not None:
            outputs.append(None)
        elif isinstance(result, Failure):
            raised = (index for index, each in enumerate(run.seen.calls) if isinstance(each, Failure))
            return replace(refusing(result.message, raised), rejects_inputs=not result.refusal)
        else:
            outputs.append(named := outputs_of(result, run.seen, {}))
            for name, value in named.items():
                if isinstance(value, Opaque):
                    return refusing(f"the output {name!r} is not a tensor or a plain value: {value}")
                if isinstance(value, float) and not kind_of(case.model).is_code:
                    named[name] = np.array(value, np.float32)  # of a ZipMap; a plain float would be compared exactly
    return OracleRun(oracle.name, run.versions.get(oracle.backend.package, ""), outputs, run.weights)


def ask_again(executor: Executor, case: Case, steps: Iterable[Step]) -> Iterator[OracleRun]:
    """The runs of those oracles that can run the case, whose golden is ignored."""
    bare = replace(case, calls=tuple(replace(call, expect=None) for call in case.calls))
    return (run for step in steps if (run := ask(executor, bare, step)).refusal is None)


def with_answer(case: Case, run: OracleRun) -> Case:
    pairs = zip(case.calls, run.outputs, strict=True)
    calls = tuple(replace(call, expect=call.expect or outputs) for call, outputs in pairs)
    return replace(case, calls=calls, weights=run.weights)


def golden_from(case: Case, runs: Sequence[OracleRun]) -> golden.Golden:
    """`case` is as it was loaded, with its tensors still to be generated."""
    return golden.made_for(case, {run.oracle: run.version for run in runs}, runs[0].outputs, runs[0].weights)


def disagreement(case: Case, first: OracleRun, *others: OracleRun) -> str | None:
    """How the first of `others` that differs from `first` does so, and how the user chooses between the two."""
    for other in others:
        for expected, actual in zip(first.outputs, other.outputs, strict=True):
            if found := compare_outputs(expected or {}, actual or {}, case.tolerance):
                return (
                    f"the oracles disagree: expected is {first.oracle}'s answer, and actual is {other.oracle}'s\n"
                    f"{found[0].message}\n{how_to_choose(first.oracle, other.oracle)}"
                )
    return None


def how_to_choose(one: str, other: str) -> str:
    return f"Check the operator's specification, then pick one: --oracle {one} or --oracle {other}"


def doubt(case: Case, runs: Sequence[OracleRun], chosen: bool = False) -> str | None:
    """Why these oracles cannot show that the case's targets are right. `chosen`: the user picked the oracle."""
    answered = [run.oracle for run in runs if run.refusal is None]
    refusals = [f"{run.oracle}: {run.refusal}" for run in runs if run.refusal is not None]
    if len(runs) > 1:  # a long first message would bury the second
        refusals = [refusal.splitlines()[0] for refusal in refusals]
    if not answered:
        return "\n".join(["no oracle can run the model", *refusals])
    if chosen or kind_of(case.model).defined_by or not any(set(answered) <= set(t.names) for t in case.targets):
        return None
    problem = f"only {answered[0]} can run the model, and it is under test, so it cannot judge itself"
    advice = f"Give the right outputs yourself, or if you have checked its answer, pass --oracle {answered[0]}"
    return "\n".join([problem, *refusals, advice])


def settle(case: Case, runs: Sequence[OracleRun], chosen: bool = False) -> list[OracleRun]:
    """The runs that a stored golden may rest on, an independent one first."""
    answered = [run for run in runs if run.refusal is None]
    if problem := doubt(case, runs, chosen) or disagreement(case, *answered):
        raise HarnessError(problem)
    return _independent_first(case, answered)


def ranked(case: Case, runs: Sequence[OracleRun]) -> list[OracleRun]:
    """Those that answered, the likeliest to be right first. onnxruntime is right more often than the reference."""
    return _independent_first(case, [run for run in reversed(runs) if run.refusal is None])


def in_a_dispute(case: Case, runs: Sequence[OracleRun]) -> list[OracleRun]:
    """Of oracles that disagree, those that the case's target must match. It cannot match two, so nothing clears it.

    But a transform is held to the oracle that will run its model, and so to keeping the model's answer.
    """
    kind = kind_of(case.model)
    if case.targets[0].steps[-1].backend.gives:
        return [run for run in runs if run.oracle == kind.runner.name]
    return [run for run in runs if _has_a_say(run.oracle, case)]


def _has_a_say(oracle: str, case: Case) -> bool:
    """Unoptimized onnxruntime has none on 8-bit products, whose sums saturate on x86 processors without VNNI."""
    kind = kind_of(case.model)
    return oracle != kind.runner.name or _EIGHT_BIT_PRODUCTS.isdisjoint(kind.ops(case.model))


def _independent_first(case: Case, runs: list[OracleRun]) -> list[OracleRun]:
    return sorted(runs, key=lambda run: any(run.oracle in target.names for target in case.targets))


def undisputed(case: Case, runs: Sequence[OracleRun]) -> list[OracleRun]:
    """Those that answered, if they agree. A dissent of the backend under test is ignored: that may be its bug."""
    answered = [run for run in runs if run.refusal is None]
    independent = [run for run in answered if run.oracle not in case.targets[0].names]
    return next((each for each in (answered, independent) if each and not disagreement(case, *each)), [])


def corroborated(executor: Executor, case: Case, runs: list[OracleRun]) -> list[OracleRun]:
    """Two or more runs that agree, starting with these, or else none. Eager PyTorch has no witness, and runs twice."""
    if len(runs) > 1:
        return runs
    kind = kind_of(case.model)
    steps = kind.oracles if kind.defined_by else _witnesses(case, case.targets[0])
    seconds = list(ask_again(executor, replace(case, weights=runs[0].weights), steps))
    return [*runs, *seconds] if seconds and not disagreement(case, *runs, *seconds) else []


def _witnesses(case: Case, target: Target) -> list[Step]:
    return independent_of(target, oracles_and_witnesses(case)[len(kind_of(case.model).oracles) :])


def true_values(executor: Executor, case: Case, chosen: Step | None) -> TrueValues:
    """From the first oracle that gives the case's golden and is not its target. The case has one call.

    Failing that, one may miss it by rounding: onnxruntime rounds a float16 value only once it is an output.
    """
    asked, expect, refusals = kind_of(case.model).exposing_everything(case), case.calls[0].expect or {}, []
    near: list[tuple[TrueValues, list[str]]] = []
    for oracle in [chosen] if chosen else differing_from(case.targets[0], oracles_and_witnesses(case)):
        started = time.monotonic()
        run = ask(executor, asked, oracle)
        values = run.outputs[0] or {} if run.outputs else {}
        wrong = compare_outputs(expect, {name: values[name] for name in expect if name in values}, case.tolerance)
        found = TrueValues(oracle, run.version, values, time.monotonic() - started)
        if run.refusal is None and not wrong:
            return found
        near += [] if run.refusal else [(found, [each.output for each in wrong])]
        refusals.append(f"{oracle.name}: {run.refusal or wrong[0].message}")
    rounding = Rounding(executor, case)
    for found, names in near:
        if all(rounding.excuses(0, name, [found.values.get(name), expect.get(name)]) for name in names):
            return found
    problem = "no independent oracle gives this case's golden, so there is none to judge parts of the model"
    raise HarnessError("\n".join([problem, *refusals]))


def dispute(executor: Executor, case: Case, giver: str, steps: Iterable[Step]) -> str | None:
    """How another of these oracles contradicts the case's golden, which came from `giver`."""
    others = ask_again(executor, case, (step for step in steps if step.name != giver))
    return disagreement(case, OracleRun(giver, outputs=[call.expect for call in case.calls]), *others)


def giving_the_golden(executor: Executor, case: Case, steps: Iterable[Step] | None = None) -> Iterator[Step]:
    """The oracles that are right about a case whose golden is known: of `steps`, or else of its kind's."""
    right = OracleRun("the case", outputs=[call.expect for call in case.calls])
    for step in kind_of(case.model).oracles if steps is None else steps:
        if any(not disagreement(case, right, run) for run in ask_again(executor, case, [step])):
            yield step


def giving_the_wrong_answer(executor: Executor, case: Case, failure: Failure, steps: Iterable[Step]) -> Iterator[Step]:
    """Those of the oracles that give the same outputs as the failing target. The case has one call."""
    for step in steps:
        if any(is_wrong_answer(run.outputs[0] or {}, case, failure) for run in ask_again(executor, case, [step])):
            yield step


def is_wrong_answer(outputs: dict[str, Any], case: Case, failure: Failure) -> bool:
    """Whether `outputs` has the failure's own values in each output that failed."""
    wrong, right = failure.answer, failure.golden
    return all(
        name in outputs and name in wrong and is_same(wrong[name], outputs[name], right.get(name), case.tolerance)
        for name in failure.outputs
    )


def defender(executor: Executor, case: Case, failure: Failure, giver: Step) -> Step | None:
    """An oracle that gives the target's answer and not `giver`'s golden, if no witness decides against the two."""
    others = [step for step in kind_of(case.model).oracles if step != giver and _has_a_say(step.name, case)]
    siding = next(giving_the_wrong_answer(executor, case, failure, others), None)
    return None if siding and any(giving_the_golden(executor, case, _witnesses(case, case.targets[0]))) else siding


def find_witness(executor: Executor, case: Case, target: Target) -> tuple[str | None, bool]:
    """An independent backend that passes the case, with its version, and whether it alone gave the golden too."""
    giver = None
    for step in independent_of(target, oracles_and_witnesses(case)):
        trial = run_trial(executor, replace(case, timeout=None), Target.of(step), Pins())
        if trial.passed:
            found = f"{step.name} {trial.versions[step.backend.package]}"
            if set(case.oracles) != {step.name}:
                return found, False
            giver = found
    return giver, giver is not None
