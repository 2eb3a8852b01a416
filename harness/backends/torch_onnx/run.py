"""torch.onnx.export: the torch.export-based exporter, or with `dynamo: false` the TorchScript-based one."""

from __future__ import annotations

import inspect

import onnx
import torch

from harness.api import Artifact, CannotJudge, Job
from harness.backend_kit import torch_models
from harness.backend_kit.names import refuse_unknown
from harness.backends.torch_onnx import keywords
from harness.wire.values import name_outputs

UNSUPPORTED = r"No ONNX function found|UnsupportedOperatorError|GuardOnDataDependentSymNode"


def warm() -> None:
    torch.onnx.export(torch.nn.ReLU().eval(), (torch.ones(2, 2),), dynamo=True, verbose=False)


def transform(job: Job) -> Artifact:
    model = job.torch_module()
    bound = job.torch_example(model)
    tensors = list(torch_models.tensors_in(bound))
    torch_models.refuse_changing_values(job, tensors)
    options = {"dynamo": True, "input_names": tensors, **keywords(job.options)}
    inputs = dict(zip(options["input_names"], tensors))
    accepted = inspect.signature(torch.onnx.export).parameters
    if not options["dynamo"] and "dynamo" not in accepted:
        del options["dynamo"]
    if unknown := sorted(set(options) - set(accepted)):  # some releases swallow them
        raise CannotJudge(f"torch.onnx.export has no option {unknown[0]!r} in torch {torch.__version__}")
    named = [*options["input_names"], *(options.get("output_names") or ())]
    refuse_unknown("dynamic_axes", options.get("dynamic_axes") or (), named)
    if options.get("dynamo"):
        options.setdefault("verbose", False)
        if "dynamic_axes" not in options and job.model.source is not None:
            options.setdefault("dynamic_shapes", job.torch_dynamic_shapes(model))
    else:
        options.setdefault("dynamic_axes", {new: job.axes[old] for new, old in inputs.items() if old in job.axes})
    if bound.kwargs:
        options["kwargs"] = bound.kwargs
    returned = name_outputs(torch_models.eager_outputs(model, job))
    outputs = [name for name, value in returned.items() if value is not None]
    job.stage("export")
    exportable = model if job.model.source is not None else torch.export.load(job.model_path())
    if job.options.get("script"):
        exportable = torch.jit._script.script(model)
    torch.onnx.export(exportable, bound.args, "exported.onnx", **options)
    return Artifact("onnx", onnx.load("exported.onnx").SerializeToString(), case_inputs=inputs, case_outputs=outputs)
