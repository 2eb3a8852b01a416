"""new, reduce, blame, export and triage, on real failures."""

import subprocess
import sys

import numpy as np
import onnx
import pytest
import yaml
from polygraphy.json import save_json
from support import ROOT, corpus_case, onnx_case, python_case

from harness.case import golden
from harness.case.discover import locate
from harness.format.load import load_case
from harness.models.kinds import kind_of
from harness.shrink.blame import blame
from harness.shrink.reducer import NoSingleFault, reduce

pytestmark = pytest.mark.slow

OLD = ["--with", "onnxruntime==1.20.1"]
HEAD = '<ir_version: 8, opset_import: ["" : 17]>\n'
ADD = HEAD + "g (float[N,2] a, float[N,2] b) => (float[N,2] y) { y = Add (a, b) }"
A = np.float32([[1, 2]])


def long_model(middle, constants, length=30):
    """`middle` makes m from t, between two chains of harmless nodes."""
    before = "".join(f"b{n + 1} = {'Tanh' if n % 2 else 'Neg'} (b{n})\n" for n in range(length))
    after = "".join(f"a{n + 1} = Add (a{n}, b{n})\n" for n in range(length))
    body = f"{before}t = Add (b0, b{length})\n{middle}\na0 = Neg (m)\n{after}"
    return f"{HEAD}g (float[1,2,4,4] b0) => (float[1,2,4,4] a{length}) <{constants}> {{\n{body}}}"


PADDED = long_model("p = Pad (t, k) m = AveragePool <kernel_shape = [3, 3]> (p)", "int64[8] k = {0,0,1,1,0,0,1,1}")
CRASHING = long_model(
    "i = Cast <to = 6> (t) z = Mul (i, zero) l = Add (z, low) o = Sub (z, one) d = Div (l, o) m = Cast <to = 1> (d)",
    "int32 zero = {0}, int32 low = {-2147483648}, int32 one = {1}",
)


def ops_of(case):
    return kind_of(case.model).ops(case.model)


def loaded(project, name):
    return golden.ready(load_case(locate(project.folder / name)))


@pytest.mark.parametrize("spec", [["a=a.npy"], ["a.npy"], ["all.npz"], ["named.pb"], ["saved.json"]])
def test_new_takes_the_user_s_inputs(project, spec):
    project.write("m.onnxtxt", ADD)
    np.save(project.folder / "a.npy", A)
    np.savez(project.folder / "all.npz", a=A)
    project.write("named.pb", onnx.numpy_helper.from_array(A, "a").SerializeToString())
    save_json([{"a": A}], str(project.folder / "saved.json"))
    assert project.repro("new", "m.onnxtxt", "--on", "tract", "-o", "c.yaml", "--input", *spec).code == 0
    [call] = loaded(project, "c.yaml").calls
    assert np.array_equal(call.inputs["a"], A) and np.allclose(call.expect["y"], A + call.inputs["b"])


def test_new_generates_valid_inputs_and_keeps_external_data(project):
    text = HEAD + "g (int64[B,T] ids, int64[B,T] d) => (float[B,T,500] y, int64[B,T] q)"
    text += "{ y = Gather (w, ids) q = Div (ids, d) }"
    proto = onnx.parser.parse_model(text)
    proto.graph.initializer.append(onnx.numpy_helper.from_array(np.float32(np.arange(1500).reshape(3, 500)), "w"))
    onnx.save(proto, project.folder / "m.onnx", save_as_external_data=True, location="w.data")
    words = ["new", "m.onnx", "--on", "onnxruntime", "-o", "cases/c.yaml", "--dim", "T=40"]
    assert project.repro(*words).code == 0
    assert project.repro(*words).code == 2  # never overwritten unasked
    for name in ("m.onnx", "w.data"):
        (project.folder / name).unlink()
    inputs = loaded(project, "cases/c.yaml").calls[0].inputs
    assert inputs["ids"].shape == (2, 40) and set(inputs["ids"].flat) == {0, 1, 2} and inputs["d"].all()
    assert project.repro("run").outcomes == {"c": "passed"}


@pytest.mark.nightly
def test_new_from_python_and_from_an_exported_program(project):
    source = "import torch\n\nclass Model(torch.nn.Linear):\n    def __init__(self):\n        super().__init__(5, 3)\n"
    project.write("m.py", source)
    save = "import torch, m; torch.export.save(torch.export.export(m.Model(), (torch.ones(2, 5),)), 'm.pt2')"
    subprocess.run([sys.executable, "-c", save], cwd=project.folder, check=True)
    for suffix in ("py", "pt2"):
        assert project.repro("new", f"m.{suffix}", "--on", "torch-export", "-o", f"cases/{suffix}.yaml").code == 0
    assert project.repro("run").outcomes == {"py": "passed", "pt2": "passed"}


