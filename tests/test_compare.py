"""repro compare. Outputs come from real backends, and costs from a plugin that sets them."""

import math
import re

import numpy as np
import onnx
import pytest
import torch
from browsing import PHONE, browser, clipped, watched
from indexes import wheel
from onnx import helper, numpy_helper
from playwright.sync_api import expect
from reporting import HOSTILE
from set_costs import acme, chain
from support import corpus_case, onnx_case

from harness import Session, UsageError
from harness.case import golden
from harness.compare.outputs import changes, paired
from harness.compare.sides import Contender
from harness.compare.thresholds import missed_by_default
from harness.environments.pins import Pins
from harness.format.load import load_file
from harness.judge.costs import Ratio
from harness.known.bugs import corpus
from harness.known.costs import places_in
from harness.models.onnx.protos import proto_of
from harness.report import comparison
from harness.results import CompareReport, CompareRow, Layer

__all__ = ["acme", "browser"]  # fixtures
ANY_COST = {"limit": dict.fromkeys(["time", "load", "memory", "size"], 1e6)}
ANY_COST_FLAGS = [word for kind in ANY_COST["limit"] for word in ("--limit", f"{kind}=1e6")]
X = np.random.default_rng(0).normal(size=(16, 32)).astype(np.float32)


def change(old, new, name="y"):
    return changes(paired([{name: np.asarray(old)}], [{name: np.asarray(new)}]), False)[name]


def lost(*calls):
    """What a lossy pair's defaults say of these pairs of values."""
    pairs = paired(*([{"y": np.asarray(call[side])} for call in calls] for side in (0, 1)))
    return " ".join(missed_by_default("y", changes(pairs, False)["y"], pairs["y"]))


def parsed(graph):
    return onnx.parser.parse_model(f'<ir_version: 8, opset_import: ["" : 17]> g {graph}')


def mlp(damage=0.0, at=2, scale=1.0):
    """Five layers. The weights of one have noise of this size."""
    draws, nodes, weights = np.random.default_rng(1), [], []
    for n in range(5):
        weight, noise = draws.normal(size=(2, 32, 32)) / 32**0.5
        weight = (weight + noise * (damage if n == at else damage / 20)) * (scale if n == 4 else 1)
        weights.append(numpy_helper.from_array(weight.astype(np.float32), f"w{n}"))
        nodes.append(helper.make_node("MatMul", [f"h{n}" if n else "x", f"w{n}"], [f"m{n}"], f"layer{n}"))
        nodes += [helper.make_node("Relu", [f"m{n}"], [f"h{n + 1}"], f"relu{n}")] * (n < 4)
    x, y = (helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, ["n", 32]) for name in ("x", "m4"))
    graph = helper.make_graph(nodes, "mlp", [x], [y], weights)
    return helper.make_model(graph, ir_version=8, opset_imports=[helper.make_opsetid("", 17)])


def test_the_measures():
    found = change([[3.0, 4.0], [1.0, 0.0]], [[4.0, 3.0], [1.0, 0.0]])
    assert (found.max_abs, found.cosine, found.top1, found.top5) == (1, pytest.approx((24 / 25 + 1) / 2), 0.5, None)
    assert found.snr_db == pytest.approx(10 * math.log10(26 / 2))
    assert change(np.arange(8.0)[None], np.roll(np.arange(8.0), 3)[None]).top5 == 1
    assert change(np.arange(8.0)[None], np.roll(np.arange(8.0), 5)[None]).top5 == 0
    assert change([1, 2, 3, 4], [1, 2, 3, 9]).top1 == 0.75
    assert change(np.ones((1, 2, 8)), np.ones((1, 2, 8))).top1 is None
    assert change(np.eye(8)[None], np.eye(8)[None], "logits").top1 == 1


