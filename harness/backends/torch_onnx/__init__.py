"""torch.onnx.export."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from harness.api import Backend


def keywords(options: Mapping[str, Any]) -> dict[str, Any]:
    """For the exporter. A case's keys are text, and an axis is a number."""
    own = {name: value for name, value in options.items() if name != "script"}
    if axes := own.get("dynamic_axes"):
        numbered = {
            n: {int(axis): dim for axis, dim in each.items()} for n, each in axes.items() if isinstance(each, dict)
        }
        own["dynamic_axes"] = {**axes, **numbered}
    return own


BACKEND = Backend(
    takes=["torch"],
    gives="onnx",
    packages=["torch", "onnxscript", "onnx", "onnx-ir"],
    imports=["torch", "onnx", "onnxscript"],
    options={"script": bool},
    open_options=True,
    shows_ops=True,
    timeout=300,
    route_options=["dynamo", "opset_version"],
    companions=["onnx", "onnxscript", "setuptools"],
    self_reporting=["torch", "onnx"],
    to_install=["torch", "onnx", "onnxscript"],
    extra="torch",
)
