"""Networks that hold a bug of tract."""

import numpy as np
from onnx import numpy_helper

from faulty.builder import END, FLOAT, Net, holds


@holds("runtime/tract/matmul-matvec-output-rank", "0.21.7", "0.21.8", given={})
def attention_pooling(n: Net) -> None:
    """A document classifier that pools its words against a learned vector."""
    x = n.Tanh(n.linear(n.input("words", [14, 20]), 20, 16))
    weights = n.Softmax(n.MatMul(x, n.weight(16, scale=0.5)), axis=0)
    x = n.ReduceSum(n.Mul(x, n.Unsqueeze(weights, [1])), [0], keepdims=1)
    n.output("logits", n.mlp(x, 16, 12, 4), [1, 4])


@holds("runtime/tract/qlinearconv-uint8-input-int8-weights", "0.23.8", "0.23.9", opset=13)
def qoperator_conv_net(n: Net) -> None:
    """A conv net in QOperator form, with uint8 activations and int8 weights."""
    zero = np.uint8(128)
    x = n.QuantizeLinear(n.Mul(n.Sub(n.input("image", [1, 3, 16, 16]), 0.1), 0.9), 0.03, zero)
    for cin, cout in (3, 8), (8, 8), (8, 12):
        w, bias = n.int8(cout, cin, 3, 3), n.int8(cout).astype(np.int32)
        x = n.QLinearConv(x, 0.03, zero, w, 0.0031, np.int8(0), 0.03, zero, bias, kernel_shape=[3, 3], pads=[1] * 4)
    n.classify(n.DequantizeLinear(x, 0.03, zero), 12, 10)


@holds("optimizer/tract/empty-slice-of-add", "0.21.10", "0.21.11")
def streaming_without_lookahead(n: Net) -> None:
    """A streaming audio block that is exported with a look-ahead of no frames."""
    x = n.convs(n.input("chunk", [1, 8, 20]), 8, 12, rank=1)
    y = n.convs(x, 12, 12, 12, rank=1)
    n.output("lookahead", n.Slice(n.Add(x, y), [16], [16], [2], [1]), [1, 12, 0])
    n.output("frames", n.conv(n.Tanh(y), 12, 4, 1, rank=1), [1, 4, 20])


@holds("runtime/tract/pad-int-default-value", "0.20.7", "0.20.18", opset=13)
def padded_text_cnn(n: Net) -> None:
    """A text CNN that pads its token ids."""
    tokens = n.input("tokens", [1, 12], np.int64, n.rng.integers(1, 80, (1, 12)))
    x = n.Transpose(n.embed(n.Pad(tokens, [0, 2, 0, 2], mode="constant"), 80, 10), perm=[0, 2, 1])
    n.output("logits", n.mlp(n.ReduceMax(n.convs(x, 10, 16, 16, rank=1), axes=[2], keepdims=0), 16, 8, 3), [1, 3])


@holds("optimizer/tract/resize-nearest-lowered-to-tile", "0.23.3", "0.23.5", quiet=True, given={})
def pyramid_classifier(n: Net) -> None:
    """A classifier on a feature pyramid; quiet since a global mean hides the shift of one pixel."""
    fine = n.convs(n.input("image", [1, 3, 24, 24]), 3, 8)
    coarse = n.convs(fine, 8, 8, stride=2)
    options = {"mode": "nearest", "coordinate_transformation_mode": "half_pixel", "nearest_mode": "floor"}
    x = n.Add(fine, n.Resize(coarse, "", [1.0, 1.0, 2.0, 2.0], cubic_coeff_a=-0.75, **options))
    n.classify(n.convs(x, 8, 12), 12, 10)


@holds("optimizer/tract/einsum-int64", "0.23.9", None)
def voxel_index_lookup(n: Net) -> None:
    """A point encoder that turns voxel coordinates into table rows with an integer Einsum."""
    voxels = n.input("voxels", [20, 3], np.int64, n.rng.integers(0, 6, (20, 3)))
    rows = n.Einsum(n.Add(voxels, 1), [[64, 1], [8, 8], [1, 64]], equation="pc,ck->pk")
    x = n.Relu(n.linear(n.Flatten(n.embed(rows, 512, 6), axis=1), 12, 16))
    n.output("logits", n.mlp(n.ReduceMax(x, axes=[0], keepdims=1), 16, 12, 5), [1, 5])


