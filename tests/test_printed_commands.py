"""The commands that we print are pasted into a shell, and must do what their sentence says."""

import html
import re
import sys
from urllib.parse import urlencode
from xml.etree import ElementTree

import pytest
from browsing import browser, show
from pasting import AWKWARD, OLD_ORT, OLD_TRACT, PAD, follow, results_of
from playwright.sync_api import expect
from reporting import WRONG
from support import corpus_case, onnx_case, python_case

from harness.case.discover import corpus_folder, discover
from harness.execute import commands, options
from harness.format.load import load_case

pytestmark = pytest.mark.slow
__all__ = ["browser", "show"]  # fixtures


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


def test_the_commands_of_the_corpus_page_show_their_bugs(project, show):
    project.write(
        AWKWARD,
        PAD.replace("[onnxruntime]", "[onnxruntime, [onnxslim, onnxruntime]]").replace(
            "  - introduced: 1.19.0", "  - target: onnxruntime\n    introduced: 1.20.1"
        ),
    )
    project.write("no-start", PAD.replace("introduced: 1.19.0\n    ", ""))
    project.write("guard", onnx_case())
    page = show("list", "cases", corpus_case("pad-avgpool-fusion"))
    views = [{"case": AWKWARD}, {"case": "no-start"}, {"case": "guard"}]
    views.append({"case": "optimizer/onnxruntime/pad-avgpool-fusion", "q": "ORT v1.20.1"})
    for view, outcome in zip(views, ["known", "known", "passed", "known"], strict=True):
        page.goto(page.url.partition("#")[0] + "#" + urlencode(view))
        expect(page.locator("dialog .id").first).to_have_text(view["case"])
        results = results_of(project, page.locator("dialog .row pre").text_content())
        assert [result["outcome"] for result in results] == [outcome], view


def test_the_advice_on_a_golden(project):
    path = project.write(AWKWARD, onnx_case(expect=None))
    follow(project, project.repro("run").out, "record")
    path.write_text(onnx_case(expect=None, inputs="{x: [3, 4]}"))
    follow(project, project.repro("check").out, "record")
    assert project.repro("run").code == 0


def test_the_rerun_command_of_a_refused_case_refuses_it_too(project):
    project.write(
        AWKWARD, python_case("def forward(x):\n    return x", inputs="{x: {value: 1}}", expect='{"0": {value: 1}}')
    )
    assert "--no-code refuses" in follow(project, project.repro("run", "--no-code").out, "check", code=2)


def test_the_next_step_runs_where_this_one_did(project):
    project.write(
        "m.onnxtxt", '<ir_version: 8, opset_import: ["" : 13]> g (float[2] x) => (float[2] y) { y = Neg (x) }'
    )
    python = project.write("python.sh", f'#!/bin/sh\ntouch "{project.folder}/used"\nexec "{sys.executable}" "$@"\n')
    python.chmod(0o755)
    said = project.repro("new", "m.onnxtxt", "--on", "tract", "--python", python, "-o", f"{AWKWARD}.yaml").out
    (project.folder / "used").unlink(missing_ok=True)
    follow(project, said, "run")
    assert (project.folder / "used").exists()
