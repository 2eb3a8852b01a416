"""Networks that hold a bug of onnxruntime's kernels or optimizer."""

import numpy as np
import onnx

from faulty.builder import FLOAT, INT64, Net, holds


@holds("optimizer/onnxruntime/qdq-where-no-zero-point", "1.29.0", "1.30.0")
def quantized_masked_attention(n: Net) -> None:
    """A causal attention block whose scores are quantized with no zero point, and then masked."""
    x = n.input("hidden", ["batch", 12, 16])
    scores = n.DequantizeLinear(n.QuantizeLinear(n.Relu(n.scores(x, 16)), 0.03), 0.03)
    masked = n.qdq(n.Where(np.tri(12, dtype=bool), scores, -8.0), 0.0625)
    n.output("context", n.feed_forward(n.attend(masked, x, 16), 16), ["batch", 12, 16])


@holds("optimizer/onnxruntime/qdq-relu-int16", "1.17.3", "1.18.0", quiet=True, given={"batch": 2})
def int16_keyword_spotter(n: Net) -> None:
    """A keyword spotter with 16-bit activations; quiet behind a mean over time and a softmax."""
    x = n.convs(n.input("mfcc", ["batch", 13, 49]), 13, 16, rank=1)
    x = n.Relu(n.Add(n.conv(x, 16, 16, rank=1), n.weight(16, 1, mean=1.5)))
    x = n.qdq(x, 0.0005, np.int16(0), domain="com.microsoft")
    n.classify(n.convs(x, 16, 24, rank=1), 24, 35, "batch")


@holds("optimizer/onnxruntime/qdq-unsqueeze-axis", "1.19.2", "1.20.0", given={})
def channels_last_layer_scale(n: Net) -> None:
    """A channels-last block with a layer scale that is quantized per channel."""
    x = n.Transpose(n.convs(n.input("image", [1, 3, 16, 16]), 3, 8), perm=[0, 2, 3, 1])
    steps = n.rng.uniform(0.005, 0.02, 8).astype(np.float32)
    gamma = n.DequantizeLinear(n.int8(8), steps, np.zeros(8, np.int8), axis=0)
    x = n.qdq(n.Mul(n.qdq(x, 0.04), gamma), 0.04)
    n.output("logits", n.logits(n.convs(n.Transpose(x, perm=[0, 3, 1, 2]), 8, 12), 12, 10), [1, 10])


@holds("runtime/onnxruntime/pow-int64-precision", "1.32.0", None, quiet=True)
def power_hash_recommender(n: Net) -> None:
    """A click model that hashes item ids by their fifth power; quiet since only ids above 1,550 are affected."""
    items = n.input("items", ["batch", 6], np.int64, n.rng.integers(0, 2000, (4, 6)))
    dense = n.input("dense", ["batch", 8], given=n.weight(4, 8, scale=1))
    buckets = n.Mod(n.Add(n.Pow(items, 5), 17), 1009)
    x = n.Concat(n.mean(n.embed(buckets, 1009, 8), 1), n.Relu(n.gemm(dense, 8, 8)), axis=1)
    n.output("click", n.Sigmoid(n.mlp(x, 16, 16, 1)), ["batch", 1])


@holds("optimizer/onnxruntime/qgemm-per-axis-data", "1.27.0", "1.28.0")
def quantized_item_scorer(n: Net) -> None:
    """A retrieval tower that scores a table of items, quantized per row, against each user."""
    user = n.qdq(n.mlp(n.input("user", ["batch", 20]), 20, 32, 16), 0.03)
    steps = n.rng.uniform(0.002, 0.01, 40).astype(np.float32)
    table = n.DequantizeLinear(n.int8(40, 16).view(np.uint8) ^ 128, steps, np.full(40, 128, np.uint8), axis=0)
    scores = n.qdq(n.Gemm(table, user, alpha=1.0, beta=1.0, transB=1), 0.04)
    n.output("scores", n.Sigmoid(n.Transpose(scores, perm=[1, 0])), ["batch", 40])


