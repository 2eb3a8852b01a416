"""Torch-TensorRT's own lowering and converters, into the real TensorRT builder.

`compile()` needs a driver, so without `partition` the network is built by the steps that it takes, which also gives a
failure the same stage on every machine. With a GPU, `compile()` then makes the module that is run.
"""

from __future__ import annotations

import contextlib
import copy
import dataclasses
import functools
import inspect
import logging
import os
import re
import sys
import traceback
from typing import Any, Callable

import torch

from harness.api import Built, CannotJudge, Computed, Converted, Job, NotDone, Runner, Unsupported
from harness.backend_kit import torch_models
from harness.backend_kit.names import refuse_unknown
from harness.backends._tensorrt import devices, networks
from harness.backends._tensorrt.computing import Computer
from harness.backends._tensorrt.reading import Rejected
from harness.backends.torch_tensorrt import old_releases, without_gpu
from harness.backends.torch_tensorrt.engines import Engine
from harness.wire.values import leaves, map_leaves, name_outputs

# A job on the CPU sees no GPU, and neither does a CPU build of torch.
with old_releases.importing(), contextlib.nullcontext() if torch.cuda.is_available() else without_gpu.importing():
    import torch_tensorrt
    from torch_tensorrt.dynamo import lowering
    from torch_tensorrt.dynamo._settings import CompilationSettings
    from torch_tensorrt.dynamo.conversion._conversion import infer_module_output_dtypes
    from torch_tensorrt.dynamo.conversion._ConverterRegistry import DYNAMO_CONVERTERS
    from torch_tensorrt.dynamo.conversion._TRTInterpreter import TRTInterpreter
    from torch_tensorrt.logging import TRT_LOGGER
trt: Any = sys.modules.get("tensorrt_rtx") or sys.modules["tensorrt"]

UNSUPPORTED = rf"UnsupportedOperatorException|GuardOnDataDependentSymNode|{devices.LACKS_DTYPE}"


def warm() -> None:
    torch_models.warm_export().run_decompositions(lowering.get_decompositions(False))


def _options(job: Job) -> dict[str, Any]:
    # The default block size of 5 leaves a small graph in PyTorch even when full compilation is required.
    options = {"min_block_size": 1, "use_explicit_typing": True, **job.options}
    options.setdefault("require_full_compilation", not options.pop("partition", False))
    fields = {field.name for field in dataclasses.fields(CompilationSettings)}
    if "use_explicit_typing" not in fields and options["use_explicit_typing"]:
        del options["use_explicit_typing"]  # from 2.13 every network is strongly typed
    if unknown := sorted(set(options) - fields):
        raise CannotJudge(f"torch-tensorrt {torch_tensorrt.__version__} has no setting {unknown[0]!r}")
    left = options.get("torch_executed_ops", ())
    refuse_unknown("torch_executed_ops", left, (), lambda op: torch_models.is_aten_op(op.replace("torch.ops.", "", 1)))
    if options.get("dryrun"):
        raise CannotJudge("dryrun converts nothing")
    return {**options, "timing_cache_path": os.path.abspath("timing.cache")}


def _input(job: Job, name: str, tensor: Any) -> Any:
    low, example, high = (
        [list(tensor.shape)] * 3 if job.drive and name not in job.axes else networks.shape_range(job, name)
    )
    if low == high:
        return torch_tensorrt.Input(shape=tuple(example), dtype=tensor.dtype)
    return torch_tensorrt.Input(min_shape=low, opt_shape=example, max_shape=high, dtype=tensor.dtype)


def build(job: Job) -> Converted:
    # TensorRT's real error is logged, not raised: the exception that follows is often unrelated.
    logger = "torch_tensorrt [TensorRT Conversion Context]"
    torch_models.listen(logger, lambda record: networks.log_error(job, record.getMessage()), logging.ERROR)
    reason = devices.why_not_run(job, trt)
    if reason is None and not torch.cuda.is_available():
        reason = f"torch {torch.__version__} cannot use the GPU"
    devices.require_builder(job, trt)
    if reason is None:
        devices.require_loader(job, trt, TRT_LOGGER)
    where = job.device = "cpu" if reason else "cuda"
    options, populate = _options(job), TRTInterpreter._populate_trt_builder_config
    TRTInterpreter._populate_trt_builder_config = lambda *given: devices.aim(job, trt, populate(*given))
    model = torch_models.as_module(torch_models.load(job, where), job)
    arguments = torch_models.example(model, job).arguments
    if not all(isinstance(value, torch.Tensor) for value in leaves(arguments).values()):
        raise Unsupported("an engine's inputs must all be tensors")
    inputs = [map_leaves(functools.partial(_input, job), value, name) for name, value in arguments.items()]
    job.stage("export")
    program = job.torch_program(model)
    names = torch_models.output_names(program)
    job.stage("convert")
    if job.options.get("partition"):
        return _partitioned(model, job, program, inputs, options, reason)
    interpreter = _convert(program, list(leaves({"": inputs}).values()), CompilationSettings(**options))
    engine = _build(job, Computer(trt), interpreter)
    names += [str(index) for index in range(len(names), len(engine.outputs))]

    def run(arguments: dict[str, Any]) -> dict[str, Any]:
        return dict(zip(names, engine.compute(list(leaves(arguments).values()))))

    network = _network(job, model, engine.computer, run)
    if reason is None:
        return Converted(_execute(model, job, inputs, options), network, "TensorRT")
    return Converted(Built(dict(zip(names, engine.outputs)), reason), network, "TensorRT")


