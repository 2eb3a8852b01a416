"""Networks that hold a bug of a tool that rewrites models: a simplifier, a quantizer or the version converter."""

import numpy as np
import onnx

from faulty.builder import END, FLOAT, INT64, Net, holds

QOPERATOR = (
    "ort-quantize: {activation_type: QUInt8, mode: static, quant_format: QOperator, tolerance: {atol: 0.05}, "
    "weight_type: QUInt8}"
)
PER_CHANNEL = "ort-quantize: {mode: dynamic, per_channel: true, tolerance: {rtol: 0.03}}"
SUBGRAPHS = "ort-quantize: {extra_options: {EnableSubgraph: true}, mode: dynamic, tolerance: {atol: 0.05}}"
EXTRACT = "onnxoptimizer: {passes: [extract_constant_to_initializer]}"
NOP_SPLIT = "onnxoptimizer: {passes: [eliminate_nop_split]}"


@holds("optimizer/onnxsim/reduce-pair-ignores-noop", "0.8.1", "0.7.3", quiet=True, opset=18)
def gaussian_log_likelihood(n: Net) -> None:
    """A likelihood head that sums over no event axes, then over features; quiet since it needs a batch over 1."""
    x = n.input("sample", ["batch", 12])
    error = n.Sub(n.mlp(x, 12, 16, 6, 12), x)
    each = n.ReduceSum(n.Mul(error, error), keepdims=1, noop_with_empty_axes=1)
    n.output("log_likelihood", n.Mul(n.ReduceSum(each, [1], keepdims=1), -0.5), ["batch", 1])


@holds("optimizer/onnxslim/cast-elision-fraction", "0.1.83", "0.1.84")
def subsampled_length_mask(n: Net) -> None:
    """A speech encoder that halves its lengths in float, and masks the frames past them."""
    x = n.convs(n.input("mel", [3, 10, 24], given=n.weight(3, 10, 24, scale=1)), 10, 12, 12, stride=2, rank=1)
    lengths = n.Cast(n.Mul(n.Cast(n.input("lengths", [3], np.int64, [24, 17, 9]), to=FLOAT), 0.5), to=INT64)
    mask = n.Cast(n.Less(np.arange(12), n.Unsqueeze(lengths, [1, 2])), to=FLOAT)
    n.output("logits", n.gemm(n.mean(n.Mul(x, mask), 2), 12, 8), [3, 8])


@holds("converter/ort-quantize/qoperator-pad-omitted-value", "1.16.3", "1.17.0", on=QOPERATOR, opset=13, given={})
def explicitly_padded_net(n: Net) -> None:
    """A conv net with a zero Pad between its stages, as PyTorch exports it."""
    x = n.Pad(n.convs(n.input("image", [1, 3, 16, 16]), 3, 8), [0, 0, 0, 0, 0, 0, 1, 1], "", mode="constant")
    n.classify(n.convs(x, 8, 8, 12, stride=2), 12, 10)


@holds("converter/ort-quantize/per-channel-batched-matmul", "1.32.0", None, on=PER_CHANNEL, given={})
def batched_experts(n: Net) -> None:
    """An ensemble of four experts that run as one batched MatMul."""
    x = n.Expand(n.Relu(n.linear(n.input("features", [5, 12]), 12, 16)), [4, 5, 16])
    x = n.mean(n.Tanh(n.MatMul(x, n.weight(4, 16, 10))), 0)
    n.output("scores", n.Sigmoid(n.linear(x, 10, 3)), [5, 3])


@holds("optimizer/onnxslim/gemm-reshape-add-bias-shape", "0.1.72", "0.1.73")
def patch_embedding(n: Net) -> None:
    """A patch projection followed by a learned position embedding."""
    x = n.Reshape(n.input("patches", [2, 9, 12]), [18, 12])
    x = n.Add(n.Reshape(n.gemm(x, 12, 16), [2, 9, 16]), n.weight(9, 16))
    n.output("logits", n.gemm(n.mean(n.feed_forward(n.layer_norm(x, 16), 16), 1), 16, 10), [2, 10])


@holds("optimizer/onnxscript/constant-from-function-attribute", "0.4.0", "0.5.0", on="onnxscript: {inline: false}")
def scaled_residual_modules(n: Net) -> None:
    """A super-resolution trunk whose residual module divides by its depth, an attribute."""
    n.function("""Residual <depth> (x, branch) => (y) {
        depth = Constant<value_int: int = @depth>()
        divisor = Cast<to = 1>(depth)
        scaled = Div(branch, divisor)
        y = Add(x, scaled)
    }""")
    x = n.conv(n.input("image", [1, 3, "height", "width"]), 3, 8)
    for depth in 2, 3:
        x = n.Residual(x, n.conv(n.convs(x, 8, 8), 8, 8), depth=depth, domain="nn")
    n.output("restored", n.conv(x, 8, 3), [1, 3, "height", "width"])


