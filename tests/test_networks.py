"""A TensorRT network's values, computed on the CPU."""

import subprocess
import sys
from dataclasses import replace

import ml_dtypes
import numpy as np
import pytest
from support import ROOT, corpus_case, onnx_case, python_case

from harness.backends._tensorrt import formats
from harness.case import golden, proofs
from harness.case.discover import locate
from harness.execute.trials import run_trial
from harness.export.script import MOST_LINES, lines_beyond_model, script_for
from harness.export.verify import verify
from harness.format.load import load_case
from harness.judge.failure import Failure, Observation, find_failures
from harness.wire.events import Computed, Returned
from harness.wire.values import EXTENDED, bits_dtype

pytest.importorskip("tensorrt_rtx")
COMPARED = "its network's values were compared"


def parsed(graph, inputs="{x: [1, 2]}", expect="{y: [-1, -2]}", opset=21, **keys):
    return onnx_case(graph, opset, inputs=inputs, expect=expect, backends="tensorrt", **keys)


@pytest.mark.slow
def test_the_founding_case_is_compared_at_each_size_and_a_wrong_golden_of_the_right_shape_fails_it(executor):
    stored = load_case(locate(corpus_case("expand-with-dynamic-dim")))
    case = golden.ready(stored)
    assert [len(call.inputs["x"]) for call in case.calls] == [1, 4, 8]
    right = run_trial(executor, case, case.targets[0])
    assert right.passed and right.built and right.compared
    assert proofs.current(golden.with_golden(stored))[0]["runs"]["green"]["compared"]

    calls = [replace(call, expect={"0": call.expect["0"][..., ::-1]}) for call in case.calls]
    wrong = run_trial(executor, replace(case, calls=tuple(calls)), case.targets[0])
    assert [(each.kind, each.stage, each.call) for each in wrong.failures] == [
        ("value", "convert", n) for n in range(3)
    ]


@pytest.mark.slow
def test_a_partitioned_model_is_computed_through_both_shares_and_exported_for_a_gpu(run, failing):
    def case(expect):
        backends = "[torch-tensorrt: {partition: true, torch_executed_ops: [torch.ops.aten.abs.default]}]"
        source = "def forward(x, y): return {'a': (x - y).abs() * 2, 'b': -y}"
        return python_case(source, inputs="{y: [5.0], x: [2.0]}", expect=expect, backends=backends)

    assert COMPARED in run(case("{a: [6.0], b: [-5.0]}")).note
    found = failing(case("{a: [-6.0], b: [-5.0]}"))
    assert (found.failure.kind, found.failure.stage, found.failure.outputs) == ("value", "convert", ("a",))
    script = script_for(found)
    compile(script, "script.py", "exec")
    assert 'assert_close(outputs["a"]' in script and lines_beyond_model(script, found.case) <= MOST_LINES


@pytest.mark.slow
def test_a_wrong_size_that_pytorch_s_share_refuses_is_a_failure(run):
    source = "import torch.nn.functional as F\ndef forward(x, y): return F.conv_transpose2d(x, x, stride=[2]) + y"
    inputs = "{x: {shape: [1, 1, 2, 2], fill: 1.0}, y: {shape: [1, 1, 4, 4], fill: 1.0}}"
    backends = "[torch-tensorrt: {partition: true, torch_executed_ops: [torch.ops.aten.add.Tensor]}]"
    result = run(python_case(source, inputs=inputs, expect="{0: {shape: [1, 1, 4, 4], fill: 2.0}}", backends=backends))
    assert result.outcome == "failed" and "left in PyTorch fails" in result.failure["message"]


@pytest.mark.slow
def test_a_setting_of_the_decompositions_reaches_them(run):
    source = "import torch.nn.functional as F\ndef forward(x): return F.scaled_dot_product_attention(x, x, x)"
    ones, backends = "{dtype: float16, shape: [2, 4, 8], fill: 1}", "[torch-tensorrt: {decompose_attention: true}]"
    assert (
        COMPARED in run(python_case(source, inputs=f"{{x: {ones}}}", expect=f"{{0: {ones}}}", backends=backends)).note
    )


