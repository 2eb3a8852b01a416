"""Looking into a Python model for `repro new`, `repro export` and `repro reduce`."""

from __future__ import annotations

import functools
import inspect
import math
import operator
import sys
from collections.abc import Iterator
from typing import Any

import torch

from harness.api import CannotJudge, Job
from harness.backend_kit import torch_models


def _entry(model: Any, job: Job) -> Any:
    """The function that takes a call's inputs."""
    return functools.partial(job.drive, model) if job.drive else getattr(model, "forward", model)


def parameters(job: Job) -> list[str]:
    """Those that can be given by position."""
    found = inspect.signature(_entry(torch_models.load(job), job)).parameters
    return [name for name, parameter in found.items() if parameter.kind < parameter.VAR_POSITIONAL]


def inspect_model(job: Job) -> dict[str, Any]:
    """Inputs for the parameters that the job's call does not give, such that the model runs."""
    model = torch_models.load(job)
    function = _entry(model, job)
    taken = inspect.signature(function).parameters
    given = {name: torch_models.to_tensors(value) for name, value in job.calls[0].items()}
    if job.model.source is None:
        args, kwargs = torch.export.load(job.model_path()).example_inputs or ((), {})
        examples = {**dict(zip(taken, args)), **kwargs}
    else:
        examples = getattr(sys.modules["repro_case"], "example_inputs", {})
        examples = examples() if callable(examples) else examples
        examples = examples if isinstance(examples, dict) else dict(zip(taken, examples))
    needed = [name for name, p in taken.items() if p.default is p.empty and p.kind < p.VAR_POSITIONAL]
    missing = [name for name in needed if name not in given and name not in examples]
    if not missing:
        return dict(torch_models.to_plain(examples))
    for guess in _guesses(model):
        inputs = {**examples, **{name: guess() for name in missing}}
        try:
            torch_models.bind(function, {**inputs, **given})
            function(**{**inputs, **given})
        except CannotJudge:
            raise
        except Exception:
            continue
        return dict(torch_models.to_plain(inputs))
    raise CannotJudge(f"no generated input fits the model; give one, such as --input '{missing[0]}=float32[2,3]'")


def _guesses(model: Any) -> Iterator[Any]:
    layers = list(model.modules()) if isinstance(model, torch.nn.Module) else []
    for layer in layers[:20]:
        if isinstance(layer, torch.nn.Embedding):
            yield lambda layer=layer: torch.randint(layer.num_embeddings, (2, 8))
        elif hasattr(layer, "in_channels") and hasattr(layer, "kernel_size"):
            for size in (8, 28, 32, 224):
                shape = (2, layer.in_channels, *[size] * len(layer.kernel_size))
                yield lambda shape=shape: torch.randn(shape)
        elif width := getattr(layer, "in_features", None) or getattr(layer, "embed_dim", None):
            yield lambda width=width: torch.randn(2, width)
    for plain in [(4, 4), (2, 4, 4), (2, 3, 8, 8)]:
        yield lambda plain=plain: torch.randn(plain)


def exported_graph(job: Job) -> dict[str, Any]:
    """The exported graph as Python expressions, with the true value of every node."""
    model = torch_models.as_module(torch_models.load(job), job)
    module = torch_models.export(model, job).module()
    bound = torch_models.example(model, job)
    values: dict[str, Any] = {}

    class Recorder(torch.fx.Interpreter):  # type: ignore[misc]
        def run_node(self, node: Any) -> Any:
            if node.op == "call_module":  # the guards on the inputs
                return None
            result = super().run_node(node)
            if isinstance(result, torch.Tensor) and node.op != "output":
                values[node.name] = torch_models.to_plain(result)
            return result

    flat = torch.utils._pytree.tree_leaves((bound.args, bound.kwargs))
    with torch.no_grad():
        Recorder(module).run(*flat, enable_io_processing=False)
    placeholders = [node for node in module.graph.nodes if node.op == "placeholder"]
    plain = {node: value for node, value in zip(placeholders, flat) if not isinstance(value, torch.Tensor)}
    axes = {path.replace(".", "_"): by_axis for path, by_axis in job.axes.items()}
    symbols = {
        str(node.meta["val"].shape[axis]): dim for node in placeholders for axis, dim in axes.get(node.name, {}).items()
    }
    nodes = [
        {
            "name": node.name,
            "code": _call(node, plain),
            "uses": [n.name for n in node.all_input_nodes if n not in plain],
        }
        for node in module.graph.nodes
        if node.op == "call_function" and "_assert" not in str(node.target)
    ]
    shapes = {node.name: getattr(node.meta.get("val"), "shape", ()) for node in module.graph.nodes}
    return {
        "nodes": nodes,
        "values": values,
        "constants": [node.name for node in module.graph.nodes if node.op == "get_attr"],
        "outputs": [used.name for node in module.graph.nodes if node.op == "output" for used in node.all_input_nodes],
        "axes": {
            name: {axis: symbols[str(size)] for axis, size in enumerate(shape) if str(size) in symbols}
            for name, shape in shapes.items()
        },
    }


def _call(node: Any, plain: dict[Any, Any]) -> str:
    def spell(value: Any) -> str:
        if isinstance(value, torch.fx.Node):
            return spell(plain[value]) if value in plain else str(value.name)
        if isinstance(value, (list, tuple)):
            return f"[{', '.join(map(spell, value))}]"
        if isinstance(value, torch.device):
            return repr(str(value))
        return f"float('{value}')" if isinstance(value, float) and not math.isfinite(value) else repr(value)

    name = getattr(node.target, "__name__", "")
    if isinstance(node.target, torch._ops.OpOverload):
        function = f"torch.ops.{node.target}"
    elif getattr(operator, name, None) is node.target:
        function = f"operator.{name}"
    elif getattr(torch, name, None) is node.target:
        function = f"torch.{name}"
    else:
        raise CannotJudge(f"the exported graph holds {node.target}, which cannot be written back as Python")
    arguments = [*map(spell, node.args), *(f"{key}={spell(value)}" for key, value in node.kwargs.items())]
    return f"{function}({', '.join(arguments)})"
