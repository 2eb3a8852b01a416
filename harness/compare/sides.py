"""The sides of a comparison: a target with pins of its own, and what it gives for a model."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from harness.case import dtypes, golden
from harness.case.types import Call, Case, Target
from harness.environments.pins import Pins, name_of
from harness.errors import UsageError
from harness.execute import options, oracles, reach
from harness.execute.costs import Side
from harness.execute.executor import Executor, Settings
from harness.execute.scope import as_shipped
from harness.execute.trials import run_trial
from harness.format.calls import fits_the_limit
from harness.format.targets import parse_backend, parse_target
from harness.importing import in_memory
from harness.importing.draws import blank_outputs, in_other_ranges, more_calls
from harness.importing.named import model_named
from harness.judge.outcomes import Trial
from harness.models.kinds import kind_of
from harness.wire.values import dtype_name, value_dtype

_PIN = re.compile(r"([A-Za-z][\w.-]*) *== *([^=]+?\.whl|[\w.!*-]*(?:\+cpu\b|\+cu\d+)?)")


@dataclass(frozen=True)
class Contender:
    given: str
    """As `--on` had it."""
    on: str
    """Without its pins."""
    target: Target
    pins: Pins

    @staticmethod
    def of(text: str, shared: Pins) -> "Contender":
        """`shared` are those of `--with`, which hold for each package that the text does not pin."""
        on = _PIN.sub(r"\1", text)
        target, own = as_shipped(parse_target(on)), []
        for name, version in _PIN.findall(text):
            package = next(step for step in target.steps if step.name == parse_backend(name)).backend.package
            own.append(version if version.endswith(".whl") else f"{package}=={version}")
        try:
            pins = options.settings(own).pins
        except UsageError as error:
            raise UsageError(f"--on {text}{str(error).removeprefix('--with')}") from None
        taken = {name_of(pin, target) for pin in pins.asked}
        rest = tuple(pin for pin in shared.asked if name_of(pin, target) not in taken)
        wheels = tuple(wheel for wheel in shared.wheels if wheel.pin in rest)
        return Contender(text, on, target, Pins(pins.asked + rest, wheels=pins.wheels + wheels))

    def run(self, executor: Executor, case: Case) -> "Ran":
        """No golden judges the outputs. After a transform that ends the chain, the host's runner gives them."""
        case = replace(case, calls=tuple(Call(call.inputs) for call in case.calls), targets=(self.target,))
        return Ran(
            self, Side(executor, case, self.target, self.pins), run_trial(executor, case, self.target, self.pins)
        )


@dataclass(frozen=True)
class Ran:
    contender: Contender
    side: Side
    trial: Trial

    @property
    def has_outputs(self) -> bool:
        return self.trial.passed and not self.trial.built

    @property
    def versions(self) -> dict[str, str]:
        """Of the steps' own packages."""
        packages = [step.backend.package for step in self.side.target.steps]
        return {name: self.trial.versions[name] for name in packages if name in self.trial.versions}

    def is_like(self, other: "Ran") -> bool:
        one, two = ((each.contender.on, each.trial.versions, each.contender.pins.wheels) for each in (self, other))
        return one == two

    @property
    def label(self) -> str:
        """With the releases that ran, where the user did not name them."""
        given, versions = self.contender.given, self.versions
        if "==" in given or not versions:
            return given
        if list(versions) == [given]:
            return f"{given} {versions[given]}"
        return f"{given} ({', '.join(f'{name} {version}' for name, version in versions.items())})"


def refuse_unused(settings: Settings, contenders: Sequence[Contender], cases: Sequence[Case]) -> None:
    """A pin that reaches no step would leave the installed release to be compared with itself."""
    shared = set(settings.pins.as_given)
    for each in contenders:
        own = replace(settings, pins=each.pins)
        used = {given for case in cases for given in reach.used_by(own, case, [each.target])[0]}
        for given in set(each.pins.as_given) - set(settings.pins.as_given) - used:
            raise UsageError(f"--on {each.given}: no step uses the package of {given}, so nothing would test it")
        shared -= used
    for given in shared:
        raise UsageError(f"--with {given}: each --on that uses it names its own release, so nothing would test it")


