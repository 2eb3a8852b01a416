"""Reading a case's model without running any of it."""

import ast
import re
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import onnx
import onnx.parser
from google.protobuf.message import DecodeError

from harness.case import document, limits
from harness.case.document import Invalid, Node
from harness.case.shapes import TEXT, Fields
from harness.case.types import Declared, Model, Signature
from harness.errors import CaseError, UsageError
from harness.wire.values import EXTENDED

_ENTRY_POINTS = {"torch": ("Model", "forward"), "rpc": ("main",)}
_EXTENDED_NAMES = {code: name for name, (code, _) in EXTENDED.items()}


def read_model(fields: Fields, folder: Path) -> Model:
    keys = [key for key in fields if key != "world_size"]
    if len(keys) != 1:
        raise Invalid(fields.node, "a model has exactly one of onnx, torch, rpc and file")
    key = keys[0]
    node: Node = fields[key]
    text = TEXT.read(node)
    if "world_size" in fields and key != "rpc":
        raise Invalid(fields.at("world_size"), "only an rpc model has a `world_size`")
    if key == "file":
        try:
            return model_from_file(folder / text)
        except CaseError:
            raise
        except UsageError as error:
            raise Invalid(node, str(error)) from error
    try:
        return onnx_from_text(text) if key == "onnx" else python_model(key, text)
    except Invalid as error:
        raise Invalid(node.line + (error.line if node.style == "|" else 0), str(error)) from error


def model_from_file(path: Path) -> Model:
    suffix = path.suffix.lower()
    if suffix not in (".onnx", ".onnxtxt", ".pt2"):
        raise UsageError(f"{path}: a model file must be .onnx, .onnxtxt or .pt2")
    if not path.is_file():
        raise UsageError(f"{path} does not exist")
    if suffix == ".pt2":
        return Model("torch", path=path.absolute())
    if suffix == ".onnxtxt":
        try:
            return onnx_from_text(document.read_text(path).replace("\r\n", "\n"))
        except Invalid as error:
            raise CaseError(path, error.line, str(error)) from error
    try:
        proto = onnx.load_model_from_string(path.read_bytes())
    except (OSError, DecodeError) as error:
        raise UsageError(f"{path} cannot be read as an ONNX model: {error}") from error
    if not proto.graph.output:
        raise UsageError(f"{path} is not an ONNX model with outputs")
    stored = {
        entry.value for tensor in tensors_in(proto.graph) for entry in tensor.external_data if entry.key == "location"
    }
    weights = tuple(path.absolute().parent / name for name in sorted(stored))
    for file in weights:
        if not file.is_file():
            raise UsageError(f"{path} keeps its weights in {file}, which does not exist")
    return Model("onnx", path=path.absolute(), weight_files=weights, signature=signature_of(proto))


def subgraphs(node: onnx.NodeProto) -> Iterator[onnx.GraphProto]:
    for attribute in node.attribute:
        yield from [attribute.g] if attribute.HasField("g") else attribute.graphs


def tensors_in(graph: onnx.GraphProto) -> Iterator[onnx.TensorProto]:
    yield from graph.initializer
    for node in graph.node:
        yield from (attribute.t for attribute in node.attribute if attribute.HasField("t"))
        for inner in subgraphs(node):
            yield from tensors_in(inner)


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


def onnx_model(proto: onnx.ModelProto) -> Model:
    return Model("onnx", data=proto.SerializeToString(), signature=signature_of(proto))


def proto_of(model: Model) -> onnx.ModelProto:
    return onnx.load_model_from_string(model.data) if model.data is not None else onnx.load(str(model.path))


def python_model(kind: str, source: str) -> Model:
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source)
            compile(tree, "model", "exec", dont_inherit=True)
    except SyntaxError as error:
        raise Invalid(error.lineno or 1, f"not valid Python: {error.msg}") from error
    except (ValueError, RecursionError, MemoryError) as error:
        raise Invalid(1, f"not valid Python: {error or 'nested too deeply'}") from error
    bound = {getattr(node, field, None) for node in ast.walk(tree) for field in ("name", "asname", "id")}
    if not bound & {*_ENTRY_POINTS[kind], "*"}:
        raise Invalid(1, f"the {kind} model does not define {' or '.join(_ENTRY_POINTS[kind])}")
    return Model(kind, text=source)


def signature_of(proto: onnx.ModelProto) -> Signature:
    graph = proto.graph
    constants = {tensor.name for tensor in graph.initializer}
    return Signature(
        inputs={value.name: declared(value.type) for value in graph.input if value.name not in constants},
        outputs={value.name: declared(value.type) for value in graph.output},
        overridable={value.name: declared(value.type) for value in graph.input if value.name in constants},
    )


def declared(kind: onnx.TypeProto) -> Declared:
    if kind.HasField("optional_type"):
        return declared(kind.optional_type.elem_type)
    if kind.HasField("sequence_type"):
        return Declared(declared(kind.sequence_type.elem_type).dtype)
    tensor = kind.tensor_type
    shape = tuple(map(_size, tensor.shape.dim)) if tensor.HasField("shape") else None
    return Declared(_dtype(tensor.elem_type), shape)


def _size(dim: Any) -> int | str | None:
    return int(dim.dim_value) if dim.HasField("dim_value") and dim.dim_value >= 0 else dim.dim_param or None


def _dtype(code: int) -> str | None:
    if code == onnx.TensorProto.STRING:
        return "string"
    return onnx.helper.tensor_dtype_to_np_dtype(code).name if 0 < code < 16 else _EXTENDED_NAMES.get(code)
