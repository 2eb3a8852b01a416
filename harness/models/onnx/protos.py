"""Reading and writing ONNX models."""

import contextlib
import re
import shutil
import tempfile
import weakref
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import onnx
import onnx.parser
from google.protobuf.message import DecodeError

from harness.backend_kit.onnx_models import dtype_of
from harness.backend_kit.onnx_outlines import file_of, load, read_outline, resolve
from harness.backend_kit.onnx_outlines import tensors_in as tensors_in
from harness.case import limits
from harness.case.source import read_text
from harness.case.types import Declared, Model, Signature
from harness.errors import CaseError, HarnessError, Invalid, UsageError
from harness.models.onnx import weights

STANDARD = ("", "ai.onnx")
"""The two names of ONNX's own domain."""
_IN_MEMORY_BYTES = 2**22


def onnx_from_file(path: Path) -> Model:
    if path.suffix.lower() == ".onnxtxt":
        try:
            return onnx_from_text(read_text(path).replace("\r\n", "\n"))
        except Invalid as error:
            raise CaseError(path, error.line, str(error)) from error
    try:
        proto = read_outline(path)
    except (OSError, DecodeError, RecursionError) as error:
        raise UsageError(f"{path} cannot be read as an ONNX model: {error}") from error
    if not proto.graph.output:
        raise UsageError(f"{path} is not an ONNX model with outputs")
    stored = {name for name in map(file_of, tensors_in(proto)) if name is not None}
    files = tuple(path.absolute().parent / name for name in sorted(stored))
    for file in files:
        if not file.is_file():
            raise UsageError(f"{path} keeps its weights in {file}, which does not exist")
    return Model("onnx", path=path.absolute(), weight_files=files, signature=signature_of(proto))


def subgraphs(node: onnx.NodeProto) -> Iterator[onnx.GraphProto]:
    for attribute in node.attribute:
        yield from [attribute.g] if attribute.HasField("g") else attribute.graphs


def all_nodes(scope: onnx.GraphProto | onnx.FunctionProto) -> Iterator[onnx.NodeProto]:
    for node in scope.node:
        yield node
        for inner in subgraphs(node):
            yield from all_nodes(inner)


def every_node(proto: onnx.ModelProto) -> Iterator[onnx.NodeProto]:
    """With the nodes of subgraphs and local functions. A function's nodes come once, however often it is called."""
    for scope in (proto.graph, *proto.functions):
        yield from all_nodes(scope)


def every_graph(proto: onnx.ModelProto) -> list[onnx.GraphProto]:
    """The main graph first."""
    return [proto.graph, *(inner for node in every_node(proto) for inner in subgraphs(node))]


def node_count(model: Model) -> int:
    return sum(1 for _ in every_node(outline_of(model)))


def onnx_from_text(text: str) -> Model:
    depth = 0
    for bracket in re.finditer(r'"(?:[^"\\]|\\.)*+"|#.*|[(){}]', text):  # the parser recurses in C++
        depth += (bracket[0] in "({") - (bracket[0] in ")}")
        if depth > limits.NESTING:
            line = text.count("\n", 0, bracket.start()) + 1
            raise Invalid(line, f"the ONNX text is nested deeper than the limit of {limits.NESTING} levels")
    try:
        proto = onnx.parser.parse_model(text)
    except (onnx.parser.ParseError, DecodeError, ValueError, IndexError, RuntimeError) as error:
        message = error.args[0].decode(errors="replace") if isinstance(error.args[0], bytes) else str(error)
        place = re.search(r"line: (\d+)", message)
        raise Invalid(int(place[1]) if place else 1, f"not valid ONNX text: {message.splitlines()[-1]}") from error
    if not proto.opset_import or not proto.ir_version:
        raise Invalid(1, 'the ONNX text needs a header such as <ir_version: 8, opset_import: ["" : 17]>')
    if not proto.graph.output:
        raise Invalid(1, "the ONNX graph has no outputs")
    return Model("onnx", text=text, data=proto.SerializeToString(), signature=signature_of(proto))


