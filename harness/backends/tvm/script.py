"""The same call, in an exported script."""

from harness.api import Lines, Script
from harness.backend_kit import torch_scripts

_COMPILE = [
    'executable = tvm.compile(tvm.relax.transform.DecomposeOpsForInference()(module), target="llvm")',
    'function = tvm.relax.VirtualMachine(executable, tvm.cpu())["main"]',
]


def lines(script: Script) -> Lines:
    return _from_torch(script) if script.kind == "torch" else _from_onnx(script)


def _from_onnx(script: Script) -> Lines:
    read = ["def to_numpy(value):  # what is computed from sizes comes back as a shape or a number"]
    if any(isinstance(value, list) for value in script.expected):
        read += ["    if isinstance(value, tvm.ir.Array):", "        return [to_numpy(item) for item in value]"]
    read.append('    return value.numpy() if hasattr(value, "numpy") else np.array(value)')
    call = [
        "results = function(*map(tvm.runtime.tensor, inputs.values()))",
        "outputs = [to_numpy(result) for result in (results if len(model.graph.output) > 1 else [results])]",
    ]
    imports = ["import tvm", "from tvm.relax.frontend.onnx import from_onnx"]
    return Lines(imports, ["module = from_onnx(model)", *_COMPILE, *read], call)


def _from_torch(script: Script) -> Lines:
    build = [*torch_scripts.export(script, {}), "module = from_exported_program(program)", *_COMPILE]
    call = [
        "tensors = torch.utils._pytree.tree_leaves(inputs)",
        "results = function(*(tvm.runtime.from_dlpack(tensor.contiguous().clone()) for tensor in tensors))",
        'results = [torch.from_dlpack(result) if hasattr(result, "numpy") else result for result in results]',
        "outputs = torch.utils._pytree.tree_unflatten(results, program.call_spec.out_spec)",
    ]
    imports = ["import tvm", "from tvm.relax.frontend.torch import from_exported_program"]
    return Lines(imports, build, call, needs_module=True)
