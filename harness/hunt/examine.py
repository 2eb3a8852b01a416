"""Whether a variant is valid, and whether the target is wrong on it beyond doubt."""

import re
from dataclasses import dataclass, field, replace
from typing import Any, Literal

import numpy as np

from harness.case import dtypes
from harness.case.types import Call, Case, Target
from harness.environments.pins import Pins
from harness.errors import HarnessError
from harness.execute import oracles
from harness.execute.executor import Executor
from harness.execute.oracles import OracleRun
from harness.execute.trials import run_trial
from harness.hunt.variation.spaces import SPACES
from harness.judge.failure import Failure
from harness.judge.outcomes import Trial
from harness.models.kinds import kind_of

Outcome = Literal["unchanged", "invalid", "unspecified", "unjudged", "refused", "right", "wrong"]
VALID: tuple[Outcome, ...] = ("unjudged", "refused", "right", "wrong")

# Messages about a missing feature. Wider than the backends' own patterns, since a hunt can afford to miss a bug.
_MISSING = re.compile(
    r"(?i)(not|n't|un|no).?(yet |currently |been )?(implement|support)|only (\w+ ){0,3}support|supports? only"
    r"|(must|should|needs?|has|expected|required) (to )?be (an? )?(const|static|known)|requires? (an? )?(const|static)"
)
# The error, both relative and absolute, that a hunt puts down to rounding. It is far larger than any tolerance.
_ROUNDING = {"float16": 0.05, "bfloat16": 0.1}
_USUAL_ROUNDING = 0.01


@dataclass(frozen=True)
class Examined:
    outcome: Outcome
    case: Case | None = None
    """With its golden."""
    trial: Trial | None = None
    oracles: dict[str, str] = field(default_factory=dict)
    """The oracles that agree on the golden, and their versions."""


def examine(executor: Executor, case: Case, pins: Pins | None = None) -> Examined:
    """The case has one target. Its expectations, if any, are not used."""
    valid, runs = _ask_oracles(executor, replace(case, calls=tuple(Call(call.inputs) for call in case.calls)))
    trusted = oracles.undisputed(valid, runs) if valid else []
    if not (valid and trusted):
        return Examined("invalid")
    judged = oracles.with_answer(valid, trusted[0])
    trial = run_trial(executor, judged, case.targets[0], pins)
    if any(each.kind == "error" for each in trial.failures) and any(map(_rejects, runs)):
        return Examined("invalid")
    is_refused = _refuses(trial) and not _passes_unoptimized(executor, judged, pins)
    outcome = "refused" if is_refused else _outcome(executor, judged, trial, trusted[0])
    if outcome == "wrong":
        trusted = oracles.corroborated(executor, valid, trusted)
    if len(trusted) < len(kind_of(case.model).oracles):
        return Examined("invalid")
    return Examined(outcome, judged, trial, {run.oracle: run.version for run in trusted})


def _ask_oracles(executor: Executor, case: Case) -> tuple[Case | None, list[OracleRun]]:
    """The case with its outputs declared, unless the checker or an oracle that is not under test rejects it."""
    valid, answers = None, []
    for oracle in kind_of(case.model).oracles:
        answers.append(answer := oracles.ask(executor, valid or case, oracle))
        if _rejects(answer) and oracle.name not in case.targets[0].names:
            return None, answers
        if answer.refusal is None and valid is None and (valid := _if_valid(executor, case, answer)) is None:
            break
    return valid, answers


def _rejects(answer: OracleRun) -> bool:
    """Whether the oracle calls the model invalid, and does not just lack a feature."""
    return answer.refusal is not None and not _MISSING.search(answer.refusal)


def _if_valid(executor: Executor, case: Case, answer: OracleRun) -> Case | None:
    """The case with its outputs declared, if it then passes its kind's checker."""
    outputs, checker = answer.outputs[0], kind_of(case.model).checker
    declared = SPACES[case.model.kind].declared(case, outputs) if outputs else None
    try:
        return (
            None if declared and checker and executor.run(declared, checker, None, task="check").mishaps else declared
        )
    except HarnessError:
        return None


def _refuses(trial: Trial) -> bool:
    said = (each for each in trial.failures if each.refusal or not each.from_harness)
    return trial.ran and any(each.refusal or _MISSING.search(each.text) for each in said)


def _passes_unoptimized(executor: Executor, case: Case, pins: Pins | None) -> bool:
    """If so, the node that the target refuses came from its own optimizer, and that is a bug."""
    target = case.targets[0]
    same_backend = [step for step in kind_of(case.model).oracles if [step.name] == target.names]
    plain = oracles.differing_from(target, same_backend)
    return any(run_trial(executor, case, Target.of(step), pins).passed for step in plain)


def _outcome(executor: Executor, case: Case, trial: Trial, golden: OracleRun) -> Outcome:
    failure, space = trial.failure, SPACES[case.model.kind]
    if not trial.ran or (failure and failure.from_harness and not failure.refusal):
        return "unjudged"
    if failure is None:
        return "unjudged" if trial.gap else "right"
    case = space.laid_open(case)
    inside = oracles.ask(executor, kind_of(case.model).exposing_everything(case), oracles.oracle_named(golden.oracle))
    values = inside.outputs[0] if inside.outputs else None
    if values is None or space.left_open(case, values):
        return "unspecified"
    step, names = space.step(case, values), {getattr(v, "dtype", "") for v in (values | case.calls[0].inputs).values()}
    rounding = max((_ROUNDING.get(str(name), _USUAL_ROUNDING) for name in names), default=_USUAL_ROUNDING)
    return "wrong" if any(_is_beyond_rounding(each, step, rounding) for each in trial.failures) else "right"


def _is_beyond_rounding(failure: Failure, step: float, rounding: float) -> bool:
    """No specification says how exact a float must be, so a near miss is no finding."""
    if failure.kind != "value":
        return True
    pair: list[Any] = [each.get(failure.outputs[0]) for each in (failure.golden, failure.answer)]
    if not all(isinstance(each, np.ndarray) and each.dtype != object for each in pair):
        return True
    want, got = (dtypes.widen(each) for each in pair)
    with np.errstate(all="ignore"):
        if not dtypes.is_inexact(pair[0].dtype.name):
            return not step or bool((np.abs(want.astype(float) - got) > step).any())
        scale = np.abs(want) if rounding == _USUAL_ROUNDING else np.abs(want[np.isfinite(want)]).max(initial=0)
        near = np.isfinite(want) & (np.abs(got - want) <= step + rounding * (1 + scale))
        return not (near | (want == got) | (np.isnan(want) & np.isnan(got))).all()
