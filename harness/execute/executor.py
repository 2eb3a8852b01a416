"""Running one step in a worker, wherever and on whichever device it belongs."""

from __future__ import annotations

import contextlib
import copy
import functools
import os
import re
import sys
import tempfile
import threading
from dataclasses import dataclass, field, replace
from typing import IO, TYPE_CHECKING, Any, Self

from harness import catalog, platforms
from harness.case.types import Case, Model, Step, Target
from harness.console import Console
from harness.environments.downloads import Allowance
from harness.environments.pins import Pins, recipe_for
from harness.errors import HarnessError
from harness.execute import gpus
from harness.execute.replies import NotInstalled, Skip, StepRun, read_reply
from harness.execute.starting import Interpreter
from harness.execute.workers import Workers
from harness.files import cache_folder
from harness.judge.failure import Observation
from harness.judge.status import KEPT_ON_CPU, NO_WHEEL
from harness.models.kinds import kind_of
from harness.wire.events import Artifact
from harness.wire.requests import Request

if TYPE_CHECKING:
    from harness.environments.cache import Environment

_NO_ROOM = re.compile("No space left on device|Disk quota exceeded")


@dataclass(frozen=True)
class Settings:
    pins: Pins = field(default_factory=Pins)
    python: str | None = None
    device: str | None = None
    """None: the CPU, except for a plugin that uses a GPU whenever there is one."""
    memory_mb: int | None = None
    jobs_per_gpu: int = 2
    max_download_mb: int | None = None
    disk_mb: int | None = None
    """For pinned environments. Only a command that runs one job at a time may set it."""
    shared: bool = False
    """For generated work: run many jobs in one process, and run again alone whatever fails there."""


