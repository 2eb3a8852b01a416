"""The corpus page, in real Chromium."""

import json
import re
import shlex
from urllib.parse import urlencode

import pytest
from browsing import PHONE, browser, clipped, show, toggle, watched
from playwright.sync_api import expect
from reporting import HOSTILE, SHOWN
from support import ROOT, Project, corpus_case, onnx_case, python_case

from harness.case import proofs
from harness.case.digests import proof_digest
from harness.case.discover import locate
from harness.case.types import KINDS, Bug
from harness.format.load import load_case
from harness.judge.releases import standing
from harness.models.sources import called
from harness.report.corpus_html import commands, words

pytestmark = pytest.mark.slow
__all__ = ["browser", "show"]  # fixtures

CONV = "(float[1,1,2] x) => (float[1,1,2] y) <float[1,1,1] w = {1}> { y = %s (x, w) }"
ERROR = "symptom: {kind: error, message: no kernel}"
CASES = {
    "pad": onnx_case(
        "(float[2] x) => (float[3] y) <int64[2] pads = {1, 0}> { y = Pad (x, pads) }",
        source="https://example.com/22177",
        expect="{y: [0, 1, 2]}",
        bugs="[{introduced: 1.20.0, fixed: 1.21.0, symptom: {kind: value, got: {y: [7, 1, 4]}}}]",
    ),
    "converter/gap": onnx_case(bugs=f"[{{introduced: 1.9.0, last_seen: 1.10.0, fixed: 1.21.0, {ERROR}}}]"),
    "no-start": onnx_case(
        CONV % "Conv", bugs="[{first_seen: 1.20.1, fixed: 1.22.0, symptom: {kind: shape, got: {y: {shape: [2]}}}}]"
    ),
    "twice": onnx_case(
        CONV % "ConvTranspose",
        backends="[onnxruntime, tract]",
        bugs=f"[{{target: tract, introduced: 0.21.0, {ERROR}}}, {{target: onnxruntime, fixed: 1.2.0, {ERROR}}}]",
    ),
    "variant": onnx_case(tags="[variant]", bugs="[{introduced: 1.20.0, symptom: {kind: crash}}]"),
    "limit": onnx_case(tags="[not-a-bug]", bugs="[{introduced: 9.0.0, symptom: {kind: timeout}}]"),
    "guard": onnx_case(),
    "wide": python_case(
        "import torch\nopen('ran', 'w')\ndef forward(x):\n    return torch.cumsum(x, 0)",
        inputs="{x: {dtype: float32, shape: [4096, 4096], fill: normal}}",
        expect='{"0": {dtype: int64, shape: [40], fill: arange}}',
        backends="[inductor]",
        bugs=f'[{{introduced: 2.9.0, symptom: {{kind: value, got: {{"0": {[*range(30), 10**18, *range(31, 40)]}}}}}}}]',
    ),
}
ALL = ["converter/gap", "no-start", "pad", "twice", "wide", "guard", "limit", "variant"]


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("corpus"))
    for name, text in CASES.items():
        project.write(name, text)
    case = load_case(locate(project.folder / "cases/pad.yaml"))
    ran = {"red": "1.20.1", "green": "1.21.0"}
    runs = {colour: {"pins": f"flatbuffers==1.0 onnxruntime=={version}"} for colour, version in ran.items()}
    about = {"bug": 0, "target": "onnxruntime", "package": "onnxruntime", "digest": proof_digest(case, case.bugs[0])}
    proofs.write(case, [about | ran | {"status": "proven", "runs": runs}])
    done = project.repro("list", "--html", "r.html")
    assert (done.code, len(done.json["cases"])) == (0, len(ALL))
    return project


@pytest.fixture(scope="module")
def tab(browser, corpus):
    with watched(browser, (corpus.folder / "r.html").as_uri()) as page:
        yield page


@pytest.fixture
def visit(tab, corpus):
    def go(size=None, **view):
        tab.set_viewport_size(size or {"width": 1280, "height": 720})
        tab.goto((corpus.folder / "r.html").as_uri() + "#" + urlencode(view))
        return tab

    return go


def expect_ids(page, ids):
    expect(page.locator(".item .id")).to_have_text([re.compile(f"^{name}( |$)") for name in ids])


