"""Networks that onnxruntime gets wrong."""

import numpy as np
from onnx import TensorProto, helper

from faulty.blocks import (
    attention,
    encoder,
    inverted_residual,
    qdq_gemm,
    sampled,
    silu,
    size_of,
    spelled_out_norm,
)
from faulty.builder import FLOAT, INT32, Net, holds


@holds("converter/onnx-infer/maxunpool-indices-of-unknown-rank", "1.27.0", "1.28.0", on="onnxruntime")
def ecg_segnet(n: Net) -> None:
    """A SegNet for heartbeats, which pools in two dimensions and unpools in one."""
    x = n.convs(n.input("leads", [1, 2, "samples"]), 2, 8, 12, rank=1)
    pooled, where = n.node("MaxPool", 2, n.Unsqueeze(x, [2]), kernel_shape=[1, 2], strides=[1, 2])
    x = n.convs(n.Squeeze(pooled, [2]), 12, 12, rank=1)
    x = n.MaxUnpool(x, n.Unsqueeze(n.Squeeze(where), [0]), kernel_shape=[2], strides=[2])
    n.output("waves", n.Softmax(n.conv(n.convs(x, 12, 8, rank=1), 8, 4, 1, rank=1), axis=1), [1, 4, "even_samples"])


@holds("optimizer/onnxruntime/gather-negative-range", "1.32.0", None)
def streaming_encoder(n: Net) -> None:
    """A streaming speech encoder, which reads its cache and a chunk and keeps the chunk's frames."""
    chunk, cache = n.input("chunk", [1, "frames", 20]), n.input("cache", [1, 6, 24])
    x = n.Concat(cache, n.Relu(n.linear(chunk, 20, 24)), axis=1)
    x = encoder(n, x, 24)
    x = n.Gather(x, n.Range(n.Neg(size_of(n, chunk, 1)), 0, 1), axis=1)
    n.output("log_probabilities", n.LogSoftmax(n.linear(x, 24, 29), axis=-1), [1, "frames", 29])


@holds("runtime/onnxruntime/shape-gather-loses-rank", "1.27.0", "1.28.0")
def catalogue_ranker(n: Net) -> None:
    """A retrieval tower that sorts the whole catalogue, as torch.sort exports."""
    user = n.LpNormalization(n.mlp(n.input("profile", [1, 18]), 18, 32, 16), axis=-1, p=2)
    scores = n.Add(n.MatMul(user, n.weight(16, 50, scale=1)), n.weight(50))
    best, items = n.node("TopK", 2, scores, n.Gather(n.Shape(scores), [-1]), axis=-1, largest=1)
    n.output("scores", n.Sigmoid(n.Mul(best, 0.5)), [1, 50])
    n.output("items", n.Add(items, 1), [1, 50], np.int64)


@holds("optimizer/onnxruntime/qgemm-bias-scale", "1.32.0", None, quiet=True)
def quantized_intent_classifier(n: Net) -> None:
    """A quantized MLP with one bias on its own scale. Quiet: a softmax over 600 intents follows."""
    x = n.qdq(sampled(n, "sentence", ["batch", 48], batch=2), 0.03)
    x = n.qdq(n.Relu(qdq_gemm(n, x, 0.03, 48, 32, bias_scale=2**-11)), 0.02, np.uint8(0))
    x = n.qdq(qdq_gemm(n, x, 0.02, 32, 600), 0.03)
    n.output("intents", n.Softmax(x, axis=-1), ["batch", 600])


@holds("optimizer/onnxruntime/qdq-avgpool-dilations", "1.32.0", None, opset=19)
def quantized_densenet_transition(n: Net) -> None:
    """Quantized convolutions around an average pool."""
    x = n.qdq(n.input("image", ["batch", 3, 20, 20]), 0.03)
    x = n.qdq(n.qdq_conv(x, 0.03, 3, 8), 0.04)
    x = n.AveragePool(x, kernel_shape=[2, 2], strides=[2, 2], dilations=[1, 1], pads=[0] * 4, ceil_mode=0)
    x = n.qdq(n.qdq_conv(n.qdq(x, 0.03), 0.03, 8, 12), 0.04)
    n.classify(x, 12, 10, "batch")


