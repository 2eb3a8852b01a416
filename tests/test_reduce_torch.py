"""Reducing torch models, on backends that compile nothing to C++."""

import ast
import textwrap

import numpy as np
import pytest
from support import python_case

from harness.case import golden
from harness.case.discover import locate
from harness.execute import oracles
from harness.export.files import as_read_back
from harness.format.load import load_case
from harness.models.kinds import kind_of
from harness.models.python import EAGER
from harness.models.torch import program
from harness.models.torch.graph import TorchGraph
from harness.models.torch.statements import edits_of
from harness.shrink.failing import find_failing
from harness.shrink.reducer import reduce


@pytest.fixture
def recorded(project, executor):
    """A case whose model is the file net.py, with its golden."""

    def of(source, **keys):
        project.write("cases/net.py", textwrap.dedent(source).lstrip())
        rest = "".join(f"{key}: {value}\n" for key, value in keys.items())
        case = golden.with_tensors(
            load_case(locate(project.write("big", f"title: t\nmodel: {{file: net.py}}\n{rest}")))
        )
        return oracles.with_answer(case, oracles.ask(executor, case, EAGER))

    return of


@pytest.fixture
def reduced(executor):
    """The reduction of a case, which fails in the same way as it reads back from a file."""

    def of(case):
        failing = find_failing(executor, case, list(case.targets))
        best = reduce(failing, progress=lambda _: None)
        with as_read_back(best.case, best.versions) as written:
            assert failing.shows(failing.run(golden.ready(written)))
        return best

    return of


def ops_and_lines(best):
    model = best.case.model
    return kind_of(model).ops(model), kind_of(model).users_lines(model)


def test_a_graph_that_is_written_back_keeps_its_weights_and_settings(recorded, executor):
    source = """
        import torch
        torch.set_default_dtype(torch.float64)

        class Model(torch.nn.Module):
            def __init__(self):
                super().__init__()
                self.linear = torch.nn.Linear(16, 16)
                self.register_buffer("table", torch.arange(256).view(16, 16))
                self.register_buffer("mask", torch.ones(16, 16).tril().bool())

            def forward(self, x):
                side = torch.cond(x.sum() > 0, torch.sin, torch.cos, (x,))
                return self.linear(side * (self.table / 3)).masked_fill(self.mask, 0)
    """
    case = recorded(source, inputs="{x: {dtype: float64, shape: [16, 16]}}", backends="[torch-eager]")
    whole = TorchGraph(case, executor.task(case, EAGER, "exported_graph"))
    part = whole.part(list(range(len(whole.graph.nodes))))
    with as_read_back(oracles.with_answer(part, oracles.ask(executor, part, EAGER)), {"torch-eager": "2"}) as written:
        [run] = oracles.ask_again(executor, golden.ready(written), [EAGER])
    np.testing.assert_array_equal(run.outputs[0]["1"], case.calls[0].expect["0"])  # "0" is the condition


@pytest.mark.nightly
def test_a_wrong_gradient_comes_down_to_its_line(recorded, reduced):
    source = """
        import torch

        class Model(torch.nn.Module):
            def __init__(self):
                super().__init__()
                self.first, self.last = torch.nn.Linear(9, 9), torch.nn.Linear(9, 9)

            def forward(self, x):
                x = self.first(x).tanh()
                return self.last(x).sigmoid().cos(), x.sqrt()

        def drive(model, x):
            used, _ = model(x.requires_grad_())
            used.square().sum().backward()
            return x.grad
    """
    best = reduced(recorded(source, inputs="{x: {shape: [1, 9]}}", backends="[inductor: {backend: aot_eager}]"))
    ops, lines = ops_and_lines(best)
    assert "sqrt" in ops and len(ops) <= 2 and lines == ["net.py:10"]


def test_dynamic_sizes_stay_dynamic(recorded, reduced):
    source = """
        def signed(x):
            return x + (-3) ** x.shape[0]

        def forward(x):
            pairs = x.sin().repeat(3, 1).relu()
            return signed(pairs.exp()).cumsum(0).neg()
    """
    case = recorded(source, dims="{n: [2, 4, 5]}", inputs="{x: {shape: [n, 2]}}", backends="[torch-export]")
    best = reduced(case)
    assert ops_and_lines(best) == (["add"], ["net.py:2"])
    assert list(best.case.dims.values()) == [(2, 4, 5), (6, 12, 15)] and len(best.case.calls) == 1


