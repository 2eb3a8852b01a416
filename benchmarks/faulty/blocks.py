"""Layers that several of these networks share."""

import numpy as np
import onnx
from onnx import helper

from faulty.builder import FLOAT, Net, Shape


def sampled(n: Net, name: str, shape: Shape, **sizes: int) -> str:
    """An input that is given normal values, with these sizes for its symbols."""
    concrete = [sizes[size] if isinstance(size, str) else size for size in shape]
    return n.input(name, shape, given=n.weight(*concrete, scale=1))


def standardize(n: Net, pixels: str) -> str:
    mean, deviation = np.array([[124, 116, 104], [58, 57, 57]], n.dtype).reshape(2, 1, 3, 1, 1)
    return n.Div(n.Sub(pixels, mean), deviation)


def inverted_residual(n: Net, x: str, width: int, blocks: int = 1) -> str:
    wide = 2 * width
    for _ in range(blocks):
        y = n.Relu(n.conv(n.Relu(n.conv(x, width, wide, 1)), wide, wide, group=wide))
        x = n.Add(x, n.conv(y, wide, width, 1))
    return x


def attention(n: Net, x: str, width: int) -> str:
    return n.attend(n.scores(x, width), x, width)


def encoder(n: Net, x: str, width: int) -> str:
    return n.layer_norm(n.feed_forward(n.layer_norm(attention(n, x, width), width), width), width)


def silu(n: Net, x: str) -> str:
    return n.Mul(x, n.Sigmoid(x))


def size_of(n: Net, x: str, axis: int) -> str:
    return n.Gather(n.Shape(x), axis, axis=0)


def spelled_out_norm(n: Net, x: str, width: int, axis: int, keepdims: int = 1) -> str:
    centred = n.Sub(x, n.mean(x, axis, keepdims=keepdims))
    deviation = n.Sqrt(n.Add(n.mean(n.Pow(centred, 2.0), axis, keepdims=keepdims), 1e-5))
    return n.Add(n.Mul(n.Div(centred, deviation), n.weight(width, mean=1)), n.weight(width))


def qdq_gemm(n: Net, x: str, scale: float, cin: int, cout: int, bias_scale: float = 0, alpha: float = 1) -> str:
    """A Gemm in QDQ form, whose input has this scale. Its weights have 7 bits, as with reduce_range."""
    weight_scale = 0.05 / cin**0.5
    bias_scale = bias_scale or scale * weight_scale
    w = n.DequantizeLinear(n.int8(cout, cin) // 2, weight_scale, np.int8(0))
    bias = n.DequantizeLinear((n.weight(cout, scale=0.3) / bias_scale).astype(np.int32), bias_scale, np.int32(0))
    return n.Gemm(x, w, bias, alpha=float(alpha), beta=1.0, transB=1)


def floats(name: str, *shape: int | str) -> onnx.ValueInfoProto:
    return helper.make_tensor_value_info(name, FLOAT, shape)


def subgraph(
    n: Net, first: int, inputs: list[onnx.ValueInfoProto], outputs: list[onnx.ValueInfoProto]
) -> onnx.GraphProto:
    """Move the nodes from index `first` onwards into a graph of their own."""
    graph = helper.make_graph(n.graph.node[first:], f"body_{n.count}", inputs, outputs)
    del n.graph.node[first:]
    return graph
