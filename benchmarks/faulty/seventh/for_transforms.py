"""Networks that hold a bug of an optimizer or a converter that writes another model."""

import numpy as np

from faulty.blocks import floats, subgraph
from faulty.builder import END, FLOAT, PACKAGES, Net, holds
from faulty.seventh.layers import (
    attend,
    bert_layer,
    declare,
    flagged_gain,
    grouped_decoder,
    heads,
    merge,
    rotary_tables,
)

PACKAGES.setdefault("onnx-inline", "onnx")


@holds(
    "converter/ort-quantize/rtn-block-of-one-sign",
    "1.32.0",
    None,
    on="ort-quantize: {mode: nbits, block_size: 16, algo_config: {name: RTN}}",
    given={},
)
def averaging_head_scorer(n: Net) -> None:
    """A scorer whose last layer has only positive weights, all close to their mean."""
    x = n.Relu(n.Add(n.Mul(n.input("features", [4, 32]), n.weight(32, mean=1)), n.weight(32)))
    x = n.Sigmoid(n.gemm(n.Relu(n.gemm(x, 32, 32)), 32, 32))
    x = n.MatMul(x, n.rng.uniform(0.03, 0.05, (32, 8)).astype(np.float32))
    n.output("scores", n.Tanh(n.Add(x, n.weight(8))), [4, 8])


@holds(
    "optimizer/onnxoptimizer/pad-into-valid-conv", "0.3.13", "0.4.2", on="onnxoptimizer: {passes: [fuse_pad_into_conv]}"
)
def explicitly_padded_classifier(n: Net) -> None:
    """A classifier that pads by hand before a Conv with VALID padding."""
    x = n.Pad(n.convs(n.input("image", [1, 3, 12, 12]), 3, 8), [0, 0, 1, 1, 0, 0, 1, 1], mode="constant")
    x = n.Relu(n.Conv(x, n.weight(12, 8, 3, 3), n.weight(12), kernel_shape=[3, 3], auto_pad="VALID"))
    n.classify(n.convs(x, 12, 12), 12, 10)


@holds("optimizer/onnxslim/mul-ones-broadcast", "0.1.84", "0.1.85")
def tiled_style_decoder(n: Net) -> None:
    """A decoder that spreads one style vector over its frames by a Mul with ones."""
    style = n.Unsqueeze(n.mlp(n.input("speaker", [2, 10]), 10, 16, 8), [1])
    x = n.Concat(n.input("frames", [2, 6, 8]), n.Mul(style, np.ones((2, 6, 8), np.float32)), axis=2)
    n.output("mel", n.Tanh(n.feed_forward(x, 16)), [2, 6, 16])


@holds(
    "converter/ort-quantize/static-layernorm-without-bias",
    "1.17.3",
    "1.18.0",
    on="ort-quantize: {mode: static, tolerance: {atol: 0.05}}",
    given={},
)
def biasless_norm_block(n: Net) -> None:
    """A feed-forward block whose layer norm has no bias."""
    x = n.linear(n.input("tokens", [2, 6, 10]), 10, 16)
    x = n.LayerNormalization(x, n.weight(16, mean=1), axis=-1, epsilon=1e-5)
    n.output("tags", n.Softmax(n.linear(n.feed_forward(x, 16), 16, 8), axis=-1), [2, 6, 8])


@holds("optimizer/ort-transformers/attention-scale-dropped", "1.32.0", None, quiet=True, given={})
def tempered_bert_layer(n: Net) -> None:
    """A BERT layer that divides its scores by the root of its width; quiet, since a mean and a softmax follow."""
    x, _ = bert_layer(n, 4.0)
    n.output("probabilities", n.Softmax(n.gemm(n.mean(x, 1), 16, 4), axis=1), [2, 4])


@holds("optimizer/ort-transformers/skip-norm-scale-not-a-vector", "1.21.0", None, given={})
def adaptive_rms_block(n: Net) -> None:
    """A block whose RMS norm takes its gain from a condition, one for each sample."""
    x = n.linear(n.input("tokens", [2, 6, 10]), 10, 16)
    gain = n.Add(n.linear(n.input("condition", [2, 1, 8]), 8, 16), 1.0)
    x = n.feed_forward(x, 16)
    root = n.Sqrt(n.Add(n.mean(n.Pow(x, 2.0), -1, keepdims=1), 1e-6))
    n.output("states", n.linear(n.Mul(gain, n.Mul(x, n.Reciprocal(root))), 16, 8), [2, 6, 8])


