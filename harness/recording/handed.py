"""A model that a script has handed over, the steps that it has been through, and the calls made of the result."""

from __future__ import annotations

import contextlib
import copy
import enum
import hashlib
import os
from collections.abc import Iterator, Mapping
from typing import Any, Callable

import numpy as np

from harness.backend_kit.exceptions import message_of
from harness.recording import onnx_files
from harness.recording.intercepted import Intercepted
from harness.wire.values import leaves, map_arrays, pack

REPEATS = 4
"""How often the very same call is kept. A JIT optimizes only after some calls."""
_MOST_CALLS = 64


class Handed:
    """It is stored before each call into a backend, which may crash or hang."""

    def __init__(self, recorder: Any) -> None:
        self.recorder, self.name = recorder, recorder.new_name()
        self.lines: list[int] = []
        """Of the script: where the last step was taken, and then each call that led there."""
        self.steps: list[tuple[str, dict[str, Any]]] = []
        self.lost: list[str] = []
        self.failure: str | None = None
        self.has_run = False
        """The script called what the last step made."""
        self.is_used = False
        """A further step took it."""
        self.is_aside = False
        """The last step changed nothing, so it counts only if the script hands over nothing else."""
        self.has_other_types = False
        """A step has changed the dtypes of the model's inputs and outputs, and the case keeps the first ones."""
        self.is_translated = False
        """The case has the script's model in another language."""
        self.needs_no_outputs = False
        """The last step works on values that nothing reads, so it matters even to a model with no outputs."""
        self.digest = ""
        self.input_names: list[str] = []
        """Of the ONNX model that the steps have made so far."""
        self._taken: Handed | None = None
        """The steps before the last, if the last was the first to take them."""

    @property
    def options(self) -> dict[str, Any]:
        """The last step's."""
        return self.steps[-1][1]

    def then(self, backend: str, options: Mapping[str, Any] | None = None) -> Any:
        """The same model, with one more step. An option that is no plain value counts as lost."""
        other = copy.copy(self)
        other.name, other.lines = self.recorder.new_name(), self.recorder.lines()
        other.steps, other.lost = [*self.steps, (backend, {})], list(self.lost)
        other.failure, other.has_run, other.is_used, other.is_aside = None, False, False, False
        other.needs_no_outputs = False
        other.begin()
        for name, value in (options or {}).items():
            try:
                other.options[name] = _plain(value)
            except TypeError:
                other.lose(f"the option `{name}`")
        other._taken = self if self.steps and not self.is_used else None
        if other._taken:
            self.is_used = True
            self.save()
        return other

    def instead(self, backend: str, options: Mapping[str, Any] | None = None) -> Any:
        """As `then`, for a step that does the last one's work too."""
        other = self.then(backend, options)
        del other.steps[-2:-1]
        return other

    def lose(self, what: str) -> None:
        """The case will lack something that could matter, so that its passing shows nothing."""
        self.lost += [what] * (what not in self.lost)

    def attempt(self, call: Intercepted) -> Any:
        """Let the script's call proceed, and note whether it fails."""
        with self.watching():
            return call.proceed()

    @contextlib.contextmanager
    def watching(self) -> Iterator[None]:
        earlier, self.failure = self.failure, self.failure or "it did not return"
        self.save()
        try:
            yield
            self.failure = earlier
        except Exception as error:
            self.failure = earlier or message_of(error).splitlines()[0][:300]
            raise
        finally:
            self.save()

    def gave(self, model: Any) -> None:
        """The last step made this ONNX model. If it changed nothing, what runs that model does not run the step."""
        read = onnx_files.read(model)
        self.is_aside, self.digest, self.input_names = read.digest == self.digest, read.digest, read.inputs
        if not self.is_aside:
            self.recorder.made_onnx(read.digest, self)
        elif self._taken:  # this case is set aside, so the earlier steps need their own
            self._taken.is_used = False
            self._taken.save()
        self.save()

    def run(self, call: Intercepted, inputs: Mapping[Any, Any], outputs: Callable[[Any], Any] = lambda _: ()) -> Any:
        """`attempt` a call with these arrays, by name or position. `outputs` finds the arrays in what it returns."""
        self.has_run = True
        if self.has_other_types:
            inputs, outputs = map_arrays(_widened, dict(inputs)), lambda _: ()
        answers = self.feed(inputs)
        if answers is None:
            return self.unrecorded(call)
        with self.watching():
            result = call.proceed()
            answers += [each.copy() for each in leaves({"": list(outputs(result))}).values() if _is_numbers(each)]
        return result

    def unrecorded(self, call: Intercepted) -> Any:
        """For a call that the case has no room for, or has already."""
        try:
            return call.proceed()
        except Exception as error:
            self.failure = self.failure or message_of(error).splitlines()[0][:300]
            self.save()
            raise

    def lose_later_calls(self, kept: int) -> None:
        if (what := f"the calls after the first {kept}") not in self.lost:
            self.lose(what)
            self.save()

    def save(self) -> None:
        flags = ("has_run", "is_used", "is_aside", "is_translated", "needs_no_outputs")
        keys = ("lines", "steps", "lost", "failure", *flags)
        self.recorder.store(f"{self.name}.handed", {**{key: getattr(self, key) for key in keys}, **self.as_data()})

    def begin(self) -> None:
        """A copy takes its own calls."""
        raise NotImplementedError

    def feed(self, inputs: Mapping[Any, Any]) -> list[Any] | None:
        """Add a call. Returns the list for the arrays that it gives, or None if the call is not kept."""
        raise NotImplementedError

    def as_data(self) -> dict[str, Any]:
        raise NotImplementedError


