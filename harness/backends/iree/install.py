"""What a pinned IREE needs."""

from dataclasses import replace

from harness.api import Recipe

_PARTS = ("iree-base-compiler", "iree-base-runtime")


def recipe(usual: Recipe) -> Recipe:
    """A runtime loads only what the compiler of its own release made, and neither declares the other."""
    leader = next((part for part in _PARTS if part in usual.asked), _PARTS[0])
    followers = {part: part + usual.specifier(leader) for part in _PARTS if part not in usual.asked}
    return replace(usual, requirements={**usual.requirements, **followers})
