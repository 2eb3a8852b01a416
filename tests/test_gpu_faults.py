"""Telling a GPU machine's faults and refusals from bugs. The messages are those in the backends' own source."""

import os
import re
import subprocess
import sys

import pytest
from stand_in import distribution
from support import onnx_case

from harness.api import CannotJudge, Job
from harness.backends.onnxruntime import placement
from harness.case.types import Step
from harness.environments.pins import Pins, recipe_for
from harness.judge.failure import Failure
from harness.judge.outcomes import Trial, decide


def session_log(on_cpu, handed_back=(), no_kernel=()):
    said = [f"CUDA kernel not found in registries for Op type: {op} node name: {name}" for op, name in no_kernel]
    said += [
        f"ORT optimization- Force fallback to CPU execution for node: {name} because the CPU execution path is deemed"
        for name in handed_back
    ]
    said += ["Node placements", f" Node(s) placed on [CPUExecutionProvider]. Number of nodes: {len(on_cpu)}"]
    said += [f"  {op} ({name})" for op, name in on_cpu]
    said += [" Node(s) placed on [CUDAExecutionProvider]. Number of nodes: 1", "  Reshape (last)"]
    return "".join(f"2026-01-01 [V:onnxruntime:, session_state.cc:1 Function] {line}\n" for line in said)


@pytest.mark.parametrize(
    ("log", "ops"),
    [
        (session_log([("Gather", "/a (1)"), ("Concat", "b")], ["/a (1)", "b"]), []),
        (session_log([("Gather", ""), ("Concat", "")], ["", ""]), []),
        (session_log([("Gather", "a"), ("Det", "b")], ["a"]), ["Det"]),
        (session_log([("Det", ""), ("Gather", "")], ["", ""], [("Det", "")]), ["Det"]),
        (session_log([("Det", ""), ("Gather", "")], [""], [("Det", "")]), ["Det"]),
        (" All nodes placed on [CPUExecutionProvider]. Number of nodes: 3\n", None),
    ],
    ids=["shapes", "unnamed", "real", "logged twice", "real and unnamed", "nothing else"],
)
def test_arithmetic_on_shapes_is_no_fallback_to_the_cpu(log, ops):
    assert placement.fallen_back(log) == ops


@pytest.fixture
def ort_backend(monkeypatch, tmp_path):
    monkeypatch.setenv("ORT_DISABLE_TELEMETRY", "1")
    monkeypatch.chdir(tmp_path)
    from harness.backends.onnxruntime import run

    return run


def test_only_a_session_with_no_real_fallback_is_made_again_without_the_ban(ort_backend, monkeypatch):
    """On the real onnxruntime, whose Azure provider takes no node, with the log of one that does."""
    job = Job(*ort_backend.warm()[:1], [], options={"provider": "AzureExecutionProvider"})
    assert "All nodes placed on [CPUExecutionProvider]" in ort_backend._log_of(job, job.model.data)
    monkeypatch.setattr(ort_backend, "_log_of", lambda *_: session_log([("Gather", "a")], ["a"]))
    assert ort_backend.build(job)(ort_backend.warm()[1]) == {"y": 0}
    monkeypatch.setattr(ort_backend, "_log_of", lambda *_: session_log([("Det", "a")]))
    with pytest.raises(RuntimeError, match="cannot run Det") as raised:
        ort_backend.build(job)
    assert re.search(ort_backend.UNSUPPORTED, str(raised.value.__cause__))


@pytest.mark.filterwarnings("ignore:Specified provider")
def test_a_provider_that_is_listed_and_does_not_load_is_the_machine_s_fault(ort_backend, monkeypatch):
    """onnxruntime-gpu without CUDA's libraries gives a session on the CPU, as this build does."""
    monkeypatch.setattr(ort_backend.ort, "get_available_providers", lambda: ["CUDAExecutionProvider"])
    with pytest.raises(CannotJudge, match=r"does not start here.*onnxruntime-gpu\[cuda,cudnn\]"):
        ort_backend.build(Job(*ort_backend.warm()[:1], [], device="cuda"))
    with pytest.raises(CannotJudge, match="cuDNN does not load"), ort_backend._needing_libraries():
        raise RuntimeError("NOT_IMPLEMENTED : cuDNN is unavailable or disabled for CUDA Execution Provider: dlopen")


def test_a_pinned_tensorrt_has_the_cuda_runtime_only_on_a_gpu():
    backend, pins = Step("tensorrt").backend, Pins(("tensorrt-rtx==1.4.0.76",))
    assert "nvidia-cuda-runtime==13.*" in recipe_for(backend, pins, "cuda").requirements.values()
    assert "nvidia-cuda-runtime" not in recipe_for(backend, pins).requirements


def test_a_converter_s_refusal_is_a_failure_on_a_gpu_too(load):
    case = load(onnx_case(backends="tensorrt"))
    refusals = [Failure("error", "tensorrt", stage, "", refusal="x") for stage in ("convert", "build")]
    outcomes = [decide(case, case.targets[0], Trial((each,), device="cuda")).outcome for each in refusals]
    assert outcomes == ["failed", "unsupported"]


# One process, since it imports torch and leaves it changed.
WITH_TORCH = """
import os, re, sys, torch
import polygraphy.cuda.cuda
from torch.utils import cpp_extension
from harness.api import CannotJudge
from harness.backends._inductor.libraries import needing_a_compiler
from harness.backends.tensorrt import on_gpu
from harness.backends.torch_dist.run import UNSUPPORTED
from harness.backends.torch_tensorrt import old_releases

cpp_extension.CUDA_HOME = None
try:
    with needing_a_compiler():
        cpp_extension.include_paths("cuda")
except CannotJudge as error:
    print(error)

print(all(re.search(UNSUPPORTED, said) for said in sys.argv[1:]), re.search(UNSUPPORTED, "NCCL error: unhandled"))

open("libtorchtrt.so", "w").close()
with old_releases.importing():
    import tensorrt
    print(tensorrt.__name__, os.path.isfile("libtorchtrt.so"), torch.cuda.current_device.__module__)

polygraphy.util.find_in_dirs = lambda *_: ["./libcudart.so"]  # which is not there
try:
    on_gpu._require_polygraphy(tensorrt)
except CannotJudge as error:
    print(str(error).splitlines()[0])
"""
NCCL_REFUSALS = [
    "ProcessGroupNCCL does not support allgather_coalesced",
    "Input tensor data type is not supported for NCCL process group: Short",
    "Cannot use ReduceOp.BAND with NCCL",
    "Unsupported Float8 type for NCCL reduction",
]


@pytest.mark.slow
def test_missing_parts_of_cuda_and_nccl_s_refusals_and_an_old_torch_tensorrt_with_a_gpu(project):
    env = os.environ | distribution(project, "torch-tensorrt", "2.8.0")
    command = [sys.executable, "-c", WITH_TORCH, *NCCL_REFUSALS]
    done = subprocess.run(command, cwd=project.folder, env=env, capture_output=True, text=True)
    assert done.stdout.splitlines() == [
        "Inductor needs the CUDA toolkit; install it, and name its folder in CUDA_HOME",
        "True None",
        "tensorrt_rtx False torch.cuda",  # its packaging is answered, and its device is not
        "Polygraphy needs the CUDA runtime: pip install nvidia-cuda-runtime",
    ], done.stderr
