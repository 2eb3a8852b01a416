"""What ExecuTorch's releases need. Each links against one release of torch, and some declare a wider range or none."""

from dataclasses import replace

from packaging.version import Version

from harness.api import Recipe

_TORCH = {(1, 1): "2.10.0", (1, 2): "2.11.0", (1, 3): "2.12.1", (1, 4): "2.13.0", (1, 5): "2.13.0"}
_UNUSED = ("coremltools", "scikit-learn", "pytorch-tokenizers")  # for Apple's delegate, and the runner of LLMs


def recipe(usual: Recipe) -> Recipe:
    pinned = usual.version("executorch")
    if pinned and (torch := _TORCH.get((Version(pinned).major, Version(pinned).minor))):
        usual = usual.with_defaults({"torch": f"torch=={torch}"})
    return replace(usual, left_out=tuple(name for name in _UNUSED if name not in usual.requirements))
