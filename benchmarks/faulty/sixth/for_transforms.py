"""Networks that hold a bug of an optimizer or a converter that writes another model."""

import numpy as np
from onnx import helper

from faulty.blocks import size_of, spelled_out_norm
from faulty.builder import END, FLOAT, Net, holds


def unit_rms(n: Net, x: str) -> str:
    return n.Mul(x, n.Reciprocal(n.Sqrt(n.Add(n.mean(n.Pow(x, 2.0), -1, keepdims=1), 1e-6))))


def split_heads(n: Net, x: str, perm: list[int]) -> str:
    """A projection of 16 features to two heads."""
    return n.Transpose(n.Reshape(n.linear(x, 16, 16), [0, 0, 2, 8]), perm=perm)


def merge_heads(n: Net, x: str) -> str:
    return n.linear(n.Reshape(n.Transpose(x, perm=[0, 2, 1, 3]), [0, 0, 16]), 16, 16)


def bert_attention(n: Net, x: str) -> str:
    queries, keys, values = (split_heads(n, x, perm) for perm in ([0, 2, 1, 3], [0, 2, 3, 1], [0, 2, 1, 3]))
    y = n.MatMul(n.Softmax(n.Div(n.MatMul(queries, keys), 8**0.5), axis=3), values)
    return n.layer_norm(n.Add(merge_heads(n, y), x), 16)


def describe_weights(n: Net) -> None:
    """Record the type and shape of each initializer, as some exporters do."""
    n.graph.value_info.extend(helper.make_tensor_value_info(w.name, w.data_type, w.dims) for w in n.graph.initializer)


@holds("optimizer/onnxscript/fold-string-constant", "0.4.0", "0.5.0", opset=19, given={})
def named_label_classifier(n: Net) -> None:
    """A classifier that returns the name of its class, and rules out one class by its name."""
    logits = n.logits(n.convs(n.input("image", [2, 3, 10, 10]), 3, 8, 12, 12), 12, 5)
    names = n.constant(np.array(["background", "cat", "dog", "horse", "sheep"], object))
    logits = n.Where(n.Equal(names, n.Constant(value_strings=["background"])), -1e4, logits)
    n.output("label", n.Gather(names, n.ArgMax(logits, axis=1, keepdims=0), axis=0), [2], object)
    n.output("probabilities", n.Softmax(logits, axis=1), [2, 5])


@holds("optimizer/ort-transformers/rmsnorm-inner-value-read-again", "1.21.0", None)
def probed_rms_norm_block(n: Net) -> None:
    """A block whose gate reads the normalized tokens before their gain."""
    x = n.Tanh(n.linear(n.input("tokens", [2, 6, 12]), 12, 16))
    unit = unit_rms(n, x)
    y = n.linear(n.Relu(n.linear(n.Mul(n.weight(16, mean=1), unit), 16, 32)), 32, 16)
    n.output("states", n.Add(x, n.Mul(y, n.Sigmoid(n.linear(unit, 16, 1)))), [2, 6, 16])


@holds(
    "converter/ort-quantize/qoperator-where-reads-renamed-input",
    "1.32.0",
    None,
    on="ort-quantize: {mode: static, quant_format: QOperator, tolerance: {atol: 0.1}}",
    given={},
)
def masked_action_policy(n: Net) -> None:
    """A policy that gives a low score to the actions that are not allowed."""
    scores = n.linear(n.Tanh(n.linear(n.Tanh(n.linear(n.input("state", [8, 12]), 12, 16)), 16, 16)), 16, 6)
    allowed = n.input("allowed", [8, 6], np.bool_, given=n.rng.random((8, 6)) < 0.7)
    n.output("policy", n.Softmax(n.Where(allowed, scores, -4.0), axis=1), [8, 6])


@holds("optimizer/onnxslim/gemm-mul-default-trans", "0.1.93", "0.1.94")
def layer_scaled_projection(n: Net) -> None:
    """A projection of flattened tokens, with a gain for each channel after they are regrouped."""
    x = n.Relu(n.mlp(n.Reshape(n.input("tokens", [2, 6, 12]), [12, 12]), 12, 24, 24))
    x = n.Reshape(n.Gemm(x, n.weight(16, 24, scale=0.2), n.weight(16), transB=1), [2, 6, 16])
    x = n.Tanh(n.Mul(x, n.weight(16, mean=0.5)))
    n.output("logits", n.gemm(n.mean(x, 1), 16, 5), [2, 5])


