"""`repro accept`, on real releases."""

import json
import re

import pytest
from support import corpus_case, onnx_case

from harness.errors import HarnessError
from harness.releases import accepting
from harness.releases.probe import Prober

pytestmark = pytest.mark.slow

PAD = corpus_case("pad-avgpool-fusion").read_text().partition("bugs:")[0]
OPEN = PAD + "bugs:  # a comment\n  - introduced: 1.20.1\n    symptom: {kind: value}  # and another\n"
CLOSED = OPEN.replace("    symptom", "    fixed: 1.21.0\n    symptom")


def claim(project, *results):
    """A result file that says what a test needs, true or not."""
    common = {"target": "onnxruntime", "outcome": "fixed", "versions": {"onnxruntime": "1.21.0"}}
    return project.write("results.json", json.dumps({"format": 1, "results": [common | each for each in results]}))


def files(project):
    return {path: path.read_bytes() for path in project.folder.glob("*/*")}


@pytest.mark.nightly
def test_an_upgrade_is_accepted_with_the_first_fixed_release_and_nothing_else_is_touched(project):
    path = project.write("a b", b"\xef\xbb\xbf" + OPEN.replace("\n", "\r\n").encode())
    wrong = project.write("wrong", onnx_case(expect="{y: [7, 7]}"))
    done = project.repro("run")
    assert done.outcomes == {"a b": "fixed", "wrong": "failed"}
    results, before = project.write("results.json", json.dumps(done.json)), files(project)
    dry = project.repro("accept", results, "--dry-run")
    assert "+ fixed: 1.21.0" in dry.out and files(project) == before
    done = project.repro("accept", results)
    assert (done.code, done.json["changed"]) == (0, dry.json["changed"]) and "1 failed" in done.out
    assert path.read_bytes() == b"\xef\xbb\xbf" + CLOSED.replace("\n", "\r\n").encode()
    assert wrong.read_bytes() == before[wrong]
    assert (project.repro("run", path).code, project.repro("check", "--strict").code) == (0, 0)
    again = project.repro("accept", results)
    assert (again.code, again.json["changed"]) == (0, [])


def test_each_bug_of_each_fixed_target_is_closed(project):
    bugs = """bugs:
  - {target: onnxruntime, last_seen: 1.20.1, symptom: {kind: value}}
  - {target: chain, package: onnxruntime, introduced: 1.20.1, fixed: 1.22.0, symptom: {kind: value}}
  - {target: flaky, last_seen: 1.20.1, symptom: {kind: value}}
"""
    targets = "backends: [onnxruntime, [onnx-infer, {onnxruntime: {label: chain}}], {onnxruntime: {label: flaky}}]"
    text = re.sub("backends:.*", targets, PAD) + bugs
    path = project.write("a", text)
    nightly = {"case": "a", "target": "chain", "versions": {"onnxruntime": "1.20.2.dev1+g1"}}
    flaky = {"case": "a", "target": "flaky"}
    done = project.repro("accept", claim(project, {"case": "a"}, nightly, flaky, flaky | {"outcome": "failed"}))
    assert [(each["bug"], each["fixed"]) for each in done.json["changed"]] == [(0, "1.21.0"), (1, "1.21.0")]
    assert path.read_text() == text.replace("last_seen: 1.20.1", "fixed: 1.21.0", 1).replace("1.22.0", "1.21.0")


def test_what_new_runs_do_not_bear_out_is_left_as_it_was(project):
    red, older = ({"versions": {"onnxruntime": version}} for version in ("1.20.1+mine", "1.16.3"))
    cases = {
        "local": (OPEN, red, "shows the bug here"),
        "blunt": (onnx_case(bugs="[{introduced: 1.20.1, symptom: {kind: value}}]"), {}, "no longer detect"),
        "older": (PAD + "bugs: [{fixed: 1.21.0, symptom: {kind: value}}]", older, "the later 1.20.1"),
        "unreal": (OPEN.replace("introduced: 1.20.1", "introduced: 1.20.0.1"), {}, "its proof fails"),
        "moved": (OPEN, {"target": "tract"}, "no longer has the target"),
        "gone": (None, {}, "there is no"),
    }
    for name, (text, _, _) in cases.items():
        if text:
            project.write(name, text)
    results, before = claim(project, *({"case": name} | more for name, (_, more, _) in cases.items())), files(project)
    done = project.repro("accept", results)
    assert (done.code, done.json["changed"], files(project)) == (1, [], before)
    reasons = {each["case"]: each["reason"] for each in done.json["left"]}
    assert {name: why for name, (_, _, why) in cases.items() if why not in reasons[name]} == {}


def test_a_case_and_its_proof_change_together_or_not_at_all(executor, load, monkeypatch):
    case = load(OPEN)
    closed, verdicts = accepting._close_bugs(Prober(executor), case, {0: "1.21.0"})
    with pytest.raises(HarnessError, match="changed while"):
        accepting._write(closed, verdicts, b"another", CLOSED.encode())

    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(accepting, "write_atomically", interrupted)
    with pytest.raises(KeyboardInterrupt):
        accepting._write(closed, verdicts, OPEN.encode(), CLOSED.encode())
    assert case.path.read_text() == OPEN and not case.location.proof.exists()
