"""`repro report --history`."""

import json

import pytest
from reporting import HOSTILE, result, write_nights, write_results

from harness.errors import UsageError
from harness.report import markdown
from harness.report.history import History
from harness.report.history_text import tell, terminal_lines
from harness.report.nights import read_nights
from harness.report.summary import Summary


def history_of(project, *releases, **cases):
    return History(read_nights([project.folder / name for name in write_nights(project, *releases, **cases)]))


@pytest.mark.slow
def test_every_format_says_since_when_and_what_flips_whatever_the_order_of_the_files(project):
    names = write_nights(
        project, "1.0", "1.0", "1.1", "1.1", broke="passed passed failed failed", flips="passed failed passed passed"
    )
    done = project.repro("report", "--history", *names[::-1], "--json", "h.json", "--markdown", "h.md")
    since = "since 2026-03-03 (2 nights); passed on 2026-03-02; tract 1.0 -> 1.1"
    flips = "2 flips, 1 on unchanged releases: passed, failed, passed x2"
    assert done.code == 1 and done.out.endswith("1 failed, 1 passed\n")
    assert f"{since}\n        broke [tract]" in done.out and f"{flips}\n        flips [tract]" in done.out
    page = (project.folder / "h.md").read_text().replace("→", "->")
    assert since in page and flips in page and "| 2026-03-03 | 2 | 1 | tract 1.0 -> 1.1 |" in page
    written = json.loads((project.folder / "h.json").read_text())
    assert (len(written["results"]), written["problems"]) == (2, [])
    assert [night["files"] for night in written["history"]["nights"]] == [[name] for name in names]
    assert written["history"]["failing"] == [
        {
            "case": "broke",
            "target": "tract",
            "since": "2026-03-03T02:00:00+00:00",
            "last_failed": "2026-03-04T02:00:00+00:00",
            "last_good": "2026-03-02T02:00:00+00:00",
            "versions": {"tract": {"before": "1.0", "after": "1.1"}},
            "outcomes": ["passed", "passed", "failed", "failed"],
        }
    ]
    assert [(each["case"], each["flips"]) for each in written["history"]["flipping"]] == [("flips", 2)]


@pytest.mark.slow
def test_the_verdict_is_the_last_nights_and_only_when_asked(project):
    names = write_nights(project, "1.0", "1.0", a="failed passed")
    assert project.repro("report", "--history", *names).code == 0
    merged = project.repro("report", *names)
    assert merged.code == 1 and "1 result repeated" in merged.out and "add --history" in merged.out
    before = (project.folder / names[0]).read_text()
    assert project.repro("report", "--history", *names, "--json", names[0]).code == 2
    assert (project.folder / names[0]).read_text() == before


@pytest.mark.parametrize(
    ("outcomes", "said"),
    [
        ("failed failed failed failed", "since 2026-03-01 or earlier (4 nights)"),
        ("- - failed failed", "since 2026-03-03 or earlier (2 nights); not judged before that"),
        ("passed - skipped failed", "since 2026-03-04 (1 night); passed on 2026-03-01; tract 1.0 -> 1.1"),
        ("known fixed - fixed", "since 2026-03-02 (2 nights); known on 2026-03-01; none of its releases changed"),
        (
            "passed error failed error",
            "since 2026-03-03 (2 nights, 1 not judged); passed on 2026-03-01; tract 1.0 -> 1.1",
        ),
        ("passed passed passed error", "not judged since 2026-03-04 (1 night); passed on 2026-03-03"),
        ("failed failed skipped -", "since 2026-03-01 or earlier (2 nights); not run after 2026-03-02"),
        ("failed failed failed known", None),
        ("failed passed - -", None),
    ],
)
def test_since_when(project, outcomes, said):
    told = tell(history_of(project, "1.0", "1.0", "1.1", "1.1", a=outcomes))
    assert [text for _, text in told.lists["failing since"]] == [said] * bool(said)


