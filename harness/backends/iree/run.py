"""IREE: what `iree-import-onnx` does, then `iree-compile` for the CPU, then the runtime."""

from __future__ import annotations

import os
import re
import signal
import sys
from typing import Any

import iree.runtime.flags
import numpy as np
import onnx
from iree.compiler import CompilerToolError, compile_str, ir
from iree.compiler.extras import onnx_importer

from harness.api import CannotJudge, Job, Runner, Unsupported, as_values
from harness.backend_kit.onnx_models import dtype_of
from harness.wire.values import EXTENDED, Array, by_place, dtype_name

from . import driver_of, flags_of

# An operator with no lowering is left in the torch dialect. One of a later dialect that is left is a bug.
UNSUPPORTED = (
    r"failed to legalize operation 'torch\.|OnnxImportError: (Unhandled|Unsupport|Unknown|ONNX importer does not)"
    r"|FAILED_PRECONDITION; (?i:unsupported|unimplemented)|UNIMPLEMENTED;|Unsigned integer support is currently spotty"
    # It links no maths library, and has its own functions only for float32.
    r"|failed to legalize operation 'math\.[^\n]*f64|undefined symbol: (a?(sin|cos|tan)h?|erf|exp|log|pow|fmod|fma)\b"
)

_ABORTS_TO_REFUSE = "Unsigned integer support is currently spotty"
_BAD_FLAG = re.compile(r"(?m)^iree-compile: (Unknown command line argument.*|for the .* option: .*)")


def warm() -> None:
    """Only the importer: the compiler is a child process, and the runtime starts a thread."""
    text = '<ir_version: 8, opset_import: ["" : 17]> g (float[2] x) => (float[2] y) { y = Neg (x) }'
    _import(onnx.parser.parse_model(text))


def build(job: Job) -> Runner:
    job.refuse_overrides()
    model = job.onnx_model()
    dtypes = {value.name: dtype_of(value.type.tensor_type.elem_type) for value in model.graph.output}
    for value in (*model.graph.input, *model.graph.output):
        name = dtype_of(value.type.tensor_type.elem_type) or "sequence or optional"
        if value.name in (*job.input_names, *dtypes) and not _crosses(name):
            raise Unsupported(f"IREE's Python runtime takes and gives no {name}")
    job.stage("convert")
    source = _import(model)
    job.stage("build")
    ends = [dtype_of(value.type.tensor_type.elem_type) for value in model.graph.input if value.name in job.input_names]
    binary = _compile(source, flags_of(job.options, [*ends, *dtypes.values()]))
    driver, flags = driver_of(job.options)
    if flags:
        iree.runtime.flags.parse_flags(*flags)
    function = iree.runtime.load_vm_flatbuffer(binary, driver=driver).main

    def call(inputs: dict[str, Any]) -> Any:
        results = function(*(as_values(inputs[name]) for name in job.input_names))
        results = results if isinstance(results, tuple) else [results]
        arrays = (_from_iree(each, dtypes[name]) for name, each in zip(job.output_names, results))
        return by_place(job.output_names, arrays)

    return call


def _crosses(dtype: str) -> bool:
    return dtype not in EXTENDED and dtype.startswith(("float", "int", "uint", "bool", "complex"))


def _import(model: Any) -> str:
    model = onnx.shape_inference.infer_shapes(model, data_prop=True)
    model.graph.name = "main"
    info, context = onnx_importer.ModelInfo(model), ir.Context()
    context.enable_multithreading(False)
    module = info.create_module(context=context).operation
    onnx_importer.NodeImporter.define_function(info.main_graph, module).import_all()
    module.verify()
    return str(module.get_asm(assume_verified=True))


def _compile(source: str, flags: list[str]) -> Any:
    try:
        return compile_str(source, input_type="onnx", target_backends=["llvm-cpu"], extra_args=flags)
    except CompilerToolError as error:
        whole = str(error)
    # The rest is the command line and advice, with this machine's paths.
    said = whole.partition("Diagnostics:")[2].partition("Invoked with:")[0].strip() or whole
    if bad := _BAD_FLAG.search(said):
        raise CannotJudge(f"this release does not take the flag: {bad[1]}")
    killed = re.search(r"Error code: -(\d+)", whole)
    if killed and _ABORTS_TO_REFUSE not in said:
        _die_likewise(int(killed[1]), said)
    raise RuntimeError(said.partition("Please report issues")[0].strip())


def _die_likewise(number: int, said: str) -> None:
    """The compiler's crash is the job's."""
    print(said.partition("Please report issues")[0], file=sys.stderr, flush=True)
    if number != signal.SIGKILL:
        signal.signal(number, signal.SIG_DFL)  # or the worker would name a library of this process
    os.kill(os.getpid(), number)


def _from_iree(result: Any, declared: str | None) -> Array:
    array = np.array(result.to_host())
    # Its integers have no sign, and the runtime calls them all signed.
    return array.view(declared) if declared == f"u{dtype_name(array)}" else array
