"""Writing files so that a failure never damages what was there."""

import hashlib
import io
import os
import re
import secrets
import shutil
from collections.abc import Sequence
from pathlib import Path

from harness.errors import HarnessError, UsageError


def write_atomically(path: Path, content: bytes | str | Path) -> None:
    """A path as `content` is a file to copy."""
    data = content.encode("utf-8", "backslashreplace") if isinstance(content, str) else content
    if isinstance(data, bytes) and is_stream(path):
        with path.open("ab") as stream:
            stream.write(data)
        return
    path = path.resolve()
    partial = path.with_name(f".{path.name}.{secrets.token_hex(4)}.partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with partial.open("xb") as file:
                with data.open("rb") if isinstance(data, Path) else io.BytesIO(data) as source:
                    shutil.copyfileobj(source, file)
                file.flush()
                os.fsync(file.fileno())
            if path.is_file():
                partial.chmod(path.stat().st_mode)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise HarnessError(f"cannot write {path}: {error.strerror}") from error


def is_stream(path: Path) -> bool:
    """A pipe, a terminal or an open descriptor, which must not be replaced even where it leads to a file."""
    is_descriptor = re.fullmatch(r"/dev/std(out|err)|/(dev|proc/self)/fd/\d+", str(path))
    return bool(is_descriptor) or (path.exists() and not path.is_file() and not path.is_dir())


def is_same_file(one: Path, other: Path) -> bool:
    """Neither need exist."""
    are_there = os.path.exists(one) and os.path.exists(other)
    return os.path.samefile(one, other) if are_there else os.path.realpath(one) == os.path.realpath(other)


def digest_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def refuse_to_overwrite(*paths: Path, force: bool, inputs: Sequence[Path] = ()) -> None:
    """`inputs` are never replaced, not even by force."""
    for path in paths:
        if any(is_same_file(path, each) for each in inputs):
            raise UsageError(f"{path} is an input of this command, and so is never replaced; write somewhere else")
        if path.exists() and not force:
            raise UsageError(f"{path} exists; pass --force to replace it")


def cache_folder() -> Path:
    if chosen := os.environ.get("REPRO_CACHE_DIR"):
        return Path(chosen).absolute()
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "repro-harness"
