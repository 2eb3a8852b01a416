"""Regression harness for ML converters, optimizers and RPC layers.

The public surface is the `repro` command, the pytest options, the file formats, the names here, and the modules
`harness.testing`, `harness.results` and `harness.api`. Every other module is private.
"""

import importlib

TYPE_CHECKING = False  # every worker imports this file, and `typing` is slow to import
if TYPE_CHECKING:
    from harness.errors import HarnessError, UsageError
    from harness.session import Session

__all__ = ["HarnessError", "Session", "UsageError"]
__version__ = "0.1.0"


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module 'harness' has no attribute {name!r}")
    return getattr(importlib.import_module("harness.session" if name == "Session" else "harness.errors"), name)
