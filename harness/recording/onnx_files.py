"""An ONNX model in any form that a script holds it, and a digest that stays the same from one form to the next."""

from __future__ import annotations

import copy
import hashlib
import importlib
import io
import os
from typing import Any, NamedTuple


class Read(NamedTuple):
    data: bytes
    digest: str
    inputs: list[str]


def _content(thing: Any) -> bytes | None:
    if isinstance(thing, io.BytesIO):
        return thing.getvalue()
    if isinstance(thing, io.IOBase) and not thing.closed and thing.writable():
        thing.flush()
    path = getattr(thing, "name", None) if isinstance(thing, io.IOBase) else thing
    if isinstance(path, (str, os.PathLike)) and os.path.isfile(path):
        with open(path, "rb") as file:
            return file.read()
    return thing if isinstance(thing, bytes) else None


def digest_of_file(thing: Any) -> str | None:
    content = _content(thing)
    return None if content is None else hashlib.sha256(content).hexdigest()


def read(model: Any) -> Read:
    import onnx

    if isinstance(model, (str, os.PathLike)):
        model = onnx.load(os.fspath(model))
    elif (content := _content(model)) is not None:
        model = onnx.load_from_string(content)
    elif not isinstance(model, onnx.ModelProto):  # a model of ONNX's IR package, wherever this release keeps that
        model = importlib.import_module(type(model).__module__.partition("._")[0]).serde.serialize_model(model)
    if any(tensor.data_location == tensor.EXTERNAL for tensor in model.graph.initializer):
        model = copy.deepcopy(model)
        onnx.load_external_data_for_model(model, os.getcwd())  # where a backend looks, if it is given no path
    graph, digest = model.graph, hashlib.sha256(str(model.ir_version).encode())
    values = (*graph.input, *graph.output, *graph.value_info)
    for part in (
        *model.opset_import,
        *getattr(model, "functions", ()),
        *values,
        *graph.node,
        *graph.sparse_initializer,
    ):
        digest.update(part.SerializeToString())
    for tensor in graph.initializer:  # one that has been in a file of its own has other fields set
        digest.update(f"{tensor.name}{list(tensor.dims)}{tensor.data_type}".encode())
        digest.update(tensor.raw_data or tensor.SerializeToString())
    constants = {tensor.name for tensor in graph.initializer}
    inputs = [value.name for value in graph.input if value.name not in constants]
    return Read(model.SerializeToString(), f"onnx {digest.hexdigest()}", inputs)
