"""The default tolerance after a quantizer, which follows from its steps.

The reference evaluator runs the float model a few times, with each tensor that the quantizer named rounded to its
step. How far that moves an output is what a correct quantizer costs.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np

from harness.backend_kit.rounding import nearby
from harness.case.types import Case, Step
from harness.errors import HarnessError
from harness.execute.executor import Executor
from harness.judge.failure import Failure
from harness.models.kinds import kind_of
from harness.wire.events import Artifact

_MARGIN, _MARGIN_NEARBY = 2, 4
_LEAST = 0.01
"""Of the output's atol, for a channel that the steps did not move."""
_ADVICE = "say how near is right with --atol, or in a case with `tolerance`"


@dataclass(frozen=True)
class Loss:
    atols: dict[str, list[Any]]
    """For each float output, an array of each shape that it has."""
    swamped: list[str]
    """The outputs of which nothing certain is left: a choice that the steps can change, or mostly noise."""

    @property
    def largest(self) -> dict[str, float]:
        return {name: max(float(np.max(each, initial=0)) for each in arrays) for name, arrays in self.atols.items()}

    def judged(self, failures: list[Failure]) -> list[Failure]:
        certain = [each for each in failures if each.kind != "value" or each.outputs[0] not in self.swamped]
        lost = [each.outputs[0] for each in failures if each not in certain]
        lost += [name for name in self.swamped if name in self.atols]  # any answer would pass
        if lost and not certain:
            raise HarnessError(f"cannot judge: quantizing can by itself change all of {lost[0]!r}; {_ADVICE}")
        return certain


def loss_of(executor: Executor, given: Case, made: Artifact, names: list[str] | None) -> Loss:
    """`names` are the case's for the outputs of the model that the quantizer was given, if those differ."""
    oracle, own = kind_of(given.model).oracles[0], given.model.signature.places
    try:
        found = executor.task(given, Step(oracle.name, oracle.options | {"steps": made.steps}), "quantized")
    except HarnessError:
        raise HarnessError(f"cannot judge: {oracle.name} cannot tell what quantizing costs; {_ADVICE}") from None
    renamed = {new: found[old] for old, new in zip(own, names or own, strict=False) if old in found}
    most = {
        name: _MARGIN * max((gaps.max(initial=0) for gaps in each["moved"]), default=0)
        for name, each in renamed.items()
    }
    atols = {
        name: [np.clip(_MARGIN_NEARBY * nearby(gaps), _LEAST * most[name], most[name]) for gaps in each["moved"]]
        for name, each in renamed.items()
        if each["is_float"] and most[name]
    }
    return Loss(atols, [name for name, each in renamed.items() if most[name] > each["largest"] * each["is_float"]])
