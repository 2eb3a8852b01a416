import json
import random
import re

import numpy
import pytest
from support import corpus_case, if_installed, onnx_case, python_case

from harness import catalog
from harness.case.discover import locate
from harness.case.selection import Selection
from harness.execute import gpus
from harness.execute.runner import run_target
from harness.format.load import load_case
from harness.judge.status import unmet_requirements

BUILT = "passed" if gpus.probe()[0] else "built"
DOUBLE = "def forward(x):\n    return x + x"
MAX_POOL = "(float[1,1,2] x) => (float[1,1,2] y) <int64[6] p = {0,0,1,0,0,1}, float z = {0.0}> {\n"
MAX_POOL += "t = Pad (x, p, z) y = MaxPool <kernel_shape = [2], strides = [2]> (t) }"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "outcomes"),
    [
        ("expand-with-dynamic-dim", [BUILT]),
        ("u8-dequant-declutter", ["known", "passed"]),
        ("u8-requantize-lookup-table", ["passed"]),
        ("remote-call-types", ["passed"]),
    ],
)
def test_the_founding_cases(executor, name, outcomes):
    case = load_case(locate(corpus_case(name)))
    results = [run_target(executor, case, target, Selection()) for target in case.targets]
    assert [result.outcome for result in results] == outcomes
    assert all(result.failure["stage"] == "declutter" for result in results if result.failure)


@pytest.mark.parametrize("name", [backend.name for backend in catalog.shipped() if "onnx" in backend.takes])
def test_each_onnx_backend_tells_right_from_wrong(run, name):
    backend = catalog.backend(name)
    target = {
        "onnx-version": "[onnx-version: {opset: 18}]",
        "ort-quantize": "[ort-quantize: {tolerance: {rtol: 0.02}}]",
    }

    def outcome(expect):
        text = onnx_case(
            "(float[2] x) => (float[2] y) { y = Add (x, x) }", backends=target.get(name, name), expect=expect
        )
        if own := backend.control_models.get("onnx"):  # it has nothing to do in the usual one
            text = re.sub(r"(?s)(?<=onnx: ).*?(?=\ninputs)", lambda _: json.dumps(own), text)
        return run(text).outcome

    assert outcome("{y: [2, 4]}") == (BUILT if name == "tensorrt" else "passed")
    is_judged_by_a_runner = backend.gives and name != "onnx-infer"
    assert outcome("{y: {shape: [3], data: [1, 2, 3]}}") == ("error" if is_judged_by_a_runner else "failed")


@pytest.mark.slow
@pytest.mark.parametrize("name", [if_installed(each.name) for each in catalog.shipped() if "torch" in each.takes])
def test_each_torch_backend_takes_dynamic_shapes_and_tells_right_from_wrong(run, name):
    keys = {"backends": name, "dims": "{n: [1, 2, 4]}", "inputs": "{x: {shape: [n, 2], fill: 1.0}}"}
    right = run(python_case(DOUBLE, **keys, expect="{0: {shape: [n, 2], fill: 2.0}}"))
    assert right.outcome == (BUILT if name == "torch-tensorrt" else "passed")
    wrong = run(python_case(DOUBLE, backends=name, inputs="{x: [1.0, 1.0]}", expect="{0: [2, 2]}"))
    assert (wrong.outcome, wrong.failure["kind"]) == ("failed", "dtype")


@pytest.mark.skipif(BUILT != "built", reason="there is a GPU")
def test_built_is_green_only_against_a_bug_that_would_have_shown(run):
    def result(symptom, node="Add (x, x)"):
        graph = f"(float[2] x) => (float[2] y) {{ y = {node} }}"
        return run(onnx_case(graph, backends="tensorrt", expect="{y: [2, 4]}", bugs=f"[symptom: {symptom}]"))

    assert result("{kind: value, stage: run}").outcome == result("{kind: crash, stage: run}").outcome == "built"
    assert result("{kind: value}").outcome == result("{kind: shape}").outcome == "fixed"
    assert unmet_requirements([result("{kind: value, stage: run}")], ["tensorrt"])
    not_computed = "RandomUniformLike (x)"
    for symptom in ("{kind: value}", "{kind: shape}", "{kind: error, stage: check, message: x}"):
        assert result(symptom, not_computed).outcome == "built"
    assert result("{kind: error, stage: convert, message: x}", not_computed).outcome == "fixed"


