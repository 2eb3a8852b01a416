"""Is this failure a known bug? The audit and the hunt both ask here.

The failure is a *part*: a small model with one call, and no node that it can fail without. A known bug is a candidate
if it has the part's symptom and some of its operators. The candidates are tried by running both models, the most alike
first, and the first that no check rules out is the answer.

| check | rules out a bug if |
|---|---|
| `failing_here` | Its case does not fail on this release, with the part's options and in one call. |
| `check_missing_nodes` | Its case needs nodes that the part lacks. |
| `check_oracles` | An oracle that is right about its case gives the target's answer for the part. |
| `check_traits` | Its case passes once it is given one of the part's attributes, dtypes, constants, its exponent, |
| | operand order or opset, or loses a special value (a NaN, a zero, ...) that the part lacks. |
| `same_cure` | Turning off optimization passes fixes only one of the two. |
| `same_fix` | The part fails as before on the bug's fixing release, or passes on the release before that one. |
| `_evidence` | The part needs more nodes than the case, and the two share no message, pass or fix. |

Missing nodes and traits are not checked if both have the same error message. An open bug in a kernel has no message,
pass or fix to share, so an unknown bug with the same operator and traits is taken for it. Python has no graph to
match or change, so it gets only the checks that need none.

One bug can also show as another symptom, through a sibling operator, or with its nodes joined in another way. Such
*distant* candidates come last, and have more to prove. The two graphs must have the same kinds of operator and operand
(`_has_nothing_else`), and the case must fail with the part's operators in place of their siblings (`with_siblings`).

A real model may meet a bug through other nodes than its case has, and then fail in quite another way. Such a
*remote* candidate needs its message or each of its telling operators, and the same fix or, if it is open, the same
first release (`_remote_evidence`). It is named only if no other is as good. So is a bug whose case goes on from the
part's wrong answer to fail in a later node (`_rooted`). The checks are in `checks`.
"""

import contextlib
import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from harness.case.types import ANSWER_KINDS
from harness.known.bugs import Known
from harness.known.checks import (
    OTHER_NODES,
    Differs,
    check_missing_nodes,
    check_oracles,
    check_traits,
    failing_here,
    root_of,
    same_cure,
    same_fix,
    same_start,
    with_siblings,
)
from harness.known.likeness import EMPTY, has_like_operands, other_switches
from harness.known.operators import Operator, Operators, families_of, family, operators_of
from harness.known.patterns import Match, matches, overlap, overlap_of_siblings, pattern_of
from harness.models.kinds import kind_of
from harness.shrink.failing import FailingTarget

_MOST_CANDIDATES = 8
_ARITHMETIC = ("Add", "Mul", "Relu", "Neg", "Abs")
_PLAIN = (*_ARITHMETIC, "Reshape", "Shape", "Expand")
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
        except Differs as reason:
            if not (each.is_distant or str(reason) == OTHER_NODES):
                tried.add(each.known)
            is_close = each.match.pairs and not each.is_distant and 2 * len(each.match.nodes) >= len(operators.names)
            if is_close and len(each.place.pairs) == len(each.known.pattern):
                ruled_out[each.known] = str(reason)
        else:
            wider = None if each.place is each.match else each.place
            return Identity(each.known, each.place.nodes, evidence, ruled_out, wider)
    rest = [each for each in bugs if each not in tried and part.failure.step in each.target.names and not each.hangs]
    return replace(
        Identity() if is_code else _through_other_nodes(part, operators, rest, installs), ruled_out=ruled_out
    )


