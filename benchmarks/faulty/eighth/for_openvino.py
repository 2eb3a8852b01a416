"""Networks that hold a bug of OpenVINO."""

import numpy as np
import onnx

from faulty.builder import Net, holds


@holds("optimizer/openvino/rms-fusion-drops-broadcast", "2026.5.1", None)
def ranked_gain_rms_block(n: Net) -> None:
    """A block whose RMS norm has a gain of rank 3, which adds the batch axis."""
    x = n.mlp(n.input("tokens", [6, 10]), 10, 16, 16)
    root = n.Sqrt(n.Add(n.mean(n.Pow(x, 2.0), -1, keepdims=1), 1e-6))
    x = n.Mul(n.Mul(x, n.Div(1.0, root)), n.weight(1, 1, 16, mean=1))
    n.output("states", n.Tanh(x), [1, 6, 16])


@holds("runtime/openvino/qlinearconv-scale-on-input-channels", "2026.5.1", None, quiet=True, given={})
def per_channel_qlinear_classifier(n: Net) -> None:
    """A classifier with a per-channel QLinearConv; quiet, since its scales are close and a pool follows."""
    x = n.QuantizeLinear(n.convs(n.input("image", [1, 3, 10, 10]), 3, 8), 0.03125, np.uint8(0))
    w = n.int8(8, 8, 3, 3) // 2, n.rng.uniform(0.004, 0.008, 8).astype(np.float32), np.zeros(8, np.int8)
    x = n.QLinearConv(x, 0.03125, np.uint8(0), *w, 0.03125, np.uint8(128), kernel_shape=[3, 3], pads=[1] * 4)
    n.classify(n.Relu(n.DequantizeLinear(x, 0.03125, np.uint8(128))), 8, 10)


@holds("runtime/openvino/quantize-output-dtype-ignored", "2026.3.1", "2026.4.0", opset=21)
def symmetric_activation_regressor(n: Net) -> None:
    """A regressor that quantizes to int8 by `output_dtype`, with no zero point."""
    x = n.mlp(n.input("features", [4, 12]), 12, 16, 16)
    x = n.DequantizeLinear(n.QuantizeLinear(x, 0.03125, output_dtype=onnx.TensorProto.INT8), 0.03125)
    n.output("value", n.mlp(x, 16, 16, 8, 2), [4, 2])


@holds("optimizer/openvino/qdq-concat-mul-quantize-crash", "2026.5.1", None)
def quantized_scaled_inception(n: Net) -> None:
    """A QDQ classifier that joins two branches and scales the result."""
    x = n.qdq(n.input("image", [1, 3, 10, 10]), 0.03125)
    branches = [n.qdq(n.qdq_conv(x, 0.03125, 3, 4), 0.03125) for _ in range(2)]
    x = n.qdq(n.Concat(*branches, axis=1), 0.03125)
    x = n.qdq(n.Mul(x, 0.5), 0.015625)
    n.classify(n.Relu(n.qdq_conv(x, 0.015625, 8, 8)), 8, 10)


@holds("runtime/openvino/dft-20-default-axis", "2026.5.1", None, opset=20, quiet=True)
def channel_spectrum_detector(n: Net) -> None:
    """A fault detector over channel spectra, by a DFT with no axis; quiet, since a pool and a Sigmoid follow."""
    x = n.convs(n.input("vibration", [1, 3, 16]), 3, 8, rank=1)
    spectrum = n.DFT(n.Unsqueeze(x, [3]))
    x = n.Log(n.Add(n.ReduceSum(n.Mul(spectrum, spectrum), [3], keepdims=0), 1.0))
    n.output("fault", n.Sigmoid(n.logits(n.convs(x, 8, 12, rank=1), 12, 1)), [1, 1])


@holds("runtime/openvino/slice-runtime-axes", "2026.5.1", None, given={})
def chosen_axis_crop_classifier(n: Net) -> None:
    """A classifier that crops its map along an axis that the caller chooses."""
    x = n.convs(n.input("image", [1, 3, 12, 12]), 3, 8, 8)
    x = n.Slice(x, [2], [10], n.input("crop_axis", [1], np.int64, given=[2]))
    n.output("probabilities", n.Softmax(n.mlp(n.mean(x, 2, 3), 8, 16, 10), axis=1), [1, 10])


