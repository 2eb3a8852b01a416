"""Networks that hold a bug of tract."""

import numpy as np
from onnx import numpy_helper

from faulty.blocks import floats, size_of, standardize, subgraph
from faulty.builder import END, FLOAT, Net, holds


@holds("runtime/tract/dft-20-default-axis", "0.23.9", None, opset=20, given={})
def framed_spectrum_classifier(n: Net) -> None:
    """A sound classifier over the power spectrum of each frame, by a DFT with no axis."""
    frames = n.Mul(n.input("frames", [1, 8, 16]), np.hanning(16).astype(np.float32))
    spectrum = n.DFT(n.Unsqueeze(frames, [3]))
    x = n.Log(n.Add(n.ReduceSum(n.Mul(spectrum, spectrum), [3], keepdims=0), 1.0))
    n.classify(n.convs(x, 8, 12, 12, rank=1), 12, 6)


@holds("runtime/tract/gru-f16-state-dtype", "0.22.4", "0.23.0", dtype=np.float16)
def half_gru_tagger(n: Net) -> None:
    """A float16 tagger with one GRU layer."""
    x = n.Tanh(n.linear(n.input("frames", [6, 1, 10]), 10, 12))
    weights = n.weight(1, 48, 12, scale=0.3), n.weight(1, 48, 16, scale=0.2), n.weight(1, 96)
    x = n.Squeeze(n.GRU(x, *weights, "", n.input("state", [1, 1, 16]), hidden_size=16), [1])
    n.output("tags", n.linear(n.Relu(n.linear(x, 16, 16)), 16, 5), [6, 1, 5])


@holds("runtime/tract/gathernd-output-shape", "0.23.5", "0.23.6", given={})
def masked_token_predictor(n: Net) -> None:
    """A language model head that picks the states of the masked tokens by GatherND."""
    x = n.feed_forward(n.input("tokens", [12, 16]), 16)
    x = n.GatherND(x, n.input("masked", [3, 1], np.int64, given=[[1], [4], [9]]))
    n.output("probabilities", n.Softmax(n.mlp(x, 16, 16, 20), axis=1), [3, 20])


@holds("runtime/tract/local-function-taken-for-builtin", "0.23.9", None, quiet=True)
def own_hard_sigmoid_classifier(n: Net) -> None:
    """A classifier with its own HardSigmoid as a local function; quiet, since the slopes are close, before a pool."""
    n.function("""HardSigmoid (x) => (y) {
        three = Constant <value = float {3.0}> ()
        six = Constant <value = float {6.0}> ()
        zero = Constant <value = float {0.0}> ()
        shifted = Add (x, three)
        clipped = Clip (shifted, zero, six)
        y = Div (clipped, six)
    }""")
    x = n.convs(n.input("image", [1, 3, 12, 12]), 3, 8)
    x = n.Mul(x, n.HardSigmoid(n.conv(x, 8, 8, 1), domain="nn"))
    n.classify(n.convs(x, 8, 12, 12), 12, 10)


@holds("runtime/tract/quantize-ties-away-from-zero", "0.23.7", "0.23.8", quiet=True, given={})
def requantized_pixel_classifier(n: Net) -> None:
    """A classifier that quantizes whole pixel values in steps of two; quiet, since odd ones move by one step."""
    x = n.input("pixels", [1, 3, 10, 10], given=n.rng.integers(0, 256, (1, 3, 10, 10)))
    x = standardize(n, n.qdq(x, 2.0, np.uint8(0)))
    n.classify(n.convs(x, 3, 8, 12), 12, 10)


@holds("runtime/tract/onehot-index-out-of-range", "0.23.9", None, quiet=True, given={})
def unknown_category_ranker(n: Net) -> None:
    """A ranker with a one-hot category; quiet, since only a category beyond the known ones fails."""
    category = n.OneHot(n.input("category", [4], np.int64, given=[1, 5, 0, 8]), 8, [0.0, 1.0], axis=-1)
    x = n.Concat(n.Relu(n.gemm(n.input("features", [4, 10]), 10, 8)), category, axis=1)
    n.output("click", n.Sigmoid(n.mlp(x, 16, 16, 8, 1)), [4, 1])


