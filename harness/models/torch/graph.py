"""Cutting parts out of an exported torch graph, and writing them back as Python.

A part has one call for each call of the whole model. If the whole model's `drive` takes gradients, a part gets a
`drive` that feeds its outputs the gradients that they had, and returns those of its inputs and weights.
"""

import ast
import copy
import re
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from harness.case import dtypes
from harness.case.types import Call, Case, Model
from harness.models import sources
from harness.models.graphs import Graph, Node
from harness.models.torch.places import Places, commented
from harness.wire.values import dtype_name

EXTRAS = ("gradients", "settings", "weights")
_INLINE_CONSTANT = 64


@dataclass(frozen=True)
class Probe:
    """The whole graph, with every tensor and every gradient as an output."""

    case: Case
    values: dict[str, str]
    """The edge of each output that is a value."""
    gradients: dict[str, str]
    """The edge of each output that is a gradient."""


@dataclass(frozen=True)
class _Plan:
    """What a part takes and gives."""

    inputs: list[str]
    weights: list[str]
    outputs: list[str]
    seeds: list[str]
    """The outputs that the backward pass starts from."""
    reached: list[str]
    """The inputs and weights that it reaches."""
    shown: list[str] = field(default_factory=list)
    """Inner edges that are outputs too."""
    tapped: list[str] = field(default_factory=list)
    """Inner edges to which an input of zeros is added. That input's gradient is then the edge's."""


class TorchGraph:
    def __init__(self, case: Case, exported: dict[str, Any]) -> None:
        self.case, self._exported, self._places = case, exported, Places(case)
        nodes = [Node(tuple(node["uses"]), (node["name"],)) for node in exported["nodes"]]
        self.graph = Graph(nodes, exported["outputs"], exported["calls"][0]["values"])
        self._tracked = {name for call in exported["calls"] for name in call["tracked"]}
        self._with_gradient = {name for call in exported["calls"] for name in call["gradients"]}
        self._settings, self._constants = _settings_in(case.model.text or ""), set(exported["constants"])

    def code(self, index: int) -> str:
        return str(self._exported["nodes"][index]["code"])

    def operator(self, index: int) -> str | None:
        """None for Python's own, as in arithmetic on sizes."""
        return found[1] if (found := re.match(r"torch\.ops\.\w+\.(\w+)", self.code(index))) else None

    def size(self, part: Case, kept: list[int]) -> int:
        return len(kept)

    def by_edge(self, kept: list[int], outputs: dict[str, Any]) -> dict[str, Any]:
        """Empty for several calls or for gradients, where one value for each edge does not tell a wrong answer."""
        gives = self._plan(kept).outputs if len(self._exported["calls"]) == 1 and not self._tracked else []
        return {name: outputs[str(place)] for place, name in enumerate(gives) if str(place) in outputs}

    def part(self, kept: list[int]) -> Case | None:
        return self._written(kept, self._plan(kept))

    def probe(self) -> Probe | None:
        everything = list(range(len(self.graph.nodes)))
        plan, made = self._plan(everything), [node.makes[0] for node in self.graph.nodes]
        shown = [name for name in made if name in self.graph.values and name not in plan.outputs]
        plan = replace(plan, shown=shown, tapped=[name for name in shown if name in self._with_gradient])
        if not (case := self._written(everything, plan)):
            return None
        edges = [*plan.outputs, *shown]
        values = {name if self._is_driven(plan) else str(place): name for place, name in enumerate(edges)}
        return Probe(case, values, {f"{name}.grad": name for name in [*plan.reached, *plan.tapped]})

    def without(self, what: str) -> "TorchGraph":
        """The same graph, whose parts lack one of `EXTRAS`. Without weights, a part takes them as inputs."""
        other = copy.copy(self)
        if what == "gradients":
            other._tracked = other._with_gradient = set()
        elif what == "settings":
            other._settings = []
        else:
            other._constants = set()
        return other

    def _plan(self, kept: list[int]) -> _Plan:
        needs, gives = self.graph.edges(kept)
        outputs = [name for name in gives if name in self.graph.values]
        seeds = [name for name in outputs if name in self._with_gradient]
        reached = set(seeds)
        for node in (self.graph.nodes[index] for index in reversed(kept)):
            if reached.intersection(node.makes):
                reached.update(
                    name for name in node.uses if name in self._with_gradient or name not in self.graph.values
                )
        inputs = [name for name in needs if name not in self._constants]
        weights = [name for name in needs if name in self._constants]
        return _Plan(inputs, weights, outputs, seeds, [name for name in needs if name in reached])

    def _is_driven(self, plan: _Plan) -> bool:
        return not self._tracked.isdisjoint([*plan.inputs, *plan.weights])

    def _written(self, kept: list[int], plan: _Plan) -> Case | None:
        """It has no `expect`: with in-place operators, the true values of the whole graph are not those of a part."""
        values = self.graph.values
        if not plan.outputs or not all(name in values for name in [*plan.inputs, *plan.weights]):
            return None
        edges = {name: name for name in plan.inputs} | {f"{name}_tap": name for name in plan.tapped}
        edges |= {f"{name}_grad": name for name in plan.seeds}
        calls = []
        for number, run in enumerate(self._exported["calls"]):
            own = values | run["values"] if number else values
            inputs = {name: own[edge] if name == edge else np.zeros_like(own[edge]) for name, edge in edges.items()}
            inputs |= {f"{name}_grad": run["gradients"][name] for name in plan.seeds if name in run["gradients"]}
            calls.append(Call(inputs))
        axes = {name: self._exported["axes"][edge] for name, edge in edges.items() if edge in self._exported["axes"]}
        dims = {dim: tuple(self._exported["dims"][dim]) for by_axis in axes.values() for dim in by_axis.values()}
        weights = {name: values[name] for name in plan.weights if values[name].size > _INLINE_CONSTANT}
        model = Model("torch", text=self._source(kept, plan), imports=("torch",))
        return replace(self.case, model=model, calls=tuple(calls), example=0, dims=dims, axes=axes, weights=weights)

    def _source(self, kept: list[int], plan: _Plan) -> str:
        body = [f"{name} = self.{name}" for name in plan.weights]
        for node in (self._exported["nodes"][index] for index in kept):
            name, place = node["name"], node["place"] and self._places.of(*node["place"])
            body.append(commented(f"{name} = {node['code']}" + f" + {name}_tap" * (name in plan.tapped), place))
        # A compiled backward pass starts from every output, with zeros if need be, and that can make a NaN.
        idle = self._tracked.difference(plan.seeds, self.graph.outputs)
        body.append("return " + ", ".join(name + ".detach()" * (name in idle) for name in plan.outputs + plan.shown))
        modules = [name for name in ("math", "operator") if any(f"= {name}." in line for line in body)]
        lines = [*(f"import {name}" for name in modules), *[""] * bool(modules), "import torch", *self._settings, ""]
        parameters = [*plan.inputs, *(f"{name}_tap" for name in plan.tapped)]
        if plan.weights:
            lines += ["class Model(torch.nn.Module):", "    def __init__(self):", "        super().__init__()"]
            for name in plan.weights:
                value, is_trained = _literal(self.graph.values[name]), name in self._tracked
                made = f"{name} = torch.nn.Parameter({value})" if is_trained else f"register_buffer({name!r}, {value})"
                lines.append(f"        self.{made}")
            lines += [
                "",
                f"    def forward({', '.join(['self', *parameters])}):",
                *(f"        {line}" for line in body),
            ]
        else:
            lines += [f"def forward({', '.join(parameters)}):", *(f"    {line}" for line in body)]
        return "\n".join([*lines, *(self._drive(plan, parameters) if self._is_driven(plan) else [])]) + "\n"

    def _drive(self, plan: _Plan, parameters: list[str]) -> list[str]:
        outputs, given = [*plan.outputs, *plan.shown], [f"{name}_grad" for name in plan.seeds]
        arguments = [name + ".requires_grad_()" * (name in self._tracked) for name in plan.inputs]
        arguments += [f"{name}_tap.requires_grad_()" for name in plan.tapped]
        returned = {name: name for name in outputs}
        returned |= {f"{name}.grad": "model." * (name in plan.weights) + f"{name}.grad" for name in plan.reached}
        returned |= {f"{name}.grad": f"{name}_tap.grad" for name in plan.tapped}
        backward = f"    torch.autograd.backward([{', '.join(plan.seeds)}], [{', '.join(given)}])"
        return [
            "",
            f"def drive({', '.join(['model', *parameters, *given])}):",
            f"    {', '.join(outputs)} = model({', '.join(arguments)})",
            *[backward] * bool(plan.seeds),
            f"    return {{{', '.join(f'{name!r}: {value}' for name, value in returned.items())}}}",
        ]


