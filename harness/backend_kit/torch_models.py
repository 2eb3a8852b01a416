"""A case's Python model and its tensors, for every torch backend. Works from torch 1.8 on."""

from __future__ import annotations

import copy
import dataclasses
import functools
import importlib.util
import inspect
import logging
import os
import sys
import traceback
from collections.abc import Collection, Mapping
from typing import Any, Callable

import numpy as np
import torch

from harness.backend_kit.base_job import BaseJob, Runner
from harness.backend_kit.exceptions import CannotJudge, NoDevice, Unsupported
from harness.backend_kit.unset import filling
from harness.wire.values import EXTENDED, Array, bits_dtype, dtype_name, leaves, map_arrays, map_leaves, name_outputs

torch.set_num_threads(1)  # one parallel op in a parent makes large ops hang in its forked children


def device(job: BaseJob) -> str:
    if job.device == "cuda" and not torch.cuda.is_available():
        raise NoDevice(f"torch {torch.__version__} sees no CUDA device")
    return job.device


def take_threads(job: BaseJob) -> None:
    """Apply the option `threads`, and leave the library's own in `job.options`. The model's source may overrule it."""
    torch.set_num_threads(job.options.pop("threads", 1))


def to_tensor(array: Array, where: str = "cpu") -> Any:
    name = dtype_name(array)
    if not isinstance(getattr(torch, name, None), torch.dtype) or EXTENDED.get(name, (0, 8))[1] < 8:
        if name == "string":
            return array.tolist()
        raise Unsupported(f"torch {torch.__version__} has no {name} tensors")
    if not array.size:  # numpy gives it strides of 0, and torch does not
        return torch.empty(array.shape, dtype=getattr(torch, name), device=where)
    if name in EXTENDED:
        bits = array.view(np.int16 if name == "bfloat16" else np.uint8)
        return torch.from_numpy(bits.copy()).view(getattr(torch, name)).to(where)
    return torch.from_numpy(array.copy()).to(where)


def to_tensors(value: Any, where: str = "cpu") -> Any:
    return map_arrays(lambda array: to_tensor(array, where), value)


def to_plain(value: Any) -> Any:
    """A copy of `value` with arrays for tensors and builtin containers for any others."""
    if isinstance(value, torch.Tensor):
        if value.is_quantized or value.layout != torch.strided:
            return value  # crosses as an opaque object: no array is equal to it
        if hasattr(value, "full_tensor"):  # a DTensor: gathering it here would add a collective to the case
            value = value.to_local()
        tensor = value.detach().cpu().clone().contiguous()
        name = str(tensor.dtype).replace("torch.", "")
        if name in EXTENDED:
            return tensor.view(torch.int16 if name == "bfloat16" else torch.uint8).numpy().view(bits_dtype(name))
        return tensor.numpy()
    if isinstance(value, Mapping):
        return {key: to_plain(item) for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        return (list if isinstance(value, list) else tuple)(to_plain(item) for item in value)
    if dataclasses.is_dataclass(value):
        return {field.name: to_plain(getattr(value, field.name)) for field in dataclasses.fields(value)}
    return value


def import_source(source: str, name: str = "repro_case", **given: Any) -> Any:
    """Scripting and RPC need the source in a real file, under one module name in every rank."""
    path = os.path.abspath(name + ".py")
    with open(f"{path}.{os.getpid()}", "w", encoding="utf-8") as file:
        file.write(source)
    os.replace(file.name, path)
    spec = importlib.util.spec_from_file_location(name, path)
    assert spec is not None
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    vars(module).update(given)
    torch.manual_seed(0)
    # After a fork torch renews its thread pool on first use, with no lock. Threads that start together then abort with
    # "Invalid thread pool!", so that first use is made here.
    torch.set_num_threads(torch.get_num_threads())
    _case_code(lambda: exec(compile(source, path, "exec", dont_inherit=True), vars(module)))
    return module


def import_case(job: BaseJob, name: str = "repro_case", **given: Any) -> Any:
    """The model's source. One that lies in a file may import the modules beside it, which its digest covers."""
    assert job.model.source is not None
    if job.source_file is None:
        return import_source(job.model.source, name, **given)
    folder = os.path.dirname(job.source_file)
    known = [os.path.join(folder, sibling) for sibling in job.siblings]
    sys.path.insert(0, folder)
    sys.dont_write_bytecode = True  # the user's folder is left as it is
    module = import_source(job.model.source, name, __file__=job.source_file, __siblings__=known, **given)
    for loaded, each in list(sys.modules.items()):
        place, file = os.path.join(folder, *loaded.split(".")), getattr(each, "__dict__", {}).get("__file__")
        if file in (f"{place}.py", os.path.join(place, "__init__.py")) and file not in known and each is not module:
            raise CannotJudge(f"the model imports {file} in a way that its digest cannot follow; use `import`")
    return module


def _case_code(function: Callable[[], Any]) -> Any:
    try:
        return function()
    except Exception as error:
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if "repro_case" in frame.filename]
        where = f" at line {lines[-1]} of its source" if lines else ""
        raise CannotJudge(f"the model does not load{where}: {type(error).__name__}: {error}") from error


