"""The same call, in an exported script."""

from harness.api import Lines, Script
from harness.backend_kit import torch_scripts


def lines(script: Script) -> Lines:
    return Lines(torch_scripts.threads(script), call=torch_scripts.call(script))
