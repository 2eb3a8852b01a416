"""One job, inside its own process: drive the backend and tell the host what happened, without judging it."""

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

from harness.catalog import Backend
from harness.wire.values import bits_dtype, map_arrays, pack, unpack
from harness.worker.job import Built, CannotJudge, Exported, InvalidModel, Job, NoDevice, NotDone, Unsupported
from harness.worker.loading import version_of

_MESSAGE_LIMIT = 100_000
_REHEARSALS = 10  # CPython specializes a function after eight calls
_INTERNAL = re.compile(r"INTERNAL ASSERT FAILED|panicked at|Assertion [`'].*' failed|Assertion `.*` failed")


def drive(backend: Backend, module: Any, header: Any, blobs: list[bytes], events: IO[bytes]) -> None:
    request = unpack(header, blobs, bits_dtype)
    task, packages, watched = request.pop("task"), request.pop("packages"), request.pop("watched")
    job = Job(**request, events=events)
    versions = {package: version_of(package) for package in packages}
    job.tell(versions={package: version for package, version in versions.items() if version}, stage="load")
    started = time.monotonic()
    _seed(backend)
    try:
        if task:
            job.tell(answer=getattr(module, task)(job))
        elif backend.transforms:
            _transform(module, job)
        else:
            _run(module, job, watched)
    except NoDevice as error:
        job.tell(no_device=str(error))
    except CannotJudge as error:
        job.tell(broken=str(error))
    except Exception as error:
        if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
            job.tell(broken=f"the job's temporary folder: {error.strerror}")
        elif isinstance(error, TypeError) and any(f"keyword argument '{name}'" in str(error) for name in job.options):
            job.tell(broken=f"this release does not take the option: {error}")
        else:
            job.tell(error=_describe(error, module, job))
    sys.stdout.flush()
    job.tell(done=True, seconds=time.monotonic() - started)


def rehearse(backend: Backend, module: Any) -> None:
    """Drive a backend's trivial model before any fork. The interpreter's caches then need not be filled by each job."""
    _seed(backend)  # or each job would import the generators
    if hasattr(module, "REHEARSAL"):
        data, inputs = module.REHEARSAL
        request = dict.fromkeys(("task", "source", "path", "cache", "example"))
        request |= {name: [] for name in ("packages", "watched", "input_names", "output_names", "has_ops", "lacks_ops")}
        request |= {name: {} for name in ("dims", "axes", "weights", "options")}
        blobs: list[Any] = []
        header = pack({**request, "kind": "onnx", "device": "cpu", "data": data, "calls": [inputs, {}]}, blobs)
        with contextlib.redirect_stderr(io.StringIO()):  # the second call fails, as many jobs do
            for _ in range(_REHEARSALS):
                drive(backend, module, header, blobs, io.BytesIO())


def _seed(backend: Backend) -> None:
    if not backend.native:
        import random

        random.seed(0)
        np.random.seed(0)


def _transform(module: Any, job: Job) -> None:
    from harness.worker import onnx_models

    made = module.transform(job)
    if isinstance(made, Exported):
        job.tell(inputs=made.inputs, outputs=made.outputs)
        made = made.model
    if job.wants_ops:
        job.check_ops(onnx_models.op_types(made))
    job.tell(model=made)


def _run(module: Any, job: Job, watched: list[str]) -> None:
    runner = module.build(job)
    if isinstance(runner, Built):
        job.tell(built=runner.outputs)
    else:
        for call in job.calls:
            inputs = map_arrays(np.copy, call)
            job.stage("run")
            try:
                outputs = runner(inputs)
            except (CannotJudge, NoDevice):
                raise
            except Exception as error:
                job.tell(call={"error": _describe(error, module, job)})
            else:
                job.tell(call={"outputs": outputs, "after": {name: inputs[name] for name in watched if name in inputs}})
    if job.wants_ops and not job.ops_checked:
        raise CannotJudge(
            "this release of the backend cannot show its optimized graph, which has_ops and lacks_ops need"
        )


def _describe(error: BaseException, module: Any, job: Job) -> dict[str, Any]:
    traceback.print_exception(type(error), error, error.__traceback__, limit=-6)
    chain: list[BaseException] = []
    link: BaseException | None = error
    while link is not None and link not in chain:
        chain.append(link)
        link = link.__cause__ or (None if link.__suppress_context__ else link.__context__)
    message = "\ncaused by ".join(f"{type(link).__name__}: {str(link)[:_MESSAGE_LIMIT]}" for link in chain)
    error_log = "\n".join(job.error_log)[:_MESSAGE_LIMIT]
    job.error_log.clear()
    lacks = getattr(module, "UNSUPPORTED", None)
    return {
        "message": message,
        "error_log": error_log,
        "invalid_model": isinstance(error, InvalidModel),
        "from_harness": isinstance(error, (NotDone, Unsupported)),
        "internal": bool(_INTERNAL.search(message)) or any(map(_is_backend_assertion, chain)),
        "unsupported": isinstance(error, Unsupported) or bool(lacks and re.search(lacks, f"{message}\n{error_log}")),
    }


def _is_backend_assertion(error: BaseException) -> bool:
    if not isinstance(error, AssertionError):
        return False
    frames = traceback.extract_tb(error.__traceback__)
    return not frames or not frames[-1].filename.endswith("repro_case.py")
