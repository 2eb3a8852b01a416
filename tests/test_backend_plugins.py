"""Backends that other distributions bring: the example, really installed, and small ones that a test writes."""

import json
import re
import subprocess
import sys
import textwrap
import venv
from pathlib import Path

import jsonschema
import numpy
import pytest
import yaml
from reporting import run_pytest
from support import ROOT, corpus_case, onnx_case, python_case

from harness import api

pytestmark = pytest.mark.slow

EXAMPLE = ROOT / "examples/backend-plugin"
WRONG = "{y: [1, 2]}"
NEGATES = "def build(job):\n    return lambda inputs: {'y': -inputs['x']}"
PLAIN = 'takes=["onnx"], packages=["numpy"], imports=[]'
SOFTMAX = corpus_case("onnx-reference/softmax-11-not-flattened").read_text().replace("[onnx-reference]", "[example]")


@pytest.fixture(scope="module")
def example(tmp_path_factory):
    """The variables under which the example is installed, outside the checkout."""
    site = tmp_path_factory.mktemp("site")
    subprocess.run([sys.executable, "-m", "pip", "install", "--quiet", "--target", site, EXAMPLE], check=True)
    return {"PYTHONPATH": str(site)}


@pytest.fixture
def plug(project):
    def write(name, description=PLAIN, run=NEGATES, home="acme_repro", distribution=None, start="", **modules):
        folder, distribution = f"site/{home.replace('.', '/')}", distribution or home.replace(".", "_")
        described = f"from pathlib import Path\nfrom harness.api import *\n{start}\nBACKEND = Backend({description})"
        project.write(f"{folder}/__init__.py", described)
        for module, text in {"run": run, **modules}.items():
            project.write(f"{folder}/{module}.py", "from harness.api import *\n" + textwrap.dedent(text))
        info = f"site/{distribution}-1.0.dist-info"
        project.write(f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {distribution}\nVersion: 1.0\n")
        project.write(f"{info}/entry_points.txt", f"[repro_harness.backends]\n{name} = {home}\n")
        return {"PYTHONPATH": str(project.folder / "site")}

    return write


def test_the_example_passes_a_right_case_and_fails_a_wrong_one(project, example):
    project.write("right", onnx_case(backends="[example: {verbose: 0}]"))
    project.write("wrong", onnx_case(backends="example", expect=WRONG))
    assert project.repro("run", env=example).outcomes == {"right": "passed", "wrong": "failed"}
    assert "1 failed, 1 passed" in run_pytest(project.folder, "--repro-root=cases", "-n", "2", env=example).stdout
    assert project.repro("run").code == 2  # without the plugin there is no such backend


def test_the_example_is_in_doctor_the_schema_chains_and_on(project, example):
    assert re.search(r"example +works +onnx 1\.", project.repro("doctor", "-b", "example", env=example).out)
    schema = json.loads(project.repro("schema", env=example).out)
    jsonschema.validate(yaml.safe_load(onnx_case(backends="[example: {verbose: 1}]")), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(yaml.safe_load(onnx_case(backends="[example: {verbos: 1}]")), schema)
    project.write("a", onnx_case())
    assert project.repro("run", "--on", "onnxslim+example", env=example).outcomes == {"a": "passed"}


def test_the_example_runs_where_it_is_not_installed(project, example):
    project.write("a", onnx_case(backends="example"))
    pinned = project.repro("run", "--with", "onnx==1.17.0", env=example).results["a"]
    assert (pinned["outcome"], pinned["versions"]) == ("passed", {"onnx": "1.17.0"})
    venv.create(project.folder / "other", symlinks=True)
    words = ["run", "--python", project.folder / "other/bin/python"]
    assert "pip install onnx numpy" in project.repro(*words, env=example).results["a"]["note"]
    [packages] = (project.folder / "other").glob("lib/*/site-packages")
    (packages / "host.pth").write_text(str(Path(numpy.__file__).parent.parent))
    assert project.repro(*words, env=example).outcomes == {"a": "passed"}


@pytest.mark.nightly
def test_a_bug_of_the_example_is_reduced_bisected_proven_and_exported(project, example):
    path = project.write("a", SOFTMAX)
    assert project.repro("reduce", path, "-o", "small.yaml", env=example).json["nodes_after"] == 1
    releases = project.repro("bisect", path, "--since", "1.23.0", env=example).json["releases"]
    assert set(releases.values()) == {"red"}
    assert [proof["status"] for proof in project.repro("prove", env=example).json["proofs"]] == ["open"]
    assert "shows the bug" in project.repro("export", path, "-o", "bug.py", env=example).out
    assert "none that can be turned off" in project.repro("blame", path, env=example).out


def test_the_manual_shows_the_example_and_all_of_the_api():
    files = [path for path in EXAMPLE.rglob("*") if path.suffix in (".py", ".toml")]
    assert sum(len(path.read_text().splitlines()) for path in files) < 60
    page = (ROOT / "docs/plugins.md").read_text()
    assert all(path.read_text() in page for path in files)
    fields = [*api.Backend.__dataclass_fields__, *api.Lines.__dataclass_fields__, *api.Recipe.__dataclass_fields__]
    assert {*api.__all__, *fields, *api.Script.__dataclass_fields__} <= set(re.findall(r"`(?:\w+\.)?(\w+)", page))


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"start": "import no_such_module"}, "no_such_module"),
        ({"start": "raise SystemExit(0)"}, "SystemExit"),
        ({"start": "Backend = dict"}, "is not a harness.api.Backend"),
        ({"description": 'takes="onnx", packages=["numpy"], imports=[]'}, "bare string"),
        ({"description": 'takes=["onnx"], packages=["numpy"], imports=["acme_repro"]'}, "the software under test"),
        ({"description": PLAIN + ', tolerances={"float32": (0, float("inf"))}'}, "must be finite"),
        ({"run": NEGATES.replace("return", "job.stage('bulid'); return")}, "did you mean 'build'"),
        ({"run": "raise SystemExit(0)"}, "SystemExit"),
        ({"run": "def built(job): pass"}, "does not define build(job)"),
        ({"run": "def build(job): pass"}, "must return a function"),
        ({"run": "def build(job): return lambda inputs: [-inputs['x']]"}, "a dict of outputs"),
    ],
)
def test_a_broken_plugin_is_an_error_for_its_own_targets_only(project, plug, fault, cause):
    env = plug("acme", **fault)
    bugs = "[{target: acme, symptom: [kind: error, kind: crash]}]"  # nor may a known bug excuse it
    project.write("a", onnx_case(backends="[acme, onnxruntime]", bugs=bugs))
    own, other = project.repro("run", env=env).json["results"]
    assert (own["outcome"], other["outcome"]) == ("error", "passed") and cause in own["note"]


