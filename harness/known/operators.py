"""An ONNX model as one flat list of operators, each with the traits by which two can be compared."""

import contextlib
import functools
import itertools
import math
from collections import ChainMap, defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

from harness.case import dtypes, limits
from harness.case.types import Case, Declared
from harness.models.kinds import kind_of
from harness.models.onnx import protos

FUNCTION = "a local function"
UNORDERED = ("Add", "Mul", "Max", "Min", "Sum", "Mean", "And", "Or", "Xor", "Equal", "Concat")
_PICKING = ("Gather", "Slice", "Squeeze", "Unsqueeze")
_SMALL = 16
_PLAIN = (int, float, str)
_LARGE = 1000
# Backends implement each row in one place, so a bug in one of its operators is usually a bug in the rest.
_FAMILIES = {
    op: row.split()[0]
    for row in """
    Add Sub Mul Div
    Max Min Sum Mean
    And Or Xor BitwiseAnd BitwiseOr BitwiseXor
    Equal Less Greater LessOrEqual GreaterOrEqual
    ReduceSum ReduceMean ReduceMax ReduceMin ReduceProd ReduceL1 ReduceL2 ReduceSumSquare ReduceLogSum ReduceLogSumExp
    ArgMax ArgMin
    Softmax LogSoftmax
    MaxPool AveragePool LpPool
    GlobalAveragePool GlobalMaxPool GlobalLpPool
    MatMul Gemm
    Resize Upsample
    Floor Ceil Round
    RNN GRU LSTM
    DFT STFT
    """.strip().splitlines()
    for op in row.split()
}
SPECIAL_VALUES: dict[str, Callable[[Any], Any]] = {
    "a NaN": np.isnan,
    "an infinity": np.isinf,
    "a zero": lambda x: x == 0,
    "a negative value": lambda x: x < 0,
    "a large value": lambda x: np.isfinite(x) & (np.abs(x) >= _LARGE),
}


@dataclass(frozen=True)
class Tensor:
    dtype: str | None = None
    shape: tuple[int | str | None, ...] | None = None
    is_constant: bool = False
    values: tuple[Any, ...] | None = None
    """Of a small constant."""
    holds: frozenset[str] | None = None
    """Which of `SPECIAL_VALUES`, where its values are known."""


@dataclass(frozen=True, eq=False)
class Operator:
    type: str
    names: tuple[str, ...]
    """What the user calls it: the node's name, or else its first output's. `Operators` joins some nodes into one."""
    tops: tuple[int, ...]
    """The index of its node in the main graph, or of the node that holds it. Joined nodes have one each."""
    order: int
    is_nested: bool
    uses: tuple[str, ...]
    makes: tuple[str, ...]
    inputs: tuple[Tensor | None, ...]
    output: Tensor
    attributes: dict[str, Any]
    """With the defaults of those that it leaves out."""
    version: int | None
    """The opset in which its definition last changed."""
    stated: frozenset[str] = frozenset()
    """The attributes that it does not leave to their defaults."""