def test_what_no_measure_may_pass():
    assert change([[0.0, 1.0]], [[0.0, 0.0]]).top1 == 0  # a tie is no agreement
    assert change([1.0, 2.0], [0.0, 0.0]).cosine == 0
    assert change([1.0, 2.0], [1.0, np.nan]).broken and change([np.inf], [-np.inf]).broken
    assert change([1.0, 2.0], [[1.0, 2.0]]).broken and change([1.0], [1]).broken
    assert change([1e300, np.nan], [1e300, np.nan]).cosine == 1
    assert change([1, 2], np.array(["a", "b"], object)).broken
    assert change([[np.nan, np.nan], [0, 1]], [[np.nan, np.nan], [1, 0]]).top1 == 0
    assert changes(paired([{"y": [X]}], [{"y": [X, X]}]), False)["y"].broken


@pytest.mark.parametrize("axes", [(0, 1), (1, 0)])
def test_large_values_do_not_hide_the_loss_of_small_ones(axes):
    boxes, scores = 320 + 80 * X[:4], 1 / (1 + np.exp(-X))
    old, zeroed, noisy = (
        np.vstack([boxes, each]).transpose(axes)[None] for each in (scores, scores * (X > 2), scores + X[::-1] / 50)
    )
    assert "small channels" in lost((old, zeroed)) and lost((old, noisy)) == ""


def test_a_single_score_beside_four_box_channels_may_not_be_lost():
    rows = np.tile(X[:5], 4)
    old = np.vstack([320 + 80 * rows[:4], 1 / (1 + np.exp(-rows[4:]))])[None]
    assert "small channels" in lost((old, old * (old > 1))) and lost((old, old * 1.01)) == ""


@pytest.mark.slow
def test_a_fix_is_not_worse_in_any_precision():
    case = load_file(corpus_case("openvino/gathernd-negative-indices"))
    inputs, on = golden.with_tensors(case).calls[0].inputs, ["openvino==2025.2.0", "openvino"]
    with Session() as session:
        [row] = session.compare(proto_of(case.model), inputs, on=on, budget=0).rows
    assert row.oracles["base"] == "wrong" and "outputs" not in row.worse


def test_the_defaults_of_a_lossy_pair():
    assert "snr_db" in lost((X, 2 * X)) and lost((X, 1.05 * X)) == ""
    assert "snr_db" in lost((100 * X, 100 * X), (X, -X))
    masks = np.roll(np.eye(16, 32), 3) * -1e4
    assert "top5" in lost((masks + X, masks - X))
    assert "one value throughout" in lost((X > 2, X > 99)) and lost((X > 2, X > 2.1)) == ""
    likely = np.exp(4 * X) / np.exp(4 * X).sum(1, keepdims=True)
    assert lost((likely, np.round(likely * 255) / 255)) == ""


def test_a_map_for_each_sample_is_a_table_of_scores():
    old, new = [{"a": 1e-9, "b": 1.0}, {"a": 0.6, "b": 0.4}], [{"b": 1.0, "a": 3e-9}, {"a": 0.4, "b": 0.6}]
    [(name, found)] = changes(paired([{"p": old}], [{"p": new}]), False).items()
    assert (name, found.top1) == ("p", 0.5)


