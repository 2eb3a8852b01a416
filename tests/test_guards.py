"""A guard follows a project's model where it lives."""

import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import onnx
import pytest
from support import Project

from harness.case import golden
from harness.case.discover import locate
from harness.case.selection import Selection
from harness.errors import HarnessError, UsageError
from harness.execute.runner import run_target
from harness.format.load import load_case
from harness.format.targets import parse_target
from harness.format.unexpect import without_expect
from harness.importing.named import model_named
from harness.models.kinds import kind_of

HEAD = '<ir_version: 8, opset_import: ["" : 17]>\n'
NET = """\
import pathlib
import torch
from shop import layers
from .layers import scale

class Net(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.head = torch.nn.Linear(2, 2)
        self.register_buffer("shift", torch.tensor(float(pathlib.Path(__file__).with_name("shift.txt").read_text())))

    def forward(self, x):
        return scale(self.head(x)) + self.shift

def build(): return Net()
ready = Net()
Model = Net

class Wide(Net):
    def __init__(self, width): ...
"""


def save(project, factor=2.0, name="x", size=300):
    proto = onnx.parser.parse_model(HEAD + f"g (float[{size}] {name}) => (float[1] y) {{ y = MatMul ({name}, w) }}")
    proto.graph.initializer.append(onnx.numpy_helper.from_array(np.full((size, 1), factor, np.float32), "w"))
    project.write("models/w.data", b"").unlink()
    onnx.save(proto, project.folder / "models/m.onnx", save_as_external_data=True, location="w.data", size_threshold=0)


@pytest.fixture
def shop(project):
    project.write("src/shop/__init__.py", "")
    project.write("src/shop/layers.py", "def scale(x):\n    return 2 * x\n")
    project.write("src/shop/net.py", NET)
    project.write("src/shop/shift.txt", "1")
    return project


@pytest.fixture
def result_of(executor):
    def of(path):
        case = load_case(locate(path))
        return run_target(executor, case, case.targets[0], Selection())

    return of


def test_an_onnx_file_is_followed_through_a_move_and_a_change(tmp_path, result_of):
    save(first := Project(tmp_path / "first"))
    assert first.repro("new", "models/m.onnx", "--follow", "--on", "onnxruntime", "-o", "cases/m.yaml").code == 0
    assert [path.name for path in (first.folder / "fixtures").iterdir()] == ["m.golden.zip"]
    project = Project(shutil.move(first.folder, tmp_path / "a clone"))
    path = project.folder / "cases/m.yaml"
    assert result_of(path).outcome == "passed"
    save(project, factor=2.000001)  # its outputs are within the tolerance, and it is still another model
    project.write("pytest.ini", "[pytest]\nrepro_roots = cases\n")
    done = subprocess.run([sys.executable, "-m", "pytest"], cwd=project.folder, capture_output=True, text=True)
    assert done.returncode == 1 and "is stale: w.data has changed; renew it: repro record" in done.stdout
    save(project, factor=3)
    assert "against the old golden, 'y'" in project.repro("record", "cases").out
    assert result_of(path).outcome == "passed"
    assert "no golden under cases is missing or stale" in project.repro("record", "cases").out
    for change, cause in [({"name": "pixels"}, "unknown input 'x'"), ({"size": 7}, r"with shape \[7\], not \[300\]")]:
        save(project, **change)
        with pytest.raises(UsageError, match=cause + r".*\nIf m.onnx has changed, edit `inputs`.*repro record"):
            result_of(path)


def test_a_small_model_is_copied_unless_it_is_followed(project, result_of):
    text = HEAD + "g (float[2] x) => (float[2] y) { y = Neg (x) }"
    project.write("m.onnxtxt", text)
    for name, flags in [("copied", []), ("followed", ["--follow"])]:
        assert project.repro("new", "m.onnxtxt", "--on", "tract", "-o", f"{name}.yaml", *flags).code == 0
    project.write("m.onnxtxt", text.replace("Neg", "Exp"))
    assert result_of(project.folder / "copied.yaml").outcome == "passed"
    assert "m.onnxtxt has changed" in result_of(project.folder / "followed.yaml").note


