"""The JSON result file."""

import dataclasses
import datetime
import json
import os
import platform
from collections.abc import Sequence
from pathlib import Path

from harness import __version__
from harness.errors import HarnessError
from harness.files import write_atomically
from harness.judge.result import Result

FORMAT = 1


class ResultWriter:
    """The file is whole JSON after every result, so a killed run leaves one that opens, marked as incomplete."""

    def __init__(self, path: Path, shard: tuple[int, int] | None = None) -> None:
        head = {
            "format": FORMAT,
            "harness": __version__,
            "started": datetime.datetime.now(datetime.UTC).isoformat(timespec="seconds"),
            "platform": f"{platform.system()} {platform.machine()}",
            "shard": shard,
        }
        self.path = path
        self._separator = b"\n"
        start = json.dumps(head).encode()[:-1] + b', "results": ['
        self._held = bytearray(start) if path.exists() and not path.is_file() else None  # a pipe cannot be rewritten
        self._end = len(start)
        if self._held is None:
            write_atomically(path, start + _tail(False, ()))
            self._file = os.open(path, os.O_WRONLY)

    def add(self, result: Result) -> None:
        entry = self._separator + json.dumps(dataclasses.asdict(result)).encode()
        self._separator = b",\n"
        self._append(entry, _tail(False, ()))

    def close(self, complete: bool, problems: Sequence[str] = ()) -> None:
        self._append(b"", _tail(complete, problems))
        if self._held is None:
            os.close(self._file)
        else:
            write_atomically(self.path, bytes(self._held) + _tail(complete, problems))

    def _append(self, entry: bytes, tail: bytes) -> None:
        if self._held is not None:
            self._held += entry
            return
        try:
            if os.pwrite(self._file, entry + tail, self._end) < len(entry + tail):
                raise OSError(0, "No space left on device")
        except OSError as error:
            os.ftruncate(self._file, self._end + os.pwrite(self._file, _tail(False, ()), self._end))
            raise HarnessError(f"cannot write {self.path}: {error.strerror}") from error
        self._end += len(entry)


def _tail(complete: bool, problems: Sequence[str]) -> bytes:
    """Never shorter than the tail that it overwrites."""
    return f'\n], "complete": {json.dumps(complete):5}, "problems": {json.dumps(list(problems))}}}\n'.encode()
