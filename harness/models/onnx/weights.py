"""Writing a model from its outline, which names its large tensors and does not hold them. See `onnx_outlines`."""

import io
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

from harness.backend_kit import onnx_outlines
from harness.backend_kit.onnx_outlines import LARGE as LARGE
from harness.backend_kit.onnx_outlines import (
    MARK,
    RAW_DATA,
    Piece,
    Span,
    clear,
    entries_of,
    head_of,
    rewritten,
    span_of,
)
from harness.backend_kit.onnx_outlines import size_of as size_of

PROTOBUF_LIMIT = 2**31 - 2**20
_ALWAYS_EMBEDDED = 2**26


def array_of(tensor: onnx.TensorProto, arrays: Sequence[Any] = ()) -> Any:
    """`arrays` is the list that `tensor_of` was given."""
    entries = entries_of(tensor)
    is_listed = MARK in entries and "location" not in entries
    return arrays[int(entries[MARK])] if is_listed else onnx_outlines.array_of(tensor)


def tensor_of(array: Any, name: str, arrays: list[Any]) -> onnx.TensorProto:
    """A large array is not copied. It is appended to `arrays`, and the tensor holds its index."""
    if array.nbytes < LARGE or array.dtype.isbuiltin != 1 or array.dtype == object:
        return numpy_helper.from_array(array, name)
    tensor = onnx.TensorProto(name=name, data_type=helper.np_dtype_to_tensor_dtype(array.dtype), dims=array.shape)
    tensor.data_location = onnx.TensorProto.EXTERNAL
    tensor.external_data.add(key=MARK, value=str(len(arrays)))
    arrays.append(array)
    return tensor


def pieces_of(outline: onnx.ModelProto, arrays: Sequence[Any], is_external: bool) -> dict[str, list[Piece]]:
    """The content of the model's files by name, the model itself first.

    The weights get a second file if they are too large for protobuf, or over 64 MB where the original `is_external`.
    """
    data, mark, outside = outline.SerializeToString(), MARK.encode(), list[Piece]()
    if mark not in data:
        return {"model.onnx": [data]}

    def split(start: int, end: int) -> tuple[onnx.TensorProto, int, Piece]:
        tensor = onnx.TensorProto.FromString(data[start:end])
        entries = entries_of(tensor)
        span = span_of(tensor) if "location" in entries else None
        clear(tensor)
        if span is not None:
            return tensor, span.field, span
        return tensor, RAW_DATA, np.ascontiguousarray(arrays[int(entries[MARK])]).reshape(-1).view(np.uint8).data

    def embedded(start: int, end: int) -> list[Piece]:
        tensor, field, content = split(start, end)
        return [tensor.SerializeToString(), head_of(field, len(content)), content]

    def external(start: int, end: int) -> list[Piece]:
        tensor, field, content = split(start, end)
        if field != RAW_DATA:
            return embedded(start, end)
        tensor.data_location = onnx.TensorProto.EXTERNAL
        for key, value in {"location": "model.data", "offset": size_of(outside), "length": len(content)}.items():
            tensor.external_data.add(key=key, value=str(value))
        outside.extend([content, bytes(-len(content) % LARGE)])  # runtimes map it by pages
        return [tensor.SerializeToString()]

    def model(tensor: Callable[[int, int], list[Piece]]) -> list[Piece]:
        return rewritten(io.BytesIO(data), 0, len(data), lambda start, end: data.find(mark, start, end) >= 0, tensor)

    whole = model(embedded)
    if size_of(whole) <= (_ALWAYS_EMBEDDED if is_external else PROTOBUF_LIMIT):
        return {"model.onnx": whole}
    return {"model.onnx": model(external), "model.data": outside}


def chunks_of(pieces: list[Piece]) -> Iterator[bytes | memoryview]:
    for piece in pieces:
        yield from piece.chunks() if isinstance(piece, Span) else [piece]
