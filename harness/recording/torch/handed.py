"""A torch model that a script has handed over."""

from __future__ import annotations

import contextlib
import copy
import re
from collections.abc import Mapping
from typing import Any

import numpy as np
import torch

from harness.backend_kit import torch_models
from harness.backend_kit.exceptions import is_internal
from harness.backend_kit.literals import literal
from harness.recording.handed import REPEATS, Handed
from harness.recording.intercepted import Intercepted
from harness.recording.torch import drive, modes, modules, settings, sizes
from harness.recording.torch.calls import Call
from harness.recording.torch.lifting import KEPT
from harness.recording.torch.model import PARAMETER, ScriptModel
from harness.recording.torch.transforms import DIRECTLY, Through, is_inside_a_transform
from harness.recording.torch.values import CannotLift, fingerprint, is_ordinary
from harness.wire.values import leaves, map_leaves

_MOST_CALLS = 24


class TorchHanded(Handed):
    def __init__(self, recorder: Any, model: Any) -> None:
        super().__init__(recorder)
        self.model = ScriptModel(recorder, model)
        self.gives = "graph"
        """What the step makes: a `graph` that takes arrays, a torch `function`, a `module` with its own state, or
        something `live`, which shares the model's state and is built when it is called."""
        self.minds_gradients = False
        """It builds something else where gradients are on."""
        self.is_program = False
        """It is what `torch.export.export` gives by default, which the backends that export make for themselves."""
        self.keeps_attributes = True
        """A `module` has the model's plain attributes too, and not only its tensors."""
        self.fixed_sizes: Any = None
        """The `dims` and their axes, for a backend that has its own way to give them."""
        self.if_it_runs: dict[str, Any] = {}
        """Settings that make outputs comparable, and that could hide an error or a wrong dtype."""
        self.paths: dict[str, str] = {}
        """For a graph's input whose name the script chose, its place among the model's arguments."""
        self.settings: dict[str, Any] | None = None
        self.is_stand_in = False
        """The backend cannot run here, and the script was given the model itself."""
        self.calls: list[Call] = []
        self._shapes: Any = None
        self._sizes: sizes.Sizes | None = None
        self._latest: dict[str, Any] = {}
        self._state: dict[str, Any] = {}
        self._is_far = False
        """From eager PyTorch, in some call. The case must then fail, or it lacks a change that the script made."""
        self._hooks: dict[str, dict[str, list[Any]]] = {}
        self._modes: list[Any] = []
        """The script's own torch function modes around the current call."""

    def begin(self) -> None:
        self.calls = [copy.copy(call) for call in self.calls if call.is_example]
        for call in self.calls:
            call.answers, call.fed, call.aftermath, call.has_failed = {}, [], None, False
        self.if_it_runs, self.is_program = {}, False

    def taken_by(self, backend: str, options: Mapping[str, Any], gives: str, redoes: bool = False) -> Any:
        """The first step of a case. `redoes`: it does for itself whatever made the model that it was given."""
        other = self.instead(backend, options)
        other.gives, other.minds_gradients, other.keeps_attributes = gives, gives == "live", True
        if self.steps and not (redoes or (self.is_program and gives != "live")):
            other.lose(f"what {self.steps[-1][0]} made of the model first")
        if gives != "live":
            other.settings = {**(self.settings or {}), **self._settings(), **settings.for_the_process()}
        return other

    def with_threads(self) -> None:
        """For a backend with the option `threads`."""
        self.options.update(self.recorder.torch_session.threads())

    def _settings(self) -> dict[str, Any]:
        own = self.recorder.torch_session.settings
        return {
            **{f"os.environ[{literal(name)}] = {{}}": text for name, text in own.variables().items()},
            **own.changed(),
        }

    def example(self, args: Any, kwargs: Mapping[str, Any] | None = None, dynamic_shapes: Any = None) -> None:
        """What an exporter is shown. It becomes the first call."""
        args, kwargs = tuple(args), dict(kwargs or {})
        self.calls = [self._new_call(args, kwargs)]
        self.calls[0].is_example = True
        self._shapes = sizes.resolved(dynamic_shapes, self.model.model, args, kwargs) or None
        self._sizes = self._shapes and sizes.as_dims(self._shapes, self.model.named(args, kwargs)[0])
        with self.model.in_its_mode():
            self.calls[0].ask_eager()

    def guess_example(self) -> None:
        """For a backend that failed before it was given any input: the tensors that the script has by then."""
        scope = self.model.scope
        values = {**scope.globals, **{name: read() for name, read in scope.getters.items()}}
        tensors = {name: value for name, value in values.items() if is_ordinary(value)}
        names = [name for name in self.model.named([None] * 16, {})[0] if not re.fullmatch(r"arg\d+", name)]
        tries = [[values[name] for name in names if name in values]]
        tries += [list(tensors.values())[:count] for count in range(len(names), 0, -1)]
        for args in [*tries, *([torch.randn(4, 4) for _ in range(count)] for count in range(len(names) + 1))]:
            self.model.lifter = None
            self.example(args)
            if not self.calls[0].eager.raised:
                break
        self.save()

    @property
    def tensor_paths(self) -> list[str]:
        """Of the example's tensors, in the order of a graph's inputs."""
        example = self.calls[0]
        named = self.model.named(example.args, example.kwargs)[0]
        return [path for path, value in leaves(named).items() if isinstance(value, torch.Tensor)]

    def _new_call(self, args: Any, kwargs: dict[str, Any], through: Through = DIRECTLY) -> Call:
        if is_inside_a_transform():
            raise CannotLift("it is made inside a function that torch.vmap or the like was given")
        with self.model.in_its_mode():
            self.model.lift(args, kwargs, through, by_name=self.gives == "graph")
            call = Call(self.model, args, kwargs, through, self._shares_state, self.gives == "live", self._modes)
        if self.gives == "graph" and call.by_name is None:
            raise CannotLift("the model takes a value that is neither a tensor nor plain")
        for what in settings.out_of_reach():
            self.lose(what)
        return call

    @property
    def _shares_state(self) -> bool:
        return self.gives == "live" or (self.gives == "module" and self.model.is_module)

    def follow(self, compiled: Any) -> Any:
        """Record the calls of what the backend made. Returns what the script is to be given."""
        recorder, kind = self.recorder, type(compiled)
        if kind.__name__ in ("function", "method"):
            compiled = recorder.intercept(compiled, self.called, eager=self.model.eager)
        elif kind not in recorder.torch_session.followed:
            recorder.torch_session.followed.add(kind)

            def handle(call: Intercepted) -> Any:
                return recorder.origin(call.args[0]).called(call, 1)

            kind.__call__ = recorder.intercept(kind.__call__, handle, lambda call: recorder.origin(call.args[0]))
        recorder.made(compiled, self)
        return compiled

    def called(self, intercepted: Intercepted, first: int = 0, through: Through = DIRECTLY) -> Any:
        """`attempt` a call with the model's own arguments, which start at `first`."""
        with modes.set_aside(self._is_own_mode) as self._modes:
            return self._called(intercepted, first, through)

    def part_called(self, intercepted: Intercepted, path: str) -> Any:
        """As `called`, for the submodule or method at this path, such as `encoder.step`. It is the first argument."""
        return self.called(intercepted, 1, Through(part=path) if path else DIRECTLY)

    def _is_own_mode(self, mode: Any) -> bool:
        code = getattr(mode.__torch_function__, "__code__", None)
        return self.gives == "live" and code is not None and code.co_filename in self.recorder.files

    def _called(self, intercepted: Intercepted, first: int, through: Through) -> Any:
        call = self.record(intercepted.args[first:], intercepted.kwargs, through)
        if call is None:
            with modes.inside(self._modes):
                return self.unrecorded(intercepted)
        self.before_call(self, call)
        call.start()
        call.has_failed = False
        with self.watching():
            try:
                with modes.inside(self._modes):
                    out = intercepted.proceed()
            except Exception as error:
                call.has_failed = not is_internal(error)
                raise
            finally:
                self._state = self._fingerprints()
                parts = self.model.parts() if self.gives == "live" else {}
                self._hooks = {owner: modules.hooks_of(part) for owner, part in parts.items()}
            self.after_call(self)
        if self.gives != "graph":
            aftermath = call.returned(out, self)
            if call.eager.draws and call.real.dtypes != call.eager.dtypes:
                self.if_it_runs = {}
            self._is_far = self._is_far or call.is_far_from_eager
            for what in call.unseen_traits()[:1]:
                self.lose(what)
            self.save()
            followed = self.recorder.torch_session.tape.followed
            followed[:] = [*followed[-_MOST_CALLS:], aftermath]
        elif not self.is_stand_in:
            call.fed += leaves({"": torch_models.to_plain(out)}).values()
            self.save()
        return out

    @staticmethod
    def before_call(handed: Any, call: Call) -> None:
        """A backend may replace this, to set options by what it finds at each call."""

    @staticmethod
    def after_call(handed: Any) -> None:
        """Likewise."""

    def record(self, args: Any, kwargs: dict[str, Any], through: Through = DIRECTLY) -> Call | None:
        if not self.has_run:
            self.recorder.at_exit.append(self.save)  # by then a later call may have overwritten an output
        self.has_run = True
        if len(self.calls) >= _MOST_CALLS:
            self.lose_later_calls(_MOST_CALLS)
            return None
        call, last = self._new_call(args, kwargs, through), self.calls[-1] if self.calls else None
        if self.gives == "live":
            call.before = self._changes(call)
        same = [each for each in self.calls if each.digest == call.digest and not call.before]
        if (
            last
            and last in same
            and ((last.is_example and not last.answers and not last.fed) or len(same) >= REPEATS)
            and not last.after
        ):
            call.is_example, call.eager, call.before = last.is_example, last.eager, last.before
            self.calls.pop()
        elif len(same) >= REPEATS:
            return None
        else:
            with self.model.in_its_mode():
                call.ask_eager()
        self.calls.append(call)
        return call

    def _fingerprints(self) -> dict[str, Any]:
        places = self.model.places() if self.gives == "live" else {}
        return {name: (id(value), fingerprint(value)) for name, value in places.items()}

    def _changes(self, call: Call) -> list[str]:
        """Statements for what the script has set since the last call, or before the first."""
        own, places = self.recorder.torch_session.settings, self.model.places()
        trains = {name: value for name, value in places.items() if name.endswith(".training")}
        if self.settings is None:
            self.settings = self._latest = self._settings()
            own_modes = {name: mode for name, mode in trains.items() if name.startswith(PARAMETER)}
            is_mixed = len(set(own_modes.values())) > 1
            return [f"{name} = {mode}" for name, mode in own_modes.items() if is_mixed and mode != self.model.trains]
        changed = own.changed(self._latest)
        self._latest = {**self._latest, **changed}
        lines = [self.model.statement(setting, value) for setting, value in changed.items()]
        for name, (identity, content) in self._fingerprints().items():
            was, value = self._state.get(name, (None, None)), places[name]
            if content != was[1]:
                lines += self._assignment(call, name, value, is_same_object=identity == was[0])
        for root in {name[: -len(".training")] for name in trains if name.count(".") == 1 and "(" not in name}:
            inner = [
                f"{name} = {trains[f'{root}.training']}" for name in trains if re.match(rf"(getattr\()*{root}\b", name)
            ]
            if all(line in lines for line in inner):
                lines = [*(line for line in lines if line not in inner), f"{root}.train({trains[f'{root}.training']})"]
        return lines + self._new_hooks()

    def _new_hooks(self) -> list[str]:
        parts = {owner: part for owner, part in self.model.parts().items() if owner in self._hooks}
        try:
            return [
                line
                for owner, part in parts.items()
                for line in modules.hooking(self.model.lifter, owner, part, self._hooks[owner])
            ]
        except CannotLift:
            self.lose("a change to a module's hooks")
            return []

    def _assignment(self, call: Call, place: str, value: Any, is_same_object: bool) -> list[str]:
        assert self.model.lifter
        if is_ordinary(value):
            source = call.arguments.add_input(f"new {place.replace(PARAMETER, '')}", value)
            if is_same_object:
                return [f"{place}.data.copy_({source})"]
            source = f"torch.nn.Parameter({source})" if isinstance(value, torch.nn.Parameter) else source
        else:
            source = self.model.lifter.spell_or_keep(copy.copy(value) if type(value) in (list, dict, set) else value)
        if place.endswith(")"):
            return [f"s{place[1:-1]}, {source})"]
        return [*[f"global {place}"] * place.isidentifier(), f"{place} = {source}"]

    def feed(self, inputs: Mapping[Any, Any]) -> list[Any] | None:
        example, paths = self.calls[0], self.tensor_paths
        by_path = {self._path(key, paths): torch_models.to_tensor(np.asarray(value)) for key, value in inputs.items()}
        named = self.model.named(example.args, example.kwargs)[0]
        values = [map_leaves(lambda path, old: by_path.get(path, old), value, name) for name, value in named.items()]
        call = self.record(values[: len(example.args)], dict(zip(example.kwargs, values[len(example.args) :])))
        return call.fed if call else None

    def _path(self, key: Any, paths: list[str]) -> str:
        name = self.input_names[key] if isinstance(key, int) and self.input_names else key
        spelled = {**{path.replace(".", "_"): path for path in paths}, **self.paths}
        if isinstance(name, int) or (name not in self.paths and len(self.input_names) == len(paths)):
            return paths[name if isinstance(name, int) else self.input_names.index(name)]
        return spelled[name if name in spelled else name.partition(".")[0]]

    def as_data(self) -> dict[str, Any]:
        lifter, example = self.model.lifter, self.calls[:1]
        # A call that raises in eager PyTorch too is the script's own mistake, or its purpose.
        calls = [call for call in self.calls if not (call.eager.raised and (call.has_failed or self.gives == "graph"))]
        calls = calls if not calls or not example[0].is_example or calls[0] is example[0] else []
        if not lifter or not calls:
            return {"kind": "torch", "calls": [], "raised": next((call.eager.raised for call in self.calls), None)}
        for call in calls if not (self._shares_state and self.keeps_attributes) else ():
            if call.forget_state(keeps_tensors=self._shares_state) and self._shares_state:
                self.lose("a change to an attribute that is no tensor")
        has_keywords = self.gives != "live" and any(call.kwargs for call in calls)  # a case passes them by position
        is_plain = all(call.is_plain(self.minds_gradients) for call in calls) and not has_keywords
        is_plain = is_plain or self.gives == "graph"
        data = self._form(drive.plainly(calls) if is_plain else drive.driven(calls))
        can_be_plain = is_plain or all(call.is_plain(False) for call in calls)
        simple = self._form(drive.plainly(calls)) if can_be_plain and not is_plain else dict(data)
        with contextlib.suppress(LookupError):
            simple["source"] = _without_kept(simple["source"], lifter.stand_ins)
        variables = [setting.split('"')[1] for setting in self.settings or () if "environ" in setting]
        lost = [f"the setting of {name} before any import" for name in variables]
        if any(call.eager.is_nested for call in calls):
            lost.append("the compiling of a function that the model calls")
        return {
            **data,
            "kind": "torch",
            "simple": simple if simple["source"] != data["source"] else None,
            "kept": lifter.kept,
            "files": dict(self.recorder.files) if lifter.kept else {},
            "weights": self.model.weights,
            "train": self.model.trains,
            "lost": [*self.lost, *self.model.lost, *lost],
            "has_run": self.has_run and not self.is_stand_in,
            "is_far": self._is_far,
            "draws": self.gives == "graph" and any(call.eager.draws for call in calls),
        }

    def _form(self, written: drive.Written) -> dict[str, Any]:
        dims = sizes.Sizes(*self.fixed_sizes) if self.fixed_sizes else None if written.drive else self._sizes
        shapes = [call["inputs"] for call in written.calls]
        if dims and not self.fixed_sizes and not all(_is_within(leaves(each), dims) for each in shapes):
            dims = None
        end = [sizes.as_source(self._shapes)] if self._shapes and not dims else []
        own = {**(self.settings or {}), **({} if self.failure else self.if_it_runs)}
        source = self.model.source(own, [*end, *filter(None, [written.drive])])
        return {"source": source, "calls": written.calls, **(dims or sizes.Sizes({}, {}))._asdict()}


def _is_within(inputs: dict[str, Any], dims: sizes.Sizes) -> bool:
    for path, axes in dims.axes.items():
        shape = getattr(inputs.get(path), "shape", ())
        if not all(
            axis < len(shape) and dims.dims[dim][0] <= shape[axis] <= dims.dims[dim][2] for axis, dim in axes.items()
        ):
            return False
    return True


def _without_kept(source: str, stand_ins: list[str | None]) -> str:
    """With random tensors for the large ones. Raises LookupError if something else is pickled."""

    def stand_in(found: Any) -> str:
        if not (text := stand_ins[int(found[1])]):
            raise LookupError
        return text

    return re.sub(rf"\b{KEPT}\[(\d+)\]", stand_in, re.sub(rf"(?m)^.*\.data\.copy_\({KEPT}\[\d+\]\)\n", "", source))
