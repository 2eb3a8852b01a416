"""What a pinned TensorRT needs."""

from harness.api import Recipe
from harness.backends._tensorrt.wheels import from_wheels, releases

__all__ = ["recipe", "releases"]

_CUDA_RUNTIME = "nvidia-cuda-runtime"


def recipe(usual: Recipe) -> Recipe:
    """TensorRT has the CUDA runtime linked in, and Polygraphy, which runs the engine, needs it as a library."""
    if usual.device == "cuda":
        usual = usual.with_defaults({_CUDA_RUNTIME: f"{_CUDA_RUNTIME}==13.*"})
    return from_wheels(usual)
