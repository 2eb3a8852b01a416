"""Finding where a bug came and went, as a pure function over red, green and unknown."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Span:
    """Indices of the first and last red release of one stretch, and of the first green one after it."""

    first: int
    last: int
    fixed: int | None


def find_span(
    count: int, colour: Callable[[int], str], hints: Iterable[int] = (), greens: Iterable[int] = ()
) -> Span | None:
    """Releases go green, red, green, with unknown ones anywhere.

    `hints` are probably red and `greens` probably green. Looking at those keeps two stretches of one symptom apart.
    """
    seen: dict[int, str] = {}

    def look(index: int) -> str:
        if index not in seen:
            seen[index] = colour(index)
        return seen[index]

    red = next((index for index in (*hints, *spread(count)) if look(index) == "red"), None)
    if red is None:
        return None
    for index in greens:
        look(index)
    edges = []
    for side in (range(red - 1, -1, -1), range(red + 1, count)):
        green = next((at for at, index in enumerate(side) if seen.get(index) == "green"), None)
        edges.append(edge(red, list(side if green is None else side[: green + 1]), look))
    return Span(edges[0][0], edges[1][0], edges[1][1])


def spread(count: int) -> Iterator[int]:
    """Every index, each as far from those before it as can be, since a bug may last only a few releases."""
    if count:
        yield from (count - 1, 0)
    gaps = [(0, count - 1)]
    for low, high in gaps:
        if high - low > 1:
            middle = (low + high) // 2
            yield middle
            gaps += [(middle, high), (low, middle)]


def edge(red: int, outward: list[int], look: Callable[[int], str]) -> tuple[int, int | None]:
    """The outermost red release on one side, and the green one beyond it."""
    green = None
    while outward:
        middle = (len(outward) - 1) // 2
        found = look(outward[middle])
        if found == "red":
            red, outward = outward[middle], outward[middle + 1 :]
        elif found == "green":
            green, outward = outward[middle], outward[:middle]
        else:
            del outward[middle]
    return red, green


def all_spans(colours: Sequence[str]) -> list[Span]:
    """Every red stretch of a full list. There are several where a fix was backported or a bug came back."""
    spans, reds = [], []
    for index, colour in enumerate(colours):
        if colour == "red":
            reds.append(index)
        elif colour == "green" and reds:
            spans.append(Span(reds[0], reds[-1], index))
            reds = []
    return [*spans, Span(reds[0], reds[-1], None)] if reds else spans
