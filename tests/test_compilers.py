"""OpenCV, TVM and IREE: what each would otherwise do in silence. test_backends.py has right and wrong answers."""

from dataclasses import replace

import onnx
import psutil
import pytest
from support import corpus_case, onnx_case, python_case

from harness import catalog
from harness.backends.tvm.refusals import is_untrue
from harness.case import golden
from harness.case.discover import locate
from harness.case.selection import Selection
from harness.case.types import Step, Target
from harness.environments.pins import Pins, recipe_for
from harness.execute.runner import run_target
from harness.execute.trials import run_trial
from harness.format.load import load_case

ALL = ["opencv", "tvm", "iree"]


@pytest.fixture
def on(executor, load):
    """As under `--on`, where a refusal is `unsupported`."""

    def run_on(backend, text):
        return run_target(executor, replace(load(text), targets=()), Target.of(Step(backend)), Selection())

    return run_on


@pytest.mark.parametrize("backend", ALL)
def test_a_missing_operator_is_unsupported(on, backend):
    graph = "(float[2] x) => (float[2] y) { s = Cast <to = 8> (x) t = StringNormalizer (s) y = Cast <to = 1> (t) }"
    assert on(backend, onnx_case(graph)).outcome == "unsupported"


@pytest.mark.parametrize(
    ("backend", "graph", "words"),
    [
        ("opencv", "(double[2] x) => (double[2] y) { y = Softmax (x) }", "CV_32F"),
        ("opencv", "(float[2] x) => (bfloat16[2] y) { y = Cast <to = 16> (x) }", "no bfloat16 output"),
        ("tvm", "(int64[2] x) => (int64[2] y) { y = PRelu (x, x) }", "float dtype"),
        ("iree", "(double[2] x) => (double[2] y) { y = Tanh (x) }", "tanh"),
    ],
)
def test_a_missing_dtype_is_unsupported(on, backend, graph, words):
    result = on(backend, onnx_case(graph, opset=16))
    assert result.outcome == "unsupported" and words in result.failure["message"]


@pytest.mark.parametrize(
    ("backend", "name", "kind", "words"),
    [
        ("opencv", "opencv/resize-needs-mode", "error", 'Required argument "mode"'),
        ("opencv", "tract/split-empty-sizes-name", "error", "Assertion failed"),
        ("tvm", "tract/slice-start-past-end", "error", "Check failed"),
        ("iree", "onnxslim/grouped-deconv-bn", "error", "tensor.collapse_shape"),
        ("iree", "tract/reshape-allowzero-ignored", "crash", "SIGFPE"),
    ],
)
def test_an_internal_error_is_no_refusal(on, backend, name, kind, words):
    result = on(backend, corpus_case(name).read_text().partition("backends:")[0] + f"backends: {backend}")
    if result.outcome == "passed":
        pytest.skip("this release has mended it")
    assert (result.outcome, result.failure["kind"]) == ("failed", kind) and words in result.failure["message"]


@pytest.mark.parametrize(
    ("name", "old", "new"), [("trilu-omitted-k", '"")', "x)"), ("slice-of-scalar-shape", "float x", "float[] x")]
)
def test_tvm_s_refusal_is_a_bug_if_the_model_lacks_what_it_names(name, old, new):
    case = load_case(locate(corpus_case(f"tvm/{name}")))
    said, texts = case.bugs[0].symptoms[0].message, (case.model.text, case.model.text.replace(old, new))
    assert [is_untrue(said, onnx.parser.parse_model(text)) for text in texts] == [True, False]


