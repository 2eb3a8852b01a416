import codecs
import json

import jsonschema
import numpy as np
import pytest
import yaml
from support import ROOT, onnx_case, python_case

from harness.case import golden
from harness.case.discover import locate
from harness.errors import CaseError
from harness.format.keys import json_schema

CLEAN = onnx_case()
ADD = "def forward(x):\n    return x + 1"


def inputs_of(case):
    return [call.inputs for call in golden.with_tensors(case).calls]


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.replace("\n", "\r\n"),
        codecs.BOM_UTF8 + CLEAN.encode(),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
        CLEAN.encode("utf-16-le"),
        f"%YAML 1.2\n---\n{CLEAN}...\n",
        f"---\n{CLEAN}---\n",
        CLEAN.rstrip("\n"),
        onnx_case(backends="OnnxRuntime"),
        onnx_case(inputs="{x: &t {dtype: FLOAT32, data: [1, 2]}}", expect="{y: {<<: *t, data: [-1, -2]}}"),
        onnx_case(
            inputs="{x: {dtype: torch.float32, data: [1e0, 20e-1]}}", expect="{y: {dtype: float, data: [-1, -2]}}"
        ),
        onnx_case(
            "(float16[1] x) => (float16[1] y) { y = Neg (x) }", inputs="{x: {dtype: fp16, data: 1}}", expect="{y: -1}"
        ),
        onnx_case(tolerance="{atol: 1e-3}", timeout="1e2", notes="", format="1"),
        onnx_case(bugs="{fixed: v1.20, symptom: {kind: Value}}"),
        onnx_case(
            '(float on, float no, float "0") => (float off) { off = Sum (on, no, "0") }',
            inputs="{on: 1, no: 2, 0: 4}",
            expect="{off: 7}",
        ),
    ],
)
def test_files_as_people_write_them_pass_like_a_clean_one(run, content):
    assert run(content).outcome == "passed"


def test_other_scripts_spaces_and_yml_in_paths(project):
    project.write("cases/数 据/тест one.yml", CLEAN)
    assert project.repro("run").outcomes == {"数 据/тест one": "passed"}


def test_a_version_is_text(load):
    assert load(onnx_case(bugs="[{fixed: 1.20, python: 3.10, symptom: {kind: value}}]")).bugs[0].fixed == "1.20"


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        ("", 1, "empty"),
        (f"```yaml\n{CLEAN}```\n", 1, "Markdown fence"),
        (CLEAN.replace("title: ", "title:\xa0"), 1, "no-break space"),
        ("# only a comment\n", 1, "empty"),
        ("- a\n- b\n", 1, "expected a mapping"),
        (CLEAN + "---\n" + CLEAN, 10, "second YAML document"),
        (CLEAN + "bugs:\n\t- symptom: {kind: value}\n", 10, "tab"),
        (CLEAN + "tolerence: {atol: 1}\n", 9, "did you mean 'tolerance'"),
        (CLEAN + "title: again\n", 9, "repeated; it first stands at line 1"),
        (CLEAN + "notes: \x07\n", 9, "control character"),
        (CLEAN.encode() + b"notes: caf\xe9\n", 9, "UTF-8"),
        (CLEAN + "notes: !!python/object:os.system x\n", 9, "tag"),
        (CLEAN + "format: 2\nnew_key: 1\n", 9, "newer repro-harness"),
        (CLEAN + "raises: boom\n", 9, "has no `expect`"),
        (CLEAN + "dims: {n: [1, 2, 3]}\n", 9, "no input has the size 'n'"),
        (CLEAN + "tolerance: {atol: .inf}\n", 9, "finite"),
        (CLEAN.replace("Neg (x)", "Neg (x"), 5, "not valid ONNX text"),
        (python_case("import torch\n\ndef forward(x)\n    return x"), 6, "not valid Python"),
        (python_case("def froward(x):\n    return x"), 4, "does not define Model or forward"),
        (onnx_case(inputs="{x: [1, 2, 3]}"), 6, "3 values do not fit the shape [2]"),
        (onnx_case(inputs="{x: [[1], [2, 3]]}"), 6, "ragged"),
        (onnx_case(inputs="{x: [1, two]}"), 6, "expected a number"),
        (onnx_case(inputs="{x: [1, 1e60]}"), 6, "does not fit float32"),
        (onnx_case(inputs="{x: {dtype: int32, data: [1, 2]}}"), 6, "declares 'x' as float32"),
        (onnx_case(inputs="{xx: [1, 2]}"), 6, "did you mean 'x'"),
        (onnx_case(inputs="{x: {file: gone.npy}}"), 6, "gone.npy"),
        (onnx_case(expect="{y: {dtype: uint8, data: [1, 256]}}"), 7, "256 does not fit uint8"),
        (onnx_case(expect="{y: {dtype: int64, data: [1, 1.5]}}"), 7, "1.5 does not fit int64"),
        (onnx_case(expect="{y: {dtype: int, data: [1, 2]}}"), 7, "ambiguous"),
        (onnx_case(expect="{}"), 7, "empty"),
        (onnx_case(expect="{y: {shape: [2]}}"), 7, "`data`"),
        (onnx_case(backends="[onxruntime]"), 8, "did you mean 'onnxruntime'"),
        (onnx_case(backends="[onnxruntime: {levle: none}]"), 8, "did you mean 'level'"),
        (onnx_case(backends="[tract, tract]"), 8, "two targets have the label"),
        (onnx_case(backends="[[tract, onnxslim]]"), 8, "nothing can follow"),
        (onnx_case(backends="[inductor]"), 8, "cannot take"),
        (onnx_case(backends="[]"), 8, "empty"),
        (onnx_case(bugs="[symptom: {kind: error, message: '('}]"), 9, "not a valid regex"),
        (onnx_case(bugs="[symptom: {kind: value, message: x}]"), 9, "no message"),
        (onnx_case(bugs="[{introduced: 1.20, fixed: 1.3, symptom: {kind: value}}]"), 9, "does not come after"),
        (onnx_case(backends="[tract, onnxruntime]", bugs="[symptom: {kind: value}]"), 9, "which `target`"),
        (onnx_case(backends="[[onnxslim, tract]]", bugs="[symptom: {kind: value}]"), 9, "needs `package`"),
    ],
)
def test_what_is_wrong_is_named_with_its_file_and_line(load, content, line, cause):
    with pytest.raises(CaseError) as raised:
        load(content)
    assert f"case.yaml:{line}: " in str(raised.value)
    assert cause in str(raised.value)


