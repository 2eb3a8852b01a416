"""What can be shown of macOS and Arm on any machine."""

import os
import subprocess
import tomllib

import pytest
from packaging.requirements import Requirement
from support import ROOT, corpus_case, onnx_case, python_case
from uv import find_uv_bin

from harness import catalog, platforms
from harness.case.discover import discover
from harness.format.load import load_case

MARKERS = {
    "linux-x86_64": {"sys_platform": "linux", "platform_machine": "x86_64"},
    "linux-aarch64": {"sys_platform": "linux", "platform_machine": "aarch64"},
    "macos-aarch64": {"sys_platform": "darwin", "platform_machine": "arm64"},
}
OTHER = "aarch64" if platforms.here().endswith("x86_64") else "x86_64"
ON_ARM = "import os\nreal = os.uname()\nos.uname = lambda: os.uname_result((*real[:4], 'aarch64'))\n"


@pytest.mark.slow
@pytest.mark.parametrize("platform", ["aarch64-apple-darwin", "aarch64-manylinux_2_28"])
def test_the_readme_s_install_resolves_to_wheels(platform):
    words = ["pip", "compile", "pyproject.toml", "--extra=all", "--extra=dev", "-c", "constraints.txt", "--quiet"]
    words += ["--only-binary=:all:", "--python-version=3.11", f"--python-platform={platform}"]
    env = os.environ | {"MACOSX_DEPLOYMENT_TARGET": "14.0"}
    done = subprocess.run([find_uv_bin(), *words], cwd=ROOT, env=env, capture_output=True, text=True)
    assert done.returncode == 0 and "onnxruntime==" in done.stdout and "torch==" in done.stdout, done.stderr


@pytest.mark.parametrize("platform", MARKERS)
def test_a_backend_s_platforms_are_those_of_its_extra(platform):
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["optional-dependencies"]
    for backend in catalog.shipped():
        own = [
            each
            for each in map(Requirement, extras[backend.extra])
            if each.name.removesuffix("-rtx") == backend.package.removesuffix("-rtx") or "tensorrt" in each.name
        ]
        is_installed = all(not each.marker or each.marker.evaluate(MARKERS[platform]) for each in own)
        assert is_installed == (not backend.wheels_for or platform in backend.wheels_for), backend.name


@pytest.mark.slow
def test_a_backend_with_no_wheel_is_skipped_with_that_reason_and_not_required(project):
    project.write("a", onnx_case(backends="[tract, onnxruntime]"))
    hidden = "import importlib.util as u\nreal_find = u.find_spec\n"
    hidden += "u.find_spec = lambda n, *a: None if n == 'tract' else real_find(n, *a)\n"
    project.write("plain/sitecustomize.py", hidden)
    project.write("arm/sitecustomize.py", hidden + ON_ARM)
    done = project.repro("run", "--require", "all", env={"PYTHONPATH": "arm"})
    assert done.code == 0 and "tract has no wheel for linux-aarch64" in done.out
    assert project.repro("run", "--require", "all", env={"PYTHONPATH": "plain"}).code == 1


@pytest.mark.parametrize(
    ("named", "right", "wrong"),
    [(OTHER, "passed", "failed"), (f"[{OTHER}, linux]", "passed", "failed"), ("[amd64, arm64]", "fixed", "known")],
)
def test_a_bug_says_nothing_of_another_platform(run, named, right, wrong):
    bugs = f"[{{platforms: {named}, symptom: {{kind: value, got: {{y: [-1, -2]}}}}}}]"
    assert [run(onnx_case(expect=f"{{y: [-1, {y}]}}", bugs=bugs)).outcome for y in (-2, 7)] == [right, wrong]


def test_every_bug_that_needs_a_trapping_division_names_its_processor():
    bugs = [(case.id, bug) for case in map(load_case, discover([ROOT / "cases"])) for bug in case.bugs]
    trapping = [(name, bug.platforms) for name, bug in bugs if any("SIGFPE" in (s.message or "") for s in bug.symptoms)]
    assert trapping and [name for name, named in trapping if named != ("x86_64",)] == []


@pytest.mark.slow
def test_jobs_run_cold_and_without_the_calls_that_only_linux_has(project):
    project.write("site/sitecustomize.py", "import os\ndel os.waitid, os.sched_getaffinity\n")
    project.write("right", onnx_case())
    project.write("crash", corpus_case("tract/gathernd-negative-index").read_text())
    project.write("hang", python_case("import time\ndef forward(): time.sleep(99)", expect="{0: 1}", timeout=0.5))
    done = project.repro("run", "-n", "auto", env={"PYTHONPATH": "site", "REPRO_COLD": "1"})
    assert done.outcomes == {"right": "passed", "crash": "known", "hang": "failed"}
