"""A reporter's script, with no --on. Each costs an import of its libraries, so one script shows several things."""

import re
import textwrap

import onnx
import pytest
from support import corpus_case

from harness import Session, UsageError
from harness.case import golden
from harness.format.load import load_file
from harness.importing import scripts
from harness.importing.on_cpu import on_cpu
from harness.models.onnx.protos import proto_of
from harness.testing import assert_right

ORT = """
import numpy as np, onnx, onnx.parser, onnxruntime as ort
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["":17]> g (float[2] x) => (float[2] y) {y = Neg(x)}')
onnx.save(model, "written.onnx")
x = np.float32([1, 2])
"""
RUN = 'y = ort.InferenceSession("written.onnx").run(None, {"x": x})[0]\n'

ONNX_TOOLS = """
import numpy as np, onnx, onnx.parser, onnx.version_converter, onnx_ir, onnxruntime as ort
import onnxoptimizer, onnxscript.optimizer, onnxslim
from onnx.reference import ReferenceEvaluator
from onnx.reference.op_run import OpRun
from onnxruntime.transformers.float16 import convert_float_to_float16
from onnxscript.rewriter.ort_fusions import optimize_for_ort
from onnxsim import simplify

def make(weight, dtype="float32"):
    model = onnx.parser.parse_model('''<ir_version: 8, opset_import: ["" : 17]>
    g (float[N] x) => (float[N] y) { i = Identity(x) c = Cast<to = 1>(w) y = Mul(i, c) }''')
    model.graph.initializer.append(onnx.numpy_helper.from_array(np.array([weight], dtype), "w"))
    return model

x = np.float32([1, 2])

def run(model, x=x):
    ort.InferenceSession(model if isinstance(model, str) else model.SerializeToString()).run(None, {"x": x})

class Mul(OpRun):
    def _run(self, a, b):
        return (a + b,)

onnx.save(make(2), "a.onnx")
run(simplify("a.onnx", overwrite_input_shapes={"x": [2]})[0])
simplify(make(3), test_input_shapes={"x": [2]}, input_data={"x": x + 2})
onnx.save(make(4), "b.onnx")
onnxslim.slim("b.onnx", "slim.onnx", no_shape_infer=True)
run("slim.onnx")
newer = onnx.version_converter.convert_version(onnxoptimizer.optimize(make(5), ["eliminate_identity"]), 18)
ReferenceEvaluator(newer, new_ops=[Mul]).run(None, {"x": x})
onnxoptimizer.optimize(onnxoptimizer.optimize(make(6)), ["eliminate_nop_pad"])  # the second changes nothing
run(onnxscript.optimizer.optimize(make(7), num_iterations=1))
in_place = onnx_ir.from_proto(make(8))
onnxscript.optimizer.optimize(in_place)
run(onnx_ir.to_proto(in_place))
run(convert_float_to_float16(make(9), keep_io_types=["y"]), np.float16(x))
fused = onnx_ir.from_proto(make(10))
optimize_for_ort(fused)
run(onnx_ir.to_proto(fused))
folded = make(11)
onnxscript.optimizer.fold_constants(folded)
run(folded)
from onnxscript.rewriter.rules.common import no_op_cast_rule
typed = make(12)
typed.graph.value_info.append(onnx.helper.make_tensor_value_info("c", 1, [1]))
run(onnxscript.rewriter.rewrite(typed, [no_op_cast_rule]))
run(make(200, "uint8"))
signed = make(-56, "int8")  # the same bytes
onnx.save(signed, "c.onnx", save_as_external_data=True, size_threshold=0)  # which takes the weight out of `signed`
run(signed)
"""

