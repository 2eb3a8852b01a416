"""An audit never clears what it did not test, and never blames without evidence."""

import json

import numpy as np
import onnx.parser
import pytest
from support import corpus_case, onnx_case

from harness import Session, UsageError
from harness.case import golden
from harness.format.load import load_file
from harness.models.onnx.protos import proto_of
from harness.wire.values import by_place

pytestmark = pytest.mark.slow

POOLED = "p = Pad (x, pads)  a = AveragePool <kernel_shape = [{kernel}]> (p)"
SIGNATURE = "(float[1,1,2] x) => (float[1,1,3] y)"


def model(text, **weights):
    proto = onnx.parser.parse_model(f'<ir_version: 8, opset_import: ["" : 17]> g {text}')
    proto.graph.initializer.extend(onnx.numpy_helper.from_array(np.float32(v), k) for k, v in weights.items())
    return proto


def with_the_pad_bug(tail, signature=SIGNATURE, kernel=2, **weights):
    return model(
        f"{signature} <int64[6] pads = {{0,0,1, 0,0,1}}> {{ {POOLED.format(kernel=kernel)} {tail} }}", **weights
    )


MASKED = "(float[1,1,2] x, float[1,1,3] attention_mask) => (float[1,1,3] y)"
HALF = {"x": np.random.RandomState(0).uniform(50, 200, (1, 1, 200)).astype(np.float16)}
QUIET = {
    "tiny": (with_the_pad_bug("y = Mul (a, s)", s=1e-6), None),
    "nan": (with_the_pad_bug("b = Sub (a, s)  y = Log (b)", s=100), None),
    "saturated": (with_the_pad_bug("b = Sub (a, s)  y = Relu (b)", s=100), None),
    "masked": (
        with_the_pad_bug("k = Sub (s, attention_mask) f = Mul (a, k) t = ReduceSum (x) y = Add (f, t)", MASKED, s=1),
        None,
    ),
    "classes": (with_the_pad_bug("y = Softmax (a)", SIGNATURE), {"x": np.float32([[[900, 1000]]])}),
    "label": (with_the_pad_bug("y = Greater (a, s)", "(float[1,1,2] x) => (bool[1,1,3] y)", s=0), None),
    "pixels": (
        with_the_pad_bug("b = Sub (a, s) r = Relu (b) t = ReduceSum (x) y = Add (r, t)", s=20),
        None,
    ),
    "float16": (with_the_pad_bug("y = Identity (a)", "(float16[1,1,200] x) => (float16[1,1,139] y)", 64), HALF),
}


@pytest.fixture(scope="module")
def old():
    with Session("onnxruntime==1.20.1") as session:
        yield session


@pytest.mark.parametrize("name", QUIET)
def test_a_fault_behind_an_ordinary_last_layer_is_found(old, session, name):
    assert old.audit(*QUIET[name], on="onnxruntime", install=False).verdict == "wrong"
    assert session.audit(*QUIET[name], on="onnxruntime").verdict == "right"


@pytest.mark.parametrize(
    ("proto", "inputs", "said"),
    [
        (with_the_pad_bug("b = Sub (a, s)  y = Relu (b)", s=1e9), None, "'y' is 0 throughout"),
        (with_the_pad_bug("y = Log (a)"), {"x": np.float32([[[-1, -2]]])}, "'y' is NaN"),
        (model("(float[n] x) => (float[n] y) { y = Neg (x) }"), {"x": np.zeros(0, np.float32)}, "'y' is empty"),
        (model("(float[64] x) => (float[64] y) { s = Sigmoid (x)  y = Bernoulli (s) }"), None, "Bernoulli"),
    ],
)
def test_a_run_that_could_show_nothing_is_unjudged(session, proto, inputs, said):
    audit = session.audit(proto, inputs, on="onnxruntime", oracle="onnx-reference")
    assert audit.verdict == "unjudged" and said in audit.reason


def test_new_says_that_a_golden_shows_nothing(session, tmp_path):
    proto = with_the_pad_bug("b = Sub (a, s)  y = Relu (b)", s=1e9)
    assert "'y' is 0 throughout" in str(session.new(proto, on="onnxruntime", output=tmp_path / "a.yaml"))


@pytest.mark.parametrize("size", ["2", "n"])
def test_both_sides_get_the_same_noise(old, session, size):
    tail = "n = RandomNormalLike <scale = 0.1> (a)  u = RandomUniform <shape = [1]> ()  m = Mul (n, u)  y = Add (a, m)"
    proto = with_the_pad_bug(tail, f"(float[1,1,{size}] x) => (float[1,1,?] y)")
    assert session.audit(proto, on="onnxruntime").verdict == "right"
    assert old.audit(proto, on="onnxruntime", install=False).verdict == "wrong"


def test_rounding_is_told_by_a_float64_run_whatever_the_budget(session):
    weights = np.random.RandomState(0).randn(4096, 64) * 100
    proto = model("(float[2,4096] x) => (float[2,64] y) { y = MatMul (x, w) }", w=weights)
    assert session.audit(proto, on="onnxruntime", budget=0, rtol=0, atol=0).verdict == "rounding"


