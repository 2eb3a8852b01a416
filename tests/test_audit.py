"""`repro audit`, on releases with real bugs."""

import json
import re
import shlex

import numpy as np
import pytest
from onnx import numpy_helper
from support import DISPUTED, onnx_case, python_case

from harness.audit import text
from harness.audit.auditor import Auditor
from harness.audit.covered import covered
from harness.audit.whole import Subject
from harness.case import golden
from harness.environments.pins import Pins
from harness.known.bugs import corpus
from harness.known.operators import operators_of
from harness.known.patterns import matches, pattern_of
from harness.shrink.failing import find_failing
from harness.shrink.reducer import reduce

pytestmark = pytest.mark.slow

OLD = "onnxruntime==1.20.1"
PAD = "optimizer/onnxruntime/pad-avgpool-fusion"
PADS = "int64[6] pads = {0,0,1, 0,0,1}"
PAD_AND_POOL = "[pad] p = Pad (t, pads) [pool] a = AveragePool <kernel_shape = [2]> (p)"
POOLED = f"(float[N,2,4] x) => (float[N,2,5] y) <{PADS}> {{ t = Tanh (x) {PAD_AND_POOL} y = Exp (a) }}"
# The second bug reads the first one's wrong values.
TWO_BUGS = f"""(float[1,2,4] x) => (int32[1,2,5] y) <{PADS}, int32 one = {{1}}, float k = {{100}}> {{
    t = Sigmoid (x) {PAD_AND_POOL} s = Mul (a, k) i = Cast <to = 6> (s) j = Mul (i, i)
    [div] r = Div (one, i) [mul] m = Mul (r, j) y = Sub (m, i) }}"""
NORM = """(float[3,3] x) => (float[3,3] y) <float n = {4}, float e = {1}, float[3] s = {1,2,3}, float[3] b = {3,1,2}> {
    mu = ReduceMean <axes = [-1]> (x) d = Sub (x, mu) p = Pow (d, n) v = ReduceMean <axes = [-1]> (p)
    w = Add (v, e) r = Sqrt (w) q = Div (d, r) t = Mul (q, s) y = Add (t, b) }"""
DIVIDE = "(int32[2] a, int32[2] b) => (int32[2] y) { y = Div (a, b) }"


@pytest.fixture(scope="module")
def bugs():
    return corpus()


@pytest.fixture
def audit(executor, load, bugs):
    def of(graph, pin=OLD, without="", inputs="{x: {fill: normal}}", whole=False, **keys):
        written = onnx_case(graph, inputs=inputs, expect=None, **{"opset": 17} | keys)
        case = load(written.replace('["" : ', '["own" : 1, "" : ', 1) if "own." in graph else written)
        auditor = Auditor(executor, [each for each in bugs if name(each) != without], Pins((pin,) if pin else ()))
        found = auditor.diagnose(Subject.of(executor, [case], None).on(case.targets[0], auditor.pins))
        return auditor.with_remedies(auditor.with_possible(found)) if whole else found

    return of


def name(known):
    return known.case.path.stem


def confirmed(found):
    return {name(hit.known): hit.places for hit in found.confirmed}


def command(project, graph, *words):
    project.write("m.onnxtxt", f'<ir_version: 8, opset_import: ["" : 17]>\ng {graph}')
    done = project.repro("audit", "m.onnxtxt", "--on", "onnxruntime", *words, "--json", "audit.json")
    return done, json.loads((project.folder / "audit.json").read_text())


def test_a_known_bug_is_named_with_its_nodes_its_fix_and_a_workaround_that_works(project):
    done, result = command(project, POOLED, "--with", OLD, "--dim", "N=3")
    [hit] = [hit for hit in result["hits"] if hit["status"] == "confirmed"]
    assert (done.code, result["verdict"], result["explained"], result["triage"]) == (1, "wrong", True, None)
    assert (hit["case"], hit["nodes"], hit["fixed"]) == (PAD, ["pad", "pool"], "1.21.0")
    assert 'disabled_optimizers=["Pad_Fusion"]' in hit["workaround"]["code"] and hit["workaround"]["code"] in done.out
    assert "right with --with onnxruntime==1.21.0" in done.out
    assert {path.name for path in project.folder.iterdir()} == {"m.onnxtxt", "audit.json"}
    again = project.repro("audit", "m.onnxtxt", "--with", OLD, *shlex.split(result["remedies"][0]["flag"]))
    report = again.out[again.out.index("right: m.onnxtxt") :]  # a slow machine prints progress lines first
    assert again.code == 0 and PAD not in report