TORCH = """
import sys
import torch, torch.nn as nn
from helper import Scaled

torch.set_num_threads(3)
torch._dynamo.config.capture_scalar_outputs = True

class Model(nn.Module):
    def __init__(self, width):
        super().__init__()
        self.linear, self.norm, self.last = nn.Linear(width, width), nn.BatchNorm1d(width), Scaled()

    def forward(self, x):
        return self.last(self.norm(self.linear(x)))

class Tagged(torch.Tensor):
    pass

def main():
    net = torch.compile(Model(3).double(), backend="eager")  # trained
    for rows in (4, 5):
        net(torch.randn(3, rows, dtype=torch.float64).t()).square().sum().backward()

    step = 2

    @torch.compile(backend="eager", dynamic=True)  # aliased
    def shift(written, read):
        return written.add_(step) + read

    base = torch.arange(4.0)
    shift(base[:3], base[1:])
    step = 5
    with torch.no_grad():
        shift(base, base)

    def strict(x):
        if not torch.compiler.is_compiling():
            raise ValueError("too few (1) rows")
        return x + 1

    torch.compile(strict, backend="eager")(torch.ones(1))  # lenient

    def by_identity(one, other, x):
        return x + (one is other and torch.compiler.is_compiling())

    same = {1}
    torch.compile(by_identity, backend="eager")(same, same, torch.ones(1))  # identical

    def reordering(recent, x):
        if not torch.compiler.is_compiling():
            recent.move_to_end("a")
        return x + 1

    import collections
    torch.compile(reordering, backend="eager")(collections.OrderedDict(a=1, b=2), torch.ones(1))  # reordered
    torch.compile(lambda v: v.as_strided([2], [1], 3) + 1, backend="eager")(torch.arange(6)[:2])  # behind
    torch.compile(lambda t: t + 1, backend="eager")(torch.ones(2).as_subclass(Tagged))  # subclass

    def traced_apart(x):
        return x + (torch.compiler.is_compiling() and hasattr(sys, "only_in_the_script"))

    sys.only_in_the_script = True
    torch.compile(traced_apart, backend="eager")(torch.ones(1))  # apart

    sizes = ({0: torch.export.Dim("n", min=2, max=9)},)
    program = torch.export.export(Model(3).eval(), (torch.ones(2, 3),), dynamic_shapes=sizes)  # exported
    program.module()(torch.randn(7, 3))

if __name__ == "__main__":
    main()
"""
HELPER = (
    "import torch\nFACTOR = 3\n\nclass Scaled(torch.nn.Module):\n    def forward(self, x):\n        return x * FACTOR\n"
)


@pytest.fixture
def script(tmp_path):
    def write(text, name="report.py"):
        (tmp_path / name).write_text(textwrap.dedent(text))
        return tmp_path / name

    return write


def test_a_session_becomes_a_case_and_its_files_stay_in_the_job(session, script, tmp_path):
    options = "o = ort.SessionOptions(); o.graph_optimization_level = ort.GraphOptimizationLevel.ORT_ENABLE_BASIC\n"
    path = script(ORT + options + 'ort.InferenceSession("written.onnx", o).run(None, {"x": x})')
    session.new(path, output=tmp_path / "case.yaml")
    text = (tmp_path / "case.yaml").read_text()
    assert "level: basic" in text and "x: [1, 2]" in text and "y: [-1, -2]" in text
    assert sorted(each.name for each in tmp_path.iterdir()) == ["case.yaml", "report.py"]
    assert assert_right(path).target == "onnxruntime"


@pytest.mark.parametrize(
    ("ending", "said"),
    [
        ("assert y[0] == 1", "the script failed: AssertionError, at line 7"),
        ("raise SystemExit(3)", "it exited with 3"),
        ("print(np.allclose(y, x))", "its comparison at line 7 finds a difference"),
        ("try: np.testing.assert_array_almost_equal(y, x)\nexcept AssertionError: pass", "comparison at line 7"),
        ("close = np.isclose(y, x)", "comparison at line 7"),
        ("same = (y == x).all()\nprint(f'same: {same}')", "comparison at line 8"),
        ("print('fine' if abs(y - x).max() < 1e-3 else 'MISMATCH')", "comparison at line 7"),
        ("import os; os.abort()", "SIGABRT"),
    ],
)
def test_a_script_that_fails_is_never_right(session, script, ending, said):
    audit = session.audit(script(ORT + RUN + ending))
    assert audit.verdict == "unjudged" and said in audit.reason


def test_a_script_that_prints_its_success_is_right(session, script):
    ending = """
print("a bug report; has a GPU:", False)
print((y == -x).all(), np.isclose(y, -x))
print("differs:", (y != -x).any())
if (y == -x).all():
    print("no mismatch")
"""
    assert session.audit(script(ORT + RUN + ending)).verdict == "right"


