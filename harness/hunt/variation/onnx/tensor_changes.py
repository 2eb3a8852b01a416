"""Changes to an ONNX model's inputs and constants. Each returns what it did, or None if it does not apply."""

from random import Random
from typing import Any

import numpy as np
from onnx import helper

from harness.hunt.variation.onnx.queries import data_of, input_dims, nodes_of, numeric, tensors_of
from harness.hunt.variation.tensors import MOST_ELEMENTS, SIZES, converted, drawn, resized
from harness.models.onnx.editor import Editor
from harness.models.onnx.scopes import attribute, set_attribute

_FLOATS = ("float32", "float16", "float64")
_INTEGERS = ("int32", "int64") * 2 + ("int8", "uint8") * 2 + ("int16", "uint16", "uint32", "uint64")


def _one_of(tensors: dict[str, Any], random: Random) -> tuple[str, Any]:
    return random.choice(list(tensors.items())) if tensors else ("", None)


def symbolic(editor: Editor, random: Random) -> str | None:
    dims = [dim for dim, _ in input_dims(editor)]
    if not dims:
        return None
    chosen = random.choice(dims)
    if not chosen.HasField("dim_value"):
        make_static(editor)
        return "every size made static"
    size = chosen.dim_value
    alike = [dim for dim in dims if dim.HasField("dim_value") and dim.dim_value == size]
    for dim in random.choice([[chosen], [chosen], alike, [dim for dim in dims if dim.HasField("dim_value")]]):
        dim.dim_param = f"n{dim.dim_value}"
    return "a size made symbolic"


def make_static(editor: Editor) -> None:
    for dim, length in input_dims(editor):
        dim.dim_value = length


def constant_or_input(editor: Editor, random: Random) -> str | None:
    name, _ = _one_of(tensors_of(editor), random)
    if not name:
        return None
    editor.toggle_constant(name)
    return "a constant made an input" if name in editor.inputs else "an input made a constant"


def value(editor: Editor, random: Random) -> str | None:
    tensors = numeric(editor.constants()) or numeric(editor.inputs)
    name, array = _one_of({name: array for name, array in tensors.items() if array.size}, random)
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
        ends = [2**63 - 1, -(2**63)] if array.dtype == np.int64 and _is_slice_bound(editor, name) else []
        new = random.choice([number for number in [*near, *ends] if number != old])
        fitted = new if new in ends else converted(np.array(float(new)), array.dtype)
        flat[place if random.random() < 0.6 else slice(None)] = fitted
    editor.set_value(name, flat.reshape(array.shape))
    return "another value in a constant"


def _is_slice_bound(editor: Editor, name: str) -> bool:
    return any(node.op_type == "Slice" and name in node.input[1:3] for node in nodes_of(editor))


def data(editor: Editor, random: Random) -> str | None:
    tensors = {name: array for name, array in data_of(editor).items() if array.size > 1}
    for name, array in tensors.items():
        if name in editor.inputs or random.random() < 0.3:
            editor.set_value(name, drawn(array.shape, array.dtype, random))
    return "other data" if tensors else None


def dtype(editor: Editor, random: Random) -> str | None:
    name, array = _one_of(data_of(editor), random)
    if not name:
        return None
    old = array.dtype
    near = _FLOATS if old.kind == "f" else ("int8", "uint8") if old.name in ("int8", "uint8") else _INTEGERS
    new = np.dtype(random.choice([each for each in random.choice([near, near, _INTEGERS, _FLOATS]) if each != old]))
    retype(editor, old, new)
    return f"{old} made {new}"


def retype(editor: Editor, old: Any, new: Any) -> None:
    code = helper.np_dtype_to_tensor_dtype
    for name, array in data_of(editor).items():
        if array.dtype == old:
            editor.set_value(name, converted(array, new))
    for node in nodes_of(editor):
        if node.op_type == "Cast" and attribute(node, "to") == code(old):
            set_attribute(node, "to", code(new))


def size(editor: Editor, random: Random) -> str | None:
    tensors = data_of(editor)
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
        editor.set_value(other, resized(array, shape, random))
    for node in nodes_of(editor) if everywhere else ():
        if node.op_type in ("Reshape", "Expand") and node.input[1:] and node.input[1] in (now := tensors_of(editor)):
            editor.set_value(node.input[1], np.where(now[node.input[1]] == old, new, now[node.input[1]]))
    _separate_symbols(editor)
    return f"a size of {old} made {new}"


def _separate_symbols(editor: Editor) -> None:
    """Rename symbolic sizes that had one name and now differ."""
    sizes: dict[str, int] = {}
    for dim, length in input_dims(editor):
        while dim.dim_param and sizes.setdefault(dim.dim_param, length) != length:
            dim.dim_param += "b"


def rank(editor: Editor, random: Random) -> str | None:
    tensors = data_of(editor)
    name, array = _one_of(tensors, random)
    if not name:
        return None
    shape, widest = array.shape, max(tensors.values(), key=lambda each: each.size).shape
    along = [tuple(n if i == axis else 1 for i, n in enumerate(widest))[axis:] for axis in range(len(widest))]
    shapes = [(1, *shape), (2, *shape), (*shape, 1), shape[1:], shape[:-1], (), (1,), (1,) * (len(widest) + 1), widest]
    new = random.choice([each for each in [*shapes, *along] if each != shape])
    together = [n for n, each in tensors.items() if each.shape == shape] if random.random() < 0.3 else [name]
    for other in together:
        editor.set_value(other, resized(tensors[other], new, random))
    _separate_symbols(editor)
    return f"a shape of {list(shape)} made {list(new)}"
