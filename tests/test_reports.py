import html
import json
import re
import signal
import subprocess
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt
from reporting import HOSTILE, SHOWN, outcomes, result, write_mixed, write_results
from support import REPRO, corpus_case, onnx_case

from harness.errors import UsageError
from harness.judge.result import Result
from harness.report import junit, markdown
from harness.report.baseline import compare
from harness.report.read import read_run
from harness.report.run import Run
from harness.report.scope import Scope
from harness.report.strip import strip
from harness.report.summary import Summary

REPORTS = ["--junit", "r.xml", "--markdown", "r.md", "--html", "r.html"]
GPU, NEWER = {"device": "cuda"}, {"versions": {"tract": "2.0"}}
AT_BUILD = {"failure": {"kind": "error", "step": "tract", "stage": "build", "message": "no"}}


def summary_of(before, after, **keys):
    baseline, run = (Run([Result(**entry) for entry in each], complete=True) for each in (before, after))
    vars(run).update(keys)
    return Summary(run, compare(baseline, run))


def junit_tags(text):
    cases = ElementTree.fromstring(text).iter("testcase")
    tags = ("failure", "error", "skipped")
    return {case.get("classname"): next((each.tag for each in case if each.tag in tags), None) for case in cases}


@pytest.mark.slow
def test_every_format_of_a_real_run_and_of_its_result_file(project):
    expected = write_mixed(project)
    done = project.repro("run", *REPORTS)
    assert (done.code, done.outcomes) == (1, expected)
    direct = [(project.folder / name).read_text() for name in REPORTS[1::2]]
    assert junit_tags(direct[0]) == {
        "passes": None,
        "build/known": "skipped",
        "skips": "skipped",
        "fails": "failure",
        "fixed": "failure",
        "regressed": "failure",
        "no-golden": "error",
    }
    suite = ElementTree.fromstring(direct[0])[0]
    assert [suite.get(name) for name in ("tests", "failures", "errors", "skipped")] == ["8", "3", "1", "2"]
    assert "Failed: 4 failing" in direct[1] and "No GPU was used" in direct[1]

    project.write("first.json", json.dumps(done.json))
    assert project.repro("report", "first.json", *REPORTS, "--json", "again.json").code == 1
    assert [(project.folder / name).read_text() for name in REPORTS[1::2]] == direct
    assert json.loads((project.folder / "again.json").read_text()) == done.json

    gated = project.repro("run", "--baseline", "first.json")
    assert gated.code == 0 and "Nothing newly fails, 4 still failing" in gated.out