@holds(
    "converter/ort-quantize/rtn-odd-number-of-blocks",
    "1.32.0",
    None,
    on="ort-quantize: {mode: nbits, block_size: 16, algo_config: {name: RTN}}",
)
def narrow_feed_forward(n: Net) -> None:
    """A feed-forward block of width 48, to be quantized in blocks of 16."""
    x = n.feed_forward(n.Relu(n.linear(n.input("tokens", [1, 6, 32]), 32, 48)), 48)
    n.output("tags", n.Softmax(n.linear(x, 48, 8), axis=-1), [1, 6, 8])


@holds("converter/ort-float16/subgraph-casts-in-main-graph", "1.32.0", None)
def optional_running_sum_tagger(n: Net) -> None:
    """A tagger that can add a running sum of its features in a branch."""
    x = n.Relu(n.linear(n.input("frames", [1, 8, 10]), 10, 16))
    first = len(n.graph.node)
    total = n.Add(x, n.Mul(n.CumSum(n.Tanh(x), 1), 0.125))
    then = subgraph(n, first, [], [floats(total, 1, 8, 16)])
    otherwise = subgraph(n, first, [], [floats(n.Tanh(x), 1, 8, 16)])
    x = n.If(n.input("use_history", [], np.bool_), then_branch=then, else_branch=otherwise)
    n.output("tags", n.Softmax(n.linear(n.feed_forward(x, 16), 16, 5), axis=-1), [1, 8, 5])


@holds(
    "optimizer/onnxscript/fused-attention-drops-nan-guard",
    "0.7.2",
    None,
    on="onnxscript: {for_ort: true}",
    quiet=True,
    opset=18,
)
def left_padded_guarded_attention(n: Net) -> None:
    """Causal attention with a guard against NaN; quiet, since only texts that are padded on the left are wrong."""
    x = n.input("tokens", [2, 6, 16])
    visible = n.And(n.Unsqueeze(n.input("attention_mask", [2, 6], np.bool_), [1, 2]), np.tri(6, dtype=np.bool_))
    scores = n.Mul(n.MatMul(heads(n, x, 2), n.Transpose(heads(n, x, 2), perm=[0, 1, 3, 2])), 8**-0.5)
    weights = n.Softmax(n.Add(scores, n.Where(visible, 0.0, -np.inf)), axis=-1)
    y = n.MatMul(n.Where(n.IsNaN(weights), 0.0, weights), heads(n, x, 2))
    n.output("states", n.Add(x, n.linear(merge(n, y), 16, 16)), [2, 6, 16])


@holds("optimizer/onnxslim/identity-renames-io", "0.1.92", "0.1.93")
def state_forwarding_step(n: Net) -> None:
    """A streaming step that hands its speaker vector on unchanged."""
    speaker = n.input("speaker", [2, 8])
    x = n.Concat(n.input("frame", [2, 12]), speaker, axis=1)
    n.output("gains", n.Sigmoid(n.mlp(x, 20, 24, 24, 16, 12)), [2, 12])
    n.output("next_speaker", n.Identity(speaker), [2, 8])


@holds("optimizer/ort-transformers/attention-weights-as-output", "1.32.0", None, given={})
def bert_layer_with_attentions(n: Net) -> None:
    """A BERT layer that also returns its attention weights."""
    x, weights = bert_layer(n, 8**0.5)
    n.output("pooled", n.Tanh(n.gemm(n.mean(x, 1), 16, 16)), [2, 16])
    n.output("attentions", weights, [2, 2, 6, 6])


@holds(
    "optimizer/onnxscript/fused-gqa-takes-any-mask",
    "0.7.2",
    None,
    on="onnxscript: {for_ort: true}",
    quiet=True,
    given={},
    opset=18,
)
def padded_grouped_decoder(n: Net) -> None:
    """A grouped-query step with a padding mask; quiet, since texts without padding are right."""
    keep = n.input("attention_mask", [1, 7], given=[[0, 1, 1, 1, 1, 1, 1]])
    padding = n.Unsqueeze(n.Mul(n.Sub(1.0, keep), -1e9), [1, 2])
    grouped_decoder(n, n.Add(padding, np.triu(np.full((3, 7), -1e9, np.float32), 5)), 0.25)