def test_a_pattern_that_these_inputs_do_not_set_off_is_only_possible(audit):
    found = audit(POOLED.replace("N", "1"), inputs="{x: {fill: 0}}", whole=True)
    assert found.verdict == "right" and not found.confirmed
    assert [hit.nodes for hit in found.hits if hit.known.case.id == PAD] == [["pad", "pool"]]
    fixed = audit(POOLED.replace("N", "1"), "onnxruntime==1.21.0", whole=True)
    assert fixed.verdict == "right" and PAD not in [hit.known.case.id for hit in fixed.hits]


def test_two_bugs_are_both_found(audit):
    found = audit(TWO_BUGS, whole=True)
    assert confirmed(found) == {"pad-avgpool-fusion": [["pad", "pool"]], "divmul-integer": [["div", "mul"]]}
    [remedy] = found.remedies  # no release fixes both
    assert found.is_explained and remedy.trial.passed
    assert set(remedy.target.steps[0].options["disable"]) == {"Pad_Fusion", "DivMulFusion"}


@pytest.mark.parametrize(("unknown", "nodes"), [("divmul-integer", "div mul"), ("pad-avgpool-fusion", "pad pool")])
def test_a_known_bug_does_not_hide_an_unknown_one(audit, unknown, nodes):
    found = audit(TWO_BUGS, without=unknown)
    assert len(found.confirmed) == 1 and [each.nodes for each in found.unexplained] == [nodes.split()]
    assert text.as_text(found, covered(found.whole), "m", "repro triage m").endswith("repro triage m")


def test_a_part_whose_wrong_values_reach_no_output_is_not_confirmed(audit):
    graph = TWO_BUGS.replace("s = Mul (a, k)", "z = Sign (a) s = Mul (z, k)")
    assert set(confirmed(audit(graph))) == {"divmul-integer"}


def test_a_bug_is_named_in_each_layer_and_in_another_opset(audit):
    head, body = NORM.replace("}> {", "}>|").rstrip("} ").split("|")
    second = re.sub(r"\b(mu|[dpvwrqt])\b", r"\g<1>2", body).replace("(x", "(h")
    found = audit(f"{head} {{ {body.replace('y =', 'h =')} {second} }}", "onnxruntime==1.32.0", opset=11)
    assert [place[-1] for place in sorted(confirmed(found)["layernorm-fourth-power"])] == ["h", "y"]
    assert found.is_explained


def test_a_bug_in_a_branch_is_named_and_not_one_in_the_branch_that_is_not_taken(audit):
    taken = f"a () => (float[1,2,5] r) {{ t = Exp (x) {PAD_AND_POOL} r = Sin (a) }}"
    other = "b () => (float[1,2,5] s) { z = Pad (x, pads) s = MaxPool <kernel_shape = [2]> (z) }"
    choice = f"[if] y = If <then_branch = {taken}, else_branch = {other}> (c)"
    graph = f"(float[1,2,4] x, bool c) => (float[1,2,5] y) <{PADS}> {{ {choice} }}"
    found = audit(graph, inputs="{x: {fill: normal}, c: true}")
    assert confirmed(found) == {"pad-avgpool-fusion": [["if > then_branch > pad", "if > then_branch > pool"]]}


def test_a_bug_in_a_function_is_told_from_a_look_alike_beside_it(audit):
    harmless = "e = Exp (v) z = Pad (e, pads) m = MaxPool <kernel_shape = [2]> (z)"
    constant = "pads = Constant <value = int64[6] {0,0,1, 0,0,1}> ()"
    function = f"Layer (v) => (w) {{ {constant} {harmless} t = Tanh (v) {PAD_AND_POOL} w = Add (a, m) }}"
    graph = "(float[1,2,4] x) => (float[1,2,5] y) { [layer] y = own.Layer (x) }"
    found = audit(f'{graph}\n<domain: "own", opset_import: ["" : 17]> {function}')
    assert confirmed(found) == {"pad-avgpool-fusion": [["layer > pad", "layer > pool"]]}


