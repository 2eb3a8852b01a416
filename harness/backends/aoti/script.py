"""The same call, in an exported script."""

from harness.api import Lines, Script
from harness.backend_kit import torch_scripts


def lines(script: Script) -> Lines:
    options = torch_scripts.keywords(script)
    strict = {"strict": options.pop("strict")} if "strict" in options else {}
    keywords = script.keywords(options)
    build = [
        *torch_scripts.export(script, strict),
        f'package = torch._inductor.aoti_compile_and_package(program, package_path="aoti.pt2"{keywords})',
        "loaded = torch._inductor.aoti_load_package(package)",
    ]
    call = torch_scripts.call(script, "loaded")
    return Lines(torch_scripts.threads(script), build, call, writes_files=True, needs_module=True)
