"""Whether a failure is a known bug. Each test names the rule without which it fails."""

import re
from dataclasses import replace

import pytest
from support import corpus_case, onnx_case

from harness.case import golden
from harness.case.discover import locate
from harness.environments.pins import Pins
from harness.execute import oracles
from harness.execute.executor import Executor, Settings
from harness.format.load import load_case
from harness.known.bugs import Known
from harness.known.identify import identify, identify_whole
from harness.known.operators import operators_of
from harness.known.patterns import overlap
from harness.known.variations import variations
from harness.models.kinds import kind_of
from harness.models.onnx.editor import Editor
from harness.shrink.failing import find_failing

pytestmark = pytest.mark.slow

OLD = "onnxruntime==1.20.1"
PADDED_POOL = """(float[1,1,3] x) => (float[1,1,4] y) <int64[6] k = {0,0,1,0,0,1}> {
    p = Pad (x, k) y = AveragePool <kernel_shape = [2]> (p) }"""


@pytest.fixture(scope="module")
def screen():
    with Executor(Settings(shared=True)) as executor:
        executor.keep_warm(8)
        yield executor.screening()


@pytest.fixture
def part(screen, load):
    """A graph or a case that fails, with the first oracle's answer as its golden if it has none."""

    def of(model, pin=OLD, inputs="{x: {fill: normal}}", **keys):
        case = load(onnx_case(model, inputs=inputs, **{"expect": None} | keys)) if isinstance(model, str) else model
        if case.needs_golden:
            case = golden.with_tensors(case)
            case = oracles.with_answer(case, oracles.ask(screen, case, kind_of(case.model).oracles[0]))
        return find_failing(screen, golden.ready(case), list(case.targets), Pins((pin,) if pin else ()))

    return of


def known(name, folder="optimizer/onnxruntime", **range_):
    case = load_case(locate(corpus_case(f"{folder}/{name}")))
    case = replace(case, bugs=(replace(case.bugs[0], **range_),))
    return Known(case, case.bugs[0])


def why_not(failing, bug, installs=False):
    found = identify(failing, [bug], installs)
    assert found.known is None
    return found.ruled_out.get(bug)


def test_the_same_pass_and_the_same_fix_are_the_evidence(part):
    found = identify(part(PADDED_POOL), [known("pad-avgpool-fusion")])
    assert (found.nodes, found.evidence) == (
        ["p", "y"],
        ("the same pass at fault, Pad_Fusion", "the same fix, in 1.21.0"),
    )


def test_same_fix_a_failure_that_outlives_the_fix_is_another_bug(part):
    zeros = part(known("zero-pad-into-maxpool").case)
    assert "1.21.0 fixes it" in why_not(zeros, known("zero-pad-into-maxpool", fixed="1.21.0"), installs=True)


def test_same_fix_a_failure_that_is_fixed_earlier_is_another_bug(part):
    later = known("pad-avgpool-fusion", last_seen="1.21.0", fixed="1.32.0")
    assert "1.21.0 still has it" in why_not(part(PADDED_POOL), later, installs=True)


def test_same_cure_a_pass_that_fixes_only_one_tells_them_apart(part):
    """Both are a Transpose and a MatMul in floats."""
    graph = "(float[2,2] x) => (float[2,2] y) { t = Transpose <perm = [0,1]> (x) m = MatMul (t, x) y = Add (m, x) }"
    assert "goes away without" in why_not(part(graph), known("transposed-matrix-by-vector"))


def test_check_missing_nodes_a_case_that_needs_more_nodes_is_another_bug(part):
    """One pass is at fault of both, and both start with a Pad."""
    why_not(part(known("zero-pad-into-maxpool").case), known("pad-avgpool-fusion"))


def test_check_traits_a_case_that_needs_another_attribute_is_another_bug(part):
    assert (
        why_not(part(known("layernorm-fourth-power").case), known("layernorm-keepdims0")) == "it needs another keepdims"
    )


