"""A model of OpenVINO's own operators, written as ONNX, which has oracles and can be reduced."""

from __future__ import annotations

from typing import Any, Callable

import numpy as np
import onnx
from onnx import helper, numpy_helper

_OPSET, _IR_VERSION = 18, 8
_TYPES = {"boolean": "BOOL", "f32": "FLOAT", "f64": "DOUBLE", "f16": "FLOAT16", "bf16": "BFLOAT16"}
_TYPES |= {
    f"{short}{bits}": f"{long}{bits}" for short, long in [("i", "INT"), ("u", "UINT")] for bits in (8, 16, 32, 64)
}
_SAME = """Abs Acos Acosh Add Asin Asinh Atan Atanh BitwiseAnd BitwiseNot BitwiseOr BitwiseXor Cos Cosh Equal Erf Exp
    Floor Greater Identity IsNaN Less Log Mish Relu Sigmoid Sign Sin Sinh Sqrt Tan Tanh"""
_RENAMED = """Ceiling:Ceil GreaterEqual:GreaterOrEqual HSwish:HardSwish LessEqual:LessOrEqual LogicalAnd:And
    LogicalNot:Not LogicalOr:Or LogicalXor:Xor Maximum:Max Minimum:Min Multiply:Mul Negative:Neg Power:Pow Select:Where
    ShapeOf:Shape SoftPlus:Softplus SoftSign:Softsign Subtract:Sub"""
_PLAIN = {name: name for name in _SAME.split()} | dict(each.split(":") for each in _RENAMED.split())
_REDUCING = ("ReduceSum", "ReduceMean", "ReduceMax", "ReduceMin", "ReduceProd", "ReduceL1", "ReduceL2")


class Untranslatable(Exception):
    """The operator or the type that ONNX is given no equal of."""


def as_onnx(model: Any) -> onnx.ModelProto:
    graph = _Graph()
    for node in model.get_ordered_ops():
        graph.add(node)
    inputs = [_declared(graph.name(port), port) for port in model.inputs]
    outputs = [_declared(graph.name(port), port) for port in model.outputs]
    used = {name for node in graph.nodes for name in node.input}
    proto = helper.make_graph(
        graph.nodes, "g", inputs, outputs, [each for each in graph.constants if each.name in used]
    )
    made = helper.make_model(proto, opset_imports=[helper.make_opsetid("", _OPSET)], ir_version=_IR_VERSION)
    try:
        onnx.checker.check_model(made, full_check=True)
    except (onnx.checker.ValidationError, onnx.shape_inference.InferenceError) as error:
        raise Untranslatable(f"these types or shapes ({str(error).splitlines()[0]})") from error
    return made


def _type(port: Any) -> int:
    if (name := port.get_element_type().get_type_name()) not in _TYPES:
        raise Untranslatable(f"the type {name}")
    return int(getattr(onnx.TensorProto, _TYPES[name]))


def _declared(name: str, port: Any) -> onnx.ValueInfoProto:
    if (shape := port.get_partial_shape()).rank.is_dynamic:
        raise Untranslatable("a tensor of unknown rank")
    return helper.make_tensor_value_info(name, _type(port), [n.get_length() if n.is_static else None for n in shape])


