import json
import resource
import zipfile

import pytest
from support import corpus_case, onnx_case, python_case

from harness.case import golden

pytestmark = pytest.mark.slow

GENERATED = onnx_case(inputs="{x: {fill: normal}}", expect=None, backends="tract")


def test_record_says_which_oracles_and_writes_the_same_bytes_each_time(project):
    project.write("a/b", GENERATED)
    assert "repro record cases/a/b.yaml" in project.repro("run").results["a/b"]["note"]
    done = project.repro("record", "cases/a/b.yaml")
    assert "onnx-reference" in done.out and "onnxruntime" in done.out
    path = project.folder / "fixtures/a/b.golden.zip"
    first = path.read_bytes()
    path.unlink()
    project.repro("record", "cases/a/b.yaml")
    assert path.read_bytes() == first
    assert project.repro("run").outcomes == {"a/b": "passed"}


def test_a_stale_or_truncated_golden_is_refused_with_the_command_that_renews_it(project, run):
    project.repro("record", project.write("case", GENERATED))
    assert run(GENERATED.replace("a test", "another title") + "tolerance: {atol: 0}\n").outcome == "passed"
    for changed in [GENERATED.replace("Neg", "Abs"), GENERATED.replace("normal", "uniform")]:
        result = run(changed)
        assert result.outcome == "error" and "stale" in result.note and "repro record" in result.note
    assert project.repro("check").code == 1
    assert project.repro("record", "cases/case.yaml").code == 0
    assert project.repro("run").code == 0
    path = project.folder / "fixtures/case.golden.zip"
    path.write_bytes(path.read_bytes()[:-30])
    assert "damaged" in project.repro("run").results["case"]["note"]


def test_oracles_that_disagree_are_both_shown_until_one_is_picked(project):
    text = corpus_case("onnxruntime/nonzero-scalar").read_text().partition("expect:")[0]
    path = project.write("case", text + "backends: tract\n")
    done = project.repro("record", path)
    assert done.code == 1 and "disagree" in done.out and "[1, 1]" in done.out and "[0, 1]" in done.out
    assert not (project.folder / "fixtures").exists()
    assert project.repro("record", path, "--oracle", "onnx-reference").code == 0
    stored = project.folder / "fixtures/case.golden.zip"
    assert list(golden.read(stored).oracles) == ["onnx-reference"]
    assert project.repro("record", path, "--oracle", "onnxruntime").code == 1  # a good golden is not replaced unasked
    assert list(golden.read(stored).oracles) == ["onnx-reference"]


def test_the_backend_under_test_is_not_its_own_oracle(project):
    text = onnx_case(
        "(float[1,1] x) => (float[1,1] y) { y = com.microsoft.Inverse (x) }", inputs="{x: [2]}", expect=None
    )
    done = project.repro("record", project.write("case", text.replace('"" : 13', '"" : 13, "com.microsoft" : 1')))
    assert done.code == 1 and "under test" in done.out


def test_no_command_lets_a_target_judge_itself(project):
    """onnxruntime has no Relu for int16, which leaves only the reference."""
    graph = "(int16[2] x) => (int16[2] y) { y = Relu (x) }"
    project.write("m.onnxtxt", f'<ir_version: 8, opset_import: ["" : 14]>\ng {graph}')
    case = project.write("case", onnx_case(graph, opset=14, expect=None, backends="onnx-reference"))
    model = ["m.onnxtxt", "--on", "onnx-reference"]
    for words, code in [
        (["new", *model, "-o", "new.yaml"], 1),
        (["record", case], 1),
        (["triage", *model, "-o", "out"], 1),
        (["audit", *model], 5),
    ]:
        done = project.repro(*words)
        assert done.code == code and "cannot judge itself" in done.out and "--oracle onnx-reference" in done.out, words
    assert not any((project.folder / name).exists() for name in ("new.yaml", "fixtures", "out"))
    assert project.repro("record", case, "--oracle", "onnx-reference").code == 0


def test_a_golden_holds_the_weights(project, run):
    source = """
        import os
        import torch

        class Model(torch.nn.Linear):
            def __init__(self):
                torch.manual_seed(os.getpid())
                super().__init__(2, 2)
    """
    text = python_case(source, inputs="{input: [1.0, 2.0]}", backends="torchscript")
    assert project.repro("record", project.write("case", text)).code == 0
    assert run(text).outcome == "passed"


def test_a_write_that_fails_leaves_the_old_golden(project):
    path = project.write("case", GENERATED)
    project.repro("record", path)
    stored = project.folder / "fixtures/case.golden.zip"
    before = stored.read_bytes()
    project.write("case", GENERATED.replace("[2]", "[50000]"))
    done = project.repro("record", path, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000)))
    assert done.code == 1 and "cannot write" in done.out
    assert stored.read_bytes() == before and list(stored.parent.iterdir()) == [stored]


def test_a_golden_from_a_later_release_is_never_replaced(project):
    path = project.write("case", GENERATED)
    stored = project.write("fixtures/case.golden.zip", b"")
    with zipfile.ZipFile(stored, "w") as archive:
        archive.writestr("golden.json", json.dumps({"format": 2}))
    before = stored.read_bytes()
    assert "newer repro-harness" in project.repro("record", path).out
    assert stored.read_bytes() == before