@pytest.mark.parametrize("backend", ["tract", "torchscript", "torch-rpc"])
def test_a_template_passes_as_it_is(project, run, backend):
    project.repro("new", "--on", backend, "-o", "t.yaml")
    assert run((project.folder / "t.yaml").read_text()).outcome == "passed"


def test_test_data_sets_go_out_and_come_back(project):
    assert project.repro("export", corpus_case("relu-clip-double"), "--test-data", "data").code == 0
    assert project.repro("new", "data/test_data_set_0", "--on", "onnxruntime", "-o", "c.yaml").code == 0
    assert loaded(project, "c.yaml").calls[0].expect["y"].tolist() == [2.5, 0, 2]


def test_triage_leaves_a_case_that_can_be_committed(project):
    project.write("m.onnxtxt", PADDED)
    done = project.repro("triage", "m.onnxtxt", "--on", "onnxruntime", "-o", "cases", "--since", "1.18.0", *OLD)
    found = [done.json[key] for key in ("nodes_after", "cures", "introduced", "fixed", "status")]
    assert found == [2, [["Pad_Fusion"]], "1.20.0", "1.21.0", "proven"]
    assert ops_of(loaded(project, "cases/m.yaml")) == ["Pad", "AveragePool"]
    assert len((project.folder / "cases/m.yaml").read_text().splitlines()) < 25
    assert project.repro("check", "--strict").code == 0
    assert project.repro("run").outcomes == {"m": "passed"}
    assert project.repro("run", *OLD).outcomes == {"m": "known"}
    assert subprocess.run([sys.executable, project.folder / "cases/m_repro.py"]).returncode == 0  # fixed here
    assert all(part in (project.folder / "cases/m.md").read_text() for part in ["1.21.0", "Fusion", "## Expected"])


def test_reduce_survives_a_crash_and_refuses_a_case_that_does_not_fail(project):
    project.write("crash.onnxtxt", CRASHING)
    project.repro("new", "crash.onnxtxt", "--on", "onnxruntime", "-o", "big.yaml", "--oracle", "onnx-reference")
    assert project.repro("reduce", "big.yaml", "-o", "small.yaml", *OLD).json["nodes_after"] == 1
    assert ops_of(loaded(project, "small.yaml")) == ["Div"]
    stopped = project.repro("reduce", "big.yaml", "-o", "early.yaml", "--budget", "0", *OLD)
    assert stopped.json["nodes_after"] == stopped.json["nodes_before"] and "budget" in stopped.out
    assert project.repro("run", "early.yaml", *OLD).results["early"]["failure"]["kind"] == "crash"
    done = project.repro("reduce", project.write("fine", onnx_case()), "-o", "none.yaml")
    assert done.code == 1 and "does not fail" in done.out and not (project.folder / "none.yaml").exists()


def test_an_interrupt_keeps_the_best_so_far(project, failing):
    project.write("m.onnxtxt", PADDED)
    project.repro("new", "m.onnxtxt", "--on", "onnxruntime", "-o", "big.yaml")
    found = failing((project.folder / "big.yaml").read_text(), OLD[1])

    def interrupt(text):
        if "after 3 trials" in text:
            raise KeyboardInterrupt

    best = reduce(found, progress=interrupt)
    assert best.stopped and 2 < best.nodes_after < best.nodes_before and found.shows(found.run(best.case))


def test_a_wrong_golden_cannot_be_reduced_into_blaming_the_backend(project):
    done = project.repro("reduce", project.write("wrong", onnx_case(expect="{y: [5, 5]}")), "-o", "small.yaml")
    assert done.code == 1 and "no independent oracle" in done.out


def test_amplified_rounding_is_not_blamed_on_a_node(project, failing):
    body = "<float k = {100000.0}> { a = Erf (x) b = Mul (a, k) y = Floor (b) }"
    text = onnx_case(f"(float[4000] x) => (float[4000] y) {body}", inputs=None, expect=None, backends="tract")
    text += "tolerance: {rtol: 1e-6, atol: 1e-5}\n"
    project.repro("record", project.write("case", text), "--oracle", "onnx-reference")
    with pytest.raises(NoSingleFault, match="No fault was found behind it"):
        reduce(failing(text), progress=lambda _: None)