def _through_other_nodes(part: FailingTarget, operators: Operators, bugs: Sequence[Known], installs: bool) -> Identity:
    overlaps = {known: overlap(known.pattern, operators) or Match({}, 0) for known in bugs}
    for _, equals in itertools.groupby(_remote_candidates(part, operators, overlaps), key=lambda each: each[0]):
        proven = [(each, said) for _, each in equals if (said := _remote_evidence(part, operators, each, installs))]
        if len({each.known.case.sources or each.known for each, _ in proven}) == 1:
            return Identity(proven[0][0].known, proven[0][0].match.nodes, proven[0][1])
        if proven:
            return Identity()
    rooted = list(_rooted(part, operators, overlaps, installs)) if part.failure.outputs else []
    return rooted[0] if len(rooted) == 1 else Identity()


def _rooted(
    part: FailingTarget, operators: Operators, overlaps: Mapping[Known, Match], installs: bool
) -> Iterator[Identity]:
    """The bugs whose case holds all of the part, and fails only because those nodes give a wrong answer."""
    holding = [
        (known, match)
        for known, match in overlaps.items()
        if len(match.nodes) == len(operators.all) and 0 < len(match.pairs) < len(known.pattern)
    ]
    holding.sort(key=lambda each: -each[1].likeness * len(each[0].pattern))
    for known, match in holding[:_MOST_CANDIDATES]:
        with contextlib.suppress(Differs):
            root = root_of(part, failing_here(part, known), match)
            check_oracles(part, root.case)
            varied = check_traits(root, overlap(pattern_of(operators_of(root.case)), operators) or Match({}, 0))
            evidence = same_cure(part, root, varied), same_fix(part, known) if installs else ""
            yield Identity(known, match.nodes, tuple(filter(None, evidence)))


def identify_whole(failing: FailingTarget, bugs: Sequence[Known], installs: bool) -> Identity:
    """For an ONNX model that fails only after an earlier call, and so is not cut into parts.

    The bug's case must have several calls too, all its nodes in the model, and the same message, pass or fix.
    """
    operators, found = operators_of(failing.case), []
    for known in (each for each in bugs if len(each.case.calls) > 1 and _has_symptom(failing, each)):
        for match in matches(known.pattern, operators)[:1]:
            with contextlib.suppress(Differs):
                if evidence := _evidence(failing, operators, _Candidate(known, match, match), installs):
                    found.append(Identity(known, match.nodes, evidence))
    return found[0] if len(found) == 1 else Identity()


def _has_symptom(part: FailingTarget, known: Known) -> bool:
    return any(map(known.fits, part.trial.failures))


def _has_message(part: FailingTarget, known: Known) -> bool:
    return any(map(known.is_quoted_in, part.trial.failures))


def _shared_message(part: FailingTarget, known: Known) -> str:
    if not (known.messages and _has_symptom(part, known)):
        return ""
    return "the same message" if _has_message(part, known) else "the same message, but for names and numbers"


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
    part: FailingTarget, operators: Operators, overlaps: Mapping[Known, Match]
) -> list[tuple[tuple[int, ...], _Candidate]]:
    """Each with how much it has in common with the part, the most first."""
    found: list[tuple[tuple[int, ...], _Candidate]] = []
    families = {family(each.type) for each in operators.all}
    for known, match in overlaps.items():
        telling, kinds = _telling(known) or known.pattern, {_group(each.kind) for each in known.bug.symptoms}
        is_there = all(family(each.type) in families for each in telling)
        is_worded = any(map(known.is_worded_like, part.trial.failures))
        is_same_kind = _group(part.failure.kind) in kinds
        only_raises = part.failure.kind == "value" and kinds <= {"error", "crash"}  # a wrong shape may raise later
        is_met = any(each in match.pairs for each in telling) and not (only_raises or _differs_too_much(known, match))
        if (is_there and (is_worded or is_met)) or (known.messages and _has_symptom(part, known)):
            rank = is_worded, is_there, not match.differences, is_same_kind, len(match.pairs)
            found.append((rank, _Candidate(known, match, match)))
    return sorted(found, key=lambda each: each[0], reverse=True)[:_MOST_CANDIDATES]


