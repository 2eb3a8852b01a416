"""Networks that hold a bug of OpenCV."""

import numpy as np
import onnx
from onnx import helper

from faulty.builder import FLOAT, Array, Net, holds


def lstm_weights(n: Net, cin: int, width: int, ways: int) -> list[Array]:
    return [
        n.weight(ways, 4 * width, cin, scale=0.3),
        n.weight(ways, 4 * width, width, scale=0.2),
        n.weight(ways, 8 * width),
    ]


@holds("runtime/opencv/spacetodepth-symbolic-batch", "4.10.0.84", "4.11.0.86", given={"batch": 2})
def space_to_depth_stem_classifier(n: Net) -> None:
    """A classifier with a symbolic batch and a SpaceToDepth in its stem."""
    x = n.SpaceToDepth(n.convs(n.input("image", ["batch", 3, 12, 12]), 3, 4), blocksize=2)
    n.classify(n.convs(x, 16, 12, 12), 12, 10, "batch")


@holds("runtime/opencv/lstm-backward-final-state", "5.0.0.93", "5.1.0.95")
def backward_lstm_classifier(n: Net) -> None:
    """A sequence classifier over the final state of a reversed LSTM."""
    x = n.Tanh(n.linear(n.input("frames", [6, 2, 10]), 10, 12))
    start = np.zeros((1, 2, 16), np.float32)
    states, last, _ = n.node(
        "LSTM", 3, x, *lstm_weights(n, 12, 16, 1), "", start, start, hidden_size=16, direction="reverse"
    )
    x = n.Reshape(n.Transpose(last, perm=[1, 0, 2]), [2, 16])
    n.output("states", n.Tanh(states), [6, 1, 2, 16])
    n.output("probabilities", n.Softmax(n.mlp(x, 16, 16, 4), axis=1), [2, 4])


@holds("runtime/opencv/hardmax-11-not-flattened", "5.1.0.95", None, opset=11)
def hard_keypoint_head(n: Net) -> None:
    """A keypoint head of opset 11 that marks the peak of each heat map with a Hardmax."""
    x = n.convs(n.input("image", [1, 3, 8, 8]), 3, 8, 8, 8)
    peaks = n.Hardmax(n.conv(x, 8, 4, 1), axis=2)
    grid = np.stack(np.meshgrid(np.arange(8), np.arange(8)), -1).reshape(64, 2).astype(np.float32)
    n.output("keypoints", n.MatMul(n.Reshape(peaks, [1, 4, 64]), grid), [1, 4, 2])


@holds("runtime/opencv/resize-step-from-sizes", "5.0.0.93", "5.1.0.95", quiet=True, given={})
def rescaled_map_classifier(n: Net) -> None:
    """A classifier that enlarges an odd map by half; quiet, since the samples move a little, before a pool."""
    x = n.convs(n.input("image", [1, 3, 9, 9]), 3, 8)
    x = n.Resize(x, "", [1.0, 1.0, 1.5, 1.5], mode="linear", coordinate_transformation_mode="half_pixel")
    n.classify(n.convs(x, 8, 12, 12), 12, 10)


@holds(
    "runtime/opencv/empty-float16-output-is-float32", "5.1.0.95", None, dtype=np.float16, quiet=True, given={"boxes": 0}
)
def half_box_refiner(n: Net) -> None:
    """A float16 head that shifts proposals by an image's offset; quiet, since it needs an image with no proposals."""
    offset = n.Tanh(n.logits(n.convs(n.input("image", [1, 3, 8, 8]), 3, 8, 8, 8), 8, 4))
    offset = n.output("offset", offset, [1, 4])
    n.output("refined", n.Add(n.input("proposals", ["boxes", 4]), offset), ["boxes", 4])


@holds("runtime/opencv/bool-initializer-in-int32-data", "5.0.0.93", "5.1.0.95")
def causal_mask_block(n: Net) -> None:
    """An attention block whose causal mask is stored as `helper.make_tensor` stores booleans."""
    x = n.input("tokens", [1, 6, 16])
    n.graph.initializer.append(
        helper.make_tensor("causal", onnx.TensorProto.BOOL, [1, 6, 6], np.tri(6, dtype=bool).ravel().tolist())
    )
    x = n.attend(n.Where("causal", n.scores(x, 16), -10000.0), x, 16)
    n.output("states", n.feed_forward(x, 16), [1, 6, 16])


@holds("optimizer/opencv/gate-fused-as-hardswish", "5.1.0.95", None)
def hard_gated_classifier(n: Net) -> None:
    """A classifier with a gated Conv, whose gate is PyTorch's HardSigmoid."""
    x = n.convs(n.input("image", [1, 3, 12, 12]), 3, 8)
    value = n.conv(x, 8, 8)
    gate = n.HardSigmoid(n.conv(x, 8, 8), alpha=1 / 6, beta=0.5)
    n.classify(n.convs(n.Mul(gate, value), 8, 12), 12, 10)


@holds("runtime/opencv/bitshift-drops-rank", "5.1.0.95", None)
def posterized_image_filter(n: Net) -> None:
    """A filter that drops an image's low bits with a BitShift, whose amount also adds the batch axis."""
    levels = n.BitShift(n.input("image", [3, 8, 8], np.uint8), np.full((1, 1, 1, 1), 4, np.uint8), direction="RIGHT")
    x = n.Sub(n.Mul(n.Cast(levels, to=FLOAT), 0.125), 1.0)
    n.output("filtered", n.Sigmoid(n.linear(n.Relu(n.linear(x, 8, 16)), 16, 8)), [1, 3, 8, 8])


@holds("runtime/opencv/maxpool-storage-order-ignored", "5.0.0.93", "5.1.0.95")
def column_major_peak_finder(n: Net) -> None:
    """A keypoint head that reports its pooled peaks with indices in column-major order."""
    x = n.conv(n.convs(n.input("image", [1, 3, 8, 8]), 3, 8, 8, 8, 8), 8, 2, 1)
    peaks, where = n.node("MaxPool", 2, x, kernel_shape=[2, 2], strides=[2, 2], storage_order=1)
    n.output("scores", n.Sigmoid(peaks), [1, 2, 4, 4])
    n.output("indices", where, [1, 2, 4, 4], np.int64)
