"""Networks that OpenVINO gets wrong."""

import numpy as np

from faulty.blocks import encoder, sampled
from faulty.builder import FLOAT, INT64, Net, holds


@holds("runtime/openvino/lpnormalization-zero-vector", "2026.1.0", "2026.2.0", quiet=True)
def late_interaction_encoder(n: Net) -> None:
    """A ColBERT head that normalizes each masked token. Quiet: only padding goes wrong."""
    x = encoder(n, n.embed(n.input("input_ids", ["batch", "length"], np.int64), 100, 16), 16)
    mask = n.Unsqueeze(n.Cast(n.input("attention_mask", ["batch", "length"], np.int64), to=FLOAT), [2])
    x = n.Mul(n.MatMul(x, n.weight(16, 8, scale=0.25)), mask)
    n.output("vectors", n.LpNormalization(x, axis=-1, p=2), ["batch", "length", 8])


@holds("runtime/openvino/div-int32-in-float", "2026.5.1", None, quiet=True)
def ride_demand_model(n: Net) -> None:
    """A demand model that embeds the hour of a Unix time. Quiet: it takes a real time, just before a full hour."""
    seconds = n.input("unix_time", ["batch"], np.int32, [1_760_001_234, 1_760_003_995, 1_760_050_000, 1_760_090_390])
    hour = n.Cast(n.Mod(n.Div(seconds, np.int32(3600)), np.int32(24)), to=INT64)
    x = n.Concat(n.embed(hour, 24, 6), sampled(n, "weather", ["batch", 5], batch=4), axis=1)
    n.output("rides", n.Softplus(n.mlp(x, 11, 24, 12, 1)), ["batch", 1])


@holds("runtime/openvino/prelu-slope-on-channel-axis", "2026.4.1", "2026.5.0", quiet=True)
def sequence_mixer(n: Net) -> None:
    """An MLP with a slope for each feature. Quiet: it takes as many steps as features, and the slopes are alike."""
    x = n.linear(n.input("series", ["batch", 16, 5]), 5, 16)
    x = n.Add(x, n.linear(n.PRelu(n.layer_norm(x, 16), n.weight(16, mean=0.25, scale=0.03)), 16, 16))
    n.output("activity", n.Softmax(n.mlp(n.mean(x, 1), 16, 16, 12), axis=1), ["batch", 12])
