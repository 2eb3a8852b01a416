"""torch.distributed, with gloo on the CPU and NCCL on GPUs. The job's own process is no rank, so it never hangs."""

from __future__ import annotations

import multiprocessing.connection
import os
import threading
import time
from typing import Any, NamedTuple

import torch
import torch.distributed as dist

from harness.api import CannotJudge, Job, NoDevice, NotDone, Runner
from harness.backend_kit import ranks, torch_models
from harness.backend_kit.exceptions import is_internal, message_of
from harness.wire.values import bits_dtype, pack, unpack

UNSUPPORTED = (
    r"does not have a sharding strategy registered|ProcessGroup(Gloo|NCCL) does not support"
    r"|Backend (gloo|nccl) does not support|(not supported|Unsupported data type) for NCCL process group"
    r"|Cannot use ReduceOp\.\w+ with NCCL|Unsupported Float\d type for NCCL|is only implemented for GLOO backend"
    r"|No backend type associated with device type cpu|Tensors must be CUDA and dense"
)

_GRACE_SECONDS = 3  # for the other ranks, once one has raised: they may be waiting for it in a collective
_OURS = (CannotJudge, NoDevice, NotDone)


class _Reply(NamedTuple):
    error: Exception | None = None
    packed: Any = None
    blobs: Any = ()


def build(job: Job) -> Runner:
    if not dist.is_available():
        raise CannotJudge(f"torch {torch.__version__} was built without torch.distributed")
    if job.device == "cuda" and torch.version.cuda and not dist.is_nccl_available():
        raise CannotJudge(f"torch {torch.__version__} was built without NCCL")
    pipes = [multiprocessing.Pipe() for _ in range(job.settings.get("world_size", 2))]
    ranks.start(job, range(len(pipes)), lambda rank: _serve(job, rank, len(pipes), pipes[rank][1]))
    ours = [pipe for pipe, _ in pipes]
    stuck: list[int] = []

    def gather() -> list[Any]:
        replies = _replies(ours)
        stuck.extend(rank for rank in range(len(ours)) if rank not in replies)
        for reply in replies.values():  # the first to raise is the cause
            if reply.error:
                raise reply.error
        return [unpack(replies[rank].packed, replies[rank].blobs, bits_dtype) for rank in sorted(replies)]

    def call(inputs: dict[str, Any]) -> list[Any]:
        if stuck:
            raise CannotJudge(f"rank {stuck[0]} still waits in an earlier call, which raised on another rank")
        for pipe in ours:
            pipe.send(inputs)
        returned, after = zip(*gather())
        inputs.update(after[0])
        return list(returned)

    gather()  # each has loaded the model, and joined the group
    return call


def _replies(pipes: list[Any]) -> dict[int, _Reply]:
    """In the order in which they came. A rank that dies sends none, and its watcher ends the job."""
    replies: dict[int, _Reply] = {}
    deadline = None
    while waiting := [pipe for rank, pipe in enumerate(pipes) if rank not in replies]:
        ready = multiprocessing.connection.wait(waiting, deadline and max(deadline - time.monotonic(), 0))
        if not ready:
            break
        replies.update((rank, pipe.recv()) for rank, pipe in enumerate(pipes) if pipe in ready)
        if deadline is None and any(reply.error for reply in replies.values()):
            deadline = time.monotonic() + _GRACE_SECONDS
    return replies if deadline is None or len(replies) < len(pipes) else dict(sorted(replies.items()))


def _serve(job: Job, rank: int, size: int, pipe: Any) -> None:
    def reply(work: Any) -> None:
        try:
            blobs: list[Any] = []
            pipe.send(_Reply(None, pack(work(), blobs), list(map(bytes, blobs))))
        except _OURS as error:
            pipe.send(_Reply(error))
        except Exception as error:  # as text, since not every exception can be pickled
            kind = AssertionError if is_internal(error) and "AssertionError" in message_of(error) else RuntimeError
            pipe.send(_Reply(kind(f"on rank {rank}: {message_of(error)}")))

    runners: list[Runner] = []
    reply(lambda: runners.append(_join(job, rank, size)))
    while runners:
        inputs = pipe.recv()
        reply(lambda inputs=inputs: (runners[0](inputs), inputs))
    threading.Event().wait()


def _join(job: Job, rank: int, size: int) -> Runner:
    where, backend = torch_models.device(job), "nccl" if job.device == "cuda" else "gloo"
    if where == "cuda":
        torch.cuda.set_device(rank)
    os.environ.update(RANK=str(rank), LOCAL_RANK=str(rank), WORLD_SIZE=str(size))
    main = torch_models.entry_point(torch_models.import_case(job), "main")
    dist.init_process_group(backend, init_method=ranks.rendezvous(), rank=rank, world_size=size)
    group = dist.group.WORLD

    def call(tensors: dict[str, Any]) -> Any:
        returned = torch_models.call(main, tensors)
        if dist.is_initialized() and dist.group.WORLD is not group:
            raise NotDone(f"`main` replaced the {backend} group of {size} ranks with one of its own")
        return returned

    return torch_models.as_runner(call, where)
