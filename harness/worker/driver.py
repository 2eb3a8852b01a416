"""One job, inside its process: drive the backend and tell the host what happened, without judging it."""

from __future__ import annotations

import contextlib
import errno
import io
import re
import sys
import time
import traceback
from typing import IO, Any

import numpy as np

from harness import platforms
from harness.backend_kit.converted import Converted
from harness.backend_kit.exceptions import (
    MESSAGE_LIMIT,
    CannotJudge,
    InvalidModel,
    NoDevice,
    NotDone,
    Unsupported,
    is_internal,
    message_of,
)
from harness.backend_kit.job import Job
from harness.wire.events import (
    Answer,
    Artifact,
    Broken,
    Built,
    Computed,
    Computing,
    Done,
    Raised,
    Returned,
    Skipped,
    Started,
)
from harness.wire.requests import Request
from harness.wire.values import bits_dtype, map_arrays, pack, unpack
from harness.worker.loading import Loader
from harness.worker.meter import Meter

_PLATFORM = platforms.here()
_REHEARSALS = 10  # CPython specializes a function after eight calls


def drive(loader: Loader, module: Any, header: Any, blobs: list[bytes], events: IO[bytes]) -> bool:
    """Returns False if an assertion inside the backend failed, after which its state cannot be trusted."""
    request = unpack(header, blobs, bits_dtype)
    job = Job(Artifact(*request.pop("model")), **request, events=events)
    job.tell(Started(loader.versions(job.bug_packages), _PLATFORM))
    started = time.monotonic()
    _seed(loader)
    try:
        if job.task:
            job.tell(Answer(_function(module, job.task)(job)))
        elif job.measures:
            _measure(module, job, bool(loader.launch.gives))
        elif loader.launch.gives:
            _transform(module, job, loader.launch.gives)
        else:
            _run(module, job)
        if job.wants_ops and not job.ops_checked and not job.task:
            raise CannotJudge(
                "this release of the backend cannot show its optimized graph, which has_ops and lacks_ops need"
            )
    except NoDevice as error:
        job.tell(Skipped(str(error)))
    except CannotJudge as error:
        job.tell(Broken(str(error)))
    except Exception as error:
        if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
            job.tell(Broken(f"the job's temporary folder: {error.strerror}"))
        elif _is_not_installed(error, job):
            job.tell(Broken(f"the backend's environment is incomplete: {error}"))
        elif isinstance(error, TypeError) and any(f"keyword argument '{name}'" in str(error) for name in job.options):
            job.tell(Broken(f"this release does not take the option: {error}"))
        else:
            job.tell(_describe(error, module, job, in_call=False))
    sys.stdout.flush()
    job.tell(Done(time.monotonic() - started))
    return job.is_sound


def warm_up(loader: Loader, module: Any, kind: str) -> None:
    """Do before any fork what each job would otherwise repeat.

    If the backend's `warm` returns a trivial model and its inputs, they are driven until the interpreter's caches
    are full. A parent for one `kind` of model calls `warm_KIND` in its place, if there is one.
    """
    loader.versions([])
    _seed(loader)  # or each job would import the generators
    try:
        rehearsal = getattr(module, f"warm_{kind}", getattr(module, "warm", lambda: None))()
        if rehearsal:
            model, inputs = rehearsal
            blobs: list[Any] = []
            header = pack(Request(model, [inputs, {}]).as_data(), blobs)
            with contextlib.redirect_stderr(io.StringIO()):  # the second call fails, as many jobs do
                for _ in range(_REHEARSALS):
                    drive(loader, module, header, blobs, io.BytesIO())
    except Exception:  # warming only saves time: what is really broken fails again in the job
        traceback.print_exc()


def _seed(loader: Loader) -> None:
    if loader.launch.needs_seeding:
        import random

        random.seed(0)
        np.random.seed(0)


def _function(module: Any, name: str) -> Any:
    """A fault in a backend's own code must not pass for a bug in the software that it drives."""
    if not hasattr(module, name):
        raise CannotJudge(f"{module.__name__} does not define {name}(job)")
    return getattr(module, name)