def onnx_model(proto: onnx.ModelProto, arrays: Sequence[Any] = (), is_external: bool = False) -> Model:
    """An outline with large weights is written to temporary files, which last as long as the `Model` does."""
    files, signature = weights.pieces_of(proto, arrays, is_external), signature_of(proto)
    own, *others = files.values()
    if not others and (len(own) == 1 or weights.size_of(own) <= _IN_MEMORY_BYTES):
        return Model("onnx", data=b"".join(weights.chunks_of(own)), signature=signature)
    folder = Path(tempfile.mkdtemp(prefix="repro-"))
    path, *rest = (folder / name for name in files)
    model = Model("onnx", path=path, weight_files=tuple(rest), signature=signature)
    weakref.finalize(model, shutil.rmtree, folder, ignore_errors=True)
    try:
        for name, pieces in files.items():
            with (folder / name).open("wb") as file:
                file.writelines(weights.chunks_of(pieces))
    except OSError as error:
        raise HarnessError(f"cannot write a part of the model to {folder}: {error.strerror}") from error
    return model


def outline_of(model: Model) -> onnx.ModelProto:
    """The model with its large tensors left in their files, which the `Model` must outlive."""
    if model.data is not None or model.path is None:
        return proto_of(model)
    proto = read_outline(model.path)
    for tensor in tensors_in(proto) if model.weight_files else ():
        with _reading(model.path):
            resolve(tensor, model.path.parent)
    return proto


@contextlib.contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except DecodeError as error:
        raise UsageError(f"{path} cannot be read as an ONNX model: {error}") from error


def proto_of(model: Model) -> onnx.ModelProto:
    if model.data is not None or model.path is None:
        return onnx.load_model_from_string(model.data or b"")
    with _reading(model.path):
        return load(model.path)


def onnx_text(proto: onnx.ModelProto) -> str | None:
    """None if the text would not read back as the same model."""
    try:
        text = onnx.printer.to_text(proto)
        tidy = re.sub(r"^<\n(.*?)\n>\n", lambda head: f"<{' '.join(head[1].split())}>\n", text, flags=re.DOTALL)
        tidy = re.sub(r"(?m)^   ", "  ", re.sub(r"(?m) +$", "", tidy)).replace("=  {", "= {").rstrip() + "\n"
        for attempt in (re.sub(r": (ints?|string|tensor|graph) = ", " = ", tidy), tidy):
            try:
                read = proto_of(onnx_from_text(attempt))
            except Invalid:
                continue
            if onnx.printer.to_text(read) == text and _constants(read) == _constants(proto):
                return attempt
    except (ValueError, TypeError, RuntimeError):
        pass
    return None


def _constants(proto: onnx.ModelProto) -> list[Any]:
    arrays = map(onnx.numpy_helper.to_array, tensors_in(proto))
    return [array.tolist() if array.dtype == object else array.tobytes() for array in arrays]


def signature_of(proto: onnx.ModelProto) -> Signature:
    graph = proto.graph
    constants = {tensor.name for tensor in (*graph.initializer, *(each.values for each in graph.sparse_initializer))}
    return Signature(
        inputs={value.name: declared(value.type) for value in graph.input if value.name not in constants},
        outputs={value.name: declared(value.type) for value in graph.output},
        overridable={value.name: declared(value.type) for value in graph.input if value.name in constants},
        places=tuple(value.name for value in graph.output),
    )


def declared(kind: onnx.TypeProto) -> Declared:
    if kind.HasField("optional_type"):
        return declared(kind.optional_type.elem_type)
    if kind.HasField("sequence_type"):
        return Declared(declared(kind.sequence_type.elem_type).dtype)
    tensor = kind.tensor_type
    shape = tuple(map(_size, tensor.shape.dim)) if tensor.HasField("shape") else None
    return Declared(dtype_of(tensor.elem_type), shape)


def value_info(name: str, array: Any, shape: Any = None) -> onnx.ValueInfoProto:
    code = onnx.TensorProto.STRING if array.dtype == object else onnx.helper.np_dtype_to_tensor_dtype(array.dtype)
    return onnx.helper.make_tensor_value_info(name, code, array.shape if shape is None else shape)


def fits(value: onnx.ValueInfoProto, array: Any) -> bool:
    """Whether the edge has a type, and that type allows the array."""
    dtype = declared(value_info("", array, ()).type).dtype
    return value.HasField("type") and declared(value.type).misfit(dtype, array.shape) is None


def _size(dim: Any) -> int | str | None:
    return int(dim.dim_value) if dim.HasField("dim_value") and dim.dim_value >= 0 else dim.dim_param or None
