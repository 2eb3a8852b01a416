"""The runner behind both `repro run` and pytest: turn one target of a case into a result."""

import shlex
import time
import traceback
from collections.abc import Sequence
from dataclasses import asdict, replace

from harness.case import golden, proofs
from harness.case.selection import Selection
from harness.case.types import Case, Location, Target
from harness.errors import HarnessError
from harness.execute import commands, drift, oracles
from harness.execute.executor import Executor
from harness.execute.replies import Skip
from harness.execute.rounding import Rounding
from harness.execute.trials import run_trial
from harness.judge.outcomes import Trial, decide
from harness.judge.releases import as_seen
from harness.judge.repeats import combine
from harness.judge.result import Result
from harness.models.kinds import kind_of

_MODEL_SHOWN, _LOG_SHOWN = 4000, 4000


def invalid_result(location: Location, error: Exception, allow_code: bool = True) -> Result:
    rerun = shlex.join(["repro", "check", commands.path_word(location.path), *([] if allow_code else ["--no-code"])])
    return Result(location.id, "-", "error", note=str(error), invalid=True, path=str(location.path), rerun=rerun)


def run_targets(
    executor: Executor, case: Case, targets: Sequence[Target], selection: Selection, repeat: int = 1
) -> list[Result]:
    """A suite's case may come with no golden. It is then computed here, once for all the targets."""
    if targets and case.location.suite and case.needs_golden:
        try:
            case = _with_fresh_golden(executor, case)
        except (Skip, HarnessError) as reason:
            outcome = "skipped" if isinstance(reason, Skip) else "error"
            return [
                Result(
                    case.id,
                    target.label,
                    outcome,
                    note=str(reason),
                    backends=target.names,
                    title=case.title,
                    path=str(case.path),
                    rerun=commands.rerun(case, target, selection, executor.settings, repeat),
                )
                for target in targets
            ]
    return [run_target(executor, case, target, selection, repeat) for target in targets]


def _with_fresh_golden(executor: Executor, case: Case) -> Case:
    run = oracles.ask(executor, case, kind_of(case.model).runner)
    if run.refusal is None:
        return oracles.with_answer(case, run)
    for module in case.model.imports:
        if f"No module named '{module}'" in run.refusal or run.refusal.startswith(f"{module} is not installed"):
            python = f"{executor.settings.python} -m " if executor.settings.python else ""
            # A suite's libraries are the extra of its name.
            raise Skip(f"{module} is not installed; in a checkout, run: {python}pip install '.[{case.location.suite}]'")
    raise HarnessError(f"{run.oracle} cannot run the model, so there is no golden\n{run.refusal}")


def run_target(executor: Executor, case: Case, target: Target, selection: Selection, repeat: int = 1) -> Result:
    rerun = commands.rerun(case, target, selection, executor.settings, repeat)
    rerun += " --costs" * bool(case.cost and executor.measures_costs)
    if repeat > 1 or not case.location.suite:  # a second run alone would hide what is flaky
        executor = executor.alone()
    return combine([_run_once(executor, case, target, rerun) for _ in range(repeat)])


def _run_once(executor: Executor, case: Case, target: Target, rerun: str) -> Result:
    started, trial = time.perf_counter(), Trial()
    stored: list[proofs.Proof | None] = [None] * len(case.bugs)
    try:
        is_live, case = drift.may_drift(case), golden.with_golden(case)
        stored = proofs.sound(case)
        trial = (_against_an_oracle if case.has_live_golden else run_trial)(executor, golden.with_tensors(case), target)
        flags = commands.environment_flags(executor.settings, case, target)
        outcome, note, failure = decide(as_seen(case, stored), target, trial, flags)
        if is_live and failure and failure.outputs and outcome in ("failed", "regressed"):
            note = "\n".join(filter(None, [note, drift.drift_note(executor, golden.with_tensors(case))]))
    except HarnessError as error:
        outcome, note, failure = "error", str(error), None
    except Exception:  # one case must never take the run down with it
        outcome, note, failure = "error", f"the harness itself failed:\n{traceback.format_exc(limit=-3)}", None
    return Result(
        case=case.id,
        target=target.label,
        outcome=outcome,
        versions=trial.versions,
        seconds=round(time.perf_counter() - started, 4),
        failure={key: getattr(failure, key) for key in ("kind", "step", "stage", "message")} if failure else None,
        note=note,
        backends=target.names,
        device=trial.device,
        title=case.title,
        path=str(case.path),
        sources=list(dict.fromkeys([*case.sources, *(url for bug in case.bugs_of(target) for url in bug.sources)])),
        model=(case.model.text or (case.model.path.name if case.model.path else ""))[:_MODEL_SHOWN],
        bugs=[
            {"package": bug.package, **bug.range} | {key: proof and proof[key] for key in ("status", "red", "green")}
            for bug, proof in zip(case.bugs, stored, strict=True)
            if bug in case.bugs_of(target)
        ],
        picture=failure.picture if failure else None,
        log=trial.log[-_LOG_SHOWN:] if outcome != "passed" else "",
        rerun=rerun,
        costs={kind: asdict(trial.costs[kind]) if kind in trial.costs else {} for kind in _limits(case, target)},
    )


def _limits(case: Case, target: Target) -> list[str]:
    return list(case.cost.limits) if case.cost and case.has_cost_on(target) else []


def _against_an_oracle(executor: Executor, case: Case, target: Target) -> Trial:
    """The first that runs the model gives the golden, unless it would judge itself."""
    runs: list[oracles.OracleRun] = []
    for oracle in kind_of(case.model).oracles:
        runs.append(oracles.ask(executor, case, oracle))
        if not (doubt := oracles.doubt(replace(case, targets=(target,)), runs)):
            case = oracles.with_answer(case, runs[-1])
            return Rounding(executor, case).removed_from(run_trial(executor, case, target), target)
    raise HarnessError(f"the case stores no golden, and {doubt}")
