"""Networks that hold a bug of tract."""

import numpy as np

from faulty.blocks import attention, floats, size_of, subgraph
from faulty.builder import FLOAT, INT32, INT64, Net, holds


@holds("runtime/tract/symbolic-product-commuted", "0.21.3", "0.21.4", opset=13)
def regrouped_pair_scorer(n: Net) -> None:
    """A scorer of pairs, which lays out its scores with the two sizes swapped."""
    x = n.input("pairs", ["queries", "keys", 6])
    scores = n.linear(n.Relu(n.linear(x, 6, 12)), 12, 1)
    sizes = [n.Unsqueeze(size_of(n, x, axis), [0]) for axis in (1, 0)]
    n.output("scores", n.Sigmoid(n.Reshape(scores, n.Concat(*sizes, axis=0))), ["keys", "queries"])


@holds("runtime/tract/split-empty-sizes-name", "0.23.9", None, opset=13)
def gated_linear_vocoder(n: Net) -> None:
    """A gated Conv block, whose even Split names its omitted sizes by an empty string."""
    x = n.convs(n.input("mel", [1, 8, 20]), 8, 12, rank=1)
    value, gate = n.node("Split", 2, n.conv(x, 12, 24, rank=1), "", axis=1)
    x = n.Add(x, n.Mul(n.Tanh(value), n.Sigmoid(gate)))
    n.output("wave", n.Tanh(n.conv(x, 12, 1, rank=1)), [1, 1, 20])


@holds("runtime/tract/resize-opset10-grid", "0.23.3", "0.23.5", quiet=True, opset=10)
def upsampled_thumbnail_tagger(n: Net) -> None:
    """A tagger of opset 10 that doubles its features; quiet, since global pooling hides a shift of half a pixel."""
    x = n.Resize(n.convs(n.input("image", [1, 3, 10, 10]), 3, 8), [1.0, 1.0, 2.0, 2.0], mode="linear")
    n.classify(n.convs(x, 8, 12, 12), 12, 10)


@holds("optimizer/tract/symbolic-dim-equal-folds-to-false", "0.23.9", None, quiet=True)
def single_step_decoder(n: Net) -> None:
    """A block that adds a bias when it decodes one token; quiet, since every longer input is right."""
    x = n.input("tokens", [1, "length", 12])
    decoding = n.Cast(n.Equal(size_of(n, x, 1), 1), to=FLOAT)
    x = n.feed_forward(n.Add(x, n.Mul(decoding, n.weight(12, scale=0.5))), 12)
    n.output("logits", n.linear(x, 12, 20), [1, "length", 20])


@holds("optimizer/tract/cast-shape-to-int32-removed", "0.23.3", "0.23.5", given={"frames": 12})
def encoder_with_int32_shape(n: Net) -> None:
    """An acoustic encoder that also returns the shape of its result as int32."""
    x = n.feed_forward(n.Relu(n.linear(n.input("frames", [1, "frames", 10]), 10, 16)), 16)
    n.output("encoded_shape", n.Cast(n.Shape(x), to=INT32), [3], np.int32)
    n.output("encoded", n.Tanh(x), [1, "frames", 16])


@holds("runtime/tract/clip-of-symbolic-dim", "0.23.3", "0.23.5")
def length_scaled_block(n: Net) -> None:
    """A block that scales its features by the root of the length, clamped to the lengths of training."""
    x = n.input("tokens", [1, "length", 12])
    length = n.Cast(n.Clip(size_of(n, x, 1), 4, 64), to=FLOAT)
    x = n.Div(n.feed_forward(x, 12), n.Sqrt(length))
    n.output("tags", n.Softmax(n.linear(x, 12, 5), axis=-1), [1, "length", 5])


@holds("runtime/tract/reducesum-empty-axis", "0.23.5", "0.23.3", given={"neighbours": 0})
def neighbour_sum_layer(n: Net) -> None:
    """A graph layer that sums the messages of its neighbours, here for nodes that have none."""
    messages = n.Tanh(n.input("messages", [4, 8, "neighbours"]))
    own = n.Relu(n.mlp(n.input("nodes", [4, 6]), 6, 12, 8))
    x = n.Add(own, n.ReduceSum(messages, [2], keepdims=0))
    n.output("classes", n.Softmax(n.mlp(x, 8, 12, 3), axis=1), [4, 3])


@holds("runtime/tract/matmul-two-batch-symbols", "0.23.9", None, given={"text_batch": 2, "image_batch": 2})
def text_to_region_attention(n: Net) -> None:
    """Cross attention between two inputs, whose batch sizes the exporter named apart."""
    text = n.linear(n.input("text", ["text_batch", 5, 8]), 8, 12)
    regions = n.linear(n.input("regions", ["image_batch", 7, 10]), 10, 12)
    scores = n.Mul(n.MatMul(text, n.Transpose(regions, perm=[0, 2, 1])), 12**-0.5)
    x = n.MatMul(n.Softmax(scores, axis=-1), regions)
    n.output("grounded", n.Tanh(n.linear(x, 12, 6)), ["image_batch", 5, 6])


