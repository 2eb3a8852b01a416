"""A model's dynamic sizes and its right outputs, as `--input`, `--dim` and `--expect` give them."""

import io
import zipfile

import numpy as np
import onnx
import pytest

from harness import UsageError
from harness.case import golden
from harness.format.load import load_file

HEAD = '<ir_version: 8, opset_import: ["" : 17]>\n'
ADD = "(float[B,T] a, float[B,T] b) => (float[B,T] y) { y = Add (a, b) }"
TWO = "(float[N,2] x) => (float[N,2] y, int64[2] s) { y = Neg (x) s = Shape (x) }"
X, S = np.float32([[1, 2], [3, 4]]), np.int64([2, 2])


@pytest.fixture
def new(project, session, monkeypatch):
    """What `new` said, and the case that it wrote."""
    monkeypatch.chdir(project.folder)

    def make(model, inputs=None, on="onnxruntime", **options):
        path = project.write("m.py", model) if "def " in model else project.write("m.onnxtxt", f"{HEAD}g {model}")
        said = session.new(path, inputs, on=on, output="c.yaml", force=True, **options).text
        return said, golden.ready(load_file(project.folder / "c.yaml"))

    return make


def shapes(case, name):
    return [call.inputs[name].shape for call in case.calls]


def test_named_sizes_of_a_graph_reach_the_inputs_that_share_them(new, session):
    said, case = new(ADD, ["a=float32[b, n]"], dim={"n": 16})
    assert case.dims == {"b": (2, 2, 5), "n": (9, 16, 33)} and "n = 9, 16, 33" in said
    assert shapes(case, "a") == shapes(case, "b") == [(2, 9), (2, 16), (5, 33)]
    assert all(np.array_equal(call.expect["y"], call.inputs["a"] + call.inputs["b"]) for call in case.calls)
    assert "calls" not in case.path.read_text() and session.run("c.yaml").results[0].outcome == "passed"
    assert shapes(new(ADD, dim={"T": (1, 4, 7), "B": 3})[1], "b") == [(3, 1), (3, 4), (3, 7)]


def test_inputs_that_one_line_cannot_give_keep_their_sizes(new):
    graph = "(float[T] x, int64[2] i) => (float[2] y) { y = Gather (x, i) }"  # the range of i follows T
    _, case = new(graph, ["x=float32[n]"], dim={"n": 8})
    assert shapes(case, "x") == [(8,), (5,), (17,)] and case.axes == {"x": {0: "n"}}


def test_sizes_that_the_model_cannot_take_are_not_chosen(new):
    graph = "(float[T] x) => (float[?,4] y) <int64[2] s = {-1, 4}> { y = Reshape (x, s) }"
    assert new(graph, ["x=float32[n]"], dim={"n": 16})[1].dims == {"n": (8, 16, 32)}


def test_new_says_that_it_fixed_the_sizes(new):
    assert "fixed, at a[2, 40] and b[2, 40]" in (said := new(ADD, dim={"T": 40})[0]) and "'a=float32[B,T]'" in said
    assert "fixed" not in new("(float[2] x) => (float[2] y) { y = Neg (x) }")[0]


@pytest.mark.parametrize(
    ("graph", "inputs", "dim", "cause"),
    [
        (TWO, ["x=float32[n,m]"], {}, "fixes axis 1 of 'x' at 2"),
        (TWO, ["x=float32[-1,2]"], {}, "'-1' is no size"),
        (TWO, ["x=float32[n,2]"], {"m": 3}, "unknown size 'm'"),
        (TWO, ["x=float32[n,2]"], {"m": (1, 2, 3)}, "unknown size 'm'"),
        (TWO, ["x=float32[n,2]"], {"n": (9, 4, 16)}, "min, opt and max in order"),
        (TWO, ["x=float32[n,2]"], {"n": 2**40}, "over the limit"),
        (ADD, ["a=float32[n,3]", "b=float32[2,3]"], {}, "'b' has the dynamic size n too"),
        (ADD, ["a=float32[T,B]"], {}, "is the graph's 'B'"),
        ("def forward(x): return x", ["x=float32[2]"], {"n": 4}, "no input has the size 'n'"),
        ("def forward(x): return x", ["x=float32[n]"], {"n": 2**40}, "over the limit"),
    ],
)
def test_sizes_that_make_no_sense_are_refused(new, graph, inputs, dim, cause):
    with pytest.raises(UsageError, match=cause):
        new(graph, inputs, "torch-eager" if "def " in graph else "onnxruntime", dim=dim)


@pytest.mark.slow
def test_a_python_model_is_exported_and_compiled_with_its_dynamic_sizes(new, session):
    source, on = "def forward(ids):\n    return ids * len(ids[0])\n", ["torch-onnx: {dynamo: false}", "inductor"]
    _, case = new(source, ["ids=int64[b,n]"], on, dim={"n": 16})
    assert shapes(case, "ids") == [(2, 9), (2, 16), (5, 33)] and case.axes == {"ids": {0: "b", 1: "n"}}
    assert case.targets[1].steps[0].options["dynamic"] is True
    [result] = session.run("c.yaml", backends="torch-onnx").results  # tracing takes len() for a constant
    assert (result.outcome, result.failure["kind"]) == ("failed", "value")


