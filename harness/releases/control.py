"""A trivial model that must pass in an environment before a failure there means anything."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import onnx

from harness.case.types import Call, Case, Location, Step, Target
from harness.errors import HarnessError, Invalid
from harness.models.kind import Kind
from harness.models.onnx import protos


def control_case(kind: Kind, target: Target) -> Case:
    """On the target's code paths, without the options that fit only a case's own model."""
    backends = [step.backend for step in target.steps]
    first = next((backend for backend in backends if kind.name in backend.control_models), backends[0])
    try:
        model = kind.from_text(first.control_models.get(kind.name, kind.control))
    except Invalid as error:
        raise HarnessError(f"{first.name}'s control model, line {error.line}: {error}") from error
    x = np.array([1, 2], np.float32)
    call = Call({"x": x}, dict.fromkeys(model.signature.outputs or kind.control_outputs, x + x))
    location = Location("control", Path("control.yaml"), Path("control"))
    return Case(location, "control", model, (call,), (Target.of(*map(_plain, target.steps)),))


def as_old_as(control: Case, case: Case, target: Target) -> Case | None:
    """For a release from before the control's opset: the same in the case's, and converted to the case's own."""
    if control.model.kind != "onnx":
        return None
    old, proto = protos.outline_of(case.model), onnx.ModelProto()
    proto.CopyFrom(protos.proto_of(control.model))
    opsets = [each.version for each in old.opset_import if each.domain in ("", "ai.onnx")]
    if not opsets or opsets[0] >= proto.opset_import[0].version:
        return None
    proto.ir_version, proto.opset_import[0].version = min(old.ir_version, proto.ir_version), opsets[0]
    steps = (_plain(step, "opset") for step in target.steps)
    return replace(control, model=protos.onnx_model(proto), targets=(Target.of(*steps),))


def _plain(step: Step, *kept: str) -> Step:
    routes = {key: step.options[key] for key in step.backend.route_options if key in step.options}
    own = {key: step.options[key] for key in kept if key in step.options}
    return Step(step.name, routes | dict(step.backend.control_options) | own)