def test_a_bug_of_tracing_is_reduced_in_the_source(project, recorded, reduced):
    scaling = "def scale(x, halve):\n    y = x.abs()\n    return y / 2 if halve is True else y * 2\n"
    project.write("cases/scaling.py", scaling)
    source = """
        import torch
        from scaling import scale as scaled

        class Model(torch.nn.Module):
            def __init__(self):
                super().__init__()
                self.linear = torch.nn.Linear(9, 9)

            def forward(self, x, bias):
                hidden = self.linear(x + bias)
                out = scaled(hidden, x.shape[0] > 2)
                return out.tanh()
    """
    inputs, target = "{x: {shape: [3, 9]}, bias: {shape: [9]}}", "[inductor: {backend: eager, dynamic: true}]"
    best = reduced(recorded(source, inputs=inputs, backends=target))
    assert ops_and_lines(best) == ([], ["net.py:11", "scaling.py:3"])
    assert (best.nodes_before, best.nodes_after, best.case.weights) == (5, 0, {})  # eager's branch is left empty
    assert list(best.case.calls[0].inputs) == ["x"]


def test_a_call_is_not_judged_without_the_calls_that_set_its_state(recorded, executor):
    source = """
        import torch

        class Model(torch.nn.Module):
            def __init__(self):
                super().__init__()
                self.register_buffer("mask", None)
                self.register_buffer("total", torch.zeros(2))
                self.register_buffer("scale", torch.ones(2))

            def forward(self, x):
                self.total = self.total + x
                return self.total * self.scale
    """
    case = recorded(source, calls="[{inputs: {x: [1.0, 2.0]}}, {inputs: {x: [3.0, 4.0]}}]", backends="[torch-export]")
    failing = find_failing(executor, case, list(case.targets))
    assert failing.call_index == 1 and failing.with_one_call(1) is None


@pytest.mark.parametrize(
    ("result", "is_steady"),
    [("torch.rand_like(x) * 0", True), ("torch.rand_like(x)", False), ("torch.empty_like(x)", False)],
)
def test_outputs_that_are_left_to_chance_are_noticed(load, executor, result, is_steady):
    case = load(python_case(f"import torch\ndef forward(x):\n    return {result}", inputs="{x: [1.0, 2.0]}"))
    assert executor.task(golden.with_tensors(case), EAGER, "rehearse")["is_steady"] is is_steady


def test_triage_writes_a_case_that_it_cannot_reduce(project):
    project.write("net.py", "import torch\n\ndef forward(x):\n    return x.relu() + 1\n")
    target = "torchscript: {has_ops: ['aten::tanh']}"
    done = project.repro("triage", "net.py", "--on", target, "--no-bisect", "-o", "out")
    assert done.code == 0 and "the model is not reduced: " + done.json["unreduced"] in done.out, done.out
    assert "x.relu() + 1" in load_case(locate(project.folder / "out/net.yaml")).model.text


def test_removed_statements_are_bridged():
    tree = ast.parse(
        "def forward(x):\n    a = x.sin()\n    b = a.cos()\n    for _ in range(3):\n        b = -b\n    return b"
    )
    edited = {ast.unparse(edit.applied_to(tree)).partition("\n")[2].replace("    ", "") for edit in edits_of(tree)}
    assert {
        "b = x.cos()\nfor _ in range(3):\nb = -b\nreturn b",
        "a = x.sin()\nb = a.cos()\nb = -b\nreturn b",
        "a = x.sin()\nb = a.cos()\nreturn b",
        "return x",
    } <= edited


@pytest.mark.parametrize(
    ("line", "touches"),
    [("shutil.rmtree(a / 'b')", True), ("os.remove(a)", True), ("ctx.save_for_backward(a)", False)],
)
def test_a_source_that_works_with_files_is_told_apart(line, touches):
    assert program.touches_files(ast.parse(line)) is touches