@holds("optimizer/onnxruntime/qdq-propagation-int8-no-zp", "1.26.0", "1.27.0", opset=21, given={"batch": 2})
def symmetric_int8_digits(n: Net) -> None:
    """A digit classifier with symmetric int8 features, which have no zero point."""
    x = n.conv(n.convs(n.input("image", ["batch", 1, 14, 14]), 1, 6, stride=2), 6, 4)
    scale = n.constant(0.04)
    x = n.DequantizeLinear(n.QuantizeLinear(x, scale, output_dtype=3), scale)
    n.output("logits", n.mlp(n.Reshape(x, [-1, 196]), 196, 32, 16, 10), ["batch", 10])


@holds("optimizer/onnxruntime/quickgelu-double", "1.30.0", "1.31.0", dtype=np.float64)
def double_potential(n: Net) -> None:
    """An interatomic potential in float64, with SiLU activations."""
    x = n.linear(n.input("descriptors", ["atoms", 12]), 12, 24)
    for _ in range(2):
        x = n.linear(n.Mul(x, n.Sigmoid(x)), 24, 24)
    n.output("energy", n.ReduceSum(n.linear(n.Tanh(x), 24, 1), [0], keepdims=0), [1])


@holds("optimizer/onnxruntime/qdq-argmax-negative-scale", "1.32.0", None, quiet=True)
def nearest_prototype(n: Net) -> None:
    """A prototype classifier whose negated distances have the sign in their scale; quiet behind an ArgMax."""
    x = n.mlp(n.input("features", ["batch", 16]), 16, 24, 8)
    offsets = n.Sub(n.Unsqueeze(x, [1]), n.weight(20, 8, scale=1))
    distances = n.ReduceSum(n.Mul(offsets, offsets), [2], keepdims=0)
    similarity = n.DequantizeLinear(n.QuantizeLinear(distances, 0.25, np.uint8(0)), -0.25, np.uint8(0))
    n.output("label", n.ArgMax(similarity, axis=1, keepdims=0), ["batch"], np.int64)


@holds("runtime/onnxruntime/reversesequence-zero-length", "1.27.0", "1.28.0", quiet=True)
def backward_tagger(n: Net) -> None:
    """A tagger with a backward GRU; quiet since only a padding row of length 0 is affected."""
    tokens = n.input("tokens", ["time", "batch"], np.int64, n.rng.integers(0, 90, (9, 4)))
    lengths = n.input("lengths", ["batch"], np.int64, [9, 6, 3, 0])
    x = n.embed(tokens, 90, 12)
    back = n.recurrent("GRU", n.ReverseSequence(x, lengths, batch_axis=1, time_axis=0), 12, 10)
    back = n.ReverseSequence(back, lengths, batch_axis=1, time_axis=0)
    x = n.Concat(n.recurrent("GRU", x, 12, 10), back, axis=2)
    n.output("tags", n.Softmax(n.linear(x, 20, 17), axis=-1), ["time", "batch", 17])


@holds("optimizer/onnxruntime/fusedgemm-double", "1.17.3", "1.18.0", dtype=np.float64, given={"batch": 2})
def double_regressor(n: Net) -> None:
    """A tabular regressor in float64, with its scalers."""
    x = n.Div(n.Sub(n.input("features", ["batch", 9]), n.weight(9)), n.weight(9, mean=1))
    n.output("price", n.Add(n.Mul(n.mlp(x, 9, 32, 32, 16, 1), 41.5), 220.0), ["batch", 1])


@holds("runtime/onnxruntime/layernorm-over-one-element", "1.23.2", "1.24.1")
def univariate_forecaster(n: Net) -> None:
    """A time-series mixer that is exported for a single channel."""
    x = n.input("history", ["batch", 24, 1])
    x = n.Add(x, n.Transpose(n.feed_forward(n.Transpose(x, perm=[0, 2, 1]), 24), perm=[0, 2, 1]))
    x = n.Add(x, n.linear(n.Relu(n.linear(n.layer_norm(x, 1), 1, 8)), 8, 1))
    n.output("forecast", n.gemm(n.Flatten(x, axis=1), 24, 6), ["batch", 6])


