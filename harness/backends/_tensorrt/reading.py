"""A TensorRT network as a graph that can be walked, with its layers' attributes as plain values."""

from __future__ import annotations

import ctypes
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from harness.backend_kit.packing import from_bytes
from harness.backends._tensorrt import formats
from harness.backends._tensorrt.networks import dtype_of
from harness.wire.values import EXTENDED, Array


class NotComputed(Exception):
    """There is no value to compare. That says nothing against the converter."""


class Rejected(Exception):
    """By NVIDIA's documentation, the layer cannot take these inputs, so no engine could run the call."""


@dataclass
class Choices:
    """Where NVIDIA leaves a result open, a network is computed twice, with another result each time."""

    is_second: bool = False
    made: list[str] = field(default_factory=list)
    """The layers at which the two results differed, and why."""


@dataclass(eq=False)
class Tensor:
    name: str
    dtype: str
    shape: list[int] | None
    """As TensorRT infers it, with -1 for a size that is known only at run time."""
    layer: Layer | None = None
    """None for an input of the network."""


class Layer:
    """Any attribute that is not defined here is the TensorRT layer's own."""

    def __init__(self, raw: Any, kind: str, choices: Choices) -> None:
        self.raw, self.kind, self.choices = raw, kind, choices
        self.inputs: list[Tensor | None] = []
        self.outputs: list[Tensor] = []

    def __getattr__(self, name: str) -> Any:
        value = _plain(getattr(self.raw, name))
        setattr(self, name, value)
        return value

    def __str__(self) -> str:
        return f"the {self.kind} layer {self.raw.name[:120]!r}"

    def either(self, first: Array, second: Array, what: str) -> Array:
        """Two results that an engine might give. They should lie as far apart as any two could."""
        first, second = np.asarray(first), np.asarray(second)
        if first.shape != second.shape or not ((first == second) | ((first != first) & (second != second))).all():
            self.choices.made.append(f"NVIDIA leaves open {what}, in {self}")
        return second if self.choices.is_second else first

    def require(self, holds: Any, otherwise: str) -> None:
        if not holds:
            raise Rejected(f"{self} {otherwise}")


class Network:
    """The TensorRT network and whatever owns its weights must outlive this."""

    def __init__(self, trt: Any, raw: Any, choices: Choices) -> None:
        self._tensors: dict[int, tuple[Any, Tensor]] = {}  # an id is a key only while its object lives
        classes = {name.lower(): value for name, value in vars(trt).items() if name.endswith("Layer")}
        self.layers = [self._layer(raw.get_layer(index), classes, choices) for index in range(raw.num_layers)]
        self.inputs = [self._tensor(raw.get_input(index)) for index in range(raw.num_inputs)]
        self.outputs = [self._tensor(raw.get_output(index)) for index in range(raw.num_outputs)]
        for layer in self.layers:  # the builder fuses these two, and the parser's LogSoftmax counts on it
            before = layer.inputs[0].layer if layer.kind == "UNARY" and layer.inputs[0] else None
            if before and before.kind == "SOFTMAX" and layer.op == "LOG":
                layer.kind, layer.inputs = "LOG_OF_SOFTMAX", [*layer.inputs, *before.inputs]

    def _tensor(self, raw: Any) -> Tensor:
        if id(raw) not in self._tensors:
            self._tensors[id(raw)] = raw, Tensor(raw.name, dtype_of(raw.dtype), _plain(raw.shape))
        return self._tensors[id(raw)][1]

    def _layer(self, raw: Any, classes: dict[str, Any], choices: Choices) -> Layer:
        kind = classes["ilayer"].type.fget(raw).name  # two subclasses have a `type` of their own
        name = kind.replace("CONDITIONAL", "IF_CONDITIONAL").replace("_", "").lower()
        raw.__class__ = classes.get(f"i{name}layer", type(raw))  # a network gives its layers as the base class
        layer = Layer(raw, kind, choices)
        inputs = [raw.get_input(index) for index in range(raw.num_inputs)]
        if kind == "ATTENTION_OUTPUT":
            inputs = [raw.attention.get_input(index) for index in range(3)]
            inputs += [getattr(raw.attention, each, None) for each in _OF_ATTENTION]
        layer.inputs = [None if each is None else self._tensor(each) for each in inputs]
        layer.outputs = [self._tensor(raw.get_output(index)) for index in range(raw.num_outputs)]
        for tensor in layer.outputs:
            tensor.layer = layer
        return layer


_OF_ATTENTION = ("mask", "normalization_quantize_scale", "key_value_lengths")


def _plain(value: Any) -> Any:
    kind = type(value).__name__
    if kind == "DataType":
        return dtype_of(value)
    if kind.startswith("Dims"):
        return list(value) if value.__len__() >= 0 else None
    if kind == "Weights":
        return _read_weights(value)
    if kind == "ndarray":
        return formats.from_wire(value)
    return value.name if hasattr(value, "__members__") else value


class _Weights(ctypes.Structure):
    _fields_ = (("type", ctypes.c_int32), ("values", ctypes.c_void_p), ("count", ctypes.c_int64))


def _read_weights(weights: Any) -> Array:
    """The bindings give no access to weights of a type that numpy lacks.

    A pybind11 object begins with a pointer to its C++ object, which here is the public struct `nvinfer1::Weights`.
    """
    if not weights.size:
        return np.zeros(0, np.float32)
    struct = _Weights.from_address(ctypes.c_size_t.from_address(id(weights) + object.__basicsize__).value)
    dtype = dtype_of(weights.dtype)
    if (struct.type, struct.count) != (int(weights.dtype), weights.size):
        raise NotComputed(f"this release's {dtype} weights cannot be read")
    raw = ctypes.string_at(struct.values, -(-weights.size * EXTENDED[dtype][1] // 8))
    return formats.from_wire(from_bytes(np.frombuffer(raw, np.uint8), dtype, [weights.size]))
