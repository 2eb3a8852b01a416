"""Networks that hold a bug of onnxruntime."""

import numpy as np
from onnx import numpy_helper

from faulty.blocks import attention, qdq_gemm
from faulty.builder import FLOAT, Net, holds


def quantized_softmax(n: Net, x: str, scale: float) -> str:
    return n.qdq(n.Softmax(n.qdq(x, scale), axis=-1), 1 / 256, np.uint8(0))


def import_ml(n: Net, version: int) -> None:
    """Make the finished model import this version of ai.onnx.ml."""
    model = n.model()
    for opset in model.opset_import:
        if opset.domain == "ai.onnx.ml":
            opset.version = version
    vars(n)["model"] = lambda: model


@holds("optimizer/onnxruntime/qdq-clip-on-graph-input", "1.23.2", "1.24.1")
def clipped_range_image_tagger(n: Net) -> None:
    """A quantized classifier that first clips its range image to six metres."""
    x = n.qdq(n.Clip(n.input("ranges", [1, 2, 12, 12]), 0.0, 6.0), 6 / 255, np.uint8(0))
    x = n.qdq(n.qdq_conv(x, 6 / 255, 2, 8), 0.03)
    n.classify(n.Relu(x), 8, 5)


@holds("optimizer/onnxruntime/qlinearsoftmax-negative-scale", "1.31.1", "1.32.0", quiet=True, given={})
def signed_scale_attention_tagger(n: Net) -> None:
    """An encoder whose scores have a learned scale below zero; quiet, since a residual, mean and softmax follow."""
    x = n.input("tokens", [2, 10, 12])
    weights = quantized_softmax(n, n.scores(x, 12), -0.04)
    x = n.feed_forward(n.Add(x, n.Mul(n.MatMul(weights, n.linear(x, 12, 12)), 0.1)), 12)
    n.output("probabilities", n.Softmax(n.gemm(n.mean(x, 1), 12, 5), axis=1), [2, 5])


@holds("runtime/onnxruntime/nbits-float16-bias-as-input", "1.28.0", "1.29.0", dtype=np.float16, given={})
def speaker_biased_projection(n: Net) -> None:
    """A four-bit block in float16, whose bias is computed from a speaker's vector."""
    x = n.layer_norm(n.input("frames", [1, 6, 32]), 32)
    bias = n.Reshape(n.mlp(n.input("speaker", [1, 8]), 8, 16, 32), [32])
    packed = n.rng.integers(0, 256, (32, 1, 16), np.uint8)
    scales = n.weight(32, scale=0.003, mean=0.03)
    y = n.MatMulNBits(x, packed, scales, "", "", bias, domain="com.microsoft", K=32, N=32, bits=4, block_size=32)
    n.output("mel", n.linear(n.Add(x, n.Tanh(y)), 32, 10), [1, 6, 10])


@holds("runtime/onnxruntime/contrib-attention-without-bias", "1.31.1", "1.32.0")
def bias_free_fused_encoder(n: Net) -> None:
    """An encoder block whose fused Attention has no bias."""
    x = n.input("tokens", [2, 6, 16])
    y = n.Attention(n.layer_norm(x, 16), n.weight(16, 48, scale=0.25), domain="com.microsoft", num_heads=2)
    n.output("states", n.feed_forward(n.Add(x, n.linear(y, 16, 16)), 16), [2, 6, 16])


@holds("optimizer/onnxruntime/reshape-chain-allowzero", "1.26.0", "1.27.0", given={})
def opening_chunk_with_flat_cache(n: Net) -> None:
    """A streaming encoder exported for its first chunk, which flattens its empty cache in two steps."""
    x = n.Relu(n.linear(n.input("frames", [5, 10]), 10, 16))
    past = n.Reshape(n.Reshape(n.input("cache", [2, 0, 8]), [4, 4, -1]), [0, 16], allowzero=1)
    n.output("states", n.feed_forward(n.Concat(past, x, axis=0), 16), [5, 16])


