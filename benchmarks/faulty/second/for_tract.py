"""Networks that tract gets wrong."""

import numpy as np

from faulty.blocks import floats, inverted_residual, sampled
from faulty.builder import FLOAT, Net, holds


@holds("runtime/tract/concat-two-batch-symbols", "0.23.9", None, opset=13)
def transient_classifier(n: Net) -> None:
    """A Keras model with a CNN for a cutout and an MLP for its metadata."""
    cutout = sampled(n, "cutout", ["unk__31", 15, 15, 3], unk__31=2)
    metadata = sampled(n, "metadata", ["unk__32", 9], unk__32=2)
    seen = n.mean(n.convs(n.Transpose(cutout, perm=[0, 3, 1, 2]), 3, 8, 16, stride=2), 2, 3)
    x = n.Concat(seen, n.Relu(n.linear(metadata, 9, 8)), axis=1)
    n.output("score", n.Sigmoid(n.linear(n.Relu(n.linear(x, 24, 12)), 12, 1)), ["unk__33", 1])


@holds("runtime/tract/reshape-allowzero-ignored", "0.23.5", "0.23.6")
def prefill_attention(n: Net) -> None:
    """A decoder's attention, exported for the first step, when its cache is empty."""
    x = n.layer_norm(sampled(n, "hidden", [1, 5, 16]), 16)
    past = n.Reshape(sampled(n, "past", [0, 2, 8]), [1, 0, 16], allowzero=1)
    memory = n.Concat(past, n.linear(x, 16, 16), axis=1)
    scores = n.Mul(n.MatMul(n.linear(x, 16, 16), n.Transpose(memory, perm=[0, 2, 1])), 0.25)
    n.output("attended", n.Add(x, n.MatMul(n.Softmax(scores, axis=-1), memory)), [1, 5, 16])


@holds("runtime/tract/range-int64-large", "0.23.9", None)
def pulse_predictor(n: Net) -> None:
    """A model of a detector's pulse, sampled every 4 ns from a Unix time."""
    start = n.input("start_ns", [], np.int64, 1_767_225_600 * 10**9)
    level = n.mlp(sampled(n, "history", [1, 48]), 48, 24, 8)
    stamps = n.Range(start, n.Add(start, 100), 4)
    phase = n.Unsqueeze(n.Mul(n.Cast(n.Sub(stamps, start), to=FLOAT), 2 * np.pi / 100), [1])
    x = n.Add(n.gemm(n.Concat(n.Sin(phase), n.Cos(phase), axis=1), 2, 8), level)
    n.output("pulse", n.gemm(n.Relu(x), 8, 1), ["samples", 1])


@holds("runtime/tract/reduce-of-shape-dtype", "0.21.1", "0.21.2", opset=13)
def emotion_classifier(n: Net) -> None:
    """An MLP on the energy of each band, divided by the number of elements."""
    x = n.input("features", ["frames", 12])
    count = n.Cast(n.ReduceProd(n.Shape(x), keepdims=1), to=FLOAT)
    energy = n.Div(n.ReduceSum(n.Mul(x, x), [0], keepdims=1), count)
    n.output("emotions", n.Softmax(n.mlp(n.Log(energy), 12, 24, 16, 6), axis=1), [1, 6])


@holds(
    "runtime/tract/input-fact-vs-value-info",
    "0.20.5",
    "0.20.4",
    on="tract: {clear_output_facts: true, input_facts: ['2,3,f32']}",
    opset=13,
)
def colour_namer(n: Net) -> None:
    """A residual MLP that names a colour, saved with its inferred shapes."""
    x = n.Relu(n.gemm(n.Mul(n.Sub(sampled(n, "rgb", ["batch", 3], batch=2), 0.5), 2.0), 3, 16))
    y = n.Add(x, n.mlp(x, 16, 32, 16))
    n.graph.value_info.extend([floats(x, "batch", 16), floats(y, "batch", 16)])
    n.output("names", n.Softmax(n.gemm(y, 16, 11), axis=1), ["batch", 11])


@holds("runtime/tract/qlinearconv-per-channel-scale-axis", "0.20.7", "0.20.18", quiet=True, opset=13)
def per_channel_cifar_net(n: Net) -> None:
    """A CNN quantized per channel. Quiet: the scales are alike, and pooling and a softmax follow."""
    zero = n.constant(np.int8(0))
    x = n.convs(n.convs(sampled(n, "image", [1, 3, 16, 16]), 3, 8, 8, stride=2), 8, 8, stride=2)
    x = n.QuantizeLinear(x, 0.04, zero)
    weights = n.int8(16, 8, 3, 3), n.weight(16, mean=0.003, scale=0.0004), zero
    x = n.QLinearConv(x, 0.04, zero, *weights, 0.04, zero, np.zeros(16, np.int32), kernel_shape=[3, 3], pads=[1] * 4)
    n.classify(n.Relu(n.DequantizeLinear(x, 0.04, zero)), 16, 100)