def _literal(array: Any) -> str:
    """A large weight is drawn at random. A model's random weights are those that its golden holds and replaces."""
    dtype, shape = f"torch.{dtype_name(array)}", list(array.shape)
    if array.size > _INLINE_CONSTANT:
        drawn = f"torch.randn({shape})" if dtypes.is_inexact(dtype_name(array)) else f"torch.randint(2, {shape})"
        return f"{drawn}.to({dtype})"
    if not array.size:
        return f"torch.zeros({shape}, dtype={dtype})"
    data = re.sub(r"(-?inf|nan)", r"float('\1')", repr(dtypes.widen(array).tolist()))
    return f"torch.tensor({data}, dtype={dtype})"


def _settings_in(text: str) -> list[str]:
    """The top-level statements that configure torch, such as `torch.set_num_threads(2)`, with their imports."""
    imports, settings = dict[ast.stmt, set[str]](), list[ast.stmt]()
    for node in sources.parse(text).body:
        if isinstance(node, ast.Import | ast.ImportFrom):
            if re.fullmatch(r"(from torch\b.*|import (torch|os)\b[^,]*)", ast.unparse(node)):
                imports[node] = {(alias.asname or alias.name).partition(".")[0] for alias in node.names}
        elif isinstance(node, ast.Expr | ast.Assign) and set() < _names(node) <= {"torch"}.union(*imports.values()):
            settings.append(node)
    settings = [node for node in settings if "manual_seed" not in ast.unparse(node)]
    used = set[str]().union(*map(_names, settings))
    lines = map(ast.unparse, [*(node for node, names in imports.items() if names & used), *settings])
    return [line for line in lines if line != "import torch"]


def _names(node: ast.AST) -> set[str]:
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}