class OnnxHanded(Handed):
    def __init__(self, recorder: Any, model: onnx_files.Read) -> None:
        super().__init__(recorder)
        self.digest, self.input_names, self._file = model.digest, model.inputs, f"{self.name}.onnx"
        self._calls: list[tuple[str, dict[str, Any], list[Any]]] = []
        with open(os.path.join(recorder.folder, self._file), "wb") as file:
            file.write(model.data)

    def begin(self) -> None:
        self._calls = [(digest, inputs, []) for digest, inputs, _ in self._calls]

    def feed(self, inputs: Mapping[Any, Any]) -> list[Any] | None:
        named = {self.input_names[key] if isinstance(key, int) else key: value for key, value in inputs.items()}
        digest = digest_of(named)
        if [each for each, _, _ in self._calls].count(digest) >= REPEATS:
            return None
        if len(self._calls) >= _MOST_CALLS:
            self.lose_later_calls(_MOST_CALLS)
            return None
        self._calls.append((digest, map_arrays(np.copy, named), []))
        return self._calls[-1][2]

    def as_data(self) -> dict[str, Any]:
        calls = [{"inputs": inputs, "answers": answers} for _, inputs, answers in self._calls]
        return {"kind": "onnx", "file": self._file, "calls": calls}


def digest_of(value: Any) -> str:
    """Of arrays and plain values."""
    blobs: list[Any] = []
    digest = hashlib.sha256(repr(pack(value, blobs)).encode())
    for blob in blobs:
        digest.update(blob)
    return digest.hexdigest()


def _widened(array: Any) -> Any:
    return array.astype(np.float32) if array.dtype == np.float16 else array


def _is_numbers(value: Any) -> bool:
    return isinstance(value, np.ndarray) and value.dtype.kind in "biufc"


def _plain(value: Any) -> Any:
    if isinstance(value, enum.Enum):
        return value.name
    if isinstance(value, (list, tuple, set, frozenset)):
        return list(map(_plain, value if isinstance(value, (list, tuple)) else sorted(value, key=str)))
    if isinstance(value, Mapping):
        return {str(key): _plain(item) for key, item in value.items()}
    if value is None or type(value) in (bool, int, float, str):
        return value
    raise TypeError(value)