def test_check_oracles_a_wrong_golden_is_no_bug_of_the_target(part, unmended):
    """The reference is wrong about this window."""
    pool = "AveragePool <kernel_shape = [3], strides = [2], ceil_mode = 1, count_include_pad = 1>"
    failing = part(f"(float[1,1,4] x) => (float[1,1,2] y) {{ y = {pool} (x) }}", "onnxruntime==1.21.0", opset=19)
    assert "an oracle that is right" in why_not(failing, known("avgpool19-end-pad", "runtime/onnxruntime"))


@pytest.mark.parametrize(
    ("graph", "name"),
    [
        pytest.param(
            "(float[1,2] x) => (float[1,1] y) <float[2,1] k = {1,2}> {"
            " t = Transpose <perm=[0,1]> (x) y = Gemm (t, k) }",
            "gemm-identity-transpose",
            id="an error in place of wrong values",
        ),
        pytest.param(
            "(float[2,2] x) => (float[2,2] y) { t = Gemm (x, x) y = Transpose <perm = [0,1]> (t) }",
            "gemm-identity-transpose",
            id="the nodes in another order",
        ),
        pytest.param(
            "(float[2,2] x) => (float[2,2] y) <float[2,2] k = {1,2,3,4}> {"
            " t = Transpose <perm = [0,1]> (x) m = MatMul (k, t) y = Add (m, k) }",
            "gemm-identity-transpose",
            id="a MatMul and an Add in place of a Gemm",
        ),
        pytest.param(
            "(float[2,2] x) => (float[1,2,2] y) <float[1,1,1] s = {2}> { t = MatMul (x, x) y = Div (t, s) }",
            "matmul-scale-drops-rank",
            id="a sibling operator",
        ),
    ],
)
def test_one_bug_in_another_form_is_known(part, graph, name):
    bug = known(name)
    assert identify(part(graph), [bug], installs=False).known is bug


@pytest.mark.parametrize(
    ("name", "other"),
    [
        pytest.param("cast-divmul-dangling", "divmul-drops-rank", id="another operator"),
        pytest.param("relu-clip-double", "relu-as-clip-bound", id="another dtype"),
        pytest.param("qlinearconv-per-axis-data", "qlinearconv-input-channel-scales", id="several scales"),
        pytest.param("qdq-avgpool-dilations", "qdq-avgpool-one-element-scale", id="another message"),
    ],
)
def test_two_bugs_of_one_pass_stay_apart(part, name, other):
    why_not(part(known(name).case), known(other))


def test_with_siblings_a_case_that_needs_its_own_operator_is_another_bug(part):
    folder = "runtime/onnxruntime"
    why_not(part(known("dft-rank-2", folder).case), known("stft-complex-frame-offset", folder))


def test_evidence_a_failure_that_needs_more_nodes_is_another_bug(part, load):
    """Wrong goldens stand for two bugs in kernels, which have no message, pass or fix to share."""
    one = load(onnx_case("(float[2] x) => (float[2] y) { y = Exp (x) }", bugs="[symptom: {kind: value}]"))
    two = load(onnx_case("(float[2] x) => (float[2] y) { e = Exp (x) y = Tanh (e) }"))
    assert "needs nodes that the case does not have" in why_not(part(two), Known(one, one.bugs[0]))


def test_failing_here_a_bug_that_the_release_lacks_is_ruled_out(part):
    failing = part(known("avgpool11-ceil-divisor", "runtime/onnxruntime").case, "onnxruntime==1.21.0")
    assert "does not show it" in why_not(failing, known("avgpool19-ceil-divisor", "runtime/onnxruntime"))


def test_a_message_fits_with_another_name_in_it(part):
    bug = known("rmsnorm-rank1-operand")
    graph = """(float[2] x) => (float[2] y) <float two = {2}, float[2] s = {6, 12}> {
        a = Pow (x, two) b = ReduceMean <axes = [-1]> (a) c = Add (b, two) d = Sqrt (c) e = Div (x, d)
        y = Mul (s, e) }"""
    assert identify(part(graph, opset=17), [bug], installs=False).known is bug


