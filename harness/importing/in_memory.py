"""Models and inputs that a program holds, made into what a worker can be given."""

import linecache
import pickle
import shutil
import sys
import tempfile
import weakref
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import onnx

from harness.case.types import Model
from harness.errors import UsageError
from harness.models.kinds import KINDS
from harness.models.onnx import protos
from harness.models.python import READS_PICKLE
from harness.wire.values import EXTENDED, map_leaves, value_dtype

_SOURCE = f"""\
import linecache
import pickle
import sys
from pathlib import Path

sys.path.append(str(Path(__file__).with_name("lib")))  # cloudpickle, for an environment that lacks it
_model, _cells = pickle.loads({READS_PICKLE})
linecache.cache.update(_cells)  # a notebook's, for a backend that reads the model's source
"""


def model_of(value: Any) -> Model:
    """A torch model is pickled with its code, and not traced, so that a compiler sees what it would in the program."""
    if isinstance(value, onnx.ModelProto):
        if not value.graph.output:
            raise UsageError("the ONNX model has no outputs")
        if any(map(onnx.external_data_helper.uses_external_data, protos.tensors_in(value))):
            raise UsageError("the model's external data is not loaded; pass its path, or load it with onnx.load")
        return protos.onnx_model(onnx.ModelProto.FromString(value.SerializeToString()))
    if not callable(value) or isinstance(value, type):
        raise UsageError(f"a model is a path, an onnx.ModelProto, or a torch module or function, not {value!r:.80}")
    modes = {each.training for each in value.modules()} if hasattr(value, "modules") else set()
    if len(modes) > 1:
        raise UsageError("some of the model's layers are in training mode and some are not; call .eval() or .train()")
    model, folder = _beside_a_pickle(_SOURCE + ("Model = lambda: _model\n" if modes else "forward = _model\n"))
    _pickle(value, folder)
    return replace(model, settings={"train": True} if True in modes else {})


def with_pickles(source: str, kept: list[bytes], files: dict[str, str]) -> Model:
    """For source that finds in `kept` the values that it cannot spell. `files` has the text of their code."""
    future = "from __future__ import annotations\n"
    start = future * (future in source) + _SOURCE + "kept = [pickle.loads(each) for each in _model]\n\n"
    model, folder = _beside_a_pickle(start + source.replace(future, ""))
    cells = {name: (len(text), None, text.splitlines(keepends=True), name) for name, text in files.items()}
    (folder / "model.pickle").write_bytes(pickle.dumps((kept, cells), protocol=4))
    return model


def _beside_a_pickle(text: str) -> tuple[Model, Path]:
    import cloudpickle

    folder = Path(tempfile.mkdtemp(prefix="repro-"))
    file = folder / "model.py"
    model = replace(KINDS["torch"].from_text(text), source_file=file, weight_files=(file.with_suffix(".pickle"),))
    weakref.finalize(model.signature, shutil.rmtree, folder, ignore_errors=True)  # which every copy of it shares
    file.write_text(text)
    (folder / "lib").mkdir()
    (folder / "lib/cloudpickle").symlink_to(Path(cloudpickle.__file__).parent)
    return model, folder


def _pickle(value: Any, folder: Path) -> None:
    """What is not installed, such as a test's module, goes along as code: a worker may not be able to import it."""
    import cloudpickle

    own = [module for name, module in sys.modules.copy().items() if _is_the_users(name, module)]
    cells = {name: entry for name, entry in linecache.cache.items() if len(entry) == 4 and entry[1] is None}
    try:
        for module in own:
            cloudpickle.register_pickle_by_value(module)
        with (folder / "model.pickle").open("wb") as file:
            cloudpickle.dump((value, cells), file)
    except Exception as error:  # a value's own __reduce__ may raise anything
        raise UsageError(f"the model cannot be pickled ({error}); put it in a file, and pass that path") from error
    finally:
        for module in own:
            cloudpickle.unregister_pickle_by_value(module)


def _is_the_users(name: str, module: Any) -> bool:
    file = getattr(module, "__dict__", {}).get("__file__") or ""
    is_library = name.partition(".")[0] in {*sys.stdlib_module_names, "torch", "numpy", "harness"}
    return file.endswith(".py") and module.__name__ == name and not is_library and "-packages" not in file


def calls_of(inputs: Any) -> list[dict[str, Any]]:
    calls = [inputs] if isinstance(inputs, Mapping) else inputs
    if not (isinstance(calls, list | tuple) and all(isinstance(call, Mapping) for call in calls)):
        raise UsageError("inputs are a dict of arrays or tensors by name, or a list of such dicts, one for each call")
    return [{name: map_leaves(_plain, value, name) for name, value in call.items()} for call in calls]


def _plain(name: str, value: Any) -> Any:
    if hasattr(value, "detach"):
        tensor, dtype = value.detach().cpu().contiguous(), str(value.dtype).removeprefix("torch.")
        if dtype not in EXTENDED:
            return tensor.numpy().copy()
        bits = tensor.reshape(-1).view(sys.modules["torch"].uint8).numpy()
        return bits.view(value_dtype(dtype)).reshape(tensor.shape).copy()
    if isinstance(value, np.ndarray | np.generic):
        return np.array(value).astype(str).astype(object) if value.dtype.kind in "US" else np.array(value)
    if not (value is None or isinstance(value, bool | int | float | str)):
        raise UsageError(f"the input {name!r} is a {type(value).__name__}; give an array, a tensor or a plain value")
    return value
