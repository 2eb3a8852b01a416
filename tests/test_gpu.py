"""What can be shown of the GPU paths on any machine. `tox -e gpu` runs the cases in tests/gpu on a GPU."""

import os
import re
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from reporting import result
from stand_in import job_lines
from support import ROOT, onnx_case

from harness.case.discover import discover
from harness.execute import gpus
from harness.format.load import load_case
from harness.judge.result import Result
from harness.judge.status import unmet_requirements

HIDDEN = {"CUDA_VISIBLE_DEVICES": ""}


def test_the_gpu_job_looks_for_a_gpu_before_it_installs_anything():
    python, *first = job_lines("commands_pre")[0].split()
    assert (job_lines("deps"), python) == ([], "python")
    bare = [sys.executable, "-S", *first]  # with no site-packages
    done = subprocess.run(bare, cwd=ROOT, env=os.environ | HIDDEN, capture_output=True, text=True)
    assert done.returncode == 1 and re.fullmatch(r"This job needs a GPU, and .*NVIDIA driver.*\n", done.stderr)


@pytest.mark.slow
def test_a_required_backend_fails_without_a_gpu_in_every_report(project):
    project.write("a", onnx_case())
    done = project.repro("run", "--device", "cuda", "--require", "onnxruntime", "--junit", "r.xml", env=HIDDEN)
    assert done.code == 1
    assert all(
        "NVIDIA driver" in text for text in (done.out, *done.json["problems"], (project.folder / "r.xml").read_text())
    )
    assert project.repro("run", "--device", "cuda", env=HIDDEN).code == 5


@pytest.mark.parametrize(
    ("outcome", "device", "said"),
    [("passed", "cpu", "never used the GPU"), ("built", "cpu", "are built"), ("error", "cuda", "nothing was judged")],
)
def test_a_required_backend_must_have_run_on_the_gpu(outcome, device, said):
    ran = Result(**result("a", outcome, backends=["tensorrt"], device=device))
    [problem] = unmet_requirements([ran], ["tensorrt"], "cuda")
    assert said in problem


def test_the_gpu_cases_cover_every_gpu_path():
    steps = [target.steps[0] for each in discover([ROOT / "tests/gpu"]) for target in load_case(each).targets]
    assert {(step.name, step.options.get("provider")) for step in steps} == {
        ("onnxruntime", "cuda"),
        ("onnxruntime", "tensorrt"),
        *((name, None) for name in ("tensorrt", "torch-tensorrt", "inductor", "aoti", "torch-rpc", "torch-dist")),
    }


@pytest.mark.slow
def test_a_gpu_case_is_never_passed_on_the_cpu_in_its_place(project):
    done = project.repro("run", ROOT / "tests/gpu/onnx-engines.yaml", env=HIDDEN)
    seen = {each["target"]: each["outcome"] for each in done.json["results"]}
    assert seen == {"tensorrt": "built", "cuda-provider": "skipped", "tensorrt-provider": "skipped"}


def test_jobs_spread_over_the_gpus_and_wait_at_the_cap(tmp_path):
    entered = threading.Event()

    def fifth():
        with gpus.slot(["0", "MIG-a/1"], 2, tmp_path) as gpu:
            entered.set()
            return gpu

    places = [gpus.slot(["0", "MIG-a/1"], 2, tmp_path) for _ in range(4)]
    taken = [place.__enter__() for place in places]
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(fifth)
        early = entered.wait(0.3)
        places[1].__exit__(None, None, None)
        assert (taken, early, waiting.result()) == (["0", "MIG-a/1"] * 2, False, "MIG-a/1")


def test_a_killed_process_frees_its_place(tmp_path):
    hold = "import pathlib, sys\nfrom harness.execute.gpus import slot\n"
    hold += "with slot(['0'], 1, pathlib.Path(sys.argv[1])): print(flush=True); input()"
    with subprocess.Popen(
        [sys.executable, "-c", hold, tmp_path], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as holder:
        holder.stdout.readline()
        with gpus.slot(["0", "1"], 1, tmp_path) as gpu:
            assert gpu == "1"
        holder.kill()
    with gpus.slot(["0", "1"], 1, tmp_path) as gpu:
        assert gpu == "0"
