"""Networks that hold a bug of an optimizer or a converter that writes another model."""

import numpy as np
import onnx

from faulty.blocks import attention, inverted_residual
from faulty.builder import Net, holds


@holds("optimizer/onnxslim/transpose-pair-default-perm", "0.1.96", "0.1.97")
def time_major_projection(n: Net) -> None:
    """A sequence model that reverses all axes, and then makes its batch the first again."""
    x = n.Relu(n.linear(n.input("frames", ["batch", 9, 6]), 6, 8))
    x = n.Transpose(n.Transpose(x), perm=[2, 0, 1])
    n.classify(n.convs(x, 8, 12, rank=1), 12, 5, "batch")


@holds("optimizer/onnxslim/negative-pad-into-conv", "0.1.97", "0.1.98", given={})
def border_cropping_denoiser(n: Net) -> None:
    """A denoiser that crops its features by a Pad with negative amounts."""
    x = n.convs(n.input("image", [1, 1, 18, 18]), 1, 8, 8)
    x = n.Pad(x, [0, 0, -2, -2, 0, 0, -2, -2], mode="constant")
    n.output("clean", n.Tanh(n.conv(n.convs(x, 8, 8, 8), 8, 1)), [1, 1, 14, 14])


@holds("optimizer/onnxslim/pad-into-same-conv", "0.1.89", "0.1.90", quiet=True)
def keras_padded_stem(n: Net) -> None:
    """A Keras classifier with a Pad before a SAME Conv; quiet, since global pooling hides the lost border."""
    x = n.Pad(n.convs(n.input("image", ["batch", 3, 26, 26]), 3, 8), [0, 0, 1, 1, 0, 0, 1, 1], mode="constant")
    x = n.Conv(
        x,
        n.weight(12, 8, 3, 3, scale=0.15),
        n.weight(12),
        auto_pad="SAME_UPPER",
        kernel_shape=[3, 3],
        strides=[1, 1],
        dilations=[1, 1],
        group=1,
    )
    n.classify(inverted_residual(n, n.Relu(x), 12), 12, 24, "batch")


@holds("optimizer/onnxslim/fold-constant-sequence", "0.1.45", "0.1.44", given={})
def per_speaker_adapter(n: Net) -> None:
    """An acoustic model that picks the bias of a speaker from a list."""
    x = n.Relu(n.linear(n.input("frames", [1, 12, 10]), 10, 16))
    speaker = n.input("speaker", [], np.int64, given=1)
    bias = n.SequenceAt(n.SequenceConstruct(*n.weight(3, 16)), speaker)
    n.output("phones", n.linear(n.feed_forward(n.Add(x, bias), 16), 16, 9), [1, 12, 9])


@holds("converter/ort-float16/casts-out-of-order", "1.32.0", None, on="ort-float16: {keep_io_types: true, sort: false}")
def half_precision_mobile_net(n: Net) -> None:
    """A MobileNet stack, to be converted to float16 with float32 inputs and outputs."""
    x = n.convs(n.input("image", ["batch", 3, 16, 16]), 3, 8, stride=2)
    n.classify(inverted_residual(n, x, 8, 2), 8, 10, "batch")


@holds("optimizer/onnxslim/matmul-add-variable-addend", "0.1.48", "0.1.49")
def bias_free_residual_block(n: Net) -> None:
    """A feed-forward block with no bias on its last product, which goes straight to the residual sum."""
    x = n.Tanh(n.linear(n.input("tokens", [2, 7, 10]), 10, 12))
    y = n.MatMul(n.Relu(n.linear(x, 12, 24)), n.weight(24, 12, scale=0.2))
    x = n.layer_norm(n.Add(y, x), 12)
    n.output("logits", n.linear(x, 12, 5), [2, 7, 5])


@holds("optimizer/onnxslim/reshape-pair-zero-dim", "0.1.53", "0.1.54", given={"batch": 2})
def patch_merging_head(n: Net) -> None:
    """A head that folds frames into its batch, and then flattens each by a Reshape that copies that size."""
    x = n.Relu(n.linear(n.Relu(n.linear(n.input("clips", ["batch", 3, 4, 5]), 5, 8)), 8, 6))
    x = n.Reshape(n.Reshape(x, [-1, 4, 6]), [0, -1])
    n.output("frame_codes", n.Softmax(n.Mul(n.Tanh(x), 3.0), axis=-1), ["frames", "code"])


