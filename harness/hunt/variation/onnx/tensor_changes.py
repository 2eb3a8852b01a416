"""Changes to an ONNX model's inputs and constants. Each says what it did, or None where it does not apply."""

from random import Random
from typing import Any

import numpy as np
from onnx import helper

from harness.hunt.variation.onnx.sketch import Sketch, attribute, set_attribute
from harness.hunt.variation.tensors import MOST_ELEMENTS, SIZES, converted, drawn, resized

_FLOATS = ("float32", "float16", "float64")
_INTEGERS = (
    "int32",
    "int64",
    "int32",
    "int64",
    "int8",
    "uint8",
    "int8",
    "uint8",
    "int16",
    "uint16",
    "uint32",
    "uint64",
)


def _one_of(tensors: dict[str, Any], random: Random) -> tuple[str, Any]:
    return random.choice(list(tensors.items())) if tensors else ("", None)


def symbolic(sketch: Sketch, random: Random) -> str | None:
    dims = [dim for name in sketch.fed() for dim in sketch.dims(name)]
    if not dims:
        return None
    chosen = random.choice(dims)
    if not chosen.HasField("dim_value"):
        for name, array in sketch.fed().items():
            for dim, size in zip(sketch.dims(name), array.shape, strict=False):
                dim.dim_value = size
        return "every size made static"
    size = chosen.dim_value
    alike = [dim for dim in dims if dim.HasField("dim_value") and dim.dim_value == size]
    for dim in random.choice([[chosen], [chosen], alike, [dim for dim in dims if dim.HasField("dim_value")]]):
        dim.dim_param = f"n{dim.dim_value}"
    return "a size made symbolic"


def constant_or_input(sketch: Sketch, random: Random) -> str | None:
    name, array = _one_of(sketch.tensors(), random)
    if not name:
        return None
    was_input = name in sketch.inputs
    sketch.remove(name)
    (sketch.add_constant if was_input else sketch.add_input)(array, name)
    return "an input made a constant" if was_input else "a constant made an input"


def value(sketch: Sketch, random: Random) -> str | None:
    name, array = _one_of({n: a for n, a in (sketch.constants() or sketch.fed()).items() if a.size}, random)
    if not name:
        return None
    flat, place = array.reshape(-1).copy(), random.randrange(array.size)
    if array.dtype.kind == "b":
        flat[place] = not flat[place]
    elif random.random() < 0.15 and array.size > 1:
        flat = flat[random.sample(range(array.size), array.size)]
    else:
        old = flat[place].item()
        near = [0, 1, -1, 2, 3, -2, -old, old + 1, old - 1, old * 2, *([0.5, 1.5, old / 2] * (array.dtype.kind == "f"))]
        ends = [2**63 - 1, -(2**63)] if array.dtype == np.int64 and _is_slice_bound(sketch, name) else []
        new = random.choice([number for number in [*near, *ends] if number != old])
        fitted = new if new in ends else converted(np.array(float(new)), array.dtype)
        flat[place if random.random() < 0.6 else slice(None)] = fitted
    sketch.put(name, flat.reshape(array.shape))
    return "another value in a constant"


def _is_slice_bound(sketch: Sketch, name: str) -> bool:
    return any(node.op_type == "Slice" and name in node.input[1:3] for node in sketch.nodes)


def data(sketch: Sketch, random: Random) -> str | None:
    parameters = sketch.parameters()
    tensors = {name: array for name, array in sketch.tensors().items() if name not in parameters and array.size > 1}
    for name, array in tensors.items():
        if name in sketch.inputs or random.random() < 0.3:
            sketch.put(name, drawn(array.shape, array.dtype, random))
    return "other data" if tensors else None


def dtype(sketch: Sketch, random: Random) -> str | None:
    parameters = sketch.parameters()
    tensors = {name: array for name, array in sketch.tensors().items() if name not in parameters}
    name, array = _one_of(tensors, random)
    if not name:
        return None
    old = array.dtype
    near = _FLOATS if old.kind == "f" else ("int8", "uint8") if old.name in ("int8", "uint8") else _INTEGERS
    new = np.dtype(random.choice([each for each in random.choice([near, near, _INTEGERS, _FLOATS]) if each != old]))
    retype(sketch, old, new)
    return f"{old} made {new}"


def retype(sketch: Sketch, old: Any, new: Any) -> None:
    parameters, code = sketch.parameters(), helper.np_dtype_to_tensor_dtype
    for name, array in sketch.tensors().items():
        if array.dtype == old and name not in parameters:
            sketch.put(name, converted(array, new))
    for node in sketch.nodes:
        if node.op_type == "Cast" and attribute(node, "to") == code(old):
            set_attribute(node, "to", code(new))


def size(sketch: Sketch, random: Random) -> str | None:
    parameters = sketch.parameters()
    tensors = {name: array for name, array in sketch.tensors().items() if name not in parameters}
    places = [(name, axis) for name, array in tensors.items() for axis in range(array.ndim)]
    if not places:
        return None
    name, axis = random.choice(places)
    old = tensors[name].shape[axis]
    new = random.choice([each for each in [*SIZES, old + 1, old * 2] if each != old])
    everywhere = random.random() < (0.3 if old == 1 else 0.6)
    for other, array in tensors.items():
        shape = tuple(
            new if length == old and (everywhere or (other, index) == (name, axis)) else length
            for index, length in enumerate(array.shape)
        )
        if np.prod(shape) > MOST_ELEMENTS:
            return None
        sketch.put(other, resized(array, shape, random))
    for node in sketch.nodes if everywhere else ():
        spelled = (
            sketch.tensors().get(node.input[1]) if node.op_type in ("Reshape", "Expand") and node.input[1:] else None
        )
        if spelled is not None:
            sketch.put(node.input[1], np.where(spelled == old, new, spelled))
    _separate_symbols(sketch)
    return f"a size of {old} made {new}"


def _separate_symbols(sketch: Sketch) -> None:
    """One symbol must stand for one size."""
    sizes: dict[str, int] = {}
    for name, array in sketch.fed().items():
        for dim, length in zip(sketch.dims(name), array.shape, strict=False):
            while dim.dim_param and sizes.setdefault(dim.dim_param, length) != length:
                dim.dim_param += "b"


def rank(sketch: Sketch, random: Random) -> str | None:
    parameters = sketch.parameters()
    tensors = {name: array for name, array in sketch.tensors().items() if name not in parameters}
    name, array = _one_of(tensors, random)
    if not name:
        return None
    shape, widest = array.shape, max(tensors.values(), key=lambda each: each.size).shape
    along = [tuple(n if i == axis else 1 for i, n in enumerate(widest))[axis:] for axis in range(len(widest))]
    shapes = [(1, *shape), (2, *shape), (*shape, 1), shape[1:], shape[:-1], (), (1,), (1,) * (len(widest) + 1), widest]
    new = random.choice([each for each in [*shapes, *along] if each != shape])
    together = [n for n, each in tensors.items() if each.shape == shape] if random.random() < 0.3 else [name]
    for other in together:
        sketch.put(other, resized(tensors[other], new, random))
    _separate_symbols(sketch)
    return f"a shape of {list(shape)} made {list(new)}"
