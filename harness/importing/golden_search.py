"""Getting a golden for a user's model, on which the oracles may not agree."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import Any

import numpy as np

from harness.case import dtypes, golden
from harness.case.types import Call, Case, Step
from harness.errors import HarnessError
from harness.execute import oracles
from harness.execute.executor import Executor
from harness.execute.oracles import OracleRun
from harness.format.calls import fits_the_limit
from harness.importing.draws import blank_outputs, has_no_items, in_other_ranges, is_doubtful, more_calls
from harness.judge.compare import compare_outputs
from harness.models.kinds import kind_of

Say = Callable[[str], None]


def answers(executor: Executor, case: Case, oracle: Step | None, steps: Iterable[Step] = ()) -> list[OracleRun]:
    """What each oracle says of the case, or the chosen one alone. They run side by side."""
    ready, steps = golden.with_tensors(case), [oracle] if oracle else steps or kind_of(case.model).oracles
    pool = ThreadPoolExecutor()
    try:
        return list(pool.map(lambda step: oracles.ask(executor, ready, step), steps))
    finally:
        pool.shutdown(wait=False)  # Ctrl-C does not wait for them


def first_runnable(executor: Executor, drafts: Iterable[Case], oracle: Step | None) -> tuple[Case, list[OracleRun]]:
    """The first draft that suits the model, with what each oracle said of it. Else the first that one can run.

    If its outputs show nothing, its inputs are drawn from another range, where that helps.
    """

    def asked(case: Case) -> tuple[Case, list[OracleRun]]:
        return case, answers(executor, case, oracle) if case.needs_golden else []

    tried = []
    for case, runs in map(asked, drafts):
        if not runs:
            return case, runs
        if not any(run.rejects_inputs for run in runs) and oracles.ranked(case, runs):
            others = map(asked, in_other_ranges(case) if blank_in(case, runs) else ())
            case, runs = next((each for each in others if _is_better(*each, than=runs)), (case, runs))
            if not blank_in(case, runs):
                return case, runs
        tried.append((case, runs))
    return min(tried, key=lambda each: (not oracles.ranked(*each), any(run.rejects_inputs for run in each[1])))


def _is_better(case: Case, runs: list[OracleRun], than: list[OracleRun]) -> bool:
    """A range that an oracle refuses, or on which they differ, may lie outside what the model's operators define."""
    answered = oracles.ranked(case, runs)
    is_defined = len(answered) >= len(oracles.ranked(case, than)) and not oracles.disagreement(case, *answered)
    return is_defined and not blank_in(case, runs)


def exercised(
    executor: Executor, drafts: Iterable[Case], oracle: Step | None
) -> tuple[Case, list[OracleRun], int | None]:
    """As `first_runnable`, with more calls where inputs are generated. Also how many calls are in the usual range."""
    case, runs = first_runnable(executor, drafts, oracle)
    usual, wide = more_calls(case) if oracles.ranked(case, runs) else ([], [])
    calls, steps = [*usual, *wide], [oracles.oracle_named(run.oracle) for run in runs if run.refusal is None]
    while calls and not fits_the_limit([*case.calls, *calls]):
        calls.pop()
    while calls:
        more = answers(executor, replace(case, calls=tuple(calls)), oracle, steps)
        if not (refused := {index for run in more for index in run.refused}):
            break
        calls = [call for index, call in enumerate(calls) if index not in refused]
    if not calls:
        return case, runs, None
    finite = {name for name, value in (oracles.ranked(case, runs)[0].outputs[0] or {}).items() if _is_finite(value)}
    fit = [n for n, call in enumerate(calls) if _suits(case, call, [run.outputs[n] or {} for run in more], finite)]
    added = {run.oracle: [run.outputs[index] for index in fit] for run in more}
    runs = [replace(run, outputs=run.outputs + added.get(run.oracle, [])) for run in runs]
    kept: list[Call] = [*case.calls, *(calls[index] for index in fit)]
    case = replace(case, calls=tuple(kept))
    if kind_of(case.model).is_code:  # it may keep state, so an answer holds only after the very calls before it
        runs = answers(executor, case, oracle)
    return case, runs, sum(all(call is not each for each in wide) for call in kept)


def _suits(case: Case, call: Call, answers: list[dict[str, Any]], finite: set[str]) -> bool:
    """A doubtful call suits only if the oracles agree on a full answer, as for a decoder's empty cache."""
    if not is_doubtful(call, case.calls[0]):
        return any(_is_fit(case, outputs, finite) for outputs in answers)
    is_full = all(getattr(value, "size", 1) for value in answers[0].values()) or has_no_items(case, call)
    return (
        is_full
        and _is_fit(case, answers[0], finite)
        and not any(compare_outputs(answers[0], other, case.tolerance) for other in answers)
    )


def _is_fit(case: Case, outputs: dict[str, Any], finite: set[str]) -> bool:
    """Inputs of our own making may lie outside what the model is for. Its outputs then overflow, or belie the graph.

    `finite` are the outputs that are so in the first call.
    """
    if case.model.signature.misshapen(outputs):
        return False
    return all(_is_finite(outputs.get(name)) for name in finite)


def _is_finite(value: Any) -> bool:
    return not isinstance(value, np.ndarray) or value.dtype == object or bool(np.isfinite(dtypes.widen(value)).all())


def blank_in(case: Case, runs: list[OracleRun]) -> dict[str, str]:
    given = [call.expect for call in case.calls]
    return blank_outputs(case, next((run.outputs for run in oracles.ranked(case, runs)), given))


def announce(runs: list[OracleRun], trusted: list[OracleRun], say: Say) -> dict[str, str]:
    """Say where the golden comes from, and return those oracles' versions."""
    for run in runs:
        if run.refusal:
            say(f"{run.oracle} cannot run it: {run.refusal.splitlines()[0][:200]}")
    names = " and ".join(f"{run.oracle} {run.version}" for run in trusted)
    say(f"golden from {names}" + (", which agree" if len(trusted) > 1 else ""))
    return {run.oracle: run.version for run in trusted}


def confirm(executor: Executor, case: Case, oracle: str) -> None:
    """Refuse a reduced case if an independent oracle contradicts its golden, which `oracle` gave."""
    others = oracles.independent_of(case.targets[0], kind_of(case.model).oracles)
    if dispute := oracles.dispute(executor, case, oracle, others):
        raise HarnessError(dispute)