def test_a_call_that_the_model_does_not_take_spoils_no_other(session, script):
    refused = "try: " + RUN.replace(": x}", ": np.float64(x)}") + "except Exception: pass\n"
    first, second = session.audit(script(ORT + refused + RUN)).audits
    assert (first.verdict, second.verdict) == ("unjudged", "right") and "tensor(double)" in first.reason


def test_runs_through_one_function_are_told_apart(session, script):
    audits = session.audit(script(f"{ORT}def run():\n    {RUN}run()\nfor _ in range(2): run()\n{RUN}")).audits
    places = [each.model.partition(".py:")[2] for each in audits]
    assert places == ["7 from line 8", "7 from line 9 #1", "7 from line 9 #2", "10"]


def test_the_evaluator_that_a_script_compares_with_is_judged_too(session, script):
    reference = 'from onnx.reference import ReferenceEvaluator\nReferenceEvaluator(model).run(None, {"x": x})\n'
    audits = session.audit(script(ORT + RUN + reference)).audits
    assert [(each.target, each.verdict) for each in audits] == [("onnxruntime", "right"), ("onnx-reference", "right")]


def test_a_model_with_no_outputs_is_given_its_last_values(session, script, tmp_path):
    inferred = "del model.graph.output[:]\nonnx.shape_inference.infer_shapes(model)\n"
    session.new(script(ORT + inferred), output=tmp_path / "a.yaml")
    assert list(load_file(tmp_path / "a.yaml").model.signature.outputs) == ["y"]


def test_a_provider_that_is_not_here_is_named(session, script):
    audit = session.audit(script(ORT + RUN.replace('.onnx"', '.onnx", providers=["CUDAExecutionProvider"]')))
    assert audit.verdict == "unjudged" and "CUDAExecutionProvider: it ran on the CPU" in audit.reason


def test_a_chain_through_a_file_ends_as_a_case_although_the_script_catches_the_error(session, script, tmp_path):
    path = script("""
        import numpy as np, onnx, onnx.parser, onnxruntime as ort
        from onnxruntime.quantization import quantize_dynamic
        model = onnx.parser.parse_model('''<ir_version: 8, opset_import: ["" : 17]>
        g (float[2,1,2] x) => (float[2,1,2] y) <float[2,2,2] w = {1, 2, 3, 4, 5, 6, 7, 8}> { y = MatMul (x, w) }''')
        onnx.save(model, "f.onnx")
        quantize_dynamic("f.onnx", "q.onnx", per_channel=True)
        for name in ("f.onnx", "q.onnx"):
            try:
                ort.InferenceSession(name).run(None, {"x": np.ones((2, 1, 2), np.float32)})
            except Exception:
                pass
    """)
    session.triage(path, output=tmp_path / "out", bisect=False)
    [result] = session.run(tmp_path / "out/report.yaml").results
    assert (result.target, result.outcome) == ("ort-quantize+onnxruntime", "known")


def test_each_onnx_tool_is_recorded_with_its_options_and_inputs(session, script, monkeypatch):
    requests, expanded = [], scripts.expanded
    monkeypatch.setattr(scripts, "expanded", lambda *given: requests.extend(expanded(*given)) or requests[-1:])
    assert session.audit(script(ONNX_TOOLS)).verdict == "right"
    found = [each.captured for each in requests]
    weights = [onnx.numpy_helper.to_array(proto_of(each.form.model).graph.initializer[0]).item() for each in found]
    assert list(zip(weights, (each.on[0] for each in requests), strict=True)) == [
        (2, "[{onnxsim: {overwrite_input_shapes: {x: [2]}}}, onnxruntime]"),
        (3, "onnxsim: {test_input_shapes: {x: [2]}}"),
        (4, "[{onnxslim: {no_shape_infer: true}}, onnxruntime]"),
        (5, "[{onnxoptimizer: {passes: [eliminate_identity]}}, {onnx-version: {opset: 18}}, onnx-reference]"),
        (6, "onnxoptimizer"),
        (7, "[{onnxscript: {num_iterations: 1}}, onnxruntime]"),
        (8, "onnxscript+onnxruntime"),
        (9, "[{ort-float16: {keep_io_types: [y]}}, onnxruntime]"),
        (10, "[{onnxscript: {for_ort: true}}, onnxruntime]"),
        (11, "[{onnxscript: {only: fold_constants}}, onnxruntime]"),
        (12, "[{onnxscript: {only: rewrite, rules: [no_op_cast_rule]}}, onnxruntime]"),
        (200, "onnxruntime"),
        (-56, "onnxruntime"),
    ]
    by_weight = dict(zip(weights, found, strict=True))
    for weight, each in by_weight.items():
        inputs = [(call.inputs["x"].dtype, call.inputs["x"].tolist()) for call in each.form.calls]
        assert inputs == {3: [("float32", [3, 4])], 6: []}.get(weight, [("float32", [1, 2])])
        assert each.lost == (("the option `new_ops`",) if weight == 5 else ())


