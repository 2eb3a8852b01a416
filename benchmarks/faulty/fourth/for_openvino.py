"""Networks that hold a bug of OpenVINO."""

import numpy as np

from faulty.blocks import attention
from faulty.builder import FLOAT, Net, holds


@holds("runtime/openvino/gathernd-negative-indices", "2025.2.0", "2025.3.0", quiet=True)
def marked_token_classifier(n: Net) -> None:
    """A classifier of one marked token of each text; quiet, since only positions counted from the end are wrong."""
    x = attention(n, n.input("tokens", [3, 9, 12]), 12)
    marked = n.GatherND(x, n.input("position", [3, 1], np.int64), batch_dims=1)
    n.output("probabilities", n.Softmax(n.mlp(marked, 12, 16, 5), axis=1), [3, 5])


@holds("runtime/openvino/layernorm-scale-not-broadcast", "2026.0.0", "2025.4.1")
def column_gain_norm_net(n: Net) -> None:
    """A classifier with a layer norm over its whole feature map, with one gain for each column."""
    x = n.conv(n.convs(n.input("image", [1, 3, 12, 12]), 3, 8), 8, 8)
    x = n.LayerNormalization(x, n.weight(12, mean=1), n.weight(12), axis=1, epsilon=1e-5)
    n.classify(n.convs(n.Relu(x), 8, 12), 12, 10)


@holds("runtime/openvino/abs-int32-in-float", "2025.3.0", "2025.4.0", quiet=True, opset=18, given={})
def ledger_pattern_detector(n: Net) -> None:
    """A fraud scorer that reads the low bits of each amount; quiet, since only amounts over 2**24 cents are off."""
    amounts = n.rng.lognormal(14, 2, (16, 6)).clip(0, 1e9) * n.rng.choice([-1, 1], (16, 6))
    size = n.Abs(n.input("amount_cents", [16, 6], np.int32, given=amounts))
    low_bits = n.Div(n.Cast(n.BitwiseAnd(size, np.int32(63)), to=FLOAT), 64.0)
    magnitude = n.Mul(n.Log(n.Add(n.Cast(size, to=FLOAT), 1.0)), 0.1)
    n.output("fraud", n.Sigmoid(n.mlp(n.Concat(low_bits, magnitude, axis=1), 12, 16, 1)), [16, 1])