@holds("optimizer/tract/pad-keeps-uniform-fact", "0.21.5", "0.21.6", quiet=True, opset=13)
def border_masked_heatmap(n: Net) -> None:
    """A keypoint heat map with its border masked; quiet since only border scores, near zero, are wrong."""
    x = n.convs(n.input("image", ["batch", 1, 20, 20]), 1, 8, 8, 8)
    inner = n.Concat(n.Slice(n.Shape(x), [0], [1]), [1, 18, 18], axis=0)
    ones = n.ConstantOfShape(inner, value=numpy_helper.from_array(np.ones(1, np.float32)))
    mask = n.Pad(ones, [0, 0, 1, 1, 0, 0, 1, 1], 0.0, mode="constant")
    n.output("heat", n.Mul(n.Sigmoid(n.Sub(n.conv(x, 8, 1, 1), 5.0)), mask), ["batch", 1, 20, 20])


@holds("optimizer/tract/int-div-pow2-negative", "0.23.8", "0.23.9", quiet=True)
def bucketed_relative_attention(n: Net) -> None:
    """Attention with a small bias for each bucket of four positions; quiet behind the softmax."""
    x = n.input("hidden", [1, 12, 16], given=n.weight(1, 12, 16, scale=1))
    positions = n.input("positions", [12], np.int64, np.arange(12) * 2)
    offsets = n.Sub(n.Unsqueeze(positions, [0]), n.Unsqueeze(positions, [1]))
    bias = n.Gather(n.weight(17, scale=0.03), n.Add(n.Div(offsets, 4), 8), axis=0)
    n.output("context", n.attend(n.Add(n.scores(x, 16), bias), x, 16), [1, 12, 16])


@holds("optimizer/tract/mul-by-scalar-wrong-layout", "0.21.6", "0.21.7", quiet=True, opset=13)
def channel_scaled_net(n: Net) -> None:
    """A conv net with a learned factor for each channel; quiet since it needs a batch over 1."""
    x = n.convs(n.input("image", ["batch", 3, 16, 16]), 3, 8)
    x = n.Mul(n.MaxPool(x, kernel_shape=[2, 2], strides=[2, 2]), n.weight(1, 8, 1, 1, mean=1, scale=0.2))
    x = n.MaxPool(n.Tanh(x), kernel_shape=[2, 2], strides=[2, 2])
    n.output("logits", n.logits(n.convs(x, 8, 12), 12, 10), ["batch", 10])


@holds("optimizer/tract/u8-dequant-declutter", "0.23.9", None, opset=13)
def camera_to_int8(n: Net) -> None:
    """An int8 conv net behind a uint8 camera input."""
    x = n.DequantizeLinear(n.input("pixels", [1, 3, 16, 16], np.uint8), 1 / 255, np.uint8(0))
    x = n.Relu(n.qdq_conv(n.qdq(x, 0.009, np.int8(0)), 0.009, 3, 8))
    n.classify(n.convs(x, 8, 8), 8, 6)


@holds("optimizer/tract/empty-slice-of-unit-axis", "0.21.11", "0.21.10")
def single_step_cache(n: Net) -> None:
    """One decoding step, which shifts a cache that is a single step long."""
    step = n.Tanh(n.linear(n.input("step", [1, 1, 12]), 12, 16))
    n.output("kept", n.Slice(n.Add(n.input("cache", [1, 1, 16]), step), [1], [END], [1], [1]), [1, 0, 16])
    n.output("logits", n.linear(n.feed_forward(step, 16), 16, 30), [1, 1, 30])


@holds("runtime/tract/reducelogsumexp-overflow", "0.23.9", None, quiet=True)
def energy_score(n: Net) -> None:
    """An out-of-distribution score on raw pixels; quiet since logits pass 88 only for pixels up to 255."""
    x = n.input("pixels", [2, 3, 16, 16], given=n.rng.integers(0, 256, (2, 3, 16, 16)))
    energy = n.ReduceLogSumExp(n.logits(n.convs(x, 3, 8, 12, 16), 16, 40), axes=[1], keepdims=0)
    n.output("familiarity", n.Sigmoid(n.Mul(energy, 0.01)), [2])


