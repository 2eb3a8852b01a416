"""Every outcome, and each way in which a result must fail, on real backends."""

import subprocess
import sys

import pytest
from support import corpus_case, onnx_case, python_case

WRONG = "{y: [-1, -3]}"
VALUE_BUG = "[symptom: {kind: value, got: {y: [-1, -2]}}]"
BIG = "(int64[1] x) => (int64[1] y) { y = Identity (x) }"
TWO = "(float[2] x) => (float[2] y, float[2] z) { y = Neg (x) z = Abs (x) }"


def kind_of(result):
    return result.outcome, result.failure and result.failure["kind"]


@pytest.mark.parametrize("backend", ["onnxruntime", "tract"])
@pytest.mark.parametrize(
    ("keys", "kind"),
    [
        ({"expect": "{y: {dtype: float64, data: [-1, -2]}}"}, "dtype"),
        ({"expect": "{y: [-1, -2], z: [1, 2]}"}, "outputs"),
        ({"graph": TWO}, "outputs"),
        ({"expect": "{y: {shape: [1, 2], data: [-1, -2]}}"}, "shape"),
        ({"inputs": "{x: [1, 1]}", "expect": "{y: {shape: [], data: -1}}"}, "shape"),
        (
            {"graph": BIG, "inputs": f"{{x: [{2**60}]}}", "expect": f"{{y: [{2**60 + 1}]}}", "tolerance": "{rtol: 1}"},
            "value",
        ),
        ({"expect": "{y: [-1, nan]}"}, "value"),
        ({"inputs": "{x: [1, inf]}", "expect": "{y: [-1, inf]}"}, "value"),
        ({"inputs": "{x: [1, 0]}", "expect": "{y: [-1, 0]}", "tolerance": "{signed_zero: true}"}, "value"),
        ({"expect": None, "raises": "anything"}, "no-error"),
        ({"inputs_after": "{x: [1, 3]}"}, "value"),
    ],
)
def test_a_difference_fails(run, backend, keys, kind):
    assert kind_of(run(onnx_case(**keys, backends=backend))) == ("failed", kind)


@pytest.mark.parametrize(
    ("x", "keys", "outcome"),
    [
        ("[0, 0]", {}, "failed"),
        ("[1e-6, 9e-6]", {}, "failed"),
        ("[-1e-6, -9.1e-6]", {}, "failed"),
        ("[-1.001e-6, -9e-6]", {}, "passed"),
        ("[0, 0]", {"tolerance": "{rtol: 0.01}"}, "failed"),
        ("[0, 0]", {"tolerance": "{atol: 1e-5}"}, "passed"),
        ("[0, 0]", {"bugs": "[symptom: {kind: value, got: {y: [0, 0]}}]"}, "known"),
        ("[1e-6, 9e-6]", {"bugs": "[symptom: {kind: value, got: {y: [0, 0]}}]"}, "failed"),
        ("[0, -9e-6]", {"expect": "{y: [inf, 9e-6]}"}, "failed"),
        ("[-inf, 0]", {"expect": "{y: [inf, 9e-6]}"}, "failed"),
        ("[1e-7, 0]", {"expect": "{y: [0, 0]}"}, "passed"),
        ("[1e-7, -1]", {"expect": "{y: [0, 1]}"}, "passed"),
    ],
)
def test_the_default_tolerance_follows_the_size_of_the_golden(run, x, keys, outcome):
    assert run(onnx_case(inputs=f"{{x: {x}}}", **{"expect": "{y: [1e-6, 9e-6]}"} | keys)).outcome == outcome


@pytest.mark.parametrize(("dtype", "size"), [("double", "1e-30"), ("float16", "1e-4")])
def test_zeros_pass_for_no_small_golden_of_any_dtype(run, dtype, size):
    graph = f"({dtype}[2] x) => ({dtype}[2] y) {{ y = Identity (x) }}"
    assert run(onnx_case(graph, inputs="{x: [0, 0]}", expect=f"{{y: [0, {size}]}}")).outcome == "failed"


def test_nan_equals_nan(run):
    assert run(onnx_case(inputs="{x: [nan, -inf]}", expect="{y: [nan, inf]}")).outcome == "passed"


