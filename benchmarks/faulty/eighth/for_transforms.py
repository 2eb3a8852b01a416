"""Networks that hold a bug of a tool that transforms models."""

import numpy as np
import onnx

from faulty.blocks import floats, size_of, subgraph
from faulty.builder import FLOAT, INT64, Net, holds


@holds(
    "converter/ort-float16/resize10-scales-halved",
    "1.24.4",
    "1.25.0",
    on="ort-float16: {keep_io_types: true}",
    opset=10,
)
def old_upsampling_segmenter(n: Net) -> None:
    """A segmenter of opset 10 whose decoder doubles its map with a Resize."""
    skip = n.convs(n.input("image", [1, 3, 12, 12]), 3, 8)
    x = n.Resize(n.convs(skip, 8, 12, 8, stride=2), [1.0, 1.0, 2.0, 2.0], mode="nearest")
    x = n.convs(n.Concat(x, skip, axis=1), 16, 8)
    n.output("mask", n.Sigmoid(n.conv(x, 8, 1, 1)), [1, 1, 12, 12])


@holds(
    "converter/ort-quantize/float16-range-overflows",
    "1.30.0",
    "1.31.0",
    on="ort-quantize: {mode: static, tolerance: {rtol: 0.02}}",
    dtype=np.float16,
    opset=19,
    given={},
)
def half_raw_audio_regressor(n: Net) -> None:
    """A float16 regressor over raw sensor counts, which reach 40000 on both sides of zero."""
    counts = n.input("counts", [8, 16], given=n.rng.uniform(-40000, 40000, (8, 16)))
    x = n.Add(n.MatMul(counts, n.weight(16, 16, scale=0.01)), n.weight(16))
    x = n.linear(n.Relu(n.linear(n.Relu(x), 16, 16)), 16, 8)
    n.output("level", n.Add(n.linear(n.Relu(x), 8, 2), np.full(2, 2000, np.float16)), [8, 2])


@holds("optimizer/onnxsim/fold-cast-through-bool", "0.7.0", None, quiet=True)
def fixed_template_classifier(n: Net) -> None:
    """A classifier that makes its mask from constant field ids; quiet, since a mean and a softmax follow."""
    x = n.feed_forward(n.input("fields", [2, 6, 16]), 16)
    used = n.Cast(n.Cast([1, 1, 2, 1, 0, 0], to=onnx.TensorProto.BOOL), to=INT64)
    x = n.mean(n.Mul(x, n.Unsqueeze(n.Cast(used, to=FLOAT), [1])), 1)
    n.output("probabilities", n.Softmax(n.mlp(x, 16, 16, 4), axis=1), [2, 4])


@holds("optimizer/onnxscript/reshape-pairs-share-shape", "0.7.1", "0.7.2", opset=18)
def two_level_box_head(n: Net) -> None:
    """A detector head whose two levels are each reshaped twice, the second time by one shared shape."""
    fine = n.convs(n.input("image", [1, 3, 8, 8]), 3, 8)
    coarse = n.convs(fine, 8, 8, stride=2)
    rows = n.constant([1, -1, 4])
    boxes = []
    for x, side in (fine, 8), (coarse, 4):
        y = n.Transpose(n.conv(x, 8, 8, 1), perm=[0, 2, 3, 1])
        boxes.append(n.Reshape(n.Reshape(y, [1, side, side, 2, 4]), rows))
    n.output("boxes", n.Sigmoid(n.Concat(*boxes, axis=1)), [1, 160, 4])


@holds("optimizer/onnxslim/expand-ones-rank", "0.1.32", "0.1.33")
def batch_of_one_embedder(n: Net) -> None:
    """An embedder that adds its batch axis with an Expand to a shape of ones."""
    x = n.feed_forward(n.Relu(n.linear(n.input("tokens", [6, 10]), 10, 16)), 16)
    n.output("states", n.Tanh(n.Expand(x, [1, 1, 1])), [1, 6, 16])


@holds(
    "converter/ort-float16/constantofshape-default-value", "1.30.0", "1.31.0", on="ort-float16: {keep_io_types: true}"
)
def zero_state_cell(n: Net) -> None:
    """A recurrent cell whose first state is a ConstantOfShape with no value."""
    x = n.Relu(n.gemm(n.input("features", ["batch", 10]), 10, 16))
    state = n.ConstantOfShape(n.Shape(x))
    for _ in range(2):
        state = n.Tanh(n.Add(x, n.gemm(state, 16, 16)))
    n.output("value", n.gemm(state, 16, 3), ["batch", 3])


