"""Networks that hold a bug of OpenCV."""

import numpy as np
import onnx

from faulty.blocks import attention, inverted_residual
from faulty.builder import FLOAT, Net, holds


@holds("runtime/opencv/fmod-int64-precision", "5.1.0.95", None, quiet=True, given={})
def hashed_id_recommender(n: Net) -> None:
    """A recommender that buckets hashed ids; quiet, since only ids above 2**53 go to the wrong bucket."""
    ids = n.input("hashed_ids", [4, 5], np.int64, given=n.rng.integers(2**60, 2**62, (4, 5)))
    x = n.Flatten(n.embed(n.Mod(ids, [97], fmod=1), 97, 6), axis=1)
    x = n.Concat(x, n.Relu(n.gemm(n.input("context", [4, 7]), 7, 10)), axis=1)
    n.output("click", n.Sigmoid(n.mlp(x, 40, 16, 8, 1)), [4, 1])


@holds("runtime/opencv/matmul-by-vector", "5.0.0.93", "5.1.0.95")
def additive_attention_pooling(n: Net) -> None:
    """Additive attention over sentences, scored against a context vector."""
    x = n.input("sentences", [2, 9, 14])
    keys = n.Tanh(n.linear(x, 14, 10))
    scores = n.MatMul(keys, n.weight(10, scale=0.5))
    pooled = n.ReduceSum(n.Mul(x, n.Unsqueeze(n.Softmax(scores, axis=1), [2])), [1], keepdims=0)
    n.output("topics", n.mlp(pooled, 14, 12, 4), [2, 4])


@holds("runtime/opencv/qlinearconv-weight-zero-point", "4.14.0.94", "5.0.0.93", quiet=True, opset=13, given={})
def asymmetric_int8_classifier(n: Net) -> None:
    """An int8 classifier with asymmetric weights; quiet, since their zero point is small and a softmax follows."""
    x = n.QuantizeLinear(n.convs(n.input("image", [1, 3, 16, 16]), 3, 8), 0.04, np.int8(-10))
    weights = n.int8(12, 8, 3, 3) // 2, 0.006, np.int8(1)
    bias = (n.weight(12) / (0.04 * 0.006)).astype(np.int32)
    x = n.QLinearConv(
        x,
        0.04,
        np.int8(-10),
        *weights,
        0.05,
        np.int8(0),
        bias,
        kernel_shape=[3, 3],
        pads=[1] * 4,
        strides=[1, 1],
        group=1,
    )
    n.classify(n.Relu(n.DequantizeLinear(x, 0.05, np.int8(0))), 12, 300)


@holds("optimizer/opencv/qdq-conv-bias-scale-ignored", "5.1.0.95", None, quiet=True)
def requantized_edge_classifier(n: Net) -> None:
    """A QDQ classifier whose bias has a scale of its own; quiet, since biases are small and a softmax follows."""
    x = n.qdq(n.convs(n.input("image", [1, 3, 14, 14]), 3, 8), 0.04, np.int8(0))
    x = n.qdq(n.qdq_conv(x, 0.04, 8, 16, bias_scale=0.001), 0.04, np.int8(0))
    n.classify(n.Relu(x), 16, 25)


@holds("runtime/opencv/reducesum-first-of-five-axes", "4.9.0.80", "4.10.0.82", opset=11, given={})
def multi_view_fusion(n: Net) -> None:
    """A net that sums the features of three camera views."""
    x = n.convs(n.input("views", [3, 3, 10, 12]), 3, 6, 8)
    x = n.ReduceSum(n.Reshape(x, [3, 1, 8, 10, 12]), axes=[0], keepdims=0)
    n.output("occupancy", n.Sigmoid(n.conv(n.convs(x, 8, 8), 8, 2, 1)), [1, 2, 10, 12])