@holds("optimizer/ort-transformers/embedding-position-offset-dropped", "1.32.0", None, quiet=True, given={})
def offset_position_bert(n: Net) -> None:
    """A BERT classifier whose positions start at 2; quiet, since their vectors are small and a mean follows."""
    ids = n.input("input_ids", ["batch", "length"], np.int64, given=n.rng.integers(0, 50, (2, 7)))
    segments = n.input("token_type_ids", ["batch", "length"], np.int64, given=[[0, 0, 0, 0, 1, 1, 1]] * 2)
    positions = n.Slice(np.arange(2, 66)[None], [0], n.Unsqueeze(size_of(n, ids, 1), [0]), [1], [1])
    x = n.Add(n.Add(n.embed(ids, 50, 16), n.embed(segments, 2, 16)), n.Gather(n.weight(66, 16), positions))
    x = bert_attention(n, n.layer_norm(x, 16))
    n.output("probabilities", n.Softmax(n.gemm(n.mean(x, 1), 16, 3), axis=1), ["batch", 3])


@holds(
    "optimizer/ort-transformers/layernorm-axes-ignored",
    "1.32.0",
    None,
    on="ort-transformers: {opt_level: 0}",
    quiet=True,
    opset=14,
)
def utterance_normalized_tagger(n: Net) -> None:
    """A speaker classifier that normalizes each feature over time; quiet, since a mean and a softmax follow."""
    x = spelled_out_norm(n, n.linear(n.input("frames", [2, 20, 10]), 10, 16), 16, 1)
    x = n.Relu(n.linear(x, 16, 16))
    n.output("speaker", n.Softmax(n.gemm(n.mean(x, 1), 16, 6), axis=1), [2, 6])


@holds(
    "converter/ort-quantize/static-clip-bounds-as-inputs",
    "1.6.0",
    "1.7.0",
    on="ort-quantize: {mode: static, tolerance: {atol: 0.05}}",
    opset=11,
)
def relu6_mobile_classifier(n: Net) -> None:
    """A mobile classifier with ReLU6, to be quantized."""
    x = n.input("image", [1, 3, 12, 12])
    for cin, cout, k, group in [(3, 8, 3, 1), (8, 8, 3, 8), (8, 16, 1, 1)]:
        x = n.Clip(n.conv(x, cin, cout, k, group=group), 0.0, 6.0)
    x = n.Flatten(n.GlobalAveragePool(n.conv(x, 16, 10, 1)), axis=1)
    n.output("probabilities", n.Softmax(x, axis=1), [1, 10])


@holds("converter/ort-float16/kept-initializer-declared-float16", "1.32.0", None, opset=18, given={})
def described_upsampling_segmenter(n: Net) -> None:
    """A segmenter with a Resize by scales, whose initializers all have a value_info."""
    fine = n.convs(n.input("image", [1, 3, 12, 12]), 3, 8)
    coarse = n.Resize(n.convs(fine, 8, 8, 8, stride=2), "", [1.0, 1.0, 2.0, 2.0], mode="nearest")
    n.output("mask", n.Sigmoid(n.conv(n.Add(fine, coarse), 8, 1)), [1, 1, 12, 12])
    describe_weights(n)


@holds("optimizer/onnxslim/reducesum-no-axes", "0.1.91", "0.1.92")
def crowd_counter(n: Net) -> None:
    """A counter that sums its whole density map, and returns a vector of one count."""
    density = n.Relu(n.conv(n.convs(n.input("image", [1, 3, 16, 16]), 3, 8, 8, 8), 8, 1))
    n.output("count", n.Unsqueeze(n.ReduceSum(density, keepdims=0), [0]), [1])


@holds("optimizer/onnxslim/resize-shape-rounded-up", "0.1.97", "0.1.98", quiet=True, given={})
def rescaled_area_pooler(n: Net) -> None:
    """A classifier that divides a resized map's sum by its area; quiet, since the area is off by one row and column."""
    x = n.Resize(n.convs(n.input("image", [1, 3, 25, 25]), 3, 8), "", [1.0, 1.0, 0.75, 0.75], mode="linear")
    area = n.Cast(n.Mul(size_of(n, x, 2), size_of(n, x, 3)), to=FLOAT)
    x = n.Div(n.ReduceSum(n.convs(x, 8, 12), [2, 3], keepdims=0), area)
    n.output("probabilities", n.Softmax(n.gemm(x, 12, 10), axis=1), [1, 10])


@holds("optimizer/ort-transformers/embedding-positions-first", "1.32.0", None)
def positions_first_encoder(n: Net) -> None:
    """A BERT layer that adds its words to its positions, which the batch shares."""
    ids = n.input("input_ids", [2, 8], np.int64)
    x = n.Add(n.embed(n.input("position_ids", [1, 8], np.int64), 32, 16), n.embed(ids, 50, 16))
    n.output("states", bert_attention(n, n.layer_norm(x, 16)), [2, 8, 16])