@pytest.mark.parametrize(
    ("text", "on", "pins"),
    [
        ("onnxruntime==1.20.1", "onnxruntime", {"onnxruntime==1.20.1"}),
        ("onnxruntime == 1.20.1: {level: none}", "onnxruntime: {level: none}", {"onnxruntime==1.20.1"}),
        ("inductor==2.12.1+cpu", "inductor", {"torch==2.12.1+cpu", "onnxruntime==1.19.0"}),
        ("inductor==2.12.1", "inductor", {"torch==2.12.1", "onnxruntime==1.19.0"}),
        ("onnxslim==0.1.80+onnxruntime", "onnxslim+onnxruntime", {"onnxslim==0.1.80", "onnxruntime==1.19.0"}),
    ],
)
def test_a_side_has_pins_of_its_own(text, on, pins):
    side = Contender.of(text, Pins(("onnxruntime==1.19.0",)))
    assert (side.on, set(side.pins.asked)) == (on, pins)


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"on": "onnxruntime"}, "two --on"),
        ({"on": ["onnxruntime==", "tract"]}, "--on onnxruntime=="),
        ({"on": ["onnxruntime==new", "tract"]}, "--on onnxruntime==new"),
        ({"on": ["onnxruntme==1.20.1", "tract"]}, "onnxruntime"),
        ({"on": "onnxruntime", "to": [mlp(), mlp()]}, "one --to for each model"),
        ({"on": ["onnxruntime", "tract"], "limit": {"speed": 2}}, "unknown cost"),
        ({"on": ["onnxruntime", "tract"], "limit": {"time": 0.5}}, "1 or more"),
        ({"on": "onnxruntime", "to": parsed("(float[9,32] x) => (float[9,32] y) { y = Abs (x) }")}, "--dim or --input"),
        ({"on": ["onnxruntime", "tract"], "min_top1": 95}, "from 0 to 1"),
    ],
)
def test_a_question_that_makes_no_sense_is_refused(session, keys, said):
    with pytest.raises(UsageError, match=said):
        session.compare(mlp(), **keys)


def test_a_known_cost_is_found_where_its_input_is_a_weight(load):
    graph = "(float[2] x) => (float[2] y) <float[1] slope = {0.5}> { y = PRelu (x, slope) }"
    case, bugs = golden.ready(load(onnx_case(graph))), corpus(costs=True)
    assert [known.case.id for known in places_in(case, bugs, ["time"])] == ["runtime/onnxruntime/prelu-slower"]
    assert not places_in(case, bugs, ["memory"])


def test_a_pin_that_no_side_would_run_is_refused(project, session):
    other = project.write("acme-1.0-py3-none-any.whl", wheel("acme", "1.0", ""))
    with pytest.raises(UsageError, match="nothing would test it"):
        session.compare(mlp(), on=["onnxruntime", f"onnxruntime=={other}"])
    with Session("onnxruntime==1.19.0") as pinned, pytest.raises(UsageError, match="nothing would test it"):
        pinned.compare(mlp(), on=["onnxruntime==1.20.1", "tract"])


@pytest.mark.slow
def test_an_upgrade_names_the_bug_that_it_fixes_and_a_downgrade_is_worse(project):
    project.write("pad.onnxtxt", load_file(corpus_case("pad-avgpool-fusion")).model.text)
    chain(project, ["Neg", "Relu"])
    old, models = "onnxruntime==1.20.1", ["compare", "pad.onnxtxt", "m.onnxtxt", *ANY_COST_FLAGS, "--no-install"]
    done = project.repro(*models, "--on", old, "--on", "onnxruntime", "--markdown", "r.md")
    pad, plain = done.json["rows"]
    assert (done.code, pad["worse"], pad["oracles"]) == (0, [], {"base": "wrong", "target": "right"})
    assert [bug["case"] for bug in pad["fixes"]] == ["optimizer/onnxruntime/pad-avgpool-fusion"]
    assert (plain["change"], plain["outputs"]["e1"]["max_abs"], plain["size"]) == ("same", 0, None)
    assert plain["time"]["low"] <= plain["time"]["ratio"] <= plain["time"]["high"]
    assert (project.folder / "r.md").read_text().startswith("## ✅ No worse")

    done = project.repro(*models, "--on", "onnxruntime", "--on", old, "--markdown", "r.md", "--layers")
    pad, _ = done.json["rows"]
    assert (done.code, pad["worse"], len(pad["brings"])) == (1, ["outputs"], 1)
    assert "cutting the model apart stops its fusions" in done.out
    assert f"repro triage pad.onnxtxt --on onnxruntime --with {old} -o triage" in done.out

    assert project.repro("compare", "gone.onnx", "--on", old, "--on", "tract", "--markdown", "r.md").code == 2
    assert (project.folder / "r.md").read_text() == ""
    mine = project.write("mine.html", "mine")
    assert project.repro(*models, "--on", old, "--on", "tract", "--html", mine).code == 2 and mine.read_text() == "mine"


