"""Networks that hold a bug of onnxruntime."""

import numpy as np

from faulty.builder import Net, holds
from faulty.seventh.layers import (
    heads,
    merge,
)


@holds("optimizer/onnxruntime/rmsnorm-exponent-drops-rank", "1.32.0", None)
def rms_block_with_ranked_exponent(n: Net) -> None:
    """A block whose RMS norm has an exponent of rank 3, which adds the batch axis."""
    x = n.Relu(n.mlp(n.input("tokens", [6, 10]), 10, 16, 16))
    root = n.Sqrt(n.Add(n.mean(n.Pow(x, np.full((1, 1, 1), 2, np.float32)), -1, keepdims=1), 1e-6))
    x = n.Mul(n.Div(x, root), n.weight(16, mean=1))
    n.output("states", n.Tanh(x), [1, 6, 16])


@holds("runtime/onnxruntime/avgpool19-end-pad", "1.24.4", "1.25.0", quiet=True, given={}, opset=19)
def same_padded_pool_classifier(n: Net) -> None:
    """A classifier with a pool padded at its ends; quiet, since only the last row is off, before a mean."""
    x = n.convs(n.input("image", [1, 3, 12, 12]), 3, 8)
    x = n.AveragePool(x, kernel_shape=[3, 3], strides=[2, 2], pads=[0, 0, 1, 1], count_include_pad=1)
    n.classify(n.convs(x, 8, 12, 12), 12, 10)


@holds("optimizer/onnxruntime/layernorm-rank1-operand", "1.17.0", None)
def unbatched_policy(n: Net) -> None:
    """A policy for one observation with no batch axis, with a spelled-out layer norm."""
    x = n.linear(n.input("observation", [10]), 10, 16)
    centred = n.Sub(x, n.mean(x, -1, keepdims=1))
    deviation = n.Sqrt(n.Add(n.mean(n.Pow(centred, 2.0), -1, keepdims=1), 1e-5))
    x = n.Add(n.Mul(n.weight(16, mean=1), n.Div(centred, deviation)), n.weight(16))
    n.output("action", n.Tanh(n.linear(n.Relu(x), 16, 4)), [4])


@holds("runtime/onnxruntime/skip-rmsnorm-float16-missing-input", "1.20.0", "1.20.1", given={}, dtype=np.float16)
def half_fused_rms_block(n: Net) -> None:
    """A float16 block over embedded tokens, with a fused residual RMS norm."""
    x = n.embed(n.input("token_ids", [2, 6], np.int64, given=n.rng.integers(0, 30, (2, 6))), 30, 16)
    y = n.linear(n.Relu(n.linear(x, 16, 32)), 32, 16)
    x = n.SkipSimplifiedLayerNormalization(x, y, n.weight(16, mean=1), domain="com.microsoft", epsilon=1e-5)
    n.output("logits", n.linear(n.feed_forward(x, 16), 16, 12), [2, 6, 12])
    n.output("states", x, [2, 6, 16])


@holds("optimizer/onnxruntime/matmul-batchnorm-rank3", "1.20.1", "1.21.0")
def point_batch_norm_net(n: Net) -> None:
    """A point network with a batch norm straight after a MatMul of rank 3."""
    x = n.Relu(n.linear(n.input("points", [2, 16, 3]), 3, 12))
    x = n.Relu(n.batch_norm(n.MatMul(x, n.weight(12, 16, scale=0.3)), 16))
    n.output("probabilities", n.Softmax(n.mlp(n.mean(x, 1), 16, 16, 5), axis=1), [2, 5])


@holds(
    "runtime/onnxruntime/quantize-float16-infinity",
    "1.31.1",
    "1.32.0",
    quiet=True,
    given={},
    opset=19,
    dtype=np.float16,
)
def half_quantized_ratio(n: Net) -> None:
    """A float16 scorer that quantizes a ratio; quiet, since only a zero denominator is wrong."""
    spent = n.input("spent", [8, 12], given=n.rng.uniform(0.5, 4, (8, 12)))
    visits = n.input("visits", [8, 12], given=n.rng.poisson(4, (8, 12)) * (n.rng.random((8, 12)) > 0.03))
    x = n.qdq(n.Div(spent, visits), 0.03125, np.int8(0))
    n.output("value", n.Sigmoid(n.mlp(x, 12, 16, 16, 8, 1)), [8, 1])


@holds("runtime/onnxruntime/gemm-zero-k", "1.19.2", "1.20.0", given={"side": 0})
def no_side_features_ranker(n: Net) -> None:
    """A ranker that was exported with an empty set of side features."""
    x = n.mlp(n.input("item", [4, 12]), 12, 16, 16)
    side = n.Gemm(n.input("side", [4, 0]), n.weight(0, 16), n.weight(16))
    n.output("click", n.Sigmoid(n.mlp(n.Relu(n.Add(x, side)), 16, 8, 1)), [4, 1])


@holds("optimizer/onnxruntime/transpose-through-pad-axes", "1.32.0", None, opset=18)
def channels_last_padded_net(n: Net) -> None:
    """A channels-last network that pads two named axes between its Transposes."""
    x = n.Transpose(n.convs(n.input("image", [1, 3, 12, 12]), 3, 8), perm=[0, 2, 3, 1])
    x = n.Transpose(n.Pad(x, [1, 1, 1, 1], "", [1, 2], mode="reflect"), perm=[0, 3, 1, 2])
    n.classify(n.convs(x, 8, 12, 12), 12, 10)


@holds("runtime/onnxruntime/attention-fully-masked-row", "1.27.0", "1.28.0", quiet=True, opset=23)
def padded_query_attention(n: Net) -> None:
    """Attention that masks padded queries and keys; quiet, since texts without padding are right."""
    x = n.input("tokens", [2, 6, 16])
    keep = n.input("attention_mask", [2, 6], np.bool_)
    mask = n.And(n.Unsqueeze(keep, [1, 2]), n.Unsqueeze(keep, [1, 3]))
    y = n.Attention(heads(n, x, 2), heads(n, x, 2), heads(n, x, 2), mask)
    n.output("tags", n.Softmax(n.linear(n.Add(x, merge(n, y)), 16, 5), axis=-1), [2, 6, 5])


@holds("runtime/onnxruntime/pad-wrap-longer-than-axis", "1.30.0", "1.31.0", quiet=True, given={}, opset=19)
def circular_conv_classifier(n: Net) -> None:
    """A classifier with a wide circular Conv on a short signal; quiet, since longer signals are right."""
    x = n.input("signal", [1, 4, "length"], given=n.weight(1, 4, 3, scale=1))
    x = n.Pad(n.convs(x, 4, 8, rank=1), [0, 0, 4, 0, 0, 4], mode="wrap")
    x = n.Relu(n.Conv(x, n.weight(12, 8, 9, scale=0.15), n.weight(12), kernel_shape=[9]))
    n.classify(n.convs(x, 12, 12, rank=1), 12, 6)