@dataclass
class Operators:
    all: list[Operator]
    by_type: dict[str, list[Operator]] = field(default_factory=lambda: defaultdict(list))
    makers: dict[str, list[Operator]] = field(default_factory=lambda: defaultdict(list))
    users: dict[str, list[Operator]] = field(default_factory=lambda: defaultdict(list))

    def __post_init__(self) -> None:
        for operator in self.all:
            self._index(operator)
        for joined in [*self._gemms(), *self._sizes()]:
            self._index(joined)

    @property
    def names(self) -> list[str]:
        """Of the operators in the main graph."""
        return [operator.names[0] for operator in self.all if not operator.is_nested]

    def _index(self, operator: Operator) -> None:
        self.by_type[operator.type].append(operator)
        for edges, index in [(operator.makes, self.makers), (operator.uses, self.users)]:
            for edge in dict.fromkeys(filter(None, edges)):
                index[edge].append(operator)

    def _gemms(self) -> Iterator[Operator]:
        """Exporters write a Gemm either way, and backends turn one form into the other."""
        for product in self.by_type["MatMul"]:
            for add in (user for user in self.users[product.makes[0]] if user.type == "Add" and len(user.uses) == 2):
                bias = 1 - add.uses.index(product.makes[0])
                yield replace(
                    add,
                    type="Gemm",
                    names=product.names + add.names,
                    tops=product.tops + add.tops,
                    uses=(*product.uses, add.uses[bias]),
                    inputs=(*product.inputs, add.inputs[bias]),
                    attributes=_definition("Gemm", "", 13)[1],
                    version=None,
                )

    def _sizes(self) -> Iterator[Operator]:
        """A case takes the Shape of a vector where a model picks one size from a longer one."""
        shapes = list(self.by_type["Shape"])
        for shape in shapes:
            for pick in self.users[shape.makes[0]]:
                if pick.type in _PICKING and pick.uses[0] == shape.makes[0]:
                    names, tops = shape.names + pick.names, shape.tops + pick.tops
                    shapes.append(replace(shape, names=names, tops=tops, makes=pick.makes, output=pick.output))
                    yield shapes[-1]


def family(operator: str) -> str:
    return _FAMILIES.get(operator, operator.rstrip("_"))  # torch's add_ is add, in place


def families_of(case: Case) -> frozenset[str]:
    """Of its operators. Python source that has not been reduced to a graph has none."""
    return frozenset(map(family, kind_of(case.model).ops(case.model))) - {"Identity", "Constant"}


def operators_of(case: Case, only_taken: bool = False) -> Operators:
    """Includes subgraphs, and a local function's body once for each call. Leaves out Constant and Identity nodes.

    `only_taken` leaves out a branch that the case's inputs do not choose.
    """
    proto, inputs = protos.outline_of(case.model), case.calls[case.example].inputs
    with contextlib.suppress(onnx.shape_inference.InferenceError, onnx.checker.ValidationError, ValueError):
        proto = onnx.shape_inference.infer_shapes(proto)
    return Operators(list(_Walk(proto, inputs, only_taken).graph(proto.graph, ChainMap(), "", None)))


class _Walk:
    def __init__(self, proto: onnx.ModelProto, inputs: Mapping[str, Any], only_taken: bool) -> None:
        self._only_taken = only_taken
        self._inputs = {name: value for name, value in inputs.items() if isinstance(value, np.ndarray)}
        self._opsets = {_domain(opset.domain): opset.version for opset in proto.opset_import}
        self._functions = {(each.domain, each.name, each.overload): each for each in proto.functions}
        self._count = itertools.count()
        self._tensors: dict[str, Tensor] = defaultdict(Tensor)

    def graph(self, graph: Any, outer: ChainMap[str, str], path: str, top: int | None) -> Iterator[Operator]:
        """`outer` gives the edge for each name in scope. Edges are the main graph's names, or have `path` in front."""
        edges = outer.new_child({each.name: path + each.name for each in [*graph.input, *graph.initializer]})
        for value in [*graph.input, *graph.value_info, *graph.output]:
            kind = protos.declared(value.type) if value.type.HasField("tensor_type") else Declared()
            given = self._inputs.get(path + value.name)
            shape = kind.shape if given is None or given.size else given.shape  # a symbol would hide that it is empty
            self._tensors[path + value.name] = Tensor(kind.dtype, shape, holds=_special(given))
        for tensor in graph.initializer:
            self._tensors[path + tensor.name] = _constant(tensor)
        yield from self._nodes(graph.node, edges, {}, path, top)

    def _nodes(
        self, nodes: Any, edges: ChainMap[str, str], results: Mapping[str, str], path: str, top: int | None
    ) -> Iterator[Operator]:
        """`results` are the caller's edges for a function's outputs."""
        for index, node in enumerate(nodes):
            uses = tuple(edges.get(name, name) for name in node.input)
            makes = tuple(name and results.get(name, path + name) for name in node.output)
            edges.update(zip(node.output, makes, strict=True))
            function, domain = self._functions.get((node.domain, node.op_type, node.overload)), _domain(node.domain)
            if not makes or (node.op_type == "Identity" and not function and uses and node.output[0] not in results):
                edges.update(zip(node.output, uses, strict=False))
                continue
            if node.op_type == "Constant" and not function:
                given = [each.t for each in node.attribute if each.HasField("t")]
                self._tensors[makes[0]] = _constant(given[0]) if given else Tensor(is_constant=True)
                continue
            version, defaults = _definition(node.op_type, domain, self._opsets.get(domain, 1))
            name, place = path + (node.name or node.output[0]), index if top is None else top
            stated = {each.name: value for each in node.attribute if (value := _value(each)) is not None}
            inputs = tuple(self._tensors[edge] if edge else None for edge in uses)
            kind, output = FUNCTION if function else node.op_type, self._tensors[makes[0]]
            yield Operator(
                kind,
                (name,),
                (place,),
                next(self._count),
                top is not None,
                uses,
                makes,
                inputs,
                output,
                _in_effect(defaults | stated),
                version,
                frozenset(stated),
            )
            if function and path.count(" > ") < limits.NESTING:  # or it calls itself
                passed = ChainMap(dict.fromkeys(function.input, "") | dict(zip(function.input, uses, strict=False)))
                returned = dict(zip(function.output, makes, strict=False))
                yield from self._nodes(function.node, passed, returned, f"{name} > ", place)
            condition = self._inputs.get(uses[0]) if self._only_taken and kind == "If" else None
            untaken = None if condition is None else "else_branch" if condition.all() else "then_branch"
            for attribute in node.attribute:
                if attribute.HasField("g") and attribute.name != untaken:
                    yield from self.graph(attribute.g, edges, f"{name} > {attribute.name} > ", place)