@pytest.mark.slow
def test_a_lossy_pair_is_held_to_thresholds(session):
    def worse(model, **thresholds):
        [row] = session.compare(mlp(), {"x": X}, to=model, on="onnxruntime", **ANY_COST, **thresholds).rows
        return row.worse

    assert worse(mlp(0.02)) == []
    assert worse(mlp(0.02), min_cosine=0.999999) == ["outputs"]
    assert worse(mlp(0.5)) == ["outputs"] and worse(mlp(0.5), min_snr=0) == []
    assert worse(mlp(scale=2)) == ["outputs"]
    assert worse(mlp(scale=1.05), rtol=0.01) == ["outputs"] and worse(mlp(scale=2), rtol=1.5) == []


@pytest.mark.slow
def test_a_threshold_clears_only_the_outputs_that_it_covers(session):
    def row(label, scale):
        graph = f"(float[16,32] x) => (int64[1] n, float[16,32] y) <int64[1] m = {{{label}}}, float k = {{{scale}}}>"
        return parsed(graph + " { n = Identity (m)  y = Mul (x, k) }")

    def status(old, new, **thresholds):
        return session.compare(old, {"x": X}, to=new, on="onnxruntime", **ANY_COST, **thresholds).exit_status

    assert status(row(1, 1), row(2, 1), min_cosine=0.9) == 1
    assert status(row(1, "nan"), row(2, "nan"), min_top1=0) == 5


ON_TORCH = """
import os, pathlib, torch
def traced_first():
    mark = pathlib.Path({mark!r})
    if torch.jit.is_tracing() and not mark.exists():
        mark.write_text(str(os.getpid()))
    return torch.jit.is_tracing() and mark.read_text() == str(os.getpid())
calls = []
def forward(x):
    calls.append(1)
    return {answer}
"""
TRACED = ["torch-eager", "torchscript: {trace: true}"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("answer", "on", "keys", "status", "said"),
    [
        ("-x if traced_first() else x + 0", TRACED, {}, 5, "when it was run again"),
        ("x * torch.get_num_threads()", [f"torch-eager: {{threads: {n}}}" for n in (2, 1)], {}, 5, "itself differs"),
        ("x + 0, x[None] * (1.1 if torch.jit.is_tracing() else 1)", TRACED, {"min_top1": 1}, 1, "this side wrong"),
        ("os.abort() if len(calls) > 1 and torch.get_num_threads() == 2 else x + 0", [1, 2], {}, 1, "SIGABRT"),
        ("os.abort() if len(calls) > 1 and torch.get_num_threads() == 2 else x + 0", [2, 1], {}, 5, "SIGABRT"),
    ],
    ids=["a race", "its own judge", "an output with no threshold", "a later crash", "a later crash of the base"],
)
def test_what_the_oracles_must_not_clear(project, session, answer, on, keys, status, said):
    model = project.write("m.py", ON_TORCH.format(mark=str(project.folder / "mark"), answer=answer))
    on = [f"torch-eager: {{threads: {each}}}" if isinstance(each, int) else each for each in on]
    report = session.compare(model, {"x": X}, on=on, **ANY_COST, **keys)
    assert report.exit_status == status and said in " ".join(report.rows[0].notes)


@pytest.mark.slow
def test_every_file_of_a_folder_is_a_call(project, session):
    for number in range(3):
        np.savez(project.write(f"data/{number}.npz", b""), x=X[: number + 1])
    project.write("data/._0.npz", b"a file manager's")
    [row] = session.compare(mlp(), [str(project.folder / "data")], to=mlp(0.02), on="onnxruntime", **ANY_COST).rows
    assert (row.calls, row.timed_on, row.size.ratio) == (3, {"x": [1, 32]}, 1)