@holds("optimizer/onnxslim/reshape-pair-zero-dim", "0.1.97", "0.1.98")
def grouped_codebook_head(n: Net) -> None:
    """A head that splits features into groups, and then into codebooks by a Reshape that copies two sizes."""
    x = n.linear(n.Relu(n.linear(n.input("frames", ["batch", 6, 10]), 10, 16)), 16, 24)
    x = n.Reshape(n.Reshape(x, [0, 12, 12]), [0, 0, 2, -1])
    n.output("codes", n.Softmax(n.Mul(n.Tanh(x), 2.0), axis=-1), ["batch", "groups", 2, "entries"])


@holds("converter/onnx-version/isnan-20-to-19", "1.15.0", "1.16.0", on="onnx-version: {opset: 19}", opset=20)
def missing_value_regressor(n: Net) -> None:
    """A tabular regressor that fills its missing values."""
    x = n.Mul(n.Sub(n.input("columns", ["batch", 13]), n.weight(13)), n.weight(13, mean=1))
    x = n.Where(n.IsNaN(x), n.weight(13), x)
    n.output("price", n.mlp(x, 13, 24, 16, 8, 1), ["batch", 1])


@holds(
    "converter/ort-quantize/qdq-bias-overflows-int32",
    "1.20.0",
    "1.20.1",
    on="ort-quantize: {mode: static, tolerance: {atol: 0.05}}",
    given={},
)
def decayed_branch_net(n: Net) -> None:
    """A conv net with a branch whose weights have decayed to almost nothing, so that its bias is all that it adds."""
    x = n.Tanh(n.conv(n.input("image", [1, 3, 10, 10]), 3, 6))
    branch = n.Conv(
        x, n.weight(6, 6, 1, 1, scale=2e-8), n.weight(6, scale=0.8), kernel_shape=[1, 1], strides=[1, 1], group=1
    )
    x = n.Tanh(n.conv(n.Tanh(n.Add(x, branch)), 6, 6))
    n.output("mask", n.Sigmoid(n.conv(n.Relu(n.conv(x, 6, 6)), 6, 2, 1)), [1, 2, 10, 10])


@holds("optimizer/onnxscript/conv-same-pads-ignore-dilation", "0.7.2", None)
def atrous_segmentation_head(n: Net) -> None:
    """A segmentation head with a dilated SAME Conv."""
    x = n.convs(n.input("image", [1, 3, 12, 12]), 3, 6, 6)
    x = n.Conv(
        x,
        n.weight(8, 6, 3, 3),
        n.weight(8),
        auto_pad="SAME_UPPER",
        kernel_shape=[3, 3],
        strides=[1, 1],
        dilations=[2, 2],
        group=1,
    )
    n.output("classes", n.Softmax(n.conv(n.convs(n.Relu(x), 8, 8), 8, 4, 1), axis=1), [1, 4, 12, 12])


@holds(
    "converter/onnx-version/pad-10-to-11-double",
    "1.24.0",
    None,
    on="onnx-version: {opset: 11}",
    opset=10,
    dtype=np.float64,
    given={"batch": 2},
)
def float64_lag_model(n: Net) -> None:
    """A float64 forecaster of opset 10 that pads its features to a wider layer."""
    x = n.Tanh(n.linear(n.Sub(n.input("lags", ["batch", 9]), n.weight(9)), 9, 12))
    x = n.Pad(x, mode="constant", pads=[0, 0, 0, 4], value=0.0)
    n.output("forecast", n.linear(n.Tanh(n.linear(x, 16, 16)), 16, 3), ["batch", 3])


@holds("optimizer/onnxslim/linear-mul-second-consumer", "0.1.62", "0.1.63", quiet=True)
def layer_scaled_gate(n: Net) -> None:
    """A gated block that reads one projection scaled and plain; quiet, since the scales are near 1."""
    x = n.Relu(n.linear(n.input("tokens", [1, 8, 10]), 10, 16))
    y = n.linear(x, 16, 16)
    x = n.Add(n.Mul(y, n.weight(16, scale=0.02, mean=1)), n.Sigmoid(y))
    n.output("probabilities", n.Softmax(n.gemm(n.mean(n.Tanh(x), 1), 16, 20), axis=1), [1, 20])


@holds("optimizer/onnxslim/cse-split-output-count", "0.1.99", None, opset=13, given={"batch": 2})
def two_way_three_way_gates(n: Net) -> None:
    """A net that splits one projection into two parts for a gate, and into three for another."""
    x = n.mlp(n.input("features", ["batch", 10]), 10, 16, 12)
    first, second, third = n.node("Split", 3, x, axis=1)
    value, gate = n.node("Split", 2, x, axis=1)
    halves, thirds = n.Mul(value, n.Sigmoid(gate)), n.Add(n.Mul(first, n.Tanh(second)), third)
    n.output("embedding", n.Tanh(n.Concat(halves, thirds, axis=1)), ["batch", "width"])


