"""Generated work shares processes. Each fault is caused for real, in a backend that does what a model's name says."""

import json
import subprocess
import sys

import pytest
from support import ROOT, onnx_case, python_case

from harness.case import golden
from harness.case.discover import locate
from harness.execute.executor import Executor, Settings
from harness.execute.trials import run_trial
from harness.format.load import load_case

pytestmark = pytest.mark.slow

FAULTY = """
import ctypes, os, random, subprocess, threading, time
import numpy as np

state = {}
LIBC = ctypes.CDLL(None)
LIBC.malloc.restype = ctypes.c_void_p

def unset(y):
    address = LIBC.malloc(50_000)
    held = np.frombuffer((ctypes.c_char * 8).from_address(address + 4000), np.float32)
    if y is not None:
        held[:] = y
    found = held.copy()
    LIBC.free(ctypes.c_void_p(address))
    return found

def act(name, y):
    name = name.replace("ask_", "")
    if name.startswith("poison_"):
        state["next"] = name[len("poison_"):]
        return y
    name = state.get("next", name)
    if name == "crash": ctypes.string_at(0)
    if name == "hang": time.sleep(600)
    if name == "hog": state["hog"] = b"x" * 2**29; time.sleep(600)
    if name == "raise": raise ValueError("no")
    if name == "assert": state["lucky"] = True; raise RuntimeError("INTERNAL ASSERT FAILED")
    if name == "variable": state["lucky"] = os.environ["LEAK"] = "1"
    if name == "child": state["lucky"] = subprocess.Popen(["sleep", "600"], start_new_session=True)
    if name == "thread": state["lucky"] = True; threading.Thread(target=time.sleep, args=[600]).start()
    if name == "rounding": state["lucky"] = not ctypes.CDLL("libm.so.6").fesetround(0xC00)
    if name == "grow": state["lucky"] = b"x" * 300 * 2**20
    if name == "file": open("lucky", "w").close(); return y
    if name == "random": return y * (random.random() == random.Random(0).random())
    if name == "written": return unset(y)
    if name == "unwritten": return unset(None)
    return -y if name == "wrong" and not (state.get("lucky") or os.path.exists("lucky")) else y

UNSUPPORTED = "no such operator"
def build(job):
    name = job.input_names[0]
    with open(os.environ["JOBS"], "a") as jobs:
        print(name, os.getpid(), file=jobs)
    if name == "lacking": raise ValueError("no such operator")
    return lambda inputs: {"y": act(name, -inputs[name])}
"""
DRIVER = """
import json, sys
from dataclasses import replace
from pathlib import Path
from harness.case.discover import locate
from harness.execute.executor import Executor, Settings
from harness.execute.oracles import ask
from harness.execute.trials import run_trial
from harness.format.load import load_case

def as_target(view, case):
    trial = run_trial(view, case, case.targets[0])
    return trial.failure.kind if trial.failure else trial.summary

def as_oracle(view, case):
    case = replace(case, calls=(replace(case.calls[0], expect=None),))
    return "refused" if ask(view, case, case.targets[0].steps[0]).refusal else "answered"

with Executor(Settings(shared=True, memory_mb=450)) as executor:
    view = executor if sys.argv[1] == "shared" else getattr(executor, sys.argv[1])()
    cases = [load_case(locate(Path(f"cases/{name}.yaml"))) for name in sys.argv[2:]]
    print(json.dumps([(as_oracle if case.id.startswith("ask_") else as_target)(view, case) for case in cases]))
"""


def plug(project, run, described):
    description = f'takes=["onnx"], packages=["numpy"], imports=[], {described}'
    project.write("site/acme_repro/__init__.py", f"from harness.api import Backend\nBACKEND = Backend({description})")
    project.write("site/acme_repro/run.py", run)
    project.write("site/acme-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: acme\nVersion: 1\n")
    project.write("site/acme-1.dist-info/entry_points.txt", "[repro_harness.backends]\nacme = acme_repro\n")
    return {"PYTHONPATH": f"{project.folder / 'site'}:{ROOT}", "JOBS": str(project.folder / "jobs")}


def jobs_of(project):
    """Each job's name, and the number of its process."""
    names, pids = zip(*map(str.split, (project.folder / "jobs").read_text().splitlines()), strict=True)
    return [(name, list(dict.fromkeys(pids)).index(pid)) for name, pid in zip(names, pids, strict=True)]


@pytest.fixture
def trials(project, monkeypatch):
    def run(names, view="shared", described="stateless=True", backends="acme"):
        for name in names.split():
            graph, timeout = f"(float[2] {name}) => (float[2] y) {{ y = Neg ({name}) }}", 0.5 if "hang" in name else 60
            project.write(name, onnx_case(graph, inputs=f"{{{name}: [1, 2]}}", backends=backends, timeout=timeout))
        for key, value in plug(project, FAULTY, described).items():
            monkeypatch.setenv(key, value)
        project.write("driver.py", DRIVER)
        (project.folder / "jobs").unlink(missing_ok=True)
        out = subprocess.check_output([sys.executable, "driver.py", view, *names.split()], cwd=project.folder)
        return json.loads(out)

    return run


def test_a_fault_is_laid_at_its_own_job_and_seen_again_alone(project, trials):
    outcomes = trials("ok crash ok hang ok hog ok raise wrong ok")
    assert outcomes == ["passed", "crash", "passed", "timeout", "passed", "crash", "passed", "error", "value", "passed"]
    assert jobs_of(project) == [
        *[("ok", 0), ("crash", 0), ("crash", 1), ("ok", 2), ("hang", 2), ("hang", 3), ("ok", 4), ("hog", 4)],
        *[("hog", 5), ("ok", 6), ("raise", 6), ("raise", 7), ("wrong", 6), ("wrong", 8), ("ok", 6)],
    ]


