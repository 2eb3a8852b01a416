"""Networks that hold a bug of onnxruntime."""

import numpy as np
import onnx

from faulty.builder import FLOAT, Net, holds


def four_bit(n: Net, x: str, cin: int, cout: int, *zeros: str) -> str:
    """A MatMulNBits at accuracy level 4, in blocks of 32."""
    packed = n.rng.integers(0, 256, (cout, cin // 32, 16)).astype(np.uint8)
    scales = n.rng.uniform(0.02, 0.04, cout * cin // 32).astype(n.dtype)
    return n.MatMulNBits(
        x, packed, scales, *zeros, domain="com.microsoft", K=cin, N=cout, bits=4, block_size=32, accuracy_level=4
    )


@holds("optimizer/onnxruntime/quantize-output-dtype-s8u8", "1.32.0", None, opset=21)
def typed_int8_classifier(n: Net) -> None:
    """An int8 classifier whose QuantizeLinear nodes also name their output type."""
    x = n.input("image", [1, 3, 10, 10])
    for cin, cout in (3, 8), (8, 8):
        parameters = n.constant(0.03125), n.constant(np.int8(0))
        x = n.DequantizeLinear(n.QuantizeLinear(x, *parameters, output_dtype=onnx.TensorProto.INT8), *parameters)
        x = n.Relu(n.qdq_conv(x, 0.03125, cin, cout))
    n.classify(x, 8, 10)


@holds("optimizer/onnxruntime/layernorm-float16-epsilon", "1.29.0", "1.30.0", dtype=np.float16, quiet=True, given={})
def half_wide_epsilon_block(n: Net) -> None:
    """A float16 block whose spelled-out norm has an epsilon of 1e-3; quiet, since only faint inputs show it."""
    x = n.input("frames", [2, 6, 12], given=n.weight(2, 6, 12, scale=0.03))
    x = n.MatMul(x, n.weight(12, 16, scale=0.3))
    centred = n.Sub(x, n.mean(x, -1, keepdims=1))
    deviation = n.Sqrt(n.Add(n.mean(n.Pow(centred, 2.0), -1, keepdims=1), 1e-3))
    x = n.Add(n.Mul(n.Div(centred, deviation), n.weight(16, mean=1)), n.weight(16))
    n.output("states", n.feed_forward(x, 16), [2, 6, 16])


@holds("optimizer/onnxruntime/qlinearconv-per-channel-zero-points", "1.26.0", "1.27.0")
def asymmetric_weight_classifier(n: Net) -> None:
    """A QDQ classifier whose Conv has a zero point for each output channel."""
    x = n.qdq(n.input("image", [1, 3, 10, 10]), 0.03125)
    scales, zeros = n.rng.uniform(0.003, 0.005, 8).astype(np.float32), n.rng.integers(120, 136, 8).astype(np.uint8)
    w = n.DequantizeLinear((n.int8(8, 3, 3, 3).astype(np.int32) + 128).astype(np.uint8), scales, zeros, axis=0)
    x = n.qdq(n.Conv(x, w, kernel_shape=[3, 3], pads=[1] * 4), 0.03125)
    n.classify(n.convs(n.Relu(x), 8, 12), 12, 10)


@holds("runtime/onnxruntime/mha-bias-shared-by-heads", "1.21.0", "1.21.1", quiet=True, given={"batch": 3})
def distance_biased_attention(n: Net) -> None:
    """Fused attention with one bias for all heads of a sequence; quiet, since a batch of one is right."""
    x = n.input("atoms", ["batch", 6, 16])
    bias = n.Neg(n.Abs(n.input("distances", ["batch", 1, 6, 6])))
    q, k, v = (n.linear(x, 16, 16) for _ in range(3))
    y = n.MultiHeadAttention(q, k, v, "", "", bias, domain="com.microsoft", num_heads=2)
    n.output("energy", n.gemm(n.mean(n.feed_forward(n.Add(x, y), 16), 1), 16, 1), ["batch", 1])


@holds("runtime/onnxruntime/prelu-infinity", "1.26.0", "1.27.0", quiet=True, given={})
def log_energy_detector(n: Net) -> None:
    """A detector with a PRelu over log energies, then a Clip; quiet, since only a silent band is wrong."""
    energy = n.input("energy", [4, 16], given=n.rng.uniform(0.1, 4, (4, 16)) * (n.rng.random((4, 16)) > 0.04))
    x = n.Clip(n.PRelu(n.Log(energy), n.weight(16, scale=0.03, mean=0.25)), -4.0, 4.0)
    n.output("speech", n.Sigmoid(n.mlp(x, 16, 16, 16, 8, 1)), [4, 1])


@holds("optimizer/onnxruntime/pad-of-empty-axis-into-pool", "1.20.0", None, quiet=True, given={"history": 0})
def padded_history_ranker(n: Net) -> None:
    """A ranker that pads and smooths a user's history; quiet, since only an empty history fails."""
    x = n.Pad(n.input("history", [1, 8, "history"]), [0, 0, 2, 0, 0, 2])
    x = n.AveragePool(x, kernel_shape=[3], count_include_pad=1)
    user = n.logits(n.convs(x, 8, 12, rank=1), 12, 8)
    item = n.mlp(n.input("item", [1, 10]), 10, 16, 8)
    n.output("click", n.Sigmoid(n.gemm(n.Mul(user, item), 8, 1)), [1, 1])


@holds("runtime/onnxruntime/nbits-level-4-zero-points-as-input", "1.19.0", None, given={})
def adapter_zero_point_block(n: Net) -> None:
    """A block with a 4-bit projection whose zero points come with each call."""
    x = n.Relu(n.linear(n.input("tokens", [1, 4, 16]), 16, 64))
    zeros = n.input("zero_points", [32], np.uint8, given=n.rng.integers(6, 11, 32) + 16 * n.rng.integers(6, 11, 32))
    y = four_bit(n, x, 64, 32, zeros)
    n.output("logits", n.linear(n.feed_forward(y, 32), 32, 10), [1, 4, 10])


@holds("optimizer/onnxruntime/cast-divmul-dangling", "1.32.0", None)
def learned_temperature_classifier(n: Net) -> None:
    """A block that multiplies a needlessly cast state by the reciprocal of a temperature."""
    x = n.mlp(n.input("features", [4, 12]), 12, 16, 16)
    temperature = n.Add(n.Softplus(n.gemm(n.input("context", [4, 6]), 6, 1)), 0.5)
    x = n.Mul(n.Cast(x, to=FLOAT), n.Div(1.0, temperature))
    n.output("probabilities", n.Softmax(n.gemm(x, 16, 5), axis=1), [4, 5])


@holds("optimizer/onnxruntime/add-empty-initializer", "1.26.0", "1.27.0")
def no_prompt_encoder(n: Net) -> None:
    """An encoder that was exported with no prompt tokens, and so adds an empty table of positions to them."""
    prompt = n.Add(n.input("prompt", [1, 0, 16]), n.weight(1, 0, 16))
    x = n.Concat(prompt, n.linear(n.input("tokens", [1, 6, 10]), 10, 16), axis=1)
    n.output("states", n.feed_forward(n.layer_norm(x, 16), 16), [1, 6, 16])


@holds("runtime/onnxruntime/layernorm-large-mean", "1.26.0", "1.27.0", quiet=True, given={})
def barometer_window_classifier(n: Net) -> None:
    """A classifier that normalizes windows of air pressure; quiet, since only a large, steady level is wrong."""
    x = n.input("pascals", [4, 16], given=n.weight(4, 16, scale=8, mean=101325))
    x = n.mlp(n.layer_norm(x, 16), 16, 16, 16, 16, 8, 3)
    n.output("probabilities", n.Softmax(x, axis=1), [4, 3])


@holds("runtime/onnxruntime/attention-padding-mask-not-broadcast", "1.32.0", None, opset=23, given={})
def key_padding_attention(n: Net) -> None:
    """A tagger whose Attention takes the usual padding mask over its keys."""
    x = n.input("tokens", [2, 6, 16])
    keep = n.input("attention_mask", [2, 6], np.bool_, given=[[1] * 6, [1] * 4 + [0] * 2])
    q, k, v = (n.linear(x, 16, 16) for _ in range(3))
    y = n.Attention(q, k, v, n.Unsqueeze(keep, [1, 2]), q_num_heads=2, kv_num_heads=2)
    n.output("tags", n.Softmax(n.linear(n.Add(x, y), 16, 5), axis=-1), [2, 6, 5])


@holds("runtime/onnxruntime/split-last-chunk-empty", "1.31.1", "1.32.0", opset=18, quiet=True, given={"length": 6})
def chunked_sequence_tagger(n: Net) -> None:
    """A tagger that projects its sequence in four chunks; quiet, since most lengths leave something for the last."""
    x = n.Relu(n.linear(n.input("tokens", [1, "length", 10]), 10, 16))
    chunks = n.node("Split", 4, x, axis=1, num_outputs=4)
    x = n.Concat(*(n.Tanh(n.Add(chunk, n.weight(16))) for chunk in chunks), axis=1)
    n.output("tags", n.linear(x, 16, 5), [1, "length", 5])


@holds("optimizer/onnxruntime/qdq-transpose-default-perm", "1.30.0", "1.31.0")
def transposed_weight_classifier(n: Net) -> None:
    """A classifier that dequantizes a weight by rows and transposes it with no `perm`."""
    x = n.qdq(n.Relu(n.gemm(n.input("features", [4, 10]), 10, 16)), 0.03125)
    scales = n.rng.uniform(0.005, 0.015, 12).astype(np.float32)
    w = n.Transpose(n.DequantizeLinear(n.int8(12, 16) // 2, scales, np.zeros(12, np.int8), axis=0))
    x = n.Relu(n.qdq(n.MatMul(x, w), 0.03125))
    n.output("probabilities", n.Softmax(n.gemm(x, 12, 4), axis=1), [4, 4])


@holds("runtime/onnxruntime/where-negative-zero", "1.32.0", None, quiet=True, given={})
def signed_inverse_slope_scorer(n: Net) -> None:
    """A scorer over the angles of masked slopes; quiet, since only a run of negative zero is wrong."""
    run = n.Neg(n.input("run", [4, 12], given=n.rng.integers(-6, 7, (4, 12))))
    valid = n.input("valid", [4, 12], np.bool_, given=n.rng.random((4, 12)) < 0.9)
    angles = n.Atan(n.Reciprocal(n.Where(valid, run, 1.0)))
    n.output("score", n.Sigmoid(n.mlp(angles, 12, 16, 8, 1)), [4, 1])


@holds("optimizer/onnxruntime/qlinearadd-per-axis", "1.31.1", "1.32.0")
def per_channel_position_classifier(n: Net) -> None:
    """A QDQ classifier that adds a position map which is quantized by channel."""
    x = n.qdq(n.qdq_conv(n.qdq(n.input("image", [1, 3, 8, 8]), 0.03125), 0.03125, 3, 8), 0.03125)
    table, scales = (
        n.rng.integers(0, 256, (1, 8, 8, 8)).astype(np.uint8),
        n.rng.uniform(0.002, 0.006, 8).astype(np.float32),
    )
    x = n.qdq(n.Add(x, n.DequantizeLinear(table, scales, np.full(8, 128, np.uint8), axis=1)), 0.03125)
    n.classify(n.Relu(x), 8, 10)


@holds("runtime/onnxruntime/reduce-empty-noop", "1.29.0", "1.30.0", opset=18, quiet=True, given={"boxes": 0})
def unreduced_box_loss(n: Net) -> None:
    """A box head whose loss is exported with no reduction; quiet, since only an image without boxes is wrong."""
    x = n.linear(n.Relu(n.linear(n.input("regions", ["boxes", 12]), 12, 16)), 16, 4)
    error = n.Abs(n.Sub(n.Sigmoid(x), n.input("targets", ["boxes", 4])))
    n.output("loss", n.Mul(n.ReduceSum(error, keepdims=1, noop_with_empty_axes=1), 5.0), ["boxes", 4])


@holds("runtime/onnxruntime/quantize-blocked-overflows", "1.31.1", "1.32.0", opset=21, quiet=True, given={})
def block_quantized_ratio_scorer(n: Net) -> None:
    """A scorer that quantizes ratios in blocks of rows; quiet, since only a denominator of zero is wrong."""
    spent = n.input("spent", [8, 16], given=n.rng.uniform(0.5, 4, (8, 16)))
    visits = n.input("visits", [8, 16], given=n.rng.poisson(3, (8, 16)))
    parameters = (
        n.constant(n.rng.uniform(0.02, 0.04, (2, 16)).astype(np.float32)),
        n.constant(np.zeros((2, 16), np.int8)),
    )
    x = n.QuantizeLinear(n.Div(spent, n.Add(visits, 1e-9)), *parameters, axis=0, block_size=4)
    x = n.DequantizeLinear(x, *parameters, axis=0, block_size=4)
    n.output("value", n.Sigmoid(n.mlp(x, 16, 16, 8, 1)), [8, 1])


@holds("runtime/onnxruntime/nonzero-scalar", "1.32.0", None)
def alarm_index_detector(n: Net) -> None:
    """A detector that lists where its one score passes a threshold, by a NonZero of a scalar."""
    score = n.Sigmoid(n.logits(n.convs(n.input("signal", [1, 3, 16]), 3, 8, 8, rank=1), 8, 1))
    n.output("alarms", n.NonZero(n.Greater(n.Squeeze(score), 0.2)), ["rank", "count"], np.int64)
    n.output("score", score, [1, 1])


@holds("optimizer/onnxruntime/matmulinteger-scale-double", "1.32.0", None, dtype=np.float64)
def double_scaled_integer_regressor(n: Net) -> None:
    """A float64 regressor whose first layer multiplies integers and scales the sums in double."""
    sums = n.MatMulInteger(n.input("codes", [4, 16], np.uint8), n.int8(16, 12) // 2, np.uint8(128), np.int8(0))
    scale = n.Mul(n.input("code_scale", [1]), n.weight(12, scale=1e-5, mean=2e-4))
    x = n.Relu(n.Mul(n.Cast(sums, to=onnx.TensorProto.DOUBLE), scale))
    n.output("value", n.mlp(x, 12, 16, 8, 1), [4, 1])
