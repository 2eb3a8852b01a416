"""Reading an ONNX model without holding its weights.

An *outline* is a `ModelProto` in which each large tensor says where its bytes lie, in place of holding them. protobuf
cannot skip a field, so outlines are read here, from its wire format.
"""

from __future__ import annotations

import math
import os
import secrets
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any, Callable, Union

import numpy as np
import onnx
from google.protobuf.message import DecodeError, Message
from onnx import helper, numpy_helper

LARGE = 4096
"""In bytes. What is smaller stays in the outline, so that shapes and axes can be read."""
MARK = f"outline-{secrets.token_hex(8)}"  # random, so that a model file cannot forge a reference to another file
RAW_DATA = onnx.TensorProto.RAW_DATA_FIELD_NUMBER
_DATA_FIELDS = [field.number for field in onnx.TensorProto.DESCRIPTOR.fields if field.name.endswith("_data")]
_DATA_FIELDS.remove(onnx.TensorProto.EXTERNAL_DATA_FIELD_NUMBER)
_DATA_FIELDS.remove(onnx.TensorProto.STRING_DATA_FIELD_NUMBER)
_CHUNK = 2**20


@dataclass(frozen=True)
class Span:
    """The content of one field of a tensor."""

    path: str
    offset: int
    length: int
    field: int = RAW_DATA

    def __len__(self) -> int:
        return self.length

    def chunks(self) -> Iterator[bytes]:
        with open(self.path, "rb") as file:
            file.seek(self.offset)
            for start in range(0, self.length, _CHUNK):
                chunk = file.read(size := min(_CHUNK, self.length - start))
                if len(chunk) < size:
                    raise DecodeError(f"{self.path} is cut short")
                yield chunk


Piece = Union[bytes, memoryview, Span]


def read_outline(path: Path) -> onnx.ModelProto:
    """Tensors with external data still name their files by relative paths. `resolve` finds those."""
    with path.open("rb") as file:

        def tensor(start: int, end: int) -> list[Piece]:
            rest, marker = [], onnx.TensorProto()
            for number, head, value, stop in _fields(file, start, end):
                if number in _DATA_FIELDS and stop - value >= LARGE and not marker.external_data:
                    _point(marker, Span(str(path.absolute()), value, stop - value, number))
                else:
                    rest.append(_read(file, head, stop))
            return [*rest, marker.SerializeToString()]

        pieces = rewritten(file, 0, path.stat().st_size, lambda start, end: end - start >= LARGE, tensor)
    return onnx.load_model_from_string(b"".join(piece for piece in pieces if not isinstance(piece, Span)))


def file_of(tensor: onnx.TensorProto) -> str | None:
    """The name of the tensor's external data file, if it has one."""
    return None if is_marked(tensor) else entries_of(tensor).get("location")


def load(path: Path) -> onnx.ModelProto:
    """As `onnx.load`, but a file of weights may be a link, as each is in Hugging Face's cache."""
    proto = onnx.load(str(path), load_external_data=False)
    for tensor in tensors_in(proto):
        resolve(tensor, path.parent, large=None)
    return proto


def resolve(tensor: onnx.TensorProto, folder: Path, large: int | None = LARGE) -> None:
    """If the tensor has external data, read it, or mark its place if it is `large`."""
    if (name := file_of(tensor)) is None:
        return
    if os.path.isabs(name) or os.path.normpath(name).split(os.sep)[0] == os.pardir:
        raise DecodeError(f"it names {name} for its weights, and ONNX allows no path outside the model's folder")
    entries, path = entries_of(tensor), folder / name
    offset, size = int(entries.get("offset") or 0), path.stat().st_size
    span = Span(str(path), offset, int(entries.get("length") or size - offset))
    if not 0 <= offset <= offset + span.length <= size:
        raise DecodeError(f"{path} ends before the weights that the model keeps in it")
    clear(tensor)
    if large is not None and span.length >= large:
        _point(tensor, span)
    else:
        tensor.raw_data = b"".join(span.chunks())


def array_of(tensor: onnx.TensorProto) -> Any:
    """A large tensor is memory-mapped where its dtype allows."""
    if not is_marked(tensor):
        return numpy_helper.to_array(tensor)
    span, dtype = span_of(tensor), helper.tensor_dtype_to_np_dtype(tensor.data_type)
    if span.field == RAW_DATA and dtype.isbuiltin == 1 and span.length == dtype.itemsize * math.prod(tensor.dims):
        return np.asarray(np.memmap(span.path, dtype, "r", span.offset, tuple(tensor.dims)))
    whole = onnx.TensorProto(data_type=tensor.data_type, dims=tensor.dims)
    whole.MergeFromString(b"".join([head_of(span.field, span.length), *span.chunks()]))
    return numpy_helper.to_array(whole)


def tensors_in(part: Message) -> Iterator[onnx.TensorProto]:
    """Every tensor of a model or of a part of one, wherever it stands: in a subgraph, a function or an attribute."""
    if isinstance(part, onnx.TensorProto):
        yield part
    elif not isinstance(part, onnx.ValueInfoProto):  # the many that hold only a type
        for field, value in part.ListFields():
            if field.message_type:
                for item in [value] if isinstance(value, Message) else value:
                    yield from tensors_in(item)


def size_of(pieces: list[Piece]) -> int:
    return sum(map(len, pieces))


def entries_of(tensor: onnx.TensorProto) -> dict[str, str]:
    return {entry.key: entry.value for entry in tensor.external_data}


def is_marked(tensor: onnx.TensorProto) -> bool:
    return MARK in entries_of(tensor)


def _point(tensor: onnx.TensorProto, span: Span) -> None:
    tensor.data_location = onnx.TensorProto.EXTERNAL
    for key, value in {MARK: span.field, "location": span.path, "offset": span.offset, "length": span.length}.items():
        tensor.external_data.add(key=key, value=str(value))


def span_of(tensor: onnx.TensorProto) -> Span:
    entries = entries_of(tensor)
    return Span(entries["location"], int(entries["offset"]), int(entries["length"]), int(entries[MARK]))


def clear(tensor: onnx.TensorProto) -> None:
    tensor.ClearField("external_data")
    tensor.ClearField("data_location")


def rewritten(
    file: IO[bytes],
    start: int,
    end: int,
    enters: Callable[[int, int], bool],
    tensor: Callable[[int, int], list[Piece]],
    message: Any = onnx.ModelProto.DESCRIPTOR,
) -> list[Piece]:
    """A message in which `tensor` has replaced each tensor. Only the fields that `enters` accepts are searched."""
    if message is onnx.TensorProto.DESCRIPTOR:
        return tensor(start, end)
    pieces: list[Piece] = []
    for number, head, value, stop in _fields(file, start, end):
        if enters(value, stop) and (field := message.fields_by_number.get(number)) and field.message_type:
            inner = rewritten(file, value, stop, enters, tensor, field.message_type)
            pieces += [_read(file, start, head), head_of(number, size_of(inner)), *inner]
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


def head_of(number: int, length: int) -> bytes:
    """The tag and length that come before a field's content."""
    head = bytearray()
    for value in (number << 3 | 2, length):
        while value > 0x7F:
            head.append(value & 0x7F | 0x80)
            value >>= 7
        head.append(value)
    return bytes(head)
