"""Pinned environments, proof and bisection, on real releases."""

import json

import pytest
from support import corpus_case, onnx_case

from harness.case.types import Step
from harness.environments import cache, installer
from harness.environments.pins import Pins, recipe_for
from harness.errors import HarnessError
from harness.format import edit
from harness.judge.failure import Failure
from harness.releases.prove import _is_past

pytestmark = pytest.mark.slow

PAD = corpus_case("pad-avgpool-fusion").read_text()
PAD_MODEL = PAD.partition("bugs:")[0]


def proof_of(project, text):
    project.write("case", text)
    done = project.repro("prove")
    [proof] = done.json["proofs"]
    assert done.code == (proof["status"] == "unproven")
    assert (project.folder / "fixtures/case.proof.json").exists() == (proof["status"] != "unproven")
    return proof


def test_with_runs_an_old_release_with_the_dependencies_of_its_time(project):
    project.write("a", onnx_case())
    result = project.repro("run", "--with", "onnxruntime==1.16.3").results["a"]  # it needs numpy<2 and does not say so
    assert (result["outcome"], result["versions"]["onnxruntime"]) == ("passed", "1.16.3")


@pytest.mark.skipif(not installer.has_python("3.9"), reason="there is no Python 3.9 here")
def test_a_worker_runs_in_python_3_9_when_only_that_has_wheels(project):
    project.write("a", onnx_case())
    done = project.repro("run", "--with", "onnxruntime==1.10.0")
    assert done.outcomes == {"a": "passed"}
    assert (["onnxruntime==1.10.0"], "3.9") in [(list(each.asked), each.python) for each in cache.installed()]


@pytest.mark.skipif(not installer.has_python("3.8"), reason="there is no Python 3.8 here")
@pytest.mark.nightly
def test_a_release_from_before_the_control_s_opset_is_judged(project):
    graph = "g (float[1,1,2,2] x, float[1,1,3,3] w) => (float[1,1,4,4] y)"
    node = 'y = ConvTranspose <auto_pad = "SAME_UPPER", strides = [2, 2]> (x, w)'
    project.write("m.onnxtxt", f'<ir_version: 6, opset_import: ["" : 11]>\n{graph} {{ {node} }}')
    done = project.repro("audit", "m.onnxtxt", "--on", "onnxruntime", "--with", "onnxruntime==1.4.0", "--budget", "0")
    assert done.code == 1 and "has shape [1, 1, 5, 5]" in done.out, done.out
    done = project.repro(
        "triage", "m.onnxtxt", "--on", "onnxruntime", "--with", "onnxruntime==1.4.0", "--no-bisect", "-o", "out"
    )
    assert "turning off optimization" in done.out and list((project.folder / "out").glob("*.yaml")), done.out + done.err


def test_only_the_pinned_step_runs_in_its_environment(project):
    project.write("a", onnx_case(backends="[[onnxslim, tract]]"))
    here, pinned = (project.repro("run", *pin).results["a"]["versions"] for pin in ([], ["--with", "tract==0.21.6"]))
    assert pinned == here | {"tract": "0.21.6"}


def test_the_user_s_pip_settings_are_honoured(project):
    project.write("a", onnx_case())
    project.write("pip.conf", f"[global]\nno-index = true\nfind-links = {project.folder}\n")
    env = {"PIP_CONFIG_FILE": "pip.conf", "REPRO_CACHE_DIR": "cache"}
    done = project.repro("run", "--with", "onnxruntime==1.20.1", env=env)
    assert done.outcomes == {"a": "error"} and "cannot install onnxruntime==1.20.1" in done.out


def test_a_pin_is_never_an_installer_option(project):
    project.write("a", onnx_case())
    assert project.repro("run", "--with=--index-url=x").code == 2


def test_old_torch_tensorrt_is_marked_as_an_unsupported_pairing():
    backend = Step("torch-tensorrt").backend
    assert "does not support" in recipe_for(backend, Pins(("torch-tensorrt==2.8.0",))).caveat
    new = recipe_for(backend, Pins(("torch-tensorrt==2.14.0",)))
    assert (new.requirements["torch-tensorrt"], new.caveat) == ("torch-tensorrt-rtx==2.14.0", None)


