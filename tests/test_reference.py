"""The reference evaluator as an oracle: its graphs, its float64 run, and what sets it apart from the target."""

import os
import tracemalloc

import numpy as np
import onnx
import onnx.parser
import pytest
from onnx import helper, numpy_helper
from support import ROOT

from harness.backends.onnx_reference.evaluator import Evaluator
from harness.case import golden
from harness.case.discover import discover
from harness.case.types import Step, Target
from harness.errors import UsageError
from harness.execute import oracles
from harness.format.load import load_case
from harness.judge.compare import compare_outputs
from harness.models.onnx import REFERENCE, UNOPTIMIZED, protos
from harness.wire.values import as_values

X = np.float32([1, -2, 3])
FUNCTIONS = """
<domain: "l", opset_import: ["" : 18, "l" : 1]> Outer <a> (x) => (y) { y = l.Inner <b: float = @a> (x) }
<domain: "l", opset_import: ["" : 18]> Inner <b: float = 0.25> (x) => (y) { y = LeakyRelu <alpha: float = @b> (x) }
"""


def parse(text):
    return onnx.parser.parse_model(f'<ir_version: 9, opset_import: ["" : 18, "l" : 1, "ai.onnx.ml" : 2]> g {text}')


def run(nodes, in_float64=False, x=X):
    return Evaluator(parse(f"(float[3] x) => (float[?] y) {{ {nodes} }} {FUNCTIONS}"), in_float64)({"x": x})["y"]


def test_the_oracle_is_right_about_each_bug_of_the_shipped_evaluator_that_is_not_fixed():
    cases = (load_case(each) for each in discover([ROOT / "cases/runtime/onnx-reference"]))
    unfixed = [golden.ready(case) for case in cases if not all(bug.fixed for bug in case.bugs)]
    assert unfixed
    for case in unfixed:
        evaluator = Evaluator(protos.proto_of(case.model))
        for call in case.calls:
            assert not compare_outputs(call.expect, evaluator(as_values(call.inputs)), case.tolerance), case.id


def test_the_target_is_as_shipped_and_the_oracle_is_no_second_opinion_on_it(session, project):
    text = '<ir_version: 7, opset_import: ["" : 11]> g (float[1,2,2] x) => (float[1,2,2] y) { y = Softmax (x) }'
    model = project.write("m.onnxtxt", text)
    assert session.audit(model, on="onnx-reference").verdict == "wrong"
    assert session.audit(model, on="onnxruntime", oracle="onnx-reference").verdict == "right"
    assert oracles.differing_from(Target.of(Step("onnx-reference")), [REFERENCE, UNOPTIMIZED]) == [UNOPTIMIZED]
    assert oracles.differing_from(Target.of(Step("onnxruntime")), [REFERENCE, UNOPTIMIZED]) == [REFERENCE, UNOPTIMIZED]


@pytest.mark.parametrize(
    ("nodes", "expected"),
    [
        ("y = l.Outer <a = 0.5> (x)", [1, -1, 3]),
        ("y = l.Outer (x)", [1, -0.5, 3]),
        (
            """n = Constant <value_int = 2> ()  t = Neg (x)  total, y = Loop (n, "", x) <body = b (int64 i, bool c,
            float[3] x) => (bool d, float[3] next, float row) {
              d = Identity (c)  next = Sub (x, t)  row = ReduceSum <keepdims = 0> (next) }>""",
            [4, 6],
        ),
        (
            """n = Constant <value_int = 0> ()
            y = Loop (n, "") <body = b (int64 i, bool c) => (bool c, float[3] row) { row = Neg (x) }>""",
            np.zeros((0, 3)),
        ),
        (
            """zero = Constant <value_float = 0.0> ()
            total, y = Scan (zero, x) <num_scan_inputs = 1, scan_input_directions = [1], body = b (float s, float e) =>
            (float t, float u) { t = Add (s, e)  u = Identity (t) }>""",
            [3, 1, 2],
        ),
        (
            """c = Constant <value = bool {1}> ()  t = Neg (x)  y = If (c) <then_branch = a () => (float[3] u) {
            u = l.Outer (t) }, else_branch = b () => (float[3] v) { v = Abs (x) }>""",
            [-0.25, 2, -0.75],
        ),
        (
            """s = SequenceConstruct (x, x)  m = SequenceMap (s, x) <body = b (float[3] p, float[3] q) => (float[3] r) {
            r = Mul (p, q) }>  y = ConcatFromSequence <axis = 0> (m)""",
            [1, 4, 9] * 2,
        ),
    ],
)
def test_functions_and_subgraphs_run_in_both_precisions(nodes, expected):
    np.testing.assert_array_equal(run(nodes), np.float32(expected), strict=True)
    np.testing.assert_array_equal(run(nodes, in_float64=True), np.float64(expected), strict=True)