def test_a_real_rounding_bug_is_not_excused(failing):
    best = reduce(
        failing(corpus_case("quantize-ties-away-from-zero").read_text(), "tract==0.21.6"), progress=lambda _: None
    )
    assert best.case.calls[0].inputs["x"].size == 1


def test_a_torch_model_is_reduced_to_python(project):
    source = """
        import torch

        class Model(torch.nn.Module):
            def __init__(self):
                super().__init__()
                self.linear = torch.nn.Linear(4, 4)

            def forward(self, x):
                zero = torch.tanh(self.linear(x)) * 0
                return torch.atan2(zero.abs(), zero.abs()).cos() + x
    """
    path = project.write(
        "big", python_case(source, inputs="{x: {shape: [3, 4]}}", backends="[torch-onnx: {dynamo: false}]")
    )
    project.repro("record", path)
    done = project.repro("reduce", path, "-o", "small.yaml")
    assert (done.json["nodes_after"], done.json["lines"]) == (1, ["big.yaml:13"]) and "big.yaml:13" in done.out
    assert ops_of(loaded(project, "small.yaml")) == ["atan2"]


@pytest.mark.parametrize(
    ("name", "cures"),
    [
        ("cast-divmul-dangling", [["CastElimination"], ["DivMulFusion"]]),
        ("layernorm-keepdims0", [["LayerNormFusionL1", "SimplifiedLayerNormFusion"]]),
        ("onnxruntime/nonzero-scalar", []),
        ("onnxoptimizer/zero-pad-into-maxpool", [["fuse_pad_into_pool"]]),
    ],
)
def test_blame_names_minimal_sets_of_passes(failing, name, cures):
    found = blame(failing(corpus_case(name).read_text()))
    assert found.cures == cures and ("does not fix it" in found.explanation) == (not cures)


def test_blame_finds_the_right_step_where_a_chain_uses_a_backend_twice(failing):
    text = corpus_case("onnxoptimizer/zero-pad-into-maxpool").read_text().partition("backends:")[0]
    chain = "[[onnxoptimizer: {passes: eliminate_identity}, onnxoptimizer: {passes: fuse_pad_into_pool}]]"
    assert blame(failing(f"{text}backends: {chain}")).cures == [["fuse_pad_into_pool"]]


def test_blame_names_tract_s_stage_and_onnxslim_s_pattern(project):
    assert project.repro("blame", corpus_case("u8-dequant-declutter")).json["stage"] == "declutter"
    done = project.repro("blame", corpus_case("reducesum-no-axes"), "--with", "onnxslim==0.1.91")
    assert done.json["cures"] == [["FusionReduce"]]


@pytest.mark.nightly
def test_an_open_bug_gets_the_newest_release_s_words_too(project):
    project.write("m.onnxtxt", yaml.safe_load(corpus_case("rmsnorm-scale-broadcast").read_text())["model"]["onnx"])

    done = project.repro("triage", "m.onnxtxt", "--on", "onnxruntime", *OLD, "--since", "1.20.1", "-o", "out")
    [bug] = yaml.safe_load((project.folder / "out/m.yaml").read_text())["bugs"]
    assert (done.json["status"], len(bug["symptom"]), "last_seen" in bug) == ("open", 2, False), done.out


@pytest.mark.nightly
def test_an_old_release_brings_its_python_and_leaves_the_packages_that_went_with_it(project):
    graph = """g (float[1,1,2] x) => (float[1,1,2] y) <float[1,1,1] w = {2}> { r = Relu (x)  y = Conv (r, w) }"""
    project.write("m.onnxtxt", '<ir_version: 7, opset_import: ["" : 13]>' + graph)
    pins = ["--with", "onnxruntime==1.12.1", "--with", "onnx==1.12.0", "--since", "1.12.1"]
    done = project.repro("triage", "m.onnxtxt", "--on", "ort-quantize: {mode: static}", *pins, "-o", "out")
    [bug] = yaml.safe_load((project.folder / "out/m.yaml").read_text())["bugs"]
    assert (done.json["status"], bug["fixed"], bug["python"], "requires" in bug) == ("proven", "1.13.1", "3.10", False)


@pytest.mark.nightly
def test_the_bisection_runs_the_model_that_the_proof_runs(project):
    """onnxslim 0.1.33 mixes up weights that are no raw bytes, as those of a case's text are."""
    script = ROOT / "benchmarks/reports/tenth/onnxslim_pad_two_convs.py"
    done = project.repro("triage", script, "--with", "onnxslim==0.1.32", "--since", "0.1.32", "-o", "out")
    assert (done.json["status"], done.json["last_seen"]) == ("proven", "0.1.32"), done.out