def save(name, *arrays, how=np.savez, **named):
    with open(name, "wb") as file:
        how(file, *arrays, **named)
    return name


@pytest.mark.parametrize(
    "expect",
    [
        lambda: save("o.npz", s=S, y=-X),
        lambda: save("O.NPZ", -X, S, how=np.savez_compressed),
        lambda: save("o.npz", x=X, y=np.float64(-X), s=np.int32(S)),
        lambda: save("o.npy", y=np.asfortranarray(-X).astype(">f4"), s=S),
        lambda: [save("s.npy", S, how=np.save), "y=" + save("a.npy", -X, how=np.save)],
        lambda: {"y": -X, "s": S},
        lambda: [-X, S],
    ],
)
def test_outputs_as_people_save_them_are_the_golden(new, expect):
    said, case = new(TWO, {"x": X}, expect=expect())
    outputs = case.calls[0].expect
    assert [(name, each.dtype, each.tolist()) for name, each in outputs.items()] == [
        ("y", np.float32, (-X).tolist()),
        ("s", np.int64, [2, 2]),
    ]
    assert "golden from" in said and not case.oracles


def raw(name, data):
    return save(name, how=lambda file: file.write(data))


def zipped(name):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr("archive/data.pkl", "as torch.save writes")
    return raw(name, data.getvalue())


@pytest.mark.parametrize(
    ("expect", "cause"),
    [
        (lambda: "gone.npy", "does not exist"),
        (lambda: raw("o.npy", b""), "cannot be read"),
        (lambda: raw("o.npy", b"1,2\n3,4\n"), "is not numpy's"),
        (lambda: raw("o.npz", b"PK\3\4 cut short"), "cannot be read"),
        (lambda: raw("o.csv", b"1,2\n"), "expected .npy, .npz"),
        (lambda: zipped("o.npz"), "which is no array"),
        (lambda: save("o.npy", {"y": X}, how=np.save), "Python objects"),
        (lambda: save("o.npz"), "holds no arrays"),
        (lambda: save("o.npy", -X, how=np.save), "say which, as in --expect y=o.npy"),
        (lambda: save("o.npz", y=-X), "nothing is given for the model's output 's'"),
        (lambda: save("o.npz", yy=-X, s=S), "did you mean 'y'"),
        (lambda: save("o.npz", y=-X[:1], s=S), r"with shape \[2, 2\], not \[1, 2\]"),
        (lambda: save("o.npz", y=np.float16(-X), s=S), "as float32, not float16"),
        (lambda: save("o.npz", y=-X, s=S + 0.5), "as int64, not float64"),
        (lambda: save("o.npz", y=np.zeros((2, 2), "V2"), s=S), "no tensor's dtype"),
    ],
)
def test_outputs_that_cannot_be_the_model_s_are_refused(new, expect, cause):
    with pytest.raises(UsageError, match=cause):
        new(TWO, {"x": X}, expect=expect())


@pytest.mark.parametrize("inputs", [None, ["x=float32[2,2]"], ["x=float32[n,2]"]])
def test_outputs_need_the_inputs_that_gave_them(new, inputs):
    with pytest.raises(UsageError, match="the input 'x' that gave those outputs is missing"):
        new(TWO, inputs, expect=save("o.npz", -X, S))


@pytest.mark.slow
def test_a_python_model_s_outputs_take_its_own_names(new):
    source = "def forward(x):\n    return {'logits': -x}\n"
    said, case = new(source, {"x": X}, "torchscript", expect=save("y.npy", np.float64(-X), how=np.save))
    assert case.calls[0].expect["logits"].dtype == np.float32 and "warning" not in said and "x[2, 2]" in said
    assert "warning: eager PyTorch does not give" in new(source, {"x": X}, "torchscript", expect=X)[0]
    random = "import torch\nclass Model(torch.nn.Linear):\n    def __init__(self): super().__init__(2, 2)\n"
    with pytest.raises(UsageError, match="weights are random"):
        new(random, {"input": X}, "torchscript", expect=X)


@pytest.mark.slow
def test_the_audit_holds_the_target_to_the_file_and_repeats_it_in_its_advice(project):
    onnx.save(onnx.parser.parse_model(f"{HEAD}g {TWO}"), project.folder / "m.onnx")
    np.savez(project.folder / "in.npz", X)
    np.savez(project.folder / "out.npz", X, S)
    done = project.repro("audit", "m.onnx", "--on", "onnxruntime", "--input", "in.npz", "--expect", "out.npz")
    assert done.code == 1 and "--input in.npz --expect out.npz" in done.out
