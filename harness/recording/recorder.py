"""What a backend's `capture.py` is given. docs/plugins.md is its manual."""

from __future__ import annotations

import contextlib
import functools
import itertools
import os
import sys
import threading
import traceback
from collections.abc import Collection, Iterator, Mapping
from types import FrameType
from typing import Any, Callable

from harness.backend_kit.exceptions import message_of
from harness.backend_kit.job import Job
from harness.recording import onnx_files
from harness.recording.handed import Handed, OnnxHanded
from harness.recording.imports import Around, Imports
from harness.recording.intercepted import Intercepted
from harness.wire.events import Answer, write_event
from harness.wire.values import pack

Handler = Callable[[Intercepted], Any]
Test = Callable[[Intercepted], Any]
_DYNAMO_S_WRAPPER = "torch/_dynamo/eval_frame.py"
"""Once Dynamo is used, it stands between a script and such functions as `torch.jit.trace`."""


class Recorder:
    def __init__(self, job: Job, files: Mapping[str, str], folder: str) -> None:
        """`files` are the script's own, each with its text. The host reads `folder`, also after a crash."""
        self.job, self.files, self.folder = job, files, folder
        self.imports = Imports()
        self.is_busy = False
        """A backend is at work, or the recorder is. Calls made meanwhile are not the script's."""
        self.is_probing = False
        """This is a child process that runs a model without any backend."""
        self.has_met_compiled = False
        """In that process: the model has called a backend, or something that the script compiled."""
        self.current: Intercepted | None = None
        self.names: list[str] = []
        self.called: set[tuple[str, int, str]] = set()
        """The file's name, the line and the function of each call that was watched."""
        self.at_exit: list[Callable[[], None]] = []
        self.while_busy: list[Around] = []
        self.configs: dict[str, Collection[str]] = {}
        """Modules of torch's settings that a case keeps, each with the settings that it leaves out."""
        self.torch_session: Any = None
        self._handlers: dict[str, list[tuple[Handler, Test | None, bool]]] = {}
        self._origins: dict[Any, tuple[Any, Handed]] = {}
        self._originals: dict[int, tuple[Any, Any]] = {}
        self._numbers = itertools.count()

    def wrap(self, *names: str, when: Test | None = None, anywhere: bool = False) -> Callable[[Handler], Handler]:
        """Decorates the function that is called in place of each `module:attribute`, once that module is imported.

        Only calls from the script's own lines count, or with `anywhere` a library's too. Handlers with a `when` come
        before those without.
        """

        def register(handler: Handler) -> Handler:
            self.names += [] if when else [names[0].replace(":", ".").replace(".__init__", "")]
            for name in names:
                is_new, handlers = name not in self._handlers, self._handlers.setdefault(name, [])
                handlers.insert(0 if when else len(handlers), (handler, when, anywhere))
                if is_new:
                    self.imports.after(name.partition(":")[0], functools.partial(self._patch, name))
            return handler

        return register

    def _patch(self, name: str, module: Any) -> None:
        *path, last = name.partition(":")[2].split(".")
        with contextlib.suppress(AttributeError, TypeError):  # this release lacks it
            owner = functools.reduce(getattr, path, module)
            setattr(owner, last, self._intercepting(getattr(owner, last), self._handlers[name]))

    def intercept(self, function: Any, handler: Handler, when: Test | None = None, eager: Any = None) -> Any:
        """A stand-in for `function` whose calls go to `handler`. `eager` does the same work with no backend."""
        wrapper = self._intercepting(function, [(handler, when, True)], eager)
        if eager is not None:
            self.stands_for(wrapper, eager)
        return wrapper

    def _intercepting(self, real: Any, handlers: list[tuple[Handler, Test | None, bool]], eager: Any = None) -> Any:
        @functools.wraps(real)
        def wrapper(*args: Any, **kwargs: Any) -> Any:
            if self.is_busy and self.is_probing:
                is_a_tool = sys._getframe(1).f_code.co_filename in self.files and not handlers[-1][1]
                self.has_met_compiled |= is_a_tool or eager is not None
                return (real if eager is None else eager)(*args, **kwargs)
            if self.is_busy:  # a compiler may trace up to here
                return real(*args, **kwargs)
            caller = sys._getframe(1)
            while caller.f_code.co_filename.endswith(_DYNAMO_S_WRAPPER) and caller.f_back:
                caller = caller.f_back
            frame = self.own_frame(caller)
            call = Intercepted(real, args, kwargs, frame or caller)
            for handler, when, anywhere in handlers:
                if (anywhere or frame is caller) and (when is None or when(call)):
                    return self.handle(handler, call)
            return real(*args, **kwargs)

        return wrapper

    def own_frame(self, frame: FrameType | None) -> FrameType | None:
        while frame and frame.f_code.co_filename not in self.files:
            frame = frame.f_back
        return frame

    def lines(self) -> list[int]:
        """The script's lines that led to the current call, from the innermost on. Not those of its other files."""
        assert self.current
        script, stack = next(iter(self.files)), traceback.walk_stack(self.current.frame)
        return [line for frame, line in stack if frame.f_code.co_filename == script] or [self.current.frame.f_lineno]

    def handle(self, handler: Handler, call: Intercepted) -> Any:
        """If the handler itself fails, the script goes on as it would have, and the host hears of the gap."""
        with self.busy():
            self.current, file = call, os.path.basename(call.frame.f_code.co_filename)
            self.called.add((file, call.frame.f_lineno, getattr(call.function, "__name__", "")))
            try:
                if threading.current_thread() is not threading.main_thread():
                    self.lose("the threads from which the script calls the backend")
                return handler(call)
            except Exception as error:
                if error is call.error:
                    raise
                traceback.print_exc()
                self.lose(f"the call at line {call.frame.f_lineno} ({message_of(error).splitlines()[0][:200]})")
            if call.error:
                raise call.error
            return call.result if call.has_run else call.proceed()

    @contextlib.contextmanager
    def busy(self) -> Iterator[None]:
        self.is_busy = True
        try:
            with contextlib.ExitStack() as stack:
                for context in self.while_busy:
                    stack.enter_context(context())
                yield
        finally:
            self.is_busy = False

    def onnx(self, model: Any) -> Handed:
        """For a `ModelProto`, its bytes or its file: the steps that made it, or else a new model with no steps."""
        read = onnx_files.read(model)
        if read.digest not in self._origins:
            self._origins[read.digest] = None, OnnxHanded(self, read)
        return self._origins[read.digest][1]

    def torch(self, model: Any) -> Any:
        """The same for a torch module or function, or what a backend made of one."""
        from harness.recording.torch.handed import TorchHanded

        return self.origin(model) or TorchHanded(self, self.original(model))

    def made(self, thing: Any, handed: Handed) -> None:
        """So that `origin` finds the steps that made this object, or the content of this file."""
        self._origins[_key(thing)] = thing, handed

    def made_onnx(self, digest: str, handed: Handed) -> None:
        self._origins[digest] = None, handed

    def saving(self, save: Any, model: Callable[[], Any]) -> Any:
        """A stand-in for `save(path)`, which tidies an ONNX model as it writes it. The file keeps the model's steps."""

        def handler(call: Intercepted) -> Any:
            _, handed = self._origins.get(onnx_files.read(model()).digest, (None, None))
            result = call.proceed()
            if handed:
                self.made_onnx(onnx_files.read(call.first).digest, handed)
            return result

        return self.intercept(save, handler)

    def origin(self, thing: Any) -> Any:
        return self._origins.get(_key(thing), (None, None))[1]

    def stands_for(self, thing: Any, original: Any) -> None:
        self._originals[id(thing)] = thing, original

    def original(self, thing: Any) -> Any:
        """The script's own function or module, if this is its compiled form."""
        return self.original(self._originals[id(thing)][1]) if id(thing) in self._originals else thing

    def new_name(self) -> str:
        """In order of time, and apart from those of a process that the script forks."""
        return f"{next(self._numbers):05}-{os.getpid()}"

    def lose(self, what: str) -> None:
        """Something that could matter is in no case, so no case that passes clears the script."""
        self.store(f"{self.new_name()}.lost", what)

    def note_mismatch(self) -> None:
        """A comparison that the script makes has come out false, though the script may only print that."""
        frame = self.own_frame(sys._getframe())
        self.store("script.mismatch", f"its comparison at line {frame.f_lineno if frame else 0} finds a difference")

    def store(self, name: str, value: Any) -> None:
        path = os.path.join(self.folder, name)
        with open(f"{path}.part", "wb") as file:
            write_event(file, Answer(value), pack)
        os.replace(file.name, path)


def _key(thing: Any) -> Any:
    return onnx_files.digest_of_file(thing) or id(thing)