def test_markup_and_control_characters_stay_text(project):
    case = onnx_case(backends=json.dumps([{"onnxruntime": {"has_ops": [HOSTILE]}}]))
    project.write("hostile", case.replace("a test", json.dumps(HOSTILE.replace("\r", ""))))
    [entry] = project.repro("run").json["results"]
    assert entry["title"] == HOSTILE.replace("\r", "")
    assert "<img src=x" in entry["failure"]["message"]

    entry |= dict.fromkeys(("case", "target", "title", "note", "log", "rerun"), HOSTILE)
    entry |= {"backends": [HOSTILE], "versions": {HOSTILE: "\ud800"}}
    entry["failure"]["message"] = f"{HOSTILE}\n\n# heading\n```\n<script>"
    write_results(project, "in.json", entry, problems=[HOSTILE])
    shown = project.repro("report", "in.json", *REPORTS, "--json", "r.json")
    texts = [shown.out, *((project.folder / name).read_bytes().decode() for name in [*REPORTS[1::2], "r.json"])]
    assert not any(re.search("[\x00-\x08\x0b-\x1f\u202e\ufffe]", text) for text in texts)
    assert SHOWN in shown.out
    assert json.loads(texts[4])["results"] == [entry]

    case = ElementTree.fromstring(texts[1]).find(".//testcase")
    assert case.get("name") == case.find("system-out").text == SHOWN
    assert f"{SHOWN}\n\n# heading" in case.find("failure").text

    page = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(texts[2])
    layout = {"h2", "h3", "p", "ul", "li", "strong", "pre", "table", "thead", "tbody", "tr", "th", "td"}
    assert set(re.findall(r"<(\w+)", page)) == layout
    assert (page.count("<pre>"), page.count("<td"), page.count("<strong>")) == (1, 2, 2)
    assert f"{SHOWN} [{SHOWN}"[:300] in html.unescape(page)
    assert f"{SHOWN}\n\n# heading" in html.unescape(page)


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("", "not valid JSON"),
        ('{"format": 1, "results": [{"case": "a"', "not valid JSON"),
        (b"\x89PNG\xff", "not valid JSON"),
        pytest.param("[" * 100_000, "not valid JSON", id="deep"),
        ("[]", "not a result file"),
        ('{"format": 1, "proofs": []}', "not a result file"),
        ('{"format": true, "results": []}', "not a result file"),
        ('{"format": 2}', "needs a newer repro-harness"),
        ({"results": {}}, "results cannot be {}"),
        ({"results": [None]}, "results[0] cannot be null"),
        ({"results": [{"case": "a", "target": "b"}]}, "results[0] has no outcome"),
        ({"results": [result("a", "pased")]}, "did you mean 'passed'"),
        ({"results": [result("a", versions={"tract": 1.2})]}, "results[0].versions.tract cannot be 1.2"),
        ({"results": [result("a", seconds=float("nan"))]}, "seconds cannot be nan"),
        ({"results": [], "complete": "false"}, "complete cannot be"),
        ({"results": [], "selected": [{"shard": [3, 2]}]}, "is not a shard"),
    ],
)
def test_a_bad_result_file_is_refused_by_name(project, content, said):
    path = project.write("bad.json", json.dumps({"format": 1} | content) if isinstance(content, dict) else content)
    with pytest.raises(UsageError, match=re.escape(said)) as refusal:
        read_run(path)
    assert str(path) in str(refusal.value)


def test_a_file_with_the_minimal_keys_or_with_unknown_ones_opens(project):
    write_results(project, "a.json", result("a"), result("b", "known", later=1), later=2)
    assert project.repro("report", "a.json", *REPORTS).code == 0
    assert project.repro("report", "absent.json").code == 2


def test_a_report_never_overwrites_a_result_file(project):
    before = write_results(project, "a.json", result("a")).read_text()
    assert project.repro("report", "a.json", "--html", "./a.json").code == 2
    assert (project.folder / "a.json").read_text() == before


@pytest.mark.parametrize(
    ("before", "after", "kind", "status"),
    [
        (result("a"), result("a"), None, 0),
        (result("a"), result("a", "failed"), "newly failing", 1),
        (None, result("a", "error"), "newly failing", 1),
        (None, result("a", "known"), None, 0),
        (result("a", "failed"), result("a", "failed"), None, 0),
        (result("a", "failed"), result("a", "failed", **AT_BUILD), "newly failing", 1),
        (result("a", "failed"), result("a", "error"), "newly failing", 1),
        (result("a", "known"), result("a", "fixed"), "newly failing", 1),
        (result("a"), result("a", "known", **NEWER), "newly failing", 1),
        (result("a"), result("a", "known"), "changed", 0),
        (result("a", "known"), result("a", "known", **AT_BUILD), None, 0),
        (result("a", "known"), result("a", "known", note="another bug", **AT_BUILD), "changed", 0),
        (result("a", "known"), result("a", **NEWER), "fixed", 0),
        (result("a", "failed"), result("a"), "fixed", 0),
        (result("a", "known", **AT_BUILD), result("a", "built"), "fixed", 0),
        (result("a", "failed"), result("a", "known"), "changed", 0),
        (result("a", "skipped"), result("a"), "changed", 0),
        (result("a"), None, "no longer run", 1),
        (result("a", "failed"), None, "no longer run", 1),
        (result("a", "skipped"), None, None, 0),
        (result("a"), result("a", "skipped"), "no longer run", 1),
        (result("a", "known"), result("a", "unsupported"), "no longer run", 1),
        (result("a", **GPU), result("a", "built"), "no longer run", 1),
        (result("a", "known", **GPU), result("a", "built"), "no longer run", 1),
        (result("a", **GPU), result("a"), "no longer run", 1),
        (result("a", "built"), result("a", "built"), None, 0),
        (result("a", "error", invalid=True), result("a", "error", invalid=True), None, 2),
    ],
)
def test_what_a_baseline_makes_of_each_change(before, after, kind, status):
    summary = summary_of(*([result("steady"), *filter(None, [each])] for each in (before, after)))
    assert [change.kind for change in summary.comparison.changes] == ([kind] if kind else [])
    assert summary.status == status
    assert markdown.render(summary).startswith("## ❌" if status else "## ✅")
    assert status == 0 or {"failure", "error"} & set(junit_tags(junit.render(summary)).values())