def first_that_runs(executor: Executor, drafts: Iterable[Case], base: Contender) -> tuple[Case, Ran]:
    """The first draft whose outputs on the base show something, with more calls where its inputs are generated."""
    tried = []
    for case, ran in _tries(executor, drafts, base):
        if ran.has_outputs and not blank_outputs(case, ran.trial.answers):
            return case, ran
        tried.append((case, ran))
        if not ran.trial.ran:
            break
    return min(tried, key=lambda each: not each[1].has_outputs)


def _tries(executor: Executor, drafts: Iterable[Case], base: Contender) -> Iterator[tuple[Case, Ran]]:
    for draft in drafts:
        yield (first := _with_more_calls(executor, draft, base))
        if first[1].has_outputs:
            yield from (_with_more_calls(executor, each, base) for each in in_other_ranges(draft))


def _with_more_calls(executor: Executor, draft: Case, base: Contender) -> tuple[Case, Ran]:
    """A call of our own making is left out if the base refuses it."""
    more = more_calls(draft)[0] if draft.needs_golden else []
    while more and not fits_the_limit([*draft.calls, *more]):
        more.pop()
    case = replace(draft, calls=(*draft.calls, *more))
    ran = base.run(executor, _ready(executor, case))
    refused = {failure.call for failure in ran.trial.failures if failure.kind == "error"}
    if refused and all(call is not None and call >= len(draft.calls) for call in refused):
        case = replace(case, calls=tuple(call for index, call in enumerate(case.calls) if index not in refused))
        ran = base.run(executor, _ready(executor, case))
    return replace(case, weights=ran.side.case.weights), ran


def _ready(executor: Executor, case: Case) -> Case:
    """Both sides load a Python model's weights from one run, since two releases may draw them differently."""
    case, kind = golden.with_tensors(case), kind_of(case.model)
    if not kind.is_code:
        return case
    return replace(case, weights=oracles.ask(executor, case, kind.oracles[0]).weights)


def in_another_form(executor: Executor, case: Case, other: Any, label: str) -> Case:
    """The case's inputs, for the model of `--to`. Floats take the type that it declares."""
    if isinstance(other, Path):
        model = model_named(other, case.targets, False, bool(executor.settings.python))
    else:
        model = in_memory.model_of(other)
    if model.kind != case.model.kind:
        raise UsageError(f"--to {label}: its kind is {model.kind!r}, and the first model's is {case.model.kind!r}")
    if kind_of(model).is_code:
        return _ready(executor, replace(case, model=model, weights={}))
    declared = model.signature.inputs
    for name in declared.keys() - case.calls[0].inputs.keys():
        raise UsageError(f"--to {label}: the first model has no input {name!r}, so the two cannot share their inputs")

    def fitted(name: str, value: Any) -> Any:
        dtype = declared[name].dtype
        is_float = isinstance(value, np.ndarray) and dtypes.is_inexact(dtype_name(value))
        return value.astype(value_dtype(dtype)) if is_float and dtype and dtypes.is_inexact(dtype) else value

    calls = tuple(Call({name: fitted(name, call.inputs[name]) for name in declared}) for call in case.calls)
    given = ((name, each) for call in calls for name, each in call.inputs.items() if isinstance(each, np.ndarray))
    for name, value in given:
        if misfit := declared[name].misfit(dtype_name(value), value.shape):
            raise UsageError(f"--to {label} declares {name!r} {misfit}; choose inputs for both with --dim or --input")
    return golden.with_tensors(kind_of(model).with_fixed_noise(replace(case, model=model, calls=calls)))
