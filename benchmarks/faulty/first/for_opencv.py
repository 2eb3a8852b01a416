"""Networks that hold a bug of OpenCV's DNN module."""

import numpy as np
import onnx

from faulty.builder import FLOAT, INT32, Net, holds

OLD, NEW = "5.0.0.93", "5.1.0.95"


@holds("runtime/opencv/convtranspose-auto-pad-too-short", OLD, NEW, given={})
def same_padded_decoder(n: Net) -> None:
    """A segmentation encoder and decoder, as Keras exports it."""
    x = n.convs(n.input("image", [1, 3, 16, 16]), 3, 8, 12, stride=2)
    x = n.ConvTranspose(x, n.weight(12, 8, 3, 3), kernel_shape=[3, 3], strides=[2, 2], auto_pad="SAME_UPPER")
    n.output("mask", n.Sigmoid(n.conv(n.convs(n.Relu(x), 8, 8), 8, 1, 1)), [1, 1, 16, 16])


@holds("runtime/opencv/resize-symmetric-taken-as-asymmetric", OLD, NEW, quiet=True, opset=19)
def rescaling_classifier(n: Net) -> None:
    """A classifier that rescales its features; quiet since a global mean hides the shift of part of a pixel."""
    x = n.convs(n.input("image", ["batch", 3, 20, 20]), 3, 8)
    x = n.Resize(x, "", [1.0, 1.0, 1.5, 1.5], mode="linear", coordinate_transformation_mode="half_pixel_symmetric")
    n.classify(n.convs(x, 8, 8, 12, stride=2), 12, 10, "batch")


@holds("optimizer/opencv/gather-cast-dropped", OLD, NEW, quiet=True)
def pixel_snapped_box(n: Net) -> None:
    """A box regressor that snaps the width to whole pixels; quiet since it is off by under one pixel in 640."""
    box = n.Mul(n.Sigmoid(n.logits(n.convs(n.input("image", [1, 3, 16, 16]), 3, 8, 8), 8, 4)), 640.0)
    width = n.Cast(
        n.Cast(n.Gather(box, n.Constant(value=onnx.numpy_helper.from_array(np.array(2))), axis=1), to=INT32), to=FLOAT
    )
    n.output("relative_width", n.Div(width, 640.0), [1])


@holds("optimizer/opencv/batchnorm-fold-rescales-shared-weight", OLD, NEW)
def shared_detection_head(n: Net) -> None:
    """A detection head whose Conv is shared between two levels, one of which is normalized first."""
    fine = n.convs(n.input("image", [1, 3, 16, 16]), 3, 8, stride=2)
    shared, scores = n.constant(n.weight(8, 8, 1, 1, scale=0.4)), []
    for level in fine, n.batch_norm(n.convs(fine, 8, 8, stride=2), 8):
        x = n.Relu(n.Conv(level, shared, kernel_shape=[1, 1], pads=[0] * 4))
        scores.append(n.Reshape(n.conv(x, 8, 3, 1), [1, 3, -1]))
    n.output("scores", n.Sigmoid(n.Concat(*scores, axis=2)), [1, 3, 80])


@holds("runtime/opencv/gru-lone-output-is-last-state", OLD, NEW)
def gru_text_reader(n: Net) -> None:
    """A CRNN that reads a line of text."""
    x = n.convs(n.input("line", [1, 1, 8, 32]), 1, 6, 8, stride=2)
    x = n.recurrent("GRU", n.Transpose(n.mean(x, 2), perm=[2, 0, 1]), 8, 14, linear_before_reset=1)
    n.output("characters", n.LogSoftmax(n.linear(x, 14, 27), axis=2), [16, 1, 27])


@holds("runtime/opencv/gemm-alpha-beta-ignored", "4.8.1.78", "4.9.0.80", quiet=True, opset=13, given={})
def tempered_classifier(n: Net) -> None:
    """A classifier with its temperature folded into Gemm; quiet behind a softmax over 1,000 classes."""
    x = n.Flatten(n.GlobalAveragePool(n.convs(n.input("image", [1, 3, 16, 16]), 3, 8, 16, 16, stride=2)), axis=1)
    x = n.Gemm(x, n.weight(1000, 16, scale=0.2), n.weight(1000), alpha=0.95, beta=0.95, transB=1)
    n.output("probabilities", n.Softmax(x, axis=1), [1, 1000])


@holds("runtime/opencv/gathernd-no-indices", OLD, NEW, quiet=True)
def thresholded_detections(n: Net) -> None:
    """A detector that keeps the boxes above a threshold; quiet since it needs an image with no detection."""
    x = n.convs(n.input("image", [1, 3, 16, 16], given=n.weight(1, 3, 16, 16)), 3, 8, 8, stride=2)
    scores = n.Sigmoid(n.Reshape(n.conv(x, 8, 1, 1), [64]))
    boxes = n.Transpose(n.Reshape(n.conv(x, 8, 4, 1), [4, 64]), perm=[1, 0])
    kept = n.GatherND(boxes, n.Transpose(n.NonZero(n.Greater(scores, 0.7)), perm=[1, 0]))
    n.output("boxes", n.Concat(kept, np.zeros((1, 4), np.float32), axis=0), ["count", 4])


