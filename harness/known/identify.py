"""Is this failure a known bug? The audit and the hunt both ask here.

The failure is a *part*: a small model with one call, and no node that it can fail without. A known bug is a candidate
if it has the part's symptom and some of its operators. The candidates are tried by running both models, the most alike
first, and the first that no check rules out is the answer.

| check | rules out a bug if |
|---|---|
| `_failing_here` | Its case does not fail on this release, with the part's options and in one call. |
| `_check_missing_nodes` | Its case needs nodes that the part lacks. |
| `_check_oracles` | An oracle that is right about its case gives the target's answer for the part. |
| `_check_traits` | Its case passes once it is given one of the part's attributes, dtypes, constants, its exponent, |
| | operand order or opset, or loses a special value (a NaN, a zero, ...) that the part lacks. |
| `_same_cure` | Turning off optimization passes fixes only one of the two. |
| `_same_fix` | The part fails as before on the bug's fixing release, or passes on the release before that one. |
| `_evidence` | The part needs more nodes than the case, and the two share no message, pass or fix. |

Missing nodes and traits are not checked if both have the same error message. An open bug in a kernel has no message,
pass or fix to share, so an unknown bug with the same operator and traits is taken for it. Python has no graph to
match or change, so it gets only the checks that need none.

One bug can also show as another symptom, through a sibling operator, or with its nodes joined in another way. Such
*distant* candidates come last, and have more to prove. The two graphs must have the same kinds of operator and operand
(`_has_nothing_else`), and the case must fail with the part's operators in place of their siblings (`_with_siblings`).

Last, a real model may meet a bug through other nodes than its case has, and then fail in quite another way. Such a
*remote* candidate needs its message or each of its telling operators, and the same fix (`_remote_evidence`). It is
named only if no other is as good.
"""

import contextlib
import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from harness.case.types import ANSWER_KINDS, Case, Step
from harness.errors import HarnessError
from harness.execute import oracles
from harness.execute.trials import run_trial
from harness.judge.compare import limits_for
from harness.judge.outcomes import Trial, is_red
from harness.judge.releases import release
from harness.known.bugs import Known
from harness.known.likeness import EMPTY, has_like_operands, other_switches
from harness.known.operators import FUNCTION, Operator, Operators, families_of, family, operators_of
from harness.known.patterns import Match, matches, overlap, overlap_of_siblings
from harness.known.variations import variations, with_output_types
from harness.models.kinds import kind_of
from harness.models.onnx.editor import Editor
from harness.models.onnx.graph import OnnxGraph, exposing_everything
from harness.shrink.blame import first_cure
from harness.shrink.failing import FailingTarget, as_failing

_MOST_CANDIDATES = 8
_PLAIN = ("Add", "Mul", "Relu", "Neg", "Abs", "Reshape", "Shape", "Expand")
_OTHER_NODES = "it needs other nodes"
_MOST_MISSING = 2  # a case that loses more nodes may fail for a reason of its own


@dataclass(frozen=True)
class Identity:
    known: Known | None = None
    nodes: list[str] = field(default_factory=list)
    evidence: tuple[str, ...] = ()
    """Which of message, pass and fix the two share."""
    ruled_out: dict[Known, str] = field(default_factory=dict)
    """The look-alikes that were tried first, each with the reason."""
    wider: Match | None = None
    """The bug's place in the model, where that is more than the part."""


@dataclass(frozen=True)
class _Candidate:
    known: Known
    match: Match
    """In the part."""
    place: Match
    """In the model that the part was cut from."""
    is_distant: bool = False


class _Differs(Exception):
    """It is not that bug, for this reason."""


def identify(
    part: FailingTarget, bugs: Sequence[Known], installs: bool = True, places: Mapping[Known, list[Match]] | None = None
) -> Identity:
    """`bugs` are those that the part's release may have.

    `installs`: a candidate's fixing release is installed aside, to see whether it fixes the part too.
    `places`: where each bug's pattern is in the model that the part was cut from. It may reach beyond the part.
    """
    is_code, ruled_out, tried = kind_of(part.case.model).is_code, {}, set()
    operators = Operators([]) if is_code else operators_of(part.case, only_taken=bool(part.failure.outputs))
    found = [*_python_candidates(part, bugs)] if is_code else _graph_candidates(part, operators, bugs, places or {})
    for each in found:
        try:
            evidence = _evidence(part, operators, each, installs)
        except _Differs as reason:
            if not (each.is_distant or str(reason) == _OTHER_NODES):
                tried.add(each.known)
            is_close = each.match.pairs and not each.is_distant and 2 * len(each.match.nodes) >= len(operators.names)
            if is_close and len(each.place.pairs) == len(each.known.pattern):
                ruled_out[each.known] = str(reason)
        else:
            wider = None if each.place is each.match else each.place
            return Identity(each.known, each.place.nodes, evidence, ruled_out, wider)
    remote = [] if is_code else _remote_candidates(part, operators, [each for each in bugs if each not in tried])
    for _, equals in itertools.groupby(remote, key=lambda each: each[0]):
        proven = [(each, said) for _, each in equals if (said := _remote_evidence(part, operators, each, installs))]
        if len({each.known.case.sources or each.known for each, _ in proven}) == 1:
            return Identity(proven[0][0].known, proven[0][0].match.nodes, proven[0][1], ruled_out)
        if proven:
            break
    return Identity(ruled_out=ruled_out)


