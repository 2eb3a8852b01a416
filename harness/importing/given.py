"""The user's own inputs: .npy, .npz, .pb, Polygraphy's JSON, or a dtype and shape to generate."""

import re
import zipfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx

from harness.case import dtypes
from harness.case.tensors import Fill, read_tensor_file
from harness.errors import UsageError
from harness.importing import polygraphy

Inputs = dict[str, Any]


def read_inputs(specs: Sequence[str], names: Sequence[str]) -> list[Inputs]:
    """One mapping for each call. `names` are the model's inputs, where those are known."""
    shared: Inputs = {}
    calls: list[Inputs] = [{}]
    for spec in specs:
        name, _, source = ("", "", spec) if Path(spec).exists() or "=" not in spec else spec.partition("=")
        path = Path(source)
        if shape := re.fullmatch(r"([\w.]+)\[([\d, ]*)\]", source):
            shared[name or _free_name(spec, "", names, shared)] = _generated(shape[1], shape[2], len(shared))
        elif not path.exists():
            raise UsageError(f"--input {spec}: {path} does not exist")
        elif path.suffix.lower() == ".json" or polygraphy.role_of(path):
            calls = polygraphy.read_feeds(path)
        elif path.suffix.lower() == ".npz":
            shared |= _npz(path)
        else:
            array = np.array(read_tensor_file(path))
            own = onnx.load_tensor(path).name if path.suffix.lower() == ".pb" else ""
            shared[name or _free_name(spec, own or path.stem, names, shared)] = array
    return [call | shared for call in calls]


def _free_name(spec: str, hint: str, names: Sequence[str], taken: Inputs) -> str:
    free = [name for name in names if name not in taken]
    if hint in free or (hint and not names):
        return hint
    if len(free) == 1:
        return free[0]
    raise UsageError(f"--input {spec}: say which input it is, as in --input '{(free or ['x'])[0]}={spec}'")


def _generated(spelling: str, sizes: str, seed: int) -> Fill:
    try:
        dtype = dtypes.canonical(spelling)
    except ValueError as error:
        raise UsageError(f"--input: {error}") from error
    shape = tuple(map(int, re.findall(r"\d+", sizes)))
    return Fill(dtype, shape, "normal" if dtypes.is_inexact(dtype) else "uniform", seed)


def _npz(path: Path) -> Inputs:
    try:
        with np.load(path, allow_pickle=False) as archive:
            return {name: _strings_as_objects(archive[name]) for name in archive.files}
    except (OSError, ValueError, EOFError, TypeError, zipfile.BadZipFile) as error:
        raise UsageError(f"{path} cannot be read as .npz: {error}") from error


def _strings_as_objects(array: Any) -> Any:
    return array.astype(str).astype(object) if array.dtype.kind in "US" else array
