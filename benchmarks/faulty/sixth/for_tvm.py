"""Networks that hold a bug of TVM."""

import numpy as np
from onnx import helper

from faulty.builder import FLOAT, Net, holds


@holds("runtime/tvm/constantofshape-scalar", "0.27.0.post1", None)
def scalar_temperature_classifier(n: Net) -> None:
    """A classifier whose temperature is a scalar that is filled by ConstantOfShape."""
    logits = n.logits(n.convs(n.input("image", [1, 3, 12, 12]), 3, 8, 12, 12), 12, 10)
    temperature = n.ConstantOfShape(np.zeros(0, np.int64), value=helper.make_tensor("value", FLOAT, [1], [1.5]))
    n.output("probabilities", n.Softmax(n.Div(logits, temperature), axis=1), [1, 10])


@holds("runtime/tvm/empty-slice-negative-size", "0.27.0.post1", None, given={})
def trimmed_chunk_encoder(n: Net) -> None:
    """A streaming encoder that trims its context off a short chunk, and reports the shape of what remains."""
    x = n.feed_forward(n.Relu(n.linear(n.input("frames", [6, 10]), 10, 16)), 16)
    n.output("emitted_shape", n.Shape(n.Slice(x, [4], [-4], [0], [1])), [2], np.int64)
    n.output("state", n.Tanh(x), [6, 16])


@holds("runtime/tvm/lppool-odd-p-keeps-sign", "0.25.0.post1", "0.26.0", quiet=True, opset=18)
def l1_pooled_classifier(n: Net) -> None:
    """A classifier with L1 pooling after a leaky Relu; quiet, since the negative values are small."""
    x = n.LeakyRelu(n.conv(n.convs(n.input("image", [1, 3, 12, 12]), 3, 8), 8, 8), alpha=0.02)
    x = n.LpPool(x, p=1, kernel_shape=[2, 2], strides=[2, 2])
    n.classify(n.convs(x, 8, 12), 12, 10)


@holds("runtime/tvm/pad-18-axes-ignored", "0.26.0", "0.27.0", opset=18, given={})
def causal_conv_keyword_spotter(n: Net) -> None:
    """A keyword spotter that pads only its time axis, which it names."""
    x = n.Pad(n.convs(n.input("mel", [1, 8, 20]), 8, 12, rank=1), [2, 0], 0.0, [2], mode="constant")
    x = n.Relu(n.Conv(x, n.weight(12, 12, 3, scale=0.2), n.weight(12), kernel_shape=[3]))
    n.classify(n.convs(x, 12, 12, rank=1), 12, 6)


@holds("runtime/tvm/expand-keeps-lower-rank", "0.25.0.post1", "0.26.0", given={})
def batch_axis_adding_encoder(n: Net) -> None:
    """An encoder of one sequence, which gives its result a batch axis by Expand."""
    x = n.feed_forward(n.Relu(n.linear(n.input("frames", [6, 10]), 10, 16)), 16)
    n.output("states", n.Tanh(n.Expand(x, n.Concat([1], n.Shape(x), axis=0))), [1, 6, 16])


@holds("runtime/tvm/expand-symbolic-input", "0.27.0.post1", None)
def repeated_style_decoder(n: Net) -> None:
    """A decoder that repeats the style of each sample over eight steps."""
    style = n.Unsqueeze(n.Tanh(n.mlp(n.input("style", ["batch", 10]), 10, 16, 12)), [1])
    x = n.Add(n.Expand(style, [1, 8, 12]), n.weight(8, 12, scale=0.5))
    n.output("frames", n.feed_forward(x, 12), ["batch", 8, 12])
