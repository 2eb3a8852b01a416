"""A script's module or function as a case's source. What is lifted must compute what the script's own does."""

from __future__ import annotations

import contextlib
import functools
import inspect
import pickle
import re
import traceback
from collections.abc import Iterator
from typing import Any, Callable

import numpy as np
import torch

from harness.backend_kit import torch_models
from harness.backend_kit.literals import literal
from harness.recording.torch import modules
from harness.recording.torch.arguments import Arguments
from harness.recording.torch.definitions import renamed
from harness.recording.torch.lifting import KEPT, Lifter, Scope
from harness.recording.torch.probe import aside
from harness.recording.torch.transforms import DIRECTLY, Through
from harness.recording.torch.values import CannotLift, attribute, comparable, items_of
from harness.wire.values import leaves

PARAMETER = "_repro_model"
"""Stands for the first parameter of `drive`, until it is known which names are taken."""


class ScriptModel:
    def __init__(self, recorder: Any, model: Any) -> None:
        self.recorder, self.scope, self._line = (
            recorder,
            Scope.of(recorder.current.frame),
            recorder.current.frame.f_lineno,
        )
        owner = getattr(model, "__self__", None)
        is_forward = isinstance(owner, torch.nn.Module) and model.__name__ in (
            "forward",
            "_call_impl",
            "_wrapped_call_impl",
        )
        self.eager, self.model = model, recorder.original(owner) if is_forward else model
        self.is_module = isinstance(self.model, torch.nn.Module)
        self.training: Callable[[], bool] | None = None
        """The mode that the backend runs it in, where that is not the module's own."""
        self.lifter: Lifter | None = None
        self.weights: dict[str, Any] = {}
        self.lost: list[str] = []
        self.trains = False
        self.is_checked = False
        self._building: list[str] = []

    @contextlib.contextmanager
    def in_its_mode(self) -> Iterator[None]:
        modes = {each: each.training for each in self.model.modules()} if self.is_module and self.training else {}
        for each in modes:
            each.training = self.training and self.training()
        try:
            yield
        finally:
            for each, mode in modes.items():
                each.training = mode

    def named(self, args: Any, kwargs: dict[str, Any], through: Through = DIRECTLY) -> tuple[dict[str, Any], bool]:
        """The arguments by name, and whether those are all names of the model's parameters."""
        called = through.part_of(self.model)
        try:
            parameters = inspect.signature(
                called.forward if isinstance(called, torch.nn.Module) else called
            ).parameters.values()
        except (TypeError, ValueError):
            parameters = ()  # type: ignore[assignment]
        names = [each.name for each in parameters if each.kind is each.POSITIONAL_OR_KEYWORD][: len(args)]
        more = [f"arg{index}" for index in range(len(names), len(args))]
        return {**dict(zip([*names, *more], args)), **kwargs}, bool(parameters) and not more

    def lift(self, args: Any, kwargs: dict[str, Any], through: Through, by_name: bool) -> Lifter:
        """`by_name`: no `drive` can pass the arguments, so each needs a parameter of its own."""
        if self.lifter:
            return self.lifter
        expected = aside(self.recorder, lambda: _outcome(through.applied(self.eager), args, kwargs))
        for way in ("spelled", *["as written"] * self.is_module, "pickled"):
            pickles = way == "pickled"
            lifter = Lifter(self.recorder, self.scope, pickles)
            try:
                self._write(lifter, way, self.named(args, {})[0] if by_name and not self.named(args, {})[1] else {})
                spelled = Arguments(lifter, self.named(args, kwargs, through)[0]).spelled
            except Exception:
                if pickles:
                    raise
                traceback.print_exc()
                continue
            self.lifter = lifter
            if lifter.registers and not pickles:  # which cannot be done twice in one process
                return lifter
            got = aside(self.recorder, functools.partial(self._try, args, kwargs, through, spelled))
            self.is_checked = _is_same(expected, got)
            if self.is_checked or expected is None:
                return lifter
        self.lost.append("some of the model, whose copy does not give what the script's own does")
        return lifter

    def _write(self, lifter: Lifter, way: str, parameters: dict[str, Any]) -> None:
        self.weights, pickles = {}, way == "pickled"
        if not self.is_module:
            self._building = [f"forward = {lifter.keep(self.model) if pickles else self._function(lifter)}"]
        else:
            lines = [f"model = {lifter.keep(self.model)}"] if pickles else []
            if way == "as written":
                lines, self.weights = lifter.as_written(self.model, self._line), torch_models.state_of(self.model)
            lines = lines or modules.building(lifter, "model", self.model, self.weights)
            if parameters:
                listed = ", ".join(parameters)
                forward = f"lambda self, {listed}: base.forward(self, {listed})"
                lines += ["base = type(model)", f'model.__class__ = type("Named", (base,), {{"forward": {forward}}})']
            self._building, self.trains = lines, self.model.training and _minds_mode(self.model, self.recorder)
        lifter.add_registrations(self._line)

    def _function(self, lifter: Lifter) -> str:
        try:
            return lifter.model(self.model)
        except CannotLift:  # a library made it, as `torch.vmap(f)` does
            for node in lifter.text(self.scope).first_arguments(self._line):
                return lifter.expression(node, self.scope)
            raise

    def _try(self, args: Any, kwargs: dict[str, Any], through: Through, spelled: dict[int, str]) -> Any:
        assert self.lifter
        kept = [pickle.loads(each) for each in self.lifter.kept]
        values = f"_values = {{{', '.join(f'{key}: {source}' for key, source in spelled.items())}}}"
        source = torch_models.import_source(self.source({}, [values]), "repro_lifted", **{KEPT: kept})
        model = source.Model() if self.is_module else source.forward
        if self.is_module:
            one, other = map(torch_models.state_of, (model, source.Model()))
            drawn = {name: each for name, each in self.weights.items() if not _is_same(one[name], other[name])}
            model.load_state_dict(torch_models.to_tensors(drawn), strict=False)  # as a job does
            for own, theirs in zip(
                model.modules(), (e for e in self.model.modules() if self.recorder.original(e) is e)
            ):
                own.training = theirs.training

        def own_of(value: Any) -> Any:
            if id(value) in spelled or type(value) not in (list, tuple, dict):
                return source._values.get(id(value), value)
            parts = {key: own_of(item) for key, item in items_of(value)}
            return parts if isinstance(value, dict) else type(value)(parts.values())

        torch.manual_seed(0)
        return _outcome(through.applied(model), own_of(list(args)), own_of(kwargs))

    def places(self) -> dict[str, Any]:
        """The state that a call may change, or the script between two calls, by the expression that gives it."""
        found = {}
        for name, value in self._roots().items():
            if isinstance(value, torch.nn.Module):
                for owner, part in _parts(name, value):
                    own = {key: each for key, each in modules.attributes(part).items() if modules.is_data(each)}
                    own.update(training=part.training, **part._parameters, **part._buffers)
                    found.update({attribute(owner, key): each for key, each in own.items()})
            elif hasattr(value, "__dict__") and not isinstance(value, torch.Tensor):
                found.update({attribute(name, key): each for key, each in vars(value).items() if modules.is_data(each)})
            else:
                found[name] = value
        return found

    def parts(self) -> dict[str, Any]:
        """Each module that a call may reach, by the expression that gives it."""
        roots = {name: each for name, each in self._roots().items() if isinstance(each, torch.nn.Module)}
        return {owner: part for name, root in roots.items() for owner, part in _parts(name, root)}

    def _roots(self) -> dict[str, Any]:
        assert self.lifter
        roots = {name: self.recorder.original(read()) for name, read in self.lifter.variables.items()}
        return {PARAMETER: self.model, **roots} if self.is_module else roots

    def statement(self, setting: str, value: Any) -> str:
        assert self.lifter
        if ".config." in setting or "._config." in setting:
            self.lifter.imports[f"import {re.split(r'(?<=config)[.]', setting)[0]}"] = None
        if "environ" in setting:
            self.lifter.imports["import os"] = None
        return setting.replace("{}", self.lifter.spell_or_keep(value))

    def source(self, settings: dict[str, Any], end: list[str]) -> str:
        """`end` holds statements that come after the model."""
        assert self.lifter
        lines = {self.statement(setting, value): modules.is_data(value) for setting, value in settings.items()}
        taken = set(self.lifter.bound)
        is_as_written = self._building in (["model = Model()"], ["forward = forward"])
        clashes = {"Model": "Net", "drive": "drive_", "export_shapes": "shapes_"}
        names = {old: _unused(new, taken) for old, new in clashes.items() if old in taken}
        if is_as_written and self.is_module:
            del names["Model"]
        names[PARAMETER] = "compiled" if "model" in taken else "model"
        building = [renamed(line, names) for line in self._building]
        if is_as_written or not self.is_module:
            model = building * (not is_as_written)
        elif len(building) == 1:
            made = building[0].partition(" = ")[2]
            model = [f"Model = {made[:-2]}" if re.fullmatch(r"\w+\(\)", made) else f"def Model():\n    return {made}"]
        else:
            model = ["\n    ".join(["def Model():", *building, "return model"])]
        imports = sorted(self.lifter.imports, key=lambda line: ("__future__" not in line, line[:4] == "from", line))
        first = "\n".join(line for line, is_plain in lines.items() if is_plain)
        own = [*self.lifter.statements(), *(line for line, is_plain in lines.items() if not is_plain)]
        ours = {name: new for name, new in names.items() if name in ("Model", PARAMETER)}
        blocks = [first, *(renamed(each, names) for each in own), *model, *(renamed(each, ours) for each in end)]
        return "\n".join(imports) + "\n\n" + _joined([each for each in blocks if each])


