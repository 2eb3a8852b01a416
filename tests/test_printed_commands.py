"""The commands that we print are pasted into a shell, and must do what their sentence says."""

import html
import json
import os
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from reporting import WRONG
from support import onnx_case

from harness.case.discover import corpus_folder, discover
from harness.execute import commands, options
from harness.format.load import load_case

pytestmark = pytest.mark.slow

OLD_TRACT, OLD_ORT = "tract==0.21.6", "onnxruntime==1.20.1"
AWKWARD = "it's $(a) b"


def paste(project, command, **env):
    script = f'repro() {{ "$PYTHON" -m harness "$@"; }}; {command}'
    environ = os.environ | {"PYTHON": sys.executable} | env
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    return subprocess.run(["sh", "-c", script], cwd=project.folder, env=environ, text=True, timeout=900, **streams)


def results_of(project, command):
    done = paste(project, f"{command} --json again.json")
    assert done.returncode != 2, (command, done.stdout)
    return json.loads((project.folder / "again.json").read_text())["results"]


def essence(result):
    return {key: result[key] for key in ("case", "target", "outcome", "versions", "repeats")}


def test_each_rerun_command_gives_its_own_result_and_no_other(project):
    plain = "{onnxruntime: {level: none, label: plain}}"
    project.write(AWKWARD, onnx_case(expect=WRONG, backends=f"[onnxruntime, {plain}, tract]"))
    project.write("-dash.yaml", onnx_case(expect=WRONG, backends="[onnx-reference]"))
    given = ["--with", OLD_TRACT, "--with", OLD_ORT, "--python", sys.executable, "--repeat", 2]
    reports = ["--junit", "r.xml", "--markdown", "r.md"]
    done = project.repro("run", "cases", "./-dash.yaml", *given, *reports)
    printed = [result["rerun"] for result in done.json["results"]]
    for result in done.json["results"]:
        assert list(map(essence, results_of(project, result["rerun"]))) == [essence(result)]

    junit = "\n".join(ElementTree.parse(project.folder / "r.xml").getroot().itertext())
    markdown = html.unescape((project.folder / "r.md").read_text().replace("</pre>", ""))
    for text in (done.out, junit, markdown):
        assert len(printed) == 4 and sorted(re.findall(r"rerun: (.*)", text)) == sorted(printed)


def test_the_rerun_command_of_a_foreign_target_and_of_a_suite(project):
    project.write("a", onnx_case())
    words = ["--on", "tract", "--on", "onnxruntime: {level: none}", "--with", OLD_TRACT]
    _, foreign = project.repro("run", *words).json["results"]
    assert list(map(essence, results_of(project, foreign["rerun"]))) == [essence(foreign)]
    command = "repro run --suite onnx-node -k test_abs --on onnxruntime"
    assert [result["rerun"] for result in results_of(project, command)] == [command]


def test_every_target_of_the_corpus_can_be_named_alone():
    several = [case for case in map(load_case, discover([corpus_folder()])) if len(case.targets) > 1]
    for case in several:
        for target in case.targets:
            flag, value = commands.target_flags(case, target)
            selection = options.selection(**{{"-b": "backends", "--on": "on"}[flag]: [value]})
            assert selection.targets(case) == [target], case.id
    assert several
