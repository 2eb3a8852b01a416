"""The nightly GPU job and scripts/gpu-check, against the stand-in for the driver."""

import json
import os
import shlex
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import yaml
from stand_in import H100, L4, T4, distribution, job_lines, make_driver
from support import ROOT, onnx_case

from harness.backend_kit.gpu_slots import slot
from harness.report.read import read_run

pytestmark = pytest.mark.slow

# The stand-in cannot compute, so a job that it would get ends at once, with a verdict. So do the CPU's other jobs, for
# speed. Only what a `--require` can reject is real: where each job is placed, and the engines of cpu_only cases.
WITH_VERDICTS = """
import sys
from harness.cli import main
from harness.execute.workers import Reply, Workers
from harness.wire.events import Done, Raised, Started

def run(self, backend, interpreter, device, job, real=Workers.run, **limits):
    if device == "cpu" and backend.gpu == "builds":
        return real(self, backend, interpreter, device, job, **limits)
    versions = dict.fromkeys([*backend.packages, *job.bug_packages], "0")
    verdict = Raised(False, "a verdict", "", False, False, False, "")
    return Reply([Started(versions, "linux-x86_64"), verdict, Done(0)], "", None, "", 0, False)

Workers.run = run
sys.exit(main(sys.argv[1:]))
"""
# A backend that negates, and is wrong on a GPU for a 7. For a 9 it never ends.
NEGATES = """
import os, pathlib, time

def build(job):
    marks = pathlib.Path(job.cache)
    marks.mkdir(exist_ok=True)
    (marks / "built").touch()

    def call(inputs):
        (marks / "ran").write_text(os.environ["NVIDIA_TF32_OVERRIDE"] + os.environ["TORCH_ALLOW_TF32_CUBLAS_OVERRIDE"])
        time.sleep(600 * (9 in inputs["x"]))
        return {"y": inputs["x"] if job.device == "cuda" and 7 in inputs["x"] else -inputs["x"]}

    return call
"""


@pytest.fixture(scope="module")
def driver(tmp_path_factory):
    return make_driver(tmp_path_factory.mktemp("driver"))


@pytest.fixture
def negates(project, driver):
    described = "Backend(takes=['onnx'], packages=['negates'], imports=[], gpu='asked')"
    project.write("site/negates/__init__.py", f"from harness.api import Backend\nBACKEND = {described}")
    project.write("site/negates/run.py", NEGATES)
    found = distribution(project, "negates", entry_points="[repro_harness.backends]\nnegates = negates:BACKEND\n")
    return driver | found | {"REPRO_CACHE_DIR": str(project.folder / "cache")}


def call(*command, env, cwd=ROOT):
    return subprocess.run([sys.executable, *command], cwd=cwd, env=os.environ | env, capture_output=True, text=True)


def test_the_job_s_own_selection_meets_its_own_requirements(tmp_path, driver):
    lines = [line.replace("{env_tmp_dir}", str(tmp_path)) for line in job_lines("commands") if "repro run" in line]
    for line in lines:
        done = call("-c", WITH_VERDICTS, *shlex.split(line)[2:], "-n", "1", env=driver)
        assert "--require" in line and "Traceback" not in done.stderr, done.stderr
    paths, corpus = (read_run(tmp_path / name) for name in ("paths.json", "corpus.json"))
    assert [(run.complete, run.problems) for run in (paths, corpus)] == [(True, [])] * 2
    assert {result.device for result in paths.results} == {"cuda"}
    built = [result for result in corpus.results if result.outcome == "built"]
    assert built and all("the case is cpu_only" in result.note for result in built)


@pytest.mark.parametrize(("gpu", "name"), [(T4, "torch-tensorrt-rtx"), (H100, "torch-tensorrt")])
def test_the_job_installs_the_tensorrt_that_can_use_its_gpu(tmp_path, driver, gpu, name):
    _, choose, install, *_ = (line.replace("{env_dir}", str(tmp_path)) for line in job_lines("commands_pre"))
    words = shlex.split(choose)
    assert call("-S", *words[1:], env=driver | gpu).returncode == 0  # with no site-packages
    assert f"-r {words[-1]}" in install and "[tensorrt]" not in install
    assert (tmp_path / words[-1]).read_text().startswith(f"{name}==")


def test_plain_tensorrt_is_taken_only_where_the_other_has_no_engine(project, driver):
    for name in ("tensorrt", "tensorrt_rtx"):
        project.write(f"site/{name}.py", "")
    ask = "from harness.backends._tensorrt.devices import import_tensorrt; print(import_tensorrt().__name__, end='')"
    both, gpus = driver | distribution(project, "tensorrt"), (H100, L4, H100 | {"CUDA_VISIBLE_DEVICES": ""})
    assert [call("-c", ask, env=both | gpu).stdout for gpu in gpus] == ["tensorrt", "tensorrt_rtx", "tensorrt_rtx"]


