"""Running one step in a worker, wherever and on whichever device it belongs."""

import contextlib
import os
import re
import threading
from dataclasses import dataclass, field
from typing import IO, Any, Self

from harness.case.types import Case, Model, Step
from harness.errors import HarnessError
from harness.execute import environments, gpus
from harness.execute.environments import Environment, Progress
from harness.execute.pins import Pins, Recipe, recipe_for
from harness.execute.workers import Interpreter, Reply, Workers
from harness.files import cache_folder
from harness.judge.failure import Failure, Observation, Returned
from harness.judge.symptoms import without_source

_MESSAGE_LINES, _MESSAGE_WIDTH, _LAST_LINES = 12, 600, 8
# Rust prints one before it aborts, whatever RUST_BACKTRACE says, and it pushes the panic's message out of sight.
_RUST_BACKTRACE = re.compile(r"^stack backtrace:\n(?: +(?:\d+:|at) .*\n)*", re.MULTILINE)
_TORCH_FRAME = re.compile(r"frame #\d+: ")


class Skip(Exception):
    """The backend or its device is not here."""


@dataclass(frozen=True)
class Settings:
    pins: Pins = field(default_factory=Pins)
    python: str | None = None
    device: str | None = None
    """None: the CPU, except that TensorRT uses a GPU if there is one."""
    memory_mb: int | None = None
    jobs_per_gpu: int = 2


@dataclass
class StepRun:
    seen: Observation
    device: str
    log: str
    told: dict[str, Any] = field(default_factory=dict)
    """The worker's other events: versions, a transform's model, a task's answer."""


class Executor:
    def __init__(self, settings: Settings | None = None, progress: Progress = lambda _: None) -> None:
        self.settings, self.progress = settings or Settings(), progress
        self._workers = Workers()
        self._environments: dict[Recipe, Environment | HarnessError] = {}
        self._in_use: list[IO[Any]] = []
        self._installing = threading.Lock()
        self._cache = cache_folder()
        physical = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
        self._memory = self.settings.memory_mb * 2**20 if self.settings.memory_mb else physical // 2

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._workers.close()
        for file in self._in_use:
            file.close()

    def prepare(self, step: Step, count: int = 1) -> None:
        """Start the host's workers for a step that will be needed, without waiting for their imports."""
        self._workers.prepare(Interpreter(), step.name, "cpu", count)

    def environment(self, step: Step, pins: Pins) -> Environment | None:
        if not pins.apply_to(step.backend):
            return None
        recipe = recipe_for(step.backend, pins)
        with self._installing:
            if recipe not in self._environments:
                try:
                    self._environments[recipe], in_use = environments.obtain(recipe, self.progress)
                    self._in_use.append(in_use)
                except HarnessError as error:
                    self._environments[recipe] = error
        found = self._environments[recipe]
        if isinstance(found, HarnessError):
            raise HarnessError(str(found))
        return found

    def run(
        self, case: Case, step: Step, pins: Pins | None, timeout: float, task: str | None = None, **extra: Any
    ) -> StepRun:
        """With no `pins`, the step is the harness's own (a checker, an oracle) and runs on the host's CPU."""
        interpreter, device = Interpreter(), "cpu"
        if pins is not None:
            device = self._device(step)
            if environment := self.environment(step, pins):
                interpreter = Interpreter(str(environment.executable), pinned=True)
            elif self.settings.python:
                interpreter = Interpreter(self.settings.python)
        bugs = case.bugs if pins is not None else ()  # what the host has of their packages is not under test
        packages = list(dict.fromkeys([*step.backend.packages, *(bug.package for bug in bugs)]))
        job = self._job(case, step, device, task, extra) | {"packages": packages}
        with contextlib.ExitStack() as held:
            environ = {}
            if device == "cuda":
                place = gpus.slot(gpus.probe()[0], self.settings.jobs_per_gpu, self._cache / "gpus")
                environ["CUDA_VISIBLE_DEVICES"] = held.enter_context(place)
            limits = {"timeout": timeout, "memory": self._memory, "environ": environ}
            reply = self._workers.run(interpreter, step.name, device, job, **limits)
        return self._read(reply, case.model, step, device, interpreter, timeout)

    def _device(self, step: Step) -> str:
        use, asked = step.backend.gpu, self.settings.device
        if (
            use == "never"
            or asked == "cpu"
            or (use == "asked" and asked is None)
            or step.options.get("provider") == "cpu"
        ):
            return "cpu"
        found, why_not = gpus.probe()
        if asked == "cuda" and not found:
            raise Skip(f"--device cuda: {why_not}")
        return "cuda" if found else "cpu"

    def _job(self, case: Case, step: Step, device: str, task: str | None, extra: dict[str, Any]) -> dict[str, Any]:
        model, options = case.model, step.options | extra
        return {
            "task": task,
            "watched": sorted({name for call in case.calls for name in call.inputs_after}),
            "kind": model.kind,
            "source": model.text if model.is_code else None,
            "data": model.data,
            "path": model.path and str(model.path),
            "input_names": list(model.signature.inputs),
            "output_names": list(model.signature.outputs),
            "calls": [call.inputs for call in case.calls],
            "example": case.example,
            "dims": case.dims,
            "axes": case.axes,
            "weights": case.weights if model.is_code else {},
            "has_ops": options.pop("has_ops", []),
            "lacks_ops": options.pop("lacks_ops", []),
            "options": options,
            "device": device,
            "cache": str(self._cache),
        }

    def _read(self, reply: Reply, model: Model, step: Step, device: str, where: Interpreter, timeout: float) -> StepRun:
        run = StepRun(Observation(step.name, named=not model.is_code), device, _RUST_BACKTRACE.sub("", reply.log))
        source, told = model.text if model.is_code else None, run.told
        for event in reply.events:
            told |= event
            if call := event.get("call"):
                failed = "error" in call
                run.seen.calls.append(
                    _raised(call["error"], step, told["stage"], source) if failed else Returned(**call)
                )
        if told.get("missing"):
            raise Skip(_not_installed(step, told["missing"], where))
        if told.get("no_device"):
            raise Skip(told["no_device"])
        if told.get("broken"):
            raise HarnessError(f"{step.name}: {told['broken']}")
        if "versions" not in told:
            raise HarnessError(f"importing {step.name} failed: {reply.stopped or reply.exit}\n{_shorten(reply.log)}")
        run.seen.built = told.get("built")
        if "error" in told:
            run.seen.stopped = _raised(told["error"], step, told["stage"], source)
        elif reply.stopped == "timeout" and not told.get("done"):
            run.seen.stopped = Failure("timeout", step.name, told["stage"], f"no result after {timeout:.3g} s")
        elif "crash" in told or not told.get("done"):
            over = reply.stopped == "memory"
            cause = f"stopped at the memory limit of {self._memory >> 20} MB" if over else told.get("crash", reply.exit)
            text = without_source(f"{cause}\n{run.log}", source)
            message = f"{cause}\n{_last_words(run.log)}".strip()
            run.seen.stopped = Failure("crash", step.name, told["stage"], message, text, from_harness=over)
        return run


