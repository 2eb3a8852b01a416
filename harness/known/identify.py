"""Which known bug a small failing ONNX graph is, if any. Structure proposes, and runs decide."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from harness.case.types import Call, Case, Step
from harness.errors import HarnessError
from harness.execute import oracles
from harness.execute.trials import run_trial
from harness.judge.answers import is_same
from harness.judge.outcomes import Trial, is_red
from harness.known.bugs import Known
from harness.known.operators import Operators, operators_of
from harness.known.patterns import Match, overlap
from harness.known.variations import variations, with_output_types
from harness.models.kinds import kind_of
from harness.models.onnx.graph import OnnxGraph, exposing_everything
from harness.shrink.blame import first_cure
from harness.shrink.failing import FailingTarget, as_failing

_MOST_CANDIDATES = 8
_MOST_MISSING = 2  # a case that is cut by more may fail for a reason of its own


@dataclass(frozen=True)
class Identity:
    known: Known | None = None
    nodes: list[str] = field(default_factory=list)
    evidence: tuple[str, ...] = ()
    """What speaks for it, beyond its operators and the kind of its symptom."""
    ruled_out: dict[Known, str] = field(default_factory=dict)
    """The look-alikes that were tried first, each with the reason."""
    wider: Match | None = None
    """The bug's place in the model, where that is more than the part."""


class _Differs(Exception):
    """It is not that bug, for this reason."""


def identify(
    part: FailingTarget, bugs: Sequence[Known], installs: bool = True, places: Mapping[Known, list[Match]] | None = None
) -> Identity:
    """`part` has one call, and no node that its failure does without. `bugs` are those that its release may have.

    `installs`: a candidate's fixing release is installed aside, to see whether it fixes the part too.
    `places`: where each bug's pattern is in the model that the part was cut from. It may reach beyond the part.
    """
    operators, ruled_out, candidates = operators_of(part.case, only_taken=bool(part.failure.outputs)), {}, []
    for known in bugs:
        if any(map(known.fits, part.trial.failures)) and (match := overlap(known.pattern, operators)):
            around = (each for each in (places or {}).get(known, ()) if set(match.nodes) < set(each.nodes))
            candidates.append((known, match, next(around, match)))
    candidates.sort(key=lambda each: _rank(part, operators, *each), reverse=True)
    for known, match, place in candidates[:_MOST_CANDIDATES]:
        try:
            evidence = _evidence(part, operators, known, match, place, installs)
        except _Differs as reason:
            if len(place.pairs) == len(known.pattern) and 2 * len(match.nodes) >= len(operators.names):
                ruled_out[known] = str(reason)
        else:
            return Identity(known, place.nodes, evidence, ruled_out, None if place is match else place)
    return Identity(ruled_out=ruled_out)


def _rank(part: FailingTarget, operators: Operators, known: Known, match: Match, place: Match) -> tuple[bool, float]:
    """By how much of each graph is in the other, and how alike. A bystander on one side excuses one on the other."""
    stand_ins = len(known.operators.all) - len(known.pattern)
    covered = min(len(match.nodes) + stand_ins, len(operators.all)) / len(operators.all)
    # A case may have nodes that its bug does without, so one that is missing weighs little.
    likeness = place.likeness / (len(place.pairs) / len(known.pattern)) ** 0.75
    return any(map(known.is_quoted_in, part.trial.failures)), likeness * covered


def _evidence(
    part: FailingTarget, operators: Operators, known: Known, match: Match, place: Match, installs: bool
) -> tuple[str, ...]:
    is_quoted = any(map(known.is_quoted_in, part.trial.failures))
    if len(known.pattern) - len(place.pairs) > _MOST_MISSING and not is_quoted:
        raise _Differs("it needs other nodes")
    own = _red_here(part, known)
    others = len(operators.all) - len(match.nodes)
    spare = len(known.operators.all) - len(match.pairs)
    if len(match.pairs) < len(known.pattern) and not is_quoted:
        _hold_to_missing_nodes(own, known, match, keeps_bystanders=others > 0)
    if part.failure.outputs:
        _hold_to_oracles(part, own.case)
    varied = [] if is_quoted else _hold_to_traits(own, place)
    found = [
        "the same message" if is_quoted else "",
        _same_cure(part, own, varied),
        installs and _same_fix(part, known),
    ]
    if others > spare and not any(found):
        raise _Differs("the failure needs nodes that the case does without")
    return tuple(each for each in found if each)


def _red_here(part: FailingTarget, known: Known) -> FailingTarget:
    """With the part's options, unless they fit only the part."""
    for target in (part.target, known.target):
        trial = run_trial(part.executor, known.ready, target, part.pins)
        if trial.passed:
            break
        if is_red(trial, known.ready, known.bug):
            return as_failing(part.executor, known.ready, target, part.pins, trial)
    raise _Differs("its case does not show it on this release, with these options")


