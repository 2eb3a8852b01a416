"""Reduction inside control flow and functions, and of shape arithmetic, on real bugs."""

import math

import pytest
from support import onnx_case

from harness.case import golden
from harness.environments.pins import Pins
from harness.execute import oracles
from harness.models.kinds import kind_of
from harness.models.onnx import REFERENCE, UNOPTIMIZED
from harness.models.onnx.sizes import stretched
from harness.shrink.failing import find_failing
from harness.shrink.reducer import NoSingleFault, reduce
from harness.shrink.search import Search

pytestmark = pytest.mark.slow

OLD_ORT, OLD_TRACT = "onnxruntime==1.20.1", "tract==0.21.6"
IMAGE = "float[1,2,4,4]"
LOCAL = '<domain: "local", opset_import: ["" : 17, "local" : 1]>'
PADS = "<int64[8] k = {0,0,1,1,0,0,1,1}>"


def chain(first, last, length=4):
    """Harmless nodes from one edge to another."""
    edges = [first, *(f"{last}_{n}" for n in range(length - 1)), last]
    return " ".join(f"{edges[n + 1]} = {'Tanh' if n % 2 else 'Neg'} ({edges[n]})" for n in range(length))


def padded(first, last):
    """onnxruntime 1.20 folds the Pad into the pool, wrongly."""
    return f"{chain(first, 'u')} p = Pad (u, k) m = AveragePool <kernel_shape = [3, 3]> (p) {chain('m', last)}"


def branches(then, otherwise, kind=IMAGE, constants=""):
    return f"""<then_branch = t () => ({kind} a) {constants} {{ {then} }},
        else_branch = e () => ({kind} b) {{ {otherwise} }}>"""


@pytest.fixture
def reduced(executor, load):
    """The ops that are left, nested ones included, and the whole result."""

    def of(graph, inputs, backend, *pins, oracle=UNOPTIMIZED, **keys):
        text = onnx_case(graph, 17, inputs=inputs, expect=None, backends=f"[{backend}]", **keys)
        case = golden.with_tensors(load(text.replace("17]>\n    g ", '17, "local" : 1]>\n    g ')))
        answer = oracles.ask(executor, case, oracle)
        assert answer.refusal is None
        failing = find_failing(executor, oracles.with_answer(case, answer), list(case.targets), Pins(pins))
        best = reduce(failing, oracle=oracle, progress=lambda _: None)
        ops = kind_of(case.model).ops(best.case.model)
        assert failing.shows(failing.run(best.case))
        assert (best.nodes_before, best.nodes_after) == (len(kind_of(case.model).ops(case.model)), len(ops))
        return ops, best

    return of


LOOP = f"""Loop (n, go, x) <body = l (int64 i, bool on, {IMAGE} s) => (bool still, {IMAGE} next) {PADS} {{
    still = Identity (on) {padded("s", "next")} }}>"""
SCAN = f"""Scan (x, x) <num_scan_inputs = 1, body = l ({IMAGE} s, float[2,4,4] e) => ({IMAGE} next) {PADS} {{
    sum = Add (s, e) {padded("sum", "next")} }}>"""
BLOCK = f"""{LOCAL} Block <size> (v) => (w) {{ k = Constant <value = int64[8] {{0,0,1,1,0,0,1,1}}> ()
    {padded("v", "w").replace("kernel_shape = [3, 3]", "kernel_shape: ints = @size")} }}
    {LOCAL} Twice (v) => (w) {{ u = local.Block <size = [3, 3]> (v) w = local.Block <size = [3, 3]> (u) }}"""


@pytest.mark.parametrize(
    ("node", "functions"),
    [
        (f"If (c) {branches(padded('x', 'a'), chain('x', 'b'), constants=PADS)}", ""),
        (LOOP, ""),
        (SCAN, ""),
        ("local.Twice (x)", BLOCK),
        (f"If (c) {branches(f'a = {LOOP}', chain('x', 'b'))}", ""),
    ],
    ids=["If", "Loop", "Scan", "function", "nested"],
)
def test_a_bug_that_needs_no_control_flow_is_lifted_out(reduced, node, functions):
    graph = f"({IMAGE} x, bool c) => ({IMAGE} y) <int64 n = {{2}}, bool go = {{1}}> {{ h = {node} {chain('h', 'y')} }}"
    ops, best = reduced(f"{graph}\n{functions}", "{x: {fill: normal}, c: true}", "onnxruntime", OLD_ORT)
    assert ops == ["Pad", "AveragePool"] and best.nodes_before > 14


def test_the_iteration_of_a_loop_that_fails_is_the_one_lifted(reduced):
    """The divisor counts down, and the process dies when it is -1."""
    graph = """(int32[1] x, int32[1] d) => (int32[1] y, int32[N,1] z) <int64 n = {9}, bool go = {1}, int32 two = {2}> {
        y, z = Loop (n, go, d) <body = l (int64 i, bool on, int32[1] s) => (bool still, int32[1] next, int32[1] q) {
            still = Identity (on) next = Sub (s, two) q = Div (x, next) }> }"""
    ops, best = reduced(graph, "{x: [-2147483648], d: [11]}", "onnxruntime", OLD_ORT, oracle=REFERENCE)
    assert ops == ["Div"] and [-1] in [value.tolist() for value in best.case.calls[0].inputs.values()]