def test_a_fault_that_the_reference_shares_is_no_rounding(old):
    case = golden.ready(load_file(corpus_case("avgpool19-ceil-divisor")))
    noisy = {name: value * np.float32(1.1) for name, value in case.calls[0].inputs.items()}
    assert old.audit(proto_of(case.model), noisy, on="onnxruntime", install=False).verdict == "wrong"


def test_a_job_that_is_stopped_at_the_memory_limit_is_no_evidence():
    proto = model("(float[2] x) => (float[2] y) <int64[2] s = {100000000, 2}> { e = Expand (x, s) y = Neg (x) }")
    proto.graph.output.add(name="e")
    with Session(memory=300) as small:
        audit = small.audit(proto, {"x": np.float32([1, 2])}, on="onnxruntime")
    assert audit.verdict == "unjudged" and "--memory" in audit.reason


def test_a_fault_at_only_some_sizes_is_found_and_the_sizes_are_told(old, session):
    choice = f"then_branch = a () => (float[1,1,?] a) {{ {POOLED.format(kernel=2)} }}"
    choice += ", else_branch = b () => (float[1,1,?] b) { b = Neg (x) }"
    constants = "<int64[6] pads = {0,0,1, 0,0,1}, int64 long = {20}>"
    body = f"s = Size (x) c = Greater (s, long) y = If (c) <{choice}>"
    proto = model(f"(float[1,1,n] x) => (float[1,1,?] y) {constants} {{ {body} }}")
    wrong = old.audit(proto, on="onnxruntime", install=False)
    assert wrong.verdict == "wrong" and "that call has x[1, 1, 32]" in str(wrong)
    assert old.audit(proto, on="onnxruntime", dim={"n": 8}).scope.sizes == {"n": [8]}
    scope = session.audit(proto, on="onnxruntime").scope
    assert {1, 8, 9, 32} <= set(scope.sizes["n"]) and (scope.precision, scope.gradients) == ("float32", False)


def test_sizes_that_a_model_does_not_take_are_no_evidence(session):
    """The reference gives an empty answer for an image that is smaller than the kernel."""
    proto = model(
        "(float[1,1,h,w] x) => (float[1,1,1,1] y) { c = Conv (x, k) y = GlobalAveragePool (c) }",
        k=np.ones((1, 1, 70, 1)),
    )
    audit = session.audit(proto, on="onnxruntime")
    assert audit.verdict == "right" and min(audit.scope.sizes["h"]) >= 70


def test_a_decoders_mask_is_as_long_as_its_cache_and_its_tokens(session):
    inputs = "float[b,new] x, float[b,old] past, float[b,all] attention_mask"
    proto = model(f"({inputs}) => (float[b,all] y) {{ k = Concat <axis = 1> (past, x) y = Mul (k, attention_mask) }}")
    audit = session.audit(proto, on="onnxruntime")
    assert audit.verdict == "right" and 0 in audit.scope.sizes["old"] and 16 in audit.scope.sizes["all"]


def test_a_wrong_verdict_does_not_need_the_search(old):
    audit = old.audit(with_the_pad_bug("y = Exp (a)"), on="onnxruntime", budget=0)
    assert (audit.verdict, audit.hits) == ("wrong", []) and "budget" in audit.unfinished


def test_a_run_that_is_out_of_time_is_no_evidence(session):
    audit = session.audit(
        model("(float[400,400] x) => (float[400,400] y) { y = MatMul (x, x) }"), on="tract", timeout=0.001
    )
    assert audit.verdict == "unjudged" and "--timeout" in audit.reason


def test_possible_hits_are_listed_only_when_asked_for(old):
    proto, zeros = with_the_pad_bug("y = Add (a, s)", s=[1, 2, 3]), {"x": np.float32([[[0, 0]]])}
    assert "possible" not in str(audit := old.audit(proto, zeros, on="onnxruntime")) and not audit.hits
    said = str(old.audit(proto, zeros, on="onnxruntime", all=True))
    assert "pad-avgpool-fusion" in said and "this release has" in said


def test_a_bug_that_was_first_seen_on_a_later_release_is_not_claimed(project, session):
    project.write("later", onnx_case(bugs="[{first_seen: 99.0, symptom: {kind: shape, got: {y: {shape: [7]}}}}]"))
    proto, zeros = with_the_pad_bug("y = Add (a, s)", s=[1, 2, 3]), {"x": np.float32([[[0, 0]]])}
    said = str(session.audit(proto, zeros, on="onnxruntime", all=True, cases=project.folder))
    assert "and may have the rest" in said


def test_several_models_on_several_targets_end_in_one_table(project):
    for name, tail in [("bad", "y = Exp (a)"), ("good", "y = Pad (x, half)")]:
        proto = with_the_pad_bug(tail)
        proto.graph.initializer.append(onnx.numpy_helper.from_array(np.int64([0, 0, 1, 0, 0, 0]), "half"))
        onnx.save(proto, project.folder / f"{name}.onnx")
    words = [
        "audit",
        "bad.onnx",
        "good.onnx",
        "--on",
        "onnxruntime",
        "--on",
        "tract",
        "--json",
        "a.json",
        "--no-install",
    ]
    done = project.repro(*words, "--with", "onnxruntime==1.20.1")
    audits = json.loads((project.folder / "a.json").read_text())["audits"]
    seen = [(each["model"], each["target"], each["verdict"]) for each in audits]
    assert done.code == 1 and [each for each in seen if each[2] != "right"] == [("bad.onnx", "onnxruntime", "wrong")]
    assert [tuple(line.split()[:3]) for line in done.out.splitlines()[-4:]] == seen
    assert project.repro(*words).code == 0  # which may replace the file


