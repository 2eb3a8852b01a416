"""Exported scripts and reports. `scripts/export_corpus.py` does the whole corpus."""

import base64
import io
import json
import os
import re
import subprocess
import sys
import zlib

import numpy as np
import pytest
from support import ROOT, corpus_case, onnx_case, python_case

from harness.errors import HarnessError
from harness.export.report import report_for
from harness.export.script import MOST_LINES, lines_beyond_model, script_for
from harness.export.verify import verified_script, verify
from harness.models.spelling import with_numpy

slow = pytest.mark.slow


def exit_status(project, script, **env):
    command = [sys.executable, project.write("script.py", script)]
    return subprocess.run(command, cwd=project.folder, env=os.environ | env, capture_output=True).returncode


@slow
@pytest.mark.parametrize(
    "name",
    [
        "gemm-f16-alpha-promotes",
        "layernorm-keepdims0",
        "onnxoptimizer/zero-pad-into-maxpool",
        "int-division-by-zero",
        "optional-rref-back-to-owner",
        "openvino/dft-onesided-extra-axis",
        "tensorrt/max-pool-ceil-window-past-the-end",
        "torch-tensorrt/copy-does-not-broadcast",
        "torch-onnx/matmul-int8",
    ],
)
def test_a_script_is_short_and_shows_its_bug_and_leaves_nothing_behind(project, failing, name):
    found = failing(corpus_case(name).read_text())
    script = script_for(found)
    assert "harness" not in script and lines_beyond_model(script, found.case) <= MOST_LINES
    assert exit_status(project, script) == 1
    assert {path.name for path in project.folder.iterdir()} == {"cases", "script.py"}


@slow
@pytest.mark.parametrize(
    ("name", "pin", "green"),
    [
        ("pad-avgpool-fusion", "onnxruntime==1.20.1", "onnxruntime"),
        ("topk-rank-3-wrong-rows", "tract==0.21.6", "tract"),
    ],
)
def test_a_script_is_run_red_and_green(failing, name, pin, green):
    found = failing(corpus_case(name).read_text(), pin)
    script = script_for(found)
    assert re.search(rf"shows the bug; with {green} \S+ it passes$", verify(found, script))
    with pytest.raises(HarnessError, match=r"fails with .* too"):
        verify(found, re.sub(r"expected = (.*)", r"expected = \1 + 9", script))
    with pytest.raises(HarnessError, match="does not show the bug"):
        verify(found, re.sub(r"expected = .*", "expected = 1 / 0", script))
    with pytest.raises(HarnessError, match="not valid"):
        verify(found, script + "(")


@slow
@pytest.mark.parametrize(
    ("kind", "keys", "mended"),
    [
        ("value", {"expect": "{y: [-1, 5]}"}, ("[-1, 5]", "[-1, -2]")),
        ("value", {"expect": "{y: [-1, nan]}"}, ('float("nan")', "-2")),
        (
            "value",
            {"inputs": "{x: [0, 2]}", "expect": "{y: [0, -2]}", "tolerance": "{signed_zero: true}"},
            ("[0, -2]", "[-0.0, -2]"),
        ),
        ("shape", {"expect": "{y: {shape: [1, 2], data: [-1, -2]}}"}, ("(1, 2)", "(2,)")),
        ("dtype", {"expect": "{y: {dtype: int32, data: [-1, -2]}}"}, ('"int32"', '"float32"')),
        ("outputs", {"expect": "{y: [-1, -2], z: [0]}"}, ("outputs), 2", "outputs), 1")),
        ("no-error", {"expect": None, "raises": "Invalid"}, ("None, inputs", "['Invalid'], inputs")),
    ],
)
def test_the_assertion_is_on_what_is_wrong_and_another_failure_is_not_the_bug(project, failing, kind, keys, mended):
    found = failing(onnx_case(**keys))
    script = script_for(found)
    assert found.failure.kind == kind and script.count(".testing.") == 1 and mended[0] in script
    assert [exit_status(project, each) for each in (script, script.replace(*mended))] == [1, 0]
    assert exit_status(project, script.replace("session = ", "os.abort()\nsession = ")) == 0


@slow
@pytest.mark.parametrize(
    ("returned", "expect", "place"),
    [
        ("{'a.b': [x, x + 1]}", "{a.b.0: [1.0], a.b.1: [3.0]}", 'outputs["a.b"][1]'),
        ("(x,)", "{0: [3.0]}", "outputs[0]"),
        ("x.size(0), x", "{0: 7, 1: [1.0]}", "assert_equal(outputs[0], 7)"),
    ],
)
def test_the_assertion_finds_an_output_of_python(project, failing, returned, expect, place):
    source = f"from __future__ import annotations\n\ndef forward(skipped=0, x=None):\n    return {returned}\n"
    source += "\nif __name__ == '__main__':\n    raise SystemExit"
    script = script_for(failing(python_case(source, inputs="{x: [1.0]}", expect=expect)))
    assert place in script and exit_status(project, script) == 1


@slow
def test_a_symptom_is_not_found_in_the_source_that_a_traceback_quotes(project, failing):
    source = "def forward(x):\n    raise ValueError('wrong size' if len(x) == 1 else 'another fault')"
    keys = {"inputs": "{x: [1.0]}", "expect": "{0: 1}", "bugs": "[symptom: {kind: error, message: wrong size}]"}
    script = script_for(failing(python_case(source, **keys)))
    assert [exit_status(project, each) for each in (script, script.replace("tensor([1]", "tensor([1, 2]"))] == [1, 0]


