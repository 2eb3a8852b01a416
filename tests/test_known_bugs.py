"""A known bug excuses only itself."""

import pytest
from support import corpus_case, onnx_case, python_case

TWO = "(float[n] x) => (float[m] a, float[n] b) { a = Neg (x) b = Abs (x) }"
GATHER = "(float[3] x, int64[1] i) => (float[1] y) { y = Gather (x, i) }"
OUT_OF_BOUNDS = "{kind: error, message: out of data bounds}"
UNSET = "import os, torch\ndef forward():\n    return torch.tensor([{}, float(os.getpid())])"


@pytest.mark.parametrize(
    ("expect", "symptom", "outcome"),
    [
        ("[5, 5]", "{kind: value, got: {y: [-1, -2]}}", "known"),
        ("[5, 5]", "{kind: value, got: {y: [-1, -2.00001]}}", "known"),
        ("[5, 5]", "{kind: value, got: {y: [-1, -3]}}", "failed"),
        ("[5, 5]", "[{kind: value, got: {y: [0, 0]}}, {kind: value, got: {y: [-1, -2]}}]", "known"),
        ("[5, 5]", "{kind: shape, got: {y: {shape: [2]}}}", "failed"),
        ("{shape: [3], data: [5, 5, 5]}", "{kind: shape, got: {y: {shape: [2]}}}", "known"),
        ("{shape: [3], data: [5, 5, 5]}", "{kind: shape, got: {y: {shape: [1, 2]}}}", "failed"),
        ("{shape: [3], data: [5, 5, 5]}", "{kind: shape, got: {y: [-1, -2]}}", "known"),
        ("{shape: [3], data: [5, 5, 5]}", "{kind: shape, got: {y: [-1, -7]}}", "failed"),
        ("{dtype: int64, data: [5, 5]}", "{kind: dtype, got: {y: {dtype: float32}}}", "known"),
        ("{dtype: int64, data: [5, 5]}", "{kind: dtype, got: {y: {dtype: float16}}}", "failed"),
        ("{dtype: int64, shape: [1], data: [5]}", "{kind: dtype, got: {y: {dtype: float32}}}", "failed"),
        ("[5, 5]", "{kind: value, got: varies}", "failed"),
        ("[-1, 5]", "{kind: value, got: varies, where: {y: [0, 1]}}", "known"),
        ("[5, 5]", "{kind: value, got: varies, where: {y: [0, 1]}}", "failed"),
    ],
)
def test_got_matches_that_answer_and_no_other(run, expect, symptom, outcome):
    assert run(onnx_case(expect=f"{{y: {expect}}}", bugs=f"[symptom: {symptom}]")).outcome == outcome


def test_got_needs_no_dtype_where_the_golden_is_recorded(project):
    source = "import os\ndef forward(x):\n    return x[None] + len(os.environ.get('OFF', ''))"
    bugs = "[symptom: {kind: value, got: {0: [2, 3]}}]"
    project.repro("record", project.write("a", python_case(source, inputs="{x: [1.0, 2.0]}", bugs=bugs)))
    assert [project.repro("run", env={"OFF": off}).outcomes["a"] for off in ("x", "xx")] == ["known", "failed"]


@pytest.mark.parametrize(
    ("second", "symptoms", "outcome"),
    [
        ("1", OUT_OF_BOUNDS, "known"),
        ("999", OUT_OF_BOUNDS, "failed"),
        ("999", f"[{OUT_OF_BOUNDS}, {{kind: value, call: 2, got: {{y: [1]}}}}]", "known"),
        ("999", f"[{OUT_OF_BOUNDS}, {{kind: value, call: 1, got: {{y: [1]}}}}]", "failed"),
        ("1", OUT_OF_BOUNDS.replace("}", ", call: 2}"), "failed"),
    ],
)
def test_every_call_is_judged(run, second, symptoms, outcome):
    calls = [f"{{inputs: {{x: [1, 2, 3], i: [{i}]}}, expect: {{y: [{y}]}}}}" for i, y in [(5, 0), (0, second)]]
    keys = {"inputs": None, "expect": None, "calls": f"[{', '.join(calls)}]", "bugs": f"[symptom: {symptoms}]"}
    result = run(onnx_case(GATHER, **keys))
    assert result.outcome == outcome
    assert (result.failure["kind"] == "value") == ((second, outcome) == ("999", "failed"))


