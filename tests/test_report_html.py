"""The HTML report, in real Chromium."""

import json
from urllib.parse import urlencode

import pytest
from browsing import PHONE, browser, clipped, show, toggle
from playwright.sync_api import expect
from reporting import HOSTILE, SHOWN, WRONG, result, write_mixed, write_nights, write_results
from support import onnx_case

from harness.judge.result import OUTCOMES

pytestmark = pytest.mark.slow
__all__ = ["browser", "show"]  # fixtures


def test_it_opens_on_what_fails_and_a_case_opens_to_its_details(project, show):
    write_mixed(project)
    bugs = "[{introduced: 0.9.0, fixed: 1.0.0, symptom: {kind: value}}]"
    project.write("regressed", onnx_case(expect=WRONG, bugs=bugs, source="https://example.com/1"))
    page = show("run")
    expect(page.locator("h1")).to_have_text("Failed: 4 failing")
    expect(page.locator("#gpu")).to_have_text("No GPU was used")
    expect(page.locator(".item > .pill")).to_have_text(["regressed", "failed", "error", "fixed"])
    expect(page.locator("thead th")).to_have_text(["case", "onnxruntime", "tract"])

    page.locator(".item").first.click()
    details = page.locator("dialog")
    for text in ("y = Neg (x)", "'y' differs", "repro run cases/regressed.yaml"):
        expect(details).to_contain_text(text)
    expect(details.locator("a")).to_have_attribute("href", "https://example.com/1")
    expect(details.locator(".strip div")).to_have_class(["green", "red", "green", "red seen", "green"])
    is_red = """canvas => {
        const line = canvas.getContext("2d").getImageData(0, 2, canvas.width, 1).data;
        return [1, 3].map(quarter => quarter * canvas.width).map(at => line[at] > 2 * line[at + 1]);
    }"""
    assert details.locator("canvas").evaluate(is_red) == [False, True]
    details.get_by_text("Copy").click()
    expect(details).to_contain_text("Copied")
    page.keyboard.press("Escape")
    expect(details).to_be_hidden()


def test_a_baseline_and_the_use_of_a_gpu(project, show):
    gpu = {"device": "cuda", "versions": {"tract": "2.0"}}
    write_results(project, "old.json", result("a"), result("b", "known"), result("c"), result("d", device="cuda"))
    write_results(
        project, "new.json", result("a", "known", **gpu), result("b", **gpu), result("d", "built", versions={})
    )
    page = show("report", "new.json", "--baseline", "old.json")
    expect(page.locator("h1")).to_have_text("Failed: 1 newly failing, 2 no longer run")
    expect(page.locator("#gpu")).to_have_text("2 of 3 ran on a GPU; 1 engine built and not run")
    expect(page.locator("#baseline")).to_have_text("Baseline: old.json (4 results)")
    expect(page.locator("#remarks")).to_have_text("version changed: tract 1.0 → 2.0")
    expect(page.locator("#attention h2")).to_have_text(["Newly failing1", "No longer run2", "Fixed1"])
    expect(page.locator("td .mark.green")).to_have_text("fixed since the baseline")
    page.get_by_role("button", name="on a GPU").click()
    expect(page.locator("tbody .id")).to_have_text(["a", "b"])
    page.get_by_text("passed → absent").click()
    expect(page.locator("dialog")).to_contain_text("in the baseline: passed")