def test_look_alikes_are_told_apart(audit):
    assert set(confirmed(audit(NORM))) == {"layernorm-fourth-power"}
    found = audit(NORM, without="layernorm-fourth-power")
    assert found.verdict == "wrong" and not found.confirmed
    reasons = {name(known): why for known, why in found.unexplained[0].identity.ruled_out.items()}
    assert "keepdims" in reasons["layernorm-keepdims0"]


@pytest.mark.parametrize(
    ("inputs", "bug"),
    [("{a: [4, -2147483648], b: [2, -1]}", "div-int-min-by-minus-one"), ("{a: [4, 5], b: [2, 0]}", "int-div-by-zero")],
)
def test_two_crashes_of_one_operator_are_told_apart_by_their_values(audit, inputs, bug):
    if not any(name(each) == bug for each in audit(DIVIDE, inputs="{a: [4, 5], b: [2, 1]}").applicable):
        pytest.skip("this processor does not trap")
    assert set(confirmed(audit(DIVIDE, inputs=inputs))) == {bug}
    assert not audit(DIVIDE, inputs=inputs, without=bug).confirmed


def test_an_unexplained_failure_ends_with_the_command_to_triage_it(project):
    folder = project.write("my set/test_data_set_0/input_0.pb", tensor("x", [1, 2])).parent
    project.write("my set/test_data_set_0/output_0.pb", tensor("y", [1, 2]))
    words = ["--input", str(folder), "--atol", "0.5"]
    done, result = command(project, "(float[2] x) => (float[2] y) { y = Neg (x) }", *words, "--all")
    assert (done.code, result["verdict"], result["explained"]) == (1, "wrong", False)
    assert shlex.split(result["triage"]) == [
        "repro",
        "triage",
        "m.onnxtxt",
        "--on",
        "onnxruntime",
        *words,
        "-o",
        "triage",
    ]
    assert result["triage"] in done.out


def tensor(name, values):
    return numpy_helper.from_array(np.array(values, np.float32), name).SerializeToString()


def test_a_model_that_no_oracle_runs_is_not_right(project):
    done, result = command(project, "(float[2] x) => (float[2] y) { y = Nothing (x) }")
    assert (done.code, result["verdict"]) == (5, "unjudged") and "no oracle" in done.out


@pytest.mark.parametrize(
    ("graph", "keys", "reason"),
    [
        ("(float[2,2] x) => (float y) { y = Det (x) }", {"backends": "tract"}, "does not support"),
        ("(float[2] x) => (float[2] y) { y = Neg (x) }", {"backends": "tensorrt"}, "not run|not installed|no wheel"),
        (DISPUTED, {"opset": 21}, "disagree"),
        ("(float[2] x) => (float[2] y) { y = ScaledTanh <alpha = 2.0, beta = 0.5> (x) }", {"opset": 9}, "under test"),
    ],
)
def test_what_cannot_be_judged_is_not_right(audit, graph, keys, reason):
    found = audit(graph, pin=None, **keys)
    if found.whole.trial.device == "cuda":
        pytest.skip("a GPU runs the engine")
    assert found.verdict == "unjudged" and any(words in found.reason for words in reason.split("|"))


def test_a_transform_that_keeps_the_answer_is_right_though_the_oracles_disagree(audit):
    found = audit(DISPUTED, pin=None, opset=21, backends="onnxslim")
    assert found.verdict == "right" and "gives another answer" in text.as_text(found, covered(found.whole), "m", "")


def test_a_wrong_oracle_does_not_confirm_a_bug_of_the_target(audit, unmended):
    """The reference is wrong about this window, and 1.21.0 has another bug in the same operator."""
    pool = "AveragePool <kernel_shape = [3], strides = [2], ceil_mode = 1, count_include_pad = 1>"
    found = audit(f"(float[1,1,4] x) => (float[1,1,2] y) {{ y = {pool} (x) }}", "onnxruntime==1.21.0", opset=19)
    assert found.verdict != "wrong" and not found.confirmed


def test_amplified_rounding_is_no_fault(audit):
    graph = "(float[4000] x) => (float[4000] y) <float k = {100000.0}> { a = Erf (x) b = Mul (a, k) y = Floor (b) }"
    found = audit(graph, pin=None, backends="tract", tolerance="{rtol: 1e-6, atol: 1e-5}")
    assert found.verdict == "rounding" and not found.confirmed