@holds("runtime/opencv/loop-output-has-no-buffer", NEW, None, given={})
def iterative_refiner(n: Net) -> None:
    """A landmark regressor that refines its answer in a Loop."""
    start = n.logits(n.convs(n.input("face", [1, 3, 16, 16]), 3, 8, 8, 12, stride=2), 12, 10)
    body = onnx.parser.parse_graph(f"""body (int64 step, bool more, float[1, 10] old) => (bool on, float[1, 10] new) {{
        on = Identity(more)
        raw = MatMul(old, {n.constant(n.weight(10, 10))})
        change = Tanh(raw)
        new = Add(old, change)
    }}""")
    n.output("landmarks", n.Loop(3, np.bool_(True), start, body=body), [1, 10])


@holds("runtime/opencv/layernorm-scale-not-broadcast", NEW, None, quiet=True)
def per_head_norm(n: Net) -> None:
    """A query norm with a gain for each head; quiet since the gains are all close to 1."""
    x = n.Reshape(n.linear(n.input("hidden", [1, 24]), 24, 64), [8, 8])
    x = n.LayerNormalization(x, n.weight(8, 8, mean=1, scale=0.01), axis=-1, epsilon=1e-5)
    n.output("encoded", n.feed_forward(n.Reshape(x, [1, 64]), 64), [1, 64])


@holds("runtime/opencv/softmax-12-default-axis", OLD, NEW, opset=12, given={"batch": 2})
def saliency_pooling(n: Net) -> None:
    """A classifier that pools by a softmax over its whole saliency map."""
    x = n.convs(n.input("image", ["batch", 3, 16, 16]), 3, 8, 12, stride=2)
    pooled = n.ReduceSum(n.Mul(x, n.Softmax(n.conv(x, 12, 1, 1))), axes=[2, 3], keepdims=0)
    n.output("logits", n.mlp(pooled, 12, 16, 7), ["batch", 7])


@holds("runtime/opencv/quantize-one-element-inverts-twice", OLD, NEW)
def quantized_quality_score(n: Net) -> None:
    """An image quality net whose single logit is quantized."""
    x = n.logits(n.convs(n.input("image", [1, 3, 16, 16]), 3, 8, 8, 12), 12, 1)
    n.output("quality", n.Sigmoid(n.qdq(x, 0.02)), [1, 1])


@holds("runtime/opencv/tile-repeats-outer-axis", "4.13.0.92", "4.14.0.94", opset=13, given={})
def pointnet_segmenter(n: Net) -> None:
    """A PointNet that tiles its global feature over the points."""
    local = n.Relu(n.conv(n.input("points", [1, 3, 24, 1]), 3, 8, 1))
    pooled = n.GlobalMaxPool(n.Relu(n.conv(local, 8, 16, 1)))
    x = n.Concat(local, n.Tile(pooled, [1, 1, 24, 1]), axis=1)
    n.output("parts", n.conv(n.Relu(n.conv(x, 24, 12, 1)), 12, 4, 1), [1, 4, 24, 1])


@holds("runtime/opencv/squeeze-without-axes", "4.13.0.92", "4.14.0.94", opset=13)
def squeezed_depth_map(n: Net) -> None:
    """A depth estimator that squeezes its map before scaling it."""
    x = n.conv(n.convs(n.input("image", [1, 3, 12, 16]), 3, 8, 12, 8), 8, 1, 1)
    n.output("depth", n.Mul(n.Sigmoid(n.Squeeze(x)), 80.0), [12, 16])


@holds("optimizer/opencv/batchnorm-folded-into-auto-padded-conv", OLD, NEW, quiet=True)
def post_activation_norm_net(n: Net) -> None:
    """A Keras net that normalizes after its Relu; quiet since only the border is wrong, behind a global mean."""
    x = n.batch_norm(n.convs(n.input("image", [1, 3, 24, 24]), 3, 8), 8)
    x = n.Conv(x, n.weight(12, 8, 3, 3), n.weight(12), kernel_shape=[3, 3], strides=[1, 1], auto_pad="SAME_UPPER")
    n.output("logits", n.logits(n.convs(n.Relu(x), 12, 12), 12, 10), [1, 10])


@holds("runtime/opencv/conv-same-padding-ignores-size", OLD, NEW, quiet=True)
def same_strided_mobilenet(n: Net) -> None:
    """A MobileNet stem with SAME padding; quiet since only even sizes shift, behind a global mean."""
    x = n.input("image", [1, 3, "height", "width"])
    x = n.Relu(n.Conv(x, n.weight(8, 3, 3, 3, scale=0.3), kernel_shape=[3, 3], strides=[2, 2], auto_pad="SAME_UPPER"))
    n.classify(n.Relu(n.conv(n.Relu(n.conv(x, 8, 8, group=8)), 8, 16, 1)), 16, 10)
