"""Making a warm parent cheap to fork. A fork and an exit each visit every page, unless it is part of a huge one."""

from __future__ import annotations

import contextlib
import ctypes
import re

_MADV_COLLAPSE = 25  # from Linux 6.1
_HUGE = 2 << 20
_PRIVATE_MEMORY = re.compile(r"^(\w+)-(\w+) rw-p \w+ \S+ 0 +(?:\[heap\])?\n(?:.*\n)*?Rss: +(\d+) kB", re.MULTILINE)


def collapse() -> None:
    """Changes no content, so a kernel that refuses only costs time."""
    with contextlib.suppress(OSError), open("/proc/self/smaps", errors="replace") as file:
        madvise = ctypes.CDLL(None).madvise
        madvise.argtypes = ctypes.c_void_p, ctypes.c_size_t, ctypes.c_int
        for low, high, resident in _PRIVATE_MEMORY.findall(file.read()):
            start, end = int(low, 16), int(high, 16)
            if int(resident) * 1024 > 0.75 * (end - start):  # a sparse reservation would become real memory
                for page in range(-(-start // _HUGE) * _HUGE, end - _HUGE + 1, _HUGE):
                    madvise(page, _HUGE, _MADV_COLLAPSE)
