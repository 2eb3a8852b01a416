"""A graph builder with the usual layers, and the decorator that lists a network."""

import zlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import onnx
from numpy.typing import DTypeLike, NDArray
from onnx import helper, numpy_helper

Array = NDArray[Any]
Shape = Sequence[int | str]
Sizes = Mapping[str, int]
# A value's name, or a constant. Python's floats take the network's float type, and its integers are int64.
Operand = str | float | Sequence[float] | Array | np.generic
FLOAT, INT32, INT64 = onnx.TensorProto.FLOAT, onnx.TensorProto.INT32, onnx.TensorProto.INT64
END = 2**63 - 1
PACKAGES = {
    "onnx-version": "onnx",
    "opencv": "opencv-python-headless",
    "ort-float16": "onnxruntime",
    "ort-quantize": "onnxruntime",
    "ort-transformers": "onnxruntime",
    "tvm": "apache-tvm",
}


class Net:
    """A graph under construction. `n.Relu(x)` adds a node and returns the name of its output."""

    def __init__(self, name: str, opset: int, dtype: DTypeLike, sizes: Sizes | None) -> None:
        self.rng = np.random.default_rng(zlib.crc32(name.encode()))
        self.opset, self.dtype, self.sizes = opset, np.dtype(dtype), sizes
        self.graph = onnx.GraphProto(name=name)
        self.functions: list[onnx.FunctionProto] = []
        self.given: dict[str, Any] = {}
        self.count = 0

    def __getattr__(self, op: str) -> Callable[..., str]:
        return lambda *inputs, **attributes: self.node(op, 1, *inputs, **attributes)[0]

    def node(self, op: str, outputs: int, *inputs: Operand, **attributes: Any) -> list[str]:
        operands = [self.constant(operand) for operand in inputs]
        self.count += 1
        names = [f"{op}_{self.count}_output_{index}" for index in range(outputs)]
        self.graph.node.append(helper.make_node(op, operands, names, f"{op}_{self.count}", **attributes))
        return names

    def constant(self, value: Operand) -> str:
        if isinstance(value, str):
            return value
        array = np.asarray(value)
        if not isinstance(value, np.ndarray | np.generic):
            array = array.astype(self.dtype if array.dtype.kind == "f" else np.int64)
        name = f"param_{len(self.graph.initializer)}"
        self.graph.initializer.append(numpy_helper.from_array(array, name))
        return name

    def input(self, name: str, shape: Shape, dtype: DTypeLike | None = None, given: Any = None) -> str:
        kind = np.dtype(dtype or self.dtype)
        self.graph.input.append(helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(kind), shape))
        if given is None and self.sizes is not None:
            given = self.weight(*[self.sizes[size] if isinstance(size, str) else size for size in shape], scale=1)
        if given is not None:
            self.given[name] = np.asarray(given).astype(kind)
        return name

    def output(self, name: str, value: str, shape: Shape, dtype: DTypeLike | None = None) -> str:
        for node in self.graph.node:
            for names in (node.input, node.output):
                names[:] = [name if each == value else each for each in names]
        kind = helper.np_dtype_to_tensor_dtype(np.dtype(dtype or self.dtype))
        self.graph.output.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def function(self, text: str) -> None:
        self.functions.append(onnx.parser.parse_function(f'<domain: "nn", opset_import: ["": {self.opset}]>{text}'))

    def model(self) -> onnx.ModelProto:
        domains = sorted({node.domain for node in self.graph.node} - {""})
        opsets = [helper.make_opsetid("", self.opset), *(helper.make_opsetid(domain, 1) for domain in domains)]
        version = helper.find_min_ir_version_for(opsets[:1])
        return helper.make_model(self.graph, opset_imports=opsets, functions=self.functions, ir_version=version)

    def weight(self, *shape: int, scale: float = 0.1, mean: float = 0.0) -> Array:
        return self.rng.normal(mean, scale, shape).astype(self.dtype)

    def int8(self, *shape: int) -> Array:
        return self.rng.normal(0, 40, shape).clip(-127, 127).astype(np.int8)

    def conv(self, x: str, cin: int, cout: int, k: int = 3, stride: int = 1, group: int = 1, rank: int = 2) -> str:
        w = self.weight(cout, cin // group, *[k] * rank, scale=(1.5 * group / cin / k**rank) ** 0.5)
        window = {"kernel_shape": [k] * rank, "strides": [stride] * rank, "dilations": [1] * rank}
        return self.Conv(x, w, self.weight(cout), group=group, pads=[k // 2] * 2 * rank, **window)

    def convs(self, x: str, *widths: int, stride: int = 1, rank: int = 2) -> str:
        """Conv and Relu from each width to the next, with the stride on the first."""
        for index in range(len(widths) - 1):
            x = self.Relu(self.conv(x, widths[index], widths[index + 1], 3, 1 if index else stride, rank=rank))
        return x

    def batch_norm(self, x: str, width: int) -> str:
        scale, variance = self.rng.uniform(0.6, 1.4, (2, width)).astype(self.dtype)
        bias, mean = self.weight(2, width)
        return self.BatchNormalization(x, scale, bias, mean, variance, epsilon=1e-5, momentum=0.9)

    def gemm(self, x: str, cin: int, cout: int, gain: float = 1.0) -> str:
        w = self.weight(cout, cin, scale=gain * cin**-0.5)
        return self.Gemm(x, w, self.weight(cout), alpha=1.0, beta=1.0, transB=1)

    def linear(self, x: str, cin: int, cout: int) -> str:
        return self.Add(self.MatMul(x, self.weight(cin, cout, scale=cin**-0.5)), self.weight(cout))

    def mlp(self, x: str, *widths: int, act: str = "Relu") -> str:
        for index in range(len(widths) - 1):
            x = self.gemm(self.node(act, 1, x)[0] if index else x, widths[index], widths[index + 1])
        return x

    def feed_forward(self, x: str, width: int) -> str:
        return self.Add(x, self.linear(self.Relu(self.linear(x, width, 2 * width)), 2 * width, width))

    def layer_norm(self, x: str, width: int, axis: int = -1) -> str:
        return self.LayerNormalization(x, self.weight(width, mean=1), self.weight(width), axis=axis, epsilon=1e-5)

    def scores(self, x: str, width: int) -> str:
        keys = self.Transpose(self.linear(x, width, width), perm=[0, 2, 1])
        return self.Mul(self.MatMul(self.linear(x, width, width), keys), width**-0.5)

    def attend(self, scores: str, x: str, width: int) -> str:
        return self.Add(x, self.MatMul(self.Softmax(scores, axis=-1), self.linear(x, width, width)))

    def embed(self, ids: str, rows: int, width: int) -> str:
        return self.Gather(self.weight(rows, width, scale=1), ids, axis=0)

    def mean(self, x: str, *axes: int, keepdims: int = 0) -> str:
        if self.opset < 18:
            return self.ReduceMean(x, axes=axes, keepdims=keepdims)
        return self.ReduceMean(x, axes, keepdims=keepdims)

    def logits(self, x: str, width: int, classes: int) -> str:
        return self.gemm(self.Flatten(self.GlobalAveragePool(x), axis=1), width, classes)

    def classify(self, x: str, width: int, classes: int, batch: int | str = 1) -> None:
        self.output("probabilities", self.Softmax(self.logits(x, width, classes), axis=1), [batch, classes])

    def recurrent(self, op: str, x: str, cin: int, width: int, **attributes: Any) -> str:
        """The sequence of states of a one-way RNN or GRU, as [time, batch, width]."""
        rows = width * {"RNN": 1, "GRU": 3}[op]
        weights = self.weight(1, rows, cin, scale=0.3), self.weight(1, rows, width, scale=0.2), self.weight(1, 2 * rows)
        return self.Squeeze(self.node(op, 1, x, *weights, hidden_size=width, **attributes)[0], [1])

    def qdq(self, x: str, scale: float, zero: np.generic | None = None, **attributes: Any) -> str:
        parameters = self.constant(scale), self.constant(np.uint8(128) if zero is None else zero)
        return self.DequantizeLinear(self.QuantizeLinear(x, *parameters, **attributes), *parameters, **attributes)

    def qdq_conv(self, x: str, scale: float, cin: int, cout: int, bias_scale: float | None = None) -> str:
        """A 3x3 Conv in QDQ form, whose input has this scale. Weights of 7 bits cannot saturate AVX2's kernels."""
        weight_scale = 2.0 ** round(np.log2(0.02 / cin**0.5))
        bias_scale = bias_scale or scale * weight_scale
        w = self.DequantizeLinear(self.int8(cout, cin, 3, 3) // 2, weight_scale, np.int8(0))
        bias = self.DequantizeLinear((self.weight(cout) / bias_scale).astype(np.int32), bias_scale, np.int32(0))
        return self.Conv(x, w, bias, kernel_shape=[3, 3], pads=[1] * 4, strides=[1, 1], dilations=[1, 1], group=1)


Define = Callable[[Net], None]


@dataclass(frozen=True)
class Network:
    name: str
    case: str
    on: str
    red: str
    green: str | None
    quiet: bool
    opset: int
    dtype: DTypeLike
    sizes: Sizes | None
    define: Define

    def build(self) -> tuple[onnx.ModelProto, dict[str, Any]]:
        net = Net(self.name, self.opset, self.dtype, self.sizes)
        self.define(net)
        return net.model(), net.given


NETWORKS: list[Network] = []


def holds(
    case: str,
    red: str,
    green: str | None,
    *,
    on: str = "",
    quiet: bool = False,
    opset: int = 17,
    dtype: DTypeLike = np.float32,
    given: Sizes | None = None,
) -> Callable[[Define], Define]:
    """List a network that holds the bug of this case. The target is by default the backend in the case's id.

    With `given`, the network comes with standard normal inputs, at those values of its symbolic sizes.
    """
    target = on or case.split("/")[1]
    backend = target.partition(":")[0]
    pin = f"{PACKAGES.get(backend, backend)}=={red}"

    def register(define: Define) -> Define:
        NETWORKS.append(Network(define.__name__, case, target, pin, green, quiet, opset, dtype, given, define))
        return define

    return register