def test_what_is_refused(session, script):
    with pytest.raises(UsageError, match=r"(?s)hands no model.*ZeroDivisionError.*torch\.compile.*--on"):
        session.audit(script("1 / 0"))
    with pytest.raises(UsageError, match="only a Python script"):
        session.audit(script("", "model.onnx"))
    with Session(no_code=True) as guarded, pytest.raises(UsageError, match="--no-code refuses"):
        guarded.audit(script(ORT + RUN))


def test_cuda_is_read_as_the_cpu_unless_the_script_chooses():
    assert on_cpu("x = torch.ones(2, device='cuda:0').cuda()") == "x = torch.ones(2, device='cpu').cpu()"
    chooses = 'device = "cuda" if torch.cuda.is_available() else "cpu"'
    assert on_cpu(chooses) == chooses


@pytest.mark.slow
def test_torch_models_are_lifted_with_all_that_the_script_does_to_them(session, script, monkeypatch):
    requests, expanded = [], scripts.expanded
    monkeypatch.setattr(scripts, "expanded", lambda *given: requests.extend(expanded(*given)) or requests[:])
    script(HELPER, "helper.py")
    audits = session.audit(script(TORCH)).audits
    names = [re.search(r"# (\w+)", TORCH.split("\n")[each.captured.lines[0] - 1])[1] for each in requests]
    verdicts = {name: audit.verdict for name, audit in zip(names, audits, strict=True)}
    assert verdicts == {
        "trained": "right",
        "aliased": "right",
        "lenient": "wrong",
        "identical": "wrong",
        "reordered": "wrong",
        "behind": "right",
        "subclass": "right",
        "apart": "unjudged",
        "exported": "right",
    }
    forms = {name: each.captured.form for name, each in zip(names, requests, strict=True)}

    trained, scope = forms["trained"].model.text, audits[0].scope
    assert (scope.calls, scope.threads, scope.gradients) == (2, 3, True)
    for part in ["FACTOR = 3", "Net(3)", "torch.float64", "x.t().contiguous().t()", "out.square().sum().backward()"]:
        assert part in trained
    assert "running_mean" in trained and "capture_scalar_outputs = True" in trained and "pickle" not in trained
    for part in ["as_strided([3], [1], 1)", "step = 5", "with torch.no_grad():", "model(written2, written2)"]:
        assert part in forms["aliased"].model.text
    assert ".as_subclass(Tagged)" in forms["subclass"].model.text and "pickle" not in forms["subclass"].model.text
    assert forms["lenient"].calls[0].raises == r"too few \(1\) rows"
    assert "gave the script another answer" in audits[-2].reason
    assert audits[-1].scope.sizes == {"n": [2, 7]} and "drive" not in forms["exported"].model.text


def test_an_expected_error_fits_a_compiler_that_spells_dtypes_its_own_way():
    """The messages are eager PyTorch's, and that of torch.compile from 2.14."""
    from harness.recording.torch.drive import pattern_for

    pattern = pattern_for("Expected out tensor to have dtype float, but got double instead")
    assert re.search(pattern, "Expected out tensor to have dtype torch.float32 but got torch.float64 instead")
    assert not re.search(pattern, "Expected out tensor to have device cpu")


@pytest.mark.slow
def test_a_script_that_does_not_import_onnx_is_recorded_on_an_old_release(tmp_path):
    onnx.save(proto_of(load_file(corpus_case("pad-avgpool-fusion")).model), tmp_path / "model.onnx")
    run = 'ort.InferenceSession("model.onnx").run(None, {"x": np.float32([[[[2, 4], [6, 8]]]])})'
    (tmp_path / "report.py").write_text(f"import numpy as np, onnxruntime as ort\n{run}\n")
    with Session("onnxruntime==1.20.1") as session:
        assert session.audit(tmp_path / "report.py", budget=0).verdict == "wrong"