def test_a_missing_model_is_refused_before_any_other_is_run(session):
    with pytest.raises(UsageError, match="absent"):
        session.audit([with_the_pad_bug("y = Exp (a)"), "absent.onnx"], on="onnxruntime")


def with_a_dead_channel():
    """One channel's weights are so small that its bias does not fit the scale that they give it."""
    random = np.random.RandomState(3)
    shapes = {"w1": (6, 2, 1, 1), "w2": (6, 1, 3, 3), "b2": 6, "w3": (3, 6, 1, 1)}
    weights = {name: random.standard_normal(shape) / 3 for name, shape in shapes.items()}
    weights["w2"][1], weights["b2"][1] = weights["w2"][1] * 1e-9, 3
    body = (
        "a = Conv (x, w1) b = Relu (a) c = Conv <group = 6, pads = [1,1,1,1]> (b, w2, b2) d = Relu (c) y = Conv (d, w3)"
    )
    return model(f"(float[1,2,12,12] x) => (float[1,3,12,12] y) {{ {body} }}", **weights)


PER_CHANNEL = "ort-quantize: {mode: static, per_channel: true}"


@pytest.mark.parametrize("on", [PER_CHANNEL, "ort-quantize", "ort-quantize: {mode: static, calibrate_method: Entropy}"])
def test_healthy_quantization_is_right_within_its_steps(session, on):
    audit = session.audit(with_a_dead_channel(), on=on)
    assert audit.verdict == "right" and 0.001 < audit.scope.largest_error < 0.2
    assert session.audit(with_a_dead_channel(), on=on, atol=1e-4, budget=0).verdict == "wrong"


def test_triage_of_a_quantizer_holds_on_to_the_large_error(tmp_path):
    with Session("onnxruntime==1.19.2") as faulty:
        written = faulty.triage(with_a_dead_channel(), on=PER_CHANNEL, output=tmp_path, bisect=False)
    case = golden.ready(load_file(tmp_path / "model.yaml"))
    [(name, wrong)] = case.bugs[0].symptoms[0].got.outputs.items()
    assert written.nodes_after == 1 and np.abs(np.ravel(wrong) - case.calls[0].expect[name].ravel()).max() > 1


def test_a_torch_model_that_only_rounds_otherwise_is_not_wrong(session):
    torch = pytest.importorskip("torch")
    torch.manual_seed(0)
    net, inputs = torch.nn.Linear(4096, 64).eval(), {"input": torch.randn(4, 4096)}
    on = "[{torch-onnx: {dynamo: false}}, tract]"
    assert session.audit(net, inputs, on=on, atol=0, rtol=0).verdict == "rounding"


