"""Weights behind a link, as in Hugging Face's cache. onnx and most runtimes refuse to follow one."""

import os
import shutil
import tempfile
import weakref
from collections.abc import Sequence
from pathlib import Path

from harness.errors import HarnessError


def without_links(owner: object, model: Path, weights: Sequence[Path]) -> Path:
    """The model's file, or if its weights are linked, a copy of both that lasts as long as `owner`."""
    names = [Path(os.path.relpath(file, model.parent)) for file in weights]
    if any(os.pardir in name.parts for name in names) or not any(_is_linked(model.parent, name) for name in names):
        return model
    folder = Path(tempfile.mkdtemp(prefix="repro-"))
    weakref.finalize(owner, shutil.rmtree, folder, ignore_errors=True)
    try:
        for name in (Path(model.name), *names):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(model.parent / name, folder / name)
    except OSError as error:
        raise HarnessError(f"cannot copy the linked weights of {model} to {folder}: {error.strerror}") from error
    return folder / model.name


def _is_linked(folder: Path, name: Path) -> bool:
    file = folder.resolve() / name
    return file.exists() and (file.resolve() != file or file.stat().st_nlink > 1)
