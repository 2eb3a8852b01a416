"""The same call, in an exported script."""

from harness.api import Lines, Script
from harness.backend_kit import torch_scripts


def lines(script: Script) -> Lines:
    imports = ["from torch.jit._script import script  # torch 2.16 has no torch.jit.script"]
    build = [f"scripted = script(model{script.keywords(torch_scripts.keywords(script))})"]
    return Lines([*imports, *torch_scripts.threads(script)], build, torch_scripts.call(script, "scripted"))