def identify_whole(failing: FailingTarget, bugs: Sequence[Known], installs: bool) -> Identity:
    """For an ONNX model that fails only after an earlier call, and so is not cut into parts.

    The bug's case must have several calls too, all its nodes in the model, and the same message, pass or fix.
    """
    operators, found = operators_of(failing.case), []
    for known in (each for each in bugs if len(each.case.calls) > 1 and _has_symptom(failing, each)):
        for match in matches(known.pattern, operators)[:1]:
            with contextlib.suppress(_Differs):
                if evidence := _evidence(failing, operators, _Candidate(known, match, match), installs):
                    found.append(Identity(known, match.nodes, evidence))
    return found[0] if len(found) == 1 else Identity()


def _has_symptom(part: FailingTarget, known: Known) -> bool:
    return any(map(known.fits, part.trial.failures))


def _has_message(part: FailingTarget, known: Known) -> bool:
    return any(map(known.is_quoted_in, part.trial.failures))


def _python_candidates(part: FailingTarget, bugs: Sequence[Known]) -> Iterator[_Candidate]:
    """Python has no graph to match, so the two must share their message, their source or all their operators."""
    families, source = families_of(part.case), part.case.model.text
    for known in bugs:
        is_alike = known.families == families if families else source and source == known.case.model.text
        if _has_message(part, known) or (is_alike and _has_symptom(part, known)):
            yield _Candidate(known, Match({}, 0), Match({}, 0))


def _graph_candidates(
    part: FailingTarget, operators: Operators, bugs: Sequence[Known], places: Mapping[Known, list[Match]]
) -> list[_Candidate]:
    def rank(each: _Candidate) -> tuple[bool, float]:
        """By how much of each graph is in the other, and how alike. A spare node in one excuses one in the other."""
        pattern, spare = each.known.pattern, len(each.known.operators.all) - len(each.known.pattern)
        covered = min(len(each.match.nodes) + spare, len(operators.all)) / len(operators.all)
        # A case may have nodes that its bug does not need, so a missing node weighs little.
        likeness = each.place.likeness / (len(each.place.pairs) / len(pattern)) ** 0.75
        return _has_message(part, each.known), likeness * covered * (0.8 if "variant" in each.known.case.tags else 1)

    close, distant = [], []
    for known in (each for each in bugs if part.failure.step in each.target.names):
        match = overlap(known.pattern, operators) if _has_symptom(part, known) else None
        if match:
            around = (each for each in places.get(known, ()) if set(match.nodes) < set(each.nodes))
            close.append(_Candidate(known, match, next(around, match)))
        is_whole = match and len(match.pairs) == len(known.pattern)
        # A wrong answer can end in an error further on, but an error never ends in a wrong answer.
        is_hopeless = known.hangs or (known.messages and part.failure.outputs)
        match = None if is_whole or is_hopeless else overlap_of_siblings(known.pattern, operators)
        if match and _has_nothing_else(known, match, operators):
            distant.append(_Candidate(known, match, match, is_distant=True))
    return [each for group in (close, distant) for each in sorted(group, key=rank, reverse=True)[:_MOST_CANDIDATES]]


def _remote_candidates(
    part: FailingTarget, operators: Operators, bugs: Sequence[Known]
) -> list[tuple[tuple[int, ...], _Candidate]]:
    """Each with how much it has in common with the part, the most first."""
    found: list[tuple[tuple[int, ...], _Candidate]] = []
    families = {family(each.type) for each in operators.all}
    for known in (each for each in bugs if part.failure.step in each.target.names and not each.hangs):
        telling, kinds = _telling(known) or known.pattern, {_group(each.kind) for each in known.bug.symptoms}
        match = overlap(known.pattern, operators) or Match({}, 0)
        is_there = all(family(each.type) in families for each in telling)
        is_worded = any(map(known.is_worded_like, part.trial.failures))
        is_same_kind = _group(part.failure.kind) in kinds
        only_raises = part.failure.outputs and kinds <= {"error", "crash"}
        is_met = any(each in match.pairs for each in telling) and not (only_raises or _differs_too_much(known, match))
        if (is_there and (is_worded or is_met)) or (known.messages and _has_symptom(part, known)):
            rank = is_worded, is_there, not match.differences, is_same_kind, len(match.pairs)
            found.append((rank, _Candidate(known, match, match)))
    return sorted(found, key=lambda each: each[0], reverse=True)[:_MOST_CANDIDATES]