def _build(job: Job, computer: Computer, interpreter: Any) -> Engine:
    networks.build_engine(job, interpreter.builder, interpreter.ctx.net, interpreter._populate_trt_builder_config())
    return Engine(computer, interpreter)


def _network(
    job: Job, model: Any, computer: Computer, run: Callable[[dict[str, Any]], dict[str, Any]]
) -> Callable[[dict[str, Any]], Computed]:
    """`run` takes a call's inputs in the order of the model's parameters, and gives its outputs by name."""
    if job.drive:
        return lambda _: Computed({}, {}, "the model has a `drive`, which only an engine can be given to")
    return lambda inputs: computer.call(lambda: run(dict(torch_models.bind(model, inputs).arguments)))


def _convert(program: Any, inputs: list[Any], settings: Any) -> Any:
    DYNAMO_CONVERTERS.set_compilation_settings(settings)
    program = lowering.pre_export_lowering(program, settings)
    asked = inspect.signature(lowering.get_decompositions).parameters  # each is a setting, and their number has grown
    decompositions = lowering.get_decompositions(**{n: getattr(settings, n) for n in asked if hasattr(settings, n)})
    module = program.run_decompositions(decompositions).module()
    for node in list(module.graph.nodes):
        if node.op == "call_module" and node.target == "_guards_fn":  # torch 2.9 adds it; torch-tensorrt 2.8 trips
            module.graph.erase_node(node)
    return _interpret(lowering.post_lowering(module, settings), inputs, settings)


def _interpret(module: Any, inputs: list[Any], settings: Any) -> Any:
    dtypes = infer_module_output_dtypes(module, truncate_double=settings.truncate_double)
    interpreter = TRTInterpreter(module, inputs, output_dtypes=dtypes, compilation_settings=settings)
    interpreter._construct_trt_network_def()
    return interpreter


def _partitioned(
    model: Any, job: Job, program: Any, inputs: list[Any], options: dict[str, Any], reason: str | None
) -> Converted:
    """Through the real `compile()`. PyTorch may keep a share, but not all."""
    if job.wants_ops:
        raise CannotJudge("has_ops and lacks_ops look into one network, and `partition` makes several")
    names = torch_models.output_names(program)

    computer = Computer(trt)

    def build_only(module: Any, inputs: list[Any], settings: Any) -> Engine:
        engine = _build(job, computer, _interpret(module, inputs, settings))
        job.stage("convert")
        return engine

    def compile_(program: Any) -> Any:
        compiled = torch_tensorrt.dynamo.compile(program, arg_inputs=inputs, **options)
        if not any(name.startswith("_run_on_acc") for name, _ in compiled.named_children()):
            raise NotDone("Torch-TensorRT left all of the model in PyTorch")
        return compiled

    @functools.lru_cache(maxsize=None)
    def on_cpu() -> Any:
        with without_gpu.compiling(build_only):
            return compile_(program if reason else torch_models.export(copy.deepcopy(model).cpu(), job))

    def run(arguments: dict[str, Any]) -> dict[str, Any]:
        call = torch_models.as_runner(functools.partial(_through_both_shares, on_cpu(), model), "cpu")
        with torch.no_grad():
            return name_outputs(call(arguments))

    network = _network(job, model, computer, run)
    if reason is None:  # not yet run on hardware
        return Converted(job.torch_runner(compile_(program), model), network, "TensorRT")
    types = without_gpu.output_types(on_cpu())
    return Converted(
        Built(dict(zip([*names, *map(str, range(len(names), len(types)))], types)), reason), network, "TensorRT"
    )


def _through_both_shares(compiled: Any, model: Any, tensors: dict[str, Any]) -> Any:
    """Where PyTorch's share refuses what an engine gave it, the network is wrong. What only the CPU lacks is a gap."""
    try:
        return torch_models.call(compiled, tensors, model)
    except (RuntimeError, IndexError) as error:
        in_engine = any(frame.f_code is Engine.forward.__code__ for frame, _ in traceback.walk_tb(error.__traceback__))
        if in_engine or re.search("(?i)not implemented|could not run|cuda", str(error)):
            raise
        raise Rejected(f"the part that is left in PyTorch fails: {error}") from error


def _execute(model: Any, job: Job, inputs: list[Any], options: dict[str, Any]) -> Runner:
    """Not yet run on hardware."""
    compiled = torch_tensorrt.dynamo.compile(job.torch_program(model), arg_inputs=inputs, **options)
    parts = [name for name, _ in compiled.named_children() if name.startswith("_run_on_")]
    # The global partitioner leaves PyTorch's share at the top of the graph, in no part.
    loose = options.get("use_fast_partitioner") is False and any(
        isinstance(node.target, torch._ops.OpOverload) for node in compiled.graph.nodes
    )
    if loose or not parts or not all(name.startswith("_run_on_acc") for name in parts):
        raise NotDone("Torch-TensorRT left some or all of the model in PyTorch")
    return job.torch_runner(compiled, model)
