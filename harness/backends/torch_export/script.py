"""The same call, in an exported script."""

from harness.api import Lines, Script
from harness.backend_kit import torch_scripts


def lines(script: Script) -> Lines:
    options = torch_scripts.keywords(script)
    reload, decompose = options.pop("reload", True), options.pop("decompose", None)
    program = 'torch.export.load("program.pt2")' if reload else "program"
    loaded = f"torch.export.unflatten({program})" if options.pop("unflatten", False) else f"{program}.module()"
    build = [
        *torch_scripts.export(script, options),
        *[f"program = program.run_decompositions({'' if decompose == 'core' else '{}'})"] * bool(decompose),
        *['torch.export.save(program, "program.pt2")'] * reload,
        f"loaded = {loaded}",
    ]
    call = torch_scripts.call(script, "loaded")
    return Lines(torch_scripts.threads(script), build, call, writes_files=True, needs_module=True)