def _differs_too_much(known: Known, match: Match) -> bool:
    """Other traits are tried only where all the case's nodes are there. `_check_traits` cannot fill an empty tensor."""
    return EMPTY in match.differences or (bool(match.differences) and len(match.pairs) < len(known.pattern))


def _telling(known: Known) -> list[Operator]:
    """A case often has an Add or a Reshape only to make or to use a value. Between two other operators it counts."""
    plain = [each for each in known.pattern if each.type in _PLAIN]
    made, used = (
        {edge for o in known.pattern if o not in plain for edge in getattr(o, side)} for side in ("makes", "uses")
    )
    return [o for o in known.pattern if o not in plain or (made.intersection(o.uses) and used.intersection(o.makes))]


def _group(kind: str) -> str:
    """A wrong shape or dtype is a wrong value further on."""
    return "value" if kind in ANSWER_KINDS else kind


def _remote_evidence(part: FailingTarget, operators: Operators, each: _Candidate, installs: bool) -> tuple[str, ...]:
    """Empty if it is not that bug. An open bug has no fix, so there its nodes must be in the part, joined alike."""
    known, match = each.known, each.match
    is_whole = len(match.pairs) > 1 and all(operator in match.pairs for operator in _telling(known))
    # A wrong shape makes a model invalid, if the shape is declared.
    kinds = {_group(kind) for kind in (part.failure.kind, *(symptom.kind for symptom in known.bug.symptoms))}
    is_alike = is_whole and not match.differences and "value" in kinds and kinds <= {"value", "invalid-model"}
    message = "the same message" * (not _telling(known) and _has_message(part, known))  # any operator meets it
    try:
        fix = _same_fix(part, known) if installs else ""
        if not (fix or message or (is_alike and all(has_like_operands(*pair) for pair in match.pairs.items()))):
            return ()
        own = _failing_here(part, known)
        if part.failure.outputs:
            _check_oracles(part, own.case)
        cure = _same_cure(part, own, _check_traits(own, match))
    except _Differs:
        return ()
    is_same_graph = len(match.nodes) == len(operators.all)
    return tuple(filter(None, [message, cure, fix])) or ("the same nodes",) * is_same_graph


def _has_nothing_else(known: Known, match: Match, operators: Operators) -> bool:
    """Whether the part has no kind of operator or operand that the case lacks."""
    gemms = {name for gemm in operators.by_type["Gemm"] for name in gemm.names}
    others = [each for each in operators.all if each.names[0] not in match.nodes]
    families = {family("Gemm" if each.names[0] in gemms else each.type) for each in others}
    return families <= known.families and all(has_like_operands(*pair) for pair in match.pairs.items())


def _evidence(part: FailingTarget, operators: Operators, candidate: _Candidate, installs: bool) -> tuple[str, ...]:
    """Raises `_Differs` if a check rules the candidate out."""
    known, match, place = candidate.known, candidate.match, candidate.place
    has_message, varied = _has_message(part, known), []
    is_partial, others = len(match.pairs) < len(known.pattern), len(operators.all) - len(match.nodes)
    if len(known.pattern) - len(place.pairs) > _MOST_MISSING and not has_message:
        raise _Differs(_OTHER_NODES)
    if candidate.is_distant and not _has_symptom(part, known) and any(other_switches(*p) for p in match.pairs.items()):
        raise _Differs("it has another symptom and other attributes")
    own = _failing_here(part, known)
    if match.pairs and part.failure.outputs:
        _check_oracles(part, own.case)
    if match.pairs and not has_message:
        if is_partial and not candidate.is_distant:
            _check_missing_nodes(own, known, match, _atol_of(part), keeps_neighbours=others > 0)
        varied = _check_traits(_with_siblings(own, match), place)
    cure, fix = _same_cure(part, own, varied), _same_fix(part, known) if installs else ""
    if candidate.is_distant and not fix:
        # Another error message needs the same fix. Another kind of failure, or other wiring, needs the same pass.
        is_alike = own.failure.kind == part.failure.kind and not is_partial
        if (known.messages and not _has_symptom(part, known)) or not (cure or is_alike):
            raise _Differs("it has another symptom or other nodes, and too little in common")
    is_worded = known.messages and not is_partial and _has_symptom(part, known)
    message = "the same message" if has_message else "the same message, but for names and numbers" if is_worded else ""
    evidence = tuple(filter(None, [message, cure, fix]))
    if others > len(known.operators.all) - len(match.pairs) and not evidence:
        raise _Differs("the failure needs nodes that the case does not have")
    return evidence