@holds("runtime/onnxruntime/quantize-fnuz-tiny-negative", "1.19.2", "1.20.0", opset=19)
def float8_decoder_layer(n: Net) -> None:
    """A decoder layer with float8 activations."""
    x = attention(n, sampled(n, "hidden", ["batch", 128, 32], batch=1), 32)
    y = n.layer_norm(x, 32)
    y = n.Mul(silu(n, n.linear(y, 32, 192)), n.linear(y, 32, 192))
    scale, zero = n.constant(0.05), "float8_zero"
    n.graph.initializer.append(helper.make_tensor(zero, TensorProto.FLOAT8E4M3FNUZ, [], [0]))
    y = n.DequantizeLinear(n.QuantizeLinear(y, scale, zero, saturate=1), scale, zero)
    n.output("next_hidden", n.Add(x, n.linear(y, 192, 32)), ["batch", 128, 32])


@holds("runtime/onnxruntime/avgpool11-ceil-divisor", "1.28.0", "1.29.0", quiet=True, opset=13)
def speaker_embedder(n: Net) -> None:
    """A TDNN with ceil-mode pooling. Quiet: only the last frame of an odd length is wrong, and a mean follows."""
    x = n.convs(n.input("filterbanks", ["batch", 20, "frames"]), 20, 24, 24, rank=1)
    x = n.AveragePool(x, kernel_shape=[2], strides=[2], pads=[0, 0], ceil_mode=1, count_include_pad=1)
    x = n.mean(n.convs(x, 24, 32, rank=1), 2)
    n.output("speaker", n.LpNormalization(n.mlp(x, 32, 32, 16), axis=1, p=2), ["batch", 16])


@holds("optimizer/onnxruntime/qdq-relu-int4", "1.32.0", None, opset=21)
def four_bit_digit_classifier(n: Net) -> None:
    """A CNN with symmetric 4-bit activations."""
    x = n.convs(sampled(n, "digit", [1, 1, 14, 14]), 1, 8, 8)
    scale, zero = n.constant(0.4), "int4_zero"
    n.graph.initializer.append(helper.make_tensor(zero, TensorProto.INT4, [], [0]))
    x = n.DequantizeLinear(n.QuantizeLinear(x, scale, zero), scale, zero)
    n.output("logits", n.logits(inverted_residual(n, n.convs(x, 8, 16, stride=2), 16, 3), 16, 10), [1, 10])


@holds("runtime/onnxruntime/matmul-zero-batch-broadcast", "1.31.1", "1.32.0", quiet=True)
def hand_pose_refiner(n: Net) -> None:
    """A graph convolution over the joints of each confident hand. Quiet: it fails only when there is no hand."""
    joints = sampled(n, "joints", ["proposals", 21, 3], proposals=4)
    confidence = n.input("confidence", ["proposals"], given=[0.12, 0.31, 0.05, 0.22])
    hands = n.Gather(joints, n.Squeeze(n.NonZero(n.Greater(confidence, 0.5)), [0]), axis=0)
    x = n.MatMul(n.weight(1, 21, 21), n.Relu(n.Conv(hands, n.weight(21, 21, 1), kernel_shape=[1])))
    n.output("refined", n.Add(hands, n.Mul(n.Tanh(x), 0.1)), ["hands", 21, 3])


@holds("runtime/onnxruntime/erf-nan", "1.26.0", "1.27.0", quiet=True)
def credit_scorer(n: Net) -> None:
    """A tabular MLP that maps columns to quantiles, then imputes. Quiet: it takes a missing value, and hides it."""
    rows = n.weight(6, 14, scale=1)
    rows[[1, 4], [3, 9]] = np.nan
    z = n.Mul(n.Sub(n.input("applicants", ["batch", 14], given=rows), n.weight(14)), n.weight(14, mean=0.7))
    quantiles = n.Mul(n.Add(n.Erf(z), 1.0), 0.5)
    x = n.Where(n.IsNaN(quantiles), 0.5, quantiles)
    n.output("default_risk", n.Sigmoid(n.Sub(n.mlp(x, 14, 24, 12, 1), 4.0)), ["batch", 1])


