"""The same call, in an exported script."""

from harness.api import Lines, Script
from harness.backend_kit import torch_scripts


def lines(script: Script) -> Lines:
    options = torch_scripts.keywords(script)
    freeze, reload = options.pop("freeze", None), options.pop("reload", False)
    if options.pop("trace", False):
        imports, build = [], [f"scripted = torch.jit.trace(model, tuple(inputs.values()){script.keywords(options)})"]
    else:
        imports = ["from torch.jit._script import script  # torch 2.16 has no torch.jit.script"]
        build = [f"scripted = script(model{script.keywords(options)})"]
    if freeze:
        build.append(
            f"scripted = torch.jit.{'freeze' if freeze == 'plain' else 'optimize_for_inference'}(scripted.eval())"
        )
    build += ['scripted.save("model.pt")', 'scripted = torch.jit.load("model.pt")'] * reload
    return Lines(
        [*imports, *torch_scripts.threads(script)], build, torch_scripts.call(script, "scripted"), writes_files=reload
    )
