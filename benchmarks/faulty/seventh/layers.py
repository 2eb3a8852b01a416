"""Layers that several networks of this set share."""

import numpy as np
from onnx import numpy_helper

from faulty.blocks import floats, subgraph
from faulty.builder import FLOAT, Net


def heads(n: Net, x: str, count: int, size: int = 8, width: int = 16) -> str:
    """A projection to heads, as [batch, count, length, size]."""
    return n.Transpose(n.Reshape(n.linear(x, width, count * size), [0, 0, count, size]), perm=[0, 2, 1, 3])


def merge(n: Net, x: str, width: int = 16) -> str:
    return n.Reshape(n.Transpose(x, perm=[0, 2, 1, 3]), [0, 0, width])


def attend(n: Net, q: str, k: str, v: str, scale: float = 8**-0.5, mask: str = "") -> str:
    scores = n.Mul(n.MatMul(q, n.Transpose(k, perm=[0, 1, 3, 2])), scale)
    return n.MatMul(n.Softmax(n.Add(scores, mask) if mask else scores, axis=-1), v)


def rotary_tables(n: Net, size: int) -> list[str]:
    angles = np.outer(np.arange(16), 100.0 ** (-np.arange(0, size, 2) / size)).astype(n.dtype)
    return [n.constant(np.cos(angles)), n.constant(np.sin(angles))]


def declare(n: Net, names: list[str], *shape: int) -> None:
    """Record the shape of values that onnx cannot infer."""
    n.graph.value_info.extend(floats(name, *shape) for name in names)


def grouped_decoder(n: Net, mask: str, scale: float) -> None:
    """Three new tokens over a cache of four, with four query heads and two key heads."""
    x = n.input("tokens", [1, 3, 16])
    rotary = [n.input("positions", [1, 3], np.int64, given=[[4, 5, 6]]), *rotary_tables(n, 16)]
    q, k = (n.RotaryEmbedding(heads(n, x, count, 16), *rotary, domain="com.microsoft") for count in (4, 2))
    declare(n, [q], 1, 4, 3, 16)
    declare(n, [k], 1, 2, 3, 16)
    keys = n.Concat(n.input("past_keys", [1, 2, 4, 16]), k, axis=-2)
    values = n.Concat(n.input("past_values", [1, 2, 4, 16]), heads(n, x, 2, 16), axis=-2)
    k, v = (n.Reshape(n.Expand(n.Unsqueeze(each, [2]), [1, 2, 2, 7, 16]), [1, 4, 7, 16]) for each in (keys, values))
    y = n.Add(x, n.linear(merge(n, attend(n, q, k, v, scale, mask), 64), 64, 16))
    n.output("probabilities", n.Softmax(n.linear(y, 16, 20), axis=-1), [1, 3, 20])
    n.output("keys", keys, [1, 2, 7, 16])
    n.output("values", values, [1, 2, 7, 16])


def bert_layer(n: Net, divisor: float) -> tuple[str, str]:
    """The states and the attention weights of a layer in BERT's exported form."""
    x = n.layer_norm(n.input("embeddings", [2, 6, 16]), 16)
    keep = n.input("attention_mask", [2, 6], np.int64, given=[[1] * 6, [1] * 4 + [0] * 2])
    mask = n.Mul(n.Sub(1.0, n.Cast(n.Unsqueeze(n.Unsqueeze(keep, [1]), [2]), to=FLOAT)), -10000.0)
    q = heads(n, x, 2)
    k = n.Transpose(n.Reshape(n.linear(x, 16, 16), [0, 0, 2, 8]), perm=[0, 2, 3, 1])
    weights = n.Softmax(n.Add(n.Div(n.MatMul(q, k), divisor), mask), axis=3)
    y = n.linear(merge(n, n.MatMul(weights, heads(n, x, 2))), 16, 16)
    return n.layer_norm(n.Add(y, x), 16), weights


def flagged_gain(n: Net, x: str, *shape: int) -> str:
    """An If on a constant flag, whose chosen branch holds its own initializer."""
    first = len(n.graph.node)
    then = subgraph(n, first, [], [floats(n.Mul(x, "gain"), *shape)])
    then.initializer.append(numpy_helper.from_array(n.weight(shape[-1], mean=1), "gain"))
    otherwise = subgraph(n, first, [], [floats(n.Identity(x), *shape)])
    return n.If(np.array(True), then_branch=then, else_branch=otherwise)
