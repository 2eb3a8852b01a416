"""torch.compile with Inductor or another of its backends. Every call must go through a compiled graph."""

from __future__ import annotations

import functools
import importlib
from typing import Any

import torch
import torch._dynamo
import torch._inductor.compile_fx
import torch._inductor.config

from harness.api import CannotJudge, Job, NotDone, Runner, Unsupported
from harness.backend_kit import torch_models
from harness.backend_kit.names import refuse_unknown
from harness.backends._inductor.libraries import Libraries, needing_a_compiler

UNSUPPORTED = r"^Unsupported: |MissingOperatorWith|^FailOnRecompileLimitHit: "


def _configure(libraries: Libraries) -> None:
    """Its caches are left on. They start empty in each job: only the C++ compiler's work is kept between jobs."""
    settings = [
        (torch._inductor.config, "compile_threads", 1),
        (torch._inductor.config, "cpp_cache_precompile_headers", libraries.take_headers()),
        (torch._dynamo.config, "suppress_errors", False),
        (torch._dynamo.config, "fail_on_recompile_limit_hit", True),
    ]
    for config, name, value in settings:
        if hasattr(config, name):
            setattr(config, name, value)


def warm() -> None:
    """The caches' keys start from a hash of torch's source, which it computes once."""
    getattr(importlib.import_module("torch._inductor.codecache"), "torch_key", lambda: None)()


def build(job: Job) -> Runner:
    torch_models.take_threads(job)
    where = torch_models.device(job)
    libraries = Libraries(job)
    _configure(libraries)
    model = torch_models.load(job, where)
    options = {"fullgraph": True, **job.options}
    most, name = options.pop("max_graphs", None), options.get("backend", "inductor")
    may_stay_eager = options.pop("may_stay_eager", False)
    if state := options.pop("bisector_state", None):  # it swaps Inductor for other backends on purpose
        return job.torch_runner(torch.compile(model, **{**options, "backend": _bisector(state).get_backend()}), model)
    refuse_unknown("backend", [name], torch._dynamo.list_backends(exclude_tags=()))
    ran: list[bool] = []

    def watched(compiler: Any) -> Any:
        @functools.wraps(compiler)
        def watched_compile(*args: Any, **kwargs: Any) -> Any:
            job.stage("build")
            graph = compiler(*args, **kwargs)
            libraries.keep()
            job.stage("run")

            def watched_graph(*inputs: Any) -> Any:
                ran.append(True)
                job.hold_gpu(True)
                return graph(*inputs)

            return watched_graph

        return watched_compile

    if name == "inductor":  # torch.compile treats it apart, with its modes and options
        torch._inductor.compile_fx.compile_fx = watched(torch._inductor.compile_fx.compile_fx)
    else:
        look_up = torch._dynamo.lookup_backend
        options["backend"] = watched(look_up(name))
        # Dynamo allows more under `torch.vmap` if the backend is `eager`, which it tells by identity.
        torch._dynamo.lookup_backend = lambda asked: options["backend"] if asked == name else look_up(asked)
    call, left = job.torch_runner(torch.compile(model, **options), model), len(job.calls)

    def call_compiled(inputs: dict[str, Any]) -> Any:
        nonlocal left
        ran.clear()
        job.hold_gpu(False)  # until a graph runs, since the call may first trace and compile
        try:
            with needing_a_compiler():
                returned = call(inputs)
        finally:
            left, graphs = left - 1, torch._dynamo.utils.counters["stats"]["unique_graphs"]
            if not left and most is not None and graphs > most:
                job.unmet(f"the calls compiled {graphs} graphs, and max_graphs is {most}")
        libraries.keep()  # a backward graph is compiled when it first runs
        # Without fullgraph it may do that, which shows neither that it is right nor that it is wrong.
        if not ran and not may_stay_eager:
            said = f"the call ran in eager PyTorch: {name} compiled nothing for it"
            raise NotDone(said) if options["fullgraph"] else Unsupported(said)
        return returned

    return call_compiled


def _bisector(folder: str) -> Any:
    """PyTorch's own bisector, with its state in files so that each trial can be a job that the host judges."""
    try:
        from torch._inductor.compiler_bisector import CompilerBisector
    except ImportError as error:
        raise CannotJudge(f"torch {torch.__version__} has no compiler bisector") from error
    CompilerBisector.in_process_cache = folder
    CompilerBisector.bisection_enabled = True
    return CompilerBisector


def bisect(job: Job) -> dict[str, Any] | None:
    """Start the bisector, or tell it whether the last trial was good. Returns its finding once it has one."""
    bisector, good = _bisector(job.options["bisector_state"]), job.options["good"]
    if good is None:
        bisector.initialize_system()
        return None
    try:
        found = bisector.do_bisect(lambda: good, cli_interface=True)
    except SystemExit:
        return None
    return {} if found is None else vars(found)