@pytest.mark.slow
@pytest.mark.parametrize("at", [0, 3])
def test_the_damaged_layer_comes_first(session, at):
    [row] = session.compare(mlp(), {"x": X}, to=mlp(0.3, at), on="onnxruntime", layers=True, **ANY_COST).rows
    assert row.layers[0].node == f"layer{at}" and row.layers[0].adds > 5 * row.layers[1].adds
    assert row.explained["error"] == pytest.approx(1, abs=0.1)


@pytest.mark.slow
def test_a_relu_that_a_quantizer_left_to_its_range_is_no_error(project, session):
    from onnxruntime.quantization import quantize_static

    class Reader:
        feeds = iter([{"x": X}])

        def get_next(self):
            return next(self.feeds, None)

    source, quantized = (project.folder / name for name in ("float.onnx", "int8.onnx"))
    onnx.save(mlp(), source)
    quantize_static(source, quantized, Reader())
    [row] = session.compare(source, {"x": X}, to=quantized, on="onnx-reference", layers=True, **ANY_COST).rows
    assert row.layers and max(layer.adds for layer in row.layers) < 0.05


@pytest.mark.slow
def test_a_side_that_fails_is_worse_and_one_that_did_not_run_is_no_verdict(project, session):
    graph = "g (float[2,2] x) => (float y) { y = Det (x) }"
    model = project.write("m.onnxtxt", f'<ir_version: 8, opset_import: ["" : 17]> {graph}')
    report = session.compare(model, on=["onnxruntime", "tract", "onnxruntime: {provider: cuda}"], **ANY_COST)
    assert [(row.change, row.worse, row.undecided) for row in report.rows] == [
        ("fails", ["outputs"], []),
        ("not run", [], ["outputs"]),
    ]
    assert session.compare(model, on=["onnxruntime: {provider: cuda}", "onnxruntime"]).exit_status == 5


@pytest.mark.slow
def test_outputs_that_show_nothing_are_not_called_the_same(project, session):
    report = session.compare(chain(project, ["Abs", "Neg", "Relu"]), on=["onnxruntime", "tract"], **ANY_COST)
    assert (report.exit_status, report.rows[0].undecided) == (5, ["outputs"])


@pytest.mark.slow
def test_a_size_that_could_not_be_measured_is_no_verdict(project, session):
    answer = "os.abort() if len(calls) > 1 and torch.get_num_threads() == 2 else x + 0"
    model = project.write("m.py", ON_TORCH.format(mark="", answer=answer))
    report = session.compare(model, {"x": X}, on=["torch-eager: {threads: 2}", "torch-onnx: {dynamo: false}"])
    assert (report.exit_status, report.rows[0].change, report.rows[0].undecided) == (5, "same", ["size"])


@pytest.mark.slow
def test_a_transform_and_a_torch_model(session):
    [row] = session.compare(mlp(), on=["onnxruntime", "onnxslim"], **ANY_COST).rows
    assert (row.change, row.time, row.size.ratio) == ("same", None, pytest.approx(1, abs=0.1))
    net = torch.nn.Linear(32, 4).eval()
    [row] = session.compare(net, {"input": X}, on=["torch-eager", "torchscript"], **ANY_COST).rows
    assert (row.change, row.worse, row.size) == ("same", [], None) and row.time


@pytest.mark.slow
def test_the_slow_node_comes_first_and_the_next_command_is_given(project, acme):
    chain(project, ["Neg", "Tanh"] * 5 + ["Elu"] + ["Sin", "Neg"] * 4 + ["Neg"])
    done = project.repro("compare", "m.onnxtxt", "--on", "acme==1.1", "--on", "acme", "--layers", env=acme)
    [row] = done.json["rows"]
    assert (done.code, row["worse"], row["time"]["ratio"]) == (1, ["time"], pytest.approx(2, rel=0.01))
    assert (row["layers"][0]["op"], row["layers"][0]["adds"]) == ("Elu", pytest.approx(1, rel=0.01))
    assert row["explained"] == {"time": pytest.approx(1, rel=0.01)}
    assert "repro triage m.onnxtxt --on acme --than 1.1 -o triage" in done.out