def test_every_output_is_judged_and_each_failure_may_be_another_bug_s(run):
    def outcome(*bugs):
        expect = "{a: [-1, 2, 0], b: [999, 999]}"
        return run(onnx_case(TWO, inputs="{x: [1, -2]}", expect=expect, bugs=f"[{', '.join(bugs)}]")).outcome

    shape = "symptom: {kind: shape, got: {a: {shape: [2]}}}"
    assert outcome(shape) == "failed"
    assert outcome(shape, "symptom: {kind: value, got: {b: [1, 2]}}") == "known"
    assert outcome(shape, "{fixed: 1.0, symptom: {kind: value, output: b}}") == "regressed"
    assert outcome("symptom: {kind: shape, got: {a: [-1, 2], b: [1, 2]}}") == "known"


def test_a_known_crash_does_not_hide_an_earlier_call(run):
    source = "import os\ndef forward(x):\n    return x if x else os.abort()"
    bugs = "[symptom: {kind: crash, message: SIGABRT, call: 2}]"
    for first, outcome in [(1, "known"), (2, "failed")]:
        calls = f"[{{inputs: {{x: 1}}, expect: {{0: {first}}}}}, {{inputs: {{x: 0}}, expect: {{0: 0}}}}]"
        assert run(python_case(source, calls=calls, bugs=bugs)).outcome == outcome


@pytest.mark.parametrize("backend", ["onnxruntime", "onnxslim"])
def test_a_known_unmet_assertion_does_not_hide_a_wrong_value(run, backend):
    keys = {"backends": f"[{backend}: {{has_ops: Abs}}]", "bugs": "[symptom: {kind: error, message: lacks Abs}]"}
    assert run(onnx_case(**keys)).outcome == "known"
    assert run(onnx_case(expect="{y: [5, 5]}", **keys)).outcome in ("failed", "error")


def test_a_missing_feature_in_one_call_does_not_hide_a_wrong_value_in_another(project):
    source = "import torch\ndef forward(x):\n    return torch.softmax(x, 0)"
    calls = "[{inputs: {x: [1]}, expect: {0: [1.0]}}, {inputs: {x: [1.0]}, expect: {0: [7.0]}}]"
    project.write("a", python_case(source, calls=calls, backends="inductor"))
    assert project.repro("run", "--on", "torch-eager").outcomes == {"a": "failed"}


def test_a_crash_is_told_from_another_by_its_library(run):
    text = corpus_case("div-int-min-by-minus-one").read_text()
    assert "SIGFPE in onnxruntime_pybind11_state" in run(text).failure["message"]
    source = "import ctypes\ndef forward():\n    ctypes.string_at(0)"
    for library, outcome in [("libc", "known"), ("libtorch_cpu", "failed")]:
        bugs = f"[symptom: {{kind: crash, message: SIGSEGV, library: {library}}}]"
        assert run(python_case(source, expect="{0: 1}", bugs=bugs)).outcome == outcome


@pytest.mark.parametrize(
    ("symptom", "cause"),
    [
        ("{kind: error, got: varies}", "has no wrong answer"),
        ("{kind: value, got: [1, 2]}", "names each wrong output"),
        ("{kind: value, got: {yy: [1, 2]}}", "did you mean 'y'"),
        ("{kind: value, got: {y: {shape: [2]}}}", "has no values"),
        ("{kind: value, call: 2}", "no call 2"),
        ("{kind: value, where: {y: [0, 1]}}", "goes with `got: varies`"),
        ("{kind: value, library: libc}", "in no library"),
    ],
)
def test_a_symptom_that_could_never_match_is_refused(load, symptom, cause):
    with pytest.raises(Exception, match=rf"case.yaml:9: .*{cause}"):
        load(onnx_case(bugs=f"[symptom: {symptom}]"))


@pytest.mark.slow
def test_check_says_how_to_finish_a_bare_symptom_and_does_not_fail_it(project):
    project.write("a", corpus_case("pad-avgpool-fusion").read_text().partition("symptom")[0] + "symptom: {kind: value}")
    project.repro("prove")
    done = project.repro("check", "--strict")
    assert done.code == 0 and "repro triage cases/a.yaml" in done.out
    assert project.repro("tighten").code == 0  # the installed release passes, so an old one is run
    assert "stale" in project.repro("check").out and project.repro("prove").code == 0
    assert project.repro("check", "--strict").out == "1 case checked: 0 errors, 0 warnings\n"
    assert project.repro("run", "--with", "onnxruntime==1.20.1").outcomes == {"a": "known"}


