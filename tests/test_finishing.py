"""`repro triage CASE.yaml`, and a triage that is stopped."""

import re
import shlex
import shutil

import pytest
from support import corpus_case, onnx_case

from harness import HarnessError, Session, UsageError, triage
from harness.case import golden
from harness.case.types import Bug, Symptom
from harness.errors import Terminated
from harness.format import extend
from harness.format.load import load_file
from harness.judge.failure import Failure
from harness.judge.symptoms import symptom_of
from harness.shrink.search import Search
from harness.upkeep import finish

PAD = corpus_case("pad-avgpool-fusion").read_text().partition("bugs:")[0]
SOFTMAX = "(float[1,2,2] x) => (float[1,2,2] y) { a = Neg (x) b = Softmax <axis = 1> (a) c = Neg (b) y = Exp (c) }"
BUG = Bug((Symptom("error", message="a: b # c"),), "onnxruntime", "onnxruntime", last_seen="1.20")


def contents(project):
    return {path: path.read_bytes() for path in project.folder.rglob("*") if path.is_file()}


@pytest.mark.slow
def test_a_bare_case_is_finished_where_it_lies_even_after_a_stop(project, monkeypatch):
    def stop(*_):
        raise KeyboardInterrupt

    text = "# mine\n" + re.sub(r"(?ms)^expect:.*?(?=^\w)", "", PAD) + "# the end\n"
    path = project.write("a", text)
    with Session("onnxruntime==1.20.1") as session:
        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt) as stopped:
            patch.setattr(finish, "prove_case", stop)
            session.triage(path, since="1.20.1")
        assert stopped.value.__notes__[0].endswith(f"repro triage {path} --with onnxruntime==1.20.1 --since 1.20.1")
        assert "fixed: 1.21.0" in path.read_text()
        done = session.triage(path, since="1.20.1")
        assert (done.status, done.fixed, done.exit_status) == ("proven", "1.21.0", 0)
        assert path.read_text().startswith(text) and load_file(path).bugs[0].symptoms[0].got
        assert session.check(path, strict=True).exit_status == 0 and session.run(path).results[0].outcome == "known"
        before = contents(project)
        assert session.triage(path).text == f"finished  {path}: proven" and contents(project) == before


@pytest.mark.slow
def test_an_open_bug_with_no_source_gets_its_tag_and_its_report(project, session):
    keys = {"inputs": "{x: [1, 2, 3, 4]}", "expect": None, "backends": "[onnx-reference]"}
    path = project.write("a", onnx_case(SOFTMAX, 11, **keys, bugs="[symptom: {kind: value}]  # a draft"))
    assert session.triage(path, since="1.23.2").status == "open"
    case = load_file(path)
    assert case.tags == ("unreported",) and not case.bugs[0].symptoms[0].lacks and "# a draft" in path.read_text()
    assert "## To reproduce" in (project.folder / "fixtures/a.report.md").read_text()


def test_a_mistake_in_the_case_does_not_become_a_known_bug(project, session):
    for keys, cause in [
        ({"expect": "{y: [5, 5]}"}, "mistake may be in the case.*\n.*'y' differs"),
        ({}, "does not fail"),
    ]:
        path = project.write("a", text := onnx_case(**keys))
        with pytest.raises(HarnessError, match=cause):
            session.triage(path)
        assert path.read_text() == text


def test_a_failure_that_no_bug_explains_is_left_unfinished(project, session):
    bugs = "[symptom: {kind: value, got: {y: [0, 0]}}]"
    done = session.triage(project.write("a", onnx_case(expect="{y: [5, 5]}", bugs=bugs)), bisect=False)
    assert done.exit_status == 1 and "the outcome is failed" in done.text


@pytest.mark.slow
def test_a_case_that_fails_the_run_on_the_installed_release_is_left_unfinished(project):
    text = corpus_case("pad-avgpool-fusion").read_text().replace("    fixed: 1.21.0\n", "")
    with Session("onnxruntime==1.20.1") as session:
        done = session.triage(project.write("a", text), bisect=False)
    assert done.exit_status == 1 and "on the installed onnxruntime the outcome is fixed" in done.text