def _parts(name: str, module: Any) -> list[tuple[str, Any]]:
    return [(attribute(name, path.replace("_orig_mod", "")), part) for path, part in module.named_modules()]


def _joined(blocks: list[str]) -> str:
    """With an empty line around each block of several lines."""
    spaced = "".join(f"\n{block}\n\n" if "\n" in block else f"{block}\n" for block in blocks)
    return re.sub(r"\n\n\n(?=\S)", "\n\n", re.sub(r"(?m)[ \t]+$", "", spaced)).strip("\n") + "\n"


def _unused(name: str, taken: set[str]) -> str:
    return _unused(f"{name}_", taken) if name in taken else name


def _minds_mode(model: Any, recorder: Any) -> bool:
    """A module is in training mode unless the script says otherwise, and most never ask."""
    for kind in {each for part in model.modules() for each in type(part).__mro__} - {torch.nn.Module, object}:
        codes = [
            getattr(inspect.unwrap(each), "__code__", None) for each in vars(kind).values() if inspect.isfunction(each)
        ]
        if any("training" in code.co_names for code in codes if code):
            return True
    return any("training" in text for text in recorder.files.values())


def _outcome(function: Any, args: Any, kwargs: dict[str, Any]) -> Any:
    try:
        out = function(*args, **kwargs)
    except Exception as error:
        return type(error).__name__
    return leaves({"": torch_models.to_plain(eval(comparable("out", out), {"out": out}))})


def _is_same(one: Any, other: Any) -> bool:
    if isinstance(one, dict) and isinstance(other, dict):
        return list(one) == list(other) and all(_is_same(one[key], other[key]) for key in one)
    if isinstance(one, np.ndarray) and isinstance(other, np.ndarray):
        if (one.dtype, one.shape) != (other.dtype, other.shape) or one.dtype.kind not in "fc":
            return (one.dtype, one.shape, one.tobytes()) == (other.dtype, other.shape, other.tobytes())
        return bool(np.allclose(one, other, rtol=1e-4, atol=1e-6, equal_nan=True))
    return type(one) is type(other) and literal(one) == literal(other)