@pytest.mark.parametrize(
    ("expect", "bug", "outcome"),
    [
        (WRONG, "symptom: {kind: value, got: {y: [-1, -2]}}", "known"),
        (WRONG, "symptom: [{kind: crash}, {kind: value, output: y, stage: run, got: {y: [-1, -2]}}]", "known"),
        (WRONG, "symptom: {kind: shape}", "failed"),
        (WRONG, "symptom: {kind: value, output: z}", "failed"),
        (WRONG, "symptom: {kind: value, stage: build}", "failed"),
        (WRONG, "device: cuda, symptom: {kind: value}", "failed"),
        (WRONG, "fixed: 1.0, symptom: {kind: value}", "regressed"),
        (WRONG, "introduced: 99.0, symptom: {kind: value}", "regressed"),
        (WRONG, "last_seen: 1.0, fixed: 99.0, symptom: {kind: value, got: {y: [-1, -2]}}", "known"),
        ("{y: [-1, -2]}", "last_seen: 1.0, fixed: 99.0, symptom: {kind: value}", "passed"),
        ("{y: [-1, -2]}", "symptom: {kind: value}", "fixed"),
        ("{y: [-1, -2]}", "first_seen: 1.0, symptom: {kind: value}", "fixed"),
        ("{y: [-1, -2]}", "first_seen: 99.0, symptom: {kind: value}", "passed"),
        (WRONG, "first_seen: 99.0, symptom: {kind: value, got: {y: [-1, -2]}}", "known"),
        (WRONG, "first_seen: 99.0, symptom: {kind: value, got: {y: [5, 5]}}", "failed"),
        ("{y: [-1, -2]}", "varies: by processor, symptom: {kind: value}", "passed"),
        ("{y: [-1, -2]}", "device: cuda, symptom: {kind: value}", "passed"),
        ("{y: [-1, -2]}", "package: not-installed, symptom: {kind: value}", "error"),
    ],
)
def test_known_bugs(run, expect, bug, outcome):
    assert run(onnx_case(expect=expect, bugs=f"[{{{bug}}}]")).outcome == outcome


def test_a_bug_in_one_output_does_not_hide_another(run):
    bugs = "[symptom: {kind: value, got: {y: [-1, -2]}}]"
    assert run(onnx_case(TWO, expect="{y: [0, 0], z: [1, 2]}", bugs=bugs)).outcome == "known"
    assert run(onnx_case(TWO, expect="{y: [0, 0], z: [0, 0]}", bugs=bugs)).outcome == "failed"


def test_a_real_bug_with_another_message_fails(run):
    text = corpus_case("gemm-f16-alpha-promotes").read_text()
    assert run(text).outcome == "known"
    assert kind_of(run(text.replace("expected 2,2,F16", "something else"))) == ("failed", "error")


def test_regressed_names_the_report_and_fixed_says_what_to_do(run):
    bug = "[{fixed: 1.0, symptom: {kind: value}}]"
    assert "https://example.org/1" in run(onnx_case(expect=WRONG, bugs=bug, source="https://example.org/1")).note
    assert "repro bisect" in run(onnx_case(bugs=VALUE_BUG)).note


@pytest.mark.parametrize(
    ("body", "raises", "outcome"),
    [
        ("raise ValueError('boom')", "boom", "passed"),
        ("raise KeyError('outer') from ValueError('inner')", "inner", "passed"),
        ("assert False, 'mine'", "mine", "passed"),
        ("raise ValueError('boom')", "bang", "failed"),
        ("raise RuntimeError('boom ' + 'INTERNAL ASSERT FAILED'.strip())", "boom", "failed"),
        ("print('boom'); __import__('os').abort()", "boom", "failed"),
    ],
)
def test_raises(run, body, raises, outcome):
    assert run(python_case(f"def forward():\n    {body}", raises=raises)).outcome == outcome


def test_a_message_is_not_found_in_quoted_source(run):
    source = "def forward(x):\n    return x.no_such_method('needle')"
    keys = {"inputs": "{x: [1]}", "expect": "{0: [1]}", "backends": "torchscript"}
    result = run(python_case(source, **keys, bugs="[symptom: {kind: error, message: needle}]"))
    assert result.outcome == "failed" and "needle" in result.failure["message"]


@pytest.mark.parametrize("source", ["import no_such_module\ndef forward(x): return x", "def forward(y): return y"])
def test_a_broken_case_never_matches_a_symptom(run, source):
    assert (
        run(python_case(source, inputs="{x: 1}", expect="{0: 1}", bugs="[symptom: {kind: error}]")).outcome == "error"
    )


@pytest.mark.parametrize(
    ("returned", "expect", "outcome"),
    [
        ("{'logits': 2, 'cache': [1.5, 'a']}", "{logits: 2, cache.0: 1.5, cache.1: a}", "passed"),
        ("None, [1, 2]", "{0: {value: null}, 1: {value: [1, 2]}}", "passed"),
        ("None, (1, 2)", "{0: {value: null}, 1: {value: [1, 2]}}", "failed"),
        ("2.0", "{0: {value: 2}}", "failed"),
        ("True", "{0: {value: 1}}", "failed"),
        ("__import__('torch').tensor(2)", "{0: {value: 2}}", "failed"),
        ("1, []", "{0: 1}", "failed"),
        ("object()", "{0: {value: null}}", "failed"),
    ],
)
def test_python_outputs_are_named_by_place_and_values_compared_by_type(run, returned, expect, outcome):
    assert run(python_case(f"def forward():\n    return {returned}", expect=expect)).outcome == outcome


