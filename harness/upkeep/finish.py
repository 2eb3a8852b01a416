"""repro triage CASE.yaml: give a hand-written case all that it lacks, where it lies.

Each step writes its result to the case before the next begins, and does nothing if the case has it already. So the
command can be stopped anywhere and run again.
"""

import re
import shlex
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from harness.case import golden, proofs
from harness.case.selection import Selection
from harness.case.types import ANSWER_KINDS, NOT_A_BUG, Bug, Case, Step, Symptom, Target
from harness.environments.pins import Pins
from harness.errors import HarnessError, UsageError, saying_how_to_go_on
from harness.execute import commands, reach
from harness.execute.executor import Executor
from harness.execute.oracles import find_witness
from harness.execute.runner import run_target
from harness.execute.trials import run_trial
from harness.export.files import script_and_report
from harness.files import write_atomically
from harness.format import edit, extend
from harness.format.load import load_case
from harness.judge import status
from harness.judge.symptoms import shows, symptom_of
from harness.models.kinds import kind_of
from harness.releases.bisecting import bisect_bug
from harness.releases.failing import announced
from harness.releases.newest import follow_to_the_newest
from harness.releases.probe import Prober, why_not_here
from harness.releases.prove import red_release, store
from harness.releases.proving import prove_case
from harness.releases.tighten import VARIES, tighten_bug
from harness.report.corpus_page import weakest
from harness.results import TriageReport
from harness.shrink.blame import Blame, blame
from harness.shrink.failing import FailingTarget, find_failing, first_failing
from harness.shrink.symptoms import bug_of
from harness.upkeep.check import findings
from harness.upkeep.record import record_if_lacking

_SHOWN = ("proven", "open")


def finish(
    executor: Executor, case: Case, oracle: Step | None, force: bool, bisect: bool, since: str | None
) -> TriageReport:
    """`force` renews the stored report. Without `bisect`, no other release is installed."""
    reach.refuse_unused(executor.settings, [(case, case.targets)], executor.console.note)
    flags = commands.triage_flags(oracle, bisect, since)
    again = commands.on_case("triage", case.path, case, executor.settings, *flags)
    with saying_how_to_go_on(lambda: f"{case.path} keeps what was found; to go on: {again}", executor.console.say):
        record_if_lacking(executor, case, oracle)
        if not case.bugs:
            _add_bugs(executor, golden.ready(case))
        case = load_case(case.location)
        if not (case.sources or case.bugs[0].sources or "unreported" in case.tags):
            extend.add_tag(case, "unreported")
            executor.console.say("tagged it `unreported`; if it has a report or a fix, give that as `source` instead")
        prober = Prober(executor)
        proven = [_finish_bug(prober, case, index, bisect, since) for index in range(len(case.bugs))]
        _store_report(executor, load_case(case.location), renew=force or proven[0])
        return _summed_up(executor, load_case(case.location), bisect)


def _add_bugs(executor: Executor, case: Case) -> None:
    """One for each target that fails."""
    runs = [(target, executor.settings.pins, run_trial(executor, case, target)) for target in case.targets]
    failed = [run for run in runs if run[2].ran and run[2].failures]
    failing = [announced(first_failing(executor, case, each)) for each in [[run] for run in failed] or [runs]]
    for each in failing:
        _refuse_unless_the_golden_is_confirmed(each)
    extend.add_bugs(case, bugs := list(map(bug_of, failing)))
    executor.console.say(f"wrote that failure to `bugs` in {case.path}; check that it is the bug that you mean")
    if any(each.got and each.got.varies for bug in bugs for each in bug.symptoms):
        executor.console.say(VARIES)
    if any(each.failure.refusal for each in failing) and NOT_A_BUG not in case.tags:
        executor.console.say(f"the backend says that it lacks a feature; if so, tag the case `{NOT_A_BUG}`")


def _refuse_unless_the_golden_is_confirmed(failing: FailingTarget) -> None:
    """A slip in the model or in `expect` fails too, and an entry in `bugs` would make that failure `known`."""
    executor, case, target = failing.executor, failing.case, failing.target
    if failing.failure.ratio or find_witness(executor, case, target)[0]:
        return
    if failing.pins.asked and run_trial(executor, case, target, Pins()).passed:
        return
    oracle = kind_of(case.model).runner
    raise HarnessError(
        f"no other backend passes {case.path} either, so the mistake may be in the case, and no bug was written to it\n"
        f"{oracle.name}: {run_trial(executor, case, Target.of(oracle), Pins()).summary}\n"
        "Check its model and what it expects. If they are right, and some release passes, "
        f"add `bugs: [symptom: {{kind: {failing.failure.kind}}}]` and run this again"
    )


