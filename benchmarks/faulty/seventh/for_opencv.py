"""Networks that hold a bug of OpenCV."""

import numpy as np
from onnx import TensorProto, numpy_helper

from faulty.builder import FLOAT, INT32, Net, holds


@holds("runtime/opencv/maxpool-indices-restart-each-image", "5.0.0.93", "5.1.0.95")
def pooling_index_encoder(n: Net) -> None:
    """An encoder that returns the places of its maxima, for a decoder to unpool."""
    x = n.conv(n.convs(n.input("image", [2, 3, 12, 12]), 3, 8), 8, 8)
    x, places = n.node("MaxPool", 2, x, kernel_shape=[2, 2], strides=[2, 2])
    n.output("code", n.convs(x, 8, 12, 12, 12), [2, 12, 6, 6])
    n.output("places", places, [2, 8, 6, 6], np.int64)


@holds("runtime/opencv/pow-int-base", "5.0.0.93", "5.1.0.95", given={})
def squared_count_features(n: Net) -> None:
    """A scorer of squared counts, which returns the squares too."""
    counts = n.input("counts", [4, 12], np.int32, given=n.rng.poisson(6, (4, 12)))
    squares = n.Pow(counts, 2.0)
    x = n.Mul(n.Cast(squares, to=FLOAT), 0.02)
    n.output("churn", n.Sigmoid(n.mlp(x, 12, 16, 16, 8, 1)), [4, 1])
    n.output("squares", squares, [4, 12], np.int32)


@holds("optimizer/opencv/reshape-pair-zero-copies-wrong-size", "5.0.0.93", "5.1.0.95")
def regrouped_patch_tagger(n: Net) -> None:
    """A tagger that splits its features to patches, and then flattens each while it keeps their count."""
    x = n.convs(n.input("image", [1, 3, 8, 8]), 3, 8, 8)
    x = n.Reshape(n.Reshape(x, [4, 2, 8, 8]), [0, -1])
    n.output("codes", n.Tanh(n.mlp(x, 128, 16, 6)), [4, 6])


@holds("runtime/opencv/constantofshape-float16-beside-constant", "5.1.0.95", None, dtype=np.float16)
def half_mask_from_fill(n: Net) -> None:
    """A float16 attention block whose mask picks between a filled tensor and a constant."""
    x = n.input("tokens", [1, 6, 12])
    scores = n.scores(x, 12)
    zeros = n.ConstantOfShape(n.Shape(scores), value=numpy_helper.from_array(np.zeros(1, np.float16)))
    bias = n.Where(n.input("visible", [1, 6, 6], np.bool_), zeros, -100.0)
    n.output("states", n.attend(n.Add(scores, bias), x, 12), [1, 6, 12])


@holds("runtime/opencv/reshape-allowzero-ignored", "5.1.0.95", None, given={})
def empty_cache_stream_encoder(n: Net) -> None:
    """A streaming encoder for its first chunk, which reshapes its empty cache."""
    cache = n.Reshape(n.input("cache", [2, 0, 8]), [0, 16], allowzero=1)
    x = n.Concat(cache, n.Relu(n.linear(n.input("frames", [6, 10]), 10, 16)), axis=0)
    n.output("states", n.Tanh(n.feed_forward(x, 16)), [6, 16])


@holds("runtime/opencv/tanh-large-input", "5.0.0.93", "5.1.0.95", quiet=True, given={})
def raw_amount_tanh_model(n: Net) -> None:
    """A scorer of unscaled amounts; quiet, since only the rare large amounts are wrong."""
    amounts = n.input("amounts", [16, 8], given=n.rng.lognormal(2, 1.6, (16, 8)))
    x = n.Tanh(n.gemm(amounts, 8, 16))
    n.output("fraud", n.Sigmoid(n.mlp(x, 16, 16, 16, 8, 1)), [16, 1])


@holds("runtime/opencv/range-count-wraps-at-32-bits", "5.1.0.95", None, quiet=True, given={})
def pending_ticks_features(n: Net) -> None:
    """A scorer that sums over the ticks between two timestamps; quiet, since only a start far past the end is wrong."""
    ticks = n.Range(n.input("start", [], np.int64, given=2**32 - 2), n.input("end", [], np.int64, given=3), 1)
    x = n.mlp(n.input("features", [4, 12]), 12, 16, 16, 16, 8, 1)
    n.output("load", n.Sigmoid(x), [4, 1])
    n.output("ticks", ticks, ["ticks"], np.int64)


@holds("optimizer/opencv/qdq-conv-takes-zero-point-of-sigmoid", "5.1.0.95", None, given={}, opset=13)
def quantized_sigmoid_mask(n: Net) -> None:
    """A quantized segmenter that ends in a Conv and a Sigmoid."""
    x = n.qdq(n.input("image", [1, 4, 12, 12]), 0.03125, np.int8(0))
    x = n.qdq(n.qdq_conv(x, 0.03125, 4, 8), 0.03125, np.int8(0))
    n.output("mask", n.qdq(n.Sigmoid(x), 1 / 256, np.int8(-128)), [1, 8, 12, 12])


@holds("runtime/opencv/cast-int-saturates", "5.1.0.95", None, quiet=True)
def low_byte_hash_embedding(n: Net) -> None:
    """A ranker that hashes ids by their low byte; quiet, since ids under 256 are right, and a mean follows."""
    rows = n.Cast(n.Cast(n.input("item_ids", [4, 6], np.int32), to=TensorProto.UINT8), to=INT32)
    x = n.mean(n.embed(rows, 256, 12), 1)
    n.output("click", n.Sigmoid(n.mlp(x, 12, 16, 8, 1)), [4, 1])


@holds("runtime/opencv/qlinearmatmul-weight-offset-dropped", "4.14.0.94", "5.0.0.93", quiet=True, given={}, opset=13)
def asymmetric_weight_classifier(n: Net) -> None:
    """A classifier whose int8 weights have a small zero point; quiet, since a softmax follows."""
    x = n.QuantizeLinear(n.input("features", [4, 16]), 0.03, np.int8(0))
    x = n.QLinearMatMul(x, 0.03, np.int8(0), n.int8(16, 16) // 2, 0.01, np.int8(5), 0.03, np.int8(0))
    x = n.Relu(n.DequantizeLinear(x, 0.03, np.int8(0)))
    n.output("probabilities", n.Softmax(n.mlp(x, 16, 16, 12, 5), axis=1), [4, 5])


@holds("optimizer/opencv/one-channel-product-stays-blocked", "5.0.0.93", "5.1.0.95")
def spatially_weighted_features(n: Net) -> None:
    """A backbone that returns its features times a one-channel map."""
    x = n.convs(n.input("image", [1, 3, 12, 12]), 3, 8, 8, 8, 8)
    n.output("features", n.Mul(n.conv(x, 8, 1), n.conv(x, 8, 16)), [1, 16, 12, 12])
