"""ONNX's `test_data_set_N` folders."""

from pathlib import Path
from typing import Any

import numpy as np
import onnx
from google.protobuf.message import DecodeError
from onnx import numpy_helper

from harness.errors import UsageError

Values = dict[str, Any]


def read_data_set(folder: Path, model: onnx.ModelProto) -> tuple[Values, Values]:
    """Its inputs and outputs, under the graph's names."""
    constants = {tensor.name for tensor in model.graph.initializer}
    inputs = [value for value in model.graph.input if value.name not in constants]
    fed, expected = _read_all(folder, "input", inputs), _read_all(folder, "output", list(model.graph.output))
    # Its outputs mean nothing beside generated inputs, and an empty one must not pass for a set that was run.
    if (missing := [value.name for value in inputs if value.name not in fed]) and (expected or not fed):
        raise UsageError(f"{folder} has no input_{len(fed)}.pb, for the input {missing[0]!r}")
    return fed, expected


def _read_all(folder: Path, role: str, declared: list[onnx.ValueInfoProto]) -> Values:
    values, by_name = {}, {value.name: value for value in declared}
    for index in range(len(list(folder.glob(f"{role}_*.pb")))):
        path = folder / f"{role}_{index}.pb"
        if index >= len(declared):
            raise UsageError(f"{path}: the graph has only {len(declared)} {role}s")
        try:
            name, value = _read(path.read_bytes(), declared[index].type, folder)
        except (OSError, DecodeError, ValueError, TypeError, KeyError) as error:
            raise UsageError(f"{path} cannot be read: {error}") from error
        values[name if name in by_name else declared[index].name] = value
    return values


def _read(data: bytes, kind: onnx.TypeProto, folder: Path) -> tuple[str, Any]:
    if kind.HasField("sequence_type"):
        sequence = onnx.SequenceProto.FromString(data)
        return sequence.name, numpy_helper.to_list(sequence)
    if kind.HasField("optional_type"):
        optional = onnx.OptionalProto.FromString(data)
        return optional.name, numpy_helper.to_optional(optional)
    tensor = onnx.TensorProto.FromString(data)
    return tensor.name, numpy_helper.to_array(tensor, str(folder))


def data_set_files(model: onnx.ModelProto, calls: list[tuple[Values, Values]]) -> dict[str, bytes]:
    files = {"model.onnx": model.SerializeToString()}
    for number, (inputs, outputs) in enumerate(calls):
        for role, declared, values in [("input", model.graph.input, inputs), ("output", model.graph.output, outputs)]:
            for index, value in enumerate(each for each in declared if each.name in values):
                files[f"test_data_set_{number}/{role}_{index}.pb"] = _write(value, values[value.name])
    return files


def _write(declared: onnx.ValueInfoProto, value: Any) -> Any:
    if declared.type.HasField("optional_type"):
        return numpy_helper.from_optional(value, declared.name).SerializeToString()
    if isinstance(value, list):
        return numpy_helper.from_list(value, declared.name).SerializeToString()
    return numpy_helper.from_array(np.asarray(value), declared.name).SerializeToString()
