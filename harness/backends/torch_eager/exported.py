"""A torch model's exported graph as Python, with the true value and gradient of every node in every call."""

from __future__ import annotations

import copy
import functools
import inspect
import math
import operator
import os
import re
from typing import Any, NamedTuple

import numpy as np
import torch

from harness.api import CannotJudge, Job
from harness.backend_kit import torch_models
from harness.wire.values import leaves

_MOST_CALLS = 16
_BUILT_IN = ("aten", "prims", "quantized", "mkldnn")
_SIGNS = {
    **{"add": "+", "sub": "-", "mul": "*", "truediv": "/", "floordiv": "//", "mod": "%", "pow": "**"},
    **{"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">=", "and_": "&", "or_": "|"},
}


class _ModelCall(NamedTuple):
    bound: inspect.BoundArguments
    tracks_gradients: bool
    gradients: dict[int, Any]
    """What a backward pass gave each output, by its place among the outputs."""


class _Unwritable(Exception):
    pass


def exported_graph(job: Job) -> dict[str, Any]:
    """With a `drive`, the calls are those that it makes to the model. The option `dynamic` frees every size."""
    model, calls = _model_calls(job)
    example = max(calls, key=lambda call: sum(each.numel() for each in torch_models.tensors_in(call.bound).values()))
    module = _export(model, example, calls, job).module()
    nodes = list(module.graph.nodes)
    placeholders = [node for node in nodes if node.op == "placeholder"]
    plain = {node: value for node, value in zip(placeholders, _flat(example)) if not torch.is_tensor(value)}
    if any(value != plain.get(node, value) for call in calls for node, value in _plain_inputs(placeholders, call)):
        raise CannotJudge("an exported graph freezes plain Python inputs, and they differ between the calls")
    runs = [_run(module, call) for call in calls]
    constants = [node.name for node in nodes if node.op == "get_attr" and node.name in runs[0]["values"]]
    for run in runs[1:]:  # the model carries them from call to call
        run["values"] = {name: value for name, value in run["values"].items() if name not in constants}

    # A node that cannot be written, such as control flow or a custom operator, is left out. Its value is then fed in.
    written, known, outputs = [], {node.name for node in plain} | set(runs[0]["values"]), []
    for node in nodes:
        if node.op == "call_function" and not re.search("_assert|sym_constrain", str(node.target)):
            uses = [each.name for each in node.all_input_nodes if each not in plain]
            try:
                code = _expression(node, plain, known)
            except _Unwritable:
                outputs += uses
                continue
            known.add(node.name)
            written.append({"name": node.name, "code": code, "uses": uses, "place": _place(node, job)})
        elif node.op == "output":
            outputs += [each.name for each in node.all_input_nodes]
    return {"nodes": written, "constants": constants, "outputs": outputs, "calls": runs, **_sizes(nodes, job)}


def _flat(call: _ModelCall) -> list[Any]:
    return list(torch.utils._pytree.tree_leaves((call.bound.args, call.bound.kwargs)))


def _plain_inputs(placeholders: list[Any], call: _ModelCall) -> list[tuple[Any, Any]]:
    return [(node, value) for node, value in zip(placeholders, _flat(call)) if not torch.is_tensor(value)]


def _model_calls(job: Job) -> tuple[Any, list[_ModelCall]]:
    """The model as it is when it is first called, and each call."""
    model = torch_models.as_module(torch_models.load(job), job)
    if not job.drive:
        tensors = map(torch_models.to_tensors, job.calls)
        return model, [_ModelCall(torch_models.bind(model, each), False, {}) for each in tensors]
    forward, at_first = model.forward, []
    calls: list[_ModelCall] = []

    def copied(tensor: Any) -> Any:
        return tensor.detach().clone().requires_grad_(tensor.requires_grad)

    def recording(*args: Any, **kwargs: Any) -> Any:
        if not calls:
            model.forward = forward
            at_first.append(copy.deepcopy(model))
            model.forward = recording
        own = torch.utils._pytree.tree_map_only(torch.Tensor, copied, (args, kwargs))
        call = _ModelCall(inspect.signature(forward).bind(*own[0], **own[1]), torch.is_grad_enabled(), {})
        calls.append(call)
        result = forward(*args, **kwargs)
        for place, output in enumerate(torch.utils._pytree.tree_leaves(result)):
            if getattr(output, "requires_grad", False):
                output.register_hook(functools.partial(_keep, call.gradients, place))
        return result

    model.forward = recording
    runner = job.torch_runner(model, model)
    for inputs in job.calls:
        runner(dict(inputs))
    if not 0 < len(calls) <= _MOST_CALLS:
        raise CannotJudge(f"`drive` calls the model {len(calls)} times")
    return at_first[0], calls


def _keep(gradients: dict[Any, Any], key: Any, gradient: Any) -> None:
    if gradient is not None:
        gradients[key] = gradient.detach().clone()


def _export(model: Any, example: _ModelCall, calls: list[_ModelCall], job: Job) -> Any:
    """A size is left symbolic if the case says that it is dynamic, or if it differs between the calls."""
    if job.model.source is None:
        return torch_models.export(model, job)
    shapes, others = torch.export.ShapesCollection(), [leaves(call.bound.arguments) for call in calls]
    for path, tensor in torch_models.tensors_in(example.bound).items():
        sizes = zip(*(getattr(other.get(path), "shape", ()) for other in others))
        free = {axis for axis, seen in enumerate(sizes) if len(set(seen)) > 1 or job.options.get("dynamic")}
        if free := free | set(job.axes.get(path, ())):
            shapes[tensor] = dict.fromkeys(free, torch.export.Dim.AUTO)
    # torch would record only the frames of functions that are named `forward`.
    torch.fx.proxy.TracerBase._filter_traceback_frames = lambda _, frames: frames
    return torch.export.export(
        model, example.bound.args, example.bound.kwargs, dynamic_shapes=shapes if len(shapes) else None
    )


def _run(module: Any, call: _ModelCall) -> dict[str, Any]:
    """Each tensor of one call, the names of those that need a gradient, and the gradients that they get."""
    values: dict[str, Any] = {}
    gradients: dict[str, Any] = {}
    hooks = {}

    class Recorder(torch.fx.Interpreter):  # type: ignore[misc]
        def run_node(self, node: Any) -> Any:
            if node.op == "call_module":  # the guards on the inputs
                return None
            result = super().run_node(node)
            if torch.is_tensor(result) and node.op != "output":
                if node.op == "call_function" and "empty" in str(node.target):
                    result.detach().zero_()
                values[node.name] = torch_models.to_plain(result)
                if call.tracks_gradients and result.requires_grad:
                    hooks[node.name] = result.register_hook(functools.partial(_keep, gradients, node.name))
            return result

    with torch.set_grad_enabled(call.tracks_gradients):
        outputs = torch.utils._pytree.tree_leaves(Recorder(module).run(*_flat(call), enable_io_processing=False))
    if call.gradients:
        torch.autograd.backward([outputs[place] for place in call.gradients], list(call.gradients.values()))
    for hook in hooks.values():
        hook.remove()
    return {"values": _arrays(values), "tracked": list(hooks), "gradients": _arrays(torch_models.to_plain(gradients))}


def _arrays(values: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in values.items() if isinstance(value, np.ndarray)}


def _sizes(nodes: list[Any], job: Job) -> dict[str, Any]:
    """The axes of each node that follow the case's `dims`. A size that is computed from those is a dim of its own."""
    shapes = {node.name: getattr(node.meta.get("val"), "shape", ()) for node in nodes}
    names = {
        shapes[name][axis].node.expr: dim
        for name, axes in ((path.replace(".", "_"), axes) for path, axes in job.axes.items())
        for axis, dim in axes.items()
        if name in shapes and isinstance(shapes[name][axis], torch.SymInt)
    }
    given, dims = {symbol: job.dims[dim] for symbol, dim in names.items()}, dict(job.dims)
    found: dict[str, dict[int, str]] = {}
    for name, shape in shapes.items():
        for axis, size in enumerate(shape):
            formula = size.node.expr if isinstance(size, torch.SymInt) else None
            if formula is None or not (formula.free_symbols and formula.free_symbols <= set(given)):
                continue
            if formula not in names:
                names[formula] = f"size{len(dims)}"
                picks = ({symbol: sizes[pick] for symbol, sizes in given.items()} for pick in range(3))
                low, usual, high = sorted(max(int(formula.subs(pick)), 0) for pick in picks)
                dims[names[formula]] = low, usual, high
            found.setdefault(name, {})[axis] = names[formula]
    return {"axes": found, "dims": dims}


def _place(node: Any, job: Job) -> tuple[str, int] | None:
    """The innermost line of the model's own files, or else of a library's. The main source is named ""."""
    folder = os.path.dirname(job.source_file or "")
    own = {os.path.abspath("repro_case.py"): "", **{os.path.join(folder, name): name for name in job.siblings}}
    frames = re.findall(r'File "(.+?)", line (\d+), in (\S+)', node.meta.get("stack_trace") or "")
    start = next((index for index, frame in enumerate(frames) if frame[2] == "forward"), len(frames))
    inside = [(file, int(line)) for file, line, _ in reversed(frames[start:])]
    torchs = (os.path.dirname(torch.__file__) + os.sep, os.path.abspath("repro_wrapper.py"), "<")
    return next(
        ((own[file], line) for file, line in inside if file in own),
        next(((os.path.basename(file), line) for file, line in inside if not file.startswith(torchs)), None),
    )


def _expression(node: Any, plain: dict[Any, Any], known: set[str]) -> str:
    """Arithmetic on sizes is written as a user would write it, since a tracer may treat other spellings differently."""

    def spell(value: Any) -> str:
        if isinstance(value, torch.fx.Node):
            if value.name not in known:
                raise _Unwritable
            return spell(plain[value]) if value in plain else str(value.name)
        if isinstance(value, (list, tuple)):
            return f"[{', '.join(map(spell, value))}]"
        if isinstance(value, torch.device):
            return f'"{value}"'
        return f"float('{value}')" if isinstance(value, float) and not math.isfinite(value) else repr(value)

    target, name = node.target, getattr(node.target, "__name__", "")
    arguments = [*map(spell, node.args), *(f"{key}={spell(value)}" for key, value in node.kwargs.items())]
    if target is torch.ops.aten.sym_size.int:
        return "{}.shape[{}]".format(*arguments)
    if target is operator.getitem:
        return "{}[{}]".format(*arguments)
    if name in _SIGNS and target is getattr(operator, name):
        return f" {_SIGNS[name]} ".join(f"({each})" if each.startswith("-") else each for each in arguments)
    if isinstance(target, torch._ops.OpOverload) and target.namespace in _BUILT_IN:
        return f"torch.ops.{target}({', '.join(arguments)})"
    for module in (operator, math, torch):
        if getattr(module, name, None) is target:
            return f"{module.__name__}.{name}({', '.join(arguments)})"
    raise _Unwritable