@pytest.mark.parametrize(
    "text",
    [
        "--index-url=x",
        "-e .",
        "./wheel",
        "a @ file:///a",
        "a.whl",
        "a-1.tar.gz",
        "a[extra]",
        "a; os_name=='x'",
        "a\\nb",
    ],
)
def test_a_requirement_is_never_an_option_a_path_or_a_url(load, text):
    with pytest.raises(CaseError, match="not a package name"):
        load(onnx_case(bugs=f'[{{requires: ["{text}"], symptom: {{kind: value}}}}]'))


def test_torch_tensors_take_the_dtype_that_torch_would_choose(load):
    [inputs] = inputs_of(
        load(python_case(ADD, inputs="{a: [1], b: [1, 2.5], c: true, d: [nan], e: {value: 1e-3}, f: on}"))
    )
    assert [inputs[name].dtype.name for name in "abcd"] == ["int64", "float32", "bool", "float32"]
    assert (inputs["e"], inputs["f"].item()) == (0.001, "on")


def test_arange_wraps_at_the_limit_of_its_dtype(load):
    [inputs] = inputs_of(load(python_case(ADD, inputs="{x: {dtype: int8, shape: [300], fill: arange}}")))
    assert inputs["x"][[0, 127, 128, 255, 256]].tolist() == [0, 127, -128, -1, 0]


def test_random_fills_are_the_same_in_every_release(load):
    [inputs] = inputs_of(load(python_case(ADD, inputs="{x: {shape: [2], fill: normal, seed: 0}}")))
    assert inputs["x"].tolist() == np.float32([1.7640524, 0.4001572]).tolist()


def test_inputs_left_out_are_generated_and_differ(load):
    [inputs] = inputs_of(
        load(onnx_case("(float[N,3] a, float[N,3] b) => (float[N,3] y) { y = Sub (a, b) }", inputs=None, expect=None))
    )
    assert inputs["a"].shape == inputs["b"].shape == (2, 3)
    assert not np.array_equal(inputs["a"], inputs["b"])


def test_dims_give_one_call_for_each_size(load):
    case = load(python_case(ADD, dims="{n: [1, 4, 8]}", inputs="{x: {shape: [n, 2], fill: arange}}"))
    assert [inputs["x"].shape for inputs in inputs_of(case)] == [(1, 2), (4, 2), (8, 2)]
    assert (case.example, case.axes) == (1, {"x": {0: "n"}})


def test_beside_calls_dims_only_declare_the_range(load):
    case = load(python_case(ADD, dims="{n: [1, 4, 8]}", calls="[inputs: {x: [1, 2]}, inputs: {x: [1, 2, 3]}]"))
    assert (len(case.calls), case.axes) == (2, {"x": {0: "n"}})


def test_ids_and_fixtures(tmp_path):
    inside = locate(tmp_path / "cases/a/cases/b/c.v2.yaml")
    assert (inside.id, inside.golden) == ("b/c.v2", tmp_path / "cases/a/fixtures/b/c.v2.golden.zip")
    outside = locate(tmp_path / "mine/b/c.yaml", tmp_path / "mine")
    assert (outside.id, outside.proof) == ("b/c", tmp_path / "mine/b/c.proof.json")


def test_two_files_with_one_id_are_refused(project):
    done = project.repro("run", project.write("a.yaml", CLEAN), project.write("a.yml", CLEAN))
    assert done.code == 2 and "same id" in done.out and "1 passed" in done.out


def test_check_and_list_run_none_of_a_case(project):
    project.write("code", python_case(f"open({str(project.folder / 'ran')!r}, 'w')\n{ADD}", expect="{0: 1}"))
    assert (project.repro("check").code, project.repro("list").code) == (0, 0)
    assert not (project.folder / "ran").exists()


@pytest.mark.slow
def test_check_warns_of_a_bare_error_symptom_and_a_missing_proof(project):
    project.write("bare", onnx_case(bugs="[symptom: {kind: error}]"))
    done = project.repro("check")
    assert done.code == 0 and "would fit any error" in done.out and "proof is missing" in done.out
    assert project.repro("check", "--strict").code == 1


def test_the_stored_schema_is_current_and_takes_the_corpus():
    assert json.loads((ROOT / "docs/case.schema.json").read_text()) == json_schema(), (
        "repro schema > docs/case.schema.json"
    )
    validator = jsonschema.Draft202012Validator(json_schema())
    for path in (ROOT / "cases").rglob("*.yaml"):
        validator.validate(json.loads(json.dumps(yaml.safe_load(path.read_text()))))
    assert not validator.is_valid(yaml.safe_load(CLEAN + "tolerence: {}"))