def test_a_mismatch_fits_on_one_screen(project):
    graph = "(float[100,100] x) => (float[100,100] y) { y = Neg (x) }"
    project.write("wrong", onnx_case(graph, inputs="{x: {fill: arange}}", expect="{y: {fill: -1}}"))
    done = project.repro("run")
    assert done.code == 1 and len(done.out.splitlines()) <= 24
    for part in [
        "9999 of 10000",
        "[99, 99]      -1.0  -9999.0",
        "would pass with atol 1e+04",
        "repro run cases/wrong.yaml",
    ]:
        assert part in done.out


def test_one_invalid_case_never_stops_the_others(project):
    project.write("a", "title: [")
    project.write("b", onnx_case())
    done = project.repro("run", "-n", "2")
    assert (done.code, done.outcomes) == (2, {"a": "error", "b": "passed"})


def test_unsupported_is_only_for_a_target_that_the_case_does_not_own(project):
    graph = "(float[1,1] x) => (float y) { y = Det (x) }"
    project.write("foreign", onnx_case(graph, inputs="{x: [2]}", expect="{y: 2}"))
    project.write("own", onnx_case(graph, inputs="{x: [2]}", expect="{y: 2}", backends="tract"))
    project.write("wrong", onnx_case(expect=WRONG, bugs=VALUE_BUG))
    project.write("python", python_case("def forward(): return 1", expect="{0: 1}"))
    outcomes = {"foreign": "unsupported", "own": "failed", "wrong": "failed", "python": "unsupported"}
    assert project.repro("run", "--on", "tract").outcomes == outcomes
    assert project.repro("run", "--on", "tract", "-k", "foreign or python").code == 5


def test_a_release_older_than_the_bug_may_lack_the_operator_but_may_not_be_wrong(project):
    lacking = {"inputs": "{x: [2]}", "expect": "{y: 2}", "backends": "tract"}
    graph, later = "(float[1,1] x) => (float y) { y = Det (x) }", "{introduced: 99.0.0, symptom: {kind: timeout}}"
    earlier = "{introduced: 0.1.0, fixed: 0.2.0, symptom: {kind: timeout}}"
    project.write("too-old", onnx_case(graph, **lacking, bugs=f"[{later}]"))
    project.write("had-it", onnx_case(graph, **lacking, bugs=f"[{later}, {earlier}]"))
    project.write("guard", onnx_case(graph, **lacking))
    project.write("wrong", onnx_case(expect=WRONG, backends="tract", bugs=f"[{later}]"))
    outcomes = {"too-old": "unsupported", "had-it": "failed", "guard": "failed", "wrong": "failed"}
    assert project.repro("run").outcomes == outcomes


@pytest.mark.slow
def test_a_run_in_which_nothing_was_judged_fails(project):
    project.write("a", onnx_case())
    assert project.repro("run", "-k", "nothing and not (a or b)").code == 5
    assert project.repro("run", "-b", "tract").code == 5
    assert project.repro("run", "-b", "trakt").code == project.repro("run", "missing.yaml").code == 2


@pytest.mark.slow
def test_a_missing_backend_is_skipped_with_the_install_command_unless_required(project):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", project.folder / "bare"], check=True)
    project.write("a", onnx_case(backends="tract"))
    bare = ["--python", project.folder / "bare/bin/python"]
    done = project.repro("run", *bare, env={"PYTHONPATH": ""})
    assert (done.code, done.outcomes) == (5, {"a": "skipped"}) and "pip install tract" in done.out
    assert project.repro("run", *bare, "--require", "tract").code == 1
    assert project.repro("run", "--require", "tract").code == 0
    assert project.repro("run", "--require", "onnxruntime").code == 1


@pytest.mark.parametrize("body", ["raise ImportError('broken')", "import os; os.abort()"])
def test_a_broken_import_is_an_error_and_never_a_known_bug(project, body):
    project.write("shadow/tract.py", body)
    project.write("a", onnx_case(backends="tract", bugs="[symptom: [{kind: error}, {kind: crash}]]"))
    done = project.repro("run", env={"PYTHONPATH": "shadow"})
    assert (done.code, done.outcomes) == (1, {"a": "error"})