@holds("optimizer/onnxruntime/qlinearsoftmax-empty-batch", "1.31.1", "1.32.0", quiet=True)
def quantized_proposal_head(n: Net) -> None:
    """A quantized classifier of proposals; quiet, since only an image with no proposals fails."""
    x = n.qdq(n.input("proposals", ["count", 12]), 0.03)
    x = n.qdq(n.Relu(qdq_gemm(n, x, 0.03, 12, 16)), 0.02, np.uint8(0))
    n.output("probabilities", quantized_softmax(n, qdq_gemm(n, x, 0.02, 16, 6), 0.03), ["count", 6])


@holds("optimizer/onnxruntime/qdq-duplicate-loses-axis", "1.16.3", "1.17.0", given={})
def siamese_int8_weights(n: Net) -> None:
    """A matcher whose two towers share a Conv weight that is quantized per channel."""
    scales = n.rng.uniform(0.003, 0.006, 8).astype(np.float32)
    w = n.DequantizeLinear(n.int8(8, 3, 3, 3), scales, np.zeros(8, np.int8), axis=0)
    towers = [n.Relu(n.Conv(n.input(name, [1, 3, 10, 10]), w, kernel_shape=[3, 3])) for name in ("left", "right")]
    n.output("same", n.Sigmoid(n.logits(n.Abs(n.Sub(*towers)), 8, 1)), [1, 1])


@holds("runtime/onnxruntime/reducel2-square-overflow", "1.32.0", None, quiet=True, given={})
def plasma_profile_classifier(n: Net) -> None:
    """A classifier of density profiles in SI units; quiet, since only the densest overflow and a softmax follows."""
    profiles = n.rng.uniform(0.5, 1, (8, 12)) * np.geomspace(1e17, 2e19, 8)[:, None]
    x = n.input("electron_density", [8, 12], given=profiles)
    x = n.Div(x, n.Add(n.ReduceL2(x, axes=[1], keepdims=1), 1.0))
    n.output("regime", n.Softmax(n.mlp(x, 12, 16, 16, 12, 4), axis=1), [8, 4])


@holds("optimizer/onnxruntime/transpose-through-resize-axes", "1.32.0", None, opset=18)
def channels_last_upsampler(n: Net) -> None:
    """A segmenter that upsamples its scores along two named axes, between changes of layout."""
    x = n.convs(n.Transpose(n.input("image", [1, 12, 12, 3]), perm=[0, 3, 1, 2]), 3, 8, 8, stride=2)
    x = n.linear(n.Transpose(x, perm=[0, 2, 3, 1]), 8, 4)
    x = n.Resize(n.Transpose(x, perm=[0, 3, 1, 2]), "", [2.0, 2.0], axes=[2, 3], mode="nearest")
    n.output("classes", n.Softmax(n.Transpose(x, perm=[0, 2, 3, 1]), axis=-1), [1, 12, 12, 4])


@holds("optimizer/onnxruntime/transpose-through-cubic-resize", "1.21.1", "1.22.0", given={})
def bicubic_residual_upscaler(n: Net) -> None:
    """A channels-last upscaler that corrects a bicubic enlargement pixel by pixel."""
    x = n.Transpose(n.input("image", [1, 8, 8, 3]), perm=[0, 3, 1, 2])
    x = n.Transpose(n.Resize(x, "", [1.0, 1.0, 2.0, 2.0], mode="cubic"), perm=[0, 2, 3, 1])
    n.output("enlarged", n.Clip(n.feed_forward(x, 3), -3.0, 3.0), [1, 16, 16, 3])


