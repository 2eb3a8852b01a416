"""Loads the plugin even in a checkout that is not installed. `repro_roots` in pyproject.toml opts `cases/` in."""

pytest_plugins = ["pytest_repro"]