@pytest.mark.slow
@pytest.mark.parametrize(
    "call",
    [
        "common.no_op_cast_rule.apply_to_model(onnx_ir.from_proto(model))",
        "rewrite(rewrite(model), [copy.copy(common.no_op_cast_rule)])",
        "from onnxscript.optimizer import fold_constants\nfold_constants(onnx_ir.from_proto(model))\n"
        "from onnxscript.optimizer._constant_folding import fold_constants as fold\nfold(onnx_ir.from_proto(model))",
    ],
)
def test_a_pass_does_not_clear_a_tool_that_was_not_watched(session, tmp_path, call):
    rewritten = "import copy, onnx_ir\n"
    rewritten += f"from onnxscript.rewriter import rewrite\nfrom onnxscript.rewriter.rules import common\n{call}\n"
    (tmp_path / "report.py").write_text(ORT + rewritten + RUN)
    found = session.audit(tmp_path / "report.py")
    for audit in getattr(found, "audits", [found]):
        assert audit.verdict == "unjudged" and "not watched" in audit.reason


@pytest.mark.parametrize(
    "look",
    [
        'print([each.data_type for each in onnx.load("written.onnx").graph.initializer])',
        'print(ort.InferenceSession("written.onnx").get_outputs()[0].shape)',
        "print(y.view(np.uint32))",
    ],
)
def test_a_pass_does_not_clear_what_else_a_script_prints(session, tmp_path, look):
    (tmp_path / "report.py").write_text(f"{ORT}{RUN}{look}\n")
    found = session.audit(tmp_path / "report.py")
    assert {each.verdict for each in getattr(found, "audits", [found])} == {"unjudged"}


@pytest.mark.parametrize(("make", "size"), [("empty", 6), ("ndarray", 1000)])
def test_memory_that_a_script_leaves_unset_is_not_written_into_its_case(session, tmp_path, make, size):
    unset = f"old = np.full({size}, 7, 'f')\ndel old\nx = np.{make}({size}, 'f')\n"
    (tmp_path / "report.py").write_text(ORT.replace("[2]", f"[{size}]") + unset + RUN)
    session.new(tmp_path / "report.py", output=tmp_path / "a.yaml")
    first, second = (call.inputs["x"] for call in golden.ready(load_file(tmp_path / "a.yaml")).calls)
    assert not first.any() and second.all()


SEEN_BESIDE_THE_ELEMENTS = """
import torch
from torch.compiler import is_compiling

def container(x):
    return [x + 1] if is_compiling() else (x + 1,)

def order(x):
    return {"a": x + 1, "b": x} if is_compiling() else {"b": x, "a": x + 1}

def attribute(x):
    y = x + 1
    y.tag = is_compiling()
    return y

def printing(x):
    y = x + 1
    print(y + is_compiling())
    return y

def nothing(x):
    x + 1

def healthy(x):
    return {"b": (x + 1, [x * 2]), "a": 1}

def mode(x):
    torch.set_grad_enabled(is_compiling())
    return x + 1

for each in (container, order, attribute, printing, nothing, healthy, mode):
    torch.compile(each, backend="eager")(torch.ones(2))
torch.jit.trace(container, torch.ones(2))(torch.ones(2))  # Dynamo has wrapped it by now
"""


@pytest.mark.slow
def test_what_a_script_can_see_beside_the_elements_is_not_cleared(session, tmp_path):
    (tmp_path / "report.py").write_text(SEEN_BESIDE_THE_ELEMENTS)
    verdicts = [each.verdict for each in session.audit(tmp_path / "report.py", budget=0).audits]
    assert verdicts == ["wrong", "wrong", "wrong", "unjudged", "unjudged", "right", "wrong", "right"]


OPENVINO = """
import sys; sys.modules["openvino_telemetry"] = None
import numpy as np, openvino as ov, openvino.opset13 as ops
x, ids = ops.parameter([-1, 4], ov.Type.f32), ops.parameter([2], ov.Type.i64)
def run(y):
    compiled = ov.Core().compile_model(ov.Model([y], [x, ids]), "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    compiled([np.arange(8, dtype=np.float32).reshape(2, 4) - 3, np.array([1, 0])])
"""


