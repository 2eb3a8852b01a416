"""No one case of the corpus stops a command. Each is named, and nothing claims to have checked it."""

import json
import shutil

import pytest
from support import ROOT, onnx_case

pytestmark = pytest.mark.slow

BUG = "[{symptom: {kind: value, got: {y: [0, 0]}}}]"
INVALID = {"too-new", "later-format", "not-text", "lost-model", "dangling"}
UNREADY = {"damaged-golden", "lost-golden"}


@pytest.fixture
def repro(project):
    """The command, from a copy of the package that has a corpus of its own."""
    shutil.copytree(ROOT / "harness", project.folder / "copy/harness")
    files = {
        "good.yaml": onnx_case(bugs=BUG),
        "too-new.yaml": onnx_case("(float[2] x) => (float3[2] y) { y = Neg (x) }", bugs=BUG),
        "later-format.yaml": onnx_case(format=99),
        "not-text.yaml": b"\xff\x00\xfe",
        "lost-model.yaml": "title: a\nmodel: {file: lost.onnx}\nbackends: [onnxruntime]\n",
        "damaged-golden.yaml": onnx_case(expect=None, bugs=BUG),
        "../fixtures/damaged-golden.golden.zip": "damaged",
        "lost-golden.yaml": onnx_case(expect=None, bugs=BUG),
        "damaged-proof.yaml": onnx_case(bugs=BUG),
        "../fixtures/damaged-proof.proof.json": "[1]",
    }
    for name, content in files.items():
        project.write(f"copy/cases/{name}", content)
    (project.folder / "copy/cases/dangling.yaml").symlink_to("nowhere")
    project.write(
        "m.onnxtxt", '<ir_version: 8, opset_import: ["" : 17]> g (float[2] x) => (float[2] y) { y = Neg (x) }'
    )
    return lambda *words: project.repro(*words, env={"PYTHONPATH": str(project.folder / "copy")})


def named(done):
    return {line.split(": ")[1] for line in done.out.splitlines() if line.startswith("left out: ")}


def test_an_audit_names_the_cases_that_it_could_not_check(project, repro):
    done = repro("audit", "m.onnxtxt", "--on", "onnxruntime", "--json", "audit.json", "--all")
    audit = json.loads((project.folder / "audit.json").read_text())
    assert (done.code, audit["verdict"]) == (0, "right") and named(done) == set(audit["left_out"]) == INVALID | UNREADY
    assert "of 2 known bugs" in done.out and "not checked: 7 cases" in done.out
    own = project.write("own/a.yaml", "title: [")
    assert repro("audit", "m.onnxtxt", "--on", "onnxruntime", "--cases", own).code == 2


def test_a_hunt_names_the_cases_that_it_could_not_vary(repro):
    done = repro("hunt", "--on", "onnxruntime", "-o", "found", "--variants", "2", "--no-code")
    assert done.code == 0 and named(done) == set(done.json["left_out"]) == INVALID | UNREADY


def test_a_list_and_a_run_go_on_and_do_not_succeed(repro):
    listed, ran = repro("list", "--corpus", "--html", "corpus.html"), repro("run", "--corpus")
    assert (listed.code, len(listed.json["cases"])) == (2, 4) and all(name in listed.out for name in INVALID)
    assert ran.code == 2 and {name for name, outcome in ran.outcomes.items() if outcome == "error"} == INVALID | UNREADY