@holds("runtime/opencv/softmax-13-default-axis", "4.8.1.78", "4.9.0.80", quiet=True, opset=13)
def token_mixing_classifier(n: Net) -> None:
    """A net that gates a spectrogram by a softmax along time; quiet, since the gate is small and pooling follows."""
    x = n.convs(n.input("spectrogram", [1, 1, 10, 24]), 1, 16)
    x = n.Add(x, n.Mul(x, n.Softmax(n.conv(x, 16, 16, 1))))
    n.classify(n.convs(x, 16, 16), 16, 12)


@holds("runtime/opencv/same-lower-pads-at-the-end", "5.0.0.93", "5.1.0.95", quiet=True)
def same_lower_classifier(n: Net) -> None:
    """A classifier with a 2x2 SAME_LOWER Conv; quiet, since global pooling hides the shift but for its borders."""
    x = n.convs(n.input("image", [1, 3, "height", "width"]), 3, 8)
    x = n.Conv(
        x,
        n.weight(8, 8, 2, 2, scale=0.2),
        n.weight(8),
        auto_pad="SAME_LOWER",
        kernel_shape=[2, 2],
        strides=[1, 1],
        dilations=[1, 1],
        group=1,
    )
    n.classify(inverted_residual(n, n.Relu(x), 8), 8, 16)


@holds("runtime/opencv/empty-constant-is-uint8", "5.0.0.93", "5.1.0.95", given={})
def promptless_encoder(n: Net) -> None:
    """A prompt-tuned attention block, exported with a prompt of no tokens."""
    x = n.linear(n.input("tokens", [1, 8, 10]), 10, 12)
    x = n.Concat(n.weight(1, 0, 12), x, axis=1)
    n.output("logits", n.linear(attention(n, x, 12), 12, 6), [1, 8, 6])


@holds("runtime/opencv/reducelogsumexp-overflow", "5.0.0.93", "5.1.0.95", quiet=True)
def energy_score_detector(n: Net) -> None:
    """An energy score for unfamiliar images; quiet, since only pixels of 0 to 255 give logits large enough."""
    x = n.convs(n.input("pixels", [1, 3, 16, 16]), 3, 8, 12, stride=2)
    logits = n.Mul(n.logits(x, 12, 30), 2.0)
    n.output("energy", n.Neg(n.ReduceLogSumExp(logits, axes=[1], keepdims=1)), [1, 1])


@holds("runtime/opencv/matmul-empty-inner-axis", "5.0.0.93", "5.1.0.95", given={"items": 0})
def cold_start_recommender(n: Net) -> None:
    """A recommender that sums the items of a history by their ratings, given a user with no history."""
    history = n.MatMul(n.input("ratings", [1, "items"]), n.input("item_vectors", ["items", 12]))
    profile = n.mlp(n.input("profile", [1, 9]), 9, 16, 12)
    n.output("scores", n.Softmax(n.mlp(n.Tanh(n.Add(history, profile)), 12, 24, 20), axis=1), [1, 20])


@holds("runtime/opencv/reduce-keeps-symbolic-axis", "4.14.0.94", "5.0.0.93", quiet=True, opset=13)
def point_set_encoder(n: Net) -> None:
    """A PointNet encoder; quiet, since it is wrong only after a call with a single point."""
    x = n.input("points", [1, 3, "points"])
    x = n.Relu(n.conv(n.Relu(n.conv(x, 3, 8, 1, rank=1)), 8, 16, 1, rank=1))
    x = n.ReduceMax(x, axes=[2], keepdims=1)
    x = n.Relu(n.conv(n.Relu(n.conv(x, 16, 16, 1, rank=1)), 16, 12, 1, rank=1))
    n.output("code", n.Tanh(n.conv(x, 12, 6, 1, rank=1)), [1, 6, 1])


@holds("runtime/opencv/constantofshape-default-value", "5.0.0.93", "5.1.0.95")
def zero_hint_colorizer(n: Net) -> None:
    """A colorizer that joins a plane of zeros to its features, in place of a user's hints."""
    gray = n.input("gray", ["batch", 1, 12, 12])
    hints = n.ConstantOfShape(n.Shape(gray))
    x = n.convs(n.Concat(n.convs(gray, 1, 7), hints, axis=1), 8, 8, 8)
    n.output("chroma", n.Tanh(n.conv(x, 8, 2, 1)), ["batch", 2, 12, 12])


