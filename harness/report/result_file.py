"""Writing the JSON result file."""

import dataclasses
import json
import os
from pathlib import Path
from typing import Any

from harness import __version__
from harness.errors import HarnessError
from harness.files import is_stream, write_atomically
from harness.judge.result import Result
from harness.report.run import Run

FORMAT = 1


class ResultWriter:
    """The file is whole JSON after every result, so a killed run leaves one that opens, marked as incomplete."""

    def __init__(self, path: Path, run: Run) -> None:
        self.path = path
        self._separator = b"\n"
        self._is_stream = is_stream(path)  # which cannot be written over, and so gets the whole run at the end
        if not self._is_stream:
            write_atomically(path, _head(run) + _UNFINISHED)
            self._file, self._end = os.open(path, os.O_WRONLY), len(_head(run))

    def add(self, result: Result) -> None:
        if not self._is_stream:
            self._append(self._separator + _entry(result), _UNFINISHED)
        self._separator = b",\n"

    def close(self, run: Run, **more: Any) -> None:
        if self._is_stream:
            write_atomically(self.path, render(run, **more))
            return
        try:
            self._append(b"", _tail(run, more))
        finally:
            os.close(self._file)

    def _append(self, entry: bytes, tail: bytes) -> None:
        try:
            if os.pwrite(self._file, entry + tail, self._end) < len(entry + tail):
                raise OSError(0, "No space left on device")
        except OSError as error:
            os.ftruncate(self._file, self._end + os.pwrite(self._file, _UNFINISHED, self._end))
            raise HarnessError(f"cannot write {self.path}: {error.strerror}") from error
        self._end += len(entry)


def render(run: Run, **more: Any) -> bytes:
    return _head(run) + b",".join(b"\n" + _entry(result) for result in run.results) + _tail(run, more)


def _head(run: Run) -> bytes:
    head = {"format": FORMAT, "harness": __version__, "started": run.started, "platform": run.platform}
    head["selected"] = list(map(dataclasses.asdict, run.scopes))
    return json.dumps(head).encode()[:-1] + b', "results": ['


def _entry(result: Result) -> bytes:
    return json.dumps({field.name: getattr(result, field.name) for field in dataclasses.fields(result)}).encode()


def _tail(run: Run, more: dict[str, Any]) -> bytes:
    """Longer than `_UNFINISHED`, which it overwrites."""
    rest = {"complete": run.complete, "problems": run.problems, "left_out": run.left_out, **more}
    return f"\n], {json.dumps(rest)[1:]}\n".encode()


_UNFINISHED = b'\n], "complete": false}\n'
