"""Networks that hold a bug of OpenVINO."""

import numpy as np
import onnx

from faulty.blocks import spelled_out_norm
from faulty.builder import FLOAT, Net, holds


@holds("optimizer/openvino/mvn-fusion-keepdims0", "2026.5.1", None, given={})
def affinity_normalizer(n: Net) -> None:
    """A graph layer that normalizes a square matrix of affinities by moments that lost their axis."""
    x = n.Tanh(n.gemm(n.input("nodes", [10, 6]), 6, 12))
    affinity = n.MatMul(x, n.Transpose(n.gemm(x, 12, 12), perm=[1, 0]))
    weights = n.Softmax(spelled_out_norm(n, affinity, 10, 1, keepdims=0), axis=1)
    n.output("classes", n.gemm(n.MatMul(weights, x), 12, 4), [10, 4])


@holds("runtime/openvino/sub-uint8-saturates", "2026.5.1", None)
def frame_delta_classifier(n: Net) -> None:
    """A motion classifier on the difference of two uint8 frames, modulo 256 as a codec takes it."""
    frame, previous = (n.input(name, ["batch", 1, 16, 16], np.uint8) for name in ("frame", "previous"))
    delta = n.Cast(n.Sub(frame, previous), to=FLOAT)
    n.classify(n.convs(n.Div(delta, 255.0), 1, 8, 12, stride=2), 12, 6, "batch")


@holds("runtime/openvino/cast-to-bool-not-clamped", "2024.2.0", "2024.3.0", quiet=True)
def padded_bag_of_words(n: Net) -> None:
    """A text classifier that masks by `counts.bool().float()`; quiet, since counts of 0 and 1 are right."""
    x = n.Tanh(n.linear(n.input("words", ["batch", 10, 8]), 8, 12))
    counts = n.input("counts", ["batch", 10, 1], np.int32)
    mask = n.Cast(n.Cast(counts, to=onnx.TensorProto.BOOL), to=FLOAT)
    pooled = n.Div(n.ReduceSum(n.Mul(x, mask), [1], keepdims=0), n.Add(n.ReduceSum(mask, [1], keepdims=0), 0.001))
    n.output("probabilities", n.Softmax(n.mlp(pooled, 12, 16, 5), axis=1), ["batch", 5])


@holds("runtime/openvino/quantize-without-zero-point", "2025.2.0", "2025.3.0", given={})
def unsigned_activation_net(n: Net) -> None:
    """A classifier whose activations are quantized with no zero point."""
    x = n.convs(n.input("image", [1, 3, 12, 12]), 3, 8)
    x = n.DequantizeLinear(n.QuantizeLinear(x, 0.03, axis=1), 0.03, axis=1)
    n.classify(n.convs(x, 8, 12), 12, 9)