@holds("optimizer/onnxoptimizer/qkv-on-graph-input", "0.4.2", None, on="onnxoptimizer: {passes: [fuse_qkv]}")
def bias_free_attention(n: Net) -> None:
    """An attention layer that is exported alone, with projections that have no bias."""
    x = n.input("hidden", [1, 10, 16])
    q, k, v = (n.MatMul(x, n.weight(16, 16, scale=0.25)) for _ in range(3))
    weights = n.Softmax(n.Mul(n.MatMul(q, n.Transpose(k, perm=[0, 2, 1])), 0.25), axis=-1)
    n.output("encoded", n.feed_forward(n.MatMul(weights, v), 16), [1, 10, 16])


@holds("optimizer/onnxslim/pad-axes-into-conv", "0.1.98", None, opset=18)
def end_padded_backbone(n: Net) -> None:
    """A mobile backbone that pads its two spatial axes at the end before each strided Conv."""
    x = n.convs(n.input("image", ["batch", 3, 16, 16]), 3, 8)
    for _ in range(2):
        x = n.Pad(x, [0, 0, 1, 1], 0.0, [2, 3], mode="constant")
        x = n.Relu(n.Conv(x, n.weight(8, 8, 3, 3), kernel_shape=[3, 3], pads=[0] * 4, strides=[2, 2], group=1))
    n.classify(x, 8, 10, "batch")


@holds("optimizer/onnxslim/matmul-add-empty-sequence", "0.1.98", None)
def empty_prefix_encoder(n: Net) -> None:
    """An encoder that is exported for its first step, when the past is empty."""
    past = n.linear(n.input("past", [2, 0, 12]), 12, 16)
    x = n.Concat(past, n.linear(n.input("current", [2, 5, 12]), 12, 16), axis=1)
    n.output("encoded", n.feed_forward(x, 16), [2, 5, 16])


@holds("optimizer/onnxoptimizer/constant-value-int", "0.3.13", "0.4.2", on=EXTRACT, given={"batch": 2})
def class_token_head(n: Net) -> None:
    """A transformer head that picks its class token by a Constant with value_int."""
    x = n.input("tokens", ["batch", 7, 16])
    x = n.Gather(n.attend(n.scores(x, 16), x, 16), n.Constant(value_int=0), axis=1)
    n.output("logits", n.mlp(x, 16, 16, 3, act="Tanh"), ["batch", 3])


@holds("converter/ort-quantize/subgraph-type-converted-twice", "1.16.0", "1.16.1", on=SUBGRAPHS)
def two_rate_voice_detector(n: Net) -> None:
    """A voice detector with a projection for each of two sample rates."""
    x = n.input("frame", [1, 24], given=n.weight(1, 24, scale=1))
    branches = {
        side: onnx.parser.parse_graph(
            f"""{side} () => (float[1, 16] {side}_y) {{
                {side}_x = Relu({x})
                {side}_y = MatMul({side}_x, {n.constant(n.weight(24, 16))})
            }}"""
        )
        for side in ("then_branch", "else_branch")
    }
    x = n.If(n.Equal(n.input("rate", [], np.int64, 16000), 16000), **branches)
    n.output("speech", n.Sigmoid(n.linear(n.feed_forward(n.Tanh(x), 16), 16, 1)), [1, 1])


@holds("optimizer/onnxoptimizer/single-split-with-sizes", "0.3.10", "0.3.11", on=NOP_SPLIT, opset=13)
def single_task_head(n: Net) -> None:
    """A multi-task net that is exported with one task, so that its Split has one part."""
    x = n.logits(n.convs(n.input("image", [1, 3, 16, 16]), 3, 8, 8, 12), 12, 6)
    n.graph.value_info.append(onnx.helper.make_tensor_value_info(x, FLOAT, [1, 6]))
    n.output("probabilities", n.Softmax(n.Split(x, [6], axis=1), axis=1), [1, 6])


