"""An ONNX graph, as text or as a file. What only triage needs is imported when it is asked for."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import onnx

from harness.case.types import Case, Model, Step
from harness.errors import HarnessError
from harness.models import spelling
from harness.models.kind import Given, Kind, ModelLines, Task
from harness.models.onnx import protos, weights

REFERENCE = Step("onnx-reference", {"mended": True})
UNOPTIMIZED = Step("onnxruntime", {"level": "none"})

_INLINE_BYTES = 6000
_TEMPLATE = """\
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
"""


class Onnx(Kind):
    name = "onnx"
    meaning = "ONNX text syntax."
    is_code = False
    suffixes = (".onnx", ".onnxtxt")
    oracles = (REFERENCE, UNOPTIMIZED)
    runner, runner_title = UNOPTIMIZED, "onnxruntime with optimizations off"
    checker, checker_title = REFERENCE, "ONNX's checker"
    checker_line = "onnx.checker.check_model(model, full_check=True)"
    packages = ("onnx",)
    control = '<ir_version: 7, opset_import: ["" : 13]>\ng (float[2] x) => (float[2] y) { y = Add (x, x) }\n'
    mistyped = (control.replace("Add", "Adx"), control.replace("x, x", "x, xx"), control.replace("x, x", "x"))
    template = _TEMPLATE

    def from_text(self, text: str) -> Model:
        return protos.onnx_from_text(text)

    def from_file(self, path: Path) -> Model:
        return protos.onnx_from_file(path)

    def from_data(self, data: bytes) -> Model:
        return protos.onnx_model(onnx.load_model_from_string(data))

    def as_text(self, model: Model) -> str | None:
        if model.text is not None:
            return model.text
        is_small = model.size < _INLINE_BYTES and not model.weight_files
        return protos.onnx_text(protos.proto_of(model)) if is_small else None

    def input_names(self, model: Model) -> list[str]:
        return list(model.signature.inputs)

    def ops(self, model: Model) -> list[str]:
        return [node.op_type for node in protos.every_node(protos.outline_of(model))]

    def random_ops(self, model: Model) -> list[str]:
        from harness.models.onnx.noise import RANDOM

        return [op for op in self.ops(model) if op in RANDOM]

    def with_fixed_noise(self, case: Case) -> Case:
        from harness.models.onnx.noise import with_fixed_noise

        return with_fixed_noise(case)

    def step_edges(self, case: Case) -> list[str]:
        from harness.models.onnx.inner_edges import step_edges

        return step_edges(case)

    def with_unrounded_sums(self, case: Case) -> Case | None:
        from harness.models.onnx.inner_edges import with_unrounded_sums

        return with_unrounded_sums(case)

    def angle_inputs(self, case: Case) -> list[str]:
        from harness.models.onnx.inputs import angle_inputs

        return angle_inputs(case.model)

    def inner_names(self, model: Model) -> list[str]:
        nodes = list(protos.every_node(protos.outline_of(model)))
        names = [name for node in nodes for name in (node.name, *node.input, *node.output) if name != node.op_type]
        names += [each.name for node in nodes for body in protos.subgraphs(node) for each in body.initializer]
        sizes = (size for kind in model.signature.inputs.values() for size in kind.shape or ())
        return [*names, *(size for size in sizes if isinstance(size, str))]

    def draft_calls(self, case: Case, given: Given, task: Task) -> Iterator[Case]:
        from harness.models.onnx.inputs import draft_calls

        return draft_calls(case, given)

    def script_data(self, case: Case) -> ModelLines:
        data = spelling.blob(_in_one_file(case.model).SerializeToString())
        return ModelLines(["import onnx"], [f"model = onnx.load_from_string({data})"])

    def script_model(self, case: Case, needs_module: bool) -> ModelLines:
        text = self.as_text(case.model)
        if text is None:
            return self.script_data(case)
        text = text.rstrip("\n")
        is_plain = '"""' not in text and all(line.isprintable() for line in text.split("\n"))
        start = "model = onnx.parser.parse_model("
        lines = [start + "r" * ("\\" in text) + '"""', text, '""")'] if is_plain else [f"{start}{text!r})"]
        return ModelLines(["import onnx.parser"], lines)

    def spell(self, value: Any) -> str:
        return spelling.with_numpy(value)

    def test_data(self, case: Case) -> dict[str, bytes]:
        from harness.models.onnx.data_sets import data_set_files

        return data_set_files(_in_one_file(case.model), [(call.inputs, call.expect or {}) for call in case.calls])

    def exposing_everything(self, case: Case) -> Case:
        from harness.models.onnx.graph import exposing_everything

        return exposing_everything(case)

    def showing(self, case: Case, edges: Sequence[str]) -> Case:
        from harness.models.onnx.graph import showing

        return showing(case, edges)


def _in_one_file(model: Model) -> onnx.ModelProto:
    if model.size > weights.PROTOBUF_LIMIT:
        raise HarnessError("a model past 2 GB cannot be exported; reduce it first")
    return protos.proto_of(model)
