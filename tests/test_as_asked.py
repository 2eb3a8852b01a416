"""A command tests what it was asked to, or refuses; and the harness's own trouble is never a verdict."""

import http.server
import json
import os
import pty
import re
import signal
import subprocess
import sys
import threading
import venv
from pathlib import Path

import numpy
import pytest
from reporting import run_pytest
from support import DISPUTED, REPRO, corpus_case, onnx_case, python_case

pytestmark = pytest.mark.slow

PAD = corpus_case("pad-avgpool-fusion").read_text()
SOFTMAX = "(float[1,2,2] x) => (float[1,2,2] y) { y = Softmax <axis = 1> (x) }"


@pytest.mark.parametrize("command", ["run", "prove", "blame cases/a.yaml", "doctor -b onnxruntime"])
def test_a_pin_that_no_selected_step_uses_is_an_error(project, command):
    project.write("a", PAD)
    done = project.repro(*command.split(), "--with", "tract==0.21.6")
    assert done.code == 2 and "--with tract==0.21.6: no selected step" in done.out


def test_a_pin_is_judged_before_sharding(project):
    project.write("a", onnx_case())
    project.write("d", onnx_case(backends="tract"))
    pin = ["--with", "tract==0.21.6"]
    shards = [project.repro("run", *pin, "--shard", f"{index}/2") for index in (1, 2)]
    assert sorted((done.code, *done.outcomes) for done in shards) == [(0, "a"), (0, "d")]
    assert project.repro("run", *pin, "-k", "not tract").code == 2
    words = ["--repro-root=cases", "--repro-with=tract==0.21.6"]
    assert [run_pytest(project.folder, *words, f"--repro-shard={index}/2").returncode for index in (1, 2)] == [0, 0]
    for more in ([], ["-n", "2"]):
        done = run_pytest(project.folder, *words, "-k", "not tract", *more)
        assert done.returncode and "no selected step" in done.stdout + (done.stderr or "")


@pytest.fixture
def other_python(project):
    venv.create(project.folder / "other", symlinks=True)
    [packages] = (project.folder / "other").glob("lib/*/site-packages")
    (packages / "host.pth").write_text(str(Path(numpy.__file__).parent.parent))
    return project.folder / "other/bin/python"


def test_python_keeps_a_source_build_on_the_path(project, other_python):
    project.write("build/tract.py", "raise ImportError('the source build')")
    project.write("a", onnx_case(backends="tract"))
    assert "the source build" in project.repro("run", "--python", other_python, env={"PYTHONPATH": "build"}).out


def test_a_pin_never_overrides_python_in_silence(project, other_python):
    path = project.write("a", onnx_case(backends="tract", bugs="[symptom: {kind: value}]"))
    both = ["--python", other_python, "--with", "tract==0.21.6"]
    assert project.repro("run", *both).code == project.repro("bisect", path, *both[:2]).code == 2
    done = project.repro("run", *both, "--on", "onnxslim+tract")
    assert done.code == 0 and "tract will run in a pinned environment" in done.out