def test_in_float64_only_a_cast_that_narrows_the_model_s_own_type_rounds():
    thirds = "s = Shape (x)  c = ConstantOfShape <value = float[1] {3}> (s)  t = Div (x, c) "
    exact = np.float64(X) / 3
    assert (run(thirds + "y = Cast <to = 1> (t)", True) == exact).all()
    assert (run(thirds + "y = Cast <to = 10> (t)", True) == np.float16(exact)).all()
    assert (run(thirds + "d = Cast <to = 11> (t)  y = Cast <to = 1> (d)", True) == np.float32(exact)).all()
    brain = X.astype(helper.tensor_dtype_to_np_dtype(onnx.TensorProto.BFLOAT16))
    assert (run("y = Reciprocal (x)", True, brain) == 1 / np.float64(X)).all()


def test_a_value_is_freed_after_its_last_use():
    x = np.ones(2**18, np.float32)
    evaluator = Evaluator(
        parse(f"(float[?] v0) => (float[?] v40) {{ {' '.join(f'v{n + 1} = Neg (v{n})' for n in range(40))} }}")
    )
    tracemalloc.start()
    evaluator({"v0": x})
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 4 * x.nbytes


def test_sparse_weights_and_a_zip_map_get_a_verdict(session):
    labels = list(range(8))
    model = parse(f"""(float[2,8] x) => (seq(map(int64, float)) y) {{
        a = Add (x, w)  s = Softmax (a)  y = ai.onnx.ml.ZipMap <classlabels_int64s = {labels}> (s) }}""")
    values, places = numpy_helper.from_array(X, "w"), numpy_helper.from_array(np.int64([[0, 1], [1, 0], [1, 7]]))
    model.graph.sparse_initializer.append(helper.make_sparse_tensor(values, places, [2, 8]))
    assert session.audit(model, on="onnxruntime").verdict == "right"


def save_with_weights(path):
    model = parse("(float[1,64] x) => (float[1,64] y) { y = MatMul (x, w) }")
    model.graph.initializer.append(numpy_helper.from_array(np.eye(64, dtype=np.float32), "w"))
    path.parent.mkdir()
    onnx.save(model, path, save_as_external_data=True, location="weights")
    return path


@pytest.mark.parametrize(
    ("link", "names"), [(os.symlink, ["weights"]), (os.symlink, ["weights", "m.onnx"]), (os.link, ["weights"])]
)
def test_weights_behind_a_link_get_a_verdict(session, tmp_path, link, names):
    path = save_with_weights(tmp_path / "snapshot/m.onnx")
    for name in names:
        link((path.parent / name).rename(tmp_path / f"blob-{name}"), path.parent / name)
    assert session.audit(path, on="onnxruntime").verdict == "right"
    assert len(protos.proto_of(protos.onnx_from_file(path)).graph.initializer[0].raw_data) == 64 * 64 * 4


@pytest.mark.parametrize(
    ("entry", "value", "said"), [(0, "../weights", "outside the model's folder"), (1, "8", "ends before")]
)
def test_weights_that_are_not_where_onnx_allows_are_not_read(tmp_path, entry, value, said):
    path = save_with_weights(tmp_path / "snapshot/m.onnx")
    (tmp_path / "weights").write_bytes((path.parent / "weights").read_bytes())
    model = onnx.load(path, load_external_data=False)
    model.graph.initializer[0].external_data[entry].value = value
    path.write_bytes(model.SerializeToString())
    for read in (protos.proto_of, protos.outline_of):
        with pytest.raises(UsageError, match=said):
            read(protos.onnx_from_file(path))
