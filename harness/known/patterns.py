"""Finding one small graph in another, by the types of its operators and the edges between them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from harness.known.likeness import differences, likeness
from harness.known.operators import UNORDERED, Operator, Operators, family

_BRANCHES = 3
_STEPS = 200


@dataclass(frozen=True)
class Match:
    pairs: dict[Operator, Operator]
    """From the pattern's operators to the model's."""
    likeness: float
    """From 0 to 1. An operator of the pattern that is missing counts as 0."""

    @property
    def found(self) -> list[Operator]:
        return sorted(self.pairs.values(), key=lambda operator: operator.order)

    @property
    def tops(self) -> set[int]:
        return {top for operator in self.pairs.values() for top in operator.tops}

    @property
    def nodes(self) -> list[str]:
        return list(dict.fromkeys(name for operator in self.found for name in operator.names))

    @property
    def differences(self) -> list[str]:
        return list(dict.fromkeys(word for pair in self.pairs.items() for word in differences(*pair)))


def pattern_of(case: Operators) -> list[Operator]:
    """The operators of a case's main graph, without those that stand for "any node", such as a Neg."""
    own = [operator for operator in case.all if not operator.is_nested]
    kept = [operator for operator in own if not _is_bystander(operator, case)]
    return kept or own


def _is_bystander(operator: Operator, case: Operators) -> bool:
    is_last = not any(case.users[edge] for edge in operator.makes)
    makers = [maker for edge in operator.uses for maker in case.makers[edge]]
    if operator.type == "Cast" and is_last:  # it only shows a result
        return bool(makers) and makers[0].type != "Cast"
    return operator.type in ("Neg", "Abs")


def matches(pattern: list[Operator], model: Operators) -> list[Match]:
    """Each place where all of the pattern is, the most alike first."""
    if not pattern or not all(model.by_type[operator.type] for operator in pattern):
        return []
    anchor = min(pattern, key=lambda operator: len(model.by_type[operator.type]))
    order = _connected_order(pattern, anchor)
    grown = (_best(order, start, model, partial=False) for start in model.by_type[anchor.type])
    places = {frozenset(match.pairs.values()): match for match in sorted(filter(None, grown), key=_rank)}
    return sorted(places.values(), key=_rank, reverse=True)


def overlap(pattern: list[Operator], model: Operators) -> Match | None:
    """The largest piece of the pattern that is in a small model."""
    starts = [(anchor, start) for anchor in pattern for start in model.by_type[anchor.type]]
    grown = (_best(_connected_order(pattern, anchor), start, model, partial=True) for anchor, start in starts)
    return max(filter(None, grown), key=_rank, default=None)


def overlap_of_siblings(pattern: list[Operator], model: Operators) -> Match | None:
    """As `overlap`, if the model has each of the pattern's operators, or a sibling to take its place."""
    types = {family(each.type): each.type for each in model.all}
    if not all(family(each.type) in types or model.by_type[each.type] for each in pattern):
        return None
    return overlap([o if model.by_type[o.type] else replace(o, type=types[family(o.type)]) for o in pattern], model)


def _rank(match: Match) -> tuple[int, float]:
    return len(match.pairs), match.likeness


def _feeds(maker: Operator, user: Operator) -> set[int]:
    """Which of `user`'s inputs come from `maker`."""
    places = {place for place, edge in enumerate(user.uses) if edge and edge in maker.makes}
    return {0} if places and user.type in UNORDERED else places


def _shared(one: Operator, other: Operator) -> list[str]:
    return [edge for edge in one.uses if edge and edge in other.uses]


def _touch(one: Operator, other: Operator) -> bool:
    return bool(_feeds(one, other) or _feeds(other, one) or _shared(one, other))


def _connected_order(pattern: list[Operator], anchor: Operator) -> list[Operator]:
    """Each operator comes after one that it shares an edge with, if there is one."""
    order, rest = [anchor], [operator for operator in pattern if operator is not anchor]
    while rest:
        joined = (each for each in rest if any(_feeds(each, seen) or _feeds(seen, each) for seen in order))
        beside = (each for each in rest if any(_shared(each, seen) for seen in order))
        order.append(next(joined, None) or next(beside, rest[0]))
        rest.remove(order[-1])
    return order


def _best(order: list[Operator], start: Operator, model: Operators, partial: bool) -> Match | None:
    def grow(pairs: dict[Operator, Operator], rest: list[Operator]) -> Iterator[dict[Operator, Operator]]:
        if not rest:
            yield pairs
            return
        earlier = order[: -len(rest)]
        is_cut_off = any(_touch(rest[0], each) for each in earlier) and not any(_touch(rest[0], each) for each in pairs)
        choices = [] if is_cut_off else _choices(rest[0], pairs, model)
        choices.sort(key=lambda each: -likeness(rest[0], each))
        for choice in choices[:_BRANCHES]:
            yield from grow(pairs | {rest[0]: choice}, rest[1:])
        if partial and not choices:
            yield from grow(pairs, rest[1:])

    found = (
        Match(pairs, sum(likeness(*pair) for pair in pairs.items()) / len(order))
        for pairs, _ in zip(grow({order[0]: start}, order[1:]), range(_STEPS), strict=False)
    )
    return max(found, key=_rank, default=None)


def _choices(wanted: Operator, pairs: dict[Operator, Operator], model: Operators) -> list[Operator]:
    """The model's operators that are joined to those already matched in the same way as `wanted` is."""
    joined = [known for known in pairs if _feeds(known, wanted) or _feeds(wanted, known)]
    beside = [known for known in pairs if _shared(known, wanted)]
    if not joined and not beside:
        near = model.by_type[wanted.type]
    else:
        found = pairs[(joined or beside)[0]]
        near = [each for edge in (*found.makes, *found.uses) for each in (*model.users[edge], *model.makers[edge])]
    taken = {name for each in pairs.values() for name in each.names}
    return [
        each
        for each in dict.fromkeys(near)
        if each.type == wanted.type
        and taken.isdisjoint(each.names)
        and all(_feeds(known, wanted) <= _feeds(pairs[known], each) for known in joined)
        and all(_feeds(wanted, known) <= _feeds(each, pairs[known]) for known in joined)
        and (joined or not beside or _shared(pairs[beside[0]], each))
    ]
