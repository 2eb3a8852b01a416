"""Networks that hold a bug of an optimizer or a converter that writes another model."""

import numpy as np
import onnx
from onnx import helper

from faulty.blocks import attention, inverted_residual, size_of
from faulty.builder import FLOAT, INT32, Net, holds


def annotate(n: Net) -> None:
    """Record the shape of every value, as many exporters do."""
    n.graph.value_info.extend(onnx.shape_inference.infer_shapes(n.model()).graph.value_info)


def zero_pad(n: Net, x: str) -> str:
    return n.Pad(x, [0, 0, 1, 1, 0, 0, 1, 1], mode="constant")


def unpadded_conv(n: Net, x: str, cin: int, cout: int, **padding: object) -> str:
    window = {"kernel_shape": [3, 3], "strides": [1, 1], "dilations": [1, 1], "group": 1}
    return n.Conv(x, n.weight(cout, cin, 3, 3, scale=0.15), n.weight(cout), **window, **(padding or {"pads": [0] * 4}))


@holds(
    "converter/ort-quantize/calibration-masked-infinity", "1.32.0", None, on="ort-quantize: {mode: static}", given={}
)
def masked_log_count_model(n: Net) -> None:
    """A scorer that takes the log of counts, and masks the counts that are zero."""
    counts = n.input("counts", [8, 12], given=n.rng.poisson(2, (8, 12)))
    x = n.Where(n.Greater(counts, 0.0), n.Mul(n.Log(counts), n.weight(12, mean=1)), -1.0)
    n.output("risk", n.Sigmoid(n.mlp(x, 12, 16, 8, 2)), [8, 2])


@holds("converter/onnx-version/reduce-18-to-17-no-axes", "1.20.1", "1.21.0", on="onnx-version: {opset: 17}", opset=18)
def peak_normalized_depth(n: Net) -> None:
    """A depth net that divides its map by the largest value."""
    x = n.Sigmoid(n.conv(n.convs(n.input("image", [1, 3, 12, 12]), 3, 8, 8, 8), 8, 1))
    n.output("depth", n.Div(x, n.ReduceMax(x, keepdims=1)), [1, 1, 12, 12])


@holds(
    "converter/ort-quantize/float16-bias-dequantized-to-float",
    "1.17.3",
    "1.18.0",
    on="ort-quantize: {mode: static}",
    opset=19,
    dtype=np.float16,
)
def half_precision_regressor(n: Net) -> None:
    """A float16 regressor, to be quantized."""
    n.output("targets", n.Tanh(n.mlp(n.input("features", [8, 12]), 12, 16, 16, 16, 12, 4, act="Tanh")), [8, 4])


@holds("optimizer/onnxscript/folded-output-dropped", "0.5.6", "0.5.7", opset=18)
def detector_with_anchor_output(n: Net) -> None:
    """A box head that computes its anchors from constants, uses them, and returns them too."""
    x = n.convs(n.input("image", [1, 3, 12, 12]), 3, 8, 8)
    anchors = n.Mul(n.weight(6, 2, scale=0.5, mean=2), 8.0)
    sizes = n.Mul(n.Sigmoid(n.Reshape(n.logits(x, 8, 12), [6, 2])), n.Mul(anchors, 4.0))
    n.output("sizes", sizes, [6, 2])
    n.output("anchors", anchors, [6, 2])


@holds(
    "optimizer/onnxoptimizer/transpose-pair-default-perm",
    "0.4.2",
    None,
    on="onnxoptimizer: {passes: [fuse_consecutive_transposes]}",
)
def two_tower_column_major(n: Net) -> None:
    """A two-tower ranker, whose exporter transposed one input there and back."""
    user = n.mlp(n.Transpose(n.Transpose(n.input("user", [4, 10]))), 10, 16, 8)
    item = n.mlp(n.input("item", [4, 7]), 7, 16, 8)
    n.output("click", n.Sigmoid(n.ReduceSum(n.Mul(user, item), [1], keepdims=0)), [4])


@holds("optimizer/onnxslim/conv-bn-default-epsilon", "0.1.74", "0.1.75")
def bare_batch_norm_net(n: Net) -> None:
    """A classifier whose BatchNormalization has no attributes."""
    x = n.conv(n.input("image", ["batch", 3, 12, 12]), 3, 8)
    x = n.BatchNormalization(x, n.weight(8, mean=1), n.weight(8), n.weight(8), n.weight(8, mean=1))
    n.classify(inverted_residual(n, n.Relu(x), 8), 8, 10, "batch")


