"""The mended reference's own operators, each against onnxruntime, and again in float64."""

import math

import numpy as np
import onnx
import pytest
from onnx import helper

from harness.backends.onnx_reference.evaluator import Evaluator
from harness.backends.onnx_reference.operators.registry import OPERATORS

RANDOM = np.random.default_rng(0)


def f(*shape):
    return RANDOM.standard_normal(shape, np.float32)


def step(*shape):
    return RANDOM.uniform(0.01, 0.03, shape).astype(np.float32)


def u8(*shape):
    return RANDOM.integers(0, 256, shape, np.uint8)


def i8(*shape):
    return RANDOM.integers(-60, 60, shape, np.int8)


def q(*shape):
    return [u8(*shape), *grid()]


def grid():
    return [step(), np.array(120, np.uint8)]


def i32(values):
    return np.array(values, np.int32)


def i4(*shape):
    return RANDOM.integers(-8, 8, shape).astype(helper.tensor_dtype_to_np_dtype(onnx.TensorProto.INT4))


def node(op, *inputs, opset=21, outputs="y", **attributes):
    """An op that starts with `ms.` is onnxruntime's. In `outputs`, each letter names one and `-` omits one."""
    names = ["" if value is None else f"in{index}" for index, value in enumerate(inputs)]
    domain, outputs = "com.microsoft" * op.startswith("ms."), [name.strip("-") for name in outputs]
    made = helper.make_node(op.removeprefix("ms."), names, outputs, domain=domain, **attributes)
    if op == "ms.QLinearSoftmax":
        made.attribute.append(helper.make_attribute("opset", opset))
    constants = [onnx.numpy_helper.from_array(np.asarray(v), k) for k, v in zip(names, inputs, strict=True) if k]
    graph = helper.make_graph([made], "g", [], [onnx.ValueInfoProto(name=name) for name in outputs if name], constants)
    opsets = [helper.make_opsetid("", opset), helper.make_opsetid("com.microsoft", 1)]
    return helper.make_model(graph, ir_version=10, opset_imports=opsets)


def n_bits(bits=4, zeros=None, g_idx=None, bias=None, **more):
    inputs = f(2, 3, 80), u8(6, 3, 4 * bits), step(6, 3), zeros, g_idx, bias
    return node("ms.MatMulNBits", *inputs, K=80, N=6, bits=bits, block_size=32, **more)


def grouped(count, past, lengths, *rest, is_packed=False, **attributes):
    batch = len(lengths)
    new = [f(batch, count, 128), None, None] if is_packed else [f(batch, count, size) for size in (64, 32, 32)]
    caches = f(batch, 2, past, 16), f(batch, 2, past, 16), i32(lengths) - 1, i32(max(lengths))
    return node(
        "ms.GroupQueryAttention", *new, *caches, *rest, outputs="ykv", num_heads=4, kv_num_heads=2, **attributes
    )


def multi_head(*rest, keys=3, **attributes):
    return node("ms.MultiHeadAttention", f(2, 3, 8), f(2, keys, 8), f(2, keys, 8), *rest, num_heads=2, **attributes)


def attention(*rest, **attributes):
    return node("ms.Attention", f(2, 3, 5), f(5, 24), f(24), *rest, num_heads=2, **attributes)


def recurrent(op, gates, *rest, **attributes):
    inputs = f(4, 2, 3), f(2, 5 * gates, 3), f(2, 5 * gates, 5), f(2, 10 * gates), i32([4, 2]), f(2, 2, 5), *rest
    return node(op, *inputs, hidden_size=5, direction="bidirectional", **attributes)