@pytest.fixture
def locked_index():
    class Refuses(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_error(401)

        def log_message(self, *_):
            pass

    with http.server.HTTPServer(("127.0.0.1", 0), Refuses) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/simple"
        server.shutdown()


@pytest.mark.parametrize("variable", ["PIP_NO_INDEX", "PIP_INDEX_URL", "PIP_EXTRA_INDEX_URL"])
def test_an_index_that_cannot_be_read_is_an_error_and_nothing_is_written(project, locked_index, variable):
    path = project.write("a", PAD)
    project.write("wheels/onnxruntime-1.20.0-py3-none-any.whl", "")  # so that the list is short, and not empty
    env = {variable: "1" if variable == "PIP_NO_INDEX" else locked_index, "PIP_FIND_LINKS": "wheels"}
    env["PIP_NO_INPUT"] = "1"  # as in CI: asked for a password, pip then passes over that index
    for words in (["prove"], ["bisect", path, "--write"]):
        done = project.repro(*words, env=env)
        assert done.code == 1 and "cannot list the releases of onnxruntime" in done.out
    assert path.read_text() == PAD and not (project.folder / "fixtures").exists()


def test_a_quiet_pip_gives_the_same_proof(project):
    project.write("a", PAD)
    [proof] = project.repro("prove", env={"PIP_QUIET": "1"}).json["proofs"]
    assert (proof["red"], proof["green"]) == ("1.20.1", "1.21.0")


def test_a_release_that_cannot_be_fetched_is_not_stepped_over(project, locked_index):
    path = project.write("a", PAD)
    env = {"UV_INDEX_URL": locked_index, "UV_NO_CACHE": "1", "REPRO_CACHE_DIR": "cache"}
    done = project.repro("bisect", path, "--write", env=env)
    assert done.code == 1 and "unknown" not in done.out and path.read_text() == PAD


@pytest.mark.parametrize("how", ["record", "new"])
def test_the_oracle_that_gave_an_onnx_golden_is_no_witness_of_it(project, how):
    """onnx-reference is wrong here, and onnxruntime right."""
    bug = "bugs: [symptom: {kind: value}]\n"
    if how == "record":
        path = project.write("a", onnx_case(DISPUTED, 21, inputs="{x: [1, 2, 3, 4]}", expect=None) + bug)
        project.repro("record", path, "--oracle", "onnx-reference")
    else:
        project.write("m.onnxtxt", f'<ir_version: 10, opset_import: ["" : 21]>\ng {DISPUTED}')
        project.repro("new", "m.onnxtxt", "--on", "onnxruntime", "--oracle", "onnx-reference", "-o", "cases/a.yaml")
        project.write("a", (project.folder / "cases/a.yaml").read_text() + bug)
    [proof] = project.repro("prove").json["proofs"]
    assert proof["status"] == "unproven" and "a second backend must" in proof["reason"]


@pytest.mark.parametrize(
    "edit",
    [{"red": "1.25.0"}, {"red": "1.20.0"}, {"green": "1.22.0"}, {"status": "open"}, {"package": "tract"}, {"red": 1}],
)
def test_a_proof_is_checked_against_its_case(project, edit):
    case = corpus_case("pad-avgpool-fusion")
    stored = json.loads(Path(str(case).replace("/cases/", "/fixtures/")).with_suffix(".proof.json").read_text())
    project.write("a", PAD)
    project.write("fixtures/a.proof.json", json.dumps(stored))
    assert project.repro("check", "--strict").code == 0
    stored["proofs"][0] |= edit
    project.write("fixtures/a.proof.json", json.dumps(stored))
    done = project.repro("check")
    assert done.code == 1 and "does not fit its case" in done.out


@pytest.mark.parametrize("key", ["fixed: 1.210.0", "introduced: 1.2.999", "first_seen: 1.2.999"])
def test_a_range_is_checked_against_the_releases(project, key):
    text = corpus_case("relu-clip-double").read_text()
    project.write("a", re.sub(r"  - (first_seen: \S+\s+)?", f"  - {key}\n    ", text, count=1))
    for words in (["check", "--strict"], ["prove"]):
        done = project.repro(*words)
        assert done.code == 1 and f"`{key}` is not a release of onnxruntime" in done.out


@pytest.mark.parametrize("lost", ["tract", "tract/*.so", "numpy*"])
def test_an_environment_that_has_lost_files_is_repaired(project, lost):
    project.write("a", onnx_case(backends="tract"))
    words, env = ["run", "--with", "tract==0.21.6"], {"REPRO_CACHE_DIR": "cache"}
    assert project.repro(*words, env=env).outcomes == {"a": "passed"}
    found = list(project.folder.glob(f"cache/envs/*/lib/*/site-packages/{lost}"))
    subprocess.run(["rm", "-r", *found], check=True)
    assert project.repro(*words, env=env).outcomes == {"a": "passed"}


@pytest.mark.nightly
def test_inductor_s_cache_decides_nothing(project):
    keys = {"inputs": "{x: [1.0]}", "expect": "{0: [2.0]}", "backends": "inductor"}
    project.write("a", python_case("def forward(x):\n    return x + x", **keys))
    env = {"REPRO_CACHE_DIR": "cache"}
    assert project.repro("run", env=env).outcomes == {"a": "passed"}
    os.truncate(
        max(
            project.folder.glob("cache/inductor/**/*.so"),
            key=lambda path: path.name.endswith("main.so") and path.stat().st_mtime,
        ),
        100,
    )
    assert project.repro("run", env=env).outcomes == {"a": "passed"}
    assert project.repro("run", env={"REPRO_CACHE_DIR": "cases/a.yaml/cache"}).outcomes == {"a": "passed"}


def test_a_cache_that_cannot_be_written_is_an_error_for_a_pin(project):
    project.write("a", PAD)
    done = project.repro("run", "--with", "onnxruntime==1.20.1", env={"REPRO_CACHE_DIR": "cases/a.yaml/cache"})
    assert done.outcomes == {"a": "error"}


def test_a_download_past_the_limit_is_refused(project):
    path, env = project.write("a", PAD), {"REPRO_CACHE_DIR": "cache"}
    for words in (["run", "--with", "onnxruntime==1.20.1"], ["bisect", path, "--write"]):
        done = project.repro(*words, "--max-download", "1", env=env)
        assert done.code == 1 and "past --max-download 1" in done.out
    assert path.read_text() == PAD and not list(project.folder.glob("cache/envs/*/"))


@pytest.mark.parametrize(("answer", "code"), [(b"y\n", 0), (b"\n", 1)])
def test_a_terminal_is_asked_before_a_large_download(project, answer, code):
    project.write("a", onnx_case(backends="tract"))
    ours, theirs = pty.openpty()
    os.write(ours, answer)
    start = (
        "from harness.environments import downloads as d; d.ASK_PAST_MB = 1; from harness.cli import main; exit(main())"
    )
    command = [sys.executable, "-c", start, "run", "--with", "tract==0.21.6"]
    env = os.environ | {"REPRO_CACHE_DIR": "cache", "CI": ""}
    streams = {"stdin": theirs, "stderr": theirs, "stdout": subprocess.DEVNULL}
    assert subprocess.run(command, cwd=project.folder, env=env, timeout=300, **streams).returncode == code
    assert b"Go on?" in os.read(ours, 1 << 16)


def test_sigterm_during_reduction_ends_triage_and_keeps_the_case(project):
    start = (
        "import time; from harness.shrink import reducer; from harness.cli import main\n"
        "def wait(search):\n"
        "    search.nodes_before = 1; print('reducing', flush=True); time.sleep(300)\n"
        "reducer._reduce_onnx = wait; exit(main())"
    )
    project.write("m.onnxtxt", f'<ir_version: 8, opset_import: ["" : 11]>\ng {SOFTMAX}')
    command = [sys.executable, "-c", start, "triage", "m.onnxtxt", "--on", "onnx-reference", "-o", "out", "--no-bisect"]
    with subprocess.Popen(command, cwd=project.folder, stdout=subprocess.PIPE, text=True) as process:
        assert "reducing\n" in iter(process.stdout)
        process.send_signal(signal.SIGTERM)
        assert process.wait(60) == 128 + signal.SIGTERM
        assert "repro reduce out/m.yaml -o out/m-small.yaml" in process.stdout.read()
    assert [path.name for path in (project.folder / "out").iterdir()] == ["m.yaml"]


@pytest.mark.parametrize(
    "mistake", [["casez"], ["--on", "trakt"], ["--with", "tract==0.21.6"], ["--baseline", "no.json"]]
)
def test_a_mistyped_command_leaves_no_green_report_behind(project, mistake):
    project.write("a", onnx_case())
    command = [*REPRO, "run", "--junit", "r.xml", "--json", "r.json"]
    assert subprocess.run(command, cwd=project.folder, capture_output=True).returncode == 0
    assert subprocess.run([*command, *mistake], cwd=project.folder, capture_output=True).returncode == 2
    assert "<error" in (project.folder / "r.xml").read_text()
    assert json.loads((project.folder / "r.json").read_text())["complete"] is False


def test_a_name_with_no_version_goes_along_with_a_pin(project):
    project.write("a", onnx_case(backends="tract"))
    done = project.repro("run", "--with", "tract==0.21.6", "--with", "six", env={"REPRO_CACHE_DIR": "cache"})
    assert done.code == 0 and list(project.folder.glob("cache/envs/*/lib/*/site-packages/six.py"))


def test_a_run_of_most_cases_says_what_it_left_out(project):
    project.write("both", onnx_case(backends="[onnxruntime, tract]"))
    project.write("one", onnx_case(backends="[onnxruntime]"))
    assert "-k left out 1 target: 1 tract" in project.repro("run", "-k", "not tract").out
    assert "left out" not in project.repro("run", "-k", "tract").out + project.repro("run").out
