"""Messages on a pipe: a JSON header and binary blobs. Nothing is ever unpickled."""

from __future__ import annotations

import json
import struct
from collections.abc import Sequence
from typing import IO, Any, Callable

_LENGTH = struct.Struct("<Q")


def write_frame(stream: IO[bytes], header: Any, blobs: Sequence[Any] = ()) -> None:
    head = json.dumps([header, [len(blob) for blob in blobs]]).encode()
    stream.write(_LENGTH.pack(len(head)) + head)
    for blob in blobs:
        stream.write(blob)
    stream.flush()


def read_exactly(stream: IO[bytes], size: int) -> bytes:
    data = stream.read(size)
    if len(data) != size:
        raise EOFError
    return data


def read_frame(stream: IO[bytes], read_blob: Callable[[Any, int], Any] = read_exactly) -> tuple[Any, list[bytes]]:
    """Raises EOFError if the stream ends before the frame does."""
    (length,) = _LENGTH.unpack(read_exactly(stream, _LENGTH.size))
    header, sizes = json.loads(read_exactly(stream, length).decode())
    return header, [read_blob(stream, size) for size in sizes]
