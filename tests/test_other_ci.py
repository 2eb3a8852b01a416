"""In other people's CI: a small disk, a strict reader of JUnit, and pytest with the shipped corpus and a baseline."""

import json
import subprocess
import sys
import tarfile

import pytest
import xmlschema
from reporting import run_pytest
from support import corpus_case, onnx_case

pytestmark = pytest.mark.slow

WRONG = "{y: [7, 7]}"


def test_junit_is_valid_against_the_schema_that_pytest_holds_itself_to(project):
    download = ["-m", "pip", "download", "--quiet", "--no-deps", "--no-binary=pytest", f"pytest=={pytest.__version__}"]
    subprocess.run([sys.executable, *download], cwd=project.folder, check=True)
    with tarfile.open(next(project.folder.glob("pytest-*.tar.gz"))) as source:
        [name] = [name for name in source.getnames() if name.endswith("junit-10.xsd")]
        schema = xmlschema.XMLSchema(source.extractfile(name).read().decode())
    project.write("passed", onnx_case())
    project.write("gone", onnx_case())
    project.repro("run")
    (project.folder / "out.json").rename(project.folder / "before.json")
    (project.folder / "cases/gone.yaml").unlink()
    project.write("failed", onnx_case(expect=WRONG))
    project.write("known", onnx_case(expect=WRONG, bugs="[symptom: {kind: value, got: {y: [-1, -2]}}]"))
    project.write("invalid", "title: [")
    project.repro("run", "--junit", "b.xml", "--baseline", "before.json", "--require", "tract")
    schema.validate(str(project.folder / "b.xml"))
    assert (project.folder / "b.xml").read_text().count("<testcase") == 6


@pytest.mark.parametrize("more", [[], ["-n", "2"]])
def test_pytest_runs_the_shipped_corpus_where_there_are_no_cases(project, more):
    done = run_pytest(project.folder, "--repro-corpus", "-k", "pad-avgpool-fusion", "--repro-json=r.json", *more)
    [result] = json.loads((project.folder / "r.json").read_text())["results"]
    assert (done.returncode, result["case"]) == (0, "optimizer/onnxruntime/pad-avgpool-fusion")


@pytest.mark.parametrize("more", [[], ["-n", "2"]])
def test_pytest_fails_only_on_what_is_worse_than_the_baseline(project, more):
    def code():
        words = ["--repro-root=cases", "--repro-baseline=before.json", *more]
        own = run_pytest(project.folder, *words).returncode
        assert project.repro("run", "--baseline", "before.json").code == own
        return own

    project.write("old", onnx_case(expect=WRONG))
    path = project.write("good", onnx_case())
    project.write("other", onnx_case())
    project.repro("run")
    (project.folder / "out.json").rename(project.folder / "before.json")
    assert code() == 0
    project.write("good", onnx_case(expect=WRONG))
    assert code() == 1
    path.unlink()
    assert code() == 1


def test_proofs_stay_within_a_disk_budget_and_install_each_release_once(project):
    for name in ("a", "c"):
        project.write(name, corpus_case("topk-rank-3-wrong-rows").read_text())
    project.write("b", corpus_case("sign-negative-zero").read_text())
    done = project.repro("prove", "--disk-budget", "1", env={"REPRO_CACHE_DIR": "cache"})
    assert [proof["status"] for proof in done.json["proofs"]] == ["proven"] * 3
    assert done.out.count("installing") == 4 and len(list(project.folder.glob("cache/envs/*/"))) == 1


def test_shards_by_release_keep_a_release_s_cases_together(project):
    for number in range(12):
        project.write(f"c{number}", onnx_case(bugs=f"[{{fixed: 1.{number % 4}, symptom: {{kind: value}}}}]"))
    words, env = ["prove", "--shard-by", "release", "--shard"], {"PIP_NO_INDEX": "1"}
    shards = [[int(p["case"][1:]) for p in project.repro(*words, f"{n}/3", env=env).json["proofs"]] for n in (1, 2, 3)]
    assert sorted(n for shard in shards for n in shard) == list(range(12)) and all(
        len(shard) == 3 * len({n % 4 for n in shard}) for shard in shards
    )
