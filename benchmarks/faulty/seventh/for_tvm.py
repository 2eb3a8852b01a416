"""Networks that hold a bug of TVM."""

import numpy as np

from faulty.blocks import size_of
from faulty.builder import FLOAT, Net, holds


@holds("runtime/tvm/slice-of-scalar-shape", "0.26.0", "0.27.0", given={})
def scalar_temperature_head(n: Net) -> None:
    """A classifier that gives its scalar temperature a last axis, in a way that suits any rank."""
    temperature = n.input("temperature", [], given=0.8)
    shape = n.Concat(n.Slice(n.Shape(temperature), [0], [1], [0]), [1], axis=0)
    x = n.Div(n.mlp(n.input("features", [4, 12]), 12, 16, 16, 5), n.Reshape(temperature, shape))
    n.output("probabilities", n.Softmax(x, axis=1), [4, 5])


@holds("runtime/tvm/div-of-symbolic-size", "0.25.0.post1", "0.26.0", given={"frames": 12})
def frame_pair_stacker(n: Net) -> None:
    """An encoder that stacks its frames in pairs."""
    x = n.Relu(n.linear(n.input("frames", ["frames", 10]), 10, 8))
    pairs = n.Unsqueeze(n.Div(size_of(n, x, 0), 2), [0])
    x = n.Reshape(x, n.Concat(pairs, [16], axis=0))
    n.output("encoded", n.Tanh(n.linear(x, 16, 8)), ["pairs", 8])


@holds("runtime/tvm/mod-int-min", "0.27.0.post1", None, quiet=True, given={})
def wrapped_sample_scorer(n: Net) -> None:
    """A scorer of int16 samples modulo a period; quiet, since only a clipped sample with a period of -1 fails."""
    samples = n.rng.normal(0, 20000, (4, 12)).clip(-32768, 32767)
    samples[0, 3] = -32768
    period = n.input("period", [4, 1], np.int16, given=[[-1], [100], [160], [80]])
    x = n.Cast(n.Mod(n.input("samples", [4, 12], np.int16, given=samples), period), to=FLOAT)
    n.output("scores", n.Sigmoid(n.mlp(n.Mul(x, 0.01), 12, 16, 16, 8, 2)), [4, 2])