def test_an_error_that_a_network_could_give_is_not_fixed_by_one_that_was_not_computed(run):
    graph = "(float[2] x) => (float[2] y) { r = RandomUniformLike (x)  z = Sub (r, r)  y = Sub (z, x) }"
    for stage, outcome in [("", "built"), ("stage: convert, ", "fixed")]:
        assert run(parsed(graph, bugs=f"[symptom: {{kind: error, {stage}message: cannot run}}]")).outcome == outcome


@pytest.mark.slow
def test_every_difference_from_onnxs_node_tests_is_explained():
    done = subprocess.run([sys.executable, ROOT / "benchmarks/tensorrt_networks.py"], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
    assert int(done.stdout.splitlines()[-1].partition(" right")[0]) > 980 and "harness" not in done.stdout


def test_a_wrong_value_fails_and_its_script_says_that_it_needs_a_gpu(project, failing):
    found = failing(parsed("(float[2] x) => (float[2] y) { y = Abs (x) }"))
    assert (found.failure.kind, found.failure.stage) == ("value", "convert")
    script = script_for(found)
    assert "needs a GPU" in verify(found, script)
    done = subprocess.run([sys.executable, project.write("script.py", script)], capture_output=True)
    assert done.returncode in (125, 1) and (done.returncode == 125) == (b"needs a GPU" in done.stdout)


def test_sizes_that_are_known_only_at_run_time_are_judged(run):
    graph = "(float[n] x) => (float[m,2] y) <int64[2] to = {-1, 2}> { y = Reshape (x, to) }"
    pairs = "{inputs: {x: [1, 2]}, expect: {y: [[1, 2]]}}"

    def second_call(text):
        return run(parsed(graph, None, None, calls=f"[{pairs}, {text}]"))

    assert COMPARED in second_call("{inputs: {x: [1, 2, 3, 4]}, expect: {y: [[1, 2], [3, 4]]}}").note
    assert second_call("{inputs: {x: [1, 2, 3, 4]}, expect: {y: [[1, 2]]}}").failure["kind"] == "shape"
    calls = f"[{pairs}, {{inputs: {{x: [1, 2, 3]}}, expect: {{y: [[1, 2]]}}}}, {{inputs: {{x: [1, 2, 3, 4]}}, "
    odd = run(parsed(graph, None, None, calls=calls + "expect: {y: [[1, 2], [3, 4]]}}]")).failure
    assert (odd["kind"], odd["stage"]) == ("error", "check") and "cannot reshape [3] to [-1, 2]" in odd["message"]


def test_an_open_result_is_named_and_hides_no_other_wrong_value(run):
    graph = "(float[2,2] x) => (int64[2] y) { y = ArgMax <axis = 1, keepdims = 0> (x) }"
    for either in (0, 1):
        result = run(parsed(graph, "{x: [2, 2, 3, 4]}", f"{{y: [{either}, 1]}}"))
        assert result.outcome == "built" and "the order of equal values, in the TOPK layer" in result.note
    assert run(parsed(graph, "{x: [2, 2, 3, 4]}", "{y: [0, 0]}")).outcome == "failed"
    graph = "(float[2] x) => (float[2] y, float[2] z) { y = Neg (x)\n z = RandomUniformLike (x) }"
    assert "draws random numbers" in run(parsed(graph, expect="{y: [-1, -2], z: [7, 7]}")).note
    assert run(parsed(graph, expect="{y: [1, 2], z: [7, 7]}")).outcome == "failed"


def test_only_the_branch_that_is_taken_is_computed_and_a_loop_ends_by_its_condition(run):
    graph = """(float[2] x) => (float[2] y) <bool go = {1}, int64 most = {99}, float ten = {10}> {
      y = Loop (most, go, x) <body = b (int64 i, bool c, float[2] v) => (bool more, float[2] w) {
        top = ReduceMax <keepdims = 0> (v)
        more = Less (top, ten)
        w = If (more) <then_branch = t () => (float[2] p) { p = Add (v, v) },
                       else_branch = e () => (float[2] q) { q = Neg (v) }>
      }>
    }"""
    assert COMPARED in run(parsed(graph, expect="{y: [-8, -16]}")).note


def test_a_fault_of_the_harness_is_no_failure_of_the_converter(project):
    project.write(
        "patch/sitecustomize.py", "import numpy, os\nnumpy.einsum = lambda *_, **__: os.abort()\nnumpy.pad = 0"
    )
    project.write("crashes", parsed('(float[2] x) => (float[2] y) { y = Einsum <equation = "i->i"> (x) }'))
    pool = "(float[1,1,2] x) => (float[1,1,2] y) { y = MaxPool <kernel_shape = [1]> (x) }"
    project.write("raises", parsed(pool))
    done = project.repro("run", env={"PYTHONPATH": f"patch:{ROOT}"})
    assert done.outcomes == {"crashes": "built", "raises": "built"}
    assert "the harness crashed" in done.results["crashes"]["note"]
    assert "could not compute the POOLING layer" in done.results["raises"]["note"]


def test_an_engine_that_ran_decides_and_its_network_says_whose_fault_it_is(load):
    case = golden.ready(load(onnx_case(backends="tensorrt")))

    def failures(engine, network, gap=""):
        ran = engine if isinstance(engine, Failure) else Returned({"y": np.float32(engine)}, {})
        computed = Computed({"y": np.float32(network)} if network else {}, {}, gap)
        seen = Observation("tensorrt", [ran], computed=[computed], builder="TensorRT")
        return [(each.stage, "points at TensorRT itself" in each.message) for each in find_failures(case, seen)]

    right, wrong = [-1, -2], [1, 2]
    assert failures(right, right) == failures(right, wrong) == []
    assert failures(wrong, wrong) == [("convert", False)]
    assert failures(wrong, right) == failures(wrong, [7, 7]) == [("run", True)]
    assert failures(Failure("error", "tensorrt", "run", "it raised"), right) == [("run", True)]
    assert failures(wrong, None, "a plugin") == [("run", False)]


@pytest.mark.parametrize("dtype", ["bfloat16", "float8_e4m3fn", "float4_e2m1fn", "float8_e8m0fnu", "int4"])
def test_small_formats_agree_with_ml_dtypes(dtype):
    theirs, width = getattr(ml_dtypes, dtype), EXTENDED[dtype][1]
    bits = np.arange(2**width).astype(np.uint16 if width == 16 else np.uint8)
    with np.errstate(all="ignore"):
        values = formats.from_wire(bits.view(bits_dtype(dtype)))
        np.testing.assert_array_equal(values, bits.view(theirs).astype(np.float32))
        finite = np.isfinite(values)
        assert formats.to_wire(values[finite], dtype).tobytes() == bits[finite].tobytes()
        if dtype not in ("int4", "float8_e8m0fnu"):
            steps = np.sort(values[finite]).astype(np.float64)
            between = np.float32([steps[:-1] + np.diff(steps) * share for share in (0.25, 0.5, 0.75)])
            np.testing.assert_array_equal(formats.rounded(between, dtype), between.astype(theirs).astype(np.float32))


def test_weights_of_four_bits_are_read_and_blocks_are_quantized_by_their_largest_value():
    import tensorrt_rtx as trt

    from harness.backends._tensorrt.computing import Computer

    builder, computer = trt.Builder(trt.Logger(trt.Logger.INTERNAL_ERROR)), Computer(trt)
    network = builder.create_network(1 << int(trt.NetworkDefinitionCreationFlag.STRONGLY_TYPED))
    packed, half = np.uint8([0x81, 0x7F]), np.float32([0.5])
    weights = network.add_constant((4,), trt.Weights(trt.int4, packed.ctypes.data, 4)).get_output(0)
    scale = network.add_constant((), half).get_output(0)
    blocks = network.add_dynamic_quantize(network.add_input("x", trt.float32, (1, 32)), 1, 16, trt.fp4, trt.fp8)
    blocks.set_input(1, scale)
    scales = network.add_dequantize(blocks.get_output(1), scale, trt.float32).get_output(0)
    network.mark_output(network.add_dequantize(weights, scale, trt.float32).get_output(0))
    network.mark_output(network.add_dequantize(blocks.get_output(0), scales, trt.float32).get_output(0))
    x = np.float32([[6, 2.4, -0.7, 0] * 4 + [24, 5.5, -13, 1] * 4])
    outputs = computer.call(lambda: dict(enumerate(computer.outputs(network, [x])))).outputs
    assert outputs[0].tolist() == [0.5, -4, -0.5, 3.5]
    assert outputs[1].tolist() == [[6, 2, -0.5, 0] * 4 + [24, 6, -12, 0] * 4]