def test_an_if_that_the_bug_needs_keeps_no_other_nodes(reduced):
    """onnxoptimizer crashes on a constant condition whose branch returns an initializer."""
    choice = branches(chain("x", "dead"), chain("x", "b"), "float[1]", "<float[1] a = {7}>")
    graph = f"(float[1] x) => (float[1] y) <bool c = {{1}}> {{ h = If (c) {choice} y = Add (x, h) }}"
    ops, _ = reduced(graph, "{x: [1]}", "onnxoptimizer: {passes: [eliminate_if_with_const_cond]}")
    assert ops == ["If", "Identity"]


@pytest.mark.nightly
def test_a_transform_s_error_keeps_sizes_that_the_runner_takes(reduced):
    """The reference evaluator takes an image that is smaller than the kernel, and onnxruntime does not."""
    graph = """(float[1,1,H,W] x, int64[8] pads) => (float[1,1,?,?] y) <float[1,1,3,3] k = {1,1,1,1,1,1,1,1,1}> {
        a = Pad <mode = "constant"> (x, pads)
        y = Conv <kernel_shape = [3, 3], strides = [2, 2], pads = [0, 0, 0, 0], dilations = [1, 1], group = 1>
            (a, k) }"""
    inputs = "{x: {fill: normal, shape: [1, 1, 4, 4]}, pads: [0, 0, 0, 0, 0, 0, 1, 1]}"
    _, best = reduced(graph, inputs, "onnxslim", "onnxslim==0.1.18", oracle=REFERENCE)
    assert all(each.size for each in best.case.calls[0].expect.values())


def test_a_loop_that_the_bug_needs_keeps_no_other_nodes(reduced):
    """onnxslim removes a body's unused inputs. The loop ends by its condition, which no cut may leave endless."""
    graph = f"""(float[2] x, float count) => (float[2] y, float end) <bool go = {{1}}, float one = {{1}}> {{
        y, end = Loop ("", go, x, count) <body = l (int64 i, bool on, float[2] s, float left)
            => (bool still, float[2] next, float less) {{
            less = Sub (left, one) still = Greater (less, one) {chain("s", "next", 8)} }}> }}"""
    ops, _ = reduced(graph, "{x: [1, 2], count: 4}", "onnxslim", "onnxslim==0.1.35")
    assert ops[0] == "Loop" and len(ops) <= 3


def test_a_scan_that_the_bug_needs_keeps_no_other_nodes(reduced):
    """tract runs a reverse Scan forward. What follows the sum changes its shape, so it cannot just be bypassed."""
    graph = f"""(float[2] s, float[3,2] x, float[3,2] w) => (float[2] z, float[3,4] y) {{
        z, y = Scan (s, x, w) <num_scan_inputs = 2, scan_input_directions = [1, 0],
            body = l (float[2] acc, float[2] e, float[2] f) => (float[2] total, float[4] out) {{
            {chain("e", "u")} total = Add (acc, f) v = Mul (u, f) both = Concat <axis = 0> (v, total)
            {chain("both", "out")} }}> }}"""
    ops, best = reduced(graph, "{s: [0, 1], x: {fill: normal}, w: {fill: uniform}}", "tract", OLD_TRACT)
    assert ops[0] == "Scan" and len(ops) == 2 and len(best.case.calls[0].inputs) == 1


def test_a_function_that_the_bug_needs_keeps_no_other_nodes(reduced):
    """tract runs a local Relu as ONNX's."""
    graph = f"""(float[2] x) => (float[2] y) {{ h = local.Relu (x) {chain("h", "y")} }}
        {LOCAL} Relu (v) => (w) {{ {chain("v", "u")} t = local.Helper (u) {chain("t", "w", 3)} }}
        {LOCAL} Helper (v) => (w) {{ {chain("v", "w")} }}"""
    ops, _ = reduced(graph, "{x: [2, -3]}", "tract")
    assert ops == ["Relu", "Identity"]


def test_a_bug_that_needs_two_levels_keeps_both(reduced):
    """ONNX's inliner gives two names to an initializer that a branch in a function returns."""
    inner = """If (c) <then_branch = p () => (float[2] f) { f = Abs (v) },
        else_branch = q () => (float[2] g) { g = Neg (v) }>"""
    choice = branches("", f"r = {inner} {chain('r', 'b')}", "float[2]", "<float[2] a = {5, 6}>")
    graph = f"""(bool c, float[2] x) => (float[2] y) {{ h = local.Choose (c, x) {chain("h", "y")} }}
        {LOCAL} Choose (c, in) => (out) {{ {chain("in", "v")} o = If (c) {choice} {chain("o", "out")} }}"""
    ops, _ = reduced(graph, "{c: true, x: [1, 3]}", "onnx-inline", "onnx==1.19.0")
    assert ops == ["Choose", "If", "Identity"]


