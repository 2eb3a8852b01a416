"""Large replies lie in mapped files, since the values of every edge of a model can be many times its size."""

import mmap
import tempfile
import threading
import weakref
from typing import IO, Any

from harness.errors import HarnessError
from harness.wire.frames import read_exactly

_LARGE, _CHUNK = 2**24, 2**20
_mapped: weakref.WeakSet[mmap.mmap] = weakref.WeakSet()
_lock = threading.Lock()


def read_blob(stream: IO[bytes], size: int) -> Any:
    """Bytes, or an `mmap`."""
    if size < _LARGE:
        return read_exactly(stream, size)
    try:
        with tempfile.TemporaryFile(prefix="repro-") as file:
            for start in range(0, size, _CHUNK):
                file.write(read_exactly(stream, min(_CHUNK, size - start)))
            file.flush()
            mapped = mmap.mmap(file.fileno(), size, access=mmap.ACCESS_READ)
    except OSError as error:
        raise HarnessError(f"cannot keep a job's outputs in {tempfile.gettempdir()}: {error.strerror}") from error
    with _lock:
        _mapped.add(mapped)
    return mapped


def release() -> None:
    """Let go of the pages that were read. The arrays stay valid."""
    with _lock:
        for mapped in _mapped:
            mapped.madvise(mmap.MADV_DONTNEED)
