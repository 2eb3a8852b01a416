"""A bug that no release fixes, where the newest release fails in another way."""

import pytest
import yaml
from set_costs import INSTALLED, USUAL, chain, installed_in
from support import onnx_case

from harness.case import golden
from harness.format import extend
from harness.format.load import load_file

WRONG, RAISING, REWORDED = ({"elu sign": -1}, {"error": "its table of kernels is torn"}, {"error": "no kernel is left"})


@pytest.mark.slow
@pytest.mark.parametrize(
    ("installed", "newest", "bugs", "status"),
    [(WRONG, RAISING, 2, "open"), (RAISING, REWORDED, 1, "open"), (RAISING, WRONG, 2, "proven")],
)
@pytest.mark.nightly
def test_triage_leaves_a_case_that_is_known_on_the_newest_release(
    project, tmp_path_factory, installed, newest, bugs, status
):
    chain(project, ["Elu"])
    with installed_in(tmp_path_factory.mktemp("acme"), {INSTALLED: USUAL | installed, "2.0": USUAL | newest}) as env:
        done = project.repro("triage", "m.onnxtxt", "--on", "acme", "-o", "out", env=env)
        assert done.json["status"] == status, done.out
        assert ("may hide a fix" in done.out) == (installed == WRONG)
        assert project.repro("run", "out", "--with", "repro-set-costs==2.0", env=env).outcomes == {"m": "known"}
        assert project.repro("check", "out", env=env).code == 0
    case = yaml.safe_load((project.folder / "out/m.yaml").read_text())
    assert len(case["bugs"]) == bugs and newest.get("error", "got") in str(case["bugs"][-1]["symptom"])


@pytest.mark.parametrize(
    "bugs",
    [
        "[symptom: {kind: crash}]\nnotes: kept  # too\n",
        "\n  - symptom: {kind: crash}  # too\nnotes: kept\n",
        "\r\n- symptom:\r\n    kind: crash  # too",
    ],
)
def test_a_bug_is_added_after_those_that_a_case_has(project, bugs):
    path = project.write("a", f"{onnx_case()}\nbugs: {bugs}")
    before = golden.ready(load_file(path))
    extend.add_bugs(before, before.bugs)
    after = load_file(path)
    assert [bug.symptoms for bug in after.bugs] == [before.bugs[0].symptoms] * 2
    assert after.notes == before.notes and "# too" in path.read_text()
