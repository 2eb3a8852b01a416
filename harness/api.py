"""The names that a backend is written against. docs/plugins.md is their manual.

This module is public, and imports in every worker: on Python 3.8, with numpy and nothing else.
"""

import importlib
from typing import TYPE_CHECKING, Any

from harness.backend_kit.base_job import Runner
from harness.backend_kit.converted import Converted
from harness.backend_kit.description import Backend
from harness.backend_kit.exceptions import CannotJudge, NoDevice, NotDone, Unsupported
from harness.backend_kit.job import Job
from harness.wire.events import Artifact, Built, Computed
from harness.wire.values import as_values

if TYPE_CHECKING:
    from harness.backend_kit.blaming import Experiment, Finding
    from harness.backend_kit.recipes import Recipe
    from harness.backend_kit.scripts import Lines, Script
    from harness.recording.intercepted import Intercepted
    from harness.recording.recorder import Recorder

__all__ = [
    "Artifact",
    "Backend",
    "Built",
    "CannotJudge",
    "Computed",
    "Converted",
    "Experiment",
    "Finding",
    "Intercepted",
    "Job",
    "Lines",
    "NoDevice",
    "NotDone",
    "Recipe",
    "Recorder",
    "Runner",
    "Script",
    "Unsupported",
    "as_values",
]

# A run needs none of these, and would pay for them at each start of the host and of a worker.
_ON_DEMAND = {
    "Experiment": "backend_kit.blaming",
    "Finding": "backend_kit.blaming",
    "Intercepted": "recording.intercepted",
    "Lines": "backend_kit.scripts",
    "Recipe": "backend_kit.recipes",
    "Recorder": "recording.recorder",
    "Script": "backend_kit.scripts",
}


def __getattr__(name: str) -> Any:
    if name not in _ON_DEMAND:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(f"harness.{_ON_DEMAND[name]}"), name)
