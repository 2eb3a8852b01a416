"""Reducing shape arithmetic: rewriting it in few nodes, and detaching it from the tensors that it measures.

A bug in shape arithmetic seldom survives the removal of a node, since a size fed in as a number is not symbolic.
"""

import functools
import operator
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import onnx
from onnx import numpy_helper

from harness.case.types import Call, Case
from harness.models.onnx.editor import Editor
from harness.models.onnx.graph import OnnxGraph
from harness.models.onnx.scopes import attribute, place_of, redirect

_MOST_ELEMENTS = 32
_LONGEST_TERM = 64  # a term that is used twice at each step doubles in length each time
_LARGEST_SIZE = 4096
_ARITHMETIC = ("Add", "Sub", "Mul", "Div", "Min", "Max")
_SAME_ORDER = ("Cast", "Flatten", "Identity", "Reshape", "Squeeze", "Unsqueeze")

Edit = Callable[[Editor], None]


@dataclass(frozen=True)
class Size:
    """The size of an edge along an axis. With no edge, it is the size of a new input of `axis` elements."""

    edge: str | None
    axis: int


@dataclass(frozen=True)
class Item:
    """An element of an edge that could not be traced further back."""

    edge: str
    index: int


@dataclass(frozen=True)
class Operation:
    op: str
    left: "Term"
    right: "Term"


Term = int | Size | Item | Operation