@holds("optimizer/onnxruntime/qdq-avgpool-one-element-scale", "1.32.0", None)
def pooled_grey_digit_reader(n: Net) -> None:
    """A classifier that halves a grey image, which is quantized per channel."""
    scale, zero = np.array([0.03], np.float32), np.array([128], np.uint8)
    x = n.DequantizeLinear(n.QuantizeLinear(n.input("image", [1, 1, 16, 16]), scale, zero), scale, zero)
    x = n.AveragePool(x, kernel_shape=[2, 2], strides=[2, 2])
    x = n.DequantizeLinear(n.QuantizeLinear(x, scale, zero), scale, zero)
    n.classify(n.convs(x, 1, 8, 8), 8, 10)


@holds("optimizer/onnxruntime/gemm-identity-transpose", "1.29.0", "1.30.0", quiet=True)
def permuted_feature_scorer(n: Net) -> None:
    """A scorer with a Transpose that changes nothing; quiet, since the matrix is square and a mean follows."""
    x = n.Tanh(n.mlp(n.input("items", [16, 10]), 10, 24, 16))
    x = n.Relu(n.gemm(n.Transpose(x, perm=[0, 1]), 16, 12))
    n.output("accept", n.Sigmoid(n.gemm(n.mean(x, 0, keepdims=1), 12, 2)), [1, 2])


@holds("optimizer/onnxruntime/cse-string-tensor-attribute", "1.26.0", "1.27.0", opset=19, given={})
def named_class_predictor(n: Net) -> None:
    """A classifier that returns the name of its class."""
    x = n.Softmax(n.mlp(n.input("measurements", [6, 8]), 8, 16, 16, 12, 3), axis=1)
    names = numpy_helper.from_array(np.array(["birch", "larch", "oak"], object))
    table = {"keys_tensor": numpy_helper.from_array(np.arange(3)), "values_tensor": names}
    unknown = numpy_helper.from_array(np.array(["unknown"], object))
    label = n.LabelEncoder(n.ArgMax(x, axis=1, keepdims=0), domain="ai.onnx.ml", default_tensor=unknown, **table)
    n.output("species", label, [6], object)
    n.output("probabilities", x, [6, 3])
    import_ml(n, 4)


@holds("runtime/onnxruntime/mha-cross-attention-mask-length", "1.20.1", "1.21.0", quiet=True, given={})
def padded_memory_decoder(n: Net) -> None:
    """A decoder that attends to a longer, padded memory; quiet, since a residual and a softmax follow."""
    x, memory = n.input("tokens", [2, 4, 16]), n.input("memory", [2, 7, 16])
    mask = n.input("memory_mask", [2, 7], np.int32, given=np.arange(7) < [[7], [5]])
    projections = [n.linear(source, 16, 16) for source in (x, memory, memory)]
    y = n.MultiHeadAttention(*projections, "", mask, domain="com.microsoft", num_heads=2)
    x = n.feed_forward(n.Add(x, n.linear(y, 16, 16)), 16)
    n.output("probabilities", n.Softmax(n.linear(x, 16, 20), axis=-1), [2, 4, 20])


