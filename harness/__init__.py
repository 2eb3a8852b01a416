"""Regression harness for ML converters, optimizers and RPC layers.

The public surface is the `repro` command, the pytest options and the file formats. Every module here is private.
"""

__version__ = "0.1.0"