def test_markup_stays_text_and_only_web_addresses_become_links(project, show):
    entry = result(HOSTILE, "failed", backends=[HOSTILE], versions={HOSTILE: HOSTILE}, bugs=[{"package": HOSTILE}])
    entry |= dict.fromkeys(("target", "title", "note", "model", "log", "rerun"), HOSTILE + "<!--<script>")
    entry["failure"] = dict.fromkeys(entry["failure"], HOSTILE)
    entry["picture"] = {"output": HOSTILE, "rows": [HOSTILE]}
    entry["sources"] = ["javascript:alert(1)//https://a", "data:text/html,a", " https://a", "//a", "HTTP://example.com"]
    write_results(project, "a.json", entry, problems=[HOSTILE], platform=HOSTILE)
    page = show("report", "a.json")
    page.locator("td button").click()
    assert page.locator("dialog h2").text_content() == SHOWN + "<!--<script>"
    assert [SHOWN in text for text in page.locator("dialog pre").all_text_contents()] == [True] * 4
    assert page.locator("a").all_text_contents() == ["HTTP://example.com"]
    assert (page.locator("img").count(), page.locator("script").count()) == (0, 2)


def test_ten_thousand_results_can_be_searched_and_filtered_without_drawing_them_all(project, show):
    entries = [
        result(f"case-{n:04}", "failed" if n % 10 == 0 else "passed", target=target, title=f"Title {n}")
        for n in range(5000)
        for target in ("tract", "onnxslim+tract")
    ]
    project.write("a.json", json.dumps({"format": 1, "results": entries}))
    page = show("report", "a.json")
    count, rows = page.locator("#count"), page.locator("tbody tr")
    expect(count).to_have_text("10,000 of 10,000 results")
    assert page.locator("*").count() < 3000
    page.locator(".scroll").evaluate("box => box.scrollTop = box.scrollHeight")
    expect(rows).to_have_count(300)

    page.locator("#filters .failed").click()
    expect(count).to_have_text("1,000 of 10,000 results")
    page.select_option("#backend", "tract")
    expect(count).to_have_text("500 of 10,000 results")
    page.keyboard.press("/")
    page.keyboard.type("TITLE 4990")
    expect(rows.locator(".id")).to_have_text(["case-4990"])


def test_an_empty_run_is_not_green(project, show):
    write_results(project, "a.json")
    page = show("report", "a.json")
    expect(page.locator("h1")).to_have_text("Nothing was judged")
    assert page.locator("#verdict").get_attribute("class") == "red"


@pytest.fixture
def mixed(project, show):
    write_results(
        project,
        "a.json",
        result("conv/a", "failed"),
        result("conv/a", "known", target="openvino"),
        result("conv/b", "known"),
        result("pool/c", "known", model="y = MaxPool (x)", sources=["https://example.com/1"]),
        result("pool/d", target="openvino", device="cuda"),
    )
    return show("report", "a.json")


def expect_view(page, search, backend, pressed, ids):
    expect(page.locator("#search")).to_have_value(search)
    expect(page.locator("#backend")).to_have_value(backend)
    expect(page.locator("#filters [aria-pressed=true]")).to_contain_text(pressed)
    expect(page.locator("#filters [aria-pressed=true]")).to_have_count(len(pressed))
    expect(page.locator("tbody .id")).to_have_text(ids)


def test_the_view_survives_a_reload_and_can_be_sent_as_a_link(mixed):
    page = mixed
    page.fill("#search", "conv/ 'y'")
    page.select_option("#backend", "openvino")
    toggle(page, "known").click()
    page.locator("td button").click()
    link = page.url
    for arrive in (page.reload, lambda: (page.goto("about:blank"), page.goto(link))):
        arrive()
        expect_view(page, "conv/ 'y'", "openvino", ["known"], ["conv/a"])
        expect(page.locator("dialog")).to_be_visible()
        expect(page.locator("dialog .pill")).to_have_text("known")
    page.keyboard.press("Escape")
    page.reload()
    expect(page.locator("dialog")).to_be_hidden()


def test_after_back_the_controls_and_the_list_agree(mixed):
    page = mixed
    page.locator("#search").press_sequentially("conv")
    page.select_option("#backend", "tract")
    toggle(page, "known").click()
    page.goto("about:blank")
    page.go_back()
    expect_view(page, "conv", "tract", ["known"], ["conv/b"])
    page.locator("td button").click()
    page.go_back()
    expect(page.locator("dialog")).to_be_hidden()
    page.go_back()
    expect_view(page, "conv", "tract", [], ["conv/a", "conv/b"])
    page.go_back()
    page.go_back()  # all the typing is one step
    expect_view(page, "", "", [], ["conv/a", "conv/b", "pool/c", "pool/d"])
    page.go_forward()
    expect_view(page, "conv", "", [], ["conv/a", "conv/b"])


