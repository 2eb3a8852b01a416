"""Walking a network from its outputs back to its inputs, through its loops and conditionals."""

from __future__ import annotations

import itertools
from collections import ChainMap
from typing import Any

import numpy as np

from harness.backends._tensorrt import formats
from harness.backends._tensorrt.layers import COMPUTING, MOVING
from harness.backends._tensorrt.reading import Layer, Network, NotComputed, Rejected, Tensor
from harness.wire.values import Array

_MOST_ITERATIONS = 20_000
_LAZY = ("CONDITIONAL_OUTPUT", "LOOP_OUTPUT")
ROUNDING = "NVIDIA leaves open whether 16-bit floats are rounded between two layers"


class Evaluation:
    """One call. A layer is computed only when an output needs it, which is what TensorRT asks of a branch."""

    def __init__(self, network: Network, inputs: list[Array]) -> None:
        self.network = network
        self.known: dict[Any, Any] = {}
        for tensor, given in zip(network.inputs, inputs):
            if not _fits(tensor, given):
                raise NotComputed(f"the network takes {tensor.name!r} as {tensor.shape}, not {list(given.shape)}")
            self.known[tensor] = formats.rounded(formats.from_wire(given), tensor.dtype)

    def output(self, tensor: Tensor) -> Array:
        return formats.to_wire(self._value(tensor, ChainMap(self.known)), tensor.dtype)

    def check_assertions(self) -> None:
        """One inside a branch or a loop need not hold, and the network does not say where an assertion lies."""
        layers = self.network.layers
        if not any(layer.kind in _LAZY for layer in layers):
            for layer in (each for each in layers if each.kind == "ASSERTION"):
                layer.require(self._value(layer.inputs[0], ChainMap(self.known)).all(), f"fails: {layer.message}")

    def _value(self, wanted: Any, scope: ChainMap[Any, Any]) -> Array:
        """`scope` has a map for each loop iteration that is under way. A network is too deep for recursion."""
        stack = [wanted]
        while stack:
            layer = stack[-1].layer
            if stack[-1] in scope:
                stack.pop()
            elif layer is None or layer.kind == "RECURRENCE":
                raise NotComputed(f"the tensor {stack[-1].name!r} has no value where it is used")
            elif layer.kind == "LOOP_OUTPUT":
                self._loop(layer.loop, scope)
            elif layer.kind == "CONDITIONAL_OUTPUT":
                [condition] = (each for each in self._all("CONDITION") if each.conditional is layer.conditional)
                branch = layer.inputs[0 if self._value(condition.inputs[0], scope) else 1]
                scope[layer.outputs[0]] = self._value(branch, scope)
            elif missing := [each for each in layer.inputs if each and each not in scope]:
                stack += missing
            else:
                values = [each and scope[each] for each in layer.inputs]
                if layer.kind == "ITERATOR":
                    scope[layer.outputs[0]] = _iterate(layer, values[0], *scope[layer.loop])
                else:
                    is_invariant = all(each in self.known for each in layer.inputs if each)
                    (self.known if is_invariant else scope).update(zip(layer.outputs, _compute(layer, values)))
        return scope[wanted]

    def _all(self, kind: str) -> list[Layer]:
        return [layer for layer in self.network.layers if layer.kind == kind]

    def _loop(self, loop: Any, scope: ChainMap[Any, Any]) -> None:
        """Puts all of the loop's outputs into `scope`."""
        trips, recurrences, outputs = (
            [layer for layer in self._all(kind) if layer.loop is loop]
            for kind in ("TRIP_LIMIT", "RECURRENCE", "LOOP_OUTPUT")
        )
        limits = {layer.raw.kind.name: layer.inputs[0] for layer in trips}
        count = int(self._value(limits["COUNT"], scope)) if "COUNT" in limits else None
        state = {layer.outputs[0]: self._value(layer.inputs[0], scope) for layer in recurrences}
        stacked: dict[Layer, list[Array]] = {each: [] for each in outputs if each.raw.kind.name != "LAST_VALUE"}
        for iteration in itertools.count():
            inner = scope.new_child({**state, loop: (iteration, count)})
            is_over = count is not None and iteration >= count
            if is_over or ("WHILE" in limits and not self._value(limits["WHILE"], inner)):
                break
            if iteration == _MOST_ITERATIONS:
                raise NotComputed(f"the loop {loop.name!r} goes on after {iteration} iterations")
            for layer, items in stacked.items():
                items.append(self._value(layer.inputs[0], inner))
            state = {layer.outputs[0]: self._value(layer.inputs[1], inner) for layer in recurrences}
            if any(value.shape != inner[tensor].shape for tensor, value in state.items()):
                raise NotComputed(f"NVIDIA leaves open a value that changes its shape, in the loop {loop.name!r}")
        for layer in outputs:
            if layer in stacked:
                scope[layer.outputs[0]] = _stack(layer, stacked[layer], int(self._value(layer.inputs[1], scope)))
            else:
                scope[layer.outputs[0]] = self._value(layer.inputs[0], inner)


