"""The harness's own choices on a machine with a GPU. It is a stand-in, so nothing here is evidence for a backend."""

import json
from dataclasses import replace
from types import SimpleNamespace

import ml_dtypes
import numpy as np
import onnx
import pytest
from stand_in import make_driver
from support import ROOT, corpus_case, onnx_case, python_case

from harness.backend_kit.packing import from_bytes, to_bytes
from harness.backends._tensorrt import devices
from harness.case import golden, proofs
from harness.case.discover import discover, locate
from harness.case.types import Step
from harness.environments import installer
from harness.environments.pins import Pins, recipe_for
from harness.execute import gpus
from harness.format.load import load_case
from harness.judge.failure import Failure
from harness.judge.outcomes import Trial, decide
from harness.releases import prove
from harness.wire.values import as_values

DOUBLES = {"source": "def forward(x): return x + x", "inputs": "{x: [1.0]}", "expect": "{0: [2.0]}"}
VALUE = Failure("value", "tensorrt", "run", "", outputs=("y",))


@pytest.fixture(scope="module")
def driver(tmp_path_factory):
    return make_driver(tmp_path_factory.mktemp("driver"))


@pytest.mark.slow
def test_a_job_on_the_cpu_sees_no_gpu(project, driver):
    source = "import ctypes\ndef forward():\n    return ctypes.CDLL('libcuda.so.1').cuInit(0)"
    project.write("a", python_case(source, expect="{0: 100}"))
    project.write("b", python_case(source, expect="{0: 100}", cpu_only="it is a test"))
    assert project.repro("run", env=driver).outcomes == {"a": "passed", "b": "passed"}
    assert project.repro("run", "--device", "cuda", env=driver).outcomes == {"a": "skipped", "b": "passed"}


@pytest.mark.slow
def test_where_an_engine_cannot_run_it_is_built_and_says_why(project, driver):
    project.write("a", onnx_case(backends="tensorrt"))
    project.write("b", python_case(**DOUBLES, backends="torch-tensorrt"))
    h100 = project.repro("run", "cases/a.yaml", "--device", "cuda", env=driver | {"CAPABILITY": "90"}).results["a"]
    assert (h100["outcome"], h100["device"]) == ("built", "cpu") and "compute capability 9.0" in h100["note"]
    import torch

    if not torch.version.cuda:
        cpu_torch = project.repro("run", "cases/b.yaml", "--device", "cuda", env=driver).results["b"]
        assert (cpu_torch["outcome"], cpu_torch["device"]) == ("built", "cpu") and "cannot use the GPU" in cpu_torch[
            "note"
        ]


@pytest.mark.parametrize(("capability", "name"), [((7, 5), "SM75"), ((8, 0), "SM80"), ((12, 0), "SM120")])
def test_the_real_builder_is_told_which_gpu_to_build_for(monkeypatch, capability, name):
    import tensorrt_rtx as trt

    monkeypatch.setattr(devices, "capability", lambda: capability)
    builder = trt.Builder(trt.Logger(trt.Logger.INTERNAL_ERROR))
    config = devices.aim(SimpleNamespace(device="cuda"), trt, builder.create_builder_config())
    assert (config.num_compute_capabilities, config.get_compute_capability(0).name) == (1, name)


@pytest.mark.parametrize("dtype", [ml_dtypes.bfloat16, ml_dtypes.float8_e4m3fn, ml_dtypes.int4, np.float32, np.bool_])
def test_an_engine_s_tensors_are_bytes_as_onnx_packs_them(dtype):
    array = np.array([[1, -2, 3]]).astype(dtype)
    raw = to_bytes(array)
    assert raw.tobytes() == onnx.numpy_helper.from_array(array).raw_data
    back = as_values(from_bytes(np.append(raw, np.uint8([255])), array.dtype.name, (1, 3)))
    assert (back.dtype, back.tolist()) == (array.dtype, array.tolist())


def test_a_bug_of_one_tensorrt_says_nothing_of_the_other(load):
    bugs = "[{symptom: {kind: timeout}}, {package: tensorrt, fixed: '10.1', symptom: {kind: crash}}]"
    case = load(onnx_case(backends="tensorrt", bugs=bugs))

    def decision(package, version, *failures):
        return decide(case, case.targets[0], Trial(failures, versions={package: version}, device="cuda"))

    assert decision("tensorrt-rtx", "1.5", replace(VALUE, kind="timeout")).outcome == "known"
    assert decision("tensorrt", "11.0").outcome == "passed"
    assert decision("tensorrt", "10.0", replace(VALUE, kind="crash")).outcome == "known"
    outcome, note, _ = decision("tensorrt", "11.0", replace(VALUE, kind="timeout"))
    assert outcome == "failed" and "only for tensorrt-rtx" in note


