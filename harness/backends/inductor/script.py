"""The same call, in an exported script."""

from harness.api import Lines, Script
from harness.backend_kit import torch_scripts


def lines(script: Script) -> Lines:
    options = {"fullgraph": True, **torch_scripts.keywords(script)}
    most = options.pop("max_graphs", None)
    options.pop("may_stay_eager", None)
    unmet = [
        'graphs = torch._dynamo.utils.counters["stats"]["unique_graphs"]',
        f'assert graphs <= {most}, f"the calls compiled {{graphs}} graphs, and max_graphs is {most}"',
    ]
    build = [f"compiled = torch.compile(model{script.keywords(options)})"]
    call = torch_scripts.call(script, "compiled")
    return Lines(torch_scripts.threads(script), build, call, unmet=unmet if most is not None else ())