class Executor:
    """Its methods take one step's pins, as `Pins.at` gives them.

    With None for those, the step is the harness's own (a checker, an oracle), and runs on the host's CPU. A
    Python model's oracle runs in `Settings.python`, where the packages that the model imports are.

    With `Settings.shared`, a job that raises, crashes or hangs in a shared process is run again alone, and `run_trial`
    does the same for a wrong answer. A target that says at load that it lacks a feature has not failed, and is not
    run again. `alone` and `screening` give views that do otherwise. Only the original is closed.
    """

    def __init__(self, settings: Settings | None = None, console: Console | None = None) -> None:
        self.settings, self.console = settings or Settings(), console or Console()
        self._workers = Workers()
        self._environments: dict[tuple[str, Pins, bool, str], Environment | HarnessError] = {}
        self._in_use: list[IO[Any]] = []
        self._installing = threading.Lock()
        self._cache = cache_folder()
        self._allowance = Allowance(self.settings.max_download_mb, self.console.note)
        self._environ: tuple[tuple[str, str], ...] = ()
        self._shares, self.confirms = self.settings.shared, True
        self.pinned_oracle: Step | None = None
        self._longest, self.measures_costs = float("inf"), True
        physical = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
        self._memory = self.settings.memory_mb * 2**20 if self.settings.memory_mb else physical // 2

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._allowance.closed = True
        self._workers.close()
        for file in self._in_use:
            file.close()

    def _view(self, **changed: Any) -> Executor:
        other = copy.copy(self)
        vars(other).update(changed)
        return other

    def with_environ(self, environ: dict[str, str]) -> Executor:
        """The same executor, whose steps under test start with these variables."""
        return self._view(_environ=tuple(environ.items()))

    def alone(self) -> Executor:
        """The same executor, with a process for each job. For stored cases, and for goldens that will be written."""
        return self._view(_shares=False, confirms=True)

    def screening(self) -> Executor:
        """The same executor, which shares processes if its settings allow, and lets a failure there stand.

        For a search. Whatever it finally reports, oracles' answers included, must be confirmed with `alone`.
        """
        return self._view(_shares=self.settings.shared, confirms=False)

    def with_pins_on(self, oracle: Step | None) -> Executor:
        """The same executor, on which `--with` reaches this oracle too. For a golden that holds a release's answer."""
        return self._view(pinned_oracle=oracle)

    def without_costs(self) -> Executor:
        """The same executor, on which a trial judges the outputs and leaves the case's `cost` unmeasured."""
        return self._view(measures_costs=False)

    def unpinned(self) -> Executor:
        """The same executor, on the installed releases."""
        return self._view(settings=replace(self.settings, pins=Pins()))

    def on_releases(self) -> Executor:
        """One on which a pin means its release. That is this one, unless it puts a build in their place."""
        return self

    def impatient(self, seconds: float) -> Executor:
        """The same executor, on which no job may take longer, not even an oracle's."""
        return self._view(_longest=seconds)

    def within(self, disk_mb: int | None) -> Executor:
        """The same executor, which keeps the pinned environments within this size."""
        return self._view(settings=replace(self.settings, disk_mb=disk_mb))

    def with_memory(self, megabytes: int) -> Executor:
        return self._view(_memory=megabytes * 2**20)

    def keep_warm(self, count: int) -> None:
        """For work that keeps coming back to more backends and releases than a run does."""
        self._workers.idle_limit = count

    def distrust_shared(self) -> None:
        """A failure in a shared process did not come back alone, so later jobs get new ones."""
        self._workers.generation += 1

    def prepare(self, step: Step, target: Target | None = None, count: int = 1) -> None:
        """Start workers for an oracle, or for a step of a target, without waiting for their imports."""
        pins = self.settings.pins.at(step, target, Model("")) if target else None
        if not (pins and pins.asked):  # an install waits until a case needs it
            with contextlib.suppress(Skip, HarnessError):  # the run reports it
                self._workers.prepare(step.backend, *self.place(step, pins), count)

    def place(self, step: Step, pins: Pins | None, cpu_only: bool = False) -> tuple[Interpreter, str]:
        """The interpreter and the device that a step runs on."""
        refuse_if_broken(step)
        if pins is None:
            return Interpreter(), "cpu"
        device = "cpu" if cpu_only else self._device(step)
        if environment := self.environment(step, pins, device=device):
            return Interpreter(str(environment.executable), True, self._environ), device
        return Interpreter(self.settings.python or sys.executable, False, self._environ), device

    def environment(self, step: Step, pins: Pins, light: bool = False, device: str = "cpu") -> Environment | None:
        if not pins.asked:
            return None
        from harness.environments.cache import obtain  # most runs install nothing

        key = step.name, pins, light, device
        # A job whose environment is ready does not wait for another's install.
        with contextlib.nullcontext() if key in self._environments else self._installing:
            if key not in self._environments:
                try:
                    recipe = recipe_for(step.backend, pins, device)
                    room = self._make_room if self.settings.disk_mb else None
                    self._environments[key], in_use = obtain(recipe, self.console.note, self._allowance, light, room)
                    self._in_use.append(in_use)
                except HarnessError as error:
                    self._environments[key] = error
        found = self._environments[key]
        if isinstance(found, HarnessError):
            raise copy.copy(found)
        return found

    def _make_room(self, needed: int) -> None:
        """Before an install: let go of the other environments, and remove the least lately used that do not fit."""
        from harness.environments.cache import shrink_to

        assert self.settings.disk_mb
        self._workers.close_pinned()
        while self._in_use:
            self._in_use.pop().close()
        self._environments.clear()
        for removed in shrink_to(self.settings.disk_mb * 10**6 - needed):
            self.console.note(f"removed {' '.join(removed.asked)}, to stay within --disk-budget")

    def run(
        self,
        case: Case,
        step: Step,
        pins: Pins | None,
        timeout: float | None = None,
        task: str | None = None,
        measures: bool = False,
    ) -> StepRun:
        is_cpu_only = bool(case.cpu_only) or pins is None
        if pins is None and self.pinned_oracle and step.name == self.pinned_oracle.name:
            pins = own if (own := self.settings.pins.at(step, Target.of(step), case.model)).asked else None
        interpreter, device = self.place(step, pins, is_cpu_only)
        request = self._request(case, step, device, task, is_under_test=pins is not None)
        if measures:  # a look at the optimized graph is no part of a user's cost
            request = replace(request, measures=True, has_ops=[], lacks_ops=[])
        attempt = functools.partial(self._run, case, step, request, min(timeout or step.backend.timeout, self._longest))
        if pins is None and self.settings.python and kind_of(case.model).is_code:
            with contextlib.suppress(Skip):  # that interpreter has no torch, and so is for another step
                return attempt(Interpreter(self.settings.python))
        if not (self._shares and _may_share(case, step, device)):
            return attempt(interpreter)
        # An option may set something for the whole process, and no oracle may leave its answer where a target looks.
        group = repr((self._workers.generation, pins is None, task, step.options))
        if not self.confirms:
            return attempt(interpreter, group)
        there = None
        with contextlib.suppress(Skip, HarnessError):
            there = attempt(interpreter, group)
            if not there.mishaps or (pins is not None and there.seen.stopped and there.seen.stopped.is_refusal_at_load):
                return there
        run = attempt(interpreter)
        if there is None or there.mishaps != run.mishaps:
            self.distrust_shared()
        return run

    def _run(
        self, case: Case, step: Step, request: Request, timeout: float, where: Interpreter, group: str | None = None
    ) -> StepRun:
        """Jobs of one `group` share a process."""
        limits: dict[str, Any] = {"timeout": timeout, "memory": self._memory, "environ": {}}
        with contextlib.ExitStack() as held:
            if request.device == "cuda":
                visible, count = gpus.probe()[0], kind_of(case.model).gpus(case.model)
                if count > len(visible):
                    raise Skip(f"it needs a GPU for each of {count} ranks, and there are {len(visible)}")
                own = limits["environ"]["CUDA_VISIBLE_DEVICES"] = held.enter_context(
                    gpus.assign(visible, self._cache, count)
                )
                request.gpus, request.jobs_per_gpu = own.split(","), self.settings.jobs_per_gpu
            reply = self._workers.run(step.backend, where, request.device, request, group=group, **limits)
        seen = Observation(step.name, named=not kind_of(case.model).is_code)
        is_kept_off = bool(case.cpu_only) and step.backend.gpu in ("builds", "found")
        try:
            run = read_reply(reply, seen, request, limits, shared=group is not None)
        except NotInstalled as module:
            if where.pinned:
                raise HarnessError(
                    f"{module} is missing from its pinned environment; run: repro envs --prune"
                ) from None
            if step.backend.wheels_for and platforms.here() not in step.backend.wheels_for:
                raise Skip(f"{module} {NO_WHEEL} {platforms.here()}") from None
            raise Skip(f"{module} is not installed; run: {_install_command(step.backend, where)}") from None
        except Skip as reason:
            if is_kept_off:
                raise Skip(f"{KEPT_ON_CPU}: {reason}") from None
            raise
        if run.mishaps and (reply.disk_full or _NO_ROOM.search(run.log)):  # a writer's own error may not say so
            folder = tempfile.gettempdir()
            raise HarnessError(f"{step.name} failed on a full disk; make room in {folder}, or set TMPDIR to another")
        run.seconds -= reply.waited
        if is_kept_off and run.why_not_run:
            run.why_not_run = f"{KEPT_ON_CPU}: {case.cpu_only}"
        return run

    def run_apart(self, runner: catalog.Entry, where: Interpreter, request: Request, timeout: float) -> StepRun:
        """A job that is no step of a case, on the CPU."""
        limits: dict[str, Any] = {"timeout": timeout, "memory": self._memory, "environ": {}}
        reply = self._workers.run(runner, where, "cpu", replace(request, cache=str(self._cache)), group=None, **limits)
        try:
            return read_reply(reply, Observation(runner.name), request, limits)
        except NotInstalled as module:
            raise HarnessError(f"{where.path} has no {module}") from None

    def task(self, case: Case, step: Step, name: str, pins: Pins | None = None) -> Any:
        """Call the function `name` of the backend's `run.py`, and return its answer."""
        try:
            run = self.run(case, step, pins, task=name)
        except Skip as reason:
            raise HarnessError(str(reason)) from reason
        if run.seen.stopped:
            raise HarnessError(f"{step.name} failed in its task {name}: {run.seen.stopped.message}")
        return run.answer

    def _device(self, step: Step) -> str:
        backend, asked = step.backend, self.settings.device
        if backend.gpu == "never" or asked == "cpu" or (backend.gpu != "found" and asked is None):
            return "cpu"
        if backend.on_cpu and backend.on_cpu(step.options):
            return "cpu"
        found, why_not = gpus.probe()
        if asked == "cuda" and not found:
            raise Skip(f"--device cuda: {why_not}")
        return "cuda" if found else "cpu"

    def _request(self, case: Case, step: Step, device: str, task: str | None, is_under_test: bool) -> Request:
        model, is_code = case.model, kind_of(case.model).is_code
        packages = [*(bug.package for bug in case.bugs), *step.backend.needs_for.get(model.kind, ())]
        path = model.path_for_backends
        return Request(
            Artifact(model.kind, model.data, model.text if is_code else None, str(path) if path else None),
            calls=[call.inputs for call in case.calls],
            input_names=list(model.signature.inputs),
            output_names=list(model.signature.places),
            example=case.example,
            dims=case.dims,
            axes=case.axes,
            settings=model.settings,
            source_file=str(model.source_file) if model.source_file else None,
            siblings=list(model.siblings),
            weights=case.weights if is_code else {},
            has_ops=step.options.get("has_ops", []),
            lacks_ops=step.options.get("lacks_ops", []),
            options=step.own_options,
            device=device,
            cache=str(self._cache),
            task=task,
            watched=sorted({name for call in case.calls for name in call.inputs_after}),
            bug_packages=packages if is_under_test else [],  # what the host has of a bug's package is not under test
        )


def _may_share(case: Case, step: Step, device: str) -> bool:
    """A case's own code or library can change anything, and a fault on a GPU outlasts the job."""
    return step.backend.stateless and device == "cpu" and not kind_of(case.model).is_code and not step.files


def refuse_if_broken(step: Step) -> None:
    """Only an oracle can be named and not be there: its package was deleted."""
    if broken := step.backend.broken:
        raise (HarnessError if step.name in catalog.names() else Skip)(broken)


def _install_command(backend: catalog.Entry, where: Interpreter) -> str:
    names = " ".join(backend.to_install or [backend.package])
    if where.path != sys.executable:
        return f"{where.path} -m pip install {names} numpy"
    return f"pip install {names}" + (f" (or in a checkout: pip install '.[{backend.extra}]')" if backend.extra else "")