def entry_point(module: Any, *names: str) -> Any:
    for name in names:
        if callable(getattr(module, name, None)):
            return getattr(module, name)
    raise CannotJudge(f"the model's source does not define {' or '.join(names)}")


def load(job: BaseJob, where: str = "cpu") -> Any:
    """The case's module or function, in its mode and with the golden's weights."""
    if job.model.source is None:
        return _case_code(lambda: torch.export.load(job.model_path())).module().to(where)
    source = import_case(job)
    job.drive = getattr(source, "drive", None)
    if not hasattr(source, "Model"):
        return entry_point(source, "Model", "forward")
    model = _case_code(lambda: _built(source, job).train(job.settings.get("train", False)))
    own = state_of(model) if job.weights else {}
    if any(name in own and not _is_equal(own[name], recorded) for name, recorded in job.weights.items()):
        drawn = random_weights(job, own)
        recorded = to_tensors({name: value for name, value in job.weights.items() if name in drawn})
        _case_code(lambda: model.load_state_dict(recorded, strict=False))
    return model.to(where)


def _built(source: Any, job: BaseJob) -> Any:
    with filling(job.model.source or ""):
        return source.Model()


def state_of(model: Any) -> dict[str, Any]:
    tensors = {name: value for name, value in model.state_dict().items() if isinstance(value, torch.Tensor)}
    return {name: array for name, array in to_plain(tensors).items() if isinstance(array, np.ndarray)}


def _is_equal(one: Array, other: Array) -> bool:
    return (one.dtype, one.shape) == (other.dtype, other.shape) and one.tobytes() == other.tobytes()


def random_weights(job: BaseJob, state: dict[str, Any]) -> dict[str, Any]:
    """The part of a model's state that changes with the seed.

    A golden holds it, since another release may draw other numbers. The rest, such as a checkpoint, is under test.
    """
    seed, drawn = torch.manual_seed, torch.get_rng_state()
    torch.manual_seed = lambda number: seed(int(number) + 1)  # the model's own seeds too
    try:
        try:
            source = import_case(job, "repro_case_reseeded")
        except CannotJudge:  # it defines an operator, which can be done only once
            source = sys.modules["repro_case"]
        other = state_of(_case_code(lambda: _built(source, job)))
    finally:
        torch.manual_seed = seed
        torch.set_rng_state(drawn)
    return {name: value for name, value in state.items() if name in other and not _is_equal(value, other[name])}


def as_module(model: Any, job: BaseJob) -> Any:
    """Exporters want a module whose `forward` has the real parameter names."""
    if isinstance(model, torch.nn.Module):
        return model
    names = list((example(model, job, job.device) if job.drive else bind(model, job.calls[job.example])).arguments)
    source = (
        "import torch\nclass Model(torch.nn.Module):\n"
        f"    def forward({', '.join(['self', *names])}):\n"
        f"        return _function({', '.join(f'{name}={name}' for name in names)})\n"
    )
    return import_source(source, "repro_wrapper", _function=model).Model().train(job.settings.get("train", False))


def _signature(model: Any) -> inspect.Signature:
    return inspect.signature(model.forward if isinstance(model, torch.nn.Module) else model)


def bind(model: Any, inputs: dict[str, Any]) -> inspect.BoundArguments:
    signature = _signature(model)
    try:
        return signature.bind(**inputs)
    except TypeError as error:
        raise CannotJudge(f"the inputs do not fit the model's parameters {signature}: {error}") from error


class _Called(BaseException):
    """It holds the arguments. The case's own `except Exception` must let it through."""


class _AsCalled(inspect.BoundArguments):
    """A keyword stays one, since an exported program must be called as its example was."""

    args: tuple[Any, ...] = ()
    kwargs: dict[str, Any] = {}  # noqa: RUF012


def example(model: Any, job: BaseJob, where: str = "cpu") -> inspect.BoundArguments:
    """The example call's inputs, or with a `drive`, the first arguments that it passes to the model."""
    tensors = to_tensors(job.calls[job.example], where)
    if job.drive is None:
        return bind(model, tensors)

    def stop(*args: Any, **kwargs: Any) -> None:
        raise _Called(args, kwargs)

    probe: Any = stop
    if isinstance(model, torch.nn.Module):  # a copy, since `drive` may change it before the call
        probe = copy.deepcopy(model)
        probe.forward = stop
    try:
        _driving(job.drive, probe, tensors)
    except _Called as first:
        bound = _AsCalled(_signature(model), _signature(model).bind(*first.args[0], **first.args[1]).arguments)
        bound.args, bound.kwargs = first.args
        return bound
    raise CannotJudge("`drive` never calls the model")