def test_a_python_model_is_known_by_its_source(part):
    bug, other = (known(name, "*/*") for name in ("legacy-atan2-at-origin", "legacy-index-add-repeated-index"))
    assert identify(part(bug.case, pin=None), [other, bug], installs=False).known is bug


def test_an_attribute_that_the_mode_does_not_read_does_not_choose_the_bug(part):
    resize = 'Resize <mode = "linear", nearest_mode = "floor"> (x, "", s)'
    graph = f"(float[1,1,1,3] x) => (float[1,1,1,6] y) <float[4] s = {{1,1,1,2}}> {{ y = {resize} }}"
    failing = part(graph, "tract==0.23.2", backends="[tract]")
    bugs = [known(name, "*/tract") for name in ("resize-nearest-lowered-to-tile", "resize-linear-left-border")]
    assert identify(failing, bugs, installs=False).known is bugs[1]


@pytest.mark.parametrize(
    ("graph", "pin", "backend", "name"),
    [
        pytest.param(
            "(float[2] x) => (uint8[2] y, float[2] o) <float s = {0.1}, uint8 z = {9}> {"
            " q = QuantizeLinear (x, s, z) o = DequantizeLinear (q, s, z)"
            " d = DequantizeLinear (q, s, z) y = QuantizeLinear (d, s, z) }",
            OLD,
            "onnxruntime",
            "qdq-cleanup-renames-shared-value",
            id="its message and its fix, without its Cast",
        ),
        pytest.param(
            "(float[2] x) => (float[2] y) { y = Tanh (x) }",
            None,
            "ort-float16: {keep_io_types: true, sort: false}",
            "casts-out-of-order",
            id="an open bug that any operator meets",
        ),
        pytest.param(
            "(float[1,1,1,4] x) => (float[1,1,1,2] y) <float[4] s = {1,1,1,0.5}, float[1,1,1,3] w = {1,2,3}> {"
            ' r = Resize <mode = "linear", coordinate_transformation_mode = "align_corners"> (x, "", s)'
            " y = Conv <pads = [0,1,0,1]> (r, w) }",
            "tract==0.20.20",
            "tract",
            "resize-downsampling-skipped",
            id="another mode",
        ),
    ],
)
def test_a_bug_that_a_model_meets_through_other_nodes_is_known(part, graph, pin, backend, name):
    bug = known(name, "*/*")
    assert (
        identify(part(graph, pin, backends=f"[{{{backend}}}]" if ":" in backend else f"[{backend}]"), [bug]).known
        is bug
    )


def test_a_tiny_error_is_known_without_the_node_that_magnifies_it(part):
    graph, bug = (
        "(float[2] x) => (float[2] y) <float e = {1e-12}> { y = Add (x, e) }",
        known("tiny-addend-removed", "*/*"),
    )
    assert identify(part(graph, None, "{x: [0, 0]}", backends="[onnxscript]", opset=18), [bug]).known is bug


def test_failing_here_a_bug_that_needs_several_calls_is_not_that_of_one_call(part):
    bug = known("reduce-keeps-symbolic-axis", "*/*")
    graph = "(float[3,2] x) => (float[?] y) { y = ReduceMax <axes = [0], keepdims = 0> (x) }"
    failing = part(graph, "opencv-python-headless==4.8.0.76", backends="[opencv]", expect="{y: [1, 2, 3]}")
    assert why_not(failing, bug) == "it needs several calls"


def test_a_bug_that_needs_an_earlier_call_is_known_in_the_whole_model(part):
    graph = """(float[2,n] x) => (float[2] y) <int64[1] axes = {1}> {
        t = Tanh (x) s = ReduceSum <keepdims = 0> (t, axes) y = Exp (s) }"""
    calls = "[inputs: {x: {shape: [2, 3], fill: normal}}, inputs: {x: {shape: [2, 0], data: []}}]"
    failing = part(graph, "openvino==2024.5.0", None, calls=calls, backends="[openvino]")
    bug = known("reducesum-empty-axis-stale", "runtime/openvino")
    found = identify_whole(failing, [known("matmul-empty-inner-axis-stale", "runtime/openvino"), bug], installs=True)
    assert (found.known, found.evidence) == (bug, ("the same fix, in 2024.6.0",))
    assert identify_whole(failing, [bug], installs=False).known is None


