"""Networks that hold a bug of onnxruntime."""

import numpy as np
import onnx

from faulty.blocks import size_of
from faulty.builder import FLOAT, Net, holds


@holds("runtime/onnxruntime/cast-float8-overflow", "1.32.0", None, quiet=True, opset=19, given={})
def float8_with_fallback(n: Net) -> None:
    """A float8 layer that keeps overflowing values in float32; quiet, since only those just past the limit are off."""
    x = n.Mul(n.input("features", [16, 32]), 200.0)
    rounded = n.Cast(n.Cast(x, to=onnx.TensorProto.FLOAT8E4M3FN, saturate=0), to=FLOAT)
    x = n.Div(n.Where(n.IsNaN(rounded), x, rounded), 200.0)
    n.output("probabilities", n.Softmax(n.mlp(x, 32, 24, 16, 5), axis=1), [16, 5])


@holds("runtime/onnxruntime/gather-blocks-odd-zero-points", "1.26.0", "1.27.0", quiet=True)
def four_bit_embedding_classifier(n: Net) -> None:
    """A classifier with 4-bit embeddings of three blocks; quiet, since zero points are close and a mean follows."""
    table = n.rng.integers(0, 256, (60, 24), np.uint8)
    low, high = n.rng.integers(7, 10, (2, 60, 2), np.uint8)
    ids, scales = n.input("input_ids", [2, 9], np.int64), n.weight(60, 3, scale=0.02, mean=0.2)
    layout = {"bits": 4, "block_size": 16, "gather_axis": 0, "quantize_axis": 1}
    x = n.GatherBlockQuantized(table, ids, scales, low | high << 4, domain="com.microsoft", **layout)
    x = n.feed_forward(n.linear(x, 48, 16), 16)
    n.output("probabilities", n.Softmax(n.gemm(n.mean(x, 1), 16, 5), axis=1), [2, 5])


@holds("runtime/onnxruntime/int-div-by-zero", "1.24.4", "1.25.0", quiet=True, given={})
def basket_size_scorer(n: Net) -> None:
    """A scorer that divides items by orders as integers; quiet, since only a customer with no orders shows it."""
    items = n.input("items", [6, 1], np.int64, given=[[12], [7], [0], [30], [4], [9]])
    orders = n.input("orders", [6, 1], np.int64, given=[[3], [2], [0], [6], [1], [4]])
    size = n.Log(n.Add(n.Cast(n.Div(items, orders), to=FLOAT), 1.0))
    x = n.Concat(n.input("profile", [6, 9]), size, axis=1)
    n.output("churn", n.Sigmoid(n.mlp(x, 10, 16, 8, 1)), [6, 1])


@holds("runtime/onnxruntime/rotary-partial-needs-heads", "1.23.2", "1.24.1", opset=23)
def partial_rotary_attention(n: Net) -> None:
    """An attention block that rotates half of each head."""
    x = n.input("tokens", [1, 6, 16])
    angles = (np.arange(6)[None, :, None] * np.array([1, 0.01])).astype(np.float32)
    queries, keys, values = (
        n.Transpose(n.Reshape(n.linear(x, 16, 16), [1, 6, 2, 8]), perm=[0, 2, 1, 3]) for _ in range(3)
    )
    queries, keys = (
        n.RotaryEmbedding(y, np.cos(angles), np.sin(angles), rotary_embedding_dim=4) for y in (queries, keys)
    )
    weights = n.Softmax(n.Mul(n.MatMul(queries, n.Transpose(keys, perm=[0, 1, 3, 2])), 8**-0.5), axis=-1)
    y = n.Reshape(n.Transpose(n.MatMul(weights, values), perm=[0, 2, 1, 3]), [1, 6, 16])
    n.output("states", n.Add(x, n.linear(y, 16, 16)), [1, 6, 16])


@holds("runtime/onnxruntime/mod-int-min", "1.31.1", "1.32.0", quiet=True, given={})
def hashed_field_ranker(n: Net) -> None:
    """A ranker whose unused fields have -1 buckets; quiet, since a missing hash must fall in such a field."""
    hashes = n.rng.integers(-(2**31), 2**31, (4, 5))
    hashes[1, 2] = hashes[3, 4] = -(2**31)
    buckets = n.input("buckets", [5], np.int32, given=[61, 47, 31, 53, -1])
    rows = n.Mod(n.input("hashes", [4, 5], np.int32, given=hashes), buckets)
    x = n.Flatten(n.embed(rows, 64, 6), axis=1)
    n.output("click", n.Sigmoid(n.mlp(x, 30, 24, 16, 8, 1)), [4, 1])