def _finish_bug(prober: Prober, case: Case, index: int, bisect: bool, since: str | None) -> bool:
    """Whether it has a new proof. The case is loaded again for each step, since the one before may have changed it."""
    executor, say = prober.executor, prober.executor.console.say

    def now() -> Case:
        return load_case(case.location)

    def lacking() -> set[str | None]:
        return {symptom.lacks for symptom in now().bugs[index].symptoms} - {None}

    bug = case.bugs[index]
    if not lacking() and _statuses(now())[index] in _SHOWN:
        return False
    if reason := why_not_here(case, bug, executor.settings.device):
        say(f"skipped   {case.id} [{bug.target}]: {reason}", "skipped")
        return False
    if lacking():
        try:
            say(tighten_bug(prober, now(), index, at_both_ends=bisect))
        except HarnessError:
            # A search can find a release with a wrong answer. With no message, any old release's error would fit.
            if not bisect or "message" in lacking():
                raise
    if not bisect:
        return False
    if bisect_bug(prober, now(), index, every=False, since=since, write=True).exit_status:
        raise HarnessError(f"the releases do not show the bug at {case.path}:{bug.line} as the case describes it")
    if lacking():
        say(tighten_bug(prober, now(), index))
    _place_crashes(prober, golden.ready(now()), index)
    known = len(now().bugs)
    follow_to_the_newest(prober, now(), index, since)
    verdicts = prove_case(prober, written := now(), [index, *range(known, len(written.bugs))])
    store(written, verdicts)
    return verdicts[index].status in _SHOWN


def _is_vague_crash(symptom: Symptom) -> bool:
    has_a_place = symptom.library or not re.fullmatch(r"(SIG\w+)?", symptom.message or "")
    return symptom.kind == "crash" and not (symptom.stage and has_a_place)


def _place_crashes(prober: Prober, case: Case, index: int) -> None:
    """A signal alone fits any crash. Add the stage, message and library that both ends of the range show."""
    bug, found = case.bugs[index], dict[int, list[Symptom]]()
    if not any(map(_is_vague_crash, bug.symptoms)):
        return
    ends = dict.fromkeys(filter(None, [bug.introduced, red_release(case, bug, newest=True)]))
    trials = [seen.trial for end in ends if (seen := prober.probe(case, bug, end)).trial]
    for place, old in enumerate(bug.symptoms):
        alone = replace(bug, symptoms=(old,))
        own = [symptom_of(each) for trial in trials for each in trial.failures if shows(case, alone, each)]
        placed = (replace(each, call=old.call, message=old.message or each.message) for each in own)
        if _is_vague_crash(old) and own:
            found[place] = list(dict.fromkeys(placed))
    edit.set_symptoms(case, index, found)


def _statuses(case: Case) -> list[str]:
    try:
        return proofs.statuses(golden.with_golden(case))
    except proofs.NewerProof:
        raise
    except HarnessError:
        return ["stale"] * len(case.bugs)


def _store_report(executor: Executor, case: Case, renew: bool) -> None:
    """For an unreported bug that is still there: a report that is ready to file."""
    path, bug, say = Path(f"{case.location.fixture_stem}.report.md"), case.bugs[0], executor.console.say
    is_due = "unreported" in case.tags and NOT_A_BUG not in case.tags and not bug.fixed
    if not is_due or (path.exists() and not renew) or _statuses(case)[0] not in _SHOWN:
        return
    failing = _on_the_newest_red_release(executor, golden.ready(case), bug, case.target(bug.target))
    try:
        guilty: Blame | None = blame(failing)
    except HarnessError:  # the report then names no cause
        guilty = None
    script, report, said = script_and_report(failing, case, guilty)
    say(said)
    if script:
        write_atomically(path, report)
        say(f"wrote {path}, a report to file upstream")


def _on_the_newest_red_release(executor: Executor, case: Case, bug: Bug, target: Target) -> FailingTarget:
    pins = executor.settings.pins.beside(bug, target, red_release(case, bug, newest=True))
    return find_failing(executor, case, [target], pins)


def _summed_up(executor: Executor, case: Case, wants_proofs: bool) -> TriageReport:
    """What `repro check` and `repro run` make of the case as it now is."""
    console, statuses = executor.console, _statuses(case)
    left = [f"{case.path}:{line}: {message}" for _, line, message in findings(case, strict=False, of_proofs=False)]
    for bug, state in zip(case.bugs, statuses, strict=True):
        if wants_proofs and state not in _SHOWN:
            left.append(f"{case.path}:{bug.line}: this bug is not proven")
        answers = [each.got for each in bug.symptoms if each.got and each.kind in ANSWER_KINDS]
        if any(got.varies for got in answers) and not re.search("varies|vary", case.notes):
            left.append(f"{case.path}:{bug.line}: say in `notes` why this answer varies")
    for where in [executor, *[executor.unpinned()] * bool(executor.settings.pins.asked)]:
        left += _failing_outcomes(where, case)
    proof = weakest(statuses) if weakest(statuses) in _SHOWN else "unproven" if wants_proofs else None
    if left:
        console.say_under(f"unfinished {case.path}", "failed", "\n".join(left))
    elif proof:
        console.say(f"finished  {case.path}: {proof}", "passed")
    else:
        console.say(f"it has no proof yet; for that: {commands.on_case('triage', case.path, case, executor.settings)}")
    keys: dict[str, Any] = case.bugs[0].range | {"case": str(case.path), "status": proof}
    return TriageReport(**keys, writer=_refuse_to_write, exit_status=status.FAILED if left else status.OK)


def _failing_outcomes(executor: Executor, case: Case) -> Iterator[str]:
    """Those with which `repro run` would fail."""
    for target in case.targets:
        if (result := run_target(executor, case, target, Selection())).fails:
            cause = result.note or (result.failure or {}).get("message", "")
            which = "" if executor.settings.pins.asked else "the installed "
            yield f"{case.path}: on {which}{target.label} the outcome is {result.outcome}: {cause}"


def _refuse_to_write(folder: Path, _: bool) -> list[Path]:
    raise UsageError(f"the case was finished where it lies, so there is nothing to write to {shlex.quote(str(folder))}")