def test_the_same_fix_is_not_enough_with_other_nodes_and_other_attributes(part):
    """One release of OpenCV fixed a great many bugs."""
    conv = 'Conv <auto_pad = "SAME_LOWER", kernel_shape = [2,2]> (x, w)'
    graph = f"(float[1,1,3,3] x) => (float[1,1,3,3] y) <float[1,1,2,2] w = {{1,2,3,4}}> {{ y = {conv} }}"
    failing = part(graph, "opencv-python-headless==5.0.0.93", backends="[opencv]")
    why_not(failing, known("one-channel-product-stays-blocked", "*/*"), installs=True)


def test_check_traits_a_case_is_tried_without_a_negative_constant_that_the_part_lacks(part):
    bug = known("quantize-negative-scale", "runtime/openvino")
    graph = """(int8[1,1,4] x) => (int8[1,1,4] y) <float s = {0.5}, int8 z = {0}> {
        d = DequantizeLinear (x, s, z)  y = QuantizeLinear (d, s, z) }"""
    wrong = part(graph, None, "{x: [1, 4, 2, 3]}", expect="{y: [1, 4, 2, 4]}", backends="[openvino]")
    match = overlap(bug.pattern, operators_of(wrong.case))
    assert (
        Editor({lost: case for lost, case, *_ in variations(bug.ready, match)}["a negative value"]).constants()["s"] > 0
    )


def test_one_word_of_a_message_is_no_evidence():
    assert not known("reducesum-no-axes", "optimizer/onnxslim").messages
    assert known("gemm-zero-k", "runtime/onnxruntime").messages


def test_a_message_fits_where_a_tool_has_added_to_the_name():
    [symptom] = known("nbits-qdq-shared-weight", "converter/ort-quantize").symptoms
    said = (
        "Graph must be in single static assignment (SSA) form, however 'fc.weight_DQ_Q4_output' has been used as output"
    )
    assert re.search(symptom.message, said)


def test_check_traits_a_zero_is_not_needed_if_a_tiny_value_does_as_well(part):
    graph = """(float[1,1,2] x, float[1,1,2] z) => (float[1,1,2] y) <float[2] g = {1, 2}, float[2] b = {1, 1}> {
        s = Add (x, z)  y = LayerNormalization (s, g, b) }"""
    keys = {"opset": 17, "backends": "[ort-transformers: {opt_level: 0}]"}
    failing = part(graph, None, "{x: [0.001, 0.002], z: [0.001, 0.003]}", **keys)
    bug = known("skip-layernorm-default-epsilon", "optimizer/ort-transformers")
    assert identify(failing, [bug], installs=False).known is bug


def test_an_open_bug_is_named_through_other_nodes_by_its_first_release(part):
    graph = """(float[B,T,T] x, int64 length) => (float[B,T,T] y) <int64 zero = {0}, int64 one = {1},
        int64[1] first = {0}, int64[1] second = {1}, float seen = {0}, float hidden = {-100}> {
        places = Range (zero, length, one)  keys = Unsqueeze (places, first)  queries = Unsqueeze (places, second)
        causal = LessOrEqual (keys, queries)  shape = Shape (x)  b = Gather (shape, first)  t = Gather (shape, second)
        all = Concat <axis = 0> (b, t, t)  mask = Expand (causal, all)  y = Where (mask, seen, hidden) }"""
    failing = part(graph, None, "{x: {shape: [2, 3, 3], fill: 0}, length: 3}", opset=17, backends="[tract]")
    bug = known("causal-mask-expanded-to-batch", "optimizer/tract")
    assert identify(failing, [bug]).evidence == ("the same first release, 0.23.0",)
    assert (
        identify(failing, [known("causal-mask-expanded-to-batch", "optimizer/tract", introduced="0.23.8")]).known
        is None
    )
