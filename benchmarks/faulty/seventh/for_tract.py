"""Networks that hold a bug of tract."""

import numpy as np

from faulty.blocks import floats, size_of, subgraph
from faulty.builder import FLOAT, Net, holds


@holds("optimizer/tract/strided-slice-into-conv-offset", "0.23.9", None, quiet=True)
def odd_phase_signal_classifier(n: Net) -> None:
    """A classifier of the odd frames of a Conv; quiet, since pooling hides a shift of one frame."""
    x = n.convs(n.input("signal", [1, 4, 66]), 4, 8, rank=1)
    x = n.Conv(x, n.weight(8, 8, 3, scale=0.3), n.weight(8), kernel_shape=[3])
    x = n.Relu(n.Slice(x, [1], [64], [2], [2]))
    n.classify(n.convs(x, 8, 12, rank=1), 12, 6)


@holds("optimizer/tract/scan-of-constant-two-outputs", "0.23.9", None)
def scanned_position_code(n: Net) -> None:
    """A tagger whose two position codes come from one Scan over a table, and are computed alike."""
    first = len(n.graph.node)
    gain, shift = n.Tanh("step"), n.Tanh("step")
    body = subgraph(n, first, [floats("step", 12)], [floats(gain, 12), floats(shift, 12)])
    gains, shifts = n.node("Scan", 2, n.weight(6, 12, scale=1), body=body, num_scan_inputs=1)
    x = n.feed_forward(n.Add(n.Mul(n.input("tokens", [1, 6, 12]), gains), shifts), 12)
    n.output("tags", n.Softmax(n.linear(x, 12, 5), axis=-1), [1, 6, 5])


@holds("optimizer/tract/sub-broadcast-operands-swapped", "0.21.10", "0.21.11", given={})
def prototype_offset_scorer(n: Net) -> None:
    """A scorer of the offsets from each key to one query."""
    query = n.Tanh(n.linear(n.input("query", [1, 10]), 10, 64))
    keys = n.Tanh(n.linear(n.input("keys", [6, 10]), 10, 64))
    n.output("scores", n.mlp(n.Relu(n.Sub(query, keys)), 64, 12, 3), [6, 3])


@holds("runtime/tract/dequantize-per-axis-ignored", "0.23.7", "0.23.8", quiet=True)
def per_row_int8_classifier(n: Net) -> None:
    """A classifier whose int8 weights have a scale for each row; quiet, since the scales are alike."""
    x = n.Relu(n.mlp(n.input("features", [4, 12]), 12, 16, 16))
    w = n.DequantizeLinear(n.int8(12, 16), n.weight(12, scale=0.0005, mean=0.006), np.zeros(12, np.int8), axis=0)
    x = n.Relu(n.Gemm(x, w, n.weight(12), transB=1))
    n.output("probabilities", n.Softmax(n.mlp(x, 12, 12, 5), axis=1), [4, 5])


@holds("runtime/tract/gemm-f16-alpha-promotes", "0.23.9", None, given={}, dtype=np.float16)
def half_scaled_gemm_head(n: Net) -> None:
    """A float16 regressor whose last Gemm scales its product and its bias."""
    x = n.Tanh(n.linear(n.Relu(n.linear(n.input("features", [4, 12]), 12, 16)), 16, 16))
    x = n.Gemm(n.feed_forward(x, 16), n.weight(4, 16, scale=0.3), n.weight(4), alpha=0.5, beta=0.5, transB=1)
    n.output("targets", x, [4, 4])


@holds("runtime/tract/sign-negative-zero", "0.23.3", "0.23.5", quiet=True, given={})
def gated_sign_code(n: Net) -> None:
    """A hasher that returns the signs of gated features; quiet, since only the sign of zero differs."""
    x = n.Relu(n.mlp(n.input("features", [4, 12]), 12, 16, 16, 16))
    n.output("code", n.Sign(n.Mul(n.Relu(n.gemm(x, 16, 16)), n.gemm(x, 16, 16))), [4, 16])


@holds("runtime/tract/resize-antialias-ignored", "0.23.3", "0.23.5", quiet=True, opset=18)
def antialiased_thumbnail_classifier(n: Net) -> None:
    """A classifier that shrinks its image with antialiasing; quiet, since pooling and a softmax follow."""
    x = n.Resize(n.input("image", [1, 3, 24, 24]), "", [1.0, 1.0, 0.5, 0.5], mode="linear", antialias=1)
    n.classify(n.convs(x, 3, 8, 12, 12), 12, 10)


@holds("optimizer/tract/constant-mask-folded-without-its-shape", "0.23.9", None)
def all_true_mask_broadcast(n: Net) -> None:
    """A decoder that spreads its context over the frames by a Where whose mask is true everywhere."""
    frames = n.input("frames", ["length", 8])
    context = n.Tanh(n.mlp(n.input("context", [1, 10]), 10, 16, 8))
    valid = n.GreaterOrEqual(n.Unsqueeze(n.Range(0, size_of(n, frames, 0), 1), [1]), 0)
    x = n.Where(valid, context, n.weight(1, 8))
    x = n.output("conditioning", x, ["length", 8])
    n.output("mel", n.mlp(n.Add(frames, x), 8, 16, 8), ["length", 8])


@holds("optimizer/tract/symbolic-dim-compared-with-itself", "0.22.4", "0.23.0", quiet=True)
def long_input_damper(n: Net) -> None:
    """A block that damps its features on long inputs; quiet, since short inputs are right."""
    x = n.input("tokens", [1, "length", 12])
    long = n.Cast(n.Greater(size_of(n, x, 1), 4), to=FLOAT)
    x = n.Mul(n.feed_forward(x, 12), n.Sub(1.0, n.Mul(long, 0.2)))
    n.output("tags", n.Softmax(n.linear(x, 12, 5), axis=-1), [1, "length", 5])


@holds("runtime/tract/layernorm-f16-dtype", "0.22.4", "0.23.0", dtype=np.float16)
def half_norm_block(n: Net) -> None:
    """A float16 feed-forward block with a layer norm."""
    x = n.layer_norm(n.linear(n.input("tokens", [1, 6, 10]), 10, 16), 16)
    n.output("states", n.Tanh(n.feed_forward(x, 16)), [1, 6, 16])


@holds("runtime/tract/global-average-pool-symbolic-size", "0.19.15", "0.20.3", opset=13)
def any_size_classifier(n: Net) -> None:
    """A classifier of images of any size."""
    n.classify(n.convs(n.input("image", [1, 3, "height", "width"]), 3, 8, 12, 12), 12, 10)


@holds("optimizer/tract/negative-pad-before-conv", "0.23.6", None)
def pad_cropped_classifier(n: Net) -> None:
    """A classifier that crops its features by a negative Pad."""
    x = n.Pad(n.convs(n.input("image", [1, 3, 12, 12]), 3, 8), [0, 0, -1, -1, 0, 0, -1, -1], mode="constant")
    x = n.Relu(n.Conv(x, n.weight(12, 8, 3, 3), n.weight(12), kernel_shape=[3, 3]))
    n.classify(n.convs(x, 12, 12), 12, 10)
