"""Questions for NVIDIA's driver. `tox -e gpu` asks them before it installs anything, so only ctypes is needed."""

from __future__ import annotations

import ctypes

_MAJOR, _MINOR = 75, 76  # of CUdevice_attribute


def count() -> tuple[int, str]:
    """How many GPUs are visible, and if there are none, why."""
    try:
        driver = ctypes.CDLL("libcuda.so.1")
    except OSError:
        return 0, "there is no NVIDIA driver (libcuda.so.1)"
    found = ctypes.c_int()
    if status := driver.cuInit(0) or driver.cuDeviceGetCount(ctypes.byref(found)):
        return 0, f"the NVIDIA driver finds no GPU (CUDA error {status})"
    return found.value, "the NVIDIA driver finds no GPU"


def capability() -> tuple[int, int]:
    """The compute capability of the first visible GPU."""
    driver, device, numbers = ctypes.CDLL("libcuda.so.1"), ctypes.c_int(), (ctypes.c_int(), ctypes.c_int())
    driver.cuInit(0)
    driver.cuDeviceGet(ctypes.byref(device), 0)
    for number, attribute in zip(numbers, (_MAJOR, _MINOR)):
        driver.cuDeviceGetAttribute(ctypes.byref(number), attribute, device)
    return numbers[0].value, numbers[1].value
