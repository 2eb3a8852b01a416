"""An engine that was built, in place of the module that would load and run it."""

from __future__ import annotations

from typing import Any

import numpy as np
import torch

from harness.backend_kit import torch_models
from harness.backends._tensorrt import networks
from harness.backends._tensorrt.computing import Computer
from harness.backends._tensorrt.reading import NotComputed
from harness.wire.values import Array


class Engine(torch.nn.Module):  # type: ignore[misc]
    """Calling it computes its network on the CPU."""

    def __init__(self, computer: Computer, interpreter: Any) -> None:
        super().__init__()
        self.computer, self.interpreter, self.network = computer, interpreter, interpreter.ctx.net
        self.outputs = [networks.describe(self.network.get_output(i)) for i in range(self.network.num_outputs)]

    def compute(self, inputs: list[Array]) -> list[Array | NotComputed]:
        """Torch-TensorRT's lowering makes a pair of floats of each complex number."""
        pairs = [np.stack([each.real, each.imag], -1) if each.dtype.kind == "c" else each for each in inputs]
        return self.computer.outputs(self.network, pairs)

    def forward(self, *inputs: Any) -> Any:
        """A size that PyTorch's share has computed comes as a number, and the network takes it as a vector."""
        given = [np.asarray(torch_models.to_plain(each)) for each in inputs]
        for index, value in enumerate(given):
            if value.ndim == 0 and len(self.network.get_input(index).shape) == 1:
                given[index] = value.reshape(1)
        outputs = self.compute(given)
        for output in outputs:
            if isinstance(output, NotComputed):
                raise output
        tensors = torch_models.to_tensors(tuple(outputs))
        return tensors[0] if len(tensors) == 1 else tensors

    def set_output_tensors_as_unowned(self, _: bool) -> None:
        pass
