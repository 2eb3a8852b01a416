"""Which fusions are guilty, or whether onnxruntime's own optimizer is, which runs before them."""

from typing import Any

from harness.api import Experiment, Finding
from harness.backends.ort_transformers import FUSIONS

_LEVEL = "opt_level"


def blame(experiment: Experiment) -> Finding:
    def without(off: frozenset[str]) -> dict[str, Any]:
        fusions = (experiment.options.get(FUSIONS) or {}) | dict.fromkeys(sorted(off - {_LEVEL}), False)
        return ({FUSIONS: fusions} if fusions else {}) | ({_LEVEL: 0} if _LEVEL in off else {})

    names = experiment.ask("passes")
    return experiment.cures(names if experiment.options.get(_LEVEL) == 0 else [*names, _LEVEL], without)
