"""The same call, in an exported script."""

from harness.api import Lines, Script
from harness.backend_kit.literals import literal

from . import driver_of, flags_of

_COMPILE = (
    'binary = iree.compiler.compile_str(str(module), input_type="onnx", target_backends=["llvm-cpu"], extra_args=flags)'
)
_COMPILE_OR_DIE = [
    "try:",
    f"    {_COMPILE}",
    "except iree.compiler.CompilerToolError as error:",
    '    if killed := re.search(r"Error code: -(\\d+)", str(error)):  # the compiler crashed, so do likewise',
    "        print(error, flush=True)",
    "        signal.raise_signal(int(killed[1]))",
    "    raise",
]


def lines(script: Script) -> Lines:
    imports = ["import iree.compiler.ir", "import iree.runtime", "from iree.compiler.extras import onnx_importer"]
    ends = [*(value for call in script.calls for value in call.values()), *script.expected]
    dtypes = [str(getattr(value, "dtype", "")) for value in ends]
    driver, runtime_flags = driver_of(script.options)
    build = [
        "info = onnx_importer.ModelInfo(onnx.shape_inference.infer_shapes(model, data_prop=True))",
        "module = info.create_module(context=iree.compiler.ir.Context()).operation",
        "onnx_importer.NodeImporter.define_function(info.main_graph, module).import_all()",
        f"flags = {literal([flag for flag in flags_of(script.options, dtypes) if 'threading' not in flag])}",
        *([_COMPILE] if script.wrong else _COMPILE_OR_DIE),
        *(f"iree.runtime.flags.parse_flags({literal(flag)})" for flag in runtime_flags),
        f'function = iree.runtime.load_vm_flatbuffer(binary, driver="{driver}")[model.graph.name]',
    ]
    call = [
        "results = function(*inputs.values())",
        "outputs = [result.to_host() for result in (results if isinstance(results, tuple) else [results])]",
    ]
    for index, value in enumerate(script.expected):
        if str(getattr(value, "dtype", "")).startswith("uint"):
            call.append(f"outputs[{index}] = outputs[{index}].view(np.{value.dtype})  # IREE's integers have no sign")
    return Lines(imports, build, call)
