"""AOTInductor: export, compile into a package, load that, and run what was loaded."""

from __future__ import annotations

import os

import torch
import torch._inductor

from harness.api import CannotJudge, Job, Runner
from harness.backend_kit import torch_models
from harness.backends._inductor.libraries import Libraries, needing_a_compiler

UNSUPPORTED = r"GuardOnDataDependentSymNode|^Unsupported: |MissingOperatorWith"


def build(job: Job) -> Runner:
    torch_models.take_threads(job)
    if not hasattr(torch._inductor, "aoti_load_package"):
        raise CannotJudge(f"torch {torch.__version__} has no AOTInductor packages, which came with 2.6")
    libraries, model = Libraries(job), job.torch_module()
    job.stage("export")
    strict = {"strict": job.options.pop("strict")} if "strict" in job.options else {}
    program = job.torch_program(model, **strict)
    job.stage("build")
    # Headers that are compiled ahead go to a folder that all jobs share, and that an interrupted one can spoil.
    quiet = {"compile_threads": 1, "aot_inductor.precompile_headers": False, "cpp_cache_precompile_headers": False}
    settings = {name: value for name, value in quiet.items() if name in torch._inductor.config.get_config_copy()}
    with needing_a_compiler(), torch._inductor.config.patch(settings):
        package = torch._inductor.aoti_compile_and_package(
            program, package_path=os.path.abspath("aoti.pt2"), **job.options
        )
    libraries.keep()
    job.stage("load")
    return job.torch_runner(torch._inductor.aoti_load_package(package), model)