@slow
def test_earlier_calls_are_kept_only_where_the_bug_needs_them(project, failing):
    """The last model is wrong in any call, and its right answer needs the calls before."""
    source = "import torch\nseen = []\n\ndef forward(x):\n    seen.append(x)\n    return {}"
    calls = str([{"inputs": {"x": [value]}, "expect": {0: [value]}} for value in (1.0, 2.0, 3.0)])
    for right, is_wrong, count in [
        ("x", "(x > 2)", 1),
        ("x", "(len(seen) > 2)", 3),
        ("x * 0 + len(seen)", "(x > 2)", 3),
    ]:
        model = source.format(f"{right} + {is_wrong} * torch.compiler.is_compiling()")
        script = script_for(failing(python_case(model, calls=calls, backends="[inductor: {backend: eager}]")))
        assert script.count("outputs = ") == count and exit_status(project, script) == 1


@slow
@pytest.mark.parametrize("name", ["tensorrt/scan-without-state", "int-division-by-zero"])
def test_a_script_whose_backend_is_missing_gives_no_verdict(project, failing, name):
    script = script_for(failing(corpus_case(name).read_text()))
    project.write("hide/sitecustomize.py", "import sys\nsys.modules.update(tensorrt_rtx=None, onnx=None, torch=None)")
    assert exit_status(project, script, PYTHONPATH="hide") == 125


@slow
def test_inputs_go_to_the_model_s_own_parameters(project, failing):
    source = """
        import torch

        class Model(torch.nn.Module):
            def forward(self, a, b):
                return a - b

        class Unused(torch.nn.Module):
            def forward(self, b, a):
                pass
    """
    script = script_for(failing(python_case(source, inputs="{b: [1.0], a: [3.0]}", expect="{0: [7.0]}")))
    assert [exit_status(project, each) for each in (script, script.replace("[7]", "[2]"))] == [1, 0]


@slow
def test_a_model_s_own_names_are_never_overwritten(project, failing):
    keys = {"inputs": "{x: [1.0]}", "expect": "{0: [9.0]}"}
    source = "{0} = 2\n\ndef forward(x):\n    return x * {0}"
    assert exit_status(project, script_for(failing(python_case(source.format("signal"), **keys)))) == 1
    with pytest.raises(HarnessError, match="global named 'inputs'"):
        script_for(failing(python_case(source.format("inputs"), **keys)))


@pytest.mark.parametrize("dtype", ["float16", "float32", "float64", "int64", "uint8", "bool", "complex64"])
@pytest.mark.parametrize("shape", [(), (0, 2), (2, 3), (5, 5), (40, 40)])
def test_a_tensor_is_spelled_exactly(dtype, shape):
    random = np.asarray(np.random.RandomState(0).standard_normal(shape) * 1e3)
    for values in (random, np.arange(random.size).reshape(shape), np.full(shape, -0.0), np.full(shape, 0.1)):
        array = np.asarray(np.abs(values) % 200 if dtype == "uint8" else values).astype(dtype)
        read = eval(with_numpy(array), {"np": np, "io": io, "zlib": zlib, "base64": base64})
        assert (read.dtype, read.shape, read.tobytes()) == (array.dtype, array.shape, array.tobytes())


def test_no_script_is_written_for_what_only_the_harness_sees(failing):
    with pytest.raises(HarnessError, match="only the harness"):
        script_for(failing(onnx_case(backends="[onnxruntime: {has_ops: Conv}]")))


@slow
def test_a_release_that_cannot_parse_the_model_s_text_is_given_its_bytes(failing):
    graph = '(float[2] x) => (float[2] y) <float top = {9}> { y = Clip (x, "", top) }'
    case = onnx_case(graph, expect="{y: [7, 7]}", backends="[onnx-reference]")
    script, said = verified_script(failing(case, "onnx==1.16.1"))
    assert "load_from_string" in script and "shows the bug" in said


def test_the_stored_reports_hold_short_scripts():
    reports = list((ROOT / "fixtures").rglob("*.report.md"))
    for report in reports:
        blocks = re.findall(r"(?ms)^```\w+\n(.*?)^```$", report.read_text())
        assert "import" in blocks[-1] and blocks[-1].count("\n") - blocks[0].count("\n") <= MOST_LINES, report
    assert reports


def test_text_from_a_case_stays_text_in_a_script_and_a_report(project, failing):
    title = "'''\"\"\"; raise SystemExit(7) # ``` <img src=x> [a](b)"
    text = (
        corpus_case("onnxruntime/nonzero-scalar")
        .read_text()
        .partition("\n")[2]
        .replace("y = Non", "# ''' \"\"\" ``` \\\n      y = Non")
    )
    found = failing(f"title: {json.dumps(title)}\n{text}")
    assert exit_status(project, script_for(found)) == 1
    report = report_for(found, None, None)
    assert "\\<img src\\=x\\> \\[a\\]" in report and "````text" in report


def test_a_report_shows_the_call_that_fails(failing):
    calls = "[{inputs: {x: [1, 2]}, expect: {y: [-1, -2]}}, {inputs: {x: [3, 4]}, expect: {y: [-3, 5]}}]"
    report = report_for(failing(onnx_case(inputs=None, expect=None, calls=calls)), None, None)
    assert "## Inputs (call 2 of 2)" in report and "[3., 4.]" in report and "[1., 2.]" not in report