@holds(
    "converter/ort-quantize/static-gemm-not-calibrated",
    "1.6.0",
    "1.7.0",
    on="ort-quantize: {mode: static, tolerance: {rtol: 0.03}}",
    opset=11,
    given={},
)
def dense_regressor(n: Net) -> None:
    """A regressor of Gemm layers, to be quantized."""
    x = n.mlp(n.input("features", [8, 12]), 12, 24, 24, 16, 16, 3)
    n.output("prices", n.Add(x, [6.0, 8.0, 10.0]), [8, 3])


@holds(
    "converter/ort-quantize/rtn-domain-not-imported",
    "1.32.0",
    None,
    on="ort-quantize: {mode: nbits, block_size: 16, algo_config: {name: RTN}}",
)
def feed_forward_stack(n: Net) -> None:
    """Two feed-forward blocks, whose weights are to be rounded to four bits."""
    x = n.feed_forward(n.feed_forward(n.input("tokens", [1, 6, 32]), 32), 32)
    n.output("probabilities", n.Softmax(n.linear(x, 32, 16), axis=-1), [1, 6, 16])


@holds("optimizer/onnxscript/slice-unknown-dims-removed", "0.5.2", "0.5.3", quiet=True, opset=18)
def mean_without_start_token(n: Net) -> None:
    """A classifier that averages all tokens but the first; quiet, since one more token moves the mean little."""
    x = n.input("tokens", [1, "length", 12])
    n.graph.input[0].type.tensor_type.shape.dim[1].Clear()
    x = n.feed_forward(n.Slice(x, [1], [END], [1], [1]), 12)
    n.output("probabilities", n.Softmax(n.mlp(n.mean(x, 1), 12, 16, 4), axis=1), [1, 4])


@holds(
    "converter/onnx-version/softmax-13-to-12-inner-axis",
    "1.24.0",
    None,
    on="onnx-version: {opset: 12}",
    quiet=True,
    opset=13,
    given={},
)
def channel_gated_classifier(n: Net) -> None:
    """A classifier with a softmax gate over channels; quiet, since the gate is a small residual before pooling."""
    x = n.convs(n.input("image", [1, 3, 10, 10]), 3, 8, 12)
    x = n.Add(x, n.Mul(x, n.Softmax(n.conv(x, 12, 12, 1), axis=1)))
    n.classify(n.convs(x, 12, 12), 12, 10)


@holds(
    "converter/ort-quantize/gemm-transposed-weight-info",
    "1.31.1",
    "1.32.0",
    on="ort-quantize: {mode: dynamic, tolerance: {rtol: 0.03}}",
    opset=18,
)
def described_dense_regressor(n: Net) -> None:
    """A regressor of Gemm layers, whose initializers all have a value_info."""
    x = n.mlp(n.input("features", [8, 12]), 12, 24, 32, 16, 8, 3)
    n.output("prices", n.Add(x, [6.0, 8.0, 10.0]), [8, 3])
    describe_weights(n)


@holds(
    "converter/ort-quantize/dynamic-lstm-layout",
    "1.17.3",
    "1.18.0",
    on="ort-quantize: {mode: dynamic, tolerance: {atol: 0.01}}",
    opset=14,
    given={},
)
def explicit_layout_lstm(n: Net) -> None:
    """An LSTM tagger that spells out its default layout."""
    x = n.Tanh(n.linear(n.input("frames", [8, 2, 10]), 10, 12))
    weights = n.weight(1, 64, 12, scale=0.3), n.weight(1, 64, 16, scale=0.2), n.weight(1, 128)
    x = n.Squeeze(n.LSTM(x, *weights, hidden_size=16, layout=0), [1])
    n.output("tags", n.Softmax(n.linear(n.Relu(n.linear(x, 16, 16)), 16, 5), axis=-1), [8, 2, 5])


@holds("optimizer/onnxslim/reshape-pair-shape-is-input", "0.1.99", None, given={})
def caller_shaped_patch_embedder(n: Net) -> None:
    """A patch embedder that lays out its result in the shape that the caller asks for."""
    x = n.Tanh(n.conv(n.convs(n.input("image", [1, 3, 8, 8]), 3, 8, 8, 8, stride=2), 8, 12, 1))
    x = n.Reshape(n.Transpose(x, perm=[0, 2, 3, 1]), [1, 16, 12])
    layout = n.input("layout", [4], np.int64, given=[0, 0, 2, -1])
    n.output("patches", n.Reshape(x, layout), ["batch", "patches", "heads", "width"])


@holds("optimizer/onnxslim/matmul-add-batched-weight", "0.1.32", "0.1.40")
def ensemble_of_heads(n: Net) -> None:
    """A regressor with three heads, whose weights are stacked for one MatMul."""
    x = n.Relu(n.mlp(n.input("features", [4, 12]), 12, 24, 24, 16))
    x = n.Add(n.MatMul(x, n.weight(3, 16, 5, scale=0.25)), n.weight(5))
    n.output("targets", n.mean(n.Tanh(x), 0), [4, 5])


