"""The tools for transformer models on onnxruntime: fusions, and the quantizer of weights in blocks."""

import numpy as np
import pytest
from support import onnx_case

from harness.importing import scripts

pytestmark = pytest.mark.slow

RMS_NORM = (
    "(float[1,1,2] x) => (float[1,1,2] y) <float two = {2}, float one = {1}, float eps = {1e-6}, float[2] w = {1, 2}> "
    "{ p = Pow (x, two) m = ReduceMean <axes = [-1], keepdims = 1> (p) e = Add (m, eps) r = Sqrt (e) "
    "i = Div (one, r) n = Mul (x, i) y = Mul (w, n) }"
)
NORM = {"graph": RMS_NORM, "inputs": "{x: [2, -2]}", "expect": "{y: [1, -2]}"}
FUSED = "SimplifiedLayerNormalization"

# The second block's weights are a hundredth of the first's, and only they meet an input that is not zero.
WEIGHTS = (np.random.default_rng(0).uniform(-0.2, 1, (32, 2)) * np.repeat([[100], [1]], 16, 0)).round(2)
INPUT = np.repeat([0, 1], 16)
MATMUL = {
    "graph": f"(float[1,32] x) => (float[1,2] y) <float[32,2] w = {{{str(WEIGHTS.ravel().tolist())[1:-1]}}}> "
    "{ y = MatMul (x, w) }",
    "inputs": f"{{x: {INPUT.tolist()}}}",
    "opset": 21,
}


@pytest.mark.parametrize(
    ("options", "outcome"),
    [
        (f"has_ops: {FUSED}", "passed"),
        (f"opt_level: 0, has_ops: {FUSED}", "passed"),
        (f"opt_level: 0, optimization_options: {{enable_layer_norm: false}}, has_ops: {FUSED}", "failed"),
        ("model_type: brt", "error"),
        ("num_head: 2", "error"),
        ("opt_level: 3", "error"),
        ("optimization_options: {enable_layernorm: false}", "error"),
        ("optimization_options: {enable_gelu: never}", "error"),
    ],
)
def test_the_fusions_take_their_options(run, options, outcome):
    assert run(onnx_case(**NORM, backends=f"[ort-transformers: {{{options}}}]")).outcome == outcome


def test_onnxscript_fuses_for_onnxruntime_when_asked(run):
    graph = RMS_NORM.replace("<axes = [-1], keepdims = 1> (p)", "<keepdims = 1, noop_with_empty_axes = 0> (p, last)")
    graph = graph.replace("Div (one, r)", "Reciprocal (r)").replace("float one = {1}", "int64[1] last = {-1}")
    for asked, outcome in (("true", "passed"), ("false", "failed")):
        step = f"[onnxscript: {{for_ort: {asked}, has_ops: {FUSED}}}]"
        assert run(onnx_case(**NORM | {"graph": graph}, opset=18, backends=step)).outcome == outcome


def test_a_fusion_is_blamed_and_exported(project):
    """The fused node normalizes over every axis from the mean's one on."""
    graph = RMS_NORM.replace("[1,1,2]", "[1,2,2]").replace("[-1]", "[1]")
    keys = {"inputs": "{x: [3, 4, 3, 4]}", "expect": "{y: [1, 2, 1, 2]}"}
    step = "[ort-transformers: {optimization_options: {enable_gelu: false}}]"
    path = project.write("a", onnx_case(graph, **keys, backends=step))
    assert "enable_layer_norm" in project.repro("blame", path).out
    assert "shows the bug" in project.repro("export", path, "-o", "bug.py").out


@pytest.mark.parametrize(
    ("options", "outcome"),
    [
        ("", "passed"),
        (", tolerance: {rtol: 1e-4}", "failed"),
        (", quant_format: QDQ, is_symmetric: true", "passed"),
        (", bits: 8, accuracy_level: 4", "passed"),
        (", algo_config: {name: Default, block_size: 16, is_symmetric: true}", "passed"),
        (", algo_config: {name: NVAWQ}", "error"),
        (", algo_config: {name: Default, block: 16}", "error"),
        (", op_types_to_quantize: [Gather]", "failed"),
    ],
)
def test_weights_are_allowed_their_steps(run, options, outcome):
    step = f"[ort-quantize: {{mode: nbits, block_size: 16{options}}}]"
    assert run(onnx_case(**MATMUL, expect=f"{{y: {(INPUT @ WEIGHTS).tolist()}}}", backends=step)).outcome == outcome


def test_another_block_s_step_excuses_nothing(project):
    step = "[[ort-quantize: {mode: nbits, algo_config: {name: Default, block_size: 16}}, onnxruntime]]"
    path = project.write("a", onnx_case(**MATMUL, expect=f"{{y: {(1.5 * INPUT @ WEIGHTS).tolist()}}}", backends=step))
    assert project.repro("run").outcomes == {"a": "failed"}
    assert "shows the bug" in project.repro("export", path, "-o", "bug.py").out


def test_a_script_s_chain_is_followed_through_the_files_that_the_tools_save(session, tmp_path, monkeypatch):
    graph = RMS_NORM.replace("y = Mul (w, n)", "t = Mul (w, n) y = MatMul (t, v)")
    graph = graph.replace("<float two", "<float[2,2] v = {1, 2, 3, 4}, float two")
    (tmp_path / "report.py").write_text(f"""
import numpy as np, onnx, onnx.parser, onnxruntime as ort
from onnxruntime.quantization import matmul_nbits_quantizer as nbits
from onnxruntime.transformers import fusion_options, optimizer

onnx.save(onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17]> g {graph}'), "a.onnx")
fusions = fusion_options.FusionOptions("bert")
fusions.enable_gelu = False
optimizer.optimize_model("a.onnx", opt_level=0, optimization_options=fusions).save_model_to_file("b.onnx")
quantizer = nbits.MatMulNBitsQuantizer("b.onnx", algo_config=nbits.DefaultWeightOnlyQuantConfig(block_size=16))
quantizer.process()
quantizer.model.save_model_to_file("c.onnx", True)
ort.InferenceSession("c.onnx").run(None, {{"x": np.float32([[[2, 1]]])}})
""")
    requests, expanded = [], scripts.expanded
    monkeypatch.setattr(scripts, "expanded", lambda *given: requests.extend(expanded(*given)) or requests)
    assert session.audit(tmp_path / "report.py").verdict == "right"
    assert [each.on[0] for each in requests] == [
        "[{ort-transformers: {opt_level: 0, optimization_options: {enable_gelu: false}}}, "
        "{ort-quantize: {algo_config: {block_size: 16, name: Default}, mode: nbits}}, onnxruntime]"
    ]
