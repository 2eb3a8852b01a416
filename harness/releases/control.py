"""A trivial model that must pass in an environment before a failure there means anything."""

from pathlib import Path

import numpy as np

from harness.case.types import Call, Case, Location, Step, Target
from harness.errors import HarnessError, Invalid
from harness.models.kind import Kind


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


def _plain(step: Step) -> Step:
    routes = {key: step.options[key] for key in step.backend.route_options if key in step.options}
    return Step(step.name, routes | dict(step.backend.control_options))