def _in_effect(attributes: dict[str, Any]) -> dict[str, Any]:
    """Exporters also write the attributes of a Resize that only another of its modes reads."""
    modes = {"nearest_mode": "nearest", "cubic_coeff_a": "cubic"}
    return {
        name: value for name, value in attributes.items() if name not in modes or modes[name] == attributes.get("mode")
    }


def _domain(name: str) -> str:
    return "" if name == "ai.onnx" else name


def _constant(tensor: onnx.TensorProto) -> Tensor:
    kind = protos.declared(helper.make_tensor_type_proto(tensor.data_type, tensor.dims))
    if math.prod(tensor.dims) <= _SMALL and not tensor.external_data:
        with contextlib.suppress(ValueError, TypeError, KeyError):  # a damaged one, which the run reports
            array = numpy_helper.to_array(tensor)
            return Tensor(kind.dtype, kind.shape, True, tuple(array.ravel().tolist()), _special(array))
    return Tensor(kind.dtype, kind.shape, True)


def _special(array: Any) -> frozenset[str] | None:
    if array is None or array.dtype.kind in "ObcU":
        return None
    numbers = dtypes.widen(array).astype(np.float64)
    return frozenset(name for name, where in SPECIAL_VALUES.items() if where(numbers).any())


def _value(attribute: onnx.AttributeProto) -> Any:
    """None for a tensor, a graph, or one that a function's caller gives."""
    if attribute.ref_attr_name or not attribute.type:
        return None
    value = helper.get_attribute_value(attribute)
    items = [
        item.decode(errors="replace") if isinstance(item, bytes) else item
        for item in (value if isinstance(value, list) else [value])
    ]
    if not all(isinstance(item, _PLAIN) for item in items):
        return None
    return tuple(items) if isinstance(value, list) else items[0]


@functools.cache
def _definition(name: str, domain: str, opset: int) -> tuple[int | None, dict[str, Any]]:
    try:
        schema = onnx.defs.get_schema(name, opset, domain)
    except onnx.defs.SchemaError:
        return None, {}
    defaults = {key: _value(each.default_value) for key, each in schema.attributes.items()}
    return schema.since_version, {key: value for key, value in defaults.items() if value is not None}
