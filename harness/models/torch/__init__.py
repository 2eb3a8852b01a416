"""A PyTorch module or function, as Python or as an exported program."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from harness.case.types import Call, Case, Model
from harness.errors import HarnessError, UsageError
from harness.models import modules, sources, spelling
from harness.models.kind import Given, ModelLines, Task
from harness.models.python import EAGER, Python
from harness.models.torch import places

_TEMPLATE = """\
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
"""


class Torch(Python):
    name = "torch"
    meaning = "Python that defines a `Model` class or a `forward` function."
    suffixes = (".pt2",)
    entry_points = ("Model", "forward")
    keys = ("train",)
    control = "def forward(x):\n    return x + x\n"
    template = _TEMPLATE

    def users_lines(self, model: Model) -> list[str]:
        return places.named_in(model.text or "")

    def takes_gradients(self, model: Model) -> bool:
        return not {"backward", "grad"}.isdisjoint(sources.called(modules.defining_source(model)))

    def input_names(self, model: Model) -> list[str]:
        return _driven(model)[1:] or super().input_names(model)

    def ops(self, model: Model) -> list[str]:
        return re.findall(r"torch\.ops\.\w+\.(\w+)", model.text or "")

    def parameters(self, case: Case, task: Task) -> list[str]:
        try:
            return list(task(case, EAGER, "parameters"))
        except HarnessError:  # the host has no torch, or not one that loads this model
            return self.input_names(case.model)

    def draft_calls(self, case: Case, given: Given, task: Task) -> Iterator[Case]:
        def completed(inputs: dict[str, Any]) -> Call:
            partial = replace(case, calls=(Call(inputs),))
            try:
                return Call(dict(task(partial, EAGER, "inspect_model")) | inputs)
            except HarnessError as error:  # no backend under test has seen the model yet
                raise UsageError(str(error)) from error

        yield replace(case, calls=tuple(map(completed, given.inputs)))

    def script_model(self, case: Case, needs_module: bool) -> ModelLines:
        if case.model.path:
            data = spelling.blob(case.model.path.read_bytes())
            return ModelLines(["import torch"], [f"model = torch.export.load(io.BytesIO({data})).module()"])
        source = super().script_model(case, needs_module)
        if re.search(r"(?m)^((class|def) Model\b|Model *=|(from|import) .*\bModel\b)", case.model.text or ""):
            weights = [f"model.load_state_dict({self.spell(case.weights)}, strict=False)"] if case.weights else []
            made = ["model = Model()" + ".eval()" * (not case.model.settings.get("train")), *weights]
        elif needs_module:
            made = ["model = torch.nn.Module().eval()", "model.forward = forward"]
        else:
            made = ["model = forward"]
        return replace(source, lines=[*source.lines, "", *made])

    def exposing_everything(self, case: Case) -> Case:
        """The exported graph brings its own values."""
        return replace(case, calls=(replace(case.calls[0], expect=None),))


def _driven(model: Model) -> list[str]:
    """The parameters of its `drive`."""
    return sources.parameters(modules.defining_source(model), "drive")