@pytest.mark.parametrize("dtype", ["bfloat16", "float8e4m3fn", "float8e5m2", "int4", "uint4", "string", "float16"])
@pytest.mark.parametrize("backend", ["onnxruntime", "onnx-reference"])
def test_dtypes_that_numpy_lacks_cross_the_boundary(run, dtype, backend):
    graph = f"({dtype}[1,3] x) => ({dtype}[3,1] y) {{ y = Transpose (x) }}"
    if dtype.startswith("float8"):
        graph = f"({dtype}[3] x) => ({dtype}[3] y) {{ y = Identity (x) }}"
    keys = {"opset": 21, "inputs": "{x: [1, 2, 6]}", "backends": backend}
    assert run(onnx_case(graph, **keys, expect="{y: [1, 2, 6]}")).outcome == "passed"
    assert run(onnx_case(graph, **keys, expect="{y: [1, 2, 4]}")).outcome == "failed"


def test_sequences_are_compared_whole(run):
    graph = "(float[2] x) => (seq(float[2]) y) { y = SequenceConstruct (x, x) }"
    assert run(onnx_case(graph, expect="{y: {sequence: [[1, 2], [1, 2]]}}")).outcome == "passed"
    assert run(onnx_case(graph, expect="{y: {sequence: [[1, 2]]}}")).failure["kind"] == "shape"


@pytest.mark.parametrize("backend", ["onnxruntime", "onnxslim", "tract"])
def test_a_rewrite_that_never_fired_fails(run, backend):
    result = run(onnx_case(backends=f"[{backend}: {{has_ops: [Conv]}}]", bugs="[symptom: {kind: error}]"))
    assert (result.outcome, result.failure["stage"]) == ("failed", "check")


def test_lacks_ops_sees_the_optimized_graph(run):
    graph = "(float[2] x) => (float[2] y) { t = Identity (x) y = Neg (t) }"
    assert run(onnx_case(graph, backends="[onnxruntime: {lacks_ops: Identity}]")).outcome == "passed"
    assert run(onnx_case(graph, backends="[onnxruntime: {lacks_ops: Identity, level: none}]")).outcome == "failed"


@pytest.mark.slow
def test_a_chain_names_the_step_that_failed(run):
    keys = {"inputs": "{x: [-1, -2]}", "expect": "{y: [0, 0]}"}
    chain = "[[onnx-version: {opset: 14}, onnxoptimizer: {passes: fuse_pad_into_pool}, onnxscript, tract]]"
    result = run(onnx_case(MAX_POOL, **keys, backends=chain))
    assert (result.target, result.failure["step"]) == ("onnx-version+onnxoptimizer+onnxscript+tract", "onnxoptimizer")
    blaming = "[{{package: {}, symptom: {{kind: value, got: {{y: [-1, -2]}}}}}}]".format
    assert run(onnx_case(MAX_POOL, **keys, backends=chain, bugs=blaming("onnxoptimizer"))).outcome == "known"
    assert run(onnx_case(MAX_POOL, **keys, backends=chain, bugs=blaming("tract"))).outcome == "failed"


@pytest.mark.slow
def test_a_chain_from_python_keeps_the_names_of_the_case(run):
    source = "def forward(unused, x):\n    return {'a': x + 1, 'b': [x * 2]}"
    keys = {"inputs": "{unused: [0.0], x: [1.0]}", "expect": "{a: [2.0], b.0: [2.0]}"}
    for options in ["{}", "{dynamo: false}", "{input_names: [p, q], output_names: [r, s]}"]:
        assert (
            run(python_case(source, **keys, backends=f"[[torch-onnx: {options}, onnxslim, tract]]")).outcome == "passed"
        )


def test_the_runner_s_own_bug_is_not_blamed_on_a_transform(run):
    text = corpus_case("onnxruntime/nonzero-scalar").read_text().partition("backends:")[0]
    result = run(text + "backends: onnxoptimizer\nbugs: [symptom: {kind: shape}]")
    assert result.outcome == "error" and "untransformed" in result.note