VIEW_OF_A_BUFFER = """
import torch
class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("memory", torch.zeros(4))
        self.register_buffer("recent", self.memory[:2], persistent=False)
    def forward(self, x):
        self.memory.add_(0.02)
        return x + self.recent
"""
BY_ITS_DTYPE = """
import torch
def forward(x):
    return x + (x.dtype == torch.float32 and not torch.compiler.is_compiling())
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "verdict"), [(VIEW_OF_A_BUFFER, "wrong"), (BY_ITS_DTYPE, "unjudged")], ids=["a view", "a dtype"]
)
def test_a_model_that_means_something_else_in_float64_excuses_nothing(session, tmp_path, text, verdict):
    (tmp_path / "net.py").write_text(text)
    assert session.audit(tmp_path / "net.py", {"x": np.float32([1, 2])}, on="torch-export", budget=0).verdict == verdict


def test_record_gives_the_outputs_for_the_cases_own_inputs(session, tmp_path):
    """They are all 0, and other inputs would give more."""
    graph = "(float[4] x) => (float[4] y) <float k = {100}> { s = Sub (x, k) y = Relu (s) }"
    (path := tmp_path / "a.yaml").write_text(onnx_case(graph, inputs="{x: {fill: normal}}", expect=None))
    session.record(path)
    assert not golden.ready(load_file(path)).calls[0].expect["y"].any()


def test_an_order_that_the_model_leaves_open_is_no_fault(session):
    """As in a mixture of experts, whose router takes its best few in any order."""
    head = "(float[4,64] x) => (float[4,{}] y) <int64[1] k = {{20}}, int64[1] last = {{1}}>"
    top = "v, i = TopK <sorted = 0> (x, k)"
    summed = model(f"{head.format(1)} {{ {top} n = Neg (v) y = ReduceSum (n, last) }}")
    assert session.audit(summed, on="onnxruntime").verdict == "right"
    audit = session.audit(model(f"{head.format(20)} {{ {top} y = Neg (v) }}"), on="onnxruntime")
    assert audit.verdict == "unjudged" and "sorted=0" in audit.reason


def test_an_inner_value_near_the_largest_float16_is_no_fault(session):
    proto = model(
        "(float16[64,64] x) => (float16[64,1] y) { s = Mul (x, x) p = Mul (s, s) y = ReduceMin <axes = [1]> (p) }"
    )
    inputs = {"x": np.random.RandomState(0).uniform(1, 20, (64, 64)).astype(np.float16)}
    assert {each.verdict for each in session.audit(proto, inputs, on=["onnxruntime", "openvino"]).audits} <= {
        "right",
        "rounding",
    }


NOISE = np.random.RandomState(0).standard_normal((1, 64, 40)).astype(np.float32)
ONE_FLAT_CHANNEL = np.concatenate([1 + 1e-6 * NOISE[:, :1], NOISE[:, 1:]], axis=1)
NORMALIZED = "y = InstanceNormalization <epsilon = 1e-12> (a, one, zero)"
HIDDEN_BY_ROUNDING = {
    "a mask of large numbers": (
        with_the_pad_bug("y = Add (a, m)", "(float[1,1,8] x) => (float[1,1,9] y)", m=[0] * 4 + [-1e9] * 5),
        NOISE[:, :1, :8],
    ),
    "a sequence beside a choice": (
        with_the_pad_bug(
            "y = SequenceConstruct (a) z = ArgMax (x)", "(float[1,1,8] x) => (seq(float) y, int64[1,1,8] z)"
        ),
        NOISE[:, :1, :8],
    ),
    "one channel that rounds badly": (
        with_the_pad_bug(NORMALIZED, "(float[1,64,40] x) => (float[1,64,41] y)", one=[1] * 64, zero=[0] * 64),
        ONE_FLAT_CHANNEL,
    ),
}


@pytest.mark.parametrize("name", HIDDEN_BY_ROUNDING)
def test_a_fault_is_not_taken_for_rounding(old, name):
    proto, x = HIDDEN_BY_ROUNDING[name]
    assert old.audit(proto, {"x": x}, on="onnxruntime", budget=0).verdict == "wrong"


def test_an_integer_that_float64_cannot_hold_is_no_rounding():
    proto = model("(int64[2] x) => (int64[1] y) { y = ReduceSum (x) }")
    with Session("onnxruntime==1.32.0") as faulty:
        assert faulty.audit(proto, {"x": np.int64([2**60, 77])}, on="onnxruntime", install=False).verdict == "wrong"


@pytest.mark.parametrize(
    "tail",
    [
        "(float[8,64] y) { m = MatMul (x, w) y = Exp (m) }",
        "(seq(float) y) { m = MatMul (x, w) y = SequenceConstruct (m) }",
    ],
)
def test_rounding_is_told_in_a_sequence_and_where_large_inputs_overflow(session, tail):
    proto = model(f"(float[8,512] x) => {tail}", w=np.random.RandomState(0).randn(512, 64) / 10)
    assert session.audit(proto, on="onnxruntime", atol=0, rtol=0).verdict == "rounding"


def test_a_large_channel_does_not_excuse_a_quantizers_fault_in_a_small_one():
    proto = with_a_dead_channel()
    [last] = [each for each in proto.graph.initializer if each.name == "w3"]
    weights = onnx.numpy_helper.to_array(last).copy()
    weights[0] *= 200
    weights[0, 1] = 0
    last.CopyFrom(onnx.numpy_helper.from_array(weights, "w3"))
    proto.graph.node[-1].name = "last"
    with Session("onnxruntime==1.19.2") as faulty:
        audit = faulty.audit(proto, on=PER_CHANNEL.replace("}", ", nodes_to_exclude: [last]}"), budget=0)
    assert audit.verdict == "wrong"


def test_a_nan_output_beside_a_good_one_shows_nothing(session):
    proto = model("(float[2] x) => (float[2] y, float[2] z) { y = Neg (x) z = Log (x) }")
    assert session.audit(proto, {"x": np.float32([-1, -2])}, on="onnxruntime").verdict == "unjudged"


def test_a_fault_that_only_one_oracle_lacks_is_not_cleared(unmended):
    """An old release and the reference both overflow here."""
    case = golden.ready(load_file(corpus_case("reducemean-int32-overflow")))
    with Session("onnxruntime==1.26.0") as faulty:
        audit = faulty.audit(proto_of(case.model), case.calls[0].inputs, on="onnxruntime", install=False)
    assert audit.verdict == "wrong"


def test_integers_that_hold_data_are_tried_large_too(session):
    proto = model("(int32[2,50] x) => (int32[2,1] y) { y = ReduceMean <axes = [1]> (x) }")
    with Session("onnxruntime==1.26.0") as faulty:
        assert faulty.audit(proto, on="onnxruntime", install=False).verdict == "wrong"
    assert session.audit(proto, on="onnxruntime").verdict == "right"


def test_silence_is_tried_too(session):
    """onnxscript 0.7.2 takes the floor for a zero."""
    proto = model("(float[2,50] x) => (float[2,50] y) { p = Mul (x, x) q = Add (p, floor) y = Log (q) }", floor=1e-10)
    with Session("onnxscript==0.7.2") as faulty:
        assert faulty.audit(proto, on="onnxscript", budget=0).verdict == "wrong"


def test_the_tail_of_a_sigmoid_is_only_as_exact_as_its_one(old, session):
    """As in the gate of a squeeze-and-excitation block. onnxruntime's is off by up to 2e-7, however small it is."""
    inputs = {"x": np.linspace(-11, -7, 64, dtype=np.float32).reshape(1, 1, 64)}
    gate = "s = Sigmoid (x) y = Mul (s, {})"
    healthy = model(f"(float[1,1,64] x) => (float[1,1,64] y) {{ {gate.format('k')} }}", k=1e4)
    assert session.audit(healthy, inputs, on="onnxruntime").verdict == "rounding"
    faulty = with_the_pad_bug(f"m = Mul (a, k) {gate.format('m')}", "(float[1,1,64] x) => (float[1,1,64] y)", 3, k=1e3)
    assert old.audit(faulty, inputs, on="onnxruntime", budget=0).verdict == "wrong"