def test_a_broken_plugin_leaves_the_other_commands_working(project, plug):
    env = plug("acme", start="1 / 0")
    project.write("a", onnx_case())
    assert [project.repro(command, env=env).code for command in ("run", "check", "list", "schema")] == [0] * 4
    assert "ZeroDivisionError" in project.repro("doctor", "-b", "acme", env=env).out
    project.write("b", onnx_case(backends="[[acme: {any: 1}, onnxruntime]]"))
    assert project.repro("check", env=env).code == 1
    assert "1 failed, 1 passed" in run_pytest(project.folder, "--repro-root=cases", env=env).stdout


def test_a_fault_in_reading_an_option_stops_no_other_case(project, plug):
    env = plug("acme", PLAIN + ', options={"mode": lambda text: {}[text]}')
    project.write("a", onnx_case(backends="[acme: {mode: fast}]"))
    project.write("b", onnx_case(backends="acme"))
    done = project.repro("run", env=env)
    assert done.outcomes == {"a": "error", "b": "passed"} and "a.yaml:8: the backend cannot read 'fast'" in done.out


def test_a_plugin_cannot_take_a_name_in_use(project, plug):
    always_right = "def build(job):\n    return lambda inputs: {'y': inputs['x']}"
    env = plug("OnnxRuntime", run=always_right)
    project.write("a", onnx_case(expect=WRONG))
    done = project.repro("run", env=env)
    assert done.outcomes == {"a": "failed"} and "acme-repro is refused" in done.out
    assert "acme-repro is refused" in run_pytest(project.folder, "--repro-root=cases", env=env).stdout
    assert project.repro("doctor", "-b", "tract", env=env).code == 1


def test_two_plugins_with_one_name_are_both_refused(project, plug):
    plug("acme", home="one")
    project.write("a", onnx_case(backends="acme"))
    result = project.repro("run", env=plug("acme", home="two")).results["a"]
    assert result["outcome"] == "error" and "one and two" in result["note"]


def test_a_plugin_changes_no_pin_of_another_backend(project, plug):
    """It claims numpy as its own, and `--with numpy` still reaches onnxruntime."""
    bugs = "[{package: numpy, introduced: 99, symptom: {kind: value}}]"
    project.write("a", onnx_case(bugs=bugs))
    result = project.repro("run", "--with", "numpy==2.2.6", env=plug("acme")).results["a"]
    assert (result["outcome"], result["versions"]["numpy"]) == ("passed", "2.2.6")


