"""ExecuTorch is in no default installation: `tox -e executorch` runs these. The slow ones import it once more each."""

import subprocess
import sys
from dataclasses import replace

import pytest
from support import needs_executorch, python_case

from harness import catalog
from harness.case import golden
from harness.case.selection import Selection
from harness.environments.pins import Pins, recipe_for
from harness.execute.runner import run_target
from harness.export.script import script_for
from harness.importing import scripts

STATE = """
import torch

class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("total", torch.tensor([10.0]))

    def forward(self, x, scale):
        self.total.add_(x)
        x.neg_()
        return {"total": self.total * scale, "more": [x + 1]}
"""
CALLS = """
  - {inputs: {x: [1.0], scale: 2}, expect: {total: [22.0], more.0: [0.0]}, inputs_after: {x: [-1.0]}}
  - {inputs: {x: [2.0], scale: 2}, expect: {total: [26.0], more.0: [-1.0]}, inputs_after: {x: [-2.0]}}"""
SCRIPT = """
import torch
from executorch.backends.xnnpack.partition.xnnpack_partitioner import XnnpackPartitioner
from executorch.exir import EdgeCompileConfig, ExecutorchBackendConfig, to_edge, to_edge_transform_and_lower
from executorch.extension.pybindings.portable_lib import _load_for_executorch_from_buffer
from executorch.runtime import Runtime

def program():
    shapes = ({0: torch.export.Dim("n", max=8)},)
    return torch.export.export(torch.nn.Linear(2, 3).eval(), (torch.ones(4, 2),), dynamic_shapes=shapes)

with open("model.pte", "wb") as file:
    to_edge_transform_and_lower(program(), partitioner=[XnnpackPartitioner()]).to_executorch().write_to_file(file)
loaded = Runtime.get().load_program("model.pte")
assert loaded.load_method("forward").execute([torch.ones(5, 2)])[0].shape == (5, 3)

edge = to_edge(program(), compile_config=EdgeCompileConfig(_check_ir_validity=False))
lowered = edge.to_executorch(ExecutorchBackendConfig(remove_view_copy=False))
_load_for_executorch_from_buffer(lowered.buffer).forward((torch.ones(3, 2),))

to_edge_transform_and_lower(program(), partitioner=[XnnpackPartitioner(per_op_mode=True)]).to_executorch()
"""


@pytest.mark.parametrize(
    ("pins", "torch"),
    [
        (["executorch==1.2.0"], "torch==2.11.0"),
        (["executorch==1.5.1", "torch==2.14.1"], "torch==2.14.1"),
        (["executorch==1.6.0"], None),  # it declares its own
    ],
)
def test_a_pinned_release_gets_the_torch_that_it_links_against(pins, torch):
    assert recipe_for(catalog.backend("executorch"), Pins(tuple(pins))).requirements.get("torch") == torch


@needs_executorch
def test_the_delegate_takes_the_operators_only_when_asked(run):
    def outcome(options):
        source, keys = "def forward(x):\n    return x + x", {"dims": "{n: [1, 2, 4]}"}
        keys |= {"inputs": "{x: {shape: [n, 2], fill: 1.0}}", "expect": "{0: {shape: [n, 2], fill: 2.0}}"}
        return run(python_case(source, **keys, backends=f"[executorch: {{{options}}}]")).outcome

    assert outcome("delegate: xnnpack, threads: 2, has_ops: executorch_call_delegate") == "passed"
    assert outcome("delegate: xnnpack, to_edge: true, lacks_ops: aten.add.Tensor") == "passed"
    assert outcome("lacks_ops: aten.add.Tensor") == "failed"
    assert outcome("remove_veiw_copy: false") == "error"


@needs_executorch
def test_buffers_last_between_calls_and_have_their_first_values_only_when_asked(run):
    assert run(python_case(STATE, calls=CALLS, backends="[executorch: {init_buffers: true}]")).outcome == "passed"
    result = run(python_case(STATE, calls=CALLS, backends="executorch"))
    assert (result.outcome, result.failure["kind"]) == ("failed", "value")


@needs_executorch
@pytest.mark.parametrize(
    ("returned", "outcome", "said"),
    [
        ("x.sort().values", "unsupported", "aten::sort"),
        ("x[x.long() + 7]", "failed", "aten::index.Tensor_out"),  # the runtime's log, and not only its error's number
    ],
)
def test_only_a_missing_kernel_is_unsupported(executor, load, returned, outcome, said):
    source = f"def forward(x):\n    return {returned}"
    case = golden.ready(load(python_case(source, inputs="{x: [1.0]}", expect="{0: [1.0]}", backends="executorch")))
    result = run_target(executor, replace(case, targets=()), case.targets[0], Selection())
    assert result.outcome == outcome and said in f"{result.note} {result.failure}"


@needs_executorch
@pytest.mark.slow
def test_an_exported_script_fails_as_its_case_does(project, failing):
    options = "{delegate: xnnpack, threads: 2, remove_view_copy: false, compile_config: {_skip_dim_order: true}}"
    script = script_for(failing(python_case(STATE, calls=CALLS, backends=f"[executorch: {options}]")))
    done = subprocess.run([sys.executable, project.write("script.py", script)], capture_output=True, text=True)
    assert done.returncode == 1 and "Mismatched elements" in done.stdout


@needs_executorch
@pytest.mark.slow
def test_a_script_is_recorded_with_its_route_and_its_calls(session, project, monkeypatch):
    requests, expanded = [], scripts.expanded
    monkeypatch.setattr(scripts, "expanded", lambda *given: requests.extend(expanded(*given)) or requests[:])
    audits = session.audit(project.write("report.py", SCRIPT)).audits
    assert [audit.verdict for audit in audits] == ["right", "right", "unjudged"]
    assert "the script's own XnnpackPartitioner" in audits[2].reason
    assert [dict(each.captured.target.steps[0].options) for each in requests[:2]] == [
        {"delegate": "xnnpack"},
        {"to_edge": True, "compile_config": {"_check_ir_validity": False}, "remove_view_copy": False},
    ]