def test_a_position_is_never_drawn_larger_than_a_text_is_long(session):
    """OpenCV's sine of 1e10 is infinite."""
    body = "c = Cast <to = 1> (t) a = Mul (c, rates) y = Sin (a)"
    proto = model(f"(int64[16,1] t) => (float[16,2] y) {{ {body} }}", rates=[1, 0.01])
    audit = session.audit(proto, on="opencv", budget=0)
    assert (audit.verdict, audit.scope.calls) == ("right", 5)


def test_dynamic_sizes_are_tried_in_other_ranges_too(old, session):
    tail = "b = Sub (a, s) r = Relu (b) t = ReduceSum (x) y = Add (r, t)"
    proto = with_the_pad_bug(tail, "(float[n,1,2] x) => (float[n,1,3] y)", s=20)
    wrong = old.audit(proto, on="onnxruntime", dim={"n": (2, 3, 4)}, budget=0)
    assert wrong.verdict == "wrong" and "that call has x[3, 1, 2]" in str(wrong)
    assert session.audit(proto, on="onnxruntime", dim={"n": (2, 3, 4)}).scope.sizes == {"n": [2, 3, 4]}


def test_a_model_that_keeps_state_is_right_on_generated_calls(session, tmp_path):
    pytest.importorskip("torch")
    lines = ["import torch", "total = torch.zeros(4)", "def forward(x):", "    return total.add_(x) + 1"]
    (path := tmp_path / "summing.py").write_text("\n".join(lines))
    audit = session.audit(path, ["x=float32[4]"], on="torch-eager", oracle="torch-eager")
    assert audit.verdict == "right" and audit.scope.calls > 4


@pytest.mark.parametrize("beside", ["", "b = Cast <to = 3> (d) w = DequantizeLinear (b, k) unused = MatMul (w, w)"])
def test_a_fault_is_not_cleared_for_being_smaller_than_the_rounding_of_bfloat16(session, beside):
    """OpenVINO divides integers as floats. On a processor with bfloat16, its tolerance is far above that error."""
    body = f"q = Div (x, d) c = Cast <to = 1> (q) y = Mul (c, k) {beside}"
    proto = model(f"(int32[2] x, int32[2] d) => (float[2] y) {{ {body} }}", k=1.1)
    inputs = {"x": np.int32([299_999_999, 199_999_999]), "d": np.int32([1_000_000, 1_000_000])}
    assert session.audit(proto, inputs, on="openvino", budget=0).verdict == "wrong"


@pytest.mark.parametrize(
    ("config", "verdicts"), [("{}", "right rounding"), ("{EXECUTION_MODE_HINT: ACCURACY}", "right")]
)
def test_openvino_may_round_what_it_multiplies_by_compressed_weights(session, config, verdicts):
    """It does so only on processors that have the instructions."""
    random = np.random.default_rng(0)
    graph = "(float[n,128] x) => (float[n,64] y) { f = DequantizeLinear <axis = 1> (w, s, z) y = MatMul (x, f) }"
    proto = model(graph, s=random.uniform(0.001, 0.002, 64))
    weights = {"w": random.integers(0, 256, (128, 64), np.uint8), "z": np.full(64, 128, np.uint8)}
    proto.graph.initializer.extend(onnx.numpy_helper.from_array(value, name) for name, value in weights.items())
    assert session.audit(proto, on=f"openvino: {{precision: f32, config: {config}}}").verdict in verdicts.split()


@pytest.mark.parametrize(
    "source",
    [
        pytest.param("total = torch.zeros(())\ndef own(x): return x + 100 + total.add_(1)", id="a global that grows"),
        pytest.param("def own(x): return x + 100 + torch.empty(4).uniform_()", id="random numbers"),
    ],
)
def test_what_differs_between_two_eager_runs_is_no_rounding(session, tmp_path, source):
    faulty = "def forward(x): return own(x) + 0.5 * torch.compiler.is_compiling()"
    (path := tmp_path / "net.py").write_text(f"import torch\n{source}\n{faulty}\n")
    assert session.audit(path, {"x": np.float32([1, 2, 3, 4])}, on="inductor: {backend: eager}").verdict == "wrong"


def test_generated_indices_are_negative_too(session):
    proto = model("(float[2,5] x, int64[2,1] at) => (float[2] y) { y = GatherND <batch_dims = 1> (x, at) }")
    with Session("openvino==2025.2.0") as before:
        assert before.audit(proto, on="openvino", budget=0).verdict == "wrong"
    assert session.audit(proto, on="onnxruntime").verdict == "right"