@holds("optimizer/openvino/qdq-pad-rewrites-shared-zero-point", "2026.5.1", None)
def quantized_padded_two_branch(n: Net) -> None:
    """A QDQ network with an explicit Pad in one of two branches that share their zero point."""
    scale, zero = n.constant(0.03125), n.constant(np.uint8(128))
    left, right = (
        n.DequantizeLinear(n.QuantizeLinear(n.input(name, [1, 3, 8, 8]), scale, zero), scale, zero)
        for name in ("left", "right")
    )
    padded = n.qdq(n.Pad(left, [0, 0, 1, 0, 0, 0, 1, 0]), 0.03125)
    x = n.Relu(n.qdq_conv(padded, 0.03125, 3, 8))
    y = n.Relu(n.qdq_conv(right, 0.03125, 3, 8))
    n.output("match", n.Add(n.logits(x, 8, 4), n.logits(y, 8, 4)), [1, 4])


@holds("runtime/openvino/refused-call-leaves-its-shapes", "2026.5.1", None, quiet=True)
def paired_sequence_scorer(n: Net) -> None:
    """A scorer of two sequences of one length; quiet, since it fails only after a call with unequal lengths."""
    x = n.Relu(n.linear(n.input("source", [1, "length", 10]), 10, 16))
    y = n.Relu(n.linear(n.input("target", [1, "length", 10]), 10, 16))
    n.output("scores", n.Sigmoid(n.linear(n.feed_forward(n.Add(x, y), 16), 16, 1)), [1, "length", 1])


@holds("optimizer/openvino/qdq-matmul-times-quantized-constant", "2026.5.1", None)
def quantized_layer_scale_block(n: Net) -> None:
    """A QDQ block that multiplies a projection by a quantized layer scale."""
    x = n.qdq(n.input("tokens", [6, 16]), 0.03125)
    y = n.qdq(n.MatMul(x, n.DequantizeLinear(n.int8(16, 16) // 2, 0.01, np.int8(0))), 0.03125)
    gain = n.qdq(n.constant(n.weight(6, 16, mean=0.8)), 0.01)
    y = n.qdq(n.Mul(y, gain), 0.02)
    n.output("tags", n.linear(n.Relu(y), 16, 5), [6, 5])


@holds("runtime/openvino/reducel1-13-axes-ignored", "2026.4.1", "2026.5.0", opset=13, quiet=True)
def l1_normalized_classifier(n: Net) -> None:
    """A classifier that divides each row by its L1 norm; quiet, since a batch of one is right."""
    x = n.Relu(n.mlp(n.input("features", ["batch", 12]), 12, 16, 16))
    x = n.Div(x, n.Add(n.ReduceL1(x, axes=[1], keepdims=1), 1e-3))
    n.output("probabilities", n.Softmax(n.mlp(x, 16, 16, 4), axis=1), ["batch", 4])


@holds("runtime/openvino/gatherelements-negative-index", "2025.2.0", "2025.3.0", quiet=True, given={})
def last_token_scorer(n: Net) -> None:
    """A scorer that reads one position of each text; quiet, since only a position counted from the end is wrong."""
    x = n.feed_forward(n.input("tokens", [3, 6, 16]), 16)
    position = n.input("position", [3, 1, 1], np.int64, given=[[[3]], [[-1]], [[5]]])
    x = n.Squeeze(n.GatherElements(x, n.Expand(position, [3, 1, 16]), axis=1), [1])
    n.output("reward", n.mlp(x, 16, 16, 1), [3, 1])


@holds("runtime/openvino/contrib-attention-ignores-scale", "2026.5.1", None)
def unscaled_fused_attention(n: Net) -> None:
    """An encoder block whose fused Attention has a scale of 1, as in T5."""
    x = n.layer_norm(n.input("tokens", [2, 6, 16]), 16)
    y = n.Attention(x, n.weight(16, 48, scale=0.2), n.weight(48), domain="com.microsoft", num_heads=2, scale=1.0)
    n.output("states", n.feed_forward(n.Add(x, n.linear(y, 16, 16)), 16), [2, 6, 16])


@holds("runtime/openvino/onehot-negative-index", "2025.3.0", "2025.4.0", quiet=True, given={})
def last_bucket_ranker(n: Net) -> None:
    """A ranker whose unknown category is -1, the last bucket; quiet, since other categories are right."""
    category = n.OneHot(n.input("category", [4], np.int64, given=[1, 5, -1, 3]), 8, [0.0, 1.0], axis=-1)
    x = n.Concat(n.Relu(n.gemm(n.input("features", [4, 10]), 10, 8)), category, axis=1)
    n.output("click", n.Sigmoid(n.mlp(x, 16, 16, 8, 1)), [4, 1])