class Arithmetic:
    """Each element of each short int64 edge of a graph, as a term over sizes."""

    def __init__(self, whole: OnnxGraph) -> None:
        self._whole, self._values = whole, whole.graph.values
        self._terms: dict[str, Any] = {}
        self._symbols: dict[str | tuple[str, int], Size] = {}
        for name, kind in whole.case.model.signature.inputs.items():
            for axis, size in enumerate(kind.shape or ()):
                if not isinstance(size, int) and isinstance(self._values.get(name), np.ndarray):
                    self._symbols.setdefault(size or (name, axis), Size(name, axis))
        for node in whole.proto.graph.node:
            if len(node.output) == 1 and self._holds_shape(node.output[0]) and not node.domain:
                terms = self._follow(node)
                if terms is not None and terms.size == self._values[node.output[0]].size:
                    self._terms[node.output[0]] = terms.reshape(self._values[node.output[0]].shape)

    def edits(self) -> Iterator[tuple[Any, Edit]]:
        """Each edit with a key that identifies it. Those that remove most come first."""
        graph = self._whole.graph
        others = [n for n in graph.nodes if not all(e in self._terms and e not in graph.outputs for e in n.makes)]
        ends = {edge: self._terms[edge] for node in others for edge in node.uses if edge in self._terms}
        leaves = list(dict.fromkeys(leaf for terms in ends.values() for term in terms.flat for leaf in _leaves(term)))
        choices = {leaf: self._sizes_like(self._value(leaf)) for leaf in leaves if not self._is_symbol(leaf)}
        alike = [(leaf, size) for leaf, sizes in choices.items() for size in sizes]
        symbols = [(leaf, size) for leaf, size in alike if size.edge and isinstance(leaf, Size)]

        def everywhere(swaps: Iterable[dict[Any, Any]]) -> Iterator[tuple[Any, Edit]]:
            for swap in swaps if ends else ():
                yield ("all", *swap.items()), functools.partial(self._write, edges=ends, swap=swap)

        edges = [name for node in reversed(graph.nodes) for name in node.makes if name not in graph.outputs]
        yield from everywhere([dict(reversed(symbols)), {}, *(dict([pair]) for pair in symbols)])
        for edge in filter(self._whole.variable.__contains__, edges):
            if edge in self._terms:
                yield (edge, "again"), functools.partial(self._write, edges={edge: self._terms[edge]}, swap={})
            elif isinstance(self._values.get(edge), np.ndarray) and not self._holds_shape(edge):
                yield from self._data_edits(edge)
        # The rest forget how a size follows from the others, and so may tie the model to the sizes that it has now.
        yield from everywhere({leaf: self._value(leaf)} for leaf in leaves)
        yield from everywhere(dict([pair]) for pair in alike)
        for edge in filter(self._holds_shape, edges):
            yield from self._shape_edits(edge)

    def _shape_edits(self, edge: str) -> Iterator[tuple[Any, Edit]]:
        """Replace an edge that holds a shape with a constant, an input, or the symbolic sizes of inputs."""
        value = self._values[edge]
        yield (edge, "constant"), lambda editor: _replace(editor, edge, editor.add_constant(value))
        if edge in self._whole.variable:
            yield (edge, "input"), lambda editor: _replace(editor, edge, editor.add_input(value))
            pairs = zip(self._terms_of(edge).flat, map(int, value.flat), strict=True)
            sizes = [term if isinstance(term, int) else [*self._sizes_like(true), true][0] for term, true in pairs]
            yield (edge, "sizes"), functools.partial(self._write, edges={edge: _array(sizes, value.shape)}, swap={})

    def _data_edits(self, edge: str) -> Iterator[tuple[Any, Edit]]:
        """Replace a tensor of which only the shape may matter: with a symbolic input, or with a ConstantOfShape."""
        value, declared = self._values[edge], self._whole.inferred_shape(edge)
        if not self._symbols and None not in declared:
            return
        if self._symbols and not all(isinstance(size, int) for size in declared):
            yield (edge, "symbolic"), lambda e: _replace(e, edge, e.add_input(value, shape=self._named(e, edge)))
        graph = self._whole.proto.graph
        for node in graph.node[: place_of(graph, edge)] if value.dtype.kind in "fiub" and value.size else ():
            for shape in node.output:
                if self._holds_shape(shape) and self._values[shape].tolist() == list(value.shape):
                    yield (edge, "filled", shape), functools.partial(_fill, edge=edge, shape=shape, value=value)

    def _named(self, editor: Editor, edge: str) -> list[int | str | None]:
        """An edge's shape. Each size that inference left unknown gets a symbol of equal size, or else a new one."""
        names = {self._value(size): name for name, size in reversed(self._symbols.items()) if isinstance(name, str)}
        pairs = zip(self._whole.inferred_shape(edge), self._values[edge].shape, strict=True)
        return [known or names.setdefault(true, editor.fresh("size")) for known, true in pairs]

    def _holds_shape(self, edge: str) -> bool:
        return _is_shape(self._values.get(edge)) and self._values[edge].size > 0

    def _is_symbol(self, leaf: Size | Item) -> bool:
        return leaf in self._symbols.values()

    def _sizes_like(self, number: int) -> list[Size]:
        """The inputs' symbolic sizes that equal the number, or else a new one."""
        found = [size for size in self._symbols.values() if self._value(size) == number]
        return found or [Size(None, number)] * (0 < number <= _LARGEST_SIZE)

    def _value(self, leaf: Size | Item) -> int:
        if isinstance(leaf, Item):
            return int(self._whole.value(leaf.edge).flat[leaf.index])
        return int(self._whole.value(leaf.edge).shape[leaf.axis]) if leaf.edge else leaf.axis

    def _terms_of(self, edge: str) -> Any:
        if edge in self._terms:
            return self._terms[edge]
        value = self._whole.value(edge)
        is_variable = edge in self._whole.variable
        return _array([Item(edge, i) if is_variable else int(n) for i, n in enumerate(value.flat)], value.shape)

    def _follow(self, node: onnx.NodeProto) -> Any:
        """The terms of its output, or None."""
        op = node.op_type
        given: list[Any] = [self._whole.value(name) if name else None for name in node.input]
        if op == "Shape" and isinstance(given[0], np.ndarray):
            declared = enumerate(self._whole.inferred_shape(node.input[0]))
            sizes = [size if isinstance(size, int) else Size(node.input[0], axis) for axis, size in declared]
            return _array(sizes[attribute(node, "start", 0) : attribute(node, "end")])
        if not all(_is_shape(each) for name, each in zip(node.input, given, strict=True) if name):
            return None
        terms = [self._terms_of(name) for name in node.input if name]
        if all(isinstance(term, int) for each in terms for term in each.flat):
            return _array(self._values[node.output[0]].reshape(-1).tolist())
        if op in _SAME_ORDER:
            return terms[0]
        if op in _ARITHMETIC and len(terms) == 2:
            results = [Operation(op, left, right) for left, right in np.broadcast(*terms)]
            return _array(results) if max(map(_length, results), default=0) <= _LONGEST_TERM else None
        if op == "Concat":
            return np.concatenate(terms, attribute(node, "axis", 0))
        if op == "Transpose":
            return np.transpose(terms[0], attribute(node, "perm"))
        if op == "Gather":
            return np.asarray(np.take(terms[0], given[1], attribute(node, "axis", 0)), object)
        if op == "Slice":
            return terms[0][_slices(node, given)]
        return None

    def _write(self, editor: Editor, edges: dict[str, Any], swap: dict[Any, Any]) -> None:
        graph, writer, new = editor.graph, _Writer(editor, swap, self._whole.value), {}
        for edge in sorted(edges, key=lambda name: place_of(graph, name)):
            writer.place = place_of(graph, edge)
            new[edge] = writer.tensor(edges[edge])
        redirect(graph, new)


def stretched(case: Case) -> Case | None:
    """The case with larger inputs. Each symbolic size grows by another amount, so chance equalities are lost."""
    inputs, steps = dict(case.calls[0].inputs), dict[Any, int]()
    for name, kind in case.model.signature.inputs.items():
        for axis, size in enumerate(kind.shape or ()):
            if not isinstance(size, int) and isinstance(inputs.get(name), np.ndarray) and inputs[name].size:
                length = inputs[name].shape[axis] + steps.setdefault(size or (name, axis), 6 * len(steps) + 1)
                inputs[name] = np.take(inputs[name], range(length), axis, mode="wrap")
    return replace(case, calls=(Call(inputs),)) if steps else None


