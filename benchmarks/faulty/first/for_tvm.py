"""Networks that hold a bug of TVM's ONNX frontend."""

import numpy as np

from faulty.builder import FLOAT, Net, holds


@holds("runtime/tvm/min-symbolic-batch", "0.26.0", "0.27.0")
def twin_critic(n: Net) -> None:
    """A twin critic that takes the lower of two value estimates."""
    x = n.Concat(n.input("state", ["batch", 11]), n.input("action", ["batch", 3]), axis=1)
    n.output("value", n.Mul(n.Min(n.mlp(x, 14, 24, 24, 1), n.mlp(x, 14, 24, 24, 1)), 0.99), ["batch", 1])


@holds("runtime/tvm/fold-comparison-loses-bool", "0.26.0", "0.27.0")
def attention_with_mask_output(n: Net) -> None:
    """A causal attention block that also returns its mask."""
    x = n.input("hidden", [1, 8, 16])
    mask = n.output("mask", n.Less(np.arange(8)[None], np.arange(1, 9)[:, None]), [8, 8], np.bool_)
    penalty = n.Mul(n.Sub(1.0, n.Cast(mask, to=FLOAT)), -1e4)
    n.output("context", n.attend(n.Add(n.scores(x, 16), penalty), x, 16), [1, 8, 16])


@holds("runtime/tvm/quantize-output-dtype-ignored", "0.25.0.post1", "0.26.0", opset=21, given={})
def int8_embedder(n: Net) -> None:
    """A sentence embedder that returns int8 vectors for an index."""
    x = n.mean(n.feed_forward(n.linear(n.input("tokens", [2, 9, 12]), 12, 16), 16), 1)
    n.output("embedding", n.QuantizeLinear(n.Tanh(x), 1 / 127, output_dtype=3), [2, 16], np.int8)


@holds("runtime/tvm/local-function-taken-for-operator", "0.27.0.post1", None, quiet=True)
def capped_relu_module(n: Net) -> None:
    """A conv net whose own Relu module caps at 6; quiet since few activations get that far."""
    n.function("""Relu (x) => (y) {
        low = Constant<value = float {0}>()
        high = Constant<value = float {6}>()
        y = Clip(x, low, high)
    }""")
    x = n.input("image", [1, 3, 16, 16], given=n.weight(1, 3, 16, 16, scale=2.2))
    for cin, cout in (3, 8), (8, 8), (8, 12):
        x = n.Relu(n.conv(x, cin, cout), domain="nn")
    n.classify(x, 12, 10)


@holds("runtime/tvm/onehot-negative-index", "0.26.0", "0.27.0", quiet=True)
def categorical_risk_model(n: Net) -> None:
    """A tabular model that codes an unknown category as -1; quiet since only such rows are wrong."""
    codes = n.input("codes", [4, 3], np.int64, [[0, 4, 2], [5, 1, 1], [3, -1, 0], [2, 2, 4]])
    amounts = n.input("amounts", [4, 5], given=n.weight(4, 5, scale=1))
    x = n.Concat(n.Flatten(n.Cast(n.OneHot(codes, 7, [0, 1], axis=-1), to=FLOAT), axis=1), n.Tanh(amounts), axis=1)
    n.output("risk", n.Sigmoid(n.mlp(x, 26, 24, 12, 1)), [4, 1])


@holds("runtime/tvm/nms-one-element-limits", "0.25.0.post1", "0.26.0", given={})
def detector_with_nms(n: Net) -> None:
    """A one-class detector that ends in NonMaxSuppression."""
    x = n.convs(n.input("image", [1, 3, 8, 8]), 3, 8, 8, stride=2)
    corners = n.Sigmoid(n.Transpose(n.Reshape(n.conv(x, 8, 2, 1), [1, 2, 16]), perm=[0, 2, 1]))
    scores = n.Sigmoid(n.Reshape(n.conv(x, 8, 1, 1), [1, 1, 16]))
    kept = n.NonMaxSuppression(n.Concat(corners, n.Add(corners, 0.2), axis=2), scores, [3], [0.5], [0.05])
    n.output("kept", kept, ["count", 3], np.int64)