def test_audit_and_reduce_both_find_a_fault_behind_rounding(audit):
    rounds = "e = Erf (x) m = Mul (e, k) f = Floor (m)"
    head = f"(float[1,1000,4] x) => (float[1,1000,4] f, float[1,1000,5] a) <{PADS}, float k = {{100000.0}}>"
    graph = f"{head} {{ {rounds} t = Tanh (f) {PAD_AND_POOL} }}"
    found = audit(graph, without="pad-avgpool-fusion", tolerance="{rtol: 1e-6, atol: 1e-5}")
    assert found.verdict == "wrong"
    assert [each.nodes for each in found.unexplained] == [["pad", "pool"]]
    part = found.unexplained[0].part
    best = reduce(find_failing(part.executor, found.whole.case, [part.target], part.pins), progress=lambda _: None)
    assert [each.type for each in operators_of(best.case).all] == ["Pad", "AveragePool"]


@pytest.mark.parametrize(
    ("body", "hits"),
    [
        ("x.abs().narrow(0, y, 2)", ["narrow-from-tensor-start"]),
        ("()[0] if torch.compiler.is_exporting() else x.abs()", []),  # tensor-data-by-keyword has this message
    ],
)
def test_a_torch_bug_is_named_by_its_message_and_an_operator(executor, load, bugs, body, hits):
    source = f"import torch\n\ndef forward(x, y):\n    return {body}"
    case = load(python_case(source, inputs="{x: [1.0, 4.0, 7.0], y: 1}", backends="torch-export"))
    found = Auditor(executor, bugs).diagnose(Subject.of(executor, [case], None).on(case.targets[0], Pins()))
    assert found.verdict == "wrong" and [name(hit.known) for hit in found.hits] == hits
    assert "possible" not in text.as_text(found, covered(found.whole), "m", "", everything=True)


def places(load, pattern, model, functions=""):
    def operators(graph):
        return operators_of(golden.with_tensors(load(onnx_case(graph, inputs="{x: {fill: 1}}", expect=None))))

    return [match.nodes for match in matches(pattern_of(operators(pattern)), operators(model + functions))]


HEAD = "(float[2,2] x) => (float[2,2] y)"


@pytest.mark.parametrize(
    ("pattern", "model", "found"),
    [
        ("a = Exp (x) y = Add (a, x)", "e = Exp (x) i = Identity (e) y = Add (x, i)", [["e", "y"]]),
        ("a = Exp (x) y = Sub (a, x)", "e = Exp (x) y = Sub (x, e)", []),
        ("a = Exp (x) y = Sub (a, x)", "e = Exp (x) t = Tanh (e) y = Sub (t, x)", []),
        ("a = Exp (x) y = Neg (a)", "e = Exp (x) y = Tanh (e)", [["e"]]),
        ("a = Gemm (x, x, x) y = Relu (a)", "m = MatMul (x, x) a = Add (x, m) y = Relu (a)", [["m", "a", "y"]]),
        ("y = Elu <alpha = 2.0> (x)", "a = Elu (x) y = Elu <alpha = 2.0> (a)", [["y"], ["a"]]),
    ],
)
def test_matching_follows_edges_and_ranks_by_attributes(load, pattern, model, found):
    assert places(load, f"{HEAD} {{ {pattern} }}", f"{HEAD} {{ {model} }}") == found


def test_matching_reaches_into_subgraphs_and_functions(load):
    pattern = f"{HEAD} {{ a = Exp (x) y = Tanh (a) }}"
    branches = (
        "then_branch = g () => (float[2,2] t) { t = Tanh (e) }, else_branch = h () => (float[2,2] t) { t = Sin (e) }"
    )
    model = f"{HEAD} <bool c = {{1}}> {{ e = Exp (x) [choose] y = If <{branches}> (c) }}"
    assert places(load, pattern, model) == [["e", "choose > then_branch > t"]]
    function = '\n<domain: "own", opset_import: ["" : 13]> Grow (v) => (w) { w = Exp (v) }'
    model = f"{HEAD} {{ a = own.Grow (x) b = own.Grow (a) y = Tanh (b) }}"
    assert places(load, pattern, model, function) == [["b > w", "y"]]