@holds("runtime/tract/slice-start-past-end", "0.23.9", None)
def short_clip_splitter(n: Net) -> None:
    """A clip encoder that treats the head, middle and tail apart, on a clip too short to have a middle."""
    x = n.Tanh(n.linear(n.Cast(n.input("frames", [1, 6, 10], np.float16), to=FLOAT), 10, 12))
    head, middle, tail = (n.Slice(x, [a], [b], [1], [1]) for a, b in [(0, 4), (4, -4), (-4, END)])
    x = n.Concat(head, n.Mul(middle, 0.5), tail, axis=1)
    n.output("logits", n.mlp(n.mean(x, 1), 12, 16, 5), [1, 5])


@holds("optimizer/tract/einsum-two-contracted-axes", "0.21.11", "0.21.12", given={})
def einsum_attention(n: Net) -> None:
    """Multi-head attention as Keras writes it, with Einsum for each projection."""
    x = n.input("hidden", [1, 9, 16])
    q, k, v = (n.Einsum(x, n.weight(16, 2, 8, scale=0.2), equation="abc,cde->abde") for _ in range(3))
    weights = n.Softmax(n.Mul(n.Einsum(k, q, equation="aecd,abcd->acbe"), 8**-0.5), axis=-1)
    y = n.Einsum(n.Einsum(weights, v, equation="acbe,aecd->abcd"), n.weight(2, 8, 16), equation="abcd,cde->abe")
    n.output("encoded", n.feed_forward(n.Add(x, y), 16), [1, 9, 16])


@holds("runtime/tract/dft-onesided-slices-complex-axis", "0.23.3", "0.23.5")
def framed_spectrum(n: Net) -> None:
    """An audio front end that takes the one-sided spectrum of each frame."""
    x = n.Mul(n.Reshape(n.input("audio", [1, 256]), [8, 32]), np.hanning(32).astype(np.float32))
    power = n.ReduceSumSquare(n.DFT(n.Unsqueeze(x, [2]), axis=1, onesided=1), axes=[2], keepdims=0)
    n.output("speech", n.Sigmoid(n.mlp(n.Log(n.Add(power, 0.1)), 17, 12, 1)), [8, 1])


@holds("runtime/tract/rnn-reverse-runs-forward", "0.23.9", None, quiet=True)
def reverse_rnn_sentiment(n: Net) -> None:
    """A sentiment model on a reverse RNN; quiet since a mean over time hides the order."""
    x = n.Tanh(n.linear(n.input("words", [30, 2, 10]), 10, 12))
    x = n.mean(n.recurrent("RNN", x, 12, 12, direction="reverse"), 0)
    n.output("sentiment", n.Softmax(n.mlp(x, 12, 12, 3), axis=1), [2, 3])


@holds("runtime/tract/celu-alpha-not-applied", "0.23.9", None, given={"atoms": 9})
def celu_potential(n: Net) -> None:
    """A molecular potential with Celu activations."""
    x = n.input("environments", ["atoms", 24])
    for cin, cout in (24, 32), (32, 24), (24, 16), (16, 16):
        x = n.Celu(n.gemm(x, cin, cout), alpha=0.1)
    n.output("energy", n.ReduceSum(n.gemm(x, 16, 1), [0], keepdims=0), [1])


@holds("runtime/tract/maxpool-dilations-ignored", "0.23.7", "0.23.8")
def dilated_pool_ecg(n: Net) -> None:
    """An ECG classifier with a dilated MaxPool."""
    x = n.convs(n.input("leads", ["batch", 2, 64]), 2, 8, 8, rank=1)
    x = n.MaxPool(x, kernel_shape=[3], dilations=[3], strides=[2], pads=[0, 0], ceil_mode=0)
    n.output("logits", n.logits(n.convs(x, 8, 12, rank=1), 12, 5), ["batch", 5])


@holds("runtime/tract/topk-rank-3-wrong-rows", "0.21.9", "0.21.10", quiet=True, given={})
def top_frames_pooling(n: Net) -> None:
    """An audio tagger that averages each class's best frames; quiet behind that mean and a low Sigmoid."""
    x = n.conv(n.convs(n.input("mel", [2, 12, 40]), 12, 16, 16, rank=1), 16, 6, 1, rank=1)
    best, _ = n.node("TopK", 2, x, [5], axis=2, largest=1, sorted=1)
    n.output("tags", n.Sigmoid(n.Sub(n.mean(n.Tanh(best), 2), 5.0)), [2, 6])
