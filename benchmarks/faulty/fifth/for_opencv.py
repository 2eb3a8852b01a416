"""Networks that hold a bug of OpenCV."""

import numpy as np

from faulty.builder import Net, holds


@holds("runtime/opencv/einsum-stale-sizes", "5.0.0.93", "5.1.0.95", quiet=True)
def einsum_attention_encoder(n: Net) -> None:
    """An attention block written with Einsum; quiet, since only a later call with another length fails."""
    x = n.input("tokens", [1, "length", 12])
    scores = n.Mul(n.Einsum(n.linear(x, 12, 12), n.linear(x, 12, 12), equation="bqd,bkd->bqk"), 12**-0.5)
    y = n.Einsum(n.Softmax(scores, axis=-1), n.linear(x, 12, 12), equation="bqk,bkd->bqd")
    n.output("states", n.feed_forward(n.Add(x, y), 12), [1, "length", 12])


@holds("runtime/opencv/dequantize-one-scale-scalar-zero", "5.0.0.93", "5.1.0.95", given={})
def byte_spectrogram_tagger(n: Net) -> None:
    """A tagger of spectrograms stored as bytes, whose scale is a vector of one element."""
    codes = n.input("spectrogram", [1, 2, 12, 12], np.uint8, given=n.rng.integers(0, 256, (1, 2, 12, 12)))
    n.classify(n.convs(n.DequantizeLinear(codes, [0.02], np.uint8(128)), 2, 8, 8, 12), 12, 6)


@holds("runtime/opencv/gemm-column-bias-added-as-row", "4.8.1.78", "4.9.0.80", quiet=True, opset=13, given={})
def per_slot_bias_ranker(n: Net) -> None:
    """A ranker with a bias for each of its slots; quiet, since the biases are small and a sigmoid follows."""
    x = n.Relu(n.mlp(n.input("candidates", [8, 10]), 10, 16, 12))
    x = n.Relu(n.Gemm(x, n.weight(8, 12, scale=0.3), n.weight(8, 1), transB=1))
    n.output("click", n.Sigmoid(n.mlp(x, 8, 12, 2)), [8, 2])


@holds("runtime/opencv/groupnorm-after-conv1d", "5.0.0.93", None, opset=21)
def group_normalized_wave_encoder(n: Net) -> None:
    """A wave encoder with a group normalization after its first Conv."""
    x = n.conv(n.input("wave", [1, 2, 32]), 2, 16, 5, 2, rank=1)
    x = n.Relu(n.GroupNormalization(x, n.weight(16, mean=1), n.weight(16), num_groups=4))
    n.output("units", n.Tanh(n.conv(n.convs(x, 16, 16, 16, 16, rank=1), 16, 8, 1, rank=1)), [1, 8, 16])


@holds("runtime/opencv/split-default-axis", "5.0.0.93", None, opset=13, given={})
def stacked_pair_matcher(n: Net) -> None:
    """A matcher that encodes both sides in one batch, and splits it in halves."""
    x = n.Tanh(n.mlp(n.input("pairs", [8, 10]), 10, 16, 16, 12))
    left, right = n.node("Split", 2, x)
    n.output("same", n.Sigmoid(n.ReduceSum(n.Mul(left, right), [1], keepdims=1)), [4, 1])


@holds("runtime/opencv/quantize-per-axis-subtracts-zero-point", "4.10.0.84", "4.11.0.86", quiet=True, opset=13)
def per_channel_bottleneck(n: Net) -> None:
    """A classifier that quantizes features per channel; quiet, since its zero points are small and it pools."""
    x = n.conv(n.convs(n.input("image", [1, 3, 12, 12]), 3, 8), 8, 8)
    scales, zeros = n.rng.uniform(0.03, 0.05, 8).astype(np.float32), n.rng.integers(-4, 5, 8).astype(np.int8)
    x = n.DequantizeLinear(n.QuantizeLinear(x, scales, zeros, axis=1), scales, zeros, axis=1)
    n.classify(n.convs(x, 8, 12), 12, 6)


@holds("runtime/opencv/instancenorm-after-conv1d", "5.1.0.95", None, given={})
def voice_content_encoder(n: Net) -> None:
    """A content encoder that removes the speaker by an instance normalization."""
    x = n.conv(n.convs(n.input("mel", [1, 10, 24]), 10, 16, rank=1), 16, 16, rank=1)
    x = n.Relu(n.InstanceNormalization(x, n.weight(16, mean=1), n.weight(16)))
    n.output("content", n.Tanh(n.conv(n.convs(x, 16, 16, 16, rank=1), 16, 4, 1, rank=1)), [1, 4, 24])