MASK = i32([[1, 1, 1], [1, 1, 0]])
TURNS = f(12, 8), f(12, 8)
BOXES = np.float32([[0.3, 1.2, 5.1, 4.4], [-3, -2, 9, 9], [2, 2, 2.2, 2.1]]), np.int64([1, 0, 1])
EMBEDDINGS = i32([[1, 4, 2], [3, 0, 0]]), MASK, f(5, 8), f(4, 8), f(2, 8), f(8), f(8)
MODELS = [
    node("Erf", f(50) * 3),
    node("Sigmoid", f(50) * 30),
    node("Pow", f(5), np.float32(3)),
    node("Gelu", f(9), approximate="tanh"),
    node("ReduceMean", i32([[2**30, 2**30, 2**30], [1, -4, -3]]), np.int64([1])),
    *(node(op, f(2, 3, 4), opset=opset) for op in ("Softmax", "LogSoftmax", "Hardmax") for opset in (11, 13)),
    node("Softmax", f(2, 3, 4), opset=11, axis=-2),
    node("MatMul", f(2, 3, 4), f(4, 5)),
    node("Gemm", f(4, 3), f(5, 4), f(5), transA=1, transB=1, alpha=0.5, beta=2.0),
    node("LayerNormalization", f(2, 3, 4), f(3, 4), f(3, 4), axis=1),
    node("RMSNormalization", f(2, 3, 4), f(4), opset=23),
    node("SimplifiedLayerNormalization", f(2, 3, 4), f(4), epsilon=0.1),
    node("BatchNormalization", f(2, 3, 4), f(3), f(3), f(3), step(3), opset=11, momentum=0.9),
    node("Gather", f(3, 4), np.int64([[-1, 0]]), axis=-1),
    node("GatherND", f(2, 3, 4), np.int64([[[1], [-1]], [[0], [2]]]), batch_dims=1),
    node("ScatterND", f(3, 2), np.int64([[1], [1]]), f(2, 2), reduction="add"),
    node("Conv", f(2, 4, 7, 6), f(6, 2, 3, 2), f(6), group=2, strides=[2, 1], dilations=[1, 2], pads=[1, 0, 2, 1]),
    node("Conv", f(1, 2, 8), f(2, 1, 3), group=2, strides=[2], auto_pad="SAME_LOWER"),
    node("Conv", f(1, 8, 200, 200), f(2, 8, 3, 3)),  # in several parts
    node("ConvTranspose", f(2, 4, 3, 3), f(4, 3, 3, 2), f(6), group=2, strides=[2, 3], pads=[1, 0, 0, 1]),
    node("ConvTranspose", f(1, 2, 4), f(2, 3, 3), strides=[2], dilations=[2], output_padding=[1]),
    node("ConvTranspose", f(1, 2, 4), f(2, 3, 3), strides=[2], auto_pad="SAME_UPPER"),
    node("MaxPool", f(2, 2, 6, 7), kernel_shape=[3, 2], strides=[2, 2], pads=[1, 0, 1, 0], ceil_mode=1, outputs="yi"),
    node("MaxPool", f(2, 2, 4, 5), kernel_shape=[2, 2], dilations=[2, 1], storage_order=1, outputs="yi"),
    node("AveragePool", f(1, 2, 6), kernel_shape=[3], strides=[2], pads=[1, 1], ceil_mode=1, count_include_pad=1),
    node("AveragePool", f(1, 2, 7), kernel_shape=[3], strides=[3], ceil_mode=1),
    node("LpPool", f(1, 2, 7), kernel_shape=[3], p=3),
    *(node("Resize", f(1, 1, 3, 4), np.float32([1, 1, 2, 1.5]), opset=10, mode=m) for m in ("nearest", "linear")),
    node("Resize", f(1, 1, 3, 4), None, None, np.int64([1, 1, 5, 3]), mode="linear"),
    node("Upsample", f(1, 1, 3, 4), np.float32([1, 1, 2, 2]), opset=9, mode="linear"),
    *(
        node("GridSample", f(2, 2, 4, 5), f(2, 3, 4, 2), mode=mode, padding_mode=padding, align_corners=corners)
        for mode, corners in (("linear", 0), ("linear", 1), ("nearest", 0))
        for padding in ("zeros", "border", "reflection")
    ),
    node("RoiAlign", f(2, 2, 6, 7), *BOXES, output_height=2, output_width=3),
    node("RoiAlign", f(2, 2, 6, 7), *BOXES, opset=10, output_height=2, sampling_ratio=2, spatial_scale=0.5),
    recurrent("RNN", 1, outputs="yh", activations=["Relu", "Tanh"]),
    *(recurrent("GRU", 3, outputs="yh", linear_before_reset=linear) for linear in (0, 1)),
    recurrent("LSTM", 4, f(2, 2, 5), f(2, 15), outputs="yhc"),
    node("QuantizeLinear", np.float32([-3e38, 0.3, 3e38]), *grid(), opset=13),
    node("DequantizeLinear", u8(3, 2), step(3), u8(3), axis=0, opset=13),
    node("MatMulInteger", u8(2, 3, 4), i8(4, 5), u8(), i8(5)),
    node("ConvInteger", u8(1, 2, 4, 4), u8(3, 2, 2, 2), u8(), u8(), pads=[1, 1, 0, 0]),
    node("QLinearMatMul", *q(3, 4), i8(4, 5), step(5), 0 * i8(5), *grid()),
    node("QLinearConv", *q(1, 2, 5), i8(3, 2, 2), step(3), 0 * i8(3), *grid(), i32([900, -40, 7]), pads=[1, 0]),
    *(node(f"ms.{op}", f(2, 3, 4)) for op in ("Gelu", "FastGelu", "QuickGelu")),
    *(node(f"ms.{op}", f(2, 3, 4), f(4)) for op in ("BiasGelu", "FastGelu")),
    node("ms.FusedMatMul", f(2, 4, 3), f(2, 5, 4), transA=1, transB=1, alpha=0.5),
    node("ms.FusedMatMul", f(4, 2, 6, 3), f(4, 2, 6, 5), transA=1, transBatchA=1, transBatchB=1),
    node("ms.FusedGemm", f(3, 4), f(5, 4), f(5), transB=1, activation="LeakyRelu", activation_alpha=0.3),
    node("ms.FusedConv", f(1, 2, 4, 4), f(3, 2, 2, 2), f(3), f(1, 3, 3, 3), activation="Relu"),
    node("ms.FusedConv", f(1, 2, 4, 4), f(3, 2, 2, 2), activation="Clip", activation_params=[-0.5, 1.0]),
    node("ms.FusedConv", f(1, 2, 4, 4), f(3, 2, 2, 2), activation="HardSigmoid", activation_params=[0.3, 0.4]),
    node("ms.SkipLayerNormalization", f(2, 3, 4), f(3, 4), f(4), f(4), f(4), outputs="y--s"),
    node("ms.SkipSimplifiedLayerNormalization", f(2, 3, 4), f(2, 3, 4), f(4), f(4), outputs="y--s", epsilon=0.1),
    node("ms.EmbedLayerNormalization", *EMBEDDINGS, MASK, outputs="yms"),
    node("ms.EmbedLayerNormalization", *EMBEDDINGS, None, i32([[3, 1, 0]]), outputs="ym"),
    *(n_bits(bits) for bits in (2, 4, 8)),
    *(n_bits(bits, u8(6, math.ceil(3 * bits / 8)), bias=f(6)) for bits in (2, 4, 8)),
    n_bits(zeros=f(6, 3) + 8),
    # With g_idx, onnxruntime 1.32 ignores packed zero points. It does use float ones.
    n_bits(zeros=f(6, 3) + 8, g_idx=i32(RANDOM.integers(0, 3, 80))),
    node("ms.GatherBlockQuantized", i4(5, 40), np.int64([[4, -2]]), step(5, 3), i4(5, 3), block_size=16),
    node("ms.GatherBlockQuantized", i4(40, 2), np.int64([33, 2]), step(3, 2), block_size=16, quantize_axis=0),
    node("ms.GatherBlockQuantized", u8(5, 24), np.int64([4, 0]), step(5, 3), u8(5, 2), block_size=16),
    node("ms.GatherBlockQuantized", u8(5, 32), np.int64([4, 0]), step(5, 2), block_size=16, bits=8),
    node("ms.QuantizeLinear", f(2, 3), step(3), u8(3), axis=1),
    node("ms.DequantizeLinear", *q(2, 3)),
    node("ms.DynamicQuantizeMatMul", f(2, 3, 4), i8(4, 5), step(5), i8(5), f(5)),
    node("ms.MatMulIntegerToFloat", u8(3, 4), i8(4, 5), step(1), step(5), u8(1), i8(5), f(5)),
    node("ms.QGemm", *q(3, 4), i8(5, 4), step(5), 0 * i8(5), i32([1, 2, 300, 4, 5]), *grid(), transB=1, alpha=0.5),
    node("ms.QGemm", *q(3, 4), i8(4, 5), step(), 0 * i8()),
    *(node(f"ms.QLinear{op}", *q(2, 3), *q(3), *grid()) for op in ("Add", "Mul")),
    *(node(f"ms.QLinear{op}", *q(1, 2, 3, 3), *grid()) for op in ("Sigmoid", "LeakyRelu", "GlobalAveragePool")),
    node("ms.QLinearAveragePool", *q(1, 2, 4, 4), *grid(), kernel_shape=[2, 2], pads=[1, 1, 0, 0]),
    *(node("ms.QLinearSoftmax", *q(2, 3, 2), np.float32(1 / 256), np.uint8(0), axis=1, opset=v) for v in (11, 13)),
    node("ms.QLinearConcat", *grid(), *q(2, 3), *q(1, 3), axis=0),
    node("ms.QLinearWhere", f(2, 3) > 0, *q(2, 3), *q(2, 3), *grid()),
    node("ms.RotaryEmbedding", f(2, 3, 32), np.int64([[0, 1, 2], [5, 3, 9]]), *TURNS),
    node("ms.RotaryEmbedding", f(2, 2, 3, 16), np.int64([4]), *TURNS, interleaved=1),
    node("ms.RotaryEmbedding", f(2, 3, 48), np.int64([4]), *TURNS, num_heads=2, rotary_embedding_dim=16),
    *(attention(mask) for mask in (None, MASK, i32([3, 2]), i32([3, 2, 1, 0]), i32(f(2, 3, 3) > -1) | MASK[:, None])),
    attention(None, f(2, 2, 2, 4, 4), unidirectional=1, scale=0.3, outputs="yp"),
    attention(MASK, None, f(1, 2, 3, 3), qkv_hidden_sizes=[6, 6, 12], mask_filter_value=-2.0),
    multi_head(f(24), MASK, f(2, 1, 3, 3), unidirectional=1),
    multi_head(None, i32([5, 2]), keys=5, scale=0.7),
    multi_head(f(24), None, None, f(2, 2, 4, 4), f(2, 2, 4, 4), outputs="ykv", unidirectional=1),
    node("ms.MultiHeadAttention", f(2, 3, 8), f(2, 2, 5, 4), f(2, 2, 5, 4), f(24), num_heads=2),
    grouped(3, 0, [3, 3], softcap=1.5, scale=0.5),
    grouped(4, 0, [4, 2]),
    grouped(4, 0, [4, 2], *TURNS, do_rotary=1),
    grouped(1, 4, [5, 3], *TURNS, do_rotary=1, rotary_interleaved=1, is_packed=True),
    grouped(1, 8, [5, 3]),
    grouped(3, 4, [7], *TURNS, do_rotary=1, local_window_size=2),
    grouped(3, 4, [7], *TURNS, np.int64([[9, 2, 5]]), f(1, 4, 3, 7), f(4), do_rotary=1, softcap=1.5),
    grouped(3, 0, [3, 3], *TURNS, np.int64([[2, 3, 4], [1, 5, 7]]), do_rotary=1),
    grouped(3, 0, [3], smooth_softmax=1),
]


