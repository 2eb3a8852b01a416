"""Networks that hold a bug of an optimizer or a converter that writes another model."""

import numpy as np
from onnx import helper

from faulty.blocks import attention, inverted_residual, size_of
from faulty.builder import FLOAT, Net, holds


@holds("optimizer/ort-transformers/rmsnorm-over-channels", "1.21.0", None, quiet=True, given={})
def channel_rms_conv_net(n: Net) -> None:
    """A classifier with an RMS norm over its channels; quiet, since global pooling and a softmax follow."""
    x = n.conv(n.convs(n.input("image", [1, 3, 10, 10]), 3, 8), 8, 8)
    root = n.Sqrt(n.Add(n.mean(n.Pow(x, 2.0), 1, keepdims=1), 1e-6))
    x = n.Mul(n.weight(8, 1, 1, mean=1), n.Mul(x, n.Reciprocal(root)))
    n.classify(n.convs(x, 8, 12), 12, 6)


@holds(
    "optimizer/ort-transformers/channels-first-layernorm-bias-is-weight",
    "1.32.0",
    None,
    on="ort-transformers: {model_type: sam2}",
    quiet=True,
)
def mask_neck_quality_head(n: Net) -> None:
    """A neck with a channels-first layer norm; quiet, since only a pooled score behind a sigmoid comes out."""
    x = n.conv(n.convs(n.input("image", [1, 3, 12, 12]), 3, 8), 8, 8, 1)
    centred = n.Sub(x, n.mean(x, 1, keepdims=1))
    x = n.Div(centred, n.Sqrt(n.Add(n.mean(n.Pow(centred, 2.0), 1, keepdims=1), 1e-6)))
    x = n.Add(n.Mul(n.weight(8, 1, 1, mean=1), x), n.weight(8, 1, 1))
    n.output("quality", n.Sigmoid(n.logits(n.convs(x, 8, 8), 8, 3)), [1, 3])


@holds("optimizer/onnxscript/splittosequence-no-split", "0.4.0", "0.5.0", opset=18)
def unbound_projection_attention(n: Net) -> None:
    """An attention block that unbinds one projection into queries, keys and values."""
    x = n.input("tokens", [2, 6, 8])
    parts = n.SplitToSequence(n.Reshape(n.linear(x, 8, 24), [2, 6, 3, 8]), axis=2, keepdims=0)
    queries, keys, values = (n.SequenceAt(parts, index) for index in range(3))
    scores = n.Mul(n.MatMul(queries, n.Transpose(keys, perm=[0, 2, 1])), 8**-0.5)
    n.output("states", n.Add(x, n.MatMul(n.Softmax(scores, axis=-1), values)), [2, 6, 8])


@holds(
    "converter/onnx-version/upsample-9-to-8-shared-scales",
    "1.23.2",
    "1.24.0",
    on="onnx-version: {opset: 8}",
    opset=9,
    given={},
)
def twice_doubling_decoder(n: Net) -> None:
    """A decoder of opset 9, whose two Upsamples read the same scales."""
    scales = n.constant([1.0, 1.0, 2.0, 2.0])
    x = n.convs(n.input("latent", [1, 4, 4, 4]), 4, 8)
    for _ in range(2):
        x = n.convs(n.Upsample(x, scales, mode="nearest"), 8, 8)
    n.output("image", n.Tanh(n.conv(x, 8, 3)), [1, 3, 16, 16])


@holds(
    "optimizer/onnxoptimizer/conv-bn-opset-12",
    "0.3.13",
    "0.4.2",
    on="onnxoptimizer: {passes: [fuse_bn_into_conv]}",
    opset=12,
)
def opset_twelve_mobile_net(n: Net) -> None:
    """A classifier of opset 12 with a BatchNormalization after its stem."""
    x = n.Relu(n.batch_norm(n.conv(n.input("image", [1, 3, 12, 12]), 3, 8), 8))
    n.classify(inverted_residual(n, x, 8), 8, 10)


@holds(
    "optimizer/ort-transformers/two-transposes-cancelled",
    "1.21.0",
    None,
    on="ort-transformers: {opt_level: 0}",
    quiet=True,
)
def rotating_axis_mixer(n: Net) -> None:
    """A mixer that rotates the axes of a cube twice; quiet, since the shape stays and a mean follows."""
    x = n.Relu(n.linear(n.input("voxels", [2, 6, 6, 6]), 6, 6))
    x = n.Transpose(n.Transpose(x, perm=[0, 2, 3, 1]), perm=[0, 2, 3, 1])
    x = n.mean(n.Relu(n.linear(x, 6, 12)), 1, 2)
    n.output("probabilities", n.Softmax(n.gemm(x, 12, 4), axis=1), [2, 4])