def test_whatever_is_nested_in_a_needed_body_goes_too(reduced):
    """onnxslim's Loop again, with a Scan in its body and an If in that."""
    choice = branches("a = Add (v, e)", chain("v", "b"), "float[2]")
    graph = f"""(float[2] x, float[3,2] rows, bool c) => (float[2] y) <int64 n = {{2}}, bool go = {{1}}> {{
        y = Loop (n, go, x) <body = l (int64 i, bool on, float[2] s) => (bool still, float[2] next) {{
            still = And (on, on) {chain("s", "u")}
            next = Scan (u, rows) <num_scan_inputs = 1, body = m (float[2] v, float[2] e) => (float[2] w) {{
                w = If (c) {choice} }}> }}> }}"""
    ops, best = reduced(graph, "{x: [1, 2], rows: {fill: normal}, c: true}", "onnxslim", "onnxslim==0.1.35")
    assert ops[0] == "Loop" and set(ops[1:]) <= {"Identity"} and len(ops) <= 3 and best.nodes_before == 13


def test_rounding_inside_a_branch_is_not_blamed_on_it(reduced):
    choice = branches("e = Erf (x) m = Mul (e, k) a = Floor (m)", "b = Neg (x)", "float[4000]")
    graph = f"(float[4000] x, bool c) => (float[4000] y) <float k = {{100000.0}}> {{ y = If (c) {choice} }}"
    with pytest.raises(NoSingleFault):
        reduced(graph, "{x: {fill: normal}, c: true}", "tract", oracle=REFERENCE, tolerance="{rtol: 1e-6, atol: 1e-5}")


def test_shape_arithmetic_is_written_again_and_still_takes_any_size(reduced, executor):
    """tract cannot tell that 2n*n + n - 1 is (n + 1)(2n - 1), as in attention with relative positions."""
    graph = """(float[n,3] x) => (float[A,B] y)
        <int64 zero = {0}, int64 one = {1}, int64 two = {2}, int64[1] first = {0}> {
        h = Tanh (x) ht = Transpose (h) square = MatMul (h, ht) wide = Concat <axis = 1> (square, square)
        s1 = Shape (wide) rows = Gather (s1, zero) twice = Mul (rows, two) all = Mul (twice, rows)
        all1 = Unsqueeze (all, first) flat = Reshape (wide, all1)
        s2 = Shape (square) n2 = Gather (s2, one) less = Sub (n2, one) less1 = Unsqueeze (less, first)
        pads = Concat <axis = 0> (first, less1) cast = Cast <to = 7> (pads) longer = Pad (flat, cast)
        s3 = Shape (ht) n3 = Gather (s3, one) a = Add (n3, one) twice3 = Mul (n3, two) b = Sub (twice3, one)
        a1 = Unsqueeze (a, first) b1 = Unsqueeze (b, first) shape = Concat <axis = 0> (a1, b1)
        r = Reshape (longer, shape) y = Neg (r) }"""
    ops, best = reduced(graph, "{x: {shape: [5, 3], fill: normal}}", "tract")
    assert len(ops) <= 12 and "Unsqueeze" not in ops and "MatMul" not in ops
    assert oracles.ask(executor, stretched(best.case), REFERENCE).refusal is None


def test_a_failure_that_needs_an_earlier_call_keeps_two_calls_and_its_node(reduced):
    graph = f"""(float[n,2] x) => (float[n,2] y) <float[2,2] w = {{1, 2, 3, 4}}, int64[2] s = {{-1, 2}}> {{
        {chain("x", "t")} u = Reshape (t, s) e = Einsum <equation = "ij,jk->ik"> (u, w) {chain("e", "y")} }}"""
    calls = ", ".join(f"inputs: {{x: {{shape: [{n}, 2], fill: normal}}}}" for n in (2, 2, 3, 4))
    ops, best = reduced(graph, None, "opencv", "opencv-python-headless==5.0.0.93", calls=f"[{calls}]")
    assert ops == ["Einsum"] and [len(call.inputs["u"]) for call in best.case.calls] == [2, 3]


def test_a_part_must_miss_the_timeout_clearly(failing):
    graph = """(float[2] x) => (float[2] y) <int64 n = {1000000000000}, bool on = {1}> { y = Loop (n, on, x)
        <body = b (int64 i, bool c, float[2] a) => (bool d, float[2] z) { d = Identity (c) z = Neg (a) }> }"""
    search = Search(endless := failing(onnx_case(graph, timeout=0.2)), None, math.inf, print)
    assert search.attempt(endless.case) and "0.3 s" in search.failure.message


def test_a_node_between_two_that_the_bug_needs_is_bridged(reduced):
    graph = """(float[1,1,2] x) => (float[1,1,3] y) <int64[6] k = {0,0,1,0,0,1}> {
        p = Pad (x, k)  i = Dropout (p)  y = AveragePool <kernel_shape = [2]> (i) }"""
    assert reduced(graph, "{x: [1, 2]}", "onnxruntime", OLD_ORT)[0] == ["Pad", "AveragePool"]
