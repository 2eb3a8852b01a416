"""What a script that uses Inductor needs while it is recorded."""

from __future__ import annotations

from typing import Any

from harness.api import Recorder

CONFIG = "torch._inductor.config"
# As in a job: no pool of processes, and no headers compiled ahead where they cannot be kept.
_QUIET = {"compile_threads": 1, "cpp_cache_precompile_headers": False, "aot_inductor.precompile_headers": False}


def watch_inductor(recorder: Recorder) -> None:
    """The case's own run then finds the C++ compiler's work done."""
    if CONFIG in recorder.configs:
        return
    recorder.configs[CONFIG] = [*_QUIET, "fx_graph_remote_cache"]

    def share(_: Any) -> None:
        from harness.backends._inductor.libraries import Libraries

        libraries = Libraries(recorder.job)
        recorder.at_exit.append(libraries.keep)

        def precompile(codecache: Any) -> None:
            if libraries.take_headers():
                codecache.config.cpp_cache_precompile_headers = True

        recorder.imports.after("torch._inductor.codecache", precompile)

    def quieten(config: Any) -> None:
        for name in set(_QUIET) & set(getattr(config, "_config", ())):
            setattr(config, name, _QUIET[name])

    recorder.imports.after("torch", share)
    recorder.imports.after(CONFIG, quieten)


def with_eager_random(handed: Any, call: Any) -> None:
    """Inductor has a generator of its own, so a model's random numbers could not be compared."""
    setting = f"{CONFIG}.fallback_random = {{}}"
    if call.eager.draws and setting not in handed.settings:
        handed.if_it_runs[setting] = True
        handed.lose("Inductor's own random numbers, in whose place it draws eager PyTorch's")
