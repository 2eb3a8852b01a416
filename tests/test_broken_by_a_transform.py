"""A runtime's refusal of what a transform made: whose fault it is."""

import pytest
from support import onnx_case

pytestmark = pytest.mark.slow

WITH_A_FUNCTION = """(float[2] x) => (float[2] y) { y = mine.Square (x) }
<domain: "mine", opset_import: ["" : 15]>
Square (v) => (w) { w = Mul (v, v) }"""


def outcomes(done):
    return {result["target"]: result["outcome"] for result in done.json["results"]}


def test_a_transform_that_drops_a_function_fails(project):
    text = onnx_case(WITH_A_FUNCTION, 15, expect="{y: [1, 4]}")
    project.write("a", text.replace('"" : 15', '"" : 15, "mine" : 1', 1))
    targets = ["onnxruntime", "onnxoptimizer", "onnxoptimizer+onnxruntime", "onnxoptimizer+onnxslim+onnxruntime"]
    done = project.repro("run", *(f"--on={each}" for each in targets), "--with", "onnxoptimizer==0.3.13")
    assert outcomes(done) == dict.fromkeys(targets, "failed") | {"onnxruntime": "passed"}
    assert {result["failure"]["step"] for result in done.json["results"] if result["failure"]} == {"onnxoptimizer"}


def test_a_runtime_that_lacks_an_operator_of_a_sound_model_is_unsupported(project):
    graph = "(int16[2] x) => (int16[2] y) { y = Relu (x) }"
    project.write("a", onnx_case(graph, 14, expect="{y: [1, 2]}"))
    assert outcomes(project.repro("run", "--on", "onnxslim+onnxruntime")) == {"onnxslim+onnxruntime": "unsupported"}


def test_an_export_that_declares_another_shape_than_it_gives_fails(project):
    pool = "torch.nn.functional.avg_pool2d(x, 3, 3, 1, ceil_mode=True)"
    inputs = "{x: {dtype: float32, shape: [1, 1, 2, 2], data: [1, 2, 3, 4]}}"
    model = f"model:\n  torch: |\n    import torch\n    def forward(x): return {{'y': {pool}}}"
    expect = "{y: {dtype: float32, shape: [1, 1, 1, 1], data: [1.111111]}}"
    project.write("a", f"title: t\n{model}\ninputs: {inputs}\nexpect: {expect}\nbackends: [torch-eager]\n")
    [result] = project.repro("run", "--on", "torch-onnx: {dynamo: false, opset_version: 10}").json["results"]
    assert result["outcome"] == "failed" and "declared with shape [1, 1, 2, 2]" in result["failure"]["message"]
