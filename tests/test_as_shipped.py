"""A user's model runs with the settings that its backend ships with, and a case holds them as plain options."""

import os
from importlib import metadata
from pathlib import Path

import numpy as np
import pytest
import yaml
from support import corpus_case, onnx_case, python_case

from harness import platforms
from harness.backend_kit import cores
from harness.backends import openvino
from harness.case.types import Tolerance
from harness.execute.commands import spelled
from harness.execute.scope import Scope, as_shipped, in_full_precision, scope_of
from harness.format.targets import parse_target
from harness.judge.status import unmet_requirements

NEG = '<ir_version: 8, opset_import: ["" : 17]> g (float[2] x) => (float[2] y) { y = Neg (x) }'
X = {"x": np.array([1, 2], np.float32)}
# Large enough for a parallel kernel, which hangs in a fork of a process that has run one.
COUNTS_THREADS = """\
import torch

def forward(x):
    return x + x

def drive(model, x):
    return model(x) * torch.get_num_threads() + torch.zeros(1 << 20).exp().log().sum()
"""
# https://github.com/pytorch/pytorch/issues/185509: right on one thread, and on torch 2.16.
POOLED_GRADIENT = """\
import torch
import torch.nn.functional as F

def forward(x, w, mask):
    large = F.interpolate(x, scale_factor=(1.5, 1.25), mode="bilinear")
    y = F.conv2d(large[:, :, 1:7, 1:8], w, padding=1)
    return torch.where(mask, y, F.max_pool2d(y, 3, 1, 1))

def drive(model, x, w, mask):
    return torch.autograd.grad(model(x.requires_grad_(), w.requires_grad_(), mask).sum(), (x, w))
"""


@pytest.fixture(autouse=True)
def three_cores(monkeypatch, tmp_path):
    for module in (cores, openvino):
        monkeypatch.setattr(module, "cores", lambda: 3)
    for name in ("OMP_NUM_THREADS", "MKL_NUM_THREADS"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(openvino, "_CPUINFO", tmp_path / "cpuinfo")
    (tmp_path / "cpuinfo").write_text("flags : avx2")


def shipped(on):
    return [step.options for step in as_shipped(parse_target(on)).steps]


def backends_of(path):
    return yaml.safe_load(path.read_text())["backends"]


def test_the_user_s_options_come_first(monkeypatch):
    assert shipped("onnxslim+onnxruntime") == [{}, {"threads": 3}]
    assert shipped("inductor") == [{"fullgraph": False, "threads": 3}]
    assert shipped("inductor: {threads: 1, fullgraph: true}") == [{"fullgraph": True, "threads": 1}]
    assert shipped("openvino: {config: {INFERENCE_NUM_THREADS: 2}}")[0]["threads"] == 2
    assert spelled(as_shipped(parse_target("onnxruntime: {level: basic}"))) == "onnxruntime: {level: basic}"
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    assert (shipped("aoti"), shipped("onnxruntime")) == ([{}], [{"threads": 3}])


@pytest.mark.parametrize(
    ("feature", "on", "precision"),
    [
        ("avx2", "openvino", None),
        ("avx512_bf16", "openvino", "bfloat16"),
        ("asimdhp", "openvino", "float16"),
        ("avx512_bf16", "openvino: {precision: f32}", None),
        ("avx512_bf16", "openvino: {config: {INFERENCE_PRECISION_HINT: f32}}", None),
        ("avx512_bf16", "openvino: {config: {EXECUTION_MODE_HINT: ACCURACY}}", None),
    ],
)
def test_openvino_s_precision_follows_the_processor(tmp_path, feature, on, precision):
    (tmp_path / "cpuinfo").write_text(f"flags : fpu {feature} other")
    target = as_shipped(parse_target(on))
    assert scope_of(target) == Scope(3, precision)
    assert bool(Tolerance().on(target).defaults) == bool(precision)
    full = in_full_precision(target)
    assert (full and scope_of(full)) == (precision and Scope(3, None))


def test_the_scope_of_a_target():
    assert scope_of(parse_target("tract")) == scope_of(parse_target("onnxslim")) == Scope(1, None)
    assert scope_of(parse_target("[ort-float16, onnxruntime: {threads: 2}]")) == Scope(2, "float16")
    assert scope_of(parse_target("ort-quantize: {weight_type: QUInt8}")) == Scope(1, "uint8")
    assert scope_of(parse_target("inductor"), "cuda") == Scope(None, None)


def test_a_precision_that_the_processor_lacks_is_not_passed_in_float32(run):
    flags = Path("/proc/cpuinfo").read_text().split() if platforms.here() == "linux-x86_64" else []
    if "avx2" not in flags or {"avx512f", "avx_ne_convert"} & set(flags):
        pytest.skip("this processor may compute in bfloat16")
    result = run(onnx_case(backends="[openvino: {precision: bf16}]"))
    assert result.outcome == "skipped" and "does not compute in bf16" in result.note
    assert unmet_requirements([result], ["all"]) == [] != unmet_requirements([result], ["openvino"])


@pytest.mark.parametrize("backend", ["onnxruntime", "openvino", "opencv"])
def test_new_writes_the_threads_and_the_case_runs(project, session, backend):
    path = project.folder / "a.yaml"
    session.new(project.write("m.onnxtxt", NEG), X, on=backend, output=path)
    assert backends_of(path) == [{backend: {"threads": 3}}]
    assert [result.outcome for result in session.run([path]).results] == ["passed"]


@pytest.mark.slow
def test_triage_keeps_an_option_that_the_failure_needs_and_so_does_the_script(project, session):
    model, out = project.write("m.py", COUNTS_THREADS), project.folder / "out"
    session.triage(model, X, on="torchscript", output=out, bisect=False)
    assert backends_of(out / "m.yaml") == [{"torchscript": {"threads": 3}}]
    assert "torch.set_num_threads(3)" in (out / "m_repro.py").read_text()


def test_triage_drops_an_option_that_the_failure_does_not_need(project, session):
    case = yaml.safe_load(corpus_case("onnxruntime/nonzero-scalar").read_text())
    model, out = project.write("m.onnxtxt", case["model"]["onnx"]), project.folder / "out"
    session.triage(model, on="onnxruntime", oracle="onnx-reference", output=out, bisect=False)
    assert backends_of(out / "m.yaml") == ["onnxruntime"]


@pytest.mark.slow
@pytest.mark.parametrize("backend", ["torch-eager", "torch-export"])
def test_torch_backends_run_on_the_threads_asked_for(run, backend):
    keys = {"inputs": "{x: [1.0]}", "expect": "{0: [6.0]}", "backends": f"[{backend}: {{threads: 3}}]"}
    assert run(python_case(COUNTS_THREADS, **keys)).outcome == "passed"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "verdict", "said"),
    [
        ("def forward(x):\n    y = x + 1\n    torch._dynamo.graph_break()\n    return y * 2", "right", ""),
        ("@torch.compiler.disable\ndef f(x): return x + 1\ndef forward(x): return f(x)", "unjudged", "in eager"),
        (
            "def forward(x, word): return x + len(word)\n"
            "def drive(model, x): return [model(x, 'a' * n) for n in range(10)]",
            "unjudged",
            "RecompileLimit",
        ),
    ],
    ids=["graph-break", "nothing-compiled", "recompile-limit"],
)
def test_a_graph_break_is_fine_and_a_fall_back_to_eager_is_no_verdict(project, session, source, verdict, said):
    audit = session.audit(project.write("m.py", f"import torch\n{source}"), X, on="inductor: {backend: eager}")
    assert audit.verdict == verdict and said in (audit.reason or "")