def _refuse_drive(job: Job) -> None:
    if job.drive:
        raise Unsupported("the model has a `drive`, and this backend gives no torch callable to pass to it")


def _transform(module: Any, job: Job, gives: str) -> None:
    from harness.backend_kit import onnx_models

    made = _function(module, "transform")(job)
    _refuse_drive(job)
    if not (isinstance(made, Artifact) and made.kind == gives and isinstance(made.data, bytes)):
        raise CannotJudge(f"transform(job) must return Artifact({gives!r}, data), and returned {made!r:.80}")
    if job.wants_ops and gives == "onnx":
        job.check_ops(onnx_models.op_types(made.data), lambda name: onnx_models.is_op(job, name))
    job.tell(made)


def _run(module: Any, job: Job) -> None:
    built = _function(module, "build")(job)
    _refuse_drive(job)
    engine = built.engine if isinstance(built, Converted) else built
    if isinstance(engine, Built):
        job.tell(engine)
    else:
        _call(module, job, engine)
    if isinstance(built, Converted):
        _compute(job, built)


def _measure(module: Any, job: Job, is_transform: bool) -> None:
    """A runner gives arrays on the host, so a call has waited for its device."""
    calls = map_arrays(np.copy, job.calls)
    meter, work = Meter(), _function(module, "transform" if is_transform else "build")
    made = meter.loading(lambda: work(job))
    runner = made.engine if isinstance(made, Converted) else made
    if not callable(runner):
        job.tell(meter.without_calls())
        job.tell(runner)
        return

    def make_all() -> None:
        for call in calls:
            runner(dict(call))

    job.stage("run")
    job.tell(meter.of_calls(make_all))


def _compute(job: Job, converted: Converted) -> None:
    job.tell(Computing(converted.builder))
    for call in job.calls:
        try:
            computed = converted.network(map_arrays(np.copy, call))
        except Exception as error:
            traceback.print_exc(limit=-6)
            computed = Computed({}, {}, f"the harness could not compute the network ({message_of(error)[:200]})")
        job.tell(computed)


def _call(module: Any, job: Job, runner: Any) -> None:
    if not callable(runner):
        raise CannotJudge(f"build(job) must return a function, and returned {runner!r:.80}")
    for call in job.calls:
        inputs = map_arrays(np.copy, call)
        job.stage("run")
        try:
            outputs = runner(inputs)
        except (CannotJudge, NoDevice):
            raise
        except Exception as error:
            if _is_not_installed(error, job):
                raise
            job.tell(_describe(error, module, job, in_call=True))
            continue
        if job.output_names and not isinstance(outputs, dict):
            raise CannotJudge(f"a call must return a dict of outputs by name, and returned {outputs!r:.80}")
        job.tell(Returned(outputs, {name: inputs[name] for name in job.watched if name in inputs}))


def _is_not_installed(error: Exception, job: Job) -> bool:
    """A Python model may import what it likes, and a compiler may get that wrong."""
    return isinstance(error, ModuleNotFoundError) and job.model.source is None


def _describe(error: BaseException, module: Any, job: Job, in_call: bool) -> Raised:
    message = message_of(error)
    error_log = "\n".join(job.error_log)[:MESSAGE_LIMIT]
    job.error_log.clear()
    internal = is_internal(error)
    job.is_sound &= not internal
    refusal = message if isinstance(error, Unsupported) else _refusal(module, job, f"{message}\n{error_log}")
    if refusal:  # its words say all, and a traceback would cost as much as the job
        print(message, file=sys.stderr)
    else:
        traceback.print_exception(type(error), error, error.__traceback__, limit=-6)
    return Raised(
        in_call,
        message,
        error_log,
        invalid_model=isinstance(error, InvalidModel),
        from_harness=isinstance(error, (NotDone, Unsupported)),
        internal=internal,
        refusal=refusal,
    )


def _refusal(module: Any, job: Job, said: str) -> str:
    lacks = getattr(module, "UNSUPPORTED", None)
    found = re.search(lacks, said) if lacks else None
    return (found[0] or said) if found and getattr(module, "lacks_feature", lambda _: True)(job) else ""
