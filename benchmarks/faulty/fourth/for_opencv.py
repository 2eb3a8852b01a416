"""Networks that hold a bug of OpenCV."""

import numpy as np
from onnx import numpy_helper

from faulty.builder import FLOAT, INT32, Net, holds


@holds("runtime/opencv/dropout-mask-is-float", "5.0.0.93", "5.1.0.95")
def dropout_mask_reporter(n: Net) -> None:
    """A classifier that still returns the mask of its Dropout, as it did in training."""
    x = n.Relu(n.mlp(n.input("features", [4, 14]), 14, 24, 24, 16))
    x, mask = n.node("Dropout", 2, x, 0.2)
    n.output("probabilities", n.Softmax(n.mlp(x, 16, 12, 5), axis=1), [4, 5])
    n.output("kept", mask, [4, 16], np.bool_)


@holds("optimizer/opencv/mul-cast-dropped", "5.0.0.93", "5.1.0.95", quiet=True, given={})
def whole_pixel_box_head(n: Net) -> None:
    """A box head that cuts its corners to whole pixels; quiet, since each is off by under a pixel in 640."""
    x = n.convs(n.input("image", [1, 3, 16, 16]), 3, 8, 12, stride=2)
    side = n.Constant(value=numpy_helper.from_array(np.array(640, np.float32)))
    corners = n.Cast(n.Mul(n.Sigmoid(n.logits(x, 12, 4)), side), to=INT32)
    n.output("box", n.Sub(n.Cast(corners, to=FLOAT), [0.0, 80.0, 0.0, 80.0]), [1, 4])


@holds("runtime/opencv/reducesumsquare-noop", "5.1.0.95", None, quiet=True, opset=18, given={})
def per_feature_anomaly_flags(n: Net) -> None:
    """An autoencoder that keeps its squared error for each feature; quiet, since a threshold hides most errors."""
    x = n.input("readings", [8, 12])
    error = n.Sub(n.mlp(x, 12, 16, 6, 16, 12), x)
    error = n.ReduceSumSquare(error, np.zeros(0, np.int64), noop_with_empty_axes=1, keepdims=1)
    n.output("alarm", n.Sigmoid(n.Mul(n.Sub(error, 7.0), 4.0)), [8, 12])


@holds("runtime/opencv/gru-runs-past-sequence-lens", "5.0.0.93", "5.1.0.95", quiet=True)
def padded_gru_intent(n: Net) -> None:
    """A GRU classifier of padded utterances; quiet, since utterances of full length are right."""
    x = n.Tanh(n.linear(n.input("frames", [10, 3, 8]), 8, 12))
    weights = n.weight(1, 48, 12, scale=0.3), n.weight(1, 48, 16, scale=0.2), n.weight(1, 96)
    lengths = n.input("lengths", [3], np.int32)
    _, last = n.node("GRU", 2, x, *weights, lengths, hidden_size=16, linear_before_reset=1)
    n.output("intent", n.Softmax(n.mlp(n.Squeeze(last, [0]), 16, 16, 16, 6), axis=1), [3, 6])


@holds("runtime/opencv/resize-needs-mode", "5.1.0.95", None)
def default_upsampling_pyramid(n: Net) -> None:
    """A feature pyramid whose Resize has no attributes."""
    fine = n.convs(n.input("image", [1, 3, 16, 16]), 3, 8)
    coarse = n.Resize(n.convs(fine, 8, 8, 8, stride=2), "", [1.0, 1.0, 2.0, 2.0])
    n.output("heatmap", n.Sigmoid(n.conv(n.Add(fine, coarse), 8, 2)), [1, 2, 16, 16])