def test_first_axes_that_share_no_name_get_different_sizes(session):
    free = model("(float[a,2] x, float[b,2] z) => (float[?,2] y) { y = Concat <axis = 0> (x, z) }")
    sizes = session.audit(free, on="onnxruntime").scope.sizes
    assert sizes["a"] != sizes["b"]
    tied = model("(float[?,2] x, float[?,2] z) => (float[?,2] y) { y = Add (x, z) }")
    assert session.audit(tied, on="onnxruntime").verdict == "right"


def test_a_bug_that_a_part_meets_only_once_it_is_cut_out_is_not_named():
    """The model divides a symbolic size. Cut out, the Div divides a tensor, which has a later fix."""
    body = "s = Shape (x) d = Mul (s, two) q = Sub (one, d) r = Div (q, two) c = Cast <to = 1> (r) y = Add (x, c)"
    proto = model(f"(float[n] x) => (float[n] y) <int64 one = {{1}}, int64 two = {{2}}> {{ {body} }}")
    with Session("tract==0.22.4") as before:
        audit = before.audit(proto, {"x": np.ones(5, "f")}, on="tract")
    assert audit.verdict == "wrong" and "optimizer/tract/int-div-pow2-negative" not in [hit.case for hit in audit.hits]


@pytest.mark.slow
def test_a_node_that_only_makes_a_size_symbolic_does_not_hide_the_bug_s_name(session):
    model = onnx.parser.parse_model("""<ir_version: 8, opset_import: ["" : 17]>
        g (float[1,2,n] x) => (float[1,1,?] y) <int64[3] flat = {0, 1, -1}, float[1] w = {1}, float[1] b = {0}> {
            r = Reshape (x, flat) y = InstanceNormalization (r, w, b) }""")
    found = session.audit(model, {"x": np.float32([[[1, 2, 4], [8, 3, 5]]])}, on="iree")
    assert [hit.case for hit in found.hits] == ["runtime/iree/instancenorm-symbolic-size-nan"]


def test_a_quantizer_may_take_the_other_step_next_to_a_tie(session):
    graph = "(float[4] x) => (int8[4] y) <float s = {0.049381595}, int8 z = {0}> { y = QuantizeLinear (x, s, z) }"
    x = np.float32([-0.17283612, 1, 2, 3])  # 3.50001 steps
    assert session.audit(model(graph), {"x": x}, on="openvino: {precision: f32}").verdict in ("right", "rounding")


@pytest.mark.parametrize(
    ("graph", "on", "name"),
    [
        (
            """(int64[2] x, float[2,1] n) => (float[2,4] y) <int64 depth = {3}, float[2] values = {0, 1}> {
            h = OneHot (x, depth, values)  y = Concat <axis = 1> (n, h) }""",
            "tvm",
            "runtime/tvm/onehot-gives-float64",
        ),
        (
            """(float[2,n] x) => (float[2,n] y) <int64 one = {1}> {
            s = Shape (x)  n = Gather (s, one)  e = Equal (n, one)  c = Cast <to = 1> (e)  y = Add (x, c) }""",
            "tract",
            "optimizer/tract/symbolic-dim-equal-folds-to-false",
        ),
    ],
    ids=["a later node raises on its answer", "one size is picked from a shape"],
)
def test_a_bug_is_named_among_the_nodes_that_models_put_around_it(session, graph, on, name):
    assert [hit.case for hit in session.audit(model(graph), on=on, install=False).hits] == [name]


def test_a_failure_that_needs_an_earlier_call_does_not_hide_the_bug_of_one_call():
    graph = """(float[4,3,1] x, int32[3] lengths) => (float[1,3,1] y) {
        all, y = GRU <hidden_size = 1, linear_before_reset = 1> (x, w, r, b, lengths) }"""
    weights = {"w": [[[0.5], [-0.5], [1]]], "r": [[[1], [0.5], [-1]]], "b": [[0, 0, 0, 0, 0, 1]]}
    with Session(["opencv-python-headless==5.0.0.93"]) as old:
        audit = old.audit(model(graph, **weights), on="opencv")
    assert [hit.case for hit in audit.hits] == ["runtime/opencv/gru-runs-past-sequence-lens"] and audit.unfinished


@pytest.mark.parametrize(("size", "least"), [("boxes", 0), ("batch", 1), ("s77", 1)])
def test_a_number_of_things_is_tried_at_zero(session, size, least):
    audit = session.audit(model(f"(float[{size},2] x) => (float[{size},2] y) {{ y = Neg (x) }}"), on="onnxruntime")
    assert (audit.verdict, audit.scope.sizes[size][0]) == ("right", least)


def test_openvino_may_leave_a_convolution_unrounded_before_a_sum(session):
    graph = """(float[1,4,8,8] x) => (float[1,4,8,8] y) <float s = {0.05}, float fine = {0.01}, int8 z = {0}> {
        q = QuantizeLinear (x, s, z)  d = DequantizeLinear (q, s, z)  w = DequantizeLinear (k, fine, z)
        c = Conv <kernel_shape = [1, 1]> (d, w)  cq = QuantizeLinear (c, s, z)  cd = DequantizeLinear (cq, s, z)
        sum = Add (x, cd)  sq = QuantizeLinear (sum, fine, z)  y = DequantizeLinear (sq, fine, z) }"""
    proto, random = model(graph), np.random.RandomState(0)
    proto.graph.initializer.append(onnx.numpy_helper.from_array(random.randint(-60, 60, (4, 4, 1, 1), np.int8), "k"))
    x = random.normal(0, 0.3, (1, 4, 8, 8)).astype(np.float32)
    assert session.audit(proto, {"x": x}, on="openvino: {precision: f32}").verdict == "rounding"


