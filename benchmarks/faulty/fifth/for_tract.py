"""Networks that hold a bug of tract."""

import numpy as np

from faulty.blocks import attention, size_of
from faulty.builder import FLOAT, Net, holds


@holds("runtime/tract/pow-broadcast-base", "0.20.22", "0.21.0", opset=13)
def learned_decay_forecaster(n: Net) -> None:
    """A forecaster that raises each row's rate of decay to the power of each horizon."""
    x = n.Relu(n.mlp(n.input("history", [4, 12]), 12, 16, 16))
    decay = n.Pow(n.Sigmoid(n.gemm(x, 16, 1)), n.Softplus(n.gemm(x, 16, 6)))
    n.output("forecast", n.Mul(decay, n.gemm(x, 16, 6)), [4, 6])


@holds("optimizer/tract/pow-two-drops-broadcast", "0.23.9", None, given={})
def per_band_power_loss(n: Net) -> None:
    """A model of losses with one exponent for each band, all of them still two."""
    current = n.Softplus(n.mlp(n.input("load", [5, 8]), 8, 16, 12, 1))
    power = n.Pow(current, np.full((1, 6), 2, np.float32))
    n.output("losses", n.Tanh(n.linear(power, 6, 3)), [5, 3])


@holds("runtime/tract/bitshift-full-width", "0.23.9", None, quiet=True, given={})
def activity_bitmap_churn(n: Net) -> None:
    """A churn model that ages a bitmap of active days; quiet, since only absences of 32 days or more are wrong."""
    bitmap = n.input("active_days", [8, 1], np.uint32, given=n.rng.integers(0, 2**32, (8, 1)))
    away = n.input("days_away", [8, 1], np.uint32, given=[[0], [3], [1], [14], [33], [7], [2], [21]])
    recent = n.Mul(n.Cast(n.BitShift(bitmap, away, direction="RIGHT"), to=FLOAT), 2.0**-32)
    x = n.Concat(recent, n.input("profile", [8, 9]), axis=1)
    n.output("churn", n.Sigmoid(n.mlp(x, 10, 16, 12, 1)), [8, 1])


@holds("runtime/tract/resize-aspect-ratio-policy-ignored", "0.23.3", "0.23.5", quiet=True, opset=18)
def fit_inside_photo_tagger(n: Net) -> None:
    """A tagger that enlarges its photo to fit a square; quiet, since global pooling hides the stretched size."""
    policy = {"mode": "linear", "keep_aspect_ratio_policy": "not_larger"}
    x = n.Resize(n.input("photo", [1, 3, 18, 24]), "", "", [1, 3, 24, 24], **policy)
    n.classify(n.convs(x, 3, 8, 8, 12), 12, 6)


@holds("runtime/tract/dequantize-empty-axis", "0.23.9", None, given={})
def int8_cache_prefill(n: Net) -> None:
    """An attention block exported for its first step, whose int8 cache has a scale for each token and no tokens."""
    cache = n.input("cache", [1, 0, 12], np.int8)
    past = n.DequantizeLinear(cache, np.zeros(0, np.float32), np.zeros(0, np.int8), axis=1)
    x = attention(n, n.Concat(past, n.input("tokens", [1, 5, 12]), axis=1), 12)
    n.output("logits", n.linear(x, 12, 20), [1, 5, 20])


@holds("optimizer/tract/where-constant-condition-broadcast", "0.23.3", "0.23.5")
def shared_or_own_style(n: Net) -> None:
    """A decoder whose switch, fixed at export, gives every frame the shared style."""
    x = n.Relu(n.mlp(n.input("frames", [6, 10]), 10, 16, 12))
    shared = n.Tanh(n.gemm(n.input("style", [1, 5]), 5, 8))
    style = n.Where(np.ones((6, 1), np.bool_), shared, n.gemm(x, 12, 8))
    n.output("mel", n.mlp(n.Mul(n.gemm(x, 12, 8), style), 8, 16, 4), [6, 4])


@holds("runtime/tract/resize-sizes-from-symbolic-shape", "0.23.9", None, opset=13)
def any_size_segmenter(n: Net) -> None:
    """A segmenter that resizes its scores to the size of its image."""
    image = n.input("image", [1, 3, "height", "width"])
    x = n.conv(n.convs(image, 3, 8, 8, stride=2), 8, 4, 1)
    sizes = n.Concat([1, 4], n.Slice(n.Shape(image), [2], [4], [0]), axis=0)
    n.output("classes", n.Softmax(n.Resize(x, "", "", sizes, mode="linear"), axis=1), [1, 4, "height", "width"])


@holds("runtime/tract/constantofshape-default-is-double", "0.23.9", None, given={})
def zero_start_token_decoder(n: Net) -> None:
    """A decoder that shifts its frames right, behind a frame of zeros."""
    x = n.linear(n.input("frames", [2, 6, 8]), 8, 12)
    x = n.Concat(n.ConstantOfShape([2, 1, 12]), n.Slice(x, [0], [5], [1]), axis=1)
    n.output("next_frames", n.linear(attention(n, x, 12), 12, 8), [2, 6, 8])


@holds("runtime/tract/mod-of-symbolic-dim", "0.20.22", "0.21.0", opset=13)
def beat_phase_predictor(n: Net) -> None:
    """A predictor of the next note, which embeds the length of the piece modulo four."""
    notes = n.input("notes", ["length", 10])
    beat = n.Mul(n.Cast(n.Mod(size_of(n, notes, 0), 4), to=FLOAT), n.weight(12))
    x = n.Add(n.mean(n.Relu(n.linear(notes, 10, 12)), 0, keepdims=1), beat)
    n.output("probabilities", n.Softmax(n.mlp(x, 12, 16, 8), axis=1), [1, 8])


@holds("runtime/tract/int-div-by-zero", "0.23.9", None, quiet=True)
def average_basket_scorer(n: Net) -> None:
    """A scorer that divides cents by orders; quiet, since only a customer with no orders kills the process."""
    basket = n.Div(n.input("cents", [6, 1], np.int64), n.input("orders", [6, 1], np.int64))
    x = n.Concat(n.Mul(n.Cast(basket, to=FLOAT), 0.001), n.input("profile", [6, 7]), axis=1)
    n.output("returns", n.Sigmoid(n.mlp(x, 8, 16, 12, 1)), [6, 1])
