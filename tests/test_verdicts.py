"""An audit never clears what it did not test, and never blames without evidence."""

import numpy as np
import onnx.parser
import pytest
from support import corpus_case

from harness import Session
from harness.case import golden
from harness.format.load import load_file
from harness.models.onnx.protos import proto_of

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