def test_a_link_to_what_the_report_lacks_says_so_as_text(mixed):
    page, text = mixed, "<img src=x onerror=alert(1)> \u202e"
    page.goto(page.url + "#" + urlencode(dict.fromkeys(("q", "backend", "outcome", "case"), text)) + "&target=%E0%")
    shown = text.replace("\u202e", "\\u202e")
    expect(page.locator("dialog")).to_contain_text("Not on this page")
    expect(page.locator("dialog")).to_contain_text(shown)
    page.keyboard.press("Escape")
    expect_view(page, shown, shown, [shown], [])
    assert page.locator("img").count() == 0


def test_each_of_two_repeated_results_opens_as_itself(project, show):
    write_results(project, "a.json", result("a", log="first"), result("a", log="second"))
    page = show("report", "a.json")
    page.locator("td button").last.click()
    page.reload()
    expect(page.locator("dialog pre")).to_have_text("second")


def test_every_outcome_is_explained(mixed):
    page = mixed
    expect(page.locator("#verdict dt:has-text('known') + dd")).to_contain_text("bug that this release is known to have")
    page.get_by_text("Other outcomes").click()
    for outcome in OUTCOMES:
        expect(page.locator(f"#verdict dt:has(.{outcome}) + dd")).to_be_visible()
    page.locator("td .known").first.click()
    expect(page.locator("dialog")).to_contain_text("bug that this release is known to have")


def test_rows_say_how_they_differ_from_the_baseline(project, show):
    before = result("a", "known"), result("b", "failed"), result("gone"), result("z", versions={"tract": "0.9"})
    write_results(project, "old.json", *before)
    write_results(project, "new.json", result("a", "known"), result("b", "failed"), result("z", "known"))
    page = show("report", "new.json", "--baseline", "old.json")
    rows = page.locator("tbody tr")
    expect(rows.locator(".id")).to_have_text(["z", "gone", "b", "a"])
    expect(rows).to_contain_text(["newly failing", "no longer run", "still failing", "known"])
    colours = rows.locator("th").evaluate_all("cells => cells.map(cell => getComputedStyle(cell).backgroundColor)")
    assert colours[0] == colours[1] != colours[2] == colours[3]
    toggle(page, "newly failing").click()
    expect(rows.locator(".id")).to_have_text(["z"])


def test_a_failed_install_is_in_the_header_even_if_the_baseline_had_it(project, show):
    install = result("z", "error", note="cannot install tract==9: there is no such release\nmore")
    others = [result(name, "error", path=f"{name}.yaml", note=f"{name}.yaml has no golden") for name in "abcd"]
    write_results(project, "a.json", *others, install, result("ok"))
    page = show("report", "a.json", "--baseline", "a.json")
    expect(page.locator("h1")).to_contain_text("Nothing newly fails")
    expect(page.locator("#verdict")).to_contain_text("1 result not judged: cannot install tract==9")


def test_counts_heed_the_other_filters(mixed):
    page = mixed
    toggles, options = page.locator("#filters [aria-pressed]"), page.locator("option")
    page.fill("#search", "conv")
    expect(toggles).to_have_text(["failed 1", "known 2", "passed 0", "on a GPU 0"])
    page.select_option("#backend", "tract")
    toggle(page, "failed").click()
    expect(toggles).to_have_text(["failed 1", "known 1", "passed 0", "on a GPU 0"])
    expect(options).to_have_text(["All backends", "openvino (0)", "tract (1)"])
    expect(toggle(page, "failed")).to_be_focused()


