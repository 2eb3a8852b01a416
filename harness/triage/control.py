"""A trivial model that must pass in an environment before a failure there means anything."""

from pathlib import Path

from harness.case import golden
from harness.case.load import load_text
from harness.case.types import Case, Location, Step, Target

_MODELS = {
    "onnx": """
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[2] x) => (float[2] y) { y = Add (x, x) }
expect: {y: [2, 4]}
backends: onnx-reference""",
    "torch": """
  torch: |
    def forward(x):
        return x + x
expect: {"0": [2.0, 4.0]}
backends: torch-eager""",
    "rpc": """
  rpc: |
    import torch
    from torch.distributed import rpc

    def main(x):
        return rpc.remote("worker1", torch.add, args=(x, x)).to_here()
expect: {"0": [2.0, 4.0]}
backends: torch-rpc""",
}


def control_case(kind: str) -> Case:
    text = f"title: control\ninputs: {{x: [1.0, 2.0]}}\nmodel:{_MODELS[kind]}"
    return golden.ready(load_text(text, Location("control", Path("control.yaml"), Path("control"))))


def control_target(target: Target) -> Target:
    """The same code paths, without the options that fit only the case's own model."""
    steps = [
        Step(step.name, {key: step.options[key] for key in step.backend.route_options if key in step.options})
        for step in target.steps
    ]
    return Target.of(*(Step(step.name, {"opset": 14}) if step.name == "onnx-version" else step for step in steps))