@holds(
    "optimizer/onnxscript/fused-rotary-positions-shared-by-batch",
    "0.7.2",
    None,
    on="onnxscript: {for_ort: true}",
    opset=18,
)
def shared_position_rotary_block(n: Net) -> None:
    """An attention block with rotary keys and queries, whose batch shares one row of positions."""
    x = n.input("tokens", [2, 6, 16])
    positions = n.Cast(n.Unsqueeze(n.input("position_ids", [1, 6], np.int64), [1]), to=FLOAT)
    angles = n.Transpose(n.MatMul(np.logspace(0, -3, 4, dtype=np.float32).reshape(1, 4, 1), positions), perm=[0, 2, 1])
    angles = n.Concat(angles, angles, axis=-1)
    cos, sin = n.Unsqueeze(n.Cos(angles), [1]), n.Unsqueeze(n.Sin(angles), [1])

    def rotate(y: str) -> str:
        turned = n.Concat(n.Neg(n.Slice(y, [4], [END], [3], [1])), n.Slice(y, [0], [4], [3], [1]), axis=-1)
        return n.Add(n.Mul(y, cos), n.Mul(turned, sin))

    queries, keys, values = (split_heads(n, x, [0, 2, 1, 3]) for _ in range(3))
    scores = n.MatMul(rotate(queries), n.Transpose(rotate(keys), perm=[0, 1, 3, 2]))
    y = n.MatMul(n.Softmax(n.Mul(scores, 8**-0.5), axis=-1), values)
    n.output("states", n.Add(x, merge_heads(n, y)), [2, 6, 16])


@holds("optimizer/onnxscript/negative-pad-into-conv", "0.7.0", "0.7.1", opset=18, given={})
def border_cropping_classifier(n: Net) -> None:
    """A classifier that crops the border of its map by a negative Pad."""
    x = n.Pad(n.convs(n.input("image", [1, 3, 14, 14]), 3, 8), [0, 0, -1, -1, 0, 0, -1, -1], mode="constant")
    x = n.Relu(n.Conv(x, n.weight(12, 8, 3, 3, scale=0.15), n.weight(12), kernel_shape=[3, 3], pads=[0] * 4))
    n.classify(n.convs(x, 12, 12), 12, 10)


@holds(
    "optimizer/ort-transformers/clip-padding-mask-not-expanded",
    "1.23.0",
    None,
    on="ort-transformers: {model_type: clip, num_heads: 1, hidden_size: 2, opt_level: 0}",
)
def padded_clip_text_layer(n: Net) -> None:
    """A CLIP text layer with a padding mask that is shared by all queries."""
    x = n.layer_norm(n.input("embeddings", [2, 6, 16]), 16)
    normed = n.layer_norm(x, 16)
    queries, keys, values = (split_heads(n, normed, perm) for perm in ([0, 2, 1, 3], [0, 2, 3, 1], [0, 2, 1, 3]))
    scores = n.Add(n.Mul(n.MatMul(queries, keys), 8**-0.5), n.input("attention_mask", [2, 1, 1, 6]))
    y = merge_heads(n, n.MatMul(n.Softmax(scores, axis=-1), values))
    n.output("states", n.layer_norm(n.Add(x, y), 16), [2, 6, 16])


@holds("optimizer/onnxslim/pad-conv-default-mode", "0.1.72", "0.1.73", given={})
def default_pad_classifier(n: Net) -> None:
    """A classifier whose Pad leaves its mode to the default."""
    x = n.Pad(n.convs(n.input("image", [1, 3, 12, 12]), 3, 8), [0, 0, 0, 0, 0, 0, 1, 1])
    window = {"kernel_shape": [3, 3], "strides": [2, 2], "dilations": [1, 1], "pads": [0] * 4, "group": 1}
    x = n.Relu(n.Conv(x, n.weight(12, 8, 3, 3, scale=0.15), n.weight(12), **window))
    n.classify(n.convs(x, 12, 12), 12, 10)


@holds("optimizer/onnxoptimizer/dropout-mask-replaced-by-data", "0.4.2", None, opset=11)
def kept_unit_reporter(n: Net) -> None:
    """A classifier that also returns the units that its Dropout of ratio 0 kept."""
    x, mask = n.node("Dropout", 2, n.Sigmoid(n.mlp(n.input("features", [4, 12]), 12, 24, 16)), ratio=0.0)
    n.output("kept_units", n.Where(mask, x, 0.0), [4, 16])
    n.output("probabilities", n.Softmax(n.mlp(x, 16, 12, 5), axis=1), [4, 5])