@pytest.mark.parametrize(
    ("after", "keys", "status"),
    [
        ([result("a", "skipped")], {}, 5),
        ([], {}, 5),
        ([result("b")], {"problems": ["tract is required"]}, 1),
        ([result("b")], {"complete": False}, 1),
    ],
)
def test_a_baseline_does_not_excuse_a_run_that_is_empty_or_has_problems(after, keys, status):
    summary = summary_of([result("a", "skipped")], after, **keys)
    assert summary.status == status
    assert junit_tags(junit.render(summary))["run"] == "error"


@pytest.mark.slow
def test_only_what_was_selected_can_be_missed(project):
    for name in ("one/a", "one/b", "two/c"):
        project.write(name, onnx_case(backends="[onnxruntime, tract]", tags="[slow]" if name == "two/c" else None))
    project.write("base.json", json.dumps(project.repro("run").json))
    (project.folder / "cases/one/b.yaml").unlink()

    def missed(*words):
        done = project.repro("run", "--baseline", "base.json", *words)
        project.write("now.json", json.dumps(done.json))
        gone = [(each["case"], each["target"]) for each in done.json["baseline"]["no_longer_run"]]
        assert project.repro("report", "now.json", "--baseline", "base.json").code == done.code == bool(gone)
        return gone

    assert missed("cases/two", "cases/one/a.yaml") == []
    assert missed("cases/one", "-b", "tract") == [("one/b", "tract")]
    assert missed("-k", "not slow and not tract") == [("one/b", "onnxruntime")]


@pytest.mark.parametrize("scope", [Scope(on=("openvino",)), Scope(shard=(2, 2)), Scope(paths=("a/", "ab"))])
def test_a_result_outside_the_scope_is_not_missed(scope):
    assert summary_of([result("a")], [result("b")], scopes=[scope]).status == 0
    assert summary_of([result("a")], [result("b")], scopes=[scope, Scope(shard=(1, 2))]).status == 1


@pytest.mark.slow
def test_two_releases_differ_by_exactly_the_bugs_between_them(project):
    names = ["prelu-infinity", "reducesum-int64-precision", "gemm-zero-k"]
    for name, version in [("new.json", "1.32.0"), ("old.json", "1.26.0")]:
        done = project.repro("run", *map(corpus_case, names), "--with", f"onnxruntime=={version}")
        project.write(name, json.dumps(done.json))
    for now, then, broken, mended in [("old", "new", *names[:2]), ("new", "old", *names[1::-1])]:
        assert project.repro("report", f"{now}.json", "--baseline", f"{then}.json", "--json", "r.json").code == 1
        changes = json.loads((project.folder / "r.json").read_text())["baseline"]
        assert set(changes.pop("versions")["onnxruntime"].values()) == {"1.26.0", "1.32.0"}
        listed = {kind: [each["case"].rpartition("/")[2] for each in found] for kind, found in changes.items()}
        assert listed == {"newly_failing": [broken], "fixed": [mended], "no_longer_run": [], "changed": []}


def test_every_format_names_the_baseline(project):
    write_results(project, "now.json", result("a"), result("b"))
    for name in "ab":
        write_results(project, f"old-{name}.json", result(name), started="2026-03-01T02:00:00+00:00")
    more = ["--json", "r.json", "--baseline", "old-a.json", "--baseline", "old-b.json"]
    done = project.repro("report", "now.json", *REPORTS, *more)
    pages = [(project.folder / name).read_text() for name in ("r.xml", "r.md", "r.html")]
    name = "old-a.json, old-b.json (2 results, started 2026-03-01 02:00:00 UTC)"
    assert all(name in text.replace("\\:", ":") for text in [done.out, *pages])
    named = json.loads((project.folder / "r.json").read_text())["compared_with"]
    assert named == {"files": ["old-a.json", "old-b.json"], "started": "2026-03-01T02:00:00+00:00"}