def test_it_counts_as_the_summary_does_and_runs_no_case(corpus, visit):
    page = visit()
    expect(page.locator("h1")).to_have_text("A corpus of 5 bugs")
    counts = page.locator("#headline").text_content()
    assert counts in corpus.output("list", "--summary") and " and 1 tagged not-a-bug. Of the bugs" in counts
    expect(page.locator("#words > dl dt")).to_have_text(["1 proven", "4 missing"])
    expect_ids(page, ALL)
    assert not (corpus.folder / "ran").exists()
    assert str(corpus.folder) not in (corpus.folder / "r.html").read_text()


def test_a_bug_opens_to_all_that_is_known_of_it(visit):
    page = visit(case="pad")
    panel = page.locator("dialog")
    for text in ("y = Pad (x, pads)", "onnxruntime 1.20.1 showed the bug", "onnxruntime 1.21.0 passed"):
        expect(panel).to_contain_text(text)
    expect(panel.locator("a")).to_have_attribute("href", "https://example.com/22177")
    expect(panel.locator(".side.green td")).to_have_text(["0", "1", "2"])
    expect(panel.locator(".side.red td")).to_have_text(["7", "1", "4"])
    expect(panel.locator(".side.red mark")).to_have_text(["7", "4"])
    expect(panel.locator(".strip div")).to_have_class(["green", "red", "red seen", "green seen", "green"])
    expect(panel.locator(".row pre")).to_have_text("repro run cases/pad.yaml -v --with onnxruntime==1.20.1")


def test_a_shape_a_message_and_a_large_tensor_as_expected_and_got(visit):
    expect(visit(case="no-start").locator(".side mark")).to_have_text(["float32[1, 1, 2]", "float32[2]"])
    expect(visit(case="converter/gap").locator(".side.red code")).to_have_text("no kernel")
    page = visit(case="wide")
    expect(page.locator(".side mark")).to_have_text(["30", str(10**18)])
    expect(page.locator(".side.red")).to_contain_text("12 of 40 elements, from [24]; 1 differ in all")
    expect(page.locator(".tensors")).to_have_text("x float32[4096, 4096]fill: normal")


def test_which_bugs_a_release_has(visit):
    page = visit()
    for query in ("onnxruntime 1.20.1", "ONNXRuntime==1.20.1", "onnxruntime-gpu v1.20.1+cu12"):
        page.fill("#search", query)
        expect_ids(page, ["no-start", "pad", "variant", "converter/gap"])
    expect(page.locator(".standing")).to_have_text(["has it", "has it", "has it", "may have it"])
    expect(page.locator("#answer")).to_contain_text("onnxruntime 1.20.1 has 2 of these bugs, and may have 1 more.")
    page.fill("#search", "onnxruntime 1.20.0")
    expect(page.locator("#answer")).to_contain_text("and may have 2 more. Of those that it may have, 1 was seen only")
    for query, ids in {
        "onnxruntime 1.10 kernel": ["converter/gap"],
        "onnxruntime 1.22.0 tract 0.21.7": ["twice", "variant"],
        "inductor 2.13": ["wide"],
        "tract 0.20.9": [],
    }.items():
        page.fill("#search", query)
        expect_ids(page, ids)
    page = visit(q="tract 0.21.7", case="twice")
    expect(page.locator("dialog .row pre")).to_have_text(
        [
            "repro run cases/twice.yaml -v -b tract --with tract==0.21.7",
            "repro run cases/twice.yaml -v -b onnxruntime --with 'onnxruntime<1.2.0'",
        ]
    )


def test_a_question_gives_the_same_answer_however_it_is_typed(visit):
    page = visit()
    for query in (
        "Pad, onnxruntime 1.20.1",
        "onnxruntime 1.20.1 Pad bugs",
        "Which pads are known to affect ONNX Runtime v1.20.1?",
        "is ORT (1.20.1) safe for my model with aten::Pad",
        "onnxruntime Pad 1.20.1",
        "Pad; version 1.20.1 of onnxruntime.",
        "“onnxruntime == 1.20.1” Pad",
        "Pad\u00a0onnxruntime_gpu-1.20.1-cp311-cp311-linux_x86_64.whl",
    ):
        page.fill("#search", query)
        expect(page.locator("#answer"), query).to_contain_text("onnxruntime 1.20.1 has 1 of these bugs.")
        expect(page.locator("#reading"), query).to_contain_text("Read as: release onnxruntime 1.20.1; operator Pad.")
    expect(page.locator("#answer")).to_contain_text("Without the other words and filters, it has 2.")
    for query, ids in {
        "PyTorch 2.13.0+cpu": ["wide"],
        "torch.compile 2.13": ["wide"],
        "onnxruntime 1.22 or 1.20.1, crashes": ["variant"],
        '"fixed in 1.22.0"': ["no-start"],
    }.items():
        page.fill("#search", query)
        expect_ids(page, ids)
        expect(page.locator("#count"), query).to_contain_text("1 of 8 cases")


