"""A model as nodes and the true values between them, from which any part can be cut out as a model of its own."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np

from harness.case.types import Case

_READABLE = 2**16  # nobody reads the digits of more elements than this


@dataclass(frozen=True)
class Node:
    uses: tuple[str, ...]
    makes: tuple[str, ...]


@dataclass(frozen=True)
class Graph:
    nodes: list[Node]
    """In an order in which they can run."""
    outputs: list[str]
    values: dict[str, Any]
    """What an oracle computed for each edge."""

    def closed(self, kept: Collection[int]) -> list[int]:
        """`kept`, and the nodes that make those of their inputs that cannot be fed in as tensors."""
        result, needed = [], set[str]()
        for index in reversed(range(len(self.nodes))):
            node = self.nodes[index]
            if index in kept or needed.intersection(node.makes):
                result.append(index)
                needed.update(name for name in node.uses if not isinstance(self.values.get(name), np.ndarray))
        return result[::-1]

    def cone(self, kept: Sequence[int], edge: str) -> list[int]:
        """The nodes of `kept` that an edge depends on."""
        result, needed = [], {edge}
        for index in reversed(kept):
            if needed.intersection(self.nodes[index].makes):
                result.append(index)
                needed.update(self.nodes[index].uses)
        return result[::-1]

    def after(self, edges: Collection[str]) -> list[int]:
        """The nodes that depend on these edges, less those that make them."""
        result, reached = [], set(edges)
        for index, node in enumerate(self.nodes):
            if reached.intersection(node.uses) and not any(name in edges for name in node.makes):
                result.append(index)
                reached.update(node.makes)
        return result

    def edges(self, kept: list[int]) -> tuple[list[str], list[str]]:
        """The inputs and the outputs of the part that these nodes form."""
        used = dict.fromkeys(name for index in kept for name in self.nodes[index].uses)
        made = dict.fromkeys(name for index in kept for name in self.nodes[index].makes)
        wanted = {name for node in self.nodes for name in node.uses}
        given = [name for name in made if name in self.outputs or (name in wanted and name not in used)]
        unused = [name for name in made if name not in used]
        return [name for name in used if name not in made], given or unused


class Reducible(Protocol):
    graph: Graph

    def size(self, part: Case, kept: list[int]) -> int:
        """The number of nodes in a part, nested ones included."""

    def by_edge(self, kept: list[int], outputs: dict[str, Any]) -> dict[str, Any]:
        """The outputs of a part, each under the name of its edge."""

    def part(self, kept: list[int]) -> Case | None:
        """A case of those nodes alone. It has an `expect` where the true values are enough to give one."""


def smaller_shapes(tensors: dict[str, Any]) -> Iterator[tuple[dict[str, Any], dict[int, int]]]:
    """The tensors with some axes shortened, largest first. If all axes of one size were, also `{old: new}`."""
    axes = [(name, axis, size) for name, array in tensors.items() for axis, size in enumerate(array.shape) if size > 1]
    for size in sorted({size for _, _, size in axes}, reverse=True):
        every = [(name, axis) for name, axis, other in axes if other == size]
        from_end = [[(n, a) for n, a in every if a - tensors[n].ndim == place] for place in range(-1, -7, -1)]
        groups = [every, *from_end, *([one] for one in every)]
        for group in [group for index, group in enumerate(groups) if group and group not in groups[:index]]:
            starts = [(0, 1), (0, 2), (0, 3), (0, size // 2), (size // 2, size - size // 2)]
            for start, length in dict.fromkeys(pair for pair in starts if 0 < pair[1] < size):
                cut = dict(tensors)
                for name, axis in group:
                    cut[name] = cut[name][(slice(None),) * axis + (slice(start, start + length),)].copy()
                yield cut, {size: length} if group is every else {}


def rounder_values(tensors: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """The same tensors with fewer digits. Small values are left, since a zero scale or epsilon is another model."""
    floats = [name for name, array in tensors.items() if array.dtype.kind == "f" and array.dtype.isbuiltin == 1]
    floats = [name for name in floats if tensors[name].size <= _READABLE]
    for group in [floats, *([name] for name in floats if len(floats) > 1)]:
        for digits in (1, 3):
            rounded = {name: _round(tensors[name], digits) for name in group}
            if any(rounded[name].tobytes() != tensors[name].tobytes() for name in group):
                yield tensors | rounded


def _round(array: Any, digits: int) -> Any:
    with np.errstate(all="ignore"):
        rounded = np.asarray(np.round(array.astype(np.float64), digits).astype(array.dtype))
    return np.where(rounded == 0, array, rounded)