@holds("optimizer/onnxslim/conv-bn-dequantized-bias", "0.1.97", "0.1.98")
def fake_quantized_bias_net(n: Net) -> None:
    """A classifier with a Conv whose bias is stored as integers, before a BatchNormalization."""
    x = n.convs(n.input("image", ["batch", 3, 12, 12]), 3, 8)
    bias = n.DequantizeLinear((n.weight(10) * 2000).astype(np.int32), 0.0005, np.int32(0))
    x = n.Conv(x, n.weight(10, 8, 3, 3), bias, kernel_shape=[3, 3], pads=[1] * 4, strides=[1, 1], group=1)
    n.classify(n.Relu(n.batch_norm(x, 10)), 10, 7, "batch")


@holds(
    "converter/onnx-version/softmax-12-to-13-unknown-shape",
    "1.13.1",
    "1.14.0",
    on="onnx-version: {opset: 13}",
    opset=12,
    given={},
)
def runtime_shaped_softmax(n: Net) -> None:
    """A dense head of opset 12, which lays out its scores by a shape that the caller gives."""
    x = n.conv(n.convs(n.input("image", [1, 3, 8, 8]), 3, 8, 8), 8, 5, 1)
    layout = n.input("layout", ["rank"], np.int64, given=[64, 5])
    x = n.Reshape(n.Transpose(x, perm=[0, 2, 3, 1]), layout)
    n.output("scores", n.Mul(n.Softmax(x, axis=1), n.Sigmoid(n.weight(5))), [64, 5])


@holds("optimizer/onnxslim/reverse-slice-inferred-empty", "0.1.97", "0.1.98")
def flip_averaged_heatmaps(n: Net) -> None:
    """A keypoint net that averages its features with their mirror image."""
    x = n.convs(n.input("image", [1, 3, 12, 12]), 3, 8, 8)
    mirror = n.Slice(x, [11], [-13], [3], [-1])
    x = n.Mul(n.Add(x, mirror), 0.5)
    n.output("heatmaps", n.Sigmoid(n.conv(n.convs(x, 8, 8), 8, 5, 1)), [1, 5, 12, 12])


@holds("optimizer/onnxslim/matmul-constant-on-left", "0.1.97", "0.1.98", given={})
def fixed_graph_convolution(n: Net) -> None:
    """A graph convolution with a constant adjacency, over as many joints as it has features."""
    x = n.Relu(n.mlp(n.input("joints", [14, 3]), 3, 10, 14))
    y = n.MatMul(n.weight(14, 14, scale=0.25), x)
    x = n.Relu(n.Add(y, n.weight(14)))
    n.output("offsets", n.mlp(x, 14, 10, 3), [14, 3])


@holds("optimizer/onnxslim/gathernd-batch-dims-shape", "0.1.49", "0.1.50", given={})
def masked_token_head(n: Net) -> None:
    """A language-model head that gathers the masked positions of each sentence."""
    x = n.Tanh(n.linear(n.Relu(n.linear(n.input("tokens", [2, 9, 8]), 8, 16)), 16, 12))
    positions = n.input("positions", [2, 3, 1], np.int64, given=n.rng.integers(0, 9, (2, 3, 1)))
    x = n.GatherND(x, positions, batch_dims=1)
    n.output("probabilities", n.Softmax(n.linear(n.layer_norm(x, 12), 12, 30), axis=-1), [2, 3, 30])


@holds("optimizer/onnxscript/bn-bias-name-clash", "0.5.6", "0.5.7", quiet=True)
def repvgg_block_classifier(n: Net) -> None:
    """A RepVGG block with two branches on one input; quiet, since only small biases differ, before a softmax."""
    x = n.convs(n.input("image", ["batch", 3, 12, 12]), 3, 8)
    wide = n.Conv(x, n.weight(10, 8, 3, 3), kernel_shape=[3, 3], pads=[1] * 4, strides=[1, 1], group=1)
    narrow = n.Conv(x, n.weight(10, 8, 1, 1, scale=0.3), kernel_shape=[1, 1], pads=[0] * 4, strides=[1, 1], group=1)
    n.classify(n.Relu(n.Add(n.batch_norm(wide, 10), n.batch_norm(narrow, 10))), 10, 100, "batch")


