"""`--repeat`, on a model that counts its own runs."""

import json
from xml.etree import ElementTree

import pytest
from reporting import result, run_pytest, write_results
from support import onnx_case, python_case

from harness.case.selection import Selection
from harness.execute.runner import run_target
from harness.report.baseline import classify
from harness.report.read import read_run


def wrong_on_second_run(project, **keys):
    source = f"""
        import torch

        def forward():
            with open({str(project.folder / "runs")!r}, "a") as runs:
                runs.write("x")
                return torch.tensor([runs.tell() != 2])
    """
    return python_case(source, expect="{0: [true]}", **keys)


@pytest.mark.slow
def test_differing_outcomes_fail_the_run_and_every_report_has_the_counts(project):
    project.write("flips", wrong_on_second_run(project))
    project.write("steady", onnx_case())
    done = project.repro("run", "--repeat", 3)
    assert done.code == 1 and (project.folder / "runs").read_text() == "xxx"
    assert "flaky in 3 runs: 1 failed, 2 passed" in done.out and "1 flaky, 1 passed" in done.out
    flips, steady = done.results["flips"], done.results["steady"]
    assert (flips["outcome"], flips["repeats"]) == ("flaky", {"failed": 1, "passed": 2})
    assert flips["failure"]["kind"] == "value" and flips["rerun"].endswith(" --repeat 3")
    assert (steady["outcome"], steady["repeats"]) == ("passed", {"passed": 3})

    project.write("a.json", json.dumps(done.json))
    write_results(project, "b.json", result("other"))
    reports = ["--json", "m.json", "--junit", "r.xml", "--markdown", "r.md", "--html", "r.html"]
    merged = project.repro("report", "a.json", "b.json", *reports)
    assert merged.code == 1 and "1 flaky, 2 passed" in merged.out
    assert flips in json.loads((project.folder / "m.json").read_text())["results"]
    assert ElementTree.parse(project.folder / "r.xml").find(".//failure").get("type") == "flaky"
    for name in ("r.xml", "r.md", "r.html"):
        assert "flaky (1 failed, 2 passed)" in (project.folder / name).read_text()


@pytest.mark.slow
def test_a_bug_that_shows_only_sometimes_is_not_called_fixed(project, executor, load):
    case = load(wrong_on_second_run(project, bugs="[symptom: {kind: value, got: {0: [false]}}]"))
    found = run_target(executor, case, case.targets[0], Selection(), repeat=2)
    assert found.label == "flaky (1 fixed, 1 known)" and found.failure and "--write" not in found.note


@pytest.mark.slow
def test_pytest_repeats_and_a_baseline_that_failed_does_not_excuse_it(project):
    project.write("pytest.ini", "[pytest]\nrepro_roots = cases\n")
    project.write("flips", wrong_on_second_run(project))
    failure = {"kind": "value", "step": "torch-eager", "stage": "run"}
    write_results(project, "old.json", result("flips", "failed", target="torch-eager", failure=failure))
    done = run_pytest(project.folder, "--repro-repeat=2", "--repro-baseline=old.json")
    assert done.returncode == 1 and "failed -> flaky (1 failed, 1 passed)" in done.stdout
    assert run_pytest(project.folder, "--repro-repeat=0").returncode == pytest.ExitCode.USAGE_ERROR


@pytest.mark.parametrize(
    ("before", "after", "kind"),
    [
        ({"passed": 3}, {"failed": 1, "passed": 2}, "newly failing"),
        ({"failed": 3}, {"failed": 1, "passed": 2}, "newly failing"),
        ({"known": 1, "passed": 2}, {"failed": 1, "passed": 2}, "newly failing"),
        ({"failed": 1, "passed": 2}, {"failed": 3}, "newly failing"),
        ({"failed": 1, "passed": 2}, {"failed": 2, "passed": 1}, None),
        ({"failed": 1, "passed": 2}, {"passed": 3}, "fixed"),
        ({"failed": 1, "passed": 2}, {"passed": 2}, "changed"),
    ],
)
def test_against_a_baseline(project, before, after, kind):
    entries = [result("a", next(iter(repeats)), repeats=repeats) for repeats in (before, after)]
    assert classify(*read_run(write_results(project, "a.json", *entries)).results) == kind


@pytest.mark.parametrize("count", ["0", "-1", "x"])
def test_a_count_that_would_run_nothing_is_refused(project, count):
    done = project.repro("run", "--repeat", count)
    assert done.code == 2 and "1 or more" in done.out
