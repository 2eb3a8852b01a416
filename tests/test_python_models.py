"""Gradients and state, nested inputs, and models in files, on the real backends."""

import pytest
from support import python_case

pytestmark = pytest.mark.slow

GRADIENT = """
def forward(x):
    return (x * x).sum()

def drive(model, x):
    model(x.requires_grad_()).backward()
    return x.grad
"""
NORM = """
import torch

class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.norm = torch.nn.BatchNorm1d(1, momentum=0.5)

    def forward(self, column):
        return self.norm(column)

def drive(model, x):
    model(x[:, None])
    return model.norm.running_mean
"""
NESTED = """
def forward(batch, xs):
    first, second = batch["pair"]
    return {"sum": first + second + batch["bias"], "rest": [xs[1] - xs[0]]}
"""
NESTED_INPUTS = """
  batch: {dict: {pair: {tuple: [{shape: [n, 2]}, {shape: [n, 2]}]}, bias: [1.0, 2.0]}}
  xs: {sequence: [[1.0], [5.0]]}"""
AOT_EAGER = "inductor: {backend: aot_eager}"


@pytest.mark.parametrize(
    ("backend", "outcome"),
    [(name, "passed") for name in ("torch-eager", "torchscript", "torch-export", AOT_EAGER)]
    + [(name, "failed") for name in ("torch-onnx", "openvino")],
)
def test_drive_runs_with_gradients_or_the_backend_says_that_it_cannot(run, backend, outcome):
    result = run(python_case(GRADIENT, inputs="{x: [1.0, 3.0]}", expect="{0: [2.0, 6.0]}", backends=f"[{backend}]"))
    assert result.outcome == outcome and (outcome == "passed" or "no torch callable" in result.failure["message"])


@pytest.mark.parametrize("backend", ["torch-eager", "torch-export", AOT_EAGER])
def test_a_training_model_keeps_its_buffers_from_call_to_call(run, backend):
    """An exporter is shown what `drive` passes, which is not the input, and that leaves no trace in the buffers."""
    calls = "[{inputs: {x: [2.0, 6.0]}, expect: {0: [2.0]}}, {inputs: {x: [2.0, 6.0]}, expect: {0: [3.0]}}]"
    text = python_case(NORM, calls=calls, backends=f"[{backend}]")
    assert run(text).outcome == "failed"
    assert run(text.replace("model:\n", "model:\n  train: true\n", 1)).outcome == "passed"


@pytest.mark.parametrize("backend", ["torch-export", AOT_EAGER])
def test_a_drive_that_never_calls_the_model_is_no_pass(run, backend):
    source = "def forward(x): return x\ndef drive(model, x): return x"
    result = run(python_case(source, inputs="{x: [1.0]}", expect="{0: [1.0]}", backends=f"[{backend}]"))
    assert result.outcome in ("error", "failed")


@pytest.mark.parametrize(("most", "outcome"), [(2, "passed"), (1, "failed")])
def test_max_graphs_counts_over_all_the_calls(run, most, outcome):
    calls = ", ".join(f"{{inputs: {{x: {x}}}, expect: {{0: {x}}}}}" for x in ([1, 2], [1, 2, 3], [1, 2, 3, 4]))
    backends = f"[inductor: {{backend: eager, max_graphs: {most}}}]"
    assert run(python_case("def forward(x): return x * 1", calls=f"[{calls}]", backends=backends)).outcome == outcome


def test_another_backend_of_torch_compile_cannot_fall_back_or_be_mistyped(run):
    source = "import torch\ninner = torch.compiler.disable(lambda x: x * 1)\ndef forward(x): return inner(x)"
    broken, keys = "[inductor: {backend: aot_eager, fullgraph: false}]", {"inputs": "{x: [1]}", "expect": "{0: [1]}"}
    assert "compiled nothing" in run(python_case(source, **keys, backends=broken)).failure["message"]
    assert (
        "did you mean 'aot_eager'" in run(python_case(source, **keys, backends="[inductor: {backend: aot_eagr}]")).note
    )


@pytest.mark.nightly
def test_aoti_runs_the_package_and_never_the_python(run):
    source = "import torch\ndef forward(x):\n    return x + (1 if torch.compiler.is_exporting() else 100)"
    assert run(python_case(source, inputs="{x: [1.0]}", expect="{0: [2.0]}", backends="aoti")).outcome == "passed"


@pytest.mark.parametrize("step", ["openvino", "openvino: {trace: true}"])
def test_openvino_does_not_leave_an_operator_to_pytorch(run, step):
    source = "import torch\ndef forward(x):\n    return torch.special.bessel_j1(x)"
    result = run(python_case(source, inputs="{x: [0.0]}", expect="{0: [0.0]}", backends=f"[{step}]"))
    assert result.outcome == "failed" and "bessel_j1" in result.failure["message"]


