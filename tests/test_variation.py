"""The variants that a hunt tries, and what it makes of them, on the real oracles."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest
from support import ROOT, corpus_case, onnx_case, python_case

from harness.case import golden
from harness.case.discover import discover, locate
from harness.environments.pins import Pins
from harness.execute.executor import Executor, Settings
from harness.execute.oracles import ask
from harness.format.load import load_case
from harness.format.targets import parse_target
from harness.hunt.examine import VALID, examine
from harness.hunt.follow import where_to_reduce
from harness.hunt.seeds import SeedPool, is_parent
from harness.hunt.variation.spaces import SPACES
from harness.known.bugs import Known
from harness.models.kinds import kind_of
from harness.models.onnx.protos import proto_of


@pytest.fixture(scope="module")
def parents():
    return [case for case in map(golden.ready, map(load_case, discover([ROOT / "cases"]))) if is_parent(case)]


@pytest.fixture(scope="module")
def screen():
    with Executor(Settings(shared=True)) as executor:
        yield executor.screening().impatient(30)


def ground(parents, target="onnxruntime", seed=0):
    return SeedPool.all_for(parse_target(target), parents, seed)[0]


def spelled(variant):
    case = variant and variant.case
    return case and (case.model.data, case.model.text, repr([call.inputs for call in case.calls]))


@pytest.mark.parametrize("target", ["onnxruntime", "inductor"])
def test_a_seed_and_a_number_give_one_variant_in_any_order(parents, target):
    first, again, other = (ground(parents, target, seed) for seed in (1, 1, 2))
    made = [spelled(first.variant(first.plan(number))) for number in range(400)]
    assert [spelled(again.variant(again.plan(number))) for number in reversed(range(400))] == made[::-1]
    assert len(set(made)) > 250
    assert sum(spelled(other.variant(other.plan(number))) == made[number] for number in range(100)) < 10


@pytest.mark.parametrize("change", SPACES["onnx"].changes)
def test_each_change_gives_valid_models_that_differ_from_their_parents(parents, screen, change):
    place, valid = ground(parents), 0
    for number in range(25):
        plan = replace(place.plan(number), changes=(change,))
        if (variant := place.variant(plan)) and (examined := examine(screen, variant.case)).outcome in VALID:
            assert len(examined.oracles) >= 2
            is_same = examined.case.model.data == plan.parent.model.data
            valid += not is_same or repr(examined.case.calls[0].inputs) != repr(plan.parent.calls[0].inputs)
    assert valid >= 3


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("change", SPACES["onnx"].changes)
def test_no_change_casts_a_value_that_does_not_fit(load, change):
    """numpy would print a warning, and the variant would depend on the processor."""
    graph = "(float[4] x) => (float[4] y) <float[4] k = {nan, inf, -inf, 3e38}> { y = Min (x, k) }"
    case = onnx_case(graph, inputs="{x: [nan, inf, -3.0e+38, 1]}", expect="{y: [nan, inf, -inf, 1]}")
    place = ground([golden.ready(load(case))])
    for number in range(40):
        plan = replace(place.plan(number), changes=("insert", change))
        assert spelled(place.variant(plan)) == spelled(place.variant(plan))


def test_no_variant_gives_one_name_to_two_edges(parents):
    place = ground(parents)
    changes = "expose", "twin", "quantize", "join", "join"
    variants = list(filter(None, (place.variant(replace(place.plan(n), changes=changes)) for n in range(200))))
    assert len(variants) > 190
    for variant in variants:
        made = [name for node in proto_of(variant.case.model).graph.node for name in node.output if name]
        assert len(made) == len(set(made))


def test_a_join_feeds_one_case_into_another(load, screen):
    first = golden.ready(load(onnx_case()))
    second = golden.ready(load(onnx_case("(float[2] x) => (float[2] y) { y = Mul (x, x) }", 20, expect="{y: [1, 4]}")))
    joined = SPACES["onnx"].vary(first, ["join"], Random(0), [second]).case
    assert kind_of(joined.model).ops(joined.model) == ["Neg", "Mul"]
    assert [value.tolist() for value in examine(screen, joined).case.calls[0].expect.values()] == [[1, 4]]


@pytest.mark.slow
@pytest.mark.parametrize("change", SPACES["torch"].changes)
def test_each_change_to_a_torch_model_reaches_it(load, executor, change):
    source = "import torch\ndef forward(x):\n    return x + 1, torch.tensor([*x.stride(), x.storage_offset()])"
    parent = golden.ready(load(python_case(source, inputs="{x: [[1.0, 2.0], [3.0, 4.0]]}", expect='{"0": 0}')))
    variant = SPACES["torch"].vary(parent, [change], Random(1), []).case
    before, after = (examine(executor, case).case.calls[-1].expect for case in (parent, variant))
    assert repr(before) != repr(after)
    assert bool(variant.dims) == (change == "dynamic")


def one_node(node, inputs, output="float", opset=19):
    declared = ", ".join(f"{kind} {name}" for name, (kind, _) in inputs.items())
    given = ", ".join(f"{name}: {value}" for name, (_, value) in inputs.items())
    before = "s = Sigmoid (a) " * node.endswith("(s)")
    return onnx_case(f"({declared}) => ({output}[2] y) {{ {before}y = {node} }}", opset, inputs=f"{{{given}}}")


@pytest.mark.parametrize(
    ("node", "inputs", "output", "reason"),
    [
        ("Cast <to = 2> (a)", {"a": ("float[2]", [1, 300])}, "uint8", "out of the integer's range"),
        ("Cast <to = 2> (a)", {"a": ("float[2]", [1, 200])}, "uint8", None),
        ("Add (a, a)", {"a": ("int8[2]", [1, 100])}, "int8", "out of the integer's range"),
        ("Add (a, a)", {"a": ("int8[2]", [1, 60])}, "int8", None),
        ("Div (a, b)", {"a": ("int32[2]", [1, 2]), "b": ("int32[2]", [1, 0])}, "int32", "divides by zero"),
        ("Relu (a)", {"a": ("float[2]", "[1, nan]")}, "float", "NaN"),
        ("Neg (a)", {"a": ("float[2]", "[1, nan]")}, "float", None),
        ("Sigmoid (a)", {"a": ("float[2]", "[1, inf]")}, "float", "infinity"),
        ("DequantizeLinear (a, s)", {"a": ("int8[2]", [1, 2]), "s": ("float", 0)}, "float", "scale"),
        ("DequantizeLinear (a, s)", {"a": ("int8[2]", [1, 2]), "s": ("float", 2)}, "float", None),
        ("Clip (a, b)", {"a": ("float[2]", [1, 2]), "b": ("float[1]", [0])}, "float", "takes a scalar"),
        ("ReduceMean (a)", {"a": ("int32[2]", [1, 2])}, "int32", "rounds"),
        ("Sign (s)", {"a": ("float[2]", [1, -20])}, "float", "rounded to zero"),
        ("Sign (s)", {"a": ("float[2]", [1, -2])}, "float", None),
    ],
)
def test_what_the_specification_leaves_open(load, screen, node, inputs, output, reason):
    case = golden.with_tensors(load(one_node(node, inputs, output).replace("{y: [-1, -2]}", "{y: [0, 0]}")))
    kind = kind_of(case.model)
    values = ask(screen, kind.exposing_everything(case), kind.oracles[0]).outputs[0]
    found = SPACES["onnx"].left_open(case, values)
    assert reason in found if reason else found is None


@pytest.mark.parametrize(
    ("node", "inputs", "output", "since"),
    [
        ("Clip (a, b, c)", {"a": ("float[2]", [1, 2]), "b": ("float", 5), "c": ("float", 3)}, "float", 13),
        ('BitShift <direction = "LEFT"> (a, b)', {"a": ("uint8[2]", [1, 2]), "b": ("uint8[2]", [8, 9])}, "uint8", 28),
    ],
)
def test_what_a_later_opset_specifies_is_not_left_open(load, node, inputs, output, since):
    values = {"y": np.zeros(2, "float32" if output == "float" else output)}
    texts = (one_node(node, inputs, output, opset).replace("[-1, -2]", "[0, 0]") for opset in (since - 1, since))
    assert [bool(SPACES["onnx"].left_open(golden.with_tensors(load(text)), values)) for text in texts] == [True, False]


@pytest.mark.parametrize(("stride", "is_open"), [(1, True), (2, False)])
def test_an_output_padding_must_be_below_the_stride(load, stride, is_open):
    node = f"ConvTranspose <output_padding = [1], strides = [{stride}]> (x, x)"
    text = onnx_case(f"(float[1,1,1] x) => (float[1,1,2] y) {{ y = {node} }}", inputs="{x: [1]}")
    values = {"y": np.float32([[[1, 0]]])}
    assert bool(SPACES["onnx"].left_open(golden.with_tensors(load(text)), values)) == is_open


def examined(screen, case, target):
    return examine(screen, replace(golden.ready(case), targets=(parse_target(target),))).outcome


def test_only_a_valid_model_on_which_the_oracles_agree_is_judged(load, screen, unmended):
    assert examined(screen, load(onnx_case()), "tract") == "right"
    mixed = onnx_case("(float[2] x) => (float[2] y) <double k = {1}> { y = Add (x, k) }")
    assert examined(screen, load(mixed), "tract") == "invalid"
    disputed = load_case(locate(ROOT / "cases/runtime/onnx-reference/softmax-11-not-flattened.yaml"))
    assert examined(screen, disputed, "tract") == "invalid"
    assert examined(screen, disputed, "onnx-reference") == "wrong"


@pytest.mark.parametrize(("divisor", "is_open"), [(2, False), (0, True)])
def test_what_is_left_open_is_seen_inside_a_branch(load, screen, divisor, is_open):
    inputs = {"a": ("int32[2]", [4, 6]), "b": ("int32[2]", [2, divisor])}
    parent = golden.ready(load(one_node("Div (a, b)", inputs, "int32")))
    nested = SPACES["onnx"].vary(parent, ["nest"], Random(0), []).case
    assert "If" in kind_of(nested.model).ops(nested.model)
    opened = SPACES["onnx"].laid_open(nested)
    kind = kind_of(opened.model)
    values = ask(screen, kind.exposing_everything(opened), kind.oracles[0]).outputs[0]
    assert bool(SPACES["onnx"].left_open(opened, values)) == is_open


def test_a_refusal_is_no_finding(load, screen):
    lacking = onnx_case("(float[2,2] x) => (float y) { y = Det (x) }", inputs="{x: [1, 2, 3, 4]}", expect="{y: -2}")
    assert examined(screen, load(lacking), "tract") == "refused"


@pytest.mark.slow
def test_a_refusal_of_a_node_that_a_rewrite_made_is_a_finding(load):
    with Executor(Settings(pins=Pins(("onnxruntime==1.20.1",)))) as old:
        assert examined(old, load(corpus_case("quickgelu-double").read_text()), "onnxruntime") == "wrong"


@pytest.mark.slow
def test_an_error_that_a_case_within_the_variant_names_is_not_followed_up(parents, load):
    """Unless that case's fix leaves it broken: then it is another bug."""
    known = next(case for case in parents if case.id.endswith("/quickgelu-double"))
    variant = load(known.path.read_text().replace("Mul (x, s)", "Mul (x, s) unused = Abs (x)"))
    bug, too_early = Known(known, known.bugs[0]), replace(known, bugs=(replace(known.bugs[0], fixed="1.21.0"),))
    with Executor(Settings(pins=Pins(("onnxruntime==1.20.1",)))) as old:
        wrong = examine(old, variant)
        assert where_to_reduce(old, wrong, [bug], installs=True) is None
        assert where_to_reduce(old, wrong, [], installs=True) == old.settings.pins
        assert where_to_reduce(old, wrong, [Known(too_early, too_early.bugs[0])], installs=True) == old.settings.pins


def test_a_second_quantizer_s_rounding_is_not_bounded_once_it_is_multiplied(load):
    pair = "q{0} = QuantizeLinear ({1}, s) d{0} = DequantizeLinear (q{0}, s) ".format
    steps = []
    for pairs, last in [(pair(2, "x"), "Mul (d2, x)"), (pair(1, "x") + pair(2, "d1"), "Mul (d2, x)")]:
        case = golden.ready(
            load(onnx_case(f"(float[2] x) => (float[2] y) <float s = {{0.5}}> {{ {pairs} y = {last} }}"))
        )
        values = dict.fromkeys(["q1", "d1", "q2", "d2", "y"], case.calls[0].inputs["x"])
        steps.append(SPACES["onnx"].step(case, values))
    assert steps == [0, float("inf")]
