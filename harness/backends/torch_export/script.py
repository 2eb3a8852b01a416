"""The same call, in an exported script."""

from harness.api import Lines, Script
from harness.backend_kit import torch_scripts


def lines(script: Script) -> Lines:
    build = [
        *torch_scripts.export(script, torch_scripts.keywords(script)),
        'torch.export.save(program, "program.pt2")',
        'loaded = torch.export.load("program.pt2").module()',
    ]
    call = torch_scripts.call(script, "loaded")
    return Lines(torch_scripts.threads(script), build, call, writes_files=True, needs_module=True)