def test_a_proof_is_stored_and_goes_stale_with_its_case(project):
    proof = proof_of(project, PAD)
    assert (proof["status"], proof["red"], proof["green"]) == ("proven", "1.20.1", "1.21.0")
    [stored] = json.loads((project.folder / "fixtures/case.proof.json").read_text())["proofs"]
    assert "onnxruntime==1.20.1" in stored["runs"]["red"]["pins"] and "differs" in stored["runs"]["red"]["observed"]
    project.write("case", PAD + "notes: Words may change.\n")
    assert project.repro("check", "--strict").code == 0 and "proven" in project.repro("list").out
    for changed in [PAD + "tolerance: {atol: 9}\n", PAD.replace("0.25", "0.26"), PAD.replace("1.21.0", "1.22.0")]:
        project.write("case", changed)
        assert project.repro("check").code == 1 and "stale" in project.repro("list").out


def test_a_bug_is_not_expected_before_the_release_that_its_proof_saw(project):
    """The fusion came in 1.19.0, and this case does not say so."""

    def outcome(version):
        return project.repro("run", "--with", f"onnxruntime=={version}").outcomes["case"]

    project.write("case", text := PAD.replace("introduced: 1.19.0\n    ", ""))
    assert outcome("1.16.3") == "fixed"
    assert proof_of(project, text)["red"] == "1.20.1" and outcome("1.16.3") == "passed"
    project.write("case", text.replace("fixed: 1.21.0", "first_seen: 1.16.3\n    fixed: 1.21.0"))
    assert project.repro("check", "--strict").code == 0 and outcome("1.16.3") == "fixed"
    project.write("case", text + "timeout: 99\n")  # a stale proof has seen nothing
    assert outcome("1.16.3") == "fixed"


def test_bisect_writes_a_sighting_where_it_saw_no_start(project):
    path = project.write("case", PAD.replace("introduced: 1.19.0\n    ", ""))
    for since in ("1.20.1", "1.20.0", "1.20.1"):
        found = project.repro("bisect", path, "--write", "--since", since).json
    assert (found["introduced"], found["first_seen"]) == (None, "1.20.0") and "first_seen: 1.20.0" in path.read_text()


def test_a_release_that_fails_in_other_words_does_not_date_the_bug(project):
    text = corpus_case("einsum-stale-sizes").read_text().replace("introduced: 5.0.0.93", "last_seen: 5.0.0.93")
    found = project.repro("bisect", project.write("case", text), "--since", "4.14.0.94").json
    assert found["releases"]["4.14.0.94"] == "unknown"
    assert (found["introduced"], found["first_seen"]) == (None, "5.0.0.93")


def test_an_unfixed_bug_is_open_only_if_an_independent_backend_matches(project):
    assert proof_of(project, onnx_case(expect="{y: [7, 7]}", bugs="[symptom: {kind: value}]"))["status"] == "unproven"
    proof = proof_of(project, corpus_case("relu-clip-double").read_text())
    assert (proof["status"], proof["green"]) == ("open", None)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (onnx_case(bugs="[{fixed: 1.21.0, symptom: {kind: value}}]"), "does not detect"),
        (PAD.replace("kind: value", "kind: shape"), "is not red"),
        (PAD_MODEL + "bugs: [{fixed: 1.20.1, symptom: {kind: value}}]", "shows the bug too"),
        (PAD_MODEL + "bugs: [{introduced: 1.20.1, symptom: {kind: value}}]", "shows the bug too"),
        (PAD_MODEL + "bugs: [{last_seen: 1.20.1, symptom: {kind: value}}]", "not open"),
        (PAD_MODEL + "bugs: [{last_seen: 1.20.99, fixed: 1.21.0, symptom: {kind: value}}]", "is not a release"),
        (  # built against numpy 1, so that it fails beside numpy 2 whatever the model
            onnx_case(
                bugs="[{last_seen: 1.16.3, fixed: 1.21.0, requires: numpy>=2, symptom: [kind: error, kind: crash]}]"
            ),
            "control model",
        ),
    ],
)
def test_what_does_not_show_the_bug_is_unproven(project, text, reason):
    proof = proof_of(project, text)
    assert proof["status"] == "unproven" and reason in proof["reason"]