@holds("converter/onnx-version/split-13-to-18", "1.16.2", "1.17.0", on="onnx-version: {opset: 18}")
def gated_conv_block(n: Net) -> None:
    """A conformer's convolution module, with a gated linear unit."""
    x = n.input("frames", ["batch", 12, "time"])
    value, gate = n.node("Split", 2, n.conv(x, 12, 24, 1, rank=1), axis=1)
    y = n.batch_norm(n.conv(n.Mul(value, n.Sigmoid(gate)), 12, 12, 5, group=12, rank=1), 12)
    n.output("encoded", n.Add(x, n.conv(n.Mul(y, n.Sigmoid(y)), 12, 12, 1, rank=1)), ["batch", 12, "time"])


@holds(
    "converter/onnx-version/split-13-to-12-omitted-sizes", "1.23.2", "1.24.0", on="onnx-version: {opset: 12}", opset=13
)
def two_headed_detector(n: Net) -> None:
    """A two-headed detector whose Split leaves its sizes empty."""
    x = n.input("image", [1, 3, 16, 16])
    for cin, cout in (3, 8), (8, 12), (12, 16):
        x = n.LeakyRelu(n.conv(x, cin, cout), alpha=0.1)
    for name, half in zip(["boxes", "classes"], n.node("Split", 2, x, "", axis=1), strict=True):
        n.output(name, n.conv(n.LeakyRelu(n.conv(half, 8, 8), alpha=0.1), 8, 4, 1), [1, 4, 16, 16])


@holds("optimizer/onnxslim/grouped-deconv-bn", "0.1.97", "0.1.98", given={"batch": 2})
def grouped_upsampler(n: Net) -> None:
    """A light decoder that upsamples with a grouped ConvTranspose."""
    x = n.convs(n.input("image", ["batch", 3, 16, 16]), 3, 8, 12, stride=2)
    x = n.ConvTranspose(x, n.weight(12, 4, 4, 4), group=2, kernel_shape=[4, 4], strides=[2, 2], pads=[1] * 4)
    n.output("depth", n.Sigmoid(n.conv(n.convs(n.Relu(n.batch_norm(x, 8)), 8, 8), 8, 1)), ["batch", 1, 16, 16])


@holds("optimizer/onnxscript/add-zero-drops-rank", "0.5.2", "0.5.7", opset=18)
def zero_offset_regressor(n: Net) -> None:
    """A regressor for one unbatched sample, whose 1x1 offset is zero."""
    x = n.Relu(n.linear(n.Relu(n.linear(n.input("sample", [10]), 10, 24)), 24, 16))
    n.output("estimate", n.gemm(n.Tanh(n.Add(n.linear(x, 16, 8), [[0.0]])), 8, 2), [1, 2])


@holds("optimizer/onnxslim/reverse-slice-removed", "0.1.81", "0.1.82", quiet=True)
def bgr_classifier(n: Net) -> None:
    """A classifier that flips BGR to RGB; quiet since like channels average out before the softmax."""
    x = n.Slice(n.Div(n.input("pixels", [1, 3, 32, 32]), 255.0), [-1], [-END], [1], [-1])
    n.classify(n.convs(n.Div(n.Sub(x, 0.45), 0.225), 3, 8, 12, 16, stride=2), 16, 100)


@holds("optimizer/onnxslim/concat-reshape-shared-shape", "0.1.89", "0.1.90")
def shared_shape_heads(n: Net) -> None:
    """A block that uses one computed shape both to split its heads and to expand their gains."""
    x = n.linear(n.input("hidden", ["batch", 6, 16]), 16, 16)
    shape = n.Concat(n.Unsqueeze(n.Gather(n.Shape(x), 0, axis=0), [0]), [6], [4], [4], axis=0)
    heads = n.Mul(n.Softmax(n.Reshape(x, shape), axis=-1), n.Expand(n.weight(4, 1, mean=1), shape))
    n.output("encoded", n.linear(n.Reshape(heads, [0, 6, 16]), 16, 8), ["batch", 6, 8])


@holds("converter/onnx-version/resize-10-to-11", "1.23.2", "1.24.0", on="onnx-version: {opset: 11}", opset=10, given={})
def bilinear_unet(n: Net) -> None:
    """A small U-Net from an old exporter."""
    skip = n.convs(n.input("image", [1, 3, 16, 16]), 3, 8)
    x = n.convs(n.MaxPool(skip, kernel_shape=[2, 2], strides=[2, 2]), 8, 12)
    x = n.Concat(skip, n.Resize(x, [1.0, 1.0, 2.0, 2.0], mode="linear"), axis=1)
    n.output("mask", n.Sigmoid(n.conv(n.convs(x, 20, 8), 8, 1, 1)), [1, 1, 16, 16])