@pytest.mark.slow
@pytest.mark.nightly
def test_each_cost_has_its_limit(project, acme):
    chain(project, ["Elu"])
    sides = [word for version in ("1.0", "1.1", "1.2", "2.0") for word in ("--on", f"acme=={version}")]
    rows = project.repro("compare", "m.onnxtxt", *sides, env=acme).json["rows"]
    assert [row["worse"] for row in rows] == [[], ["time"], ["load", "memory"]]
    assert project.repro("compare", "m.onnxtxt", *sides[2:6], "--limit", "time=25", env=acme).code == 0


@pytest.mark.slow
def test_a_transform_that_only_one_side_has_is_no_loading(project, acme):
    chain(project, ["Elu"])
    [row] = project.repro("compare", "m.onnxtxt", "--on", "acme", "--on", "slim+acme", env=acme).json["rows"]
    assert (row["worse"], row["load"]["ratio"]) == ([], pytest.approx(1, rel=0.01))


@pytest.mark.slow
@pytest.mark.nightly
def test_a_golden_holds_the_answer_of_a_pinned_oracle(project, acme):
    chain(project, ["Neg"])
    pinned = "--oracle", "acme", "--with", "repro-set-costs==2.2"
    assert (
        "golden from acme 2.2"
        in project.repro("new", "m.onnxtxt", "--on", "acme", *pinned, "-o", "g.yaml", env=acme).out
    )
    assert project.repro("run", "g.yaml", env=acme).outcomes == {"g": "failed"}
    assert project.repro("run", "g.yaml", *pinned[2:], env=acme).outcomes == {"g": "passed"}
    assert project.repro("record", "g.yaml", "--force", *pinned[2:], env=acme).code == 2
    assert "acme 1.1" in project.repro("record", "g.yaml", "--force", *pinned[:3], "repro-set-costs==1.1", env=acme).out
    assert project.repro("run", "g.yaml", env=acme).outcomes == {"g": "passed"}


def report_of(name):
    layers = [Layer(name, "Conv", 90, "time", 0.8), Layer("early", "Relu", 10, "time", 0.2)]
    row = CompareRow(
        **{"model": name, "to": None, "base": "old", "target": "new", "versions": {}, "change": "same", "calls": 1},
        **{"time": Ratio(2, 1.5, 3), "load": Ratio(1, 0.5, 2), "worse": ["time"], "undecided": ["load"]},
        **{"fixes": [], "brings": [], "layers": layers, "explained": {"time": 1.0}, "nodes": 100, "notes": [name]},
    )
    return CompareReport([row], {"time": 1.1, "load": 1.5}, exit_status=1)


def test_names_stay_text_in_markdown():
    text = comparison.as_markdown(report_of(HOSTILE))
    assert "<img" not in text and "\x1b" not in text and not re.search(r"(?<!\\)\]\(", text)


@pytest.mark.slow
def test_the_page_draws_intervals_and_layers(project, browser):
    address = project.write("r.html", comparison.as_page(report_of(HOSTILE))).as_uri()
    with watched(browser, address) as page:
        page.goto(address)
        expect(page.locator("h1")).to_have_text("Worse: time")
        expect(page.locator(".pill")).to_have_text(["time worse", "load undecided"])
        one, slow, unsure = (
            page.locator(each).first.bounding_box() for each in (".one", ".red .interval", ".amber .interval")
        )
        assert unsure["x"] < one["x"] < slow["x"] < unsure["x"] + unsure["width"]
        late, early = (each.bounding_box() for each in page.locator(".along i").all())
        assert late["x"] > early["x"] and late["height"] == pytest.approx(4 * early["height"], abs=1)
        expect(page.locator(".note")).to_contain_text("<img src=x")
        page.set_viewport_size(PHONE)
        assert clipped(page.locator("h1, h2, .ratio > span, dd")) == []