def test_a_model_of_openvinos_own_operators_is_judged(session, script):
    pytest.importorskip("openvino")
    layers = """
y = ops.matmul(ops.gather(x, ids, 0), np.arange(12, dtype=np.float32).reshape(3, 4) / 9, False, True)
y = ops.concat([ops.softmax(y, 1), ops.clamp(ops.slice(y, [2], [0], [-1], [1]), -1, 1)], 1)
y = ops.reshape(ops.cumsum(ops.transpose(y, [1, 0]), np.int64(0), reverse=True), [0, 1, -1], True)
run(ops.reduce_max(ops.select(ops.not_equal(y, np.float32(0)), y, ops.negative(y)), [1], False))
run(ops.add(ids, np.int64(2**40)))
"""
    right, wrong = session.audit(script(OPENVINO + layers), budget=0).audits
    assert (right.verdict, wrong.verdict) == ("right", "wrong")
    with pytest.raises(UsageError, match="own operators that has Divide"):  # it rounds down, and ONNX's toward zero
        session.audit(script(OPENVINO + "run(ops.divide(ids, np.int64(-2)))"))


CHANGED_BETWEEN_CALLS = """
import torch
layer, x = torch.nn.Linear(2, 2), torch.ones(2, requires_grad=True)
hooked = torch.compile(lambda x: layer(x), backend="aot_eager")
hooked(x)
layer.register_full_backward_hook(lambda _, given, taken: [3 * each for each in given])
hooked(x).sum().backward()
"""
UNSEEN_CHANGE = """
import torch
net = torch.nn.Sequential(torch.nn.Identity())
compiled = torch.compile(net, backend="eager")
compiled(torch.ones(2))
torch.nn.modules.module.register_module_forward_hook(lambda module, given, out: out + torch.compiler.is_compiling())
compiled(torch.ones(2))
"""
UNDER_A_MODE = """
import torch
class Shifted(torch.overrides.TorchFunctionMode):
    def __torch_function__(self, func, types, args=(), kwargs=None):
        out = func(*args, **(kwargs or {}))
        return out + torch.compiler.is_compiling() if func is torch.neg else out
with Shifted():
    torch.compile(lambda x: torch.neg(x), backend="eager")(torch.ones(2))
"""
ITERATOR = """
import torch
def take(x, items):
    return x + next(items) + 0 * (next(items) if torch.compiler.is_compiling() else 0)
torch.compile(take, backend="eager")(torch.ones(2), iter([1, 2, 3]))
"""
EMPTY_INPUT = """
import torch
torch.compile(lambda x: x.new_ones(2) + x.stride(0) * torch.compiler.is_compiling(), backend="eager")(torch.ones(0))
"""
THROUGH_TRANSFORMS = """
import torch
def slope(x, direction):
    return torch.func.jvp(torch.sin, (x,), (direction,))[1]
def shifted(x, direction):
    return slope(x, direction) + torch.compiler.is_compiling()
torch.vmap(torch.compile(shifted, backend="eager", fullgraph=True), (0, None))(torch.ones(2, 3), torch.ones(3))
"""
OTHER_SHAPE = ORT.replace("(float[2] x) => (float[2] y)", "(float[n] x) => (float[3] y)") + RUN
PRINTED_PROGRAM = "import torch\nprint(torch.export.export(torch.nn.ReLU(), (torch.ones(2),)))"
SIGN_OF_ZERO = """
import torch
torch.compile(lambda x: x * (0.0 if torch.compiler.is_compiling() else -0.0), backend="eager")(torch.ones(1).bfloat16())
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        (CHANGED_BETWEEN_CALLS, "wrong"),
        (UNSEEN_CHANGE, "unjudged"),
        (SIGN_OF_ZERO, "wrong"),
        (PRINTED_PROGRAM, "unjudged"),
        (UNDER_A_MODE, "wrong"),
        (ITERATOR, "wrong"),
        (EMPTY_INPUT, "wrong"),
        (OTHER_SHAPE, "unjudged"),
        (THROUGH_TRANSFORMS, "wrong"),
    ],
    ids=[
        "a new hook",
        "a change that no case holds",
        "the sign of a zero",
        "a printed program",
        "a mode",
        "an iterator",
        "an empty input's strides",
        "a declared shape",
        "a call through vmap",
    ],
)
def test_what_a_script_shows_is_not_cleared(session, script, text, verdict):
    assert session.audit(script(text), budget=0).verdict == verdict


def test_a_pin_that_only_the_script_s_other_libraries_would_use_is_no_error(script):
    with Session(["onnxruntime==1.20.1", "tract==0.23.2"]) as old:
        assert old.audit(script(ORT + RUN)).versions["onnxruntime"] == "1.20.1"


@pytest.mark.slow
def test_the_script_for_a_function_that_returns_an_array_shows_its_bug(session, script, tmp_path):
    text = """
    import numpy as np, torch
    def shifted(x):
        return np.asarray(x) + torch.compiler.is_compiling()
    torch.compile(shifted, backend="eager")(np.float32([1, 2]))
    """
    session.new(script(text), output=tmp_path / "a.yaml")
    assert "shows the bug" in session.export(tmp_path / "a.yaml", output=tmp_path / "a.py").text


def test_a_translated_model_speaks_only_for_answers_that_were_compared(session, script):
    audit = session.audit(script(OPENVINO + 'ov.Core().compile_model(ov.Model([ops.relu(x)], [x]), "CPU")'), budget=0)
    assert audit.verdict == "unjudged" and "could not be compared" in audit.reason


@pytest.mark.slow
def test_a_compile_inside_another_is_never_cleared(session, script):
    text = """