def test_the_tail_of_a_sigmoid_that_is_the_output_is_no_fault(session):
    sigmoid = model("(float[1] x) => (float[1] y) { y = Sigmoid (x) }")
    for x in (-11.625, -13.0):
        assert session.audit(sigmoid, {"x": np.float32([x])}, on="onnxruntime").verdict in ("right", "rounding")


def test_a_model_with_bfloat16_inputs_is_run_in_float64_too(session, tmp_path):
    body = "(x.float() * y - y * y).to(x.dtype) if torch.compiler.is_compiling() else x * y - y * y"
    (tmp_path / "net.py").write_text(f"import torch\ndef forward(x, y):\n    return {body}\n")
    audit = session.audit(tmp_path / "net.py", ["x=bfloat16[999]", "y=bfloat16[999]"], on="inductor: {backend: eager}")
    assert audit.verdict == "rounding"


def test_a_bug_that_needs_the_value_info_of_a_weight_is_named():
    proto = model("(float[1,2] x) => (float[1,3] y) { g = Gemm <transB = 1> (x, w)  y = Tanh (g) }", w=np.ones((3, 2)))
    proto.graph.value_info.append(onnx.helper.make_tensor_value_info("w", onnx.TensorProto.FLOAT, [3, 2]))
    with Session("onnxruntime==1.20.1") as old:
        audit = old.audit(proto, on="ort-quantize: {mode: dynamic}", install=False)
    assert [hit.case for hit in audit.hits] == ["converter/ort-quantize/gemm-transposed-weight-info"]


def test_a_mask_is_tried_padded_on_the_left(old):
    first_only = "k = Sub (s, attention_mask) f = Mul (a, k) g = Mul (f, first) t = ReduceSum (x) y = Add (g, t)"
    assert (
        old.audit(
            with_the_pad_bug(first_only, MASKED.replace("[1,1,3] attention", "[1,3] attention"), s=1, first=[1, 0, 0]),
            on="onnxruntime",
            budget=0,
        ).verdict
        == "wrong"
    )


def test_the_nodes_are_found_in_a_float16_model_with_float32_edges(session):
    layers = "".join(f"m{n} = Mul (t{n}, k) t{n + 1} = Sin (m{n}) " for n in range(4))
    proto = model(f"""(float[64,1] x) => (float[64,1] y) <float16[1,1] k = {{16000}}, float16[1] b = {{13653}}> {{
        t0 = Cast <to = 10> (x) {layers} g = Gemm (t4, k, b) y = Cast <to = 1> (g) }}""")
    audit = session.audit(proto, on="tract", install=False)
    assert [each["nodes"] for each in audit.unexplained] + [each.nodes for each in audit.hits] == [["g"]]


def test_an_old_reference_evaluator_is_not_blamed_for_a_package_that_its_inputs_need():
    with Session("onnx==1.18.0") as before:
        audit = before.audit(model("(bfloat16[2] x) => (bfloat16[2] y) { y = Identity (x) }"), on="onnx-reference")
    assert "ml_dtypes" not in audit.text


@pytest.mark.parametrize("last", [2, np.inf])
def test_an_infinity_before_a_quantizer_excuses_no_other_element(last):
    graph = "(float[4] x) => (int8[4] y) <float s = {1}, int8 z = {0}> { y = QuantizeLinear (x, s, z) }"
    with Session("tract==0.23.7") as before:
        assert (
            before.audit(model(graph), {"x": np.float32([0.5, 2.5, -0.5, last])}, on="tract", budget=0).verdict
            == "wrong"
        )


def test_the_rounding_that_openvino_leaves_out_excuses_no_fault_before_it(session):
    graph = """(float[1,1,4,4] a, float[1,1,4,4] b, float[1,2,4,4] skip) => (float[1,2,4,4] y)
        <float quarter = {0.25}, float one = {1}, float s = {0.55}, int8 z = {0}, int8[2,2,1,1] k = {1, 0, 0, 1}> {
        both = Concat <axis = 1> (a, b)  q = QuantizeLinear (both, quarter, z)  d = DequantizeLinear (q, quarter, z)
        w = DequantizeLinear (k, one, z)  c = Conv (d, w)
        cq = QuantizeLinear (c, s, z)  cd = DequantizeLinear (cq, s, z)
        sum = Add (cd, skip)  sq = QuantizeLinear (sum, s, z)  y = DequantizeLinear (sq, s, z) }"""
    assert session.audit(model(graph), on="openvino: {precision: f32}", budget=0).verdict == "wrong"


def test_a_target_that_raises_where_there_are_no_things_is_wrong():
    graph = """(float[boxes,2] x) => (float[boxes,2] y) <float s = {0.1}, uint8 z = {0}, float fine = {0.00390625}> {
        q = QuantizeLinear (x, s, z)  d = DequantizeLinear (q, s, z)  t = Softmax (d)
        u = QuantizeLinear (t, fine, z)  y = DequantizeLinear (u, fine, z) }"""
    with Session("onnxruntime==1.20.1") as before:
        assert before.audit(model(graph), on="onnxruntime", budget=0).verdict == "wrong"