@pytest.mark.parametrize("backend", ALL)
def test_no_dtype_is_narrowed_and_no_rank_changed(run, backend):
    graph = "(double[1,1,2] x, uint8 u, int64[1] k) => (double[1,1,2] y, uint8 v, int64[1] m) {\n"
    graph += "y = Add (x, x) v = Add (u, u) m = Add (k, k) }"
    inputs = f"{{x: [1.0e+300, 0.1], u: 100, k: [{2**60 + 1}]}}"
    expect = f"{{y: [2.0e+300, 0.2], v: 200, m: [{2**61 + 2}]}}"
    keys = {"inputs": inputs, "expect": expect, "tolerance": "{rtol: 0, atol: 0}", "backends": backend}
    assert run(onnx_case(graph, opset=14, **keys)).outcome == "passed"


def test_opencv_does_not_fall_back_to_another_engine(run):
    assert run(onnx_case(backends="[opencv: {engine: new}]")).outcome == "passed"
    result = run(onnx_case(backends="[opencv: {engine: classic}]"))
    assert result.outcome == "error" and "has no classic engine" in result.note


@pytest.mark.slow
@pytest.mark.parametrize(("engine", "outcome"), [("new", "passed"), ("classic", "failed")])
def test_opencv_5_0_runs_the_engine_that_is_asked_for(project, engine, outcome):
    """Only the classic one has this bug."""
    text = corpus_case("opencv/maxpool-dilations-ignored").read_text().partition("backends:")[0]
    project.write("pool", f"{text}backends: [opencv: {{engine: {engine}}}]\n")
    assert project.repro("run", "--with", "opencv-python-headless==5.0.0.93").outcomes == {"pool": outcome}


def test_iree_s_flags_reach_the_compiler_and_a_wrong_one_is_an_error(run):
    graph = "(double[2] x) => (double[2] y) { y = Neg (x) }"
    demoted = "[iree: {flags: {iree-input-demote-f64-to-f32: true}}]"
    assert run(onnx_case(graph, backends=demoted)).outcome == "failed"
    for flags in ("{iree-opt-levle: O2}", "{iree-opt-level: O9}"):
        result = run(onnx_case(backends=f"[iree: {{flags: {flags}}}]", bugs="[symptom: {kind: error}]"))
        assert result.outcome == "error" and "does not take the flag" in result.note


@pytest.mark.slow
def test_a_compiler_that_hangs_ends_with_its_job(on):
    text = corpus_case("onnxruntime/pad-wrap-longer-than-axis").read_text().partition("backends:")[0]
    result = on("iree", text + "backends: iree\ntimeout: 2")
    assert (result.failure["kind"], result.failure["stage"]) == ("timeout", "build")
    assert "iree-compile" not in [child.name() for child in psutil.Process().children(recursive=True)]


@pytest.mark.parametrize("pinned", ["iree-base-compiler", "iree-base-runtime"])
def test_iree_s_compiler_and_runtime_are_pinned_together(pinned):
    recipe = recipe_for(catalog.backend("iree"), Pins((f"{pinned}==3.8.0",)))
    assert recipe.version("iree-base-compiler") == recipe.version("iree-base-runtime") == "3.8.0"


@pytest.mark.slow
def test_tvm_s_call_for_floats_is_a_bug_if_the_model_gives_them(executor, load):
    keys = {"inputs": "{x: {dtype: int64, data: [4]}}", "expect": "{0: {dtype: float32, data: [0]}}", "backends": "tvm"}
    for body, is_refusal in [("(x / 4).log()", False), ("(x - 3).log()", True)]:
        case = golden.ready(load(python_case(f"def forward(x):\n    return {body}", **keys)))
        assert bool(run_trial(executor, case, case.targets[0]).failure.refusal) == is_refusal


@pytest.mark.slow
def test_tvm_names_a_torch_model_s_outputs_and_refuses_state(run, on):
    source = "def forward(x, y):\n    return {'a': x - y, 'b': [x * 2]}"
    keys = {"inputs": "{y: [1.0], x: [3.0]}", "expect": "{a: [2.0], b.0: [6.0]}"}
    assert run(python_case(source, **keys, backends="tvm")).outcome == "passed"
    assert on("tvm", corpus_case("torch-export/buffer-plus-equals").read_text()).outcome == "unsupported"
