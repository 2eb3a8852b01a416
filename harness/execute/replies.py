"""From a worker's events to what a step did."""

import re
from dataclasses import dataclass, field
from typing import Any

from harness.case.types import STAGES
from harness.errors import HarnessError, unknown
from harness.execute.workers import Reply
from harness.judge.failure import Failure, Observation
from harness.judge.symptoms import without_source
from harness.wire import events
from harness.wire.requests import Request

_MESSAGE_LINES, _MESSAGE_WIDTH, _LAST_LINES = 12, 600, 8
# Rust prints one before it aborts, whatever RUST_BACKTRACE says, and it pushes the panic's message out of sight.
_RUST_BACKTRACE = re.compile(r"^stack backtrace:\n(?: +(?:\d+:|at) .*\n)*", re.MULTILINE)
_TORCH_FRAME = re.compile(r"frame #\d+: ")


class Skip(Exception):
    """The backend or its device is not here."""


class NotInstalled(Skip):
    """The argument is the missing module."""


@dataclass
class StepRun:
    seen: Observation
    device: str
    log: str
    versions: dict[str, str] = field(default_factory=dict)
    platform: str = ""
    why_not_run: str = ""
    seconds: float = 0
    made: events.Artifact | None = None
    """What a transform gave."""
    answer: Any = None
    """What a task returned."""
    weights: dict[str, Any] = field(default_factory=dict)
    measured: events.Measured | None = None
    shared: bool = False
    """Other jobs may have run in its process before it."""

    @property
    def mishaps(self) -> list[tuple[str, str | None]]:
        """The kind and stage of each failure that shows without a golden."""
        seen = self.seen
        return [
            (each.kind, each.stage) for each in (seen.stopped, *seen.calls, *seen.unmet) if isinstance(each, Failure)
        ]


def read_reply(
    reply: Reply, seen: Observation, request: Request, limits: dict[str, Any], shared: bool = False
) -> StepRun:
    """Fills in `seen`, which names the step."""
    run, source = StepRun(seen, request.device, _RUST_BACKTRACE.sub("", reply.log), shared=shared), request.model.source
    stage: str | None = "load"
    started, calling, computing, done, crash, library = False, False, False, False, None, None
    for event in reply.events:
        match event:
            case events.Missing(module):
                raise NotInstalled(module)
            case events.Skipped(reason):
                raise Skip(reason)
            case events.Broken(reason):
                raise HarnessError(f"{seen.step}: {reason}")
            case events.Started():
                started, run.versions, run.platform = True, event.versions, event.platform
            case events.Computing():
                computing, seen.builder = True, event.builder
            case events.Computed():
                seen.computed.append(event)
            case events.Stage():
                if (stage := event.name) and stage not in STAGES:  # no symptom could name it
                    raise HarnessError(f"{seen.step}: {unknown('stage', stage, STAGES)}")
                calling |= stage == "run"
            case events.Weights():
                run.weights = event.values
            case events.Artifact():
                run.made = event
            case events.Built():
                seen.built, run.why_not_run, run.device = event.outputs, event.reason or "it cannot be here", "cpu"
            case events.Returned():
                seen.calls.append(event)
            case events.Raised(in_call=True):
                seen.calls.append(_raised(event, seen.step, stage, source))
            case events.Raised():
                seen.stopped = _raised(event, seen.step, stage, source)
            case events.Unmet(message):
                text = f"NotDone: {message}"
                seen.unmet.append(Failure("error", seen.step, "check", text, text, from_harness=True))
            case events.Faulted():
                library = library or event.library
            case events.Measured():
                run.measured = event
            case events.Answer():
                run.answer = event.value
            case events.Crashed():
                crash = event.cause
            case events.Done():
                done, run.seconds = True, event.seconds
    if not started:
        raise HarnessError(f"importing {seen.step} failed: {reply.stopped or reply.exit}\n{_shorten(reply.log)}")
    if computing:
        cause = {"timeout": "ran out of time", "memory": "ran out of memory"}.get(reply.stopped or "", "crashed")
        unfinished = events.Computed({}, {}, f"the harness {cause} while it computed the network")
        seen.computed += [unfinished] * (len(request.calls) - len(seen.computed))
    if seen.stopped or computing:
        return run
    call = len(seen.calls) if calling and len(seen.calls) < len(request.calls) else None
    if reply.stopped == "timeout" and not done:
        seen.stopped = Failure("timeout", seen.step, stage, f"no result after {limits['timeout']:.3g} s", call=call)
    elif crash or not done:
        over = reply.stopped == "memory"
        cause = f"stopped at the memory limit of {limits['memory'] >> 20} MB" if over else crash or reply.exit
        text = without_source(f"{cause}\n{run.log}", source)
        message = f"{cause}{f' in {library}' if library else ''}\n{_last_words(run.log)}".strip()
        seen.stopped = Failure("crash", seen.step, stage, message, text, from_harness=over, library=library, call=call)
    return run


def _raised(error: events.Raised, step: str, stage: str | None, source: str | None) -> Failure:
    logged = [f"logged: {line}" for line in dict.fromkeys(error.error_log.splitlines())]
    return Failure(
        "invalid-model" if error.invalid_model else "error",
        step,
        stage,
        "\n".join([_shorten(error.message), *(line[:_MESSAGE_WIDTH] for line in logged[:3])]),
        without_source("\n".join([error.message, *logged]), source),
        internal=error.internal,
        from_harness=error.from_harness,
        refusal=error.refusal,
    )


def _last_words(log: str) -> str:
    """Without torch's C++ stack, which is printed under the cause of an abort."""
    lines = [line for line in log.splitlines() if line.strip() and not _TORCH_FRAME.match(line)]
    return _shorten("\n".join(lines[-_LAST_LINES:]))


def _shorten(text: str) -> str:
    lines = [line[:_MESSAGE_WIDTH].rstrip() for line in text.splitlines() if line.strip()]
    half = _MESSAGE_LINES // 2
    return "\n".join(lines if len(lines) <= _MESSAGE_LINES else [*lines[:half], "...", *lines[-half:]])