class _Graph:
    def __init__(self) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[onnx.TensorProto] = []
        self._names: dict[str, str] = {}

    def name(self, port: Any) -> str:
        return self._names[port.get_node().get_name()]

    def node(self, op: str, *inputs: str, **attributes: Any) -> str:
        self.nodes.append(helper.make_node(op, inputs, [name := f"{op.lower()}{len(self.nodes)}"], **attributes))
        return name

    def constant(self, array: Any) -> str:
        self.constants.append(numpy_helper.from_array(np.asarray(array), name := f"c{len(self.constants)}"))
        return name

    def add(self, node: Any) -> None:
        kind, ports = node.get_type_name(), [each.get_source_output() for each in node.inputs()]
        attributes = {} if kind in ("Constant", "Parameter", "Result") else node.get_attributes()
        if node.get_output_size() != 1 or str(attributes.get("auto_broadcast")).lower() == "pdpd":
            raise Untranslatable(kind)
        made = self._translated(kind, node, ports, attributes)
        if not made:
            raise Untranslatable(kind)
        self._names[node.get_name()] = made

    def _translated(self, kind: str, node: Any, ports: list[Any], given: dict[str, Any]) -> str | None:
        x, new = list(map(self.name, ports)), self.node

        def integers(place: int) -> Any:
            if (source := ports[place].get_node()).get_type_name() != "Constant":
                raise Untranslatable(f"a {kind} whose axes or sizes are computed")
            return np.array(source.get_data(), np.int64).reshape(-1)

        def listed(place: int) -> str:
            return self.constant(integers(place))

        def turned(place: int, key: str) -> str:
            rank = len(ports[place].get_partial_shape())
            order = [*range(rank - 2), rank - 1, rank - 2]
            return new("Transpose", x[place], perm=order) if given[key] and rank > 1 else x[place]

        def window() -> dict[str, Any]:
            if given["auto_pad"] not in ("explicit", "valid"):
                raise Untranslatable(f"a {kind} with auto_pad")
            return {"strides": given["strides"], "pads": [*given["pads_begin"], *given["pads_end"]]}

        if kind in _PLAIN:
            return new(_PLAIN[kind], *x)
        if kind in _REDUCING and integers(1).size:  # with no axes, ONNX reduces all
            return new(kind, x[0], listed(1), keepdims=int(given["keep_dims"]))
        others: dict[str, Callable[[], str | None]] = {
            "Parameter": lambda: f"x{len(self._names)}",
            "Constant": lambda: self._from_constant(node),
            "Result": lambda: new("Identity", x[0]),
            "Convert": lambda: new("Cast", x[0], to=_type(node.output(0))),
            "Divide": lambda: new("Div", *x) if node.get_element_type().is_real() or not given["m_pythondiv"] else None,
            "NotEqual": lambda: new("Not", new("Equal", *x)),
            "Mod": lambda: new("Mod", *x, fmod=1),
            "FloorMod": lambda: new("Mod", *x) if node.get_element_type().is_integral() else None,
            "Round": lambda: new("Round", *x) if given["mode"].lower() == "half_to_even" else None,
            "Elu": lambda: new("Elu", *x, alpha=given["alpha"]),
            "Clamp": lambda: (
                new("Clip", *x, *(self._like(given[key], node) for key in ("min", "max")))
                if node.get_element_type().is_real()
                else None
            ),
            "Softmax": lambda: new(kind, *x, axis=given["axis"]),
            "LogSoftmax": lambda: new(kind, *x, axis=given["axis"]),
            "Concat": lambda: new(kind, *x, axis=given["axis"]),
            "MatMul": lambda: new(kind, turned(0, "transpose_a"), turned(1, "transpose_b")),
            "Convolution": lambda: new("Conv", *x, dilations=given["dilations"], **window()),
            "Reshape": lambda: new(kind, x[0], listed(1), allowzero=int(not given["special_zero"])),
            "Transpose": lambda: new(kind, x[0], **({"perm": integers(1).tolist()} if integers(1).size else {})),
            "Squeeze": lambda: new(kind, x[0], *map(listed, range(1, len(x)))),
            "Unsqueeze": lambda: new(kind, x[0], listed(1)),
            "Tile": lambda: new(kind, x[0], listed(1)),
            "Slice": lambda: new(kind, x[0], listed(1), listed(2), listed(4) if x[4:] else "", listed(3)),
            "Gather": lambda: None if given.get("batch_dims") else new(kind, *x[:2], axis=int(integers(2)[0])),
            "CumSum": lambda: new(kind, *x, exclusive=int(given["exclusive"]), reverse=int(given["reverse"])),
        }
        return others[kind]() if kind in others else None

    def _from_constant(self, node: Any) -> str:
        data, name = np.ascontiguousarray(node.get_data()).tobytes(), f"c{len(self.constants)}"
        self.constants.append(helper.make_tensor(name, _type(node.output(0)), list(node.shape), data, raw=True))
        return name

    def _like(self, number: float, node: Any) -> str:
        return self.constant(np.array(number, helper.tensor_dtype_to_np_dtype(_type(node.output(0)))))
