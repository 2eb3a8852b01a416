"""Networks that hold a bug of OpenVINO."""

import numpy as np

from faulty.builder import FLOAT, Net, holds
from faulty.seventh.layers import (
    attend,
    heads,
    merge,
    rotary_tables,
)


@holds("runtime/openvino/contrib-rotary-needs-interleaved", "2026.5.1", None, given={})
def contrib_rotary_attention(n: Net) -> None:
    """An attention block with onnxruntime's rotary embedding at its default layout."""
    x = n.input("tokens", [1, 6, 16])
    rotary = [n.input("positions", [1, 6], np.int64, given=[np.arange(6)]), *rotary_tables(n, 8)]
    q, k = (n.RotaryEmbedding(heads(n, x, 2), *rotary, domain="com.microsoft") for _ in range(2))
    y = attend(n, q, k, heads(n, x, 2))
    n.output("states", n.Add(x, n.linear(merge(n, y), 16, 16)), [1, 6, 16])


@holds("runtime/openvino/shape-start-end-ignored", "2024.0.0", "2024.1.0", quiet=True)
def length_normalized_pooler(n: Net) -> None:
    """A pooler that divides its sum by a size from Shape; quiet, since a softmax follows."""
    x = n.Tanh(n.linear(n.input("frames", [4, 5, 10]), 10, 16))
    length = n.Cast(n.Gather(n.Shape(x, start=1, end=2), 0, axis=0), to=FLOAT)
    x = n.Div(n.ReduceSum(x, [1], keepdims=0), length)
    n.output("probabilities", n.Softmax(n.mlp(x, 16, 16, 5), axis=1), [4, 5])


@holds("runtime/openvino/convtranspose-same-upper-not-cropped", "2025.3.0", "2025.4.0")
def same_padded_upsampler(n: Net) -> None:
    """An autoencoder that doubles its map by a ConvTranspose with SAME_UPPER padding."""
    x = n.convs(n.input("image", [1, 3, 12, 12]), 3, 8, 8, stride=2)
    x = n.ConvTranspose(
        x, n.weight(8, 8, 3, 3), n.weight(8), kernel_shape=[3, 3], strides=[2, 2], auto_pad="SAME_UPPER"
    )
    n.output("restored", n.Sigmoid(n.conv(n.convs(n.Relu(x), 8, 8), 8, 3)), [1, 3, 12, 12])


@holds("runtime/openvino/dynamic-quantize-ties", "2026.5.1", None, quiet=True, given={})
def dynamically_quantized_ratings(n: Net) -> None:
    """A scorer that quantizes its ratings at run time; quiet, since only ties are off, by one step."""
    ratings = n.rng.integers(0, 511, (4, 16))
    ratings[0, 0] = 510
    q, scale, zero = n.node("DynamicQuantizeLinear", 3, n.input("ratings", [4, 16], given=ratings))
    x = n.Mul(n.Cast(n.MatMulInteger(q, n.int8(16, 16) // 2, zero, np.int8(0)), to=FLOAT), n.Mul(scale, 1e-4))
    n.output("scores", n.mlp(n.Relu(x), 16, 16, 16, 4), [4, 4])