def test_it_says_that_nothing_flips_and_counts_a_failed_install_apart(project):
    history = history_of(project, "1.0", "1.0", "1.0", a="passed error passed", b="failed passed passed")
    lines = terminal_lines(tell(history))
    assert [line.split() for line in lines[1:3]] == [["2026-03-01", "2", "1", "0"], ["2026-03-02", "2", "0", "1"]]
    assert "failing  not judged" in lines[0]
    assert lines[-3:] == ["nothing is still failing after 3 nights", "", "nothing flips in 3 nights"]
    page = markdown.render(Summary(history.nights[-1].run, history=history))
    assert "Nothing flips in 3 nights." in page and "| 2026-03-02 | 2 | 0 | 1 |  |" in page


def test_a_green_headline_owns_up_to_what_failed_when_it_last_ran(project):
    history = history_of(project, "1.0", "1.0", a="failed -", b="failed passed")
    assert Summary(history.nights[-1].run, history=history).headline == "Nothing fails, 1 failed when last run"


@pytest.mark.parametrize(
    ("outcomes", "flips"),
    [
        ("passed failed - passed", True),
        ("known passed known known", True),
        ("passed passed passed flaky", True),
        ("passed passed failed failed", False),
        ("known fixed passed passed", False),
        ("passed error skipped passed", False),
        ("passed - passed -", False),
    ],
)
def test_which_flip(project, outcomes, flips):
    assert bool(history_of(project, *["1.0"] * 4, a=outcomes).flipping) == flips


def test_a_gpu_that_comes_and_goes_is_no_flip_and_a_mended_case_is_not_failing(project):
    gpu, invalid = result("a", "known", device="cuda"), result("b", "error", target="-", invalid=True)
    nights = [[gpu, invalid], [result("a", "built"), result("b")], [gpu, result("b")]]
    paths = [write_results(project, f"{n}.json", *own, started=f"2026-03-0{n}") for n, own in enumerate(nights, 1)]
    history = History(read_nights(paths))
    assert (history.flipping, history.failing) == ([], [])


@pytest.mark.parametrize(
    ("files", "nights", "last_problem"),
    [
        # Across midnight, and in another time zone.
        (["1 01T23:50", "2 02T00:10", "2 02T23:50", "1 03T09:10+09:00"], [2, 2], None),
        # A missing shard is not made up from the night before, or after.
        (["2 01T02:00", "1 02T02:00"], [1, 1], "shard 2/2 is missing"),
        (["2 01T02:00", "1 02T02:00", "2 02T05:00"], [1, 2], None),
        # Two runs, one straight after the other.
        (["1 01T02:00", "2 01T02:05", "1 01T02:06", "2 01T02:12"], [2, 2], None),
        # Neither a copy nor another platform's run is a later night.
        (["1 01T02:00", "1 01T02:00", "2 01T02:05"], [3], "shard 1/2 is repeated"),
        (["1 01T02:00", "2 01T02:01", "1 01T02:05 Darwin"], [3], "shard 1/2 is repeated"),
    ],
)
def test_shards_fall_into_nights(project, files, nights, last_problem):
    paths = []
    for number, (shard, time, *platform) in enumerate(map(str.split, files)):
        keys = {"started": f"2026-03-{time}", "selected": [{"shard": [int(shard), 2]}], "platform": "".join(platform)}
        paths.append(write_results(project, f"{9 - number}.json", result(shard), **keys))
    found = read_nights(sorted(paths))
    assert [len(night.run.files) for night in found] == nights
    assert [path for night in found for path in sorted(night.run.files, reverse=True)] == list(map(str, paths))
    assert [problem.partition(":")[0] for problem in found[-1].run.problems[:1]] == [last_problem] * bool(last_problem)
    told = tell(History(found))
    assert len({night["night"] for night in told.nights}) == len(nights)
    assert told.caveats == ["2026-03-01: shard 1/2 is missing"] * (nights[0] == 1)


@pytest.mark.parametrize("keys", [{}, {"started": "last night"}])
def test_a_file_without_a_time_is_refused(project, keys):
    with pytest.raises(UsageError, match=r"a\.json has no place in a history"):
        read_nights([write_results(project, "a.json", result("a"), **keys)])


def test_markup_stays_text(project):
    history = history_of(project, "1.0", HOSTILE, "1.0", HOSTILE, **{HOSTILE: "passed failed passed failed"})
    page = markdown.render(Summary(history.nights[-1].run, history=history)).partition("### History")[2]
    assert page.count("&lt;img") >= 4 and not any(text in page for text in ("<img", "\x1b", "**b**", "[l]("))