def test_a_baseline_with_a_repeated_result_is_refused_and_an_incomplete_one_is_noted(project):
    write_results(project, "a.json", result("a"))
    write_results(project, "cut.json", complete=False)
    assert project.repro("report", "a.json", "--baseline", "a.json", "--baseline", "a.json").code == 2
    assert "in the baseline: cut.json is incomplete" in project.repro("report", "a.json", "--baseline", "cut.json").out


@pytest.mark.slow
@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGTERM])
def test_a_stopped_run_leaves_its_results_and_no_green_report(project, stop):
    project.write("a", onnx_case())
    assert project.repro("run", *REPORTS).code == 0
    loop = "y = Loop (n, , x) <body = b (int64 i, bool c, float[2] v) => (bool d, float[2] w) {"
    loop += " d = Identity (c) w = Neg (v) }>"
    project.write("b", onnx_case(f"(float[2] x) => (float[2] y) <int64 n = {{{2**60}}}> {{ {loop} }}"))
    command = [*REPRO, "run", "--json", "r.json", *REPORTS]
    with subprocess.Popen(command, cwd=project.folder, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout.readline().startswith("passed")
        process.send_signal(stop)
    assert outcomes(json.loads((project.folder / "r.json").read_text())) == [("a", "onnxruntime", "passed")]
    assert all("is incomplete" in (project.folder / name).read_text() for name in REPORTS[1::2])
    done = project.repro("report", "r.json")
    assert done.code == 1 and "r.json is incomplete: its run stopped after 1 result" in done.out


def test_markdown_stays_within_what_github_shows():
    long = {"title": "<" * 5000, "note": "&" * 50_000}
    before = [result(f"{kind}{n}", kind, **long) for n in range(500) for kind in ("passed", "failed", "known")]
    after = [result(f"passed{n}", "failed", **long) for n in range(500)] + [result(f"failed{n}") for n in range(500)]
    text = markdown.render(summary_of(before, after))
    assert len(text.encode()) < 2**20 and "and 450 more" in text


def test_the_strip_orders_releases_and_colours_this_run_only_for_its_own_bug():
    blank = dict.fromkeys(("introduced", "first_seen", "last_seen", "fixed", "status", "red", "green")) | {
        "package": "tract"
    }
    old = blank | {"introduced": "0.9", "fixed": "0.10", "red": "0.9.1", "green": "0.10"}
    still_open = blank | {"introduced": "0.11"}
    known = Result(**result("a", "known", bugs=[old, still_open]))

    def drawn(bug):
        return [(cell["version"], cell["colour"], cell["seen"]) for cell in strip(bug, known)[1:]]

    assert drawn(old) == [
        ("0.9", "red", False),
        ("0.9.1", "red", True),
        ("0.10", "green", True),
        ("later", "green", False),
    ]
    assert drawn(still_open) == [("0.11", "red", False), ("1.0", "red", True), ("later", "red", False)]


@pytest.mark.slow
def test_the_node_suite_needs_a_target_and_runs_beside_explicit_paths(project):
    project.write("abs-of-mine", onnx_case())
    assert project.repro("run", "--suite", "onnx-node").code == 2
    done = project.repro("run", "--suite", "onnx-node", "cases", "--on", "onnxruntime", "-k", "test_abs or abs-of")
    assert done.outcomes == {"abs-of-mine": "passed", "onnx-node/test_abs": "passed"}


def test_a_plain_run_imports_no_renderer(project):
    project.write("a", onnx_case())
    imported = project.repro("run", env={"PYTHONVERBOSE": "1"}).out
    assert "harness.report.terminal" in imported
    assert not re.search(r"harness\.report\.(html|junit|markdown)|node_suite", imported)