@holds("optimizer/tract/reshape-pushed-into-cumsum", "0.23.8", "0.23.9")
def trajectory_from_steps(n: Net) -> None:
    """A planner that adds up its steps to waypoints, and returns them flat."""
    x = n.Relu(n.linear(n.input("queries", [6, 10]), 10, 16))
    steps = n.Tanh(n.linear(n.feed_forward(x, 16), 16, 2))
    n.output("waypoints", n.Reshape(n.CumSum(steps, 0), [12]), [12])


@holds("optimizer/tract/symbolic-div-negative-numerator", "0.22.4", "0.23.0", quiet=True, given={"length": 24})
def relative_offset_classifier(n: Net) -> None:
    """A classifier with an offset of (1 - 2 * length) / 2; quiet, since it is off by one, before a pool."""
    x = n.input("tokens", [1, "length", 10])
    offset = n.Cast(n.Div(n.Sub(1, n.Mul(size_of(n, x, 1), 2)), 2), to=FLOAT)
    x = n.Tanh(n.Add(n.linear(x, 10, 16), n.Mul(offset, n.weight(16, scale=0.02))))
    n.output("probabilities", n.Softmax(n.gemm(n.ReduceMax(x, axes=[1], keepdims=0), 16, 6), axis=1), [1, 6])


@holds("runtime/tract/scatternd-shape-updates", "0.22.4", "0.23.0")
def shape_recording_encoder(n: Net) -> None:
    """An encoder that writes its batch size and length into a header for the next stage."""
    x = n.input("frames", ["batch", "length", 8])
    header = n.ScatterND(np.array([1, 0, 0, 0], np.int64), np.array([[1], [2], [3]], np.int64), n.Shape(x))
    n.output("encoded", n.feed_forward(n.Relu(n.linear(x, 8, 12)), 12), ["batch", "length", 12])
    n.output("header", n.Cast(header, to=FLOAT), [4])


@holds("runtime/tract/gathernd-negative-index", "0.23.9", None)
def last_token_reward(n: Net) -> None:
    """A reward head that takes the last token of each text by an index of -1."""
    x = attention(n, n.input("tokens", [2, 7, 12]), 12)
    last = n.GatherND(x, np.array([[0, -1], [1, -1]], np.int64))
    n.output("reward", n.mlp(last, 12, 8, 1), [2, 1])


@holds("runtime/tract/cumsum-after-cast-to-int64", "0.23.9", "0.23.8", given={})
def roberta_position_ids(n: Net) -> None:
    """An embedding layer that numbers the tokens that are not padding, as RoBERTa does."""
    ids = n.input("ids", [2, 6], np.int64, given=[[5, 9, 31, 2, 1, 1], [7, 3, 12, 40, 22, 2]])
    positions = n.CumSum(n.Cast(n.Not(n.Equal(ids, 1)), to=INT64), 1)
    x = n.Add(n.embed(ids, 50, 12), n.embed(positions, 8, 12))
    n.output("states", n.feed_forward(x, 12), [2, 6, 12])


@holds("runtime/tract/if-branches-differ-in-size", "0.23.9", None, given={})
def coarse_or_fine_classifier(n: Net) -> None:
    """A classifier whose caller picks between a head of fine classes and one of coarse classes."""
    x = n.Flatten(n.GlobalAveragePool(n.convs(n.input("image", [1, 3, 12, 12]), 3, 8, 8, 12)), axis=1)
    first = len(n.graph.node)
    fine = subgraph(n, first, [], [floats(n.gemm(x, 12, 20), 1, 20)])
    coarse = subgraph(n, first, [], [floats(n.gemm(x, 12, 4), 1, 4)])
    logits = n.If(n.input("fine", [], np.bool_, given=True), then_branch=fine, else_branch=coarse)
    n.output("probabilities", n.Softmax(logits, axis=1), [1, "classes"])


@holds("runtime/tract/symbolic-product-regrouped", "0.22.4", "0.23.0")
def flat_pixel_scorer(n: Net) -> None:
    """A scorer of pixels that flattens them to batch * (height * width) rows."""
    x = n.input("features", ["batch", "height", "width", 6])
    rows = n.Mul(size_of(n, x, 0), n.Mul(size_of(n, x, 1), size_of(n, x, 2)))
    x = n.Reshape(x, n.Concat(n.Unsqueeze(rows, [0]), [6], axis=0))
    n.output("scores", n.Sigmoid(n.mlp(x, 6, 12, 3)), ["pixels", 3])