@holds("runtime/onnxruntime/reducesumsquare-noop", "1.23.2", "1.24.1", quiet=True, opset=18)
def elementwise_anomaly_score(n: Net) -> None:
    """An autoencoder's squared error with no axis reduced; quiet since it is a small term of a mean."""
    x = n.input("sensors", ["batch", 20])
    residual = n.Sub(n.mlp(x, 20, 12, 4, 12, 20, act="Tanh"), x)
    squares = n.ReduceSumSquare(residual, np.zeros(0, np.int64), keepdims=0, noop_with_empty_axes=1)
    n.output("score", n.mean(n.Add(n.Abs(residual), n.Mul(squares, 0.01)), 1), ["batch"])


@holds("optimizer/onnxruntime/relu-as-clip-bound", "1.32.0", None, quiet=True, given={})
def bounded_controller(n: Net) -> None:
    """A control policy that clips to a computed limit; quiet since only actions below zero differ, at a tiny scale."""
    state = n.mlp(n.input("state", [1, 14]), 14, 32, 16, act="Tanh")
    limit = n.Relu(n.Add(n.mean(n.gemm(state, 16, 4), 0, 1), 2.0))
    action = n.Clip(n.Add(n.gemm(state, 16, 6), 0.6), -1.0, limit)
    n.output("torque", n.Mul(action, 0.02), [1, 6])


@holds("optimizer/onnxruntime/layernorm-broadcast-scale", "1.23.2", "1.24.1", opset=14, given={"batch": 2, "time": 9})
def scalar_affine_encoder(n: Net) -> None:
    """An encoder whose spelled-out layer norm has one gain and one bias."""
    x = n.linear(n.input("frames", ["batch", "time", 10]), 10, 16)
    centred = n.Sub(x, n.mean(x, -1, keepdims=1))
    x = n.Div(centred, n.Sqrt(n.Add(n.mean(n.Pow(centred, 2.0), -1, keepdims=1), 1e-5)))
    n.output("encoded", n.feed_forward(n.Add(n.Mul(x, [1.2]), [0.05]), 16), ["batch", "time", 16])


@holds("optimizer/onnxruntime/unique-optional-outputs-fold", "1.25.1", "1.26.0")
def degree_normalized_gcn(n: Net) -> None:
    """A graph convolution over a fixed skeleton, which counts its degrees with Unique."""
    sources = np.array([0, 1, 1, 2, 2, 3, 3, 4, 2, 5])
    targets = sources.reshape(-1, 2)[:, ::-1].ravel()
    joints, _, _, counts = n.node("Unique", 4, sources, sorted=1)
    n.graph.node[-1].output[1:3] = ["", ""]
    x = n.Relu(n.linear(n.Gather(n.input("joints", [6, 3]), joints, axis=0), 3, 16))
    x = n.MatMul(np.eye(6, dtype=np.float32)[sources].T, n.Gather(x, targets, axis=0))
    x = n.Div(x, n.Unsqueeze(n.Cast(counts, to=FLOAT), [1]))
    n.output("logits", n.gemm(n.mean(x, 0, keepdims=1), 16, 5), [1, 5])


@holds("optimizer/onnxruntime/cse-split-output-count", "1.32.0", None, given={"batch": 2})
def multi_granularity_reid(n: Net) -> None:
    """A re-identification net that pools its feature map in two stripes and in three."""
    x = n.convs(n.input("person", ["batch", 3, 24, 8]), 3, 8, 12, stride=2)
    stripes = [*n.node("Split", 3, x, axis=2), *n.node("Split", 2, x, axis=2)]
    x = n.Concat(*[n.mean(stripe, 2, 3) for stripe in stripes], axis=1)
    n.output("embedding", n.gemm(x, 60, 32), ["batch", 32])


@holds("optimizer/onnxruntime/skiplayernorm-ignores-axis", "1.32.0", None, quiet=True)
def global_norm_separator(n: Net) -> None:
    """A speech mask with a layer norm over time and features; quiet since each frame has similar statistics."""
    x = n.linear(n.input("spectrum", [2, 20, 48]), 48, 64)
    x = n.layer_norm(n.Add(x, n.Tanh(n.linear(x, 64, 64))), 64, axis=1)
    n.output("mask", n.Sigmoid(n.Mul(n.linear(x, 64, 48), 0.2)), [2, 20, 48])