@holds("optimizer/onnxscript/splittosequence-opset-13", "0.7.2", None, opset=13, given={})
def chunked_gate_block(n: Net) -> None:
    """A gated block of opset 13, which chunks its projection into a sequence."""
    x = n.Relu(n.linear(n.input("tokens", [1, 6, 10]), 10, 12))
    chunks = n.SplitToSequence(n.linear(x, 12, 24), 12, axis=2)
    y = n.Mul(n.SequenceAt(chunks, 0), n.Sigmoid(n.SequenceAt(chunks, 1)))
    n.output("states", n.Add(x, y), [1, 6, 12])


@holds("optimizer/onnxslim/empty-slice-negative-size", "0.1.97", "0.1.98", given={})
def short_chunk_cache_update(n: Net) -> None:
    """A streaming block that keeps a span of its cache, which is empty at this chunk size."""
    x = n.Relu(n.linear(n.input("frames", [1, 6, 10]), 10, 12))
    kept = n.Slice(n.input("cache", [1, 8, 12]), [6], [4], [1], [1])
    x = n.Concat(kept, x, axis=1)
    mean = n.Div(n.ReduceSum(x, [1], keepdims=0), n.Cast(size_of(n, x, 1), to=FLOAT))
    n.output("summary", n.mlp(mean, 12, 16, 4), [1, 4])


@holds("optimizer/onnxscript/grouped-deconv-bn", "0.6.2", "0.7.0", opset=18)
def grouped_upsampling_decoder(n: Net) -> None:
    """A decoder with a grouped ConvTranspose before a BatchNormalization."""
    x = n.convs(n.input("image", [1, 3, 12, 12]), 3, 8, 8, stride=2)
    x = n.ConvTranspose(x, n.weight(8, 4, 2, 2, scale=0.4), n.weight(8), kernel_shape=[2, 2], strides=[2, 2], group=2)
    x = n.convs(n.Relu(n.batch_norm(x, 8)), 8, 8)
    n.output("mask", n.Sigmoid(n.conv(x, 8, 1, 1)), [1, 1, 12, 12])


@holds("optimizer/onnxscript/relu-clip-opset-10", "0.3.2", "0.3.1", opset=10, given={})
def keras_relu6_net(n: Net) -> None:
    """A classifier of opset 10 that writes Relu6 as a Relu and a Clip."""
    x = n.Clip(n.convs(n.input("image", [1, 3, 12, 12]), 3, 8), min=0.0, max=6.0)
    n.classify(inverted_residual(n, x, 8), 8, 10)


@holds("optimizer/ort-transformers/skip-layernorm-without-bias", "1.32.0", None)
def bias_free_norm_encoder(n: Net) -> None:
    """An encoder block whose layer norm has no bias."""
    x = n.feed_forward(attention(n, n.input("tokens", [2, 6, 16]), 16), 16)
    x = n.LayerNormalization(x, n.weight(16, mean=1), axis=-1, epsilon=1e-5)
    n.output("logits", n.linear(x, 16, 5), [2, 6, 5])


def two_softsigns(n: Net, x: str) -> tuple[str, str]:
    """The standard Softsign, and a local function of that name with a wider knee."""
    n.function("Softsign (x) => (y) { k = Constant <value = float {1.1}> () a = Abs(x) d = Add(a, k) y = Div(x, d) }")
    return n.Softsign(x), n.Softsign(x, domain="nn")


@holds(
    "optimizer/onnxoptimizer/cse-ignores-domain",
    "0.4.2",
    None,
    on="onnxoptimizer: {passes: [eliminate_common_subexpression]}",
    quiet=True,
    given={},
)
def twin_activation_regressor(n: Net) -> None:
    """A regressor with the standard Softsign and a module of its own by that name; quiet, since the two are close."""
    x = n.Concat(*two_softsigns(n, n.mlp(n.input("features", [4, 10]), 10, 16, 12)), axis=1)
    n.output("targets", n.mlp(x, 24, 16, 8, 3), [4, 3])


