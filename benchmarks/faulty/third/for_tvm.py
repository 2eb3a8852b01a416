"""Networks that hold a bug of TVM."""

import numpy as np

from faulty.blocks import attention
from faulty.builder import FLOAT, Net, holds


@holds("runtime/tvm/softplus-float64-threshold", "0.26.0", "0.27.0", quiet=True, dtype=np.float64)
def credit_risk_log_odds(n: Net) -> None:
    """A float64 scorer with the log of its default rate; quiet, since only margins above 20 are off, by 1e-9."""
    x = n.input("features", [16, 12])
    hidden = n.Tanh(n.linear(n.Relu(n.linear(x, 12, 24)), 24, 24))
    margin = n.Add(n.Mul(n.linear(hidden, 24, 3), 9.0), 12.0)
    n.output("log_survival", n.Sub(margin, n.Softplus(margin)), [16, 3])


@holds("runtime/tvm/where-shape-no-broadcast", "0.26.0", "0.27.0")
def class_token_encoder(n: Net) -> None:
    """An attention block whose position table is expanded to the shape of its tokens."""
    x = n.linear(n.input("patches", [2, 9, 12]), 12, 16)
    shape = n.Where(np.array([True]), n.Shape(x), [1, 9, 16])
    x = n.Add(x, n.Expand(n.weight(1, 9, 16), shape))
    n.output("logits", n.gemm(n.mean(attention(n, x, 16), 1), 16, 5), [2, 5])


@holds("runtime/tvm/where-runtime-condition-on-shape", "0.26.0", "0.27.0", given={})
def area_normalized_counter(n: Net) -> None:
    """A density counter that divides by the real size of its map or by a nominal one, as a flag says."""
    density = n.convs(n.input("image", [1, 3, 14, 18]), 3, 8, 8, 1)
    flags = n.input("use_real_size", [4], bool, given=[True, True, False, True])
    sizes = n.Where(flags, n.Shape(density), [1, 1, 16, 16])
    area = n.ReduceProd(n.Cast(sizes, to=FLOAT), keepdims=0)
    n.output("count", n.Div(n.ReduceSum(density, [2, 3], keepdims=0), area), [1, 1])


@holds("runtime/tvm/dequantize-scalar", "0.26.0", "0.27.0")
def quantized_temperature_attention(n: Net) -> None:
    """An attention block whose learned temperature is stored as one int8."""
    x = n.linear(n.input("frames", [1, 11, 10]), 10, 16)
    temperature = n.DequantizeLinear(np.int8(57), 0.0125, np.int8(0))
    x = n.attend(n.Mul(n.scores(x, 16), temperature), x, 16)
    n.output("logits", n.linear(x, 16, 7), [1, 11, 7])


@holds("runtime/tvm/resize-step-from-sizes", "0.27.0.post1", None, quiet=True)
def pyramid_level_classifier(n: Net) -> None:
    """A classifier that rescales its features by 1.3; quiet, since a global mean and a softmax follow."""
    x = n.convs(n.input("image", [1, 3, 22, 22]), 3, 8, 8)
    x = n.Resize(x, "", [1.0, 1.0, 1.3, 1.3], mode="linear", coordinate_transformation_mode="half_pixel")
    n.classify(n.convs(x, 8, 12), 12, 40)


@holds("runtime/tvm/splittosequence-uneven", "0.27.0.post1", None, given={})
def chunked_speech_encoder(n: Net) -> None:
    """A speech encoder that cuts 20 frames into chunks of 8, and encodes the last chunk."""
    x = n.Relu(n.linear(n.input("frames", [1, 20, 13]), 13, 16))
    last = n.SequenceAt(n.SplitToSequence(x, 8, axis=1, keepdims=1), 2)
    n.output("states", n.feed_forward(n.Tanh(n.linear(last, 16, 16)), 16), [1, 4, 16])
