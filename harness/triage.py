"""From a failing model to a small case: `repro triage`, and the steps of it that are commands too."""

import contextlib
from collections.abc import Callable
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from harness.audit.failing import cost_to_follow, failing_in_script, failing_model, wrong_or_costly
from harness.case import golden
from harness.case.types import Bug, Case, Cost, Step
from harness.environments.pins import Pins, name_of
from harness.errors import HarnessError, saying_how_to_go_on
from harness.execute import commands, oracles
from harness.execute.executor import Executor
from harness.execute.trials import run_trial
from harness.export.files import Repro, as_read_back, paths_for, script_and_report
from harness.export.so_far import SoFar
from harness.files import refuse_to_overwrite
from harness.format import edit
from harness.format.load import load_case
from harness.format.write import refuse_as_output, write_case
from harness.importing import golden_search
from harness.importing.request import ModelRequest
from harness.judge import status
from harness.judge.costs import COUNTED
from harness.judge.symptoms import symptom_of
from harness.models.kinds import kind_of
from harness.releases.bisecting import bisect_releases
from harness.releases.failing import announced
from harness.releases.newest import follow_to_the_newest
from harness.releases.probe import Prober
from harness.releases.prove import store
from harness.releases.proving import prove_case
from harness.results import BlameReport, ReduceReport, TriageReport
from harness.shrink import costly
from harness.shrink.blame import blame
from harness.shrink.describe import title_for
from harness.shrink.failing import FailingTarget, find_failing
from harness.shrink.reducer import Keep, NoSingleFault, Reduction, reduce
from harness.shrink.symptoms import bug_of, exact_symptoms
from harness.text import counted


def triage(
    executor: Executor,
    request: ModelRequest,
    output: Path | None,
    name: str,
    force: bool,
    budget: float,
    bisect: bool,
    since: str | None,
    than: str | None = None,
) -> TriageReport:
    """With `output`, the case is written as soon as it is small, since bisection can take long."""
    if request.on:
        request.one_target("triage")
    cost = None if than is None else cost_to_follow(executor, request, than)
    if output:
        refuse_to_overwrite(*paths_for(output, name), force=force, inputs=request.files)
    so_far = SoFar(executor.settings, output, name, force, request.files, request.oracle, bisect, since)
    with saying_how_to_go_on(so_far.keep, executor.console.say):
        return _triage(executor, request, so_far, budget, bisect, since, cost)


def _triage(
    executor: Executor,
    request: ModelRequest,
    so_far: SoFar,
    budget: float,
    bisect: bool,
    since: str | None,
    cost: Cost | None,
) -> TriageReport:
    say, output, name = executor.console.say, so_far.folder, so_far.name
    try:
        failing, best = _reduce_model(executor, request, budget, so_far, cost)
    except NoSingleFault as evidence:
        say(str(evidence))
        repro = Repro(name, f"{evidence}\n")
        if output:
            say(f"wrote {repro.write_beside(output, None)[0]}, and no case")
        return TriageReport(evidence=str(evidence), writer=repro.write)
    failing = _with_needed_pins(failing)
    prober = Prober(executor if failing.pins.wheels else executor.unpinned())  # the bug holds the pins that it needs
    case = replace(failing.case, calls=best.case.calls) if failing.failure.ratio else failing.case  # with its fills
    so_far.reduced(replace(best, case=case))
    guilty = blame(failing)
    say(guilty.explanation)
    case = replace(case, title=request.title or title_for(failing, guilty), bugs=(bug_of(failing),))
    so_far.reduced(replace(best, case=case))
    with contextlib.ExitStack() as aside:
        written = so_far.write(output) if output else aside.enter_context(as_read_back(case, best.versions, name))
        # The proof runs the model as it reads back, and a release may treat raw and listed weights differently.
        ready = golden.with_tensors(replace(case, model=written.model))
        bugs, found = _bisected(prober, ready, written, since) if bisect else (case.bugs, {})
        written, case = load_case(written.location), replace(case, bugs=bugs)
        so_far.reduced(replace(best, case=case))
        verdicts = prove_case(prober, written, list(range(len(bugs)))) if bisect else {}
        store(written, verdicts)
        so_far.verdicts = verdicts
        script, report, said = script_and_report(failing, written, guilty)
    say(said)
    repro = Repro(name, report, case, best.versions, script, verdicts, request.files)
    if output:
        say("wrote " + ", ".join(map(str, repro.write_beside(output, written))))
    proof = verdicts[0].status if verdicts else None
    keys = _counts(best) | asdict(guilty) | found
    keys |= {"status": proof, "case": str(written.path) if output else None}
    return TriageReport(**keys, writer=repro.write, exit_status=status.FAILED if proof == "unproven" else status.OK)