@pytest.mark.nightly
def test_a_runtime_s_bug_is_named_behind_an_exporter(tmp_path):
    pytest.importorskip("torch")
    body = "F.avg_pool1d(F.pad(x.relu(), (1, 1)), 2, 1, count_include_pad=False)"
    (tmp_path / "net.py").write_text(f"import torch.nn.functional as F\ndef forward(x):\n    return {body}\n")
    with Session("onnxruntime==1.20.1") as old:
        audit = old.audit(tmp_path / "net.py", {"x": np.float32([[[1, 2]]])}, on="torch-onnx+onnxruntime")
    [hit] = audit.hits
    assert (hit.case, audit.explained) == ("optimizer/onnxruntime/pad-avgpool-fusion", True)
    assert hit.workaround["on"] == "[torch-onnx, {onnxruntime: {disable: [Pad_Fusion]}}]"
    assert [each["right"] for each in audit.remedies] == [True, True]


@pytest.mark.nightly
def test_a_runtime_s_bug_does_not_explain_an_export_that_is_wrong_too(session, tmp_path):
    pytest.importorskip("torch")
    body = "x.sum(1), x + torch.onnx.is_in_onnx_export()"  # onnxruntime sums them as doubles
    (tmp_path / "net.py").write_text(f"import torch\ndef forward(x):\n    return {body}\n")
    audit = session.audit(tmp_path / "net.py", {"x": np.int64([[2**60, 1]])}, on="torch-onnx+onnxruntime")
    assert (audit.verdict, audit.explained) == ("wrong", False)


@pytest.mark.slow
@pytest.mark.nightly
def test_a_torch_model_s_wrong_operator_is_located_and_named(session, tmp_path):
    def audit(pooling, x=1):
        body = f"y = (x + 1).tanh()\n    y = {pooling}\n    return y.sin() * 2"
        (tmp_path / "net.py").write_text(f"import torch.nn.functional as F\ndef forward(x):\n    {body}\n")
        return session.audit(tmp_path / "net.py", {"x": np.full((1, 2, 4, 4), x, "f")}, on="torch-onnx")

    [hit] = audit("F.avg_pool2d(y, 2, divisor_override=7)").hits
    assert hit.title == "avg_pool2d ignores divisor_override" and hit.nodes == ["avg_pool2d (net.py:4)"]
    other = audit("y.atan2(y.nan_to_num() + 2).nan_to_num(5)", [np.nan, 1, 1, 1])  # the corpus's atan2 bug is at zero
    assert (other.verdict, other.hits) == ("wrong", []) and "atan2" in str(other.unexplained[0]["nodes"])


@pytest.mark.nightly
@pytest.mark.parametrize(
    ("result", "on", "case"),
    [
        ("x.long().mean(1, keepdim=True, dtype=x.dtype)", "torch-onnx", "mean-casts-after-reducing"),
        ("x.long().clamp(min=2.5)", "torch-onnx: {dynamo: false, opset_version: 17}", "legacy-clamp-integers-by-float"),
        ("torch.div(x - 9, x / 0, rounding_mode='floor')", "inductor", "floor-divide-by-infinity"),
    ],
    ids=["a needless switch and no zero", "another symptom", "another name"],
)
def test_a_torch_bug_is_named_where_the_model_is_not_quite_like_its_case(session, tmp_path, result, on, case):
    (tmp_path / "net.py").write_text(f"import torch\ndef forward(x):\n    return ({result} + x).sin()\n")
    [hit] = session.audit(tmp_path / "net.py", {"x": np.float32([[1, 2, 4, 6]])}, on=on).hits
    assert hit.case.endswith(case)


@pytest.mark.slow
def test_an_output_that_a_graph_lists_twice_does_not_shift_the_others(session, tmp_path):
    graph = "g (float[2] x) => (float[2] y, float[2] y, float[2] z) { y = Neg (x) z = Exp (y) }"
    (tmp_path / "m.onnxtxt").write_text(f'<ir_version: 8, opset_import: ["" : 17]>\n{graph}')
    (tmp_path / "net.py").write_text("def forward(x):\n    y = -x\n    return y, y, y.exp()\n")
    inputs = {"x": np.float32([1, 2])}
    audits = session.audit(
        [tmp_path / "m.onnxtxt"], inputs, on=["openvino", "tract", "opencv", "onnxscript", "ort-float16"]
    ).audits
    exported = session.audit(tmp_path / "net.py", inputs, on="torch-onnx: {dynamo: false}")
    assert [each.verdict for each in [*audits, exported]] == ["right"] * 6


def test_each_copy_of_a_repeated_output_counts():
    one, other = np.float32([1, np.nan]), np.float32([2, np.nan])
    assert list(by_place(["y", "y", "z"], [one, one.copy(), other])) == ["y", "z"]
    assert list(by_place(["y", "y", "z"], [other, one, other])) == ["y", "1", "z"]
    assert list(by_place(["y", "z", "y"], [one, other])) == ["z"]