def test_nothing_is_counted_for_a_query_that_is_not_understood(visit):
    page = visit()
    for query, cause in {
        "tensorflow 2.15": "“2.15” looks like a version",
        "onnxruntime 1.20.1 python 3.11": "“3.11” looks like a version",
        "onnxruntime>=1.20": "“>=” is not understood",
        "onnxruntime 1.19 to 1.21": "“to” is not understood",
        "bugs fixed in onnxruntime 1.21.0": "“fixed” is not understood",
        "onnxruntime 1.20.x": "not the number of one release",
        "latest onnxruntime": "not the number of one release",
        "onnxruntime 1.20.1 without Pad": "“without” is not understood",
        "Pad or Conv": "“or” is not understood",
        "onnxruntime 1.20.1 Padd": "No case on this page has “Padd”",
        "onnxruntime 1.22.0 kernel": "none of their cases says “kernel”",
    }.items():
        page.fill("#search", query)
        expect(page.locator("#answer"), query).to_contain_text(cause)
        expect(page.locator("#answer"), query).not_to_contain_text("of these bugs")
        expect(page.locator("#reading"), query).to_contain_text("Read as")
        assert not re.search(r"\d", page.locator("#controls").text_content()), query


def test_a_package_whose_bugs_are_recorded_under_another_and_a_release_without_its_build(project, show):
    bugs = f"[{{introduced: 1.5.0.114, fixed: 1.7.1.116, {ERROR}}}]"
    project.write("a", onnx_case(backends="[tensorrt]", bugs=bugs))
    page = show("list")
    page.fill("#search", "tensorrt 10.3")
    expect_ids(page, ["a"])
    expect(page.locator("#answer")).to_contain_text("cannot tell which bugs tensorrt 10.3 has")
    expect(page.locator("#answer")).to_contain_text("recorded for tensorrt-rtx")
    expect(page.locator("#count")).to_be_empty()
    for query, pin in {"TensorRT 1.5": "1.5.0.114", "trt-rtx 1.5.0": "1.5.0.114", "tensorrt-rtx 1.6": "1.6.*"}.items():
        page.fill("#search", query)
        expect(page.locator("#answer")).to_contain_text(re.compile(r"tensorrt-rtx [\d.]+ has 1 of"))
        page.locator(".item").click()
        assert shlex.split(page.locator("dialog .row pre").text_content())[-1] == f"tensorrt-rtx=={pin}"
        page.keyboard.press("Escape")


def test_it_says_which_counts_are_of_bugs_and_which_of_cases(visit):
    page = visit()
    expect(page.locator("#words > p")).to_contain_text("The filters below count cases")
    expect(page.locator("#count")).to_have_text("8 of 8 cases: 5 distinct bugs and 3 other cases")
    toggle(page, "missing 6").click()
    expect(page.locator("#count")).to_have_text("6 of 8 cases: 4 distinct bugs and 2 other cases")


def test_on_a_phone_an_active_filter_and_close_stay_in_sight(visit):
    page = visit(PHONE, symptom="timeout")
    assert clipped(page.locator("#filters [aria-pressed=true]")) == []
    expect(page.locator("#filters [aria-pressed=true]")).to_have_count(1)
    page = visit(PHONE, case="twice")
    assert page.locator("dialog").evaluate("panel => (panel.scrollTop = panel.scrollHeight, panel.scrollTop)") > 200
    expect(page.get_by_role("button", name="Close")).to_be_in_viewport(ratio=1)


def test_the_page_and_the_judge_agree_on_a_range(visit):
    versions = ["1.9", "1.9.0.post1", "1.10.0.dev2", "1.10.0a1", "1.10.0rc1", "1.10.0", "1.10.1", "1.11rc2", "2.0"]
    ends = [None, "1.9.0", "1.10.0rc1", "1.10.0", "1.11.0"]
    starts = [{key: end} for key in ("introduced", "first_seen") for end in ends]
    ranges = [start | {"last_seen": b, "fixed": c} for start in starts for b in ends for c in ends]
    ask = "([ranges, versions]) => ranges.map(bug => versions.map(version => standing(bug, version) ?? null))"
    meant = {"outside": None, "either": "may have it", "inside": "has it"}
    for bug, found in zip(ranges, visit().evaluate(ask, [ranges, versions]), strict=True):
        assert found == [meant[standing(Bug((), "", "", **bug), version)] for version in versions], bug