def _bisected(prober: Prober, case: Case, written: Case, since: str | None) -> tuple[tuple[Bug, ...], dict[str, Any]]:
    """The bugs, and the first one's range. The file is edited and not written anew: its author may be at work on it."""
    [bug] = case.bugs
    if not (ranges := bisect_releases(prober, case, bug, prober.executor.console, since=since).ranges):
        return case.bugs, {}
    edit.set_range(written, 0, ranges[0])
    if follow_to_the_newest(prober, load_case(written.location), 0, since):
        bugs = golden.ready(load_case(written.location)).bugs
        return bugs, dict(bugs[0].range)
    found: dict[str, Any] = dict(ranges[0])
    return (replace(bug, **found),), found


def reduce_case(
    executor: Executor,
    given: Case,
    find: Callable[[], FailingTarget],
    output: Path,
    force: bool,
    budget: float | None,
    oracle: Step | None,
) -> ReduceReport:
    refuse_as_output(output, force, given.files)
    first, *others = kind_of(given.model).oracles
    executor.prepare(first)  # it imports while the target does
    failing = find()
    for other in others:  # and these during the search
        executor.prepare(other)
    case, best = _reduced(failing, budget, oracle)
    write_case(case, output, best.versions, force, inputs=given.files)
    executor.console.say(f"wrote {output}; next: {commands.on_case('blame', output, case, executor.settings)}")
    executor.console.say(f"to finish and prove it: {commands.on_case('triage', output, case, executor.settings)}")
    return ReduceReport(**_counts(best))


def blame_case(failing: FailingTarget) -> BlameReport:
    found, say = blame(failing), failing.executor.console.say
    if len(failing.target.steps) > 1:
        say(f"the step at fault is {found.step}")
    say(found.explanation)
    return BlameReport(**asdict(found))


def _counts(best: Reduction) -> dict[str, Any]:
    counts = {key: getattr(best, key) for key in ("nodes_before", "nodes_after", "trials", "stopped", "unreduced")}
    return counts | {"lines": kind_of(best.case.model).users_lines(best.case.model)}


def _reduce_model(
    executor: Executor, request: ModelRequest, budget: float, so_far: SoFar, cost: Cost | None
) -> tuple[FailingTarget, Reduction]:
    oracle, say = request.oracle, executor.console.say
    if cost:
        whole = announced(wrong_or_costly(executor, request, so_far, cost))
    else:
        whole = announced((failing_model if request.on else failing_in_script)(executor, request, so_far))
    try:
        small, best = _reduced(whole, budget, oracle, so_far.searched)
    except HarnessError as reason:
        if isinstance(reason, NoSingleFault) or (request.on and not kind_of(whole.case.model).is_code):
            raise
        say(f"the model is not reduced: {reason}")
        whole = _with_its_limit(whole) if whole.failure.ratio else whole
        return _with_needed_options(whole), replace(_unreduced(whole, request), unreduced=str(reason))
    if whole.failure.ratio:
        again = find_failing(executor, golden.with_tensors(small), [whole.target])
        return _with_needed_options(_with_its_limit(again)), replace(best, case=small)
    if not oracle:
        golden_search.confirm(executor, small, next(iter(best.versions)))
    # The symptom is taken again from the small model, whose names its message may hold.
    return _with_needed_options(find_failing(executor, _expecting_an_error(whole, small), [whole.target])), best


def _with_its_limit(failing: FailingTarget) -> FailingTarget:
    case, ratio = costly.with_limit_for(failing.case, failing.failure), failing.failure.ratio
    if ratio and ratio.ratio < COUNTED:
        failing.executor.console.say(f"that is under {COUNTED} times, so the corpus would not count it as a bug")
    return replace(failing, case=case)


