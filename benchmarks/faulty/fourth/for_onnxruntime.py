"""Networks that hold a bug of onnxruntime."""

import numpy as np
import onnx
from onnx import helper

from faulty.blocks import floats, inverted_residual, size_of, subgraph
from faulty.builder import FLOAT, INT32, Net, holds


def heads(n: Net, x: str, length: int) -> str:
    """A projection of 16 features to two heads, as [batch, 2, length, 8]."""
    return n.Transpose(n.Reshape(n.linear(x, 16, 16), [0, length, 2, 8]), perm=[0, 2, 1, 3])


def next_token(n: Net, x: str, attended: str, length: int) -> None:
    y = n.Reshape(n.Transpose(attended, perm=[0, 2, 1, 3]), [0, length, 16])
    x = n.feed_forward(n.Add(x, n.linear(y, 16, 16)), 16)
    n.output("probabilities", n.Softmax(n.linear(x, 16, 30), axis=-1), [2, length, 30])


def static_cache(n: Net) -> list[str]:
    return [n.input(name, [2, 2, 12, 8]) for name in ("keys", "values")]


def low_bit_linear(n: Net, x: str, cin: int, cout: int, bits: int) -> str:
    packed = n.rng.integers(0, 256, (cout, cin // 32, 4 * bits), np.uint8)
    scales = n.weight(cout * cin // 32, scale=0.05, mean=1) * n.dtype.type(3 / 2**bits / cin**0.5)
    return n.MatMulNBits(x, packed, scales, domain="com.microsoft", K=cin, N=cout, bits=bits, block_size=32)


@holds("runtime/onnxruntime/attention-ignores-nonpad-lengths", "1.24.4", "1.25.0", quiet=True, opset=24)
def static_cache_decode_step(n: Net) -> None:
    """A decoding step over a cache of fixed size; quiet, since a full cache is right and a softmax follows."""
    x = n.input("token", [2, 1, 16])
    y = n.Attention(heads(n, x, 1), *static_cache(n), "", "", "", n.input("cache_lengths", [2], np.int64))
    next_token(n, x, y, 1)


@holds("optimizer/onnxruntime/sequencemap-folded-constant", "1.15.1", "1.16.0", given={})
def per_crop_preprocessor(n: Net) -> None:
    """A classifier of two crops, each standardized by a SequenceMap that computes its own gain."""
    crops = n.SequenceConstruct(n.input("centre", [1, 3, 10, 10]), n.input("corner", [1, 3, 10, 10]))
    first = len(n.graph.node)
    gain = n.Reciprocal(n.Constant(value_float=0.8))
    result = n.Mul(n.Sub("crop", n.Constant(value_float=0.1)), gain)
    body = subgraph(n, first, [floats("crop", 1, 3, 10, 10)], [floats(result, 1, 3, 10, 10)])
    x = n.ConcatFromSequence(n.SequenceMap(crops, body=body), axis=0)
    n.classify(n.convs(x, 3, 8, 8), 8, 5, 2)


@holds("runtime/onnxruntime/maxpool-ceil-extra-window", "1.20.1", "1.21.0", quiet=True, opset=21)
def ceil_pooled_classifier(n: Net) -> None:
    """A classifier with a padded ceil-mode pool; quiet, since even sizes are right, and a Relu and a mean follow."""
    x = n.conv(n.convs(n.input("image", [1, 3, "height", "width"]), 3, 8), 8, 12)
    x = n.Relu(n.MaxPool(x, kernel_shape=[2, 2], strides=[2, 2], pads=[1] * 4, ceil_mode=1))
    n.classify(n.convs(x, 12, 12), 12, 10)


@holds("runtime/onnxruntime/skip-rmsnorm-bias-ignored", "1.20.0", "1.20.1", quiet=True, given={})
def fused_rms_norm_block(n: Net) -> None:
    """A block with a fused residual RMS norm; quiet, since the lost bias is small, before a mean and a softmax."""
    x = n.linear(n.input("tokens", [2, 6, 10]), 10, 16)
    y = n.MatMul(n.Relu(n.linear(x, 16, 32)), n.weight(32, 16, scale=0.2))
    gain, bias = n.weight(16, mean=1), n.weight(16, scale=0.03)
    x = n.SkipSimplifiedLayerNormalization(y, x, gain, bias, domain="com.microsoft", epsilon=1e-5)
    n.output("probabilities", n.Softmax(n.gemm(n.mean(x, 1), 16, 12), axis=1), [2, 12])


@holds("runtime/onnxruntime/attention-mask-shorter-than-cache", "1.32.0", None, opset=24, given={})
def short_mask_decode_step(n: Net) -> None:
    """A decoding step whose bias covers only the filled part of its cache."""
    x = n.input("token", [2, 1, 16])
    y = n.Attention(heads(n, x, 1), *static_cache(n), n.input("position_bias", [1, 7]))
    next_token(n, x, y, 1)


@holds("optimizer/onnxruntime/layernorm-fourth-power", "1.32.0", None, quiet=True)
def fourth_moment_norm_tagger(n: Net) -> None:
    """A tagger that normalizes by the fourth moment; quiet, since a wrong gain seldom changes an ArgMax."""
    x = n.linear(n.input("tokens", [2, 24, 10]), 10, 16)
    centred = n.Sub(x, n.mean(x, -1, keepdims=1))
    spread = n.Sqrt(n.Add(n.mean(n.Pow(centred, 4.0), -1, keepdims=1), 1e-5))
    x = n.Add(n.Mul(n.Div(centred, spread), n.weight(16, mean=1)), n.weight(16))
    n.output("tags", n.ArgMax(n.linear(x, 16, 7), axis=-1, keepdims=0), [2, 24], np.int64)


@holds("runtime/onnxruntime/attention-softcap-after-mask", "1.26.0", "1.27.0", quiet=True, opset=23, given={})
def soft_capped_attention(n: Net) -> None:
    """Masked attention with scores capped at 5; quiet, since each masked key leaks under 1% of the weight."""
    x = n.input("tokens", [2, 8, 16])
    mask = np.triu(np.full((8, 8), -np.inf, np.float32), 1)
    next_token(n, x, n.Attention(heads(n, x, 8), heads(n, x, 8), heads(n, x, 8), mask, softcap=5.0), 8)


@holds("runtime/onnxruntime/attention-causal-static-cache", "1.27.0", "1.28.0", opset=24, given={})
def chunked_prefill_step(n: Net) -> None:
    """Causal attention of three new tokens over a cache of fixed size."""
    x = n.input("tokens", [2, 3, 16])
    lengths = n.input("cache_lengths", [2], np.int64, given=[9, 6])
    next_token(n, x, n.Attention(heads(n, x, 3), *static_cache(n), "", "", "", lengths, is_causal=1), 3)


@holds("optimizer/onnxruntime/qdq-matmul-float-output-per-axis-data", "1.32.0", None)
def per_feature_quantized_head(n: Net) -> None:
    """A head whose activations are quantized with one scale for each feature."""
    x = n.Tanh(n.mlp(n.input("features", ["batch", 10]), 10, 16, 12))
    scales, zeros = n.constant(n.weight(12, scale=0.001, mean=0.01)), n.constant(np.full(12, 128, np.uint8))
    x = n.DequantizeLinear(n.QuantizeLinear(x, scales, zeros, axis=1), scales, zeros, axis=1)
    x = n.MatMul(x, n.DequantizeLinear(n.int8(12, 6) // 2, 0.02, np.int8(0)))
    n.output("probabilities", n.Softmax(x, axis=1), ["batch", 6])


@holds("runtime/onnxruntime/nbits-float16-two-bits", "1.27.0", "1.28.0", dtype=np.float16)
def two_bit_feed_forward(n: Net) -> None:
    """Two float16 feed-forward blocks with weights of two bits."""
    x = n.input("tokens", [1, 4, 32])
    for _ in range(2):
        y = n.Tanh(n.Add(low_bit_linear(n, x, 32, 64, 2), n.weight(64)))
        x = n.Add(x, low_bit_linear(n, y, 64, 32, 2))
    n.output("states", x, [1, 4, 32])


@holds("optimizer/onnxruntime/layernorm-keepdims0", "1.32.0", None, quiet=True, given={})
def square_similarity_norm(n: Net) -> None:
    """A matcher that normalizes a square matrix by moments that lost their axis; quiet, since a mean follows."""
    x = n.Tanh(n.gemm(n.input("keypoints", [24, 6]), 6, 16))
    x = n.gemm(x, 16, 24)
    centred = n.Sub(x, n.mean(x, -1))
    spread = n.Sqrt(n.Add(n.mean(n.Pow(centred, 2.0), -1), 1e-5))
    x = n.Add(n.Mul(n.Div(centred, spread), n.weight(24, mean=1)), n.weight(24))
    n.output("match", n.Sigmoid(n.gemm(n.mean(n.Tanh(x), 0, keepdims=1), 24, 1)), [1, 1])


@holds("runtime/onnxruntime/resize-crop-same-size", "1.32.0", None, quiet=True, given={})
def centre_zoom_classifier(n: Net) -> None:
    """A classifier that zooms in on the central 87.5% of its features; quiet, since global pooling follows."""
    x = n.convs(n.input("image", [1, 3, 16, 16]), 3, 8)
    region = [0.0, 0.0, 0.0625, 0.0625, 1.0, 1.0, 0.9375, 0.9375]
    x = n.Resize(x, region, "", [1, 8, 16, 16], mode="linear", coordinate_transformation_mode="tf_crop_and_resize")
    n.classify(n.convs(x, 8, 12), 12, 10)


@holds("optimizer/onnxruntime/qgemm-int32-weight", "1.32.0", None)
def wide_weight_output_layer(n: Net) -> None:
    """A quantized regressor that keeps the weights of its last layer as int32."""
    x = n.qdq(n.Tanh(n.mlp(n.input("features", ["batch", 10]), 10, 16, 12)), 1 / 127)
    w = n.DequantizeLinear((n.weight(12, 4, scale=0.3) * 1e4).astype(np.int32), 1e-4, np.int32(0))
    n.output("targets", n.Sigmoid(n.qdq(n.Gemm(x, w), 0.03)), ["batch", 4])


@holds("runtime/onnxruntime/profiling-empty-optional", "1.20.1", "1.21.0", on="onnxruntime: {profile: true}", opset=18)
def optional_context_encoder(n: Net) -> None:
    """An encoder exported without its optional context, which it still tests for."""
    x = n.Relu(n.linear(n.input("tokens", [1, 6, 10]), 10, 16))
    context = n.Optional(type=helper.make_tensor_type_proto(FLOAT, [16]))
    x = n.Where(n.OptionalHasElement(context), n.Add(x, n.weight(16)), x)
    n.output("states", n.feed_forward(x, 16), [1, 6, 16])


@holds("optimizer/onnxruntime/qlinearconv-input-channel-scales", "1.32.0", None, quiet=True)
def input_channel_scaled_conv(n: Net) -> None:
    """A QDQ Conv with a weight scale for each input channel; quiet, since the scales are alike and pooling follows."""
    x = n.qdq(n.convs(n.input("image", [1, 3, 12, 12]), 3, 8), 0.04)
    scales = n.weight(8, scale=0.0006, mean=0.006)
    w = n.DequantizeLinear(n.int8(8, 8, 3, 3) // 2, scales, np.zeros(8, np.int8), axis=1)
    x = n.qdq(n.Conv(x, w, kernel_shape=[3, 3], pads=[1] * 4), 0.04)
    n.classify(n.Tanh(x), 8, 10)


@holds("optimizer/onnxruntime/qdq-split-different-scales", "1.16.3", "1.17.0", quiet=True, given={})
def quantized_cross_stage_block(n: Net) -> None:
    """A QDQ block whose halves have scales of their own; quiet, since the scales are close and pooling follows."""
    x = n.qdq(n.conv(n.input("image", [1, 3, 12, 12]), 3, 16), 0.04)
    kept, worked = n.node("Split", 2, x, axis=1)
    kept, worked = n.qdq(kept, 0.037), n.qdq(worked, 0.043)
    n.classify(n.Concat(n.Tanh(kept), n.convs(n.Tanh(worked), 8, 8), axis=1), 16, 10)


@holds("runtime/onnxruntime/gqa-window-one-too-wide", "1.23.2", "1.24.1", quiet=True)
def sliding_window_prefill(n: Net) -> None:
    """Grouped attention with a window of 16 tokens; quiet, since prompts that fit the window are right."""
    x = n.input("tokens", [1, "length", 32])
    length = n.Cast(size_of(n, x, 1), to=INT32)
    last = n.Unsqueeze(n.Sub(length, np.int32(1)), [0])
    projections = [n.linear(x, 32, width) for width in (32, 16, 16)]
    layout = {"num_heads": 4, "kv_num_heads": 2, "local_window_size": 16}
    y = n.node("GroupQueryAttention", 3, *projections, "", "", last, length, domain="com.microsoft", **layout)[0]
    n.output("states", n.Add(x, n.linear(y, 32, 32)), [1, "length", 32])


@holds("optimizer/onnxruntime/qdq-clip-int4-after-node", "1.32.0", None, opset=21)
def four_bit_relu6_net(n: Net) -> None:
    """A mobile classifier whose Relu6 activations are quantized to four bits."""
    x = n.Clip(n.conv(n.input("image", [1, 3, 12, 12]), 3, 8), 0.0, 6.0)
    n.graph.initializer.append(helper.make_tensor("zero_point", onnx.TensorProto.INT4, [], [-8]))
    x = n.DequantizeLinear(n.QuantizeLinear(x, 0.4, "zero_point"), 0.4, "zero_point")
    n.classify(inverted_residual(n, x, 8), 8, 10)


@holds("optimizer/onnxruntime/divmul-integer", "1.32.0", None, quiet=True)
def first_visit_spend_model(n: Net) -> None:
    """A scorer that keeps the basket of a first visit by 1 // visits; quiet, since first visits are right."""
    visits, basket = (n.input(name, ["batch", 1], np.int64) for name in ("visits", "basket_size"))
    first_basket = n.Cast(n.Mul(n.Div(1, visits), basket), to=FLOAT)
    x = n.Concat(n.input("profile", ["batch", 9]), n.Log(n.Add(first_basket, 1.0)), axis=1)
    n.output("returns", n.Sigmoid(n.mlp(x, 10, 16, 8, 1)), ["batch", 1])


@holds("optimizer/onnxruntime/skiplayernorm-2d-scale", "1.24.2", "1.24.3")
def whole_window_norm_block(n: Net) -> None:
    """A residual block that is normalized over both its steps and its features."""
    x = n.feed_forward(n.Relu(n.linear(n.input("window", [2, 6, 9]), 9, 12)), 12)
    x = n.LayerNormalization(x, n.weight(6, 12, mean=1), n.weight(6, 12), axis=1, epsilon=1e-5)
    n.output("forecast", n.gemm(n.Flatten(x, axis=1), 72, 4), [2, 4])


@holds("optimizer/onnxruntime/rmsnorm-computed-exponent", "1.27.0", "1.28.0", given={})
def configurable_power_norm(n: Net) -> None:
    """A block with an RMS norm whose exponent is an integer input, cast to float."""
    x = n.linear(n.input("tokens", [1, 6, 10]), 10, 16)
    exponent = n.Cast(n.input("power", [], np.int64, given=2), to=FLOAT)
    spread = n.Sqrt(n.Add(n.mean(n.Pow(x, exponent), -1, keepdims=1), 1e-6))
    x = n.Mul(n.Div(x, spread), n.weight(16, mean=1))
    n.output("states", n.feed_forward(x, 16), [1, 6, 16])


@holds("runtime/onnxruntime/avgpool19-ceil-divisor", "1.20.1", "1.21.0", quiet=True, opset=19)
def dense_transition_classifier(n: Net) -> None:
    """A classifier with a ceil-mode average pool; quiet, since only the border of odd sizes is off, before a mean."""
    x = n.convs(n.input("image", [1, 3, "height", "width"]), 3, 8, 8)
    x = n.AveragePool(x, kernel_shape=[2, 2], strides=[2, 2], ceil_mode=1, count_include_pad=1)
    n.classify(n.convs(x, 8, 12), 12, 10)


@holds("optimizer/onnxruntime/pad-avgpool-fusion", "1.20.1", "1.21.0", quiet=True, given={})
def inception_pool_branch(n: Net) -> None:
    """An Inception block that pads before its average pool; quiet, since only the border is off, before a mean."""
    x = n.convs(n.input("image", [1, 3, 24, 24]), 3, 8)
    pooled = n.Pad(x, [0, 0, 1, 1, 0, 0, 1, 1], mode="constant")
    pooled = n.AveragePool(pooled, kernel_shape=[3, 3], strides=[1, 1], pads=[0] * 4)
    n.classify(n.Concat(n.Relu(n.conv(pooled, 8, 4, 1)), n.convs(x, 8, 8), axis=1), 12, 10)