def test_one_button_clears_every_filter(mixed):
    page = mixed
    page.fill("#search", "conv")
    page.select_option("#backend", "tract")
    toggle(page, "known").click()
    toggle(page, "on a GPU").click()
    toggle(page, "Clear filters").click()
    expect_view(page, "", "", [], ["conv/a", "conv/b", "pool/c", "pool/d"])
    expect(toggle(page, "Clear filters")).to_be_focused()


def test_search_finds_whatever_a_row_or_its_panel_shows(project, show):
    shown = {
        "model": "y = Log (x)",
        "log": "kernel_chosen",
        "rerun": "repro run --memory 77",
        "sources": ["https://example.com/4242"],
        "versions": {"tract": "0.21.7"},
        "bugs": [{"package": "tract", "introduced": "0.19.3", "status": "proven"}],
        "picture": {"output": "logits", "shape": [13], "rows": ["09"]},
        "failure": {"kind": "crash", "step": "tract", "stage": "build", "message": "SIGSEGV"},
    }
    write_results(project, "old.json", result("deep/a_b"), result("other"))
    write_results(
        project, "a.json", result("deep/a_b", "regressed", device="cuda", **shown), result("other", model="m")
    )
    page = show("report", "a.json", "--baseline", "old.json")
    queries = ["log (x)", "kernel_chosen", "--memory", "com/4242", "0.21.7", "0.19.3", "proven", "logits", "crash"]
    for query in [
        *queries,
        "build stage",
        "regressed",
        "newly failing",
        "cpu -> regressed",
        "deep/a_b",
        "crash, logits?",
    ]:
        page.fill("#search", query)
        expect(page.locator("tbody .id"), query).to_have_text(["deep/a_b"])
    page.fill("#search", "model")  # a heading of every panel
    expect(page.get_by_text("No result matches")).to_be_visible()


def test_a_drag_out_of_the_panel_or_into_it_leaves_it_open(mixed):
    page, panel = mixed, mixed.locator("dialog")
    page.get_by_role("button", name="pool/c").click()
    box = panel.locator("pre").last.bounding_box()
    inside, outside = (box["x"] + 200, box["y"] + 18), (50, box["y"] + 18)
    for start, end in ((inside, outside), (outside, inside)):
        page.mouse.move(*start)
        page.mouse.down()
        page.mouse.move(*end, steps=3)
        page.mouse.up()
        assert panel.is_visible()
    page.mouse.click(*outside)
    expect(panel).to_be_hidden()


def test_a_double_click_opens_or_closes_the_panel_once(long):
    page, panel = long, long.locator("dialog")
    row = page.locator(".item").first
    box = row.bounding_box()
    for x in (30, box["width"] - 30):  # the second click lands on the backdrop, or in the panel
        row.dblclick(position={"x": x, "y": 10})
        assert panel.is_visible() and page.evaluate("String(getSelection())") == ""
        page.mouse.dblclick(box["x"] + 30, box["y"] + 10)
        assert panel.is_hidden()
    row.click()
    panel.locator("pre").first.dblclick(position={"x": 60, "y": 18})
    assert page.evaluate("String(getSelection())") == "differs"


def test_a_click_on_a_source_is_not_swallowed(mixed):
    page = mixed
    page.get_by_role("button", name="pool/c").click()
    page.evaluate(
        "addEventListener('click', event => { window.follows = !event.defaultPrevented; event.preventDefault() })"
    )
    page.locator("dialog a").click()
    assert page.evaluate("follows")


@pytest.fixture
def long(project, show):
    write_results(project, "a.json", *(result(f"case-{n:03}", "failed" if n < 8 else "passed") for n in range(400)))
    return show("report", "a.json")