@holds("optimizer/ort-transformers/mask-of-ones-loses-heads", "1.32.0", None, given={})
def unmasked_fused_bert(n: Net) -> None:
    """A BERT layer with a fused Attention, exported with the default mask of all ones."""
    ids = n.input("input_ids", ["batch", "length"], np.int64, given=n.rng.integers(0, 50, (2, 7)))
    ones = n.ConstantOfShape(n.Shape(ids), value=helper.make_tensor("one", FLOAT, [1], [1.0]))
    lengths = n.ReduceSum(n.Cast(ones, to=INT32), [1], keepdims=0)
    x = n.layer_norm(n.embed(ids, 50, 16), 16)
    y = n.Attention(x, n.weight(16, 48, scale=0.25), n.weight(48), lengths, domain="com.microsoft", num_heads=2)
    n.output("states", n.layer_norm(n.Add(x, n.linear(y, 16, 16)), 16), ["batch", "length", 16])


@holds(
    "converter/onnx-version/reducemean-18-to-17-empty-name",
    "1.23.2",
    "1.24.0",
    on="onnx-version: {opset: 17}",
    opset=18,
    given={},
)
def image_quality_score(n: Net) -> None:
    """A quality model that averages its whole map, with the omitted axes named by an empty string."""
    x = n.Sigmoid(n.conv(n.convs(n.input("image", [1, 3, 12, 12]), 3, 8, 8, 8), 8, 1))
    n.output("quality", n.Mul(n.ReduceMean(x, "", keepdims=0), 5.0), [])


@holds("optimizer/onnxscript/pad-conv-opset-10", "0.4.0", "0.3.2", opset=10)
def old_padded_stem(n: Net) -> None:
    """A classifier of opset 10 with a Pad before its first Conv."""
    x = n.Pad(n.input("image", [1, 3, 12, 12]), mode="constant", pads=[0, 0, 1, 1, 0, 0, 1, 1])
    n.classify(inverted_residual(n, n.Relu(unpadded_conv(n, x, 3, 8)), 8), 8, 10)


@holds("optimizer/onnxslim/cse-multi-output", "0.1.45", "0.1.46", quiet=True, opset=13)
def twice_chunked_gate(n: Net) -> None:
    """A classifier that chunks one projection twice; quiet, since only a weak gate is wrong, before a mean."""
    x = n.linear(n.input("tokens", [2, 12, 10]), 10, 24)
    value, gate = n.node("Split", 2, x, axis=2)
    skip, trim = n.node("Split", 2, x, axis=2)
    x = n.Add(n.Mul(value, n.Sigmoid(gate)), n.Mul(n.Tanh(skip), n.Add(n.Mul(n.Tanh(trim), 0.05), 1.0)))
    n.output("probabilities", n.Softmax(n.gemm(n.mean(x, 1), 12, 8), axis=1), [2, 8])


@holds("optimizer/onnxslim/pad-conv-second-consumer", "0.1.32", "0.1.33", given={})
def shared_pad_reduction_cell(n: Net) -> None:
    """A cell whose Conv and pool read one padded tensor."""
    x = zero_pad(n, n.convs(n.input("image", [1, 3, 12, 12]), 3, 8))
    branches = n.Relu(unpadded_conv(n, x, 8, 8, pads=[0] * 4)), n.MaxPool(x, kernel_shape=[3, 3])
    n.classify(n.Concat(*branches, axis=1), 16, 10)


@holds("optimizer/onnxslim/cse-graph-outputs", "0.1.90", "0.1.91")
def embedding_under_two_names(n: Net) -> None:
    """An encoder that computes its embedding twice, for an old and a new output name."""
    x = n.logits(n.convs(n.input("image", ["batch", 3, 12, 12]), 3, 8, 8, 12), 12, 16)
    n.output("embedding", n.Tanh(x), ["batch", 16])
    n.output("pooler_output", n.Tanh(x), ["batch", 16])


@holds(
    "optimizer/onnxoptimizer/reduce-unsqueeze-second-consumer",
    "0.3.6",
    "0.3.7",
    on="onnxoptimizer: {passes: [fuse_consecutive_reduce_unsqueeze]}",
    opset=11,
    given={},
)
def point_net_segmenter(n: Net) -> None:
    """A point cloud net whose global feature goes both to a classifier and back to each point."""
    x = n.Relu(n.linear(n.input("points", [2, 16, 3]), 3, 12))
    pooled = n.ReduceMax(x, axes=[1], keepdims=0)
    n.output("parts", n.linear(n.Sub(x, n.Unsqueeze(pooled, axes=[1])), 12, 4), [2, 16, 4])
    n.output("shape_class", n.mlp(pooled, 12, 16, 5), [2, 5])
    annotate(n)