def _driving(drive: Any, model: Any, tensors: dict[str, Any]) -> Any:
    with torch.enable_grad():
        return call(functools.partial(drive, model), tensors)


def call(function: Any, tensors: dict[str, Any], like: Any = None) -> Any:
    bound = bind(function if like is None else like, tensors)
    return function(*bound.args, **bound.kwargs)


def as_runner(function: Callable[[dict[str, Any]], Any], where: str) -> Runner:
    """`function` takes a call's inputs as tensors."""

    def run(inputs: dict[str, Any]) -> Any:
        tensors = to_tensors(inputs, where)
        returned = to_plain(function(tensors))
        inputs.update(to_plain(tensors))
        return returned

    return run


def runner(job: BaseJob, function: Any, like: Any) -> Runner:
    """Calls `function`, which has the parameters of `like`. Without a `drive` no gradients are kept."""
    drive, job.drive = job.drive, None
    if drive:
        return as_runner(lambda tensors: _driving(drive, function, tensors), job.device)
    return as_runner(torch.no_grad()(lambda tensors: call(function, tensors, like)), job.device)


def dynamic_shapes(job: BaseJob, bound: inspect.BoundArguments) -> dict[str, Any] | None:
    if not job.dims:  # the source may have sizes that `dims` cannot say
        return getattr(sys.modules.get("repro_case"), "export_shapes", None)
    dims = {name: torch.export.Dim(name, min=low, max=high) for name, (low, _, high) in job.dims.items() if low < high}

    def axes_of(path: str, _: Any) -> Any:
        return {axis: dims[dim] for axis, dim in job.axes.get(path, {}).items() if dim in dims} or None

    if lost := sorted(set(job.axes) - set(leaves(bound.arguments))):
        raise CannotJudge(f"{lost[0]!r} has a dynamic size, and the model has no parameter of that name")
    shapes = {name: map_leaves(axes_of, value, name) for name, value in bound.arguments.items()}
    return shapes if dims and job.axes else None


def tensors_in(bound: inspect.BoundArguments) -> dict[str, Any]:
    """By path, in the order of an exported graph's inputs."""
    return {path: value for path, value in leaves(bound.arguments).items() if isinstance(value, torch.Tensor)}


def refuse_changing_values(job: BaseJob, tensors: Collection[str]) -> None:
    """For a backend that freezes the inputs which are no tensors."""
    calls = [{path: repr(value) for path, value in leaves(call).items() if path not in tensors} for call in job.calls]
    if any(call != calls[0] for call in calls):
        raise Unsupported("this backend freezes plain Python inputs, and they differ between the calls")


def eager_outputs(model: Any, job: BaseJob) -> Any:
    """A converted graph has a flat list of outputs, so the structure is read from an eager call on a copy."""
    bound = example(model, job)
    try:
        return to_plain(copy.deepcopy(model)(*bound.args, **bound.kwargs))
    except Exception:
        return None  # the converter meets the same error; if it does not, outputs are numbered


def export(model: Any, job: BaseJob, where: str = "cpu", **options: Any) -> Any:
    if job.model.source is None and where == "cpu":
        return torch.export.load(job.model_path())
    bound = example(model, job, where)
    options.setdefault("dynamic_shapes", dynamic_shapes(job, bound))
    return torch.export.export(model, bound.args, bound.kwargs, **options)


def output_names(program: Any) -> list[str]:
    """The case's name for each of an exported program's outputs, in order."""
    spec = program.call_spec.out_spec
    return list(name_outputs(to_plain(torch.utils._pytree.tree_unflatten([0] * spec.num_leaves, spec))))


def warm_export() -> Any:
    """The first export in a process takes seconds, and later ones a tenth of one."""
    return torch.export.export(torch.nn.ReLU(), (torch.ones(2, 2),))


def listen(logger: str, hear: Callable[[logging.LogRecord], None], level: int = logging.NOTSET) -> None:
    handler: Any = logging.Handler(level)
    handler.emit = hear
    logging.getLogger(logger).addHandler(handler)


def is_aten_op(name: str) -> bool:
    """Whether it is how a graph spells an overload, as in `aten.add.Tensor`."""
    try:
        space, op, overload = name.split(".")
        return str(getattr(getattr(getattr(torch.ops, space), op), overload)) == name
    except (AttributeError, RuntimeError, ValueError):
        return False
