"""Costs as cases. The ratios come from recorded samples, or from a plugin whose costs are set."""

import random

import pytest
import yaml
from set_costs import acme, chain
from support import onnx_case

from harness import platforms
from harness.judge.costs import FEWEST_SAMPLES, Ratio, ratio_of

__all__ = ["acme"]  # a fixture
ELU = "(float[64] x) => (float[64] y) { y = Elu (x) }"
# Milliseconds of one onnxruntime release in twelve processes on a busy machine: some have a core to themselves.
BUSY = [2.91, 5.62, 2.88, 2.95, 5.71, 3.02, 5.48, 2.90, 9.80, 2.93, 5.66, 2.97]


def cost_case(cost="{than: '1.1', time: 1.5}", bugs=None, graph=ELU, backends="[acme]"):
    return onnx_case(graph, inputs="{x: {fill: normal}}", expect=None, backends=backends, cost=cost, bugs=bugs)


def test_a_side_against_itself_is_never_over_a_limit():
    draws = random.Random(0)
    for count in [FEWEST_SAMPLES, 8, 20] * 100:
        old, new = (draws.choices(BUSY, k=count) for _ in range(2))
        assert ratio_of("time", old, new).against(2) != "over"
    assert ratio_of("time", BUSY[:6], BUSY[6:]).against(1.1) == "unsure"


def test_one_disturbed_process_hides_no_slowdown_and_makes_none():
    calm = [1.00, 1.01, 0.99, 1.02, 1.00, 0.98, 1.01, 1.00, 0.99]
    assert ratio_of("time", [*calm, 9], [1.3 * each for each in [*calm, 1]]).against(1.1) == "over"
    assert ratio_of("time", [*calm, 1], [*calm, 9]).against(1.1) == "within"


def test_costs_below_the_floor_are_equal_and_a_size_is_exact():
    assert ratio_of("time", [1e-6] * 5, [9e-6] * 5) == Ratio(1, 1, 1)
    assert ratio_of("size", [10_000], [30_000]) == Ratio(3, 3, 3)


def test_slack_ends_a_doubt_only_where_the_estimate_is_within_the_limit():
    assert [Ratio(1.0, 0.9, 1.2).against(1.1, slack) for slack in (1, 1.15)] == ["unsure", "within"]
    assert Ratio(1.15, 1.05, 1.2).against(1.1, 1.15) == "unsure"


@pytest.mark.parametrize(
    ("cost", "bugs", "said"),
    [
        ("{time: 1.5}", None, "than"),
        ("{than: 1.20.1}", None, "time"),
        ("{than: 1.20.1, time: 0.5}", None, "1"),
        ("{than: 1.20.1, tme: 2}", None, "time"),
        (None, "[{symptom: {kind: time, times: 3}}]", "cost"),
        ("{than: 1.20.1, load: 2}", "[{symptom: {kind: time, times: 3}}]", "time"),
    ],
)
def test_a_cost_that_cannot_be_judged_is_refused(project, session, cost, bugs, said):
    path = project.write("case", onnx_case(cost=cost, bugs=bugs))
    [error] = [each for each in session.check(path).messages if each.level == "error"]
    assert said in error.message


@pytest.mark.slow
def test_a_plain_run_judges_the_outputs_and_counts_what_it_left(project, acme):
    project.write("guard", cost_case())
    done = project.repro("run", env=acme)
    assert (done.outcomes, done.results["guard"]["costs"]) == ({"guard": "passed"}, {"time": {}})
    assert "1 cost left unmeasured" in done.out
    assert project.repro("run", "--with", "repro-set-costs==2.2", env=acme).outcomes == {"guard": "failed"}


@pytest.mark.slow
def test_the_outcomes_of_costs(project, acme):
    def bug(times=21, processor=None, **keys):
        keys |= {"processor": processor or platforms.processor(), "symptom": {"kind": "time", "times": times}}
        return yaml.safe_dump([{"introduced": "1.2"} | keys], default_flow_style=True, width=999).strip()

    neg = ELU.replace("Elu", "Neg")
    cases = {
        "slower": (cost_case(), "failed"),
        "within": (cost_case("{than: '1.1', time: 30, load: 1.5, memory: 1.5}"), "passed"),
        "known": (cost_case(bugs=bug()), "known"),
        "far-worse": (cost_case(bugs=bug(times=3)), "failed"),
        "regressed": (cost_case(bugs=bug(fixed="1.3")), "regressed"),
        "gone": (cost_case(bugs=bug(), graph=neg), "fixed"),
        "elsewhere": (cost_case(bugs=bug(processor="another"), graph=neg), "passed"),
    }
    for name, (text, _) in cases.items():
        project.write(name, text)
    done = project.repro("run", "--costs", env=acme)
    assert done.outcomes == {name: outcome for name, (_, outcome) in cases.items()}
    assert done.results["slower"]["costs"]["time"]["ratio"] == pytest.approx(21, rel=0.01)


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["load", "memory"])
@pytest.mark.nightly
def test_loading_and_memory(project, acme, kind):
    project.write("case", cost_case(f"{{than: '1.1', time: 1.5, {kind}: 1.5}}"))
    done = project.repro("run", "--costs", "--with", "repro-set-costs==2.0", env=acme)
    assert done.results["case"]["failure"]["kind"] == kind


@pytest.mark.slow
@pytest.mark.nightly
def test_triage_goes_from_a_slow_model_to_the_operator_and_the_release(project, acme):
    chain(project, ["Neg", "Tanh"] * 6 + ["Elu"] + ["Sin", "Neg"] * 3)
    done = project.repro("triage", "m.onnxtxt", "--on", "acme", "--than", "1.0", "-o", "out", env=acme)
    assert (done.json["nodes_after"], done.json["introduced"], done.json["status"]) == (1, "1.2", "proven"), done.out
    case = yaml.safe_load((project.folder / "out/m.yaml").read_text())
    assert "Elu" in case["model"]["onnx"] and case["bugs"][0]["symptom"] == {"kind": "time", "times": 21}
    assert case["bugs"][0]["processor"] == platforms.processor()
    assert project.repro("run", "out", "--costs", env=acme).outcomes == {"m": "known"}


@pytest.mark.slow
def test_triage_says_so_if_nothing_costs_more_and_refuses_a_later_base(project, acme):
    chain(project, ["Neg"])
    words = "triage", "m.onnxtxt", "--on", "acme", "-o", "out", "--than"
    assert "nothing costs more than on repro-set-costs 1.0" in project.repro(*words, "1.0", env=acme).out
    later = project.repro(*words, "2.0", env=acme)
    assert later.code == 2 and "is not before" in later.out


@pytest.mark.slow
@pytest.mark.nightly
def test_a_hunt_scales_a_case_up_and_reports_its_slowdown_once(project, acme):
    project.write("seed", onnx_case(ELU.replace("64", "2,2"), inputs="{x: [1, 2, 3, 4]}", expect="{y: [1, 2, 3, 4]}"))
    done = project.repro("hunt", "cases", "--on", "acme", "--than", "1.1", "--variants", "3", "-o", "found", env=acme)
    [found] = done.json["found"]
    assert found["kind"] == "time" and done.json["followed"]["found before"] >= 1, done.out
    [size] = [each["shape"] for each in yaml.safe_load((project.folder / found["case"]).read_text())["inputs"].values()]
    assert size[0] * size[1] >= 2**16
    assert list(project.repro("run", "found", "--costs", env=acme).outcomes.values()) == ["known"]
