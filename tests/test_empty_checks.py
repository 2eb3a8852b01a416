"""A case that could never fail must not pass."""

import pytest
from support import corpus_case, onnx_case, python_case

RELU = {"graph": "(float[2] x) => (float[2] y) { y = Relu (x) }", "inputs": "{x: [-1, 2]}", "expect": "{y: [0, 2]}"}
TORCH = {"source": "def forward(x):\n    return x.relu()", "inputs": "{x: [-1.0, 2.0]}", "expect": "{0: [0.0, 2.0]}"}
CHECKPOINT = """
import torch

class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.trained, self.fresh = torch.nn.Linear(2, 2), torch.nn.Linear(2, 2)
        self.trained.load_state_dict(torch.load({path!r}), strict=False)

    def forward(self, x):
        return self.fresh(self.trained(x))
"""


def gather(node, dtype="float", **keys):
    graph = f"({dtype}[3] x, int64[1] i) => ({dtype}[1] y) {{ y = {node} }}"
    return onnx_case(graph, inputs="{x: [1, 2, 3], i: [5]}", expect=None, **keys)


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        (gather("Gather (x, i)", raises="(?i)invalid"), "passed"),
        (gather("Gahter (x, i)", raises="(?i)invalid"), "failed"),
        (gather("Gahter (x, i)", raises="Gahter"), "failed"),
        (gather("Gahter (x, i)", raises="Error", backends="tract"), "failed"),
        (gather("Gahter (x, i)", raises="Error", backends="openvino"), "failed"),
        (gather("Gather (x, j)", raises="(?i)invalid"), "failed"),
        (gather("Gather (x)", raises="(?i)invalid"), "failed"),
        (gather("Acos (x)", "double", raises="Acos"), "failed"),
        (gather("Acos (x)", "double", raises="NOT_IMPLEMENTED.*Acos"), "passed"),
        (gather("Gather <axis = 7> (x, i)", raises="axis must be in"), "passed"),
    ],
)
def test_raises_is_not_satisfied_by_a_model_that_never_loads(run, text, outcome):
    assert run(text).outcome == outcome


@pytest.mark.parametrize(
    ("step", "right", "mistyped"),
    [
        ("onnxruntime: {lacks_ops: [NAME]}", "FusedMatMul", ["ReLU", "'Neg, Add'", "Sofmax"]),
        ("onnxslim: {lacks_ops: [NAME]}", "Softmax", ["ReLU", "'Neg, Add'", "Sofmax"]),
        ("tract: {lacks_ops: [NAME]}", "LookupTable", ["ReLU", "'Neg, Add'", "LookUpTable"]),
        ("openvino: {lacks_ops: [NAME]}", "FullyConnected", ["'Neg, Add'", "FulyConnected"]),
        ("tensorrt: {lacks_ops: [NAME]}", "SOFTMAX", ["Relu", "Activation"]),
        ("torch-export: {lacks_ops: [NAME]}", "aten.add.Tensor", ["aten.relu", "aten.rellu.default", "relu"]),
        ("torchscript: {lacks_ops: [NAME]}", "'prim::If'", ["'aten::ReLU'", "'prim::Iff'", "relu"]),
        ("onnxruntime: {disable: [NAME]}", "Pad_Fusion, GeluFusionL2", ["PadFusion", "Relu", "Fusion"]),
        ("onnxruntime: {config: {NAME: 1}}", "session.disable_prepacking", ["session.disable_prepack", "threads"]),
        ("onnxruntime: {provider_options: {NAME}}", "", ["threads: 1"]),
        ("onnxoptimizer: {passes: [NAME]}", "eliminate_identity", ["eliminate_identiy"]),
        ("onnxsim: {skipped_optimizers: [NAME]}", "eliminate_identity", ["eliminate_identiy"]),
        ("onnxslim: {skip_fusion_patterns: [NAME]}", "FusionGemm", ["FusionGem"]),
        ("onnxslim: {skip_optimizations: [NAME]}", "constant_folding", ["constant_fold"]),
        ("torch-onnx: {dynamo: false, dynamic_axes: {NAME: [0]}}", "x", ["xx"]),
        ("torch-tensorrt: {torch_executed_ops: [NAME]}", "torch.ops.aten.abs.default", ["torch.ops.aten.relu"]),
    ],
)
@pytest.mark.slow
def test_a_mistyped_name_is_an_error(run, step, right, mistyped):
    def result(name):
        backends = f"[{{{step.replace('NAME', name)}}}]"
        is_torch = step.startswith("torch")
        return run(python_case(**TORCH, backends=backends) if is_torch else onnx_case(**RELU, backends=backends))

    assert result(right).outcome in ("passed", "built")
    assert [result(name).outcome for name in mistyped] == ["error"] * len(mistyped)


def test_a_mistyped_name_comes_with_the_nearest_right_one(run):
    assert "did you mean 'Relu'" in run(onnx_case(**RELU, backends="[onnxruntime: {lacks_ops: ReLU}]")).note


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ({"expect": "{y: [1e-6, 2e-6]}"}, 0),
        ({"expect": "{y: [1e-6, 2e-6]}", "tolerance": "{atol: 1e-5}"}, 1),
        ({"expect": "{y: [-1, -2]}", "tolerance": "{rtol: 1}"}, 1),
        ({"expect": "{y: [1e-6, 2e-6]}", "tolerance": "{atol: 1e-12}"}, 0),
        ({"expect": "{y: [0, 0]}"}, 0),
    ],
)
def test_a_golden_that_zeros_would_pass_is_refused_by_a_strict_check(project, keys, code):
    project.write("a", onnx_case(**keys))
    done = project.repro("check", "--strict")
    assert (done.code, "zeros would pass" in done.out) == (code, bool(code))


@pytest.mark.slow
def test_recorded_weights_replace_only_what_the_seed_decides(project, run):
    import torch

    path = project.folder / "trained.pt"
    torch.save({"weight": torch.eye(2), "bias": torch.ones(2)}, path)
    text = python_case(CHECKPOINT.format(path=str(path)), inputs="{x: [1.0, 2.0]}")
    assert project.repro("record", project.write("case", text)).code == 0
    assert run(text).outcome == "passed"
    for ruined in [{"weight": torch.zeros(2, 2), "bias": torch.ones(2)}, {"weights": torch.eye(2)}]:
        torch.save(ruined, path)
        assert run(text).outcome == "failed"


@pytest.mark.slow
def test_an_optimizer_s_own_node_is_no_missing_feature(project):
    project.write("fused", corpus_case("quickgelu-double").read_text())
    project.write("lacking", gather("Acos (x)", "double", raises="x"))
    done = project.repro("run", "--on", "onnxruntime: {level: extended}", "--with", "onnxruntime==1.30.0")
    assert done.outcomes == {"fused": "failed", "lacking": "unsupported"}