def _differs_too_much(known: Known, match: Match) -> bool:
    """Other traits are tried only where all the case's nodes are there. `check_traits` cannot fill an empty tensor."""
    return EMPTY in match.differences or (bool(match.differences) and len(match.pairs) < len(known.pattern))


def _is_general(known: Known) -> bool:
    """A case of plain operators alone shows a bug that any operator may meet."""
    return all(each.type in _PLAIN for each in known.pattern)


def _telling(known: Known) -> list[Operator]:
    """A case often has an Add or a Reshape only to make or to use a value. Between two other operators it counts."""
    plain = [each for each in known.pattern if each.type in (_ARITHMETIC if _is_general(known) else _PLAIN)]
    made, used = (
        {edge for o in known.pattern if o not in plain for edge in getattr(o, side)} for side in ("makes", "uses")
    )
    return [o for o in known.pattern if o not in plain or (made.intersection(o.uses) and used.intersection(o.makes))]


def _group(kind: str) -> str:
    """A wrong shape or dtype is a wrong value further on."""
    return "value" if kind in ANSWER_KINDS else kind


def _remote_evidence(part: FailingTarget, operators: Operators, each: _Candidate, installs: bool) -> tuple[str, ...]:
    """Empty if it is not that bug. With no release or message to share, its nodes must be joined alike in the part."""
    known, match = each.known, each.match
    is_whole = len(match.pairs) > 1 and all(operator in match.pairs for operator in _telling(known))
    # A wrong shape makes a model invalid, if the shape is declared.
    kinds = {_group(kind) for kind in (part.failure.kind, *(symptom.kind for symptom in known.bug.symptoms))}
    is_alike = is_whole and not match.differences and "value" in kinds and kinds <= {"value", "invalid-model"}
    has_no_other = {each.type for each in operators.all if not each.is_nested} <= {each.type for each in known.pattern}
    message = _shared_message(part, known) * (_is_general(known) or has_no_other)
    try:
        fix = same_fix(part, known) or same_start(part, known) if installs else ""
        if not (fix or message or (is_alike and all(has_like_operands(*pair) for pair in match.pairs.items()))):
            return ()
        own = failing_here(part, known)
        if part.failure.outputs:
            check_oracles(part, own.case)
        cure = same_cure(part, own, check_traits(own, match))
    except Differs:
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
    """Raises `Differs` if a check rules the candidate out."""
    known, match, place = candidate.known, candidate.match, candidate.place
    has_message, varied = _has_message(part, known), []
    is_partial, others = len(match.pairs) < len(known.pattern), len(operators.all) - len(match.nodes)
    if len(known.pattern) - len(place.pairs) > _MOST_MISSING and not has_message:
        raise Differs(OTHER_NODES)
    if candidate.is_distant and not _has_symptom(part, known) and any(other_switches(*p) for p in match.pairs.items()):
        raise Differs("it has another symptom and other attributes")
    own = failing_here(part, known)
    if match.pairs and part.failure.outputs:
        check_oracles(part, own.case)
    if match.pairs and not has_message:
        if is_partial and not candidate.is_distant:
            check_missing_nodes(part, own, known, match, keeps_neighbours=others > 0)
        varied = check_traits(with_siblings(own, match), place)
    cure, fix = same_cure(part, own, varied), same_fix(part, known) if installs else ""
    if candidate.is_distant and not fix:
        # Another error message needs the same fix. Another kind of failure, or other wiring, needs the same pass.
        is_alike = own.failure.kind == part.failure.kind and not is_partial
        if (known.messages and not _has_symptom(part, known)) or not (cure or is_alike):
            raise Differs("it has another symptom or other nodes, and too little in common")
    evidence = tuple(filter(None, [_shared_message(part, known) * (has_message or not is_partial), cure, fix]))
    if others > len(known.operators.all) - len(match.pairs) and not evidence:
        raise Differs("the failure needs nodes that the case does not have")
    return evidence