@pytest.mark.parametrize(
    ("kept", "expect", "outcome"),
    [
        (["abs"], "[-2.0]", "built"),
        (["neg"], "[-2.0]", "built"),
        (["abs"], "[-2]", "failed"),
        (["abs", "neg"], "[-2.0]", "failed"),
    ],
)
def test_a_partitioned_model_may_leave_some_of_itself_to_pytorch_but_not_all(run, kept, expect, outcome):
    ops = ", ".join(f"torch.ops.aten.{op}.default" for op in kept)
    backends = f"[torch-tensorrt: {{partition: true, torch_executed_ops: [{ops}]}}]"
    text = python_case(
        "def forward(x): return -x.abs()", inputs="{x: [2.0]}", expect=f"{{0: {expect}}}", backends=backends
    )
    assert run(text).outcome == outcome


@pytest.mark.nightly
def test_nested_inputs_have_dynamic_axes_on_every_exporter(project):
    backends = (
        f"[torch-export, torch-onnx, torch-onnx: {{dynamo: false, label: old}}, openvino, torch-tensorrt, {AOT_EAGER}]"
    )
    path = project.write("a", python_case(NESTED, dims="{n: [2, 3, 5]}", inputs=NESTED_INPUTS, backends=backends))
    assert project.repro("record", path).code == 0
    results = project.repro("run", "--device", "cpu").json["results"]
    assert [result["outcome"] for result in results] == ["passed"] * 4 + ["built", "passed"], results


def test_new_takes_a_driven_training_model_and_nested_examples(project):
    project.write("m.py", NORM + "example_inputs = (torch.tensor([2.0, 6.0]),)")
    assert project.repro("new", "m.py", "--train", "--on", "torch-eager", "-o", "cases/a.yaml").code == 0
    assert "train: true" in (project.folder / "cases/a.yaml").read_text()
    examples = "import torch\nt = torch.ones(2)\nexample_inputs = ({'pair': (t, t), 'bias': t}, [t, t])"
    project.write("n.py", NESTED + examples)
    assert project.repro("new", "n.py", "--on", "torch-eager", "-o", "cases/b.yaml").code == 0
    assert project.repro("run").outcomes == {"a": "passed", "b": "passed"}


def test_a_driven_model_is_exported_and_a_wrong_golden_is_not_reduced(project):
    text = python_case(GRADIENT, inputs="{x: [1.0, 3.0]}", expect="{0: [2.0, 7.0]}", backends="torch-export")
    path = project.write("a", text)
    assert "shows the bug" in project.repro("export", path, "-o", "bug.py").out
    assert "no independent oracle" in project.repro("reduce", path, "-o", "b.yaml").out


def test_a_model_in_a_file_imports_its_siblings_and_goes_stale_with_them(project):
    project.write(
        "net/model.py", "from parts.scale import factor\nexample_inputs = (1,)\ndef forward(x): return x * factor"
    )
    project.write("net/parts/__init__.py", "")
    project.write("net/parts/scale.py", "from . import base\nfactor = base.one + 1\n")
    base = project.write("net/parts/base.py", "one = 1\n")
    path = project.write("a", "title: t\nmodel: {file: ../net/model.py}\ninputs: {x: [3.0]}\nbackends: torch-eager\n")
    assert project.repro("record", path).code == 0
    assert project.repro("new", "net/model.py", "--on", "torch-eager", "-o", "cases/b.yaml").code == 0
    project.write("net/unrelated.py", "x = (")
    base.write_bytes(b"\xef\xbb\xbfone = 1\r\n")
    assert project.repro("run").outcomes == {"a": "passed", "b": "passed"}
    assert not list(project.folder.rglob("__pycache__")) and project.repro("run", "--no-code").code == 2
    base.write_text("one = 2\n")
    assert "is stale" in project.repro("check").out
    assert "shows the bug" in project.repro("export", "cases/b.yaml", "-o", "bug.py").out
    base.write_text("\none = (\n")
    assert "base.py:2: not valid Python" in project.repro("check").out


def test_an_import_that_the_digest_cannot_follow_is_refused(project, run):
    project.write("cases/hidden.py", "factor = 2")
    project.write("cases/m.py", "hidden = __import__('hidden')\ndef forward(x): return x * hidden.factor")
    result = run("title: t\nmodel: {file: m.py}\ninputs: {x: 1}\nexpect: {0: 2}\nbackends: torch-eager\n")
    assert result.outcome == "error" and "digest cannot follow" in result.note


def test_openvino_s_outputs_have_the_model_s_structure_in_a_run_and_a_script(project):
    source = "def forward(x):\n    return {'same': x + 0, 'rest': [-x]}"
    text = python_case(source, inputs="{x: [1.0]}", expect="{same: [1.0], rest.0: [7.0]}", backends="openvino")
    assert "shows the bug" in project.repro("export", project.write("a", text), "-o", "bug.py").out
    assert 'outputs["rest"][0]' in (project.folder / "bug.py").read_text()
