"""Networks that hold a bug of OpenVINO."""

import numpy as np

from faulty.builder import Net, holds


@holds("runtime/openvino/avgpool-ceil-window-in-padding", "2026.3.1", "2026.4.0", opset=22)
def ceil_pooled_density_map(n: Net) -> None:
    """A crowd counter that downsamples with a padded AveragePool in ceil mode."""
    x = n.convs(n.input("image", [1, 3, "height", "width"], given=n.weight(1, 3, 17, 21, scale=1)), 3, 8, 8)
    x = n.AveragePool(x, kernel_shape=[2, 2], strides=[2, 2], pads=[1] * 4, ceil_mode=1, count_include_pad=1)
    n.output("density", n.Softplus(n.conv(n.convs(x, 8, 8, 8), 8, 1, 1)), [1, 1, "rows", "columns"])


@holds("optimizer/openvino/min-max-drops-rank", "2026.5.1", None)
def clamped_policy(n: Net) -> None:
    """A policy for one unbatched observation, whose 1x1 bounds give the action its batch axis."""
    x = n.Tanh(n.linear(n.Tanh(n.linear(n.input("observation", [11]), 11, 32)), 32, 32))
    action = n.Min(n.Max(n.linear(x, 32, 4), [[-0.8]]), [[0.8]])
    n.output("action", n.Tanh(action), [1, 4])


@holds("runtime/openvino/dequantize-blocks-interleaved", "2025.4.1", "2026.0.0", quiet=True, opset=21)
def block_quantized_decoder(n: Net) -> None:
    """A decoding step over a block-quantized cache; quiet since the scales are close, behind a wide softmax."""
    codes = n.input("cache", [10, 64], np.int8, n.int8(10, 64))
    cache = n.DequantizeLinear(codes, n.weight(10, 4, mean=0.02, scale=0.001), axis=1, block_size=16)
    query = n.gemm(n.input("hidden", [1, 32], given=n.weight(1, 32, scale=1)), 32, 64, gain=0.2)
    x = n.MatMul(n.Softmax(n.Gemm(query, n.Tanh(cache), transB=1), axis=-1), cache)
    n.output("next_token", n.Softmax(n.mlp(x, 64, 48, 500), axis=-1), [1, 500])


@holds("runtime/openvino/softmax-11-not-flattened", "2026.4.1", "2026.5.0", opset=11, given={"batch": 2})
def spatial_softmax_pose(n: Net) -> None:
    """A pose net that takes each joint's position from a softmax over its whole heat map."""
    x = n.conv(n.convs(n.input("image", ["batch", 3, 24, 24]), 3, 8, 8, stride=2), 8, 5, 1)
    heat, grid = n.Softmax(x, axis=2), np.linspace(0, 1, 12, dtype=np.float32)
    xy = [n.ReduceSum(n.Mul(heat, ramp), axes=[2, 3], keepdims=0) for ramp in (grid, grid[:, None])]
    n.output("joints", n.Concat(*xy, axis=1), ["batch", 10])


@holds("runtime/openvino/rnn-quantized-weight", "2026.5.1", None, given={})
def fake_quantized_rnn(n: Net) -> None:
    """A voice detector from quantization-aware training, with Q/DQ on its RNN's weight."""
    x = n.Relu(n.linear(n.input("frames", [15, 1, 20]), 20, 12))
    w = n.qdq(n.constant(n.weight(1, 16, 12, scale=0.3)), 0.008)
    r = n.qdq(n.constant(n.weight(1, 16, 16)), 0.004)
    x = n.Squeeze(n.RNN(x, w, r, n.weight(1, 32), hidden_size=16, activations=["Tanh"]), [1])
    n.output("speech", n.Sigmoid(n.linear(x, 16, 1)), [15, 1, 1])


@holds("runtime/openvino/maxpool-ceil-window-past-the-end", "2026.5.1", None, quiet=True, opset=22)
def subsampled_audio_tagger(n: Net) -> None:
    """An audio tagger that pools with a stride of 3; quiet since only some lengths get a spare window."""
    x = n.convs(n.input("mel", [1, 16, "frames"]), 16, 12, 12, rank=1)
    x = n.MaxPool(x, kernel_shape=[2], strides=[3], pads=[0, 0], dilations=[1], ceil_mode=1)
    n.output("events", n.Sigmoid(n.conv(n.convs(x, 12, 12, 12, rank=1), 12, 6, 1, rank=1)), [1, 6, "steps"])


@holds("runtime/openvino/reducesum-empty-axis-stale", "2024.5.0", "2024.6.0", quiet=True)
def history_sum_recommender(n: Net) -> None:
    """A recommender that sums a user's history; quiet since it needs an empty history after a longer one."""
    history = n.ReduceSum(n.Tanh(n.input("history", [1, "events", 16])), [1], keepdims=0)
    x = n.Concat(history, n.Relu(n.gemm(n.input("profile", [1, 10]), 10, 8)), axis=1)
    n.output("scores", n.Sigmoid(n.mlp(x, 24, 32, 16, 12)), [1, 12])


@holds("runtime/openvino/float64-infinity-clamped", "2026.5.1", None, quiet=True, dtype=np.float64)
def masked_action_logits(n: Net) -> None:
    """A float64 policy that gives illegal moves a logit of minus infinity; quiet since they stay hugely negative."""
    x = n.mlp(n.input("board", ["batch", 18]), 18, 32, 32, 24, 16, 9, act="Tanh")
    n.output("logits", n.Where(n.input("legal", ["batch", 9], np.bool_), x, -np.inf), ["batch", 9])


@holds("runtime/openvino/avgpool-dilations-ignored", "2025.2.0", "2025.3.0", opset=19)
def atrous_context(n: Net) -> None:
    """A segmentation head that gathers context with a dilated AveragePool."""
    x = n.convs(n.input("image", ["batch", 3, 20, 20]), 3, 8, 8)
    x = n.AveragePool(x, kernel_shape=[3, 3], dilations=[2, 2], strides=[1, 1], pads=[0] * 4)
    n.output("classes", n.Softmax(n.conv(n.convs(x, 8, 12, 8), 8, 4, 1), axis=1), ["batch", 4, 16, 16])