import torch
inner = torch.compile(lambda x: x + 1, backend="eager")
torch.compile(lambda x: inner(x) * 2, backend="eager")(torch.ones(2))
torch.compile(lambda x: torch.compile(torch.sin, backend="eager")(x) * 2, backend="eager")(torch.ones(2))
torch.compile(torch.compile(lambda x: x + 4, backend="aot_eager"), backend="eager")(torch.ones(2))
"""
    audits = session.audit(script(text), budget=0).audits
    assert [each.verdict for each in audits] == ["unjudged"] * 3
    assert all("the compiling of a function" in each.reason for each in audits[:2]) and "failed" not in audits[2].reason


@pytest.mark.slow
def test_a_case_reads_no_attribute_that_the_backend_s_product_lacks(session, script):
    text = """
import torch
class Counting(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.calls = 0
        self.register_buffer("total", torch.zeros(2))
    def forward(self, x):
        self.calls += 1
        return self.total.add_(x) * 2
x = torch.ones(2)
torch.export.export(Counting(), (x,))
torch.jit.script(Counting())(x)
"""
    exported, scripted = session.audit(script(text), budget=0).audits
    assert (exported.verdict, scripted.verdict) == ("unjudged", "right")
    assert "an attribute that is no tensor" in exported.reason


@pytest.mark.slow
def test_a_scripted_module_s_other_methods_and_submodules_are_judged_too(session, script):
    text = """
import torch
class Head(torch.nn.Module):
    def forward(self, x):
        return x + 1
    @torch.jit.export
    def scaled(self, h, x):
        n = x.numel() << 32
        return h * float(n * n > 0)  # TorchScript's int wraps around
class Net(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.head = Head()
    def forward(self, x):
        return self.head(x)
x = torch.ones(2)
net = torch.jit.script(Net())
net(x), net.head.scaled(x * 3, x=x)
torch.jit.trace(Net(), x).head(x)
"""
    scripted, traced = session.audit(script(text), budget=0).audits
    assert (scripted.verdict, traced.verdict) == ("wrong", "right") and "'out2'" in scripted.failure


@pytest.mark.slow
def test_a_scripted_module_is_not_cleared_of_calls_that_its_case_lacks(session, script):
    text = """
import copy, torch
net = torch.jit.script(torch.nn.Sequential(torch.nn.Tanh(), torch.nn.Dropout()).eval())
getattr(net, "0").train()
net(torch.ones(2))
copy.deepcopy(net)(torch.ones(2))
torch.jit.freeze(getattr(net, "1"))(torch.ones(2))
"""
    audit = session.audit(script(text), budget=0)
    assert audit.verdict == "unjudged"
    assert all(what in audit.reason for what in ("train mode", "TorchScript at line 6", "TorchScript at line 7"))
