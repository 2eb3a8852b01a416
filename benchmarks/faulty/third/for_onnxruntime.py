"""Networks that hold a bug of onnxruntime."""

import numpy as np
import onnx

from faulty.blocks import attention
from faulty.builder import FLOAT, Net, holds


@holds(
    "runtime/onnxruntime/ortformat-string-initializer",
    "1.25.1",
    "1.26.0",
    on="onnxruntime: {level: extended, reload: ort}",
)
def labelled_leaf_classifier(n: Net) -> None:
    """A classifier that looks up the name of its best class."""
    logits = n.logits(n.convs(n.input("image", ["batch", 3, 16, 16]), 3, 8, 12, stride=2), 12, 4)
    names = np.array(["healthy", "rust", "blight", "mildew"], object)
    n.output("label", n.Gather(names, n.ArgMax(logits, axis=1, keepdims=0), axis=0), ["batch"], object)
    n.output("probabilities", n.Softmax(logits, axis=1), ["batch", 4])


@holds("optimizer/onnxruntime/matmul-scale-double", "1.31.1", "1.32.0", quiet=True, dtype=np.float64)
def float64_force_field(n: Net) -> None:
    """A float64 attention block over atoms; quiet, since its scale is off by the rounding of a float32."""
    x = n.Tanh(n.linear(n.input("atoms", ["batch", 9, 5]), 5, 12))
    x = attention(n, x, 12)
    n.output("energy", n.ReduceSum(n.linear(n.Tanh(x), 12, 1), [1], keepdims=0), ["batch", 1])


