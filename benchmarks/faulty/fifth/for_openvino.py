"""Networks that hold a bug of OpenVINO."""

import numpy as np

from faulty.blocks import attention
from faulty.builder import Net, holds


@holds("runtime/openvino/resize-antialias-ignored", "2026.5.1", None, quiet=True, opset=18)
def antialiased_thumbnail_classifier(n: Net) -> None:
    """A classifier that shrinks its image with antialiasing; quiet, since global pooling and a softmax follow."""
    x = n.Resize(n.input("image", [1, 3, 24, 24]), "", "", [1, 3, 16, 16], mode="linear", antialias=1)
    n.classify(n.convs(x, 3, 8, 8, 12), 12, 10)


@holds("runtime/openvino/rnn-layout-ignored", "2026.4.1", "2026.5.0", quiet=True, given={})
def batch_major_gesture_reader(n: Net) -> None:
    """A batch-major RNN; quiet, since batch and time have one size, and a mean and a softmax follow."""
    x = n.Relu(n.linear(n.input("motion", [6, 6, 5]), 5, 8))
    weights = n.weight(1, 12, 8, scale=0.3), n.weight(1, 12, 12, scale=0.2), n.weight(1, 24)
    x = n.Reshape(n.RNN(x, *weights, hidden_size=12, layout=1), [6, 6, 12])
    n.output("probabilities", n.Softmax(n.mlp(n.mean(x, 1), 12, 12, 4), axis=1), [6, 4])


@holds("runtime/openvino/pad-18-axes-ignored", "2025.4.1", "2026.0.0", opset=18)
def causal_conv_forecaster(n: Net) -> None:
    """A forecaster that pads only the start of its time axis."""
    x = n.convs(n.input("series", [1, 4, 20]), 4, 8, rank=1)
    for _ in range(2):
        y = n.Conv(n.Pad(x, [2, 0], 0.0, [2]), n.weight(8, 8, 3, scale=0.2), n.weight(8), kernel_shape=[3])
        x = n.Add(x, n.Relu(y))
    n.output("forecast", n.conv(x, 8, 1, 1, rank=1), [1, 1, 20])


@holds("runtime/openvino/contrib-attention-without-bias", "2026.5.1", None, given={})
def bias_free_patch_encoder(n: Net) -> None:
    """A classifier of patches whose fused Attention has no bias."""
    x = n.layer_norm(n.linear(n.input("patches", [1, 9, 12]), 12, 16), 16)
    y = n.Attention(x, n.weight(16, 48, scale=0.25), domain="com.microsoft", num_heads=4)
    n.output("logits", n.gemm(n.mean(n.feed_forward(n.Add(x, y), 16), 1), 16, 5), [1, 5])


@holds("runtime/openvino/one-thread-swallows-errors", "2025.2.0", None, on="openvino: {threads: 1}", quiet=True)
def bounded_position_encoder(n: Net) -> None:
    """An encoder with twelve positions; quiet, since a longer text gets the answer of the text before it."""
    x = n.input("tokens", [1, "length", 12])
    positions = n.Slice(n.weight(1, 12, 12), [0], n.Shape(x, start=1, end=2), [1])
    x = attention(n, n.Add(x, positions), 12)
    n.output("probabilities", n.Softmax(n.gemm(n.mean(x, 1), 12, 4), axis=1), [1, 4])


@holds("runtime/openvino/quantize-negative-scale", "2026.5.1", None, given={})
def requantized_sensor_classifier(n: Net) -> None:
    """A classifier of int8 readings from an inverting sensor, which it quantizes again."""
    x = n.DequantizeLinear(n.input("readings", [4, 12], np.int8, given=n.int8(4, 12)), -0.025, np.int8(0))
    codes = n.QuantizeLinear(x, -0.025, np.int8(0))
    n.output("probabilities", n.Softmax(n.mlp(x, 12, 16, 16, 12, 4), axis=1), [4, 4])
    n.output("stored", codes, [4, 12], np.int8)