@pytest.mark.slow
@pytest.mark.nightly
def test_a_wrong_gradient_that_needs_several_threads_is_seen(project, session):
    if not metadata.version("torch").startswith("2.13."):
        pytest.skip("the bug was seen on torch 2.13")
    inputs = ["x=float32[2,3,6,8]", "w=float32[4,3,3,3]", "mask=bool[2,4,6,7]"]
    audit = session.audit(project.write("m.py", POOLED_GRADIENT), inputs, on="inductor")
    assert audit.verdict == "wrong" and "value at run" in str(audit)


@pytest.mark.slow
def test_iree_demotes_float64_as_it_ships_unless_the_model_gives_it(run):
    pytest.importorskip("iree.compiler")
    body = "<double big = {1e10}> { a = Cast <to = 11> (x) b = Add (a, big) c = Sub (b, big) y = Cast <to = %d> (c) }"

    def outcome(dtype, code, options):
        graph = f"(float[2] x) => ({dtype}[2] y) {body % code}"
        return run(onnx_case(graph, expect="{y: [1, 2]}", backends=f"[iree: {options}]")).outcome

    assert outcome("float", 1, "{threads: 2}") == "passed"
    assert outcome("float", 1, "{keep_float64: false}") == "failed"
    assert outcome("double", 11, "{keep_float64: false}") == "passed"


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="only Linux binds a process to processors")
def test_only_the_cores_that_the_process_may_use_count(monkeypatch):
    monkeypatch.undo()
    usable = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(usable)})
    try:
        assert shipped("onnxruntime") == [{}]
    finally:
        os.sched_setaffinity(0, usable)


def test_openvino_s_swallowed_error_is_seen_on_a_single_core(monkeypatch, session, project):
    monkeypatch.setattr(openvino, "cores", lambda: 1)
    text = corpus_case("one-thread-swallows-errors").read_text().partition("backends:")[0]
    path = project.write("a", f"{text}backends: [openvino: {shipped('openvino')[0]}]")
    assert session.run(path).results[0].failure["kind"] == "no-error"