@holds("optimizer/onnxslim/slice-merge-reuses-names", "0.1.58", "0.1.59")
def twice_cropped_segmenter(n: Net) -> None:
    """A segmenter that crops two maps, first by rows and then by columns, with shared bounds."""
    x = n.convs(n.input("image", [1, 3, 12, 12]), 3, 8)
    start, end, rows, columns, step = (n.constant([value]) for value in (2, 10, 2, 3, 1))
    skip = n.Slice(n.Slice(x, start, end, rows, step), start, end, columns, step)
    deep = n.convs(n.Slice(n.convs(x, 8, 8), start, end, rows, step), 8, 8)
    x = n.Add(skip, n.Slice(deep, start, end, columns, step))
    n.output("mask", n.Sigmoid(n.conv(x, 8, 2)), [1, 2, 8, 8])


@holds("optimizer/onnxsim/if-initializers-share-a-name", "0.8.1", None)
def two_configured_stages(n: Net) -> None:
    """A regressor with two stages that a constant flag selects, each with its own local gain."""
    x = n.input("features", [4, 12])
    for _ in range(2):
        x = n.Relu(n.mlp(x, 12, 16, 12))
        x = flagged_gain(n, x, 4, 12)
    n.output("targets", n.gemm(x, 12, 3), [4, 3])


@holds(
    "converter/ort-quantize/nbits-qdq-shared-weight",
    "1.32.0",
    None,
    on="ort-quantize: {mode: nbits, block_size: 16, quant_format: QDQ}",
    given={},
    opset=21,
)
def siamese_projection(n: Net) -> None:
    """A matcher that sends two inputs through one projection."""
    w = n.constant(n.weight(32, 32, scale=0.15))
    left, right = (n.Tanh(n.MatMul(n.input(name, [4, 32]), w)) for name in ("query", "document"))
    x = n.Concat(n.Mul(left, right), n.Abs(n.Sub(left, right)), axis=1)
    n.output("match", n.Sigmoid(n.mlp(x, 64, 16, 1)), [4, 1])


@holds(
    "optimizer/onnxoptimizer/local-function-dropped",
    "0.3.13",
    "0.4.2",
    on="onnxoptimizer: {passes: [eliminate_identity]}",
)
def swish_function_classifier(n: Net) -> None:
    """A classifier whose activation is a local function."""
    n.function("Swish (x) => (y) { gate = Sigmoid(x) y = Mul(x, gate) }")
    x = n.Swish(n.conv(n.input("image", [1, 3, 12, 12]), 3, 8), domain="nn")
    n.classify(n.Swish(n.conv(n.convs(x, 8, 8), 8, 12), domain="nn"), 12, 10)


@holds("optimizer/ort-transformers/rmsnorm-square-by-mul", "1.21.0", None)
def self_multiplied_rms_block(n: Net) -> None:
    """A block whose RMS norm squares by a Mul."""
    x = n.linear(n.input("tokens", [2, 6, 10]), 10, 16)
    root = n.Sqrt(n.Add(n.mean(n.Mul(x, x), -1, keepdims=1), 1e-6))
    x = n.Mul(n.Mul(x, n.Reciprocal(root)), n.weight(16, mean=1))
    n.output("states", n.feed_forward(x, 16), [2, 6, 16])


@holds(
    "converter/ort-float16/blocked-nodes-share-an-input",
    "1.31.1",
    "1.32.0",
    on="ort-float16: {keep_io_types: true, op_block_list: [Min, Max]}",
    given={},
)
def split_sign_activation(n: Net) -> None:
    """A regressor that keeps the positive and the negative part of its features apart."""
    x = n.mlp(n.input("features", [4, 12]), 12, 16, 16)
    x = n.Concat(n.Max(x, 0.0), n.Min(x, 0.0), axis=1)
    n.output("targets", n.Tanh(n.mlp(x, 32, 16, 3)), [4, 3])


