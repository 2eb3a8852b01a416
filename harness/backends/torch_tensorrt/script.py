"""The same call, in an exported script."""

from __future__ import annotations

from harness.api import Lines, Script
from harness.backend_kit import torch_scripts
from harness.backends._tensorrt import networks, scripts
from harness.wire.values import dtype_name, leaves

# What without_gpu.py and old_releases.py do.
_NO_CPP_RUNTIME = 'os.path.isfile = lambda path, real=os.path.isfile: "libtorchtrt" not in str(path) and real(path)'
_NO_GUARDS = "torch.export.ExportedProgram.module.__defaults__ = (False,)  # check_guards"
_NO_GPU = [
    "torch.cuda.current_device, torch.cuda.get_device_capability = lambda: 0, lambda *_: (8, 9)  # so it needs no GPU",
    'torch._C._CudaDeviceProperties = getattr(torch._C, "_CudaDeviceProperties", object)',
    _NO_CPP_RUNTIME,
]
_GPU = ['assert torch.cuda.is_available(), "running the engine needs a GPU"']
_RTX_AS_TENSORRT = [
    'sys.modules["tensorrt"], rtx.tensorrt = rtx, rtx.tensorrt_rtx',
    'meta.version = lambda name, real=meta.version: real("tensorrt-rtx" if name == "tensorrt" else name)',
]
_BUILD_ONLY = [
    "def build(module, specs, settings, **_):  # each part's engine is built and not loaded, so it needs no GPU",
    "    global engine",
    "    dtypes = dynamo.conversion._conversion.infer_module_output_dtypes(module, settings.truncate_double)",
    "    engine = dynamo.conversion.TRTInterpreter(module, specs, output_dtypes=dtypes, compilation_settings=settings)",
    "    engine._construct_trt_network_def()",
    "    assert engine.builder.build_serialized_network(engine.ctx.net, engine._populate_trt_builder_config())",
    '    return type("Built", (torch.nn.Module,), {"set_output_tensors_as_unowned": lambda *_: None})()',
    'dynamo._compiler.convert_module, dynamo._compiler.to_torch_device = build, lambda _: torch.device("cpu")',
    "torch.cuda.mem_get_info = lambda: (1, 1)",
]

_OF_DECOMPOSITIONS = ("decompose_attention", "use_distributed_mode_trace")


def lines(script: Script) -> Lines:
    """The steps of `torch_tensorrt.dynamo.compile` up to the build of the engine, unless the engine must run."""
    imports, environ = list(_GPU if script.needs_engine else _NO_GPU), {}
    if "tensorrt-rtx" in script.versions and script.is_before("torch-tensorrt", "2.9"):
        imports = ["import importlib.metadata as meta", "import tensorrt_rtx as rtx", *imports, *_RTX_AS_TENSORRT]
    elif "tensorrt-rtx" in script.versions and script.is_before("torch-tensorrt", "2.11"):
        environ = {"USE_TRT_RTX": "true"}
    if script.needs_engine and "tensorrt-rtx" in script.versions and script.is_before("torch-tensorrt", "2.11"):
        imports += [_NO_CPP_RUNTIME, *[_NO_GUARDS] * script.is_before("torch-tensorrt", "2.9")]
    options = {"min_block_size": 1, **script.options}
    is_partitioned = options.pop("partition", False)
    options.setdefault("require_full_compilation", not is_partitioned)
    # As an attribute, since from 2.13 every network is strongly typed and there is no such setting.
    is_typed = options.pop("use_explicit_typing", True) and script.is_before("torch-tensorrt", "2.13")
    specs = ", ".join(_input(script, name) for name in leaves(dict(script.calls[script.example])))
    more = script.keywords({key: options[key] for key in _OF_DECOMPOSITIONS if key in options})
    experimental = options.get("enable_experimental_decompositions", False)
    decompositions = f"dynamo.lowering.get_decompositions({experimental}{more})"
    truncates = ", truncate_double=True" * bool(options.get("truncate_double"))
    build = [
        *torch_scripts.export(script, {}),
        f"settings = dynamo.CompilationSettings({script.keywords(options)[2:]})",
        *["settings.use_explicit_typing = True"] * is_typed,
        "dynamo.conversion.DYNAMO_CONVERTERS.set_compilation_settings(settings)  # from here, as dynamo.compile() does",
        f"program = dynamo.lowering.pre_export_lowering(program, settings).run_decompositions({decompositions})",
        "module = dynamo.lowering.post_lowering(program.module(check_guards=False), settings)",
        f"specs, dtypes = [{specs}], dynamo.conversion._conversion.infer_module_output_dtypes(module{truncates})",
        "engine = dynamo.conversion.TRTInterpreter(module, specs, output_dtypes=dtypes, compilation_settings=settings)",
        "engine._construct_trt_network_def()",
        "assert engine.builder.build_serialized_network(engine.ctx.net, engine._populate_trt_builder_config())",
    ]
    imports.append("from torch_tensorrt import Input, dynamo")
    keywords = script.keywords(options | ({"use_explicit_typing": True} if is_typed else {}))
    if script.needs_engine:  # not yet run on hardware
        moved = "inputs = torch.utils._pytree.tree_map(torch.Tensor.cuda, inputs)"
        build = ["model.cuda()", moved, *torch_scripts.export(script, {})]
        build.append(f"compiled = dynamo.compile(program, [{specs}]{keywords})")
        back = "outputs = torch.utils._pytree.tree_map_only(torch.Tensor, torch.Tensor.cpu, outputs)"
        call = [moved, *torch_scripts.call(script, "compiled"), back]
        return Lines(imports, build, call, environ=environ, needs_module=True)
    if is_partitioned:
        build = [*torch_scripts.export(script, {}), *_BUILD_ONLY, f"dynamo.compile(program, [{specs}]{keywords})"]
    return Lines(imports, build, check=scripts.check(script, "engine.ctx.net"), environ=environ, needs_module=True)


def _input(script: Script, name: str) -> str:
    low, example, high = networks.shape_range(script, name)
    shapes = f"{low}" if low == high else f"min_shape={low}, opt_shape={example}, max_shape={high}"
    return f"Input({shapes}, dtype=torch.{dtype_name(leaves(dict(script.calls[0]))[name])})"
