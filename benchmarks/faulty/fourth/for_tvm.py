"""Networks that hold a bug of TVM."""

import numpy as np

from faulty.blocks import size_of
from faulty.builder import FLOAT, Net, holds


@holds("runtime/tvm/squeeze-11-axes-ignored", "0.25.0.post1", "0.26.0", opset=11)
def squeezed_pool_classifier(n: Net) -> None:
    """A classifier of opset 11 for one image, which squeezes its pooled features."""
    x = n.convs(n.input("image", [1, 3, 16, 16]), 3, 8, 12, 12, stride=2)
    x = n.Squeeze(n.GlobalAveragePool(x), axes=[2, 3])
    n.output("labels", n.Sigmoid(n.linear(x, 12, 7)), [1, 7])


@holds("runtime/tvm/reshape-allowzero-ignored", "0.26.0", "0.27.0", given={})
def first_chunk_encoder(n: Net) -> None:
    """A streaming encoder exported for its first chunk, whose cache is still empty."""
    x = n.Relu(n.linear(n.input("frames", [6, 10]), 10, 16))
    cache = n.Reshape(n.input("cache", [2, 0, 8]), [0, 16], allowzero=1)
    n.output("states", n.Tanh(n.feed_forward(x, 16)), [6, 16])
    n.output("past", cache, [0, 16])


@holds("runtime/tvm/onehot-gives-float64", "0.26.0", "0.25.0.post1", given={})
def class_conditioned_generator(n: Net) -> None:
    """A generator that takes its class as a one-hot vector."""
    label = n.input("label", [4], np.int64, given=[3, 0, 7, 9])
    code = n.Concat(n.input("noise", [4, 8]), n.OneHot(label, 10, [0.0, 1.0], axis=-1), axis=1)
    n.output("sample", n.Tanh(n.mlp(code, 18, 24, 32, 32, 16)), [4, 16])


@holds("runtime/tvm/max-after-runtime-slice", "0.26.0", "0.27.0", given={})
def cropped_log_spectrum(n: Net) -> None:
    """A front end that crops its frames to a span that the caller gives, and floors their power."""
    x = n.linear(n.Tanh(n.linear(n.input("frames", [20, 16]), 16, 16)), 16, 12)
    start, end = n.input("start", [1], np.int64, given=[3]), n.input("end", [1], np.int64, given=[15])
    power = n.Max(n.Slice(n.Mul(x, x), start, end, [0], [1]), 1e-3)
    n.output("log_power", n.Mul(n.Log(power), 0.25), ["kept", 12])


@holds("runtime/tvm/gather-from-shape-after-runtime-slice", "0.27.0.post1", None, given={})
def valid_frames_pooler(n: Net) -> None:
    """A pooler that keeps the valid frames, and divides their sum by their count."""
    x = n.Relu(n.linear(n.input("frames", [14, 10]), 10, 16))
    x = n.Slice(x, [0], n.input("length", [1], np.int64, given=[9]), [0], [1])
    mean = n.Div(n.ReduceSum(x, [0], keepdims=1), n.Cast(size_of(n, x, 0), to=FLOAT))
    n.output("embedding", n.Tanh(n.linear(mean, 16, 8)), [1, 8])


@holds("runtime/tvm/fold-div-int64-in-float", "0.26.0", "0.27.0", quiet=True)
def salted_hash_embedding(n: Net) -> None:
    """A ranker that salts its ids by half of a 64-bit seed; quiet, since a wrong salt picks other plausible rows."""
    salt = n.Div(np.array([6364136223846793005], np.int64), np.array([2], np.int64))
    rows = n.Mod(n.Add(n.input("item_ids", [4, 6], np.int64), salt), np.array([97], np.int64))
    x = n.mean(n.embed(rows, 97, 12), 1)
    n.output("click", n.Sigmoid(n.mlp(x, 12, 16, 8, 1)), [4, 1])


@holds("runtime/tvm/reshape-of-one-size", "0.27.0.post1", None)
def flatten_by_batch_size(n: Net) -> None:
    """A classifier that flattens by its batch size, which the exporter turns into a vector by a Reshape."""
    x = n.convs(n.input("image", ["batch", 1, 8, 8]), 1, 4, 6, stride=2)
    x = n.Reshape(x, n.Concat(n.Reshape(size_of(n, x, 0), [1]), [96], axis=0))
    n.output("logits", n.mlp(x, 96, 16, 10), ["batch", 10])