@holds("optimizer/onnxslim/gemm-add-ignores-beta", "0.1.97", "0.1.98", quiet=True, given={})
def prior_corrected_tagger(n: Net) -> None:
    """A tagger with a damped bias and a class prior; quiet, since a tenth of a small prior is lost."""
    x = n.Relu(n.mlp(n.input("features", [4, 14]), 14, 24, 24, 16))
    x = n.Gemm(x, n.weight(10, 16, scale=0.4), n.weight(10), alpha=1.0, beta=0.9, transB=1)
    x = n.Add(n.Reshape(x, [2, 2, 10]), n.weight(10))
    n.output("probabilities", n.Softmax(n.Mul(n.Tanh(x), 4.0), axis=2), [2, 2, 10])


@holds(
    "converter/ort-quantize/qoperator-gemm-beta-zero",
    "1.31.1",
    "1.32.0",
    on="ort-quantize: {mode: static, quant_format: QOperator, activation_type: QUInt8, weight_type: QUInt8}",
    given={},
)
def disabled_bias_regressor(n: Net) -> None:
    """A regressor with a layer whose bias is switched off by a beta of 0."""
    x = n.Relu(n.mlp(n.input("features", [16, 12]), 12, 16, 16))
    x = n.Gemm(x, n.weight(12, 16, scale=0.3), n.weight(12), alpha=1.0, beta=0.0, transB=1)
    n.output("targets", n.Tanh(n.mlp(n.Tanh(x), 12, 12, 4)), [16, 4])


@holds(
    "converter/ort-quantize/per-channel-convtranspose-axis",
    "1.17.3",
    "1.18.0",
    on="ort-quantize: {mode: static, per_channel: true}",
)
def quantized_deconv_decoder(n: Net) -> None:
    """A decoder with a ConvTranspose that halves its channels, to be quantized per channel."""
    x = n.convs(n.input("image", [1, 3, 12, 12]), 3, 8, 12, stride=2)
    x = n.ConvTranspose(x, n.weight(12, 6, 2, 2, scale=0.3), n.weight(6), kernel_shape=[2, 2], strides=[2, 2])
    n.output("mask", n.Sigmoid(n.conv(n.convs(n.Relu(x), 6, 6), 6, 1, 1)), [1, 1, 12, 12])


@holds("optimizer/onnxslim/pad-conv-own-pads-dropped", "0.1.89", "0.1.90", quiet=True, given={"batch": 1})
def doubly_padded_classifier(n: Net) -> None:
    """A classifier with a Pad before a padded Conv; quiet, since global pooling hides the lost border."""
    x = zero_pad(n, n.convs(n.input("image", ["batch", 3, 28, 28]), 3, 8))
    n.classify(n.convs(x, 8, 12, 12), 12, 20, "batch")


@holds("optimizer/onnxscript/scatternd-unknown-sizes-taken-as-equal", "0.5.3", "0.5.4", quiet=True, opset=18)
def memory_bank_refresh(n: Net) -> None:
    """A model that overwrites the first rows of its memory; quiet, since a mean hides the rows that are lost."""
    memory, fresh = n.input("memory", ["slots", 12]), n.input("fresh", ["written", 12])
    for value in n.graph.input:
        value.type.tensor_type.shape.dim[0].Clear()
    rows = n.Unsqueeze(n.Range(0, n.Gather(n.Shape(fresh, start=0), 0, axis=0), 1), [-1])
    x = n.ScatterND(memory, rows, fresh, reduction="none")
    x = n.mean(n.Relu(n.gemm(x, 12, 16)), 0, keepdims=1)
    n.output("action", n.Softmax(n.gemm(x, 16, 6), axis=1), [1, 6])