@holds("optimizer/onnxscript/reverse-slice-removed", "0.3.2", "0.4.0", quiet=True, opset=18)
def flip_averaged_classifier(n: Net) -> None:
    """A classifier that mixes its features with their mirror image; quiet, since global pooling follows."""
    x = n.convs(n.input("image", [1, 3, 12, 12]), 3, 8)
    mirrored = n.Slice(x, [-1], [-END], [3], [-1])
    n.classify(n.convs(n.Concat(x, mirrored, axis=1), 16, 12, 12), 12, 10)


@holds("optimizer/onnxscript/scatternd-reduction-dropped", "0.7.2", None, quiet=True, opset=18)
def accumulating_memory(n: Net) -> None:
    """A memory that adds an update to every row; quiet, since an empty memory is right, and a mean follows."""
    update = n.Tanh(n.mlp(n.input("events", [6, 10]), 10, 16, 12))
    x = n.ScatterND(n.input("memory", [6, 12]), np.arange(6).reshape(6, 1), update, reduction="add")
    n.output("action", n.Softmax(n.mlp(n.mean(x, 0, keepdims=1), 12, 16, 5), axis=1), [1, 5])


@holds(
    "converter/ort-quantize/float16-bias-scale-underflows",
    "1.31.1",
    "1.32.0",
    on="ort-quantize: {mode: static, tolerance: {atol: 0.02}}",
    given={},
    opset=19,
    dtype=np.float16,
)
def half_faint_signal_regressor(n: Net) -> None:
    """A float16 regressor of faint signals, with small first weights."""
    x = n.input("signal", [8, 16], given=n.weight(8, 16, scale=0.005))
    x = n.Gemm(x, n.weight(16, 16, scale=0.005), n.weight(16, scale=0.0002), transB=1)
    x = n.Tanh(n.Mul(x, 2000.0))
    n.output("targets", n.Tanh(n.mlp(x, 16, 16, 16, 8, 4, act="Tanh")), [8, 4])


@holds(
    "optimizer/onnxscript/fused-gqa-drops-scale",
    "0.7.2",
    None,
    on="onnxscript: {for_ort: true}",
    quiet=True,
    given={},
    opset=18,
)
def softly_scaled_grouped_decoder(n: Net) -> None:
    """A grouped-query step that scales by a width other than its head size; quiet, since the two are close."""
    slots = n.input("cache_position", [3, 1], np.int64, given=[[4], [5], [6]])
    mask = n.Where(n.Greater(np.arange(7).reshape(1, 1, 1, 7), slots), -1e9, 0.0)
    grouped_decoder(n, mask, 24**-0.5)


@holds(
    "optimizer/onnxoptimizer/zero-pad-into-maxpool",
    "0.4.2",
    None,
    on="onnxoptimizer: {passes: [fuse_pad_into_pool]}",
    quiet=True,
)
def zero_padded_pool_stem(n: Net) -> None:
    """A classifier that pads with zeros before a MaxPool; quiet, since only negative borders differ."""
    x = n.conv(n.input("image", [1, 3, 12, 12]), 3, 8)
    x = n.MaxPool(n.Pad(x, [0, 0, 1, 1, 0, 0, 1, 1], mode="constant"), kernel_shape=[2, 2], strides=[2, 2])
    n.classify(n.convs(x, 8, 12, 12), 12, 10)


@holds("optimizer/onnxslim/unsqueeze-pair-axes", "0.1.97", "0.1.98")
def unsqueezed_gate_net(n: Net) -> None:
    """A network that lifts a gate for each channel to rank 4 by two Unsqueezes."""
    x = n.convs(n.input("image", [1, 3, 8, 8]), 3, 8)
    gate = n.Sigmoid(n.linear(n.input("condition", [6]), 6, 8))
    gate = n.Unsqueeze(n.Unsqueeze(gate, [1]), [0, 2])
    n.classify(n.convs(n.Mul(x, gate), 8, 12), 12, 10)


