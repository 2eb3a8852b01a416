"""Quantizers, the float16 converter, shape inference and the inliner, as transforms."""

import pytest
from support import corpus_case, onnx_case

from harness.execute.trials import run_trial
from harness.format.targets import parse_target
from harness.models.kinds import first_kind
from harness.releases.control import control_case

MATMUL = {
    "graph": "(float[1,2] x) => (float[1,2] y) <float[2,2] w = {1, 0.3, 0.7, 2}> { y = MatMul (x, w) }",
    "inputs": "{x: [0.9, 0.1]}",
    "expect": "{y: [0.97, 0.47]}",
}
LOOSE = "tolerance: {atol: 0.05}"
# Inference takes a Reshape's output for what the graph declares, so a wrong declaration stands in for a wrong rule.
RESHAPE = "(float[n] x, int64[2] s) => (float[?,?] y) <float[SHAPE] t> { t = Reshape (x, s) u = Neg (t) y = Abs (u) }"
CALL = {"inputs": "{x: [1, 2], s: [1, 2]}", "expect": "{y: [[1, 2]]}"}


@pytest.mark.parametrize(
    ("target", "outcome"),
    [
        ("ort-quantize", "passed"),
        ("ort-quantize: {tolerance: {rtol: 1e-4, atol: 1e-5}}", "failed"),
        (f"ort-quantize: {{{LOOSE}}}", "passed"),
        ("ort-quantize: {tolerance: {atol: 1e-4}}", "failed"),
        (f"ort-quantize: {{mode: static, has_ops: QuantizeLinear, {LOOSE}}}", "passed"),
        (f"ort-quantize: {{mode: static, quant_format: QOperator, has_ops: QLinearMatMul, {LOOSE}}}", "passed"),
        (f"[onnxslim, ort-quantize: {{{LOOSE}}}, onnxruntime]", "passed"),
        (f"[ort-quantize, tract: {{{LOOSE}}}]", "passed"),
        ("ort-quantize: {weight_type: Int8}", "error"),
        ("ort-quantize: {op_types_to_quantize: [Matmul]}", "error"),
        ("ort-quantize: {extra_options: {WeightSymetric: true}}", "error"),
        ("ort-quantize: {mode: static, per_chanel: true}", "error"),
        ("ort-float16", "passed"),
        ("ort-float16: {keep_io_types: true}", "passed"),
        ("ort-float16: {tolerance: {rtol: 1e-6, atol: 0}}", "failed"),
        ("[ort-float16, onnx-infer, onnx-reference]", "passed"),
    ],
)
@pytest.mark.slow
def test_a_lossy_transform_has_a_tolerance_of_its_own(run, target, outcome):
    assert run(onnx_case(**MATMUL, backends=f"[{target}]")).outcome == outcome


def test_a_step_s_tolerance_is_for_its_own_target(project):
    project.write("a", onnx_case(expect="{y: [-1, -2.01]}", backends=f"[onnxruntime: {{{LOOSE}}}, tract]"))
    assert [result["outcome"] for result in project.repro("run").json["results"]] == ["passed", "failed"]


@pytest.mark.parametrize(
    ("step", "graph", "words"),
    [
        ("ort-quantize", "(float[2] x) => (float[2] y) { y = Neg (x) }", "quantized nothing"),
        ("ort-quantize: {mode: static}", "(float[2] x) => (float[2] y) { y = Neg (x) }", "quantized nothing"),
        ("ort-float16", "(int64[2] x) => (int64[2] y) { y = Neg (x) }", "nothing into float16"),
        ("ort-float16: {op_block_list: [Neg]}", "(float[2] x) => (float[2] y) { y = Neg (x) }", "nothing into float16"),
        ("onnx-inline", "(float[2] x) => (float[2] y) { y = Neg (x) }", "nothing to inline"),
    ],
)
@pytest.mark.slow
def test_a_transform_that_did_nothing_is_no_pass(run, step, graph, words):
    result = run(onnx_case(graph, backends=f"[{step}]"))
    assert result.outcome == "failed" and words in result.failure["message"]


