"""Random operators. Two backends draw other numbers, so they can be compared only if both are given the same ones."""

from dataclasses import replace
from typing import Any

import numpy as np
import onnx

from harness.case.types import Case, Declared
from harness.models.onnx import protos
from harness.models.onnx.editor import Editor
from harness.models.onnx.scopes import attribute

_REPLACED = ("RandomNormal", "RandomNormalLike", "RandomUniform", "RandomUniformLike")
RANDOM = (*_REPLACED, "Bernoulli", "Multinomial")
_TABLE = 1021
"""Numbers to repeat where the size is not known, or large. It is a prime, so the rows of a tensor differ."""
_OPSET_OF_RANGE = 11


def with_fixed_noise(case: Case) -> Case:
    """The case with the main graph's normal and uniform noise drawn once, as constants."""
    if not any(node.op_type in _REPLACED for node in protos.outline_of(case.model).graph.node):
        return case
    editor = Editor(case)
    types = {name: protos.declared(value.type) for name, value in editor.infer_types().items()}
    places = [(place, node) for place, node in enumerate(editor.graph.node) if node.op_type in _REPLACED]
    # Seeded by their order, so that a model and its quantized form get the same noise.
    for seed, (place, node) in reversed(list(enumerate(places))) if editor.opset >= _OPSET_OF_RANGE else ():
        output, like = node.output[0], node.input[0] if node.input else None
        dtype = types.get(output, Declared()).dtype or "float32"
        shape: Any = attribute(node, "shape", ()) if like is None else types.get(like, Declared()).shape
        table = _draw(node, seed).astype(dtype)
        del editor.graph.node[place]
        if shape is not None and all(isinstance(size, int) for size in shape):
            editor.add_node(place, "Identity", [editor.add_constant(np.resize(table, shape))], output)
            continue
        assert like
        zero, one, period = (editor.add_constant(np.array(each, np.int64)) for each in (0, 1, _TABLE))
        sizes, count = editor.add_node(place, "Shape", [like]), editor.add_node(place + 1, "Size", [like])
        indices = editor.add_node(place + 3, "Mod", [editor.add_node(place + 2, "Range", [zero, count, one]), period])
        flat = editor.add_node(place + 4, "Gather", [editor.add_constant(table), indices])
        editor.add_node(place + 5, "Reshape", [flat, sizes], output)
    return replace(case, model=editor.as_model())


def _draw(node: onnx.NodeProto, seed: int) -> Any:
    random = np.random.RandomState(seed)
    if "Normal" in node.op_type:
        return random.normal(attribute(node, "mean", 0), attribute(node, "scale", 1), _TABLE)
    return random.uniform(attribute(node, "low", 0), attribute(node, "high", 1), _TABLE)