def test_search_by_operator_backend_and_symptom(visit):
    page = visit()
    for query, ids in {"conv": ["no-start", "twice"], "cumsum": ["wide"], "22177": ["pad"], "flatbuffers": []}.items():
        page.fill("#search", query)
        expect_ids(page, ids)
    toggle(page, "Clear filters").click()
    page.select_option("#op", "Neg")
    toggle(page, "crash").click()
    expect_ids(page, ["variant"])
    expect_ids(visit(backend="tract"), ["twice"])


def test_the_view_is_in_the_address_and_the_keyboard_keeps_its_place(visit):
    page = visit()
    page.locator("#answer button").press("Enter")
    expect(page.locator("#search")).to_be_focused()
    expect(page.locator("#search")).to_have_value(re.compile(r"onnxruntime 1\."))
    page.fill("#search", "onnxruntime 1.20.1")
    toggle(page, "value").click()
    page.locator(".item").press("Enter")
    page.reload()
    expect(page.locator("dialog .id").first).to_have_text("pad")
    page.keyboard.press("Escape")
    expect(page.locator(".item")).to_be_focused()
    expect(page.locator("#search")).to_have_value("onnxruntime 1.20.1")


def test_every_word_is_explained(visit):
    page = visit()
    page.get_by_text("Other words").click()
    for word in (*KINDS, *words.PROOFS, *words.STANDINGS, "variant"):
        expect(page.locator(f"#words dt:has-text('{word}') + dd").first).to_contain_text(".")


def test_it_fits_a_phone(visit):
    page = visit(PHONE, q="onnxruntime 1.20.1")
    assert clipped(page.locator(".item .id, .item .title, .item .pill, #answer p")) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    panel = visit(PHONE, case="wide").locator("dialog")
    expect(panel).to_be_visible()
    assert panel.evaluate("panel => panel.scrollWidth <= panel.clientWidth")


def test_text_from_a_case_stays_text_and_what_is_broken_is_said(project, show):
    text, name = json.dumps(HOSTILE), "a b'$(c);<img>"
    urls = ["javascript:alert(1)//https://a", "data:text/html,a", "https://example.com"]
    case = python_case(
        "def forward(x):\n    return x  # </script><img src=x>",
        inputs=f"{{x: {{value: {text}}}}}",
        expect=f"{{{text}: {{dtype: string, data: [{text}]}}}}",
        bugs=f"[{{introduced: '1!2.0', varies: {text}, symptom: {{kind: error, message: '<img src=x>'}}}}]",
        notes=text,
        tags=f"[{text}, __proto__]",
    )
    project.write(name, case.replace("a test", text) + f"source: {json.dumps(urls)}")
    project.write(f"fixtures/{name}.proof.json", "{")
    project.write("invalid", "title: nothing else")
    page = show("list")
    expect(page.locator("#invalid")).to_have_text("Left out: 1 case that did not load.")
    page.locator(".item").click()
    assert page.locator("dialog h2").text_content() == SHOWN
    expect(page.locator("dialog .alarm")).to_contain_text("is damaged")
    assert page.locator("a").all_text_contents() == ["https://example.com"]
    assert (page.locator("img").count(), page.locator("script").count()) == (0, 2)
    command = page.locator("dialog .row pre").text_content()
    assert command == shlex.join(["repro", "run", f"cases/{name}.yaml", "-v", "--with", "torch==1!2.0"])


def test_a_case_is_never_overwritten_by_the_page(project):
    path = project.write("a", onnx_case())
    assert project.repro("list", "--html", path).code == 2
    assert path.read_text() == onnx_case()


def test_the_command_for_a_shipped_case_holds_no_path_of_this_machine(project, monkeypatch):
    monkeypatch.chdir(project.folder)
    location = locate(corpus_case("pad-avgpool-fusion"))
    command = commands.command(load_case(location))
    assert str(ROOT) not in command
    assert shlex.split(command)[2:5] == ["--corpus", "-k", f"{location.id} and pad-avgpool-fusion.yaml"]


def test_the_operators_of_python_are_what_it_calls_of_others():
    source = """
import math, torch
from torch.nn.functional import pad
def helper(self, x):
    self.layer(pad(x, [1, math.floor(1.5)])).sum()
    return helper(torch.ops.aten.slice.Tensor(x), len(x)) @ x
"""
    assert sorted(called(source)) == ["matmul", "pad", "slice", "sum"]
