"""Runs that differ from the exact one as a correct implementation's may: by rounding, or by a quantizer's steps."""

from __future__ import annotations

import functools
from collections import defaultdict
from typing import Any

import numpy as np

from harness.backend_kit.rounding import Noise, is_float, measure
from harness.backends.onnx_reference.evaluator import Evaluator, Operand

_PARAMETERS = 8
"""A constant with no more elements than this is a scale, a size or a bound, and not a weight."""
_WITH_A_TAIL = ("Sigmoid", "Softplus")
_RESCALING = ("QLinear", "QGemm")
"""Their operands are integers, and what rounds is the ratio of their scales."""
_SAMPLES, _FEWEST_RUNS, _MOST_RUNS = 256, 4, 32
"""A small output takes more runs, or all of its errors could be small by chance."""


def rounding(model: Any, inputs: dict[str, Any], options: dict[str, Any]) -> dict[str, Any]:
    def run(noise: Noise | None) -> dict[str, Any]:
        return Evaluator(model, change=functools.partial(_with_noise, noise) if noise else None)(inputs)

    return measure(Evaluator(model, in_float64=True)(inputs), run, options)


def _with_noise(noise: Noise, operand: Operand, value: Any) -> Any:
    gives_sizes = operand.op == "Range" or (operand.op in ("Resize", "Upsample") and operand.place > 0)
    is_rounded = operand.op.startswith(_RESCALING) or (noise.precision and value.size > _PARAMETERS)
    is_exact = operand.is_constant and not is_rounded
    has_tail = operand.made_by in _WITH_A_TAIL and value.dtype.name != "float64"
    if gives_sizes or is_exact or not (operand.op or has_tail) or not is_float(value.dtype.name):
        return value
    if operand.op == "QuantizeLinear" and not operand.place:
        return noise.added_before_steps(value, float(np.abs(operand.beside[1]).min())).astype(value.dtype)
    return noise.added_to(noise.added_to_tail(value) if has_tail else value, value.dtype.name).astype(value.dtype)


def quantized(model: Any, calls: list[dict[str, Any]], steps: dict[str, dict[str, Any]]) -> dict[str, Any]:
    """For each output: how far the steps move each element at most, in each of its shapes; and its largest one."""
    largest: dict[str, float] = defaultdict(float)

    def noting(operand: Operand, value: Any) -> Any:
        if operand.name in steps:
            largest[operand.name] = max(largest[operand.name], _largest(value))
        return value

    def rounded(factor: float, operand: Operand, value: Any) -> Any:
        if operand.name not in steps or not is_float(value.dtype.name):
            return value
        step = steps[operand.name]
        # A scale that is far too large is a fault, and excuses nothing. A Softmax's is always for the range 0 to 1.
        size: Any = 2 * (_of_blocks(value, *step["block"]) if "block" in step else largest[operand.name])
        size = size / step["levels"]
        size = factor * (min(step["scale"], max(size, 1 / step["levels"])) if "scale" in step else size)
        wide = np.clip(value.astype(np.float64), *step.get("limits", (-np.inf, np.inf)))
        return np.where(size > 0, np.round(wide / np.where(size > 0, size, 1)) * size, value).astype(value.dtype)

    exact = list(map(Evaluator(model, change=noting), calls))
    names = [name for name, value in exact[0].items() if isinstance(value, np.ndarray) and value.dtype != object]
    moved: dict[str, dict[tuple[int, ...], Any]] = {name: defaultdict(float) for name in names}
    smallest = min((sum(each[name].size for each in exact) for name in names), default=1)
    runs = np.clip(_SAMPLES // max(smallest, 1), _FEWEST_RUNS, _MOST_RUNS)
    for factor in np.linspace(1, 1.3, runs):  # with other steps, the errors fall otherwise
        for right, outputs in zip(exact, map(Evaluator(model, change=functools.partial(rounded, factor)), calls)):
            for name in (name for name in names if outputs[name].shape == right[name].shape):
                gaps = np.abs(outputs[name].astype(np.float64) - right[name].astype(np.float64))
                moved[name][gaps.shape] = np.maximum(moved[name][gaps.shape], np.where(np.isfinite(gaps), gaps, 0))
    return {
        name: {
            "is_float": is_float(exact[0][name].dtype.name),
            "moved": [np.asarray(each) for each in moved[name].values()],
            "largest": max(_largest(each[name]) for each in exact),
        }
        for name in names
    }


def _of_blocks(array: Any, axis: int, block: int) -> Any:
    """For each element, the largest size in its block."""
    sizes = np.nan_to_num(np.abs(array.astype(np.float64)), posinf=0)
    if not sizes.size:
        return sizes
    length = sizes.shape[axis]
    block = block if block > 0 else length
    return np.take(np.maximum.reduceat(sizes, np.arange(0, length, block), axis), np.arange(length) // block, axis)


def _largest(array: Any) -> float:
    sizes = np.abs(np.asarray(array, np.float64))
    return float(np.max(sizes, initial=0, where=np.isfinite(sizes)))