def _iterate(layer: Layer, data: Array, iteration: int, count: int | None) -> Array:
    size = data.shape[layer.axis]
    index = (size if count is None else count) - 1 - iteration if layer.reverse else iteration
    if not 0 <= index < size:
        raise NotComputed(f"NVIDIA leaves open what lies past the end of the tensor, in {layer}")
    return np.asarray(np.take(data, index, layer.axis))


def _stack(layer: Layer, items: list[Array], length: int) -> Array:
    item = layer.inputs[0]
    assert item
    shape = items[0].shape if items else item.shape
    if len(items) > length or shape is None or -1 in shape:
        raise NotComputed(f"NVIDIA leaves open an output of length {length} from {len(items)} iterations, in {layer}")
    items = items[::-1] if layer.raw.kind.name == "REVERSE" else items
    low, high = (formats.rounded(np.full([length, *shape], fill), item.dtype) for fill in (0, 1))
    if items:
        low[: len(items)] = high[: len(items)] = items
    return np.moveaxis(layer.either(low, high, "what follows the last iteration"), 0, layer.axis)


def _fits(tensor: Tensor, value: Array) -> bool:
    shape = value.shape if tensor.shape is None else tensor.shape
    return len(shape) == value.ndim and all(size in (-1, found) for size, found in zip(shape, value.shape))


def _compute(layer: Layer, inputs: list[Any]) -> list[Array]:
    if layer.kind not in MOVING and layer.kind not in COMPUTING:
        raise NotComputed(f"the harness cannot compute {layer}")
    try:
        if layer.kind in MOVING:
            results = MOVING[layer.kind](layer, *inputs)
        else:
            results = COMPUTING[layer.kind](layer, *(None if x is None else formats.widened(x) for x in inputs))
        results = results if isinstance(results, tuple) else (results,)
        values = [_held(layer, np.asarray(results[index]), each.dtype) for index, each in enumerate(layer.outputs)]
    except (NotComputed, Rejected):
        raise
    except Exception as error:
        raise NotComputed(f"the harness could not compute {layer} ({type(error).__name__}: {error})") from error
    for tensor, value in zip(layer.outputs, values):
        if not _fits(tensor, value):
            raise NotComputed(f"the harness gets the shape {list(value.shape)} for {layer}, TensorRT {tensor.shape}")
    return values


def _held(layer: Layer, value: Array, dtype: str) -> Array:
    """A fused kernel may keep more bits than the tensors inside it have. An overflow is taken to stay one."""
    if dtype not in formats.HALVES:
        return formats.rounded(value, dtype)
    if layer.kind in MOVING:
        return formats.rounded(value, "float32")
    narrow = formats.rounded(value, dtype)
    if ROUNDING not in layer.choices.made:
        layer.choices.made.append(ROUNDING)
    return np.asarray(np.where(np.isfinite(narrow), value, narrow), np.float32) if layer.choices.is_second else narrow