def test_the_inliner_may_not_leave_a_call(run):
    text = corpus_case("call-inside-a-branch").read_text()
    assert run(text).outcome == "passed"
    older = text.replace('"local", opset_import: ["" : 17]', '"local", opset_import: ["" : 14]')
    assert "left the call to Twice" in run(older).failure["message"]


@pytest.mark.parametrize(("declared", "wrong"), [("1,2", None), ("?,n", None), ("2,1", "t"), ("n,?", "u")])
def test_an_inferred_shape_that_the_run_contradicts_fails(run, declared, wrong):
    result = run(onnx_case(RESHAPE.replace("SHAPE", declared), **CALL, backends="onnx-infer"))
    assert result.outcome == ("failed" if wrong else "passed")
    assert not wrong or f"{wrong!r} is inferred with shape" in result.failure["message"]


def test_inference_that_gives_up_is_no_pass(run):
    graph = "(float[2] x) => (float[2] y) { t = com.microsoft.Gelu (x) y = com.microsoft.Gelu (t) }"
    text = onnx_case(graph, backends="onnx-infer").replace('"" : 13', '"" : 13, "com.microsoft" : 1')
    assert "nothing was inferred" in run(text).failure["message"]
    unknown = onnx_case(RESHAPE.replace("SHAPE", "?,?"), **CALL, backends="[onnx-infer: {has_shapes: u}]")
    assert "no whole shape is inferred for u" in run(unknown).failure["message"]


@pytest.mark.slow
def test_a_wrong_inference_is_tightened_reduced_and_exported(project):
    graph = "(float[1,1,4] x) => (float[1,1,?] y) { a = Neg (x) p = POOL (a) y = Abs (p) }"
    graph = graph.replace("POOL", "MaxPool <kernel_shape = [1], strides = [2], ceil_mode = 1>")
    keys = {"inputs": "{x: [1, 2, 3, 4]}", "expect": "{y: [1, 3]}", "bugs": "[symptom: {kind: shape}]"}
    path = project.write("a", onnx_case(graph, **keys, backends="onnx-infer"))
    assert project.repro("tighten", env={"PIP_NO_INDEX": "1"}).code == 0 and "p: {dtype" in path.read_text()
    assert "shows the bug" in project.repro("export", path, "-o", "bug.py").out
    assert project.repro("reduce", path, "-o", "cases/b.yaml").json["nodes_after"] == 1
    assert project.repro("run").outcomes == {"a": "known", "b": "known"}


@pytest.mark.slow
@pytest.mark.parametrize("step", ["ort-quantize: {mode: static, weight_type: QInt8}", "ort-float16"])
def test_a_lossy_transform_s_failure_is_exported(project, step):
    path = project.write("a", onnx_case(**MATMUL | {"expect": "{y: [0.97, 9]}"}, backends=f"[[{step}, onnxruntime]]"))
    assert "shows the bug" in project.repro("export", path, "-o", "bug.py").out


@pytest.mark.slow
def test_the_template_for_each_passes_as_it_is(project):
    names = ["ort-quantize", "ort-float16", "onnx-infer", "onnx-inline"]
    for name in names:
        assert project.repro("new", "--on", name, "-o", f"cases/{name}.yaml").code == 0
    assert project.repro("run").outcomes == dict.fromkeys(names, "passed")


@pytest.mark.slow
@pytest.mark.parametrize("first", ["torch-onnx", "onnx-infer", "onnx-inline", "onnxslim"])
def test_a_chain_that_quantizes_has_a_control_that_passes(executor, first):
    target = parse_target(f"{first}+ort-quantize")
    case = control_case(first_kind(target.steps[0].backend), target)
    assert run_trial(executor, case, case.targets[0]).summary == "passed"