@holds("converter/onnx-inline/call-inside-a-branch", "1.15.0", "1.16.0")
def function_in_optional_stage(n: Net) -> None:
    """A regressor whose optional stage calls a local function."""
    n.function("Swish (x) => (y) { gate = Sigmoid(x) y = Mul(x, gate) }")
    x = n.Swish(n.mlp(n.input("features", [4, 12]), 12, 16, 16), domain="nn")
    first = len(n.graph.node)
    then = subgraph(n, first, [], [floats(n.Swish(n.gemm(x, 16, 16), domain="nn"), 4, 16)])
    otherwise = subgraph(n, first, [], [floats(n.Identity(x), 4, 16)])
    x = n.If(n.input("refine", [], np.bool_), then_branch=then, else_branch=otherwise)
    n.output("targets", n.Tanh(n.mlp(x, 16, 16, 8, 3)), [4, 3])


@holds("optimizer/onnxscript/pad-into-convinteger-zero-point", "0.4.0", None, quiet=True, opset=18)
def padded_integer_stem(n: Net) -> None:
    """A classifier that pads its pixels before a ConvInteger; quiet, since only the border is off, before a mean."""
    x = n.Pad(n.input("pixels", [1, 3, 16, 16], np.uint8), [0, 0, 1, 1, 0, 0, 1, 1], mode="constant")
    x = n.ConvInteger(
        x, n.rng.integers(70, 186, (8, 3, 3, 3), np.uint8), np.uint8(114), np.uint8(128), kernel_shape=[3, 3]
    )
    n.classify(n.convs(n.Relu(n.Mul(n.Cast(x, to=FLOAT), 1e-4)), 8, 12), 12, 10)


@holds(
    "optimizer/onnxscript/fused-attention-drops-rotary-attributes",
    "0.7.2",
    None,
    on="onnxscript: {for_ort: true}",
    quiet=True,
    given={},
    opset=18,
)
def interleaved_rotary_attention(n: Net) -> None:
    """Attention with interleaved rotary embeddings; quiet, since a mean and a softmax follow."""
    x = n.input("tokens", [1, 6, 16])
    rotary = [n.input("positions", [1, 6], np.int64, given=[np.arange(6)]), *rotary_tables(n, 8)]
    q, k = (n.RotaryEmbedding(heads(n, x, 2), *rotary, domain="com.microsoft", interleaved=1) for _ in range(2))
    y = n.Add(x, n.linear(merge(n, attend(n, q, k, heads(n, x, 2))), 16, 16))
    n.output("probabilities", n.Softmax(n.gemm(n.mean(y, 1), 16, 5), axis=1), [1, 5])
    declare(n, [q, k], 1, 2, 6, 8)


@holds(
    "converter/ort-quantize/nbits-gather-of-integers",
    "1.32.0",
    None,
    on="ort-quantize: {mode: nbits, block_size: 16, op_types_to_quantize: [MatMul, Gather]}",
    given={},
    opset=21,
)
def remapped_vocabulary_classifier(n: Net) -> None:
    """A text classifier that maps each word to its pieces by a table of integers."""
    ids = n.input("word_ids", [2, 6], np.int64, given=n.rng.integers(0, 40, (2, 6)))
    pieces = n.Gather(n.rng.integers(0, 50, (40, 16)), ids, axis=0)
    x = n.mean(n.embed(pieces, 50, 32), 1, 2)
    n.output("probabilities", n.Softmax(n.mlp(x, 32, 16, 16, 8, 4), axis=1), [2, 4])


@holds("optimizer/onnxslim/slice-pair-negative-axis", "0.1.97", "0.1.98")
def twice_trimmed_features(n: Net) -> None:
    """A regressor that drops its first features and then keeps a prefix of the rest."""
    x = n.Relu(n.mlp(n.input("features", [4, 12]), 12, 16, 20))
    x = n.Slice(n.Slice(x, [4], [20], [1], [1]), [0], [12], [-1], [1])
    n.output("targets", n.Tanh(n.mlp(x, 12, 16, 3)), [4, 3])


@holds("optimizer/onnxscript/if-inline-loses-initializer", "0.7.1", "0.7.2", given={}, opset=18)
def configured_gain_regressor(n: Net) -> None:
    """A regressor with a stage that a constant flag selects, whose gain is local to the branch."""
    x = flagged_gain(n, n.Relu(n.mlp(n.input("features", [4, 12]), 12, 16, 12)), 4, 12)
    n.output("targets", n.Tanh(n.mlp(x, 12, 16, 8, 3)), [4, 3])
