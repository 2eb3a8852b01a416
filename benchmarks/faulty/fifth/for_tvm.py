"""Networks that hold a bug of TVM."""

import numpy as np

from faulty.builder import Net, holds


@holds("runtime/tvm/dequantize-float16-scale", "0.25.0.post1", "0.26.0", opset=19, dtype=np.float16)
def int8_weight_half_block(n: Net) -> None:
    """A float16 feed-forward block whose weights are stored as int8."""
    x = n.input("tokens", [1, 6, 12])
    y = n.Relu(n.Add(n.MatMul(x, n.DequantizeLinear(n.int8(12, 24), 0.007, np.int8(0))), n.weight(24)))
    y = n.Add(n.MatMul(y, n.DequantizeLinear(n.int8(24, 12), 0.005, np.int8(0))), n.weight(12))
    n.output("states", n.linear(n.Add(x, y), 12, 8), [1, 6, 8])


@holds("runtime/tvm/shape-start-end-ignored", "0.25.0.post1", "0.26.0", given={})
def flattening_conv_classifier(n: Net) -> None:
    """A classifier that reads its batch size from a slice of the shape, to flatten its features."""
    x = n.convs(n.input("image", [2, 3, 8, 8]), 3, 8, 4, stride=2)
    x = n.Reshape(x, n.Concat(n.Shape(x, start=0, end=1), [64], axis=0))
    n.output("logits", n.mlp(x, 64, 16, 5), [2, 5])


@holds("runtime/tvm/reducesumsquare-noop", "0.27.0.post1", None, quiet=True, opset=18, given={})
def per_sensor_fault_scores(n: Net) -> None:
    """An autoencoder that keeps each sensor's squared error; quiet, since a mean and a sigmoid follow."""
    x = n.input("readings", [8, 10])
    errors = n.ReduceSumSquare(n.Sub(x, n.mlp(x, 10, 8, 4, 8, 10)), noop_with_empty_axes=1)
    n.output("fault", n.Sigmoid(n.Sub(n.Mul(n.mean(errors, 0), 0.3), 3.0)), [10])