@holds("optimizer/onnxruntime/matmulinteger-scale-drops-rank", "1.32.0", None, given={})
def integer_frame_projection(n: Net) -> None:
    """A dynamically quantized projection, whose scales for each column bring in the batch axis."""
    x = n.Relu(n.mlp(n.input("frames", [6, 10]), 10, 16, 16))
    codes, scale, zero = n.node("DynamicQuantizeLinear", 3, x)
    y = n.Cast(n.MatMulInteger(codes, n.int8(16, 12) // 2, zero, np.int8(0)), to=FLOAT)
    y = n.Mul(y, n.Mul(scale, n.weight(1, 1, 12, scale=0.001, mean=0.01)))
    n.output("states", n.Tanh(y), [1, 6, 12])


@holds("optimizer/onnxruntime/qlinearsoftmax-int8-wrap", "1.28.0", "1.29.0", quiet=True)
def confident_int8_keyword_spotter(n: Net) -> None:
    """A keyword spotter with an int8 softmax; quiet, since only rows that are nearly certain are wrong."""
    x = n.Relu(n.mlp(n.input("features", [32, 12]), 12, 24, 24, 16))
    logits = n.QuantizeLinear(n.gemm(x, 16, 4, gain=8), 0.15, np.int8(0))
    x = n.Softmax(n.DequantizeLinear(logits, 0.15, np.int8(0)), axis=-1)
    n.output("probabilities", n.QuantizeLinear(x, 1 / 256, np.int8(-128)), [32, 4], np.int8)
    n.output("logits", logits, [32, 4], np.int8)


@holds("optimizer/onnxruntime/qdq-propagation-int32", "1.32.0", None)
def int32_accumulator_decoder(n: Net) -> None:
    """A decoder that dequantizes the int32 sums of a product, and reshapes them to a map."""
    codes = n.QuantizeLinear(n.input("latent", [1, 12]), 0.03, np.uint8(128))
    sums = n.MatMulInteger(codes, n.int8(12, 64) // 2, np.uint8(128), np.int8(0))
    x = n.Reshape(n.DequantizeLinear(sums, 0.0004, np.int32(0)), [1, 4, 4, 4])
    n.output("image", n.Sigmoid(n.conv(n.convs(x, 4, 8, 8), 8, 1)), [1, 1, 4, 4])


@holds("optimizer/onnxruntime/matmul-add-empty-batch", "1.31.1", "1.32.0")
def promptless_mask_decoder(n: Net) -> None:
    """A decoder exported for no prompts, which projects them and joins them to its tokens."""
    prompts = n.linear(n.input("prompts", [2, 0, 6]), 6, 12)
    x = attention(n, n.Concat(prompts, n.input("tokens", [2, 5, 12]), axis=1), 12)
    n.output("masks", n.Sigmoid(n.linear(x, 12, 4)), [2, 5, 4])


@holds("runtime/onnxruntime/fmod-int64-precision", "1.31.1", "1.32.0", quiet=True, given={})
def hashed_user_click_model(n: Net) -> None:
    """A click model that buckets 64-bit ids; quiet, since a wrong bucket only shifts a sigmoid a little."""
    ids = n.input("user_id", [8], np.int64, given=n.rng.integers(0, 2**62, 8))
    user = n.Gather(n.weight(101, 6), n.Mod(ids, 101, fmod=1), axis=0)
    x = n.Concat(user, n.input("context", [8, 10]), axis=1)
    n.output("click", n.Sigmoid(n.mlp(x, 16, 24, 16, 8, 1)), [8, 1])


@holds("optimizer/onnxruntime/fastgelu-any-operator-for-mul", "1.29.0", "1.30.0", quiet=True)
def gelu_variant_tagger(n: Net) -> None:
    """A tagger whose tanh GELU divides by one factor; quiet, since the curves are near and a softmax follows."""
    x = n.linear(n.input("tokens", [2, 6, 12]), 12, 24)
    inner = n.Mul(n.Div(x, 0.7978845608), n.Add(n.Mul(n.Mul(x, 0.044715), x), 1.0))
    x = n.Mul(n.Mul(x, 0.5), n.Add(n.Tanh(inner), 1.0))
    n.output("tags", n.Softmax(n.linear(x, 24, 5), axis=-1), [2, 6, 5])


@holds("optimizer/onnxruntime/qlinearsoftmax-single-class", "1.31.1", "1.32.0", quiet=True)
def quantized_history_pooler(n: Net) -> None:
    """A ranker that pools a history by a quantized softmax; quiet, since only a history of one item is wrong."""
    x = n.Tanh(n.linear(n.input("history", [3, "length", 10]), 10, 12))
    weights = quantized_softmax(n, n.Transpose(n.Tanh(n.linear(x, 12, 1)), perm=[0, 2, 1]), 0.01)
    x = n.Add(n.Flatten(n.MatMul(weights, x), axis=1), n.input("item", [3, 12]))
    n.output("click", n.Sigmoid(n.mlp(x, 12, 16, 1)), [3, 1])
