"""A folder that Polygraphy has filled becomes a case."""

import base64
import io
import json
import pickle
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import onnx
import pytest
from polygraphy.comparator import RunResults
from polygraphy.json import save_json, to_json

from harness.case import golden
from harness.case.discover import locate
from harness.case.types import Tolerance
from harness.errors import UsageError
from harness.format.load import load_case
from harness.format.targets import parse_target
from harness.importing.draft import drafts
from harness.importing.polygraphy import read_feeds
from harness.importing.saved import Wanted

HEAD = '<ir_version: 8, opset_import: ["" : 17]>\n'
GRAPH = HEAD + "g (float[2] x) => (float[2] y) { t = Neg (x) y = Add (t, t) }"
X, Y = np.float32([1, 2]), np.float32([-2, -4])


def polygraphy_run(folder, *words):
    program = Path(sys.executable).with_name("polygraphy")
    subprocess.run([sys.executable, program, "run", "m.onnx", *words], cwd=folder, check=True, capture_output=True)


def save_results(path, **runners):
    results = RunResults()
    for name, iterations in runners.items():
        results.add(iterations, runner_name=name)
    results.save(str(path))


@pytest.fixture
def folder(tmp_path):
    (home := tmp_path / "my bug").mkdir()
    onnx.save(onnx.parser.parse_model(GRAPH), home / "m.onnx")
    (home / "config.json").write_text('{"vocab": {"array": 1, "tensor": 2}}')
    return home


@pytest.fixture
def draft(executor, folder):
    """Of the folder, which has X as its saved input."""
    save_json([{"x": X}], str(folder / "a.json"))
    return lambda **wanted: next(drafts(executor, folder, [parse_target("tract")], [], {}, {}, Wanted(**wanted)))


def test_what_the_command_saved_is_the_golden(project, folder):
    saving = ["--save-inputs", "fed.dat", "--save-outputs", "results"]  # the second is a folder
    polygraphy_run(folder, "--onnxrt", "--onnxrt", "--iterations", "3", "--onnx-outputs", "mark", "all", *saving)
    done = project.repro("new", folder, "--on", "tract", "-o", "c.yaml")
    assert done.code == 0 and "left out 1 saved value that the model does not output: t" in done.out, done.out
    shutil.rmtree(folder)
    stored = golden.read(project.folder / "c.golden.zip")
    assert stored.oracles == {} and stored.origin.startswith("results, saved by Polygraphy's onnxrt-runner")
    calls = golden.ready(load_case(locate(project.folder / "c.yaml"))).calls
    assert len({call.inputs["x"].tobytes() for call in calls}) == 3
    assert all(np.array_equal(call.expect["y"], -2 * call.inputs["x"]) for call in calls)
    assert project.repro("run", "c.yaml").code == 0


@pytest.mark.parametrize(
    ("name", "damage"),
    [
        ("saved.json", lambda text: ""),
        ("saved.json", lambda text: text[:20]),
        ("saved.json", lambda text: "// from the night's run\n" + text),
        ("saved.json", lambda text: text.replace("{", '{"note": [1],', 1)),
        ("inputs.json", lambda text: "[]"),
        ("inputs.dat", lambda text: text[:20]),
        ("outputs", lambda text: "\n"),
        ("saved.dat", lambda text: "# mine\n" + text),
        ("saved/0000000000.json", lambda text: ""),
    ],
)
def test_a_damaged_file_in_the_folder_is_an_error_that_names_it(executor, folder, name, damage):
    def first_draft():
        return next(drafts(executor, folder, [parse_target("tract")], [], {}, {}))

    for bystander in ("outputs.log", "__init__.py", "README"):
        (folder / bystander).write_text("")
    assert first_draft()
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_text(damage(to_json([{"x": X}])))
    with pytest.raises(UsageError, match=name):
        first_draft()


def test_a_link_to_saved_inputs_that_are_gone_is_an_error(executor, folder):
    (folder / "inputs.json").symlink_to("not-fetched")
    with pytest.raises(UsageError, match=r"inputs\.json"):
        next(drafts(executor, folder, [parse_target("tract")], [], {}, {}))


def test_no_oracle_overrules_the_file(project, folder, draft):
    save_results(folder / "out.json", trt=[{"y": Y + 1}])
    assert project.repro("new", folder, "--on", "tract", "-o", "c.yaml", "--follow").code == 0
    assert project.repro("run", "c.yaml").outcomes == {"c": "failed"}
    assert "pass --force" in project.repro("record", "c.yaml").out
    assert "it replaces the outputs of out.json" in project.repro("record", "c.yaml", "--force").out
    assert draft(has_oracle=True).needs_golden