@holds("optimizer/onnxslim/ir3-initializer-inputs", "0.1.37", None, opset=8)
def early_zoo_classifier(n: Net) -> None:
    """A classifier of IR version 3, which lists its weights among its inputs."""
    x = n.MaxPool(n.convs(n.input("image", [1, 1, 12, 12]), 1, 8), kernel_shape=[2, 2], strides=[2, 2])
    n.classify(n.convs(x, 8, 12, 12), 12, 10)
    n.graph.input.extend(helper.make_tensor_value_info(w.name, w.data_type, w.dims) for w in n.graph.initializer)


@holds("optimizer/onnxslim/optional-loses-type", "0.1.98", None, opset=18, given={})
def stateless_step_with_optional(n: Net) -> None:
    """A step exported without its optional state, which flags to its head whether it has one."""
    x = n.Relu(n.mlp(n.input("observation", [2, 10]), 10, 16, 12))
    state = n.Optional(type=helper.make_tensor_type_proto(FLOAT, [2, 12]))
    x = n.Add(x, n.Mul(n.Cast(n.OptionalHasElement(state), to=FLOAT), n.weight(12)))
    n.output("action", n.Tanh(n.mlp(x, 12, 12, 3)), [2, 3])


@holds("optimizer/onnxslim/fold-drops-split-output", "0.1.99", None, opset=13, given={})
def split_prior_box_head(n: Net) -> None:
    """A box head that splits its priors into centres and sizes, and returns the sizes too."""
    x = n.Reshape(n.logits(n.convs(n.input("image", [1, 3, 12, 12]), 3, 8, 8), 8, 12), [6, 2])
    centres, sizes = n.node("Split", 2, n.weight(6, 4, mean=0.5), axis=1)
    n.output("centres", n.Add(n.Tanh(x), centres), [6, 2])
    n.output("prior_sizes", sizes, [6, 2])


@holds("optimizer/ort-transformers/quick-gelu-constant-first", "1.32.0", None)
def quick_gelu_text_block(n: Net) -> None:
    """A feed-forward block with the sigmoid GELU, whose factor is written first."""
    x = n.input("tokens", [2, 6, 16])
    y = n.linear(n.layer_norm(x, 16), 16, 32)
    y = n.Mul(y, n.Sigmoid(n.Mul(1.702, y)))
    n.output("embedding", n.gemm(n.mean(n.Add(x, n.linear(y, 32, 16)), 1), 16, 8), [2, 8])


@holds(
    "converter/ort-quantize/per-channel-weight-also-read-as-float",
    "1.26.0",
    "1.27.0",
    on="ort-quantize: {mode: dynamic, per_channel: true, tolerance: {atol: 0.05}}",
    given={},
)
def tied_weight_autoencoder(n: Net) -> None:
    """An autoencoder whose decoder reads the encoder's weight through an Einsum."""
    w = n.constant(n.weight(12, 8, scale=0.25))
    x = n.feed_forward(n.Tanh(n.Add(n.MatMul(n.input("ratings", [4, 12]), w), n.weight(8))), 8)
    n.output("liked", n.Sigmoid(n.Einsum(x, w, equation="bh,ih->bi")), [4, 12])


@holds(
    "optimizer/ort-transformers/transpose-pair-first-read-again",
    "1.21.0",
    None,
    on="ort-transformers: {opt_level: 0}",
    given={},
)
def two_branch_conformer(n: Net) -> None:
    """A block whose Conv branch reads channels first, while its other branch transposes them back."""
    x = n.Transpose(n.Relu(n.linear(n.input("frames", [1, 10, 8]), 8, 12)), perm=[0, 2, 1])
    wide = n.feed_forward(n.Transpose(x, perm=[0, 2, 1]), 12)
    local = n.Transpose(n.convs(x, 12, 12, rank=1), perm=[0, 2, 1])
    n.output("states", n.Add(wide, local), [1, 10, 12])


@holds(
    "converter/ort-quantize/rtn-unnamed-nodes",
    "1.32.0",
    None,
    on="ort-quantize: {mode: nbits, block_size: 16, algo_config: {name: RTN}}",
)
def nameless_feed_forward(n: Net) -> None:
    """Two feed-forward blocks whose exporter gave the nodes no names."""
    x = n.feed_forward(n.feed_forward(n.input("tokens", [1, 6, 32]), 32), 32)
    n.output("states", x, [1, 6, 32])
    for node in n.graph.node:
        node.ClearField("name")