@holds("optimizer/opencv/matmul-scale-drops-rank", "5.1.0.95", "5.0.0.93", given={})
def contrastive_similarity_head(n: Net) -> None:
    """The similarities of images and texts, times a learned scale with three axes."""
    images = n.Tanh(n.mlp(n.input("images", [5, 20]), 20, 16, 8))
    texts = n.Transpose(n.Tanh(n.mlp(n.input("texts", [7, 12]), 12, 16, 8)), perm=[1, 0])
    logits = n.Mul(n.MatMul(images, texts), [[[2.6]]])
    n.output("match", n.Sigmoid(logits), [1, 5, 7])


@holds("runtime/opencv/nllloss-mean-has-an-axis", "5.0.0.93", "5.1.0.95", given={})
def validation_loss_graph(n: Net) -> None:
    """A classifier exported with its mean loss."""
    logits = n.logits(n.convs(n.input("image", [4, 1, 12, 12]), 1, 6, 10), 10, 8)
    labels = n.input("labels", [4], np.int64, given=[3, 0, 7, 2])
    loss = n.NegativeLogLikelihoodLoss(n.LogSoftmax(logits, axis=1), labels, reduction="mean", ignore_index=-100)
    n.output("perplexity", n.Exp(loss), [])


@holds("runtime/opencv/uint32-initializer-loses-type", "5.0.0.93", "5.1.0.95", given={})
def counter_rate_monitor(n: Net) -> None:
    """A monitor that adds offsets to uint32 counters, with the offsets stored as a list and not as raw bytes."""
    counters = n.input("counters", [3, 6], np.uint32, given=n.rng.integers(0, 5000, (3, 6)))
    offsets = np.array([1, 10, 10, 100, 1, 50], np.uint32)
    n.graph.initializer.append(onnx.helper.make_tensor("offsets", onnx.TensorProto.UINT32, [6], offsets.tolist()))
    x = n.Mul(n.Log(n.Cast(n.Add(counters, "offsets"), to=FLOAT)), 0.2)
    n.output("health", n.Softmax(n.mlp(x, 6, 16, 12, 3), axis=1), [3, 3])


@holds("runtime/opencv/double-initializer-narrowed", "5.0.0.93", "5.1.0.95")
def float64_scaler_pipeline(n: Net) -> None:
    """A float64 scaler before a float32 net, with its means stored as a list and not as raw bytes."""
    x = n.input("features", [5, 9], np.float64)
    means = n.rng.normal(0, 1, 9)
    n.graph.initializer.append(onnx.helper.make_tensor("means", onnx.TensorProto.DOUBLE, [9], means.tolist()))
    x = n.Cast(n.Mul(n.Sub(x, "means"), n.rng.uniform(0.5, 2, 9)), to=FLOAT)
    n.output("probabilities", n.Softmax(n.mlp(x, 9, 20, 12, 12, 4), axis=1), [5, 4])


@holds("runtime/opencv/avgpool-count-include-pad-ignored", "4.14.0.94", "5.0.0.93", quiet=True, opset=13, given={})
def inception_pool_branch(n: Net) -> None:
    """An Inception block; quiet, since only the border of one branch is off, before a global mean."""
    x = n.convs(n.input("image", [1, 3, 28, 28]), 3, 8)
    pooled = n.AveragePool(x, kernel_shape=[3, 3], strides=[1, 1], pads=[1] * 4, ceil_mode=0, count_include_pad=1)
    x = n.Concat(n.Relu(n.conv(x, 8, 6, 1)), n.convs(x, 8, 6), n.Relu(n.conv(pooled, 8, 4, 1)), axis=1)
    n.classify(x, 16, 50)
