"""onnxruntime's optimizer for transformer models."""

from __future__ import annotations

import contextlib
import inspect
import sys
import types
from collections.abc import Iterator
from typing import Any

import onnx
from onnxruntime.transformers import optimizer

from harness.api import Artifact, CannotJudge, Job
from harness.backend_kit.names import refuse_unknown
from harness.backends.ort_transformers import FUSIONS


def _model_type(job: Job) -> str:
    name = str(job.options.get("model_type", "bert"))
    refuse_unknown("model_type", [name], optimizer.MODEL_TYPES)  # or the model comes back as it was
    return name


def _fusions(job: Job) -> Any:
    fusions, given = optimizer.FusionOptions(_model_type(job)), job.options.get(FUSIONS) or {}
    if not isinstance(given, dict):
        raise CannotJudge(f"{FUSIONS}: expected attributes of FusionOptions, as in {{enable_attention: false}}")
    refuse_unknown(FUSIONS, given, vars(fusions))
    for name, value in given.items():
        if name == "attention_op_type":
            members = sys.modules[type(fusions).__module__].AttentionOpType.__members__
            refuse_unknown(name, [str(value)], members)
            value = members[value]
        elif type(value) is not type(getattr(fusions, name)):
            raise CannotJudge(f"{FUSIONS}: {name} takes a value like {getattr(fusions, name)!r}, not {value!r}")
        setattr(fusions, name, value)
    return fusions


@contextlib.contextmanager
def _without_torch() -> Iterator[None]:
    """The optimizer imports torch only to ask if the GPU is AMD's, and a pinned environment has no torch."""
    stand_in: Any = types.SimpleNamespace(version=types.SimpleNamespace(hip=None))
    sys.modules.setdefault("torch", stand_in)
    try:
        yield
    finally:
        if sys.modules["torch"] is stand_in:
            del sys.modules["torch"]


def transform(job: Job) -> Artifact:
    refuse_unknown("ort-transformers", job.options, list(inspect.signature(optimizer.optimize_model).parameters)[1:])
    if job.options.get("opt_level") not in (None, 0, 1, 2, 99):
        raise CannotJudge("opt_level: expected 0, 1, 2 or 99")
    options = {**job.options, FUSIONS: _fusions(job)}
    onnx.save(job.onnx_model(), "given.onnx")
    job.stage("optimize")
    with _without_torch():
        optimized = optimizer.optimize_model("given.onnx", **options)
    optimized.save_model_to_file("optimized.onnx")  # which sorts the nodes, and imports the domain of the new ones
    return Artifact("onnx", onnx.load("optimized.onnx").SerializeToString())


def passes(job: Job) -> list[str]:
    """The switches that are on."""
    return [name for name, value in vars(_fusions(job)).items() if value is True and name.startswith("enable_")]