@pytest.mark.slow
@pytest.mark.parametrize(
    "bugs",
    [
        "[symptom: {kind: value}]",
        "[{symptom: [{kind: crash}, {kind: value}], source: x}]",
        "\n  - symptom: {kind: value}  # é\n    source: x",
        "\n  - symptom:\n      kind: value  # é\n      stage: run\n    source: x",
        "\n- symptom:\n  - kind: value  # é\n    stage: run\n  - kind: crash",
    ],
)
@pytest.mark.parametrize("sizes", [(2,), (2, 100, 300)])
def test_tighten_writes_the_answer_in_any_style_and_a_large_one_beside_the_golden(project, bugs, sizes):
    graph = "(float[n] x) => (float[n] y) { y = Neg (x) }"
    call = "{inputs: {x: {shape: [N], fill: normal}}, expect: {y: {shape: [N], fill: 9}}}"
    calls = f"[{', '.join(call.replace('N', str(size)) for size in sizes)}]"
    text = onnx_case(graph, inputs=None, expect=None, calls=calls, bugs=bugs)
    path = project.write("a", text.replace("\n", "\r\n").encode("utf-16"))
    assert project.repro("tighten", env={"PIP_NO_INDEX": "1"}).code == 0
    written = path.read_bytes().decode("utf-16")
    assert written.count("got:") == len(sizes) and ("# é" in written) == ("# é" in bugs)
    assert written.count("\n") == written.count("\r\n")
    assert len(list(project.folder.glob("fixtures/a.*.npy"))) == (300 in sizes)
    assert project.repro("run").outcomes == {"a": "known"}
    project.write("a", written.replace("Neg", "Abs"))
    assert project.repro("run").outcomes == {"a": "failed"}


@pytest.mark.slow
def test_where_an_answer_varies_the_elements_that_were_right_must_stay_right(project):
    path = project.write("a", python_case(UNSET.format(1.0), expect="{0: [1.0, 0.0]}", bugs="[symptom: {kind: value}]"))
    assert "got: varies" in project.repro("tighten", env={"PIP_NO_INDEX": "1"}).out
    assert project.repro("run").outcomes == {"a": "known"}
    project.write("a", path.read_text().replace("tensor([1.0", "tensor([2.0"))
    assert project.repro("run").outcomes == {"a": "failed"}


@pytest.mark.slow
@pytest.mark.nightly
def test_prove_and_bisect_do_not_take_another_wrong_answer_for_red(project):
    head = corpus_case("pad-avgpool-fusion").read_text().partition("symptom")[0]
    path = project.write("a", head + "symptom: {kind: value, got: {y: [9, 9, 9]}}")
    assert "is not red" in project.repro("prove").json["proofs"][0]["reason"]
    assert "red" not in project.repro("bisect", path, "--since", "1.20.0").json["releases"].values()


@pytest.mark.slow
@pytest.mark.parametrize("first", [True, False])
def test_reduction_does_not_drift_to_a_bug_that_has_no_share_in_the_answer(project, first):
    """Both are onnx-reference's. Softmax's is masked in the whole model, and shows in a part that ends there."""
    masked, real = "s = Softmax <axis = 1> (x) hidden = Mul (s, zero)", "h = Hardmax <axis = 1> (x) y = Abs (h)"
    body = f"{masked} {real}" if first else f"{real} {masked}"
    graph = f"(float[1,2,2] x) => (float[1,2,2] hidden, float[1,2,2] y) <float zero = {{0}}> {{ {body} }}"
    keys = {"inputs": "{x: [1, 2, 3, 4]}", "expect": "{hidden: [0, 0, 0, 0], y: [0, 0, 0, 1]}"}
    path = project.write("a", onnx_case(graph, 11, **keys, backends="onnx-reference", bugs="[symptom: {kind: value}]"))
    assert project.repro("reduce", path, "-o", "cases/b.yaml").json["nodes_after"] == 1
    reduced = (project.folder / "cases/b.yaml").read_text()
    assert "Hardmax" in reduced and "got:" in reduced
    assert project.repro("run", "cases/b.yaml").outcomes == {"b": "known"}


@pytest.mark.slow
def test_triage_writes_the_answer_and_the_oracle(project):
    model = '<ir_version: 8, opset_import: ["" : 11]>\ng (float[1,2,2] x) => (float[1,2,2] y) { y = Softmax (x) }'
    project.write("m.onnxtxt", model)
    assert project.repro("triage", "m.onnxtxt", "--on", "onnx-reference", "-o", "cases", "--no-bisect").code == 0
    written = (project.folder / "cases/m.yaml").read_text()
    assert "got:" in written and "oracles: [onnxruntime]" in written
    assert project.repro("run").outcomes == {"m": "known"}