@holds("optimizer/onnxruntime/qdq-avgpool-ceil-divisor", "1.32.0", None, quiet=True, opset=19)
def quantized_transition(n: Net) -> None:
    """A quantized DenseNet transition; quiet since only the last row and column of an odd size are wrong."""
    x = n.qdq(n.input("image", [1, 3, "height", "width"]), 0.03)
    x = n.qdq(n.Relu(n.qdq_conv(x, 0.03, 3, 8)), 0.02, np.uint8(0))
    x = n.AveragePool(x, kernel_shape=[2, 2], strides=[2, 2], pads=[0] * 4, ceil_mode=1, count_include_pad=1)
    n.output("logits", n.logits(n.convs(n.qdq(x, 0.02, np.uint8(0)), 8, 12), 12, 10), [1, 10])


@holds("optimizer/onnxruntime/fusedmatmul-double", "1.25.1", "1.26.0", dtype=np.float64)
def double_attention(n: Net) -> None:
    """Attention over a set of particles, in float64."""
    x = n.linear(n.input("particles", ["batch", "count", 6]), 6, 16)
    n.output("forces", n.linear(n.attend(n.scores(x, 16), x, 16), 16, 3), ["batch", "count", 3])


@holds("runtime/onnxruntime/maxpool-index-of-lowest", "1.28.0", "1.29.0", quiet=True)
def brightest_spots(n: Net) -> None:
    """A star tracker that finds the brightest pixel of each cell; quiet since only all-black cells are wrong."""
    sky = n.rng.integers(1, 256, (1, 1, 16, 16)) * (n.rng.random((1, 1, 16, 16)) < 0.15)
    x = n.input("frame", [1, 1, 16, 16], np.uint8, sky)
    peaks, places = n.node("MaxPool", 2, x, kernel_shape=[4, 4], strides=[4, 4])
    rows = n.Div(n.Cast(n.Div(places, 16), to=FLOAT), 16.0)
    columns = n.Div(n.Cast(n.Mod(places, 16), to=FLOAT), 16.0)
    x = n.Concat(n.Div(n.Cast(peaks, to=FLOAT), 255.0), rows, columns, axis=1)
    n.output("attitude", n.mlp(n.Flatten(x, axis=1), 48, 24, 4), [1, 4])


@holds("optimizer/onnxruntime/skiplayernorm-large-mean", "1.29.0", "1.30.0", quiet=True)
def barometer_encoder(n: Net) -> None:
    """An encoder of raw air pressures in hPa; quiet since it needs readings near 1,000."""
    x = n.input("pressure", [2, 6, 32], given=n.weight(2, 6, 32, mean=1013, scale=0.4))
    drift = n.linear(n.Tanh(n.linear(n.input("weather", [2, 6, 4], given=n.weight(2, 6, 4)), 4, 8)), 8, 32)
    x = n.feed_forward(n.layer_norm(n.Add(x, drift), 32), 32)
    n.output("trend", n.linear(x, 32, 3), [2, 6, 3])


@holds("optimizer/onnxruntime/qlinearconv-bias-scale", "1.26.0", "1.27.0", quiet=True, given={"batch": 2})
def power_of_two_qdq_net(n: Net) -> None:
    """A quantized conv net with one bias on a scale of its own; quiet behind a softmax over 200 classes."""
    x = n.qdq(n.input("image", ["batch", 3, 16, 16]), 2**-5)
    x = n.qdq(n.qdq_conv(x, 2**-5, 3, 8), 2**-5, np.uint8(0))
    x = n.qdq(n.qdq_conv(x, 2**-5, 8, 12, bias_scale=2**-10), 2**-6, np.uint8(0))
    n.classify(x, 12, 200, "batch")