@holds("optimizer/onnxslim/conv-mul-along-width", "0.1.73", "0.1.72", quiet=True, given={"batch": 1})
def band_weighted_keyword_spotter(n: Net) -> None:
    """A keyword spotter that weights its mel bands; quiet, since the weights are near 1 and pooling follows."""
    x = n.conv(n.convs(n.input("mel", ["batch", 1, 20, 16]), 1, 8), 8, 16)
    x = n.Relu(n.Mul(x, n.weight(16, scale=0.05, mean=1)))
    n.classify(n.convs(x, 16, 12), 12, 12, "batch")


@holds("optimizer/onnxscript/splittosequence-size-is-input", "0.5.0", "0.4.0", opset=18, given={})
def streaming_first_chunk(n: Net) -> None:
    """A streaming encoder that takes the first chunk of a size that the caller gives."""
    x = n.Relu(n.linear(n.input("frames", [1, 12, 9]), 9, 14))
    size = n.input("chunk_size", [], np.int64, given=4)
    chunk = n.SequenceAt(n.SplitToSequence(x, size, axis=1), 0)
    n.output("state", n.mean(n.feed_forward(chunk, 14), 1), [1, 14])


def annotate(n: Net) -> None:
    """Record the shape of every value, as many exporters do."""
    n.graph.value_info.extend(onnx.shape_inference.infer_shapes(n.model()).graph.value_info)


def wide_and_deep(n: Net, batch: int, columns: int) -> None:
    x = n.Relu(n.mlp(n.input("dense", [batch, columns]), columns, 16, 12))
    product = n.MatMul(x, n.weight(12, 8, scale=0.3))
    bias = n.Tanh(n.linear(n.input("context", [5]), 5, 8))
    n.output("click", n.Sigmoid(n.gemm(n.Relu(n.Add(product, bias)), 8, 1)), [batch, 1])


@holds(
    "optimizer/onnxoptimizer/gemm-before-its-bias",
    "0.3.13",
    "0.4.2",
    on="onnxoptimizer: {passes: [fuse_matmul_add_bias_into_gemm]}",
)
def context_biased_ranker(n: Net) -> None:
    """A ranker with a bias that it computes from the context, after the product that it is added to."""
    wide_and_deep(n, 6, 11)
    annotate(n)


@holds("optimizer/onnxoptimizer/gemm-before-its-bias", "0.5.0", "0.6.2", on="onnxsim", given={})
def session_biased_ranker(n: Net) -> None:
    """A wider ranker with a bias that it computes after the product that it is added to."""
    wide_and_deep(n, 10, 26)


@holds("optimizer/onnxscript/tiny-addend-removed", "0.7.2", None, quiet=True, opset=18)
def log_mel_front_end(n: Net) -> None:
    """A log-mel front end with a floor of 1e-10; quiet, since only silent frames need the floor."""
    frames = n.input("frames", ["batch", 12, 32])
    real, imaginary = n.MatMul(frames, n.weight(32, 17)), n.MatMul(frames, n.weight(32, 17))
    mel = n.MatMul(n.Add(n.Mul(real, real), n.Mul(imaginary, imaginary)), np.abs(n.weight(17, 8)))
    x = n.Transpose(n.Mul(n.Log(n.Add(mel, 1e-10)), 0.1), perm=[0, 2, 1])
    n.classify(n.convs(x, 8, 12, rank=1), 12, 6, "batch")


@holds(
    "optimizer/onnxoptimizer/reshape-symbolic-dim-removed",
    "0.3.13",
    "0.4.2",
    on="onnxoptimizer: {passes: [eliminate_nop_reshape]}",
    quiet=True,
)
def four_frame_clip_scorer(n: Net) -> None:
    """A scorer that regroups frames into clips of four; quiet, since clips that come with four frames are right."""
    x = n.Relu(n.linear(n.input("frames", [3, "frames", 9]), 9, 12))
    x = n.Reshape(x, [-1, 4, 12])
    n.output("scores", n.Softmax(n.mlp(n.mean(x, 1), 12, 16, 16, 5), axis=1), ["clips", 5])
    annotate(n)


@holds("optimizer/onnxoptimizer/reshape-symbolic-dim-removed", "0.4.30", "0.4.31", on="onnxsim", given={"steps": 12})
def windowed_attention_block(n: Net) -> None:
    """Attention inside windows of six steps, which a Reshape moves into the batch."""
    x = n.Tanh(n.linear(n.input("steps", [2, "steps", 7]), 7, 8))
    x = n.Reshape(x, [-1, 6, 8])
    n.output("summary", n.mean(attention(n, x, 8), 1), ["windows", 8])
