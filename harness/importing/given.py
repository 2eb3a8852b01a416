"""The user's own inputs: .npy, .npz, .pb, Polygraphy's JSON, or a dtype and shape to generate."""

import re
import zipfile
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import onnx

from harness.case import dtypes
from harness.case.tensors import Fill, read_tensor_file
from harness.errors import UsageError
from harness.importing import polygraphy
from harness.wire.values import dtype_name

Inputs = dict[str, Any]
ARRAY_SUFFIXES = (".npy", ".npz", ".pb")


@dataclass(frozen=True)
class Generated:
    """An input as in `int64[b,8]`. A size that is a name is dynamic."""

    dtype: str
    shape: tuple[int | str, ...]
    seed: int

    def at(self, sizes: dict[str, int]) -> Fill:
        shape = tuple(sizes[size] if isinstance(size, str) else size for size in self.shape)
        return Fill(self.dtype, shape, "normal" if dtypes.is_inexact(self.dtype) else "uniform", self.seed)


def read_inputs(specs: Sequence[str], names: Sequence[str]) -> list[Inputs]:
    """One mapping for each call. `names` are the model's inputs, where those are known.

    An input with a dynamic size is left as a `Generated`.
    """
    shared: Inputs = {}
    calls: list[Inputs] = [{}]
    for spec in specs:
        name, source = name_and_source(spec)
        path = Path(source)
        if not path.exists() and (shape := re.fullmatch(r"([\w.]+) *\[(.*)\]", source)):
            shared[name or _free_name(spec, "", names, shared)] = _generated(spec, shape[1], shape[2], len(shared))
        elif not path.exists():
            raise UsageError(f"--input {spec}: {path} does not exist")
        elif files := calls_in(path):
            if name or (len(names) > 1 and any(file.suffix.lower() == ".npy" for file in files)):
                raise UsageError(
                    f"--input {spec}: a folder holds whole calls; for several inputs, save an .npz for each"
                )
            calls = [read_inputs([str(file)], names)[0] for file in files]
        elif path.suffix.lower() == ".json" or polygraphy.role_of(path):
            calls = polygraphy.read_feeds(path)
        else:
            arrays = read_arrays(path)
            if "" in arrays or (name and len(arrays) == 1):
                [array] = arrays.values()
                shared[name or _free_name(spec, own_name(path), names, shared)] = array
            else:
                shared |= by_place(arrays, names)
    return [call | shared for call in calls]


def calls_in(folder: Path) -> list[Path]:
    """Of a folder with an .npz or .npy file for each call. A hidden file is some file manager's."""
    files = sorted(folder.iterdir()) if folder.is_dir() else []
    return [file for file in files if file.suffix.lower() in (".npy", ".npz") and not file.name.startswith(".")]


def name_and_source(spec: str) -> tuple[str, str]:
    """Of `NAME=SOURCE`, or of a source alone."""
    name, _, source = ("", "", spec) if Path(spec).exists() or "=" not in spec else spec.partition("=")
    return name.strip(), source.strip()


def own_name(path: Path) -> str:
    """What a file of one array calls it."""
    return (path.suffix.lower() == ".pb" and onnx.load_tensor(path).name) or path.stem


def by_place(arrays: dict[str, Any], names: Sequence[str]) -> dict[str, Any]:
    """`np.savez(file, a, b)` calls its arrays arr_0 and arr_1. Those take the first names, in order."""
    places = {f"arr_{place}": name for place, name in enumerate(names)}
    return {places[key]: array for key, array in arrays.items()} if arrays.keys() <= places.keys() - names else arrays


def _free_name(spec: str, hint: str, names: Sequence[str], taken: Inputs) -> str:
    free = [name for name in names if name not in taken]
    if hint in free or (hint and not names):
        return hint
    if len(free) == 1:
        return free[0]
    raise UsageError(f"--input {spec}: say which input it is, as in --input '{(free or ['x'])[0]}={spec}'")


def _generated(spec: str, spelling: str, sizes: str, seed: int) -> Fill | Generated:
    try:
        dtype = dtypes.canonical(spelling)
    except ValueError as error:
        raise UsageError(f"--input: {error}") from error
    words = [word.strip("'\"") for word in sizes.replace(",", " ").split()]
    for word in words:
        if word == "None" or not (word.isdecimal() or word.isidentifier()):
            raise UsageError(
                f"--input {spec}: {word!r} is no size; give a number, or a name such as n if it is dynamic"
            )
    generated = Generated(dtype, tuple(int(word) if word.isdecimal() else word for word in words), seed)
    return generated.at({}) if all(map(str.isdecimal, words)) else generated


def read_arrays(path: Path) -> dict[str, Any]:
    """Those of an .npz by their names. The one array of any other file has the empty name."""
    if path.suffix.lower() not in (".npy", ".npz"):
        return {"": np.array(read_tensor_file(path))}
    try:
        with path.open("rb") as file:
            loaded = np.load(file, allow_pickle=False)
            arrays = {"": loaded} if isinstance(loaded, np.ndarray) else dict(loaded)
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror or error}") from error
    except (ValueError, EOFError, zipfile.BadZipFile, zlib.error) as error:
        cause = "it holds Python objects, or is not numpy's" if "pickle" in str(error) else error
        raise UsageError(f"{path} cannot be read: {cause}; save plain arrays with np.save or np.savez") from error
    if not arrays:
        raise UsageError(f"{path} holds no arrays")
    return {name: _plain(path, name, array) for name, array in arrays.items()}


def _plain(path: Path, name: str, array: Any) -> Any:
    if not isinstance(array, np.ndarray):
        raise UsageError(f"{path} holds {name}, which is no array; save plain arrays with np.savez")
    if array.dtype.kind in "US":
        return array.astype(str).astype(object)
    if array.dtype.kind == "V" or dtype_name(array) not in dtypes.NAMES:
        raise UsageError(
            f"{path} holds {array.dtype}, which is no tensor's dtype; numpy saves bfloat16 only as float32"
        )
    return array.astype(array.dtype.newbyteorder("="), order="C", copy=False)
