"""Files stored with a release open, whole, in every later one. Those in tests/stored/ are never made again."""

import json
import shutil

import pytest
from support import ROOT

pytestmark = pytest.mark.slow


def holds(new, old):
    """A later release may add keys, at any depth."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    return len(new) == len(old) and all(map(holds, new, old)) if isinstance(old, list) else new == old


def test_format_1_still_opens(project):
    shutil.copytree(ROOT / "tests/stored/format-1", project.folder, dirs_exist_ok=True)
    assert project.repro("check", "--strict").code == 0
    assert [case["proofs"] for case in project.repro("list").json["cases"]] == [["proven"], [], []]
    done = project.repro("run", "--baseline", "results.json")
    assert done.code == 0 and set(done.outcomes.values()) == {"passed"}
    assert project.repro("report", "results.json", "--json", "again.json").code == 0
    stored, again = (
        json.loads((project.folder / name).read_text())["results"] for name in ("results.json", "again.json")
    )
    by_case = {result["case"]: result for result in again}
    assert len(again) == 3 and all(holds(by_case[result["case"]], result) for result in stored)