def _failing_here(part: FailingTarget, known: Known) -> FailingTarget:
    """The known case, on the part's release. It gets the part's options too, unless those fit only the part."""
    for target in (part.target, known.target):
        trial = run_trial(part.executor, known.ready, target, part.pins)
        if trial.passed:
            break
        if is_red(trial, known.ready, known.bug):
            own = as_failing(part.executor, known.ready, target, part.pins, trial)
            if known.pattern and len(part.case.calls) == 1 and not own.with_one_call(own.call_index):
                raise _Differs("it needs several calls")
            return own
    raise _Differs("its case does not show it on this release, with these options")


def _check_missing_nodes(
    own: FailingTarget, known: Known, match: Match, atol: float | None, keeps_neighbours: bool
) -> None:
    """The case must fail without the operators that the part lacks.

    Those may only magnify a tiny error, as a Log does. The part then has a small `atol`, which the case gets too.
    """
    one_call = replace(own.case, calls=(own.case.calls[own.call_index],), example=0)
    run = next(oracles.ask_again(own.executor, exposing_everything(one_call), _trusted(own, own.case)), None)
    kept = {operator.tops[0] for operator in match.pairs}
    if keeps_neighbours:
        edges = {edge for operator in match.pairs for edge in (*operator.uses, *operator.makes)}
        near = [each for each in known.operators.all if edges.intersection((*each.uses, *each.makes))]
        kept |= {each.tops[0] for each in near if each not in known.pattern or each.type == "Relu"}
    whole = OnnxGraph(one_call, run.outputs[0]) if run and run.outputs[0] else None
    cut = whole and whole.part(whole.graph.closed(kept))
    if cut and atol is not None and cut.tolerance.atol is None:
        cut = replace(cut, tolerance=replace(cut.tolerance, atol=atol))
    if not (cut and any(map(known.fits, own.run(cut).failures))):
        raise _Differs(_OTHER_NODES)


def _atol_of(part: FailingTarget) -> float | None:
    golden = part.failure.golden.get(part.failure.outputs[0]) if part.failure.kind == "value" else None
    is_float = isinstance(golden, np.ndarray) and golden.dtype.kind == "f"
    return limits_for(golden, part.case.tolerance.on(part.target))[1] if is_float else None


def _trusted(failing: FailingTarget, case: Case) -> Iterator[Step]:
    """The oracles that are right about the case, each asked only when it is needed."""
    if any(call.raises for call in case.calls):
        return iter(kind_of(case.model).oracles)
    return oracles.giving_the_golden(failing.executor, case)


def _check_oracles(part: FailingTarget, case: Case) -> None:
    """An oracle that agrees with the target must be wrong about the known case too, or the part's golden is wrong."""
    siding = list(oracles.giving_the_wrong_answer(part.executor, part.case, part.failure, kind_of(case.model).oracles))
    if siding and any(step in siding for step in _trusted(part, case)):
        raise _Differs("an oracle that is right about its case gives the same answer as the target")


def _with_golden(own: FailingTarget, varied: Case, trusted: list[Step]) -> Case | None:
    """None if the change made the model invalid."""
    run = next(oracles.ask_again(own.executor, varied, reversed(trusted)), None)
    return with_output_types(oracles.with_answer(varied, run)) if run else None


def _with_siblings(own: FailingTarget, match: Match) -> FailingTarget:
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
        raise _Differs("it needs another operator")
    return replace(own, case=case)


def _check_traits(own: FailingTarget, match: Match) -> list[Case]:
    """The case must not pass with any one trait of the other graph. Returns the changed cases that still fail."""
    changed, failing = list(variations(own.case, match)), []
    trusted = list(_trusted(own, own.case)) if changed else []
    for lost, varied in changed:
        if case := _with_golden(own, varied, trusted):
            if (trial := own.run(case)).passed:
                raise _Differs(f"it needs {lost}")
            if own.shows(trial):
                failing.append(case)
    return failing


def _same_cure(part: FailingTarget, own: FailingTarget, varied: list[Case]) -> str:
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
        raise _Differs(f"it goes away without {known.left_out}, and this failure does not")
    if found and own.shows(own.run(target=found.target)):
        raise _Differs(f"this failure goes away without {found.left_out}, and it does not")
    return ""


def _same_fix(part: FailingTarget, known: Known) -> str:
    if not (bug := known.bug).fixed:
        return ""
    if _fails_alike(part, trial := _run_on(part, known, bug.fixed)):
        raise _Differs(f"{bug.package} {bug.fixed} fixes it, and not this failure")
    if reason := passes_with_the_bug(part, known):
        raise _Differs(reason)
    return f"the same fix, in {bug.fixed}" if trial.passed else ""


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
