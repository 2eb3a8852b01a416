"""`repro hunt`, on real bugs of real releases."""

import json
import signal
import subprocess
import sys
import time

import pytest
from support import REPRO, onnx_case

from harness.case import golden
from harness.case.discover import locate
from harness.format.load import load_case
from harness.hunt.hunter import TargetHunt
from harness.hunt.seeds import SeedPool

pytestmark = pytest.mark.slow

# Right on every release. With a sibling operator it is the corpus's pad-avgpool-fusion, which 1.21.0 fixed.
NEIGHBOUR = onnx_case(
    "(float[1,1,2] x) => (float[1,1,3] y) <int64[6] k = {0,0,1,0,0,1}> {"
    " p = Pad (x, k) y = MaxPool <kernel_shape = [2]> (p) }",
    inputs="{x: [2, 4]}",
    expect="{y: [2, 4, 4]}",
)
OLD = ["hunt", "cases", "--on", "onnxruntime", "--with", "onnxruntime==1.20.1", "--seed=20", "--variants=8", "-o"]
WITHOUT_THE_CORPUS = """
import pathlib, sys
from harness import cli
from harness.hunt import run
run.corpus_folder = lambda: pathlib.Path("cases")
sys.exit(cli.main())
"""


@pytest.mark.nightly
def test_a_neighbour_s_bug_becomes_a_case_once_and_not_if_the_corpus_has_it(project):
    project.write("neighbour", NEIGHBOUR)

    def hunted():
        words = [sys.executable, "-c", WITHOUT_THE_CORPUS, *OLD, "out", "--json", "found.json"]
        subprocess.run(words, cwd=project.folder, check=True)
        return json.loads((project.folder / "found.json").read_text())

    [found] = [each for each in hunted()["found"] if each["title"].startswith("Pad then AveragePool gives wrong val")]
    assert (found["from"], found["fixed"], ["Pad_Fusion"] in found["cures"]) == ("neighbour", "1.21.0", True)
    case = load_case(locate(project.folder / found["case"]))
    assert case.tags == ("hunted",) and "neighbour" in case.notes and case.bugs[0].symptoms[0].got
    assert len(case.oracles) == 2 and "Pad_Fusion" in (project.folder / found["report"]).read_text().replace("\\", "")
    assert subprocess.run([sys.executable, found["script"]], cwd=project.folder).returncode == 0
    assert list(project.repro("run", found["case"], "--with", "onnxruntime==1.20.1").outcomes.values()) == ["known"]

    (project.folder / "out/hunt.json").unlink()  # the same variants again, with its own cases to go by
    assert hunted()["found"] == []
    beside_the_corpus = project.repro(*OLD, "other").json
    assert beside_the_corpus["followed"]["known"]
    assert found["title"] not in [each["title"] for each in beside_the_corpus["found"]]


def state(project, folder):
    [trail] = json.loads((project.folder / folder / "hunt.json").read_text())["trails"].values()
    return trail


def test_a_hunt_goes_on_where_it_stopped_and_n_changes_nothing(project):
    project.write("neg", onnx_case())
    words = ["hunt", "cases", "--on", "onnxruntime", "--seed", 5]
    whole = project.repro(*words, "-o", "whole", "--variants", 300, "-n", 2)
    parts = [project.repro(*words, "-o", "parts", "--variants", count) for count in (110, 190)]
    assert (whole.code, whole.json["variants"]) == (0, 300)
    assert 100 < whole.json["valid"] == sum(part.json["valid"] for part in parts)
    assert "going on where it stopped" in parts[1].out
    assert state(project, "whole") == state(project, "parts")


def test_shards_take_different_variants(load):
    case = golden.ready(load(onnx_case()))
    [pool] = SeedPool.all_for(case.targets[0], [case], 0)
    numbers = [TargetHunt(pool, shard=(shard, 3)).plan(place).number for shard in (1, 2, 3) for place in range(10)]
    assert sorted(numbers) == list(range(30))


def test_a_state_of_an_earlier_release_goes_on_and_loses_nothing(project, session):
    cases, file = project.write("neg", onnx_case()).parent, project.folder / "out/hunt.json"
    session.hunt(cases, on="onnxruntime", output=file.parent, variants=1)
    [key] = json.loads(file.read_text())["trails"]
    old = {
        "place": 300,
        "tried": {"case neg": 120, "own cases": 120, "dtype": 20},
        "wasted": {"case neg": 31},
        "this_round": [[["case neg", "own cases", "rank"], False]],
        "failures": {"answer neg": 2},
        "pending": [290],
        "followed": [{"place": 7, "arms": ["case neg", "own cases"], "effect": "answer", "families": ["Neg"]}],
    }
    file.write_text(json.dumps({"format": 1, "trails": {key: old, "another target": old}}))
    result = session.hunt(cases, on="onnxruntime", output=file.parent, variants=3)
    assert (result.variants, result.followed, result.complete) == (3, {"did not show again": 1}, True)
    stored = json.loads(file.read_text())["trails"]
    assert stored["another target"] == old and stored[key]["place"] >= 303
    assert stored[key] | {"place": 300, "pending": [290]} == old


def test_the_help_gives_the_hunt_s_own_memory_limit(project):
    assert "(default: 4000)" in " ".join(project.output("hunt", "--help").split())


def test_ctrl_c_keeps_what_was_done_and_a_second_hunt_may_not_share_the_folder(project):
    project.write("neg", onnx_case())
    words = ["hunt", "cases", "--on", "onnxruntime", "-o", "out", "--budget", "600"]
    with subprocess.Popen(
        [*REPRO, *words, "--json", "first.json"],
        cwd=project.folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a shell's background job inherits SIG_IGN
    ) as first:
        assert b"varying 1 case" in first.stdout.readline()
        while first.poll() is None and not (project.folder / "out/hunt.json").exists():
            time.sleep(0.05)
        second = project.repro(*words)
        first.send_signal(signal.SIGINT)
        said = first.stdout.read().decode()
    assert (second.code, "another hunt" in second.out) == (2, True)
    assert first.returncode == 130 and "Traceback" not in said
    result = json.loads((project.folder / "first.json").read_text())
    assert not result["complete"] and state(project, "out")["place"] >= result["variants"] > 0


@pytest.mark.parametrize(
    ("words", "code", "said"),
    [
        (["--on", "torch-rpc"], 2, "none of the cases"),
        (["--on", "onnxruntime", "--budget", "nan"], 2, "a positive number"),
        (["--on", "onnxruntime", "--with", "tract==0.21.13"], 2, "no selected step"),
        (["--on", "onnxruntime: {disable: [Nope]}", "--variants", "5"], 5, "0 new bugs"),
    ],
)
def test_a_hunt_that_can_judge_nothing_does_not_pass(project, words, code, said):
    project.write("neg", onnx_case())
    done = project.repro("hunt", "cases", "-o", "out", *words)
    assert (done.code, said in done.out) == (code, True), done.out


def test_a_damaged_state_is_not_overwritten(project):
    project.write("neg", onnx_case())
    damaged = project.write("out/hunt.json", "[1")
    done = project.repro("hunt", "cases", "--on", "onnxruntime", "-o", "out")
    assert (done.code, "hunt.json" in done.out, damaged.read_text()) == (2, True, "[1")
