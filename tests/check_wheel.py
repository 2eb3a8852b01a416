"""The package as a user installs it. It makes an environment, so it runs under `tox -e wheel` and not with the rest."""

import json
import os
import subprocess
import sys
import venv
import zipfile

import pytest
from reporting import outcomes, run_pytest
from support import ROOT, onnx_case

LIGHT = ["-b", "onnxruntime", "-b", "tract", "-k", "not converter/", "-n", "2"]


def call(*command, cwd, code=0):
    environ = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    done = subprocess.run(command, cwd=cwd, env=environ, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    assert done.returncode == code, done.stdout
    return done.stdout


def install(folder, *words):
    pip = [sys.executable, "-m", "pip", "--python", folder / "bin/python"]
    call(*pip, "install", "--no-compile", "-c", ROOT / "constraints.txt", *words, cwd=folder)


def run_corpus(folder, cwd):
    call(folder / "bin/repro", "run", "--corpus", *LIGHT, "--json", cwd / "r.json", "--html", cwd / "r.html", cwd=cwd)
    content = json.loads((cwd / "r.json").read_text())
    assert all(result["path"].startswith(str(folder)) for result in content["results"])
    return outcomes(content)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    call(sys.executable, "-m", "build", "--outdir", folder, ROOT, cwd=folder)  # by way of the sdist
    [path] = folder.glob("*.whl")
    return path


@pytest.fixture(scope="module")
def installed(wheel, tmp_path_factory):
    folder = tmp_path_factory.mktemp("venv")
    venv.create(folder, symlinks=True)
    install(folder, f"{wheel}[onnxruntime,tract]")
    return folder


def test_it_holds_the_whole_corpus_and_adds_only_two_top_level_names(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
    corpus = {*(ROOT / "cases").rglob("*.y*ml"), *(p for p in (ROOT / "fixtures").rglob("*") if p.is_file())}
    shipped = [name.removeprefix("harness/corpus/") for name in names if name.startswith("harness/corpus/")]
    assert {ROOT / name for name in shipped} == corpus
    assert {name.split("/")[0] for name in names if ".dist-info" not in name} == {"harness", "pytest_repro.py"}


def test_it_gives_the_outcomes_of_the_checkout(installed, project):
    in_checkout = outcomes(project.repro("run", ROOT / "cases", *LIGHT).json)
    ran = [each for each in run_corpus(installed, project.folder) if each[2] != "skipped"]  # a chain's other backend
    assert len(ran) > 100 and set(ran) <= set(in_checkout)


def test_it_audits_a_model_against_the_shipped_corpus(installed, project):
    pool = "<int64[6] pads = {0,0,1, 0,0,1}> { p = Pad (x, pads) y = AveragePool <kernel_shape = [2]> (p) }"
    project.write(
        "m.onnxtxt", f'<ir_version: 8, opset_import: ["" : 17]> g (float[1,2,4] x) => (float[1,2,5] y) {pool}'
    )
    words = ["audit", "m.onnxtxt", "--on", "onnxruntime", "--with", "onnxruntime==1.20.1"]
    out = call(installed / "bin/repro", *words, cwd=project.folder, code=1)
    assert "confirmed: optimizer/onnxruntime/pad-avgpool-fusion" in out
    assert [path.name for path in project.folder.iterdir()] == ["m.onnxtxt"]


def test_another_project_opts_its_own_cases_in(installed, project):
    project.write("a", onnx_case())
    assert run_pytest(project.folder, python=installed / "bin/python").returncode == 5
    project.write("pytest.ini", "[pytest]\nrepro_roots = cases\n")
    assert "1 passed" in run_pytest(project.folder, python=installed / "bin/python").stdout


def test_the_example_plugin_installs_beside_it(installed, project):
    install(installed, ROOT / "examples/backend-plugin")
    project.write("right", onnx_case(backends="example"))
    assert "1 passed" in call(installed / "bin/repro", "run", cwd=project.folder)
    project.write("wrong", onnx_case(backends="example", expect="{y: [1, 2]}"))
    done = run_pytest(project.folder, "--repro-root=cases", python=installed / "bin/python")
    assert "1 failed, 1 passed" in done.stdout


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="this is not a git checkout")
def test_it_installs_from_a_git_url(installed, project):
    """Last, since it replaces the wheel in the environment."""
    install(installed, "--force-reinstall", "--no-deps", f"git+{ROOT.as_uri()}")
    assert {"passed", "known"} <= {outcome for _, _, outcome in run_corpus(installed, project.folder)}
