"""Local wheels and `bisect --git`. The package is a small one under onnxslim's name, so the real one must never run."""

import json
import os
import random
import subprocess
import sys

import pytest
from support import onnx_case

from harness.environments import listing
from harness.errors import UsageError
from harness.execute import options
from harness.releases.commits.narrow import find_change
from harness.releases.commits.repository import Repository, git

RIGHT = "def slim(model):\n    return model\n"
WRONG = """
def slim(model):
    for node in model.graph.node:
        node.op_type = node.op_type.replace("Neg", "Abs")
    return model
"""
OTHERWISE = WRONG.replace("Abs", "Sign")
CASE = onnx_case(backends="[onnxslim]", bugs="[{introduced: 901.0, symptom: {kind: value, got: {y: [1, 2]}}}]")
WHEEL = "onnxslim-901.0+mine-py3-none-any.whl"
# A build backend of its own, so that no index is needed.
BACKEND = f"""
import os, zipfile

def build_wheel(folder, *_, **__):
    source = open("onnxslim/__init__.py").read()
    compile(source, "source", "exec")
    files = {{
        "METADATA": "Metadata-Version: 2.1\\nName: onnxslim\\nVersion: 901.0+mine\\nRequires-Dist: onnx\\n",
        "WHEEL": "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n",
        "RECORD": "onnxslim/__init__.py,,\\n",
    }}
    os.makedirs(folder, exist_ok=True)
    with zipfile.ZipFile(os.path.join(folder, "{WHEEL}"), "w") as wheel:
        wheel.writestr("onnxslim/__init__.py", source)
        for name, text in files.items():
            wheel.writestr("onnxslim-901.0+mine.dist-info/" + name, text)
    return "{WHEEL}"

if __name__ == "__main__":
    build_wheel("dist")
"""


def commit(folder, message, *parents):
    who = "-c", "user.name=t", "-c", "user.email=t@example.org"
    git(folder, "add", "-A")
    words = [word for parent in parents for word in ("-p", parent)]
    return git(folder, *who, "commit-tree", git(folder, "write-tree"), "-m", message, *words)


@pytest.fixture
def history(project):
    """Makes a repository with a commit for each source."""
    project.write("a", CASE)
    folder = project.write("my repo/backend.py", BACKEND).parent
    project.write(
        "my repo/pyproject.toml", '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
    )
    git(folder, "init", "-q")

    def of(*sources):
        commits = []
        for number, source in enumerate(sources):
            project.write("my repo/onnxslim/__init__.py", source)
            commits.append(commit(folder, f"number {number}", *commits[-1:]))
        git(folder, "update-ref", "HEAD", commits[-1])
        return commits

    return of


def bisect(project, good, bad, build):
    return project.repro("bisect", "cases/a.yaml", "--git", "my repo", "--good", good, "--bad", bad, "--build", build)


def state(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.slow
def test_the_first_bad_commit_is_found_past_one_that_does_not_build(project, history):
    commits = history(RIGHT, "def broken(", RIGHT, WRONG)
    before = state(project.write("my repo/onnxslim/__init__.py", "work in progress").parent.parent)
    done = bisect(project, commits[0], "HEAD", "pip install --no-deps .")
    assert (done.code, done.json["commit"], done.json["change"]) == (0, commits[3], "introduced")
    assert done.json["commits"][commits[1]] == "unknown" and "does not build" in done.out
    assert state(project.folder / "my repo") == before


@pytest.mark.slow
def test_a_fix_that_another_failure_hides_is_a_range(project, history):
    commits = history(WRONG, OTHERWISE, RIGHT)
    done = bisect(project, "HEAD", "HEAD~2", "true")
    assert (done.code, done.json["commit"], done.json["change"]) == (1, None, "fixed")
    assert done.json["candidates"] == commits[1:]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("build", "said"),
    [
        ("python backend.py && rm -r onnxslim", "shows the bug too"),
        ("rm -r onnxslim", "left no onnxslim"),
        (
            "python backend.py && mv dist ../w && uv pip install --no-deps --no-index -f ../w onnxslim",
            "installed a published",
        ),
    ],
)
def test_nothing_is_searched_unless_both_ends_are_their_own_builds_and_differ(project, history, build, said):
    history(WRONG, WRONG)
    done = bisect(project, "HEAD~1", "HEAD", build)
    assert (done.code, done.json) == (1, None) and said in done.out


@pytest.mark.slow
def test_no_token_is_shown_from_a_build_s_output(project, history, monkeypatch):
    history(WRONG, WRONG)
    monkeypatch.setenv(
        "PIP_CONFIG_FILE", str(project.write("pip.conf", "[wheel]\nindex-url = http://localhost/SECRETa/"))
    )
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    done = bisect(project, "HEAD~1", "HEAD", "echo 'a @ http://localhost/a.whl?SECRETb', with url: /SECRETa/a; false")
    assert "with url: " in done.out and "SECRET" not in done.out


def test_a_change_is_followed_into_merged_branches(tmp_path):
    git(tmp_path, "init", "-q")
    choose, parents = random.Random(1), {commit(tmp_path, "root"): []}
    for number in range(24):
        chosen = choose.sample(list(parents)[-4:], min(len(parents), choose.choice([1, 1, 2])))
        parents[commit(tmp_path, str(number), *chosen)] = chosen
    repository, (root, *_, tip) = Repository.at(tmp_path), parents
    culprits = repository.after(root, tip)
    assert len(culprits) > len(repository.line(root, tip))
    for number, culprit in enumerate(culprits):
        has = {culprit}
        for each, own in parents.items():
            has |= {each} if has & set(own) else set()
        is_fix = bool(number % 2)
        colours = {each: "red" if (each in has) != is_fix else "green" for each in parents}
        change = find_change(repository, *((tip, root) if is_fix else (root, tip)), colours.get)
        assert (change.commits, change.is_fix) == ([culprit], is_fix)


@pytest.mark.slow
def test_a_rebuilt_wheel_is_run_anew_and_never_proven_as_a_release(project, history):
    wheel, outcomes = project.folder / "my repo/dist" / WHEEL, []
    for source in (WRONG, RIGHT):
        history(source)
        subprocess.run([sys.executable, "backend.py"], cwd=project.folder / "my repo", check=True)
        os.utime(wheel, (0, 0))
        result = project.repro("run", "--with", wheel, env={"REPRO_CACHE_DIR": "cache"}).results["a"]
        outcomes.append((result["outcome"], result["versions"]["onnxslim"]))
    assert outcomes == [("known", "901.0+mine"), ("fixed", "901.0+mine")] and str(wheel) in result["rerun"]
    records = [json.loads(path.read_text()) for path in project.folder.glob("cache/envs/*/repro-environment.json")]
    assert len(records) == 2 and "my repo" not in str(records) and "local build" in records[0]["caveat"]
    assert project.repro("prove", "--with", wheel).code == 2
    project.write("a", CASE.replace("introduced: 901.0", f"requires: dist/{WHEEL}"))
    assert project.repro("check").code == 2


@pytest.mark.parametrize("text", ["missing-1-py3-none-any.whl", "https://example.org/a-1-py3-none-any.whl", "./dist"])
def test_only_a_wheel_that_is_here_is_taken(text):
    with pytest.raises(UsageError, match="--with"):
        options.settings([text])


@pytest.mark.slow
def test_releases_without_a_wheel_for_a_python_are_known():
    passed_over = listing.passed_over("onnxruntime", "3.11")
    assert "1.14.1" in passed_over and "1.15.0" not in passed_over
    assert all("." in version for version in listing.passed_over("openvino", "3.11"))  # its wheels have build numbers