def test_bisect_finds_the_range_from_a_symptom_alone_and_keeps_the_layout(project):
    tail = "bugs:   # a comment\n  - symptom: {kind: value}  # and another\n"
    path = project.write("case", (PAD_MODEL + tail).replace("\n", "\r\n"))
    done = project.repro("bisect", path, "--write", "--since", "1.18.0")
    assert (done.json["introduced"], done.json["fixed"]) == ("1.19.0", "1.21.0")
    written = PAD_MODEL + tail.replace("- symptom", "- introduced: 1.19.0\n    fixed: 1.21.0\n    symptom")
    assert path.read_bytes() == written.replace("\n", "\r\n").encode()


@pytest.mark.parametrize(
    "bugs",
    [
        "[{fixed: 1.0, last_seen: 0.5, symptom: {kind: value}}]",
        "[{symptom: {kind: value}, last_seen: 0.5}]",
        "[symptom: {kind: value}]",
        "\n  - last_seen: 0.5  # é\n    fixed:\n    symptom: {kind: value}",
        "\n  symptom: {kind: value}\n  last_seen: '0.5'",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_range_is_written_in_any_style(load, bugs, encoding):
    case = load(onnx_case(notes="数据", bugs=bugs).encode(encoding))
    edit.set_range(case, 0, {"introduced": "1.10", "last_seen": None, "fixed": "1.20"})
    text = case.path.read_bytes().decode(encoding)
    bug = load(text).bugs[0]
    assert (bug.introduced, bug.last_seen, bug.fixed) == ("1.10", None, "1.20")
    assert ("# é" in text) == ("# é" in bugs)


def test_a_range_that_another_bug_shares_is_not_edited(load):
    text = onnx_case(bugs="[&one {fixed: 1.0, symptom: {kind: value}}, *one]")
    case = load(text)
    with pytest.raises(HarnessError, match="write it yourself"):
        edit.set_range(case, 0, {"introduced": None, "last_seen": None, "fixed": "2.0"})
    assert case.path.read_text() == text


@pytest.mark.skipif(not installer.has_python("3.8"), reason="there is no Python 3.8 here")
def test_a_worker_runs_in_python_3_8(project):
    done = project.repro("run", corpus_case("initializer-that-is-no-input"), "--with", "onnx==1.7.0")
    assert set(done.outcomes.values()) == {"known"}


def test_a_release_with_another_bug_is_green_only_if_it_gets_past_this_one(project):
    """tract 0.22 fails while it declutters this model, and 0.23 while it runs it."""
    text = corpus_case("gru-f16-default-state").read_text().partition("bugs:")[0]
    early = "symptom: {kind: error, stage: declutter, message: inconsistent state shape}"
    late = "symptom: {kind: error, stage: run, message: expected to match fact}"
    project.write("hidden", f"{text}bugs: [{{{late}}}, {{introduced: 0.22.4, fixed: 0.23.0, {early}}}]")
    assert project.repro("prove").code == 0
    proofs = json.loads((project.folder / "fixtures/hidden.proof.json").read_text())["proofs"]
    assert [each["status"] for each in proofs] == ["open", "proven"] and "other bug" in proofs[1]["caveat"]


@pytest.mark.parametrize(
    ("old", "new", "is_past"),
    [
        (("error", "build", ()), ("value", "run", ("y",)), True),
        (("value", "run", ("z",)), ("shape", "run", ("y",)), True),
        (("value", "run", ("y",)), ("shape", "run", ("y",)), False),
        (("value", "run", ("y",)), ("error", "run", ()), False),
        (("error", "run", ()), ("crash", "build", ()), False),
        (("error", "build", ()), ("error", "build", ()), False),
    ],
)
def test_a_failure_that_could_hide_the_bug_is_not_past_it(old, new, is_past):
    pair = [
        Failure(kind=kind, stage=stage, outputs=outputs, step="s", message="") for kind, stage, outputs in (old, new)
    ]
    assert _is_past(*pair) == is_past
