"""Other values, sizes and dtypes for a tensor."""

from random import Random
from typing import Any

import numpy as np

MOST_ELEMENTS = 4096
# Around the widths of vector registers, where kernels change their code path.
SIZES = (0, 1, 1, 1, 2, 2, 3, 3, 4, 5, 7, 8, 9, 16, 17, 33)


def is_numeric(value: Any) -> bool:
    return isinstance(value, np.ndarray) and value.dtype.kind in "fiub" and value.dtype.isbuiltin == 1


def drawn(shape: tuple[int, ...], dtype: Any, random: Random) -> Any:
    """Small, round random values, so that every dtype holds them exactly and a person can check the answer."""
    kind, count = np.dtype(dtype).kind, int(np.prod(shape))
    if kind == "b":
        pool: list[Any] = [False, True]
    elif kind == "f":
        pools: list[Any] = [
            np.arange(-8, 9) / 2,
            np.arange(1, 13) / 4,
            [-1, 0, 1],
            np.arange(-100, 101, 5),
            [-3, -2, -0.5],
        ]
        pool = list(random.choice([*pools, pools[0], pools[0], [-np.inf, np.inf, -2, 0, 1, 3]]))
    else:
        limits = np.iinfo(dtype)
        ends = [limits.min, limits.max] if limits.bits == 8 else []
        wanted = random.choice([range(-6, 7), range(-6, 7), range(0, 3), range(1, 10), [*ends, -100, -1, 0, 1, 100]])
        pool = [number for number in wanted if number >= limits.min]
    return np.array(random.choices(pool, k=count), dtype).reshape(shape)


def resized(array: Any, shape: tuple[int, ...], random: Random) -> Any:
    """New elements are drawn from the old, which may be indices or scales and so cannot be anything."""
    count, old = int(np.prod(shape)), array.reshape(-1)
    if not old.size:
        return np.ones(shape, array.dtype)
    places = [*range(min(count, old.size)), *random.choices(range(old.size), k=max(count - old.size, 0))]
    return old[places].reshape(shape)


def converted(array: Any, dtype: Any) -> Any:
    """The array in another dtype. For an integer dtype, values are rounded away from zero and made to fit."""
    if np.dtype(dtype).kind in "iu" and array.dtype.kind != "b":
        limits = np.iinfo(dtype)
        finite = np.nan_to_num(array.astype(np.float64), posinf=100, neginf=-100)
        whole = np.sign(finite) * np.ceil(np.abs(finite))
        array = np.clip(
            np.abs(whole) if limits.min == 0 else whole, max(limits.min, -(2**31)), min(limits.max, 2**31 - 1)
        )
    with np.errstate(all="ignore"):
        return np.asarray(array).astype(dtype)