@pytest.mark.slow
def test_a_module_is_followed_with_what_it_imports_and_loads(shop, result_of):
    assert shop.repro("new", "shop.net:Net", "--on", "torchscript", "-o", "cases/net.yaml").code == 0
    path = shop.folder / "cases/net.yaml"
    assert "module: shop.net:Net\n  root: ../src\n" in path.read_text()
    shop.write("src/shop/unused.py", "x = (")
    assert result_of(path).outcome == "passed" and not list(shop.folder.rglob("__pycache__"))
    shop.write("src/shop/shift.txt", "5")
    result = result_of(path)
    assert result.outcome == "failed" and "no longer gives it" in result.note and result.note.endswith("--force")
    shop.write("src/shop/layers.py", "def scale(x):\n    return 3 * x\n")
    result = result_of(path)
    assert result.outcome == "error" and "shop/layers.py has changed; renew it: repro record" in result.note
    assert shop.repro("record", path).code == 0 and result_of(path).outcome == "passed"


@pytest.mark.parametrize(
    ("word", "module", "inputs"),
    [
        ("src/shop/net.py", "shop.net", ["x"]),
        ("src/shop/net.py:Net", "shop.net:Net", ["x"]),
        ("shop.net", "shop.net", ["x"]),
        ("shop.net:build", "shop.net:build", []),
        ("shop.net:ready", "shop.net:ready", []),
        ("shop.layers:scale", "shop.layers:scale", ["x"]),
        ("torch.nn:Identity", "torch.nn:Identity", []),
    ],
)
def test_each_way_to_name_a_model_runs(shop, monkeypatch, run, word, module, inputs):
    monkeypatch.chdir(shop.folder)
    model = model_named(Path(word), [parse_target("torch-eager")], follow=False)
    assert (model.module, kind_of(model).input_names(model), model.imports in [("torch",), ()]) == (
        module,
        inputs,
        True,
    )
    root, name = (", root: ../src", "x") if model.source_file else ("", "input")
    text = f"title: t\nmodel: {{module: '{module}'{root}}}\ninputs: {{{name}: [1.0, 2.0]}}\nexpect: {{0: [9.0]}}\n"
    assert "has shape [2], expected [1]" in run(text + "backends: torch-eager").failure["message"]


@pytest.mark.parametrize(
    ("model", "cause"),
    [
        ("{module: 'shop.net:Nett', root: ../src}", "did you mean 'Net'"),
        ("{module: shop.nets, root: ../src}", "there is no module shop.nets in"),
        ("{module: shop.layers, root: ../src}", "name the model, as in shop.layers:Net"),
        ("{module: 'shop.net:Wide', root: ../src}", "needs the argument 'width'; name a function"),
        ("{module: 'os; 1'}", "is not a module"),
        ("{file: ../src/shop/net.py, root: ../src}", "`root` goes with `module`"),
    ],
)
def test_a_wrong_reference_is_refused(shop, load, model, cause):
    with pytest.raises(UsageError, match=r"case.yaml:2: .*" + cause):
        load(f"title: t\nmodel: {model}\nbackends: torch-eager")


def test_no_code_refuses_a_module(project):
    path = project.write("a", "title: t\nmodel: {module: 'torch.nn:ReLU'}\nbackends: torch-eager")
    with pytest.raises(UsageError, match="--no-code refuses"):
        load_case(locate(path), allow_code=False)


def test_an_expect_that_oracles_gave_is_renewed_and_a_person_s_is_not(project, result_of):
    project.write("m.onnxtxt", HEAD + "g (float[2] x) => (float[2] y) { y = Abs (x) }")
    start = "title: t  # mine\r\nmodel: {file: m.onnxtxt}\r\ncalls:\r\n  - inputs: {x: [1, 2]}\r\n"
    expect, end = "    expect:\r\n      y: [-1, -2]\r\n", "# kept\r\nbackends: tract\r\n"
    path = project.write("a.yaml", start + expect + end)
    assert project.repro("record", path, "--force").code == 2 and not result_of(path).note
    project.write("a.yaml", start + expect + "oracles: [onnx-reference]\r\n" + end)
    assert "--force" in result_of(path).note and project.repro("record", path).code == 2
    assert project.repro("record", path, "--force").code == 0
    assert path.read_bytes() == (start + end).encode() and result_of(path).outcome == "passed"
    assert "m.onnxtxt" in golden.read(project.folder / "a.golden.zip").parts


def test_an_expect_that_shares_its_line_is_left_alone(project):
    project.write("m.onnxtxt", HEAD + "g (float[1] x) => (float[1] y) { y = Abs (x) }")
    text = "title: t\nmodel: {file: m.onnxtxt}\ncalls:\n- {inputs: {x: [1]}, expect: {y: [1]}}\nbackends: tract\n"
    with pytest.raises(HarnessError, match="cannot edit"):
        without_expect(load_case(locate(project.write("a.yaml", text))))
