"""No command loses a file, an edit or a comment, or leaves an earlier verdict behind."""

import json
import os
import shutil
import subprocess
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from reporting import run_pytest
from support import REPRO, ROOT, corpus_case, onnx_case, python_case

from harness import Session, triage
from harness.case import golden
from harness.case.types import Got, Symptom
from harness.errors import HarnessError, UsageError
from harness.format import edit
from harness.format.load import load_file
from harness.format.write import write_case
from harness.report.claim import ReportFile, claim

MODEL = '<ir_version: 8, opset_import: ["" : 13]>\ng (float[2] x) => (float[2] y) { y = Neg (x) }'
OLD_VERDICTS = {
    "triage m.onnxtxt --on onnxruntime -o out": {"case": "out/m.yaml", "status": "proven"},
    "reduce cases/a.yaml -o small.yaml": {"nodes_before": 3},
    "blame cases/a.yaml": {"step": "onnxruntime"},
    "bisect cases/a.yaml": {"introduced": "1.0"},
}


def files(project):
    return {path: path.read_bytes() for path in project.folder.rglob("*") if path.is_file()}


@pytest.mark.slow
@pytest.mark.parametrize(
    "command",
    [
        "run --json cases/a.yaml cases/b.yaml",
        "run --junit notes.txt --html cases/a.yaml --markdown README.md",
        "run --baseline results.json --json link.json",
        "report results.json --json results.json",
        "list --json cases/a.yaml",
        "list --html README.md",
        "prove --json fixtures/a.proof.json",
        "audit m.onnxtxt --on onnxruntime --json m.onnxtxt",
        "audit m.onnxtxt --on onnxruntime --json results.json",
        "triage m.onnxtxt --on onnxruntime -o out --json out/m.md",
        "hunt --on onnxruntime -o out --json out/hunt.json",
        "reduce cases/a.yaml -o cases/a.yaml --force",
        "export cases/b.yaml -o m.onnxtxt --force",
    ],
)
def test_a_file_that_is_no_earlier_report_is_never_replaced(project, command):
    project.write("a", onnx_case())
    project.write(
        "b", "title: b\nmodel: {file: ../m.onnxtxt}\ninputs: {x: [1, 2]}\nexpect: {y: [1, 2]}\nbackends: tract"
    )
    for name, text in {"m.onnxtxt": MODEL, "notes.txt": "mine", "README.md": "## ✅ Done"}.items():
        project.write(name, text)
    stored = ROOT / "tests/stored/format-1"
    project.write("fixtures/a.proof.json", (stored / "fixtures/bug.proof.json").read_bytes())
    os.link(shutil.copy(stored / "results.json", project.folder), project.folder / "link.json")
    before, done = files(project), project.repro(*command.split(), with_json=False)
    assert done.code == 2 and files(project) == before
    assert command.split()[-2 if "--force" in command or "cases/b.yaml" in command else -1] in done.out


@pytest.mark.slow
def test_each_report_replaces_an_earlier_one_of_its_kind_or_an_empty_file(project):
    project.write("a", onnx_case())
    project.write("r.md", "")
    reports = "--json r.json --junit r.xml --markdown r.md --html r.html"
    for command in [f"run {reports}", "list --html c.html --json l.json"] * 2:
        assert project.repro(*command.split(), with_json=False).code == 0
    for path, kind in [("c.html", "html"), ("r.html", "corpus page"), ("r.json", "list"), ("cases", "results")]:
        with pytest.raises(UsageError, match=path):
            claim([ReportFile("--flag", project.folder / path, kind)])


@pytest.mark.slow
def test_pytest_claims_its_result_file_too(project):
    project.write("pytest.ini", "[pytest]\nrepro_roots = cases\n")
    path = project.write("a", onnx_case())
    assert run_pytest(project.folder, "--repro-json=cases/a.yaml").returncode == pytest.ExitCode.USAGE_ERROR
    assert path.read_text() == onnx_case()


@pytest.mark.slow
@pytest.mark.parametrize("command", OLD_VERDICTS)
def test_a_command_that_fails_withdraws_its_old_verdict(project, command):
    project.write("a", onnx_case())
    project.write("m.onnxtxt", MODEL)
    path = project.write("old.json", json.dumps({"format": 1, **OLD_VERDICTS[command]}))
    assert project.repro(*command.split(), "--json", path, with_json=False).code != 0
    assert json.loads(path.read_text()) == {"format": 1, "complete": False}


def editing_itself(path, old, new):
    """A case whose model, while it runs, edits the case's file as its author might."""
    source = f"""
    import pathlib
    def forward(x):
        path = pathlib.Path({str(path)!r})
        path.write_bytes(path.read_bytes().replace(bytes.fromhex({old.encode().hex()!r}), {new.encode()!r}))
        return x + x
    """
    keys = {"inputs": "{x: [1.0]}", "oracles": "[torch-eager]  # who gave it"}
    return python_case(source, **keys, expect="  # why\n  # more\n  '0': [2.0]  # twice\n# after", notes="'a # b'")