@holds("runtime/tract/instancenorm-shares-batch-statistics", "0.23.7", "0.23.8", quiet=True)
def style_transfer(n: Net) -> None:
    """A residual image generator. Quiet: it is right for a batch of one, and nearly so for similar images."""
    x = inverted_residual(n, n.convs(n.input("content", ["batch", 3, 24, 24]), 3, 8), 8, 3)
    y = n.Relu(n.InstanceNormalization(n.conv(x, 8, 8), n.weight(8, mean=1), n.weight(8), epsilon=1e-5))
    y = n.InstanceNormalization(n.conv(y, 8, 8), n.weight(8, mean=1), n.weight(8), epsilon=1e-5)
    n.output("stylized", n.Tanh(n.conv(n.Add(x, y), 8, 3)), ["batch", 3, 24, 24])


@holds("runtime/tract/rnn-activations-ignored", "0.23.9", None, opset=14)
def part_of_speech_tagger(n: Net) -> None:
    """A tagger with a ReLU RNN."""
    x = n.embed(n.input("words", ["length", 1], np.int64), 120, 12)
    x = n.recurrent("RNN", n.Tanh(n.linear(x, 12, 12)), 12, 20, activations=["Relu"])
    n.output("tags", n.LogSoftmax(n.linear(n.feed_forward(x, 20), 20, 17), axis=2), ["length", 1, 17])


@holds("runtime/tract/quantize-per-axis-first-scale", "0.23.7", "0.23.8", quiet=True)
def quantization_aware_cnn(n: Net) -> None:
    """A CNN with activations quantized per channel. Quiet: the scales are alike, and a softmax follows."""
    x = n.convs(n.input("image", [1, 3, 20, 20]), 3, 8, 8)
    grid = n.constant(n.weight(8, mean=0.03, scale=0.003)), n.constant(np.zeros(8, np.uint8))
    x = n.Mul(n.Cast(n.QuantizeLinear(x, *grid, axis=1), to=FLOAT), n.Reshape(grid[0], [8, 1, 1]))
    n.classify(inverted_residual(n, x, 8, 3), 8, 120)


@holds("optimizer/tract/softmax-fused-into-lookup-table", "0.20.3", "0.19.15", opset=13)
def quantized_gesture_classifier(n: Net) -> None:
    """A CNN for an accelerometer, with quantized logits and probabilities."""
    x = n.logits(n.convs(sampled(n, "acceleration", [1, 3, 32]), 3, 8, 12, rank=1), 12, 6)
    n.output("gestures", n.qdq(n.Softmax(n.qdq(x, 0.03), axis=1), 1 / 256, np.uint8(0)), [1, 6])


@holds("optimizer/tract/mean-of-squares-f64-in-f32", "0.21.4", "0.21.3", quiet=True, dtype=np.float64)
def double_precision_surrogate(n: Net) -> None:
    """A float64 surrogate of a simulation, with an RMS norm. Quiet: the error is that of float32."""
    x = n.Relu(n.linear(n.input("state", [4, 6]), 6, 32))
    x = n.Div(x, n.Sqrt(n.Add(n.mean(n.Mul(x, x), 1, keepdims=1), 1e-12)))
    n.output("derivative", n.linear(n.Relu(n.linear(x, 32, 32)), 32, 6), [4, 6])


@holds("runtime/tract/scatternd-reduction-ignored", "0.22.4", "0.23.0", quiet=True)
def molecule_gnn(n: Net) -> None:
    """A message-passing layer that sums at each atom. Quiet: only atoms with several bonds go wrong, before a mean."""
    atoms = n.Relu(n.gemm(sampled(n, "atoms", [9, 7]), 7, 16))
    bonds = np.array([[0, 1, 2, 3, 4, 5, 6, 7, 8, 2], [1, 2, 3, 4, 5, 0, 7, 8, 6, 6]])
    senders, receivers = n.input("senders", [10], np.int64, bonds[0]), n.input("receivers", [10], np.int64, bonds[1])
    messages = n.mlp(n.Gather(atoms, senders, axis=0), 16, 16, 16)
    inbox = n.ScatterND(np.zeros((9, 16), np.float32), n.Unsqueeze(receivers, [1]), messages, reduction="add")
    n.output("solubility", n.gemm(n.mean(n.Relu(n.Add(atoms, inbox)), 0, keepdims=1), 16, 1), [1, 1])