@holds("runtime/tract/dynamic-quantize-ties", "0.23.3", "0.23.5", quiet=True, given={})
def dynamic_count_classifier(n: Net) -> None:
    """A dynamically quantized classifier over counts; quiet, since only halfway values move, by one step."""
    counts = n.rng.integers(0, 510, (4, 16))
    counts[0, 0] = 510
    x, scale, zero = n.node("DynamicQuantizeLinear", 3, n.input("counts", [4, 16], given=counts))
    x = n.Cast(n.MatMulInteger(x, n.int8(16, 16) // 2, zero, np.int8(0)), to=FLOAT)
    x = n.Relu(n.Add(n.Mul(x, n.Mul(scale, 1e-4)), n.weight(16)))
    n.output("logits", n.mlp(x, 16, 16, 4), [4, 4])


@holds("runtime/tract/reshape-product-of-sums", "0.23.9", None, given={"length": 5})
def relative_shift_attention(n: Net) -> None:
    """Attention that turns relative scores into absolute ones by padding and reshaping them."""
    x = n.input("tokens", [1, "length", 16])
    length = n.Unsqueeze(size_of(n, x, 1), [0])
    table = n.Concat(x, n.Slice(x, [1], [END], [1]), axis=1)
    relative = n.MatMul(n.linear(x, 16, 16), n.Transpose(table, perm=[0, 2, 1]))
    flat = n.Reshape(n.Pad(relative, [0, 0, 0, 0, 0, 1]), n.Concat([1], n.Mul(n.Mul(length, length), [2]), axis=0))
    tail = n.Slice(n.mean(x, 2), [1], [END], [1])
    shape = n.Concat([1], n.Add(length, [1]), n.Sub(n.Mul(length, [2]), [1]), axis=0)
    shifted = n.Reshape(n.Concat(flat, n.Mul(tail, 0.0), axis=1), shape)
    scores = n.Slice(shifted, n.Concat([0], n.Sub(length, [1]), axis=0), n.Concat(length, [END], axis=0), [1, 2])
    n.output("states", n.attend(n.Mul(scores, 0.25), x, 16), [1, "length", 16])


@holds("runtime/tract/sigmoid-negative-tail", "0.23.3", "0.23.5", quiet=True, given={})
def rare_event_root_scorer(n: Net) -> None:
    """A scorer that takes the geometric mean of two confidences; quiet, since only logits near -18 are wrong."""
    x = n.convs(n.input("image", [1, 3, 24, 24]), 3, 8, 8)
    objectness = n.Sigmoid(n.Add(n.Mul(n.conv(x, 8, 1, 1), 4.0), -14.0))
    classes = n.Sigmoid(n.conv(x, 8, 4, 1))
    n.output("scores", n.Sqrt(n.Mul(objectness, classes)), [1, 4, 24, 24])


@holds("runtime/tract/prelu-of-shape", "0.23.9", None, given={"length": 6})
def length_aware_classifier(n: Net) -> None:
    """A classifier that passes the spare sizes of its input through an integer PRelu, as side features."""
    x = n.input("tokens", [1, "length", 16])
    spare = n.PRelu(n.Sub(n.Shape(x), [0, 8, 0]), [2])
    side = n.gemm(n.Unsqueeze(n.Mul(n.Cast(spare, to=FLOAT), 0.1), [0]), 3, 16)
    x = n.Add(n.mean(n.feed_forward(x, 16), 1), side)
    n.output("probabilities", n.Softmax(n.gemm(x, 16, 4), axis=1), [1, 4])


@holds("runtime/tract/if-two-outputs", "0.19.15", "0.20.3")
def two_expert_gaussian_head(n: Net) -> None:
    """A regressor whose If picks the expert that gives both a mean and a spread."""
    x = n.Relu(n.mlp(n.input("features", [4, 12]), 12, 16, 16))
    first = len(n.graph.node)
    then, otherwise = (
        subgraph(n, first, [], [floats(n.Tanh(x), 4, 16), floats(n.node(op, 1, x)[0], 4, 16)])
        for op in ("Sigmoid", "Sqrt")
    )
    mean, spread = n.node("If", 2, n.input("expert", [1], np.bool_), then_branch=then, else_branch=otherwise)
    n.output("mean", n.mlp(mean, 16, 8, 2), [4, 2])
    n.output("spread", n.Exp(n.gemm(spread, 16, 2)), [4, 2])


@holds("runtime/tract/if-constant-then-branch", "0.23.9", None, given={})
def resettable_state_cell(n: Net) -> None:
    """A streaming cell whose If gives a constant state on a reset and the decayed state otherwise."""
    state = n.input("state", [1, 16])
    first = len(n.graph.node)
    zeros = n.Constant(value=numpy_helper.from_array(np.zeros((1, 16), np.float32)))
    then = subgraph(n, first, [], [floats(zeros, 1, 16)])
    otherwise = subgraph(n, first, [], [floats(n.Tanh(state), 1, 16)])
    kept = n.If(n.input("reset", [], np.bool_, given=False), then_branch=then, else_branch=otherwise)
    x = n.Tanh(n.Add(n.mlp(n.input("frame", [1, 10]), 10, 16, 16), n.gemm(kept, 16, 16)))
    n.output("speech", n.Sigmoid(n.mlp(x, 16, 8, 1)), [1, 1])


@holds("optimizer/tract/symbolic-div-by-symbol", "0.21.3", "0.21.4", given={"batch": 2, "length": 6})
def inferred_width_tagger(n: Net) -> None:
    """A tagger that finds its count of rows for each text by dividing one symbolic size by another."""
    x = n.input("tokens", ["batch", "length", 16])
    rows = n.Reshape(x, [-1, 16])
    batch = n.Slice(n.Shape(x), [0], [1])
    length = n.Div(n.Slice(n.Shape(rows), [0], [1]), batch)
    n.output("tags", n.Reshape(n.mlp(rows, 16, 16, 5), n.Concat(batch, length, [5], axis=0)), ["batch", "length", 5])
