"""The same call, in an exported script."""

from harness.api import Lines, Script
from harness.backend_kit import torch_scripts
from harness.backend_kit.literals import Source

_EXECUTE = [
    "def execute(*args, **kwargs):",
    "    flat = torch.utils._pytree.tree_leaves((args, kwargs))",
    "    results = list(method.execute(flat))",
    "    signature = lowered.exported_program().graph_signature",
    "    for name in signature.user_inputs_to_mutate.values():  # the inputs that it writes to come back first",
    "        flat[signature.user_inputs.index(name)].copy_(results.pop(0))",
    "    return torch.utils._pytree.tree_unflatten(results, program.call_spec.out_spec)",
]


def lines(script: Script) -> Lines:
    options = torch_scripts.keywords(script)
    imports = ["from executorch import exir", "from executorch.runtime import Runtime"]
    strict = {"strict": options.pop("strict")} if "strict" in options else {}
    is_delegated = options.pop("delegate", None) == "xnnpack"
    if is_delegated:
        imports.append("from executorch.backends.xnnpack.partition.xnnpack_partitioner import XnnpackPartitioner")
    edge_config = script.keywords(options.pop("compile_config", {}))[2:]
    config = f", compile_config=exir.EdgeCompileConfig({edge_config})" * bool(edge_config)
    if options.pop("to_edge", False):
        edge = f"exir.to_edge(program{config})" + ".to_backend(XnnpackPartitioner())" * is_delegated
    else:
        edge = (
            f"exir.to_edge_transform_and_lower(program{', partitioner=[XnnpackPartitioner()]' * is_delegated}{config})"
        )
    if options.pop("init_buffers", False):
        imports.append("from executorch.exir.passes.init_mutable_pass import InitializedMutableBufferPass")
        options["passes"] = Source('[InitializedMutableBufferPass([""])]')
    settings = f"exir.ExecutorchBackendConfig({script.keywords(options)[2:]})" if options else ""
    build = [*torch_scripts.export(script, strict), f"lowered = {edge}.to_executorch({settings})"]
    if "threads" in script.options:
        imports.append("from executorch.extension.pybindings import portable_lib")
        build.append(f"portable_lib._unsafe_reset_threadpool({script.options['threads']})")
    build += [
        "loaded = Runtime.get().load_program(lowered.buffer)",
        'method = loaded.load_method("forward")',
        *_EXECUTE,
    ]
    return Lines(imports, build, torch_scripts.call(script, "execute"), needs_module=True)