@holds("optimizer/onnxslim/resize-aspect-ratio-policy-shape", "0.1.98", None, opset=18)
def letterboxed_backbone(n: Net) -> None:
    """A backbone that first fits its grey image into a square, keeping the aspect ratio."""
    x = n.Mul(n.Sub(n.input("image", [24, 48]), 0.5), 2.0)
    x = n.Resize(x, "", "", [16, 16], mode="linear", keep_aspect_ratio_policy="not_larger")
    n.output("logits", n.logits(n.convs(n.Unsqueeze(x, [0, 1]), 1, 8, 12), 12, 10), [1, 10])


@holds("optimizer/onnxscript/gemm-beta-bn", "0.7.1", "0.7.2", quiet=True, opset=18)
def equalized_mlp(n: Net) -> None:
    """An MLP whose Gemm scales its bias; quiet since a small offset sits behind a softmax over 300 classes."""
    x = n.Relu(n.gemm(n.input("features", ["batch", 20]), 20, 32))
    x = n.Gemm(x, n.weight(24, 32, scale=0.2), n.weight(24), alpha=1.0, beta=0.8, transB=1)
    x = n.mlp(n.Relu(n.batch_norm(x, 24)), 24, 24, 24, 300)
    n.output("probabilities", n.Softmax(x, axis=1), ["batch", 300])


@holds("optimizer/onnxslim/broadcast-pins-symbolic-input", "0.1.99", None, quiet=True)
def guided_denoiser(n: Net) -> None:
    """A denoiser for a guidance pair, with one time step or one each; quiet since only a single step is refused."""
    x = n.gemm(n.input("latent", [2, 16], given=n.weight(2, 16, scale=1)), 16, 24)
    step = n.input("step", ["steps", 24], given=n.weight(1, 24, scale=1))
    n.output("noise", n.mlp(n.Tanh(n.Add(x, step)), 24, 24, 24, 24, 16), [2, 16])


@holds("optimizer/onnxslim/resize-axes-shape", "0.1.98", None, opset=18)
def axes_upsampler(n: Net) -> None:
    """A super-resolution net whose Resize names its two axes."""
    x = n.convs(n.input("image", [1, 3, 12, 12]), 3, 8, 8)
    x = n.Resize(x, "", [2.0, 2.0], axes=[2, 3], mode="linear", coordinate_transformation_mode="half_pixel")
    n.output("upscaled", n.conv(n.convs(x, 8, 8, 8), 8, 3), [1, 3, 24, 24])


@holds("optimizer/onnxscript/two-slices-unknown-rank", "0.6.1", "0.6.2", opset=18)
def sliced_gate(n: Net) -> None:
    """A gated feed-forward layer that slices its projection in two, after a Squeeze with no axes."""
    x = n.Squeeze(n.linear(n.input("hidden", [1, "tokens", 12]), 12, 32))
    value, gate = n.Slice(x, [0], [16], [-1]), n.Slice(x, [16], [32], [-1])
    x = n.Reshape(n.Mul(value, n.Sigmoid(gate)), [1, -1, 16])
    n.output("encoded", n.linear(x, 16, 12), [1, "tokens", 12])


@holds("optimizer/onnxscript/overridable-initializer-folded", "0.2.4", "0.2.5", quiet=True, opset=18)
def optional_temperature(n: Net) -> None:
    """A sampler whose temperature is an input with a default; quiet since it must be given another value."""
    x = n.mlp(n.input("hidden", [2, 16], given=n.weight(2, 16, scale=1)), 16, 32, 32, 24, 200)
    temperature = n.input("temperature", [1], given=[0.9])
    n.graph.initializer.append(onnx.numpy_helper.from_array(np.ones(1, np.float32), temperature))
    n.output("probabilities", n.Softmax(n.Mul(x, n.Reciprocal(temperature)), axis=1), [2, 200])


@holds("optimizer/onnxslim/identity-between-outputs", "0.1.96", "0.1.97")
def recurrent_cell_step(n: Net) -> None:
    """One step of a gated cell, which returns its state under two names."""
    old = n.input("state", ["batch", 16])
    x = n.Concat(n.Relu(n.gemm(n.input("frame", ["batch", 10]), 10, 12)), old, axis=1)
    new = n.Add(old, n.Mul(n.Sigmoid(n.gemm(x, 28, 16)), n.Sub(n.Tanh(n.gemm(x, 28, 16)), old)))
    n.output("next_state", n.Identity(n.output("encoded", new, ["batch", 16])), ["batch", 16])
