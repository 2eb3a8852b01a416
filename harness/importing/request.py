"""A model as a user names it, with its inputs, targets and options."""

import shlex
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from harness.case import limits
from harness.case.discover import locate
from harness.case.types import Case, Step, Target, Tolerance
from harness.errors import UsageError
from harness.execute import commands, reach
from harness.execute.executor import Executor, Settings
from harness.execute.options import number_of, oracle_step
from harness.execute.scope import as_shipped
from harness.format import readers
from harness.format.targets import parse_target
from harness.importing.captured import Captured
from harness.importing.draft import are_specs, drafts
from harness.importing.expected import specs_of
from harness.importing.named import short_name
from harness.importing.saved import Wanted
from harness.models.kinds import SETTINGS, kind_of


@dataclass(frozen=True)
class ModelRequest:
    model: Any
    """A path, or a model in memory."""
    inputs: Any
    """A list of what `--input` takes, a mapping of values, or a list of such mappings."""
    on: list[str]
    options: Mapping[str, Any]
    """Those of `harness.session.ModelOptions` that were given."""
    captured: Captured | None = None
    """Where the model is a script: one thing that it handed over."""
    place: str | None = None
    """Where in the script, if that handed over other things too."""

    @property
    def name(self) -> str:
        if isinstance(self.model, Path):
            return short_name(self.model)
        own = getattr(self.model, "__name__", type(self.model).__name__)
        return own if own.isidentifier() and own != "ModelProto" else "model"

    @property
    def label(self) -> str:
        if self.place:
            return f"{self.model}:{self.place}"
        return str(self.model) if self.files else self.name

    @property
    def files(self) -> list[Path]:
        return [self.model] if isinstance(self.model, Path) else []

    @property
    def title(self) -> str:
        return " ".join(self.options.get("title", "").split())

    @property
    def oracle(self) -> Step | None:
        return oracle_step(self.options.get("oracle"))

    @property
    def targets(self) -> list[Target]:
        return list(map(parse_target, self.on))

    @property
    def tolerance(self) -> Tolerance:
        return Tolerance(*(number_of(key, self.options.get(key), readers.ALLOWANCE) for key in ("rtol", "atol")))

    @property
    def timeout(self) -> float | None:
        seconds: float | None = number_of("timeout", self.options.get("timeout"), readers.SECONDS)
        return seconds

    def one_target(self, command: str) -> Target:
        if len(self.on) != 1:
            raise UsageError(f"{command} takes one --on")
        return self.targets[0]

    def drafts(self, executor: Executor, follow: bool = False) -> Iterator[Case]:
        """The tolerance is set before any oracle is asked, since their agreement is judged by it too."""
        given, console = self.options, executor.console
        if "expect" in given and "oracle" in given:
            raise UsageError("--expect and --oracle each give the golden; choose one")
        if not 1 <= given.get("world_size", 1) <= limits.WORLD_SIZE:
            raise UsageError(f"--world-size: expected 1 to {limits.WORLD_SIZE}")
        settings = {key: given[key] for key in SETTINGS if given.get(key)}
        expect, sizes = given.get("expect"), dict(given.get("dim", {}))
        wanted = Wanted(expect, given.get("runner"), "oracle" in given, self.tolerance, console.say)
        sources = (given["source"],) if "source" in given else ()
        targets = list(map(as_shipped, self.targets))
        made = self.captured and self.captured.drafts(executor, sizes)
        for case in made or drafts(executor, self.model, targets, self.inputs, sizes, settings, wanted, follow):
            if self.captured:
                case = replace(case, location=locate(self.model))  # so that a reduction can name its lines
            else:  # a script's pins are held against all that it hands over
                oracles = [Target.of(executor.pinned_oracle)] if executor.pinned_oracle else []
                reach.refuse_unused(executor.settings, [(case, [*case.targets, *oracles])], console.note)
            if case.needs_golden and not follow and (fixed := kind_of(case.model).with_fixed_noise(case)) is not case:
                console.note(
                    "the model's random operators are replaced by fixed noise, so that outputs can be compared"
                )
                case = fixed
            title = self.title or f"{self.name} on {case.targets[0].label}"
            yield replace(case, title=title, sources=sources, tolerance=self.tolerance, timeout=self.timeout)

    def triage_command(self, case: Case, settings: Settings, than: str | None = None) -> str:
        """What to run for the same model and options."""
        expect, dim = specs_of(self.options.get("expect", [])), dict(self.options.get("dim", {}))
        if not (self.files and are_specs(self.inputs)) or expect is None:
            more = f", than={than!r}" if than else ""
            pins, call = settings.pins.as_given, f"triage(model, inputs, on={self.on[0]!r}, output='triage'{more})"
            return f"from harness import Session\n    with Session({pins}, echo=True) as session: session.{call}"
        flags = [("--on", each) for each in self.on if not self.captured] + [("--input", each) for each in self.inputs]
        flags += [("--dim", f"{name}={','.join(map(str, np.ravel(sizes)))}") for name, sizes in dim.items()]
        flags += [("--expect", each) for each in expect]
        flags += [
            (f"--{k.replace('_', '-')}", value) for k, value in self.options.items() if k not in ("dim", "expect")
        ]
        words = [str(word) for flag in flags if flag[1] is not False for word in flag if word is not True]
        words += commands.environment_flags(settings, case, *case.targets) + (["--than", than] if than else [])
        return shlex.join(["repro", "triage", commands.path_word(self.model), *words, "-o", "triage"])