@pytest.fixture(autouse=True)
def no_telemetry(monkeypatch):
    monkeypatch.setenv("ORT_DISABLE_TELEMETRY", "1")


def on_onnxruntime(model):
    import onnxruntime as ort

    settings = ort.SessionOptions()
    settings.graph_optimization_level, settings.intra_op_num_threads = ort.GraphOptimizationLevel.ORT_DISABLE_ALL, 1
    settings.log_severity_level = 3
    return ort.InferenceSession(model.SerializeToString(), settings).run(None, {})


@pytest.mark.parametrize("model", MODELS, ids=lambda model: model.graph.node[0].op_type)
def test_an_operator_agrees_with_onnxruntime(model):
    usual, exact = (Evaluator(model, in_float64)({}).values() for in_float64 in (False, True))
    for expected, actual, wide in zip(on_onnxruntime(model), usual, exact, strict=True):
        np.testing.assert_allclose(actual, expected, rtol=1e-4, atol=2e-5, strict=True)
        np.testing.assert_allclose(wide, expected, rtol=1e-4, atol=2e-5)
        assert wide.dtype == (np.float64 if expected.dtype.kind == "f" else expected.dtype)


def test_each_of_our_operators_is_tried():
    tried = {(model.graph.node[0].domain, model.graph.node[0].op_type) for model in MODELS}
    elsewhere = {"If", "Loop", "Scan", "SequenceMap", "Optional", "ZipMap"}
    assert {name for _, name in set(OPERATORS) - tried} == elsewhere