@pytest.mark.slow
def test_plain_tensorrt_is_reported_and_pinned_under_its_own_name(project):
    recipe = recipe_for(Step("tensorrt").backend, Pins(("tensorrt==10.13.2.6",)))
    assert {"tensorrt-cu13-bindings==10.13.2.6", "tensorrt-cu13-libs==10.13.2.6"} < set(recipe.requirements.values())
    assert not any("rtx" in text for text in recipe.requirements.values())
    project.write("a", python_case(**DOUBLES, backends="torch-tensorrt"))  # it offers the one under the other's name
    assert set(project.repro("run").results["a"]["versions"]) == {"torch-tensorrt", "tensorrt-rtx"}


@pytest.mark.slow
@pytest.mark.parametrize(("version", "cudnn"), [("1.18.1", "cu11==8"), ("1.19.2", "cu12==9"), ("1.32.0", "cu13==9")])
def test_onnxruntime_on_a_gpu_is_pinned_with_the_cuda_of_its_time(version, cudnn):
    backend, pins = Step("onnxruntime").backend, Pins((f"onnxruntime=={version}",))
    recipe = recipe_for(backend, pins, "cuda")
    found = " ".join(wheel.pin for wheel in installer.resolve(list(recipe.requirements.values()), "3.11", recipe))
    assert f"onnxruntime-gpu=={version}" in found and f"nvidia-cudnn-{cudnn}" in found and "onnxruntime==" not in found
    assert recipe_for(backend, pins).requirements["onnxruntime"] == f"onnxruntime=={version}"


@pytest.mark.parametrize(
    ("step", "outcome"), [("onnxruntime", "unsupported"), ("onnxruntime: {provider: cuda}", "failed")]
)
def test_a_kernel_that_only_the_gpu_lacks_fails_only_a_case_that_asks_for_the_gpu(load, step, outcome):
    case, lacking = load(onnx_case(backends=f"[{step}]")), Failure("error", "onnxruntime", "build", "", refusal="x")
    assert decide(case, case.targets[0], Trial((lacking,), device="cuda")).outcome == outcome
    assert decide(case, case.targets[0], Trial((lacking,))).outcome == "failed"


def test_a_job_with_several_ranks_holds_several_gpus(tmp_path):
    with gpus.slot(["0", "1", "2"], 1, tmp_path, 2) as two, gpus.slot(["0", "1", "2"], 1, tmp_path) as one:
        assert (two, one) == ("0,1", "2")


@pytest.mark.slow
def test_a_bug_is_proven_on_its_own_device(project):
    path = project.write("a", onnx_case(bugs="[{device: cuda, symptom: {kind: value}}]"))
    done = project.repro("prove")
    assert done.code == 5 and "it needs --device cuda" in done.out
    assert project.repro("bisect", path).code == 2
    project.write("a", corpus_case("pad-avgpool-fusion").read_text())
    assert "a bug of the CPU's" in project.repro("prove", "--device", "cuda").out


def test_a_proof_by_a_build_is_counted_apart_and_never_replaces_one_from_a_gpu(project):
    cases = map(golden.with_golden, map(load_case, discover([ROOT / "cases/converter/tensorrt"])))
    plain = (case for case in cases if len(case.bugs) == 1 and not case.needs_golden)
    case = next(case for case in plain if proofs.rests_on_a_build(proofs.current(case)[0]))
    path, stored = project.write("a", case.path.read_text()), json.loads(case.location.proof.read_text())
    project.write("fixtures/a.proof.json", json.dumps(stored))
    assert "| backend | proven by a build | all |" in project.output("list", "--summary")
    assert "already stored" in project.repro("prove", "--missing").out
    assert (
        "already stored" not in project.repro("prove", "--missing", "--device", "cuda", env={"PIP_NO_INDEX": "1"}).out
    )
    stored["proofs"][0]["runs"]["green"] |= {"observed": "passed", "device": "cuda"}
    written = project.write("fixtures/a.proof.json", json.dumps(stored))
    assert "| backend | proven | all |" in project.output("list", "--summary")
    seen = SimpleNamespace(
        version="1", seen="built", trial=Trial(), environment=SimpleNamespace(caveat=None, python="", pins=[])
    )
    prove.store(load_case(locate(path)), {0: prove.Verdict("proven", seen, seen)})
    assert json.loads(written.read_text()) == stored