@pytest.mark.slow
def test_the_runner_s_own_bug_is_not_blamed_on_an_exporter(run):
    keys = {"inputs": f"{{x: [[{2**60}, 1]]}}", "expect": f"{{0: [{2**60 + 1}]}}"}  # it sums them as doubles
    result = run(python_case("def forward(x):\n    return x.sum(1)", **keys, backends="[[torch-onnx, onnxruntime]]"))
    assert (result.failure["kind"], result.failure["step"]) == ("value", "onnxruntime")
    source = "import torch\ndef forward(x):\n    return torch.sinh(x.double()).float()"  # it has no kernel for that
    keys = {"inputs": "{x: [0.0]}", "expect": "{0: [0.0]}", "backends": "[[torch-onnx, onnxruntime]]"}
    result = run(python_case(source, **keys))
    assert (result.failure["kind"], result.failure["step"]) == ("error", "onnxruntime")


@pytest.mark.slow
def test_inductor_may_not_fall_back_to_eager(run):
    source = "import torch\n\n@torch.compiler.disable\ndef inner(x):\n    return x + x\n"
    source += "\ndef forward(x):\n    return inner(x)"
    result = run(
        python_case(source, inputs="{x: [1.0]}", expect="{0: [2.0]}", backends="[inductor: {fullgraph: false}]")
    )
    assert result.outcome == "failed" and "eager" in result.failure["message"]


@pytest.mark.slow
def test_a_misspelled_library_option_is_not_swallowed(run):
    assert run(onnx_case(backends="[onnxslim: {no_shape_inferr: true}]")).outcome == "error"
    assert run(onnx_case(backends="[onnxscript: {passes: 1}]", bugs="[symptom: {kind: error}]")).outcome == "error"


@pytest.mark.slow
def test_rpc_ranks_are_real_processes_that_listen_on_loopback_only(run):
    source = """
        import os
        import psutil
        from torch.distributed import rpc

        def listening():
            return sorted({c.laddr.ip for c in psutil.Process().net_connections() if c.status == "LISTEN"})

        def main():
            ranks = [f"worker{rank}" for rank in range(3)]
            addresses = {ip for rank in ranks for ip in rpc.rpc_sync(rank, listening)}
            return len({rpc.rpc_sync(rank, os.getpid) for rank in ranks}), addresses <= {"127.0.0.1", "::1"}
    """
    assert (
        run(python_case(source, "rpc", expect="{0: 3, 1: true}", backends="[torch-rpc: {world_size: 3}]")).outcome
        == "passed"
    )


@pytest.mark.slow
def test_doctor_runs_the_backend(project):
    done = project.repro("doctor", "-b", "tract")
    assert done.code == 0 and "works    tract 0." in done.out
    project.write("shadow/tract.py", "raise ImportError('broken')")
    assert project.repro("doctor", "-b", "tract", env={"PYTHONPATH": "shadow"}).code == 1


@pytest.mark.parametrize("backend", ["tract", "openvino", "tensorrt", "opencv", "tvm", "iree"])
def test_a_value_for_an_initializer_is_never_ignored_in_silence(run, backend):
    graph = "(float[2] x, float[2] k) => (float[2] y) <float[2] k = {1, 1}> { y = Add (x, k) }"
    result = run(onnx_case(graph, inputs="{x: [1, 2], k: [5, 5]}", expect="{y: [6, 7]}", backends=backend))
    assert result.outcome == "failed" and "takes no value for the initializer 'k'" in result.failure["message"]


def test_a_rust_abort_shows_its_panic(run):
    message = run(corpus_case("tract/int-div-by-zero").read_text()).failure["message"]
    assert "SIGABRT" in message and "attempt to divide by zero" in message


@pytest.mark.slow
def test_python_s_random_generators_start_alike_in_every_job(run):
    source = """
        import random
        import numpy

        def forward():
            return random.random(), numpy.random.rand()
    """
    first = {0: random.Random(0).random(), 1: numpy.random.RandomState(0).rand()}
    assert [run(python_case(source, expect=str(first))).outcome for _ in range(2)] == ["passed"] * 2