@holds("optimizer/onnxslim/expand-unknown-shapes", "0.1.58", "0.1.59", on="onnxslim: {no_shape_infer: true}")
def global_context_segmenter(n: Net) -> None:
    """A segmentation head that expands its pooled context to the size of its features."""
    x = n.convs(n.input("image", [1, 3, 12, 12]), 3, 8, 8)
    context = n.Expand(n.Relu(n.conv(n.GlobalAveragePool(x), 8, 8, 1)), [1, 8, 12, 12])
    n.output("classes", n.conv(n.Concat(x, context, axis=1), 16, 4, 1), [1, 4, 12, 12])


@holds(
    "converter/onnx-version/quantize-19-to-18-keeps-saturate",
    "1.23.2",
    "1.24.0",
    on="onnx-version: {opset: 18}",
    opset=19,
)
def fake_quantized_opset_19_net(n: Net) -> None:
    """A fake-quantized classifier, whose exporter writes out the default of saturate."""
    x = n.QuantizeLinear(n.convs(n.input("image", [1, 3, 12, 12]), 3, 8), 0.03, np.uint8(0), saturate=1)
    n.classify(n.convs(n.DequantizeLinear(x, 0.03, np.uint8(0)), 8, 12), 12, 10)


@holds("optimizer/onnxslim/matmul-add-bias-3d", "0.1.95", "0.1.96", given={})
def patch_embedding_with_positions(n: Net) -> None:
    """A patch projection with no bias, to which a table of positions is added."""
    x = n.Add(n.MatMul(n.input("patches", [2, 9, 12]), n.weight(12, 16, scale=0.3)), n.weight(1, 9, 16))
    n.output("logits", n.gemm(n.mean(n.feed_forward(n.Tanh(x), 16), 1), 16, 10), [2, 10])


@holds(
    "converter/ort-quantize/percentile-calibration-of-scalar",
    "1.17.3",
    "1.18.0",
    on="ort-quantize: {mode: static, calibrate_method: Percentile}",
)
def tempered_policy(n: Net) -> None:
    """A policy that multiplies its logits by a scalar input."""
    x = n.mlp(n.input("state", [8, 12]), 12, 16, 16, 16, 6)
    n.output("actions", n.Softmax(n.Mul(x, n.Sigmoid(n.input("sharpness", []))), axis=1), [8, 6])


@holds("optimizer/onnxslim/pad-into-valid-conv", "0.1.82", "0.1.83", given={})
def keras_valid_conv_net(n: Net) -> None:
    """A Keras classifier with a Pad before a VALID Conv."""
    x = zero_pad(n, n.convs(n.input("image", [1, 3, 12, 12]), 3, 8))
    n.classify(n.convs(n.Relu(unpadded_conv(n, x, 8, 12, auto_pad="VALID")), 12, 12), 12, 10)


@holds(
    "optimizer/ort-transformers/multi-head-attention-wider-values",
    "1.32.0",
    None,
    on="ort-transformers: {optimization_options: {use_multi_head_attention: true}}",
)
def wide_value_attention(n: Net) -> None:
    """A BERT layer whose values are twice as wide as its keys."""
    x = n.layer_norm(n.input("embeddings", [2, 6, 16]), 16)
    queries, keys, values = (
        n.Transpose(n.Reshape(n.linear(x, 16, 2 * size), [0, 0, 2, size]), perm=perm)
        for size, perm in [(8, [0, 2, 1, 3]), (8, [0, 2, 3, 1]), (16, [0, 2, 1, 3])]
    )
    y = n.MatMul(n.Softmax(n.Div(n.MatMul(queries, keys), 8**0.5), axis=3), values)
    y = n.linear(n.Reshape(n.Transpose(y, perm=[0, 2, 1, 3]), [0, 0, 32]), 32, 16)
    n.output("states", n.layer_norm(n.Add(y, x), 16), [2, 6, 16])


@holds("converter/ort-float16/dtype-attribute-stays-float", "1.16.1", "1.16.2", on="ort-float16: {keep_io_types: true}")
def self_loop_graph_layer(n: Net) -> None:
    """A graph convolution that adds self loops to its adjacency by EyeLike."""
    adjacency = n.Sigmoid(n.input("edge_logits", [8, 8]))
    adjacency = n.Mul(n.Add(adjacency, n.EyeLike(adjacency, dtype=FLOAT)), 0.2)
    x = n.Relu(n.MatMul(adjacency, n.gemm(n.input("nodes", [8, 6]), 6, 12)))
    n.output("classes", n.Softmax(n.mlp(x, 12, 12, 4), axis=1), [8, 4])


