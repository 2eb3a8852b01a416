"""TensorRT's number formats, with numpy alone. While a network is computed, every float is held as a float32."""

from __future__ import annotations

import functools

import numpy as np

from harness.wire.values import Array, bits_dtype, dtype_name

# Bits of the exponent and of the fraction, the exponent's bias, and the largest finite value.
_SMALL_FLOATS = {
    "bfloat16": (8, 7, 127, (2 - 2.0**-7) * 2.0**127),
    "float8_e4m3fn": (4, 3, 7, 448.0),
    "float4_e2m1fn": (2, 1, 1, 6.0),
}
_E8M0 = "float8_e8m0fnu"
HALVES = ("float16", "bfloat16")


def is_float(dtype: str) -> bool:
    return "float" in dtype


def limits(dtype: str) -> tuple[float, float]:
    """The least and the largest finite value."""
    if dtype in _SMALL_FLOATS:
        return -_SMALL_FLOATS[dtype][3], _SMALL_FLOATS[dtype][3]
    return (-8, 7) if dtype == "int4" else (np.iinfo(dtype).min, np.iinfo(dtype).max)


def widened(values: Array) -> Array:
    """Arithmetic is done in float64 and rounded once, so that it does not depend on the order of a sum."""
    return values.astype(np.float64) if values.dtype.kind == "f" else values


def rounded(values: Array, dtype: str) -> Array:
    """The nearest values that the type has. Of the floats, those with no infinity saturate."""
    values = np.asarray(values)
    if dtype == _E8M0:
        return np.asarray(np.exp2(np.clip(np.ceil(np.log2(values.astype(np.float64))), -127, 127)), np.float32)
    if dtype in _SMALL_FLOATS:
        _, fraction, bias, most = _SMALL_FLOATS[dtype]
        wide = values.astype(np.float64)
        step = np.exp2(np.maximum(np.frexp(wide)[1] - 1, 1 - bias) - float(fraction))
        nearest = np.rint(wide / step) * step
        return np.asarray(nearest if dtype == "bfloat16" else np.clip(nearest, -most, most), np.float32)
    held = values.astype("int8" if dtype == "int4" else dtype, copy=False)
    return held.astype(np.float32, copy=False) if is_float(dtype) else held


@functools.lru_cache(maxsize=None)
def _table(dtype: str) -> Array:
    """The value of each bit pattern, for a type of 8 bits or fewer."""
    if dtype == "int4":
        return np.array([*range(8), *range(-8, 0)], np.int8)
    if dtype == _E8M0:
        return np.append(np.exp2(np.arange(255.0) - 127), np.nan).astype(np.float32)
    exponent_bits, fraction_bits, bias, most = _SMALL_FLOATS[dtype]
    exponent, fraction = np.divmod(np.arange(2 ** (exponent_bits + fraction_bits)), 2**fraction_bits)
    sizes = (fraction / 2**fraction_bits + (exponent > 0)) * np.exp2(np.maximum(exponent, 1.0) - bias)
    sizes[sizes > most] = np.nan
    return np.concatenate([sizes, -sizes]).astype(np.float32)


def from_wire(tensor: Array) -> Array:
    """The values of a tensor, which may hold bit patterns."""
    dtype = dtype_name(tensor)
    if not tensor.dtype.names:
        return tensor.astype(np.float32, copy=False) if is_float(dtype) else tensor
    if dtype == "bfloat16":
        return np.asarray(tensor[dtype].astype(np.uint32) << np.uint32(16)).view(np.float32)
    return np.asarray(_table(dtype)[tensor[dtype] & np.uint8(len(_table(dtype)) - 1)])


def to_wire(values: Array, dtype: str) -> Array:
    values = rounded(values, dtype)
    if not bits_dtype(dtype).names:
        return values.astype(dtype)
    flat = values.reshape(-1)
    if dtype == "bfloat16":
        bits = (flat.view(np.uint32) >> 16).astype(np.uint16)
    elif dtype == "int4":
        bits = flat.view(np.uint8) & 15
    elif dtype == _E8M0:
        bits = np.searchsorted(_table(dtype), flat).astype(np.uint8)
    else:
        half = len(_table(dtype)) // 2
        bits = (np.searchsorted(_table(dtype)[:half], np.abs(flat)) + half * np.signbit(flat)).astype(np.uint8)
    return bits.view(bits_dtype(dtype)).reshape(values.shape)
