"""The case as each transform of a chain leaves it for the next step."""

from dataclasses import dataclass, replace
from typing import Any

from harness.case.types import Case, Step, Tolerance
from harness.execute.replies import StepRun
from harness.judge.compare import compare_value
from harness.judge.failure import Failure
from harness.models.kinds import KINDS
from harness.wire.events import Artifact, Returned
from harness.wire.values import leaves


@dataclass(frozen=True)
class Made:
    """The case as a transform left it."""

    by: str
    position: int
    case: Case
    output_names: list[str] | None = None
    """The case's names for the graph's outputs, where a transform has renamed them."""
    is_inferred: bool = False
    """Its types were held against a run. The checker's own inference is then no judge of them."""

    def blamed_for(self, failures: list[Failure]) -> list[Failure]:
        return [replace(failure, step=self.by, position=self.position) for failure in failures]

    def broke(self, failures: list[Failure]) -> list[Failure]:
        """What is missing from the model that it made is no missing feature of the next step."""
        return [replace(failure, refusal="") for failure in self.blamed_for(failures)]

    def misdeclared(self) -> str | None:
        """An output whose declared shape is not the golden's. Only the example counts: a trace knows no other."""
        signature, golden = self.case.model.signature, self.case.calls[self.case.example].expect or {}
        names = zip(signature.places, self.output_names or signature.places, strict=False)
        found = signature.misshapen({name: golden.get(own) for name, own in names})
        return f"the output {found[0]!r} is declared {found[1]}, which a run gives" if found else None


def after(before: Made, step: Step, artifact: Artifact) -> Made:
    kind = KINDS[artifact.kind]
    model = kind.from_data(artifact.data or b"")
    declared = model.signature.inputs | model.signature.overridable
    accepted = [name for call in before.case.calls for name in call.inputs] if kind.is_code else declared
    # A transform may drop an unused input. One that it adds or renames is not fed, and the runner says so.
    old_names = {new: (artifact.case_inputs or {}).get(new, new) for new in accepted}

    def renamed(values: dict[str, Any]) -> dict[str, Any]:
        return {new: values[old] for new, old in old_names.items() if old in values}

    calls = tuple(replace(call, inputs=renamed(leaves(call.inputs) | call.inputs)) for call in before.case.calls)
    case = replace(before.case, model=model, calls=calls, axes=renamed(before.case.axes))
    outputs = before.output_names if artifact.case_outputs is None else artifact.case_outputs
    if before.output_names and artifact.case_outputs:  # they are the names of the model that it was given
        earlier = _by_output(before.case.model.signature.places, before.output_names)
        outputs = [(earlier.get(name) or [name]).pop(0) for name in artifact.case_outputs]
    old, new = before.case.model.signature.places, model.signature.places
    if outputs is None and len(set(old)) < len(set(new)) and len(old) == len(new):  # a repeated one got its own name
        outputs = [was if was in old[:index] else name for index, (was, name) in enumerate(zip(old, new, strict=True))]
    return Made(step.name, before.position + 1, case, outputs, bool(artifact.claims))


def _by_output(places: tuple[str, ...], known: list[str]) -> dict[str, list[str]]:
    """The case's names for each output of a graph."""
    names = dict[str, list[str]]()
    for index, name in enumerate(places):
        names.setdefault(name, []).append(known[index] if index < len(known) else str(index))
    return names


def rename_outputs(run: StepRun, made: Made) -> None:
    assert made.output_names is not None
    names = _by_output(made.case.model.signature.places, made.output_names)

    def renamed(values: dict[str, Any]) -> dict[str, Any]:
        found = dict[str, Any]()
        for name, value in values.items():
            for own in names.get(name, [name]):  # a repeat that differs stays under its own name, and is not expected
                found[name if own in found and compare_value(own, found[own], value, Tolerance(0, 0)) else own] = value
        return {own: found[own] for own in made.output_names or () if own in found} | found

    seen = run.seen
    seen.calls = [c._replace(outputs=renamed(c.outputs)) if isinstance(c, Returned) else c for c in seen.calls]
    seen.built = seen.built and renamed(seen.built)
    seen.computed = [c._replace(outputs=renamed(c.outputs), otherwise=renamed(c.otherwise)) for c in seen.computed]
