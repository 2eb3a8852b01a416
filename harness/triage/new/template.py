"""A commented case to start from, which passes as it is."""

import textwrap

import yaml

from harness.case.types import Target
from harness.case.write import target_as_data

_MODELS = {
    "onnx": """\
model:
  # ONNX text syntax. Or `file: model.onnx`, relative to this case.
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[2] x) => (float[2] y) {
      y = Add (x, x)
    }
inputs:
  x: [1, 2]  # dtype and shape come from the graph; or {fill: normal}, or {file: x.npy}
expect:  # from the operator's specification; or delete this key and run `repro record`
  y: [2, 4]
""",
    "torch": """\
model:
  # A `forward` function, or a `Model` class. Inputs are bound by parameter name.
  torch: |
    def forward(x):
        return x + x
# dims: {n: [1, 4, 8]}  # a dynamic size, for use in shapes: {dtype: float32, shape: [n, 3], fill: arange}
inputs:
  x: [1.0, 2.0]
expect:  # a lone output is "0"; or delete this key and run `repro record`
  "0": [2.0, 4.0]
""",
    "rpc": """\
model:
  # Loaded in every rank (worker0, worker1); `main` runs on worker0. rref_type and owner_type are given.
  rpc: |
    import torch
    from torch.distributed import rpc

    def main(x):
        rref = rpc.remote("worker1", torch.add, args=(x, x))
        return {"value": rref.to_here(), "type": owner_type(rref)}
inputs:
  x: [1.0, 2.0]
expect:
  value: [2.0, 4.0]
  type: Tensor
""",
}
_BUGS = """\
bugs:  # a case with none is a guard
  - symptom: {kind: value}  # or dtype, shape, crash, timeout, or {kind: error, message: REGEX}
    # `repro bisect --write` adds the releases, and `repro prove` shows red and green.
"""


def template(targets: list[Target]) -> str:
    backends = yaml.safe_dump([target_as_data(target, dict) for target in targets], default_flow_style=True, width=999)
    head = "title: Say in one line what goes wrong\n# source: the URL of the report or the fix\n"
    model = _MODELS[targets[0].steps[0].backend.takes[0]]
    return f"{head}{model}backends: {backends}{textwrap.indent(_BUGS, '# ')}"