@holds(
    "converter/ort-quantize/histogram-keyword-refused",
    "1.16.0",
    "1.16.1",
    on="ort-quantize: {calibrate_method: Percentile, mode: static, tolerance: {atol: 0.05}}",
)
def percentile_calibrated_classifier(n: Net) -> None:
    """A plain convolutional classifier, to be calibrated by percentiles."""
    n.classify(n.convs(n.input("image", [1, 3, 12, 12]), 3, 8, 12, 12), 12, 10)


@holds("optimizer/onnxscript/flatten-twice-loses-shape", "0.6.0", None, opset=18)
def twice_flattened_heads(n: Net) -> None:
    """A network whose two heads flatten one map at different axes."""
    x = n.convs(n.input("image", [1, 3, 8, 8]), 3, 8, 8, stride=2)
    n.output("logits", n.mlp(n.Flatten(x, axis=1), 128, 16, 5), [1, 5])
    n.output("channel_scores", n.Sigmoid(n.gemm(n.Flatten(x, axis=2), 16, 1)), [8, 1])


@holds(
    "optimizer/ort-transformers/layernorm-cast-before-weight",
    "1.32.0",
    None,
    on="ort-transformers: {opt_level: 0}",
    dtype=np.float16,
)
def upcast_norm_block(n: Net) -> None:
    """A float16 block that normalizes in float32 and casts back before the norm's weight."""
    x = n.Cast(n.linear(n.input("tokens", [2, 6, 10]), 10, 16), to=FLOAT)
    centred = n.Sub(x, n.mean(x, -1, keepdims=1))
    deviation = n.Sqrt(n.Add(n.mean(n.Pow(centred, np.float32(2)), -1, keepdims=1), np.float32(1e-5)))
    x = n.Cast(n.Div(centred, deviation), to=onnx.TensorProto.FLOAT16)
    x = n.Add(n.Mul(x, n.weight(16, mean=1)), n.weight(16))
    n.output("states", n.feed_forward(x, 16), [2, 6, 16])


@holds("optimizer/onnxslim/conv-bn-shared-weight", "0.1.83", "0.1.84", quiet=True, given={})
def shared_conv_pyramid(n: Net) -> None:
    """A pyramid whose levels share a Conv but not a batch norm; quiet, since a pool and a softmax follow."""
    fine = n.convs(n.input("image", [1, 3, 12, 12]), 3, 8)
    coarse = n.MaxPool(fine, kernel_shape=[2, 2], strides=[2, 2])
    w = n.constant(n.weight(8, 8, 3, 3))
    levels = [n.Relu(n.batch_norm(n.Conv(x, w, kernel_shape=[3, 3], pads=[1] * 4), 8)) for x in (fine, coarse)]
    n.classify(n.Concat(*(n.GlobalAveragePool(x) for x in levels), axis=1), 16, 10)


@holds("optimizer/onnxslim/slice-fanout-overlapping-axis", "0.1.83", "0.1.84")
def sliced_box_decoder(n: Net) -> None:
    """A detector head that slices off its first anchors and then slices those by field and by rank."""
    x = n.linear(n.feed_forward(n.input("queries", [1, 10, 16]), 16), 16, 8)
    kept = n.Slice(x, [0], [6], [1], [1])
    n.output("boxes", n.Sigmoid(n.Slice(kept, [0], [4], [2], [1])), [1, 6, 4])
    n.output("best", n.Tanh(n.Slice(kept, [1], [3], [1], [1])), [1, 2, 8])


@holds(
    "optimizer/ort-transformers/skip-layernorm-default-epsilon",
    "1.32.0",
    None,
    on="ort-transformers: {opt_level: 0}",
    quiet=True,
    given={},
)
def small_embedding_encoder(n: Net) -> None:
    """An encoder whose first norm has the default epsilon; quiet, since the error is small at BERT's scale."""
    ids = n.input("token_ids", [2, 6], np.int64, given=n.rng.integers(0, 30, (2, 6)))
    x = n.Gather(n.weight(30, 16, scale=0.02), ids, axis=0)
    y = n.MatMul(n.Relu(n.MatMul(x, n.weight(16, 32, scale=0.25))), n.weight(32, 16, scale=0.2))
    x = n.LayerNormalization(n.Add(x, y), n.weight(16, mean=1), n.weight(16), axis=-1)
    n.output("tags", n.Softmax(n.linear(n.feed_forward(x, 16), 16, 5), axis=-1), [2, 6, 5])