class _Writer:
    """Adds nodes for terms. Each term is made once, as a vector of one element, so that nothing needs an Unsqueeze."""

    def __init__(self, editor: Editor, swap: dict[Any, Any], value: Callable[[str], Any]) -> None:
        self.place = 0  # where the next node goes
        self._editor, self._swap, self._value = editor, swap, value
        self._made: dict[Any, str] = {}

    def tensor(self, terms: Any) -> str:
        flat = [self._swapped(term) for term in terms.flat]
        if all(isinstance(term, int) for term in flat):
            return self._constant(_array(flat, terms.shape).tolist())
        parts: list[Any] = []
        for term in flat:
            if isinstance(term, int) and parts and isinstance(parts[-1], list):
                parts[-1].append(term)
            else:
                parts.append([term] if isinstance(term, int) else self._term(term))
        names = [self._constant(part) if isinstance(part, list) else part for part in parts]
        vector = self._node("Concat", *names, axis=0) if len(names) > 1 else names[0]
        return vector if terms.ndim == 1 else self._node("Reshape", vector, self._constant(list(terms.shape)))

    def _swapped(self, term: Term) -> Term:
        if not isinstance(term, Operation):
            return self._swap.get(term, term)  # type: ignore[no-any-return]
        left, right = self._swapped(term.left), self._swapped(term.right)
        if isinstance(left, int) and isinstance(right, int) and term.op in _FOLDED:
            return _FOLDED[term.op](left, right)
        return Operation(term.op, left, right)

    def _term(self, term: Term) -> str:
        match term:
            case Operation(op, left, right):
                return self._node(op, self._term(left), self._term(right))
            case Size(None, length):
                if term not in self._made:
                    shape = [self._editor.fresh("size")]
                    self._made[term] = self._editor.add_input(np.zeros(length, np.float32), shape=shape)
                return self._node("Shape", self._made[term])
            case Size(str(edge), axis):
                return self._element(self._node("Shape", edge), self._value(edge).ndim, axis)
            case Item(edge, index):
                value = self._value(edge)
                flat = edge if value.ndim == 1 else self._node("Reshape", edge, self._constant([-1]))
                return self._element(flat, value.size, index)
        return self._constant([term])

    def _element(self, vector: str, length: int, index: int) -> str:
        return vector if length == 1 else self._node("Gather", vector, self._constant([index]))

    def _constant(self, numbers: Any) -> str:
        if (key := repr(numbers)) not in self._made:
            self._made[key] = self._editor.add_constant(np.array(numbers, np.int64))
        return self._made[key]

    def _node(self, op: str, *inputs: str, **attributes: Any) -> str:
        if (key := (op, *inputs)) not in self._made:
            self._made[key] = self._editor.add_node(self.place, op, inputs, **attributes)
            self.place += 1
        return self._made[key]


def _wrapped(function: Callable[[int, int], int]) -> Callable[[int, int], int]:
    return lambda left, right: (function(left, right) + 2**63) % 2**64 - 2**63


_FOLDED = {op: _wrapped(getattr(operator, op.lower())) for op in ("Add", "Sub", "Mul")}


def _is_shape(value: Any) -> bool:
    return isinstance(value, np.ndarray) and value.dtype == np.int64 and value.size <= _MOST_ELEMENTS


def _array(terms: list[Any], shape: Any = -1) -> Any:
    return np.array(terms, object).reshape(shape)


def _length(term: Term) -> int:
    return _length(term.left) + _length(term.right) if isinstance(term, Operation) else 1


def _leaves(term: Term) -> Iterator[Size | Item]:
    if isinstance(term, Operation):
        yield from _leaves(term.left)
        yield from _leaves(term.right)
    elif not isinstance(term, int):
        yield term


def _slices(node: onnx.NodeProto, given: list[Any]) -> tuple[slice, ...]:
    """Before opset 10 the bounds are attributes."""
    bounds = [None if each is None else each.tolist() for each in given[1:]] + [None] * 4
    starts, ends, axes, steps = (
        attribute(node, n, b) for n, b in zip(("starts", "ends", "axes", "steps"), bounds, strict=False)
    )
    slices = [slice(None)] * given[0].ndim
    for start, end, axis, step in zip(
        starts, ends, axes or range(len(starts)), steps or [1] * len(starts), strict=False
    ):
        slices[axis] = slice(start, end, step)
    return tuple(slices)


def _replace(editor: Editor, edge: str, other: str) -> None:
    redirect(editor.graph, {edge: other})


def _fill(editor: Editor, edge: str, shape: str, value: Any) -> None:
    first = numpy_helper.from_array(value.reshape(-1)[:1])
    _replace(editor, edge, editor.add_node(place_of(editor.graph, edge), "ConstantOfShape", [shape], value=first))