@holds("optimizer/onnxscript/relu-clip-empty-max", "0.7.0", "0.7.1", opset=18, given={})
def floored_variance_head(n: Net) -> None:
    """A head that floors a variance by a Clip, whose omitted maximum is an empty name."""
    x = n.Relu(n.mlp(n.input("features", [4, 12]), 12, 24, 16, 16))
    n.output("mean", n.gemm(x, 16, 3), [4, 3])
    n.output("deviation", n.Sqrt(n.Clip(n.Relu(n.gemm(x, 16, 3)), 0.01, "")), [4, 3])


@holds("optimizer/onnxscript/clip-clip-disjoint", "0.3.2", "0.3.1", quiet=True, opset=18, given={})
def twice_limited_controller(n: Net) -> None:
    """A controller whose limit on one gain is under that gain's floor; quiet, since the two bounds are 4% apart."""
    x = n.Relu(n.mlp(n.input("state", [4, 10]), 10, 16, 16))
    gain = n.Clip(n.Clip(n.Sigmoid(n.gemm(x, 16, 1)), 0.0, 0.48), 0.5, 1.0)
    n.output("command", n.Tanh(n.Mul(n.gemm(x, 16, 3), gain)), [4, 3])


@holds("optimizer/onnxslim/cse-ignores-domain", "0.1.97", "0.1.98", quiet=True)
def twin_activation_classifier(n: Net) -> None:
    """A classifier with the standard Softsign and its own; quiet, since the two are close and a mean follows."""
    x = n.Concat(*two_softsigns(n, n.conv(n.convs(n.input("image", [1, 3, 12, 12]), 3, 8), 8, 8)), axis=1)
    n.classify(n.convs(x, 16, 12), 12, 10)


@holds(
    "converter/ort-quantize/qoperator-bias-overflows-int32",
    "1.22.1",
    "1.23.0",
    on="ort-quantize: {mode: static, quant_format: QOperator, activation_type: QUInt8}",
    given={},
)
def pruned_branch_segmenter(n: Net) -> None:
    """A segmenter with a branch whose weights have decayed to almost nothing, beside an ordinary bias."""
    x = n.Tanh(n.conv(n.input("image", [1, 3, 10, 10]), 3, 8))
    branch = n.Conv(x, n.weight(8, 8, 1, 1, scale=1e-8), n.weight(8, scale=1), kernel_shape=[1, 1])
    x = n.Tanh(n.conv(n.Tanh(n.Add(x, branch)), 8, 8))
    n.output("mask", n.Sigmoid(n.conv(n.Tanh(n.conv(x, 8, 8)), 8, 2, 1)), [1, 2, 10, 10])


@holds(
    "optimizer/ort-transformers/bias-gelu-drops-tanh",
    "1.32.0",
    None,
    on="ort-transformers: {opt_level: 0}",
    quiet=True,
    opset=20,
)
def tanh_gelu_feed_forward(n: Net) -> None:
    """Feed-forward blocks with the tanh GELU; quiet, since the exact GELU is within 0.0005 of it."""
    x = n.input("tokens", [2, 8, 16])
    for _ in range(2):
        y = n.linear(n.Gelu(n.linear(x, 16, 32), approximate="tanh"), 32, 16)
        x = n.SkipLayerNormalization(y, x, n.weight(16, mean=1), n.weight(16), domain="com.microsoft", epsilon=1e-5)
    n.output("states", x, [2, 8, 16])


@holds(
    "optimizer/onnxoptimizer/qkv-split-opset-11", "0.3.12", "0.3.13", on="onnxoptimizer: {passes: [fuse_qkv]}", opset=11
)
def opset_11_self_attention(n: Net) -> None:
    """Self attention of opset 11 with three projections that have no bias."""
    x = n.Tanh(n.linear(n.input("tokens", [1, 6, 10]), 10, 12))
    queries, keys, values = (n.MatMul(x, n.weight(12, 12, scale=0.3)) for _ in range(3))
    scores = n.Mul(n.MatMul(queries, n.Transpose(keys, perm=[0, 2, 1])), 12**-0.5)
    n.output("states", n.linear(n.MatMul(n.Softmax(scores, axis=2), values), 12, 8), [1, 6, 8])
    annotate(n)
