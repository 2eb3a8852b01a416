"""What is the machine's fault, or the command line's, is never called a backend's."""

import os
import shutil
import subprocess
import sys

import pytest
from support import REPRO, corpus_case

pytestmark = pytest.mark.slow

MODEL = '<ir_version: 8, opset_import: ["" : 13]>\ng (float[n, m] x) => (float[n, m] y) { y = Neg (x) }'


@pytest.mark.parametrize(
    "words",
    [
        "audit m.onnxtxt --on onnxruntime --dim n=100000 --dim m=200000",
        "triage m.onnxtxt --on onnxruntime --input x=float32[300,1000000] -o out",
        "new m.onnxtxt --on onnxruntime --input x=float32[0,99999999999999999999] -o a.yaml",
        "audit net.py --on inductor --input x=float32[300,1000000]",
    ],
)
def test_the_limit_on_generated_inputs_holds_for_every_command(project, words):
    project.write("m.onnxtxt", MODEL)
    project.write("net.py", "def forward(x):\n    return x")
    done = project.repro(*words.split())
    assert done.code == 2 and "limit of 1 GiB" in done.out and "'x'" in done.out


@pytest.mark.parametrize(
    "words", ["audit m --on tract --budget -5", "reduce a -o b --budget nan", "prove --disk-budget -1"]
)
def test_a_number_that_means_nothing_is_refused(project, words):
    done = project.repro(*words.split())
    assert done.code == 2 and "budget: expected" in done.out


def test_a_model_that_does_not_load_is_invalid_and_not_wrong(project):
    project.write("net.py", "import no_such_module\ndef forward(x):\n    return x")
    done = project.repro("audit", "net.py", "--on", "inductor")
    assert done.code == 2 and "no_such_module" in done.out


def test_a_full_temporary_folder_is_no_verdict(project):
    """torch's error for it names no disk."""
    small = ["unshare", "-rm", "sh", "-c", 'mount -t tmpfs -o size=2m tmpfs "$TMPDIR" && exec "$@"', "sh"]
    (project.folder / "tmp").mkdir()
    environ = os.environ | {"TMPDIR": str(project.folder / "tmp")}
    if not shutil.which("unshare") or subprocess.run([*small, "true"], env=environ).returncode:
        pytest.skip("it needs a mount namespace of its own")
    project.write("net.py", "import torch\ndef Model():\n    return torch.nn.Linear(1000, 1000)")
    words = [*small, *REPRO, "audit", "net.py", "--on", "torch-export"]
    done = subprocess.run(words, cwd=project.folder, env=environ, capture_output=True, text=True)
    assert done.returncode == 5 and "full disk" in done.stdout, done


def test_the_oracle_runs_in_the_interpreter_that_has_the_model_s_packages(project):
    project.write("site/shop_layers.py", "import torch\ndef Net():\n    return torch.nn.Linear(2, 2)")
    python = project.write("python.sh", f'#!/bin/sh\nPYTHONPATH="{project.folder}/site" exec "{sys.executable}" "$@"\n')
    python.chmod(0o755)
    made = project.repro("new", "shop_layers:Net", "--on", "torchscript", "--python", python, "-o", "cases/a.yaml")
    assert made.code == 0, made.out
    (project.folder / "fixtures/a.golden.zip").unlink()
    assert project.repro("record", "cases/a.yaml", "--python", python).code == 0
    assert project.repro("run", "--python", python).outcomes == {"a": "passed"}


def test_a_symptom_quotes_openvino_s_cause_and_not_its_heading(failing):
    text = corpus_case("contrib-rotary-needs-interleaved").read_text().partition("bugs:")[0]
    assert failing(text).symptoms[0].message == r"Any was not initialized\."
