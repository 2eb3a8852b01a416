"""Editing a model without holding its weights.

An *outline* is a `ModelProto` in which each large tensor says where its bytes lie, in place of holding them. protobuf
cannot skip a field, so outlines are read and written here, in its wire format.
"""

import io
import secrets
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

import numpy as np
import onnx
from google.protobuf.message import DecodeError
from onnx import helper, numpy_helper

from harness.errors import UsageError

LARGE = 4096
"""In bytes. What is smaller stays in the outline, so that shapes and axes can be read."""
PROTOBUF_LIMIT = 2**31 - 2**20
_MARK = f"outline-{secrets.token_hex(8)}"  # random, so that a model file cannot forge a reference to another file
_RAW_DATA = onnx.TensorProto.RAW_DATA_FIELD_NUMBER
_DATA_FIELDS = [field.number for field in onnx.TensorProto.DESCRIPTOR.fields if field.name.endswith("_data")]
_DATA_FIELDS.remove(onnx.TensorProto.EXTERNAL_DATA_FIELD_NUMBER)
_DATA_FIELDS.remove(onnx.TensorProto.STRING_DATA_FIELD_NUMBER)
_CHUNK = 2**20
_ALWAYS_EMBEDDED = 2**26


@dataclass(frozen=True)
class _Span:
    """The content of one field of a tensor."""

    path: str
    offset: int
    length: int
    field: int = _RAW_DATA

    def __len__(self) -> int:
        return self.length

    def chunks(self) -> Iterator[bytes]:
        with open(self.path, "rb") as file:
            file.seek(self.offset)
            for start in range(0, self.length, _CHUNK):
                chunk = file.read(size := min(_CHUNK, self.length - start))
                if len(chunk) < size:
                    raise UsageError(f"{self.path} ends before the weights that the model keeps in it")
                yield chunk


_Piece = bytes | memoryview | _Span


def read_outline(path: Path) -> onnx.ModelProto:
    """Tensors with external data still name their files by relative paths. `resolve` finds those."""
    with path.open("rb") as file:

        def tensor(start: int, end: int) -> list[_Piece]:
            rest, marker = [], onnx.TensorProto()
            for number, head, value, stop in _fields(file, start, end):
                if number in _DATA_FIELDS and stop - value >= LARGE and not marker.external_data:
                    _point(marker, _Span(str(path.absolute()), value, stop - value, number))
                else:
                    rest.append(_read(file, head, stop))
            return [*rest, marker.SerializeToString()]

        pieces = _rewritten(file, 0, path.stat().st_size, lambda start, end: end - start >= LARGE, tensor)
    return onnx.load_model_from_string(b"".join(piece for piece in pieces if not isinstance(piece, _Span)))


def file_of(tensor: onnx.TensorProto) -> str | None:
    """The name of the tensor's external data file, if it has one."""
    return None if _is_marked(tensor) else _entries(tensor).get("location")


def resolve(tensor: onnx.TensorProto, folder: Path) -> None:
    if (name := file_of(tensor)) is None:
        return
    entries, path = _entries(tensor), folder / name
    offset = int(entries.get("offset") or 0)
    span = _Span(str(path), offset, int(entries.get("length") or path.stat().st_size - offset))
    _clear(tensor)
    if span.length >= LARGE:
        _point(tensor, span)
    else:
        tensor.raw_data = b"".join(span.chunks())


def array_of(tensor: onnx.TensorProto, arrays: Sequence[Any] = ()) -> Any:
    """A large tensor is memory-mapped where its dtype allows. `arrays` is the list that `tensor_of` was given."""
    if not _is_marked(tensor):
        return numpy_helper.to_array(tensor)
    if "location" not in (entries := _entries(tensor)):
        return arrays[int(entries[_MARK])]
    span, dtype = _span(tensor), helper.tensor_dtype_to_np_dtype(tensor.data_type)
    if span.field == _RAW_DATA and dtype.isbuiltin == 1:
        return np.asarray(np.memmap(span.path, dtype, "r", span.offset, tuple(tensor.dims)))
    whole = onnx.TensorProto(data_type=tensor.data_type, dims=tensor.dims)
    whole.MergeFromString(b"".join([_head(span.field, span.length), *span.chunks()]))
    return numpy_helper.to_array(whole)


def tensor_of(array: Any, name: str, arrays: list[Any]) -> onnx.TensorProto:
    """A large array is not copied. It is appended to `arrays`, and the tensor holds its index."""
    if array.nbytes < LARGE or array.dtype.isbuiltin != 1 or array.dtype == object:
        return numpy_helper.from_array(array, name)
    tensor = onnx.TensorProto(name=name, data_type=helper.np_dtype_to_tensor_dtype(array.dtype), dims=array.shape)
    tensor.data_location = onnx.TensorProto.EXTERNAL
    tensor.external_data.add(key=_MARK, value=str(len(arrays)))
    arrays.append(array)
    return tensor