@holds("optimizer/onnxruntime/qdq-double-pair-scale-rank", "1.25.1", "1.26.0")
def requantized_pooling_head(n: Net) -> None:
    """A quantized backbone joined to a head that was calibrated apart, so that two Q/DQ pairs meet."""
    x = n.qdq_conv(n.qdq(n.input("image", [1, 3, 16, 16]), 0.03), 0.03, 3, 8)
    x = n.qdq(n.qdq(n.qdq(n.Sigmoid(n.qdq(x, 0.04)), 0.004, np.uint8(0)), 0.005, np.uint8(0)), 0.005, np.uint8(0))
    x = n.qdq(n.AveragePool(x, kernel_shape=[2, 2], strides=[2, 2]), 0.005, np.uint8(0))
    n.output("logits", n.logits(x, 8, 10), [1, 10])


@holds("runtime/onnxruntime/reducesum-int64-precision", "1.27.0", "1.26.0")
def ngram_hash_classifier(n: Net) -> None:
    """A text classifier that hashes trigrams with 50-bit multipliers."""
    grams = n.input("trigrams", ["batch", "count", 3], np.int64, n.rng.integers(0, 256, (2, 11, 3)))
    hashes = n.ReduceSum(n.Mul(grams, n.rng.integers(2**49, 2**50, 3) | 1), [2], keepdims=0)
    x = n.mean(n.embed(n.Mod(hashes, 509), 509, 12), 1)
    n.output("language", n.Softmax(n.mlp(x, 12, 24, 16, 8), axis=1), ["batch", 8])


@holds("runtime/onnxruntime/dft-rank-2", "1.26.0", "1.27.0")
def vibration_spectrum(n: Net) -> None:
    """A front end that takes the real and imaginary bands of one unbatched signal."""
    x = n.input("signal", [64])
    x = n.Mul(n.Sub(x, n.mean(x, 0, keepdims=1)), np.hanning(64).astype(np.float32))
    spectrum = n.DFT(n.Unsqueeze(x, [1]), axis=0, inverse=0, onesided=0)
    n.output("bands", n.Log(n.Add(n.Abs(n.Mul(n.Slice(spectrum, [0], [32], [0]), 0.125)), 1.0)), [32, 2])


@holds("runtime/onnxruntime/maxpool-same-dilated", "1.32.0", None, quiet=True)
def atrous_pool_classifier(n: Net) -> None:
    """A classifier with a dilated SAME MaxPool; quiet since a global mean hides the lost border."""
    x = n.convs(n.input("image", ["batch", 3, 32, 32]), 3, 8, 8)
    x = n.MaxPool(x, kernel_shape=[3, 3], dilations=[2, 2], strides=[1, 1], auto_pad="SAME_UPPER")
    n.classify(n.convs(x, 8, 12), 12, 20, "batch")


@holds("runtime/onnxruntime/bitshift-full-width", "1.26.0", "1.27.0", quiet=True)
def history_bits_model(n: Net) -> None:
    """A churn model that ages a 32-day activity bitmap; quiet since it needs an age of 32 or more."""
    bits = n.input("activity", ["batch", 1], np.uint32, n.rng.integers(0, 2**32, (6, 1)))
    age = n.input("days_idle", ["batch", 1], np.uint32, [[0], [3], [12], [40], [1], [7]])
    aged = n.BitShift(n.BitShift(bits, age, direction="RIGHT"), np.arange(8, dtype=np.uint32), direction="RIGHT")
    x = n.Cast(n.Mod(n.Cast(aged, to=INT64), 2), to=FLOAT)
    n.output("churn", n.Sigmoid(n.mlp(x, 8, 16, 8, 1)), ["batch", 1])


@holds("optimizer/onnxruntime/sequence-map-reads-outer-value", "1.14.1", "1.15.0")
def per_crop_normalizer(n: Net) -> None:
    """A classifier that subtracts a computed mean from each of its crops in a SequenceMap."""
    x = n.input("crops", [4, 3, 12, 12])
    body = onnx.parser.parse_graph(f"""centre (float[1, 3, 12, 12] crop) => (float[1, 3, 12, 12] centred) {{
        centred = Sub(crop, {n.mean(x, 0, 2, 3, keepdims=1)})
    }}""")
    x = n.ConcatFromSequence(n.SequenceMap(n.SplitToSequence(x, axis=0, keepdims=1), body=body), axis=0)
    n.classify(n.convs(x, 3, 8, 12), 12, 10, 4)