def _hold_to_missing_nodes(own: FailingTarget, known: Known, match: Match, keeps_bystanders: bool) -> None:
    """The case must fail without the operators that the part lacks."""
    one_call = replace(own.case, calls=(own.case.calls[own.call_index],), example=0)
    answers = (oracles.ask(own.executor, exposing_everything(one_call), step) for step in _trusted(own, own.case))
    values = next((answer.outputs[0] for answer in answers if answer.refusal is None), None)
    kept = {operator.tops[0] for operator in match.pairs}
    if keeps_bystanders:
        edges = {edge for operator in match.pairs for edge in (*operator.uses, *operator.makes)}
        near = [each for each in known.operators.all if edges.intersection((*each.uses, *each.makes))]
        kept |= {each.tops[0] for each in near if each not in known.pattern or each.type == "Relu"}
    whole = OnnxGraph(one_call, values) if values else None
    cut = whole and whole.part(whole.graph.closed(kept))
    if not (cut and any(map(known.fits, own.run(cut).failures))):
        raise _Differs("it needs other nodes")


def _trusted(own: FailingTarget, case: Case) -> list[Step]:
    """The oracles that are right about a known case."""
    if any(call.raises for call in case.calls):
        return list(kind_of(case.model).oracles)
    asked = replace(case, calls=tuple(Call(call.inputs) for call in case.calls))
    right = oracles.OracleRun("the case", outputs=[call.expect for call in case.calls])
    answers = [(step, oracles.ask(own.executor, asked, step)) for step in kind_of(case.model).oracles]
    return [step for step, each in answers if each.refusal is None and not oracles.disagreement(case, right, each)]


def _hold_to_oracles(part: FailingTarget, case: Case) -> None:
    """An oracle that sides with the target must be wrong about the known case too, or the golden is what is wrong."""
    if (siding := sides_with_target(part, kind_of(case.model).oracles)) and any(
        step in siding for step in _trusted(part, case)
    ):
        raise _Differs("an oracle that is right about its case gives the same answer as the target")


def sides_with_target(part: FailingTarget, steps: Sequence[Step]) -> list[Step]:
    """Those of the oracles that give the answer for which the part fails."""
    asked, failure = replace(part.case, calls=(Call(part.case.calls[0].inputs),)), part.failure
    answers = [(step, oracles.ask(part.executor, asked, step)) for step in steps]
    return [
        step for step, each in answers if each.refusal is None and _gives(each.outputs[0] or {}, part, failure.outputs)
    ]


def _gives(answer: dict[str, object], part: FailingTarget, names: Sequence[str]) -> bool:
    wrong, right, tolerance = part.failure.answer, part.failure.golden, part.case.tolerance
    return all(n in answer and n in wrong and is_same(wrong[n], answer[n], right.get(n), tolerance) for n in names)


def _hold_to_traits(own: FailingTarget, match: Match) -> list[Case]:
    """The case must still fail when it is given the part's traits, one by one. Returns those variations."""
    trusted, failing = None, []
    for lost, varied in variations(own.case, match):
        trusted = _trusted(own, own.case) if trusted is None else trusted
        answers = (oracles.ask(own.executor, varied, step) for step in reversed(trusted))
        if answer := next((each for each in answers if each.refusal is None), None):
            judged = with_output_types(oracles.with_answer(varied, answer))
            if (trial := own.run(judged)).passed:
                raise _Differs(f"it needs {lost}")
            failing += [judged] * own.shows(trial)
    return failing


def _same_cure(part: FailingTarget, own: FailingTarget, varied: list[Case]) -> str:
    """Leaving out passes must cure both or neither. In the opset of one of `varied`, another pass may act."""
    if own.target != part.target or own.failure.kind == "timeout":
        return ""
    try:
        known = first_cure(own)
        if known and not _fails_alike(part, part.run(target=known.target)):
            return f"the same guilty pass, {known.left_out}"
        found = first_cure(part)
    except HarnessError:
        return ""
    if known and found and found.passes and any(own.run(case, found.target).passed for case in [own.case, *varied]):
        return f"the same guilty pass, {found.left_out}"
    if known:
        raise _Differs(f"it goes away without {known.left_out}, and this does not")
    if found and own.shows(own.run(target=found.target)):
        raise _Differs(f"no pass is guilty of it, and this goes away without {found.left_out}")
    return ""


def _same_fix(part: FailingTarget, known: Known) -> str:
    bug = known.bug
    if not bug.fixed:
        return ""
    trial = run_trial(part.executor, part.case, part.target, part.pins.beside(bug, part.target, bug.fixed))
    if _fails_alike(part, trial):
        raise _Differs(f"{bug.package} {bug.fixed} fixes it, and not this")
    return f"the same fix, in {bug.fixed}" if trial.passed else ""


def _fails_alike(part: FailingTarget, trial: Trial) -> bool:
    """With another wrong answer, one bug may have gone and left a second."""
    failure = part.failure_in(trial)
    return failure is not None and _gives(failure.answer, part, part.failure.outputs)
