"""The folders that jobs work in. Each is empty when its job begins."""

from __future__ import annotations

import contextlib
import os

_FULL_BYTES = 1 << 20


class Folders:
    """Shared jobs pass on a folder that they left empty: making and removing one is a twentieth of a short job."""

    def __init__(self, root: str) -> None:
        self._root, self._made = root, 0
        self._empty: list[str] = []
        self._was_full = False

    def was_full(self) -> bool:
        """Whether their disk is full, or was when this was asked earlier in the job: a writer may clean up and fail."""
        with contextlib.suppress(OSError):
            disk = os.statvfs(self._root)
            self._was_full |= disk.f_blocks > 0 and disk.f_bavail * disk.f_frsize < _FULL_BYTES
        return self._was_full

    def take(self, is_shared: bool) -> str:
        self._was_full = False
        if is_shared and self._empty:
            return self._empty.pop()
        self._made += 1
        os.mkdir(folder := f"{self._root}/job-{self._made}", 0o700)
        return folder

    def give_back(self, folder: str, is_shared: bool) -> None:
        with contextlib.suppress(OSError):
            if is_shared and not os.listdir(folder):
                self._empty.append(folder)
                return
        remove(folder)


def remove(folder: str) -> None:
    try:
        os.rmdir(folder)
    except OSError:
        import shutil

        shutil.rmtree(folder, ignore_errors=True)