@pytest.mark.parametrize("options", [{"on": "tract"}, {"output": "out"}, {"atol": 0.1}])
def test_flags_for_a_model_are_not_ignored(project, session, options):
    with pytest.raises(UsageError, match="finished where it lies"):
        session.triage(project.write("a", onnx_case()), **options)


MODEL = '"<ir_version: 8, opset_import: [\\"\\" : 13]> g (float[2] x) => (float[2] y) { y = Neg (x) }"'


@pytest.mark.parametrize(
    "data",
    [
        onnx_case().rstrip().encode(),
        onnx_case(bugs="[]  # none yet", tags="[a, b]  # mine").encode(),
        onnx_case(tags="\n  - a  # first\n  - b").replace("\n", "\r\n").encode("utf-8-sig"),
        ("---\n" + onnx_case(tags="a") + "# last\n...\n").encode("utf-16"),
        onnx_case().replace("title: a test", "title: >-\n  a\n  test").encode(),
        f"  title: t  # short\n  model: {{onnx: {MODEL}}}\n  backends: onnxruntime\n".encode(),
        f'{{"title": "t", "model": {{"onnx": {MODEL}}}, "backends": "onnxruntime"}}'.encode(),
    ],
)
def test_a_bug_and_a_tag_are_added_to_any_layout(project, data):
    before = load_file(path := project.write("a", data))
    extend.add_bugs(golden.with_tensors(before), [BUG])
    extend.add_tag(before, "unreported")
    after, written = load_file(path), path.read_bytes()
    assert (after.bugs[0].symptoms, after.bugs[0].last_seen, after.title) == (BUG.symptoms, "1.20", before.title)
    assert set(after.tags) == {*before.tags, "unreported"} and written[:3] == data[:3]
    assert written.count(b"#") == data.count(b"#") + 1 and written.count(b"\r") in (0, written.count(b"\n"))


def after_a_cut(original):
    def take_part(search, *given):
        if original(search, *given):
            raise KeyboardInterrupt
        return False

    return take_part


def terminate(*_, **__):
    raise Terminated(15)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("owner", "name", "steps"),
    [
        (Search, "take_part", ["reduce", "triage", "export"]),
        (triage, "blame", ["triage", "export"]),
        (triage, "bisect_releases", ["triage", "export"]),
        (triage, "script_and_report", ["export"]),
    ],
)
def test_a_stopped_triage_keeps_a_failing_case(project, session, monkeypatch, owner, name, steps):
    model = project.write("m.onnxtxt", f'<ir_version: 8, opset_import: ["" : 11]>\ng {SOFTMAX}')
    monkeypatch.setattr(owner, name, after_a_cut(Search.take_part) if owner is Search else terminate)
    output = None if name == "blame" else project.folder / "out"
    with pytest.raises(KeyboardInterrupt) as stopped:
        session.triage(model, on="onnx-reference", output=output, bisect=name == "bisect_releases")
    advice = [shlex.split(line) for line in stopped.value.__notes__[0].splitlines()[1:]]
    case = load_file(project.folder / advice[0][2])
    assert [words[1] for words in advice] == steps and case.model.text.count(" = ") < SOFTMAX.count(" = ")
    assert session.run(case.path).results[0].outcome == ("known" if case.bugs else "failed")
    assert bool(case.bugs) == (name in ("bisect_releases", "script_and_report"))
    shutil.rmtree(case.path.parent)


def test_the_symptom_of_an_error_on_fake_tensors_is_the_operator_s_own():
    text = """TorchRuntimeError: RuntimeError when making fake tensor call
      Explanation: Dynamo failed to run FX node with fake tensors: call_function <built-in function mul>(*(Batched(
        FakeTensor(..., size=(4,))), 2), **{}): got RuntimeError('the rank must be 2')
      Hint: none"""
    assert symptom_of(Failure("error", "inductor", "run", text, text)).message == r"the rank must be [\d, ]*"
