"""Networks that hold a bug of OpenCV."""

import numpy as np

from faulty.builder import Net, holds


@holds("runtime/opencv/conv-needs-kernel-shape", "4.12.0.88", "4.13.0.90", opset=18)
def terse_conv_classifier(n: Net) -> None:
    """A classifier whose Convs leave the size of their kernels to their weights."""
    x = n.input("image", [1, 3, 12, 12])
    for cin, cout in [(3, 8), (8, 12), (12, 12)]:
        x = n.Relu(n.Conv(x, n.weight(cout, cin, 3, 3, scale=0.15), n.weight(cout), pads=[1] * 4))
    n.classify(x, 12, 10)


@holds("runtime/opencv/size-gives-vector", "5.0.0.93", "5.1.0.95", given={})
def area_reporting_segmenter(n: Net) -> None:
    """A segmenter that also returns the number of its pixels."""
    x = n.Sigmoid(n.conv(n.convs(n.input("image", [1, 3, 12, 12]), 3, 8, 8, 8, 8), 8, 1))
    n.output("pixels", n.Size(x), [], np.int64)
    n.output("mask", x, [1, 1, 12, 12])


@holds("runtime/opencv/flatten-axis-equals-rank", "4.13.0.92", "4.14.0.94", opset=13)
def anchor_score_column(n: Net) -> None:
    """An objectness head that flattens all its scores into one column."""
    x = n.conv(n.convs(n.input("image", [1, 3, 12, 12]), 3, 8, 8, 8, 8, stride=2), 8, 3, 1)
    n.output("objectness", n.Sigmoid(n.Flatten(x, axis=4)), [108, 1])


@holds("optimizer/opencv/qdq-add-per-axis-scale", "5.1.0.95", None, quiet=True, opset=13, given={})
def quantized_position_map(n: Net) -> None:
    """A classifier that adds a map with a scale for each channel; quiet, since pooling and a softmax follow."""
    x = n.qdq(n.convs(n.input("image", [1, 3, 10, 10]), 3, 8), 0.04, np.int8(0))
    scales = n.rng.uniform(0.004, 0.016, 8).astype(np.float32)
    positions = n.DequantizeLinear(n.int8(1, 8, 10, 10), scales, np.zeros(8, np.int8), axis=1)
    n.classify(n.convs(n.qdq(n.Add(x, positions), 0.05, np.int8(0)), 8, 12), 12, 10)


@holds("runtime/opencv/onehot-index-wraps", "5.0.0.93", "5.1.0.95", quiet=True, given={})
def unknown_category_scorer(n: Net) -> None:
    """A scorer that codes an unknown category as one past the last; quiet, since known categories are right."""
    category = n.input("category", [6], np.int64, given=[2, 7, 0, 8, 5, 3])
    x = n.Concat(n.input("features", [6, 10]), n.OneHot(category, 8, [0.0, 1.0], axis=-1), axis=1)
    n.output("score", n.Sigmoid(n.mlp(x, 18, 24, 16, 8, 1)), [6, 1])


@holds("runtime/opencv/det-gives-vector", "5.0.0.93", "5.1.0.95", given={})
def affine_area_estimator(n: Net) -> None:
    """A net that predicts a 2x2 warp, and returns how much it changes areas."""
    x = n.logits(n.convs(n.input("image", [1, 3, 12, 12]), 3, 8, 12), 12, 4)
    warp = n.Add(n.Reshape(n.Tanh(x), [2, 2]), np.eye(2, dtype=np.float32))
    n.output("area_ratio", n.Det(warp), [])