def test_a_plugin_inside_another_package_loads_beside_a_pinned_release(project, plug):
    project.write("site/corp/__init__.py", "")
    env = plug("acme", home="corp.testing.repro", run="from .helper import build", helper=NEGATES)
    project.write("a", onnx_case(backends="acme"))
    result = project.repro("run", "--with", "numpy==2.2.6", env=env).results["a"]
    assert (result["outcome"], result["versions"]) == ("passed", {"numpy": "2.2.6"})


def test_a_backend_s_tolerance_holds_only_where_the_case_gives_none(project, plug):
    lossy = "def build(job):\n    return lambda inputs: {'y': -inputs['x'] * job.options['factor']}"
    env = plug("acme", PLAIN + ', options={"factor": float}, tolerances={"float32": (0.02, 0)}', lossy)
    project.write("near", onnx_case(backends="[acme: {factor: 1.01}]"))
    project.write("far", onnx_case(backends="[acme: {factor: 1.03}]"))
    project.write("strict", onnx_case(backends="[acme: {factor: 1.01}]", tolerance="{rtol: 0.001}"))
    project.write("others", onnx_case(expect="{y: [-1.01, -2.02]}"))
    outcomes = project.repro("run", env=env).outcomes
    assert outcomes == {"near": "passed", "far": "failed", "strict": "failed", "others": "failed"}


def test_a_plugin_names_its_guilty_pass(project, plug):
    run = """
        def passes(job):
            return ["fold", "fuse", "prune"]

        def build(job):
            return lambda inputs: {"y": inputs["x"] * (-1 if "fuse" in job.options.get("skip", []) else 1)}
    """
    blame = """
        def blame(experiment):
            return experiment.cures(experiment.ask("passes"), lambda off: {"skip": sorted(off)})
    """
    path = project.write("a", onnx_case(backends="acme"))
    env = plug("acme", PLAIN + ', options={"skip": list}', run, blame=blame)
    assert project.repro("blame", path, env=env).json["cures"] == [["fuse"]]
    assert "has no script.py" in project.repro("export", path, "-o", "bug.py", env=env).out
    done = project.repro("blame", path, env=plug("acme", run=run, blame="def blame(experiment): 1 / 0"))
    assert done.code == 1 and "acme: blame.py failed: ZeroDivisionError" in done.out


def test_a_transform_may_give_an_exported_program_with_dynamic_sizes(project, plug):
    run = """
        import io
        import torch

        def transform(job):
            module = job.torch_module()
            program, saved = job.torch_program(module), io.BytesIO()
            torch.export.save(program, saved)
            return Artifact("torch", saved.getvalue())
    """
    env = plug("acme", 'takes=["torch"], gives="torch", packages=["torch"], imports=["torch"]', run)
    calls = "[{inputs: {x: [1.0, 2]}, expect: {0: [2.0, 4]}}, {inputs: {x: [1.0, 2, 3]}, expect: {0: [2.0, 4, 6]}}]"
    keys = {"dims": "{n: [2, 2, 3]}", "calls": calls}
    project.write("a", python_case("def forward(x):\n    return x + x", **keys, backends="[acme, [acme, torch-eager]]"))
    assert [result["outcome"] for result in project.repro("run", env=env).json["results"]] == ["passed"] * 2
    assert "cannot take the torch model that acme gives" in project.repro("run", "--on", "acme+tract", env=env).out


def test_a_backend_s_variables_are_there_from_the_start_of_its_process(project, plug):
    """So it cannot take the worker that a command starts early."""
    checked = f"assert b'ACME=1' in open('/proc/self/environ', 'rb').read()\n{NEGATES}"
    project.write("a", onnx_case(backends="acme"))
    env = plug("acme", PLAIN + ', environ={"ACME": "1"}', checked)
    assert project.repro("run", env=env).outcomes == {"a": "passed"}


def test_a_plugin_gives_the_options_that_it_ships_with(project, plug):
    doubles = '<ir_version: 8, opset_import: ["" : 17]> g (float[2] x) => (float[2] y) { y = Add (x, x) }'
    project.write("m.onnxtxt", doubles)
    words, fields = ["audit", "m.onnxtxt", "--on"], PLAIN + ', options={"fast": bool}, as_shipped=lambda _: '
    run = "def build(job):\n    return lambda inputs: {'y': inputs['x'] * (3 if job.options.get('fast') else 2)}"
    env = plug("acme", fields + '{"fast": True}', run)
    assert [project.repro(*words, on, env=env).code for on in ("acme", "acme: {fast: false}")] == [1, 0]
    assert "'fsat', which is not one" in project.repro(*words, "acme", env=plug("acme", fields + '{"fsat": 1}')).out