def test_erf_is_right_to_the_last_bits():
    x = np.concatenate([RANDOM.uniform(-7, 7, 40000), 10.0 ** np.arange(-300, 300), [-0.0, np.inf, -np.inf, np.nan]])
    np.testing.assert_allclose(Evaluator(node("Erf", x))({})["y"], list(map(math.erf, x)), rtol=1e-15)


def test_half_precision_is_computed_in_float32_and_rounded_once():
    x, skip, gamma = (each.astype(np.float16) for each in (f(1, 2, 64) * 300, f(1, 2, 64), f(64)))
    model = node("ms.SkipSimplifiedLayerNormalization", x, skip, gamma)
    np.testing.assert_allclose(Evaluator(model)({})["y"], on_onnxruntime(model)[0], rtol=1e-3, strict=True)


def test_the_float64_run_shows_what_accuracy_level_4_may_cost():
    model = n_bits(accuracy_level=4)
    usual, exact = (Evaluator(model, in_float64)({})["y"] for in_float64 in (False, True))
    allowed = np.abs(usual - exact).max()
    assert 1e-4 < allowed < 0.05 and np.abs(on_onnxruntime(model)[0] - exact).max() < 2 * allowed


@pytest.mark.parametrize(
    ("model", "named"),
    [
        (n_bits(weight_prepacked=1), "weight_prepacked"),
        (attention(do_rotary=1), "do_rotary"),
        (multi_head(keys=5, unidirectional=1), "unidirectional"),
        (multi_head(novel=1), "novel"),
        (grouped(3, 0, [3], k_quant_type="PER_TENSOR"), "k_quant_type"),
        (grouped(3, 0, [3], *[None] * 5, step(1)), "too many"),
        (node("ms.SkipLayerNormalization", f(1, 3, 4), f(3, 4), f(4), outputs="ym"), "optional outputs"),
        (node("ms.QLinearGlobalAveragePool", *q(1, 2, 3, 3), *grid(), channels_last=1), "channels_last"),
        (node("ms.FusedConv", f(1, 2, 4), f(3, 2, 2), novel=1), "novel"),
        (recurrent("GRU", 3, clip=1.0), "clip"),
    ],
)
def test_what_is_not_implemented_is_refused(model, named):
    with pytest.raises(NotImplementedError, match=named):
        Evaluator(model)({})
