"""What a pinned OpenCV needs."""

from dataclasses import replace

from packaging.version import Version

from harness.api import Recipe


def recipe(usual: Recipe) -> Recipe:
    """A release that is older than Python 3.11 gets a later numpy than that of its own time."""
    version = usual.version("opencv-python-headless")
    if version and Version(version) < Version("4.10.0.84") and usual.requirements["numpy"] == "numpy":
        return replace(usual, requirements={**usual.requirements, "numpy": "numpy<2"})
    return usual