@holds("optimizer/onnxruntime/qlinearconv-per-axis-data", "1.32.0", None)
def per_channel_activation_net(n: Net) -> None:
    """A QDQ classifier with a scale for each channel of one activation."""
    x = n.convs(n.input("image", ["batch", 3, 12, 12]), 3, 6)
    scales = n.constant(n.rng.uniform(0.02, 0.05, 6).astype(np.float32)), n.constant(np.full(6, 128, np.uint8))
    x = n.DequantizeLinear(n.QuantizeLinear(x, *scales, axis=1), *scales, axis=1)
    w = n.DequantizeLinear(n.int8(10, 6, 3, 3) // 2, 0.007, np.int8(0))
    x = n.qdq(n.Conv(x, w, kernel_shape=[3, 3], pads=[1] * 4, strides=[1, 1], group=1), 0.05)
    n.classify(n.Relu(x), 10, 8, "batch")


@holds("optimizer/onnxruntime/qlinearmatmul-left-operand-scales", "1.31.1", "1.32.0", given={})
def per_token_quantized_projection(n: Net) -> None:
    """A QDQ projection whose input has a scale for each token."""
    x = n.Tanh(n.gemm(n.input("tokens", [6, 10]), 10, 16))
    scales = n.constant(n.rng.uniform(0.008, 0.012, 6).astype(np.float32)), n.constant(np.full(6, 128, np.uint8))
    x = n.DequantizeLinear(n.QuantizeLinear(x, *scales, axis=0), *scales, axis=0)
    x = n.qdq(n.MatMul(x, n.DequantizeLinear(n.int8(16, 20) // 2, 0.012, np.int8(0))), 0.03)
    n.output("tags", n.Softmax(n.gemm(n.Relu(x), 20, 5), axis=1), [6, 5])


@holds("optimizer/onnxruntime/qlinearconcat-first-scale-only", "1.31.1", "1.32.0", quiet=True)
def quantized_fire_module(n: Net) -> None:
    """A QDQ fire module, one branch with scales by channel; quiet, since they are close, and a softmax follows."""
    x = n.convs(n.input("image", ["batch", 3, 12, 12]), 3, 8)
    scales = n.constant([0.04, 0.038, 0.043, 0.041, 0.036, 0.044]), n.constant(np.full(6, 128, np.uint8))
    narrow = n.DequantizeLinear(n.QuantizeLinear(n.conv(x, 8, 6, 1), *scales, axis=1), *scales, axis=1)
    x = n.qdq(n.Concat(narrow, n.qdq(n.conv(x, 8, 6), 0.04), axis=1), 0.04)
    n.classify(n.Relu(x), 12, 30, "batch")


@holds("runtime/onnxruntime/matmul-empty-by-vector", "1.31.1", "1.32.0", given={"boxes": 0})
def proposal_rescorer(n: Net) -> None:
    """The second stage of a detector, given a frame with no proposals."""
    x = n.mlp(n.input("proposals", ["boxes", 18]), 18, 24, 24, 12)
    score = n.Sigmoid(n.Add(n.MatMul(n.Relu(x), n.weight(12, scale=0.4)), -0.3))
    n.output("confidence", n.Mul(score, n.Sigmoid(n.input("objectness", ["boxes"]))), ["boxes"])


@holds("optimizer/onnxruntime/qdq-transpose-blocked-scale", "1.32.0", None, quiet=True, opset=21, given={})
def block_quantized_mixer(n: Net) -> None:
    """A mixer that transposes activations quantized in blocks; quiet, since the blocks have similar scales."""
    x = n.Tanh(n.gemm(n.input("tokens", [4, 10]), 10, 16))
    scales = n.constant(n.rng.uniform(0.009, 0.011, (4, 4)).astype(np.float32))
    q = n.QuantizeLinear(x, scales, np.zeros((4, 4), np.int8), axis=1, block_size=4)
    x = n.DequantizeLinear(n.Transpose(q, perm=[1, 0]), scales, axis=0, block_size=4)
    x = n.Relu(n.Transpose(x, perm=[1, 0]))
    n.output("probabilities", n.Softmax(n.mlp(x, 16, 20, 12), axis=1), [4, 12])


@holds("optimizer/onnxruntime/matmul-transpose-batchnorm", "1.31.1", "1.32.0", given={})
def channel_mixing_batch_norm(n: Net) -> None:
    """A mixer layer that transposes a square product before its BatchNormalization."""
    x = n.Relu(n.mlp(n.input("tokens", [12, 7]), 7, 16, 20))
    x = n.MatMul(x, n.weight(20, 12, scale=0.3))
    x = n.batch_norm(n.Transpose(x, perm=[1, 0]), 12)
    n.output("logits", n.mlp(n.Relu(x), 12, 16, 5), [12, 5])


@holds("runtime/onnxruntime/reducemean-int32-overflow", "1.26.0", "1.27.0", quiet=True)
def pcm_offset_remover(n: Net) -> None:
    """An audio front end that takes the mean off 32-bit samples; quiet, since it needs samples near full scale."""
    samples = n.input("pcm", ["batch", 1, 160], np.int32)
    offset = n.Cast(n.mean(samples, 2, keepdims=1), to=FLOAT)
    x = n.Mul(n.Sub(n.Cast(samples, to=FLOAT), offset), 2.0**-31)
    n.classify(n.convs(x, 1, 8, 12, stride=2, rank=1), 12, 10, "batch")


@holds("optimizer/onnxruntime/qdq-cleanup-renames-shared-value", "1.30.0", "1.31.0")
def quantized_embedding_and_logits(n: Net) -> None:
    """A QDQ net that returns its uint8 embedding, and logits from the same value."""
    x = n.mlp(n.input("features", ["batch", 14]), 14, 20, 12)
    scale = n.constant(0.03), n.constant(np.uint8(128))
    q = n.QuantizeLinear(x, *scale)
    n.output("embedding", n.QuantizeLinear(n.DequantizeLinear(q, *scale), *scale), ["batch", 12], np.uint8)
    n.output("logits", n.mlp(n.DequantizeLinear(q, *scale), 12, 16, 4), ["batch", 4])


@holds("optimizer/onnxruntime/cast-f64-f32-f64", "1.16.3", "1.17.0", quiet=True, dtype=np.float64, given={"batch": 3})
def float32_checkpoint_regressor(n: Net) -> None:
    """A float64 regressor that passes its features through float32; quiet, since only that rounding is lost."""
    x = n.Tanh(n.linear(n.input("features", ["batch", 8]), 8, 14))
    x = n.Cast(n.Cast(x, to=FLOAT), to=onnx.TensorProto.DOUBLE)
    n.output("estimate", n.linear(n.Tanh(n.linear(x, 14, 10)), 10, 2), ["batch", 2])


@holds("runtime/onnxruntime/einsum-empty-contraction", "1.24.4", "1.25.0", given={"slots": 0})
def memory_reader_first_step(n: Net) -> None:
    """A reader of a memory by Einsum, given the empty memory of its first step."""
    query = n.Tanh(n.linear(n.input("query", [2, 4, 10]), 10, 8))
    gates = n.Sigmoid(n.input("gates", [2, 4, "slots"]))
    read = n.Einsum(gates, n.input("memory", [2, "slots", 8]), equation="bqs,bsd->bqd")
    n.output("states", n.feed_forward(n.Add(query, read), 8), [2, 4, 8])


@holds("runtime/onnxruntime/reducesum-noop-no-axes", "1.23.2", "1.24.1")
def diagonal_gaussian_scorer(n: Net) -> None:
    """The log density of a Gaussian head, summed over an empty list of event axes."""
    x = n.Relu(n.mlp(n.input("state", ["batch", 9]), 9, 16, 16))
    z = n.Mul(n.Sub(n.input("action", ["batch", 3]), n.gemm(x, 16, 3)), n.Sigmoid(n.gemm(x, 16, 3)))
    energy = n.ReduceSum(n.Mul(z, z), keepdims=0, noop_with_empty_axes=1)
    n.output("log_density", n.Sub(n.Mul(energy, -0.5), 0.9189), ["batch", 3])


@holds("optimizer/onnxruntime/matmul-scale-drops-rank", "1.22.1", "1.23.0")
def two_tower_scores(n: Net) -> None:
    """The scores of two towers, times a temperature with three axes."""
    users = n.Tanh(n.mlp(n.input("users", ["batch", 11]), 11, 16, 8))
    items = n.Tanh(n.mlp(n.input("items", [9, 6]), 6, 16, 8))
    scores = n.Mul(n.MatMul(users, n.Transpose(items, perm=[1, 0])), [[[1.7]]])
    n.output("ranking", n.Softmax(scores, axis=-1), [1, "batch", 9])


@holds("runtime/onnxruntime/topk-empty-batch", "1.30.0", "1.31.0", given={"faces": 0})
def face_gallery_matcher(n: Net) -> None:
    """The three best matches of each face in a gallery, given a frame with no faces."""
    x = n.mlp(n.input("faces", ["faces", 24]), 24, 32, 20, 16)
    x = n.Div(x, n.Sqrt(n.Add(n.MatMul(n.Mul(x, x), np.ones((16, 1), np.float32)), 1e-6)))
    best, who = n.node("TopK", 2, n.MatMul(x, n.weight(16, 40, scale=0.25)), [3], axis=-1, largest=1, sorted=1)
    n.output("similarity", best, ["faces", 3])
    n.output("identity", who, ["faces", 3], np.int64)


@holds("optimizer/onnxruntime/pad-as-wide-as-pool-kernel", "1.31.1", "1.32.0")
def padded_smoothing_net(n: Net) -> None:
    """A LeNet that pads its features by two, and then averages windows of two."""
    x = n.Pad(n.convs(n.input("digits", ["batch", 1, 14, 14]), 1, 6), [0, 0, 2, 2, 0, 0, 2, 2], mode="constant")
    x = n.AveragePool(x, kernel_shape=[2, 2], strides=[2, 2], pads=[0] * 4, ceil_mode=0, count_include_pad=1)
    n.classify(n.convs(x, 6, 12), 12, 10, "batch")


@holds("runtime/onnxruntime/maxpool-same-stride-over-kernel", "1.30.0", "1.29.0", given={"batch": 1})
def subsampled_shortcut_resnet(n: Net) -> None:
    """A ResNet unit from TensorFlow, whose shortcut subsamples by a MaxPool of one element."""
    x = n.convs(n.input("image", ["batch", 3, 16, 16]), 3, 10)
    shortcut = n.MaxPool(x, kernel_shape=[1, 1], strides=[2, 2], auto_pad="SAME_UPPER")
    n.classify(n.Relu(n.Add(shortcut, n.conv(n.convs(x, 10, 10, stride=2), 10, 10))), 10, 6, "batch")
