"""Networks that hold a bug of tract."""

import numpy as np

from faulty.blocks import size_of
from faulty.builder import FLOAT, Net, holds


@holds("optimizer/tract/conv-stride-padding-downsample", "0.20.7", "0.20.18")
def padded_shortcut_classifier(n: Net) -> None:
    """A classifier that halves its map by a padded 1x1 Conv."""
    x = n.convs(n.input("image", [1, 3, 12, 12]), 3, 8, 8)
    x = n.Conv(x, n.weight(12, 8, 1, 1, scale=0.4), n.weight(12), kernel_shape=[1, 1], strides=[2, 2], pads=[1] * 4)
    n.classify(n.convs(n.Relu(x), 12, 12), 12, 10)


@holds("runtime/tract/slice-end-past-symbolic-size", "0.23.9", None, quiet=True)
def truncating_text_classifier(n: Net) -> None:
    """A classifier that keeps the first 16 tokens; quiet, since texts of at least that length are right."""
    x = n.Slice(n.input("tokens", [1, "length", 12]), [0], [16], [1], [1])
    x = n.feed_forward(n.Tanh(n.linear(x, 12, 16)), 16)
    n.output("probabilities", n.Softmax(n.gemm(n.mean(x, 1), 16, 4), axis=1), [1, 4])


@holds("runtime/tract/slice-int32-max-end", "0.20.18", "0.20.19", opset=13, given={"length": 9})
def start_token_dropping_tagger(n: Net) -> None:
    """A tagger that drops its start token by a Slice whose open end is the largest int32."""
    x = n.feed_forward(n.input("tokens", [1, "length", 12]), 12)
    x = n.Slice(x, [1], [2**31 - 1], [1], [1])
    n.output("tags", n.Softmax(n.linear(x, 12, 5), axis=2), [1, "words", 5])


@holds("runtime/tract/range-symbolic-limit-dtype", "0.22.4", "0.23.0")
def learned_position_encoder(n: Net) -> None:
    """An encoder that looks up a vector for each position up to its length."""
    x = n.input("tokens", [1, "length", 12])
    x = n.Add(x, n.embed(n.Range(0, size_of(n, x, 1), 1), 128, 12))
    n.output("states", n.Tanh(n.feed_forward(x, 12)), [1, "length", 12])


@holds("optimizer/tract/causal-mask-expanded-to-batch", "0.23.9", None, quiet=True, given={"batch": 2, "length": 6})
def batched_causal_decoder(n: Net) -> None:
    """A decoder block that expands its causal mask to the batch; quiet, since a softmax over words follows."""
    x = n.input("tokens", ["batch", "length", 12])
    positions = n.Range(0, size_of(n, x, 1), 1)
    visible = n.LessOrEqual(n.Unsqueeze(positions, [0]), n.Unsqueeze(positions, [1]))
    sizes = [n.Unsqueeze(size_of(n, x, axis), [0]) for axis in (0, 1, 1)]
    visible = n.Expand(visible, n.Concat(*sizes, axis=0))
    x = n.attend(n.Add(n.scores(x, 12), n.Where(visible, 0.0, -1e4)), x, 12)
    n.output("probabilities", n.Softmax(n.linear(x, 12, 50), axis=-1), ["batch", "length", 50])


@holds("optimizer/tract/pad-into-convinteger-zero-point", "0.23.9", None, quiet=True, opset=13)
def black_bordered_integer_stem(n: Net) -> None:
    """A classifier that pads its bytes with black before an integer Conv; quiet, since only the border is wrong."""
    x = n.Pad(n.input("pixels", [1, 3, 20, 20], np.uint8), [0, 0, 1, 1, 0, 0, 1, 1], mode="constant")
    x = n.ConvInteger(x, n.int8(8, 3, 3, 3) // 2, np.uint8(114), np.int8(0), kernel_shape=[3, 3])
    x = n.Relu(n.Mul(n.Cast(x, to=FLOAT), 2e-4))
    n.classify(n.convs(x, 8, 12), 12, 10)


@holds("runtime/tract/slice-negative-axis", "0.20.22", "0.21.0", opset=13)
def sliced_box_head(n: Net) -> None:
    """A detector head that slices boxes and scores off the last axis."""
    x = n.linear(n.feed_forward(n.input("regions", [1, 10, 12]), 12), 12, 7)
    n.output("boxes", n.Tanh(n.Slice(x, [0], [4], [-1], [1])), [1, 10, 4])
    n.output("scores", n.Sigmoid(n.Slice(x, [4], [7], [-1], [1])), [1, 10, 3])


@holds("runtime/tract/gru-f16-default-state", "0.23.9", None, dtype=np.float16)
def half_precision_gru_tagger(n: Net) -> None:
    """A float16 GRU tagger with no initial state."""
    x = n.recurrent("GRU", n.Tanh(n.linear(n.input("frames", [8, 1, 10]), 10, 12)), 12, 16, linear_before_reset=1)
    n.output("tags", n.linear(n.Relu(n.linear(x, 16, 16)), 16, 5), [8, 1, 5])


@holds("runtime/tract/maxpool-indices-per-plane", "0.23.7", "0.23.8", quiet=True, opset=13)
def peak_feature_sampler(n: Net) -> None:
    """A classifier that reads a second map where the first peaks; quiet, since a mean and a softmax follow."""
    x = n.convs(n.input("image", [1, 3, 12, 12]), 3, 8)
    peaks, places = n.node("MaxPool", 2, x, kernel_shape=[2, 2], strides=[2, 2])
    detail = n.Gather(n.Reshape(n.Tanh(n.conv(x, 8, 8, 1)), [-1]), places, axis=0)
    n.classify(n.convs(n.Add(peaks, n.Mul(detail, 0.2)), 8, 12), 12, 10)


@holds("runtime/tract/range-symbolic-negative-step", "0.21.3", None, opset=13, given={"length": 7})
def recency_embedding_encoder(n: Net) -> None:
    """An encoder that embeds how far each event is from the end."""
    x = n.input("events", [1, "length", 12])
    age = n.embed(n.Range(size_of(n, x, 1), 0, -1), 128, 12)
    n.output("states", n.Tanh(n.feed_forward(n.Add(x, age), 12)), [1, "length", 12])


@holds("optimizer/tract/conv-padding-after-axis-removal", "0.19.15", "0.20.3", opset=13)
def lifted_audio_conv(n: Net) -> None:
    """An audio net whose Conv over time is written as a 2-D Conv of height 1."""
    x = n.Unsqueeze(n.Tanh(n.input("mel", [1, 8, 20])), [2])
    x = n.Conv(x, n.weight(12, 8, 1, 3, scale=0.2), n.weight(12), kernel_shape=[1, 3], pads=[0, 1, 0, 1])
    x = n.convs(n.Relu(n.Squeeze(x, [2])), 12, 12, 12, rank=1)
    n.output("speech", n.Sigmoid(n.conv(x, 12, 1, rank=1)), [1, 1, 20])


@holds("runtime/tract/gathernd-batch-mismatch", "0.20.19", None, opset=13, given={"texts": 2})
def marked_token_head(n: Net) -> None:
    """A scorer of one marked token of each text, which is given one mark too many."""
    x = n.Sigmoid(n.linear(n.feed_forward(n.input("tokens", ["texts", 9, 12]), 12), 12, 5))
    marked = n.GatherND(x, n.input("position", ["marks", 1], np.int64, given=[[3], [0], [5]]), batch_dims=1)
    n.output("scores", marked, ["marks", 5])