@pytest.mark.slow
def test_record_keeps_an_edit_made_while_it_ran_and_every_comment(project):
    path = project.folder / "cases/a.yaml"
    project.write("a", b"\xef\xbb\xbf" + editing_itself(path, "a test", "reworded").replace("\n", "\r\n").encode())
    assert project.repro("record", path, "--force").code == 0
    text = path.read_bytes().decode()
    assert text.startswith("\ufefftitle: reworded") and "expect" not in text and text.count("\n") == text.count("\r\n")
    assert "# who gave it\r\n# why\r\n# more\r\n# twice\r\n# after\r\nnotes: 'a # b'" in text
    assert project.repro("run").outcomes == {"a": "passed"}

    project.write("a", editing_itself(path, "[2.0]", "[3.0]"))
    done = project.repro("record", path, "--force")
    assert done.code == 1 and "changed while this ran" in done.out and "'0': [3.0]  # twice" in path.read_text()


@pytest.mark.slow
def test_triage_keeps_an_edit_made_while_it_bisects(project, monkeypatch):
    def bisect_while_edited(*_, **__):
        path.write_text("# mine\n" + path.read_text())
        return SimpleNamespace(ranges=[{"introduced": "1.20.0", "last_seen": None, "fixed": "1.21.0"}])

    model = corpus_case("pad-avgpool-fusion").read_text().partition("onnx: |\n")[2].partition("inputs:")[0]
    path = project.folder / "out/m.yaml"
    monkeypatch.setattr(triage, "bisect_releases", bisect_while_edited)
    with Session("onnxruntime==1.20.1") as session:
        assert (
            session.triage(project.write("m.onnxtxt", model), on="onnxruntime", output=path.parent).status == "proven"
        )
    assert path.read_text().startswith("# mine\n") and "fixed: 1.21.0" in path.read_text()


def test_an_edit_of_the_bug_itself_is_not_written_over(load):
    case = golden.ready(load(onnx_case(bugs="[{fixed: 1.5.0, symptom: {kind: value}}]")))
    for old, new in [("1.5.0", "1.99.0"), ("value", "value, got: {y: [7, 7]}")]:
        case.path.write_text(mine := onnx_case(bugs="[{fixed: 1.5.0, symptom: {kind: value}}]".replace(old, new)))
        with pytest.raises(HarnessError, match="write it yourself"):
            edit.set_range(case, 0, {"introduced": None, "last_seen": None, "fixed": "1.6.0"})
        with pytest.raises(HarnessError, match="write it yourself"):
            edit.set_symptoms(case, 0, {0: [Symptom("value", got=Got({"y": np.float32([1, 1])}))]})
        assert case.path.read_text() == mine


def test_a_fixture_never_takes_the_name_of_the_model_that_it_came_from(project, load):
    weights = ", ".join(["1.5"] * 2000)
    case = load(onnx_case(f"(float[2] x) => (float[2] y) <float[2000] w = {{{weights}}}> {{ y = Neg (x) }}"))
    model = project.write("m.onnx", b"the whole model")
    small = replace(golden.ready(case), model=replace(case.model, text=None))
    written = write_case(small, project.folder / "m.yaml", {}, force=True, inputs=[model])
    assert model.read_bytes() == b"the whole model" and written.model.path.name == "m.reduced.onnx"


@pytest.mark.slow
def test_json_to_standard_output_reaches_the_file_that_it_leads_to(project):
    project.write("a", onnx_case())
    with (project.folder / "out.txt").open("w") as out:
        subprocess.run([*REPRO, "list", "--json", "/dev/stdout"], cwd=project.folder, stdout=out, check=True)
    assert '"case": "a"' in (project.folder / "out.txt").read_text() and len(list(project.folder.iterdir())) == 2


@pytest.mark.slow
def test_old_memory_in_a_weight_that_is_never_set_is_not_stored(project, session):
    source = """import torch
class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        for _ in range(20):
            torch.rand(1000)
        self.register_buffer("cache", torch.empty(1000))
        self.register_buffer("older", torch.Tensor(1000))
    def forward(self, x):
        return x + self.cache + self.older
"""
    path = project.folder / "a.yaml"
    session.new(project.write("m.py", source), {"x": np.ones(1000, "f")}, on="torchscript", output=path)
    case = golden.ready(load_file(path))
    assert not case.weights and np.allclose(case.calls[0].expect["0"], 1 + 2 * np.sin(np.arange(1, 1001)), atol=1e-5)
