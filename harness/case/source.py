"""The text of a case file, or of a model that is text."""

from pathlib import Path

from harness.case import limits
from harness.errors import CaseError
from harness.text import decode


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise CaseError(path, 1, f"cannot be read: {error.strerror}") from error
    if len(data) > limits.FILE_BYTES:
        cause = f"larger than the limit of {limits.FILE_BYTES >> 20} MiB; keep big models and tensors in `file`s"
        raise CaseError(path, 1, cause)
    try:
        return decode(data)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise CaseError(path, line, f"not valid {error.encoding}; save the file as UTF-8") from error
