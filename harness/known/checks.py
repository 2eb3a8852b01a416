"""The runs that tell a failure from a known bug. `identify` says what each rules out."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from harness.case.types import Case, Step
from harness.errors import HarnessError
from harness.execute import oracles
from harness.execute.trials import run_trial
from harness.judge.compare import limits_for
from harness.judge.outcomes import Trial, is_red
from harness.judge.releases import release
from harness.known.bugs import Known
from harness.known.operators import FUNCTION
from harness.known.patterns import Match
from harness.known.variations import unvaried, variations, with_output_types
from harness.models.kinds import kind_of
from harness.models.onnx.editor import Editor
from harness.models.onnx.graph import OnnxGraph, exposing_everything
from harness.releases.prove import release_before
from harness.shrink.blame import first_cure
from harness.shrink.failing import FailingTarget, as_failing
from harness.shrink.parts import is_right

OTHER_NODES = "it needs other nodes"


class Differs(Exception):
    """It is not that bug, for this reason."""


def failing_here(part: FailingTarget, known: Known) -> FailingTarget:
    """The known case, on the part's release. It gets the part's options too, unless those fit only the part."""
    for target in (part.target, known.target):
        trial = run_trial(part.executor, known.ready, target, part.pins)
        if trial.passed:
            break
        if is_red(trial, known.ready, known.bug):
            own = as_failing(part.executor, known.ready, target, part.pins, trial)
            if known.pattern and len(part.case.calls) == 1 and not own.with_one_call(own.call_index):
                raise Differs("it needs several calls")
            return own
    raise Differs("its case does not show it on this release, with these options")


def check_missing_nodes(
    part: FailingTarget, own: FailingTarget, known: Known, match: Match, keeps_neighbours: bool
) -> None:
    """The case must fail without the operators that the part lacks.

    Those may only magnify a tiny error, as a Log does. The part then has a small `atol`, which the case gets too.
    """
    whole, kept, atol = _with_true_values(own), {operator.tops[0] for operator in match.pairs}, _atol_of(part)
    if keeps_neighbours:
        edges = {edge for operator in match.pairs for edge in (*operator.uses, *operator.makes)}
        near = [each for each in known.operators.all if edges.intersection((*each.uses, *each.makes))]
        kept |= {each.tops[0] for each in near if each not in known.pattern or each.type == "Relu"}
    cut = whole.part(whole.graph.closed(kept))
    if cut and atol is not None and cut.tolerance.atol is None:
        cut = replace(cut, tolerance=replace(cut.tolerance, atol=atol))
    if not (cut and any(map(known.fits, own.run(cut).failures))):
        raise Differs(OTHER_NODES)


def root_of(part: FailingTarget, own: FailingTarget, match: Match) -> FailingTarget:
    """The case's matched nodes alone, which must fail as the part does. The rest of the case must be right."""
    whole, kept = _with_true_values(own), {operator.tops[0] for operator in match.pairs}
    cut, rest = (whole.part(whole.graph.closed(each)) for each in (kept, set(range(len(whole.graph.nodes))) - kept))
    if not (cut and rest and (trial := own.run_past_rounding(cut)).failure and trial.failure.kind == part.failure.kind):
        raise Differs(OTHER_NODES)
    if not is_right(own.run_past_rounding(rest)):
        raise Differs("its other nodes fail too")
    return as_failing(own.executor, cut, own.target, own.pins, trial)


def _with_true_values(own: FailingTarget) -> OnnxGraph:
    one_call = replace(own.case, calls=(own.case.calls[own.call_index],), example=0)
    run = next(oracles.ask_again(own.executor, exposing_everything(one_call), _trusted(own, own.case)), None)
    if not (run and run.outputs[0]):
        raise Differs(OTHER_NODES)
    return OnnxGraph(one_call, run.outputs[0])


def _atol_of(part: FailingTarget) -> float | None:
    golden = part.failure.golden.get(part.failure.outputs[0]) if part.failure.kind == "value" else None
    is_float = isinstance(golden, np.ndarray) and golden.dtype.kind == "f"
    return limits_for(golden, part.case.tolerance.on(part.target))[1] if is_float else None


def _trusted(failing: FailingTarget, case: Case) -> Iterator[Step]:
    """The oracles that are right about the case, each asked only when it is needed."""
    if any(call.raises for call in case.calls):
        return iter(kind_of(case.model).oracles)
    return oracles.giving_the_golden(failing.executor, case)


def check_oracles(part: FailingTarget, case: Case) -> None:
    """An oracle that agrees with the target must be wrong about the known case too, or the part's golden is wrong."""
    siding = list(oracles.giving_the_wrong_answer(part.executor, part.case, part.failure, kind_of(case.model).oracles))
    if siding and any(step in siding for step in _trusted(part, case)):
        raise Differs("an oracle that is right about its case gives the same answer as the target")