def test_the_focus_returns_to_the_result_however_its_panel_closes(long):
    page = long
    closings = [
        lambda: page.keyboard.press("Escape"),
        lambda: page.get_by_role("button", name="Close").click(),
        lambda: page.mouse.click(5, 5),
        page.go_back,
    ]
    for index, close in enumerate(closings):
        opener = page.locator("td button" if index % 2 else ".item").nth(index)
        opener.press("Enter")
        close()
        expect(opener).to_be_focused()
    page.goto(page.url.partition("#")[0] + "#case=case-333")  # a row that is not yet drawn
    page.keyboard.press("Escape")
    expect(page.locator("tr:has-text('case-333') td button")).to_be_focused()


def test_the_focus_goes_to_the_first_of_the_rows_that_more_shows(long):
    page = long
    page.locator("#attention .more").press("Enter")
    expect(page.locator(".item").nth(6)).to_be_focused()
    page.locator("#all .more").press("Enter")
    expect(page.locator("tbody th button").nth(150)).to_be_focused()


def test_on_a_phone_rows_show_their_whole_ids_and_results(project, show):
    name = "optimizer/onnxruntime/qdq-propagation-with-a-long-name-and-then-int"
    entries = [
        result(name + bits, "failed", title="The same", target=target)
        for bits in ("8", "32")
        for target in ("onnxruntime", "onnxslim+tract", "openvino", "tract")
    ]
    write_results(project, "a.json", *entries)
    page = show("report", "a.json")
    page.set_viewport_size(PHONE)
    for selector in ("tbody .id", "td .pill", f".item > :has-text('{name}')"):
        assert page.locator(selector).count() and clipped(page.locator(selector)) == []
    expect(page.locator("tbody tr").first).to_contain_text("onnxslim+tract", use_inner_text=True)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_on_a_phone_the_strip_of_releases_fits(project, show):
    bug = {"package": "tract", "introduced": "1.17.0", "red": "1.20.1", "fixed": "1.31.10", "green": "1.32.0"}
    write_results(project, "a.json", result("a", bugs=[bug], versions={"tract": "2.15.0.dev20261201+cu130"}))
    page = show("report", "a.json")
    page.set_viewport_size(PHONE)
    page.locator("td button").click()
    expect(page.locator(".strip b")).to_have_count(7)
    assert clipped(page.locator(".strip b, .strip div")) == []


def test_a_history_with_a_flaky_result(project, show):
    cases = {"broke": "passed failed failed", "flips": "passed - flaky", HOSTILE: "passed failed -"}
    page = show("report", "--history", *write_nights(project, "1.0", "1.1", "1.1", **cases))
    since = "since 2026-03-02 (2 nights); passed on 2026-03-01; tract 1.0 → 1.1"
    expect(page.locator("#history h2")).to_have_text(["Failing since3", "Flipping1", "Nights3"])
    expect(page.locator("#history .item", has_text="<img")).to_contain_text("not run after 2026-03-02")
    page.locator("#history .item", has_text="broke").click()
    expect(page.locator("dialog")).to_contain_text(since)
    expect(page.locator("dialog .nights i")).to_have_class(["passed", "failed", "failed"])
    page.keyboard.press("Escape")
    toggle(page, "flipping").click()
    expect(page.locator("td .pill")).to_have_text(["flaky (1 failed, 2 passed)"])


def test_a_history_explains_its_marks_and_draws_a_failed_install_apart(project, show):
    page = show("report", "--history", *write_nights(project, *["1.0"] * 5, a="passed passed failed error failed"))
    expect(page.locator("#history")).to_contain_text("Nothing flips in 5 nights.")
    expect(page.locator("#history")).to_contain_text("0 of 1 failing  ·  1 not judged")
    expect(page.locator("#history .key > span")).to_have_text(["failed", "error (not judged)", "passed"])
    looks = page.locator("#history .item i").evaluate_all("marks => marks.map(i => getComputedStyle(i).background)")
    assert looks[2] == looks[4] != looks[3]
    page.locator("#history .item").click()
    expect(page.locator("dialog .key")).to_contain_text(["2026-03-01 to 2026-03-02: passed", "2026-03-04: error"])
