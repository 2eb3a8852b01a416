"""Networks that hold a bug of tract."""

import numpy as np

from faulty.blocks import attention, floats, inverted_residual, size_of, subgraph
from faulty.builder import FLOAT, Net, holds


@holds("optimizer/tract/fmod-broadcast-operands-swapped", "0.21.8", "0.21.7")
def seasonal_phase_forecaster(n: Net) -> None:
    """A forecaster that takes the phase of one horizon in each of its predicted periods."""
    x = n.Relu(n.gemm(n.input("history", [4, 28]), 28, 16))
    periods = n.Add(n.Mul(n.Sigmoid(n.gemm(x, 16, 6)), 3.0), 25.0)
    phase = n.Div(n.Mod([[90.0]], periods, fmod=1), periods)
    n.output("forecast", n.mlp(n.Concat(x, n.Sin(n.Mul(phase, 6.2832)), axis=1), 22, 16, 7), [4, 7])


@holds("runtime/tract/output-dim-name-vs-constant", "0.20.18", "0.20.19", opset=13)
def named_classes_classifier(n: Net) -> None:
    """A classifier whose exporter gave the count of classes a name."""
    x = inverted_residual(n, n.convs(n.input("image", [1, 3, 16, 16]), 3, 8), 8)
    n.output("probabilities", n.Softmax(n.logits(x, 8, 12), axis=1), [1, "classes"])


@holds("optimizer/tract/slice-through-broadcast-add", "0.19.2", "0.19.3", opset=13, given={})
def conditioned_box_head(n: Net) -> None:
    """A detection head that adds one offset for each anchor, and then slices off the class scores."""
    x = n.Relu(n.linear(n.input("anchors", [1, 20, 12]), 12, 16))
    head = n.Add(n.Tanh(n.linear(x, 16, 9)), n.Sigmoid(n.linear(x, 16, 1)))
    n.output("scores", n.Sigmoid(n.Slice(head, [4], [9], [2], [1])), [1, 20, 5])


@holds("optimizer/tract/gather-singleton-index", "0.20.18", "0.20.19", opset=13)
def first_token_pooler(n: Net) -> None:
    """An attention block that keeps its first token, by a list of one index."""
    x = attention(n, n.input("tokens", [1, 7, 16]), 16)
    first = n.Gather(x, [0], axis=1)
    n.output("pooled", n.Tanh(n.linear(first, 16, 10)), [1, 1, 10])


@holds("runtime/tract/global-lp-pool-divides-by-size", "0.23.9", None, quiet=True)
def gem_retrieval_descriptor(n: Net) -> None:
    """An image descriptor with L2 pooling; quiet, since the normalization after it cancels all but a small bias."""
    x = inverted_residual(n, n.convs(n.input("image", [1, 3, 12, 12]), 3, 12, stride=2), 12)
    pooled = n.Flatten(n.GlobalLpPool(x, p=2), axis=1)
    y = n.Gemm(pooled, n.weight(24, 12, scale=0.3), n.weight(24, scale=0.01), alpha=1.0, beta=1.0, transB=1)
    n.output("descriptor", n.Div(y, n.ReduceL2(y, axes=[1], keepdims=1)), [1, 24])


@holds("runtime/tract/resize-symbolic-batch", "0.20.7", "0.20.18", opset=13)
def batched_upsampling_decoder(n: Net) -> None:
    """A small U-Net with a symbolic batch."""
    skip = n.convs(n.input("image", ["batch", 1, 12, 12]), 1, 6)
    x = n.convs(skip, 6, 10, stride=2)
    x = n.Resize(
        x, np.zeros(0, np.float32), [1.0, 1.0, 2.0, 2.0], mode="linear", coordinate_transformation_mode="align_corners"
    )
    x = n.convs(n.Concat(x, skip, axis=1), 16, 6)
    n.output("mask", n.Sigmoid(n.conv(x, 6, 1, 1)), ["batch", 1, 12, 12])


@holds("runtime/tract/resize-downsampling-skipped", "0.20.20", "0.20.21", quiet=True, opset=13, given={})
def half_resolution_scene_tagger(n: Net) -> None:
    """A scene tagger that halves its features; quiet, since global pooling hides the size that they keep."""
    x = n.convs(n.input("image", [1, 3, 20, 20]), 3, 8)
    x = n.Resize(
        x, np.zeros(0, np.float32), [1.0, 1.0, 0.5, 0.5], mode="linear", coordinate_transformation_mode="align_corners"
    )
    n.classify(n.convs(x, 8, 12, 12), 12, 30)