def test_the_workflow_keeps_the_proofs_whatever_became_of_the_others():
    steps = yaml.safe_load((ROOT / ".github/workflows/gpu.yml").read_text())["jobs"]["gpu"]["steps"]
    [patch] = [step for step in steps if "gpu.patch" in step.get("run", "")]
    assert "prove-gpu" not in patch["run"] and patch["if"] == "${{ !cancelled() }}"
    assert steps[-1]["with"]["path"].split() == ["reports/gpu.*", "reports/prove-gpu.json"]


def test_an_engine_is_run_only_when_asked_and_the_machine_s_faults_are_not_the_case_s(project, driver):
    """On the real TensorRT, which builds for the stand-in and cannot load an engine with it."""

    def results(*words):
        done = project.repro("run", ROOT / "tests/gpu", "-b", "tensorrt", *words, env=driver | T4)
        return done.outcomes, done.results["onnx-engines"]["note"]

    outcomes, note = results()
    assert set(outcomes.values()) == {"built"} and "--device cuda" in note
    outcomes, note = results("--device", "cuda")
    assert outcomes == {"engine-dtypes": "unsupported", "onnx-engines": "error"} and "loads no engine" in note


def test_a_job_waits_for_its_gpu_only_to_run_and_off_the_clock_and_without_tf32(project, negates):
    project.write("a", onnx_case(backends="negates", timeout=2))
    cache, tf32 = project.folder / "cache", {"NVIDIA_TF32_OVERRIDE": "1", "TORCH_ALLOW_TF32_CUBLAS_OVERRIDE": "1"}
    with ThreadPoolExecutor(1) as pool:
        with slot(["0"], 1, cache / "gpus"):
            running = pool.submit(project.repro, "run", "--device", "cuda", "--jobs-per-gpu", 1, env=negates | tf32)
            for _ in range(1200):
                if (cache / "built").exists() or running.done():
                    break
                time.sleep(0.05)
            time.sleep(2.5)  # past the case's timeout
            assert (cache / "built").exists() and not (cache / "ran").exists()
        assert running.result().outcomes == {"a": "passed"}
    assert (cache / "ran").read_text() == "00"


def gpu_check(project, env, *words):
    """It must find the checkout by itself."""
    env = env | {"PYTHONPATH": str(project.folder / "site")}
    return call(ROOT / "scripts/gpu-check", "cases", "--json", "out.json", *words, env=env, cwd=project.folder)


def test_gpu_check_writes_the_differences_from_the_cpu(project, negates):
    project.write("same", onnx_case(backends="[negates, tract]"))
    project.write("wrong", onnx_case(backends="negates", inputs="{x: [7, 2]}", expect="{y: [-7, -2]}"))
    project.write("lacking", onnx_case())
    done = gpu_check(project, negates)
    written = json.loads((project.folder / "out.json").read_text())
    [difference] = written["differences"]
    assert (difference["case"], difference["gpu"]["failure"]["kind"]) == ("wrong", "value")
    assert done.returncode == 1 and "wrong [negates]: failed on the GPU, passed on the CPU" in done.stdout
    run = read_run(project.folder / "out.json")
    outcomes = {result.case: result.outcome for result in run.results}
    assert run.complete and outcomes == {"same": "passed", "wrong": "failed", "lacking": "skipped"}
    assert [result["device"] for result in written["cpu_results"]] == ["cpu", "cpu"]


def test_gpu_check_ends_in_time_and_names_what_is_left(project, negates):
    project.write("endless", onnx_case(backends="negates", inputs="{x: [9, 2]}"))
    done = gpu_check(project, negates, "--budget", "2")
    written = json.loads((project.folder / "out.json").read_text())
    assert (done.returncode, written["complete"], written["not_reached"]) == (5, False, [["endless", "negates"]])


def test_gpu_check_says_what_it_lacks(project, driver):
    pinned = gpu_check(project, driver, "--with", "torch==2.9.0")
    assert pinned.returncode == 2 and pinned.stderr.startswith("gpu-check: it installs nothing")
    assert gpu_check(project, {"CUDA_VISIBLE_DEVICES": ""}).stderr.startswith("gpu-check: this needs a GPU")
    mine = project.write("notes.txt", "mine")
    assert gpu_check(project, driver, "--json", mine).returncode == 2 and mine.read_text() == "mine"
    bare = call("-S", ROOT / "scripts/gpu-check", env=driver)
    assert bare.stderr.startswith("gpu-check: ") and "has no module" in bare.stderr


def test_a_pin_without_uv_is_a_clear_error(project):
    project.write("a", onnx_case())
    project.write("site/uv.py", "raise ModuleNotFoundError(name='uv')")
    bare = distribution(project, "uv") | {"REPRO_CACHE_DIR": str(project.folder / "cache")}
    done = project.repro("run", "--with", "onnxruntime==1.20.1", env=bare)
    assert done.outcomes == {"a": "error"} and "pip install uv" in done.out