def test_a_refusal_at_load_is_no_fault_and_is_not_seen_again(project, trials):
    assert trials("ok lacking ok") == ["passed", "error", "passed"]
    assert jobs_of(project) == [("ok", 0), ("lacking", 0), ("ok", 0)]


def test_a_poisoned_process_fails_no_later_job_and_is_replaced(project, trials):
    names = " ".join(f"poison_{fault} ok ok" for fault in ("crash", "raise", "wrong"))
    assert trials(names) == ["passed"] * 9
    assert [process for _, process in jobs_of(project)] == [0, 0, 1, 2, 2, 2, 3, 4, 4, 4, 5, 6]


def test_what_a_job_leaves_behind_passes_no_later_job(trials):
    leaks = "variable child thread rounding grow file"
    outcomes = trials(" ".join(f"{leak} wrong" for leak in leaks.split()) + " assert wrong written unwritten")
    assert outcomes == ["passed", "value"] * 6 + ["error", "value", "passed", "value"]


def test_oracles_share_among_themselves_and_a_refusal_is_asked_for_again_alone(project, trials):
    assert trials("ask_poison_raise ok ask_ok ask_raise") == ["answered", "passed", "answered", "refused"]
    assert [process for _, process in jobs_of(project)] == [0, 1, 0, 2, 3, 4]


def test_every_job_is_seeded(project, trials):
    assert trials("random random") == ["passed"] * 2
    assert jobs_of(project) == [("random", 0)] * 2


def test_screening_takes_a_shared_process_at_its_word(project, trials):
    assert trials("wrong raise crash poison_wrong ok", "screening") == ["value", "error", "crash", "passed", "value"]
    assert [process for _, process in jobs_of(project)] == [0, 0, 0, 1, 1]


@pytest.mark.parametrize(("view", "described"), [("alone", "stateless=True"), ("shared", "")])
def test_nothing_is_shared_alone_or_by_a_backend_that_has_not_said_that_it_may(project, trials, view, described):
    assert trials("poison_wrong ok", view, described) == ["passed"] * 2
    assert [process for _, process in jobs_of(project)] == [0, 1]


def test_a_chain_s_wrong_answer_is_run_again_from_its_first_step(trials):
    assert trials("poison_wrong ok wrong", backends="onnx-infer+acme") == ["passed", "passed", "value"]


def test_python_models_never_share(load):
    case = load(python_case("import os\n\ndef forward():\n    return os.getpid()", expect="{0: 0}"))
    with Executor(Settings(shared=True)) as executor:
        step = case.targets[0].steps[0]
        runs = [executor.screening().run(case, step, None) for _ in range(2)]
    assert runs[0].seen.calls[0].outputs != runs[1].seen.calls[0].outputs


@pytest.mark.parametrize("backend", ["onnxruntime", "onnx-reference", "tract", "onnxoptimizer"])
def test_the_corpus_gives_the_same_trials_shared_and_alone(executor, backend):
    folder = next((ROOT / "cases").glob(f"*/{backend}"))
    cases = [golden.ready(load_case(locate(path))) for path in sorted(folder.glob("*.yaml"))[:12]]
    with Executor(Settings(shared=True)) as sharing:
        for case in cases:
            both = [run_trial(each, case, case.targets[0]) for each in (sharing, executor)]
            assert len({(trial.ran, *(each.kind for each in trial.failures)) for trial in both}) == 1, case.id


def test_a_suite_shares_unless_isolated_and_a_stored_case_never_does(project):
    env = plug(project, FAULTY, "stateless=True")
    for name in "ab":
        project.write(f"neg-{name}", onnx_case())
    words = "run", "cases", "--suite", "onnx-node", "--on", "acme", "-k", "neg- or test_neg and not test_nega"
    for flags, processes in [((), [0, 1, 2, 2]), (("--isolate",), [0, 1, 2, 3])]:
        (project.folder / "jobs").unlink(missing_ok=True)
        outcomes = project.repro(*words, *flags, env=env).outcomes
        assert list(outcomes.values()) == ["passed"] * 4
        assert [process for _, process in jobs_of(project)] == processes


WORN = """
from onnx.reference import ReferenceEvaluator

jobs = []

UNSUPPORTED = "no such operator"
def build(job):
    model = job.onnx_model()
    jobs.append(job)
    is_wrong = len(jobs) > 1 or {"Abs", "Exp"} <= {node.op_type for node in model.graph.node}
    evaluator = ReferenceEvaluator(model)
    return lambda inputs: {n: y + is_wrong for n, y in zip(evaluator.output_names, evaluator.run(None, inputs))}
"""


def test_a_reduction_that_a_shared_process_misled_starts_again_alone(project):
    env = plug(project, WORN, "stateless=True")
    graph = "(float[2] x) => (float[2] y) { a = Neg (x) b = Neg (a) c = Abs (b) y = Exp (c) }"
    path = project.write("a", onnx_case(graph, expect="{y: [2.7182817, 7.389056]}", backends="acme"))
    done = project.repro("reduce", path, "-o", "small.yaml", env=env)
    assert done.code == 0 and "reduced 4 nodes to 2 (Abs, Exp)" in done.out, done.out