@holds("optimizer/tract/expand-rank-up-then-unsqueeze", "0.23.3", "0.23.5", given={})
def shared_mask_attention(n: Net) -> None:
    """Two-head attention, whose bias for each pair of tokens is expanded to the batch and given an axis of heads."""
    x = n.input("tokens", [2, 6, 8])
    bias = n.Tanh(n.input("pair_bias", [6, 6]))
    heads = n.Transpose(n.Reshape(n.linear(x, 8, 8), [2, 6, 2, 4]), perm=[0, 2, 1, 3])
    scores = n.MatMul(heads, n.Transpose(heads, perm=[0, 1, 3, 2]))
    scores = n.Add(scores, n.Unsqueeze(n.Expand(bias, [2, 6, 6]), [1]))
    y = n.Reshape(n.Transpose(n.MatMul(n.Softmax(scores, axis=-1), heads), perm=[0, 2, 1, 3]), [2, 6, 8])
    n.output("states", n.Add(x, n.linear(y, 8, 8)), [2, 6, 8])


@holds("runtime/tract/reducesum-int64-wraps-at-32-bits", "0.23.9", None, quiet=True)
def traffic_anomaly_scorer(n: Net) -> None:
    """A scorer of the bytes that hosts sent; quiet, since only totals of gigabytes are wrong."""
    sent = n.input("bytes_sent", ["batch", 24, 4], np.int64)
    total = n.Cast(n.ReduceSum(sent, [1], keepdims=0), to=FLOAT)
    x = n.Mul(n.Log(n.Add(n.Abs(total), 1.0)), 0.1)
    n.output("anomaly", n.Sigmoid(n.mlp(x, 4, 16, 8, 1)), ["batch", 1])


@holds("runtime/tract/scan-more-outputs-than-inputs", "0.23.7", "0.23.8", given={})
def gated_scan_tagger(n: Net) -> None:
    """A gated recurrence as a Scan, which also returns its gates and candidates for each step."""
    x = n.linear(n.Relu(n.linear(n.input("frames", [9, 1, 6]), 6, 12)), 12, 8)
    first = len(n.graph.node)
    gate = n.Sigmoid(n.Add("step", n.MatMul("state", n.weight(8, 8, scale=0.3))))
    candidate = n.Tanh("step")
    state = n.Add("state", n.Mul(gate, n.Sub(candidate, "state")))
    results = [state, n.Identity(state), n.Identity(gate), n.Identity(candidate)]
    body = subgraph(n, first, [floats("state", 1, 8), floats("step", 1, 8)], [floats(name, 1, 8) for name in results])
    _, *steps = n.node("Scan", len(results), np.zeros((1, 8), np.float32), x, body=body, num_scan_inputs=1)
    n.output("tags", n.Softmax(n.linear(n.Concat(*steps, axis=2), 8 * len(steps), 5), axis=-1), [9, 1, 5])


@holds("runtime/tract/tile-symbolic-repeats", "0.21.1", "0.21.2", opset=13)
def learned_query_pooling(n: Net) -> None:
    """Gated pooling, whose learned queries are repeated for each item of the batch."""
    x = n.Relu(n.linear(n.input("points", ["batch", 10, 6]), 6, 12))
    queries = n.Tile(n.weight(1, 3, 12), n.Concat(n.Unsqueeze(size_of(n, x, 0), [0]), [1], [1], axis=0))
    slots = n.Mul(n.Sigmoid(queries), n.mean(x, 1, keepdims=1))
    n.output("slots", n.Tanh(n.Add(slots, queries)), ["batch", 3, 12])


@holds("optimizer/tract/u8-dequant-declutter-image", "0.23.9", None, opset=13)
def signed_camera_front_end(n: Net) -> None:
    """A classifier that requantizes uint8 pixels to int8 before its first layer."""
    pixels = n.input("pixels", [1, 3, 32, 32], np.uint8)
    x = n.DequantizeLinear(pixels, 1 / 255, np.uint8(0))
    x = n.qdq(x, 1 / 255, np.int8(-128))
    n.classify(n.convs(x, 3, 8, 12, stride=2), 12, 10)