@holds("optimizer/onnxruntime/layernorm-leading-axis", "1.15.1", "1.16.0", opset=13)
def phoneme_classifier(n: Net) -> None:
    """An acoustic model that normalizes each coefficient over the utterance."""
    x = n.Log(n.Add(n.MatMul(n.Abs(n.input("spectrum", ["frames", 33])), np.abs(n.weight(33, 13))), 1e-6))
    x = spelled_out_norm(n, x, 13, axis=0)
    n.output("phonemes", n.LogSoftmax(n.mlp(x, 13, 32, 32, 40), axis=1), ["frames", 40])


@holds("optimizer/onnxruntime/cast-float-int-bool", "1.25.1", "1.26.0", quiet=True)
def inpainting_network(n: Net) -> None:
    """An inpainter that erases wholly masked pixels. Quiet: only pixels on a mask's soft edge go wrong."""
    image = sampled(n, "image", [1, 3, 16, 16])
    hole = np.zeros((1, 1, 32, 32))
    hole[..., 8:21, 10:24] = 1
    mask = n.AveragePool(n.input("hole", [1, 1, 32, 32], given=hole), kernel_shape=[2, 2], strides=[2, 2])
    x = n.Where(n.Cast(n.Cast(mask, to=INT32), to=TensorProto.BOOL), 0.0, image)
    x = inverted_residual(n, n.convs(n.Concat(x, mask, axis=1), 4, 8), 8, 4)
    n.output("filled", n.Add(image, n.Mul(mask, n.Tanh(n.conv(x, 8, 3)))), [1, 3, 16, 16])


@holds("runtime/onnxruntime/sign-int64-large", "1.31.1", "1.32.0", quiet=True)
def churn_predictor(n: Net) -> None:
    """An MLP on signed log times to events. Quiet: only gaps of 25 to 50 days, in milliseconds, go wrong."""
    today, day = 1_760_000_000_000, 86_400_000
    events = n.input("event_ms", ["batch", 8], np.int64, today + n.rng.integers(-20 * day, 40 * day, (4, 8)))
    gap = n.Sub(events, n.input("now_ms", [1], np.int64, [today]))
    days = n.Log(n.Add(n.Div(n.Cast(n.Abs(gap), to=FLOAT), float(day)), 1.0))
    x = n.Mul(n.Cast(n.Sign(gap), to=FLOAT), days)
    n.output("churn", n.Sigmoid(n.mlp(x, 8, 16, 8, 1)), ["batch", 1])


@holds("optimizer/onnxruntime/qgemm-alpha-scales-bias", "1.27.0", "1.28.0", quiet=True)
def quantized_tag_predictor(n: Net) -> None:
    """A quantized MLP with a temperature in a Gemm's alpha. Quiet: a few quantization steps, behind a softmax."""
    x = n.qdq(n.input("embedding", ["batch", 40]), 0.03)
    x = n.qdq(n.Relu(qdq_gemm(n, x, 0.03, 40, 32)), 0.02, np.uint8(0))
    x = n.qdq(qdq_gemm(n, x, 0.02, 32, 400, alpha=0.7), 0.02)
    n.output("tags", n.Softmax(x, axis=-1), ["batch", 400])


@holds("runtime/onnxruntime/max-float16-nan", "1.19.2", "1.20.0", quiet=True, dtype=np.float16)
def depth_fusion(n: Net) -> None:
    """A float16 net that merges two depth maps and blanks their holes. Quiet: it takes a NaN, and hides it."""
    near, far = n.rng.uniform(0.5, 4, (2, 1, 1, 16, 16))
    far[..., 5:7, 9:12] = np.nan
    stereo, lidar = n.input("stereo", [1, 1, 16, 16], given=near), n.input("lidar", [1, 1, 16, 16], given=far)
    depth = n.Max(stereo, lidar)
    x = n.convs(n.Mul(n.Where(n.IsNaN(depth), 0.0, depth), 0.25), 1, 8, 8)
    n.output("free_space", n.Sigmoid(n.conv(x, 8, 1, 1)), [1, 1, 16, 16])
