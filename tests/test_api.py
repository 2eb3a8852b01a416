"""The Python API, as docs/api.md shows it."""

import json
import pickle
import subprocess
import sys

import numpy as np
import onnx.parser
import pytest
from support import onnx_case

from harness import Session, UsageError
from harness.case.digests import model_digest
from harness.format.load import load_file
from harness.testing import assert_right

pytestmark = pytest.mark.slow

OLD = "onnxruntime==1.20.1"
PAD = onnx.parser.parse_model("""<ir_version: 8, opset_import: ["" : 14]>
g (float[1,1,2] x) => (float[1,1,3] y) <int64[6] pads = {0,0,1, 0,0,1}> {
  padded = Pad (x, pads)  pooled = AveragePool <kernel_shape = [2]> (padded)  y = Neg (pooled) }""")
X = np.float32([[[2, 4]]])
SCALE = 3


@pytest.mark.nightly
def test_a_model_in_memory_is_audited_triaged_and_run(tmp_path, capsys):
    with Session(pins=[OLD]) as session:
        audit = session.audit(PAD, inputs={"x": X}, on="onnxruntime", install=False)
        assert (audit.verdict, audit.exit_status) == ("wrong", 1)
        assert (audit.hits[0].case, audit.hits[0].status) == ("optimizer/onnxruntime/pad-avgpool-fusion", "confirmed")
        assert str(audit).startswith("wrong: model is wrong on onnxruntime 1.20.1")
        assert json.loads(json.dumps(audit.as_json()))["hits"][0]["fixed"] == "1.21.0"
        found = session.triage(PAD, inputs=[{"x": X}], on="onnxruntime", since="1.20.1")
        assert (found.nodes_after, found.cures, found.fixed, found.status) == (2, [["Pad_Fusion"]], "1.21.0", "proven")
        assert [path.name for path in found.write(tmp_path)] == ["model.yaml", "model_repro.py", "model.md"]
        assert [result.outcome for result in session.run([tmp_path]).results] == ["known"]
        assert session.check(tmp_path, strict=True).exit_status == 0
        with pytest.raises(UsageError, match="exists"):
            found.write(tmp_path)
    assert capsys.readouterr() == ("", "")


def test_assert_right_fails_on_a_wrong_verdict_and_on_none():
    assert assert_right(PAD, {"x": X}, on="onnxruntime").verdict == "right"
    with pytest.raises(AssertionError, match="pad-avgpool-fusion"):
        assert_right(PAD, {"x": X}, on="onnxruntime", pins=OLD)
    unknown = onnx.parser.parse_model(
        '<ir_version: 8, opset_import: ["a" : 1]> g (float x) => (float y) { y = a.B (x) }'
    )
    with pytest.raises(AssertionError, match="unjudged"):
        assert_right(unknown, {"x": np.float32(1)}, on="onnxruntime")


def scaled(x):
    return x * SCALE