def pieces_of(outline: onnx.ModelProto, arrays: Sequence[Any], is_external: bool) -> dict[str, list[_Piece]]:
    """The content of the model's files by name, the model itself first.

    The weights get a second file if they are too large for protobuf, or over 64 MB where the original `is_external`.
    """
    data, mark, outside = outline.SerializeToString(), _MARK.encode(), list[_Piece]()
    if mark not in data:
        return {"model.onnx": [data]}

    def split(start: int, end: int) -> tuple[onnx.TensorProto, int, _Piece]:
        tensor = onnx.TensorProto.FromString(data[start:end])
        entries = _entries(tensor)
        span = _span(tensor) if "location" in entries else None
        _clear(tensor)
        if span is not None:
            return tensor, span.field, span
        return tensor, _RAW_DATA, np.ascontiguousarray(arrays[int(entries[_MARK])]).reshape(-1).view(np.uint8).data

    def embedded(start: int, end: int) -> list[_Piece]:
        tensor, field, content = split(start, end)
        return [tensor.SerializeToString(), _head(field, len(content)), content]

    def external(start: int, end: int) -> list[_Piece]:
        tensor, field, content = split(start, end)
        if field != _RAW_DATA:
            return embedded(start, end)
        tensor.data_location = onnx.TensorProto.EXTERNAL
        for key, value in {"location": "model.data", "offset": size_of(outside), "length": len(content)}.items():
            tensor.external_data.add(key=key, value=str(value))
        outside.extend([content, bytes(-len(content) % LARGE)])  # runtimes map it by pages
        return [tensor.SerializeToString()]

    def model(tensor: Callable[[int, int], list[_Piece]]) -> list[_Piece]:
        return _rewritten(io.BytesIO(data), 0, len(data), lambda start, end: data.find(mark, start, end) >= 0, tensor)

    whole = model(embedded)
    if size_of(whole) <= (_ALWAYS_EMBEDDED if is_external else PROTOBUF_LIMIT):
        return {"model.onnx": whole}
    return {"model.onnx": model(external), "model.data": outside}


def size_of(pieces: list[_Piece]) -> int:
    return sum(map(len, pieces))


def chunks_of(pieces: list[_Piece]) -> Iterator[bytes | memoryview]:
    for piece in pieces:
        yield from piece.chunks() if isinstance(piece, _Span) else [piece]


def _entries(tensor: onnx.TensorProto) -> dict[str, str]:
    return {entry.key: entry.value for entry in tensor.external_data}


def _is_marked(tensor: onnx.TensorProto) -> bool:
    return _MARK in _entries(tensor)


def _point(tensor: onnx.TensorProto, span: _Span) -> None:
    tensor.data_location = onnx.TensorProto.EXTERNAL
    for key, value in {_MARK: span.field, "location": span.path, "offset": span.offset, "length": span.length}.items():
        tensor.external_data.add(key=key, value=str(value))


def _span(tensor: onnx.TensorProto) -> _Span:
    entries = _entries(tensor)
    return _Span(entries["location"], int(entries["offset"]), int(entries["length"]), int(entries[_MARK]))


def _clear(tensor: onnx.TensorProto) -> None:
    tensor.ClearField("external_data")
    tensor.ClearField("data_location")


def _rewritten(
    file: IO[bytes],
    start: int,
    end: int,
    enters: Callable[[int, int], bool],
    tensor: Callable[[int, int], list[_Piece]],
    message: Any = onnx.ModelProto.DESCRIPTOR,
) -> list[_Piece]:
    """A message in which `tensor` has replaced each tensor. Only the fields that `enters` accepts are searched."""
    if message is onnx.TensorProto.DESCRIPTOR:
        return tensor(start, end)
    pieces: list[_Piece] = []
    for number, head, value, stop in _fields(file, start, end):
        if enters(value, stop) and (field := message.fields_by_number.get(number)) and field.message_type:
            inner = _rewritten(file, value, stop, enters, tensor, field.message_type)
            pieces += [_read(file, start, head), _head(number, size_of(inner)), *inner]
            start = stop
    return [*pieces, _read(file, start, end)]


def _fields(file: IO[bytes], position: int, end: int) -> Iterator[tuple[int, int, int, int]]:
    """Each field's number, and where it starts, its content starts and it ends."""
    while position < end:
        file.seek(position)
        number, form = divmod(_varint(file), 8)
        if not number or form not in (0, 1, 2, 5):
            raise DecodeError("it is not a protobuf message")
        size = {1: 8, 5: 4}.get(form) or _varint(file) * (form == 2)
        value = file.tell()
        if value + size > end:
            raise DecodeError("it is cut short")
        yield number, position, value, value + size
        position = value + size


def _read(file: IO[bytes], start: int, end: int) -> bytes:
    file.seek(start)
    return file.read(end - start)


def _varint(file: IO[bytes]) -> int:
    value = 0
    for shift in range(0, 70, 7):
        if not (byte := file.read(1)):
            break
        value |= (byte[0] & 0x7F) << shift
        if byte[0] < 0x80:
            return value
    raise DecodeError("it is cut short")


def _head(number: int, length: int) -> bytes:
    """The tag and length that come before a field's content."""
    head = bytearray()
    for value in (number << 3 | 2, length):
        while value > 0x7F:
            head.append(value & 0x7F | 0x80)
            value >>= 7
        head.append(value)
    return bytes(head)
