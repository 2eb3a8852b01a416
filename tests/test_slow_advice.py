"""As test_printed_commands.py, for the advice that leads to a search or an install."""

import re

import pytest
from pasting import AWKWARD, OLD_ORT, OLD_TRACT, PAD, follow, paste
from support import DISPUTED, onnx_case

pytestmark = [pytest.mark.slow, pytest.mark.nightly]


def test_the_advice_on_a_followed_model_that_has_changed(project):
    project.write("models/scale.txt", "2")
    project.write(
        "models/net.py",
        f"def forward(x):\n    return x * float(open({str(project.folder / 'models/scale.txt')!r}).read())\n",
    )
    made = project.repro(
        "new",
        "models/net.py",
        "--follow",
        "--on",
        "torch-eager",
        "--input",
        "x=float32[2]",
        "-o",
        f"cases/{AWKWARD}.yaml",
    )
    project.write("models/scale.txt", "3")
    assert "against the old golden" in follow(project, follow(project, made.out, "run", code=1), "record")


def test_the_advice_on_a_draft_leads_to_a_proof(project):
    draft = re.sub(r", got: .*}}", "}", PAD).replace("1.19.0", "1.20.1")
    project.write(AWKWARD, draft)
    said = project.repro("run", "--with", OLD_ORT).out
    assert f"--with {OLD_ORT}\n" in said.partition("repro tighten")[2].partition("rerun")[0]
    assert "1 proven" in follow(project, follow(project, said, "tighten"), "prove")
    project.write(AWKWARD, draft)
    said = project.repro("check").out
    assert "finished " in follow(project, said, "triage", "--since 1.20.1")


def test_the_advice_on_a_bug_that_no_release_shows(project):
    project.write(AWKWARD, onnx_case(bugs="[{introduced: 1.21.0, symptom: {kind: value, got: {y: [1, 2]}}}]"))
    said = paste(project, "repro run --with onnxruntime==1.21.0 --json RESULTS.json").stdout
    said = follow(project, said, "accept", code=1)
    assert "no release shows the symptom" in follow(project, said, "bisect", "--since 1.32.0", code=1)


def test_the_advice_of_an_audit(project):
    project.write(f"{AWKWARD}.onnxtxt", f'<ir_version: 10, opset_import: ["" : 21]> g {DISPUTED}')
    words = ["--on", "onnxruntime", "--oracle", "onnx-reference", "--no-install", "--budget", 20]
    said = project.repro("audit", f"{AWKWARD}.onnxtxt", *words).out
    assert "wrote triage/" in follow(project, said, "triage", "--no-bisect")


def test_the_advice_after_a_reduction_has_no_pin_of_a_target_that_was_dropped(project):
    path = project.write("a", PAD.partition("bugs:")[0].replace("[onnxruntime]", "[onnxruntime, tract]"))
    said = project.repro("reduce", path, "--with", OLD_ORT, "--with", OLD_TRACT, "-o", f"{AWKWARD}.yaml").out
    assert "Pad_Fusion" in follow(project, said, "blame")


def test_the_advice_on_a_fixed_bug_bisects_that_bug_and_leads_to_its_proof(project):
    model, bug = PAD.replace("introduced: 1.19.0", "target: onnxruntime\n    introduced: 1.20.1").split("bugs:\n")
    still_open = bug.replace("onnxruntime", "basic").replace("    fixed: 1.21.0\n", "")
    targets = "[onnxruntime, {onnxruntime: {level: basic, label: basic}}]"
    project.write(AWKWARD, f"{model.replace('[onnxruntime]', targets)}bugs:\n{bug}{still_open}")
    said = follow(project, project.repro("run").out, "bisect", "--since 1.20.1")
    assert project.repro("run").code == 0
    assert "2 proven" in follow(project, said, "prove")
