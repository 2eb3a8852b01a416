"""--atol, --rtol and --timeout, where a command makes a case."""

import pytest

from harness.case.discover import locate
from harness.case.types import Tolerance
from harness.cli import main
from harness.format.load import load_case

HEAD = '<ir_version: 8, opset_import: ["" : 17]>\n'
FLAGS = ["--atol", "1e-9", "--rtol", "0", "--timeout", "7"]


def thresholds_of(path):
    case = load_case(locate(path))
    return case.tolerance, case.timeout


@pytest.mark.parametrize("flag", ["--atol=-1", "--rtol=nan", "--atol=inf", "--rtol=1%", "--timeout=0", "--timeout=nan"])
def test_a_bad_value_is_refused(flag, capsys):
    with pytest.raises(SystemExit) as stop:
        main(["new", "--on", "onnxruntime", "-o", "c.yaml", flag])
    assert stop.value.code == 2 and f"argument {flag.split('=')[0]}: expected a" in capsys.readouterr().err


def test_a_template_holds_them(project):
    assert project.repro("new", "--on", "onnxruntime", "-o", "c.yaml", *FLAGS).code == 0
    assert thresholds_of(project.folder / "c.yaml") == (Tolerance(0, 1e-9), 7)


def test_the_oracles_must_agree_within_them(project):
    project.write("m.onnxtxt", HEAD + "g (float[100] x) => (float[100] y) { y = Tanh (x) }")
    words = ["new", "m.onnxtxt", "--on", "onnxruntime", "-o", "c.yaml", "--rtol", "0"]
    assert "the oracles disagree" in project.repro(*words, "--atol", "0").out
    assert project.repro(*words, "--atol", "1e-6").code == 0
    assert thresholds_of(project.folder / "c.yaml") == (Tolerance(0, 1e-6), None)


@pytest.mark.slow
def test_they_decide_what_triage_finds_and_survive_reduction(project):
    graph = "g (float[1,1,2] x) => (float[1,1,3] y) <int64[6] k = {0,0,1,0,0,1}>"
    project.write("m.onnxtxt", HEAD + graph + "{ a = Neg (x) p = Pad (a, k) y = AveragePool <kernel_shape = [2]> (p) }")
    words = ["triage", "m.onnxtxt", "--on", "onnxruntime", "--with", "onnxruntime==1.20.1", "-o", "out", "--no-bisect"]
    assert "does not fail" in project.repro(*words, "--atol", "1000").out
    done = project.repro(*words, *FLAGS)
    assert done.code == 0 and done.json["nodes_after"] == 2, done.out
    assert thresholds_of(project.folder / "out/m.yaml") == (Tolerance(0, 1e-9), 7)