def _with_golden(own: FailingTarget, varied: Case, trusted: list[Step]) -> Case | None:
    """None if the change made the model invalid."""
    run = next(oracles.ask_again(own.executor, varied, reversed(trusted)), None)
    return with_output_types(oracles.with_answer(varied, run)) if run else None


def with_siblings(own: FailingTarget, match: Match) -> FailingTarget:
    """The known case, which must still fail with the part's operators in the place of their siblings."""
    editor = Editor(own.case, own.call_index)
    nodes = [(editor.graph.node[each.tops[0]], found) for each, found in match.pairs.items()]
    renamed = [(node, found) for node, found in nodes if node.op_type != found.type and found.type != FUNCTION]
    if not renamed:
        return own
    for node, found in renamed:
        node.op_type = found.type
        editor.set_opset(max(editor.opset, found.version or 0))
    case = _with_golden(own, editor.as_case(), list(_trusted(own, own.case)))
    if not (case and own.shows(own.run(case))):
        raise Differs("it needs another operator")
    return replace(own, case=case)


def check_traits(own: FailingTarget, match: Match, keeps_types: bool = False) -> list[Case]:
    """The case must not pass with any one trait of the other graph. Returns the changed cases that still fail."""
    changed, failing = list(variations(own.case, match, keeps_types)), []
    trusted = list(_trusted(own, own.case)) if changed else []
    for lost, *ways in changed:
        cases = filter(None, (_with_golden(own, each, trusted) for each in ways))
        has_passed = False
        for case in cases:
            if own.shows(trial := own.run(case)):
                failing.append(case)
            if not (has_passed := trial.passed):
                break
        if has_passed:
            control = None if keeps_types else _with_golden(own, unvaried(own.case), trusted)
            if control and own.run(control).passed:  # the bug needs a declared shape or type
                return check_traits(own, match, keeps_types=True)
            raise Differs(f"it needs {lost}")
    return failing


def same_cure(part: FailingTarget, own: FailingTarget, varied: list[Case]) -> str:
    """Turning off passes must fix both or neither. In the opset of one of `varied`, another pass may be at fault."""
    if own.target != part.target or own.failure.kind == "timeout":
        return ""
    try:
        known = first_cure(own)
        if known and not _fails_alike(part, part.run(target=known.target)):
            return f"the same pass at fault, {known.left_out}"
        found = first_cure(part)
    except HarnessError:
        return ""
    if known and found and found.passes and any(own.run(case, found.target).passed for case in [own.case, *varied]):
        return f"the same pass at fault, {found.left_out}"
    if known:
        raise Differs(f"it goes away without {known.left_out}, and this failure does not")
    if found and own.shows(own.run(target=found.target)):
        raise Differs(f"this failure goes away without {found.left_out}, and it does not")
    return ""


def same_fix(part: FailingTarget, known: Known) -> str:
    if not (bug := known.bug).fixed:
        return ""
    if _fails_alike(part, trial := _run_on(part, known, bug.fixed)):
        raise Differs(f"{bug.package} {bug.fixed} fixes it, and not this failure")
    if reason := passes_with_the_bug(part, known):
        raise Differs(reason)
    return f"the same fix, in {bug.fixed}" if trial.passed else ""


def same_start(part: FailingTarget, known: Known) -> str:
    """For an open bug. Many bugs come with their operator, so the release before must run the part, and be right."""
    bug = known.bug
    if not part.failure.outputs and not any(map(known.is_worded_like, part.trial.failures)):
        return ""  # a new rewrite may bring several bugs, so an error must have its words too
    try:
        before = release_before(known.case, bug, bug.introduced) if bug.introduced and not bug.fixed else None
    except HarnessError:
        return ""
    if not (before and bug.introduced and _run_on(part, known, before).passed):
        return ""
    return f"the same first release, {bug.introduced}" if part.shows(_run_on(part, known, bug.introduced)) else ""


def passes_with_the_bug(failing: FailingTarget, known: Known) -> str | None:
    """A reason, if the failure is gone on a later release that still has the bug."""
    last, version = known.last_failing, failing.trial.versions.get(known.bug.package)
    is_later = known.bug.fixed and last and version and release(version) < release(last)
    is_gone = last and is_later and _run_on(failing, known, last).passed
    return f"{known.bug.package} {last} still has it, and not this failure" if is_gone else None


def _run_on(failing: FailingTarget, known: Known, version: str) -> Trial:
    pins = failing.pins.beside(known.bug, failing.target, version)
    return run_trial(failing.executor, failing.case, failing.target, pins)


def _fails_alike(part: FailingTarget, trial: Trial) -> bool:
    """If the wrong answer has changed, one bug may have gone and left a second."""
    failure = part.failure_in(trial)
    return failure is not None and oracles.is_wrong_answer(failure.answer, part.case, part.failure)