def test_a_torch_model_that_a_test_defines_keeps_its_code_weights_and_mode(tmp_path):
    import torch

    class Net(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.linear, self.drop = torch.nn.Linear(2, 2), torch.nn.Dropout()

        def forward(self, x, more):
            y = scaled(self.drop(self.linear(x)))
            return y + more["half"].float() + (1 if torch.compiler.is_exporting() and self.is_faulty else 0)

    net, inputs = Net().eval(), {"x": torch.randn(3, 2), "more": {"half": torch.ones(2, dtype=torch.bfloat16)}}
    net.is_faulty = False
    with Session() as session:
        session.new(net, inputs, on="torch-eager", output=tmp_path / "net.yaml")
        assert session.audit(net, inputs, on="torch-export").verdict == "right"
        assert session.audit(lambda x: scaled(x), {"x": X}, on="torch-export").verdict == "right"
        net.is_faulty = True
        assert session.audit(net, inputs, on="torch-export", install=False).verdict == "wrong"
        assert [result.outcome for result in session.run(tmp_path).results] == ["passed"]
        net.drop.train()
        with pytest.raises(UsageError, match="training mode"):
            session.audit(net, inputs, on="torch-export")
    from harness.case import golden
    from harness.format.load import load_file

    [call] = golden.ready(load_file(tmp_path / "net.yaml")).calls
    np.testing.assert_allclose(call.expect["0"], net.eval()(**inputs).detach(), rtol=1e-5, atol=1e-6)


@pytest.mark.parametrize(
    ("words", "error", "cause"),
    [
        ({"model": 7}, UsageError, "a model is a path"),
        ({"model": onnx.ModelProto()}, UsageError, "no outputs"),
        ({"inputs": {"x": [2.0, 4.0]}}, UsageError, "an array of float32"),
        ({"dim": {"n": -3}}, UsageError, "0 or more"),
        ({"model": scaled}, UsageError, r"as in torch-onnx\+onnxruntime"),
        ({"inputs": X}, UsageError, "dict of arrays"),
        ({"inputs": {"z": X}}, UsageError, "unknown input 'z'"),
        ({"inputs": {"x": X.astype(float)}}, UsageError, "as float32"),
        ({"on": "onxruntime"}, UsageError, "did you mean"),
        ({"atol": -1}, UsageError, "atol"),
        ({"budget": -5}, UsageError, "budget"),
        ({"tolerance": 1}, TypeError, "tolerance"),
    ],
)
def test_a_bad_argument_is_named(session, words, error, cause):
    with pytest.raises(error, match=cause):
        session.audit(**{"model": PAD, "inputs": {"x": X}, "on": "onnxruntime"} | words)


def test_a_result_prints_and_serializes_as_the_command_does(project, session, monkeypatch):
    project.write("a", onnx_case(bugs="[symptom: {kind: error}]"))
    project.write("b", "title: [")
    monkeypatch.chdir(project.folder)
    for words, report in [(["check"], session.check()), (["doctor", "-b", "tract"], session.doctor(backends="tract"))]:
        done = project.repro(*words)
        assert done.json == {"format": 1, **report.as_json()} and done.code == report.exit_status
        assert done.out.endswith(f"{report}\n")
    assert [(each.path, each.level) for each in session.check().messages] == [
        ("cases/a.yaml", "warning"),
        ("cases/a.yaml", "warning"),
        ("cases/b.yaml", "error"),
    ]


def test_a_folder_s_data_sets_never_stand_in_for_inputs_that_are_given_or_missing(session, tmp_path):
    onnx.save(PAD, tmp_path / "model.onnx")
    (data := tmp_path / "test_data_set_0").mkdir()
    for _ in ("an empty set", "outputs alone"):
        with pytest.raises(UsageError, match=r"no input_0\.pb"):
            session.audit(tmp_path, on="onnxruntime")
        onnx.save_tensor(onnx.numpy_helper.from_array(np.float32([[[7, 7, 7]]])), data / "output_0.pb")
    onnx.save_tensor(onnx.numpy_helper.from_array(X), data / "input_0.pb")
    assert session.audit(tmp_path, {"x": X}, on="onnxruntime").verdict == "right"
    with pytest.raises(UsageError, match="inputs of its own"):
        session.audit(tmp_path / "model.onnx", [str(data), "x=float32[1,1,2]"], on="onnxruntime")


def test_importing_the_api_imports_no_library():
    code = "import sys; from harness import Session; assert not {'numpy', 'onnx', 'yaml'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.slow
def test_the_script_for_a_torch_model_in_memory_runs_by_itself(session, tmp_path):
    import torch

    def faulty(x):
        return x + torch.compiler.is_compiling()

    on, inputs = "inductor: {backend: eager}", {"x": np.float32([1, 2])}
    session.new(faulty, inputs, on=on, output=tmp_path / "case.yaml")
    session.export(tmp_path / "case.yaml", output=tmp_path / "alone.py")
    done = subprocess.run([sys.executable, "alone.py"], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 1 and "Mismatched elements" in done.stdout + done.stderr
    before, [pickled] = model_digest(load_file(tmp_path / "case.yaml")), tmp_path.rglob("model.pickle")
    pickled.write_bytes(pickle.dumps((torch.neg, {})))
    assert model_digest(load_file(tmp_path / "case.yaml")) != before