@holds("optimizer/onnxslim/reducesum-unsqueeze-two-axes", "0.1.97", "0.1.98", opset=13, given={})
def summed_excitation_block(n: Net) -> None:
    """A squeeze-and-excitation block that sums over both spatial axes and puts them back."""
    x = n.convs(n.input("image", [1, 3, 10, 10]), 3, 8)
    pooled = n.Mul(n.Unsqueeze(n.ReduceSum(x, [2, 3], keepdims=0), [2, 3]), 0.01)
    n.classify(n.Mul(x, n.Sigmoid(n.conv(n.Relu(n.conv(pooled, 8, 4, 1)), 4, 8, 1))), 8, 6)


@holds(
    "converter/onnx-version/reduce-18-to-17-noop-attribute",
    "1.23.2",
    "1.24.0",
    on="onnx-version: {opset: 17}",
    opset=18,
)
def mean_pooled_sentence_model(n: Net) -> None:
    """A sentence encoder whose mean spells out every attribute."""
    x = attention(n, n.input("tokens", [2, 7, 12]), 12)
    n.output("embedding", n.Tanh(n.gemm(n.ReduceMean(x, [1], keepdims=0, noop_with_empty_axes=0), 12, 8)), [2, 8])


@holds("optimizer/ort-transformers/embedding-fusion-needs-mask", "1.30.0", "1.31.0", given={})
def maskless_bert_layer(n: Net) -> None:
    """A BERT layer with word, position and segment embeddings, whose fused Attention has no mask."""
    ids = n.input("input_ids", ["batch", "length"], np.int64, given=n.rng.integers(0, 50, (2, 7)))
    segments = n.input("token_type_ids", ["batch", "length"], np.int64, given=n.rng.integers(0, 2, (2, 7)))
    places = n.Slice(np.arange(32)[None], [0], n.Unsqueeze(size_of(n, ids, 1), [0]), [1], [1])
    x = n.Add(n.Add(n.embed(ids, 50, 16), n.embed(segments, 2, 16)), n.embed(places, 32, 16))
    x = n.layer_norm(x, 16)
    y = n.Attention(x, n.weight(16, 48, scale=0.25), n.weight(48), "", domain="com.microsoft", num_heads=2)
    n.output("states", n.layer_norm(n.Add(x, n.linear(y, 16, 16)), 16), ["batch", "length", 16])


@holds(
    "optimizer/onnxoptimizer/pad-into-avgpool-own-pads",
    "0.4.2",
    None,
    on="onnxoptimizer: {passes: [fuse_pad_into_pool]}",
    quiet=True,
    given={},
)
def padded_smoothing_classifier(n: Net) -> None:
    """A classifier that pads before a padded average pool; quiet, since only the border is off and it pools."""
    x = n.Pad(n.convs(n.input("image", [1, 3, 15, 15]), 3, 8), [0, 0, 0, 0, 0, 0, 1, 1], mode="constant")
    x = n.AveragePool(x, kernel_shape=[3, 3], strides=[2, 2], pads=[1] * 4, count_include_pad=0)
    n.classify(n.convs(x, 8, 12), 12, 10)


@holds("optimizer/onnxslim/shape-start-folded-whole", "0.1.78", "0.1.79", quiet=True, opset=18)
def width_scaled_attention(n: Net) -> None:
    """An attention block that reads its width from the shape; quiet, since only the softmax's sharpness changes."""
    x = n.input("tokens", [2, 6, 12])
    queries, keys = n.linear(x, 12, 12), n.Transpose(n.linear(x, 12, 12), perm=[0, 2, 1])
    width = n.Cast(n.Gather(n.Shape(queries, start=-1), 0, axis=0), to=FLOAT)
    x = n.attend(n.Div(n.MatMul(queries, keys), n.Sqrt(width)), x, 12)
    n.output("probabilities", n.Softmax(n.gemm(n.mean(x, 1), 12, 4), axis=1), [2, 4])


@holds(
    "converter/ort-quantize/dynamic-input-also-transposed",
    "1.19.2",
    "1.21.0",
    on="ort-quantize: {mode: dynamic, tolerance: {rtol: 0.03}}",
)
def projected_and_convolved_frames(n: Net) -> None:
    """A block whose frames feed a projection and, transposed, a pool over time."""
    x = n.input("frames", [1, 10, 12])
    y = n.feed_forward(n.linear(x, 12, 12), 12)
    smooth = n.AveragePool(n.Transpose(x, perm=[0, 2, 1]), kernel_shape=[3], pads=[1, 1])
    n.output("gains", n.Sigmoid(n.Mul(n.Add(y, n.Transpose(smooth, perm=[0, 2, 1])), 0.3)), [1, 10, 12])