def _raised(error: dict[str, Any], step: Step, stage: str | None, source: str | None) -> Failure:
    logged = [f"logged: {line}" for line in dict.fromkeys(error["error_log"].splitlines())]
    return Failure(
        "invalid-model" if error["invalid_model"] else "error",
        step.name,
        stage,
        "\n".join([_shorten(error["message"]), *(line[:_MESSAGE_WIDTH] for line in logged[:3])]),
        without_source("\n".join([error["message"], *logged]), source),
        internal=error["internal"],
        from_harness=error["from_harness"],
        unsupported=error["unsupported"],
    )


def _last_words(log: str) -> str:
    """Without torch's C++ stack, which is printed under the cause of an abort."""
    lines = [line for line in log.splitlines() if line.strip() and not _TORCH_FRAME.match(line)]
    return _shorten("\n".join(lines[-_LAST_LINES:]))


def _shorten(text: str) -> str:
    lines = [line[:_MESSAGE_WIDTH].rstrip() for line in text.splitlines() if line.strip()]
    half = _MESSAGE_LINES // 2
    return "\n".join(lines if len(lines) <= _MESSAGE_LINES else [*lines[:half], "...", *lines[-half:]])


def _not_installed(step: Step, module: str, where: Interpreter) -> str:
    names = [name.split("|")[-1] for name in step.backend.modules]
    names = [{"torch_tensorrt": "torch-tensorrt-rtx"}.get(name, name).replace("_", "-") for name in names]
    if where == Interpreter():
        extra = f"or in a checkout: pip install '.[{step.backend.extra}]'"
        return f"{module} is not installed; run: pip install {' '.join(names)} ({extra})"
    return f"{module} is not installed; run: {where.path} -m pip install {' '.join(names)} numpy"
