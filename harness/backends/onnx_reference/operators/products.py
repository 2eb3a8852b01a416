"""Matrix products."""

from __future__ import annotations

from typing import Any

import numpy as np

from harness.backends.onnx_reference.operators.activations import activated
from harness.backends.onnx_reference.operators.registry import MICROSOFT, call, operator, refuse
from harness.wire.values import Array


@operator("MatMul")
def matmul(a: Array, b: Array) -> Array:
    if a.ndim > 2 and b.ndim == 2 and a.size:  # one call of BLAS, not one for each matrix
        return (a.reshape(-1, a.shape[-1]) @ b).reshape(*a.shape[:-1], b.shape[1])
    return a @ b


@operator("Gemm")
def gemm(
    a: Array, b: Array, c: Array = None, *, alpha: float = 1, beta: float = 1, transA: int = 0, transB: int = 0
) -> Any:
    if a.dtype.kind != "f" or a.ndim != 2 or b.ndim != 2:
        return NotImplemented
    y = alpha * ((a.T if transA else a) @ (b.T if transB else b))
    return y if c is None or not beta else y + beta * np.broadcast_to(c, y.shape)


@operator("FusedGemm", MICROSOFT)
def fused_gemm(*inputs: Array, activation: str | None = None, **attributes: Any) -> Array:
    names = ["activation_alpha", "activation_gamma" if activation == "Selu" else "activation_beta"]
    refuse(activation_alpha=names[1] in attributes and names[0] not in attributes)
    parameters = [attributes.pop(name) for name in names if name in attributes]
    return activated(call(gemm, *inputs, **attributes), activation, *parameters)


@operator("FusedMatMul", MICROSOFT)
def fused_matmul(
    a: Array,
    b: Array,
    *,
    alpha: float = 1,
    transA: int = 0,
    transB: int = 0,
    transBatchA: int = 0,
    transBatchB: int = 0,
) -> Array:
    def arranged(x: Array, transposed: int, batch_is_inside: int) -> Array:
        x = np.moveaxis(x, 0, -2) if batch_is_inside else x
        return x.swapaxes(-1, -2) if transposed and x.ndim > 1 else x

    return alpha * matmul(arranged(a, transA, transBatchA), arranged(b, transB, transBatchB))
