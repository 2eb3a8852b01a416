"""What the host knows of each backend without importing it. Workers read this too, so it runs on Python 3.9."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Backend:
    name: str
    takes: tuple[str, ...]
    """Kinds of model: onnx, torch, rpc."""
    packages: tuple[str, ...]
    """The backend's own distribution, then the others whose release decides what it does."""
    modules: tuple[str, ...]
    """Imports without which it counts as not installed. `a|b` means either."""
    extra: str
    transforms: bool = False
    """It gives an ONNX model instead of running one."""
    options: dict[str, Any] = field(default_factory=dict)
    """Option name to its type, or to a tuple of its allowed values."""
    open_options: bool = False
    """Other options go to the library's own call."""
    route_options: tuple[str, ...] = ()
    """Options that choose a code path and fit any model. The control model is run with these."""
    companions: tuple[str, ...] = ()
    """Distributions that a pinned environment needs although some release does not declare them."""
    gpu: str = "never"
    """When it uses a GPU: never, asked (by `--device cuda`), or found (whenever there is one)."""
    native: bool = False
    """Only compiled code computes, so its jobs need not load and seed Python's random generators."""
    timeout: float = 60

    @property
    def package(self) -> str:
        return self.packages[0]

    @property
    def module(self) -> str:
        return "harness.worker.backends." + self.name.replace("-", "_")


_ONNX, _TORCH = ("onnx",), ("torch",)
_OPS = {"has_ops": list, "lacks_ops": list}
_TENSORRT = "tensorrt|tensorrt_rtx"

# fmt: off
_ALL = (
    Backend("torch-tensorrt", _TORCH, ("torch-tensorrt", "tensorrt-rtx"), ("torch", "torch_tensorrt", _TENSORRT),
            "tensorrt", options=_OPS, open_options=True, gpu="found", timeout=300),
    Backend("tensorrt", _ONNX, ("tensorrt-rtx",), (_TENSORRT,), "tensorrt", options=_OPS, companions=("polygraphy",),
            gpu="found", timeout=300),
    Backend("torch-onnx", _TORCH, ("torch", "onnxscript", "onnx", "onnx-ir"), ("torch", "onnx", "onnxscript"), "torch",
            transforms=True, options=_OPS, open_options=True, route_options=("dynamo", "opset_version"),
            companions=("onnx", "onnxscript"), timeout=300),
    Backend("torch-export", _TORCH, ("torch",), ("torch",), "torch", options=_OPS, open_options=True,
            route_options=("strict",), timeout=300),
    Backend("onnx-version", _ONNX, ("onnx",), ("onnx",), "onnx-tools", transforms=True, options={"opset": int, **_OPS}),
    Backend("tract", _ONNX, ("tract",), ("tract",), "tract",
            options={"input_facts": list, "clear_output_facts": bool, "until": ("typed", "declutter"), **_OPS},
            native=True),
    Backend("onnxruntime", _ONNX, ("onnxruntime",), ("onnxruntime",), "onnxruntime",
            options={"level": ("none", "basic", "extended", "all"), "disable": list, "profile": bool,
                     "reload": ("onnx", "ort"), "provider": ("cpu", "cuda", "tensorrt"), "threads": int,
                     "config": dict, **_OPS},
            route_options=("level", "provider"), gpu="asked", native=True),
    Backend("openvino", _ONNX, ("openvino",), ("openvino",), "openvino", options={"config": dict, **_OPS}),
    Backend("onnxslim", _ONNX, ("onnxslim", "onnx"), ("onnxslim",), "onnx-tools", transforms=True, options=_OPS,
            open_options=True, companions=("onnxruntime",)),
    Backend("onnxsim", _ONNX, ("onnxsim", "onnx"), ("onnxsim", "onnxruntime"), "onnx-tools", transforms=True,
            options=_OPS, open_options=True, companions=("onnxruntime",)),
    Backend("onnxoptimizer", _ONNX, ("onnxoptimizer", "onnx"), ("onnxoptimizer",), "onnx-tools", transforms=True,
            options={"passes": list, **_OPS}),
    Backend("onnxscript", _ONNX, ("onnxscript", "onnx", "onnx-ir"), ("onnxscript",), "onnx-tools", transforms=True,
            options=_OPS, open_options=True),
    Backend("inductor", _TORCH, ("torch",), ("torch",), "torch", open_options=True,
            gpu="asked", timeout=900),
    Backend("torchscript", _TORCH, ("torch",), ("torch",), "torch", options=_OPS, open_options=True, gpu="asked",
            timeout=300),
    Backend("torch-rpc", ("rpc",), ("torch",), ("torch",), "torch", options={"world_size": int}, open_options=True,
            gpu="asked", timeout=120),
    Backend("torch-eager", ("torch", "rpc"), ("torch",), ("torch",), "torch", gpu="asked", timeout=300),
    Backend("onnx-reference", _ONNX, ("onnx",), ("onnx",), "onnx-tools", timeout=300),
)
# fmt: on

BACKENDS = {backend.name: backend for backend in _ALL}

_SAME_RELEASES = {"torch-tensorrt-rtx": "torch-tensorrt", "onnxruntime-gpu": "onnxruntime"}


def package_name(name: str) -> str:
    """The one name for a distribution and for those that share its version numbers."""
    name = name.lower().replace("_", "-").replace(".", "-")
    return _SAME_RELEASES.get(name, name)


def distributions(package: str) -> list[str]:
    """Every distribution that `package` may be installed as."""
    return [package, *(name for name, same in _SAME_RELEASES.items() if same == package)]