@holds("optimizer/onnxslim/function-call-in-branch", "0.1.99", None)
def optional_refiner(n: Net) -> None:
    """A regressor with an optional refinement, whose branch calls a local function."""
    n.function("Swish (x) => (y) { gate = Sigmoid (x) y = Mul (x, gate) }")
    x = n.Swish(n.mlp(n.input("features", [4, 12]), 12, 16, 16), domain="nn")
    first = len(n.graph.node)
    then = subgraph(n, first, [], [floats(n.Swish(n.gemm(x, 16, 16), domain="nn"), 4, 16)])
    otherwise = subgraph(n, first, [], [floats(n.Identity(x), 4, 16)])
    x = n.If(n.input("refine", [], np.bool_), then_branch=then, else_branch=otherwise)
    n.output("value", n.mlp(x, 16, 16, 8, 2), [4, 2])


@holds("optimizer/onnxoptimizer/squeeze-pair-negative-axes", "0.4.2", "0.6.3", on="onnxsim", opset=13)
def twice_squeezed_classifier(n: Net) -> None:
    """A classifier that drops its pooled axes with two Squeezes of the last axis."""
    x = n.GlobalAveragePool(n.convs(n.input("image", [2, 3, 12, 12]), 3, 8, 12))
    x = n.Squeeze(n.Squeeze(x, [-1]), [-1])
    n.output("probabilities", n.Softmax(n.mlp(x, 12, 16, 10), axis=1), [2, 10])


@holds(
    "optimizer/ort-transformers/skip-layernorm-bias-swaps-inputs",
    "1.25.0",
    None,
    on="ort-transformers: {opt_level: 0}",
    given={},
)
def shared_position_encoder(n: Net) -> None:
    """An encoder that adds a biased projection of positions, which the whole batch shares, before a norm."""
    x = n.Relu(n.linear(n.input("patches", [2, 6, 10]), 10, 16))
    positions = n.linear(n.input("coordinates", [1, 6, 2]), 2, 16)
    x = n.layer_norm(n.Add(x, positions), 16)
    n.output("states", n.feed_forward(x, 16), [2, 6, 16])


@holds(
    "converter/ort-quantize/float16-subnormal-scale",
    "1.31.1",
    "1.32.0",
    on="ort-quantize: {mode: static, tolerance: {atol: 0.02}}",
    dtype=np.float16,
    opset=19,
    quiet=True,
    given={},
)
def half_adapter_regressor(n: Net) -> None:
    """A float16 regressor with an adapter of small weights; quiet, since the adapter is a small part of the sum."""
    x = n.input("features", [8, 32])
    base = n.MatMul(x, n.weight(32, 8, scale=0.03))
    down = n.MatMul(x, n.weight(32, 32, scale=1))
    x = n.Add(base, n.MatMul(down, n.weight(32, 8, scale=0.0015)))
    n.output("value", n.linear(n.Tanh(n.linear(n.Relu(x), 8, 8)), 8, 4), [8, 4])


@holds("optimizer/onnxslim/reshape-constant-name-clash", "0.1.88", "0.1.89")
def shared_head_shape_attention(n: Net) -> None:
    """Cross attention that splits queries and keys of unequal lengths into heads by one computed shape."""
    x, memory = n.input("tokens", ["batch", 4, 16]), n.input("memory", ["batch", 6, 16])
    shape = n.Concat(n.Unsqueeze(size_of(n, x, 0), [0]), [-1], [2], [8], axis=0)
    q, k = (n.Reshape(n.linear(each, 16, 16), shape) for each in (x, memory))
    scores = n.MatMul(n.Transpose(q, perm=[0, 2, 1, 3]), n.Transpose(k, perm=[0, 2, 3, 1]))
    n.output("alignment", n.Softmax(n.Mul(scores, 8**-0.5), axis=-1), ["batch", 2, 4, 6])
