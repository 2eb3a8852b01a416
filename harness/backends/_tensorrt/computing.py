"""A network's outputs at one call, computed on the CPU."""

from __future__ import annotations

from typing import Any, Callable

import numpy as np

from harness.backends._tensorrt.evaluation import ROUNDING, Evaluation
from harness.backends._tensorrt.reading import Choices, Network, NotComputed, Rejected
from harness.wire.events import Computed
from harness.wire.values import Array


class Computer:
    """For all the networks of one model. A network only points to its weights, so this keeps their `owners` alive."""

    def __init__(self, trt: Any, owners: Any = None) -> None:
        self._trt, self._owners, self._choices = trt, owners, Choices()
        self._networks: dict[Any, Network] = {}

    def outputs(self, network: Any, inputs: list[Array]) -> list[Array | NotComputed]:
        """Both are in the network's order. To be called from the function that `call` is given."""
        if network not in self._networks:
            self._networks[network] = Network(self._trt, network, self._choices)
        graph = self._networks[network]
        if len(inputs) != len(graph.inputs):
            raise NotComputed(f"the network has {len(graph.inputs)} inputs, and the call has {len(inputs)}")
        found: list[Array | NotComputed] = []
        with np.errstate(all="ignore"):
            evaluation = Evaluation(graph, inputs)
            evaluation.check_assertions()
            for tensor in graph.outputs:
                try:
                    found.append(evaluation.output(tensor))
                except NotComputed as error:
                    found.append(error)
        return found

    def call(self, run: Callable[[], dict[str, Any]]) -> Computed:
        """`run` gives the model's outputs by name. It is run again if NVIDIA leaves the result of a layer open."""
        self._choices.made.clear()
        first = self._attempt(run, is_second=False)
        if not self._choices.made:
            return first
        why = min(self._choices.made, key=lambda reason: reason == ROUNDING)
        second = self._attempt(run, is_second=True)
        if first.rejection and second.rejection:
            return first
        outputs = {name: value for name, value in first.outputs.items() if name in second.outputs}
        return Computed(outputs, {name: second.outputs[name] for name in outputs}, first.gap or why)

    def _attempt(self, run: Callable[[], dict[str, Any]], is_second: bool) -> Computed:
        self._choices.is_second = is_second
        try:
            found = run()
        except NotComputed as error:
            return Computed({}, {}, str(error))
        except Rejected as error:
            return Computed({}, {}, rejection=str(error))
        gaps = {name: str(value) for name, value in found.items() if isinstance(value, NotComputed)}
        return Computed({name: found[name] for name in found if name not in gaps}, {}, next(iter(gaps.values()), ""))