@pytest.mark.slow
@pytest.mark.nightly
def test_triage_takes_the_folder(project, folder):
    graph = "g (float[1,1,2] x) => (float[1,1,3] y) <int64[6] k = {0,0,1,0,0,1}>"
    graph += "{ a = Neg (x) p = Pad (a, k) y = AveragePool <kernel_shape = [2]> (p) }"
    onnx.save(onnx.parser.parse_model(HEAD + graph), folder / "m.onnx")
    polygraphy_run(folder, "--onnxrt", "--save-inputs", "i.json", "--save-outputs", "o.json")
    done = project.repro(
        "triage", folder, "--on", "onnxruntime", "--with", "onnxruntime==1.20.1", "-o", "out", "--no-bisect"
    )
    assert done.code == 0 and "golden from o.json" in done.out and done.json["nodes_after"] == 2, done.out
    small = load_case(locate(project.folder / "out/my bug.yaml"))
    assert small.model.home is None and small.oracles == ("onnx-reference",)


def test_runners_that_disagree_are_chosen_between(folder, draft):
    save_results(folder / "out.json", onnxrt=[{"y": Y}], trt=[{"y": Y + 0.5}])
    with pytest.raises(UsageError, match=r"(?s)disagree in iteration 1.*--runner onnxrt or --runner trt"):
        draft()
    assert np.array_equal(draft(runner="trt").calls[0].expect["y"], Y + 0.5)
    assert np.array_equal(draft(tolerance=Tolerance(atol=1)).calls[0].expect["y"], Y)
    with pytest.raises(UsageError, match="unknown runner"):
        draft(runner="openvino")


@pytest.mark.parametrize(
    ("twice", "advice"),
    [("m.onnx", "name one, as in: .*m.onnx' --input .* --expect"), ("a.json", "--input FILE"), ("o.json", "--expect")],
)
def test_two_of_a_kind_are_not_guessed_between(folder, draft, twice, advice):
    save_results(folder / "o.json", trt=[{"y": Y}])
    shutil.copy(folder / twice, folder / f"model{Path(twice).suffix}")
    with pytest.raises(UsageError, match=advice):
        draft()


@pytest.mark.parametrize(
    ("iterations", "cause"),
    [
        ([{"t": Y}], "lacks the model's output 'y'"),
        ([{"y": Y}, {"y": Y}], "has 2 iterations of trt, and the inputs have 1"),
        ([{"y": np.float16(Y)}], "declares 'y' as float32, and it is saved as float16"),
    ],
)
def test_outputs_that_do_not_fit_are_refused(folder, draft, iterations, cause):
    save_results(folder / "o.json", trt=iterations)
    with pytest.raises(UsageError, match=cause):
        draft()


def test_outputs_are_never_paired_with_generated_inputs_nor_passed_over_when_cut_short(folder, draft):
    save_results(path := folder / "o.json", trt=[{"y": Y}])
    text = path.read_text()
    path.write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert np.array_equal(draft().calls[0].expect["y"], Y)
    path.write_text(text[:-40])
    with pytest.raises(UsageError, match=r"o.json:\d+: not valid JSON"):
        draft()
    path.write_text(text)
    (folder / "a.json").unlink()
    with pytest.raises(UsageError, match="the input 'x' that gave them is missing"):
        draft()


def test_every_encoding_of_an_array_is_read(tmp_path):
    import torch

    grid = torch.arange(12).reshape(3, 4)
    tensors = [grid.to(dtype) for dtype in (torch.float32, torch.bool, torch.uint16, torch.int8, torch.complex64)]
    tensors += [
        grid.T,
        grid[1:, ::2],
        grid[2, 3],
        grid[:0],
        grid[0].expand(70000, 4),
        torch.ones(1, 1).requires_grad_(),
    ]
    feed = {str(place): tensor for place, tensor in enumerate(tensors)}
    feed |= {"half": grid.bfloat16(), "sequence": [X, Y]}
    (path := tmp_path / "i.json").write_text(f"[{to_json(feed)}]")
    [read] = read_feeds(path)
    for place, tensor in enumerate(tensors):
        np.testing.assert_array_equal(read[str(place)], tensor.detach().numpy(), strict=True)
    assert read["half"].dtype.name == "bfloat16" and read["half"].astype(int).tolist() == grid.tolist()
    assert np.array_equal(read["sequence"], [X, Y])
    for odd in [torch.eye(2).to_sparse(), torch.tensor([1j]).conj()]:
        save_json([{"x": odd}], str(path))
        with pytest.raises(UsageError, match="no plain, dense tensor"):
            read_feeds(path)


def test_a_pickled_array_is_refused(tmp_path):
    np.save(objects := io.BytesIO(), np.array([{}], object))
    for key, data in [("array", objects.getvalue()), ("array", pickle.dumps(X)), ("tensor", pickle.dumps(X))]:
        (path := tmp_path / "i.json").write_text(json.dumps([{"x": {key: base64.b64encode(data).decode()}}]))
        with pytest.raises(UsageError, match="does not hold inputs saved by Polygraphy"):
            read_feeds(path)
