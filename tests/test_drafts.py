"""A symptom that would fit any failure is a draft: it excuses nothing in a run, and `repro tighten` finishes it."""

import re
import shlex
import shutil

import pytest
from support import ROOT, onnx_case, python_case

pytestmark = pytest.mark.slow

NO_INDEX = {"PIP_NO_INDEX": "1"}
MISTYPED = "(float[2] x) => (float[2] y) { y = Reluu (x) }"
DRAFTS = {
    "value": ({"expect": "{y: [-1, 5]}"}, "{kind: value}", "got"),
    "shape": ({"expect": "{y: {shape: [1], data: [5]}}"}, "{kind: shape, output: y}", "got"),
    "dtype": ({"expect": "{y: {dtype: int64, data: [5, 5]}}"}, "{kind: dtype}", "got"),
    "varies": ({"expect": "{y: [-1, 5]}"}, "{kind: value, got: varies}", "where"),
    "shape-varies": ({"expect": "{y: {shape: [1], data: [5]}}"}, "{kind: shape, got: varies}", "got"),
    "error": ({"graph": MISTYPED}, "{kind: error}", "message"),
    "any-message": ({"graph": MISTYPED}, "{kind: error, message: '.*'}", "message"),
    "beside-another": ({"expect": "{y: [-1, 5]}"}, "[{kind: value, got: {y: [0, 0]}}, {kind: value}]", "got"),
}


def test_a_draft_fails_the_run_until_it_is_tightened(project):
    paths = {n: project.write(n, onnx_case(**keys, bugs=f"[symptom: {s}]")) for n, (keys, s, _) in DRAFTS.items()}
    done = project.repro("run")
    assert done.code == 1 and done.outcomes == dict.fromkeys(DRAFTS, "failed")
    for name, (_, _, key) in DRAFTS.items():
        note = done.results[name]["note"]
        assert f"has no `{key}`" in note and note.endswith(f"repro tighten cases/{name}.yaml")
    assert project.repro("tighten", env=NO_INDEX).code == 0
    assert (
        "where: {y: [0, 1]}" in paths["varies"].read_text() and "Reluu" in paths["error"].read_text().split("bugs")[1]
    )
    assert project.repro("run").outcomes == dict.fromkeys(DRAFTS, "known")
    for name in ("value", "shape", "dtype", "varies", "error", "any-message"):
        paths[name].write_text(paths[name].read_text().replace("Neg (x)", "Exp (x)").replace("Reluu (x)", "Relu (z)"))
        assert project.repro("run", paths[name]).outcomes == {name: "failed"}


def test_a_release_that_may_not_be_installed_does_not_stop_what_is_here_from_being_written(project):
    project.write("a", onnx_case(expect="{y: [-1, 5]}", bugs="[{introduced: 1.20.1, symptom: {kind: value}}]"))
    done = project.repro("tighten", "--max-download", 0, env={"REPRO_CACHE_DIR": str(project.folder / "cache")})
    assert done.code == 0 and "--max-download" in done.out and project.repro("run").outcomes == {"a": "known"}


def test_a_draft_beside_the_symptom_that_fits_does_no_harm(run):
    bugs = "[symptom: [{kind: value}, {kind: value, got: {y: [-1, -2]}}]]"
    assert run(onnx_case(expect="{y: [-1, 5]}", bugs=bugs)).outcome == "known"


def test_a_size_that_varies_is_left_open_and_the_rank_is_not(project):
    source = "import os, torch\ndef forward():\n    return torch.zeros(2, 2 + os.getpid() % 1009)"
    path = project.write("a", python_case(source, expect="{0: [1.0]}", bugs="[symptom: {kind: shape, got: varies}]"))
    assert project.repro("tighten", env=NO_INDEX).code == 0
    assert "shape: [2, any]" in path.read_text() and project.repro("run").outcomes == {"a": "known"}


def test_the_printed_command_upgrades_a_case_of_format_1(project):
    shutil.copytree(ROOT / "tests/stored/format-1", project.folder, dirs_exist_ok=True)
    red = ["run", "cases/bug.yaml", "--with", "onnxruntime==1.20.1"]
    done = project.repro(*red)
    assert done.outcomes == {"bug": "failed"}
    tightened = project.repro(*shlex.split(re.search(r"repro (tighten .*)", done.out)[1]))
    assert tightened.code == 0 and project.repro(*red).outcomes == {"bug": "known"}
    assert project.repro(*shlex.split(re.search(r"repro (prove .*)", tightened.out)[1])).code == 0
    assert project.repro("check", "--strict").code == 0