@holds("runtime/onnxruntime/quantize-float16-truncates", "1.29.0", "1.30.0", quiet=True, opset=19, dtype=np.float16)
def half_precision_fake_quantizer(n: Net) -> None:
    """A float16 classifier with quantized features; quiet, since each is off by one step, before a softmax."""
    x = n.qdq(n.input("features", [8, 16]), 0.0625)
    n.output("probabilities", n.Softmax(n.mlp(x, 16, 24, 24, 16, 4), axis=1), [8, 4])


@holds("optimizer/onnxruntime/expand-to-zero-removed", "1.32.0", None, quiet=True)
def promptless_encoder(n: Net) -> None:
    """An encoder exported with no prompt tokens; quiet, since one extra token is lost in a mean and a softmax."""
    x = n.linear(n.input("tokens", [1, "length", 10]), 10, 16)
    prompt = n.Expand(n.Tanh(n.mean(x, 1, keepdims=1)), [1, 0, 16])
    x = n.feed_forward(n.Concat(prompt, x, axis=1), 16)
    n.output("probabilities", n.Softmax(n.gemm(n.mean(x, 1), 16, 5), axis=1), [1, 5])


@holds("optimizer/onnxruntime/qdq-matmul-row-scales", "1.32.0", None, quiet=True, given={})
def row_scaled_quantized_mlp(n: Net) -> None:
    """A quantized classifier with a scale for each input row; quiet, since the scales are close, before a softmax."""
    x = n.qdq(n.Relu(n.gemm(n.input("features", [4, 12]), 12, 16)), 0.03, np.uint8(0))
    w = n.DequantizeLinear(n.int8(16, 16) // 2, n.weight(16, scale=0.0015, mean=0.012), np.zeros(16, np.int8), axis=0)
    x = n.Tanh(n.MatMul(x, w))
    n.output("probabilities", n.Softmax(n.mlp(x, 16, 12, 5), axis=1), [4, 5])


@holds("runtime/onnxruntime/nbits-block-of-512", "1.26.0", "1.32.0", given={})
def wide_block_adapter(n: Net) -> None:
    """A block with a 4-bit branch in blocks of 512."""
    x = n.linear(n.input("tokens", [1, 4, 12]), 12, 16)
    packed, scales = n.rng.integers(0, 256, (16, 1, 256), np.uint8), n.weight(16, scale=1e-4, mean=1e-3)
    wide = n.Relu(n.linear(x, 16, 512))
    y = n.MatMulNBits(wide, packed, scales, domain="com.microsoft", K=512, N=16, bits=4, block_size=512)
    n.output("probabilities", n.Softmax(n.linear(n.Add(x, y), 16, 20), axis=-1), [1, 4, 20])


@holds("optimizer/onnxruntime/gather-range-is-output", "1.30.0", "1.31.0")
def strided_frame_picker(n: Net) -> None:
    """An encoder that keeps every other frame, and returns which frames it kept."""
    x = n.input("frames", [1, "frames", 10])
    kept = n.Range(0, size_of(n, x, 1), 2)
    x = n.Gather(n.Relu(n.linear(x, 10, 16)), kept, axis=1)
    n.output("states", n.feed_forward(x, 16), [1, "kept", 16])
    n.output("kept_frames", kept, ["kept"], np.int64)


@holds("optimizer/onnxruntime/rmsnorm-scale-broadcast", "1.32.0", None, given={})
def single_sensor_norm_lift(n: Net) -> None:
    """A classifier of one sensor, whose RMS norm has a gain for each of 16 features."""
    x = n.Mul(n.input("readings", [6, 20, 1]), 0.002)
    unit = n.Div(x, n.Sqrt(n.Add(n.mean(n.Pow(x, 2.0), -1, keepdims=1), 1e-6)))
    x = n.Relu(n.linear(n.Mul(unit, n.weight(16, mean=1)), 16, 16))
    n.output("logits", n.gemm(n.mean(x, 1), 16, 5), [6, 5])


@holds("optimizer/onnxruntime/qdq-matmul-float16-scales", "1.29.0", "1.30.0", opset=19, dtype=np.float16, given={})
def half_scaled_quantized_mlp(n: Net) -> None:
    """A quantized float16 regressor, whose scales are float16 too."""
    x = n.qdq(n.input("features", [4, 16]), 0.03125)
    for cin, cout in [(16, 24), (24, 4)]:
        x = n.qdq(n.MatMul(x, n.DequantizeLinear(n.int8(cin, cout) // 2, 0.0078125, np.int8(0))), 0.03125)
    n.output("targets", n.Tanh(x), [4, 4])


@holds("runtime/onnxruntime/onehot-empty-indices", "1.26.0", "1.27.0", quiet=True)
def bag_of_tags_scorer(n: Net) -> None:
    """A scorer that counts the tags of an item by OneHot; quiet, since only an item with no tags shows it."""
    tags = n.OneHot(n.input("tags", ["tags", 1], np.int64), 20, [0.0, 1.0], axis=1)
    counts = n.Reshape(n.ReduceSum(tags, [0], keepdims=0), [1, 20])
    x = n.Concat(n.input("features", [1, 8]), counts, axis=1)
    n.output("score", n.Sigmoid(n.mlp(x, 28, 16, 8, 1)), [1, 1])


@holds("runtime/onnxruntime/nbits-group-index-drops-zero-points", "1.32.0", None, quiet=True)
def reordered_four_bit_block(n: Net) -> None:
    """A 4-bit layer with reordered groups; quiet, since its zero points are near the default, before a softmax."""
    x = n.linear(n.input("tokens", [1, 4, 12]), 12, 16)
    packed, scales = n.rng.integers(0, 256, (16, 2, 16), np.uint8), n.weight(32, scale=0.002, mean=0.02)
    low, high = n.rng.integers(7, 10, (2, 16), np.uint8)
    groups = n.rng.permutation(np.arange(64, dtype=np.int32) // 32)
    layout = {"K": 64, "N": 16, "bits": 4, "block_size": 32}
    y = n.MatMulNBits(
        n.Tanh(n.linear(x, 16, 64)), packed, scales, low | high << 4, groups, domain="com.microsoft", **layout
    )
    n.output("probabilities", n.Softmax(n.linear(n.Add(x, y), 16, 20), axis=-1), [1, 4, 20])


@holds("optimizer/onnxruntime/qdq-conv-float-bias-rounded", "1.21.1", "1.22.0", quiet=True, given={})
def float_output_quantized_stem(n: Net) -> None:
    """A net whose first Conv has quantized operands and a float bias; quiet, since the bias is off by half a step."""
    x = n.qdq(n.input("image", [1, 3, 12, 12]), 0.125)
    w = n.DequantizeLinear(n.int8(8, 3, 3, 3) // 8, 0.04, np.int8(0))
    x = n.Tanh(n.Conv(x, w, n.weight(8), kernel_shape=[3, 3], pads=[1] * 4))
    n.output("depth", n.conv(n.convs(x, 8, 8, 8), 8, 1), [1, 1, 12, 12])


@holds("optimizer/onnxruntime/relu-clip-double", "1.32.0", None, dtype=np.float64)
def double_precision_capped_regressor(n: Net) -> None:
    """A float64 regressor that caps its rectified result."""
    x = n.Relu(n.mlp(n.input("features", [4, 10]), 10, 16, 16, 16, 8, 3))
    n.output("rates", n.Clip(x, 0.01, 6.0), [4, 3])


@holds("optimizer/onnxruntime/transposed-matrix-by-vector", "1.32.0", None, quiet=True)
def attention_pooled_bag(n: Net) -> None:
    """A classifier that pools a bag by a vector of weights; quiet, since a softmax follows."""
    x = n.Tanh(n.linear(n.input("instances", [12, 10]), 10, 16))
    weights = n.Softmax(n.Squeeze(n.linear(x, 16, 1), [1]), axis=0)
    pooled = n.Unsqueeze(n.MatMul(n.Transpose(x, perm=[1, 0]), weights), [0])
    n.output("probabilities", n.Softmax(n.mlp(pooled, 16, 12, 3), axis=1), [1, 3])
