"""The same call, in an exported script."""

from harness.api import Lines, Script
from harness.backend_kit import torch_scripts


def lines(script: Script) -> Lines:
    keywords = script.keywords(torch_scripts.keywords(script))
    build = [
        *torch_scripts.export(script, {}),
        f'package = torch._inductor.aoti_compile_and_package(program, package_path="aoti.pt2"{keywords})',
        "loaded = torch._inductor.aoti_load_package(package)",
    ]
    call = torch_scripts.call(script, "loaded")
    return Lines(torch_scripts.threads(script), build, call, writes_files=True, needs_module=True)