def _unreduced(failing: FailingTarget, request: ModelRequest) -> Reduction:
    """A script's case says which oracle gave its golden, or it would pass for one that a person worked out."""
    kind, case = kind_of(failing.case.model), failing.case
    runs = oracles.ask_again(failing.executor, case, kind.oracles if kind.defined_by and not request.on else ())
    return Reduction(case, versions={run.oracle: run.version for run in runs})


def _with_needed_options(failing: FailingTarget) -> FailingTarget:
    """Of the options that were added to run the target as it ships, keep those that the failure needs."""
    for option in failing.target.unasked:
        target = failing.target.without(option)
        case = replace(failing.case, targets=(target,))
        if failure := failing.failure_in(trial := failing.run(case, target)):
            failing = replace(failing, case=case, target=target, trial=trial, failure=failure)
    if needed := [f"{name}: {failing.target.steps[at].options[name]}" for at, name in failing.target.unasked]:
        failing.executor.console.say(f"the failure needs {', '.join(needed)}, which is the default on this machine")
    return failing


def _with_needed_pins(failing: FailingTarget) -> FailingTarget:
    """A report lists the packages that go with its release, and those would not go with the later ones."""
    others = [pin for pin in failing.pins.asked if name_of(pin, failing.target) != failing.package]
    if failing.pins.wheels or failing.failure.ratio or len(others) == len(failing.pins.asked):
        return failing
    for dropped in [others, *([pin] for pin in others if others[1:])]:
        pins = replace(failing.pins, asked=tuple(pin for pin in failing.pins.asked if pin not in dropped))
        if pins != failing.pins and failing.shows(trial := replace(failing, pins=pins).run()):
            failing.executor.console.say(f"the failure does not need {', '.join(dropped)}")
            failing = replace(failing, pins=pins, trial=trial)
    return failing


def _reduced(
    failing: FailingTarget, budget: float | None, oracle: Step | None, keep: Keep = None
) -> tuple[Case, Reduction]:
    """The reduced case, which has been seen to fail as it reads back from a file."""
    console = failing.executor.console
    best = reduce(failing, budget, oracle, console.status, keep)
    case = replace(best.case, targets=(failing.target,), bugs=())
    case = costly.without_stored_tensors(failing, case) if failing.failure.ratio else case
    with as_read_back(case, best.versions) as written:
        again = failing.run(ready := golden.ready(written))
        if not (failure := failing.failure_in(again)):
            raise HarnessError(
                f"the reduced case does not fail when it is run again, so it was not written: {again.summary}"
            )
        if failing.bug:
            symptoms = exact_symptoms(replace(failing, case=ready, trial=again, failure=failure))
            case = replace(case, bugs=(replace(failing.bug, symptoms=symptoms),))
    ops, before = kind_of(case.model).ops(case.model), counted(best.nodes_before, "node")
    listed = f" ({', '.join(ops)})" if 0 < len(ops) <= 12 else ""
    done = f"reduced {before} to {best.nodes_after}{listed} in {counted(best.trials, 'trial')}"
    console.say(f"the model is not reduced: {best.unreduced}" if best.unreduced else done)
    if lines := kind_of(case.model).users_lines(case.model):
        console.say(f"what is left comes from {', '.join(lines)}")
    if best.stopped:
        console.say(f"{best.stopped}, so this is the smallest so far; reduce it again to go on")
    return case, best


def _expecting_an_error(failing: FailingTarget, case: Case) -> Case:
    """Where the installed release raises in place of a pinned one's crash, raising is the fix."""
    if failing.failure.kind != "crash" or not failing.pins.asked:
        return case
    installed = run_trial(failing.executor, case, failing.target, Pins()).failure
    if not installed or installed.kind != "error" or installed.internal or installed.from_harness:
        return case
    raises = symptom_of(installed).message
    failing.executor.console.say(f"the installed release raises an error there, so the case expects that: {raises}")
    return replace(case, calls=tuple(replace(call, expect=None, raises=raises) for call in case.calls))