@holds("optimizer/onnxruntime/skiplayernorm-mean-output", "1.29.0", "1.30.0")
def reversible_norm_forecaster(n: Net) -> None:
    """A forecaster that adds the mean from its layer norm back to its forecast."""
    x = n.input("history", ["batch", 3, 24])
    x = n.Add(x, n.Tanh(n.linear(x, 24, 24)))
    x, mean = n.node("LayerNormalization", 2, x, n.weight(24, mean=1), n.weight(24), axis=-1, epsilon=1e-5)
    n.output("forecast", n.Add(n.linear(n.feed_forward(x, 24), 24, 6), mean), ["batch", 3, 6])


@holds("runtime/onnxruntime/lpnormalization-of-no-rows", "1.29.0", "1.30.0", quiet=True)
def history_weighting(n: Net) -> None:
    """A recommender that normalizes its weights over a user's history; quiet since it needs an empty one."""
    x = n.Tanh(n.input("history", ["events", 12]))
    x = n.ReduceSum(n.Mul(x, n.LpNormalization(n.Sigmoid(n.gemm(x, 12, 1)), axis=0, p=1)), [0], keepdims=1)
    n.output("scores", n.Sigmoid(n.mlp(x, 12, 24, 20)), [1, 20])


@holds("runtime/onnxruntime/resize-nearest-tie", "1.26.0", "1.27.0", quiet=True, given={})
def nearest_thumbnail_classifier(n: Net) -> None:
    """A classifier that shrinks its features; quiet since one row and column move, behind a global mean."""
    x = n.convs(n.input("image", [1, 3, 20, 20]), 3, 8)
    options = {"mode": "nearest", "coordinate_transformation_mode": "half_pixel", "nearest_mode": "round_prefer_ceil"}
    n.classify(n.convs(n.Resize(x, "", "", [1, 8, 6, 6], **options), 8, 8, 12), 12, 10)


@holds("optimizer/onnxruntime/zero-pad-into-maxpool", "1.31.1", "1.32.0", quiet=True)
def leaky_stem(n: Net) -> None:
    """A stem with a zero Pad before its MaxPool; quiet since only border windows below zero are wrong."""
    x = n.LeakyRelu(n.batch_norm(n.conv(n.input("image", ["batch", 3, 32, 32]), 3, 8, 5, 2), 8), alpha=0.1)
    x = n.Pad(x, [0, 0, 1, 1, 0, 0, 1, 1], 0.0, mode="constant")
    x = n.MaxPool(x, kernel_shape=[3, 3], strides=[2, 2], pads=[0] * 4, ceil_mode=0)
    n.output("features", n.convs(x, 8, 12, 12, 16), ["batch", 16, 8, 8])


@holds("runtime/onnxruntime/stft-complex-frame-offset", "1.27.0", "1.28.0")
def radio_modulation_classifier(n: Net) -> None:
    """A classifier of radio signals, on the spectrogram of their I/Q samples."""
    x = n.Mul(n.input("iq", [2, 256, 2]), 0.5)
    spectrum = n.STFT(x, 16, "", 32, onesided=0)
    x = n.mean(n.Log(n.Add(n.ReduceSumSquare(spectrum, axes=[3], keepdims=0), 1.0)), 1)
    n.output("modulation", n.Softmax(n.mlp(x, 32, 24, 11), axis=1), [2, 11])


@holds("optimizer/onnxruntime/rmsnorm-epsilon-first", "1.27.0", "1.28.0", quiet=True, given={"batch": 1, "tokens": 6})
def small_embedding_rms_norm(n: Net) -> None:
    """A language model's first RMS norm; quiet since epsilon matters only a little, for small embeddings."""
    x = n.Mul(n.linear(n.input("embeddings", ["batch", "tokens", 16]), 16, 32), 0.02)
    root = n.Sqrt(n.Add(1e-6, n.mean(n.Pow(x, 2.0), -1, keepdims=1)))
    x = n.feed_forward(n.Mul(n.Div(x, root), n.weight(32, mean=1)), 32)
    n.output("logits", n.linear(x, 32, 50), ["batch", "tokens", 50])
